package voices

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/shortsbench/shorts/internal/luck"
	"github.com/shortsbench/shorts/voices/internal/mind"
	"github.com/shortsbench/shorts/voices/internal/speech"
)

// Character is someone who can answer. A live model plays its Persona, and otherwise its Script speaks.
type Character struct {
	Name, Persona string
	Script        *Script
	Voice         Voice
}

// Answer is what a character said.
type Answer struct {
	// Text is as the mind gave it. Its stage directions and markup are not spoken.
	Text      string
	Sentences []Sentence
}

// Sentence is one that was spoken.
type Sentence struct {
	*Speech
	// Ready is the seconds from the question until its sound was there.
	Ready float64
}

// Answer has a character answer the last turn of a history. Each sentence is
// synthesised while the rest is still being written. With a Fault comes whatever was ready before it.
func (c *Core) Answer(ctx context.Context, who Character, history []Turn, seed int64) (a Answer, err error) {
	if len(history) == 0 {
		return a, errors.New("there is nothing to answer")
	}
	if c.Live() {
		a, err = c.think(ctx, who, history, seed)
	} else {
		a, err = c.recite(ctx, who, history, seed)
	}
	if err == nil && len(a.Sentences) == 0 {
		err = &Fault{Kind: "empty", Detail: fmt.Sprintf("there is nothing to speak in %q", a.Text)}
	}
	return a, err
}

// recite is the scripted mind. Its lines are as if recorded, so its only delay is the one that it declares.
func (c *Core) recite(ctx context.Context, who Character, history []Turn, seed int64) (a Answer, err error) {
	if who.Script == nil {
		return a, fmt.Errorf(`%s has no "scripted" mind; write one, or name a model's server with --mind`, who.Name)
	}
	a.Text = who.Script.Answer(c.lang, history, luck.Key(seed).Of(who.Name).With(len(history)))
	for _, text := range mind.Sentences(a.Text, true) {
		s, err := c.Speak(ctx, text, who.Voice)
		if err != nil {
			return a, err
		}
		a.Sentences = append(a.Sentences, Sentence{s, float64(who.Script.Thinks)})
	}
	return a, nil
}

func (c *Core) think(ctx context.Context, who Character, history []Turn, seed int64) (a Answer, err error) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	began, written := time.Now(), make(chan string, 1<<13) // more than an answer can hold, so the model never waits
	var said string
	var thinking error
	go func() {
		defer close(written)
		said, thinking = c.model.Answer(ctx, who.Name, who.Persona, c.lang, history, seed*1000+int64(len(history)), func(s string) { written <- s })
	}()
	for text := range written {
		var s *Speech
		if err != nil {
			continue
		} else if s, err = speech.Speak(ctx, c.voice, text, who.Voice, ""); err != nil {
			stop()
		} else {
			a.Sentences = append(a.Sentences, Sentence{s, time.Since(began).Seconds()})
		}
	}
	a.Text = said
	return a, cmp.Or(err, thinking)
}

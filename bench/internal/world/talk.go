package world

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"github.com/shortsbench/shorts/bench/take"
	"github.com/shortsbench/shorts/internal/geom"
	"github.com/shortsbench/shorts/voices"
)

// Pauses that are a speaker's own, and no wait on a machine, in frames.
const (
	beforeAnswer     = 9
	betweenSentences = 6
	afterAnswer      = 11
)

// Talk is a world's dialogue. The world stands still while an engine works,
// and then lives through the time that the work really took.
type Talk struct {
	Core *voices.Core
	// Err is set by what no other take would escape, and ends the play.
	Err error

	w       *World
	ctx     context.Context // of the whole play
	seed    int64
	lines   []line
	asked   *Actor // who was last spoken to
	heardAt int    // the frame at which that one has the words
	spoiled bool
}

// line is speech that starts on a frame.
type line struct {
	*voices.Speech
	by         *Actor
	start, end int
}

// mind is what an actor talks from.
type mind struct {
	persona string
	script  *voices.Script
	history []voices.Turn
	mouth   float64
}

// OpenTalk lets the cast speak.
func (w *World) OpenTalk(ctx context.Context, core *voices.Core, seed int64) {
	w.Talk = &Talk{Core: core, w: w, ctx: ctx, seed: seed}
	for _, a := range w.Actors {
		a.SetMind(a.Persona.In(core.Lang()), a.Scripted)
	}
}

// SetMind gives the actor a persona for a live model, and a script for when there is none.
func (a *Actor) SetMind(persona string, script *voices.Script) {
	a.mind.persona, a.mind.script = persona, script
}

func frames(seconds float64) int { return int(math.Ceil(seconds*take.FPS - 1e-6)) }

// logAt adds an event to a frame that the step under way will reach.
func (w *World) logAt(frame int, kind string, fields Fields) {
	w.Events[w.Log(kind, fields)].Frame = frame
}

// failed deals with an engine's error. After a fault nobody speaks again, since the take is of no use.
func (t *Talk) failed(err error, frame int) bool {
	if fault := new(voices.Fault); errors.As(err, &fault) {
		t.spoiled = true
		t.w.logAt(frame, "fault", Fields{"kind": fault.Kind, "detail": fault.Detail})
	} else if err != nil {
		t.Err = err
	}
	return err != nil
}

func (t *Talk) speak(by, to *Actor, s *voices.Speech, start int, written bool) (end int) {
	end = start + frames(s.Seconds())
	var words []any
	for _, word := range s.Words {
		from := min(start+int(word.Start*take.FPS), end-1)
		words = append(words, map[string]any{"text": word.Text, "frame": float64(from), "end": float64(min(max(start+frames(word.End), from+1), end))})
	}
	fields := Fields{"speaker": by, "text": s.Text, "end": end, "words": words, "written": written}
	if to != nil {
		fields["to"] = to
	}
	t.w.logAt(start, "line", fields)
	t.lines = append(t.lines, line{s, by, start, end})
	return end
}

func (t *Talk) until(frame int) func() bool { return func() bool { return t.w.Frame >= frame } }

// Say plays a written line with the talk key held. The listener, who may be nil, gets what recognition made of it.
func (t *Talk) Say(by, to *Actor, text string) (done func() bool) {
	if t.spoiled || by.Dead() {
		return nil
	}
	s, err := t.Core.Speak(t.ctx, text, by.Voice)
	if t.failed(err, t.w.Frame) {
		return nil
	}
	end := t.speak(by, to, s, t.w.Frame, true)
	by.mind.history = append(by.mind.history, voices.Turn{Own: true, Text: text})
	if to == nil {
		return t.until(end)
	}
	by.LookAt(to)
	to.LookAt(by)
	if to.mind.persona == "" && to.mind.script == nil {
		return t.until(end)
	}
	t.w.Log("talk_key", Fields{"speaker": by, "end": end})
	heard, late, err := t.Core.Hear(t.ctx, s)
	if !t.failed(err, end-1) {
		t.w.logAt(end-1, "heard", Fields{"listener": to, "text": heard, "said": text, "late": late})
		to.mind.history = append(to.mind.history, voices.Turn{Text: heard})
		t.asked, t.heardAt = to, end+frames(late)
	}
	return t.until(end)
}

// Await has whoever was last spoken to answer. Each wait on recognition, the model or synthesis is logged as thinking.
func (t *Talk) Await() (done func() bool) {
	a, at := t.asked, t.w.Frame
	if t.asked = nil; t.spoiled || a == nil || a.Dead() {
		return nil
	}
	name := cmp.Or(a.Name.In(t.Core.Lang()), a.ID)
	answer, err := t.Core.Answer(t.ctx, voices.Character{Name: name, Persona: a.mind.persona, Script: a.mind.script, Voice: a.Voice}, a.mind.history, t.seed)
	asked, pause, first := max(t.heardAt, at), beforeAnswer, 0
	for i, s := range answer.Sentences {
		ready := asked + frames(s.Ready)
		if ready > at+pause {
			t.w.logAt(at, "thinking", Fields{"speaker": a, "end": ready})
		}
		if i == 0 {
			first = ready - at
		}
		at, pause = t.speak(a, a.directed, s.Speech, max(ready, at+pause), false), betweenSentences
	}
	if !t.failed(err, at) {
		t.w.Log("answer", Fields{"speaker": a, "text": answer.Text, "first_sound": float64(first) / take.FPS})
		a.mind.history = append(a.mind.history, voices.Turn{Own: true, Text: answer.Text})
	}
	return t.until(at + afterAnswer)
}

// samples is the part of a line that falls in a frame.
func (l *line) samples(frame int) []float32 {
	from := min(max(frame-l.start, 0)*take.FrameSamples, len(l.Samples))
	if frame < l.start {
		return nil
	}
	return l.Samples[from:min(from+take.FrameSamples, len(l.Samples))]
}

// advance moves mouths and hands to the frame that is about to be made.
func (t *Talk) advance() {
	now := t.w.Frame
	t.lines = slices.DeleteFunc(t.lines, func(l line) bool { return l.end+afterAnswer < now })
	for _, a := range t.w.Actors {
		power, talking := 0.0, false
		for _, l := range t.lines {
			if talking = talking || l.by == a && l.start <= now; l.by != a {
				continue
			}
			for _, x := range l.samples(now) {
				power += float64(x*x) / take.FrameSamples
			}
		}
		a.mind.mouth = geom.Lerp(a.mind.mouth, geom.Smooth(math.Sqrt(power), 0.01, 0.2), 0.75)
		if a.action != nil || a.stance != "idle" || a.Figure.Beast() {
			continue
		}
		if talking {
			a.play("talk")
		} else {
			a.rest()
		}
	}
}

// Voices adds the speech of the frame just made to out.
func (t *Talk) Voices(out []float32) {
	for _, l := range t.lines {
		for i, x := range l.samples(t.w.Frame - 1) {
			out[i] += x
		}
	}
}

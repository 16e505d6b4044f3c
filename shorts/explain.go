package shorts

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/shortsbench/shorts/bench"
	"github.com/shortsbench/shorts/bench/take"
	"github.com/shortsbench/shorts/internal/cut"
	"github.com/shortsbench/shorts/internal/figures"
	"github.com/shortsbench/shorts/internal/wav"
	"github.com/shortsbench/shorts/internal/whole"
	"github.com/shortsbench/shorts/shorts/internal/facts"
	"github.com/shortsbench/shorts/shorts/internal/plan"
	"github.com/shortsbench/shorts/shorts/internal/script"
	"github.com/shortsbench/shorts/voices"
)

// Explain makes a narrated short from a script: a path, or a sample's name.
func Explain(ctx context.Context, ref string, o Options) (*Short, error) {
	return produce(ctx, ref, "explain", o, o.more())
}

// openNarrator finds the voice, and needs neither ears nor a mind. A script that synthesises no line needs no voice either.
func (p *production) openNarrator(ctx context.Context) (*voices.Core, error) {
	if !slices.ContainsFunc(p.script.Beats, func(b script.Beat) bool { return b.Say.Present() && b.Recorded == "" }) {
		return voices.Recorded(p.script.Lang, nil), nil
	}
	settings := p.Voices
	settings.Mind, settings.Ears = "scripted", "text"
	return voices.Open(ctx, settings, p.script.Lang, p.cache())
}

// explain plans an explain short from its takes.
func (p *production) explain(ctx context.Context, narrator *voices.Core, c plan.Captions) (err error) {
	logs := make([]figures.Log, len(p.beats)) // of the take on screen in each beat
	p.book = facts.NewBook()
	for i, b := range p.beats {
		own, err := b.Logs()
		if err != nil {
			return err
		}
		if logs[i] = logs[max(i-1, 0)]; len(own) > 0 {
			logs[i] = own[len(own)-1]
		}
		if name := p.script.Beats[i].Name; name.Present() {
			p.book.Add(name.String(), logs[i])
		}
	}
	if err := p.gatherData(ctx); err != nil {
		return err
	}
	if err := p.narrate(ctx, narrator, logs); err != nil {
		return err
	}
	p.list, err = plan.Explain(p.script, p.beats, c, p.book)
	p.script.TypedFigures = slices.ContainsFunc(p.book.Figures, func(f facts.Figure) bool { return f.Typed }) ||
		slices.ContainsFunc(p.script.Texts(), figures.HasTyped)
	if err == nil && p.list.Frames > mostFrames {
		return p.script.Node.Get("beats").Problem("drop a beat, or say less", "the short lasts %d s, and the limit is %d", p.list.Frames/take.FPS, mostFrames/take.FPS)
	}
	return err
}

func (p *production) gatherData(ctx context.Context) error {
	rows := func(all []map[string]any) (list []any) {
		for _, row := range all {
			list = append(list, row)
		}
		return list
	}
	for _, d := range p.script.Data {
		switch name := d.Name.String(); {
		case d.Scenario != nil:
			swept, err := d.Scenario.Sweep(ctx, p.takes(), bench.Options{Seed: p.Seed}, func(done, total int) { p.Progress("sweeping", done, total) })
			if err != nil {
				return err
			}
			p.book.Add(name, rows(swept.Rows), figures.Source{Sweep: swept.Dir, File: "sweep.csv"})
		case d.Value.Present():
			if err := p.book.Define(name, d.Value.String()); err != nil {
				return d.Value.Problem("", "%s: %v", name, err)
			}
		default:
			path, err := filepath.Abs(d.Path)
			if err != nil {
				return err
			}
			p.book.Add(name, rows(d.Rows), figures.Source{File: path})
		}
	}
	return nil
}

// narrate fills in each beat's figures, and has it spoken.
func (p *production) narrate(ctx context.Context, narrator *voices.Core, logs []figures.Log) (err error) {
	lang, lines := p.script.Lang, make([]string, len(p.beats))
	for i, b := range p.script.Beats {
		if p.Captions != "" && b.Say.Present() && !b.Say.Has(p.Captions) {
			return b.Say.Problem(fmt.Sprintf("write say: {%s: …, %s: …}", lang, p.Captions), "beat %d has no %s text to caption it with", i+1, p.Captions)
		}
		if lines[i], err = p.book.Page(i+1, "narration", logs[i]).Fill(cut.Unstressed(b.Say.In(lang)), lang, nil); err == nil && p.Captions != "" {
			p.beats[i].Narration.Translation, err = p.book.Log(logs[i]).Fill(cut.Unstressed(b.Say.In(p.Captions)), p.Captions)
		}
		if err != nil {
			return b.Say.Problem("", "beat %d: %v", i+1, err)
		}
	}
	voice := p.script.Narrator
	if voice.Pace == 0 && lang == "ru" && strings.HasPrefix(narrator.Engines()["voice"], "espeak") {
		voice.Pace = 0.87 // its Russian is too quick for captions to be read
	}
	g, ctx := errgroup.WithContext(ctx)
	g.SetLimit(runtime.GOMAXPROCS(0))
	for i, line := range lines {
		if b := &p.script.Beats[i]; line != "" {
			g.Go(func() error {
				said, err := narrator.Narrate(ctx, line, voice, b.Recorded)
				if err != nil && b.Recorded != "" && ctx.Err() == nil {
					return b.Recording.Problem("", "beat %d: %v", i+1, err)
				} else if err != nil {
					return fmt.Errorf("narrating beat %d: %w", i+1, err)
				}
				if b.Recorded == "" {
					p.beats[i].Narration.Engine = narrator.Engines()["voice"]
				}
				return p.keepNarration(&p.beats[i].Narration, said)
			})
		}
	}
	return g.Wait()
}

// keepNarration writes a line's sound into the cache, as whole frames, for the mixer.
func (p *production) keepNarration(n *plan.Narration, said *voices.Speech) error {
	n.Frames = (len(said.Samples) + take.FrameSamples - 1) / take.FrameSamples
	for _, w := range said.Words {
		if last := len(n.Words) - 1; last >= 0 && w.Start == w.End { // a dash is not lit by itself
			n.Words[last].Text += "\u00a0" + w.Text
			continue
		}
		n.Words = append(n.Words, cut.Spoken{Text: w.Text, Start: int(math.Round(w.Start * take.FPS)), End: int(math.Round(w.End * take.FPS))})
	}
	sound := wav.Encode(slices.Concat(said.Samples, make([]float32, n.Frames*take.FrameSamples-len(said.Samples))), wav.Rate)
	n.Sound = filepath.Join(p.cache(), fmt.Sprintf("narration-%.12x.wav", sha256.Sum256(sound)))
	if _, err := os.Stat(n.Sound); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return whole.Write(n.Sound, sound)
}

// writeFigures lists each figure with its source.
func (p *production) writeFigures(path string) error {
	all := slices.SortedStableFunc(slices.Values(p.book.Figures), func(a, b facts.Figure) int { return a.Beat - b.Beat })
	data, err := json.MarshalIndent(map[string]any{"format": 1, "figures": append([]facts.Figure{}, all...)}, "", " ")
	if err != nil {
		return err
	}
	return whole.Write(path, append(data, '\n'))
}

package plan

import (
	"slices"

	"github.com/shortsbench/shorts/bench/take"
	"github.com/shortsbench/shorts/internal/conf"
	"github.com/shortsbench/shorts/internal/cut"
	"github.com/shortsbench/shorts/shorts/internal/pace"
	"github.com/shortsbench/shorts/shorts/internal/script"
)

// pace fits the take to the narration.
func (t *telling) pace(picked Beat) (err error) {
	var kept []int
	for frame := range max(picked.Frames(), 1) {
		if !slices.ContainsFunc(picked.Trims, func(r Range) bool { return r.From <= frame && frame < r.To }) {
			kept = append(kept, frame)
		}
	}
	spoken, frozen := 0, 0 // the frames of the last word of dialogue, and of the last freeze so far
	for _, line := range lines(t.rushes.shown) {
		spoken = max(spoken, int(line.Number("end")))
	}
	beats := make([]pace.Beat, len(t.parts))
	for i, p := range t.parts {
		b := &beats[i]
		*b = pace.Beat{Speech: p.Frames, Still: p.Alone}
		if _, b.After, err = t.shotAt(p.Wait, p.number); err != nil {
			return err
		}
		b.After = max(b.After, spoken)
		for _, f := range p.Freeze {
			held := pace.Freeze{Until: pace.Open}
			if _, held.At, err = t.shotAt(f.At, p.number); err != nil {
				return err
			}
			if held.At < max(frozen, min(b.After, spoken*min(i, 1))) {
				return f.At.Problem("a take plays in order; to see a moment again, name its scenario again", "beat %d: the footage is past %s by then", p.number, f.At)
			}
			if f.Until.Present() {
				if held.Until, err = t.cue(&t.parts[i], f.Until); err != nil {
					return err
				}
			}
			b.Freezes, frozen = append(b.Freezes, held), held.At
		}
	}
	t.timeline = pace.Fit(kept, beats)
	for i, timed := range t.timeline.Beats {
		p := &t.parts[i]
		p.Timed = timed
		if silent := p.To - p.Speaks - p.Frames; p.Say.Present() && silent > 3*take.FPS {
			p.Say.Warnf("a take is shown whole: say more, or shorten the scenario", "the footage goes on for %.1f s after this is said", float64(silent)/take.FPS)
		}
	}
	return nil
}

// shotAt finds a moment in the takes as they were shot.
func (t *telling) shotAt(m script.Moment, number int) (take.Event, int, error) {
	b := beat{number: number, shot: cut.Shot{Panes: make([]cut.Pane, len(t.rushes.shown))}}
	var panes []*pane
	for i, f := range slices.Backward(t.rushes.shown) {
		panes = append(panes, &pane{Footage: f, log: t.rushes.logs[i]})
		b.shot.Cameras = make([]cut.Camera, max(len(b.shot.Cameras), f.Frames))
	}
	return b.find(m, panes...)
}

// cue is the frame, from the narration's start, of a word that may itself be a figure.
func (t *telling) cue(p *part, word conf.Text) (int, error) {
	phrase, err := t.book.Log(t.log()).Fill(word.In(t.list.Lang), t.list.Lang)
	if err != nil {
		return 0, word.Problem("", "beat %d: %v", p.number, err)
	}
	return p.cue(word, phrase, p.number)
}

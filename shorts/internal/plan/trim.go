package plan

import (
	"slices"

	"github.com/shortsbench/shorts/bench/take"
)

// A thinking pause of over 0.8 s is cut down to about 0.45 s, some of it on either side of the cut.
const (
	longPause          = 24 // frames
	keepFirst, keepEnd = 5, 9
	round              = 8 // frames that are kept on either side of an action's event
)

// Range is frames of a take, up to but not including To.
type Range struct{ From, To int }

// passive are the events that a viewer would not miss.
var passive = []string{"thinking", "heard", "answer", "talk_key", "camera", "mark", "notice", "slow", "overheard", "temper", "chore"}

// Trims are what is cut from takes that play side by side: thinking, and nothing else.
func Trims(takes ...*take.Take) ([]Range, error) {
	moving := make([]bool, takes[0].Frames)
	for _, t := range takes {
		if len(t.Find("thinking")) == 0 && len(takes) == 1 {
			return nil, nil
		}
		metrics, err := t.Metrics()
		if err != nil {
			return nil, err
		}
		for _, actor := range metrics {
			for column, least := range map[string]float64{"speed": 0.02, "tip_speed": 0, "flinch": 1, "draw": 0} {
				for frame, x := range actor[column][:min(len(actor[column]), len(moving))] {
					moving[frame] = moving[frame] || x > least && (column != "draw" || x < 1)
				}
			}
		}
	}
	return trims(moving, takes), nil
}

// trims finds the long runs of frames in which someone thinks, and nobody speaks, acts or moves.
func trims(moving []bool, takes []*take.Take) (cuts []Range) {
	idle, keep := make([]bool, len(moving)+1), slices.Clone(moving)
	mark := func(frames []bool, from, to int) {
		for f := max(from, 0); f < min(to, len(moving)); f++ {
			frames[f] = true
		}
	}
	for _, t := range takes {
		for _, e := range t.Events {
			switch end := int(e.Number("end")); {
			case e.Type == "thinking":
				mark(idle, e.Frame, end)
			case e.Type == "line":
				mark(keep, e.Frame, end)
			case e.Type == "death":
				mark(keep, e.Frame-round, e.Frame+2*take.FPS) // the fall
			case !slices.Contains(passive, e.Type):
				mark(keep, e.Frame-round, max(e.Frame, end)+round)
			}
		}
	}
	start := 0
	for f := range idle {
		if idle[f] && !keep[f] {
			continue
		}
		if f-start > longPause {
			cuts = append(cuts, Range{start + keepFirst, f - keepEnd})
		}
		start = f + 1
	}
	return cuts
}

// Length is the frames that ranges hold.
func Length(ranges []Range) (frames int) {
	for _, r := range ranges {
		frames += r.To - r.From
	}
	return frames
}

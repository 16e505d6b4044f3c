package world

import (
	"math"
	"slices"

	"github.com/shortsbench/shorts/bench/take"
	"github.com/shortsbench/shorts/internal/geom"
	"github.com/shortsbench/shorts/voices"
)

// manners are the clips that a speaker takes in turn, one a line.
var manners = []string{"talk", "talk-wide", "talk-still"}

// line is speech that starts on a frame.
type line struct {
	*voices.Speech
	by         *Actor
	start, end int
	clip       string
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
	t.lines = append(t.lines, line{s, by, start, end, manners[by.mind.said%len(manners)]})
	by.mind.said++
	return end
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
		power, clip := 0.0, ""
		for _, l := range t.lines {
			if l.by != a || l.start > now {
				continue
			}
			clip = l.clip
			for _, x := range l.samples(now) {
				power += float64(x*x) / take.FrameSamples
			}
		}
		a.mind.mouth = geom.Lerp(a.mind.mouth, geom.Smooth(math.Sqrt(power), 0.01, 0.2), 0.75)
		if a.action != nil || a.stance != "idle" || a.Figure.Beast() {
			continue
		}
		if clip != "" {
			a.play(clip)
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

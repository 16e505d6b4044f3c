package cut

import "slices"

// Remove cuts frames out of the list, and closes the gap in the picture, the overlays and the sound alike.
func (l *List) Remove(from, to int) {
	moved := func(frame int) int { return frame - (min(max(frame, from), to) - from) }
	l.Frames, l.Cover = moved(l.Frames), moved(l.Cover)
	// parts are what is left of a range: where each starts, and its length.
	parts := func(start, end int) [2][2]int {
		return [2][2]int{{start, min(end, from) - start}, {max(start, to), end - max(start, to)}}
	}

	var shots []Shot
	for _, s := range l.Shots {
		for _, p := range parts(s.Start, s.End()) {
			if skip := p[0] - s.Start; p[1] > 0 {
				part := Shot{Start: moved(p[0]), Cameras: s.Cameras[skip:][:p[1]], Panes: slices.Clone(s.Panes)}
				for i, pane := range s.Panes {
					part.Panes[i] = pane.Part(skip, p[1])
				}
				shots = append(shots, part)
			}
		}
	}
	var sounds []Sound
	for _, s := range l.Sounds {
		for _, p := range parts(s.Start, s.Start+s.Frames) {
			if p[1] > 0 {
				sounds = append(sounds, Sound{File: s.File, Voice: s.Voice, From: s.From + p[0] - s.Start, Start: moved(p[0]), Frames: p[1]})
			}
		}
	}
	l.Shots, l.Sounds = shots, sounds

	for i := range l.Overlays {
		o := &l.Overlays[i]
		first, last := max(from-o.Start, 0), max(to-o.Start, 0)
		o.Track, o.Span, o.Values = without(o.Track, first, last), without(o.Span, first, last), without(o.Values, first, last)
		o.Start, o.End = moved(o.Start), moved(o.End)
		for j, w := range o.Spoken {
			o.Spoken[j].Start, o.Spoken[j].End = moved(w.Start), moved(w.End)
		}
	}
}

func without[T any](values []T, from, to int) []T {
	return slices.Delete(values, min(from, len(values)), min(to, len(values)))
}

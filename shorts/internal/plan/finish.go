package plan

import (
	"cmp"
	"math"
	"slices"

	"github.com/shortsbench/shorts/bench/take"
	"github.com/shortsbench/shorts/internal/cut"
	"github.com/shortsbench/shorts/internal/geom"
	"github.com/shortsbench/shorts/shorts/internal/script"
	"github.com/shortsbench/shorts/subtitles"
)

// Finish does what follows the beats of any short. The image is the take of the end card's, if it has one.
func Finish(list *cut.List, s *script.Script, beats []Beat, image *take.Take) {
	// A game's own sound may hold music, so the built-in tune plays under it only if it was asked for.
	if !s.Node.Get("music").Present() && slices.ContainsFunc(beats, Beat.Recorded) {
		list.Music.Off = true
	}
	if s.End != nil {
		endCard(list, s.End, image)
	}
}

// Recorded says whether the beat's sound came with its footage.
func (b Beat) Recorded() bool {
	n := len(b.Takes)
	return n > 0 && b.Takes[n-1].Origin != nil && !b.Takes[n-1].Origin.Silent
}

// endCard shows its text over its image, or else over the last frame as that darkens.
func endCard(list *cut.List, end *script.End, image *take.Take) {
	const darkens, darkest = 10, 0.62 // frames, and share
	text := end.Text.In(list.Lang)
	length := cmp.Or(int(math.Round(float64(end.For)*take.FPS)), max(frames(subtitles.ReadingTime(text, list.Lang))+take.FPS/2, 2*take.FPS))
	last := list.Shots[len(list.Shots)-1]
	shot, final := cut.Shot{Start: list.Frames, Cameras: slices.Repeat(last.Cameras[len(last.Cameras)-1:], length)}, len(last.Cameras)-1
	for _, pane := range last.Panes {
		held, was := pane.Part(final, 1), 0.0
		if len(held.Dim) > 0 {
			was = held.Dim[0]
		}
		held.Frames, held.Subjects, held.Marks, held.Dim = slices.Repeat([]int{pane.Frame(final)}, length), nil, nil, make([]float64, length)
		held.Late = slices.Repeat(held.Late, length)
		for i := range held.Dim {
			held.Dim[i] = geom.Round(geom.Lerp(was, max(darkest, was), geom.Smooth(float64(i+1), 0, darkens)), 3)
		}
		shot.Panes = append(shot.Panes, held)
	}
	card := cut.Overlay{Kind: cut.Hook, Start: shot.Start, End: shot.End(), Text: text}
	if image != nil {
		shot.Panes = []cut.Pane{{Take: image.Dir, Video: cut.VideoOf(image)}}
	}
	list.Shots, list.Overlays, list.Frames = append(list.Shots, shot), append(list.Overlays, card), shot.End()
}

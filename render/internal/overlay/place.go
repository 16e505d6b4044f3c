package overlay

import (
	"math"
	"slices"

	"github.com/shortsbench/shorts/internal/cut"
	"github.com/shortsbench/shorts/internal/geom"
)

const (
	spacing    = 12 // pixels between two overlays
	figureRise = 36 // pixels that a figure floats up
	// The bar of a meter, in pixels.
	meterWidth, meterHeight = 150, 16
)

func (l *Layout) place(it *Item) {
	safe, b := l.list.Safe, it.Block
	area := safe
	if it.Pane != (cut.Rect{}) {
		area = safe.Meet(it.Pane)
	}
	switch it.Kind {
	case cut.Hook, cut.Caption: // over the seam of a split, and otherwise low, or high for a hook
		at := cut.Point{X: cut.Width / 2, Y: cut.Height / 2}
		if whole := len(l.list.ShotAt(it.Start).Panes) == 1; whole && it.Kind == cut.Hook {
			at.Y = safe.Y0
		} else if whole {
			at.Y = safe.Y1 - 150
		} else if slices.ContainsFunc(l.During(it.Start, it.End), func(other *Item) bool { return other.Kind == cut.Speech }) {
			at.Y -= 270 // speech has the seam, and under it is the lower pane's label
		}
		l.search(it, safe, at, b.W, b.H)
	case cut.Label:
		l.search(it, area, cut.Point{X: area.X0 + b.W/2, Y: area.Y0}, b.W, b.H)
	case cut.Pips:
		l.search(it, area, cut.Point{X: area.X0, Y: area.Y0}, b.W, b.H)
	case cut.Note: // top left, or across from whatever is there
		at := cut.Point{X: area.X0, Y: area.Y0 + 38}
		if slices.ContainsFunc(l.During(it.Start, it.End), func(other *Item) bool {
			return (other.Kind == cut.Label || other.Kind == cut.Pips) && other.Box.X0 < area.X0+1 && other.Box.Meet(area).Area() > 0
		}) {
			at.X = area.X1
		}
		l.search(it, area, at, b.W, b.H)
	case cut.Figure:
		l.placeFigure(it, area)
	case cut.Pin:
		at := it.anchor(min(10, len(it.Track)-1))
		want := cut.Point{X: at.X, Y: at.Y - 190}
		if face, on := l.face(it); on {
			want.Y = min(want.Y, face.Y0-b.H/2-50)
		}
		l.search(it, area, want, b.W, b.H)
		l.stopAtFace(it)
	case cut.Speech, cut.Meter, cut.Board:
	}
}

// placeFigure makes a figure smaller if only then does it find room by its owner.
func (l *Layout) placeFigure(it *Item, area cut.Rect) {
	best, least, full := *it, math.Inf(1), it.Block
	for _, share := range []float64{1, 0.82, 0.66} {
		cost := 2000 * (1 - share)
		if cost >= least {
			break
		}
		s := full.Style
		s.Size = max(s.Size*share, s.Least)
		it.Block = s.set(full.Words, area.W())
		if cost += l.search(it, area, cut.Point{X: it.Track[0].X, Y: it.Track[0].Y - 190}, it.Block.W, it.Block.H+figureRise); cost < least {
			best, least = *it, cost
		}
	}
	*it = best
}

// face is the one whose middle a pin points at.
func (l *Layout) face(it *Item) (face cut.Rect, on bool) {
	if own := l.owner(it); own >= 0 && len(it.Span) == 0 {
		face = l.subjects(it, it.Start)[own].Face
	}
	return face, face.Middle().Dist(it.Track[0]) < 0.25*face.W()
}

// stopAtFace ends the line of such a pin at the edge of the head.
func (l *Layout) stopAtFace(it *Item) {
	if _, on := l.face(it); !on {
		return
	}
	own := l.owner(it)
	it.Track = slices.Clone(it.Track)
	for i, at := range it.Track {
		if cast := l.subjects(it, it.Start+i); own < len(cast) {
			_, it.Track[i], _ = cast[own].Face.Clip(at, leadsTo(it.Box, at))
		}
	}
}

// within is where the middle of a box can be, for the box to stay in an area.
func within(area cut.Rect, w, h float64) cut.Rect {
	return cut.Rect{X0: area.X0 + w/2, Y0: area.Y0 + h/2, X1: max(area.X1-w/2, area.X0+w/2), Y1: max(area.Y1-h/2, area.Y0+h/2)}
}

// anchor is the point that a pin's line leads to.
func (it *Item) anchor(i int) cut.Point {
	if len(it.Span) > 0 {
		return it.Track[i].Lerp(it.Span[i], 0.5)
	}
	return it.Track[i]
}

// placeMeter keeps a meter in the safe box, and fades it out wherever that would take it off its owner or onto another overlay.
func (l *Layout) placeMeter(it *Item) {
	it.Shown = make([]float64, len(it.Track))
	it.Track = slices.Clone(it.Track)
	room := within(l.list.Safe.Meet(it.Pane), meterWidth+8, meterHeight+8)
	for i, at := range it.Track {
		it.Track[i] = room.Clamp(at)
		box := cut.Around(it.Track[i], meterWidth+8, meterHeight+8)
		if math.Abs(it.Track[i].X-at.X) < meterWidth/2 && it.Track[i].Y == at.Y {
			it.Shown[i] = 1
		}
		for _, other := range l.During(it.Start+i, it.Start+i+1) {
			if other.Box.Meet(box).Area() > 0 {
				it.Shown[i] = 0
			}
		}
	}
	const fade = 0.2 // a frame
	for i := 1; i < len(it.Shown); i++ {
		back := len(it.Shown) - 1 - i
		it.Shown[i], it.Shown[back] = min(it.Shown[i], it.Shown[i-1]+fade), min(it.Shown[back], it.Shown[back+1]+fade)
	}
	for i := range it.Shown {
		it.Shown[i] = geom.Round(it.Shown[i], 2)
	}
}

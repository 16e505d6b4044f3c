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
	case cut.Note:
		l.search(it, area, cut.Point{X: area.X1 - b.W/2, Y: area.Y0 + 38}, b.W, b.H)
	case cut.Figure:
		l.search(it, area, cut.Point{X: it.Track[0].X, Y: it.Track[0].Y - 190}, b.W, b.H+figureRise)
	case cut.Pin:
		at := it.anchor(min(10, len(it.Track)-1))
		l.search(it, area, cut.Point{X: at.X, Y: at.Y - 190}, b.W, b.H)
	case cut.Speech, cut.Meter:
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

// obstacle is something not to cover, and the cost of each pixel covered, in pixels of detour.
type obstacle struct {
	cut.Rect
	cost float64
	face bool // a pin's line should not cross it either
}

func (l *Layout) obstacles(it *Item) (all []obstacle) {
	for _, other := range l.During(it.Start, it.End) {
		all = append(all, obstacle{other.Box.Grow(spacing), 50, false})
		for i := 0; other.Kind == cut.Pin && i < len(other.Track); i += 15 {
			for _, t := range [...]float64{0, 0.33, 0.66} { // its line
				all = append(all, obstacle{cut.Around(other.anchor(i).Lerp(other.Box.Middle(), t), 40, 40), 0.05, false})
			}
		}
	}
	if it.Kind <= cut.Label {
		return all // cameras leave room for these
	}
	const every = 5 // frames
	bodyCost := map[cut.Kind]float64{cut.Note: 0.05, cut.Pin: 0.02, cut.Figure: 0.006}[it.Kind]
	samples := float64((it.End-it.Start-1)/every + 1)
	for frame := it.Start; frame < it.End; frame += every {
		shot := l.list.ShotAt(frame)
		for _, pane := range shot.Panes {
			if frame-shot.Start >= len(pane.Subjects) {
				continue
			}
			for _, s := range pane.Subjects[frame-shot.Start] {
				all = append(all, obstacle{s.Face, 2 / samples, true}, obstacle{s.Body, bodyCost / samples, false})
			}
		}
		if it.Kind == cut.Pin || it.Kind == cut.Figure {
			all = append(all, obstacle{cut.Around(it.anchor(min(frame-it.Start, len(it.Track)-1)), 170, 170), 0.1 / samples, false})
		}
	}
	return all
}

// search tries every place in an area, and takes the nearest to the one wanted that covers least.
func (l *Layout) search(it *Item, area cut.Rect, want cut.Point, w, h float64) {
	const step = 12
	room, obstacles := within(area, w, h), l.obstacles(it)
	want = room.Clamp(want)
	least := math.Inf(1)
	try := func(at cut.Point) {
		box, cost := cut.Around(at, w, h), at.Dist(want)
		for _, o := range obstacles {
			if cost >= least {
				return
			}
			cost += o.cost * o.Meet(box).Area()
			for t := 0.1; o.face && it.Kind == cut.Pin && t < 1; t += 0.2 {
				if p := it.anchor(len(it.Track)/2).Lerp(at, t); o.Clamp(p) == p {
					cost += 400 * o.cost
				}
			}
		}
		if cost < least {
			least, it.Box = cost, box
		}
	}
	try(want)
	for y := room.Y0; y <= room.Y1; y += step {
		for x := room.X0; x <= room.X1; x += step {
			try(cut.Point{X: x, Y: y})
		}
	}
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

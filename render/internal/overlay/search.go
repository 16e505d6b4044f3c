package overlay

import (
	"math"

	"github.com/shortsbench/shorts/internal/cut"
)

// obstacle is something to keep off. Costs are in pixels of detour.
type obstacle struct {
	cut.Rect
	covered float64   // for each pixel of it under the overlay
	crossed float64   // for each pixel of a pin's line that runs over it
	anchor  cut.Point // where that line starts at the time
}

// subjects are the actors in an item's pane at a frame.
func (l *Layout) subjects(it *Item, frame int) (all []cut.Subject) {
	shot := l.list.ShotAt(frame)
	for i, pane := range shot.Panes {
		if frame-shot.Start < len(pane.Subjects) && (it.Pane == cut.Rect{} || it.Pane.Meet(shot.PaneRect(i)).Area() > 0) {
			all = append(all, pane.Subjects[frame-shot.Start]...)
		}
	}
	return all
}

// owner is which of its subjects an item points at, or -1.
func (l *Layout) owner(it *Item) int {
	own, least := -1, math.Inf(1)
	for i, s := range l.subjects(it, it.Start) {
		if len(it.Track) == 0 || s.Body.Area() == 0 {
			continue
		}
		if d := s.Face.Join(s.Body).Clamp(it.anchor(0)).Dist(it.anchor(0)) + math.Abs(s.Face.Middle().X-it.anchor(0).X); d < least {
			own, least = i, d
		}
	}
	return own
}

func (l *Layout) obstacles(it *Item) (all []obstacle) {
	anchor := func(frame int) cut.Point {
		if len(it.Track) == 0 {
			return cut.Point{}
		}
		return it.anchor(min(frame-it.Start, len(it.Track)-1))
	}
	for _, other := range l.During(it.Start, it.End) {
		o := obstacle{other.Box.Grow(spacing), 50, 3, anchor(max(it.Start, other.Start))}
		if n := len(all); n == 0 || all[n-1].Rect != o.Rect { // a page of speech is an item for each word
			all = append(all, o)
		}
		for i := 0; other.Kind == cut.Pin && i < len(other.Track); i += 15 {
			for _, t := range [...]float64{0, 0.33, 0.66} { // its line
				all = append(all, obstacle{Rect: cut.Around(other.anchor(i).Lerp(other.Box.Middle(), t), 40, 40), covered: 0.05})
			}
		}
	}
	if it.Kind <= cut.Label {
		return all // cameras leave room for these
	}
	every := max(4, (it.End-it.Start)/40) // frames
	bodyCost := map[cut.Kind]float64{cut.Note: 0.004, cut.Pips: 0.002, cut.Pin: 0.02, cut.Figure: 0.006}[it.Kind]
	samples, own := float64((it.End-it.Start-1)/every+1), l.owner(it)
	for frame := it.Start; frame < it.End; frame += every {
		for i, s := range l.subjects(it, frame) {
			weight := 1 / samples
			if own >= 0 && i != own { // on someone else it would seem to be theirs
				weight *= 3
			}
			all = append(all, obstacle{s.Face, 4 / samples, 25 / samples, anchor(frame)}, obstacle{s.Body, bodyCost * weight, 0.9 * weight, anchor(frame)})
		}
		if it.Kind == cut.Pin || it.Kind == cut.Figure {
			all = append(all, obstacle{Rect: cut.Around(anchor(frame), 170, 170), covered: 0.1 / samples})
		}
	}
	return all
}

// astray is the cost of a place at which an overlay would look lost, or seem to be someone else's.
func (l *Layout) astray(it *Item, room cut.Rect) func(at cut.Point) float64 {
	switch it.Kind {
	case cut.Note, cut.Pips: // at a side, and as high as may be
		return func(at cut.Point) float64 {
			cost := 12 * (at.Y - room.Y0)
			if at.X != room.X0 && at.X != room.X1 {
				cost += 10_000
			}
			return cost
		}
	case cut.Figure: // clearly nearer to whoever was hit than to anyone else
		cast, own := l.subjects(it, it.Start), l.owner(it)
		return func(at cut.Point) (cost float64) {
			for i, s := range cast {
				if own >= 0 && i != own && s.Face.Area() > 0 {
					cost = max(cost, 7*(3*math.Abs(at.X-cast[own].Face.Middle().X)-math.Abs(at.X-s.Face.Middle().X)))
				}
			}
			return min(cost, 2500)
		}
	default:
		return func(cut.Point) float64 { return 0 }
	}
}

// search tries every place in an area, and takes the nearest to the one wanted that covers least. It returns the cost.
func (l *Layout) search(it *Item, area cut.Rect, want cut.Point, w, h float64) float64 {
	const step = 12
	room, obstacles := within(area, w, h), l.obstacles(it)
	want = room.Clamp(want)
	least, astray := math.Inf(1), l.astray(it, room)
	try := func(at cut.Point) {
		box, cost := cut.Around(at, w, h), at.Dist(want)+astray(at)
		for _, o := range obstacles {
			if cost >= least {
				return
			}
			if cost += o.covered * o.Meet(box).Area(); it.Kind == cut.Pin && o.crossed > 0 {
				from, to, _ := o.Clip(o.anchor, leadsTo(box, o.anchor))
				cost += o.crossed * from.Dist(to)
			}
		}
		if cost < least {
			least, it.Box = cost, box
		}
	}
	try(want)
	for y := room.Y0; y < room.Y1+step; y += step {
		for x := room.X0; x < room.X1+step; x += step {
			try(room.Clamp(cut.Point{X: x, Y: y}))
		}
	}
	return least
}

// leadsTo is where a pin's line from a point meets its box.
func leadsTo(box cut.Rect, from cut.Point) cut.Point { return box.Grow(-14).Clamp(from) }

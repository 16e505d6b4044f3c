// Package layout says where things stand on a canvas: a pane for each side, room for a card, and slots for text.
package layout

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/shortsbench/shorts/internal/cut"
)

// The layouts that a script can name.
const (
	Stack = "stack"
	Side  = "side"
	Grid  = "grid"
	Wipe  = "wipe"
	Flip  = "flip"
)

// kind is one way of sharing an area among sides.
type kind struct {
	divide func(area cut.Rect, sides int) []cut.Rect
	// mask, if set, is the part of its pane that a side shows at one of some frames.
	mask func(pane cut.Rect, side, sides, frame, frames int) cut.Rect
}

var kinds = map[string]kind{
	Stack: {divide: stack},
	Side:  {divide: sideBySide},
	Grid:  {divide: grid},
	Wipe:  {divide: overlaid, mask: wipe},
	Flip:  {divide: overlaid}, // the timeline plays each side in turn
}

// Names lists the layouts.
func Names() []string { return slices.Sorted(maps.Keys(kinds)) }

// Request is what a beat has to show.
type Request struct {
	Canvas cut.Canvas
	Name   string // "" for whichever suits the canvas
	Sides  int    // 0 to 4
	Frames int    // for which their footage shows, in this beat and those that carry it on
	// CardHeight is what a card would take at a width. It is nil if there is no card.
	CardHeight func(width float64) float64
	// Graphs gives each side a graph, beside the pictures and under any card.
	Graphs bool
	// Alone gives the card the whole canvas, over the sides.
	Alone bool
	// Hook and Logo leave room for those.
	Hook, Logo bool
	// Staged sides are seen by a camera, which can keep its subjects beside a card while the scenery goes on behind it.
	Staged bool
}

// Plan is where a beat's things stand.
type Plan struct {
	Panes  []Pane // one for each side
	Card   cut.Rect
	Graphs []cut.Rect // one for each side, or none
	Fills  []cut.Rect // what no pane covers
	Seams  []cut.Rect
	Slots  cut.Slots

	mask   func(pane cut.Rect, side, sides, frame, frames int) cut.Rect
	frames int
}

// Pane is the place of one side.
type Pane struct {
	Rect  cut.Rect
	Stage cut.Rect // where a camera should keep its subjects
	Text  cut.Rect // where the side's label and notes go
	// Keeps is the least share of a video that must still show, for it to fill the pane unasked.
	Keeps float64
}

// Arrange lays a beat out.
func Arrange(r Request) *Plan {
	p := &Plan{}
	area := r.Canvas.Rect()
	var aside cut.Rect // the room of a card and graphs
	if r.hasAside() {
		aside, area = besidePictures(r)
	}
	name := r.Name
	if name == "" {
		name = suited(area, r.Sides)
	}
	var rects []cut.Rect
	if r.hasAside() && r.Canvas.Format == cut.Tall && name == Stack && r.Sides == 2 {
		aside, rects = betweenTwo(r)
	} else if r.Sides > 0 {
		rects = divideSafely(kinds[name], area, r.Canvas.Safe, r.Sides)
	}
	if r.Alone {
		aside = aloneCard(r)
	}
	p.Card, p.Graphs = shareAside(r, aside)
	if r.Sides > 1 {
		p.mask, p.frames = kinds[name].mask, r.Frames
	}

	p.Seams = seams(rects)
	p.Slots = slots(r, aside, p.Card, rects, p.Seams)
	for side := range rects {
		p.Panes = append(p.Panes, pane(r, p, rects, side))
	}
	p.Fills = uncovered(r.Canvas.Rect(), p.Panes)
	return p
}

// suited is the layout for an area's shape.
func suited(area cut.Rect, sides int) string {
	switch {
	case sides == 4:
		return Grid
	case area.W() > 1.3*area.H():
		return Side
	}
	return Stack
}

// Wipes says whether the sides share one pane, and each shows a moving part of it.
func (p *Plan) Wipes() bool { return p.mask != nil }

// Showing is the part of its pane that a side shows at a frame.
func (p *Plan) Showing(side, frame int) cut.Rect {
	if p.mask == nil {
		return p.Panes[side].Rect
	}
	return p.mask(p.Panes[side].Rect, side, len(p.Panes), frame, p.frames)
}

// divideSafely gives up the edges of an area until every pane reaches far enough into the safe box to hold its label.
func divideSafely(k kind, area, safe cut.Rect, sides int) []cut.Rect {
	const labelWidth, labelHeight, step = 200, 90, 4 // pixels
	for {
		rects, was := k.divide(area, sides), area
		for _, r := range rects {
			if r.X1 < safe.X0+labelWidth && area.X0 < safe.X0 {
				area.X0 = was.X0 + step
			}
			if r.X0 > safe.X1-labelWidth && area.X1 > safe.X1 {
				area.X1 = was.X1 - step
			}
			if r.Y1 < safe.Y0+labelHeight && area.Y0 < safe.Y0 {
				area.Y0 = was.Y0 + step
			}
			if r.Y0 > safe.Y1-labelHeight && area.Y1 > safe.Y1 {
				area.Y1 = was.Y1 - step
			}
		}
		if area == was {
			return rects
		}
	}
}

// snap is the nearest place for a pane's edge. A draft halves it, and colour needs it even then.
func snap(x float64) float64 { return 4 * math.Round(x/4) }

// seams are the edges that two panes share.
func seams(rects []cut.Rect) (lines []cut.Rect) {
	for i, a := range rects {
		for _, b := range rects[:i] {
			shared := a.Meet(b)
			if shared.W() == 0 && shared.H() > 0 || shared.H() == 0 && shared.W() > 0 {
				lines = append(lines, shared)
			}
		}
	}
	return lines
}

// uncovered is what panes leave of a canvas, as rectangles that do not overlap.
func uncovered(canvas cut.Rect, panes []Pane) []cut.Rect {
	left := []cut.Rect{canvas}
	for _, pane := range panes {
		var next []cut.Rect
		for _, r := range left {
			hole := r.Meet(pane.Rect)
			if hole.Area() == 0 {
				next = append(next, r)
				continue
			}
			next = append(next,
				cut.Rect{X0: r.X0, Y0: r.Y0, X1: r.X1, Y1: hole.Y0},
				cut.Rect{X0: r.X0, Y0: hole.Y1, X1: r.X1, Y1: r.Y1},
				cut.Rect{X0: r.X0, Y0: hole.Y0, X1: hole.X0, Y1: hole.Y1},
				cut.Rect{X0: hole.X1, Y0: hole.Y0, X1: r.X1, Y1: hole.Y1})
		}
		left = slices.DeleteFunc(next, func(r cut.Rect) bool { return r.Area() == 0 })
	}
	return joined(left)
}

// joined makes one of any two rectangles that stand one right on the other, so that no edge shows between their fills.
func joined(rects []cut.Rect) (out []cut.Rect) {
	slices.SortStableFunc(rects, func(a, b cut.Rect) int { return cmp.Compare(a.Y0, b.Y0) })
	for _, r := range rects {
		above := slices.IndexFunc(out, func(a cut.Rect) bool { return a.X0 == r.X0 && a.X1 == r.X1 && a.Y1 == r.Y0 })
		if above < 0 {
			out = append(out, r)
		} else {
			out[above].Y1 = r.Y1
		}
	}
	return out
}

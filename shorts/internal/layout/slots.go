package layout

import "github.com/shortsbench/shorts/internal/cut"

// widestText is in pixels. A longer line is hard to take in at a glance.
const widestText = 1440

// slots puts a hook high and other text low. Between two rows of pictures, all of them go on the seam.
// Beside a card, the hook has the card's room until the card comes.
func slots(r Request, aside, card cut.Rect, rects, seams []cut.Rect) cut.Slots {
	safe := r.Canvas.Safe
	across := func(y float64) cut.Slot {
		return cut.Slot{At: cut.Point{X: r.Canvas.Rect().Middle().X, Y: y}, Width: min(safe.W(), widestText)}
	}
	high, low := across(safe.Y0), across(safe.Y1-110)
	s := cut.Slots{Hook: high, Caption: low, Speech: low, Spare: high}
	if r.Alone {
		s.Spare = low
		return s
	}
	if y, found := textSeam(seams, safe); found {
		seam := across(y)
		s = cut.Slots{Hook: seam, Caption: seam, Speech: seam, Spare: high, OnSeam: true}
	}
	if !r.hasAside() {
		return s
	}

	s.Spare.At.Y = rects[0].Y0
	s.Hook = s.Spare
	under := cut.Point{X: aside.Middle().X, Y: aside.Y1 + speechHeight/2}
	if !anyHolds(rects, under) {
		s.Speech, s.OnSeam = cut.Slot{At: under, Width: aside.W()}, false
		s.Caption, s.Hook = s.Speech, s.Speech
		s.Spare = cut.Slot{At: cut.Point{X: rects[0].Join(rects[len(rects)-1]).Middle().X, Y: safe.Y1}, Width: aside.W()}
	}
	if r.CardHeight != nil {
		s.Hook = cut.Slot{At: card.Middle(), Width: card.W()}
	}
	return s
}

// seamText is the pixels that text on a seam takes at either side of it.
const seamText = 108

// textSeam is the lowest level seam that leaves the pane under it room for a label and a figure, or else the highest.
func textSeam(seams []cut.Rect, safe cut.Rect) (y float64, found bool) {
	for _, seam := range seams {
		if seam.H() == 0 && (!found || seam.Y0+seamText+3*labelRoom <= safe.Y1) {
			y, found = seam.Y0, true
		}
	}
	return y, found
}

func anyHolds(rects []cut.Rect, p cut.Point) bool {
	for _, r := range rects {
		if r.Holds(p) {
			return true
		}
	}
	return false
}

// Package pace fits a take to its narration. The take plays whole and in
// order, at its own speed, and is only ever held: at a freeze, or at its end.
package pace

import "slices"

// Times in frames.
const (
	lead      = 3  // before the narrator speaks
	tail      = 8  // after
	leastHold = 18 // a briefer freeze reads as a stutter
)

// Open is the Until of a freeze that lasts as long as its beat has time for.
const Open = -1

// Beat is a stretch of narration over a take that may go on through the next.
type Beat struct {
	Speech  int // its length
	After   int // the take's frame that the narrator waits for
	Freezes []Freeze
	Still   bool // the take waits under it
}

// Freeze holds a frame of the take until so many frames into the narration.
type Freeze struct{ At, Until int }

// Span is frames of the short, without its end.
type Span struct{ From, To int }

// Timed is where a beat fell.
type Timed struct {
	Span
	Speaks  int    // the frame at which its narration starts
	Freezes []Span // one that began in an earlier beat starts before this one
}

// Timeline is a take as it is shown.
type Timeline struct {
	Frames []int // the take's, at each frame of the short
	Beats  []Timed
}

// Fit plays the kept frames of a take, which rise, under beats whose freezes are in order.
func Fit(kept []int, beats []Beat) *Timeline {
	p := player{Timeline: &Timeline{Frames: kept[:1:1]}, kept: kept}
	for i, b := range beats {
		stop := len(kept) - 1 // no beat plays past a later one's freeze
		if next := slices.IndexFunc(beats[i+1:], func(b Beat) bool { return len(b.Freezes) > 0 }); next >= 0 {
			stop = p.index(beats[i+1+next].Freezes[0].At)
		}
		if b.Still {
			stop = p.at
		}
		p.beat(b, stop, !slices.ContainsFunc(beats[i+1:], func(b Beat) bool { return !b.Still }))
	}
	return p.Timeline
}

// At is the first frame of the short that shows a frame of the take, or a later one.
func (t *Timeline) At(frame int) int {
	i, _ := slices.BinarySearch(t.Frames, frame)
	return i
}

type player struct {
	*Timeline
	kept []int
	at   int // the index of the kept frame last shown
}

func (p *player) index(frame int) int {
	i, _ := slices.BinarySearch(p.kept, frame)
	return min(i, len(p.kept)-1)
}

func (p *player) now() int { return len(p.Frames) }

func (p *player) playTo(index int) {
	if index > p.at {
		p.Frames, p.at = append(p.Frames, p.kept[p.at+1:index+1]...), index
	}
}

func (p *player) holdTo(frame int) {
	for p.now() < frame {
		p.Frames = append(p.Frames, p.kept[p.at])
	}
}

func (p *player) beat(b Beat, stop int, last bool) {
	t, after := Timed{Speaks: -1}, min(p.index(b.After), stop)
	if len(p.Beats) > 0 {
		t.From = p.now()
	}
	speak := func() {
		if p.playTo(after); t.Speaks < 0 {
			t.Speaks = p.now() + lead
		}
	}
	for i, f := range b.Freezes {
		at, early := p.index(f.At), p.index(f.At) <= p.at
		if at >= after {
			speak()
		}
		p.playTo(at)
		held := Span{p.At(p.kept[p.at]), p.now() + leastHold}
		if early {
			held.To = p.now() // it goes on from the beat before, or the take starts with it
		}
		switch {
		case t.Speaks < 0:
		case f.Until != Open:
			held.To = max(held.To, t.Speaks+f.Until)
		default:
			held.To = max(held.To, p.now()+p.share(b.Freezes[i:], t.Speaks, t.Speaks+b.Speech+tail, last))
		}
		p.holdTo(held.To)
		t.Freezes = append(t.Freezes, held)
	}
	speak()
	end := t.Speaks + b.Speech + tail
	if last {
		p.playTo(stop)
	}
	p.playTo(min(p.at+end-p.now(), stop))
	p.holdTo(end)
	t.To = p.now()
	p.Beats = append(p.Beats, t)
}

// share is how long the first of some freezes holds. It and the open ones
// after it part evenly the time that is left over until the next word that is
// waited for, or the narration's end. In the last beat, the take must end by then too.
func (p *player) share(freezes []Freeze, speaks, end int, last bool) int {
	open, goal := len(freezes), p.index(freezes[len(freezes)-1].At)
	if i := slices.IndexFunc(freezes, func(f Freeze) bool { return f.Until != Open }); i >= 0 {
		open, goal, end = i+1, p.index(freezes[i].At), speaks+freezes[i].Until
	} else if last {
		goal = len(p.kept) - 1
	}
	return (end - p.now() - (goal - p.at)) / open
}

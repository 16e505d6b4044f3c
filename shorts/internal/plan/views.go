package plan

import (
	"cmp"

	"github.com/shortsbench/shorts/internal/cut"
	"github.com/shortsbench/shorts/internal/footage"
	"github.com/shortsbench/shorts/internal/geom"
	"github.com/shortsbench/shorts/shorts/internal/camera"
	"github.com/shortsbench/shorts/shorts/internal/pace"
	"github.com/shortsbench/shorts/shorts/internal/script"
)

// glide is the frames in which the camera goes from one framing to another.
const glide = 22

// cardRoom is where a beat's card may stand: above the narration, and unless it is alone, under the cast.
func (t *telling) cardRoom(p *part) cut.Rect {
	const narration, hook = 190, 270 // pixels that they take
	room := t.list.Safe
	if room.Y1 -= narration; !p.Alone {
		room.Y0 = room.Y1 - min(cut.CardOverFootage, room.H()*0.55)
	} else if p.number == 1 {
		room.Y0 += hook
	} else {
		room.Y0 = max(room.Y0, room.Y1-1000)
	}
	return room
}

// box is where the cast stands during a beat, from the pane's middle.
func (t *telling) box(p *part) cut.Rect {
	box := cut.Rect{X0: -480, Y0: -430, X1: 460, Y1: 440}
	switch room := t.cardRoom(p); {
	case len(t.rushes.shown) == 2:
		return splitBox
	case p.card != nil && !p.Alone: // the card may hide feet, and no more
		box.Y0, box.Y1 = t.list.Safe.Y0+70-cut.Height/2, room.Y1-min(p.card.Height(room.W()), room.H())+130-cut.Height/2
	}
	if p.number == 1 {
		box.Y0 = max(box.Y0, t.list.Safe.Y0+260-cut.Height/2) // under the hook
	}
	return box
}

// cameras are the scenario's own, solved for each beat's box, and then moved as its views ask.
func (t *telling) cameras(takeFrames int) ([]cut.Camera, error) {
	frames := t.timeline.Frames
	cameras, middles := make([]cut.Camera, len(frames)), make([]cut.Point, len(frames))
	if len(t.rushes.shots) == 0 {
		return cameras, nil
	}
	solved := map[cut.Rect][]cut.Camera{}
	for i := range t.parts {
		p := &t.parts[i]
		box, from := t.box(p), p.opens()
		if i == 0 && from > 0 { // dialogue comes first, and has the picture to itself
			usual := t.solveFor([...]cut.Rect{1: wholeBox, 2: splitBox}[len(t.rushes.shown)], takeFrames)
			for at, frame := range frames {
				cameras[at] = usual[frame]
			}
		}
		if solved[box] == nil {
			solved[box] = t.solveFor(box, takeFrames)
		}
		for at := from; at < len(frames); at++ {
			w := max(geom.Smooth(float64(at-from+1), 0, glide), map[bool]float64{true: 1}[from == 0])
			cameras[at], middles[at] = camera.Between(cameras[at], solved[box][frames[at]], w), middles[at].Lerp(box.Middle(), w)
		}
	}
	for _, p := range t.parts {
		views, spans := []*script.View{p.Camera}, []pace.Span{p.Span}
		for i, held := range p.Freezes {
			views, spans = append(views, &p.Freeze[i].View), append(spans, pace.Span{From: max(held.From, p.From), To: held.To})
		}
		for i, v := range views {
			if err := t.view(v, p.number, spans[i], cameras, middles); err != nil {
				return nil, err
			}
		}
	}
	held := 0
	for at := 1; at < len(frames); at++ {
		if frames[at] == frames[at-1] {
			held++
		}
		cameras[at] = camera.Wander(cameras[at], held).About(cameras[at], camera.Pivot(cameras[at], middles[at]))
	}
	return cameras, nil
}

// solveFor frames the cast in a box. For one high in the picture the camera
// looks down from its usual height, where the solver would lower it into the grass.
func (t *telling) solveFor(box cut.Rect, takeFrames int) []cut.Camera {
	rise := max(-box.Middle().Y, 0)
	box.Y0, box.Y1 = box.Y0+rise, box.Y1+rise
	cameras := solve(t.rushes.shots, box, takeFrames, t.rushes.shown...)
	for i := range cameras {
		cameras[i].Target = camera.Pivot(cameras[i], cut.Point{Y: rise})
	}
	return cameras
}

// view glides to a view as its span starts, and back once it is over.
func (t *telling) view(v *script.View, number int, span pace.Span, cameras []cut.Camera, middles []cut.Point) (err error) {
	if !v.Moves() {
		return nil
	}
	var focus geom.Vec
	if v.Focus.Present() {
		filmed := posed(t.rushes.shown)
		if focus, err = t.place(v.Focus, filmed[len(filmed)-1], t.timeline.Frames[span.From], number); err != nil {
			return err
		}
	}
	nudge := camera.Nudge{Turn: v.Turn.Radians(), Tilt: v.Tilt.Radians(), Zoom: v.Zoom}
	for at := span.From; at < min(span.To+glide, len(cameras)); at++ {
		if !v.Focus.Present() {
			focus = camera.Pivot(cameras[at], middles[at])
		}
		w := max(geom.Smooth(float64(at-span.From+1), 0, glide), map[bool]float64{true: 1}[span.From == 0]) * geom.Smooth(float64(at-span.To), glide, 0)
		cameras[at] = camera.Between(cameras[at], nudge.Onto(cameras[at], focus, middles[at]), w)
	}
	return nil
}

// place is a spot on an actor at a frame of some footage, or where an event happened.
func (t *telling) place(at script.Place, f *footage.Footage, frame, number int) (geom.Vec, error) {
	if at.Actor != "" {
		return f.Spot(frame, f.Index(at.Actor), cmp.Or(at.Spot, "chest")), nil
	}
	e, _, err := t.shotAt(at.Moment, number)
	if own, found := at.Find(f.Take); found {
		e = own
	}
	from, _ := footage.Point(e, "from")
	if to, spans := footage.Point(e, "to"); spans && at.Event != "hit" {
		return from.Lerp(to, 0.5), err
	}
	point, _ := footage.Point(e, "point")
	return point, err
}

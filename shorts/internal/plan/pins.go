package plan

import (
	"cmp"
	"math"
	"slices"

	"github.com/shortsbench/shorts/bench/take"
	"github.com/shortsbench/shorts/internal/cut"
	"github.com/shortsbench/shorts/internal/footage"
	"github.com/shortsbench/shorts/internal/geom"
	"github.com/shortsbench/shorts/shorts/internal/script"
)

const pinLasts = 2.6 // seconds, unless the pin says

func (b *beat) pins() error {
	for _, pin := range b.Pins {
		for i := range b.panes {
			if p := &b.panes[i]; pin.Only == "" || pin.Only == p.Run {
				if err := b.pin(pin, p, &b.panes[len(b.panes)-1-i]); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

func (p *pane) spot(at script.Place) func(frame int) geom.Vec {
	return func(frame int) geom.Vec { return p.Spot(frame, p.Index(at.Actor), cmp.Or(at.Spot, "chest")) }
}

// screenTrack stays at a point of the pane's video: the one that was typed, or else the event's "screen".
func (p *pane) screenTrack(at script.Place, e take.Event, frames int) ([]cut.Point, error) {
	point := at.Screen
	if logged, _ := e.Fields["screen"].([]any); point == nil && len(logged) == 2 && at.Event == e.Type {
		x, isX := logged[0].(float64)
		if y, isY := logged[1].(float64); isX && isY {
			point = &[2]float64{x, y}
		}
	}
	if point == nil {
		return nil, at.Problem("", `on a video, a pin goes at [x, y], each from 0 to 1, or at an event that logs them as "screen"`)
	}
	seen := p.onScreen(point[0], point[1])
	if p.rect.Clamp(seen) != seen {
		return nil, at.Problem(`move the "focus", or write "fit: whole"`, "the point %v of the %s run is not in the part of the picture that shows", *point, p.Run)
	}
	return slices.Repeat([]cut.Point{seen}, frames), nil
}

// pin shows from its moment, or else from the event that it points at.
func (b *beat) pin(pin script.Pin, p, other *pane) (err error) {
	var e take.Event
	o := cut.Overlay{Kind: cut.Pin}
	if pin.At.Actor == "" || p.Video != nil {
		if e, o.Start, err = b.find(pin.At.Moment, p); err != nil {
			return err
		}
	}
	if pin.When.Present() {
		if _, o.Start, err = b.find(pin.When, p, other); err != nil {
			return err
		}
	}
	if o.Text, err = b.fill(pin.Text, p); err != nil {
		return err
	}
	o.End = p.until(o.Start, int(math.Round(cmp.Or(float64(pin.For), pinLasts)*take.FPS)))
	return p.tie(o, pin, e)
}

// tie adds a pin that has its text and its time. The event is the one that it points at, if any.
func (p *pane) tie(o cut.Overlay, pin script.Pin, e take.Event) (err error) {
	point, _ := footage.Point(e, "point")
	switch {
	case p.Video != nil:
		if o.Track, err = p.screenTrack(pin.At, e, o.End-o.Start); err == nil && pin.To.Present() {
			o.Span, err = p.screenTrack(pin.To, e, o.End-o.Start)
		}
		if err != nil {
			return err
		}
	case pin.At.Actor != "":
		at := p.spot(pin.At)
		if o.Track = p.track(o.Start, o.End, at); pin.To.String() == "ground" {
			o.Span = p.track(o.Start, o.End, func(frame int) geom.Vec { return geom.V(at(frame).X, p.Set.Height(at(frame)), at(frame).Z) })
		} else if pin.To.Present() {
			o.Span = p.track(o.Start, o.End, p.spot(pin.To))
		}
	case pin.At.Event == "gap" || pin.At.Event == "step_in":
		from, _ := footage.Point(e, "from")
		to, _ := footage.Point(e, "to")
		o.Track, o.Span = p.track(o.Start, o.End, fixed(from)), p.track(o.Start, o.End, fixed(to))
	default:
		o.Track = p.track(o.Start, o.End, fixed(point))
	}
	p.add(o)
	return nil
}

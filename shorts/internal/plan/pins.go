package plan

import (
	"cmp"
	"math"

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

// pin shows from its moment, or else from the event that it points at.
func (b *beat) pin(pin script.Pin, p, other *pane) (err error) {
	var e take.Event
	o := cut.Overlay{Kind: cut.Pin}
	if pin.At.Actor == "" {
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

	point, _ := footage.Point(e, "point")
	switch {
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

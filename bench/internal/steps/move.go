package steps

import (
	"encoding/json"

	"github.com/shortsbench/shorts/bench/internal/cast"
	"github.com/shortsbench/shorts/bench/internal/world"
	"github.com/shortsbench/shorts/internal/conf"
	"github.com/shortsbench/shorts/internal/geom"
	"github.com/shortsbench/shorts/internal/model"
)

// move walks or runs along a curve.
type move struct {
	gait  string
	By    conf.Name   `json:"by" need:"yes"`
	To    goal        `json:"to" need:"yes"`
	Via   []conf.Spot `json:"via,omitempty" most:"100"`
	Speed float64     `json:"speed,omitempty" range:"0.3 10"` // m/s
	Gap   conf.Length `json:"gap,omitempty" range:"0.5 50"`   // how far short of another actor to stop
	Stop  bool        `json:"stop"`
}

// goal is a spot, or wherever another actor is when the step starts.
type goal struct {
	spot conf.Spot
	whom conf.Name
}

func (g *goal) Decode(n conf.Node) {
	if n.IsScalar() && !n.IsNumber() {
		n.Decode(&g.whom)
	} else {
		n.Decode(&g.spot)
	}
}

func (g goal) MarshalJSON() ([]byte, error) {
	if g.whom.Present() {
		return json.Marshal(g.whom)
	}
	return json.Marshal(g.spot)
}

func (s *move) Check(n conf.Node, cast Cast) {
	cast.Find(s.By)
	cast.Find(s.To.whom)
	model.CheckSpot(n.Get("to"), s.To.spot)
	for i, spot := range s.Via {
		model.CheckSpot(n.Get("via").Items()[i], spot)
	}
}

func (s *move) Start(w *world.World) func() bool {
	a := w.Actor(s.By.String())
	last, end := a.Pos.Flat(), s.To.spot.Vec()
	var through []geom.Vec
	for _, spot := range s.Via {
		last = spot.Vec()
		through = append(through, last)
	}
	if other := w.Actor(s.To.whom.String()); other != nil {
		gap := 1.7
		if s.Gap > 0 {
			gap = float64(s.Gap)
		}
		end = other.Pos.Flat().Add(last.Sub(other.Pos.Flat()).Limit(gap))
	}
	a.Move(s.gait, append(through, end), s.Speed, s.Stop)
	return free(a)
}

// turn faces an actor along an angle, or towards another.
type turn struct {
	By conf.Name   `json:"by" need:"yes"`
	To cast.Facing `json:"to" need:"yes"`
}

func (s *turn) Check(_ conf.Node, cast Cast) {
	cast.Find(s.By)
	cast.Find(s.To.Whom)
}

func (s *turn) Start(w *world.World) func() bool {
	a, yaw := w.Actor(s.By.String()), s.To.Angle.Radians()
	if other := w.Actor(s.To.Whom.String()); other != nil {
		yaw = other.Pos.Sub(a.Pos).Yaw()
	}
	a.Turn(yaw)
	return free(a)
}

// look holds an actor's eyes on another, or with no "at" lets them go.
type look struct {
	By conf.Name `json:"by" need:"yes"`
	At conf.Name `json:"at"`
}

func (s *look) Check(_ conf.Node, cast Cast) {
	if by, at := cast.Find(s.By), cast.Find(s.At); by != nil && by == at {
		s.At.Errorf("%s cannot look at itself", s.At)
	}
}

func (s *look) Start(w *world.World) func() bool {
	w.Actor(s.By.String()).LookAt(w.Actor(s.At.String()))
	return nil
}

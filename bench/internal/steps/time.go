package steps

import (
	"github.com/shortsbench/shorts/bench/internal/world"
	"github.com/shortsbench/shorts/internal/conf"
)

// wait lets game time pass.
type wait conf.Seconds

func (s *wait) Decode(n conf.Node) { (*conf.Seconds)(s).Decode(n) }

func (s *wait) Check(n conf.Node, _ Cast) {
	if *s < 0 || *s > 180 {
		n.Errorf("wait must be from 0 to 180 s, not %g", *s)
	}
}

func (s *wait) patience() float64 { return float64(*s) + 1 }

func (s *wait) Start(w *world.World) func() bool { return w.After(float64(*s)) }

// slow sets the pace of game time.
type slow float64

func (s *slow) Check(n conf.Node, _ Cast) {
	if n.IsNumber() && (*s < 0.01 || *s > 1) {
		n.Hintf("0.2 is five times slower, and 1 is full speed", "slow must be from 0.01 to 1, not %g", *s)
	}
}

func (s *slow) Start(w *world.World) func() bool {
	w.SetPace(float64(*s))
	return nil
}

// mark names a moment, for a caption or a pin to appear at.
type mark string

func (s *mark) Check(conf.Node, Cast) {}

func (s *mark) Start(w *world.World) func() bool {
	w.Log("mark", world.Fields{"name": string(*s)})
	return nil
}

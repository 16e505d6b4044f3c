package model

import (
	"cmp"
	"math"

	"github.com/shortsbench/shorts/internal/geom"
	"github.com/shortsbench/shorts/internal/luck"
)

// stairs climb ahead from the foot of their first riser, to a short landing.
type stairs struct {
	frame            geom.Frame
	steps            int
	rise, run, width float64
}

const landing = 0.8 // metres beyond the last tread

func newStairs(p Placed) stairs {
	height := p.height(1.6)
	steps := max(1, int(math.Round(height/0.2)))
	return stairs{p.Frame, steps, height / float64(steps), p.length(height*2.5) / float64(steps), cmp.Or(float64(p.Width), 2)}
}

// heights gives the tread over a point, if there is one, and the slope through the treads' middles.
func (s stairs) heights(p geom.Vec) (tread, ramp float64, on bool) {
	l := s.frame.Local(p)
	length := float64(s.steps) * s.run
	off, top := max(math.Abs(l.X)-s.width/2, l.Z-length-landing, 0), float64(s.steps)
	if off > 20 || l.Z < -s.run {
		return 0, math.Inf(-1), false
	}
	// Off the side or the end the slope falls away steeply, so that a root never jumps.
	return s.frame.Pos.Y + s.rise*min(math.Floor(l.Z/s.run)+1, top), s.frame.Pos.Y + s.rise*min(l.Z/s.run+0.5, top) - off, l.Z >= 0 && off == 0
}

func (m *Mesh) stairs(p Placed, k *luck.Key) {
	s := newStairs(p)
	for i := range s.steps {
		depth := s.run
		if i == s.steps-1 {
			depth += landing
		}
		top, z := float64(i+1)*s.rise, float64(i)*s.run+depth/2
		m.box(s.width-0.06, top+1, depth, stone.Mix(0x6a6478, k.Next(0.6, 0.75))).move(0, top-0.06-(top+1)/2, z+0.02)
		m.box(s.width, 0.06, depth, stone.Mix(0xf5e6cc, k.Next(0.55, 0.7))).move(0, top-0.03, z)
	}
}

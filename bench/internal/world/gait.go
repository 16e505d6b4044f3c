package world

import (
	"cmp"
	"math"

	"github.com/shortsbench/shorts/bench/internal/clip"
	"github.com/shortsbench/shorts/internal/geom"
)

// gaitClip is a gait's clip. A body that cannot sprint runs, and one that cannot sneak walks.
func (a *Actor) gaitClip(gait string) *clip.Clip {
	return a.clips.Find(a.Weapon.Style, a.gaitName(gait))
}

func (a *Actor) gaitName(gait string) string {
	if a.clips[gait] != nil {
		return gait
	}
	return cmp.Or(map[string]string{"sprint": "run"}[gait], "walk")
}

// gaitFor is the gait that suits a speed. The one being played is kept a little longer.
func (a *Actor) gaitFor(speed float64) string {
	gait := "walk"
	for _, faster := range []string{"run", "sprint"} {
		from := math.Sqrt(a.gaitClip(gait).Speed * a.gaitClip(faster).Speed)
		if a.Clip.Speed > from {
			from *= 0.8
		}
		if speed > from {
			gait = faster
		}
	}
	return gait
}

// groundSpeed is how fast the actor's own gait is carrying it.
func (a *Actor) groundSpeed() float64 {
	switch m := a.action.(type) {
	case *move:
		return m.speed
	case *travel:
		return m.speed
	}
	return 0
}

// veer turns a walker towards a yaw, and returns how far off it was.
func (a *Actor) veer(yaw, dt float64) float64 {
	const turnRate = 330 * geom.Degree // a second
	off := geom.Wrap(yaw - a.Yaw)
	a.Yaw += geom.Clamp(geom.Chase(0, off, 0.05, dt), -turnRate*dt, turnRate*dt)
	return off
}

// steepness is the share of its speed that a walker keeps on the slope ahead.
func (a *Actor) steepness(ahead geom.Vec) float64 {
	grade := math.Abs(a.floor.Drop(a.Pos.Step(ahead, 0.7)).Y - a.floor.Drop(a.Pos.Step(ahead, -0.3)).Y) // over one metre
	return 1 - 0.75*min(grade, 0.55)
}

// pace plays a gait with its steps fitted to a speed and a slope. One gait takes over from another at the same phase.
func (a *Actor) pace(gait string, speed, steep float64) {
	was, phase := a.Clip, a.clipTime/a.Clip.Length
	if a.play(a.gaitName(gait)); a.Clip != was {
		if was.Speed == 0 {
			phase = 0.15 // the left foot bears the weight, and the right comes through
		}
		a.clipTime = phase * a.Clip.Length
	}
	a.stride = geom.Clamp(math.Sqrt(speed/a.Clip.Speed*steep), 0.35, 1.2)
	a.rate = speed / (a.Clip.Speed * a.stride)
}

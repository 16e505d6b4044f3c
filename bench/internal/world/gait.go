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
		slower := a.gaitClip(gait).Speed
		from := min(math.Sqrt(slower*a.gaitClip(faster).Speed), 1.45*slower)
		if a.Clip.Speed > from {
			from *= 0.85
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
	const turnRate, turnGain = 330 * geom.Degree, 5000 * geom.Degree // a second, and a second squared
	off := geom.Wrap(yaw - a.Yaw)
	rate := geom.Clamp(geom.Chase(0, off, 0.05, dt)/dt, -turnRate, turnRate)
	a.Yaw += geom.Clamp(rate, a.turnRate-turnGain*dt, a.turnRate+turnGain*dt) * dt
	return off
}

// steepness is the share of its speed that a walker keeps on the slope ahead.
func (a *Actor) steepness(ahead geom.Vec) float64 {
	grade := math.Abs(a.floor.Drop(a.Pos.Step(ahead, 0.7)).Y - a.floor.Drop(a.Pos.Step(ahead, -0.3)).Y) // over one metre
	return 1 - 0.75*min(grade, 0.55)
}

// pace plays a gait with its steps fitted to a speed and a slope. One gait takes over
// from another only as the hips pass over a foot, where all gaits are most alike.
func (a *Actor) pace(gait string, speed, steep, dt float64) {
	was, next := a.Clip, a.gaitClip(gait)
	if was.Speed == 0 {
		a.play(a.gaitName(gait))
		a.clipTime = min(0.15*next.Length, cmp.Or(next.Passing, next.Length)) // the left foot bears the weight, and the right comes through
	} else if steps, part := math.Modf((a.clipTime-was.Passing)/(was.Length/2) + 2); next != was && part*was.Length/2 <= a.rate*dt {
		a.play(a.gaitName(gait))
		a.clipTime = next.Passing + (steps+part)*next.Length/2
	}
	stride := geom.Clamp(math.Sqrt(speed/a.Clip.Speed*steep), 0.35, 1.2)
	if a.Clip == was { // a foot in the air must not leap with every check in speed
		stride = geom.Chase(a.stride, stride, 0.08, dt)
	}
	a.stride = stride
	a.rate = speed / (a.Clip.Speed * a.stride)
}

// through is the gait to play at a speed, on the way up or down to one that was asked for at a cruising speed.
func (a *Actor) through(gait string, speed, cruise float64) string {
	run := a.gaitClip("run").Speed
	switch {
	case gait == "":
		return a.gaitFor(speed)
	case gait == "sprint" && speed < min(run, 0.8*cruise), gait != "sprint" && speed > max(1.2*cruise, run/2):
		return "run"
	}
	return gait
}

// topSpeed is as fast as the gait that is playing can go while it waits to hand over to a faster one.
func (a *Actor) topSpeed(gait string, cruise float64) float64 {
	if a.Clip.Speed == 0 || gait != "" && a.Clip == a.gaitClip(gait) {
		return cruise
	}
	return min(cruise, 1.6*a.Clip.Speed)
}

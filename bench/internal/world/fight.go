package world

import (
	"math"

	"github.com/shortsbench/shorts/internal/geom"
)

// fight is an actor's own combat sense. It uses the same blade and bow as a scenario's steps do.
type fight struct {
	foe     *Actor
	nextAt  float64 // game time before which it starts no blow
	chaseAt float64 // and at which it next looks where its foe has gone
}

// Fight sets the actor on a foe until one of them falls. With nil it stands down.
func (a *Actor) Fight(foe *Actor) {
	if a.fight.foe != nil && a.bow.order != nil {
		a.bow.order = nil
	}
	if a.fight = (fight{foe: foe, nextAt: a.w.Time() + 0.3}); foe != nil && !a.Dead() {
		a.opponent = foe
		if a.pause(); a.sheath.on {
			a.ready()
		} else if a.stance == "idle" {
			a.SetStance("guard")
		}
	}
}

// Fighting says whether the actor still has a foe.
func (a *Actor) Fighting() bool { return a.fight.foe != nil }

func (a *Actor) think() {
	f := &a.fight
	switch m, moving := a.action.(*move); {
	case f.foe == nil:
	case a.Dead() || f.foe.Dead():
		a.Fight(nil)
	case a.Figure.Bow != nil:
		if archer := a.archer(); a.bow.order == nil {
			// One cadence in both modes, with time for all that aiming by hand needs.
			cadence := archer.Reload() + max(archer.DrawTime(), raiseTime) + archer.Settling()
			a.Aim(Order{Target: f.foe, Draw: 1, Shots: math.MaxInt, Drop: true, Lead: true, cadence: cadence})
		}
	case a.action == nil || moving:
		a.close(m)
	}
}

// close runs up to the foe, turns to it and strikes. The move is the one under way, if any.
func (a *Actor) close(m *move) {
	f, now := &a.fight, a.w.Time()
	reach := a.Figure.Length + 1.4 // what a step-in covers with room to spare
	toward := f.foe.Pos.Sub(a.Pos).Flat()
	closing := a.Velocity.Sub(f.foe.Velocity).Dot(toward.Unit())
	switch {
	case m != nil && m.braking == 0 && toward.Len()-brakeTime*closing <= reach:
		m.brake(a, brakeTime*m.speed)
	case m != nil && m.braking > 0:
	case toward.Len() > reach+0.3:
		if now >= f.chaseAt || m == nil {
			f.chaseAt = now + 0.4
			a.follow("run", []geom.Vec{f.foe.Pos.Flat().Step(toward.Unit(), 0.3-reach)}, 0, true)
		}
	case m != nil:
	case math.Abs(a.bearing(f.foe.Pos)) > 30*geom.Degree:
		a.Turn(toward.Yaw())
	case now >= f.nextAt:
		key, kind := a.luck.Of("fight").With(a.attacks), "swing"
		if key.Next(0, 1) < 0.3 {
			kind = "thrust"
		}
		a.Strike(kind, f.foe, 0)
		f.nextAt = now + a.Clip.Length + key.Next(0.3, 1.1)
	}
}

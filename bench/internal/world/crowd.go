package world

import (
	"math"
	"slices"

	"github.com/shortsbench/shorts/bench/internal/nav"
	"github.com/shortsbench/shorts/internal/geom"
	"github.com/shortsbench/shorts/internal/model"
)

// girth is the radius of the room that a body takes up, in metres.
func (a *Actor) girth() float64 {
	switch a.Clip.Name {
	case "press":
		return 0.2
	case "cover", "sneak":
		return 0.44
	}
	if a.Clip.Speed > 0 { // arms and legs swing wide
		return nav.Body + 0.12
	}
	return nav.Body
}

// meets says whether two bodies are near enough, and level enough, to be in each other's way.
func (a *Actor) meets(b *Actor, within float64) bool {
	return b != a && !b.Dead() && a.distance(b) < within && math.Abs(a.Pos.Y-b.Pos.Y) < 1.7
}

// footprint is another body as an obstacle to this one's root.
func (a *Actor) footprint(b *Actor, at geom.Vec) *nav.Obstacle {
	return nav.Disc(at, a.girth()+b.girth()-nav.Body)
}

// collide ends the step that the actor has just taken against props and people.
// A follower who stands in the way of the one he follows is nudged along.
func (a *Actor) collide(from geom.Vec, nudge bool) {
	step := a.Pos.Sub(from).Flat()
	if step == (geom.Vec{}) {
		return
	}
	var people []*nav.Obstacle
	for _, b := range a.w.Actors {
		if !a.meets(b, 1.5) {
			continue
		}
		if short := a.girth() + b.girth() - a.distance(b); nudge && short > 0 && b.Following() == a && b.floor != nil && b.hop == nil {
			was := b.Pos
			b.Pos = was.Step(was.Sub(a.Pos).Flat().Unit(), min(short, step.Len(), 0.02))
			b.collide(was, false)
		}
		people = append(people, a.footprint(b, b.Pos))
	}
	floor := a.floor
	if floor == nil || a.hop != nil {
		floor = &nav.Floor{}
	}
	a.Pos = floor.Slide(from, a.Pos, min(a.girth(), nav.Body), people...)
}

// expected are the people near the actor: those who stand, and those who move, where it would meet them.
func (a *Actor) expected() (people []*nav.Obstacle) {
	const reach, foresight = 6, 1.5 // metres, seconds
	own := geom.Heading(a.Yaw).Scale(max(a.groundSpeed(), 1))
	for _, b := range a.w.Actors {
		// Whoever sneaks along a wall will not leave it to go round someone in cover.
		if !a.meets(b, reach) || b == a.fight.foe || b.atCover() != nil && a.sneaking() {
			continue
		}
		at := b.Pos
		if v := b.Velocity.Flat(); v.Len() > 0.5 && a.distance(b) > 1.1 {
			apart, closing := b.Pos.Sub(a.Pos).Flat(), own.Sub(v)
			when := apart.Dot(closing) / max(closing.Dot(closing), 1e-6)
			if when <= 0 || when > foresight {
				continue
			}
			at = at.Step(v, when)
		}
		// Seen a little to the left, two who meet head on both keep right.
		people = append(people, a.footprint(b, at.Step(geom.Heading(a.Yaw+math.Pi/2), 0.02)))
	}
	return people
}

// care is the speed above which the actor would run into someone ahead of it.
func (a *Actor) care() float64 {
	const shuffle = 0.8 // m/s: slow enough to edge past
	most, ahead := math.Inf(1), geom.Heading(a.Yaw)
	for _, b := range a.w.Actors {
		apart, room := b.Pos.Sub(a.Pos).Flat(), a.girth()+b.girth()
		if a.meets(b, 3) && apart.Dot(ahead) > 0 && apart.Across(ahead).Len() < 0.8*room {
			most = min(most, max(b.Velocity.Dot(ahead)+4*(apart.Len()-room), shuffle))
		}
	}
	return most
}

// inTheWay are those of the expected people whom a straight way would touch.
func (a *Actor) inTheWay(from, to geom.Vec) []*nav.Obstacle {
	return slices.DeleteFunc(a.expected(), func(o *nav.Obstacle) bool {
		return !o.Blocks(from, to, min(nav.Tight, o.Gap(from)-1e-6))
	})
}

// Room is the gap between this body's capsules and the nearest other's, in metres, up to 1. It is negative where they overlap.
func (a *Actor) Room() float64 {
	room := 1.0
	for _, b := range a.w.Actors {
		if b == a || a.Pos.Dist(b.Pos) > 2.5 {
			continue
		}
		var buffer [24]geom.Capsule
		theirs := buffer[:0]
		for _, z := range b.Figure.Zones {
			theirs = append(theirs, b.Figure.Capsule(&b.Body.Pose, z))
		}
		for _, z := range a.Figure.Zones {
			own := a.Figure.Capsule(&a.Body.Pose, z)
			for _, c := range theirs {
				room = min(room, own.Gap(c).Dist)
			}
		}
	}
	return room
}

// Seen says whether anyone of another side has a line of sight to the actor's head, chest or hips, past all props.
func (a *Actor) Seen() bool {
	bones := &a.Body.Pose.Bones
	return slices.ContainsFunc(a.enemies(), func(b *Actor) bool {
		sees := func(p geom.Vec) bool { return a.w.ways.Sees(b.face(), p) }
		return sees(a.face().Step(geom.Up, 0.1)) || sees(bones[model.Chest].Pos) || sees(bones[model.Pelvis].Pos)
	})
}

func (a *Actor) enemies() (all []*Actor) {
	for _, b := range a.w.Actors {
		if a.Side != "" && b.Side != "" && b.Side != a.Side && !b.Dead() {
			all = append(all, b)
		}
	}
	return all
}

package world

import (
	"math"

	"github.com/shortsbench/shorts/internal/geom"
	"github.com/shortsbench/shorts/internal/model"
)

const (
	noticeUnarmed = 5   // metres
	noticeArmed   = 10  // metres; also for a fight
	interestLasts = 4   // seconds
	startleLasts  = 2   // seconds
	movedOff      = 2.5 // metres that make someone worth another look
)

// attention is whom an actor looks at, and why.
type attention struct {
	directed   *Actor // by a step
	startledBy *Actor // whose arrow whistled past
	startledAt float64
	noticed    *Actor
	since      float64  // when noticed
	lastSeen   geom.Vec // where the noticed one was as interest ran out
	bored      bool
}

// LookAt holds the actor's eyes on another, or with nil lets them go.
func (a *Actor) LookAt(other *Actor) { a.directed = other }

// attend is the point that the actor looks at, if any.
func (a *Actor) attend() *geom.Vec {
	whom := a.directed
	if a.startledBy != nil && a.w.Time()-a.startledAt < startleLasts {
		whom = a.startledBy
	}
	if whom == nil && a.opponent != nil && a.Clip.Speed == 0 {
		whom = a.opponent
	}
	if whom == nil && !a.Player {
		whom = a.notice()
	}
	if whom == nil {
		return nil
	}
	at := whom.face()
	return &at
}

func (a *Actor) notice() *Actor {
	var seen *Actor
	for _, other := range a.w.Actors {
		if other != a && a.wouldNotice(other) && (seen == nil || other == a.noticed) {
			seen = other
		}
	}
	now := a.w.Time()
	switch {
	case seen == nil:
		a.noticed = nil
		return nil
	case seen != a.noticed, a.bored && (seen.Pos.Dist(a.lastSeen) > movedOff || seen.Clip.Spent > 0):
		a.noticed, a.since, a.bored = seen, now, false
		a.w.Log("notice", Fields{"actor": a, "target": seen, "distance": a.distance(seen)})
	case !a.bored && now-a.since > interestLasts:
		a.bored, a.lastSeen = true, seen.Pos
	}
	if a.bored {
		return nil
	}
	return seen
}

func (a *Actor) wouldNotice(other *Actor) bool {
	fighting := other.opponent != nil && other.attacks > 0
	reach := 0.0
	switch {
	case fighting, other.Player && (other.Figure.Armed || other.Figure.Bow != nil):
		reach = noticeArmed
	case other.Player:
		reach = noticeUnarmed
	}
	return a.distance(other) < reach && (fighting || math.Abs(a.bearing(other.Pos)) < 130*geom.Degree)
}

// level is how far below the horizon a fighter's opponent is, chest to chest.
func (a *Actor) level() *float64 {
	b := a.opponent
	if b == nil || b.Dead() || a.Clip.Speed > 0 {
		return nil
	}
	chest := func(x *Actor) float64 { return x.Pos.Y + x.Figure.Rest[model.Chest].Y }
	pitch := math.Atan2(chest(a)-chest(b), max(a.distance(b), 1.2))
	return &pitch
}

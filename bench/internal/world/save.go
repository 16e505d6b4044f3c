package world

import (
	"maps"

	"github.com/shortsbench/shorts/bench/internal/cast"
	"github.com/shortsbench/shorts/internal/geom"
)

// save is the game at one moment.
type save struct {
	minds  []byte // in the conversation's own format
	hour   float64
	actors []savedActor
}

type savedActor struct {
	pos                 geom.Vec
	yaw                 float64
	left                int
	stance              string
	drew, sheathed      bool
	goods               cast.Goods
	foe, follows, leads *Actor
	footing             footing
}

// Save keeps where everyone is, what they have, and all that they remember.
func (w *World) Save(name string) {
	s := &save{hour: w.Hour()}
	if w.Talk != nil {
		s.minds = w.Talk.minds.Save()
	}
	for _, a := range w.Actors {
		s.actors = append(s.actors, savedActor{a.Pos, a.Yaw, a.Left, a.stance, a.drew, a.sheath.on, maps.Clone(a.goods), a.fight.foe, a.Following(), a.Leading(), a.footing})
	}
	if w.saves == nil {
		w.saves = map[string]*save{}
	}
	w.saves[name] = s
	w.Log("save", Fields{"name": name})
}

// Saves are the minds of each save, as files of the take.
func (w *World) Saves() map[string][]byte {
	files := map[string][]byte{}
	for name, s := range w.saves {
		if s.minds != nil {
			files["save-"+name+".json"] = s.minds
		}
	}
	return files
}

// Load goes back to a save. There is no way back from an ending.
func (w *World) Load(name string) {
	s := w.saves[name]
	if s == nil || w.ending != nil {
		return
	}
	w.playing = sequence{}
	w.SetHour(s.hour)
	for i, was := range s.actors {
		w.Actors[i].restore(was)
	}
	w.Recall(name, s.minds)
}

// Recall gives the characters the minds of a save, and leaves their bodies as they are.
func (w *World) Recall(name string, minds []byte) {
	w.Log("load", Fields{"name": name})
	if t := w.Talk; t != nil && !t.failed(t.minds.Load(minds), w.Frame) {
		t.heard.To, t.heard.Witnesses = "", nil
		for _, a := range w.Actors {
			a.reflex.intention = t.minds.Intention(a.ID)
			t.logMood(a, w.Frame, Fields{"offence": 0})
		}
	}
}

func (a *Actor) restore(was savedActor) {
	if a.Dead() && was.left == 0 {
		return
	}
	a.Left = was.left
	a.standDown()
	a.action, a.directed, a.mind.partner = nil, nil, nil
	a.role = role{drew: was.drew, goods: maps.Clone(was.goods), sheath: sheath{on: was.sheathed, since: -1}}
	a.SetStance(was.stance)
	a.footing, a.hop = was.footing, nil
	a.put(was.pos, was.yaw)
	a.Fight(was.foe)
	if a.Follow(was.follows); was.leads != nil && a.Shows != nil {
		a.leadTo(was.leads, a.Shows.Vec())
	}
	if a.Dead() {
		a.reel("fall", geom.Vec{})
		a.clipTime = a.Clip.Length
	}
}

// put sets the actor down somewhere else, with a body that remembers no motion.
func (a *Actor) put(pos geom.Vec, yaw float64) {
	a.Pos, a.Yaw, a.Velocity = pos, yaw, geom.Vec{}
	a.Body = a.newBody()
}

package world

import (
	"github.com/shortsbench/shorts/bench/internal/cast"
)

// drama is what the characters of a scene share.
type drama struct {
	playing sequence // the answers to a line, and what comes of them
	ending  *ending
	saves   map[string]*save
	late    float64 // hours by which the day's clock is past noon at game time 0
}

// role is what a character wants and owns.
type role struct {
	goods   cast.Goods
	drew    bool // its weapon, during the scene
	sheath  sheath
	routine routine
	reflex  reflex
}

// dramatise runs once a frame, after the talk and before the steps of physics.
func (w *World) dramatise() {
	w.playing.advance()
	for _, a := range w.Actors {
		if e := w.ending; a.Dead() || a.Player || e != nil && (a == e.by || a == e.victim) {
			continue
		}
		a.react()
		a.faceConcern()
		a.keepRoutine()
	}
}

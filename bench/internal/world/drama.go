package world

// drama is what the characters of a scene share.
type drama struct{}

// role is what a character wants and owns.
type role struct{}

// dramatise runs once a frame, after the talk and before the steps of physics.
func (w *World) dramatise() {}

// adorn finishes a pose with what the actor wears.
func (a *Actor) adorn() {}

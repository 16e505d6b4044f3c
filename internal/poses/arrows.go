package poses

import "github.com/shortsbench/shorts/internal/geom"

// Flight is an arrow's whole path, in game time.
type Flight struct {
	Archer   int      `json:"archer"`
	Start    float64  `json:"start"`
	End      float64  `json:"end"`
	From     geom.Vec `json:"from"`
	Velocity geom.Vec `json:"velocity"`
	Gravity  float64  `json:"gravity"`

	// A stuck arrow's point and direction are in the space of a bone of the actor In, or with -1 in the world.
	Stuck bool     `json:"stuck"`
	In    int      `json:"in"`
	Bone  string   `json:"bone,omitempty"`
	Point geom.Vec `json:"point"`
	Along geom.Vec `json:"along"`
}

// Drop is how far the arrow has fallen from the bow's line.
func (f *Flight) Drop(time float64) float64 {
	return f.Gravity * (time - f.Start) * (time - f.Start) / 2
}

// At is where its point is.
func (f *Flight) At(time float64) geom.Vec {
	return f.From.Step(f.Velocity, time-f.Start).Step(geom.Up, -f.Drop(time))
}

// Heading is the way it is going.
func (f *Flight) Heading(time float64) geom.Vec {
	return f.Velocity.Step(geom.Up, -f.Gravity*(time-f.Start)).Unit()
}

// Reticle is the player's aim at one frame.
type Reticle struct {
	Frame int      `json:"frame"`
	At    geom.Vec `json:"at"`    // the point meant
	Dot   geom.Vec `json:"dot"`   // where the swaying bow would send the arrow
	Stray float64  `json:"stray"` // metres by which it may miss
}

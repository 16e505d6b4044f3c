package world

import "slices"

// stage is one part of something that the world plays by itself. It returns a test for its end, or nil if it is over at once.
type stage func() (done func() bool)

// sequence plays stages one after another.
type sequence struct {
	left []stage
	done func() bool
}

func (s *sequence) then(stages ...stage) { s.left = append(s.left, stages...) }

// next puts stages before all that are waiting.
func (s *sequence) next(stages ...stage) { s.left = slices.Concat(stages, s.left) }

func (s *sequence) over() bool { return s.done == nil && len(s.left) == 0 }

func (s *sequence) advance() {
	for s.done == nil || s.done() {
		if s.done = nil; len(s.left) == 0 {
			return
		}
		next := s.left[0]
		s.left = s.left[1:]
		s.done = next()
	}
}

// gesture plays a clip where the actor stands: to its end, or a loop until something replaces it.
type gesture struct{}

func (gesture) advance(a *Actor, _ float64) bool { return a.Clip.Loop || a.clipTime < a.Clip.Length }

// Gesture has a living human play a clip on the spot.
func (a *Actor) Gesture(clip string) {
	if !a.Dead() {
		a.play(clip)
		a.action = gesture{}
	}
}

// stand ends whatever the actor is doing on the spot.
func (a *Actor) stand() {
	if a.action == (gesture{}) {
		a.action = nil
		a.rest()
	}
}

// standDown ends the actor's fight, duty and chore, and lowers its weapon.
func (a *Actor) standDown() {
	a.Fight(nil)
	a.dismiss()
	a.pause()
	a.halt()
	a.stand()
	if !a.Dead() {
		a.SetStance("idle")
	}
}

func (a *Actor) free() bool { return !a.Busy() }

// turnTo brings the actor round to another, unless the head alone can do it.
func (a *Actor) turnTo(other *Actor) {
	const near = 0.35 // radians
	if off := a.bearing(other.Pos); (off > near || off < -near) && a.action == nil {
		a.Turn(a.Yaw + off)
	}
}

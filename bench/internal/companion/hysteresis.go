package companion

import "github.com/shortsbench/shorts/internal/geom"

// commitment is how many metres the player must cover after a change between
// walking and climbing, before a buddy with hysteresis changes too.
const commitment = 1.2

// Mode is whether a buddy means to walk or to climb.
type Mode struct {
	Climbing bool
	Covered  float64 // by the player, in a straight line from where he last changed

	player bool
	since  geom.Vec
}

// Watch takes in where the player is and whether he climbs.
func (m *Mode) Watch(at geom.Vec, climbing, hysteresis bool) {
	if climbing != m.player {
		m.player, m.since = climbing, at
	}
	if m.Covered = at.Dist(m.since); !hysteresis || m.Covered >= commitment {
		m.Climbing = climbing
	}
}

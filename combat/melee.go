// Package combat holds the rules of a fight as pure functions.
//
// Lengths are metres, times seconds and angles degrees. Nothing here rolls a
// die or moves a body: callers pass in the roll and what they measured.
package combat

import (
	"math"

	"github.com/shortsbench/shorts/internal/geom"
)

// leastDamage is what a blow deals before its multiplier, whatever the armour.
const leastDamage = 5

const (
	// RuleAngle is how far to either side of the attacker's facing the old rule reaches.
	RuleAngle = 30
	// LeastMultiplier and MostMultiplier bound what a contact makes of a blow's damage.
	LeastMultiplier, MostMultiplier = 0.5, 1.5
	// LongestStep is the furthest that an attacker steps in.
	LongestStep = 1.2
)

// Critical says whether a roll from 0 to 99 is a critical hit for a skill in percent.
func Critical(roll, skill int) bool { return roll < skill }

// BaseDamage is a blow's damage before any multiplier. A critical hit deals
// strength + weapon − protection, and any other about a tenth of that.
func BaseDamage(strength, weapon, protection int, critical bool) int {
	d := max(strength+weapon-protection, 0)
	if !critical {
		d = (d - 1) / 10
	}
	return max(d, leastDamage)
}

// RuleHits is the old rule: on the animation's hit frame, the chosen target is
// hit if it is within the weapon's range and 30° of the attacker's facing.
func RuleHits(distance, bearing, weaponRange float64) bool {
	return distance <= weaponRange && math.Abs(bearing) <= RuleAngle
}

// Contact is where and how a swept blade met a body.
type Contact struct {
	Speed   float64 // of the contact point, in m/s
	Usual   float64 // for this attack, in m/s; see UsualSpeed
	Place   float64 // 0 at the hilt, 1 at the tip
	Angle   float64 // 0 with the flat, 90 edge on
	Earlier int     // bodies that this swing has already hit
}

// UsualSpeed is the contact speed that earns a speed factor of 1.
func UsualSpeed(peakTipSpeed float64) float64 { return 0.7 * peakTipSpeed }

// Factors are the three things that make a contact strong or weak.
func (c Contact) Factors() (speed, lever, edge float64) {
	if c.Usual > 0 {
		speed = c.Speed / c.Usual
	}
	return speed, 0.5 + 0.5*c.Place, 0.5 + 0.5*math.Abs(math.Sin(c.Angle*geom.Degree))
}

// Multiplier is clamp(speed × lever × edge, 0.5, 1.5) × 0.6ⁿ.
func (c Contact) Multiplier() float64 {
	speed, lever, edge := c.Factors()
	return geom.Clamp(speed*lever*edge, LeastMultiplier, MostMultiplier) * math.Pow(0.6, float64(c.Earlier))
}

// Damage is base × Multiplier, with halves rounded up.
func (c Contact) Damage(base int) int { return roundHalfUp(float64(base) * c.Multiplier()) }

// Impulse is the push in N·s of a weapon whose mass is in kilograms.
func (c Contact) Impulse(mass float64) float64 {
	_, _, edge := c.Factors()
	return min(mass*c.Speed*edge, 60)
}

// roundHalfUp allows for products such as 5 × 0.3 that fall a hair under their half.
func roundHalfUp(x float64) int { return int(math.Floor(x + 0.5 + 1e-9)) }

// StepIn is how an attacker closes on a target as a blow starts. The blow
// lands well on a target from near to far away, and strikes after the given
// time. The step is forward if positive; the turn has the bearing's sign.
func StepIn(distance, bearing, near, far, time float64) (step, turn float64) {
	if math.Abs(bearing) > 60 {
		return 0, 0
	}
	const speed = 6 // m/s
	step = distance - geom.Clamp(distance, near, far)
	return geom.Clamp(step, -min(0.4, speed*time), min(LongestStep, speed*time)), geom.Clamp(bearing, -30, 30)
}

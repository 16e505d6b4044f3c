package geom

import "math"

// Degree is one degree in radians.
const Degree = math.Pi / 180

// Clamp keeps x within lo and hi.
func Clamp(x, lo, hi float64) float64 {
	if x < lo {
		return lo
	}
	if x > hi {
		return hi
	}
	return x
}

// Lerp is a at t = 0 and b at t = 1.
func Lerp(a, b, t float64) float64 { return a + (b-a)*t }

// Ramp rises in a straight line from 0 at from to 1 at to, and stays there.
func Ramp(x, from, to float64) float64 { return Clamp((x-from)/(to-from), 0, 1) }

// Smooth is Ramp with eased ends.
func Smooth(x, from, to float64) float64 {
	t := Ramp(x, from, to)
	return t * t * (3 - 2*t)
}

// Wrap brings an angle within half a turn of zero.
func Wrap(angle float64) float64 { return math.Remainder(angle, 2*math.Pi) }

// Chase moves x towards a goal as a lag with the given time constant would in dt.
func Chase(x, goal, lag, dt float64) float64 { return goal + (x-goal)*math.Exp(-dt/lag) }

// Round keeps the given number of decimals, and never returns a negative zero.
func Round(x float64, decimals int) float64 {
	k := math.Pow10(decimals)
	if x = math.Round(x * k); x == 0 {
		return 0
	}
	return x / k
}

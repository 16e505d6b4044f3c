// Package geom is the geometry that the bench and the renderer share.
//
// Space is right-handed and in metres, with +y up. An actor's own space has
// +z ahead and +x to its left. Angles are radians.
package geom

import (
	"encoding/json"
	"math"
)

// Vec is a point or a direction.
type Vec struct{ X, Y, Z float64 }

// The axes of an actor's own space.
var (
	Left  = Vec{X: 1}
	Up    = Vec{Y: 1}
	Ahead = Vec{Z: 1}
)

// V makes a Vec.
func V(x, y, z float64) Vec { return Vec{x, y, z} }

// Heading is the level direction of a yaw: 0 is +z and a quarter turn is +x.
func Heading(yaw float64) Vec {
	s, c := math.Sincos(yaw)
	return Vec{s, 0, c}
}

func (a Vec) Add(b Vec) Vec       { return Vec{a.X + b.X, a.Y + b.Y, a.Z + b.Z} }
func (a Vec) Sub(b Vec) Vec       { return Vec{a.X - b.X, a.Y - b.Y, a.Z - b.Z} }
func (a Vec) Scale(k float64) Vec { return Vec{a.X * k, a.Y * k, a.Z * k} }
func (a Vec) Mul(b Vec) Vec       { return Vec{a.X * b.X, a.Y * b.Y, a.Z * b.Z} }
func (a Vec) Dot(b Vec) float64   { return a.X*b.X + a.Y*b.Y + a.Z*b.Z }
func (a Vec) Len() float64        { return math.Sqrt(a.Dot(a)) }
func (a Vec) Dist(b Vec) float64  { return a.Sub(b).Len() }

func (a Vec) Cross(b Vec) Vec {
	return Vec{a.Y*b.Z - a.Z*b.Y, a.Z*b.X - a.X*b.Z, a.X*b.Y - a.Y*b.X}
}

// Step is a + b×k.
func (a Vec) Step(b Vec, k float64) Vec { return Vec{a.X + b.X*k, a.Y + b.Y*k, a.Z + b.Z*k} }

// Lerp is a at t = 0 and b at t = 1.
func (a Vec) Lerp(b Vec, t float64) Vec { return a.Step(b.Sub(a), t) }

// Unit has length 1, or 0 if a has no direction.
func (a Vec) Unit() Vec {
	if l := a.Len(); l > 1e-12 {
		return a.Scale(1 / l)
	}
	return Vec{}
}

// Limit shortens a to at most the given length.
func (a Vec) Limit(length float64) Vec {
	if l := a.Len(); l > length {
		return a.Scale(length / l)
	}
	return a
}

// Flat drops the height.
func (a Vec) Flat() Vec { return Vec{a.X, 0, a.Z} }

// Yaw is the inverse of Heading.
func (a Vec) Yaw() float64 { return math.Atan2(a.X, a.Z) }

// Pitch is the angle below the horizon.
func (a Vec) Pitch() float64 { return math.Atan2(-a.Y, math.Hypot(a.X, a.Z)) }

// Angle is the angle between two directions.
func (a Vec) Angle(b Vec) float64 { return math.Atan2(a.Cross(b).Len(), a.Dot(b)) }

// Across is the part of a at right angles to the unit vector axis.
func (a Vec) Across(axis Vec) Vec { return a.Step(axis, -a.Dot(axis)) }

// Normal is some unit vector at right angles to a.
func (a Vec) Normal() Vec {
	if math.Abs(a.Y) < 0.9*a.Len() {
		return Up.Cross(a).Unit()
	}
	return a.Cross(Ahead).Unit()
}

func (a Vec) Min(b Vec) Vec { return Vec{min(a.X, b.X), min(a.Y, b.Y), min(a.Z, b.Z)} }
func (a Vec) Max(b Vec) Vec { return Vec{max(a.X, b.X), max(a.Y, b.Y), max(a.Z, b.Z)} }

// MarshalJSON writes [x, y, z] to a tenth of a millimetre.
func (a Vec) MarshalJSON() ([]byte, error) {
	return json.Marshal([3]float64{Round(a.X, 4), Round(a.Y, 4), Round(a.Z, 4)})
}

// UnmarshalJSON reads [x, y, z].
func (a *Vec) UnmarshalJSON(data []byte) error {
	var v [3]float64
	err := json.Unmarshal(data, &v)
	*a = Vec{v[0], v[1], v[2]}
	return err
}

package geom

import "math"

// Quat is a rotation.
type Quat struct{ X, Y, Z, W float64 }

// Identity turns nothing.
var Identity = Quat{W: 1}

// Turn is a rotation about a unit axis.
func Turn(axis Vec, angle float64) Quat {
	s, c := math.Sincos(angle / 2)
	return Quat{axis.X * s, axis.Y * s, axis.Z * s, c}
}

// Euler rolls to the right, then pitches forward, then yaws to the left.
func Euler(yaw, pitch, roll float64) Quat {
	return Turn(Up, yaw).Mul(Turn(Left, pitch)).Mul(Turn(Ahead, roll))
}

// Spin is the rotation about v by its length.
func Spin(v Vec) Quat { return Turn(v.Unit(), v.Len()) }

// Between is the shortest rotation from one direction to another.
func Between(from, to Vec) Quat {
	axis := from.Cross(to).Unit()
	if axis == (Vec{}) {
		if from.Dot(to) >= 0 {
			return Identity
		}
		axis = from.Normal()
	}
	return Turn(axis, from.Angle(to))
}

// Basis is the rotation that takes +y and +z to two unit vectors at right angles.
func Basis(y, z Vec) Quat {
	x := y.Cross(z)
	// Each case is the quaternion times four of its own largest part.
	var q Quat
	switch {
	case z.Z >= 0 && x.X >= -y.Y:
		q = Quat{y.Z - z.Y, z.X - x.Z, x.Y - y.X, 1 + x.X + y.Y + z.Z}
	case z.Z >= 0:
		q = Quat{z.X + x.Z, y.Z + z.Y, 1 - x.X - y.Y + z.Z, x.Y - y.X}
	case x.X > y.Y:
		q = Quat{1 + x.X - y.Y - z.Z, x.Y + y.X, z.X + x.Z, y.Z - z.Y}
	default:
		q = Quat{x.Y + y.X, 1 - x.X + y.Y - z.Z, y.Z + z.Y, z.X - x.Z}
	}
	k := 1 / math.Sqrt(q.X*q.X+q.Y*q.Y+q.Z*q.Z+q.W*q.W)
	return Quat{q.X * k, q.Y * k, q.Z * k, q.W * k}
}

// Mul is b followed by a.
func (a Quat) Mul(b Quat) Quat {
	return Quat{
		a.W*b.X + a.X*b.W + a.Y*b.Z - a.Z*b.Y,
		a.W*b.Y - a.X*b.Z + a.Y*b.W + a.Z*b.X,
		a.W*b.Z + a.X*b.Y - a.Y*b.X + a.Z*b.W,
		a.W*b.W - a.X*b.X - a.Y*b.Y - a.Z*b.Z,
	}
}

// Inverse undoes a.
func (a Quat) Inverse() Quat { return Quat{-a.X, -a.Y, -a.Z, a.W} }

// Rotate turns v.
func (a Quat) Rotate(v Vec) Vec {
	u := Vec{a.X, a.Y, a.Z}
	t := u.Cross(v).Scale(2)
	return v.Step(t, a.W).Add(u.Cross(t))
}

// Vec is the inverse of Spin, the short way round.
func (a Quat) Vec() Vec {
	u := Vec{a.X, a.Y, a.Z}
	return u.Unit().Scale(math.Copysign(2*math.Atan2(u.Len(), math.Abs(a.W)), a.W))
}

// Slerp is a at t = 0 and b at t = 1.
func (a Quat) Slerp(b Quat, t float64) Quat {
	return Spin(b.Mul(a.Inverse()).Vec().Scale(t)).Mul(a)
}

// Frame is a place and an orientation: a bone, a prop, an actor's root.
type Frame struct {
	Pos Vec
	Rot Quat
}

// Point takes a point from the frame's own space to its parent's.
func (f Frame) Point(p Vec) Vec { return f.Pos.Add(f.Rot.Rotate(p)) }

// Local is the inverse of Point.
func (f Frame) Local(p Vec) Vec { return f.Rot.Inverse().Rotate(p.Sub(f.Pos)) }

// Mul takes a frame from f's own space to its parent's.
func (f Frame) Mul(g Frame) Frame { return Frame{f.Point(g.Pos), f.Rot.Mul(g.Rot)} }

// Lerp is f at t = 0 and g at t = 1.
func (f Frame) Lerp(g Frame, t float64) Frame {
	return Frame{f.Pos.Lerp(g.Pos, t), f.Rot.Slerp(g.Rot, t)}
}

package geom

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/shortsbench/shorts/internal/seeded"
)

func anyVec(t *rapid.T, reach float64) Vec {
	return V(seeded.Float(t, "x", -reach, reach), seeded.Float(t, "y", -reach, reach), seeded.Float(t, "z", -reach, reach))
}

func TestBasisRecoversARotation(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		q := Spin(anyVec(t, 3))
		if off := Basis(q.Rotate(Up), q.Rotate(Ahead)).Mul(q.Inverse()).Vec().Len(); off > 1e-9 {
			t.Fatalf("off by %g", off)
		}
	})
}

func TestBetweenOppositeDirections(t *testing.T) {
	if got := Between(Up, Up.Scale(-1)).Rotate(Up); got.Dist(Up.Scale(-1)) > 1e-9 {
		t.Errorf("got %v", got)
	}
}

func TestGapAgreesWithSampling(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		probe := Capsule{anyVec(t, 2), anyVec(t, 2), 0.02}
		for _, shape := range []Shape{
			Capsule{anyVec(t, 1), anyVec(t, 1), 0.1},
			Capsule{probe.A.Add(Up), probe.B.Add(Up), 0.1}, // parallel
			Capsule{Left, Left, 0.3},                       // a ball
			Box{Frame{anyVec(t, 1), Spin(anyVec(t, 2))}, V(0.5, 0.2, 0.05)},
		} {
			want := math.Inf(1)
			for i := range 1001 {
				p := probe.A.Lerp(probe.B, float64(i)/1000)
				want = min(want, shape.Gap(Capsule{p, p, probe.R}).Dist)
			}
			if got := shape.Gap(probe).Dist; got > want+1e-5 || got < want-0.004 {
				t.Fatalf("%+v: got %g, want %g", shape, got, want)
			}
		}
	})
}

func TestCurvePassesThroughItsPoints(t *testing.T) {
	c := NewCurve([]Vec{V(0, 0, 0), V(0, 0, 3), V(0, 0, 3), V(0, 0, 10)})
	if math.Abs(c.Len()-10) > 1e-9 || c.At(4).Dist(V(0, 0, 4)) > 1e-9 || c.At(99) != V(0, 0, 10) {
		t.Errorf("length %g, at 4 m %v, past the end %v", c.Len(), c.At(4), c.At(99))
	}
}

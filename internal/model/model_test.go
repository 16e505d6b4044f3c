package model

import (
	"math"
	"testing"

	"github.com/shortsbench/shorts/internal/conf"
	"github.com/shortsbench/shorts/internal/geom"
	"github.com/shortsbench/shorts/internal/luck"
)

func TestTheBladeIsAsLongAsItsMesh(t *testing.T) {
	for _, arms := range []Arms{{Shape: "sword", Length: 0.9}, {Shape: "sword", Length: 1.4}, {Shape: "axe", Length: 1.2}} {
		if f := NewFigure(DefaultLook(), arms); math.Abs(f.Length-float64(arms.Length)) > 1e-9 {
			t.Errorf("%+v reaches %g", arms, f.Length)
		}
	}
}

// Most of what is drawn of a body lies near the surface of what collides.
func TestZonesFitTheMesh(t *testing.T) {
	for _, body := range []string{"human", "wolf", "molerat"} {
		look := DefaultLook()
		look.Body = body
		f := NewFigure(look, Arms{Shape: "fist"})
		var near, all float64
		for _, face := range f.Mesh.Faces {
			a, b, c := f.Mesh.Corners(face)
			mid, area, gap := a.Add(b).Add(c).Scale(1.0/3), b.Sub(a).Cross(c.Sub(a)).Len(), math.Inf(1)
			for _, z := range f.Zones {
				gap = min(gap, z.Gap(geom.Capsule{A: mid, B: mid}).Dist)
			}
			if all += area; gap < 0.04 {
				near += area
			}
		}
		if near/all < 0.85 {
			t.Errorf("%s: only %.0f%% of the surface is within 4 cm of a zone", body, 100*near/all)
		}
	}
}

func TestFeetStandOnTheTrianglesThatAreDrawn(t *testing.T) {
	stage := DefaultStage()
	stage.Ground.Rolling = 4
	stage.Ground.Paths = []Strip{{Through: []conf.Spot{{-9, 0}, {4, 30}}, Width: 3}}
	set := NewSet(stage)
	var m Mesh
	set.soil(&m, 0, 0, gridSide-1)
	k := luck.Key(1)
	for range 3000 {
		a, b, c := m.Corners(m.Faces[int(k.Next(0, float64(len(m.Faces))))])
		if p := a.Lerp(b, k.Next(0, 1)).Lerp(c, k.Next(0, 1)); InPlay(p) && math.Abs(set.Height(p)-p.Y) > 1e-6 {
			t.Fatalf("at %v the ground is %g", p, set.Height(p))
		}
	}
}

func TestEveryPropBuilds(t *testing.T) {
	for name, kind := range props {
		m, key := &Mesh{}, luck.Key(1)
		part := m.group(func() { kind.build(m, Placed{Prop: Prop{Size: 1}}, &key) })
		if _, radius := part.Bounds(); len(m.Faces) == 0 || !(radius > 0.1 && radius < 200) {
			t.Errorf("%s has %d faces and a radius of %g", name, len(m.Faces), radius)
		}
	}
}

package clip

import (
	"math"
	"strings"
	"testing"

	"github.com/shortsbench/shorts/internal/geom"
	"github.com/shortsbench/shorts/internal/model"
)

func figure(body string) *model.Figure {
	look := model.DefaultLook()
	look.Body = body
	return model.NewFigure(look, model.Arms{Shape: "sword", Length: 0.9})
}

func reach(t *testing.T, target geom.Vec) (end geom.Vec) {
	t.Helper()
	f := figure("human")
	p, leg := For("human")["idle"].Pose(f, 0, 1).Pose, f.Legs[0]
	hip := p.Bones[leg.Upper].Pos
	Reach(f.Rig, &p, leg, hip.Add(target), geom.Ahead)
	for _, bone := range []int{leg.Lower(), leg.End()} {
		if off := p.Bones[bone-1].Point(f.Offset(bone)).Dist(p.Bones[bone].Pos); !(off < 1e-9) {
			t.Errorf("%s has come %g off its parent", model.BoneNames[bone], off)
		}
	}
	return p.Bones[leg.End()].Pos.Sub(hip)
}

func TestReachTargetInRange(t *testing.T) {
	if want := geom.V(0.1, -0.6, 0.2); reach(t, want).Dist(want) > 1e-9 {
		t.Errorf("got %v", reach(t, want))
	}
}

func TestReachTargetOutOfReach(t *testing.T) {
	if got := reach(t, geom.V(0, -5, 0)); math.Abs(got.Y+0.83) > 0.002 {
		t.Errorf("the leg should point at it, straight: got %v", got)
	}
}

func TestReachTargetAtTheHip(t *testing.T) {
	if got := reach(t, geom.Vec{}); !(got.Len() < 0.1) {
		t.Errorf("the leg should fold: got %v", got)
	}
}

func TestReachTargetAlongThePole(t *testing.T) {
	if want := geom.V(0, 0, 0.5); reach(t, want).Dist(want) > 1e-9 {
		t.Errorf("got %v", reach(t, want))
	}
}

func TestEveryBodyHasItsClipsAndTheyLoopWithoutASeam(t *testing.T) {
	for _, body := range Shelf.Names() {
		if strings.Contains(body, "-") { // it adds to a body's own file
			continue
		}
		f := figure(body)
		for _, name := range []string{"idle", "guard", "crouch", "walk", "run", "swing", "thrust", "stumble", "fall"} {
			if For(body)[name] == nil {
				t.Errorf("%s has no %s", body, name)
			}
		}
		for name, c := range For(body) {
			before, after := c.Pose(f, c.Length-1e-4, 1), c.Pose(f, c.Length+1e-4, 1)
			for bone := range model.Bones {
				if gap := before.Bones[bone].Pos.Dist(after.Bones[bone].Pos); !(gap < 0.005) {
					t.Errorf("%s %s: %s jumps %g at the end", body, name, model.BoneNames[bone], gap)
				}
			}
		}
	}
}

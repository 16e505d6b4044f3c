package world

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/shortsbench/shorts/bench/internal/cast"
	"github.com/shortsbench/shorts/bench/internal/nav"
	"github.com/shortsbench/shorts/internal/conf"
	"github.com/shortsbench/shorts/internal/geom"
	"github.com/shortsbench/shorts/internal/model"
	"github.com/shortsbench/shorts/internal/seeded"
)

const yard = 7 // metres from the origin that props and people are put within

func anyYard(t *rapid.T) *model.Set {
	stage := model.DefaultStage()
	for range 3 + int(seeded.Float(t, "props", 0, 14)) {
		stage.Props = append(stage.Props, model.Prop{
			Is:     rapid.SampledFrom([]model.PropKind{"wall", "broken-wall", "arch", "pillar", "crate", "fence"}).Draw(t, "is"),
			At:     conf.Spot{conf.Length(seeded.Float(t, "x", -yard, yard)), conf.Length(seeded.Float(t, "z", -yard, yard))},
			Facing: conf.Angle(seeded.Float(t, "facing", 0, 360)), Length: conf.Length(seeded.Float(t, "length", 1, 7))})
	}
	return model.NewSet(stage)
}

// clearance measures from a level line at knee height to the solids that blades hit, and so owes nothing to package nav.
func clearance(set *model.Set, a, b geom.Vec) float64 {
	line, least := geom.Capsule{A: geom.V(a.X, 0.3, a.Z), B: geom.V(b.X, 0.3, b.Z)}, math.Inf(1)
	for _, p := range set.Placed {
		if centre, radius := p.Solid.Bounds(); centre.Dist(line.A.Lerp(line.B, line.Along(centre))) < radius+0.5 {
			least = min(least, p.Solid.Gap(line).Dist)
		}
	}
	return least
}

// flood finds every point of a grid that a body can walk to from a start, with a little room to spare.
func flood(set *model.Set, from geom.Vec) []geom.Vec {
	const step = 0.4
	seen, cells := map[[2]int]bool{{}: true}, [][2]int{{}}
	var points []geom.Vec
	for i := 0; i < len(cells); i++ {
		at := from.Add(geom.V(float64(cells[i][0]), 0, float64(cells[i][1])).Scale(step))
		if max(math.Abs(at.X), math.Abs(at.Z)) > yard+2 || clearance(set, at, at) < 0.45 {
			continue
		}
		points = append(points, at)
		for _, d := range [][2]int{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
			if next := [2]int{cells[i][0] + d[0], cells[i][1] + d[1]}; !seen[next] {
				seen[next], cells = true, append(cells, next)
			}
		}
	}
	return points
}

func TestABuddyKeepsUpAmongAnyObstacles(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		set := anyYard(t)
		open := flood(set, geom.V(seeded.Float(t, "x", -yard, yard), 0, seeded.Float(t, "z", -yard, yard)))
		if len(open) < 30 {
			t.Skip("no room")
		}
		spot := func() geom.Vec { return open[int(seeded.Float(t, "spot", 0, float64(len(open)-1)))] }
		first, second := spot(), spot()
		if first.Dist(second) < 1 {
			t.Skip("in one place")
		}
		w := New(set, []*cast.Member{member(t, "hero", fmt.Sprintf("{is: hero, weapon: fist, stance: idle, at: [%f, %f]}", first.X, first.Z)),
			member(t, "buddy", fmt.Sprintf("{is: buddy, at: [%f, %f]}", second.X, second.Z))}, Switches(), 1)
		hero, buddy := w.Actors[0], w.Actors[1]
		buddy.Follow(hero)
		until := func(what string, done func() bool) {
			for late := w.After(40); !done(); {
				if late() {
					t.Fatalf("%s: the hero is at %v and the buddy at %v", what, hero.Pos, buddy.Pos)
				}
				advanceAmongProps(t, w)
			}
		}
		for range 2 {
			goal := spot()
			hero.Move(rapid.SampledFrom([]string{"run", "sprint"}).Draw(t, "gait"), []geom.Vec{goal}, 0, true)
			until("the hero never stops", func() bool { return !hero.Busy() })
			if hero.Pos.Dist(goal) > 1 {
				t.Fatalf("the hero stopped at %v, short of %v", hero.Pos, goal)
			}
		}
		until("the buddy never catches up", func() bool { return buddy.distance(hero) < 3.7 && clearance(set, hero.Pos, buddy.Pos) > 0 })

		for _, c := range w.Company.Choices {
			if c.Best < 0 {
				continue
			}
			p := c.Posts[c.Best]
			if room := min(clearance(set, c.Player, p.At), clearance(set, p.At, *p.Ahead), clearance(set, *p.Ahead, c.Player)); room < nav.Body-0.01 {
				t.Fatalf("frame %d: the post at %v has a line with only %.2f m of room", c.Frame, p.At, room)
			}
		}
	})
}

// advanceAmongProps makes a frame in which nobody may jump, enter a prop or enter another.
func advanceAmongProps(t rapid.TB, w *World) {
	const fastest = 7.5 / 30 // metres a frame
	was := make([]geom.Vec, len(w.Actors))
	for i, a := range w.Actors {
		was[i] = a.Pos
	}
	w.Advance()
	for i, a := range w.Actors {
		if went, room := a.Pos.Dist(was[i]), clearance(w.Set, was[i], a.Pos); !(went < fastest) || room < nav.Body-0.03 {
			t.Fatalf("frame %d: %s went %.2f m, within %.2f m of a prop", w.Frame, a.ID, went, room)
		}
		if slices.ContainsFunc(w.Actors, func(b *Actor) bool { return a.meets(b, 2*nav.Body-0.01) }) {
			t.Fatalf("frame %d: %s is inside someone", w.Frame, a.ID)
		}
	}
}

func TestACrowdCrossesWithoutTouching(t *testing.T) {
	var members []*cast.Member
	for i := range 6 {
		at := geom.Heading(float64(i) * math.Pi / 3).Scale(4)
		members = append(members, member(t, fmt.Sprint(i), fmt.Sprintf("{is: peasant, at: [%f, %f], facing: %d}", at.X, at.Z, 60*i-180)))
	}
	w := New(model.NewSet(model.DefaultStage()), members, Switches(), 1)
	for _, a := range w.Actors {
		a.Move("walk", []geom.Vec{a.Pos.Scale(-1)}, 0, true)
	}
	for done := w.After(14); !done(); {
		advanceAmongProps(t, w)
	}
	for _, a := range w.Actors {
		if left := a.Pos.Dist(a.At.Vec().Scale(-1)); left > 0.3 {
			t.Errorf("%s is %.1f m short", a.ID, left)
		}
	}
}

func TestNobodyLeavesARoundRoom(t *testing.T) {
	stage := model.DefaultStage()
	stage.Props = []model.Prop{{Is: "room"}}
	a := New(model.NewSet(stage), []*cast.Member{member(t, "a", "{is: peasant}")}, Switches(), 1).Actors[0]
	if inside, outside := a.canReach(geom.V(4, 0, 2)), a.goTo("run", geom.V(9, 0, 0)); !inside || outside || a.Busy() {
		t.Errorf("a way inside: %v; a way out: %v", inside, outside)
	}
}

package companion

import (
	"math"
	"testing"
	"time"

	"github.com/shortsbench/shorts/bench/internal/nav"
	"github.com/shortsbench/shorts/internal/conf"
	"github.com/shortsbench/shorts/internal/geom"
	"github.com/shortsbench/shorts/internal/model"
)

func mapOf(props ...model.Prop) *nav.Map {
	stage := model.DefaultStage()
	stage.Props = props
	return nav.New(model.NewSet(stage))
}

func TestEachOfTheThreeLinesFailsCandidates(t *testing.T) {
	for want, pillar := range []geom.Vec{{X: -3}, {X: 1.2, Z: -1.5}, {X: 2.6}, {X: 1, Z: 0.6}} {
		m := mapOf(model.Prop{Is: "pillar", At: conf.Spot{conf.Length(pillar.X), conf.Length(pillar.Z)}})
		posts := &Posts{Map: m}
		posts.add(&Post{Place: m.Find(geom.V(2, 0, -1.5))})
		c := posts.Choose(Follow, &Situation{Player: m.Find(geom.Vec{}), Heading: geom.Ahead})
		if c.Tried != 1 || c.Rated[0].Failed != want || (c.Post != nil) != (want == 0) {
			t.Errorf("with a pillar at %v, line %d should fail: %+v", pillar, want, c)
		}
	}
}

func TestSelectorsWantDifferentPosts(t *testing.T) {
	m := mapOf(model.Prop{Is: "parapet", At: conf.Spot{3, 0}, Length: 2}, model.Prop{Is: "wall", At: conf.Spot{-1.5, 0}, Length: 2})
	posts, eyes := Generate(m, nil), geom.V(0, 1.65, 10)
	s := &Situation{Player: m.Find(geom.V(0, 0, -1.5)), Heading: geom.Ahead, Enemies: []geom.Vec{eyes}}
	sees := func(p *Post, height float64) bool { return m.Sees(eyes, p.Pos.Step(geom.Up, height)) }

	if p := posts.Choose(Follow, s).Post; p.Pos.Z > -2 || math.Abs(p.Pos.Dist(s.Player.Pos)-followIdeal) > 0.6 {
		t.Errorf("follow picks %v, which is not just behind the player", p.Pos)
	}
	if p := posts.Choose(Stealth, s).Post; p.Pos.X > 0 || sees(p, crouchedHead) {
		t.Errorf("stealth picks %v, which is not behind the nearer wall", p.Pos)
	}
	if p := posts.Choose(Combat, s).Post; p.Pos.X < 2 || sees(p, crouchedHead) || !sees(p, standingEyes) {
		t.Errorf("combat picks %v, which is not behind the wall that he can see over", p.Pos)
	}
	s.Enemies = append(s.Enemies, geom.V(0, 1.65, -10), geom.V(20, 1.65, 0))
	if c := posts.Choose(Stealth, s); c.Post != nil || c.Tried == 0 {
		t.Errorf("with enemies all round, stealth passes %d of %d", c.Passed, c.Tried)
	}
}

func TestTheClimbSelectorStaysBehind(t *testing.T) {
	m := mapOf(model.Prop{Is: "terrace", Height: 8})
	face := m.Faces[0]
	player := nav.Place{Pos: face.Hold(geom.Vec{}, 3), Face: face}
	for _, way := range []float64{1, -1} {
		p := Generate(m, nil).Choose(Climb, &Situation{Player: player, Heading: geom.Up.Scale(way), Buddy: geom.V(2, 0, 3)}).Post
		if behind := way * (player.Pos.Y - p.Pos.Y); p.Face != face || behind < 0.5 || p.Pos.X < 1 {
			t.Errorf("going %g, the hold is at %v", way, p.Pos)
		}
	}
}

func TestAPostByHandCounts(t *testing.T) {
	m, ideal := mapOf(), geom.Heading(fanIdeal).Scale(followIdeal)
	if p := Generate(m, []geom.Vec{ideal}).Choose(Follow, &Situation{Player: m.Find(geom.Vec{}), Heading: geom.Ahead, Buddy: ideal}).Post; p.Pos.Dist(ideal) > 1e-9 {
		t.Errorf("picked %v", p.Pos)
	}
}

func straight(name string, x float64) *Route {
	return NewRoute(name, []geom.Vec{{X: x}, {X: x, Z: 40}}, []geom.Vec{{X: x, Z: 10}, {X: x, Z: 20}, {X: x, Z: 30}})
}

func TestALeaderMovesOnAtOnceAndBackReluctantly(t *testing.T) {
	l, routes := Leader{Leading: DefaultLeading()}, []*Route{straight("a", 0)}
	for _, step := range []struct {
		player float64
		next   int
	}{{0, 0}, {6.9, 0}, {7.1, 1}, {17.1, 2}, {13.1, 2}, {12.9, 1}, {3.1, 1}, {2.9, 0}, {39, 3}} {
		if l.Update(routes, geom.V(1, 0, step.player), geom.Vec{}); l.Next != step.next {
			t.Errorf("with the player at %g, he makes for wait point %d, not %d", step.player, l.Next, step.next)
		}
	}
}

func TestALeaderTakesTheNearestOpenRoute(t *testing.T) {
	l, routes := Leader{Leading: DefaultLeading()}, []*Route{straight("a", 0), straight("b", 10)}
	for _, step := range []struct {
		x    float64
		open bool
		want string
	}{{1, true, "a"}, {5.5, true, "a"}, {6.5, true, "b"}, {6.5, false, "a"}} {
		routes[1].On = step.open
		if l.Update(routes, geom.V(step.x, 0, 5), geom.Vec{}); l.Route.Name != step.want {
			t.Errorf("%+v: he takes %s", step, l.Route.Name)
		}
	}
}

func TestBandsPickTheGaitAndBendItsRate(t *testing.T) {
	for _, c := range []struct {
		ahead float64
		on    []string
		gait  string
		rate  float64
	}{{0, Gaits, "sprint", 1}, {3.5, Gaits, "run", 1}, {2.3, Gaits, "run", 1.2}, {12, Gaits, "walk", 0.75},
		{0, []string{"walk", "run"}, "run", 1.25}, {7, []string{"sprint"}, "sprint", 0.75}} {
		l := Leader{Leading: Leading{Gaits: c.on}, Route: straight("a", 0), Next: 3, Self: 5 + c.ahead, Player: 5}
		if gait, rate := l.Pace(); gait != c.gait || math.Abs(rate-c.rate) > 1e-9 {
			t.Errorf("%+v: got %s at %g", c, gait, rate)
		}
	}
}

// field is the smallest square, with a pillar every 5 m, that holds so many posts.
func field(count int) (posts *Posts, half float64) {
	for half = 10; ; half += 0.25 {
		var props []model.Prop
		for x := 2 - half; x < half; x += 5 {
			for z := 2 - half; z < half; z += 5 {
				props = append(props, model.Prop{Is: "pillar", At: conf.Spot{conf.Length(x), conf.Length(z + model.PlayCentre.Z)}})
			}
		}
		posts = &Posts{Map: mapOf(props...)}
		if posts.Spread(posts.Map.Ground, &nav.Obstacle{At: model.PlayCentre, Across: geom.Left, Half: geom.V(half, 0, half)}); posts.Count >= count {
			return posts, half
		}
	}
}

// BenchmarkChoose reports the cost of a choice among 10,000 posts over that among 1,000, at one density of posts and of pillars.
func BenchmarkChoose(b *testing.B) {
	var choose [2]func(i int)
	for size, count := range []int{1000, 10000} {
		posts, half := field(count)
		m := posts.Map
		b.Logf("%d posts", posts.Count)
		choose[size] = func(i int) { // all over the field, but never so near its edge that there is less to look at
			at := geom.V(math.Mod(float64(i)*0.618, 1)-0.5, 0, math.Mod(float64(i)*0.755, 1)-0.5).Scale(2 * (min(half, 40) - 4)).Add(model.PlayCentre)
			posts.Choose(Follow, &Situation{Player: nav.Place{Pos: at, Floor: m.Ground}, Heading: geom.Heading(float64(i))})
		}
	}
	var spent [2]time.Duration
	for i := 0; b.Loop(); i++ {
		for size := range choose {
			start := time.Now()
			choose[size](i)
			spent[size] += time.Since(start)
		}
	}
	b.ReportMetric(float64(spent[0].Nanoseconds())/float64(b.N), "ns/1k")
	b.ReportMetric(float64(spent[1].Nanoseconds())/float64(b.N), "ns/10k")
	b.ReportMetric(float64(spent[1])/float64(spent[0]), "ratio")
}

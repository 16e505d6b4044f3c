package bench_test

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/shortsbench/shorts/bench"
	"github.com/shortsbench/shorts/bench/take"
)

func countBy(shot *take.Take, kind, actor string) (n int) {
	for _, e := range shot.Find(kind) {
		if e.Text("actor") == actor {
			n++
		}
	}
	return n
}

func TestHysteresisCutsTheBuddysChangesToAFifth(t *testing.T) {
	t.Parallel()
	changes := func(off ...string) (n int) {
		climbing := metric(t, shoot(t, "climb", off...), "buddy", "climbing")
		return len(slices.Compact(append([]float64{0}, climbing...))) - 1
	}
	if with, without := changes(), changes("hysteresis"); with == 0 || 5*with > without {
		t.Errorf("he gets on or off %d times with hysteresis, and %d without", with, without)
	}
}

func TestALeaderWaitsIgnoresAShortStepBackAndReturnsAfterALongOne(t *testing.T) {
	t.Parallel()
	shot := shoot(t, "lead")
	buddy, hero, marks := metric(t, shot, "buddy", "z"), metric(t, shot, "hero", "z"), shot.Find("mark")
	short, long, again := marks[0].Frame, marks[1].Frame, marks[2].Frame
	if back := hero[short] - hero[long]; back < 3 || math.Abs(buddy[long]+2) > 0.3 || slices.Max(buddy[short:long]) > buddy[long]+0.01 {
		t.Errorf("after %.1f m back, he is at z = %.2f, and not waiting at -2", back, buddy[long])
	}
	if math.Abs(buddy[again]+7.4) > 0.3 || metric(t, shot, "buddy", "speed")[again] > 0 {
		t.Errorf("after the long step back, he is at z = %.2f, and not waiting at -7.4", buddy[again])
	}
}

func TestALeaderTakesTheRouteThatIsOpenOrAPath(t *testing.T) {
	t.Parallel()
	for steps, through := range map[string]float64{
		"lead: {by: b, whom: a, bands: run}":                                     0,
		"route: {open: breach, close: gate}, lead: {by: b, whom: a, bands: run}": -6.3,
		"lead: {by: b, whom: a, to: [8, 5.5], bands: run}":                       7.3,
	} {
		shot := shoot(t, "stage: ruin\ncast: {a: {is: hero, at: [4, -9]}, b: {is: buddy, at: [2, -9]}}\nsteps: ["+steps+", follow: {by: a, whom: b}, wait: 22]")
		x, z := metric(t, shot, "b", "x"), metric(t, shot, "b", "z")
		if at := slices.IndexFunc(z, func(z float64) bool { return z > 0 }); at < 0 || math.Abs(x[at]-through) > 0.7 {
			t.Errorf("%s: he does not cross the wall at x = %g, and ends at [%g, %g]", steps, through, x[len(x)-1], z[len(z)-1])
		}
		if slices.ContainsFunc(shot.Find("band"), func(e take.Event) bool { return e.Text("gait") != "run" }) {
			t.Errorf("%s: he uses a band that is off", steps)
		}
	}
}

func TestAFollowerClimbsUpAndDownAgain(t *testing.T) {
	t.Parallel()
	shot := shoot(t, `stage: ruin
cast: {a: {is: hero, at: [4, 12]}, b: {is: buddy, at: [2, 10]}, wolf: {is: wolf, at: [6, 10]}}
steps: [follow: {by: b, whom: a}, follow: {by: wolf, whom: a}, run: {by: a, to: [4, 18.5]}, wait: 4, run: {by: a, to: [2, 9]}, wait: 5]`)
	for actor, top := range map[string]float64{"a": 4, "b": 4, "wolf": 0} {
		y, z := metric(t, shot, actor, "y"), metric(t, shot, actor, "z")
		if math.Abs(slices.Max(y)-top) > 0.01 || y[len(y)-1] > 0.01 || z[len(z)-1] > 13 || countBy(shot, "stuck", actor) > 0 {
			t.Errorf("%s gets %g m up, and ends %g m up at z = %g", actor, slices.Max(y), y[len(y)-1], z[len(z)-1])
		}
	}
}

func TestScriptedMovesGoRoundPropsAndPeople(t *testing.T) {
	t.Parallel()
	shot := shoot(t, `cast: {a: {is: hero, weapon: fist}, b: {is: peasant, at: [0, 4]}}
props: [{is: wall, at: [0, 9]}]
steps: [walk: {by: a, to: [0, 6], stop: false}, run: {by: a, to: [0, 13], stop: false}, sprint: {by: a, to: [0, 22], stop: false},
  run: {by: a, to: [0, 27], stop: false}, walk: {by: a, to: [0, 30], stop: false}, sneak: {by: a, to: [0, 32]}]`)
	x, z := metric(t, shot, "a", "x"), metric(t, shot, "a", "z")
	if beside := math.Abs(x[slices.IndexFunc(z, func(z float64) bool { return z > 9 })]); beside < 1.75 || math.Abs(z[len(z)-1]-32) > 0.15 {
		t.Errorf("he passes %.2f m from the wall's middle, and ends at z = %g", beside, z[len(z)-1])
	}
	if room := slices.Min(metric(t, shot, "a", "room")); room <= 0 {
		t.Errorf("he overlaps the peasant by %g m", -room)
	}
	if report, err := shot.Report(); err != nil || slices.ContainsFunc(report.Flags, func(f take.Flag) bool { return f.Kind == "pop" }) {
		t.Errorf("a change of gait pops: %v %v", report.Flags, err)
	}
}

func TestNoChangeOfGaitPopsAtAnyPhase(t *testing.T) {
	t.Parallel()
	gaits, source := []string{"walk", "run", "sprint", "sneak"}, "cast: {a: {is: hero, at: [0, -6], stance: idle}, b: {is: buddy, at: [1, -8]}}\nsteps:\n- follow: {by: b, whom: a}\n"
	for i := range 32 { // each pair twice, there and back
		from, to := -6.0, 4+0.13*float64(i)
		if i%2 == 1 {
			from, to = to, from
		}
		source += fmt.Sprintf("- %s: {by: a, to: [0, %g], stop: false}\n- %s: {by: a, to: [0, %g]}\n", gaits[i/2%4], (from+to)/2, gaits[i/8], to)
	}
	shot := shoot(t, source)
	report, err := shot.Report()
	if err != nil {
		t.Fatal(err)
	}
	for _, f := range report.Flags {
		if f.Kind == "pop" {
			t.Errorf("%s pops by %g m at frame %d", f.Actor, f.Value, f.Frame)
		}
	}
}

func TestAFighterComesRoundAWall(t *testing.T) {
	t.Parallel()
	shot := shoot(t, `cast: {a: {is: hero, immortal: true}, b: {is: bandit, at: [0, 9], facing: a, fights: a}}
props: [{is: wall, at: [0, 4.5], length: 5}]
steps: [wait: 6]`)
	if len(shot.Find("hit")) == 0 {
		t.Errorf("he never lands a blow, and ends at z = %g", metric(t, shot, "b", "z")[shot.Frames-1])
	}
}

func TestABuddyInCoverStandsUpToFight(t *testing.T) {
	t.Parallel()
	shot := shoot(t, `stage: ruin
cast: {a: {is: hero, at: [-3, 4]}, b: {is: buddy, at: [0, 4], weapon: Bow_M_01}, c: {is: bandit, at: [-4, 18], held: true, immortal: true}}
steps: [cover: {by: b, for: combat}, wait: 4, mark: down, shoot: {by: b, at: c, aim: head}, wait: 2]`)
	seen, down := metric(t, shot, "b", "seen"), shot.Find("mark")[0].Frame
	if seen[down] != 0 || slices.Max(seen[down:]) != 1 || seen[len(seen)-1] != 0 || len(shot.Find("shot")) != 1 {
		t.Errorf("he should hide, stand to shoot, and hide again: %v", slices.Compact(seen))
	}
}

func TestAMoveWithNoWayEndsAndSaysSo(t *testing.T) {
	t.Parallel()
	shot := shoot(t, "stage: tower\ncast: {a: {is: hero}}\nsteps: [run: {by: a, to: [20, 0]}]")
	if countBy(shot, "stuck", "a") != 1 || slices.Max(metric(t, shot, "a", "x")) > 5.2 {
		t.Errorf("got %v", shot.Events)
	}
}

func TestMistakesInCompanionsStepsAreNamed(t *testing.T) {
	for more, want := range map[string]string{
		"steps: [follow: {by: a, whom: a}]":                         "a cannot follow itself",
		"steps: [lead: {by: a, whom: b}]":                           "no route to lead along",
		"steps: [lead: {by: a, whom: b, to: [0, 9], bands: [jog]}]": `unknown band "jog"`,
		"steps: [climb: {by: a, to: top}]":                          "nothing to climb",
		"stage: ruin\nsteps: [climb: {by: b, to: top}]":             "b is a beast",
		"stage: ruin\nsteps: [climb: {by: a, to: roof}]":            `"top" or "ground"`,
		"stage: ruin\nsteps: [route: {open: gait}]":                 `unknown route "gait"`,
		"posts: [[0, 900]]\nsteps: [wait: 1]":                       "off the stage",
		"routes: [{name: r, through: [[0, 0]]}]\nsteps: [wait: 1]":  "two different spots",
	} {
		path := filepath.Join(t.TempDir(), "s.yaml")
		if err := os.WriteFile(path, []byte("cast: {a: {is: hero}, b: {is: wolf, at: [0, 3]}}\n"+more), 0o644); err != nil {
			t.Fatal(err)
		}
		if _, err := bench.Load(path); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "s.yaml:") {
			t.Errorf("%s: got %v", more, err)
		}
	}
}

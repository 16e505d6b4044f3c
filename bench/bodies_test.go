package bench_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/shortsbench/shorts/bench/take"
)

func flags(t *testing.T, shot *take.Take) (kinds []string) {
	t.Helper()
	r, err := shot.Report()
	if err != nil {
		t.Fatal(err)
	}
	for _, f := range r.Flags {
		kinds = append(kinds, f.Kind)
	}
	return kinds
}

func TestEachKindOfFlagFires(t *testing.T) {
	const turnToLook = "cast: {a: {is: peasant}, b: {is: peasant, at: [3, -1]}}\nsteps: [look: {by: a, at: b}, wait: 1]\n"
	const hit = "cast: {a: {is: hero, facing: b, skill: 100}, b: {is: paladin, at: [0, 1.6], protection: 40}}\nsteps: [swing: {by: a, at: b}, wait: 1.5]\n"
	// No leg is long enough to keep a foot planted down a cliff.
	const cliff = "stage: {ground: {banks: [{from: [0, 2], to: [0, 4], rise: -9}]}}\ncast: {a: {is: hero}}\nsteps: [run: {by: a, to: [0, 6]}]"
	for _, c := range []struct {
		kind, source string
		off          []string
	}{
		{"float", "slope", []string{"foot-ik"}},
		{"sink", "slope", []string{"foot-ik"}},
		{"pop", "stop", []string{"blend"}},
		{"slide", cliff, nil},
		{"gaze_jerk", turnToLook + "thresholds: {gaze_jerk: 5}", nil},
		{"flinch_slow", hit + "thresholds: {flinch_slow: 0.2s}", nil},
	} {
		if got := flags(t, shoot(t, c.source, c.off...)); !slices.Contains(got, c.kind) {
			t.Errorf("want %s, got %v", c.kind, got)
		}
	}
	for _, source := range []string{turnToLook, hit} {
		if got := flags(t, shoot(t, source)); len(got) > 0 {
			t.Errorf("at the usual thresholds, got %v", got)
		}
	}
}

func TestFeetDoNotSlideAtAnyGait(t *testing.T) {
	for who, speeds := range map[string][]float64{"hero": {0.5, 1.3, 1.9, 2.5, 4, 6.5}, "wolf": {0.5, 1, 1.5, 2.5, 3.6, 6}, "molerat": {0.4, 0.7, 1, 1.6, 2.4, 3.5}} {
		for i, speed := range speeds {
			shot := shoot(t, fmt.Sprintf("cast: {a: {is: %s}}\nsteps: [%s: {by: a, via: [[0, 2], [2, 4]], to: [4, 3], speed: %g}, wait: 0.6]",
				who, []string{"walk", "run"}[i/3], speed))
			if slide := slices.Max(metric(t, shot, "a", "slide")); slide > 0.01 {
				t.Errorf("%s at %g m/s: a foot slides %g m in a frame", who, speed, slide)
			}
		}
	}
}

func TestLeanFollowsTheTurnUpTo14Degrees(t *testing.T) {
	lean := func(speed float64) float64 {
		return slices.Max(metric(t, shoot(t, fmt.Sprintf("cast: {a: {is: hero}}\nsteps: [run: {by: a, via: [[0, 4], [3, 7], [6, 4]], to: [6, 0], speed: %g}]", speed)), "a", "lean"))
	}
	if jog, sprint := lean(2), lean(8); jog < 3 || jog > 9 || sprint < 13 || sprint > 14 {
		t.Errorf("%g° at a jog and %g° at a sprint", jog, sprint)
	}
}

// The stop is tried at every part of the stride.
func TestBlendSoftensAStop(t *testing.T) {
	for step := range 10 {
		source := fmt.Sprintf("cast: {a: {is: hero, stance: idle}}\nsteps: [run: {by: a, to: [0, %g]}, wait: 1]", 6+0.272*float64(step))
		jump := func(shot *take.Take) float64 {
			return slices.Max(metric(t, shot, "a", "jump")[shot.Find("stop")[0].Frame:])
		}
		if with, without := jump(shoot(t, source)), jump(shoot(t, source, "blend")); with > 0.2 || with > without/3 {
			t.Errorf("stop %d: a joint jumps %g m with blend, and %g m without", step, with, without)
		}
	}
}

func TestFlinchFollowsTheDamageAndReturns(t *testing.T) {
	peak := func(protection int) float64 {
		shot := shoot(t, fmt.Sprintf("cast: {a: {is: hero, facing: b, skill: 100}, b: {is: paladin, at: [0, 1.6], protection: %d}}\nsteps: [swing: {by: a, at: b}, wait: 1.5]", protection))
		angles := metric(t, shot, "b", "flinch")
		if late := slices.Max(angles[shot.Find("hit")[0].Frame+45:]); late > 0.1 {
			t.Errorf("still bent %g° after 1.5 s", late)
		}
		return slices.Max(angles)
	}
	if light, heavy := peak(95), peak(30); light < 5 || heavy < 1.5*light {
		t.Errorf("%g° for a light hit and %g° for a heavy one", light, heavy)
	}
}

func TestFeetStayOnASlopeThroughASwing(t *testing.T) {
	shot := shoot(t, "stage: hillside\ncast: {a: {is: hero, at: [4, 6], facing: b}, b: {is: bandit, at: [4, 8], facing: a}}\nsteps: [swing: {by: a, at: b}, wait: 1]")
	if got := flags(t, shot); len(got) > 0 || len(shot.Find("hit")) != 1 || slices.Max(metric(t, shot, "a", "pelvis_drop")) < 0.03 {
		t.Errorf("flags %v, %d hits, pelvis drop %g", got, len(shot.Find("hit")), slices.Max(metric(t, shot, "a", "pelvis_drop")))
	}
}

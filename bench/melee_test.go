package bench_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/shortsbench/shorts/bench/take"
	"github.com/shortsbench/shorts/combat"
	"github.com/shortsbench/shorts/internal/seeded"
)

func duel(blow string, distance float64, more string) string {
	return fmt.Sprintf("cast:\n  hero: {is: hero, facing: 0%s}\n  bandit: {is: bandit, at: [0, %g], facing: hero, held: true}\nsteps: [%s: {by: hero, at: bandit}]\n", more, distance, blow)
}

func hits(shot *take.Take) int { return len(shot.Find("hit")) }

func TestStepInLandsBlowsThatWouldMiss(t *testing.T) {
	for blow, distance := range map[string]float64{"swing": 2.15, "thrust": 2.75} {
		with, without := shoot(t, duel(blow, distance, "")), shoot(t, duel(blow, distance, ""), "step-in")
		if hits(with) != 1 || hits(without) != 0 || len(without.Find("miss")) != 1 {
			t.Errorf("%s at %g m: %d hits with the step-in, and %d without", blow, distance, hits(with), hits(without))
		}
	}
}

func TestStepInKeepsToItsLimitsOnTheBench(t *testing.T) {
	for _, weapon := range []string{"fist", "sword", "axe"} {
		for _, distance := range []float64{0.5, 1.2, 2.4, 5} {
			shot := shoot(t, duel("swing", distance, ", weapon: "+weapon))
			z, speed := metric(t, shot, "hero", "z"), slices.Max(metric(t, shot, "hero", "speed"))
			if moved := z[len(z)-1]; moved > 1.2 || moved < -0.4 || speed > 6 {
				t.Errorf("%s at %g m: moved %g m at up to %g m/s", weapon, distance, moved, speed)
			}
		}
	}
}

func TestAMissByACentimetre(t *testing.T) {
	near, far := 1.5, 2.5
	for far-near > 0.002 {
		if mid := (near + far) / 2; hits(shoot(t, duel("swing", mid, ""), "step-in")) == 1 {
			near = mid
		} else {
			far = mid
		}
	}
	misses := shoot(t, duel("swing", near+0.02, ""), "step-in").Find("miss")
	if len(misses) != 1 || misses[0].Number("gap") <= 0 || misses[0].Number("gap") >= 0.02 {
		t.Errorf("2 cm beyond the last hit, at %g m: %v", near, misses)
	}
	for _, distance := range []float64{near, near + 0.02, 2.66} {
		if hits(shoot(t, duel("swing", distance, ""), "step-in", "blade")) != 1 {
			t.Errorf("the old rule misses at %g m", distance)
		}
	}
}

func TestTheLogExplainsItsDamage(t *testing.T) {
	for _, e := range shoot(t, "two-in-one").Find("hit") {
		c := combat.Contact{Speed: e.Number("velocity"), Usual: e.Number("usual"), Place: e.Number("place"), Angle: e.Number("angle"), Earlier: int(e.Number("n"))}
		if math.Abs(c.Multiplier()-e.Number("multiplier")) > 1e-3 || float64(c.Damage(int(e.Number("base")))) != e.Number("damage") {
			t.Errorf("%v works out at × %g", e.Fields, c.Multiplier())
		}
	}
}

func TestEveryWeaponLandsBothBlows(t *testing.T) {
	for _, weapon := range []string{"fist", "sword", "axe"} {
		for _, blow := range []string{"swing", "thrust"} {
			shot := shoot(t, duel(blow, 1.8, ", weapon: "+weapon))
			if found := shot.Find("hit"); len(found) != 1 || found[0].Number("multiplier") < 0.7 {
				t.Errorf("%s, %s: %v %v", weapon, blow, found, shot.Find("miss"))
			}
		}
	}
}

// A hit is clear if it stays in its zone when the target stands 2 cm off in any direction.
func TestSlowMotionChangesNoClearHit(t *testing.T) {
	clear := 0
	seeded.Check(t, func(rt *rapid.T) {
		blow, weapon := rapid.SampledFrom([]string{"swing", "thrust"}).Draw(rt, "blow"), rapid.SampledFrom([]string{"sword", "axe"}).Draw(rt, "weapon")
		x, z, facing := seeded.Float(rt, "x", -0.4, 0.4), seeded.Float(rt, "z", 1.1, 2.2), seeded.Float(rt, "facing", 0, 360)
		outcomes := func(spots string, rates string) (zones []string) {
			source := fmt.Sprintf(`
stage: {}
switches: {step-in: false}
sweep: {over: {at: %s, rate: %s}, measure: {zone: 'len(hits) == 0 ? 0 : {"head": 1, "torso": 2, "limb": 3}[hit.zone]'}}
cast: {a: {is: hero, weapon: %s}, b: {is: bandit, at: $at, facing: %.0f}}
steps: [%s: {by: a, at: b, slow: $rate}]`, spots, rates, weapon, facing, blow)
			for _, row := range table(t, source, nil) {
				zones = append(zones, row["zone"])
			}
			return slices.Compact(zones)
		}
		spot := func(dx, dz float64) string { return fmt.Sprintf("[%.3f, %.3f]", x+dx, z+dz) }
		usual := outcomes(fmt.Sprintf("{a: %s, b: %s, c: %s, d: %s}", spot(0.02, 0), spot(-0.02, 0), spot(0, 0.02), spot(0, -0.02)), "[1]")
		if len(usual) > 1 {
			return
		}
		clear++
		if got := outcomes("{a: "+spot(0, 0)+"}", fmt.Sprintf("[1, %.2f]", seeded.Float(rt, "rate", 0.05, 0.9))); len(got) > 1 {
			rt.Fatalf("zones %v at full speed and slowed", got)
		}
	})
	if clear < 50 {
		t.Errorf("only %d cases were clear, which proves little", clear)
	}
}

func TestOnlyAForwardBladeIsStopped(t *testing.T) {
	for prop, stopped := range map[string]bool{
		"{is: post, at: [-0.3, 1.1]}":               true,
		"{is: post, at: [-0.3, 1.1], width: 1cm}":   true,
		"{is: wall, at: [0, 1.2]}":                  true,
		"{is: post, at: [0.85, 0.75], height: 1.5}": false, // in the follow-through
		"{is: wall, at: [0, -1.1], height: 3}":      false, // in the backswing
	} {
		shot := shoot(t, duel("swing", 1.8, "")+"props: ["+prop+"]", "step-in")
		if blocked := len(shot.Find("blocked")); (blocked == 1) != stopped || (hits(shot) == 1) == stopped {
			t.Errorf("%s: %d blocks and %d hits", prop, blocked, hits(shot))
		}
	}
}

func TestAnNPCsBladePassesThroughAllies(t *testing.T) {
	for who, want := range map[string]int{"bandit": 1, "bandit, player: true": 2} {
		shot := shoot(t, "cast:\n  a: {is: "+who+"}\n  friend: {is: bandit, at: [-0.55, 1.2]}\n  foe: {is: paladin, at: [0.3, 1.5]}\nsteps: [swing: {by: a, at: foe}]", "step-in")
		if hits(shot) != want {
			t.Errorf("%s hit %d bodies, not %d", who, hits(shot), want)
		}
	}
}

func TestBeastsBiteByTheOldRuleAndAlwaysCrit(t *testing.T) {
	for _, beast := range []string{"wolf", "molerat"} {
		found := shoot(t, "cast: {a: {is: "+beast+", skill: 0}, b: {is: peasant, at: [0, 2]}}\nsteps: [swing: {by: a, at: b}]").Find("hit")
		if len(found) != 1 || found[0].Text("by") != "rule" || found[0].Fields["crit"] != true {
			t.Errorf("%s: %v", beast, found)
		}
	}
}

func TestTheStruckPartIsPushedAndPulledBack(t *testing.T) {
	source := "cast: {a: {is: hero, facing: b}, b: {is: paladin, at: [0, 1.6], facing: a}}\nsteps: [swing: {by: a, at: b}, wait: 1]"
	shot := shoot(t, source, "flinch")
	hit, jumps := shot.Find("hit")[0], metric(t, shot, "b", "jump")
	if hit.Number("impulse") <= 0 || hit.Number("impulse") > 60 || slices.Max(jumps[hit.Frame:hit.Frame+3]) < 10*slices.Max(jumps[hit.Frame-8:hit.Frame]) || slices.Max(jumps[hit.Frame+25:]) > 0.0005 {
		t.Errorf("an impulse of %g moved it by %v", hit.Number("impulse"), jumps[hit.Frame:])
	}
}

func TestABlowIsWorthTheSameInSlowMotion(t *testing.T) {
	for _, blow := range []string{"swing", "thrust"} {
		for _, distance := range []float64{1.2, 1.6, 2.15} {
			var full take.Event
			for _, rate := range []float64{1, 0.5, 0.1} {
				hit := shoot(t, fmt.Sprintf(`cast: {hero: {is: hero}, bandit: {is: bandit, at: [0, %g], facing: hero, held: true}}
steps: [%s: {by: hero, at: bandit, slow: %g}]`, distance, blow, rate)).Find("hit")[0]
				if rate == 1 {
					full = hit
				}
				if off := hit.Number("speed")/full.Number("speed") - 1; math.Abs(off) > 0.005 {
					t.Errorf("%s at %g m: speed is %g at ×%g, and %g at full pace", blow, distance, hit.Number("speed"), rate, full.Number("speed"))
				}
			}
		}
	}
}

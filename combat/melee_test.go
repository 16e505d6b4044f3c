package combat_test

import (
	"fmt"
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/shortsbench/shorts/combat"
	"github.com/shortsbench/shorts/internal/seeded"
)

func ExampleContact() {
	tip := combat.Contact{Speed: 19.2, Usual: 11.77, Place: 1, Angle: 78}
	speed, lever, edge := tip.Factors()
	fmt.Printf("%.2f × %.2f × %.2f = %.2f, clamped to %.1f: 11 becomes %d\n", speed, lever, edge, speed*lever*edge, tip.Multiplier(), tip.Damage(11))

	second := combat.Contact{Speed: 6.6, Usual: 11.77, Place: 1, Angle: 4, Earlier: 1}
	speed, lever, edge = second.Factors()
	fmt.Printf("%.2f, raised to 0.5, × 0.6: 11 becomes %d\n", speed*lever*edge, second.Damage(11))
	// Output:
	// 1.63 × 1.00 × 0.99 = 1.61, clamped to 1.5: 11 becomes 17
	// 0.30, raised to 0.5, × 0.6: 11 becomes 3
}

func TestBaseDamage(t *testing.T) {
	for _, c := range []struct {
		strength, weapon, protection int
		critical                     bool
		want                         int
	}{
		{60, 40, 0, true, 100}, {60, 40, 0, false, 9}, {61, 40, 0, false, 10}, {110, 40, 35, false, 11},
		{60, 40, 35, true, 65}, {10, 0, 100, true, 5}, {10, 0, 100, false, 5}, {20, 40, 35, false, 5},
	} {
		if got := combat.BaseDamage(c.strength, c.weapon, c.protection, c.critical); got != c.want {
			t.Errorf("%+v: got %d", c, got)
		}
	}
	if !combat.Critical(59, 60) || combat.Critical(60, 60) || combat.Critical(0, 0) {
		t.Error("a roll is critical exactly when it is below the skill")
	}
}

func TestOldRule(t *testing.T) {
	for _, c := range []struct {
		distance, bearing float64
		want              bool
	}{{2.66, 0, true}, {2.71, 0, false}, {1, 30, true}, {1, -31, false}} {
		if got := combat.RuleHits(c.distance, c.bearing, 2.7); got != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func TestHalvesRoundUp(t *testing.T) {
	weak := combat.Contact{Usual: 1, Earlier: 1} // × 0.3
	if got := weak.Damage(5); got != 2 {
		t.Errorf("1.5 became %d", got)
	}
}

func TestImpulse(t *testing.T) {
	flat, edge := combat.Contact{Speed: 10}, combat.Contact{Speed: 20, Angle: 90}
	if flat.Impulse(2.5) != 12.5 || edge.Impulse(2.5) != 50 || edge.Impulse(4) != 60 {
		t.Errorf("got %g, %g and %g, want 12.5, 50 and 60", flat.Impulse(2.5), edge.Impulse(2.5), edge.Impulse(4))
	}
}

func TestMultiplierStaysInBounds(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		c := combat.Contact{Speed: seeded.Float(t, "speed", 0, 100), Usual: seeded.Float(t, "usual", 0, 40),
			Place: seeded.Float(t, "place", 0, 1), Angle: seeded.Float(t, "angle", 0, 90), Earlier: rapid.IntRange(0, 5).Draw(t, "n")}
		if m := c.Multiplier() / math.Pow(0.6, float64(c.Earlier)); !(m > 0.5-1e-9 && m < 1.5+1e-9) {
			t.Fatalf("%+v gives %g", c, m)
		}
	})
}

func TestStepInKeepsToItsLimits(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		distance, bearing, time := seeded.Float(t, "distance", 0, 6), seeded.Float(t, "bearing", -90, 90), seeded.Float(t, "time", 0.01, 0.6)
		step, turn := combat.StepIn(distance, bearing, 1.5, 1.8, time)
		switch {
		case step > 1.2 || step < -0.4 || math.Abs(step) > 6*time+1e-9 || math.Abs(turn) > 30:
			t.Fatalf("stepped %g and turned %g", step, turn)
		case math.Abs(bearing) > 60 && (step != 0 || turn != 0):
			t.Fatal("stepped at a target that is off to the side")
		case step > 0 && distance-step < 1.8-1e-9:
			t.Fatalf("stepped %g, past the contact", step)
		}
	})
}

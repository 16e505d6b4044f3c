package combat_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/shortsbench/shorts/combat"
)

func ExampleArrowDamage() {
	for _, zone := range []string{"head", "torso", "limb"} {
		fmt.Println(zone, combat.ArrowDamage(150, 150, 1, 100, zone))
	}
	// Output:
	// head 400
	// torso 200
	// limb 120
}

func TestArrowDamageRoundsEachStepAndHasAFloor(t *testing.T) {
	// 25 × 0.5 = 12.5 → 13, × 2 = 26, where rounding once would give 25.
	if got := combat.ArrowDamage(15, 10, 0.5, 0, "head"); got != 26 {
		t.Errorf("got %d", got)
	}
	if combat.ArrowDamage(15, 10, 1, 100, "head") != 5 || combat.DiceDamage(15, 10, 100) != 5 || combat.DiceDamage(65, 60, 35) != 90 {
		t.Error("armour should leave 5, and the dice should deal bow + dexterity − protection")
	}
}

func TestDiceChance(t *testing.T) {
	for distance, want := range map[float64]int{0: 100, 7.5: 70, 15: 40, 15.01: 26, 16: 25, 30: 13, 45: 0, 60: 0} {
		if got := combat.DiceChance(40, distance); got != want {
			t.Errorf("skill 40 at %g m: got %d%%, want %d%%", distance, got, want)
		}
	}
}

func TestFromNoviceToMaster(t *testing.T) {
	novice := combat.Archer{Strength: 60, Damage: 100}
	master := combat.Archer{Skill: 100, Dexterity: 150, Strength: 60, Damage: 100}
	with := func(a combat.Archer, change func(*combat.Archer)) combat.Archer {
		change(&a)
		return a
	}
	weak, strong := with(novice, func(a *combat.Archer) { a.Strength = 30 }), with(novice, func(a *combat.Archer) { a.Strength = 120 })
	crossbow := func(strength int) combat.Archer {
		return combat.Archer{Strength: strength, Damage: 90, Requires: 60, Crossbow: true}
	}
	for name, c := range map[string][2]float64{
		"novice's sway": {novice.Sway(), 0.9}, "master's sway": {master.Sway(), 0.25},
		"novice's spread": {novice.Spread(), 0.6}, "master's spread": {master.Spread(), 0.1},
		"novice's settling": {novice.Settling(), 0.6}, "master's settling": {master.Settling(), 0.2},
		"novice's breath": {novice.Breath(), 2}, "master's breath": {master.Breath(), 5},
		"novice's draw": {novice.DrawTime(), 1.2}, "master's draw": {master.DrawTime(), 0.5},
		"first tier":  {with(novice, func(a *combat.Archer) { a.Skill = 29 }).Reload(), 1.16 / 0.85},
		"second tier": {with(novice, func(a *combat.Archer) { a.Skill = 30 }).Reload(), 1.08 / 0.85},
		"third tier":  {with(master, func(a *combat.Archer) { a.Skill = 60 }).Reload(), 0.92 / 1.6},
		"weak sway":   {weak.Sway(), 0.9 * 1.5}, "weak draw": {weak.DrawTime(), 1.2 * math.Sqrt2}, "strong draw": {strong.DrawTime(), 1.2 * 0.8},
		"weak hold": {weak.SteadyHold(), 1.5}, "strong hold": {strong.SteadyHold(), 6},
		"weak cocking": {crossbow(30).Reload(), 1.16 / 0.85 / 0.75}, "strong cocking": {crossbow(120).Reload(), 1.16 / 0.85 / 1.4},
		"light bow": {combat.Archer{Damage: 30}.ArrowSpeed(1), 50}, "heavy bow, half drawn": {combat.Archer{Damage: 150}.ArrowSpeed(0.5), 52.5},
	} {
		if math.Abs(c[0]-c[1]) > 1e-9 {
			t.Errorf("%s: got %g, want %g", name, c[0], c[1])
		}
	}
}

func TestLoftBringsAnArrowDownOnItsTarget(t *testing.T) {
	for _, height := range []float64{-5, 0, 3} {
		angle := math.Atan2(height, 30) + combat.Loft(50, 30, height)*math.Pi/180
		time := 30 / (50 * math.Cos(angle))
		if got := 50*math.Sin(angle)*time - combat.Gravity*time*time/2; math.Abs(got-height) > 1e-6 {
			t.Errorf("aimed at %g m, it arrives at %g", height, got)
		}
	}
}

// Package facts is what an explain short's figures are made of, and the book of those that it shows.
package facts

import (
	"fmt"
	"math"

	"github.com/shortsbench/shorts/combat"
	"github.com/shortsbench/shorts/internal/figures"
)

// rules are package combat as expressions see it, under the name "combat".
var rules = figures.Rules(map[string]any{
	"rule_angle": combat.RuleAngle, "least_multiplier": combat.LeastMultiplier, "most_multiplier": combat.MostMultiplier,
	"longest_step": combat.LongestStep, "gravity": combat.Gravity, "least_draw": combat.LeastDraw,
	"dice_step": combat.DiceStep, "dice_range": combat.DiceRange,

	"base_damage": func(strength, weapon, protection any, critical bool) (int, error) {
		var r reader
		return combat.BaseDamage(r.whole(strength), r.whole(weapon), r.whole(protection), critical), r.err
	},
	"multiplier": func(speed, place, angle, earlier any) (float64, error) {
		var r reader
		return combat.Contact{Speed: r.number(speed), Usual: 1, Place: r.number(place), Angle: r.number(angle), Earlier: r.whole(earlier)}.Multiplier(), r.err
	},
	"dice_chance": func(skill, distance any) (int, error) {
		var r reader
		return combat.DiceChance(r.whole(skill), r.number(distance)), r.err
	},
	"dice_damage": func(bow, dexterity, protection any) (int, error) {
		var r reader
		return combat.DiceDamage(r.whole(bow), r.whole(dexterity), r.whole(protection)), r.err
	},
	"arrow_damage": func(bow, dexterity, draw, protection any, zone string) (int, error) {
		var r reader
		if zone != "head" && zone != "torso" && zone != "limb" {
			return 0, fmt.Errorf(`a zone is "head", "torso" or "limb", not %q`, zone)
		}
		return combat.ArrowDamage(r.whole(bow), r.whole(dexterity), r.number(draw), r.whole(protection), zone), r.err
	},
	"archer": func(skill, dexterity, strength, bow any) (figures.Log, error) {
		var r reader
		a := combat.Archer{Skill: r.whole(skill), Dexterity: r.whole(dexterity), Strength: r.whole(strength), Damage: r.whole(bow)}
		return figures.Log{"sway": a.Sway(), "spread": a.Spread(), "settling": a.Settling(), "breath": a.Breath(), "reload": a.Reload(),
			"draw_time": a.DrawTime(), "steady_hold": a.SteadyHold(), "arrow_speed": a.ArrowSpeed(1)}, r.err
	},
})

// reader takes a rule's arguments, which a log holds as floats and an author types as integers, and keeps the last mistake.
type reader struct{ err error }

func (r *reader) number(value any) float64 {
	x := figures.Number(value)
	if math.IsNaN(x) || math.Abs(x) > 1e9 {
		r.err = fmt.Errorf("%v is not a number that the rule can take", value)
		return 0
	}
	return x
}

func (r *reader) whole(value any) int { return int(math.Round(r.number(value))) }

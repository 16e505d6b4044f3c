package bench_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/shortsbench/shorts/bench/take"
)

// field lists one field of every event of a type.
func field(shot *take.Take, kind, name string) string {
	var values []string
	for _, e := range shot.Find(kind) {
		values = append(values, fmt.Sprint(e.Fields[name]))
	}
	return strings.Join(values, " ")
}

// talking makes a say and an await of each line, and leaves what is a step already.
func talking(lines ...string) (steps string) {
	for _, line := range lines {
		if strings.Contains(line, ": ") {
			steps += "\n  - " + line
		} else {
			steps += fmt.Sprintf("\n  - say: {by: hero, text: %q}\n  - await: reply", line)
		}
	}
	return "\nsteps:" + steps
}

const touchy = `
stage: tower
switches: {wrath: true}
cast:
  hero: {is: hero, stance: idle}
  host:
    is: %s
    at: [0, 2]
    facing: hero
    temper: {patience: 5, sore: his mother}
    scripted:
      rules: [{hears: two, rates: 2}, {hears: three, rates: 3}, {hears: mother, sore: true}]
      otherwise: [Hm.]
      warning: [Careful.]
      last: [Enough.]`

func TestTemper(t *testing.T) {
	for name, c := range map[string]struct {
		lines, off    []string
		left, answers string
		endings       int
	}{
		"2, 2 and 2 overflow on the third": {lines: []string{"two", "two", "two"}, left: "3 1 0", answers: "Hm. Hm. Enough.", endings: 1},
		"2 and 3 bring only the warning":   {lines: []string{"two", "three"}, left: "3 0", answers: "Hm. Careful."},
		"the mother overflows at once":     {lines: []string{"mother", "two"}, left: "0", answers: "Enough.", endings: 1},
		"an unrated line costs nothing":    {lines: []string{"two", "hello"}, left: "3 3", answers: "Hm. Hm."},
		"nothing happens with wrath off":   {lines: []string{"three", "mother"}, off: []string{"wrath"}, answers: "Hm. Hm."},
		"a load gives patience back":       {lines: []string{"save: a", "three", "load: a", "three"}, left: "2 5 2", answers: "Hm. Hm."},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			shot := shoot(t, fmt.Sprintf(touchy, "xardas")+talking(c.lines...), c.off...)
			if left, answers := field(shot, "temper", "left"), field(shot, "answer", "text"); left != c.left || answers != c.answers || len(shot.Find("ending")) != c.endings {
				t.Errorf("patience %q, answers %q, %d endings", left, answers, len(shot.Find("ending")))
			}
		})
	}
}

func TestTheEndingPlaysStageByStage(t *testing.T) {
	shot := shoot(t, fmt.Sprintf(touchy, "xardas")+talking("mother", "walk: {by: hero, to: [0, -2]}"))
	var order []string
	for _, e := range shot.Events {
		if slices.Contains([]string{"ending", "spell", "death", "rise", "walk", "fade", "picture"}, e.Type) {
			order = append(order, e.Type+e.Text("kind"))
		}
	}
	if got := strings.Join(order, " "); got != "ending spellgather spellbolt death spellsummon spellflare rise walk fade picture" {
		t.Fatal(got)
	}
	if spoken := int(shot.Find("line")[1].Number("end")); shot.Find("ending")[0].Frame < spoken {
		t.Error("he did not finish speaking")
	}
	if waited := shot.Find("spell")[2].Frame - shot.Find("death")[0].Frame; waited != 2*take.FPS {
		t.Errorf("the summoning came %d frames after the fall", waited)
	}
	if speed := metric(t, shot, "hero", "speed")[shot.Find("walk")[0].Frame:shot.Find("fade")[0].Frame]; slices.Max(speed) < 1 {
		t.Error("the skeleton did not walk off")
	}
}

func TestOneWithNoEndingFightsWhenItsTemperOverflows(t *testing.T) {
	shot := shoot(t, fmt.Sprintf(touchy, "paladin")+talking("mother"))
	if len(shot.Find("ending")) > 0 || !strings.Contains(field(shot, "hit", "attacker"), "host") {
		t.Errorf("hits by %q", field(shot, "hit", "attacker"))
	}
}

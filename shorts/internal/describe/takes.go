package describe

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/shortsbench/shorts/bench/take"
	"github.com/shortsbench/shorts/internal/conf"
	"github.com/shortsbench/shorts/internal/figures"
	"github.com/shortsbench/shorts/internal/geom"
	"github.com/shortsbench/shorts/shorts/internal/plan"
)

func switched(takes []*take.Take, say phrasebook) (found []string) {
	p := [2]*take.Take{takes[0], takes[len(takes)-1]}
	var differ, off []string
	for _, name := range slices.Sorted(maps.Keys(p[1].Switches)) {
		if p[0].Switches[name] != p[1].Switches[name] {
			differ = append(differ, name)
		} else if !p[1].Switches[name] && name != "wrath" { // which is off unless asked for
			off = append(off, name)
		}
	}
	if len(differ) > 0 {
		found = append(found, fmt.Sprintf(say.switched, strings.Join(differ, ", ")))
	}
	if len(off) > 0 {
		found = append(found, fmt.Sprintf(say.bothOff, strings.Join(off, ", ")))
	}
	return found
}

func staged(t *take.Take, lang string, say phrasebook) (found []string) {
	var cast map[string]struct {
		Name   conf.Text
		Skill  int
		Player bool
	}
	_ = json.Unmarshal(t.Cast, &cast) // without names, the keys will do
	add := func(format, actor string) {
		if fact := strings.Replace(format, "%s", cmp.Or(cast[actor].Name.In(lang), actor), 1); format != "" && !slices.Contains(found, fact) {
			found = append(found, fact)
		}
	}
	for _, s := range t.Staged {
		add(say.staged[s.Kind], s.Actor)
	}
	for _, e := range t.Find("shot") {
		if cast[e.Text("attacker")].Player {
			add(say.bot, e.Text("attacker"))
		}
	}
	for _, e := range t.Find("swing") {
		if cast[e.Text("attacker")].Skill == 100 {
			add(say.alwaysCrits, e.Text("attacker"))
		}
	}
	return found
}

func dialogue(b plan.Beat, say phrasebook) (found []string) {
	t := b.Takes[0]
	if len(t.Engines) == 0 {
		return nil
	}
	found = []string{fmt.Sprintf(say.voices, t.Engines["voice"]), say.written}
	if len(t.Find("answer")) == 0 {
		return found
	}
	ears, mind := fmt.Sprintf(say.recognised, t.Engines["ears"]), fmt.Sprintf(say.live, t.Engines["mind"])
	if t.Engines["ears"] == "text" {
		ears = say.asText
	}
	if t.Engines["mind"] == "scripted" {
		mind = say.scripted
	}
	if found = append(found, ears, mind); len(b.Takes) == 2 {
		found = append(found, say.inTurn)
	}
	return found
}

func picked(b plan.Beat, lang string, say phrasebook) []string {
	// How many times an author recorded a clip is not known, so only the choice among imported takes is told.
	if len(b.Takes) == 0 || filmed(b) && b.Takes[0].Origin.Kind != "engine" && b.Of == 1 && len(b.Trims) == 0 {
		return nil
	}
	line := fmt.Sprintf(say.take, b.Number, b.Of)
	if b.Of > 1 {
		line += say.chosen[b.ByHand]
	}
	if len(b.Trims) == 0 {
		return []string{line + say.uncut}
	}
	return []string{line + fmt.Sprintf(say.trimmed, figures.Exact(geom.Round(float64(plan.Length(b.Trims))/take.FPS, 1), lang))}
}

func slowed(beats []plan.Beat, lang string, say phrasebook) []string {
	var rates []float64
	for _, b := range beats {
		if !benched(b) {
			continue
		}
		for _, e := range append(b.Takes[0].Find("slow"), b.Takes[len(b.Takes)-1].Find("slow")...) {
			if rate := e.Number("rate"); rate < 1 {
				rates = append(rates, rate)
			}
		}
	}
	if len(rates) == 0 {
		return nil
	}
	span := slices.Compact([]string{"×" + figures.Exact(slices.Min(rates), lang), "×" + figures.Exact(slices.Max(rates), lang)})
	return []string{fmt.Sprintf(say.slow, strings.Join(span, " – "))}
}

// Package describe writes a short's description. "What we don't hide" comes
// from the takes and the cut list, so it cannot go out of date.
package describe

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/shortsbench/shorts/bench/take"
	"github.com/shortsbench/shorts/internal/conf"
	"github.com/shortsbench/shorts/internal/cut"
	"github.com/shortsbench/shorts/internal/figures"
	"github.com/shortsbench/shorts/shorts/internal/plan"
	"github.com/shortsbench/shorts/shorts/internal/script"
)

// The platforms' limits.
const (
	titleRunes = 100
	bodyBytes  = 5000
)

// The platforms refuse angle brackets, so their nearest look-alikes stand in.
var allowed = strings.NewReplacer("<", "‹", ">", "›")

// Compare returns the title, a blank line and the body.
func Compare(s *script.Script, takes []plan.Pair, list *cut.List) string {
	say := phrases[s.Lang]
	lines := []string{say.bench}
	each := func(fact func(plan.Pair) []string) { lines = append(lines, facts(takes, say, fact)...) }
	each(func(p plan.Pair) []string { return switched(p, say) })
	each(func(p plan.Pair) []string { return staged(p[1], s.Lang, say) })
	lines = append(lines, slowed(takes, s.Lang, say)...)
	if slices.ContainsFunc(s.Texts(), script.HasTypedNumber) {
		lines = append(lines, say.typed)
	} else {
		lines = append(lines, say.figures)
	}
	music := say.ownMusic
	if list.Music.Off {
		music = ""
	} else if list.Music.File == "" {
		music = say.music
	}
	lines = append(lines, strings.TrimSpace(say.sound+" "+music), say.oneTake)

	hook := list.Overlays[slices.IndexFunc(list.Overlays, func(o cut.Overlay) bool { return o.Kind == cut.Hook })].Text
	title := []rune(allowed.Replace(cmp.Or(s.Title.In(s.Lang), cut.Unstressed(hook))))
	if len(title) > titleRunes {
		title = append(title[:titleRunes-1], '…')
	}
	var tags []string
	for _, tag := range s.Tags {
		tags = append(tags, "#"+strings.Join(strings.Fields(strings.TrimPrefix(tag, "#")), ""))
	}
	// What was staged is never what gets cut for room.
	honest := clip(allowed.Replace(say.heading+"\n• "+strings.Join(lines, "\n• ")), bodyBytes-8)
	tail := clip(allowed.Replace(strings.Join(tags, " ")), bodyBytes-8-len(honest))
	intro := clip(allowed.Replace(s.Description.In(s.Lang)), bodyBytes-8-len(honest)-len(tail))
	return strings.Join(slices.DeleteFunc([]string{string(title), intro, honest, tail}, func(p string) bool { return p == "" }), "\n\n") + "\n"
}

func clip(text string, bytes int) string {
	if len(text) <= bytes {
		return text
	}
	end := bytes - len("…")
	if end <= 0 {
		return ""
	}
	for !utf8.RuneStart(text[end]) {
		end--
	}
	return text[:end] + "…"
}

// facts says each fact once, with its beats unless it holds for all.
func facts(takes []plan.Pair, say phrasebook, of func(plan.Pair) []string) (lines []string) {
	beats := map[string][]string{}
	for i, pair := range takes {
		for _, fact := range of(pair) {
			if beats[fact] == nil {
				lines = append(lines, fact)
			}
			beats[fact] = append(beats[fact], fmt.Sprint(i+1))
		}
	}
	for i, fact := range lines {
		if in := beats[fact]; len(in) < len(takes) {
			lines[i] += fmt.Sprintf(" (%s %s)", say.beat[min(len(in), 2)-1], strings.Join(in, ", "))
		}
		lines[i] += "."
	}
	return lines
}

func switched(p plan.Pair, say phrasebook) (found []string) {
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

func slowed(takes []plan.Pair, lang string, say phrasebook) []string {
	var rates []float64
	for _, p := range takes {
		for _, e := range append(p[0].Find("slow"), p[1].Find("slow")...) {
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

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
	"github.com/shortsbench/shorts/internal/geom"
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

// Short returns the title, a blank line and the body. Captions is the language into which speech was translated, if any.
func Short(s *script.Script, beats []plan.Beat, list *cut.List, captions string) string {
	say, beats := phrases[s.Lang], onScreen(beats)
	var lines []string
	each := func(fact func(plan.Beat) []string) { lines = append(lines, facts(beats, say, fact)...) }
	onBench := func(fact func(plan.Beat) []string) {
		each(func(b plan.Beat) []string {
			if !benched(b) {
				return nil
			}
			return fact(b)
		})
	}
	onBench(func(plan.Beat) []string { return []string{say.bench} })
	each(func(b plan.Beat) []string { return outside(b, list, s.Lang) })
	onBench(func(b plan.Beat) []string { return switched(b.Takes, say) })
	onBench(func(b plan.Beat) []string { return staged(b.Takes[len(b.Takes)-1], s.Lang, say) })
	onBench(func(b plan.Beat) []string { return dialogue(b, say) })
	onBench(func(b plan.Beat) []string { return acting(b, s.Lang) })
	lines = append(lines, slowed(beats, s.Lang, say)...)
	speech := slices.ContainsFunc(list.Overlays, func(o cut.Overlay) bool { return o.Kind == cut.Speech })
	add := func(holds bool, line string) {
		if holds {
			lines = append(lines, line)
		}
	}
	lines = append(lines, explained(s, beats, list)...)
	typed := s.Kind != "explain" && slices.ContainsFunc(s.Texts(), figures.HasTyped)
	add(speech && captions != "", say.translated)
	if own := outsidePhrases[s.Lang]; slices.ContainsFunc(beats, filmed) {
		add(typed, own.typed)
		add(!typed && s.Kind != "explain" && hasFigure(s), own.figures)
		add(slices.ContainsFunc(beats, func(b plan.Beat) bool { return len(b.Takes) == 2 && (benched(b) || b.Recorded()) }), say.lowerRun)
		onBench(func(plan.Beat) []string { return []string{strings.TrimSuffix(say.effects, ".")} })
		add(list.Music == cut.Music{}, own.music)
		add(list.Music.File != "", strings.TrimSpace(say.ownMusic))
	} else {
		add(typed, say.typed)
		add(!typed && s.Kind == "compare", say.figures)
		add(s.Kind == "compare", say.lowerRun)
		add(true, say.effects+map[bool]string{true: say.music}[list.Music == cut.Music{}]+map[bool]string{true: say.ownMusic}[list.Music.File != ""])
	}
	each(func(b plan.Beat) []string { return picked(b, s.Lang, say) })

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
func facts(takes []plan.Beat, say phrasebook, of func(plan.Beat) []string) (lines []string) {
	beats, shown := map[string][]string{}, 0
	for i, beat := range takes {
		found := of(beat)
		shown += min(len(beat.Takes)+len(found), 1)
		for _, fact := range found {
			if beats[fact] == nil {
				lines = append(lines, fact)
			}
			beats[fact] = append(beats[fact], fmt.Sprint(i+1))
		}
	}
	for i, fact := range lines {
		if in := beats[fact]; len(in) < shown {
			lines[i] += fmt.Sprintf(" (%s %s)", say.beat[min(len(in), 2)-1], strings.Join(in, ", "))
		}
		lines[i] += "."
	}
	return lines
}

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

package main

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/shortsbench/shorts/shorts"
)

// attemptName is a take's name as `pick` takes it. A compare's two takes are picked together.
func attemptName(t shorts.Take) string {
	return strings.TrimSuffix(strings.TrimSuffix(t.Name, "-before"), "-after")
}

func standing(t shorts.RankedTake) string {
	if !t.Usable || t.Score == nil {
		return "unusable"
	}
	return fmt.Sprintf("%.0f", *t.Score) + map[bool]string{true: ", rejected"}[t.Rejected] + map[bool]string{true: ", picked"}[t.Picked]
}

func choiceOf(l shorts.Listing) string {
	switch {
	case l.Problem != "":
		return "nothing can be cut: " + inert(strings.Join(strings.Fields(l.Problem), " "))
	case l.ByHand:
		return "a cut uses " + l.Picked + ", which you picked"
	}
	return "a cut uses " + l.Picked + ", which has the best score"
}

func enginesOf(engines map[string]string) string {
	var parts []string
	for _, role := range []string{"mind", "ears", "voice"} {
		if engines[role] != "" {
			parts = append(parts, role+" "+engines[role])
		}
	}
	return strings.Join(parts, ", ")
}

func (p *page) listings(all []shorts.Listing, out string) string {
	if len(all) == 0 {
		return fmt.Sprintf("Nothing has been shot into %s yet. `shorts batch lie` would shoot some takes of a sample.\n", out)
	}
	rows := [][]string{{p.ink(faint, "SCRIPT"), p.ink(faint, "LANG"), p.ink(faint, "USABLE"), p.ink(faint, "PICK"), p.ink(faint, "SHORT")}}
	for _, l := range all {
		row := []string{p.ink(bold, nearby(l.Script)), l.Lang, "-", p.ink(plain, "-"), p.ink(faint, "not cut yet")}
		if l.Shot > 0 {
			row[2] = fmt.Sprintf("%d of %d", l.Usable, l.Shot)
		}
		if l.Problem != "" {
			row[3] = p.ink(red, "none")
		} else if l.Picked != "" {
			row[3] = l.Picked + p.ink(gold, map[bool]string{true: " (yours)"}[l.ByHand])
		}
		if len(l.Videos) > 0 {
			row[4] = p.ink(plain, nearby(l.Videos[0].Path))
		}
		rows = append(rows, row)
	}
	p.table(rows)
	for _, l := range all {
		if l.Problem != "" {
			fmt.Fprintf(p, "\n%s\n", p.ink(bold, l.ID))
			p.rows("", 2, red, l.Problem)
		}
	}
	return p.String()
}

func (p *page) ranking(r *shorts.Ranking) string {
	fmt.Fprintf(p, "%s  %s\n", p.ink(bold, r.Hook), p.ink(faint, strings.TrimSuffix(nearby(r.Script)+" · "+r.Lang+" · "+enginesOf(r.Engines), " · ")))
	indent, beat, stale := len("   faults  "), 0, 0
	for _, t := range r.Takes {
		for _, turn := range t.Turns {
			indent = max(indent, min(utf8.RuneCountInString(turn.Speaker), 16)+5)
		}
	}
	beats := slices.ContainsFunc(r.Takes, func(t shorts.RankedTake) bool { return t.Beat != r.Takes[0].Beat })
	for _, t := range r.Takes {
		if t.Stale {
			stale++
			continue
		}
		if beats && t.Beat != beat {
			fmt.Fprintf(p, "\n%s\n", p.ink(bold, fmt.Sprint("Beat ", t.Beat)))
		}
		beat = t.Beat
		p.take(t, indent, r.Engines["ears"] != "text")
	}
	if r.Shot == 0 && r.Problem == "" {
		fmt.Fprintln(p, "\nNobody speaks in this script, so it has no takes to choose among.")
	} else {
		fmt.Fprintf(p, "\n%d usable of %s; %s\n", r.Usable, counted(r.Shot, "take"), choiceOf(r.Listing))
	}
	if stale > 0 {
		fmt.Fprintln(p, p.ink(faint, fmt.Sprintf("%d stale, shot with another scenario, language, seed or engine; --lang, --seed, --mind and --model choose among them", stale)))
	}
	for _, v := range r.Videos {
		fmt.Fprintln(p, "short:", p.ink(plain, nearby(v.Path)))
	}
	return p.String()
}

func (p *page) take(t shorts.RankedTake, indent int, recognised bool) {
	tone := green
	switch {
	case t.Picked:
		tone = gold
	case !t.Usable || t.Rejected:
		tone = red
	case *t.Score < 85:
		tone = plain
	}
	facts := ""
	if t.Seconds > 0 {
		facts = fmt.Sprintf("  %.1f s", t.Seconds)
	}
	if t.Tokens > 0 {
		facts += ", " + counted(t.Tokens, "token")
	}
	fmt.Fprintf(p, "\n%s %s  %s%s\n", p.ink(faint, fmt.Sprintf("%d.", t.Rank)), p.ink(bold, t.Name), p.ink(tone, standing(t)), p.ink(faint, facts))
	label := func(s style, text string) string { return "   " + p.ink(s, text) }
	for _, turn := range t.Turns {
		if turn.Written {
			p.row(label(faint, turn.Speaker), indent, p.ink(faint, turn.Text))
		} else {
			p.row(label(cyan, turn.Speaker), indent, p.ink(faint, thinking(turn))+p.ink(plain, turn.Text))
		}
		if turn.Answer != "" && !slices.Equal(strings.Fields(turn.Answer), strings.Fields(turn.Text)) {
			p.row(label(faint, "wrote"), indent, p.ink(faint, turn.Answer))
		}
		if len(turn.Differences) > 0 {
			p.row(label(faint, "heard"), indent, p.heard(turn))
		} else if turn.Heard != "" && recognised {
			p.row(label(faint, "heard"), indent, p.ink(faint, "(as it was said)"))
		}
	}
	for _, reason := range t.Reasons {
		p.row(label(faint, "score"), indent, p.ink(plain, reason))
	}
	for _, fault := range t.Faults {
		p.row(label(red, "fault"), indent, p.ink(plain, fault))
	}
	if t.Note != "" {
		p.row(label(gold, "note"), indent, p.ink(plain, t.Note))
	}
}

func thinking(turn shorts.Turn) string {
	if len(turn.Pauses) == 0 {
		return ""
	}
	return fmt.Sprintf("(%.1f s pause) ", turn.Paused())
}

// heard marks what was missed and what was added: in colour, or else as git's word diff does.
func (p *page) heard(turn shorts.Turn) string {
	var parts []string
	for _, piece := range turn.Differences {
		s, format := faint, "%s"
		switch piece.Kind {
		case "missed":
			s, format = struckOut, "[-%s-]"
		case "added":
			s, format = writtenAbove, "{+%s+}"
		}
		if p.colour {
			format = "%s"
		}
		parts = append(parts, fmt.Sprintf(format, p.ink(s, piece.Text)))
	}
	return strings.Join(parts, " ")
}

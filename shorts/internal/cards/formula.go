package cards

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/shortsbench/shorts/internal/conf"
	"github.com/shortsbench/shorts/internal/cut"
	"github.com/shortsbench/shorts/internal/sheet"
)

type formula struct {
	Rule    conf.Text `json:"rule"`
	Terms   []term    `json:"terms" most:"6"`
	Example example   `json:"example"`
}

type term struct {
	part
	format
	Value expression `json:"value"`
	Max   setting    `json:"max"`
}

type example struct {
	Text conf.Text `json:"text" need:"yes"`
	Note conf.Text `json:"note"`
	On   conf.Text `json:"on"`
}

// Decode implements conf.Decoder.
func (e *example) Decode(n conf.Node) { textOr(n, &e.Text, e) }

// Decode implements conf.Decoder.
func (t *term) Decode(n conf.Node) {
	if textOr(n, &t.Name, t); !t.Name.Present() {
		n.Errorf(`"name" is missing`)
	}
	if n.Get("value").Present() {
		return
	}
	t.Max.Errorf("a bar needs a value")
	n.Get("unit").Errorf("a unit needs a value")
	n.Get("decimals").Errorf("decimals need a value")
}

// Decode implements conf.Decoder.
func (f *formula) Decode(n conf.Node) {
	if n.Fields(f); n.IsMap() && !f.Rule.Present() && len(f.Terms) == 0 {
		n.Errorf("a formula needs a rule or terms")
	}
}

func (f *formula) fill(fl *filler) cut.CardBody {
	terms, values := make([]cut.CardValue, len(f.Terms)), make([]float64, len(f.Terms))
	for i, t := range f.Terms {
		if terms[i].CardText = fl.label(t.part, nil, 0, termInk(i)); t.Value.Present() {
			values[i] = fl.number(t.Value.Node, nil)
		}
		if terms[i].Max = fl.setting(t.Max, 0); t.Max.Present() && terms[i].Max <= 0 {
			fl.fail(t.Max.Node, "", "max must be above 0, not %g", terms[i].Max)
		}
	}
	out := &sheet.Formula{Note: fl.text(f.Example.Note, nil),
		Example: cut.CardText{Text: fl.text(f.Example.Text, nil), Ink: "after", At: fl.cue(f.Example.On, "")}}
	out.Example.Said = out.Example.At != uncued
	parts := times(terms)
	if len(terms) == 0 {
		parts = []*int{new(0)} // the rule
	}
	if f.Example.Text.Present() {
		parts = append(parts, &out.Example.At)
	}
	fl.spread(parts)

	var named []bool
	out.Rule, named = colour(fl.text(f.Rule, nil), terms)
	for i, t := range f.Terms {
		if !t.Value.Present() {
			if !named[i] {
				fl.fail(t.Name.Node, "spell it as the rule does, or give it a value", "the term %q is not in the rule", terms[i].Text)
			}
			continue
		}
		var alike []float64 // 1.00 stands under 1.63, but a strength of 60 stays whole
		for j, x := range values {
			if (x >= 10) == (values[i] >= 10) && f.Terms[j].Unit.In(fl.Lang()) == t.Unit.In(fl.Lang()) {
				alike = append(alike, x)
			}
		}
		terms[i].Number = fl.writer(t.format, alike...)(values[i])
		out.Terms = append(out.Terms, terms[i])
	}
	return out
}

// colour parts a rule at its terms' names, and says which of them it holds.
// What stands between two terms appears with the second, but for closing brackets.
func colour(rule string, terms []cut.CardValue) (pieces []cut.CardText, named []bool) {
	type span struct{ from, to, term int }
	var spans []span
	for i, t := range terms {
		for _, m := range regexp.MustCompile("(?i)"+regexp.QuoteMeta(t.Text)).FindAllStringIndex(rule, -1) {
			before, _ := utf8.DecodeLastRuneInString(rule[:m[0]])
			after, _ := utf8.DecodeRuneInString(rule[m[1]:])
			if m[1] > m[0] && !unicode.IsLetter(before) && !unicode.IsLetter(after) {
				spans = append(spans, span{m[0], m[1], i})
			}
		}
	}
	slices.SortStableFunc(spans, func(a, b span) int { return (a.from-b.from)*len(rule) + b.to - a.to })
	named = make([]bool, len(terms))
	done, at := 0, 0
	for _, s := range spans {
		if s.from < done {
			continue // part of a longer name
		}
		t := terms[s.term]
		if done > 0 {
			at = t.At
		}
		closed := len(rule) - len(strings.TrimLeft(rule[s.to:], ")]²³"))
		pieces = append(pieces, cut.CardText{Text: rule[done:s.from], At: at}, cut.CardText{Text: rule[s.from:s.to], Ink: t.Ink, At: t.At},
			cut.CardText{Text: rule[s.to:closed], At: t.At})
		done, at, named[s.term] = closed, t.At, true
	}
	pieces = append(pieces, cut.CardText{Text: rule[done:], At: at})
	return slices.DeleteFunc(pieces, func(p cut.CardText) bool { return p.Text == "" }), named
}

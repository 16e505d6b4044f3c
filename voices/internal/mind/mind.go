// Package mind decides what a character says: by a language model, or by a script.
package mind

import (
	"slices"
	"strings"

	"github.com/shortsbench/shorts/internal/conf"
	"github.com/shortsbench/shorts/internal/luck"
	"github.com/shortsbench/shorts/internal/words"
)

// Turn is something that a character heard, or said itself.
type Turn struct {
	Own  bool
	Text string
}

// Script is a mind that needs no model.
type Script struct {
	Thinks    conf.Seconds `json:"thinks" range:"0 30"` // its declared delay
	Rules     []Rule       `json:"rules" most:"200"`
	Otherwise []conf.Text  `json:"otherwise" need:"yes" most:"200"`
}

// Rule is what to say on hearing something.
type Rule struct {
	Hears conf.Text   `json:"hears" need:"yes"` // words or phrases, parted by commas
	Says  []conf.Text `json:"says" need:"yes" most:"200"`
}

// Texts are all that the script holds.
func (s *Script) Texts() []conf.Text {
	all := slices.Clone(s.Otherwise)
	for _, r := range s.Rules {
		all = append(append(all, r.Hears), r.Says...)
	}
	return all
}

// Answer takes the rule with the most matches in what was last heard, and the
// first of equals. It says nothing twice while it has anything else.
func (s *Script) Answer(lang string, history []Turn, key luck.Key) string {
	fresh := func(lines []conf.Text) (left []string) {
		for _, line := range lines {
			if !slices.Contains(history, Turn{true, line.In(lang)}) {
				left = append(left, line.In(lang))
			}
		}
		return left
	}
	choices, most := fresh(s.Otherwise), 0
	for _, r := range s.Rules {
		matches := 0
		for phrase := range strings.SplitSeq(r.Hears.In(lang), ",") {
			if words.Has(history[len(history)-1].Text, phrase) {
				matches++
			}
		}
		if left := fresh(r.Says); matches > most && len(left) > 0 {
			choices, most = left, matches
		}
	}
	if history = nil; len(choices) == 0 { // all is said, so it starts again
		choices = fresh(s.Otherwise)
	}
	if len(choices) == 0 {
		return ""
	}
	return choices[int(key.Float()*float64(len(choices)))]
}

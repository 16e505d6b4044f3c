// Package score rates a take by its transcript, and says why.
package score

import (
	"fmt"
	"slices"
	"strings"

	"github.com/shortsbench/shorts/bench/take"
	"github.com/shortsbench/shorts/internal/words"
)

// Wishes are what a script asks of a take.
type Wishes struct {
	Lang        string
	Want, Avoid []string // in the answers, in any form of the word
	Require     []string // types of event
	MaxSeconds  float64  // once trimmed; 0 for any
}

// Score is from 0 to 100. A take with faults is unusable, and scores 0.
type Score struct {
	Points  float64
	Faults  []string
	Reasons []string
}

func (s *Score) lose(points float64, format string, args ...any) {
	s.Points -= points
	s.Reasons = append(s.Reasons, fmt.Sprintf("−%.0f: ", points)+fmt.Sprintf(format, args...))
}

// Judged takes in a judge's rating, from 1 to 10.
func (s *Score) Judged(rating int) {
	if rating == 10 {
		s.Reasons = append(s.Reasons, "the judge gives it 10 of 10")
	} else if len(s.Faults) == 0 {
		s.lose(s.Points*0.05*float64(10-rating), "the judge gives it %d of 10", rating)
	}
}

// Rate scores a take that lasts some seconds once its thinking is trimmed.
func Rate(t *take.Take, seconds float64, w Wishes) Score {
	s := Score{Points: 100, Faults: []string{}, Reasons: []string{}}
	for _, e := range t.Find("fault") {
		s.Faults = append(s.Faults, e.Text("kind")+": "+e.Text("detail"))
	}
	for _, kind := range w.Require {
		if len(t.Find(kind)) == 0 && len(t.Find("fault")) == 0 {
			s.Faults = append(s.Faults, fmt.Sprintf("missing: there is no %q in it", kind))
		}
	}
	if len(s.Faults) > 0 {
		s.Points = 0
		return s
	}

	s.hearing(t)
	var answers []string
	for i, e := range t.Find("answer") {
		s.manners(i+1, e.Text("text"), w.Lang)
		answers = append(answers, e.Text("text"))
	}
	s.briefRepeats(answers)
	s.repeats(t)
	s.wishes(answers, w)
	if over := seconds - w.MaxSeconds; w.MaxSeconds > 0 && over > 0 {
		s.lose(min(5+over, 40), "it lasts %.0f s, and %.0f s was asked for", seconds, w.MaxSeconds)
	}
	if s.Points < 20 { // the worst takes keep their order, above 0
		s.Points = 20 / (1 + (20-s.Points)/20)
	}
	if len(s.Reasons) == 0 {
		s.Reasons = append(s.Reasons, "the rules take nothing off: "+merits(seconds, w))
	}
	return s
}

func (s *Score) wishes(answers []string, w Wishes) {
	said := func(phrase string) bool {
		return slices.ContainsFunc(answers, func(answer string) bool { return words.HasIn(answer, phrase, w.Lang) })
	}
	for _, phrase := range w.Want {
		if !said(phrase) {
			s.lose(15, "no answer has %q", phrase)
		}
	}
	for _, phrase := range w.Avoid {
		if said(phrase) {
			s.lose(25, "an answer has %q", phrase)
		}
	}
}

// merits lists what a take that lost no points did right.
func merits(seconds float64, w Wishes) string {
	all := []string{"nothing is misheard, repeated or out of character"}
	for _, phrase := range w.Want {
		all = append(all, fmt.Sprintf("an answer has %q", phrase))
	}
	for _, kind := range w.Require {
		all = append(all, fmt.Sprintf("it has its %s", kind))
	}
	if w.MaxSeconds > 0 {
		all = append(all, fmt.Sprintf("it lasts %.0f s of the %.0f s allowed", seconds, w.MaxSeconds))
	}
	return strings.Join(all, "; ")
}

// ErrorRate counts the words that recognition got wrong, and those that were said.
func ErrorRate(t *take.Take) (wrong, said int) {
	for _, e := range t.Find("heard") {
		wrong, said = wrong+words.Errors(e.Text("said"), e.Text("text")), said+len(words.Split(e.Text("said")))
	}
	return wrong, said
}

func (s *Score) hearing(t *take.Take) {
	if wrong, said := ErrorRate(t); wrong > 0 {
		s.lose(min(60*float64(wrong)/float64(max(said, 1)), 40), "recognition got %d of %d words wrong", wrong, said)
	}
}

// Transcript is the dialogue alone, as a judge reads it.
func Transcript(t *take.Take) string {
	var b strings.Builder
	for _, e := range t.Find("line") {
		fmt.Fprintf(&b, "%s: %s\n", e.Text("speaker"), e.Text("text"))
	}
	return b.String()
}

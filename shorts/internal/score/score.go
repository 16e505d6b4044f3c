// Package score rates a take by its transcript, and says why.
package score

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/shortsbench/shorts/bench/take"
	"github.com/shortsbench/shorts/internal/words"
)

// shortestRepeat is the words from which a sentence may not come twice. Fewer may, unless they are the whole answer.
const shortestRepeat = 4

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
		if brief := words.Split(e.Text("text")); len(brief) < shortestRepeat && slices.ContainsFunc(answers, func(a string) bool { return slices.Equal(words.Split(a), brief) }) {
			s.lose(18, "%q was said before", e.Text("text"))
		}
		answers = append(answers, e.Text("text"))
	}
	s.repeats(t)
	has := func(phrase string) bool {
		return slices.ContainsFunc(answers, func(a string) bool { return words.Has(a, phrase) })
	}
	for _, phrase := range w.Want {
		if !has(phrase) {
			s.lose(15, "no answer has %q", phrase)
		}
	}
	for _, phrase := range w.Avoid {
		if has(phrase) {
			s.lose(25, "an answer has %q", phrase)
		}
	}
	if over := seconds - w.MaxSeconds; w.MaxSeconds > 0 && over > 0 {
		s.lose(min(5+over, 40), "it lasts %.0f s, and %.0f s was asked for", seconds, w.MaxSeconds)
	}
	if s.Points < 20 { // the worst takes keep their order, above 0
		s.Points = 20 / (1 + (20-s.Points)/20)
	}
	return s
}

// ErrorRate is the share of the words said that recognition got wrong.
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

// lapses are what an answer should never hold.
var lapses = []struct {
	pattern *regexp.Regexp
	points  float64
	what    string
}{
	{regexp.MustCompile(`(?i)\b(an ai|language model|chatbot|assistant|role-?play\w*|fictional|the user|the player|npc|video game|fantasy game|json|as a character|i can(no|')t (help|assist))\b|` +
		`языков\pL+ модел|искусственн\pL+ интеллект|нейросет|ассистент|ролев\pL+ игр|пользовател|персонаж|не могу помочь`), 40, "steps out of character"},
	{regexp.MustCompile(`(?i)\b(error\b\s*(:|\d|occurred)|exception|traceback|rate limit|api key|timed out|internal server|service unavailable)|ошибка\s*(:|\d|сервера)`), 50, "reads like an error message"},
	{regexp.MustCompile(`(?i)(^|[\n.!?…"»]\s*)(the )?(hero|you|user|player|stranger|герой|игрок|ты)\s*:|\b(you|the hero) (say|says|reply|replies|answer|answers)[,:] ["“]`), 30, "speaks for someone else"},
	{regexp.MustCompile(`(^|[^*])\*[^*]+\*($|[^*])|\([^()]+\)|\[[^\[\]]+\]`), 8, "has a stage direction, which was not spoken"},
}

func (s *Score) manners(n int, text, lang string) {
	for _, l := range lapses {
		if found := l.pattern.FindString(text); found != "" {
			s.lose(l.points, "answer %d %s (%q)", n, l.what, strings.Trim(found, " .!?\n"))
		}
	}
	if cyrillic := words.Cyrillic(text); lang == "ru" && cyrillic < 0.7 || lang != "ru" && cyrillic > 0.3 {
		s.lose(50, "answer %d is in the wrong language", n)
	}
	if count := len(words.Split(text)); count > 45 {
		s.lose(min(float64(count-35)/2, 25), "answer %d rambles for %d words", n, count)
	} else if count < 2 {
		s.lose(8, "answer %d is a single word", n)
	}
}

// repeats finds sentences of answers that were said or heard before, in much the same words.
func (s *Score) repeats(t *take.Take) {
	var before []string
	for _, e := range t.Events {
		if e.Type != "line" && e.Type != "heard" {
			continue
		}
		for _, sentence := range strings.FieldsFunc(e.Text("text"), func(r rune) bool { return strings.ContainsRune(".!?…", r) }) {
			length := len(words.Split(sentence))
			same := func(earlier string) bool { return 4*words.Errors(sentence, earlier) <= length }
			if e.Type == "line" && e.Fields["written"] != true && length >= shortestRepeat && slices.ContainsFunc(before, same) {
				s.lose(18, "%q was said before", strings.TrimSpace(sentence))
			}
			before = append(before, sentence)
		}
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

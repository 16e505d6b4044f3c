package score

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/shortsbench/shorts/internal/words"
	"github.com/shortsbench/shorts/shorts/internal/transcript"
)

// punchline is the most words of a closing sentence that still lands as one blow.
const punchline = 8

// Appeal is what a viewer feels of a take beyond its score. It orders takes whose scores are equal.
type Appeal struct {
	// Point is the first wanted phrase to be said, and PointIn the answer that has it, from 1.
	Point   string
	PointIn int
	// Closing is the last sentence of the last answer, if it is short and no question.
	Closing string
	// Callback is a word of another speaker's that the last answer picks up.
	Callback string
	Seconds  float64 // once trimmed
}

// AppealOf reads a take's turns.
func AppealOf(turns []transcript.Turn, seconds float64, w Wishes) Appeal {
	a := Appeal{Seconds: seconds}
	answers, last := 0, -1
	for i, t := range turns {
		if t.Written {
			continue
		}
		answers, last = answers+1, i
		said := func(phrase string) bool { return words.HasIn(t.Text, phrase, w.Lang) }
		if found := slices.IndexFunc(w.Want, said); found >= 0 && a.PointIn == 0 {
			a.Point, a.PointIn = w.Want[found], answers
		}
	}
	if last >= 0 {
		a.Closing = closing(turns[last].Text)
		a.Callback = callback(turns[last], turns[:last], w)
	}
	return a
}

func closing(answer string) string {
	all := sentences(answer)
	if len(all) == 0 || strings.HasSuffix(strings.TrimSpace(answer), "?") {
		return ""
	}
	last := all[len(all)-1]
	if len(words.Split(last)) > punchline {
		return ""
	}
	return last
}

func callback(answer transcript.Turn, before []transcript.Turn, w Wishes) string {
	for _, t := range slices.Backward(before) {
		for _, word := range words.Telling(answer.Text) {
			if t.Speaker != answer.Speaker && words.HasIn(t.Text, word, w.Lang) {
				return word
			}
		}
	}
	return ""
}

// tieBreaks are tried in order. Each has a value, of which more is better, and words for the winner.
var tieBreaks = []struct {
	value func(Appeal) float64
	why   func(winner, loser Appeal) string
}{
	{
		func(a Appeal) float64 {
			if a.PointIn == 0 {
				return math.Inf(-1)
			}
			return -float64(a.PointIn)
		},
		func(winner, _ Appeal) string {
			return fmt.Sprintf("makes its point earlier (%q in answer %d)", winner.Point, winner.PointIn)
		},
	},
	{
		func(a Appeal) float64 { return present(a.Closing) },
		func(winner, _ Appeal) string {
			return fmt.Sprintf("has the stronger last line (a short one, %q)", winner.Closing)
		},
	},
	{
		func(a Appeal) float64 { return present(a.Callback) },
		func(winner, _ Appeal) string {
			return fmt.Sprintf("has the stronger last line (it throws back %q)", winner.Callback)
		},
	},
	{
		func(a Appeal) float64 { return -math.Round(10 * a.Seconds) },
		func(winner, loser Appeal) string {
			return fmt.Sprintf("has the quicker pace (%.1f s against %.1f s)", winner.Seconds, loser.Seconds)
		},
	},
}

func present(text string) float64 {
	if text == "" {
		return 0
	}
	return 1
}

// Compare is negative if a is the more appealing, positive if b is, and otherwise 0.
// It also says what the winner does better, in words that follow its name.
func Compare(a, b Appeal) (order int, why string) {
	for _, t := range tieBreaks {
		switch {
		case t.value(a) > t.value(b):
			return -1, t.why(a, b)
		case t.value(a) < t.value(b):
			return 1, t.why(b, a)
		}
	}
	return 0, ""
}

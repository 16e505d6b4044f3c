package transcript

import (
	"slices"

	"github.com/shortsbench/shorts/internal/words"
)

// quotable is the most words that still count in a line's favour.
const quotable = 14

// Best is the answer most worth quoting: the one with the most wanted words,
// and then with the most words that nobody had used before it. It is nil if there are no turns.
func Best(turns []Turn, want []string) (best *Turn) {
	var used []string
	most := -1
	for i, t := range turns {
		worth := 0
		for _, stem := range words.Stems(t.Text) {
			if !slices.Contains(used, stem) {
				worth, used = min(worth+1, quotable), append(used, stem)
			}
		}
		for _, phrase := range want {
			if words.Has(t.Text, phrase) {
				worth += quotable
			}
		}
		if t.Written {
			worth = 0
		}
		if worth >= most { // of equals the later, which is nearer the punchline
			best, most = &turns[i], worth
		}
	}
	return best
}

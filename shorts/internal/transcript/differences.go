package transcript

import (
	"slices"
	"strings"

	"github.com/shortsbench/shorts/internal/words"
)

// Piece is a run of words. Its Kind is "same", "missed" (said and not heard) or "added" (heard and not said).
type Piece struct {
	Kind string `json:"kind"`
	Text string `json:"text"`
}

// differences aligns two texts on their longest common run of words, ignoring case and punctuation. It is nil if they agree.
func differences(said, heard string) (pieces []Piece) {
	if slices.Equal(words.Split(said), words.Split(heard)) {
		return nil
	}
	a, keysA := spoken(said)
	b, keysB := spoken(heard)
	common := make([][]int, len(a)+1) // [i][j] is how many words a[i:] and b[j:] share
	common[len(a)] = make([]int, len(b)+1)
	for i := len(a) - 1; i >= 0; i-- {
		common[i] = make([]int, len(b)+1)
		for j := len(b) - 1; j >= 0; j-- {
			if common[i][j] = max(common[i+1][j], common[i][j+1]); keysA[i] == keysB[j] {
				common[i][j] = common[i+1][j+1] + 1
			}
		}
	}
	add := func(kind, word string) {
		if n := len(pieces); n > 0 && pieces[n-1].Kind == kind {
			pieces[n-1].Text += " " + word
		} else {
			pieces = append(pieces, Piece{kind, word})
		}
	}
	for i, j := 0, 0; i < len(a) || j < len(b); {
		switch {
		case i < len(a) && j < len(b) && keysA[i] == keysB[j]:
			add("same", b[j])
			i, j = i+1, j+1
		case j == len(b) || i < len(a) && common[i+1][j] >= common[i][j+1]:
			add("missed", a[i])
			i++
		default:
			add("added", b[j])
			j++
		}
	}
	return pieces
}

// spoken is a text's words as typed, and as they are compared. A dash on its own is no word.
func spoken(text string) (typed, keys []string) {
	for _, w := range strings.Fields(text) {
		if key := strings.Join(words.Split(w), " "); key != "" {
			typed, keys = append(typed, w), append(keys, key)
		}
	}
	return typed, keys
}

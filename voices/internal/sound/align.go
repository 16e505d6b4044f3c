package sound

import (
	"math"
	"strings"
	"unicode"
)

// weight is how long a word takes to say, in no particular unit.
func weight(word string) (w float64) {
	for _, r := range strings.ToLower(word) {
		switch {
		case strings.ContainsRune("aeiouyаеёиоуыэюя", r):
			w += 1.3
		case unicode.IsDigit(r):
			w += 5
		case unicode.IsLetter(r):
			w++
		}
	}
	if strings.TrimRight(word, ".,:;!?…") != word {
		w += 2 // the last word of a phrase is drawn out
	}
	return w + 0.5
}

// Usual is the seconds of speech that words take at an ordinary pace.
func Usual(words []string) (seconds float64) {
	for _, w := range words {
		seconds += 0.058 * weight(w)
	}
	return seconds
}

// Align times words from a sound's own pauses and energy. Each pause is given
// to the nearest gap between words, with punctuation preferred, and between
// pauses the words share the time by their lengths and part at its quiet moments.
func Align(words []string, samples []float32) []Span {
	voiced, out := Voiced(samples, 0.09), make([]Span, len(words))
	if len(voiced) == 0 || len(words) == 0 {
		return out
	}
	before := make([]float64, len(words)+1)
	for i, w := range words {
		before[i+1] = before[i] + weight(w)
	}
	left := 0.0 // seconds of speech not yet given to words
	for _, s := range voiced {
		left += s.End - s.Start
	}
	energy := Energy(samples, hop)
	first, start, spoken := 0, voiced[0].Start, 0.0
	for i, s := range voiced {
		spoken += s.End - s.Start
		next := len(words)
		if i < len(voiced)-1 {
			pace := left / (before[len(words)] - before[first])
			next = gapNear(words, before, first, spoken/pace, pace, voiced[i+1].Start-s.End)
		}
		if next == first {
			continue // a pause within a word
		}
		share(out[first:next], before[first:next+1], Span{start, s.End}, energy)
		if first, left, spoken = next, left-spoken, 0; i < len(voiced)-1 {
			start = voiced[i+1].Start
		}
	}
	return out
}

// gapNear is the word that follows a pause, which comes a weight after the word first; or first, if no gap is near.
func gapNear(words []string, before []float64, first int, at, pace, pause float64) int {
	best, least := first, min(pause, 0.5)
	for k := first + 1; k < len(words); k++ {
		off := math.Abs(before[k]-before[first]-at) * pace
		if strings.TrimRight(words[k-1], ".,:;!?…—") != words[k-1] {
			off -= min(3*pause, 0.6)
		}
		if off < least {
			best, least = k, off
		}
	}
	return best
}

func share(out []Span, before []float64, over Span, energy []float64) {
	at := over.Start
	for i := range out {
		end := over.Start + (over.End-over.Start)*(before[i+1]-before[0])/(before[len(out)]-before[0])
		if reach := int(min(5, 40*(end-at), 40*(over.End-end))); i < len(out)-1 {
			guess := min(int(end*100), len(energy)-1)
			quietest := guess
			for j := max(guess-reach, 0); j <= min(guess+reach, len(energy)-1); j++ {
				if energy[j] < energy[quietest] {
					quietest = j
				}
			}
			end = max(float64(quietest)/100, at)
		}
		out[i], at = Span{at, end}, end
	}
}

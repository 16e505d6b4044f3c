// Package subtitles turns timed text into cues and caption pages, and writes SRT and VTT.
package subtitles

import (
	"math"
	"strings"
	"time"
	"unicode/utf8"
)

// The usual rules of sidecar subtitles.
const (
	lineLength = 42
	shortest   = 5 * time.Second / 6
	longest    = 7 * time.Second
)

// Cue is text and when it shows. Its lines are parted by "\n".
type Cue struct {
	Start, End time.Duration
	Text       string
}

// ReadingTime is how long a text must show for it to be read: 20 characters a
// second in English and 17 in Russian, and never under 5/6 s.
func ReadingTime(text, lang string) time.Duration {
	perSecond := time.Duration(20)
	if lang == "ru" {
		perSecond = 17
	}
	return max(shortest, time.Duration(utf8.RuneCountInString(text))*time.Second/perSecond)
}

// Fit makes cues, given in order, keep the rules: at most two lines of 42
// characters, at most 7 s, and long enough to read where the next leaves room.
// No cue is made to end after end.
func Fit(cues []Cue, lang string, end time.Duration) (fitted []Cue) {
	for _, c := range cues {
		var words []string
		for _, word := range strings.Fields(c.Text) {
			for runes := []rune(word); len(runes) > 0; runes = runes[min(lineLength, len(runes)):] {
				words = append(words, string(runes[:min(lineLength, len(runes))]))
			}
		}
		pages := pages(words, math.MaxInt32, func(from, to int) bool { return wrap(words[from:to]) != "" })
		for i, share := range Shares(words, pages) {
			at := func(t float64) time.Duration { return c.Start + time.Duration(t*float64(c.End-c.Start)) }
			fitted = append(fitted, Cue{at(share[0]), at(share[1]), wrap(words[pages[i][0]:pages[i][1]])})
		}
	}
	for i := range fitted {
		c, room := &fitted[i], end
		if i+1 < len(fitted) {
			room = fitted[i+1].Start
		}
		c.End = min(max(c.End, c.Start+ReadingTime(c.Text, lang)), c.Start+longest, room)
	}
	return fitted
}

// Join makes cues of timed words, each as many as fit its two lines and its 7 s.
func Join(words []Cue) (cues []Cue) {
	texts := make([]string, len(words))
	for i, w := range words {
		texts[i] = w.Text
	}
	fits := func(from, to int) bool {
		return wrap(texts[from:to]) != "" && words[to-1].End-words[from].Start <= longest
	}
	for _, p := range pages(texts, math.MaxInt32, fits) {
		cues = append(cues, Cue{words[p[0]].Start, words[p[1]-1].End, strings.Join(texts[p[0]:p[1]], " ")})
	}
	return cues
}

// wrap sets words in one line or in two even ones, or returns "" if they need more.
func wrap(words []string) (best string) {
	length := func(words []string) int { return utf8.RuneCountInString(strings.Join(words, " ")) }
	if length(words) <= lineLength {
		return strings.Join(words, " ")
	}
	least := 3 * lineLength
	for i := 1; i < len(words); i++ {
		cost := max(length(words[:i]), length(words[i:]))
		if cost > lineLength {
			continue
		}
		if Leans(words[i-1]) {
			cost += 10
		}
		if cost < least {
			best, least = strings.Join(words[:i], " ")+"\n"+strings.Join(words[i:], " "), cost
		}
	}
	return best
}

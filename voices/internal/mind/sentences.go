package mind

import (
	"regexp"
	"strings"
	"unicode"
)

var (
	markup = strings.NewReplacer("**", "", "__", "", "`", "", "#", "") // double stars only stress
	// A direction is between stars, in brackets of any kind, or a tag.
	opener  = regexp.MustCompile(`[*(\[{]|</?\pL`)
	closers = map[byte]byte{'*': '*', '(': ')', '[': ']', '{': '}', '<': '>'}
	ending  = regexp.MustCompile(`[.!?…]+["»”]?\s+`)
)

// direction is the length of the one that a text starts with, or 0 if it is never closed.
func direction(text string) int {
	depth := 1
	for i := 1; i < len(text); i++ {
		switch text[i] {
		case closers[text[0]]:
			if depth--; depth == 0 {
				return i + 1
			}
		case text[0]:
			depth++
		}
	}
	return 0
}

// undirected takes out directions, markup and control characters. Unless the
// text is whole, it stops at whatever more text could still make a direction of.
func undirected(text string, whole bool) string {
	if !whole {
		text = strings.TrimRight(text, "*")
	}
	text = markup.Replace(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.IsSpace(r) {
			return ' '
		}
		return r
	}, text))
	var kept strings.Builder
	for at := opener.FindStringIndex(text); at != nil; at = opener.FindStringIndex(text) {
		kept.WriteString(text[:at[0]])
		length := direction(text[at[0]:])
		if length == 0 && !whole {
			return kept.String()
		}
		kept.WriteByte(' ')
		text = text[at[0]+max(length, 1):]
	}
	return kept.String() + text
}

func tidy(text string) string { return strings.Join(strings.Fields(text), " ") }

// Spoken is a text without its stage directions and markup.
func Spoken(text string) string { return tidy(undirected(text, true)) }

// Sentences parts what can be spoken of an answer. Unless the answer is whole,
// it leaves out the sentence that is still being written, so that a longer
// answer always gives the same sentences first.
func Sentences(text string, whole bool) (sentences []string) {
	text = undirected(text, whole)
	start := 0
	take := func(end int) {
		if s := tidy(text[start:end]); strings.ContainsFunc(s, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }) {
			sentences = append(sentences, s)
		}
		start = end
	}
	for _, m := range ending.FindAllStringIndex(text, -1) {
		take(m[1])
	}
	if whole {
		take(len(text))
	}
	return sentences
}

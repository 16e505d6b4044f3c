package mind

import (
	"regexp"
	"strings"
	"unicode"
)

var (
	// Directions are between stars, or in brackets of any kind. Double stars only stress.
	directions = regexp.MustCompile(`\*[^*]*\*|\([^()]*\)|\[+[^\[\]]*\]+|\{[^{}]*\}|</?[a-zA-Z][^<>]*>`)
	markup     = strings.NewReplacer("**", "", "__", "", "`", "", "#", "")
	ending     = regexp.MustCompile(`[.!?…]+["»”]?\s+`)
)

// Spoken is a text without its stage directions and markup.
func Spoken(text string) string {
	return strings.Join(strings.Fields(strings.ReplaceAll(directions.ReplaceAllString(markup.Replace(text), " "), "*", "")), " ")
}

// Sentences parts what can be spoken of an answer. Unless the answer is whole,
// it leaves out the sentence that is still being written, so that a longer
// answer always gives the same sentences first.
func Sentences(text string, whole bool) (sentences []string) {
	text = markup.Replace(text)
	start := 0
	take := func(end int) {
		if s := Spoken(text[start:end]); strings.ContainsFunc(s, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }) {
			sentences = append(sentences, s)
		}
		start = end
	}
	for _, m := range ending.FindAllStringIndex(text, -1) {
		if open := strings.ContainsAny(directions.ReplaceAllString(text[start:m[1]], ""), "*([{"); !open {
			take(m[1])
		}
	}
	if whole {
		take(len(text))
	}
	return sentences
}

package cut

import (
	"regexp"
	"strings"
)

// Word is one word of an overlay's text.
type Word struct {
	Text     string
	Stressed bool
}

// Stars stress what is between them only if they open and close words, so 2*3*4 stays as typed.
var stars = regexp.MustCompile(`(^|[ («"“])\*([^* ](?:[^*]*[^* ])?)\*($|[ .,:;!?…)»"”])`)

// Words parts a text at its spaces, and reads its *stress*. A no-break space holds two words together.
func Words(text string) (words []Word) {
	const on, off = "\x01", "\x02"
	for range 2 { // two stresses in a row share a space, and one pass takes only the first
		text = stars.ReplaceAllString(text, "${1}"+on+"${2}"+off+"${3}")
	}
	stressed := false
	for _, word := range strings.FieldsFunc(text, func(r rune) bool { return r == ' ' }) {
		stressed = stressed || strings.Contains(word, on)
		words = append(words, Word{strings.NewReplacer(on, "", off, "").Replace(word), stressed})
		stressed = stressed && !strings.Contains(word, off)
	}
	return words
}

// Unstressed is a text without its stars.
func Unstressed(text string) string {
	var plain []string
	for _, w := range Words(text) {
		plain = append(plain, w.Text)
	}
	return strings.Join(plain, " ")
}

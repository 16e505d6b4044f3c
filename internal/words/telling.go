package words

import (
	"slices"
	"strings"

	"github.com/kljensen/snowball/english"
	"github.com/kljensen/snowball/french"
	"github.com/kljensen/snowball/russian"
	"github.com/kljensen/snowball/spanish"

	"github.com/shortsbench/shorts/internal/locale"
)

// Telling are the words of a text that carry its meaning: not "the", "his" or "don't".
func Telling(text string) []string {
	return slices.DeleteFunc(Split(text), func(word string) bool {
		for _, isStopWord := range stopWords {
			if isStopWord(word) {
				return true
			}
		}
		return strings.Contains(word, "'")
	})
}

var stopWords = map[string]func(word string) bool{
	"en": english.IsStopWord, "es": spanish.IsStopWord, "fr": french.IsStopWord, "ru": russian.IsStopWord,
}

// WithoutStopWords is a text's words, less those such as "the" and "his" in its language. Only that
// language's are dropped: "son" is one in French, and not in English.
func WithoutStopWords(text, lang string) string {
	all := Split(text)
	if isStopWord, known := stopWords[locale.Base(lang)]; known {
		all = slices.DeleteFunc(all, isStopWord)
	}
	return strings.Join(all, " ")
}

// Package words compares what was said, in English and Russian.
package words

import (
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
	"github.com/kljensen/snowball/english"
	"github.com/kljensen/snowball/russian"
)

var tidy = strings.NewReplacer("ё", "е", "’", "'")

// Split returns a text's words in lower case, without punctuation.
func Split(text string) []string {
	all := strings.FieldsFunc(tidy.Replace(strings.ToLower(text)), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '\'' })
	for i := range all {
		all[i] = strings.Trim(all[i], "'")
	}
	return slices.DeleteFunc(all, func(w string) bool { return w == "" })
}

// Cyrillic is the share of a text's letters that are, from 0 to 1.
func Cyrillic(text string) float64 {
	var cyrillic, letters float64
	for _, r := range text {
		if unicode.IsLetter(r) {
			letters++
		}
		if unicode.Is(unicode.Cyrillic, r) {
			cyrillic++
		}
	}
	return cyrillic / max(letters, 1)
}

// Stems are a text's words without their endings, each stemmed in the language of its own letters.
func Stems(text string) []string {
	all := Split(text)
	for i, w := range all {
		if Cyrillic(w) > 0.5 {
			all[i] = russian.Stem(w, true)
		} else {
			all[i] = english.Stem(w, true)
		}
	}
	return all
}

// Has says whether a text holds a word or a phrase, in any of its forms.
func Has(text, phrase string) bool {
	want := Stems(phrase)
	return len(want) > 0 && strings.Contains(" "+strings.Join(Stems(text), " ")+" ", " "+strings.Join(want, " ")+" ")
}

// Errors counts the words that must be changed, added or dropped to turn what was heard into what was said.
func Errors(said, heard string) int {
	ids := map[string]rune{}
	spell := func(text string) string {
		var out []rune
		for _, w := range Split(text) {
			if ids[w] == 0 {
				ids[w] = 0x10000 + rune(len(ids)) // a character for each word
			}
			out = append(out, ids[w])
		}
		return string(out)
	}
	return levenshtein.ComputeDistance(spell(said), spell(heard))
}

package speech

import (
	"maps"
	"slices"
	"strings"

	"github.com/shortsbench/shorts/internal/locale"
)

// Troupe is the Piper voices that `shorts setup voices` fetches for a language.
type Troupe struct {
	Narrator string
	// Man and Woman speak for a character that names no voice. Either may be empty.
	Man, Woman string
	// Others are named by the built-in cast.
	Others []string
	// Terms are those of the recordings that the voices were made from.
	Terms string
}

// troupes are keyed by a language's tag. A tag with no line has the nearest that there is.
// A voice belongs here only if its recordings may be used in a published video,
// and it can say a sentence of one word: some babble on for seconds.
var troupes = map[string]Troupe{
	"en": {
		Narrator: "en_GB-cori-high", Man: "en_US-john-medium", Woman: "en_US-kristin-medium",
		Others: []string{"en_US-bryce-medium", "en_US-ljspeech-medium"},
		Terms:  "public domain",
	},
	"ru": {Narrator: "ru_RU-denis-medium", Others: []string{"ru_RU-dmitri-medium"}, Terms: "CC0"},
	"de": {Narrator: "de_DE-thorsten-medium", Terms: "CC0"},
	"es": {Narrator: "es_ES-davefx-medium", Terms: "CC0"},
	"fr": {Narrator: "fr_FR-siwis-medium", Terms: "CC BY 4.0: credit the SIWIS database"},
	"pt": {Narrator: "pt_BR-cadu-medium", Terms: "CC0"},
}

// Tag is the language of a Piper voice: pt-BR for pt_BR-cadu-medium.
func Tag(voice string) string {
	tag, _, _ := strings.Cut(voice, "-")
	return strings.ReplaceAll(tag, "_", "-")
}

// TroupeOf is a language's default voices. It is empty if the language has none.
func TroupeOf(lang string) Troupe {
	tag, _ := locale.Nearest(lang, TroupeLanguages())
	return troupes[tag]
}

// TroupeLanguages are the tags that have default voices.
func TroupeLanguages() []string { return slices.Sorted(maps.Keys(troupes)) }

// Names lists the troupe's voices, the narrator's first.
func (t Troupe) Names() []string {
	names := append([]string{t.Narrator, t.Man, t.Woman}, t.Others...)
	return slices.DeleteFunc(names, func(name string) bool { return name == "" })
}

// preferred lists the voices for a speaker who names none, the best first.
func (t Troupe) preferred(v Voice) []string {
	switch {
	case v.narrator:
		return t.Names()
	case strings.HasPrefix(v.Espeak, "f"): // f1 to f5 are espeak-ng's women
		return append([]string{t.Woman}, t.Names()...)
	}
	return append([]string{t.Man}, t.Names()...)
}

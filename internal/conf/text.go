package conf

import (
	"encoding/json"
	"strings"
)

// Languages are those that a short can be made in.
var Languages = []string{"en", "ru"}

// Text is one string for all languages, or one for each.
type Text struct {
	Node
	by map[string]string // "" holds the string for all
}

// Decode implements Decoder.
func (t *Text) Decode(n Node) {
	*t = Text{n, map[string]string{}}
	if n.IsScalar() {
		n.hashtag()
		t.by[""] = n.String()
		return
	}
	if len(n.Pairs()) == 0 {
		n.Expected("text, or text for each language")
	}
	for _, p := range n.Pairs() {
		switch {
		case p.Value.isEmpty() && n.y.Style != 0:
			p.Key.Hintf("put the whole text in quotes", "inside braces, a comma or a brace ends the text before %q", p.Key)
		case p.Key.Among("language", Languages):
			var s string
			p.Value.Decode(&s)
			t.by[p.Key.String()] = s
		}
	}
}

// In is the text in a language, with its white space tidied. It is empty if there is none.
func (t Text) In(lang string) string {
	s, ok := t.by[lang]
	if !ok {
		s = t.by[""]
	}
	return strings.Join(strings.FieldsFunc(s, func(r rune) bool { return strings.ContainsRune(" \t\n", r) }), " ")
}

// Need reports a text that was given for other languages only.
func (t Text) Need(lang string) {
	_, own := t.by[lang]
	if _, all := t.by[""]; len(t.by) > 0 && !own && !all {
		t.Hintf("add "+lang+": here, or choose another language with --lang", "this text has no %q version", lang)
	}
}

// Has says whether the text was given for this language by name.
func (t Text) Has(lang string) bool {
	_, own := t.by[lang]
	return own
}

// MarshalJSON writes the text as it was typed.
func (t Text) MarshalJSON() ([]byte, error) {
	if s, all := t.by[""]; all {
		return json.Marshal(s)
	}
	return json.Marshal(t.by)
}

// UnmarshalJSON is the inverse of MarshalJSON.
func (t *Text) UnmarshalJSON(data []byte) error {
	var all string
	if json.Unmarshal(data, &all) == nil {
		t.by = map[string]string{"": all}
		return nil
	}
	return json.Unmarshal(data, &t.by)
}

// Name is a word that refers to something else, and so is checked after decoding.
type Name struct{ Node }

// Decode implements Decoder.
func (r *Name) Decode(n Node) {
	if r.Node = n; !n.IsScalar() {
		n.Expected("a name")
	}
}

// MarshalJSON writes the word.
func (r Name) MarshalJSON() ([]byte, error) { return json.Marshal(r.String()) }

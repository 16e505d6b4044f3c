package conf

import (
	"reflect"
	"slices"

	"github.com/shortsbench/shorts/internal/diag"
)

// asked is what a decoder wanted of a value that it could not know.
type asked struct {
	fields bool     // it read the keys that its tags name
	other  []string // and allowed these beside them
	words  []string // it looked for a word among these
}

// ask has a decoder read some YAML, and watches what it asks of the whole.
func ask(t reflect.Type, text string) *asked {
	n := Parse("", []byte(text), new(diag.List))
	n.f.asked, n.f.root = &asked{}, n.y
	n.decode(reflect.New(t).Elem())
	return n.f.asked
}

// decoded is the shape of a type that decodes itself. Such a type usually has a
// short form, a word or a text, beside the long one that its tags describe.
func (s *Schema) decoded(t reflect.Type) Shape {
	const unknown = "§"
	if words := ask(t, unknown).words; t.Kind() == reflect.String && len(words) > 0 {
		return Suggests(slices.Sorted(slices.Values(words)))
	}
	if t.Kind() != reflect.Struct {
		return Shape{}
	}
	if keys, _ := keysOf(t); len(keys) == 0 {
		return Shape{}
	}
	return s.define(t, func() Shape {
		long, wanted := s.object(t), ask(t, unknown+": x")
		for _, key := range wanted.other {
			long["properties"].(map[string]Shape)[key] = Shape{}
		}
		if !wanted.fields || slices.Contains(wanted.other, unknown) {
			delete(long, "additionalProperties")
		}
		return AnyOf(long, s.Of(Text{}))
	})
}

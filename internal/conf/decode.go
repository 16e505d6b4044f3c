package conf

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/shortsbench/shorts/internal/diag"
)

// Decoder is a type that reads itself from a node and reports its own mistakes.
type Decoder interface{ Decode(n Node) }

// Decode fills what target points to, over the values already there, and
// reports every mistake. A struct's keys are its json tags, so that a take
// records a value under the name by which it was typed. Further tags:
//
//	need:"yes"     the key must be given
//	range:"0 100"  bounds of a number, in metres, seconds or degrees
//	among:"a b"    the allowed words
//	most:"200"     the longest list
func (n Node) Decode(target any) { n.decode(reflect.ValueOf(target).Elem()) }

func (n Node) decode(v reflect.Value) {
	if !n.Present() {
		return
	}
	switch target := v.Addr().Interface().(type) {
	case *Node:
		*target = n
		return
	case Decoder:
		target.Decode(n)
		return
	}
	switch v.Kind() {
	case reflect.Pointer:
		fresh := reflect.New(v.Type().Elem())
		if !v.IsNil() {
			fresh.Elem().Set(v.Elem())
		}
		v.Set(fresh)
		n.decode(v.Elem())
	case reflect.Struct:
		n.fields(v)
	case reflect.Slice:
		items := n.Items()
		v.Set(reflect.MakeSlice(v.Type(), len(items), len(items)))
		for i, item := range items {
			item.decode(v.Index(i))
		}
	case reflect.Array:
		if !n.IsList() || len(n.y.Content) != v.Len() {
			n.Hintf("inside brackets, write decimals with a point", "expected a list of %d values", v.Len())
			return
		}
		for i, item := range n.Items() {
			item.decode(v.Index(i))
		}
	case reflect.Map:
		n.entries(v)
	default:
		n.scalar(v)
	}
}

func (n Node) entries(v reflect.Value) {
	if !n.IsMap() {
		n.Expected("keys and values")
	}
	if v.IsNil() {
		v.Set(reflect.MakeMap(v.Type()))
	}
	for _, p := range n.Pairs() {
		item := reflect.New(v.Type().Elem()).Elem()
		p.Value.decode(item)
		v.SetMapIndex(reflect.ValueOf(p.Key.String()), item)
	}
}

var truths = map[string]bool{"true": true, "yes": true, "on": true, "false": false, "no": false, "off": false}

func (n Node) scalar(v reflect.Value) {
	switch v.Kind() {
	case reflect.String:
		if !n.IsScalar() {
			n.Expected("text")
			return
		}
		n.hashtag()
		v.SetString(n.String())
	case reflect.Bool:
		if truth, ok := truths[strings.ToLower(n.String())]; ok {
			v.SetBool(truth)
		} else {
			n.Expected("true or false")
		}
	case reflect.Int, reflect.Int64:
		if x, err := parseQuantity(n.String(), plain); err == nil && x == math.Trunc(x) {
			v.SetInt(int64(x))
		} else {
			n.Expected("a whole number")
		}
	case reflect.Float64:
		n.quantity(v.Addr().Convert(reflect.TypeFor[*float64]()).Interface().(*float64), plain)
	default:
		panic("conf: cannot decode into " + v.Type().String())
	}
}

// Fields decodes a struct by its tags. A Decoder calls it for its long form.
// The caller reads the other keys itself.
func (n Node) Fields(target any, other ...string) { n.fields(reflect.ValueOf(target).Elem(), other...) }

func (n Node) fields(v reflect.Value, other ...string) {
	if !n.IsMap() {
		n.Expected("keys and values")
		return
	}
	if n.y == n.f.root {
		n.f.asked.fields, n.f.asked.other = true, other
	}
	keys, fields := keysOf(v.Type())
	given, hints := map[string]bool{}, []string{}
	for _, p := range n.Without(other...).Pairs() {
		f, known := fields[p.Key.String()]
		if !known {
			hints = append(hints, p.unknown(n, slices.Concat(keys, other)))
			continue
		}
		given[p.Key.String()] = true
		before := len(*n.f.problems)
		p.Value.decode(v.FieldByIndex(f.Index))
		if len(*n.f.problems) == before {
			p.check(f.Tag, reflect.Indirect(v.FieldByIndex(f.Index)))
		}
	}
	for _, key := range keys {
		misspelt := slices.Contains(hints, diag.Suggest(key, []string{key}))
		if fields[key].Tag.Get("need") != "" && !given[key] && !misspelt {
			n.Errorf("%q is missing", key)
		}
	}
}

// keysOf lists a struct's keys in order, with their fields.
func keysOf(t reflect.Type) (keys []string, fields map[string]reflect.StructField) {
	fields = map[string]reflect.StructField{}
	for _, f := range reflect.VisibleFields(t) {
		if key, _, _ := strings.Cut(f.Tag.Get("json"), ","); key != "" && key != "-" {
			keys, fields[key] = append(keys, key), f
		}
	}
	return keys, fields
}

// unknown reports a key that the parent does not take, and returns the hint given.
func (p Pair) unknown(parent Node, keys []string) string {
	hint := diag.Suggest(p.Key.String(), keys)
	if strings.Contains(p.Key.String(), ":") {
		hint = "a key's colon needs a plain space after it"
	} else if p.Value.isEmpty() && parent.y.Style != 0 {
		hint = "inside braces a comma starts a new key: put text in quotes, and write decimals with a point"
	}
	p.Key.Hintf(hint, "unknown key %q", p.Key)
	return hint
}

func (p Pair) check(tag reflect.StructTag, v reflect.Value) {
	if words := tag.Get("among"); words != "" {
		p.Value.Among(p.Key.String(), strings.Fields(words))
	}
	if most, err := strconv.Atoi(tag.Get("most")); err == nil && v.Len() > most {
		p.Key.Errorf("%s has %d entries, and the limit is %d", p.Key, v.Len(), most)
		v.SetLen(most)
	}
	var lo, hi float64
	if _, err := fmt.Sscan(tag.Get("range"), &lo, &hi); err == nil {
		if x := v.Convert(reflect.TypeFor[float64]()).Float(); x < lo || x > hi {
			p.Value.Errorf("%s must be from %g to %g, not %g", p.Key, lo, hi, x)
		}
	}
}

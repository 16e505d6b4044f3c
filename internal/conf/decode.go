package conf

import (
	"math"
	"reflect"
	"strings"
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

package cut

import (
	"math"
	"strconv"
	"strings"

	"github.com/shortsbench/shorts/internal/conf"
	"github.com/shortsbench/shorts/internal/geom"
	"github.com/shortsbench/shorts/internal/model"
)

// Ink is a colour on a card: a name, or "#rrggbb". The empty one is the theme's text.
type Ink string

var inks = map[Ink]model.Color{"blue": 0x6cb8ff, "green": 0x7fe08a, "red": 0xff6655, "violet": 0xc79bff, "orange": 0xffa04d}

// Decode implements conf.Decoder.
func (i *Ink) Decode(n conf.Node) {
	*i = Ink(n.String())
	if !n.IsScalar() || strings.HasPrefix(n.String(), "#") {
		new(model.Color).Decode(n)
		return
	}
	n.Among("colour", []string{"text", "before", "after", "grey", "gold", "blue", "green", "red", "violet", "orange"})
}

// Ink is the colour of an ink on the theme's panel.
func (t Theme) Ink(i Ink) model.Color {
	c, named := inks[i]
	switch {
	case i == "before", i == "grey":
		return t.Before
	case i == "after", i == "gold":
		return t.After
	case named && t.Panel.Vec().Y > 0.55: // a light panel
		return c.Shade(0.62)
	case named, c.UnmarshalText([]byte(i)) == nil:
		return c
	}
	return t.Text
}

// Number is a value and how it is written, so that it can be shown counting up.
type Number struct {
	Value         float64
	Decimals      int
	Comma         bool   // as the decimal mark
	Before, After string // its sign or unit
}

func (n Number) String() string { return n.Part(1) }

// Part writes a share of the value.
func (n Number) Part(share float64) string {
	x := geom.Round(n.Value*share, n.Decimals)
	whole, decimals, _ := strings.Cut(strconv.FormatFloat(math.Abs(x), 'f', n.Decimals, 64), ".")
	mark, thousands := ".", ","
	if n.Comma {
		mark, thousands = ",", "\u00a0"
	}
	for i := len(whole) - 3; i > 0 && math.Abs(x) >= 10_000; i -= 3 {
		whole = whole[:i] + thousands + whole[i:]
	}
	if decimals != "" {
		whole += mark + decimals
	}
	if x < 0 {
		return "−" + strings.TrimPrefix(n.Before, "+") + whole + n.After
	}
	return n.Before + whole + n.After
}

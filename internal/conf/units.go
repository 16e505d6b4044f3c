package conf

import (
	"fmt"
	"maps"
	"math"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/shortsbench/shorts/internal/diag"
	"github.com/shortsbench/shorts/internal/geom"
)

// Quantities are typed bare or with a unit, in English or Russian.
type (
	// Length is in metres.
	Length float64
	// Seconds is a time.
	Seconds float64
	// Angle is in degrees.
	Angle float64
)

// Spot is [x, z] on the ground.
type Spot [2]Length

// dimension gives each unit's size as a fraction, so that 215cm is exactly 2.15.
type dimension struct {
	name  string
	units map[string][2]float64
}

var (
	one, hundredth, thousandth = [2]float64{1, 1}, [2]float64{1, 100}, [2]float64{1, 1000}

	plain   = dimension{"a number", nil}
	lengths = dimension{"a length, such as 2.15 or 215cm", map[string][2]float64{
		"m": one, "cm": hundredth, "mm": thousandth, "м": one, "см": hundredth, "мм": thousandth}}
	times = dimension{"a time, such as 1.5s or 500ms", map[string][2]float64{
		"s": one, "sec": one, "ms": thousandth, "min": {60, 1}, "с": one, "сек": one, "мс": thousandth, "мин": {60, 1}}}
	angles = dimension{"an angle, such as 30 or 30°", map[string][2]float64{"°": one, "deg": one, "град": one}}

	quantity  = regexp.MustCompile(`^([-+]?(?:\d+[.,]?\d*|[.,]\d+)(?:[eE][-+]?\d+)?)[\s\p{Zs}]*([\p{L}°]*)$`)
	thousands = regexp.MustCompile(`^[-+]?[1-9]\d{0,2},\d{3}$`)
)

// splitQuantity is the text, its number and its unit, or nil.
func splitQuantity(text string) []string {
	return quantity.FindStringSubmatch(strings.TrimSpace(strings.ReplaceAll(text, "−", "-")))
}

func parseQuantity(text string, d dimension) (float64, error) {
	m := splitQuantity(text)
	if m == nil {
		return 0, fmt.Errorf("expected %s, found %q", d.name, text)
	}
	if thousands.MatchString(m[1]) {
		return 0, fmt.Errorf("%q could be thousands or decimals: drop the comma, or use a point", text)
	}
	x, err := strconv.ParseFloat(strings.Replace(m[1], ",", ".", 1), 64)
	size, known := d.units[strings.ToLower(m[2])]
	if m[2] == "" {
		size = one
	} else if !known {
		hint := diag.Suggest(m[2], slices.Collect(maps.Keys(d.units)))
		return 0, fmt.Errorf("expected %s, found %q%s", d.name, text, strings.TrimSuffix("; "+hint, "; "))
	}
	if x = x * size[0] / size[1]; err != nil || math.Abs(x) > 1e15 {
		return 0, fmt.Errorf("%q is too large", text)
	}
	return x, nil
}

func (n Node) quantity(x *float64, d dimension) {
	if !n.IsScalar() {
		n.Expected(d.name)
	} else if value, err := parseQuantity(n.String(), d); err != nil {
		n.Errorf("%v", err)
	} else {
		*x = value
	}
}

func (l *Length) Decode(n Node)  { n.quantity((*float64)(l), lengths) }
func (s *Seconds) Decode(n Node) { n.quantity((*float64)(s), times) }
func (a *Angle) Decode(n Node)   { n.quantity((*float64)(a), angles) }

// ParseSeconds reads a time typed on a command line.
func ParseSeconds(text string) (float64, error) { return parseQuantity(text, times) }

// Timeout reads a time from an environment variable, or gives the usual one if that holds none.
func Timeout(variable string, usual time.Duration) time.Duration {
	if seconds, err := ParseSeconds(os.Getenv(variable)); err == nil && seconds > 0 {
		return time.Duration(min(seconds, 1e9) * float64(time.Second))
	}
	return usual
}

// IsNumber says whether the node is a number, with or without a unit.
func (n Node) IsNumber() bool { return splitQuantity(n.String()) != nil }

// Radians is the angle as geom takes it.
func (a Angle) Radians() float64 { return float64(a) * geom.Degree }

// Vec is the spot at height 0.
func (s Spot) Vec() geom.Vec { return geom.V(float64(s[0]), 0, float64(s[1])) }

package model

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/shortsbench/shorts/internal/conf"
	"github.com/shortsbench/shorts/internal/geom"
)

// Color is sRGB, as 0xRRGGBB.
type Color uint32

// RGB makes a colour from channels that run from 0 to 1.
func RGB(v geom.Vec) Color {
	channel := func(x float64) Color { return Color(geom.Clamp(x, 0, 1)*255 + 0.5) }
	return channel(v.X)<<16 | channel(v.Y)<<8 | channel(v.Z)
}

// Vec is the inverse of RGB.
func (c Color) Vec() geom.Vec {
	return geom.V(float64(c>>16&255), float64(c>>8&255), float64(c&255)).Scale(1.0 / 255)
}

// Mix is c at t = 0 and d at t = 1.
func (c Color) Mix(d Color, t float64) Color { return RGB(c.Vec().Lerp(d.Vec(), t)) }

// Shade darkens below 1 and lightens above it.
func (c Color) Shade(k float64) Color { return RGB(c.Vec().Scale(k)) }

// MarshalText writes "#rrggbb".
func (c Color) MarshalText() ([]byte, error) { return fmt.Appendf(nil, "#%06x", uint32(c)), nil }

// UnmarshalText reads six hex digits, with or without a #.
func (c *Color) UnmarshalText(text []byte) error {
	digits := strings.TrimPrefix(string(text), "#")
	v, err := strconv.ParseUint(digits, 16, 24)
	if err != nil || len(digits) != 6 {
		return fmt.Errorf("%q is not a colour", text)
	}
	*c = Color(v)
	return nil
}

// Decode implements conf.Decoder.
func (c *Color) Decode(n conf.Node) {
	if c.UnmarshalText([]byte(n.String())) != nil {
		n.Expected(`a colour in quotes, such as "#3f7fd9"`)
	}
}

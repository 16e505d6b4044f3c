package scene

import (
	"math"

	"github.com/shortsbench/shorts/internal/geom"
	"github.com/shortsbench/shorts/internal/model"
	"github.com/shortsbench/shorts/render/internal/raster"
)

// chalk draws bold shapes on the ground and on walls. Each has a dark edge, so that it reads on grass and on stone.
type chalk struct {
	*Scene
	alpha float64
}

const chalkEdge model.Color = 0x17161f

const (
	chalkAbove = 0.04 // metres off the surface
	chalkLift  = 0.14 // metres by which it shows through pebbles and grass
)

func (c chalk) faint(by float64) chalk { return chalk{c.Scene, c.alpha * by} }

func (c chalk) point(at geom.Vec) raster.Point { return raster.Point{At: at, Alpha: c.alpha} }

func inkOf(color model.Color) raster.Ink { return raster.Ink{Color: color, Lift: chalkLift} }

// disc has a soft rim.
func (c chalk) disc(at, up geom.Vec, radius float64, color model.Color) {
	sides := 10 + int(radius*30)
	x := up.Normal()
	y, soft := up.Cross(x), 2.5*c.Layer.Pixel(at)
	rim := func(i int, r float64) geom.Vec {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(sides))
		return at.Step(x, r*cos).Step(y, r*sin)
	}
	for i := range sides {
		a, b := c.point(rim(i, radius)), c.point(rim(i+1, radius))
		outA, outB := raster.Point{At: rim(i, radius+soft)}, raster.Point{At: rim(i+1, radius+soft)}
		c.Layer.Veil(inkOf(color), c.point(at), a, b)
		c.Layer.Veil(inkOf(color), a, outA, outB)
		c.Layer.Veil(inkOf(color), a, outB, b)
	}
}

// token is a disc with an edge, on a surface that faces up.
func (c chalk) token(at, up geom.Vec, radius float64, color model.Color) {
	at = at.Step(up, chalkAbove)
	c.faint(0.75).disc(at, up, radius+0.03, chalkEdge)
	c.disc(at, up, radius, color)
}

// line is so many pixels wide, and lies just over the ground.
func (c chalk) line(color model.Color, pixels float64, through ...geom.Vec) {
	raised := make([]geom.Vec, len(through))
	for i, p := range through {
		raised[i] = p.Step(geom.Up, chalkAbove+pixels/2*c.Layer.Pixel(p))
	}
	c.stroke(color, c.alpha, pixels, chalkLift, raised...)
}

// area tints a convex shape.
func (c chalk) area(color model.Color, tint float64, corners ...geom.Vec) {
	corner := func(i int) raster.Point { return c.faint(tint).point(corners[i].Step(geom.Up, chalkAbove)) }
	for i := 2; i < len(corners); i++ {
		c.Layer.Veil(inkOf(color), corner(0), corner(i-1), corner(i))
	}
}

// cross faces the camera.
func (c chalk) cross(at geom.Vec, arm float64, color model.Color) {
	right, up := c.Layer.Axes()
	at = at.Step(geom.Up, arm)
	for _, way := range []geom.Vec{up.Add(right), up.Sub(right)} {
		c.stroke(color, c.alpha, 9, 2*chalkLift, at.Step(way, -arm), at.Step(way, arm))
	}
}

// pointer is an arrowhead that hangs over a point.
func (c chalk) pointer(at geom.Vec, color model.Color) {
	right, up := c.Layer.Axes()
	tip := at.Step(geom.Up, 0.2)
	corners := [3]geom.Vec{tip, tip.Step(up, 0.55).Step(right, 0.26), tip.Step(up, 0.55).Step(right, -0.26)}
	c.Layer.Veil(inkOf(color), c.point(corners[0]), c.point(corners[1]), c.point(corners[2]))
	c.stroke(color, c.alpha, 5, chalkLift, append(corners[:], tip)...)
}

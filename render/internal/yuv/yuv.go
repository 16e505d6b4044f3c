// Package yuv holds pixels as limited-range BT.709 from the start, so that a
// finished picture needs no conversion, only packing.
package yuv

import (
	"encoding/binary"
	"image"

	"github.com/shortsbench/shorts/internal/geom"
	"github.com/shortsbench/shorts/internal/model"
)

// Pixel has U in its low byte, then Y, V and alpha. Two channels at a time fit
// under Lanes with room for a product.
type Pixel uint32

// Lanes masks U and V, or after a shift of 8, Y and alpha.
const Lanes = 0x00ff00ff

const kr, kb = 0.2126, 0.0722

// RGB converts channels that run from 0 to 1. The pixel is opaque.
func RGB(c geom.Vec) Pixel {
	r, g, b := geom.Clamp(c.X, 0, 1), geom.Clamp(c.Y, 0, 1), geom.Clamp(c.Z, 0, 1)
	y := kr*r + (1-kr-kb)*g + kb*b
	return Pixel(128.5+(b-y)*(112/(1-kb))) | Pixel(16.5+219*y)<<8 | Pixel(128.5+(r-y)*(112/(1-kr)))<<16 | 0xff<<24
}

// Of converts a colour.
func Of(c model.Color) Pixel { return RGB(c.Vec()) }

// Mix is p at t = 0 and q at t = 256.
func (p Pixel) Mix(q Pixel, t uint32) Pixel {
	s, u := Pixel(256-t), Pixel(t)
	return ((p&Lanes*s+q&Lanes*u+0x00800080)>>8)&Lanes | (p>>8&Lanes*s+q>>8&Lanes*u+0x00800080)&^Lanes
}

// Fade scales all four channels by t/256.
func (p Pixel) Fade(t uint32) Pixel { return Pixel(0).Mix(p, t) }

// Over puts a pixel that is premultiplied by its alpha on top of another.
func (p Pixel) Over(under Pixel) Pixel {
	alpha := uint32(p >> 24)
	clear := Pixel(256 - alpha - alpha>>7)
	// Rounding down here keeps the sum from carrying into the next channel.
	return p + (under&Lanes*clear>>8&Lanes | (under>>8&Lanes*clear)&^Lanes)
}

func coverPlain(under, over []Pixel) {
	for i, p := range over {
		under[i] = p.Over(under[i])
	}
}

func dimPlain(pixels []Pixel, by uint32) {
	black := Of(0)
	for i := 0; by > 0 && i < len(pixels); i++ {
		pixels[i] = pixels[i].Mix(black, by)
	}
}

// Frame is a picture as ffmpeg's yuv420p lays it out.
type Frame struct {
	W, H  int
	Bytes []byte
}

// NewFrame takes even sizes.
func NewFrame(w, h int) *Frame { return &Frame{w, h, make([]byte, w*h*3/2)} }

// Put packs an even number of whole rows, the first of which is the even row y.
func (f *Frame) Put(y int, rows []Pixel) {
	w, luma := f.W, f.W*f.H
	for ; len(rows) > 0; rows, y = rows[2*w:], y+2 {
		at := y / 2 * (w / 2)
		pack(f.Bytes[y*w:(y+2)*w], f.Bytes[luma+at:][:w/2], f.Bytes[luma*5/4+at:][:w/2], rows[:2*w])
	}
}

// packPlain packs two rows from column from on.
func packPlain(luma, u, v []byte, rows []Pixel, from int) {
	w := 2 * len(u)
	for i := from / 2; i < len(u); i++ {
		top, bottom := rows[2*i:2*i+2:2*i+2], rows[w+2*i:w+2*i+2:w+2*i+2]
		binary.LittleEndian.PutUint16(luma[2*i:], uint16(top[0]>>8&0xff|top[1]&0xff00))
		binary.LittleEndian.PutUint16(luma[w+2*i:], uint16(bottom[0]>>8&0xff|bottom[1]&0xff00))
		sum := top[0]&Lanes + top[1]&Lanes + bottom[0]&Lanes + bottom[1]&Lanes + 0x00020002
		u[i], v[i] = byte(sum>>2), byte(sum>>18)
	}
}

// Paint converts whole rows, the first of which is row y, into an image.
func Paint(img *image.RGBA, y int, rows []Pixel) {
	out := img.Pix[y*img.Stride:]
	var last Pixel
	var rgba uint32
	for i, p := range rows {
		if p != last || i == 0 { // flat shading makes long runs
			last, rgba = p, p.rgba()
		}
		binary.BigEndian.PutUint32(out[4*i:], rgba)
	}
}

func (p Pixel) rgba() uint32 {
	luma := (float64(p>>8&0xff) - 16) * (1.0 / 219)
	b, r := luma+(float64(p&0xff)-128)*((1-kb)/112), luma+(float64(p>>16&0xff)-128)*((1-kr)/112)
	level := func(c float64) uint32 { return uint32(min(max(int(255*c+0.5), 0), 255)) }
	return level(r)<<24 | level((luma-kr*r-kb*b)*(1/(1-kr-kb)))<<16 | level(b)<<8 | 0xff
}

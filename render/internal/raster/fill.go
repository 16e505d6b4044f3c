package raster

import "github.com/shortsbench/shorts/render/internal/yuv"

// BandRows is the height of a band. A band's planes stay in the second-level cache.
const BandRows = 24

// lanes is how many pixels the loops take at once. Each plane has as many to spare at either side.
const lanes = 8

// canvas is some rows of a screen. A shadow map is a canvas with depths alone.
type canvas struct {
	depths []float32 // the greater is in front
	marks  []mark
	flat   []yuv.Pixel // before edges are smoothed
	stride int
	origin int // the index of the screen's (0, 0), which may lie outside the planes

	top, bottom, width float32 // it holds the rows from top up to bottom, and the columns from 0 up to width
}

// tie lets the later of two faces in one plane win all over, where rounding would speckle them.
const tie = 1 - 1.0/(1<<17)

// slopes are how x changes from row to row on the long edge, the upper one and the lower one.
func (t *triangle) slopes() [3]float32 {
	return [3]float32{(t.x[2] - t.x[0]) / (t.y[2] - t.y[0]), (t.x[1] - t.x[0]) / (t.y[1] - t.y[0]), (t.x[2] - t.x[1]) / (t.y[2] - t.y[1])}
}

// span is the columns that a triangle covers in a row. Two triangles that
// share an edge compute it alike, so no pixel is missed or drawn twice.
func (t *triangle) span(slopes *[3]float32, y, width float32) (left, right float32) {
	long, short := t.x[0]+float32(slopes[0]*(y-t.y[0])), t.x[1]+float32(slopes[2]*(y-t.y[1]))
	if y < t.y[1] {
		short = t.x[0] + float32(slopes[1]*(y-t.y[0]))
	}
	return ceil(lesser(long, short), 0, width), ceil(greater(long, short), 0, width)
}

// fillPlain draws the listed triangles wherever they are in front.
func fillPlain(c *canvas, tris []triangle, list []mark) {
	for _, m := range list {
		t := &tris[m>>markBits]
		slopes, dx, nearest, own, lit := t.slopes(), t.dx, t.nearest, t.mark, t.lit
		for y, bottom := ceil(t.y[0], c.top, c.bottom), ceil(t.y[2], c.top, c.bottom); y < bottom; y++ {
			left, right := t.span(&slopes, y, c.width)
			first, at := t.z+float32(t.dy*(y-t.y[0]))+float32(t.dx*(left-t.x[0])), c.origin+int(y)*c.stride+int(left)
			row, column := c.depths[at:at+int(right-left)], float32(0)
			marks, flat := c.marks[min(at, len(c.marks)):], c.flat[min(at, len(c.flat)):]
			for i, was := range row {
				if z := lesser(first+float32(dx*column), nearest); z > was*tie {
					if row[i] = z; i < len(marks) && i < len(flat) {
						marks[i], flat[i] = own, lit
					}
				}
				column++
			}
		}
	}
}

// band is a canvas of BandRows, with a row more on either side, and its smoothed pixels.
type band struct {
	canvas
	pixels []yuv.Pixel
	rows   int
}

// aim makes it hold a view's band n. What it held is left in it.
func (b *band) aim(v *view, n int) {
	b.stride, b.rows = tilesWide(v)*tileColumns+2*lanes, min(BandRows, v.h-n*BandRows)+2
	b.top, b.bottom, b.width = float32(n*BandRows), float32(n*BandRows+b.rows), v.lens.columns
	b.origin = lanes - n*BandRows*b.stride
	size := b.rows*b.stride + lanes
	b.depths, b.marks, b.flat, b.pixels = resize(b.depths, size), resize(b.marks, size), resize(b.flat, size), resize(b.pixels, size)
}

func flood[T any](s []T, value T) {
	for i := range min(len(s), 32) {
		s[i] = value
	}
	for done := 32; done < len(s); done *= 2 {
		copy(s[done:], s[:done])
	}
}

package glyphs

import (
	"image"
	"math"

	"golang.org/x/image/vector"
)

// Mask returns the word's coverage at a size in pixels to the em, with its
// baseline starting at (x, y), and grown all round by a number of pixels.
func (s Shape) Mask(x, y, size, grow float64) *image.Alpha {
	var box image.Rectangle
	place := func(p Point) (float32, float32) {
		return float32(x) + p.X*float32(size), float32(y) + p.Y*float32(size)
	}
	for _, line := range s.Outlines {
		for _, p := range line {
			px, py := place(p)
			box = box.Union(image.Rect(int(px), int(py), int(px)+1, int(py)+1).Inset(-int(grow) - 2))
		}
	}
	mask := image.NewAlpha(box)
	if box.Empty() {
		return mask
	}
	filler := vector.NewRasterizer(box.Dx(), box.Dy())
	local := func(p Point) (float32, float32) {
		px, py := place(p)
		return px - float32(box.Min.X), py - float32(box.Min.Y)
	}
	for _, line := range s.Outlines {
		filler.MoveTo(local(line[0]))
		for _, p := range line[1:] {
			filler.LineTo(local(p))
		}
		filler.ClosePath()
	}
	filler.Draw(mask, box, image.Opaque, image.Point{})

	for _, line := range s.Outlines {
		for i := 0; i < len(line) && grow > 0; i++ {
			ax, ay := local(line[i])
			bx, by := local(line[(i+1)%len(line)])
			Stroke(mask, ax, ay, bx-ax, by-ay, float32(grow))
		}
	}
	return mask
}

// Stroke covers all that is within a radius of a segment, given from the mask's corner.
func Stroke(mask *image.Alpha, ax, ay, dx, dy, radius float32) {
	perLength := 1 / (dx*dx + dy*dy + 1e-9)
	for y := max(int(min(ay, ay+dy)-radius-1), 0); y < min(int(max(ay, ay+dy)+radius+2), mask.Rect.Dy()); y++ {
		row := mask.Pix[y*mask.Stride:]
		for x := max(int(min(ax, ax+dx)-radius-1), 0); x < min(int(max(ax, ax+dx)+radius+2), mask.Rect.Dx()); x++ {
			if row[x] == 255 {
				continue
			}
			px, py := float32(x)+0.5-ax, float32(y)+0.5-ay
			t := max(0, min(1, (px*dx+py*dy)*perLength))
			px, py = px-t*dx, py-t*dy
			if cover := radius + 0.5 - float32(math.Sqrt(float64(px*px+py*py))); cover > 0 {
				row[x] = max(row[x], uint8(255*min(cover, 1)))
			}
		}
	}
}

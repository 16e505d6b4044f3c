package raster

import "github.com/shortsbench/shorts/render/internal/yuv"

// Edges are smoothed exactly. Where two neighbouring pixels show different
// triangles, the triangles say where between the two centres the edge runs,
// and the pixel that it cuts takes that share of the other's colour. A steep
// edge is smoothed along rows, and a shallow one across them.

// pairs are a rectangle of a band's pixels, each with its neighbour to the right or below.
type pairs struct {
	first, columns, rows int     // first is an index in a row of the planes, and columns a multiple of lanes
	down                 int     // 1 for the neighbour below, and 0 for that to the right
	step                 int     // from a pixel's index to its neighbour's
	x, y                 float32 // where on the screen the planes start
}

// smooth makes the pixels of the columns from x0 up to x1 of the screen. It reads as far as lanes beyond them.
func (b *band) smooth(tris []triangle, x0, x1 int, list *[]uint32) {
	var beside [BandRows + 2]struct { // what is made there already must not be blended twice
		left  yuv.Pixel
		right [lanes]yuv.Pixel
	}
	for row := range b.rows {
		at := row*b.stride + lanes
		copy(b.pixels[at+x0:at+x1], b.flat[at+x0:])
		beside[row].left, beside[row].right = b.pixels[at+x0-1], [lanes]yuv.Pixel(b.pixels[at+x1:])
	}
	*list = resize(*list, len(b.flat)+lanes)
	for _, p := range [...]pairs{{lanes + x0 - 1, x1 - x0 + lanes, b.rows - 1, 0, 1, -lanes, b.top}, {lanes + x0, x1 - x0, b.rows - 1, 1, b.stride, -lanes, b.top}} {
		found := (*list)[:findEdges(&b.canvas, &p, *list)]
		if len(found) == 0 {
			continue
		}
		flood(found[len(found):][:lanes], found[0]) // the last vector must read only true marks
		blend(b.pixels, b.flat, p.step, found[:crossEdges(&b.canvas, &p, tris, found)])
	}
	for row := range b.rows {
		at := row*b.stride + lanes
		b.pixels[at+x0-1], *(*[lanes]yuv.Pixel)(b.pixels[at+x1:]) = beside[row].left, beside[row].right
	}
}

// differ says whether an edge between two colours could be seen.
func differ(a, b yuv.Pixel) bool {
	far := func(shift, least int) bool {
		return uint(int(a>>shift&255)-int(b>>shift&255)+least-1) >= uint(2*least-1)
	}
	return far(8, 4) || far(0, 5) || far(16, 5)
}

// findEdgesPlain lists the pairs that an edge parts, each as its row above 16 bits of its column, and counts them.
func findEdgesPlain(c *canvas, p *pairs, list []uint32) (n int) {
	for row := 1 - p.down; row < p.rows; row++ {
		at := row*c.stride + p.first
		next := c.marks[at+p.step:][:p.columns]
		for i, m := range c.marks[at:][:p.columns] {
			if m != next[i] && differ(c.flat[at+i], c.flat[at+i+p.step]) {
				list[n], n = uint32(row<<16+p.first+i), n+1
			}
		}
	}
	return n
}

// crossEdgesPlain rewrites the list as the pairs to blend, and counts them. Each is its index above 16 signed
// bits of a share out of 256: that which the neighbour takes of the pixel, or if negative, the pixel of the neighbour.
func crossEdgesPlain(c *canvas, p *pairs, tris []triangle, list []uint32) (n int) {
	for _, e := range list {
		i := int(e>>16)*c.stride + int(e&0xffff)
		a, b := tris[c.marks[i]>>markBits].turned(p.down), tris[c.marks[i+p.step]>>markBits].turned(p.down)
		u, v := float32(e&0xffff)+p.x, float32(e>>16)+p.y
		if p.down == 1 {
			u, v = v, u
		}
		if share := crossing(&a, &b, u, v, c.depths[i], c.depths[i+p.step]); share != 0 {
			list[n], n = uint32(i<<16|share&0xffff), n+1
		}
	}
	return n
}

// turned is a triangle with u along the way from a pixel to its neighbour, and v across it.
type turned struct {
	u, v   *[3]float32
	du, dv float32
}

func (t *triangle) turned(down int) turned {
	if down == 1 {
		return turned{&t.y, &t.x, t.dy, t.dx}
	}
	return turned{&t.x, &t.y, t.dx, t.dy}
}

// crossing is where the picture changes from a at (u, v) to b at the next pixel, in 256ths
// from half way. It is 0 for an edge that is smoothed the other way.
func crossing(a, b *turned, u, v, za, zb float32) int {
	aEnds, aSlope := a.leaves(u, v, 1)
	bEnds, bSlope := b.leaves(u+1, v, -1)
	bStarts := 1 - bEnds
	ahead, gain := za-(zb-b.du), a.du-b.du // a is in front where ahead + gain × at is positive
	middle := aEnds
	if bEnds <= 1 {
		middle = (aEnds + bStarts) * 0.5
	}
	at, square := -ahead/gain, gain*gain > (a.dv-b.dv)*(a.dv-b.dv) // if the two cut through each other
	switch {
	case aEnds <= 1 && ahead+float32(gain*middle) >= 0:
		at, square = aEnds, aSlope*aSlope <= 1
	case bEnds <= 1 && (aEnds <= 1 || ahead+float32(gain*bStarts) <= 0):
		at, square = bStarts, bSlope*bSlope <= 1
	}
	if !square || !(at >= 0 && at <= 1) {
		return 0
	}
	return int((at - 0.5) * 256)
}

// leaves is how far from a point in a triangle, in the direction of a sign, its edge lies, and that edge's slope.
func (t *turned) leaves(u, v, sign float32) (at, slope float32) {
	at, slope = -1, 2
	for i, j := range [3]int{1, 2, 0} {
		if vi, vj := t.v[i]-v, t.v[j]-v; (vi <= 0) != (vj <= 0) {
			ui, uj := sign*(t.u[i]-u), sign*(t.u[j]-u)
			s := (uj - ui) / (vj - vi)
			if cross := ui - float32(vi*s); cross > at {
				at, slope = cross, s
			}
		}
	}
	return greater(at, 0), slope
}

// blendPlain gives each listed pixel its share of its neighbour's flat colour.
func blendPlain(pixels, flat []yuv.Pixel, step int, list []uint32) {
	for _, e := range list {
		i, share := int(e>>16), int(int16(e))
		back := share >> 63
		to := i + step&^back
		pixels[to] = pixels[to].Mix(flat[i+step&back], uint32(share^back-back))
	}
}

package raster

import "github.com/shortsbench/shorts/render/internal/yuv"

// Edges are smoothed exactly. Where two neighbouring pixels show different
// triangles, the triangles say where between the two centres the edge runs,
// and the pixel that it cuts takes that share of the other's colour. A steep
// edge is smoothed along rows, and a shallow one across them.

// differ says whether an edge between two colours could be seen.
func differ(a, b yuv.Pixel) bool {
	far := func(shift, least int) bool {
		return uint(int(a>>shift&255)-int(b>>shift&255)+least-1) >= uint(2*least-1)
	}
	return far(8, 4) || far(0, 5) || far(16, 5)
}

func (p *painter) smoothAlong(y int, out []yuv.Pixel) {
	for i, r := range p.runs[:len(p.runs)-1] {
		if x := r.end; differ(p.flat[x-1], p.flat[x]) {
			share(&out[x-1], &out[x], p.flat[x-1], p.flat[x], crossing(r.t, p.runs[i+1].t, float32(x-1), float32(y), false))
		}
	}
}

func (p *painter) smoothAcross(y, x int, out, above []yuv.Pixel) {
	for upper, lower := p.runsAbove, p.runs; len(lower) > 0; {
		end := min(upper[0].end, lower[0].end)
		a, b := upper[0].t, lower[0].t
		if a != b && (differ(p.flatAbove[x], p.flat[x]) || differ(p.flatAbove[end-1], p.flat[end-1])) {
			for ; x < end; x++ {
				share(&above[x], &out[x], p.flatAbove[x], p.flat[x], crossing(a, b, float32(x), float32(y-1), true))
			}
		}
		if x = end; upper[0].end == end {
			upper = upper[1:]
		}
		if lower[0].end == end {
			lower = lower[1:]
		}
	}
}

// share blends the pixel that an edge cuts. At is 0 at the first's centre and 1 at the second's.
func share(first, second *yuv.Pixel, firstColor, secondColor yuv.Pixel, at float32) {
	if at < 0.5 {
		*first = first.Mix(secondColor, uint32(256*(0.5-at)))
	} else {
		*second = second.Mix(firstColor, uint32(256*(at-0.5)))
	}
}

// crossing is where the picture changes from a to b, on the way from (x, y) to
// the next pixel to the right or below. It is 0.5, which blends nothing, for an
// edge that is smoothed the other way.
func crossing(a, b *triangle, x, y float32, down bool) float32 {
	x2, y2 := x+1, y
	if down {
		x2, y2 = x, y+1
	}
	front := func(at float32) float64 { // positive where a is in front
		px, py := float64(x+(x2-x)*at), float64(y+(y2-y)*at)
		return a.depth.at(px, py) - b.depth.at(px, py)
	}
	aEnds, aSquare := leaves(a, x, y, x2, y2)
	bEnds, bSquare := leaves(b, x2, y2, x, y)

	at, square := aEnds, aSquare
	switch {
	case aEnds <= 1 && (b == nil || bEnds > 1 && front(aEnds) >= 0 || bEnds <= 1 && front((aEnds+1-bEnds)/2) >= 0):
	case bEnds <= 1 && (a == nil || aEnds <= 1 || front(1-bEnds) <= 0):
		at, square = 1-bEnds, bSquare
	case a == nil || b == nil:
		return 0.5
	default: // the two cut through each other
		from, to := front(0), front(1)
		dx, dy := a.depth.dx-b.depth.dx, a.depth.dy-b.depth.dy
		at, square = float32(from/(from-to)), dx*dx > dy*dy != down
	}
	if !square || !(at >= 0 && at <= 1) {
		return 0.5
	}
	return at
}

// leaves is where the way from a point in a triangle to a neighbour leaves it
// (over 1 if it does not), and whether it crosses that edge more squarely than not.
func leaves(t *triangle, x, y, x2, y2 float32) (at float32, square bool) {
	if at = 2; t == nil {
		return at, false
	}
	wind := float32(1)
	if (t.x[1]-t.x[0])*(t.y[2]-t.y[0]) < (t.y[1]-t.y[0])*(t.x[2]-t.x[0]) {
		wind = -1
	}
	for i, j := range [3]int{1, 2, 0} {
		ex, ey := wind*(t.x[j]-t.x[i]), wind*(t.y[j]-t.y[i])
		// Both are positive inside.
		if there := ex*(y2-t.y[i]) - ey*(x2-t.x[i]); there <= 0 {
			here := ex*(y-t.y[i]) - ey*(x-t.x[i])
			if cross := here / (here - there); cross < at && here > there {
				at, square = max(cross, 0), ey*ey > ex*ex == (y == y2)
			}
		}
	}
	return at, square
}

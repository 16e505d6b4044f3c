package cards

import (
	"math"

	"github.com/shortsbench/shorts/internal/cut"
	"github.com/shortsbench/shorts/internal/geom"
)

// trace samples a function. Where it jumps, the line stands upright at the very place, and is not a slope.
func trace(f func(float64) float64, from, to float64) (points []cut.Point) {
	const samples, halvings = 200, 16
	var even [samples + 1]cut.Point
	low, high := math.Inf(1), math.Inf(-1)
	for i := range even {
		x := from + (to-from)*float64(i)/samples
		even[i] = cut.Point{X: x, Y: f(x)}
		low, high = min(low, even[i].Y), max(high, even[i].Y)
	}
	seen := (high - low) / 40 // the least jump that shows
	for i, b := range even[1:] {
		a := even[i]
		points = append(points, unrounded(even[:], i, seen))
		for n := 0; n < halvings && math.Abs(b.Y-a.Y) > seen; n++ {
			middle := cut.Point{X: (a.X + b.X) / 2, Y: f((a.X + b.X) / 2)}
			if math.Abs(middle.Y-a.Y) > math.Abs(middle.Y-b.Y) {
				b = middle
			} else {
				a = middle
			}
		}
		if math.Abs(b.Y-a.Y) > seen {
			points = append(points, cut.Point{X: b.X, Y: a.Y}, b)
		}
	}
	return append(points, even[samples])
}

// unrounded is a sample without the ripple of a function that gives whole numbers, whose steps of 1
// are too small to be seen as steps. It moves by half a unit at most, and not at all near a jump.
func unrounded(samples []cut.Point, at int, seen float64) cut.Point {
	p, reach := samples[at], min(4, at, len(samples)-1-at)
	if seen < 1 {
		return p
	}
	var sum, weights float64
	for i := at - reach; i <= at+reach; i++ {
		y, weight := samples[i].Y, float64(reach+1-max(i-at, at-i))
		if y != math.Trunc(y) || i > at-reach && math.Abs(y-samples[i-1].Y) > seen {
			return p
		}
		sum, weights = sum+weight*y, weights+weight
	}
	return cut.Point{X: p.X, Y: geom.Clamp(sum/weights, p.Y-0.5, p.Y+0.5)}
}

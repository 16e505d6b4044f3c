// Package luck gives random numbers that depend only on their keys, so that
// neither the order of events nor the number of cores can change them.
package luck

import (
	"math"

	"github.com/shortsbench/shorts/internal/geom"
)

// Key names one source of chance.
type Key uint64

// With derives the key for one of many: an attack's number, a tree's index.
func (k Key) With(n int) Key {
	x := uint64(k) + (uint64(n)+1)*0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return Key(x ^ x>>31)
}

// Of derives the key for a name.
func (k Key) Of(name string) Key {
	for _, r := range name {
		k = k.With(int(r))
	}
	return k.With(len(name))
}

// Float is the key's number, from 0 up to but not including 1.
func (k Key) Float() float64 { return float64(k.With(0)>>11) / (1 << 53) }

// Next returns a number from lo up to hi, and moves the key on.
func (k *Key) Next(lo, hi float64) float64 {
	*k = k.With(1)
	return geom.Lerp(lo, hi, k.Float())
}

// Normal returns a number from the standard normal distribution, and moves the key on.
func (k *Key) Normal() float64 {
	return math.Sqrt(-2*math.Log(1-k.Next(0, 1))) * math.Cos(k.Next(0, 2*math.Pi))
}

// Noise is a smooth field from -1 to 1, with about one bump a unit.
func (k Key) Noise(x, y float64) float64 {
	x0, y0 := math.Floor(x), math.Floor(y)
	u := geom.Smooth(x-x0, 0, 1)
	row := func(j int) float64 {
		return geom.Lerp(k.With(j).With(int(x0)).Float(), k.With(j).With(int(x0)+1).Float(), u)
	}
	return 2*geom.Lerp(row(int(y0)), row(int(y0)+1), geom.Smooth(y-y0, 0, 1)) - 1
}

// Package synth has the parts that the effects and the music are made of. Times are seconds.
package synth

import (
	"math"

	"github.com/shortsbench/shorts/internal/wav"
)

// Noise is white, from -1 to 1. Its value is its seed, which must not be 0.
type Noise uint32

// Next is the next sample.
func (n *Noise) Next() float64 {
	*n ^= *n << 13
	*n ^= *n >> 17
	*n ^= *n << 5
	return float64(int32(*n)) / (1 << 31)
}

// Filter is a state-variable filter, which stays stable while it is retuned.
type Filter struct{ g, damp, norm, a, b float64 }

// NewFilter returns a filter tuned to a frequency. A q of 0.7 is flat, and a higher one rings.
func NewFilter(hz, q float64) (f Filter) {
	f.Tune(hz, q)
	return f
}

// Tune changes the frequency and the ring, and keeps the sound that is in the filter.
func (f *Filter) Tune(hz, q float64) {
	f.g, f.damp = math.Tan(math.Pi*hz/wav.Rate), 1/q
	f.norm = 1 / (1 + f.g*(f.g+f.damp))
}

// Pass filters one sample. The band's peak has a gain of 1.
func (f *Filter) Pass(x float64) (low, band, high float64) {
	band = (f.a + f.g*(x-f.b)) * f.norm
	low = f.b + f.g*band
	f.a, f.b = 2*band-f.a, 2*low-f.b
	return low, band * f.damp, x - band*f.damp - low
}

// Sound is mono.
type Sound []float32

// New is silence of a length.
func New(seconds float64) Sound { return make(Sound, int(seconds*wav.Rate)) }

// Env rises over Attack and then falls by a factor of e in each Decay.
type Env struct{ Gain, Attack, Decay float64 }

// add mixes in a wave under an envelope, which ends at the sound's end without a click.
func (s Sound) add(e Env, wave func() float64) Sound {
	level, fall := e.Gain, math.Exp(-1/(e.Decay*wav.Rate))
	rise, end := 1/(e.Attack*wav.Rate+1), min(len(s), int((e.Attack+8*e.Decay)*wav.Rate))
	for i := range end {
		gain := level
		if up := float64(i+1) * rise; up < 1 {
			gain *= up
		} else {
			level *= fall
		}
		if left := end - i; left < 480 {
			gain *= float64(left) / 480
		}
		s[i] += float32(gain * wave())
	}
	return s
}

// Tone adds a sine.
func (s Sound) Tone(hz float64, e Env) Sound {
	sin, cos := math.Sincos(2 * math.Pi * hz / wav.Rate)
	x, y := 1.0, 0.0
	return s.add(e, func() float64 {
		x, y = x*cos-y*sin, x*sin+y*cos
		return y
	})
}

// Glide adds a sine that slides from one frequency towards another, with a time constant.
func (s Sound) Glide(from, to, lag float64, e Env) Sound {
	phase, left, fall := 0.0, from-to, math.Exp(-1/(lag*wav.Rate))
	return s.add(e, func() float64 {
		phase, left = phase+2*math.Pi*(to+left)/wav.Rate, left*fall
		return math.Sin(phase)
	})
}

// Hiss adds a band of noise.
func (s Sound) Hiss(seed Noise, hz, q float64, e Env) Sound {
	f := NewFilter(hz, q)
	seed |= 1
	e.Gain *= math.Sqrt(4000 * q / hz) // so that a narrow band is as loud as a wide one
	return s.add(e, func() float64 {
		_, band, _ := f.Pass(seed.Next())
		return band
	})
}

// From is the rest of the sound from a time, for adding a later layer.
func (s Sound) From(seconds float64) Sound { return s[min(int(seconds*wav.Rate), len(s)):] }

// Pan is the gains of a place from -1 (left) to 1 (right), at constant power.
func Pan(place float64) (left, right float32) {
	r, l := math.Sincos((place + 1) * math.Pi / 4)
	return float32(l), float32(r)
}

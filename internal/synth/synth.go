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

// Tune sets the frequency, and keeps the sound that is in the filter. A q of 0.7 is flat, and a higher one rings.
func (f *Filter) Tune(hz, q float64) {
	f.g, f.damp = math.Tan(math.Pi*hz/wav.Rate), 1/q
	f.norm = 1 / (1 + f.g*(f.g+f.damp))
}

// Hiss fills out with noise through the filter's band, whose peak has a gain of 1.
func (f *Filter) Hiss(noise *Noise, out []float32) {
	// Both states follow from the last two directly, which halves the wait of each sample on the one before.
	in := 2 * f.g * f.norm
	aa, ba, bb := 2*f.norm-1, f.g*in, 1-f.g*in
	n, a, b := *noise, f.a, f.b
	for i := range out {
		x, was := n.Next(), a
		a, b = aa*a+in*x-in*b, in*a+ba*x+bb*b
		out[i] = float32((a + was) * f.damp / 2)
	}
	*noise, f.a, f.b = n, a, b
}

// Sound is mono.
type Sound []float32

// New is silence of a length.
func New(seconds float64) Sound { return make(Sound, int(seconds*wav.Rate)) }

// Env rises over Attack and then falls by a factor of e in each Decay.
type Env struct{ Gain, Attack, Decay float64 }

// add mixes in a wave under an envelope, which ends at the sound's end without a click. The wave fills each block in turn.
func (s Sound) add(e Env, wave func(block []float32)) Sound {
	const fade = 480 // samples
	level, fall := e.Gain, math.Exp(-1/(e.Decay*wav.Rate))
	rise, end := 1/(e.Attack*wav.Rate+1), min(len(s), int((e.Attack+8*e.Decay)*wav.Rate))
	room := make([]float32, 512)
	for at := 0; at < end; at += len(room) {
		block := room[:min(len(room), end-at)]
		wave(block)
		for i, x := range block {
			gain := level
			if up := float64(at+i+1) * rise; up < 1 {
				gain *= up
			} else {
				level *= fall
			}
			if left := end - at - i; left < fade {
				gain *= float64(left) / fade
			}
			s[at+i] += float32(gain) * x
		}
	}
	return s
}

// Tone adds a sine.
func (s Sound) Tone(hz float64, e Env) Sound {
	sin, cos := math.Sincos(2 * math.Pi * hz / wav.Rate)
	last := [2]float64{-sin, 0}
	return s.add(e, func(block []float32) {
		before, now := last[0], last[1]
		for i := range block {
			before, now = now, 2*cos*now-before
			block[i] = float32(now)
		}
		last = [2]float64{before, now}
	})
}

// Glide adds a sine that slides from one frequency towards another, with a time constant.
func (s Sound) Glide(from, to, lag float64, e Env) Sound {
	last, fall := [2]float64{0, from - to}, math.Exp(-1/(lag*wav.Rate))
	return s.add(e, func(block []float32) {
		turns, left := last[0], last[1]
		for i := range block {
			turns, left = turns+(to+left)*(1.0/wav.Rate), left*fall
			block[i] = float32(sine(turns))
		}
		last = [2]float64{turns, left + 1e-30} // which keeps it from the slow numbers near zero
	})
}

// sine takes whole turns, and is true to 16 bits.
func sine(turns float64) float64 {
	x := 2 * math.Pi * (math.Abs(turns-0.75-math.Floor(turns-0.25)) - 0.25)
	q := -x * x
	return x * (1 + q*(1.0/6+q*(1.0/120+q*(1.0/5040+q*(1.0/362880)))))
}

// Hiss adds a band of noise.
func (s Sound) Hiss(seed Noise, hz, q float64, e Env) Sound {
	var f Filter
	f.Tune(hz, q)
	seed |= 1
	e.Gain *= math.Sqrt(4000 * q / hz) // so that a narrow band is as loud as a wide one
	return s.add(e, func(block []float32) { f.Hiss(&seed, block) })
}

// From is the rest of the sound from a time, for adding a later layer.
func (s Sound) From(seconds float64) Sound { return s[min(int(seconds*wav.Rate), len(s)):] }

// Pan is the gains of a place from -1 (left) to 1 (right), at constant power.
func Pan(place float64) (left, right float32) {
	r, l := math.Sincos((place + 1) * math.Pi / 4)
	return float32(l), float32(r)
}

package mix

import (
	"math"

	"github.com/shortsbench/shorts/internal/synth"
	"github.com/shortsbench/shorts/internal/wav"
)

// The built-in bed is eight bars for lute, bass, strings and hand drum.
const (
	eighth = 0.3 // seconds, which is 100 beats a minute
	bars   = 8
)

// Each bar's chord, as MIDI notes from the root up: D minor, B flat, F, C, and again to turn round on G minor and C.
var chords = [bars][4]float64{{50, 57, 62, 65}, {46, 53, 62, 65}, {53, 57, 60, 65}, {48, 55, 60, 64},
	{50, 57, 62, 65}, {46, 53, 62, 65}, {43, 55, 58, 62}, {48, 55, 60, 64}}

// melody is a note for each eighth, or 0 to let the last one ring.
var melody = [bars * 8]float64{
	74, 0, 0, 69, 74, 0, 76, 0, 77, 0, 0, 76, 74, 0, 0, 0, 72, 0, 0, 69, 72, 0, 77, 0, 76, 0, 0, 0, 0, 0, 0, 0,
	74, 0, 0, 69, 74, 0, 76, 0, 77, 0, 0, 79, 81, 0, 77, 0, 79, 0, 0, 77, 74, 0, 70, 0, 72, 0, 0, 0, 76, 0, 0, 0}

func hertz(note float64) float64 { return 440 * math.Exp2((note-69)/12) }

// pluck is a string: harmonics that die the sooner the higher they are.
func pluck(note, ring float64) synth.Sound {
	s := synth.New(4 * ring)
	for n := 1.0; n <= 6; n++ {
		s.Tone(hertz(note)*n, synth.Env{Gain: math.Pow(n, -1.35), Attack: 0.003, Decay: ring / math.Pow(n, 0.8)})
	}
	return s
}

// tune returns one round of the bed. What rings past its end is wrapped to its start, so it loops without a seam.
func tune() []wav.Sample {
	out := make([]wav.Sample, int(math.Round(bars*8*eighth*wav.Rate)))
	play := func(step int, s synth.Sound, gain, place float64) {
		left, right := synth.Pan(place)
		at := int(math.Round(float64(step)*eighth*wav.Rate)) % len(out)
		for _, x := range s {
			out[at][0] += x * left * float32(gain)
			out[at][1] += x * right * float32(gain)
			if at++; at == len(out) {
				at = 0
			}
		}
	}
	made := map[[2]float64]synth.Sound{}
	note := func(n, ring float64) synth.Sound {
		if made[[2]float64{n, ring}] == nil {
			made[[2]float64{n, ring}] = pluck(n, ring)
		}
		return made[[2]float64{n, ring}]
	}
	drum := synth.New(0.4).Glide(150, 68, 0.03, synth.Env{Gain: 1, Attack: 0.004, Decay: 0.07})
	shaker := synth.New(0.2).Hiss(77, 6500, 1.2, synth.Env{Gain: 1, Attack: 0.012, Decay: 0.022})

	for step := range bars * 8 {
		chord, beat := chords[step/8], step%8
		play(step, note(chord[[8]int{1, 2, 3, 1, 2, 3, 2, 3}[beat]], 0.3), [8]float64{1, 0.7, 0.7, 0.9, 0.7, 0.7, 0.85, 0.65}[beat]*0.1, -0.35)
		play(step, shaker, 0.012+0.012*float64(beat%2), 0.5)
		if beat%3 == 0 { // three, three and two
			play(step, note(chord[0]-12*math.Floor(chord[0]/46), 0.42), 0.13, 0)
			play(step, drum, 0.11-0.008*float64(beat), 0)
		}
		for i := 1; beat == 0 && i < 4; i++ {
			bowed := synth.Env{Gain: 1, Attack: 0.7, Decay: 0.9}
			play(step, synth.New(3.6).Tone(hertz(chord[i])*0.998, bowed).Tone(hertz(chord[i])*1.002, bowed), 0.016, 0.6*float64(i-2))
		}
		if n := melody[step]; n > 0 {
			play(step, note(n, 0.45), 0.085, 0.25)
			play(step+3, note(n, 0.3), 0.02, -0.7) // its echo
		}
	}
	return out
}

package sound

import (
	"maps"

	"github.com/shortsbench/shorts/internal/luck"
	"github.com/shortsbench/shorts/internal/synth"
)

func init() { maps.Copy(effects, acted) }

// acted are the sounds of characters' deeds, and of the ending.
var acted = map[string]func(k luck.Key) synth.Sound{
	"unsheathe": func(k luck.Key) synth.Sound {
		s := synth.New(1.3)
		s.From(0.2).Hiss(synth.Noise(k), 3800, 3, env(0.12, 0.18, 0.04))
		s.From(0.38).Tone(2350, env(0.05, 0.01, 0.16)).Tone(3620, env(0.03, 0.01, 0.12))
		return s
	},
	"coins": func(k luck.Key) synth.Sound {
		s := synth.New(1.5)
		for i := range 6 {
			hz := k.Next(3000, 4400)
			s.From(0.66+0.045*float64(i)).Tone(hz, env(0.05, 0.001, 0.05)).Tone(hz*1.41, env(0.03, 0.001, 0.03))
		}
		return s
	},
	"handed": func(luck.Key) synth.Sound {
		s := synth.New(1.6)
		s.From(0.7).Tone(784, env(0.07, 0.004, 0.1))
		s.From(0.8).Tone(1175, env(0.07, 0.004, 0.16))
		return s
	},
	// A chord that climbs as the spell gathers.
	"gather": func(k luck.Key) synth.Sound {
		s := synth.New(1.7).Hiss(synth.Noise(k), 2400, 2, env(0.07, 1.25, 0.06))
		for _, n := range []float64{1, 1.5, 2.02, 3} {
			s.Glide(90*n, 420*n, 1.4, env(0.11/n, 1.25, 0.06))
		}
		return s
	},
	// Thunder, under the hum of an arc.
	"bolt": func(k luck.Key) synth.Sound {
		s := synth.New(3).Glide(120, 42, 0.15, env(0.26, 0.004, 0.5)).Hiss(synth.Noise(k), 220, 0.7, env(0.16, 0.02, 0.6))
		for n := 1.0; n <= 7; n += 2 {
			s.Tone(110*n, env(0.06/n, 0.02, 0.5)).Tone(113*n, env(0.06/n, 0.02, 0.5))
		}
		return s
	},
	"zap": func(k luck.Key) synth.Sound {
		s := synth.New(0.7).Glide(1900, 180, 0.04, env(0.13, 0.001, 0.08))
		for i := range 14 {
			s.From(0.033*float64(i)+k.Next(0, 0.02)).Hiss(synth.Noise(k.With(i)), k.Next(1400, 4200), 1.2, env(0.24/(1+0.2*float64(i)), 0.0005, 0.012))
		}
		return s
	},
	// A minor chord that swells, with each note a little out of tune with its twin.
	"summon": func(k luck.Key) synth.Sound {
		s := synth.New(4).Hiss(synth.Noise(k), 700, 2, env(0.04, 1.1, 0.5))
		for _, hz := range []float64{110, 220, 261.6, 329.6, 440} {
			s.Tone(hz, env(0.036, 1.1, 0.75)).Tone(hz*1.007, env(0.028, 1.1, 0.75))
		}
		return s
	},
	"flare": func(k luck.Key) synth.Sound {
		s := synth.New(2).Glide(160, 50, 0.1, env(0.24, 0.01, 0.25)).Hiss(synth.Noise(k), 3000, 0.8, env(0.1, 0.08, 0.25))
		for i, hz := range []float64{880, 1047, 1319, 1760} {
			s.From(0.06*float64(i)).Tone(hz, env(0.04, 0.004, 0.35))
		}
		return s
	},
	"rattle": func(k luck.Key) synth.Sound {
		s := synth.New(1.7)
		for i := range 16 {
			s.From(0.3+0.07*float64(i)+k.Next(0, 0.05)).Tone(k.Next(700, 1500), env(0.09, 0.0005, 0.012)).Hiss(synth.Noise(k.With(i)), 2200, 4, env(0.07, 0.0005, 0.008))
		}
		return s
	},
	"knell": func(luck.Key) synth.Sound {
		s := synth.New(3)
		for i, partial := range []float64{0.5, 1, 1.19, 1.5, 2, 2.52, 3.01} {
			s.Tone(220*partial, env(0.085/(1+0.3*float64(i)), 0.003, 0.9-0.1*float64(i)))
		}
		return s
	},
}

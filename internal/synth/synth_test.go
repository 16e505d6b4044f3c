package synth

import (
	"math"
	"testing"

	"github.com/shortsbench/shorts/internal/wav"
)

func TestAToneAndALevelGlideAreTheSameSine(t *testing.T) {
	held := Env{Gain: 1, Decay: 1e9}
	for _, hz := range []float64{41, 440, 9000} {
		tone, glide := New(1).Tone(hz, held), New(1).Glide(hz, hz, 1, held)
		for i := range wav.Rate / 2 {
			want := math.Sin(2 * math.Pi * hz * float64(i+1) / wav.Rate)
			if math.Abs(float64(tone[i])-want) > 2e-5 || math.Abs(float64(glide[i])-want) > 2e-5 {
				t.Fatalf("at %g Hz, sample %d is %g and %g, not %g", hz, i, tone[i], glide[i], want)
			}
		}
	}
}

func TestHissEqualsTheFilterAsItIsUsuallyWritten(t *testing.T) {
	var f Filter
	f.Tune(900, 2)
	noise, same, got := Noise(7), Noise(7), make([]float32, 2000)
	f.Hiss(&noise, got[:700])
	f.Hiss(&noise, got[700:])
	var a, b float64
	for i, x := range got {
		band := (a + f.g*(same.Next()-b)) * f.norm
		a, b = 2*band-a, b+2*f.g*band
		if math.Abs(float64(x)-band*f.damp) > 1e-6 {
			t.Fatalf("sample %d is %g, not %g", i, x, band*f.damp)
		}
	}
}

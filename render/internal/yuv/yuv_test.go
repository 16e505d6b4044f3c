package yuv

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestPackingEqualsItsPlainTwinAtEveryWidth(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for w := 2; w <= 100; w += 2 {
		rows := make([]Pixel, 2*w)
		for i := range rows {
			rows[i] = Pixel(random.Uint32())
		}
		got, want := NewFrame(w, 2), make([]byte, 3*w)
		got.Put(0, rows)
		if packPlain(want[:2*w], want[2*w:][:w/2], want[5*w/2:], rows, 0); !bytes.Equal(got.Bytes, want) {
			t.Fatalf("at a width of %d:\n%v\n%v", w, got.Bytes, want)
		}
	}
}

func TestDimmingEqualsItsPlainTwinAtEveryAmount(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for by := range uint32(257) {
		got := make([]Pixel, 21)
		for i := range got {
			got[i] = Pixel(random.Uint32())
		}
		want := slices.Clone(got)
		Dim(got, by)
		if dimPlain(want, by); !slices.Equal(got, want) {
			t.Fatalf("by %d:\n%08x\n%08x", by, got, want)
		}
	}
}

func TestCoveringEqualsItsPlainTwinAtEveryAlpha(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	got, over := make([]Pixel, 259), make([]Pixel, 259)
	for i := range got {
		got[i], over[i] = Pixel(random.Uint32()), Pixel(random.Uint32()|0xff<<24).Fade(uint32(min(i, 256)))
	}
	want := slices.Clone(got)
	Cover(got, over)
	if coverPlain(want, over); !slices.Equal(got, want) {
		t.Errorf("\n%08x\n%08x", got, want)
	}
}

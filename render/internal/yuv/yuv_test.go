package yuv

import (
	"bytes"
	"math/rand/v2"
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

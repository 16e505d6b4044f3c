package raster

import (
	"testing"

	"github.com/shortsbench/shorts/internal/cut"
	"github.com/shortsbench/shorts/internal/geom"
)

func TestTheAssemblyAndItsTwinsGiveTheSameBytes(t *testing.T) {
	if !avx2 {
		t.Skip("this processor has no AVX2")
	}
	defer func() { avx2 = true }()
	for _, eye := range eyes {
		camera := cut.Camera{Eye: eye, Target: geom.V(0, 0.8, 0), Focal: 1200}
		avx2 = true
		quick := picture(camera, duel)
		avx2 = false
		for i, p := range picture(camera, duel) {
			if p != quick[i] {
				t.Fatalf("from %v, (%d, %d) is %08x in assembly and %08x in Go", eye, i%w, i/w, quick[i], p)
			}
		}
	}
}

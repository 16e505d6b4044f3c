package yuv

import "golang.org/x/sys/cpu"

func pack(luma, u, v []byte, rows []Pixel) {
	done := 0
	if cpu.X86.HasAVX2 && len(u) >= 8 {
		done = 2 * len(u) &^ 15
		packAVX2(luma, u, v, rows)
	}
	packPlain(luma, u, v, rows, done)
}

// packAVX2 packs as many columns as make a multiple of 16.
//
//go:noescape
func packAVX2(luma, u, v []byte, rows []Pixel)

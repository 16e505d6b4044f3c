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

// Dim darkens pixels, by an amount out of 256.
func Dim(pixels []Pixel, by uint32) {
	if done := len(pixels) &^ 7; cpu.X86.HasAVX2 && done > 0 && by > 0 {
		black, t := Of(0), Pixel(by)
		scaleAVX2(pixels[:done], 256-by, black&Lanes*t+0x00800080, black>>8&Lanes*t+0x00800080)
		pixels = pixels[done:]
	}
	dimPlain(pixels, by)
}

// scaleAVX2 is Mix with one colour, whose share of each pair of channels is given.
//
//go:noescape
func scaleAVX2(pixels []Pixel, keep uint32, low, high Pixel)

// Cover puts premultiplied pixels over as many others.
func Cover(under, over []Pixel) {
	if done := len(over) &^ 7; cpu.X86.HasAVX2 && done > 0 {
		coverAVX2(under[:done], over)
		under, over = under[done:], over[done:]
	}
	coverPlain(under, over)
}

//go:noescape
func coverAVX2(under, over []Pixel)

package raster

import "github.com/shortsbench/shorts/render/internal/yuv"

// These are the loops that touch every pixel.

// raise lifts each key to a rising line, where that is in front.
func raise(keys []key, line, step key) {
	for i, k := range keys {
		keys[i] = max(k, line)
		line += step
	}
}

// runLength counts the keys from the first on that are of its triangle.
func runLength(keys []key) int {
	first := keys[0]
	for i, k := range keys {
		if (k^first)&idMask != 0 {
			return i
		}
	}
	return len(keys)
}

func flood(pixels []yuv.Pixel, p yuv.Pixel) {
	for i := range pixels {
		pixels[i] = p
	}
}

package yuv

import "image"

// Shrunk is a copy that is smaller by a factor of 1, 2 or 4 each way.
func (f *Frame) Shrunk(by int) *Frame {
	out := NewFrame(f.W/by, f.H/by)
	if by == 1 {
		copy(out.Bytes, f.Bytes)
		return out
	}
	shrink(out.Bytes[:out.W*out.H], f.Bytes, out.W, by)
	shrink(out.Bytes[out.W*out.H:], f.Bytes[f.W*f.H:], out.W/2, by) // U and V lie one above the other
	return out
}

func shrink(to, from []byte, w, by int) {
	sums := make([]int, w*by)
	for ; len(to) > 0; to = to[w:] {
		clear(sums)
		for range by {
			for x, b := range from[:len(sums)] {
				sums[x] += int(b)
			}
			from = from[len(sums):]
		}
		for x := range w {
			sum := by * by / 2
			for _, s := range sums[x*by : (x+1)*by] {
				sum += s
			}
			to[x] = byte(sum / (by * by))
		}
	}
}

// Image converts the frame.
func (f *Frame) Image() *image.RGBA {
	img, rows := image.NewRGBA(image.Rect(0, 0, f.W, f.H)), make([]Pixel, 2*f.W)
	for y := 0; y < f.H; y += 2 {
		f.Unpack(y, rows)
		Paint(img, y, rows)
	}
	return img
}

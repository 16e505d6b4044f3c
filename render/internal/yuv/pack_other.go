//go:build !amd64

package yuv

func pack(luma, u, v []byte, rows []Pixel) { packPlain(luma, u, v, rows, 0) }

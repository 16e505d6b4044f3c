package whole

import (
	"crypto/sha256"
	"fmt"
	"io"
	"os"
)

// Sum is the SHA-256 of a file's content, in hexadecimal, and its length.
func Sum(path string) (sum string, size int64, err error) {
	f, err := os.Open(path)
	if err != nil {
		return "", 0, err
	}
	defer f.Close()
	h := sha256.New()
	size, err = io.Copy(h, f)
	return fmt.Sprintf("%x", h.Sum(nil)), size, err
}

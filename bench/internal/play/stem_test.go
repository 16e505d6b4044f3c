package play

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/shortsbench/shorts/internal/wav"
)

func TestALongStemHoldsLittleAndLosesNothing(t *testing.T) {
	const frames, size = 1000, 6400
	var s stem
	want := wav.Header((frames+1)*size/4, 2)
	for n := range frames {
		frame := bytes.Repeat([]byte{byte(n), byte(n >> 8)}, size/2)
		if s.held, want = append(s.room(), frame...), append(want, frame...); cap(s.held) > mostHeld+2*size {
			t.Fatalf("it holds %d bytes at frame %d", cap(s.held), n)
		}
	}
	path := filepath.Join(t.TempDir(), "stem.wav")
	if err := s.save(path, (frames+1)*size/4, 2); err != nil {
		t.Fatal(err)
	}
	if got, _ := os.ReadFile(path); !bytes.Equal(got, append(want, make([]byte, size)...)) {
		t.Error("the file is not what was recorded, and then silence")
	}
}

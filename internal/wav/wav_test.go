package wav

import (
	"math"
	"os"
	"path/filepath"
	"testing"
)

func open(t *testing.T, data []byte) (*Reader, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "a.wav")
	if err := os.WriteFile(path, data, 0o644); err != nil {
		t.Fatal(err)
	}
	return Open(path)
}

func TestRoundTrip(t *testing.T) {
	file := Append(Header(3, 2), []Sample{{0, 0}, {0.5, -0.25}, {2, -2}})
	r, err := open(t, file)
	if err != nil {
		t.Fatal(err)
	}
	defer r.Close()
	got := make([]Sample, 3)
	if err := r.Read(got, 1); err != nil || math.Abs(float64(got[0][1])+0.25) > 1e-4 || got[1] != (Sample{1, -1}) || got[2] != (Sample{}) {
		t.Errorf("got %v, %v", got, err)
	}
	if _, err := open(t, file[:len(file)-1]); err == nil {
		t.Error("a file that is cut short was opened")
	}
}

func FuzzOpen(f *testing.F) {
	f.Add(Append(Header(1, 2), []Sample{{1, 1}}))
	f.Fuzz(func(t *testing.T, data []byte) {
		if r, err := open(t, data); err == nil {
			defer r.Close()
			if err := r.Read(make([]Sample, r.Samples+1), 0); err != nil {
				t.Errorf("opened, but could not be read: %v", err)
			}
		}
	})
}

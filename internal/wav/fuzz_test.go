package wav

import (
	"math"
	"os"
	"path/filepath"
	"testing"
)

// FuzzDecode holds that any file is refused or gives sound in range, and that both readers agree on it.
func FuzzDecode(f *testing.F) {
	f.Add(Encode([]float32{0, 0.5, -1}, 22050))
	f.Add(Append(Header(2, 2), []Sample{{1, -1}, {0.25, 0}}))
	f.Add(append([]byte("RIFF\x00\x00\x00\x00WAVELIST\x01\x00\x00\x00a\x00"), Encode([]float32{1}, Rate)[12:]...))
	path := filepath.Join(f.TempDir(), "stem.wav")
	f.Fuzz(func(t *testing.T, file []byte) {
		samples, rate, err := Decode(file)
		for _, x := range samples {
			if !(math.Abs(float64(x)) <= 1.001) {
				t.Fatalf("a sample is %g", x)
			}
		}
		if err != nil || rate != Rate {
			return
		}
		if err := os.WriteFile(path, file, 0o644); err != nil {
			t.Fatal(err)
		}
		r, err := Open(path)
		if err != nil {
			return
		}
		defer r.Close()
		out := make([]Sample, r.Samples+2)
		if err := r.Read(out, -1); err != nil || r.Samples > len(samples) || out[0] != (Sample{}) {
			t.Fatalf("%d samples of %d, after %v: %v", r.Samples, len(samples), out[0], err)
		}
		for i, s := range out[1 : r.Samples+1] {
			if math.Abs(float64((s[0]+s[1])/2-samples[i])) > 1e-4 {
				t.Fatalf("sample %d is %v or %g", i, s, samples[i])
			}
		}
	})
}

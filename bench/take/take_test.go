package take_test

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/shortsbench/shorts/bench/take"
	"github.com/shortsbench/shorts/internal/footage"
)

func ExampleOpen() {
	t, err := take.Open("testdata/format-1")
	if err != nil {
		panic(err)
	}
	fmt.Println(t.Frames, "frames, with the mark", t.Find("mark")[0].Text("name"))
	// Output: 2 frames, with the mark start
}

// The fixture is never shot again: it stands for the takes that users have kept.
func TestFormat1OpensWhole(t *testing.T) {
	kept, err := take.Open("testdata/format-1")
	if err != nil {
		t.Fatal(err)
	}
	metrics, metricsErr := kept.Metrics()
	_, reportErr := kept.Report()
	f, footageErr := footage.Open(kept)
	if err := errors.Join(metricsErr, reportErr, footageErr); err != nil {
		t.Fatal(err)
	}
	if face := f.Spot(1, f.Index("hero"), "face"); math.Abs(face.Y-1.6) > 0.05 || metrics["wolf"]["z"][1] != 2 ||
		f.Actors[0].Figure.Length != 0.9 || !f.Actors[1].Figure.Beast() {
		t.Errorf("the hero's face is at %v, and the wolf at %v", face, metrics["wolf"]["z"])
	}
}

func TestDamageIsNamed(t *testing.T) {
	replace := func(old, with string) func([]byte) []byte {
		return func(b []byte) []byte { return bytes.Replace(b, []byte(old), []byte(with), 1) }
	}
	half := func(b []byte) []byte { return b[:len(b)/2] }
	for _, c := range []struct {
		file   string
		change func([]byte) []byte
		want   string
	}{
		{"effects.wav", half, "damaged: effects.wav: it has"},
		{"take.json", half, "damaged: take.json"},
		{"events.jsonl", replace("start", "begin"), "changed after the take was shot"},
		{"take.json", replace(`"format": 1`, `"format": 7`), "needs a newer shorts: it is in format 7"},
	} {
		dir := t.TempDir()
		if err := os.CopyFS(dir, os.DirFS("testdata/format-1")); err != nil {
			t.Fatal(err)
		}
		data, _ := os.ReadFile(filepath.Join(dir, c.file))
		if err := os.WriteFile(filepath.Join(dir, c.file), c.change(data), 0o644); err != nil {
			t.Fatal(err)
		}
		if _, err := take.Open(dir); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("want %q, got %v", c.want, err)
		}
	}
}

func TestATakeIsNeverOverwritten(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "take-01")
	first := take.Write(dir, take.Info{Frames: 1}, []take.Event{{Type: "first"}}, nil)
	second := take.Write(dir, take.Info{Frames: 1}, []take.Event{{Type: "second"}}, nil)
	kept, err := take.Open(dir)
	left, _ := os.ReadDir(filepath.Dir(dir))
	if first != nil || !errors.Is(second, fs.ErrExist) || err != nil || kept.Events[0].Type != "first" || len(left) != 1 {
		t.Errorf("%v, then %v; it holds %v (%v) beside %v", first, second, kept, err, left)
	}
}

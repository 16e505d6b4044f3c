package take_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/shortsbench/shorts/bench/take"
)

// The fixture is never imported again: it stands for the recordings that users have kept.
func TestFormat1WithAVideoOpensWhole(t *testing.T) {
	kept, err := take.Open("testdata/format-1-video")
	if err != nil {
		t.Fatal(err)
	}
	metrics, err := kept.Metrics()
	want := take.Video{File: "video.mp4", SHA256: kept.Files["video.mp4"].SHA256, Width: 16, Height: 16, Colours: "bt709", Speed: 1}
	if err != nil || *kept.Video != want || kept.Origin.Kind != "import" || kept.Find("jump")[0].Frame != 1 || !slices.Equal(metrics["game"]["hp"], []float64{9, 7}) {
		t.Errorf("%+v, %+v, %v, %v, %v", kept.Video, kept.Origin, kept.Events, metrics, err)
	}
}

func TestANewerFormatIsNamedWhateverElseChanged(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "take.json"), []byte(`{"scenario": 1, "frames": {"video": 2}, "format": 2}`), 0o644); err != nil {
		t.Fatal(err)
	}
	if _, err := take.Open(dir); err == nil || !strings.Contains(err.Error(), "it is in format 2, and this one reads up to 1") {
		t.Error(err)
	}
}

func FuzzOpen(f *testing.F) {
	f.Add(`{"format": 1, "fps": 30, "frames": 2}`, `{"frame": 1, "type": "hit", "point": [1, 2, 3]}`, "frame,actor,x\n0,hero,1\n1,hero,2\n")
	f.Add(`{"format": 1, "fps": 30, "frames": 9, "files": {"metrics.csv": {"bytes": 6}}, "origin": {"kind": "clip"}, "video": {"file": "metrics.csv", "width": 2, "height": 2, "speed": 1}}`,
		`{"frame": 0, "type": "line", "end": 4}`, "actor\n")
	dir := f.TempDir()
	f.Fuzz(func(t *testing.T, info, events, metrics string) {
		for name, text := range map[string]string{"take.json": info, "events.jsonl": events, "metrics.csv": metrics} {
			if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		opened, err := take.Open(dir)
		if err == nil {
			if slices.ContainsFunc(opened.Events, func(e take.Event) bool { return e.Frame < 0 || e.Frame >= opened.Frames || e.Type == "" }) {
				t.Errorf("%v in %d frames", opened.Events, opened.Frames)
			}
			_, err = opened.Metrics()
		}
		if err != nil && !strings.Contains(err.Error(), dir) {
			t.Errorf("the error does not name the take: %v", err)
		}
	})
}

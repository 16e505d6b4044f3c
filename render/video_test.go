package render

import (
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/shortsbench/shorts/bench/take"
	"github.com/shortsbench/shorts/internal/cut"
	"github.com/shortsbench/shorts/render/internal/yuv"
)

// The clip's luma counts its frames. The pane holds, skips and runs past the end, over a blank one and under a caption.
func TestAVideoPaneFollowsItsFramesAndEqualsItsPlainTwin(t *testing.T) {
	path := filepath.Join(t.TempDir(), "count.mp4")
	if out, err := exec.Command("ffmpeg", "-f", "lavfi", "-i", "color=s=16x16:r=30:d=6,geq=lum=40+N:cb=100:cr=150", "-qp", "0", "-g", "50", path).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	frames, dims := []int{7, 7, 8, 30, 140, 179, 400, 3}, []float64{0, 0.5, 0, 0, 0, 0, 0, 0.25}
	video := cut.VideoOf(&take.Take{Info: take.Info{Frames: 185, Video: &take.Video{File: path, Width: 16, Height: 16, Colours: "bt709", Speed: 1}}})
	film, err := New(&cut.List{Frames: len(frames), Theme: cut.DefaultTheme(), Safe: cut.Safe, Overlays: []cut.Overlay{{Kind: cut.Caption, Start: 1, End: 7, Text: "Over *both* panes"}},
		Shots: []cut.Shot{{Cameras: make([]cut.Camera, len(frames)), Panes: []cut.Pane{{Video: video, Frames: frames, Dim: dims}, {Video: &cut.Video{}}}}}})
	if err != nil {
		t.Fatal(err)
	}
	d, fast, plain := film.newDrawer(540), yuv.NewFrame(540, 960), yuv.NewFrame(540, 960)
	defer d.close()
	for i, n := range frames {
		if err := d.fill(t.Context(), i, fast); err != nil {
			t.Fatal(err)
		}
		if err := d.bands(t.Context(), i, plain.Put); err != nil {
			t.Fatal(err)
		}
		if want := 16 + float64(24+min(n, 179))*(1-dims[i]); float64(fast.Bytes[0]) < want-0.5 || float64(fast.Bytes[0]) > want+0.5 {
			t.Errorf("frame %d has luma %d, want %v", i, fast.Bytes[0], want)
		}
		for at, x := range fast.Bytes {
			if y := plain.Bytes[at]; max(x, y)-min(x, y) > 3 {
				t.Fatalf("frame %d has %d at byte %d, and its twin %d", i, x, at, y)
			}
		}
	}
}

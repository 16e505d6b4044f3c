//go:build services

package outside_test

import (
	"image"
	"image/color"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/shortsbench/shorts/shorts"
)

func TestServiceGodotExample(t *testing.T) {
	s := newStudio(t)
	s.must(os.CopyFS(s.dir, os.DirFS("../../../docs/godot")))
	t.Chdir(s.dir)
	f := s.watch(shorts.Compare(t.Context(), "jump.yaml", s.options()))
	hat := func(c color.RGBA) bool { return near(c, color.RGBA{R: 0x2f, G: 0x8f, B: 0xe0}, 20) }
	upper, lower := image.Rect(0, 0, width, height/2), image.Rect(0, height/2, width, height)
	first, last := f.frames[0], f.frames[len(f.frames)-1]
	if first.box(upper, hat).Empty() || first.box(lower, hat).Empty() || !last.box(upper, hat).Empty() || last.box(lower, hat).Min.X < 330 {
		t.Errorf("the runner starts at %v and %v, and ends at %v and %v", first.box(upper, hat), first.box(lower, hat), last.box(upper, hat), last.box(lower, hat))
	}
	if cues := s.read(f.SRT); !strings.Contains(cues, "Pressed 83 ms late") {
		t.Error(cues)
	}
	explained, err := shorts.Explain(t.Context(), "why.yaml", s.options())
	s.must(err)
	if figures := s.read(explained.Figures); explained.Takes[0].Dir != f.Takes[0].Dir || !strings.Contains(figures, `"press.grace"`) || !strings.Contains(figures, "120") {
		t.Errorf("from %v, the card has %s", explained.Takes, figures)
	}
}

// otio runs a program of the OpenTimelineIO library, which `make test-services` installs.
func (s *studio) otio(program string, args ...string) string {
	s.Helper()
	path, err := filepath.Abs("../../../bin/otio/bin/" + program)
	s.must(err)
	out, err := exec.Command(path, args...).CombinedOutput()
	if err != nil {
		s.Fatalf("%s: %v\n%s", program, err, out)
	}
	return string(out)
}

func TestServiceOpenTimelineIOReadsTheExport(t *testing.T) {
	s := newStudio(t)
	s.generate("a.mp4 " + pulses("24", "2", ""))
	f := s.cut(opening + `
  - {before: a.mp4, after: a.mp4, from: 0.3, to: 1.4}
  - {scenario: {cast: {hero: {is: hero}}, steps: [wait: 0.5s]}, switch: blade, caption: On the bench}
end: {text: Bye, for: 0.5}`)
	e, err := shorts.Export(t.Context(), s.path("script.yaml"), s.options())
	s.must(err)

	_, rest, _ := strings.Cut(s.otio("otiostat", e.Timeline), "total duration: RationalTime(")
	if frames, _, _ := strings.Cut(rest, ", 30)"); frames != strconv.Itoa(len(f.frames)) || math.Abs(e.Seconds-f.Seconds) > 1e-9 {
		t.Errorf("the timeline lasts %s frames, and the short %d", frames, len(f.frames))
	}
	listed := s.otio("otiotool", "--input", e.Timeline, "--list-tracks", "--list-media", "--list-markers")
	for line := range strings.Lines(listed) {
		if _, url, found := strings.Cut(strings.TrimSpace(line), "MEDIA: "); found {
			_, err := os.Stat(filepath.Join(filepath.Dir(e.Timeline), url))
			s.must(err)
		}
	}
	for _, want := range []string{"picture (Video)", "overlays (Video)", "mix (Audio)", "effects (Audio)", "MEDIA: media/stem-01.wav", "On the bench"} {
		if !strings.Contains(listed, want) {
			t.Errorf("no %q in:\n%s", want, listed)
		}
	}

	// Laid over each other as an editor does, the tracks give the short again.
	layer := func(name string) string { return "file:" + filepath.Join(e.Media, name) }
	s.must(s.ffmpeg("-i", layer("picture.mp4"), "-i", layer("overlays.mov"), "-i", layer("mix.wav"), "-filter_complex",
		"[1]scale=out_color_matrix=bt709,format=yuva420p[o];[0][o]overlay[v]", "-map", "[v]", "-map", "2", "-preset", "ultrafast", "-qp", "1", "file:again.mp4").Run())
	again := s.watch(&shorts.Short{Video: s.path("again.mp4"), Seconds: e.Seconds}, nil)
	again.resembles(t, f)
}

func (f *film) resembles(t *testing.T, other *film) {
	for n, shown := range f.frames {
		apart := 0
		for i, y := range shown[:width*height] {
			if x := other.frames[n][i]; max(x, y)-min(x, y) > 40 {
				apart++
			}
		}
		if apart > 1000 || // the smallest label has five times as many
			math.Abs(f.level(n, n+1)[0]-other.level(n, n+1)[0]) > 0.1 {
			t.Fatalf("frame %d differs in %d pixels, or in its sound", n, apart)
		}
	}
}

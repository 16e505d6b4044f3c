package shorts_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/shortsbench/shorts/bench/take"
	"github.com/shortsbench/shorts/shorts"
)

func ExampleCheck() {
	problems, _ := shorts.Check("blad", "")
	fmt.Println(problems[0].Message)
	fmt.Println(problems[0].Hint)
	// Output:
	// no such file, and no built-in script of that name
	// did you mean "blade"?
}

// Two brief beats with a still camera, so that the picture changes most where a blow lands.
const brief = `
kind: compare
hook: Brief
switch: blade
music: none
theme: {after: "#00ff00", before: "#fafafa"}
beats:
  - scenario:
      cast: {hero: {is: hero}}
      steps: [wait: 0.55s]
  - scenario:
      cast:
        hero: {is: hero, facing: bandit, skill: 100}
        bandit: {is: bandit, at: [0, 1.7], facing: hero, held: true}
      steps:
        - camera: {fixed: bandit, from: [-3, 1.5, 0.5], focus: upper}
        - {swing: {by: hero, at: bandit}, meanwhile: true}
    captions: [{text: First caption, when: 0.9s}]
`

func script(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "brief.yaml")
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func compare(t *testing.T, text string, o shorts.Options) *shorts.Short {
	t.Helper()
	s, err := shorts.Compare(t.Context(), script(t, text), o)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func output(t *testing.T, program string, args ...string) []byte {
	t.Helper()
	out, err := exec.Command(program, args...).CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", program, err, out)
	}
	return out
}

func decode(t *testing.T, video string, args ...string) []byte {
	t.Helper()
	return output(t, "ffmpeg", append(append([]string{"-v", "error", "-i", video}, args...), "-")...)
}

func TestTheFinishedFile(t *testing.T) {
	o := shorts.Options{Out: t.TempDir()}
	s := compare(t, brief, o)
	kept := filepath.Join(t.TempDir(), "kept.mp4") // a later cut of the same script would replace it
	if err := os.Rename(s.Video, kept); err != nil {
		t.Fatal(err)
	}
	s.Video = kept
	first, err := take.Open(s.Takes[1].Dir)
	if err != nil {
		t.Fatal(err)
	}
	second, err := take.Open(s.Takes[3].Dir)
	if err != nil {
		t.Fatal(err)
	}
	frames := first.Frames + second.Frames

	t.Run("streams", func(t *testing.T) {
		probe := string(output(t, "ffprobe", "-v", "error", "-show_streams", s.Video))
		for want := range strings.FieldsSeq(fmt.Sprintf(`codec_name=h264 profile=High pix_fmt=yuv420p width=1080 height=1920 r_frame_rate=30/1
			avg_frame_rate=30/1 nb_frames=%d color_range=tv color_space=bt709 color_transfer=bt709 color_primaries=bt709
			codec_name=aac profile=LC sample_rate=48000 channels=2`, frames)) {
			if !strings.Contains(probe, want+"\n") {
				t.Errorf("no %s", want)
			}
		}
		if file, _ := os.ReadFile(s.Video); bytes.Index(file, []byte("moov")) > bytes.Index(file, []byte("mdat")) {
			t.Error("no faststart")
		}
	})

	t.Run("loudness", func(t *testing.T) {
		// With the music on: one blow amid silence is too little sound to be raised to the target.
		scored := compare(t, strings.Replace(brief, "music: none", "", 1), shorts.Options{Out: o.Out})
		log := output(t, "ffmpeg", "-i", scored.Video, "-vn", "-af", "ebur128=peak=true", "-f", "null", "-")
		m := regexp.MustCompile(`(?s)Summary:.*I:\s+(\S+) LUFS.*Peak:\s+(\S+) dBFS`).FindSubmatch(log)
		loudness, _ := strconv.ParseFloat(string(m[1]), 64)
		if peak, _ := strconv.ParseFloat(string(m[2]), 64); math.Abs(loudness+14) > 1 || peak > -1 {
			t.Errorf("%g LUFS, and a true peak of %g", loudness, peak)
		}
	})

	t.Run("an impact is heard on the frame that shows it", func(t *testing.T) {
		// The struck bandit flushes, so the lower pane gets redder at once.
		red := decode(t, s.Video, "-vf", "crop=400:500:340:1300,scale=1:1:flags=area", "-pix_fmt", "rgb24", "-f", "rawvideo")
		seen := firstSharpRise(first.Frames+3, frames, 1, func(frame int) float64 { return float64(red[3*frame]) })
		// Its thump is far lower than the swish before it.
		pcm := decode(t, s.Video, "-af", "lowpass=300", "-ac", "1", "-f", "s16le")
		const window = 400 // samples
		heard := firstSharpRise((first.Frames+3)*4, frames*4, 2, func(n int) (peak float64) {
			for i := n * window; i < (n+1)*window; i++ {
				peak = max(peak, math.Abs(float64(int16(binary.LittleEndian.Uint16(pcm[2*i:])))))
			}
			return peak
		})
		logged := first.Frames + second.Find("hit")[0].Frame
		if off := heard*window - seen*1600; seen != logged || off < -1600 || off > 1600 {
			t.Errorf("logged at frame %d, seen at frame %d, heard at frame %.2f", logged, seen, float64(heard)/4)
		}
	})

	t.Run("colours survive", func(t *testing.T) {
		rgb := decode(t, s.Video, "-frames:v", "1", "-sws_flags", "accurate_rnd+full_chroma_int", "-pix_fmt", "rgb24", "-f", "rawvideo")
		for _, want := range [][3]int{{0, 255, 0}, {250, 250, 250}} {
			near := 0
			for i := 0; i < len(rgb); i += 3 {
				if off := func(c int) int { return max(int(rgb[i+c])-want[c], want[c]-int(rgb[i+c])) }; max(off(0), off(1), off(2)) <= 4 {
					near++
				}
			}
			if near < 3000 {
				t.Errorf("only %d pixels of the label decode to %v", near, want)
			}
		}
	})

	t.Run("one core makes the same file as two", func(t *testing.T) {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
		sameFile(t, s.Video, compare(t, brief, shorts.Options{Out: t.TempDir()}).Video)
	})
}

// firstSharpRise is the first that is at least half as sharp as the sharpest. In
// so sparse a sound the limiter holds the blow down, and a later footfall may equal it.
func firstSharpRise(from, to, over int, level func(int) float64) int {
	var rises []float64
	for i := from; i < to; i++ {
		rises = append(rises, level(i)-level(i-over))
	}
	return from + slices.IndexFunc(rises, func(rise float64) bool { return rise >= slices.Max(rises)/2 })
}

func sameFile(t *testing.T, a, b string) {
	t.Helper()
	first, _ := os.ReadFile(a)
	if second, err := os.ReadFile(b); err != nil || !bytes.Equal(first, second) {
		t.Errorf("%s and %s differ (%v)", a, b, err)
	}
}

func TestANewCutRedoesOnlyWhatChangedAndEqualsAColdOne(t *testing.T) {
	o := shorts.Options{Out: t.TempDir(), Draft: true}
	kept := func() int {
		files, _ := filepath.Glob(filepath.Join(o.Out, ".cache", "*.mp4"))
		return len(files)
	}
	compare(t, brief, o)
	before, changed := kept(), strings.Replace(brief, "First caption", "Other words", 1)
	warm := compare(t, changed, o)
	if kept() != before+1 {
		t.Errorf("the cache went from %d files to %d", before, kept())
	}
	sameFile(t, warm.Video, compare(t, changed, shorts.Options{Out: t.TempDir(), Draft: true}).Video)
}

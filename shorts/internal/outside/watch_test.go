package outside_test

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/shortsbench/shorts/bench/take"
	"github.com/shortsbench/shorts/shorts"
)

// studio is a folder, with a name that trips up filter graphs and shells, in which a test makes media and shorts.
type studio struct {
	*testing.T
	dir      string
	mu       sync.Mutex
	warnings []string
}

func newStudio(t *testing.T) *studio {
	s := &studio{T: t, dir: filepath.Join(t.TempDir(), "it's a:b,[c]; 100% тест")}
	s.must(os.Mkdir(s.dir, 0o755))
	return s
}

func (s *studio) must(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

func (s *studio) path(name string) string { return filepath.Join(s.dir, name) }

func (s *studio) write(name, text string) string {
	s.must(os.WriteFile(s.path(name), []byte(text), 0o644))
	return s.path(name)
}

func (s *studio) read(path string) string {
	data, err := os.ReadFile(path)
	s.must(err)
	return string(data)
}

func (s *studio) options() shorts.Options {
	return shorts.Options{Out: s.path("out"), Draft: true, Warn: func(w string) {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.warnings = append(s.warnings, w)
	}}
}

func (s *studio) ffmpeg(args ...string) *exec.Cmd {
	cmd := exec.CommandContext(s.Context(), "ffmpeg", append([]string{"-v", "error", "-y"}, args...)...)
	cmd.Dir, cmd.Stderr = s.dir, os.Stderr
	return cmd
}

// generate makes media files. Each is its name, then its filter graph, then any options, parted by spaces.
func (s *studio) generate(files ...string) {
	s.Helper()
	for _, file := range files {
		f := strings.Fields(file)
		args := []string{"-filter_complex", f[1]}
		if !strings.HasSuffix(f[0], ".png") && !strings.HasSuffix(f[0], ".wav") {
			args = append(args, "-c:v", "libx264", "-preset", "ultrafast", "-qp", "1")
		}
		s.must(s.ffmpeg(append(append(args, f[2:]...), "file:"+f[0])...).Run())
	}
}

// The size of a draft.
const width, height = 540, 960

// film is a short as a player decodes it.
type film struct {
	*shorts.Short
	frames []frame
	sound  [][2]float64
}

// frame is a draft's yuv420p.
type frame []byte

// at converts a pixel as limited-range BT.709, by the standard's own figures.
func (f frame) at(x, y int) color.RGBA {
	chroma := width*height + y/2*width/2 + x/2
	l, u, v := 1.164*(float64(f[y*width+x])-16), float64(f[chroma])-128, float64(f[chroma+width*height/4])-128
	channel := func(x float64) uint8 { return uint8(min(max(math.Round(x), 0), 255)) }
	return color.RGBA{channel(l + 1.793*v), channel(l - 0.213*u - 0.533*v), channel(l + 2.112*u), 255}
}

// box holds the pixels of an area that pass a test.
func (f frame) box(area image.Rectangle, passes func(color.RGBA) bool) (box image.Rectangle) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if passes(f.at(x, y)) {
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return box
}

func near(a, b color.RGBA, within int) bool {
	apart := func(a, b uint8) int { return int(max(a, b) - min(a, b)) }
	return max(apart(a.R, b.R), apart(a.G, b.G), apart(a.B, b.B)) <= within
}

// cut makes the short of a script's text.
func (s *studio) cut(script string) *film {
	s.Helper()
	return s.watch(shorts.Compare(s.Context(), s.write("script.yaml", script), s.options()))
}

// watch decodes a short, and holds it to the length that it claims, at 30 fps and in stereo at 48 kHz.
func (s *studio) watch(short *shorts.Short, err error) *film {
	s.Helper()
	s.must(err)
	f := &film{Short: short}
	cmd := s.ffmpeg("-i", "file:"+short.Video, "-c:a", "pcm_s16le", "file:heard.wav", "-f", "yuv4mpegpipe", "pipe:1")
	pipe, err := cmd.StdoutPipe()
	s.must(err)
	s.must(cmd.Start())
	var header []byte
	for b := make([]byte, 1); !bytes.HasSuffix(header, []byte("\n")); header = append(header, b...) {
		_, err := io.ReadFull(pipe, b)
		s.must(err)
	}
	for {
		data := make([]byte, len("FRAME\n")+width*height*3/2)
		if _, err := io.ReadFull(pipe, data); err != nil {
			break
		}
		f.frames = append(f.frames, data[len("FRAME\n"):])
	}
	s.must(cmd.Wait())
	sound := []byte(s.read(s.path("heard.wav")))
	for b := sound[bytes.Index(sound, []byte("data"))+8:]; len(b) >= 4; b = b[4:] {
		f.sound = append(f.sound, [2]float64{float64(int16(binary.LittleEndian.Uint16(b))) / 32768, float64(int16(binary.LittleEndian.Uint16(b[2:]))) / 32768})
	}
	channels, rate := binary.LittleEndian.Uint16(sound[22:]), binary.LittleEndian.Uint32(sound[24:])
	if extra := len(f.sound) - len(f.frames)*take.FrameSamples; !bytes.Contains(header, []byte("W540 H960 F30:1")) || channels != 2 || rate != 48000 ||
		len(f.frames) != int(math.Round(short.Seconds*take.FPS)) || extra < 0 || extra > 1024 { // AAC ends on a whole block
		s.Fatalf("%v s as %s with %d frames, and %d samples in %d channels at %d Hz", short.Seconds, header, len(f.frames), len(f.sound), channels, rate)
	}
	return f
}

// level is the peak of each channel during some frames.
func (f *film) level(from, to int) (peak [2]float64) {
	for _, s := range f.sound[from*take.FrameSamples : to*take.FrameSamples] {
		peak = [2]float64{max(peak[0], math.Abs(s[0])), max(peak[1], math.Abs(s[1]))}
	}
	return peak
}

// flashes are the frames at which the foot of the picture turns white.
func (f *film) flashes() (at []int) {
	lit := func(n int) bool { return f.frames[n].at(width/2, height-20).G > 200 }
	for n := 1; n < len(f.frames); n++ {
		if lit(n) && !lit(n-1) {
			at = append(at, n)
		}
	}
	return at
}

// beeps are the times, in frames, at which sound follows quiet.
func (f *film) beeps() (at []float64) {
	last := -take.FrameSamples
	for n, s := range f.sound {
		if math.Abs(s[0]) > 0.05 {
			if n-last >= take.FrameSamples {
				at = append(at, float64(n)/take.FrameSamples)
			}
			last = n
		}
	}
	return at
}

// inSync wants a flash and a beep within a frame of each of some frames, and of each other, and no others.
func (f *film) inSync(t *testing.T, want ...int) {
	t.Helper()
	flashes, beeps := f.flashes(), f.beeps()
	if len(flashes) != len(want) || len(beeps) != len(want) {
		t.Fatalf("flashes at %v and beeps at %.1f, want both at %v", flashes, beeps, want)
	}
	for i, at := range want {
		if flash := float64(flashes[i]); max(math.Abs(flash-float64(at)), math.Abs(beeps[i]-float64(at)), math.Abs(flash-beeps[i])) > 1 {
			t.Errorf("pair %d: the flash is at frame %v and the beep at %.2f, want %d", i+1, flash, beeps[i], at)
		}
	}
}

// pulses is the filter graph of a clip that flashes and beeps for a tenth of each second. More filters may follow its picture.
func pulses(rate, seconds, more string) string {
	return "color=black:s=36x64:r=" + rate + ":d=" + seconds + ",drawbox=c=white:t=fill:enable='lt(mod(t+0.001,1),0.1)'" + more +
		";aevalsrc='lt(mod(t,1),0.1)*0.5*sin(2*PI*1000*t)':s=44100:d=" + seconds
}

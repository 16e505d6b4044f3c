package ffmpeg

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	ff "github.com/u2takey/ffmpeg-go"

	"github.com/shortsbench/shorts/bench/take"
	"github.com/shortsbench/shorts/internal/wav"
	"github.com/shortsbench/shorts/internal/whole"
)

// GOP is the most frames from one keyframe to the next.
const GOP = 15

// Picture is how frames are encoded.
type Picture struct {
	Width, Height int
	Preset        string
	CRF           int
}

var bt709 = ff.KwArgs{"color_range": "tv", "colorspace": "bt709", "color_primaries": "bt709", "color_trc": "bt709"}

// Encode makes a stretch of video from the yuv420p frames that feed writes.
// It uses one thread: stretches run side by side, and so come out the same on any number of cores.
func (p Picture) Encode(ctx context.Context, path string, feed func(io.Writer) error) error {
	in := ff.KwArgs{"f": "rawvideo", "pix_fmt": "yuv420p", "s": fmt.Sprintf("%dx%d", p.Width, p.Height), "framerate": take.FPS, "probesize": 32}
	out := ff.KwArgs{"c:v": "libx264", "preset": p.Preset, "crf": p.CRF, "profile:v": "high", "g": GOP, "flags": "+cgop",
		"threads": 1, "x264-params": "stitchable=1:scenecut=0", "aspect": "9:16", "video_track_timescale": 512 * take.FPS, "f": "mp4"}
	s := ff.Input("pipe:0", in, bt709).Output(file(path), out, bt709)
	_, err := job{doing: "encoding the picture", args: graph(s, "error"), feed: feed}.run(ctx)
	return err
}

// EncodeSound makes AAC from the 16-bit stereo samples that feed writes.
func EncodeSound(ctx context.Context, path string, feed func(io.Writer) error) error {
	s := ff.Input("pipe:0", ff.KwArgs{"f": "s16le", "ar": wav.Rate, "ac": 2}).
		Output(file(path), ff.KwArgs{"c:a": "aac", "b:a": "192k", "aac_coder": "fast", "f": "mp4"})
	_, err := job{doing: "encoding the sound", args: graph(s, "error"), feed: feed}.run(ctx)
	return err
}

// DecodeSound turns the start of any sound file into a WAV file like a take's stems.
func DecodeSound(ctx context.Context, from, to string, seconds float64) error {
	s := ff.Input(file(from)).Output(file(to), ff.KwArgs{"vn": "", "t": seconds, "ar": wav.Rate, "ac": 2, "c:a": "pcm_s16le", "f": "wav"})
	_, err := job{doing: "reading " + from, args: graph(s, "error")}.run(ctx)
	return err
}

var summary = regexp.MustCompile(`(?s)Summary:.*I:\s+(\S+) LUFS.*Peak:\s+(\S+) dBFS`)

// Measure returns a file's loudness in LUFS and its true peak in dBTP.
func Measure(ctx context.Context, path string) (loudness, peak float64, err error) {
	s := ff.Input(file(path)).Audio().Filter("ebur128", nil, ff.KwArgs{"peak": "true", "framelog": "verbose"}).Output("-", ff.KwArgs{"f": "null"})
	log, err := job{doing: "measuring the sound", args: graph(s, "info")}.run(ctx)
	if err != nil {
		return 0, 0, err
	}
	m := summary.FindStringSubmatch(log)
	if m == nil {
		return 0, 0, errors.New("ffmpeg measured the sound, but gave no figures")
	}
	loudness, err = strconv.ParseFloat(m[1], 64)
	peak, peakErr := strconv.ParseFloat(m[2], 64)
	return loudness, peak, errors.Join(err, peakErr)
}

// Stretch is an encoded part of the picture.
type Stretch struct {
	Name   string // of its file, in letters and digits
	Frames int
}

// Join copies stretches that lie in dir, and the sound, into one MP4. Paths are absolute.
func Join(ctx context.Context, dir string, stretches []Stretch, sound, path string) error {
	var list strings.Builder
	micros := func(frames int) int { return (frames*1e6 + take.FPS/2) / take.FPS }
	done := 0
	for _, s := range stretches { // lengths are differences of rounded times, so that rounding never adds up
		fmt.Fprintf(&list, "file %s\nduration %dus\n", s.Name, micros(done+s.Frames)-micros(done))
		done += s.Frames
	}
	index := whole.Temp(filepath.Join(dir, "list.txt"))
	if err := os.WriteFile(index, []byte(list.String()), 0o644); err != nil {
		return err
	}
	defer os.Remove(index)
	streams := []*ff.Stream{ff.Input(filepath.Base(index), ff.KwArgs{"f": "concat", "auto_convert": 0}).Video(), ff.Input(file(sound)).Audio()}
	s := ff.Output(streams, file(path), ff.KwArgs{"c": "copy", "movflags": "+faststart", "video_track_timescale": 512 * take.FPS, "f": "mp4"})
	_, err := job{doing: "joining the picture and the sound", args: graph(s, "error"), dir: dir}.run(ctx)
	return err
}

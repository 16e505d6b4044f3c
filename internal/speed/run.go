package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/shortsbench/shorts/bench/take"
	"github.com/shortsbench/shorts/internal/child"
)

// timing is a command that has run. Its processor time includes its children's.
type timing struct {
	wall, cpu float64
	out       string
}

func (s *trial) path(name string) string { return filepath.Join(s.dir, name) }

// run runs a program in the part's folder, with more variables.
func (s *trial) run(env []string, program string, args ...string) (timing, error) {
	var out, log bytes.Buffer
	cmd := child.Command(s.ctx, program, args...)
	cmd.Dir, cmd.Env, cmd.Stdout, cmd.Stderr = s.dir, append(os.Environ(), env...), &out, &log
	began := time.Now()
	if err := cmd.Run(); err != nil {
		return timing{}, fmt.Errorf("%s %s: %w%s", filepath.Base(program), strings.Join(args, " "), err, child.Tail(log.String()+out.String()))
	}
	return timing{time.Since(began).Seconds(), (cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds(), out.String()}, nil
}

func (s *trial) ffmpeg(args ...string) (timing, error) {
	return s.run(nil, "ffmpeg", append([]string{"-v", "error", "-nostdin", "-y"}, args...)...)
}

// warm runs shorts on the output folder as it is.
func (s *trial) warm(env []string, args ...string) (timing, error) {
	return s.run(env, s.shorts, append(args, "--quiet", "--json")...)
}

// cold runs shorts with no output folder, and no trace from before.
func (s *trial) cold(env []string, args ...string) (timing, error) {
	if err := errors.Join(os.RemoveAll(s.path("out")), os.RemoveAll(s.path("trace"))); err != nil {
		return timing{}, err
	}
	return s.warm(env, args...)
}

// traced are the variables that have shorts leave a trace, with one in every so many groups of frames.
func traced(every int) []string {
	return []string{"SHORTS_TRACE=trace", "SHORTS_TRACE_FRAMES=" + strconv.Itoa(every)}
}

func (t timing) decode(result any) error { return json.Unmarshal([]byte(t.out), result) }

// seconds is the length of the short that a command made.
func (t timing) seconds() (float64, error) {
	var short struct{ Seconds float64 }
	err := t.decode(&short)
	return short.Seconds, err
}

// megabytes is the peak memory in the last trace.
func (s *trial) megabytes() (int, error) {
	text, err := os.ReadFile(s.path("trace/peak.txt"))
	if err != nil {
		return 0, err
	}
	size, err := strconv.Atoi(strings.TrimSpace(string(text)))
	return size / 1e6, err
}

// medians measures each thing in turn, round after round, so that a slow spell of the machine falls on all alike.
func (s *trial) medians(things ...func() (timing, error)) ([]timing, error) {
	all := make([][]timing, len(things))
	for range s.repeats {
		for i, measure := range things {
			t, err := measure()
			if err != nil {
				return nil, err
			}
			all[i] = append(all[i], t)
		}
	}
	middle := make([]timing, len(things))
	for i, runs := range all {
		slices.SortFunc(runs, func(a, b timing) int { return cmp.Compare(a.wall, b.wall) })
		middle[i] = runs[len(runs)/2]
	}
	return middle, nil
}

const frameBytes, gop = 1080 * 1920 * 3 / 2, 15

var (
	rawFrames = []string{"-f", "rawvideo", "-pix_fmt", "yuv420p", "-s", "1080x1920", "-framerate", strconv.Itoa(take.FPS), "-i", "frames.yuv"}
	// x264 is what shorts asks of the encoder, which here has all the threads that it wants.
	x264 = []string{"-c:v", "libx264", "-preset", "veryfast", "-crf", "20", "-profile:v", "high", "-g", strconv.Itoa(gop), "-flags", "+cgop", "-x264-params", "scenecut=0"}
)

// gather moves the frames of the last trace into frames.yuv, and counts them. With whole set, it leaves out groups that a shot's end cut short.
func (s *trial) gather(whole bool) (frames int, err error) {
	groups, _ := filepath.Glob(s.path("trace/*.yuv")) // the pattern is sound
	all, err := os.Create(s.path("frames.yuv"))
	if err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, all.Close()) }()
	for _, group := range groups {
		data, err := os.ReadFile(group)
		if err == nil && (!whole || len(data) == gop*frameBytes) {
			frames += len(data) / frameBytes
			_, err = all.Write(data)
		}
		if err := errors.Join(err, os.Remove(group)); err != nil {
			return 0, err
		}
	}
	if frames == 0 {
		return 0, errors.New("the trace holds no frames")
	}
	return frames, nil
}

// floor encodes frames.yuv, and does nothing else.
func (s *trial) floor() (timing, error) {
	return s.ffmpeg(slices.Concat(rawFrames, x264, []string{"floor.mp4"})...)
}

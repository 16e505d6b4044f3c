// Package trace records where a command's time and memory go, in the folder that SHORTS_TRACE names:
//
//	cpu.pprof   a profile of this process
//	ffmpeg.tsv  each ffmpeg's job, and its seconds of processor time
//	peak.txt    this process's peak memory, in bytes
//	*.yuv       with SHORTS_TRACE_FRAMES=n, one in n of the groups of frames that go to the encoder
package trace

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"runtime/pprof"
	"strconv"
	"time"
)

var (
	dir      = os.Getenv("SHORTS_TRACE")
	every, _ = strconv.Atoi(os.Getenv("SHORTS_TRACE_FRAMES")) // unset is none
)

// Start begins the trace, if one is asked for.
func Start() (stop func() error, err error) {
	if dir == "" {
		return func() error { return nil }, nil
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return nil, err
	}
	profile, err := os.Create(filepath.Join(dir, "cpu.pprof"))
	if err != nil {
		return nil, err
	}
	return func() error {
		pprof.StopCPUProfile()
		return errors.Join(profile.Close(), os.WriteFile(filepath.Join(dir, "peak.txt"), fmt.Appendln(nil, peak()), 0o644))
	}, pprof.StartCPUProfile(profile)
}

// peak is the most that was resident where Linux tells that, and elsewhere all that Go has asked for.
func peak() uint64 {
	status, _ := os.ReadFile("/proc/self/status")
	if m := regexp.MustCompile(`VmHWM:\s*(\d+) kB`).FindSubmatch(status); m != nil {
		kilobytes, _ := strconv.ParseUint(string(m[1]), 10, 64)
		return kilobytes << 10
	}
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.Sys
}

// FFmpeg notes a run of ffmpeg that has ended.
func FFmpeg(job string, cpu time.Duration) error {
	if dir == "" {
		return nil
	}
	return add("ffmpeg.tsv", fmt.Appendf(nil, "%s\t%.3f\n", job, cpu.Seconds()))
}

// Frame notes a frame of the group that starts at first, in a film whose groups have a length.
func Frame(first, length int, pixels []byte) error {
	if dir == "" || every <= 0 || first/length%every != 0 {
		return nil
	}
	return add(fmt.Sprintf("%06d.yuv", first), pixels)
}

func add(name string, data []byte) error {
	f, err := os.OpenFile(filepath.Join(dir, name), os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o644)
	if err != nil {
		return fmt.Errorf("SHORTS_TRACE: %w", err)
	}
	_, err = f.Write(data)
	return errors.Join(err, f.Close())
}

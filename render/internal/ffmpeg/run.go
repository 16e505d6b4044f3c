// Package ffmpeg builds the ffmpeg commands that encode a short, and supervises the process.
package ffmpeg

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	ff "github.com/u2takey/ffmpeg-go"

	"github.com/shortsbench/shorts/internal/child"
	"github.com/shortsbench/shorts/internal/conf"
	"github.com/shortsbench/shorts/internal/trace"
)

// patience is how long ffmpeg may go without taking input or finishing.
func patience() time.Duration { return conf.Timeout("SHORTS_FFMPEG_TIMEOUT", 2*time.Minute) }

// job is one run of ffmpeg.
type job struct {
	doing string // for messages: "encoding the sound"
	args  []string
	dir   string
	feed  func(io.Writer) error // its input, if it takes any
	out   io.Writer             // for its output, if that is not to be mixed with its log
}

func graph(s *ff.Stream) []string { return quiet("error", s.GetArgs()...) }

func quiet(logLevel string, args ...string) []string {
	return append([]string{"-hide_banner", "-nostdin", "-nostats", "-y", "-loglevel", logLevel}, args...)
}

// file names a path so that ffmpeg takes it neither for an option nor for a protocol.
func file(path string) string { return "file:" + path }

// run returns what ffmpeg printed. When it returns, the process is gone.
func (j job) run(parent context.Context) (string, error) {
	ctx, stop := context.WithCancelCause(parent)
	defer stop(nil)
	limit := patience()
	hung := fmt.Errorf("ffmpeg hung for %v while %s, and was stopped (SHORTS_FFMPEG_TIMEOUT sets the wait)", limit, j.doing)
	watchdog := time.AfterFunc(limit, func() { stop(hung) })
	defer watchdog.Stop()

	var log bytes.Buffer
	cmd := child.Command(ctx, "ffmpeg", j.args...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = j.dir, cmp.Or(j.out, io.Writer(&log)), &log
	from, pipe, err := os.Pipe()
	if err != nil {
		return "", err
	}
	child.Widen(pipe)
	cmd.Stdin = from
	if err := errors.Join(cmd.Start(), from.Close()); err != nil {
		return "", errors.Join(fmt.Errorf("starting ffmpeg: %w", err), pipe.Close())
	}

	in := &input{pipe: pipe, alive: func() { watchdog.Reset(limit) }}
	var fed error
	if j.feed != nil {
		if fed = j.feed(in); fed != nil && !in.broken {
			stop(fed) // the fault is ours, and ffmpeg must not finish a short file
		}
	}
	_ = pipe.Close() // Wait tells whether ffmpeg got what it needed
	err = errors.Join(cmd.Wait(), fed)
	switch {
	case err == nil:
		return log.String(), trace.FFmpeg(j.doing, cmd.ProcessState.UserTime()+cmd.ProcessState.SystemTime())
	case ctx.Err() != nil:
		return "", context.Cause(ctx)
	}
	return "", fmt.Errorf("ffmpeg failed while %s (%v)%s", j.doing, cmd.ProcessState, child.Tail(log.String()))
}

// input is ffmpeg's standard input.
type input struct {
	pipe   *os.File
	alive  func()
	broken bool
}

func (in *input) Write(p []byte) (int, error) {
	n, err := in.pipe.Write(p)
	in.broken = err != nil
	in.alive()
	return n, err
}

// Package media reads users' videos, images and sounds through ffmpeg, as a player would show them.
package media

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"time"

	ff "github.com/u2takey/ffmpeg-go"

	"github.com/shortsbench/shorts/internal/child"
	"github.com/shortsbench/shorts/internal/conf"
)

// process is an ffmpeg or an ffprobe whose output is read at the reader's own pace.
type process struct {
	ctx      context.Context
	stop     context.CancelCauseFunc
	cmd      *exec.Cmd
	doing    string // for messages: "reading old.mp4"
	out      *os.File
	log      lastWords
	patience time.Duration
	watchdog *time.Timer // it runs only while the reader waits
}

// failure is the error of a program that ended badly by itself.
type failure struct {
	error
	said string
}

// file names a path so that ffmpeg takes it neither for an option nor for a protocol.
func file(path string) string { return "file:" + path }

// ffmpeg is the command line that makes an output.
func ffmpeg(output *ff.Stream, global ...string) []string {
	return append(append([]string{"ffmpeg", "-nostdin", "-nostats", "-y", "-loglevel", "error"}, global...), output.GetArgs()...)
}

func start(parent context.Context, doing string, command []string, prepare ...func(*exec.Cmd)) (*process, error) {
	if _, err := exec.LookPath(command[0]); err != nil {
		return nil, fmt.Errorf("%s is not on PATH; install it with: %s", command[0], child.Install("ffmpeg"))
	}
	out, pipe, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	child.Widen(pipe)
	p := &process{doing: doing, out: out, patience: conf.Timeout("SHORTS_FFMPEG_TIMEOUT", 2*time.Minute)}
	p.ctx, p.stop = context.WithCancelCause(parent)
	p.cmd = child.Command(p.ctx, command[0], command[1:]...)
	p.cmd.Stdout, p.cmd.Stderr = pipe, &p.log
	for _, change := range prepare {
		change(p.cmd)
	}
	if err := errors.Join(p.cmd.Start(), pipe.Close()); err != nil {
		p.stop(nil)
		return nil, errors.Join(fmt.Errorf("starting %s: %w", command[0], err), out.Close())
	}
	p.watchdog = time.AfterFunc(p.patience, func() {
		p.stop(fmt.Errorf("%s hung for %v while %s, and was stopped (SHORTS_FFMPEG_TIMEOUT sets the wait)", command[0], p.patience, doing))
	})
	p.watchdog.Stop()
	return p, nil
}

func (p *process) Read(b []byte) (int, error) {
	p.watchdog.Reset(p.patience)
	defer p.watchdog.Stop()
	return p.out.Read(b)
}

// wait follows the end of the output, and says how the program ended.
func (p *process) wait() error {
	p.watchdog.Reset(p.patience)
	defer p.stop(nil)
	defer p.watchdog.Stop()
	defer p.out.Close()
	switch err := p.cmd.Wait(); {
	case err == nil:
		return nil
	case p.ctx.Err() != nil:
		return context.Cause(p.ctx)
	}
	return failure{fmt.Errorf("%s failed while %s (%v)%s", p.cmd.Args[0], p.doing, p.cmd.ProcessState, child.Tail(string(p.log))), string(p.log)}
}

// end stops a program whose further output is not wanted.
func (p *process) end() {
	p.stop(nil)
	_ = p.wait() // it was killed, as asked
}

// run hands a program's output to use, which reads it to its end.
func run(ctx context.Context, doing string, command []string, use func(io.Reader) error, prepare ...func(*exec.Cmd)) error {
	p, err := start(ctx, doing, command, prepare...)
	if err != nil {
		return err
	}
	if err := use(p); err != nil {
		p.end()
		return err
	}
	return p.wait()
}

// write runs an ffmpeg that makes a file. Its reports of progress show that it is alive.
func write(ctx context.Context, doing string, output *ff.Stream, prepare ...func(*exec.Cmd)) error {
	return run(ctx, doing, ffmpeg(output, "-progress", "pipe:1"), into(io.Discard), prepare...)
}

func into(w io.Writer) func(io.Reader) error {
	return func(r io.Reader) error {
		_, err := io.Copy(w, r)
		return err
	}
}

// lastWords keeps the end of a log. A damaged file can make a decoder complain of every frame.
type lastWords []byte

func (l *lastWords) Write(b []byte) (int, error) {
	const most = 8 << 10
	if *l = append(*l, b...); len(*l) > 2*most {
		*l = bytes.Clone((*l)[len(*l)-most:])
	}
	return len(b), nil
}

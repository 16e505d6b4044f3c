// Shorts makes a game's vertical videos with nobody at the keyboard.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/shortsbench/shorts/internal/diag"
	"github.com/shortsbench/shorts/shorts"
)

// Exit codes.
const (
	exitFailed      = 1
	exitBadInput    = 2
	exitInterrupted = 130
)

// reported is an exit code whose cause has been printed already.
type reported int

func (r reported) Error() string { return fmt.Sprint("exit ", int(r)) }

func main() { os.Exit(run()) }

func run() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the process at once

	app := &app{}
	cmd, err := app.root().ExecuteContextC(ctx)
	app.progress.finish()
	switch {
	case err == nil:
		return 0
	case ctx.Err() != nil:
		fmt.Fprintln(os.Stderr, "shorts: interrupted")
		return exitInterrupted
	case !app.started:
		fmt.Fprintf(os.Stderr, "shorts: %v\nSee '%s --help'.\n", err, cmd.CommandPath())
		return exitBadInput
	}
	return complain(err)
}

// complain prints a command's error, and returns the exit code for it.
func complain(err error) int {
	var code reported
	switch {
	case errors.As(err, &code):
		return int(code)
	case errors.As(err, new(diag.List)):
		fmt.Fprintln(os.Stderr, err)
		return exitBadInput
	}
	fmt.Fprintln(os.Stderr, "shorts:", err)
	if shorts.IsBadInput(err) {
		return exitBadInput
	}
	return exitFailed
}

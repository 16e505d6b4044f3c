// Package shorts makes vertical videos from scripts: it has the bench shoot
// the takes, plans the cut, and has it rendered with its subtitles and description.
package shorts

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/gofrs/flock"

	"github.com/shortsbench/shorts/internal/conf"
	"github.com/shortsbench/shorts/internal/diag"
	"github.com/shortsbench/shorts/internal/whole"
)

// Options are common to everything that writes into the output folder.
type Options struct {
	// Out is the output folder. The default is "out".
	Out string
	// Lang is "en" or "ru". The default is the script's own.
	Lang string
	// Seed replaces the script's and the scenarios' own, unless it is nil.
	Seed *int64
	// Draft draws at 540×960, quickly, under file names of its own.
	Draft bool
	// Progress, if set, is told how far each stage has got.
	Progress func(stage string, done, total int)
	// Warn, if set, is told of things that work but are probably not meant.
	Warn func(message string)
}

// settle fills in the defaults and checks the rest.
func (o *Options) settle() (err error) {
	if o.Lang != "" && !slices.Contains(conf.Languages, o.Lang) {
		return diag.Usagef("unknown language %q: %s", o.Lang, diag.Suggest(o.Lang, conf.Languages))
	}
	if o.Progress == nil {
		o.Progress = func(string, int, int) {}
	}
	if o.Warn == nil {
		o.Warn = func(string) {}
	}
	o.Out, err = filepath.Abs(cmp.Or(o.Out, "out"))
	return err
}

func (o *Options) takes() string { return filepath.Join(o.Out, "takes") }
func (o *Options) cache() string { return filepath.Join(o.Out, ".cache") }

// claim makes a folder and waits until no other command is writing into it.
// Any part-file that is there then was left by a command that was killed.
func claim(ctx context.Context, dir string) (release func(), err error) {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return nil, fmt.Errorf("making the output folder: %w", err)
	}
	lock := flock.New(filepath.Join(dir, ".lock"))
	if _, err := lock.TryLockContext(ctx, 100*time.Millisecond); err != nil {
		return nil, err
	}
	whole.Sweep(dir, 0)
	return func() { _ = lock.Unlock() }, nil // the lock ends with the process in any case
}

// IsBadInput says whether an error is the fault of a file or an option that the user gave.
func IsBadInput(err error) bool {
	return errors.As(err, new(diag.List)) || errors.As(err, new(diag.Usage))
}

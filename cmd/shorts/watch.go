package main

import (
	"context"
	"fmt"
	"maps"
	"os"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/shortsbench/shorts/internal/conf"
	"github.com/shortsbench/shorts/internal/diag"
)

// watchable gives --watch to a command whose arguments are files.
func (a *app) watchable(cmd *cobra.Command) *cobra.Command {
	once := cmd.RunE
	watch := cmd.Flags().Bool("watch", false, "do it again, as a draft, whenever the file or one that it names is saved")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if !*watch {
			return once(cmd, args)
		}
		for _, path := range args {
			if _, err := os.Stat(path); err != nil {
				return diag.Usagef("--watch needs a file, and there is no %s; `shorts new KIND NAME --from SAMPLE` copies a sample", path)
			}
		}
		if !cmd.Flags().Changed("draft") {
			a.options.Draft = true
		}
		for ctx := cmd.Context(); ctx.Err() == nil; {
			a.untilSaved(ctx, args, func(ctx context.Context) error {
				cmd.SetContext(ctx)
				return once(cmd, args)
			})
		}
		return context.Canceled
	}
	return cmd
}

// untilSaved does a job and returns at the next save, which interrupts the job if it is still going.
func (a *app) untilSaved(ctx context.Context, args []string, job func(context.Context) error) {
	files := look(args) // before they are read, so that no save is missed
	for _, arg := range args {
		for path, state := range look(conf.Named(arg)) {
			if _, known := files[path]; !known {
				files[path] = state
			}
		}
	}
	ctx, saved := context.WithCancel(ctx)
	go func() {
		defer saved()
		files.await(ctx)
	}()
	err := job(ctx)
	if a.progress.finish(); ctx.Err() != nil {
		return
	}
	if err != nil {
		complain(err)
	}
	if !a.quiet {
		fmt.Fprintln(os.Stderr, "watching for a save; Ctrl-C stops")
	}
	<-ctx.Done()
}

// states tell whether files have changed. Looking at each, rather than asking the system for
// events, holds for editors that save by renaming, and for folders shared over a network.
type states map[string]string

func look(paths []string) states {
	s := states{}
	for _, path := range paths {
		s[path] = "missing"
		if info, err := os.Stat(path); err == nil {
			s[path] = fmt.Sprint(info.Size(), info.ModTime())
		}
	}
	return s
}

// await returns once a file has changed and then been left alone for a moment, since a save takes several writes.
func (s states) await(ctx context.Context) {
	tick := time.NewTicker(150 * time.Millisecond)
	defer tick.Stop()
	paths := slices.Collect(maps.Keys(s))
	for changed := false; ; {
		select {
		case <-ctx.Done():
			return
		case <-tick.C:
		}
		now := look(paths)
		if !maps.Equal(now, s) {
			s, changed = now, true
		} else if changed {
			return
		}
	}
}

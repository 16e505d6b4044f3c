package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/shortsbench/shorts/shorts"
)

// app is the flags that every command has, and where its output goes.
type app struct {
	options     shorts.Options
	seed        int64
	json, quiet bool
	started     bool // the arguments were accepted, so an error is not one of usage
	progress    progress
}

func (a *app) root() *cobra.Command {
	root := &cobra.Command{
		Use:   "shorts",
		Short: "Make a game's vertical videos with nobody at the keyboard",
		Example: `  shorts compare blade                  a sample, into ./out
  shorts explain bow --lang ru          a narrated one, in Russian
  shorts talk lie --takes 3             a dialogue, with no models needed
  shorts new compare mine               start a script of your own
  shorts compare mine.yaml --draft      see it quickly`,
		SilenceErrors: true,
		SilenceUsage:  true,
		PersistentPreRun: func(cmd *cobra.Command, _ []string) {
			a.started = true
			if cmd.Flags().Changed("seed") {
				a.options.Seed = &a.seed
			}
			a.options.Warn = a.progress.warn
			if !a.quiet {
				a.options.Progress = a.progress.update
			}
		},
	}
	flags := root.PersistentFlags()
	flags.StringVar(&a.options.Out, "out", "out", "the output `folder`")
	flags.StringVar(&a.options.Lang, "lang", "", "en or ru (default: the script's own)")
	flags.Int64Var(&a.seed, "seed", 0, "replace the script's seed; take n uses seed + n")
	flags.BoolVar(&a.options.Draft, "draft", false, "draw at 540×960, quickly")
	flags.StringVar(&a.options.Encoder, "encoder", "x264", "x264, or a graphics card's: videotoolbox, nvenc or vaapi")
	flags.BoolVar(&a.json, "json", false, "print the result as one JSON object")
	flags.BoolVarP(&a.quiet, "quiet", "q", false, "show no progress")
	root.AddCommand(a.compare(), a.explain(), a.talk(), a.retake(), a.cut(), a.engineFlags(a.bench()), a.engineFlags(a.still()), a.check(), a.new(), a.list(), a.setup(), a.up(), a.engineFlags(a.doctor()))
	root.AddCommand(slices.Concat(a.reviewCommands(), a.ownGameCommands(), a.dialogueCommands())...)
	return root
}

// print sends a result to stdout: as JSON if that was asked for, and otherwise as the text.
func (a *app) print(result any, text string) error {
	a.progress.finish()
	if !a.json {
		_, err := fmt.Print(text)
		return err
	}
	out := json.NewEncoder(os.Stdout)
	out.SetIndent("", "  ")
	out.SetEscapeHTML(false)
	return out.Encode(result)
}

// nearby shortens a path that is under the working folder.
func nearby(path string) string {
	if here, err := os.Getwd(); err == nil {
		if rel, err := filepath.Rel(here, path); err == nil && filepath.IsLocal(rel) {
			return rel
		}
	}
	return path
}

// samples completes an argument with the built-ins of one kind, and with files.
func samples(kind string) cobra.CompletionFunc {
	return func(_ *cobra.Command, _ []string, typed string) (names []string, _ cobra.ShellCompDirective) {
		for _, s := range shorts.Samples() {
			if s.Kind == kind && strings.HasPrefix(s.Name, typed) {
				names = append(names, s.Name+"\t"+s.About)
			}
		}
		return names, cobra.ShellCompDirectiveDefault
	}
}

// need is cobra.ExactArgs with a message that names what is wanted.
func need(names ...string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) != len(names) {
			return fmt.Errorf("%s takes %s, and was given %d arguments", cmd.Name(), strings.Join(names, " and "), len(args))
		}
		return nil
	}
}

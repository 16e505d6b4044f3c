package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/shortsbench/shorts/internal/diag"
	"github.com/shortsbench/shorts/shorts"
)

func (a *app) pick() *cobra.Command {
	var choice shorts.Choice
	var reject, undo, noteOnly bool
	var note string
	cmd := &cobra.Command{
		Use:   "pick SCRIPT TAKE",
		Short: "Pick a take over the score's choice, reject one, or attach a note",
		Long:  "Pick the take that cuts use from now on, whatever is shot later. No take is ever changed: picks and notes lie beside them.",
		Example: `  shorts pick lie take-03
  shorts pick lie take-03 --note "the best laugh"
  shorts pick lie take-01 --reject --note "gives the staff away"
  shorts pick lie --clear                  leave it to the score again`,
		Args: func(cmd *cobra.Command, args []string) error {
			if undo && len(args) == 1 {
				return nil
			}
			return need("a script", "a take")(cmd, args)
		},
		ValidArgsFunction: a.scriptsThenTakes(true),
		RunE: func(cmd *cobra.Command, args []string) error {
			if choice.Take = append(args, "")[1]; cmd.Flags().Changed("note") {
				choice.Note = &note
			}
			for action, asked := range map[string]bool{"reject": reject, "clear": undo, "note": noteOnly} {
				if asked && choice.Action != "" {
					return diag.Usage("give only one of --reject, --clear and --note-only")
				} else if asked {
					choice.Action = action
				}
			}
			if noteOnly && choice.Note == nil {
				return diag.Usage("--note-only needs a --note")
			}
			r, err := shorts.Pick(cmd.Context(), args[0], choice, a.options)
			if err != nil {
				return err
			}
			return a.print(r, fmt.Sprintln(choiceOf(r.Listing)))
		},
	}
	flags := cmd.Flags()
	flags.BoolVar(&reject, "reject", false, "never choose this take, and do not count it as usable")
	flags.BoolVar(&undo, "clear", false, "undo the take's pick or rejection; with no take, undo the script's pick")
	flags.StringVar(&note, "note", "", "attach this `text` to the take; an empty one removes its note")
	flags.BoolVar(&noteOnly, "note-only", false, "attach the note, and do not pick the take")
	flags.IntVar(&choice.Beat, "beat", 0, "the take's beat, if several have dialogue")
	return a.engineFlags(cmd)
}

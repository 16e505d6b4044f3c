package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/shortsbench/shorts/voices"
)

func (a *app) up() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "up",
		Short:   "Run the local model servers until Ctrl-C",
		Long:    "Run llama.cpp, whisper.cpp and Piper on loopback until Ctrl-C. Meanwhile other commands use them by themselves.",
		Example: "  shorts up\n  shorts up --models ~/my-models",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return voices.Up(cmd.Context(), a.options.Voices, func(s voices.Stack) {
				var text strings.Builder
				for _, role := range [][3]string{{"mind", s.Mind, s.Model}, {"ears", s.Ears, s.EarsModel}, {"voice", s.Voice, "Piper"}} {
					if role[1] != "" {
						fmt.Fprintf(&text, "%-6s %-26s %s\n", role[0], role[1], role[2])
					}
				}
				for _, missing := range s.Missing {
					a.progress.warn("warning: " + missing)
				}
				_ = a.print(s, text.String()+"ready; Ctrl-C stops them\n") // the servers are of use even if nobody reads this
			})
		},
	}
	cmd.Flags().StringVar(&a.options.Voices.Models, "models", "", "the `folder` of local models")
	return cmd
}

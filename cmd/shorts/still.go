package main

import (
	"time"

	"github.com/spf13/cobra"

	"github.com/shortsbench/shorts/internal/conf"
	"github.com/shortsbench/shorts/internal/diag"
	"github.com/shortsbench/shorts/shorts"
)

func (a *app) still() *cobra.Command {
	var at string
	cmd := &cobra.Command{
		Use:               "still SCRIPT",
		Short:             "Draw one frame of a short as a PNG",
		Example:           "  shorts still blade --at 3s",
		Args:              need("a script"),
		ValidArgsFunction: anyOf(scriptKinds...),
		RunE: func(cmd *cobra.Command, args []string) error {
			seconds, err := conf.ParseSeconds(at)
			if err != nil {
				return diag.Usagef("--at: %v", err)
			}
			path, err := shorts.Still(cmd.Context(), args[0], time.Duration(min(seconds, 1e6)*float64(time.Second)).Round(time.Millisecond), a.options)
			if err != nil {
				return err
			}
			return a.print(map[string]string{"still": path}, nearby(path)+"\n")
		},
	}
	cmd.Flags().StringVar(&at, "at", "2s", "the `time` in the short")
	return cmd
}

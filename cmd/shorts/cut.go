package main

import (
	"github.com/spf13/cobra"

	"github.com/shortsbench/shorts/shorts"
)

func (a *app) cut() *cobra.Command {
	cmd := &cobra.Command{
		Use:               "cut SCRIPT",
		Short:             "Make the short from the takes that there are",
		Example:           "  shorts cut lie\n  shorts cut lie --take take-02\n  shorts cut lie --lang ru --captions en",
		Args:              need("a script"),
		ValidArgsFunction: samples("talk"),
		RunE:              a.makes(shorts.Cut),
	}
	cmd.Flags().StringVar(&a.options.Take, "take", "", "cut this take, and not the best")
	a.cutFlags(cmd)
	return a.engineFlags(cmd)
}

package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/shortsbench/shorts/shorts"
)

func (a *app) retake() *cobra.Command {
	cmd := &cobra.Command{
		Use:               "retake SCRIPT",
		Short:             "Shoot and score more takes, and cut nothing",
		Example:           "  shorts retake lie --takes 10",
		Args:              need("a script"),
		ValidArgsFunction: a.scriptsThenTakes(false),
		RunE: func(cmd *cobra.Command, args []string) error {
			s, err := shorts.Retake(cmd.Context(), args[0], a.options)
			if s == nil {
				return err
			}
			return errors.Join(a.print(s, scores(s)), err)
		},
	}
	cmd.Flags().IntVar(&a.options.Takes, "takes", 0, "how many more usable takes to shoot (default: one)")
	return a.engineFlags(cmd)
}

// scores lists the takes that have dialogue, with their reasons.
func scores(s *shorts.Shot) string {
	var b strings.Builder
	stale := 0
	for _, t := range s.Takes {
		if t.Stale {
			stale++
		} else if t.Score != nil {
			fmt.Fprintf(&b, "%-15s %s\n", t.Name, standing(shorts.RankedTake{Take: t}))
			for _, line := range slices.Concat(t.Faults, t.Reasons) {
				fmt.Fprintf(&b, "    %s\n", inert(line))
			}
		}
	}
	if stale > 0 {
		fmt.Fprintf(&b, "stale        %d, shot under other conditions\n", stale)
	}
	if b.Len() > 0 && s.Picked != "" {
		fmt.Fprintf(&b, "picked       %s\n", s.Picked)
	}
	return b.String()
}

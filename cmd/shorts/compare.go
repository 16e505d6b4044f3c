package main

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/shortsbench/shorts/shorts"
)

func (a *app) compare() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "compare SCRIPT",
		Short: "Make a before-and-after short",
		Long: `Make a before-and-after short. Each beat's scenario is played twice on one seed,
with the script's switches off above and on below. SCRIPT is a path or a sample's name.`,
		Example: `  shorts compare blade
  shorts compare blade --lang ru
  shorts compare mine.yaml --draft`,
		Args:              need("a script"),
		ValidArgsFunction: samples("compare"),
		RunE:              a.makes(shorts.Compare),
	}
	a.takeFlag(cmd)
	a.cutFlags(cmd)
	return a.engineFlags(cmd)
}

// makes is the body of a command that ends in a short.
func (a *app) makes(produce func(context.Context, string, shorts.Options) (*shorts.Short, error)) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		s, err := produce(cmd.Context(), args[0], a.options)
		if err != nil {
			return err
		}
		length := fmt.Sprintf("%.1f s", s.Seconds)
		if s.TrimmedSeconds > 0 {
			length += fmt.Sprintf(", with %.1f s of thinking cut", s.TrimmedSeconds)
		}
		return a.print(s, scores(&s.Shot)+fmt.Sprintf("video        %s (%s)\nsubtitles    %s\n             %s\ndescription  %s\ncover        %s\nsheet        %s\n",
			nearby(s.Video), length, nearby(s.SRT), nearby(s.VTT), nearby(s.Description), nearby(s.Cover), nearby(s.Sheet)))
	}
}

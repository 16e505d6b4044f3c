package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/shortsbench/shorts/shorts"
)

func (a *app) compare() *cobra.Command {
	return &cobra.Command{
		Use:   "compare SCRIPT",
		Short: "Make a before-and-after short",
		Long: `Make a before-and-after short. Each beat's scenario is played twice on one seed,
with the script's switches off above and on below. SCRIPT is a path or a sample's name.`,
		Example: `  shorts compare blade
  shorts compare blade --lang ru
  shorts compare mine.yaml --draft`,
		Args:              need("a script"),
		ValidArgsFunction: samples("compare"),
		RunE: func(cmd *cobra.Command, args []string) error {
			s, err := shorts.Compare(cmd.Context(), args[0], a.options)
			if err != nil {
				return err
			}
			return a.print(s, fmt.Sprintf("video        %s (%.1f s)\nsubtitles    %s\n             %s\ndescription  %s\ncover        %s\nsheet        %s\n",
				nearby(s.Video), s.Seconds, nearby(s.SRT), nearby(s.VTT), nearby(s.Description), nearby(s.Cover), nearby(s.Sheet)))
		},
	}
}

package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/shortsbench/shorts/shorts"
)

func (a *app) doctor() *cobra.Command {
	return &cobra.Command{
		Use:     "doctor",
		Short:   "Say what works on this machine and what is missing",
		Example: "  shorts doctor",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			findings, err := shorts.Doctor(cmd.Context(), a.options)
			if err != nil {
				return err
			}
			var text strings.Builder
			ok := true
			for _, f := range findings {
				ok = ok && f.OK
				fmt.Fprintf(&text, "%-8s %-8s %s\n", map[bool]string{true: "ok", false: "MISSING"}[f.OK], f.Name, f.Detail)
			}
			if err := a.print(map[string]any{"ok": ok, "findings": findings}, text.String()); err != nil || ok {
				return err
			}
			return reported(exitFailed)
		},
	}
}

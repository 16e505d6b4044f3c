package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/shortsbench/shorts/internal/trace"
)

// With SHORTS_TRACE set, any command is profiled. A trace that fails does not fail its command.
func init() {
	report := func(err error) {
		if err != nil {
			fmt.Fprintln(os.Stderr, "warning: SHORTS_TRACE:", err)
		}
	}
	var stop func() error
	cobra.OnInitialize(func() {
		var err error
		stop, err = trace.Start()
		report(err)
	})
	cobra.OnFinalize(func() {
		if stop != nil {
			report(stop())
		}
	})
}

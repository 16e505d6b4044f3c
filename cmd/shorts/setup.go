package main

import (
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/shortsbench/shorts/internal/diag"
	"github.com/shortsbench/shorts/voices"
)

func (a *app) setup() *cobra.Command {
	var d voices.Downloads
	cmd := &cobra.Command{
		Use:   "setup [voices|ears|mind]...",
		Short: "Install natural voices, speech recognition and a language model",
		Long: `Download local models from the Hugging Face hub, and install the programs that run them.
It names each download, resumes, and checks each file. With no part named it installs all three.

  voices   Piper, and five English voices (370 MB) or those of --lang. Needs Python 3.
  ears     whisper.cpp and Whisper base (290 MB). Needs Python 3.
  mind     llama.cpp and Qwen3-4B (2.5 GB). Needs Homebrew, a conda tool, or llama-server on PATH.`,
		Example: `  shorts setup voices
  shorts setup voices --lang ru
  shorts setup ears --get-ears openai/whisper-small
  shorts setup --get-mind HuggingFaceTB/SmolLM2-360M-Instruct`,
		ValidArgs: []string{"voices", "ears", "mind"},
		Args:      cobra.OnlyValidArgs,
		RunE: func(cmd *cobra.Command, parts []string) error {
			if err := onlyParts(cmd, parts); err != nil {
				return err
			}
			switch {
			case a.options.Lang != "":
				d.Languages = strings.Split(a.options.Lang, ",")
			case len(parts) > 0:
				d.Languages = []string{"en"}
			}
			d.Programs, d.Tell = true, a.progress.warn
			paths, err := voices.Setup(cmd.Context(), a.options.Voices, d, a.options.Progress)
			result := map[string]any{"models": append([]string{}, paths...)}
			return errors.Join(a.print(result, strings.Join(append(paths, ""), "\n")), err)
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&a.options.Voices.Models, "models", "", "the `folder` of local models")
	flags.StringVar(&d.Mind, "get-mind", "", "OWNER/REPO/FILE.gguf, a SmolLM2 OWNER/REPO to convert, or none")
	flags.StringVar(&d.Ears, "get-ears", "", "OWNER/REPO/ggml-NAME.bin, a Whisper OWNER/REPO to convert, or none")
	flags.StringSliceVar(&d.Voices, "get-voices", nil, "Piper voices, or none")
	return cmd
}

// onlyParts sets the flag of each part that is not named to none. With no part named, all are wanted.
func onlyParts(cmd *cobra.Command, parts []string) error {
	for _, part := range cmd.ValidArgs {
		if len(parts) == 0 || slices.Contains(parts, part) {
			continue
		}
		if cmd.Flags().Changed("get-" + part) {
			return diag.Usagef("--get-%s is given, but %s is not among the parts to set up", part, part)
		}
		if err := cmd.Flags().Set("get-"+part, "none"); err != nil {
			return err
		}
	}
	return nil
}

package main

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"github.com/shortsbench/shorts/voices"
)

func (a *app) setup() *cobra.Command {
	var d voices.Downloads
	cmd := &cobra.Command{
		Use:   "setup",
		Short: "Download local models for speech, hearing and minds",
		Long: `Download local models from the Hugging Face hub, about 3 GB by default. It resumes,
and checks each file. To use models that you have, name their folder with --models instead.`,
		Example: `  shorts setup
  shorts setup --get-mind HuggingFaceTB/SmolLM2-360M-Instruct --get-ears openai/whisper-base
  shorts setup --get-mind none --get-ears none --get-voices en_US-john-medium`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			paths, err := voices.Setup(cmd.Context(), a.options.Voices, d, a.options.Progress)
			return errors.Join(a.print(map[string]any{"models": append([]string{}, paths...)}, strings.Join(append(paths, ""), "\n")), err)
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&a.options.Voices.Models, "models", "", "the `folder` of local models")
	flags.StringVar(&d.Mind, "get-mind", "", "OWNER/REPO/FILE.gguf, a SmolLM2 OWNER/REPO to convert, or none")
	flags.StringVar(&d.Ears, "get-ears", "", "OWNER/REPO/ggml-NAME.bin, a Whisper OWNER/REPO to convert, or none")
	flags.StringSliceVar(&d.Voices, "get-voices", nil, "Piper voices, or none")
	return cmd
}

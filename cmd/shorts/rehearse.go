package main

import "github.com/spf13/cobra"

func (a *app) dialogueCommands() []*cobra.Command { return nil }

package main

import "github.com/spf13/cobra"

func (a *app) ownGameCommands() []*cobra.Command { return nil }

package describe

import "github.com/shortsbench/shorts/shorts/internal/plan"

// acting says which of the characters' deeds were chosen by a mind, and which played by the game.
func acting(b plan.Beat, lang string) []string { return nil }

package plan

import "github.com/shortsbench/shorts/shorts/internal/script"

// acting shows what the characters feel and do. It runs after every overlay of the beat but its pins.
func (b *beat) acting(s *script.Script) error { return nil }

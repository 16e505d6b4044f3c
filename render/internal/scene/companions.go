package scene

import "github.com/shortsbench/shorts/internal/footage"

// companionMark draws one kind of mark, at an opacity from 0 to 1.
func (s *Scene) companionMark(kind string, f *footage.Footage, frame int, alpha float64) {}

package scene

import (
	"github.com/shortsbench/shorts/internal/cut"
	"github.com/shortsbench/shorts/internal/footage"
	"github.com/shortsbench/shorts/internal/geom"
)

// Marks adds those that show at frame i of their shot, which is a frame of the take.
func (s *Scene) Marks(f *footage.Footage, frame, i int, marks []cut.Mark) {
	for _, m := range marks {
		if m.Start <= i && i < m.End {
			s.companionMark(m.Kind, f, frame, geom.Smooth(float64(i-m.Start+1), 0, 10))
		}
	}
}

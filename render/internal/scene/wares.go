package scene

import (
	"github.com/shortsbench/shorts/bench/take"
	"github.com/shortsbench/shorts/internal/footage"
	"github.com/shortsbench/shorts/internal/model"
	"github.com/shortsbench/shorts/render/internal/raster"
)

// ware draws an item on its way from one hand to another.
func (s *Scene) ware(f *footage.Footage, e take.Event, frame int) {
	at, size := f.Handed(e, frame)
	if size < 0.02 {
		return
	}
	shape := e.Text("shape")
	if s.wares == nil {
		s.wares = map[string]*model.Mesh{}
	}
	if s.wares[shape] == nil {
		s.wares[shape] = model.NewWare(shape)
	}
	s.verts = s.verts[:0]
	for _, v := range s.wares[shape].Verts {
		s.verts = append(s.verts, at.Step(v.Pos, 1.25*size)) // larger than life, to read on a phone
	}
	s.Layer.Add(s.wares[shape], s.verts, raster.Tint{})
}

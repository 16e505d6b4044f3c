package cut

import (
	"github.com/shortsbench/shorts/internal/geom"
	"github.com/shortsbench/shorts/internal/model"
)

// Mark is something drawn in the scene to explain it. Its times are frames of its shot.
type Mark struct {
	Kind       string
	Start, End int
	Color      model.Color
	Actor      int        // in the film's order
	Index      int        // which sweep or flight
	Points     []geom.Vec // in the world
}

package bench

import (
	"github.com/shortsbench/shorts/bench/internal/scenario"
	"github.com/shortsbench/shorts/internal/conf"
)

// Shape is the JSON Schema of the files that Check reads. It serves this module's own packages.
func Shape(s *conf.Schema) conf.Shape { return scenario.Shape(s) }

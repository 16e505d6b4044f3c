package steps

import "github.com/shortsbench/shorts/internal/conf"

// Shape implements conf.Shaper: a step has any key of the table of kinds.
func (*Step) Shape(s *conf.Schema) conf.Shape {
	actions := map[string]conf.Shape{}
	for kind, create := range kinds {
		actions[kind] = s.Of(create())
	}
	return s.Fields(Step{}, actions)
}

// Shape implements conf.Shaper.
func (*wait) Shape(s *conf.Schema) conf.Shape { return s.Of(conf.Seconds(0)) }

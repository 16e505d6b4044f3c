package steps

import (
	"encoding/json"
	"math"
	"slices"

	"github.com/shortsbench/shorts/bench/internal/world"
	"github.com/shortsbench/shorts/internal/conf"
	"github.com/shortsbench/shorts/internal/model"
)

// climb takes a member up, down or along the nearest face.
type climb struct {
	By conf.Name  `json:"by" need:"yes"`
	To height     `json:"to" need:"yes"`
	At *conf.Spot `json:"at,omitempty"`
}

// height is a length above a face's foot, "ground" or "top".
type height float64

func (h *height) Decode(n conf.Node) {
	switch n.String() {
	case "ground":
		*h = 0
	case "top":
		*h = height(math.Inf(1))
	default:
		if !n.IsNumber() {
			n.Expected(`a height, "top" or "ground"`)
		} else if (*conf.Length)(h).Decode(n); *h < 0 {
			n.Errorf("a height cannot be negative")
		}
	}
}

func (h height) MarshalJSON() ([]byte, error) {
	if math.IsInf(float64(h), 1) {
		return json.Marshal("top")
	}
	return json.Marshal(float64(h))
}

func (s *climb) Check(n conf.Node, cast Cast) {
	if m := cast.Find(s.By); m != nil && m.Look.Body != "human" {
		s.By.Errorf("%s is a beast, and cannot climb", s.By)
	}
	if s.At != nil {
		model.CheckSpot(n.Get("at"), *s.At)
	}
}

func (s *climb) CheckStage(n conf.Node, stage *model.Stage) {
	if !slices.ContainsFunc(stage.Props, func(p model.Prop) bool { return model.Placed{Prop: p}.Climbable() }) {
		n.Hintf(`use the stage "ruin", or add a "terrace" to the props`, "this stage has nothing to climb")
	}
}

func (s *climb) Start(w *world.World) func() bool {
	a := w.Actor(s.By.String())
	near := a.Pos
	if s.At != nil {
		near = s.At.Vec()
	}
	a.Climb(near, float64(s.To))
	return free(a)
}

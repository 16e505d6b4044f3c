package steps

import (
	"slices"

	"github.com/shortsbench/shorts/bench/internal/companion"
	"github.com/shortsbench/shorts/bench/internal/world"
	"github.com/shortsbench/shorts/internal/conf"
	"github.com/shortsbench/shorts/internal/model"
)

// Staged is a step that needs something of the stage.
type Staged interface {
	CheckStage(n conf.Node, stage *model.Stage)
}

// checkOther reports names that are not of the cast, and a member who is told to do something with itself.
func (c Cast) checkOther(by conf.Name, verb string, others ...conf.Name) {
	self := c.Find(by)
	for _, other := range others {
		if m := c.Find(other); m != nil && m == self {
			other.Errorf("%s cannot %s itself", other, verb)
		}
	}
}

// follow keeps a member with another, or with no "whom" ends following, leading and taking cover.
type follow struct {
	By   conf.Name `json:"by" need:"yes"`
	Whom conf.Name `json:"whom"`
}

func (s *follow) Check(_ conf.Node, cast Cast) { cast.checkOther(s.By, "follow", s.Whom) }

func (s *follow) Start(w *world.World) func() bool {
	w.Actor(s.By.String()).Follow(w.Actor(s.Whom.String()))
	return nil
}

// lead sends a member ahead of another: along the stage's routes, or by a path to a spot.
type lead struct {
	By    conf.Name   `json:"by" need:"yes"`
	Whom  conf.Name   `json:"whom" need:"yes"`
	To    *conf.Spot  `json:"to,omitempty"`
	Ahead conf.Length `json:"ahead" range:"1 30"`
	Back  conf.Length `json:"back" range:"0 100"`
	Bands []conf.Name `json:"bands,omitempty"`
}

func newLead() *lead {
	how := companion.DefaultLeading()
	return &lead{Ahead: conf.Length(how.Ahead), Back: conf.Length(how.Back)}
}

func (s *lead) Check(n conf.Node, cast Cast) {
	if cast.checkOther(s.By, "lead", s.Whom); s.To != nil {
		model.CheckSpot(n.Get("to"), *s.To)
	}
	for _, band := range s.Bands {
		band.Among("band", companion.Gaits)
	}
	if n.Get("bands").Present() && len(s.Bands) == 0 {
		n.Get("bands").Hintf("for example [walk, run]", "at least one band must be on")
	}
}

func (s *lead) CheckStage(n conf.Node, stage *model.Stage) {
	if s.To == nil && len(stage.Routes) == 0 {
		n.Hintf(`give the stage "routes", or the step a spot with "to"`, "this stage has no route to lead along")
	}
}

func (s *lead) Start(w *world.World) func() bool {
	a, whom := w.Actor(s.By.String()), w.Actor(s.Whom.String())
	how := companion.Leading{Ahead: float64(s.Ahead), Back: float64(s.Back)}
	for _, band := range s.Bands {
		how.Gaits = append(how.Gaits, band.String())
	}
	if how.Gaits == nil {
		how.Gaits = companion.Gaits
	}
	if s.To == nil {
		a.Lead(whom, how)
	} else if !a.LeadBy(whom, s.To.Vec(), how) {
		w.Log("stuck", world.Fields{"actor": a, "distance": a.Pos.Flat().Dist(s.To.Vec())})
	}
	return nil
}

// route switches the stage's routes.
type route struct {
	Open  []conf.Name `json:"open,omitempty"`
	Close []conf.Name `json:"close,omitempty"`
}

func (s *route) Check(n conf.Node, _ Cast) {
	if n.IsMap() && len(s.Open)+len(s.Close) == 0 {
		n.Hintf("for example {open: gate, close: breach}", "this step names no route")
	}
}

func (s *route) CheckStage(_ conf.Node, stage *model.Stage) {
	var names []string
	for _, r := range stage.Routes {
		names = append(names, r.Name)
	}
	for _, name := range slices.Concat(s.Open, s.Close) {
		name.Among("route", names)
	}
}

func (s *route) Start(w *world.World) func() bool {
	for i, name := range slices.Concat(s.Close, s.Open) {
		w.SwitchRoute(name.String(), i >= len(s.Close))
	}
	return nil
}

// cover keeps a member at the best post for hiding or for fighting.
type cover struct {
	By   conf.Name   `json:"by" need:"yes"`
	For  string      `json:"for" among:"stealth combat"`
	From []conf.Name `json:"from,omitempty"`
	With conf.Name   `json:"with"`
	Near *conf.Spot  `json:"near,omitempty"`
}

func (s *cover) Check(n conf.Node, cast Cast) {
	cast.checkOther(s.By, "hide from", s.From...)
	if cast.checkOther(s.By, "share cover with", s.With); s.Near != nil {
		model.CheckSpot(n.Get("near"), *s.Near)
	}
}

func (s *cover) Start(w *world.World) func() bool {
	c := world.Cover{Combat: s.For == "combat", With: w.Actor(s.With.String())}
	for _, name := range s.From {
		c.From = append(c.From, w.Actor(name.String()))
	}
	if s.Near != nil {
		c.Near = new(s.Near.Vec())
	}
	w.Actor(s.By.String()).TakeCover(c)
	return nil
}

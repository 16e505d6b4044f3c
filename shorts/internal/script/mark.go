package script

import (
	"slices"
	"strings"

	"github.com/shortsbench/shorts/internal/conf"
	"github.com/shortsbench/shorts/internal/model"
)

// Mark is something drawn in the scene. It has one of the keys in markKinds.
type Mark struct {
	Node conf.Node `json:"-"`
	Kind string    `json:"-"`

	Pin      Place     `json:"pin"`
	Distance []Place   `json:"distance" most:"2"` // between two spots, or that of a gap or a step
	Angle    []Place   `json:"angle" most:"3"`    // at the second spot
	Sector   conf.Name `json:"sector"`            // in front of a cast member
	Arc      conf.Name `json:"arc"`
	Path     conf.Name `json:"path"`
	Capsules conf.Name `json:"capsules"`
	Blade    conf.Name `json:"blade"`
	Show     string    `json:"show" among:"posts clearance spline lead waits cover"`

	Text   conf.Text    `json:"text"`
	On     conf.Text    `json:"on"`
	Until  conf.Text    `json:"until"`
	When   Moment       `json:"when"`
	For    conf.Seconds `json:"for" range:"0.3 180"`
	Only   string       `json:"only" among:"before after"`
	Color  *model.Color `json:"color"`
	Radius conf.Node    `json:"radius"` // of a sector, in metres: an expression
	Spread conf.Node    `json:"spread"` // and its degrees to either side
}

// markKinds are the keys that say what a mark is.
var markKinds = []string{"pin", "distance", "angle", "sector", "arc", "path", "capsules", "blade", "show"}

// Decode implements conf.Decoder.
func (m *Mark) Decode(n conf.Node) {
	m.Node = n
	n.Fields(m)
	for _, p := range n.Pairs() {
		switch kind := p.Key.String(); {
		case !slices.Contains(markKinds, kind):
		case m.Kind != "":
			p.Key.Hintf(`start each mark with "- "`, "%q and %q are in one mark", m.Kind, kind)
		default:
			m.Kind = kind
		}
	}
	if m.Kind == "" && n.IsMap() && !misspelt(n) {
		n.Hintf("add one of: "+strings.Join(markKinds, ", "), "this mark shows nothing")
	}
}

// Actor is the cast member that a sector, an arc, a path, capsules or a blade belong to.
func (m *Mark) Actor() conf.Node {
	if m.Kind == "show" || m.Places() != nil {
		return conf.Node{}
	}
	return m.Node.Get(m.Kind)
}

// Places are those of a pin, a distance or an angle.
func (m *Mark) Places() []Place {
	return map[string][]Place{"pin": {m.Pin}, "distance": m.Distance, "angle": m.Angle}[m.Kind]
}

func (m *Mark) check(s *Script, shown *Beat) {
	m.On.Need(s.Lang)
	m.Until.Need(s.Lang)
	s.checkExpressions(&shown.Source, m.Radius, m.Spread)
	at := m.Node.Get(m.Kind)
	switch {
	case m.On.Present() && m.When.Present():
		m.When.Errorf(`a mark appears "on" a word or "when" something happens, not both`)
	case m.Kind == "pin" && !m.Text.Present():
		at.Errorf(`a pin needs "text"`)
	case m.Kind == "angle" && len(m.Angle) != 3:
		at.Hintf("for example [hero.tip, hero.right-hand, hero.right-forearm]", "an angle takes three spots, and is at the second")
	case m.Kind == "distance" && (len(m.Distance) == 0 || len(m.Distance) == 1 && m.Distance[0].Event != "gap" && m.Distance[0].Event != "step_in"):
		at.Hintf("for example [hero.tip, bandit.chest], or [hero.left-sole, ground]", "a distance takes two spots, or gap, or step_in")
	case m.Kind == "show" && m.Text.Present():
		m.Text.Hintf("add a pin of its own", `"show" takes no text`)
	case m.Only != "" && !shown.Paired:
		m.Node.Get("only").Errorf("this beat has one run")
	}
	if m.Kind != "sector" {
		refuse(m.Node, "a mark that is no sector", []string{"radius", "spread"})
	}
	if len(shown.Scenario.Cast()) == 0 {
		return
	}
	m.When.check(shown.Scenario)
	m.Actor().Among("cast member", shown.Scenario.Cast())
	switch m.Kind {
	case "pin":
		m.Pin.check(shown.Scenario)
	case "distance", "angle":
		for i := range m.Distance {
			if i == 0 || m.Distance[i].String() != "ground" {
				m.Distance[i].check(shown.Scenario)
			}
		}
		for i := range m.Angle {
			m.Angle[i].check(shown.Scenario)
		}
	}
}

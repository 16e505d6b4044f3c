package script

import (
	"slices"
	"strings"

	"github.com/shortsbench/shorts/bench"
	"github.com/shortsbench/shorts/internal/conf"
	"github.com/shortsbench/shorts/internal/diag"
	"github.com/shortsbench/shorts/internal/model"
)

// Beat is a source and what is written over it. Its engine, switches and labels default to the script's.
type Beat struct {
	Node conf.Node `json:"-"`

	Source
	Labels   Labels    `json:"labels"`
	Caption  conf.Text `json:"caption"`
	Captions []Caption `json:"captions" most:"50"`
	Pins     []Pin     `json:"pins" most:"50"`
	Slow     []Slow    `json:"slow" most:"50"`
	Told
}

// Decode implements conf.Decoder.
func (b *Beat) Decode(n conf.Node) {
	b.Node = n
	n.Fields(b)
}

// Caption is text over the seam. It shows until the next one.
type Caption struct {
	Text conf.Text `json:"text" need:"yes"`
	When Moment    `json:"when"`
}

// Decode implements conf.Decoder. Text alone is a caption that shares the beat's time with the others.
func (c *Caption) Decode(n conf.Node) {
	if n.Get("text").Present() || n.Get("when").Present() {
		n.Fields(c)
	} else {
		n.Decode(&c.Text)
	}
}

// Pin is a label tied to something in the scene.
type Pin struct {
	Text conf.Text    `json:"text" need:"yes"`
	At   Place        `json:"at" need:"yes"`
	To   Place        `json:"to"` // with it, the pin measures from At: to another spot, or down to "ground"
	When Moment       `json:"when"`
	For  conf.Seconds `json:"for" range:"0.3 180"`
	Only string       `json:"only" among:"before after"`
}

// Slow is a range of game time and its pace.
type Slow struct {
	From conf.Seconds `json:"from" need:"yes" range:"0 600"`
	To   conf.Seconds `json:"to" need:"yes" range:"0 600"`
	Rate float64      `json:"rate" need:"yes" range:"0.01 1"`
}

func (b *Beat) texts() []conf.Text {
	texts := append(b.Told.texts(), b.Labels.Before, b.Labels.After)
	for _, c := range b.Captions {
		texts = append(texts, c.Text)
	}
	for _, p := range b.Pins {
		texts = append(texts, p.Text)
	}
	return texts
}

// resolve loads the beat's source, fills in its defaults and checks it.
func (b *Beat) resolve(s *Script) {
	if b.Source.resolve(s, b.Node); b.Origin == Nothing && s.Kind == "compare" && b.Node.IsMap() && !misspelt(b.Node) {
		b.Node.Hintf(`or "before" and "after", "clip", "image" or "take"`, `"scenario" is missing`)
	}
	if b.Scenario.Speaks(s.Lang); s.Kind == "talk" && len(b.Scenario.Cast()) > 0 && !b.Scenario.HasDialogue() {
		b.Ref.Hintf(`add a step such as "say: {by: hero, text: Hello}"`, "nobody speaks in this scenario")
	}
	if s.Kind == "compare" && len(b.Switch) == 0 && len(b.Scenario.Cast()) > 0 && !b.Scenario.HasOnly() {
		b.Ref.Warnf(`name a switch, or mark a step "only: before"`, "both runs of this beat will be the same")
	}
	if !b.Labels.Before.Present() {
		b.Labels.Before = s.Labels.Before
	}
	if !b.Labels.After.Present() {
		b.Labels.After = s.Labels.After
	}
	if b.Caption.Present() {
		b.Captions = append([]Caption{{Text: b.Caption}}, b.Captions...)
	}
	for _, r := range b.Slow {
		if r.To <= r.From && r.Rate > 0 {
			b.Ref.Errorf("a slow range of this beat ends at %g s, before it starts", r.To)
		}
	}
	if len(b.Scenario.Cast()) == 0 {
		return // another game's events are known only from its take, and a scenario at fault has said so
	}
	for _, c := range b.Captions {
		c.When.check(b.Scenario)
	}
	for i := range b.Pins {
		b.Pins[i].check(b.Scenario)
	}
}

func (p *Pin) check(s *bench.Scenario) {
	p.When.check(s)
	if p.At.check(s); !p.To.IsScalar() {
		return
	}
	if p.To.String() != "ground" {
		p.To.check(s)
	}
	if p.At.Actor == "" || p.To.Actor == "" {
		p.To.Errorf(`"to" measures from a spot on a cast member to another, or to "ground"`)
	}
}

// Place is a spot on an actor, such as hero.tip, or where an event happened, or a point of a video.
type Place struct {
	Moment
	Actor, Spot string
	Screen      *[2]float64 // shares of the video's width and height
}

// placed are the events that happen somewhere. A gap is that of a miss, or of a hit by the old rule.
var placed = []string{"hit", "blocked", "gap", "step_in"}

// Decode implements conf.Decoder.
func (p *Place) Decode(n conf.Node) {
	if n.IsList() {
		p.Node = n
		n.Decode(&p.Screen)
		return
	}
	p.Moment.Decode(n)
	p.Actor, p.Spot, _ = strings.Cut(n.String(), ".")
}

func (p *Place) check(s *bench.Scenario) {
	ids := s.Cast()
	switch {
	case p.Screen != nil:
		p.Errorf("on the bench, a pin goes at a cast member or at an event")
	case !p.IsScalar():
	case slices.Contains(ids, p.Actor) && p.Spot != "" && !slices.Contains(model.SpotNames(), p.Spot):
		p.Hintf(diag.Suggest(p.Spot, model.SpotNames()), "%s has no part called %q", p.Actor, p.Spot)
	case slices.Contains(ids, p.Actor):
	case p.Spot == "" && slices.Contains(placed, p.Event):
		p.Actor = ""
	default:
		p.Hintf(diag.Suggest(p.Actor, append(ids, placed...)), "a pin goes at a cast member or at an event, and %q is neither", p.Actor)
	}
}

package poses

import (
	"errors"
	"slices"

	"github.com/shortsbench/shorts/internal/geom"
)

// Company is what companions had in mind. Each list is in the order of its frames.
type Company struct {
	Choices []Choice `json:"choices,omitempty"`
	Routes  []Route  `json:"routes,omitempty"`
	Leads   []Lead   `json:"leads,omitempty"`
	Covers  []Cover  `json:"covers,omitempty"`
}

func (c *Company) check(actors int) error {
	outside := func(i, count int) bool { return i < 0 || i >= count }
	if slices.ContainsFunc(c.Choices, func(c Choice) bool { return outside(c.Actor, actors) || outside(c.Best+1, len(c.Posts)+1) }) ||
		slices.ContainsFunc(c.Routes, func(r Route) bool { return len(r.Through) == 0 }) ||
		slices.ContainsFunc(c.Leads, func(l Lead) bool {
			return outside(l.Actor, actors) || outside(l.Led, actors) || outside(l.Route, len(c.Routes)) || outside(l.Next, len(c.Routes[l.Route].Waits))
		}) {
		return errors.New("a companion's choice names something that is not there")
	}
	return nil
}

// Choice is one look at the posts round about. It stands until the actor's next, or for a second.
type Choice struct {
	Frame  int      `json:"frame"`
	Actor  int      `json:"actor"`
	Player geom.Vec `json:"player"`
	Posts  []Rated  `json:"posts"`
	Best   int      `json:"best"` // -1 if none would do
}

// Rated is a post as a selector saw it.
type Rated struct {
	At     geom.Vec  `json:"at"`
	Rating float64   `json:"rating,omitempty"` // up to 1; 0 if it is no candidate, or failed
	Wall   *geom.Vec `json:"wall,omitempty"`   // for a hold: the way that its face looks
	// A candidate to follow from has three lines: from the player to it, on to Ahead, and back.
	Ahead  *geom.Vec `json:"ahead,omitempty"`
	Failed int       `json:"failed,omitempty"` // the first that is not clear, from 1
	Reach  float64   `json:"reach,omitempty"`  // and how far it gets, from 0 to 1
}

// Route is a spline that someone led along.
type Route struct {
	Through []geom.Vec `json:"through"`
	Waits   []float64  `json:"waits"` // metres along it, as all in a Lead are
}

// Lead is a leader's reckoning at one frame.
type Lead struct {
	Frame  int     `json:"frame"`
	Actor  int     `json:"actor"`
	Led    int     `json:"led"`
	Route  int     `json:"route"`
	Player float64 `json:"player"`
	Point  float64 `json:"point"`
	Next   int     `json:"next"` // the wait point that the leader makes for
}

// Cover is a companion at a cover post at one frame.
type Cover struct {
	Frame   int         `json:"frame"`
	Corners [4]geom.Vec `json:"corners"`
	Player  geom.Vec    `json:"player"`
	Probe   geom.Vec    `json:"probe"` // the player, projected ahead by his velocity
	Pressed bool        `json:"pressed,omitempty"`
}

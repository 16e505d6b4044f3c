// Package reflex is the body's mind: a small neural network that reacts before any word is ready.
package reflex

import (
	"math"
	"slices"

	"github.com/shortsbench/shorts/voices/internal/mind"
)

// Reactions are what a body can do, from least alarmed to most.
var Reactions = []string{"routine", "watch", "warn", "fight", "flee"}

// Situation is what a character's body knows of itself and of one other, usually the player.
type Situation struct {
	Intention string  `json:"intention"` // its talking mind's; "" is calm
	Distance  float64 `json:"distance"`  // metres to the other
	Closing   float64 `json:"closing"`   // metres a second at which the other comes nearer; negative if he leaves
	Armed     bool    `json:"armed"`     // the other has a weapon drawn
	Struck    bool    `json:"struck"`    // the other has lately attacked it
	Brawl     bool    `json:"brawl"`     // the other is in a fight
	Health    float64 `json:"health"`    // the share that it has left, from 0 to 1
	Weapon    bool    `json:"weapon"`    // it has a weapon of its own
	Odds      float64 `json:"odds"`      // its might over the other's, both unhurt; 1, or 0, is even
	Allies    int     `json:"allies"`    // near enough to help
}

const (
	inputs  = 14
	hidden  = 24
	outputs = 5
)

// features are each about -1 to 1, and bounded, so that a far-fetched situation counts as the nearest known one.
func (s Situation) features() (x [inputs]float64) {
	within := func(x, lo, hi float64) float64 {
		if math.IsNaN(x) {
			return lo
		}
		return min(max(x, lo), hi)
	}
	odds := 0.0
	if s.Odds > 0 {
		odds = math.Log(within(s.Odds, 0.05, 20))
	}
	x = [inputs]float64{math.Log(within(s.Distance, 0.7, 50) / 5), within(s.Closing, -3, 5) / 3, 3 * (within(s.Health, 0, 1) - 0.8), odds / 1.3, within(float64(s.Allies), 0, 3) / 2}
	for i, is := range [...]bool{s.Armed, s.Struck, s.Brawl, s.Weapon} {
		if x[5+i] = -0.7; is {
			x[5+i] = 0.7
		}
	}
	x[9+max(slices.Index(mind.Intentions, s.Intention), 0)] = 1
	return x
}

// Net has one hidden layer. Each row of weights ends with its bias.
type Net struct {
	Hidden [hidden][inputs + 1]float64  `json:"hidden"`
	Output [outputs][hidden + 1]float64 `json:"output"`
}

func weigh(row, x []float64) float64 {
	sum := row[len(x)]
	for i, v := range x {
		sum += row[i] * v
	}
	return sum
}

func (n *Net) forward(x *[inputs]float64) (h [hidden]float64, scores [outputs]float64) {
	for i := range h {
		h[i] = max(weigh(n.Hidden[i][:], x[:]), 0)
	}
	for i := range scores {
		scores[i] = weigh(n.Output[i][:], h[:])
	}
	return h, scores
}

// React returns one of Reactions.
func (n *Net) React(s Situation) string {
	x := s.features()
	_, scores := n.forward(&x)
	return Reactions[max(slices.Index(scores[:], slices.Max(scores[:])), 0)]
}

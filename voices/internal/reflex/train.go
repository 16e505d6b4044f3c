package reflex

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/shortsbench/shorts/internal/luck"
)

// Example is a situation and the right reaction to it.
type Example struct {
	Situation
	Reaction string
}

func (n *Net) rows() (rows [][]float64) {
	for i := range n.Hidden {
		rows = append(rows, n.Hidden[i][:])
	}
	for i := range n.Output {
		rows = append(rows, n.Output[i][:])
	}
	return rows
}

// Train minimises cross-entropy by gradient descent with momentum and weight
// decay, over the whole set at each step. The same examples give the same net.
func Train(examples []Example) *Net {
	const steps, rate, momentum, decay = 400, 0.25, 0.9, 1e-3
	var net, speed Net
	key := luck.Key(1)
	for _, row := range net.rows() {
		for i := range row {
			row[i] = key.Normal() / math.Sqrt(float64(len(row)))
		}
	}
	xs := make([][inputs]float64, len(examples))
	for i, e := range examples {
		xs[i] = e.features()
	}
	weights, speeds := net.rows(), speed.rows()
	for range steps {
		var slope Net
		for i, e := range examples {
			net.backward(&xs[i], slices.Index(Reactions, e.Reaction), &slope)
		}
		for r, row := range slope.rows() {
			for i, g := range row {
				speeds[r][i] = momentum*speeds[r][i] - rate*(g/float64(len(examples))+decay*weights[r][i])
				weights[r][i] += speeds[r][i]
			}
		}
	}
	for _, row := range weights {
		for i := range row {
			row[i] = math.Round(row[i]*1e4) / 1e4 // enough, and a short file
		}
	}
	return &net
}

// backward adds one example's gradient to slope.
func (n *Net) backward(x *[inputs]float64, right int, slope *Net) {
	h, scores := n.forward(x)
	var blame [hidden]float64
	total := floats.LogSumExp(scores[:])
	for o, score := range scores {
		miss := math.Exp(score - total)
		if o == right {
			miss--
		}
		floats.AddScaled(blame[:], miss, n.Output[o][:hidden])
		floats.AddScaled(slope.Output[o][:hidden], miss, h[:])
		slope.Output[o][hidden] += miss
	}
	for i, active := range h {
		if active > 0 {
			floats.AddScaled(slope.Hidden[i][:inputs], blame[i], x[:])
			slope.Hidden[i][inputs] += blame[i]
		}
	}
}

// Folds is how many parts Validate holds out in turn.
const Folds = 5

// Validate tests every example on a net that was trained without it, or any copy of it. It returns the
// share that was right, and the share that always choosing the commonest training reaction gets.
func Validate(examples []Example) (accuracy, baseline float64) {
	fold := map[Situation]int{}
	for i, e := range examples {
		if _, seen := fold[e.Situation]; !seen {
			fold[e.Situation] = int(luck.Key(2).With(i).Float() * Folds)
		}
	}
	for held := range Folds {
		rest := slices.DeleteFunc(slices.Clone(examples), func(e Example) bool { return fold[e.Situation] == held })
		if len(rest) == 0 {
			continue
		}
		net, counts := Train(rest), make([]float64, outputs)
		for _, e := range rest {
			counts[slices.Index(Reactions, e.Reaction)]++
		}
		for _, e := range examples {
			if fold[e.Situation] == held && net.React(e.Situation) == e.Reaction {
				accuracy++
			}
			if fold[e.Situation] == held && Reactions[floats.MaxIdx(counts)] == e.Reaction {
				baseline++
			}
		}
	}
	return accuracy / float64(len(examples)), baseline / float64(len(examples))
}

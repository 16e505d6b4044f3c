package script

import (
	"github.com/shortsbench/shorts/internal/conf"
	"github.com/shortsbench/shorts/shorts/internal/score"
)

// Wishes are what the score asks of a take with dialogue.
type Wishes struct {
	Want      []conf.Text  `json:"want" most:"100"`
	Avoid     []conf.Text  `json:"avoid" most:"100"`
	Require   []conf.Name  `json:"require"`
	MaxLength conf.Seconds `json:"max_length" range:"1 180"`
}

// Wishes are those of the script's score, in its language. A word given only for the other is left out.
func (s *Script) Wishes() score.Wishes {
	in := func(texts []conf.Text) (words []string) {
		for _, t := range texts {
			if t.In(s.Lang) != "" {
				words = append(words, t.In(s.Lang))
			}
		}
		return words
	}
	w := score.Wishes{Lang: s.Lang, Want: in(s.Score.Want), Avoid: in(s.Score.Avoid), MaxSeconds: float64(s.Score.MaxLength)}
	for _, kind := range s.Score.Require {
		w.Require = append(w.Require, kind.String())
	}
	return w
}

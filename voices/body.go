package voices

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"sync"

	"github.com/shortsbench/shorts/internal/diag"
	"github.com/shortsbench/shorts/voices/internal/reflex"
)

const bodyFormat = 1

// Situation is what a body knows of itself and of one other: its talking mind's
// Intention; the other's Distance (m) and Closing speed (m/s), and whether he is
// Armed with a drawn weapon, has Struck it lately, or is in a Brawl; its own
// Health (0 to 1) and Weapon; its might over his as Odds; and its Allies nearby.
type Situation = reflex.Situation

// Body is the mind that reacts before any word is ready: a small trained
// network. It needs no Core, keeps no state, and is safe for concurrent use. Its JSON is its file.
type Body struct{ net *reflex.Net }

type bodyFile struct {
	Format int `json:"format"`
	*reflex.Net
}

// React returns "routine", "watch", "warn", "fight" or "flee".
func (b *Body) React(s Situation) string { return b.net.React(s) }

// MarshalJSON writes the weights, with a format version.
func (b *Body) MarshalJSON() ([]byte, error) { return json.Marshal(bodyFile{bodyFormat, b.net}) }

// UnmarshalJSON is the inverse of MarshalJSON.
func (b *Body) UnmarshalJSON(data []byte) error {
	var f bodyFile
	switch err := json.Unmarshal(data, &f); {
	case f.Format > bodyFormat:
		return fmt.Errorf("this body's mind has format %d, and this build reads up to %d: update shorts", f.Format, bodyFormat)
	case err != nil || f.Format < 1 || f.Net == nil:
		return diag.Usagef("this is not a body's mind that `shorts train` wrote")
	}
	b.net = f.Net
	return nil
}

var builtinBody = sync.OnceValue(func() *Body {
	b := new(Body)
	if err := b.UnmarshalJSON(reflex.Trained); err != nil {
		panic(err) // it is embedded, and tested
	}
	return b
})

// DefaultBody is the one trained on the built-in situations.
func DefaultBody() *Body { return builtinBody() }

// OpenBody reads a file that `shorts train` wrote.
func OpenBody(path string) (*Body, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	b := new(Body)
	if err := b.UnmarshalJSON(data); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return b, nil
}

// Training says how well a Body does on situations that it was not trained on, by five-fold cross-validation.
type Training struct {
	Situations int     `json:"situations"`
	Accuracy   float64 `json:"accuracy"`
	// Baseline is the accuracy of always choosing the commonest reaction.
	Baseline float64 `json:"baseline"`
}

// Situations are the built-in, model-labelled ones, as CSV.
func Situations() []byte { return slices.Clone(reflex.Situations) }

// TrainBody trains on the situations in some CSV files, and unless alone, on the built-in ones too. The same input gives the same Body.
func TrainBody(alone bool, files ...string) (*Body, Training, error) {
	var all []reflex.Example
	if !alone {
		all, _ = reflex.Read("", reflex.Situations) // it is embedded, and tested
	}
	for _, name := range files {
		data, err := os.ReadFile(name)
		if err != nil {
			return nil, Training{}, diag.Usagef("%v", err)
		}
		more, err := reflex.Read(name, data)
		if err != nil {
			return nil, Training{}, err
		}
		all = append(all, more...)
	}
	if fewest := 4 * reflex.Folds; len(all) < fewest {
		return nil, Training{}, diag.Usagef("training takes at least %d situations, and there are %d", fewest, len(all))
	}
	t := Training{Situations: len(all)}
	t.Accuracy, t.Baseline = reflex.Validate(all)
	return &Body{reflex.Train(all)}, t, nil
}

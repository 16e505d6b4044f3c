package plan

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/shortsbench/shorts/internal/conf"
	"github.com/shortsbench/shorts/shorts/internal/facts"
)

// provenance is the line at a card's foot.
var provenance = map[string]struct{ from, take, frame, rules, sweep, typed string }{
	"en": {"from ", "the take's log", ", frame %d", "the game's rules", "a sweep on the bench", "numbers typed by the author"},
	"ru": {"источник: ", "журнал дубля", ", кадр %d", "правила игры", "серия прогонов на стенде", "числа от автора"},
}

// deal fills in a beat's card.
func (t *telling) deal(p *part) (err error) {
	if p.Card != nil {
		p.card, err = p.Card.Deal(&dealer{t, p, t.book.Page(p.number, "card", t.log())})
	}
	return err
}

// dealer gives a card its figures and its cues.
type dealer struct {
	*telling
	part *part
	page *facts.Page
}

func (d *dealer) Lang() string { return d.list.Lang }
func (d *dealer) Frames() int  { return d.part.To - d.part.opens() }

func (d *dealer) Text(t conf.Text, with map[string]any) (string, error) {
	text, err := d.page.Fill(t.In(d.Lang()), d.Lang(), with)
	if err != nil {
		return "", t.Problem("", "beat %d: %v", d.part.number, err)
	}
	return text, nil
}

func (d *dealer) Value(n conf.Node, with map[string]any) (any, error) {
	value, err := d.page.Eval(n.String(), with)
	if err != nil {
		return nil, n.Problem("", "beat %d: %s: %v", d.part.number, n, err)
	}
	return value, nil
}

func (d *dealer) Cue(on conf.Text, names string) (frame int, found bool, err error) {
	if found = on.Present(); found {
		frame, err = d.cue(d.part, on)
	} else {
		frame, found = d.part.naming(names)
	}
	return frame + d.part.Speaks - d.part.opens(), found, err
}

func (d *dealer) Source() string {
	say := provenance[d.Lang()]
	var names []string
	var frames []int
	for _, f := range d.page.Figures() {
		if f.Typed {
			names = append(names, say.typed)
		}
		for _, s := range f.Sources {
			switch frames = append(frames, s.Frames...); {
			case s.Take != "":
				names = append(names, say.take)
			case s.Rule != "":
				names = append(names, say.rules)
			case s.Sweep != "":
				names = append(names, say.sweep)
			default:
				names = append(names, filepath.Base(s.File))
			}
		}
	}
	if len(names) == 0 {
		return ""
	}
	slices.Sort(names)
	line := say.from + strings.Join(slices.Compact(names), "; ")
	if frames = slices.Compact(frames); len(frames) == 1 {
		return strings.Replace(line, say.take, say.take+fmt.Sprintf(say.frame, frames[0]), 1)
	}
	return line
}

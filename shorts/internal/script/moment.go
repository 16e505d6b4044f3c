package script

import (
	"math"
	"regexp"
	"slices"
	"strconv"

	"github.com/shortsbench/shorts/bench"
	"github.com/shortsbench/shorts/bench/take"
	"github.com/shortsbench/shorts/internal/conf"
	"github.com/shortsbench/shorts/internal/diag"
	"github.com/shortsbench/shorts/internal/figures"
)

// Moment is a time on screen from the beat's start ("2s"), or an event or a
// mark with an optional count and delay ("hit", "hit 2", "swing + 0.5s").
type Moment struct {
	conf.Node
	Event string
	Nth   int // from 1
	Delay int // frames
}

var moment = regexp.MustCompile(`^(.+?)(?: +([1-9]\d{0,3}))?(?: *(\+) *(.+)| +(-) *(.+))?$`)

// Decode implements conf.Decoder.
func (m *Moment) Decode(n conf.Node) {
	*m = Moment{Node: n, Nth: 1}
	parts, delay := moment.FindStringSubmatch(n.String()), n.String()
	switch {
	case parts == nil:
		n.Expected("an event, a mark or a time")
		return
	case !n.IsNumber():
		m.Event, delay = parts[1], parts[5]+parts[4]+parts[6]
		if nth, err := strconv.Atoi(parts[2]); err == nil {
			m.Nth = nth
		}
	}
	if seconds, err := conf.ParseSeconds(delay); err == nil {
		m.Delay = int(math.Round(max(min(seconds, 1e4), -1e4) * take.FPS))
	} else if delay != "" {
		n.Errorf("%v", err)
	}
}

func (m *Moment) check(s *bench.Scenario) {
	if known := slices.Concat(figures.EventTypes, s.Marks(), []string{"gap"}); m.Event != "" && !slices.Contains(known, m.Event) {
		m.Hintf(diag.Suggest(m.Event, known), "no event or mark is called %q", m.Event)
	}
}

// Find is the event that the moment names in a take. A time alone is an event at frame 0.
func (m *Moment) Find(t *take.Take) (e take.Event, found bool) {
	left := m.Nth
	for _, e := range t.Events {
		_, gapped := e.Fields["gap"]
		if e.Type == m.Event || e.Type == "mark" && e.Text("name") == m.Event || m.Event == "gap" && gapped {
			if left--; left == 0 {
				return e, true
			}
		}
	}
	return take.Event{}, m.Event == ""
}

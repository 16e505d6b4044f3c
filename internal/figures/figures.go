// Package figures evaluates expressions over a take's log, such as hit.damage.
package figures

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"sync"

	"github.com/shortsbench/shorts/bench/take"
	"github.com/shortsbench/shorts/internal/diag"
	"github.com/shortsbench/shorts/internal/geom"
)

// EventTypes are the bench's events. In an expression, "hit" is the first of
// its type and "hits" is the list of all.
var EventTypes = []string{
	"mark", "slow", "camera", "walk", "run", "sprint", "sneak", "stop", "stuck", "notice",
	"swing", "step_in", "hit", "miss", "blocked", "death", "draw", "shot", "lower", "hold_fire", "whistle", "peek",
	"line", "heard", "overheard", "talk_key", "thinking", "answer", "fault",
	"action", "refusal", "give", "unsheathe", "sheathe", "react", "chore", "save", "load",
	"temper", "ending", "spell", "rise", "fade", "picture",
	"follow", "post", "state", "mount", "dismount", "cover", "share", "unshare", "bump",
	"lead", "band", "waiting", "move_on", "turn_back", "arrival",
}

func plural(kind string) string {
	switch kind {
	case "miss":
		return "misses"
	case "blocked":
		return "blocks"
	}
	return kind + "s"
}

// Log is what an expression can name.
type Log map[string]any

// NewLog reads a take. Its metrics are read only if an expression asks for them.
func NewLog(t *take.Take) (Log, error) {
	report, err := t.Report()
	l := FromRun(t.Info, t.Events, report.Flags, t.Metrics)
	l.sign(t.Dir)
	return l, err
}

// FromRun is the log of a run that need not have been written as a take.
func FromRun(info take.Info, events []take.Event, raised []take.Flag, metrics func() (take.Metrics, error)) Log {
	l := Log{"frames": info.Frames, "seconds": float64(info.Frames) / take.FPS, "switches": info.Switches}
	for _, kind := range EventTypes {
		l[plural(kind)] = []any{}
	}
	for _, e := range events {
		fields := Log{"frame": e.Frame}
		maps.Copy(fields, e.Fields)
		list, _ := l[plural(e.Type)].([]any)
		if l[plural(e.Type)] = append(list, fields); len(list) == 0 {
			l[e.Type] = fields
		}
	}
	flags := []any{}
	for _, f := range raised {
		flags = append(flags, Log{"kind": f.Kind, "frame": f.Frame, "actor": f.Actor, "value": f.Value})
	}
	l["flags"], l["metric"] = flags, metric(sync.OnceValues(metrics))
	var cast map[string]any
	_ = json.Unmarshal(info.Cast, &cast) // a take from outside may have none
	l["cast"] = nested(cast)
	return l.With(Tools)
}

// Tools are the functions that need no take.
var Tools = Log{
	"cm":       func(metres any) float64 { return geom.Round(100*Number(metres), 2) },
	"percent":  func(share any) float64 { return geom.Round(100*Number(share), 2) },
	"decimals": func(x any, places int) Precise { return Precise(geom.Round(Number(x), min(max(places, 0), 9))) },
}

// nested makes a log of decoded JSON, so that a wrong name at any depth is told what there is.
func nested(values map[string]any) Log {
	l := Log{}
	for name, value := range values {
		if inner, isMap := value.(map[string]any); isMap {
			value = nested(inner)
		}
		l[name] = value
	}
	return l
}

// With is a copy of the log that has more names.
func (l Log) With(more Log) Log {
	both := maps.Clone(l)
	maps.Copy(both, more)
	return both
}

func metric(read func() (take.Metrics, error)) func(actor, column string) ([]float64, error) {
	return func(actor, column string) ([]float64, error) {
		all, err := read()
		if err != nil {
			return nil, err
		}
		if all[actor] == nil {
			return nil, fmt.Errorf("no actor is called %q: %s", actor, diag.Suggest(actor, slices.Collect(maps.Keys(all))))
		}
		if all[actor][column] == nil {
			return nil, fmt.Errorf("no metric is called %q: %s", column, diag.Suggest(column, slices.Collect(maps.Keys(all[actor]))))
		}
		return all[actor][column], nil
	}
}

// logNames are those that the log of any take of the bench may hold.
func logNames() []string {
	names := slices.Concat(EventTypes, []string{"frames", "seconds", "switches", "flags", "metric", "cast"})
	for _, kind := range EventTypes {
		names = append(names, plural(kind))
	}
	return names
}

// Package figures evaluates expressions over a take's log, such as hit.damage.
package figures

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/expr-lang/expr"
	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser"

	"github.com/shortsbench/shorts/bench/take"
	"github.com/shortsbench/shorts/internal/conf"
	"github.com/shortsbench/shorts/internal/diag"
	"github.com/shortsbench/shorts/internal/geom"
)

// EventTypes are the bench's events. In an expression, "hit" is the first of
// its type and "hits" is the list of all.
var EventTypes = slices.Concat([]string{"swing", "step_in", "hit", "miss", "blocked", "death",
	"line", "heard", "talk_key", "thinking", "answer", "fault", "draw", "shot", "lower", "hold_fire", "whistle", "peek", "walk", "run", "stop", "notice", "mark", "slow", "camera"}, companionEvents, actingEvents)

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

// Check reports, at a node, an expression that no take could satisfy. More names may be allowed.
func Check(at conf.Node, source string, more ...string) {
	tree, err := parser.Parse(source)
	if err != nil {
		at.Errorf("cannot read the expression %q: %s", source, brief(err))
		return
	}
	known := slices.Concat(more, logNames(), slices.Collect(maps.Keys(Tools)))
	walk(tree.Node, func(n ast.Node) {
		if v, declares := n.(*ast.VariableDeclaratorNode); declares {
			known = append(known, v.Name)
		}
	})
	walk(tree.Node, func(n ast.Node) {
		if id, named := n.(*ast.IdentifierNode); named && !slices.Contains(known, id.Value) {
			at.Hintf(diag.Suggest(id.Value, known), "unknown name %q in %q", id.Value, source)
		}
	})
}

// Eval computes an expression. Naming something that did not happen is an error that says what did.
func (l Log) Eval(source string) (any, error) {
	value, err := expr.Eval(source, map[string]any(l))
	if err == nil && value != nil {
		return value, nil
	}
	if missing := l.missing(source); missing != nil {
		return nil, missing
	}
	if err == nil {
		return nil, errors.New("it has no value")
	}
	return nil, errors.New(brief(err))
}

// missing finds the first reference in an expression that the log does not hold.
func (l Log) missing(source string) (cause error) {
	tree, err := parser.Parse(source)
	if err != nil {
		return nil
	}
	walk(tree.Node, func(n ast.Node) {
		var holder any = l
		var name string
		switch n := n.(type) {
		case *ast.IdentifierNode:
			name = n.Value
		case *ast.MemberNode:
			key, _ := n.Property.(*ast.StringNode)
			if holder, _ = expr.Eval(n.Node.String(), map[string]any(l)); key == nil {
				return
			}
			name = key.Value
		default:
			return
		}
		if row, isRow := holder.(map[string]any); isRow {
			holder = Log(row)
		}
		if in, isLog := holder.(Log); isLog && in[name] == nil && cause == nil {
			cause = fmt.Errorf("there is no %s, only: %s", n, in.Holds())
		}
	})
	return cause
}

// Holds lists a take's kinds of event, or an event's fields.
func (l Log) Holds() string {
	names := slices.DeleteFunc(slices.Sorted(maps.Keys(l)), func(name string) bool { return name == sourceKey })
	if l["frames"] != nil {
		names = slices.DeleteFunc(names, func(name string) bool {
			fields, _ := l[name].(Log)
			return fields["frame"] == nil
		})
	}
	return cmp.Or(strings.Join(names, ", "), "nothing")
}

// brief drops the copy of the source that the library adds to its errors.
func brief(err error) string {
	var e *file.Error
	if errors.As(err, &e) {
		return e.Message
	}
	return err.Error()
}

type visitor func(ast.Node)

func (v visitor) Visit(n *ast.Node) { v(*n) }

func walk(root ast.Node, visit visitor) { ast.Walk(&root, visit) }

// Doubt is why an expression is not true of the log, or "" if it is.
func (l Log) Doubt(source string) string {
	value, err := l.Eval(source)
	switch {
	case err != nil:
		return err.Error()
	case value == true:
		return ""
	case value != false:
		return fmt.Sprintf("it is %v, not true or false", value)
	}
	var sides []string
	if tree, err := parser.Parse(source); err == nil {
		walk(tree.Node, func(n ast.Node) {
			b, binary := n.(*ast.BinaryNode)
			if !binary || !strings.ContainsAny(b.Operator, "<=>") {
				return
			}
			for _, side := range []string{b.Left.String(), b.Right.String()} {
				if v, err := l.Eval(side); err == nil && strings.ContainsAny(side, "([.") && fmt.Sprint(v) != side {
					sides = append(sides, fmt.Sprintf("%s is %v", side, v))
				}
			}
		})
	}
	return cmp.Or(strings.Join(sides, ", and "), "it is false")
}

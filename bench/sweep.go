package bench

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/shortsbench/shorts/bench/internal/play"
	"github.com/shortsbench/shorts/bench/internal/report"
	"github.com/shortsbench/shorts/bench/internal/scenario"
	"github.com/shortsbench/shorts/bench/take"
	"github.com/shortsbench/shorts/internal/figures"
	"github.com/shortsbench/shorts/internal/markdown"
	"github.com/shortsbench/shorts/internal/whole"
)

// Swept is the result of a sweep.
type Swept struct {
	// Dir holds sweep.csv, report.md, report.json, and every run's log in events.jsonl.
	Dir string
	// Frames and Flags are those of all the runs together.
	Frames int
	Flags  []take.Flag
	// Table is that of report.md.
	Table string
}

// HasSweep says whether the scenario lists values or seeds to be swept over. Shoot plays only the first of each.
func (s *Scenario) HasSweep() bool { return s.spec.Sweep != nil }

// swept is what is kept of one run.
type swept struct {
	info    take.Info
	events  []take.Event
	flags   []take.Flag
	samples [][]float64 // by measure
	failed  error       // its expectations
}

// Sweep plays the scenario for each combination of its sweep's values and
// each seed, with no picture and no sound, and writes the table of its
// measures into a folder under dir. If a run fails what the scenario expects,
// there is both a result and an error. Progress may be nil.
func (s *Scenario) Sweep(ctx context.Context, dir string, o Options, progress func(done, total int)) (*Swept, error) {
	plan := s.spec.Sweep
	if plan == nil {
		return nil, errors.New(s.name + " has no sweep")
	}
	runs := make([]swept, len(plan.Cells)*plan.Seeds)
	var mu sync.Mutex
	done := 0
	g, ctx := errgroup.WithContext(ctx)
	g.SetLimit(runtime.GOMAXPROCS(0))
	for i := range runs {
		g.Go(func() (err error) {
			o := o
			o.Number = i + 1 // every run has luck of its own
			runs[i], err = s.cell(plan.Cells[i/plan.Seeds].Scenario).measure(ctx, o, plan)
			mu.Lock()
			defer mu.Unlock()
			if done++; progress != nil && err == nil {
				progress(done, len(runs))
			}
			return err
		})
	}
	if err := g.Wait(); err != nil {
		return nil, err
	}
	return s.writeSweep(dir, runs)
}

// cell is the scenario with one combination of values, on the same set unless those change the stage.
func (s *Scenario) cell(spec *scenario.Scenario) *Scenario {
	c := newScenario(s.name, spec)
	if reflect.DeepEqual(spec.Stage, s.spec.Stage) {
		c.set = s.set
	}
	return c
}

func (s *Scenario) measure(ctx context.Context, o Options, plan *scenario.Sweep) (r swept, err error) {
	infos, err := s.describe([]Options{o})
	if err != nil {
		return r, err
	}
	run := s.start(ctx, infos[0], o)
	if err := play.Play(ctx, s.spec.Steps, run); err != nil {
		return r, err
	}
	r.info, r.events, r.flags = infos[0], run.Events(), run.Meter.Report().Flags
	r.info.Frames = run.World.Frame
	log := figures.FromRun(r.info, r.events, r.flags, func() (take.Metrics, error) { return run.Meter.Metrics(), nil })
	for _, p := range plan.Measure.Pairs() {
		value, err := log.Eval(p.Value.String())
		samples, numeric := numbers(reflect.ValueOf(value))
		if err == nil && !numeric {
			err = fmt.Errorf("%v is not a number or a list of them", value)
		}
		if err != nil {
			return r, p.Value.Problem("", "cannot measure %s in run %d: %v", p.Key, o.Number, err)
		}
		r.samples = append(r.samples, samples)
	}
	r.failed = s.verify(log, r.info.Switches)
	return r, nil
}

// numbers reads a number, a truth (as 0 or 1) or a list of those.
func numbers(v reflect.Value) (all []float64, ok bool) {
	switch {
	case v.Kind() == reflect.Interface:
		return numbers(v.Elem())
	case v.Kind() == reflect.Bool:
		return []float64{map[bool]float64{true: 1}[v.Bool()]}, true
	case v.CanInt():
		return []float64{float64(v.Int())}, true
	case v.CanFloat():
		return []float64{v.Float()}, !math.IsNaN(v.Float()) && !math.IsInf(v.Float(), 0)
	case v.Kind() != reflect.Slice:
		return nil, false
	}
	for i := range v.Len() {
		more, ok := numbers(v.Index(i))
		if all = append(all, more...); !ok {
			return nil, false
		}
	}
	return all, true
}

func tabulate(plan *scenario.Sweep, runs []swept) *report.Table {
	t := &report.Table{Names: plan.Names}
	for _, p := range plan.Measure.Pairs() {
		t.Measures = append(t.Measures, p.Key.String())
	}
	for i, c := range plan.Cells {
		row := report.Row{Labels: c.Labels, Best: true}
		for m := range t.Measures {
			var pooled []float64
			for _, r := range runs[i*plan.Seeds:][:plan.Seeds] {
				pooled = append(pooled, r.samples[m]...)
			}
			row.Estimates = append(row.Estimates, report.NewEstimate(pooled))
		}
		t.Rows = append(t.Rows, row)
	}
	if plan.Best == nil {
		return t
	}
	of, by := slices.Index(t.Names, plan.Best.Of.String()), slices.Index(t.Measures, plan.Best.By.String())
	leaders := map[string]*report.Row{}
	for i := range t.Rows {
		row := &t.Rows[i]
		group := strings.Join(slices.Delete(slices.Clone(row.Labels), of, of+1), "\n")
		if leader := leaders[group]; leader != nil && leader.Estimates[by].Mean >= row.Estimates[by].Mean {
			row.Best = false
		} else if leaders[group] = row; leader != nil {
			leader.Best = false
		}
	}
	return t
}

func (s *Scenario) writeSweep(dir string, runs []swept) (*Swept, error) {
	plan := s.spec.Sweep
	table := tabulate(plan, runs)
	result := &Swept{Flags: []take.Flag{}, Table: table.Markdown()}
	var log bytes.Buffer
	var err, failed error
	for i, r := range runs {
		result.Frames, result.Flags = result.Frames+r.info.Frames, append(result.Flags, r.flags...)
		if r.failed != nil && failed == nil {
			failed = fmt.Errorf("in run %d %v: %w", i+1, plan.Cells[i/plan.Seeds].Labels, r.failed)
		}
		for _, e := range r.events {
			e.Fields = maps.Clone(e.Fields)
			e.Fields["run"], e.Fields["row"] = i+1, i/plan.Seeds+1
			err = errors.Join(err, json.NewEncoder(&log).Encode(e))
		}
	}
	data, jsonErr := json.MarshalIndent(map[string]any{"format": 1, "seed": runs[0].info.Seed - 1, "switches": runs[0].info.Switches,
		"table": table, "flags": result.Flags}, "", " ")
	page := fmt.Sprintf("# %s\n\n%s\n\n%d runs, %d frames, %d flags. Brackets hold 95%% intervals. sweep.csv has every row.\n\n%s",
		markdown.Text(s.name), markdown.Text(s.spec.About), len(runs), result.Frames, len(result.Flags), result.Table)

	result.Dir = filepath.Join(dir, fmt.Sprintf("%s-%.4x", s.name, sha256.Sum256(data)), "sweep")
	err = errors.Join(err, jsonErr)
	for name, content := range map[string][]byte{"sweep.csv": table.CSV(), "report.md": []byte(page), "report.json": data, "events.jsonl": log.Bytes()} {
		if err == nil {
			err = whole.Write(filepath.Join(result.Dir, name), content)
		}
	}
	if err != nil {
		return nil, err
	}
	return result, failed
}

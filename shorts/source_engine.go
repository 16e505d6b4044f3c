package shorts

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"

	"github.com/shortsbench/shorts/bench/take"
	"github.com/shortsbench/shorts/internal/cut"
	"github.com/shortsbench/shorts/internal/diag"
	"github.com/shortsbench/shorts/shorts/internal/engine"
	"github.com/shortsbench/shorts/shorts/internal/outside"
	"github.com/shortsbench/shorts/shorts/internal/script"
)

// order is what a beat asks of its engine, but for the run and the take's number.
type order struct {
	engine *engine.Engine
	job    engine.Job
	info   take.Info
}

func (r *reel) order() (o order, err error) {
	b := r.beat
	if o.engine, err = engine.Find(b.Engine, b.Switch); err != nil {
		return o, err
	}
	if o.job, err = engine.NewJob(b.Ref); err != nil {
		return o, err
	}
	o.job.Seed, o.job.Lang = *cmp.Or(r.options.Seed, new(int64)), r.script.Lang
	o.job.FPS, o.job.Width, o.job.Height = take.FPS, cut.Width, cut.Height/len(r.runs())
	var errs [4]error
	var game, file string
	if game, errs[0] = o.engine.Hash(r.Out); o.job.File != "" {
		file, errs[1] = outside.Sum(o.job.File)
	}
	o.info = take.Info{Name: outside.Name(cmp.Or(b.Ref.String(), o.engine.Name)), Lang: r.script.Lang, Origin: &take.Origin{Kind: "engine", Name: o.engine.Name}}
	o.info.Scenario, errs[2] = json.Marshal(o.job.Scenario)
	o.info.Hash, errs[3] = outside.Hash(o.engine.Name, game, file, o.job, b.Switches())
	return o, errors.Join(errs[:]...)
}

// engineFolder is where the takes lie that the game gives as it is now.
func (r *reel) engineFolder() (string, error) {
	o, err := r.order()
	if err != nil {
		return "", err
	}
	folder := filepath.Join(r.takes(), o.info.Name+"-"+o.info.Hash[:8])
	if _, missing := os.Stat(folder); missing != nil { // it will be needed, so say now if it is not there
		_, err = o.engine.Program()
	}
	return folder, err
}

// engineTakes are attempt n at a beat that the user's game plays, once for each run.
func (r *reel) engineTakes(ctx context.Context, n int) (takes []*take.Take, err error) {
	for _, run := range r.runs() {
		dir := filepath.Join(r.folder, takeName(n))
		if r.paired() {
			dir += "-" + run
		}
		t, err := outside.Keep(dir, func() (*take.Take, error) {
			o, err := r.order()
			if err != nil {
				return nil, err
			}
			o.job.Run, o.job.Take, o.job.Seed = run, n, o.job.Seed+int64(n)
			for _, name := range r.beat.Switches() {
				o.job.Switches[name] = run == "after"
			}
			o.info.Run, o.info.Seed, o.info.Switches = run, o.job.Seed, o.job.Switches
			return o.engine.Shoot(ctx, o.job, dir, o.info, r.Warn)
		})
		if err != nil {
			return nil, err
		}
		takes = append(takes, t)
	}
	return takes, nil
}

// checkEngines reports, with a script's other mistakes, each engine or switch that shorts.yaml does not have.
func checkEngines(s *script.Script) {
	for _, b := range s.Beats {
		if b.Origin != script.Engine {
			continue
		}
		var problems diag.List
		_, err := engine.Find(b.Engine, b.Switch)
		errors.As(err, &problems)
		for _, p := range problems {
			s.Node.Problems().Add(p)
		}
	}
}

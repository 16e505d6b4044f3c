package shorts

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"

	"github.com/shortsbench/shorts/bench"
	"github.com/shortsbench/shorts/bench/take"
	"github.com/shortsbench/shorts/internal/cut"
	"github.com/shortsbench/shorts/render"
	"github.com/shortsbench/shorts/shorts/internal/describe"
	"github.com/shortsbench/shorts/shorts/internal/plan"
	"github.com/shortsbench/shorts/shorts/internal/script"
)

// A short over warnFrames is warned of, and one over mostFrames is refused.
const warnFrames, mostFrames = 60 * take.FPS, 180 * take.FPS

// Compare makes a before-and-after short from a script: a path, or a sample's name.
func Compare(ctx context.Context, ref string, o Options) (*Short, error) {
	p, err := open(ref, o)
	if err != nil {
		return nil, err
	}
	if _, err := render.FFmpeg(ctx); err != nil {
		return nil, err
	}
	if err := p.prepare(ctx); err != nil {
		return nil, err
	}
	return p.deliver(ctx, describe.Compare(p.script, p.pairs, p.list))
}

// production is a script on its way to being a short.
type production struct {
	Options
	script *script.Script
	pairs  []plan.Pair
	list   *cut.List
	film   *render.Film
}

func open(ref string, o Options) (*production, error) {
	if err := o.settle(); err != nil {
		return nil, err
	}
	s, problems := script.Load(ref, o.Lang)
	return &production{Options: o, script: s}, problems.Err()
}

// dir is the folder of the short's own files.
func (p *production) dir() string {
	return filepath.Join(p.Out, fmt.Sprintf("%s-%s-%s", p.script.Kind, p.script.Name, p.script.Lang))
}

// prepare shoots the takes, and plans and lays out the cut.
func (p *production) prepare(ctx context.Context) (err error) {
	if err := p.shoot(ctx); err != nil {
		return err
	}
	if p.list, err = plan.Compare(p.script, p.pairs); err != nil {
		return err
	}
	if p.film, err = render.New(p.list); err != nil {
		return err
	}
	for _, w := range p.script.Node.Problems().Sorted() {
		p.Warn(w.String())
	}
	for _, w := range p.film.Warnings() {
		p.Warn("warning: " + w)
	}
	if p.list.Frames > warnFrames {
		p.Warn(fmt.Sprintf("warning: the short lasts %d s, and most viewers leave before 60", p.list.Frames/take.FPS))
	}
	return nil
}

func (p *production) shoot(ctx context.Context) error {
	frames := 0
	for i, b := range p.script.Beats {
		o := bench.Options{Seed: cmp.Or(p.Seed, p.script.Seed)}
		for _, r := range b.Slow {
			o.Slow = append(o.Slow, bench.Slow{From: float64(r.From), To: float64(r.To), Rate: r.Rate})
		}
		before, after, err := b.Scenario.ShootPair(ctx, p.takes(), b.Switches(), o)
		if err != nil {
			return err
		}
		if frames += after.Frames; frames > mostFrames {
			return b.Ref.Problem("drop a beat, or shorten its waits or its slow motion",
				"beat %d takes the short to %d s, and the limit is %d", i+1, frames/take.FPS, mostFrames/take.FPS)
		}
		for _, t := range []*take.Take{before, after} {
			if err := b.Scenario.Verify(t); err != nil {
				p.Warn(fmt.Sprintf("warning: the %s run of beat %d is not what its scenario expects, so its captions may not hold:\n%v", t.Run, i+1, err))
			}
		}
		p.pairs = append(p.pairs, plan.Pair{before, after})
		p.Progress("shooting", i+1, len(p.script.Beats))
	}
	return nil
}

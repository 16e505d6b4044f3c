package shorts

import (
	"cmp"
	"context"

	"github.com/shortsbench/shorts/bench"
	"github.com/shortsbench/shorts/bench/take"
	"github.com/shortsbench/shorts/shorts/internal/plan"
	"github.com/shortsbench/shorts/shorts/internal/script"
)

func (p *production) newReel(index int) (r *reel, err error) {
	b := &p.script.Beats[index]
	r = &reel{production: p, beat: b, index: index, options: bench.Options{Seed: cmp.Or(p.Seed, p.script.Seed), Voices: p.core, Switches: b.Set}}
	for _, s := range b.Slow {
		r.options.Slow = append(r.options.Slow, bench.Slow{From: float64(s.From), To: float64(s.To), Rate: s.Rate})
	}
	switch {
	case b.Origin == script.Nothing:
	case b.Origin == script.Files:
		err = r.findImports()
	case b.Origin == script.Engine:
		r.folder, err = r.engineFolder()
	case r.paired():
		r.folder, err = b.Scenario.PairFolder(p.takes(), b.Switches(), r.options)
	default:
		r.folder, err = b.Scenario.Folder(p.takes(), r.options)
	}
	p.folders = append(p.folders, r.folder)
	return r, err
}

// paired says whether the beat has two takes, before and after.
func (r *reel) paired() bool { return r.beat.Paired }

// runs name the beat's takes.
func (r *reel) runs() []string {
	if r.paired() {
		return []string{"before", "after"}
	}
	return []string{"after"}
}

// retaken says whether the beat has dialogue, so that its takes differ and are scored.
func (r *reel) retaken() bool { return r.beat.Dialogue || r.beat.Scenario.HasDialogue() }

// shoots says whether more takes can be shot. Ready footage has only those that are there.
func (r *reel) shoots() bool { return r.beat.Origin != script.Files }

// shootTakes returns the takes of attempt n, and shoots them first if they are not there.
func (r *reel) shootTakes(ctx context.Context, n int) ([]*take.Take, error) {
	o := r.options
	switch o.Number = n; {
	case r.beat.Origin == script.Nothing:
		return nil, nil
	case r.beat.Origin == script.Files:
		return r.readyTakes(ctx, n)
	case r.beat.Origin == script.Engine:
		return r.engineTakes(ctx, n)
	case r.paired():
		before, after, err := r.beat.Scenario.ShootPair(ctx, r.takes(), r.beat.Switches(), o)
		return []*take.Take{before, after}, err
	}
	t, err := r.beat.Scenario.Shoot(ctx, r.takes(), o)
	return []*take.Take{t}, err
}

// finish does to the cut list what every kind of short needs after its beats.
func (p *production) finish(ctx context.Context) (err error) {
	var image *take.Take
	if end := p.script.End; end != nil && end.Image.Present() {
		if image, err = p.clipTake(ctx, &script.Media{Image: end.Image}); err != nil {
			return err
		}
	}
	if plan.Finish(p.list, p.script, p.beats, image); p.list.Frames > mostFrames && p.script.End != nil {
		return p.script.Node.Get("end").Problem("shorten it or a beat", "the end card takes the short past the limit of %d s", mostFrames/take.FPS)
	}
	return nil
}

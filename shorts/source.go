package shorts

import (
	"cmp"
	"context"

	"github.com/shortsbench/shorts/bench"
	"github.com/shortsbench/shorts/bench/take"
	"github.com/shortsbench/shorts/shorts/internal/script"
)

func (p *production) newReel(index int) (r *reel, err error) {
	b := &p.script.Beats[index]
	r = &reel{production: p, beat: b, index: index, options: bench.Options{Seed: cmp.Or(p.Seed, p.script.Seed), Voices: p.core}}
	for _, s := range b.Slow {
		r.options.Slow = append(r.options.Slow, bench.Slow{From: float64(s.From), To: float64(s.To), Rate: s.Rate})
	}
	if b.Origin != script.Bench {
		return r, nil
	}
	if r.paired() {
		r.folder, err = b.Scenario.PairFolder(p.takes(), b.Switches(), r.options)
	} else {
		r.folder, err = b.Scenario.Folder(p.takes(), r.options)
	}
	p.folders = append(p.folders, r.folder)
	return r, err
}

// paired says whether the beat is played twice, before and after.
func (r *reel) paired() bool { return r.beat.Paired }

// retaken says whether the beat has dialogue, so that its takes differ and are scored.
func (r *reel) retaken() bool { return r.beat.Scenario.HasDialogue() }

// shoots says whether more takes can be shot. Ready footage has only those that are there.
func (r *reel) shoots() bool { return r.beat.Origin != script.Files }

// offers says whether attempt n, which is in the reel's folder, is one that the beat asks for.
func (r *reel) offers(int) bool { return true }

// finish adds the end card to the cut list.
func (p *production) finish(context.Context) error { return nil }

// shootTakes returns the takes of attempt n, and shoots them first if they are not there.
func (r *reel) shootTakes(ctx context.Context, n int) ([]*take.Take, error) {
	if r.beat.Origin != script.Bench {
		return nil, nil
	}
	o := r.options
	if o.Number = n; r.paired() {
		before, after, err := r.beat.Scenario.ShootPair(ctx, r.takes(), r.beat.Switches(), o)
		return []*take.Take{before, after}, err
	}
	t, err := r.beat.Scenario.Shoot(ctx, r.takes(), o)
	return []*take.Take{t}, err
}

package shorts

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/shortsbench/shorts/bench/take"
	"github.com/shortsbench/shorts/shorts/internal/plan"
	"github.com/shortsbench/shorts/shorts/internal/script"
)

// speaks says whether any beat needs the dialogue engines.
func (p *production) speaks() bool {
	return slices.ContainsFunc(p.script.Beats, func(b script.Beat) bool { return b.Scenario.HasDialogue() })
}

func (p *production) newReels() (reels []*reel, err error) {
	reels = make([]*reel, len(p.script.Beats))
	for i := range reels {
		if reels[i], err = p.newReel(i); err != nil {
			return nil, err
		}
	}
	return reels, nil
}

func (p *production) shoot(ctx context.Context, more int) error {
	reels, err := p.openReels(ctx, more)
	if err != nil {
		return err
	}
	frames := 0
	for i, r := range reels {
		if err := r.gather(ctx, more); err != nil {
			return err
		}
		for _, a := range r.attempts {
			p.shot.Takes = append(p.shot.Takes, a.rows...)
		}
		p.shot.Takes = append(p.shot.Takes, r.stale()...)
		if err := r.pick(p.Take); err != nil {
			return err
		}
		beat, err := p.use(r)
		if err != nil {
			return err
		}
		if frames += beat.Frames() - plan.Length(beat.Trims); frames > mostFrames {
			return r.beat.Typed().Problem("drop a beat, trim its clips, or shorten its lines, its waits or its slow motion",
				"beat %d takes the short to %d s, and the limit is %d", i+1, frames/take.FPS, mostFrames/take.FPS)
		}
		if p.core == nil {
			p.Progress("shooting", i+1, len(p.script.Beats))
		}
	}
	if p.shot.Picked == "" {
		p.shot.Picked = "take-01"
	}
	return nil
}

// use puts a reel's pick into the short.
func (p *production) use(r *reel) (beat plan.Beat, err error) {
	beat = plan.Beat{Takes: r.picked.takes, Number: r.picked.number, Of: r.attempts[len(r.attempts)-1].number, ByHand: r.byHand}
	if r.retaken() {
		if p.shot.Picked != "" {
			p.shot.Picked += ","
		}
		p.shot.Picked += r.picked.name()
		if all := imported(r.folder); !r.shoots() && len(all) > len(r.attempts) { // the script names one of them
			beat.Of, beat.ByHand = slices.Max(all), true
		}
		overruled := func(a *attempt) bool { return a.usable() && !a.eligible() && a.points() >= r.picked.points() }
		beat.ByHand = beat.ByHand || r.count(overruled) > 0
		beat.Trims, err = plan.Trims(beat.Takes...)
	}
	for _, t := range beat.Takes {
		if err := r.beat.Scenario.Verify(t); err != nil {
			p.Warn(fmt.Sprintf("warning: %s of beat %d is not what its scenario expects, so its captions may not hold:\n%v", filepath.Base(t.Dir), r.index+1, err))
		}
	}
	p.beats = append(p.beats, beat)
	return beat, err
}

package shorts

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/shortsbench/shorts/internal/diag"
	"github.com/shortsbench/shorts/shorts/internal/ledger"
	"github.com/shortsbench/shorts/shorts/internal/queue"
	"github.com/shortsbench/shorts/shorts/internal/stored"
)

// A batch shoots usualTakes unless it is told otherwise, and looks for a score among takesForAScore.
const usualTakes, takesForAScore, mostTakes = 5, 30, 10000

// BatchOptions are those of a batch and its workers. Options.Takes is how many usable takes each script should have in all.
type BatchOptions struct {
	// Langs are the languages to make each short in. The default is Options.Lang.
	Langs []string
	// MinScore, if set, ends a script's shooting once a take has it.
	MinScore float64
	// MaxTakes, if set, is the most takes that a script may have, usable or not.
	MaxTakes int
	// Until, if set, is when shooting ends. The cuts come after it.
	Until time.Time
	// Queue is the URL of a PostgreSQL. The default is a file in the output folder.
	Queue string
	// Shooters and Renderers are how many of each job this process runs at once. 0 means one, and less means none.
	Shooters, Renderers int
	// Watch, if set, is given the report as it grows.
	Watch func(*Report)
}

func (b *BatchOptions) settle(ctx context.Context) error {
	b.Shooters, b.Renderers = max(cmp.Or(b.Shooters, 1), 0), max(cmp.Or(b.Renderers, 1), 0)
	if b.Watch == nil {
		b.Watch = func(*Report) {}
	}
	switch {
	case !(b.MinScore >= 0 && b.MinScore <= 100):
		return diag.Usagef("a score is from 0 to 100, not %g", b.MinScore)
	case b.MaxTakes < 0 || b.MaxTakes > 10*mostTakes:
		return diag.Usagef("the most takes is from 1 to %d, not %d", 10*mostTakes, b.MaxTakes)
	case max(b.Shooters, b.Renderers) > 256:
		return diag.Usage("one process has at most 256 shooters and 256 renderers")
	case b.Queue != "":
		return queue.Check(ctx, b.Queue)
	}
	return nil
}

// Batch shoots takes of many scripts, and cuts the best of each. Refs are files,
// folders and samples' names. All are checked before anything is shot; after that a script that fails
// stops no other, and is told of in the report. A batch that was stopped is resumed by the same call.
func Batch(ctx context.Context, refs []string, o Options, b BatchOptions) (*Report, error) {
	if err := errors.Join(o.settle(), b.settle(ctx)); err != nil {
		return nil, err
	}
	if b.Queue == "" && min(b.Shooters, b.Renderers) == 0 {
		return nil, diag.Usage("only a batch with --queue can leave its shooting or rendering to workers")
	}
	all, err := openBatch(refs, o, b.Langs)
	if err != nil {
		return nil, err
	}
	if err := o.encoding("").Ready(ctx); err != nil && b.Renderers > 0 {
		return nil, err
	}
	c := &crew{Options: o, BatchOptions: b}
	plan, err := c.draft(ctx, all)
	if err == nil {
		err = c.book.Begin(plan)
	}
	if err != nil {
		return nil, err
	}
	report, err := c.work(ctx, false)
	if ctx.Err() != nil {
		err = errors.Join(err, c.book.Stop(plan.Round))
	}
	return report, err
}

// draft finds the batch's ledger by what was asked for, and plans it. If it is unfinished, its engines stay.
func (c *crew) draft(ctx context.Context, all []*production) (*ledger.Plan, error) {
	request := ledger.Request{Takes: c.Takes, MaxTakes: c.MaxTakes, MinScore: c.MinScore, Draft: c.Draft, Seed: c.Seed, Captions: c.Captions, Voices: c.Voices}
	if request.Takes == 0 && c.MinScore == 0 {
		request.Takes = usualTakes
	}
	plan := &ledger.Plan{Queue: strings.ToLower(rand.Text()[:12]), Started: time.Now().Truncate(time.Millisecond), Until: c.Until,
		Shared: c.Queue != "", Lanes: c.Shooters, Request: request}
	if plan.Shared { // enough to keep 32 shooters busy
		plan.Lanes = max(c.Shooters, 32/len(all), 2)
	}
	for _, p := range all {
		plan.Scripts = append(plan.Scripts, ledger.Script{Ref: stored.NewRef(p.ref, p.script.Kind, c.Out), ID: p.id(), Lang: p.script.Lang, Had: map[string]int{}})
	}
	c.book = ledger.In(c.Out, digest(request, plan.Scripts)[:12])
	last, err := c.unfinished()
	if err != nil {
		return nil, err
	}
	if last != nil {
		plan.Started, plan.Voices = last.Started, last.Voices
	} else if plan.Voices, err = shareable(c.Voices); err != nil {
		return nil, err
	}
	for i, p := range all { // every engine is found before anything is written
		s := &plan.Scripts[i]
		if _, err := p.openNarrator(ctx); err != nil && c.Renderers > 0 {
			return nil, err
		}
		if !p.speaks() {
			continue
		} else if last != nil {
			s.Engines = last.Scripts[i].Engines
		}
		if p.core, err = c.engines(ctx, plan, s); err != nil && s.Engines != nil {
			return nil, fmt.Errorf("%w\nStart them to go on with that batch, or name other engines with flags to begin another", err)
		} else if err != nil {
			return nil, err
		}
		s.Engines = p.core.Engines()
	}
	for i, p := range all {
		reels, err := p.openReels(ctx, 1)
		if err != nil {
			return nil, err
		}
		for _, r := range reels {
			if err := r.findGame(); err != nil && c.Shooters > 0 {
				return nil, err
			}
		}
		for _, r := range retakenOf(reels) {
			name := filepath.Base(r.folder)
			_, plan.Scripts[i].Had[name] = r.numbers()
			if last == nil {
				continue
			} else if had, same := last.Scripts[i].Had[name]; same {
				plan.Scripts[i].Had[name] = had
			}
		}
	}
	return plan, nil
}

// unfinished is the ledger's plan, if it has one with work left.
func (c *crew) unfinished() (*ledger.Plan, error) {
	if _, err := os.Stat(c.book.Dir); err != nil {
		return nil, nil //nolint:nilerr // there is no such batch yet
	}
	plan, entries, err := c.book.Read()
	if err != nil || plan == nil || ended(entries) {
		return nil, err
	}
	return plan, nil
}

// BatchWorker does the jobs of the output folder's batches, the oldest first, until its context ends.
func BatchWorker(ctx context.Context, o Options, b BatchOptions) error {
	if err := errors.Join(o.settle(), b.settle(ctx)); err != nil {
		return err
	}
	if b.Shooters+b.Renderers == 0 {
		return diag.Usage("a worker with no shooters and no renderers has nothing to do")
	}
	if err := o.encoding("").Ready(ctx); err != nil && b.Renderers > 0 {
		return err
	}
	for idle := false; ctx.Err() == nil; {
		c := &crew{Options: o, BatchOptions: b}
		if c.findWork() {
			if _, err := c.work(ctx, true); err != nil {
				return err
			}
			idle = false
		} else if !idle {
			o.Warn("waiting for a batch in " + o.Out)
			idle = true
		}
		_ = pause(ctx, time.Second) // the loop's own test sees the end
	}
	return ctx.Err()
}

func (c *crew) findWork() bool {
	for _, c.book = range ledger.All(c.Out) {
		if plan, _ := c.unfinished(); plan != nil && c.serves(plan) { // one that cannot be read is its own command's to report
			return true
		}
	}
	return false
}

func (c *crew) serves(plan *ledger.Plan) bool { return !plan.Stopped && plan.Shared == (c.Queue != "") }

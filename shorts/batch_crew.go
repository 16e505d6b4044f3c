package shorts

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"runtime/debug"
	"sync"
	"time"

	"github.com/shortsbench/shorts/internal/geom"
	"github.com/shortsbench/shorts/shorts/internal/ledger"
	"github.com/shortsbench/shorts/shorts/internal/queue"
	"github.com/shortsbench/shorts/voices"
)

// crew is one process's part in one batch.
type crew struct {
	Options
	BatchOptions
	book  ledger.Ledger
	cores sync.Map // by language
	units sync.Map // by round and script
	told  sync.Map // the warnings given, so that each is given once
	nudge chan struct{}
	fail  context.CancelCauseFunc
}

// work runs the batch's jobs until every script has ended. A guest also leaves when the batch is stopped.
func (c *crew) work(ctx context.Context, guest bool) (*Report, error) {
	ctx, c.fail = context.WithCancelCause(ctx)
	defer c.fail(nil)
	c.nudge = make(chan struct{}, 1)
	leave, err := c.book.Attend()
	defer leave()
	plan, planErr := c.book.Plan()
	if err = errors.Join(err, planErr); err != nil || plan == nil {
		return nil, err
	}
	q, err := queue.Open(ctx, queue.Config{URL: c.Queue, Dir: c.book.Dir, Batch: plan.Queue, Work: c.run,
		Limits: map[string]int{"shoot": c.Shooters, "cut": c.Renderers}})
	if err != nil {
		return nil, err
	}
	defer q.Close()
	for trouble := time.Now(); ; {
		plan, entries, err := c.book.Read()
		if err == nil && plan == nil {
			err = fmt.Errorf("%s was removed while its batch ran", c.book.Dir)
		}
		if err != nil {
			return nil, err
		}
		report := newReport(c.Out, plan, entries, true)
		if c.Watch(report); ended(entries) || guest && !c.serves(plan) {
			return report, nil
		}
		if err := q.Keep(ctx, jobsLeft(plan, entries)); err == nil {
			trouble = time.Now()
		} else if ctx.Err() == nil && time.Since(trouble) > batchPatience() {
			return nil, fmt.Errorf("the queue: %w", err)
		} else if ctx.Err() == nil {
			c.warnOnce("warning: the queue is being tried again: " + err.Error())
		}
		select {
		case <-ctx.Done():
			return nil, context.Cause(ctx)
		case <-c.nudge:
		case <-time.After(500 * time.Millisecond):
		}
	}
}

// jobsLeft lists every script's first lane before any second, so that scripts take turns.
func jobsLeft(plan *ledger.Plan, entries []ledger.Entry) (jobs []queue.Job) {
	for lane := range max(min(plan.Lanes, goal(plan)), 1) {
		for i, e := range entries {
			if e.Shoots() && (lane == 0 || len(plan.Scripts[i].Had) > 0) {
				jobs = append(jobs, queue.Job{Stage: "shoot", Script: i, Lane: lane})
			} else if e.State == ledger.Cutting && lane == 0 {
				jobs = append(jobs, queue.Job{Stage: "cut", Script: i})
			}
		}
	}
	return jobs
}

func (c *crew) warnOnce(message string) {
	if _, told := c.told.LoadOrStore(message, true); !told {
		c.Warn(message)
	}
}

// shift is one turn at one job.
type shift struct {
	*crew
	plan   *ledger.Plan
	script *ledger.Script
	index  int
	since  time.Time // when its time was last put in the ledger
}

// run does a turn of a job. What goes wrong with a script goes in its entry. A ledger that cannot be kept ends the process's work.
func (c *crew) run(ctx context.Context, job queue.Job) (again time.Duration) {
	plan, err := c.book.Plan()
	var e ledger.Entry
	if plan != nil && job.Script < len(plan.Scripts) {
		e, err = c.book.Entry(plan, job.Script)
	}
	if err != nil {
		c.fail(err)
	}
	if e.ID == "" || e.Ended() || e.Shoots() != (job.Stage == "shoot") {
		return queue.Done
	}
	s := &shift{c, plan, &plan.Scripts[job.Script], job.Script, time.Now()}
	defer func() {
		if bug := recover(); bug != nil {
			c.Warn(fmt.Sprintf("%s: %v\n%s", s.script.ID, bug, debug.Stack()))
			s.record(func(e *ledger.Entry) { e.State, e.Problem = ledger.Failed, fmt.Sprint("a bug in shorts: ", bug) })
		}
		if again == queue.Done {
			c.units.Delete([2]int{plan.Round, job.Script})
			select {
			case c.nudge <- struct{}{}:
			default:
			}
		}
	}()
	if job.Stage == "shoot" {
		return s.shoot(ctx)
	}
	return s.cut(ctx)
}

func (s *shift) record(change func(*ledger.Entry)) {
	err := s.book.Update(s.plan, s.index, func(e *ledger.Entry) {
		e.Spent, s.since = geom.Round(e.Spent+time.Since(s.since).Seconds(), 3), time.Now()
		change(e)
	})
	if err != nil {
		s.fail(err)
	}
}

// open reads the shift's script, and makes sure that its takes are still those that the batch began with.
func (s *shift) open(core *voices.Core) (*production, []*reel, error) {
	o := Options{Out: s.Out, Lang: s.script.Lang, Seed: s.plan.Seed, Draft: s.plan.Draft, Encoder: s.Encoder, Captions: s.plan.Captions, Voices: s.settings(s.plan),
		Warn: func(message string) { s.warnOnce(s.script.ID + ": " + message) }}
	p, err := open(s.script.From(s.Out), "", o)
	if err != nil {
		return nil, nil, err
	}
	if p.core = core; core == nil && p.speaks() {
		p.core = voices.Recorded(s.script.Lang, s.script.Engines)
	}
	reels, err := p.newReels()
	now := map[string]int{}
	for _, r := range retakenOf(reels) {
		now[filepath.Base(r.folder)] = s.script.Had[filepath.Base(r.folder)]
	}
	if err == nil && !maps.Equal(now, s.script.Had) {
		err = errors.New("its dialogue is not what the batch began with: the script was changed, or a worker has another copy of it or another version of shorts")
	}
	return p, reels, err
}

package shorts

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/shortsbench/shorts/internal/conf"
	"github.com/shortsbench/shorts/shorts/internal/ledger"
	"github.com/shortsbench/shorts/shorts/internal/queue"
	"github.com/shortsbench/shorts/voices"
)

const (
	// shootingTurn is how long a job starts new takes before the next script's turn.
	shootingTurn = 3 * time.Second
	// The wait after a server's failure doubles from the first to the longest.
	firstBackOff, longestBackOff = time.Second, 2 * time.Minute
)

// batchPatience is how long a batch waits for a server that gives it nothing.
func batchPatience() time.Duration { return conf.Timeout("SHORTS_BATCH_TIMEOUT", 30*time.Minute) }

// goal is how many usable takes end a script's shooting.
func goal(plan *ledger.Plan) int { return cmp.Or(plan.Takes, plan.MaxTakes, takesForAScore) }

// unit is what a process keeps of a script between turns.
type unit struct {
	mu      sync.Mutex
	idle    [][]*reel // open, and in no shift's hands
	wait    time.Duration
	retry   time.Time
	failing time.Time // since when; zero while the servers answer
}

// outage is the fault of an attempt that was lost to a server, and says nothing of the script.
func (a *attempt) outage() string {
	for _, t := range a.rows {
		for _, fault := range t.Faults {
			if strings.HasPrefix(fault, "lost:") || strings.HasPrefix(fault, "timeout:") {
				return fault
			}
		}
	}
	return ""
}

// lacks says whether a reel needs another take beside those being shot, and if a limit forbids one, which.
func (s *shift) lacks(r *reel, elsewhere int) (more bool, limit string) {
	good := func(a *attempt) bool { return s.plan.MinScore > 0 && a.eligible() && a.points() >= s.plan.MinScore }
	tried := r.count(func(a *attempt) bool { return a.number > s.script.Had[filepath.Base(r.folder)] && a.outage() == "" })
	switch usable := r.count((*attempt).eligible); {
	case r.count(good) > 0 || s.plan.Takes > 0 && usable+elsewhere >= s.plan.Takes:
		return false, ""
	case usable+elsewhere >= goal(s.plan):
		return false, fmt.Sprintf("none of %d usable takes scores %g", usable, s.plan.MinScore)
	case s.plan.MaxTakes > 0 && len(r.attempts)+elsewhere >= s.plan.MaxTakes:
		return false, fmt.Sprintf("it reached the limit of %d takes", s.plan.MaxTakes)
	case s.plan.MaxTakes == 0 && tried+elsewhere >= 2*goal(s.plan)+2:
		return false, fmt.Sprintf("it gave up after %d takes", tried)
	}
	return true, ""
}

// shoot is a turn at a script's takes. The lane that finds nothing left to shoot sends the script to be cut.
func (s *shift) shoot(parent context.Context) (again time.Duration) {
	ctx := parent
	if !s.plan.Until.IsZero() && len(s.script.Had) > 0 {
		var stop context.CancelFunc
		ctx, stop = context.WithDeadline(parent, s.plan.Until)
		defer stop()
	}
	kept, _ := s.units.LoadOrStore([2]int{s.plan.Round, s.index}, &unit{})
	again, shortfall, err := s.turn(ctx, kept.(*unit))
	switch {
	case parent.Err() != nil:
		return 0
	case ctx.Err() != nil:
		shortfall = "time ran out at " + s.plan.Until.Format("15:04")
	case err != nil:
		shortfall = err.Error() // the takes that there are may still make a short
	case again != queue.Done:
		return again
	}
	s.record(func(e *ledger.Entry) {
		if e.Shoots() {
			e.State, e.Problem, e.Shortfall = ledger.Cutting, "", shortfall
		}
	})
	return queue.Done
}

func (s *shift) turn(ctx context.Context, u *unit) (again time.Duration, shortfall string, err error) {
	reels, wait := u.borrow()
	if wait > 0 || ctx.Err() != nil {
		return wait, "", ctx.Err()
	}
	if reels == nil {
		var core *voices.Core
		if s.script.Engines != nil {
			if core, err = s.engines(ctx, s.plan, s.script); err != nil {
				return s.backOff(ctx, u, err.Error())
			}
		}
		if _, reels, err = s.open(core); err != nil {
			return 0, "", err
		}
	}
	s.record(func(e *ledger.Entry) {
		if e.State == ledger.Waiting {
			e.State, e.Wanted = ledger.Shooting, goal(s.plan)*len(retakenOf(reels))
		}
	})
	again, began := queue.Done, time.Now()
	for _, r := range retakenOf(reels) {
		for r.shoots() {
			a, err := r.shootNext(ctx, func(elsewhere int) bool {
				more, limit := s.lacks(r, elsewhere)
				if shortfall = cmp.Or(limit, shortfall); !more && elsewhere > 0 {
					again = time.Second // theirs may fail yet
				}
				return more
			})
			if err != nil {
				return 0, "", err
			} else if a == nil {
				break
			}
			s.record(func(e *ledger.Entry) {
				if e.Shoots() {
					e.State, e.Problem = ledger.Shooting, ""
					s.tally(e, retakenOf(reels))
				}
			})
			if a.outage() != "" {
				return s.backOff(ctx, u, a.outage())
			}
			if u.recovered(); time.Since(began) > shootingTurn {
				u.giveBack(reels)
				return 0, "", nil
			}
		}
	}
	if again != queue.Done {
		u.giveBack(reels)
		return again, "", nil
	}
	for _, r := range reels {
		if r != nil && !r.retaken() && err == nil {
			err = r.gather(ctx, 0)
		}
	}
	return queue.Done, shortfall, err
}

// backOff has the script wait, longer each time, and find its engines anew, since a server that was restarted may have moved.
func (s *shift) backOff(ctx context.Context, u *unit, cause string) (again time.Duration, shortfall string, err error) {
	if ctx.Err() != nil {
		return 0, "", ctx.Err()
	}
	s.cores.Delete(s.script.Lang)
	u.mu.Lock()
	defer u.mu.Unlock()
	if u.failing.IsZero() {
		u.failing = time.Now()
	}
	if time.Since(u.failing) >= batchPatience() {
		return queue.Done, fmt.Sprintf("it gave up after %v without an answer: %s", batchPatience(), cause), nil
	}
	u.idle, u.wait = nil, min(max(2*u.wait, firstBackOff), longestBackOff)
	u.retry = time.Now().Add(u.wait)
	s.record(func(e *ledger.Entry) {
		if e.Shoots() {
			e.State, e.Problem = ledger.BackingOff, cause
		}
	})
	return u.wait, "", nil
}

// borrow gives open reels if there are any, or how long to wait first.
func (u *unit) borrow() (reels []*reel, wait time.Duration) {
	u.mu.Lock()
	defer u.mu.Unlock()
	if wait = time.Until(u.retry); wait <= 0 && len(u.idle) > 0 {
		reels, u.idle = u.idle[0], slices.Clone(u.idle[1:])
	}
	return reels, max(wait, 0)
}

func (u *unit) giveBack(reels []*reel) {
	u.mu.Lock()
	defer u.mu.Unlock()
	u.idle = append(u.idle, reels)
}

func (u *unit) recovered() {
	u.mu.Lock()
	defer u.mu.Unlock()
	u.wait, u.failing = 0, time.Time{}
}

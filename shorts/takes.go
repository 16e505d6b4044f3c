package shorts

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/shortsbench/shorts/bench"
	"github.com/shortsbench/shorts/bench/take"
	"github.com/shortsbench/shorts/shorts/internal/script"
)

// Take is one of the takes that were shot for a short.
type Take struct {
	Name string `json:"name"`
	Dir  string `json:"dir"`
	// Score rates a take's dialogue from 0 to 100. It is nil for a take without any, or a stale one.
	Score   *float64 `json:"score"`
	Usable  bool     `json:"usable"`
	Faults  []string `json:"faults"`
	Reasons []string `json:"reasons"`
	// Stale is a take that was shot under other conditions, and so counts for nothing.
	Stale bool   `json:"stale"`
	Beat  int    `json:"beat"` // from 1
	Run   string `json:"run"`  // in a compare, "before" or "after"
	// Rejected and Note are the user's, from Pick.
	Rejected bool   `json:"rejected"`
	Note     string `json:"note"`
}

// attempt is one playing of a beat: a take, or a compare's two.
type attempt struct {
	number    int
	rows      []Take
	summaries []summary    // one for each row of a beat with dialogue
	takes     []*take.Take // open only once it is picked, so that a thousand attempts take little memory
}

func takeName(number int) string { return fmt.Sprintf("take-%02d", number) }

func (a *attempt) name() string { return takeName(a.number) }
func (a *attempt) usable() bool {
	return !slices.ContainsFunc(a.rows, func(t Take) bool { return !t.Usable })
}

// eligible says whether the score may choose the attempt.
func (a *attempt) eligible() bool { return a.usable() && !a.rows[0].Rejected }

// points is the mean of its takes' scores.
func (a *attempt) points() (mean float64) {
	for _, t := range a.rows {
		mean += *cmp.Or(t.Score, new(0.0)) / float64(len(a.rows))
	}
	return mean
}

func (a *attempt) faults() (all []string) {
	for _, t := range a.rows {
		for _, fault := range t.Faults {
			all = append(all, t.Name+": "+fault)
		}
	}
	return all
}

// reel is all the attempts at one beat under the conditions asked for now.
type reel struct {
	*production
	beat     *script.Beat
	index    int
	options  bench.Options
	folder   string
	attempts []attempt // by number
	choices  choices
	picked   attempt
	byHand   bool // the user picked it, and not the score
}

func (r *reel) newRow(dir, run string) Take {
	return Take{Name: filepath.Base(dir), Dir: dir, Usable: true, Faults: []string{}, Reasons: []string{}, Beat: r.index + 1, Run: run}
}

// gather has a beat's attempts ready: those kept, and more that are usable. With
// more < 0 it shoots only if none is usable. A faulty take is shot again, up to a limit.
func (r *reel) gather(ctx context.Context, more int) (err error) {
	if !r.retaken() {
		a := attempt{number: 1}
		if a.takes, err = r.shootTakes(ctx, 1); err != nil {
			return err
		}
		for _, t := range a.takes {
			a.rows = append(a.rows, r.newRow(t.Dir, t.Run))
		}
		r.attempts = []attempt{a}
		return nil
	}
	if !r.shoots() {
		_, err := r.load(ctx, nil)
		return err
	}
	got, tries, most := 0, 0, 2*max(more, 1)+2
	for {
		lacking := false
		a, err := r.shootNext(ctx, func(elsewhere int) bool {
			lacking = got < more || more < 0 && r.count((*attempt).eligible) == 0
			return lacking && tries < most && (more > 0 || elsewhere == 0)
		})
		switch {
		case err != nil || !lacking:
			return err
		case tries == most:
			r.Warn(fmt.Sprintf("warning: gave up after %d takes, of which %d are usable", tries, got))
			return nil
		case a == nil: // another command is shooting the one take that both need
			if err := pause(ctx, glance); err != nil {
				return err
			}
		case a.usable():
			got, tries = got+1, tries+1
			r.Progress("takes", got, max(more, 1))
		default:
			tries++
		}
	}
}

func (r *reel) count(that func(*attempt) bool) (n int) {
	for i := range r.attempts {
		if that(&r.attempts[i]) {
			n++
		}
	}
	return n
}

// find is the attempt of a number, or nil.
func (r *reel) find(number int) *attempt {
	if i, found := r.place(number); found {
		return &r.attempts[i]
	}
	return nil
}

func (r *reel) place(number int) (int, bool) {
	return slices.BinarySearchFunc(r.attempts, number, func(a attempt, n int) int { return a.number - n })
}

// stale lists the scenario's takes with dialogue that were shot under other conditions.
func (r *reel) stale() (rows []Take) {
	if !r.retaken() || !r.shoots() {
		return nil
	}
	const hashLength = 8
	folders, _ := os.ReadDir(r.takes()) // no folder, no takes
	for _, f := range folders {
		dir := filepath.Join(r.takes(), f.Name())
		if len(dir) != len(r.folder) || !strings.HasPrefix(dir, r.folder[:len(dir)-hashLength]) || slices.Contains(r.folders, dir) {
			continue
		}
		entries, _ := os.ReadDir(dir)
		for _, e := range entries {
			if e.IsDir() && !strings.Contains(e.Name(), ".") {
				row := r.newRow(filepath.Join(dir, e.Name()), "")
				row.Usable, row.Stale, row.Reasons = false, true, []string{"it was shot with another scenario, cast, language, seed, engine or version"}
				rows = append(rows, row)
			}
		}
	}
	return rows
}

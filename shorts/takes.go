package shorts

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/shortsbench/shorts/bench"
	"github.com/shortsbench/shorts/bench/take"
	"github.com/shortsbench/shorts/internal/diag"
	"github.com/shortsbench/shorts/internal/geom"
	"github.com/shortsbench/shorts/internal/whole"
	"github.com/shortsbench/shorts/shorts/internal/plan"
	"github.com/shortsbench/shorts/shorts/internal/score"
	"github.com/shortsbench/shorts/shorts/internal/script"
	"github.com/shortsbench/shorts/voices"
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
}

// attempt is one playing of a beat: a take, or a compare's two.
type attempt struct {
	number int
	takes  []*take.Take
	rows   []Take
}

func (a *attempt) name() string { return fmt.Sprintf("take-%02d", a.number) }
func (a *attempt) usable() bool {
	return !slices.ContainsFunc(a.rows, func(t Take) bool { return !t.Usable })
}

func (a *attempt) points() (sum float64) {
	for _, t := range a.rows {
		sum += *cmp.Or(t.Score, new(0.0))
	}
	return sum
}

// reel is all the attempts at one beat under the conditions asked for now.
type reel struct {
	*production
	beat     *script.Beat
	index    int
	options  bench.Options
	folder   string
	attempts []attempt
	picked   attempt
}

// play opens attempt n, and shoots it first if it is not there.
func (r *reel) play(ctx context.Context, n int) (err error) {
	a := attempt{number: n}
	if a.takes, err = r.shootTakes(ctx, n); err != nil {
		return err
	}
	for _, t := range a.takes {
		row := Take{Name: filepath.Base(t.Dir), Dir: t.Dir, Usable: true, Faults: []string{}, Reasons: []string{}, Beat: r.index + 1, Run: t.Run}
		if r.retaken() {
			s, err := r.rate(ctx, t, a.takes)
			if err != nil {
				return err
			}
			row.Score, row.Usable, row.Faults, row.Reasons = new(geom.Round(s.Points, 1)), len(s.Faults) == 0, s.Faults, s.Reasons
		}
		a.rows = append(a.rows, row)
	}
	r.attempts = append(r.attempts, a)
	return nil
}

func (r *reel) rate(ctx context.Context, t *take.Take, together []*take.Take) (score.Score, error) {
	trims, err := plan.Trims(together...)
	if err != nil {
		return score.Score{}, err
	}
	s, point := score.Rate(t, float64(t.Frames-plan.Length(trims))/take.FPS, r.script.Wishes()), r.script.Point.In(r.script.Lang)
	if !r.core.Live() || point == "" || len(s.Faults) > 0 {
		return s, nil
	}
	// A rating is kept beside its take, so that a take's score does not change from one command to the next.
	var rating int
	path := fmt.Sprintf("%s.judged-%.4x.json", t.Dir, sha256.Sum256([]byte(point)))
	if data, err := os.ReadFile(path); err != nil || json.Unmarshal(data, &rating) != nil {
		rating, err = r.core.Judge(ctx, point, score.Transcript(t))
		if fault := new(voices.Fault); errors.As(err, &fault) {
			r.Warn(fmt.Sprintf("warning: %s counts as 5 of 10 until the judge rates it: %v", filepath.Base(t.Dir), err))
			rating, err = 5, nil
		} else if err == nil {
			err = whole.Write(path, fmt.Appendln(nil, rating))
		}
		if err != nil {
			return s, err
		}
	}
	s.Judged(rating)
	return s, nil
}

// load opens the attempts that are there, and returns the highest number in use. A damaged one is named, and hides no other.
func (r *reel) load(ctx context.Context) (highest int, err error) {
	entries, _ := os.ReadDir(r.folder) // no folder, no takes
	var numbers []int
	for _, e := range entries {
		var n int
		if _, err := fmt.Sscanf(e.Name(), "take-%d", &n); err == nil && !strings.Contains(e.Name(), ".") && !strings.HasSuffix(e.Name(), "-before") {
			numbers = append(numbers, n)
		} else if err == nil {
			highest = max(highest, n)
		}
	}
	for _, n := range slices.Sorted(slices.Values(numbers)) {
		if highest, err = max(highest, n), r.play(ctx, n); errors.As(err, new(take.Damaged)) {
			r.Warn("warning: " + err.Error())
		} else if err != nil {
			return 0, err
		}
	}
	return highest, nil
}

// gather has a beat's attempts ready: those kept, and more that are usable. With
// more < 0 it shoots only if none is usable. A faulty take is shot again, up to a limit.
func (r *reel) gather(ctx context.Context, more int) error {
	if !r.retaken() {
		return r.play(ctx, 1)
	}
	release, err := claim(ctx, r.folder)
	if err != nil {
		return err
	}
	defer release()
	n, err := r.load(ctx)
	if err != nil {
		return err
	}
	if more < 0 && !slices.ContainsFunc(r.attempts, func(a attempt) bool { return a.usable() }) {
		more = 1
	}
	for got, tries := 0, 0; got < more; tries++ {
		if tries == 2*more+2 {
			r.Warn(fmt.Sprintf("warning: gave up after %d takes, of which %d are usable", tries, got))
			break
		}
		if err := r.play(ctx, n+tries+1); err != nil {
			return err
		}
		if a := r.attempts[len(r.attempts)-1]; a.usable() {
			got++
			r.Progress("takes", got, more)
		}
	}
	return nil
}

// pick takes the attempt that is named, or else the usable one with the best score, and the earliest of equals.
func (r *reel) pick(name string) error {
	var names, faults []string
	for _, a := range r.attempts {
		names = append(names, a.name())
		named := name == "" || a.name() == name || !r.retaken()
		if named && a.usable() && (r.picked.number == 0 || a.points() > r.picked.points()) {
			r.picked = a
		}
		for _, t := range a.rows {
			for i := 0; named && i < len(t.Faults); i++ {
				faults = append(faults, t.Name+": "+t.Faults[i])
			}
		}
	}
	switch {
	case r.picked.number > 0:
		return nil
	case len(faults) > 0:
		return fmt.Errorf("no usable take:\n  %s", strings.Join(faults[max(len(faults)-6, 0):], "\n  "))
	case len(names) > 0:
		return diag.Usagef("there is no %s: %s", name, diag.Suggest(name, names))
	}
	return fmt.Errorf("there is no take of this scenario with these engines (%v), and %d stale ones; `shorts retake` shoots some", r.core.Engines(), len(r.stale()))
}

// stale lists the scenario's takes with dialogue that were shot under other conditions.
func (r *reel) stale() (rows []Take) {
	if !r.retaken() {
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
				rows = append(rows, Take{Name: e.Name(), Dir: filepath.Join(dir, e.Name()), Stale: true, Beat: r.index + 1,
					Faults: []string{}, Reasons: []string{"it was shot with another scenario, cast, language, seed, engine or version"}})
			}
		}
	}
	return rows
}

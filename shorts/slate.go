package shorts

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/gofrs/flock"
	"golang.org/x/sync/errgroup"

	"github.com/shortsbench/shorts/internal/whole"
)

// Any number of commands shoot into one reel. Each holds a slate, a locked file
// named for the take that it is shooting. A slate that nobody holds, and that has no take,
// was left by a command that was stopped, and its number is shot next.

// glance is how often a command looks at what another is doing.
const glance = 200 * time.Millisecond

func pause(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
		return context.Cause(ctx)
	case <-time.After(d):
		return nil
	}
}

func (r *reel) slates() string     { return filepath.Join(r.folder, ".slates") }
func (r *reel) slate(n int) string { return filepath.Join(r.slates(), strconv.Itoa(n)) }

// dirs are the folders of attempt n, in the order in which they are written.
func (r *reel) dirs(n int) []string {
	dir := filepath.Join(r.folder, takeName(n))
	if r.paired() {
		return []string{dir + "-before", dir + "-after"}
	}
	return []string{dir}
}

func (r *reel) written(n int) bool {
	dirs := r.dirs(n)
	return exists(dirs[len(dirs)-1])
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// locked runs a brief job while no other command numbers or picks the reel's takes.
func (r *reel) locked(ctx context.Context, job func() error) error {
	if err := os.MkdirAll(r.slates(), 0o755); err != nil {
		return fmt.Errorf("making the output folder: %w", err)
	}
	lock := flock.New(filepath.Join(r.folder, ".lock"))
	defer lock.Close()
	if _, err := lock.TryLockContext(ctx, 5*time.Millisecond); err != nil {
		return err
	}
	return job()
}

// shootNext brings the attempts up to date, and then shoots one more if wanted
// says so, knowing how many are being shot elsewhere. Otherwise it returns nil.
func (r *reel) shootNext(ctx context.Context, wanted func(elsewhere int) bool) (*attempt, error) {
	var slate *flock.Flock
	var n int
	err := r.locked(ctx, func() error {
		held, dropped, err := r.readSlates()
		if err != nil {
			return err
		}
		highest, err := r.load(ctx, held)
		if err != nil || !wanted(len(held)) {
			return err
		}
		if n = slices.Max(append(held, highest)) + 1; len(dropped) > 0 {
			n = slices.Min(dropped)
		}
		slate = flock.New(r.slate(n))
		return slate.Lock()
	})
	if err != nil || slate == nil {
		return nil, err
	}
	defer slate.Close()
	if _, err := r.shootTakes(ctx, n); err != nil {
		return nil, err
	}
	a, err := r.read(ctx, n)
	if err != nil {
		return nil, err
	}
	r.add(a)
	return &a, nil
}

// readSlates says which numbers are being shot and which were dropped, and clears away what the dropped ones left.
func (r *reel) readSlates() (held, dropped []int, err error) {
	entries, err := os.ReadDir(r.slates())
	for _, e := range entries {
		n, notSlate := strconv.Atoi(e.Name())
		if notSlate != nil {
			continue
		}
		slate := flock.New(r.slate(n))
		free, lockErr := slate.TryLock()
		switch err = errors.Join(err, lockErr, slate.Close()); {
		case !free:
			held = append(held, n)
		case r.written(n):
			err = errors.Join(err, os.Remove(r.slate(n)))
		default: // half of a pair is no take
			dropped, err = append(dropped, n), errors.Join(err, os.RemoveAll(r.dirs(n)[0]))
		}
	}
	if len(held) == 0 {
		whole.Sweep(r.folder, 0)
	}
	return held, dropped, err
}

// numbers lists the attempts that are there, and the highest number of which there is any trace.
func (r *reel) numbers() (numbers []int, highest int) {
	entries, _ := os.ReadDir(r.folder) // no folder, no takes
	for _, e := range entries {
		name, _, beside := strings.Cut(e.Name(), ".")
		n := takeNumber(name)
		if highest = max(highest, n); n > 0 && !beside && strings.HasPrefix(name, takeName(n)) && r.offers(n) {
			numbers = append(numbers, n)
		}
	}
	slices.Sort(numbers)
	return slices.Compact(numbers), highest
}

// load reads the user's choices, and the attempts that are new to it and not held.
// It returns the highest number in use. A damaged take is named, and hides no other.
func (r *reel) load(ctx context.Context, held []int) (highest int, err error) {
	if r.choices, err = readChoices(r.folder); err != nil {
		return 0, err
	}
	numbers, highest := r.numbers()
	numbers = slices.DeleteFunc(numbers, func(n int) bool {
		return r.find(n) != nil || slices.Contains(held, n) || r.shoots() && r.paired() && exists(r.slate(n)) && !r.written(n)
	})
	found := make([]attempt, len(numbers))
	g, ctx := errgroup.WithContext(ctx)
	g.SetLimit(runtime.GOMAXPROCS(0))
	for i, n := range numbers {
		g.Go(func() (err error) {
			found[i], err = r.read(ctx, n)
			return err
		})
	}
	if err := g.Wait(); err != nil {
		return 0, err
	}
	for _, a := range found {
		r.add(a)
	}
	for _, a := range r.attempts {
		r.choices.mark(a)
	}
	return max(highest, r.choices.highest()), nil
}

func (r *reel) add(a attempt) {
	i, _ := r.place(a.number)
	r.attempts = slices.Insert(r.attempts, i, a)
	for _, s := range a.summaries {
		if s.Warning != "" {
			r.Warn("warning: " + s.Warning)
		}
	}
}

package shorts

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"sync"

	"github.com/shortsbench/shorts/bench/take"
	"github.com/shortsbench/shorts/internal/geom"
	"github.com/shortsbench/shorts/internal/whole"
	"github.com/shortsbench/shorts/shorts/internal/plan"
	"github.com/shortsbench/shorts/shorts/internal/score"
	"github.com/shortsbench/shorts/shorts/internal/transcript"
	"github.com/shortsbench/shorts/voices"
)

// summary is all that choosing a take needs of it. It is kept in a cache beside the take.
type summary struct {
	Run     string
	Score   score.Score
	Seconds float64 // once trimmed
	Tokens  int
	Turns   []transcript.Turn
	Sound   string // the name of a file in which the voices are heard
	// Unjudged is a take that the judge has yet to rate.
	Unjudged bool
	Warning  string `json:"-"`
}

// build stands for the code that scores and cuts: its version, and for one that has none, its file.
var build = sync.OnceValue(func() string {
	if info, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(info.Main.Version, "v") && !strings.HasSuffix(info.Main.Version, "+dirty") {
		return info.Main.Version
	}
	path, _ := os.Executable() // without it there is no stamp, which is a stamp too
	return stamp(path)
})

// stamp changes when a file, or any file in a folder, is written.
func stamp(paths ...string) string {
	var b strings.Builder
	for _, path := range paths {
		_ = filepath.Walk(path, func(_ string, info fs.FileInfo, _ error) error { // what is missing leaves no mark
			if info != nil && !info.IsDir() {
				fmt.Fprintln(&b, info.Name(), info.Size(), info.ModTime().UnixNano())
			}
			return nil
		})
	}
	return b.String()
}

func digest(values ...any) string {
	h := sha256.New()
	for _, v := range values {
		if json.NewEncoder(h).Encode(v) != nil {
			fmt.Fprintf(h, "%v", v) // a NaN, say
		}
	}
	return fmt.Sprintf("%.12x", h.Sum(nil))
}

// read describes attempt n, which is there. One that cannot be read is unusable, with the cause as its fault.
func (r *reel) read(ctx context.Context, n int) (a attempt, err error) {
	a.number = n
	if a.summaries, err = r.recallSummaries(ctx, n); err != nil {
		return a, err
	}
	for i, dir := range r.dirs(n) {
		s, row := a.summaries[i], r.newRow(dir, a.summaries[i].Run)
		row.Score, row.Usable = new(geom.Round(s.Score.Points, 1)), len(s.Score.Faults) == 0
		row.Faults, row.Reasons = append(row.Faults, s.Score.Faults...), append(row.Reasons, s.Score.Reasons...)
		a.rows = append(a.rows, row)
	}
	return a, nil
}

func (r *reel) recallSummaries(ctx context.Context, n int) ([]summary, error) {
	dirs, path := r.dirs(n), filepath.Join(r.folder, ".summaries", takeName(n)+".json")
	files := stamp(dirs...)
	key := func() string {
		var ratings []string
		for _, dir := range dirs {
			ratings = append(ratings, r.ratingFile(dir))
		}
		return digest(build(), r.script.Wishes(), r.point(), files, stamp(ratings...))
	}
	type cached struct {
		Key   string
		Takes []summary
	}
	var kept cached
	if data, err := os.ReadFile(path); err == nil && json.Unmarshal(data, &kept) == nil && kept.Key == key() && len(kept.Takes) == len(dirs) &&
		(!r.canJudge() || !slices.ContainsFunc(kept.Takes, func(s summary) bool { return s.Unjudged })) {
		return kept.Takes, nil
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	takes, err := openTakes(dirs)
	var trims []plan.Range
	if err == nil {
		trims, err = plan.Trims(takes...)
	}
	all := make([]summary, len(dirs))
	if err != nil {
		for i := range all {
			all[i] = summary{Score: score.Score{Faults: []string{"damaged: " + err.Error()}}, Turns: []transcript.Turn{}}
		}
		all[0].Warning = err.Error()
		return all, nil //nolint:nilerr // it is the take's fault, and hides no other take
	}
	for i, t := range takes {
		if all[i], err = r.summarise(ctx, t, float64(t.Frames-plan.Length(trims))/take.FPS); err != nil {
			return nil, err
		}
	}
	if data, err := json.Marshal(cached{key(), all}); err == nil && os.MkdirAll(filepath.Dir(path), 0o755) == nil {
		_ = os.WriteFile(path, data, 0o644) // a cache that is cut short or missing is made again
	}
	return all, nil
}

func openTakes(dirs []string) (takes []*take.Take, err error) {
	for _, dir := range dirs {
		t, err := take.Open(dir)
		if err != nil {
			return nil, err
		}
		takes = append(takes, t)
	}
	return takes, nil
}

func (r *reel) summarise(ctx context.Context, t *take.Take, seconds float64) (summary, error) {
	s := summary{Run: t.Run, Score: score.Rate(t, seconds, r.script.Wishes()), Seconds: geom.Round(seconds, 1), Turns: transcript.Read(t.Events, false)}
	for _, e := range t.Find("answer") {
		s.Tokens += int(e.Number("tokens"))
	}
	for _, name := range []string{"voices.wav", "mix.wav", "video.mp4", "video.webm", "video.mov", "video.mkv"} {
		if exists(t.Path(name)) {
			s.Sound = name
			break
		}
	}
	return s, r.judge(ctx, t, &s)
}

func (r *reel) point() string  { return r.script.Point.In(r.script.Lang) }
func (r *reel) canJudge() bool { return r.core != nil && r.core.Live() }

// ratingFile lies beside a take, so that its score does not change from one command to the next.
func (r *reel) ratingFile(dir string) string {
	return fmt.Sprintf("%s.judged-%.4x.json", dir, sha256.Sum256([]byte(r.point())))
}

// judge takes the live model's rating into a score. Until there is one, the take counts as middling.
func (r *reel) judge(ctx context.Context, t *take.Take, s *summary) error {
	if r.core == nil || !thinks(r.core.Engines()) || r.point() == "" || len(s.Score.Faults) > 0 {
		return nil
	}
	var rating int
	data, err := os.ReadFile(r.ratingFile(t.Dir))
	s.Unjudged = err != nil || json.Unmarshal(data, &rating) != nil
	if s.Unjudged && r.canJudge() {
		rating, err = r.core.Judge(ctx, r.point(), score.Transcript(t))
		if fault := new(voices.Fault); errors.As(err, &fault) {
			s.Warning = fmt.Sprintf("%s counts as 5 of 10 until the judge rates it: %v", filepath.Base(t.Dir), err)
		} else if err != nil {
			return err
		} else if s.Unjudged, err = false, whole.Write(r.ratingFile(t.Dir), fmt.Appendln(nil, rating)); err != nil {
			return err
		}
	}
	if !s.Unjudged {
		s.Score.Judged(rating)
		return nil
	}
	s.Score.Judged(5)
	s.Score.Reasons = append(s.Score.Reasons, "the judge has not seen it yet, and 5 stands in for its rating")
	return nil
}

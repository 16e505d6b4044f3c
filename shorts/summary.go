package shorts

import (
	"cmp"
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"

	"github.com/shortsbench/shorts/bench/take"
	"github.com/shortsbench/shorts/internal/geom"
	"github.com/shortsbench/shorts/shorts/internal/plan"
	"github.com/shortsbench/shorts/shorts/internal/score"
	"github.com/shortsbench/shorts/shorts/internal/transcript"
)

// summary is all that choosing a take needs of it. It is kept in a cache beside the take.
type summary struct {
	Run     string
	Score   score.Score
	Seconds float64 // once trimmed
	Tokens  int
	Turns   []transcript.Turn
	Sound   string // the name of the stem in which the voices are heard
	// Unjudged is a take that the judge has yet to rate.
	Unjudged bool
	Warning  string `json:"-"`
}

// read describes attempt n, which is there. One that cannot be read is unusable, with the cause as its fault.
func (r *reel) read(ctx context.Context, n int) (a attempt, err error) {
	a.number = n
	dirs := r.dirs(n)
	if r.shoots() {
		a.summaries, err = r.recallSummaries(ctx, n)
	} else if takes, openErr := r.shootTakes(ctx, n); openErr != nil { // ready footage is opened so, wherever it lies
		dirs, a.summaries, err = []string{filepath.Join(r.folder, takeName(n))}, damaged(1, openErr), ctx.Err()
	} else {
		for i, t := range takes {
			dirs[i] = t.Dir
		}
		a.takes = takes
		a.summaries, err = r.summariseAll(ctx, takes)
	}
	for i, s := range a.summaries {
		row := r.newRow(dirs[i], s.Run)
		if !r.shoots() && r.paired() && s.Run != "" {
			row.Name = a.name() + "-" + s.Run
		}
		row.Score, row.Usable = new(geom.Round(s.Score.Points, 1)), len(s.Score.Faults) == 0
		row.Faults, row.Reasons = append(row.Faults, s.Score.Faults...), append(row.Reasons, s.Score.Reasons...)
		a.rows = append(a.rows, row)
	}
	return a, err
}

func damaged(takes int, cause error) []summary {
	all := slices.Repeat([]summary{{Score: score.Score{Faults: []string{"damaged: " + cause.Error()}}, Turns: []transcript.Turn{}}}, takes)
	all[0].Warning = cause.Error()
	return all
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
	takes, err := openTakes(dirs)
	if err != nil || ctx.Err() != nil {
		return damaged(len(dirs), cmp.Or(err, ctx.Err())), ctx.Err()
	}
	all, err := r.summariseAll(ctx, takes)
	if err != nil {
		return nil, err
	}
	if data, err := json.Marshal(cached{key(), all}); err == nil && os.MkdirAll(filepath.Dir(path), 0o755) == nil {
		_ = os.WriteFile(path, data, 0o644) // a cache that is cut short or missing is made again
	}
	return all, nil
}

func (r *reel) summariseAll(ctx context.Context, takes []*take.Take) ([]summary, error) {
	trims, err := plan.Trims(takes...)
	if err != nil {
		return damaged(len(takes), err), nil
	}
	all := make([]summary, len(takes))
	for i, t := range takes {
		if all[i], err = r.summarise(ctx, t, float64(t.Frames-plan.Length(trims))/take.FPS); err != nil {
			return nil, err
		}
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
	for _, name := range []string{"voices.wav", "mix.wav"} {
		if exists(t.Path(name)) {
			s.Sound = name
			break
		}
	}
	return s, r.judge(ctx, t, &s)
}

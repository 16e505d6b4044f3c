package shorts

import (
	"context"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/shortsbench/shorts/shorts/internal/ledger"
	"github.com/shortsbench/shorts/shorts/internal/queue"
	"github.com/shortsbench/shorts/shorts/internal/stored"
	"github.com/shortsbench/shorts/voices"
)

// cut makes the script's short from the takes that there are, and ends its entry.
func (s *shift) cut(ctx context.Context) (again time.Duration) {
	var short *Short
	p, reels, err := s.open(s.enginesIfThere(ctx))
	if err == nil {
		p.Progress = s.rendering()
		short, err = p.cutIfChanged(ctx)
	}
	reels = retakenOf(reels)
	for _, r := range reels {
		if _, err := r.load(ctx, nil); err == nil {
			_ = r.choose("") // if nothing can be chosen, the cut has said why
		}
	}
	if ctx.Err() != nil {
		return 0
	}
	s.record(func(e *ledger.Entry) {
		if s.tally(e, reels); err != nil {
			e.State, e.Problem = ledger.Failed, err.Error()
			return
		}
		video, _ := filepath.Rel(s.Out, short.Video) // it is in there
		e.State, e.Video, e.Seconds, e.Rendered = ledger.Made, filepath.ToSlash(video), short.Seconds, 1
		if info, err := os.Stat(short.Video); err == nil && info.ModTime().Before(s.plan.Started) {
			e.State = ledger.Unchanged
		}
		for _, r := range reels {
			if r.picked.number > 0 {
				e.Picks = append(e.Picks, r.explainPick())
			}
		}
	})
	return queue.Done
}

// enginesIfThere is nil unless the batch's model answers at once. A cut needs it only to judge and to translate.
func (s *shift) enginesIfThere(ctx context.Context) *voices.Core {
	if !thinks(s.script.Engines) {
		return nil
	}
	ctx, stop := context.WithTimeout(ctx, 10*time.Second)
	defer stop()
	core, _ := s.engines(ctx, s.plan, s.script)
	return core
}

// rendering puts a render's progress in the ledger, about once a second.
func (s *shift) rendering() func(stage string, done, total int) {
	var mu sync.Mutex
	return func(stage string, done, total int) {
		mu.Lock()
		defer mu.Unlock()
		if stage == "rendering" && time.Since(s.since) > time.Second {
			s.record(func(e *ledger.Entry) { e.Rendered = float64(100*done/total) / 100 })
		}
	}
}

// receipt says what a short was made from, and how its files stood then.
type receipt struct {
	Format int    `json:"format"`
	From   string `json:"from"`
	Files  string `json:"files"`
	Short  Short  `json:"short"`
}

func (s *Short) stamp() string {
	return stamp(s.Video, s.SRT, s.VTT, s.Description, s.Cover, s.Sheet, s.Figures)
}

// cutIfChanged plans the cut, and renders it unless that very short is there.
func (p *production) cutIfChanged(ctx context.Context) (*Short, error) {
	p.folders = nil
	if err := p.prepare(ctx, 0); err != nil {
		return nil, err
	}
	from := digest(build(), p.Encoder, p.list, p.description(), stamp(p.list.Music.File, p.list.Theme.Font))
	path, last := filepath.Join(ledger.Root(p.Out), "made", digest(p.id(), p.Draft, p.Captions)+".json"), receipt{}
	if found, err := stored.Read(path, 1, &last); found && err == nil && last.From == from && last.Short.Video == p.file(".mp4") && last.Files == last.Short.stamp() {
		return &last.Short, nil
	}
	short, err := p.deliver(ctx, p.description())
	if err != nil {
		return nil, err
	}
	short.Takes = nil
	return short, stored.Write(path, receipt{1, from, short.stamp(), *short})
}

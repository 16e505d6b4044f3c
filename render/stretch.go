package render

import (
	"context"
	"fmt"
	"io"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/shortsbench/shorts/internal/trace"
	"github.com/shortsbench/shorts/internal/whole"
	"github.com/shortsbench/shorts/render/internal/cache"
	"github.com/shortsbench/shorts/render/internal/ffmpeg"
	"github.com/shortsbench/shorts/render/internal/yuv"
)

// stretch is frames that are encoded together, starting on a keyframe.
type stretch struct {
	ffmpeg.Stretch
	start     int
	snapshots []Snapshot
	seeks     bool // it shows a video that is under way
}

func (s *stretch) snapshotNames() (names []string) {
	for _, snap := range s.snapshots {
		names = append(names, fmt.Sprintf("%s.%d.%d.yuv", s.Name, snap.Frame-s.start, snap.Width))
	}
	return names
}

// part parts each shot evenly, and names each part for all that shows in it,
// with times taken from its own start. A beat that only moved is then not drawn again.
func (e *encoding) part(ffmpegVersion string) (err error) {
	// Longer stretches start fewer encoders, and shorter ones leave less to redo.
	longest := 4 * ffmpeg.GOP
	if e.Draft {
		longest = 12 * ffmpeg.GOP
	}
	theme := e.list.Theme
	if theme.Font != "" {
		if theme.Font, err = cache.Sum(theme.Font); err != nil {
			return err
		}
	}
	for _, snap := range e.Snapshots {
		if w := e.picture.Width; snap.Frame < 0 || snap.Frame >= e.list.Frames || !slices.Contains([]int{w, w / 2, w / 4}, snap.Width) || snap.Width%2 != 0 {
			return fmt.Errorf("a film of %d frames, %d wide, has no snapshot of frame %d that is %d wide", e.list.Frames, w, snap.Frame, snap.Width)
		}
	}
	for _, shot := range e.list.Shots {
		gops := (len(shot.Cameras) + ffmpeg.GOP - 1) / ffmpeg.GOP
		parts := (len(shot.Cameras) + longest - 1) / longest
		if parts > 2 && 2*len(shot.Cameras) > e.list.Frames {
			parts += parts % 2 // no other shot's stretches will even out the cores' shares
		}
		for part := range parts {
			from, to := gops*part/parts*ffmpeg.GOP, min(gops*(part+1)/parts*ffmpeg.GOP, len(shot.Cameras))
			s := stretch{Stretch: ffmpeg.Stretch{Frames: to - from}, start: shot.Start + from}
			shown := []any{ffmpegVersion, e.picture, theme, shot.Cameras[from:to]}
			for _, pane := range shot.Panes {
				t := e.takes[pane.Take]
				pane = pane.Part(from, to-from)
				pane.Take, s.seeks = "", s.seeks || from > 0 && pane.Video != nil && pane.Video.File != "" && !pane.Video.Still
				shown = append(shown, pane, t.Files["poses.zst"], t.Files["events.jsonl"], t.Stage, t.Cast)
			}
			for _, it := range e.layout.During(s.start, s.start+s.Frames) {
				item := *it
				item.Start, item.End = it.Start-s.start, it.End-s.start
				shown = append(shown, item)
			}
			if s.Name, err = cache.Name(shown...); err != nil {
				return err
			}
			s.Name += ".mp4"
			s.snapshots = slices.DeleteFunc(slices.Clone(e.Snapshots), func(snap Snapshot) bool { return snap.Frame < s.start || snap.Frame >= s.start+s.Frames })
			e.stretches = append(e.stretches, s)
		}
	}
	return nil
}

// startPicture has workers make the stretches that are not kept, and hand over every snapshot.
func (e *encoding) startPicture(ctx context.Context, g *errgroup.Group) {
	advance := counter(e.list.Frames, e.Progress)
	var missing, kept []stretch
	for _, s := range e.stretches {
		if e.kept.Has(s.Name) {
			kept = append(kept, s)
			advance(s.Frames)
		} else {
			missing = append(missing, s)
		}
	}
	n := min(workers(), e.picture.Most())
	toEncode, toSnap := newRota(missing, n), newRota(kept, n)
	for i := range n {
		g.Go(func() (err error) {
			w := worker{e, e.newDrawer(e.picture.Width), yuv.NewFrame(e.picture.Width, e.picture.Height)}
			defer w.drawer.close()
			for s := toEncode.next(i); s != nil && err == nil; s = toEncode.next(i) {
				err = whole.Make(e.kept.Path(s.Name), func(temp string) error {
					return e.picture.Encode(ctx, temp, func(pipe io.Writer) error { return w.feed(ctx, s, pipe, advance) })
				})
			}
			for s := toSnap.next(i); s != nil && err == nil; s = toSnap.next(i) {
				err = w.recall(ctx, s)
			}
			return err
		})
	}
}

// rota gives each worker a run of stretches that follow on, so that its decoders need not seek and its takes stay open.
type rota struct {
	mu   sync.Mutex
	runs [][]stretch
}

func newRota(all []stretch, workers int) *rota {
	r := &rota{}
	for i := range workers {
		r.runs = append(r.runs, all[len(all)*i/workers:len(all)*(i+1)/workers])
	}
	return r
}

// next is nil when none is left to take. A worker whose run is done takes the later half of the longest that is left.
func (r *rota) next(worker int) *stretch {
	r.mu.Lock()
	defer r.mu.Unlock()
	own := &r.runs[worker]
	if len(*own) == 0 {
		longest := own
		for i := range r.runs {
			if len(r.runs[i]) > len(*longest) {
				longest = &r.runs[i]
			}
		}
		if len(*longest) == 1 && (*longest)[0].seeks {
			return nil // its own worker is there sooner than a decoder that has to seek
		}
		*longest, *own = (*longest)[:len(*longest)/2], (*longest)[len(*longest)/2:]
	}
	if len(*own) == 0 {
		return nil
	}
	s := &(*own)[0]
	*own = (*own)[1:]
	return s
}

type worker struct {
	*encoding
	drawer *drawer
	frame  *yuv.Frame
}

// feed draws a stretch into its encoder.
func (w *worker) feed(ctx context.Context, s *stretch, pipe io.Writer, advance func(frames int)) error {
	for n := range s.Frames {
		if err := w.drawer.fill(ctx, s.start+n, w.frame); err != nil {
			return err
		}
		if _, err := pipe.Write(w.frame.Bytes); err != nil {
			return err
		}
		for i, snap := range s.snapshots {
			if snap.Frame != s.start+n {
				continue
			}
			if err := w.snap(s, i); err != nil {
				return err
			}
		}
		if err := trace.Frame(s.start+n-n%ffmpeg.GOP, ffmpeg.GOP, w.frame.Bytes); err != nil {
			return err
		}
		advance(1)
	}
	return nil
}

// snap keeps the frame just drawn as one of a stretch's snapshots, and hands it over.
func (w *worker) snap(s *stretch, i int) error {
	small := w.frame.Shrunk(w.frame.W / s.snapshots[i].Width)
	if err := whole.Write(w.kept.Path(s.snapshotNames()[i]), small.Bytes); err != nil {
		return err
	}
	return s.snapshots[i].Use(small.Image())
}

// recall hands over the snapshots of a stretch that is kept, and draws those that are not.
func (w *worker) recall(ctx context.Context, s *stretch) (err error) {
	for i, name := range s.snapshotNames() {
		snap := s.snapshots[i]
		kept := yuv.Frame{W: snap.Width, H: snap.Width * w.frame.H / w.frame.W, Bytes: w.kept.Read(name)}
		if len(kept.Bytes) == kept.W*kept.H*3/2 {
			err = snap.Use(kept.Image())
		} else if err = w.drawer.fill(ctx, snap.Frame, w.frame); err == nil {
			err = w.snap(s, i)
		}
		if err != nil {
			return err
		}
	}
	return ctx.Err()
}

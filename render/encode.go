package render

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/shortsbench/shorts/internal/cut"
	"github.com/shortsbench/shorts/internal/whole"
	"github.com/shortsbench/shorts/render/internal/cache"
	"github.com/shortsbench/shorts/render/internal/ffmpeg"
	"github.com/shortsbench/shorts/render/internal/yuv"
)

// Options say how a film is encoded.
type Options struct {
	// Draft makes it 540×960, and quickly.
	Draft bool
	// Cache is a folder that keeps encoded stretches for the next cut. Without one, nothing is kept.
	Cache string
	// Progress, if set, is told of the frames done, by one goroutine at a time.
	Progress func(done, total int)
}

// workers is how many stretches are drawn and encoded at once. Each holds about 35 MB of buffers, hence the limit.
func workers() int { return min(runtime.GOMAXPROCS(0), 12) }

// stretch is frames that are encoded together, starting on a keyframe.
type stretch struct {
	ffmpeg.Stretch
	start int
}

// Encode writes the film as an MP4. The path holds either the whole film or what it held before.
func (f *Film) Encode(ctx context.Context, path string, o Options) (err error) {
	if o.Cache == "" {
		if o.Cache, err = os.MkdirTemp("", "shorts"); err != nil {
			return err
		}
		defer os.RemoveAll(o.Cache)
	}
	if o.Cache, err = filepath.Abs(o.Cache); err != nil {
		return err
	}
	if path, err = filepath.Abs(path); err != nil {
		return err
	}
	kept := cache.Cache{Dir: o.Cache}
	defer kept.Trim()
	picture, longest := ffmpeg.Picture{Width: cut.Width, Height: cut.Height, Preset: "veryfast", CRF: 20}, 4*ffmpeg.GOP
	if o.Draft {
		picture, longest = ffmpeg.Picture{Width: cut.Width / 2, Height: cut.Height / 2, Preset: "ultrafast", CRF: 23}, 12*ffmpeg.GOP
	}
	stretches, err := f.stretches(picture, longest)
	if err != nil {
		return err
	}

	var sound string
	g, working := errgroup.WithContext(ctx)
	g.Go(func() (err error) {
		sound, err = f.sound(working, kept)
		return err
	})
	queue, advance := make(chan stretch, len(stretches)), counter(f.list.Frames, o.Progress)
	var pieces []ffmpeg.Stretch
	for _, s := range stretches {
		queue <- s
		pieces = append(pieces, s.Stretch)
	}
	close(queue)
	for range workers() {
		g.Go(func() error { return f.work(working, queue, picture, kept, advance) })
	}
	if err := g.Wait(); err != nil {
		return err
	}
	return whole.Make(path, func(temp string) error { return ffmpeg.Join(ctx, kept.Dir, pieces, sound, temp) })
}

func counter(total int, tell func(done, total int)) func(frames int) {
	var mu sync.Mutex
	done := 0
	return func(frames int) {
		mu.Lock()
		defer mu.Unlock()
		if done += frames; tell != nil {
			tell(done, total)
		}
	}
}

// work draws stretches, and pipes each to an ffmpeg of its own.
func (f *Film) work(ctx context.Context, queue <-chan stretch, picture ffmpeg.Picture, kept cache.Cache, advance func(int)) error {
	d, frame := f.newDrawer(picture.Width), yuv.NewFrame(picture.Width, picture.Height)
	for s := range queue {
		had, err := kept.Need(s.Name, func(temp string) error {
			return picture.Encode(ctx, temp, func(pipe io.Writer) error {
				for n := range s.Frames {
					if err := d.draw(s.start+n, frame.Put); err != nil {
						return err
					}
					if _, err := pipe.Write(frame.Bytes); err != nil {
						return err
					}
					advance(1)
				}
				return nil
			})
		})
		if err != nil {
			return err
		}
		if had {
			advance(s.Frames)
		}
	}
	return nil
}

// stretches parts each shot evenly, and names each part for all that shows in
// it, with times taken from its own start. A beat that only moved is then not drawn again.
func (f *Film) stretches(picture ffmpeg.Picture, longest int) (all []stretch, err error) {
	theme := f.list.Theme
	if theme.Font != "" {
		if theme.Font, err = cache.Sum(theme.Font); err != nil {
			return nil, err
		}
	}
	for _, shot := range f.list.Shots {
		gops := (len(shot.Cameras) + ffmpeg.GOP - 1) / ffmpeg.GOP
		parts := (len(shot.Cameras) + longest - 1) / longest
		for part := range parts {
			from, to := gops*part/parts*ffmpeg.GOP, min(gops*(part+1)/parts*ffmpeg.GOP, len(shot.Cameras))
			s := stretch{ffmpeg.Stretch{Frames: to - from}, shot.Start + from}
			shown := []any{picture, theme, shot.Cameras[from:to]}
			for _, pane := range shot.Panes {
				t := f.takes[pane.Take]
				pane = pane.Part(from, to-from)
				pane.Take = ""
				shown = append(shown, pane, t.Files["poses.zst"], t.Files["events.jsonl"], t.Stage, t.Cast)
			}
			for _, it := range f.layout.During(s.start, s.start+s.Frames) {
				item := *it
				item.Start, item.End = it.Start-s.start, it.End-s.start
				shown = append(shown, item)
			}
			if s.Name, err = cache.Name(shown...); err != nil {
				return nil, err
			}
			all = append(all, s)
		}
	}
	return all, nil
}

package render

import (
	"context"
	"fmt"
	"io"
	"math"
	"os"

	"github.com/shortsbench/shorts/bench/take"
	"github.com/shortsbench/shorts/internal/wav"
	"github.com/shortsbench/shorts/internal/whole"
	"github.com/shortsbench/shorts/render/internal/cache"
	"github.com/shortsbench/shorts/render/internal/ffmpeg"
	"github.com/shortsbench/shorts/render/internal/mix"
)

// sound returns the path of the film's encoded sound.
func (f *Film) sound(ctx context.Context, kept cache.Cache) (path string, err error) {
	music := f.list.Music
	if music.File != "" {
		if music.File, err = cache.Sum(music.File); err != nil {
			return "", err
		}
	}
	heard := []any{f.list.Frames, music}
	for _, s := range f.list.Sounds {
		if s.File, err = cache.Sum(s.File); err != nil {
			return "", err
		}
		heard = append(heard, s)
	}
	name, err := cache.Name(heard...)
	if err != nil {
		return "", err
	}
	_, err = kept.Need(name, func(temp string) error { return f.mix(ctx, temp) })
	return kept.Path(name), err
}

func (f *Film) mix(ctx context.Context, path string) (err error) {
	var own *wav.Reader
	if file := f.list.Music.File; file != "" {
		decoded := whole.Temp(path)
		defer os.Remove(decoded)
		if err := ffmpeg.DecodeSound(ctx, file, decoded, float64(f.list.Frames)/take.FPS); err != nil {
			return err
		}
		if own, err = wav.Open(decoded); err != nil {
			return err
		}
		defer own.Close()
	}
	m, err := mix.New(f.list, own)
	if err != nil {
		return err
	}
	// AAC moves peaks, so the encoded sound is measured, and limited harder if it is over.
	const allowed = -1.2 // dBTP, with room for meters that differ
	target, ceiling, peak := float64(mix.Target), -2.2, 0.0
	for range 4 {
		if err := ffmpeg.EncodeSound(ctx, path, func(w io.Writer) error { return m.Write(w, target, ceiling) }); err != nil {
			return err
		}
		if _, peak, err = ffmpeg.Measure(ctx, path); err != nil || peak <= allowed {
			return err
		}
		ceiling -= math.Ceil(2*(peak-allowed)) / 2
	}
	return fmt.Errorf("the encoded sound still peaks at %.1f dBTP", peak)
}

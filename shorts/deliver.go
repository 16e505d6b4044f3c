package shorts

import (
	"context"
	"errors"
	"os"
	"path/filepath"

	"github.com/shortsbench/shorts/bench/take"
	"github.com/shortsbench/shorts/internal/cut"
	"github.com/shortsbench/shorts/internal/geom"
	"github.com/shortsbench/shorts/internal/whole"
	"github.com/shortsbench/shorts/shorts/internal/plan"
	"github.com/shortsbench/shorts/subtitles"
)

// Short is a finished video and the files beside it. Paths are absolute.
type Short struct {
	Video       string `json:"video"`
	SRT         string `json:"srt"`
	VTT         string `json:"vtt"`
	Description string `json:"description"`
	Cover       string `json:"cover"`
	Sheet       string `json:"sheet"`
	// Figures lists each figure of an explain short with its source.
	Figures string  `json:"figures,omitempty"`
	Seconds float64 `json:"seconds"`
	// TrimmedSeconds is how much thinking was cut out.
	TrimmedSeconds float64 `json:"trimmed_seconds"`
	Shot
}

func (o *Options) width() int {
	if o.Draft {
		return cut.Width / 2
	}
	return cut.Width
}

// file is the path of one of the short's files. A draft never replaces the real thing.
func (p *production) file(ending string) string {
	if p.Draft {
		ending = ".draft" + ending
	}
	if p.Captions != "" {
		ending = ".captions-" + p.Captions + ending
	}
	return filepath.Join(p.dir(), p.script.Name+ending)
}

// deliver makes all of the short's files aside, and moves them into place only when every one is whole.
func (p *production) deliver(ctx context.Context, description string) (*Short, error) {
	release, err := claim(ctx, p.dir())
	if err != nil {
		return nil, err
	}
	defer release()
	s := &Short{Video: p.file(".mp4"), SRT: p.file(".srt"), VTT: p.file(".vtt"), Description: p.file(".description.txt"),
		Cover: p.file(".cover.jpg"), Sheet: p.file(".sheet.jpg"), Seconds: geom.Round(float64(p.list.Frames)/take.FPS, 3), Shot: p.shot}
	for _, b := range p.beats {
		s.TrimmedSeconds = geom.Round(s.TrimmedSeconds+float64(plan.Length(b.Trims))/take.FPS, 3)
	}
	pending := whole.Temp(filepath.Join(p.dir(), "short"))
	defer os.RemoveAll(pending)
	aside := func(path string) string { return filepath.Join(pending, filepath.Base(path)) }

	cues := plan.Cues(p.list)
	srt, srtErr := subtitles.SRT(cues)
	vtt, vttErr := subtitles.VTT(cues)
	if err := errors.Join(srtErr, vttErr, whole.Write(aside(s.SRT), srt), whole.Write(aside(s.VTT), vtt), whole.Write(aside(s.Description), []byte(description))); err != nil {
		return nil, err
	}
	paths := []string{s.SRT, s.VTT, s.Description}
	if p.book != nil {
		s.Figures = p.file(".figures.json")
		if err := p.writeFigures(aside(s.Figures)); err != nil {
			return nil, err
		}
		paths = append(paths, s.Figures)
	}
	made, err := p.pictures(ctx, s, aside)
	if err != nil {
		return nil, err
	}
	for _, path := range append(paths, made...) {
		if err := os.Rename(aside(path), path); err != nil {
			return nil, err
		}
	}
	return s, nil
}

package render

import (
	"context"

	"github.com/shortsbench/shorts/internal/cut"
	"github.com/shortsbench/shorts/render/internal/yuv"
)

// videoRows is the height of the bands in which overlays go over a video. They fit the cache, and part any pane evenly.
const videoRows = 16

// decoded is what a video pane shows at a frame of its shot, before it is dimmed.
func (d *drawer) decoded(ctx context.Context, shot *cut.Shot, index, frame int) (*yuv.Frame, error) {
	pane, height := &shot.Panes[index], d.height/len(shot.Panes)
	if pane.Video.File == "" {
		if d.blank == nil || d.blank.H != height {
			d.blank = gradient(d.film.list.Theme, d.width, height)
		}
		return d.blank, nil
	}
	pixels, err := d.players[index].Frame(ctx, pane.Video, pane.Frame(frame), d.width, height)
	return &yuv.Frame{W: d.width, H: height, Bytes: pixels}, err
}

// gradient stands in for footage. It is lighter than the theme's panels, so that a card shows against it.
func gradient(t cut.Theme, w, h int) *yuv.Frame {
	frame, rows := yuv.NewFrame(w, h), make([]yuv.Pixel, 2*w)
	for y := 0; y < h; y += 2 {
		color := yuv.Of(t.Panel.Mix(0x5f8fe8, 0.55).Mix(t.Panel.Mix(t.After, 0.4), float64(y)/float64(h)))
		for i := range rows {
			rows[i] = color
		}
		frame.Put(y, rows)
	}
	return frame
}

// fillVideo puts a video pane into a frame. Its pixels stay as they were decoded, but under the overlays.
func (d *drawer) fillVideo(ctx context.Context, shot *cut.Shot, index, frame int, out *yuv.Frame) error {
	picture, err := d.decoded(ctx, shot, index, frame)
	if err != nil {
		return err
	}
	top := index * picture.H
	out.Paste(top, picture, dimming(&shot.Panes[index], frame))
	for y := top; y < top+picture.H; y += videoRows {
		d.overlays.Band(d.glass, y)
		out.Absorb(y, d.glass)
	}
	return nil
}

// drawVideo is the plain twin of fillVideo, for single pictures.
func (d *drawer) drawVideo(ctx context.Context, shot *cut.Shot, index, frame int, use func(y int, rows []yuv.Pixel)) error {
	picture, err := d.decoded(ctx, shot, index, frame)
	if err != nil {
		return err
	}
	defer clear(d.glass)
	for y := 0; y < picture.H; y += videoRows {
		picture.Unpack(y, d.glass)
		yuv.Dim(d.glass, dimming(&shot.Panes[index], frame))
		d.overlays.Band(d.glass, index*picture.H+y)
		use(index*picture.H+y, d.glass)
	}
	return nil
}

// close ends the decoders that the drawer started.
func (d *drawer) close() {
	for i := range d.players {
		d.players[i].Close()
	}
}

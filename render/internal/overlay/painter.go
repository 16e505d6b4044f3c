package overlay

import (
	"maps"
	"math"

	"github.com/shortsbench/shorts/internal/cut"
	"github.com/shortsbench/shorts/internal/geom"
	"github.com/shortsbench/shorts/internal/model"
	"github.com/shortsbench/shorts/render/internal/card"
	"github.com/shortsbench/shorts/render/internal/yuv"
)

// Frames in which an overlay eases in and out.
const easeIn, easeOut = 6, 4

// Painter draws a layout's frames at one size. Each goroutine needs its own.
type Painter struct {
	layout  *Layout
	scale   float64
	sprites map[*Item]*sprite
	cards   map[*Item]*card.Canvas
	strokes []stroke // under the stamps
	stamps  []stamp
	dots    []stroke // over them
}

// NewPainter draws at a width in pixels.
func NewPainter(l *Layout, width int) *Painter {
	return &Painter{layout: l, scale: float64(width) / cut.Width, sprites: map[*Item]*sprite{}, cards: map[*Item]*card.Canvas{}}
}

// Frame gets ready to draw a frame's bands.
func (p *Painter) Frame(frame int) {
	p.strokes, p.stamps, p.dots = p.strokes[:0], p.stamps[:0], p.dots[:0]
	maps.DeleteFunc(p.cards, func(it *Item, _ *card.Canvas) bool { return frame < it.Start || frame >= it.End })
	maps.DeleteFunc(p.sprites, func(it *Item, _ *sprite) bool { return frame < it.Start || frame >= it.End })
	shot, whole := p.layout.list.ShotAt(frame), cut.Rect{X1: cut.Width, Y1: cut.Height}
	for i := 1; i < len(shot.Panes); i++ {
		y := shot.PaneRect(i).Y0
		p.line(whole, cut.Point{Y: y}, cut.Point{X: cut.Width, Y: y}, 5, p.layout.Theme.Panel, 1)
	}
	for _, it := range p.layout.Items {
		if it.Start <= frame && frame < it.End {
			p.item(it, frame-it.Start)
		}
	}
}

// Band draws over whole rows of the picture, the first of which is row y.
func (p *Painter) Band(pixels []yuv.Pixel, y int) {
	w := int(math.Round(p.scale * cut.Width))
	b := band{pixels, w, y, y + len(pixels)/w}
	for i := range p.strokes {
		p.strokes[i].draw(b)
	}
	for i := range p.stamps {
		p.stamps[i].draw(b)
	}
	for i := range p.dots {
		p.dots[i].draw(b)
	}
}

func (p *Painter) item(it *Item, age int) {
	in, out := 1.0, 1.0
	if !it.Instant[0] {
		in = geom.Ramp(float64(age+1), 0, easeIn)
	}
	if !it.Instant[1] {
		out = geom.Ramp(float64(it.End-it.Start-age), 0, easeOut+1)
	}
	grown := 1 - (1-in)*(1-in)*(1-in)
	// Nothing grows past its box, which is what keeps overlays apart.
	at, scale, alpha := it.Box.Middle(), geom.Lerp(0.78, 1, grown)*geom.Lerp(0.94, 1, out), min(2*in, out, 1)
	if it.Follows {
		scale, alpha = geom.Lerp(0.9, 1, grown)*geom.Lerp(0.94, 1, out), out
	}
	switch it.Kind {
	case cut.Meter:
		p.meter(it, age, alpha*it.Shown[age])
		return
	case cut.Board:
		scale = geom.Lerp(scale, 1, 0.7)
		p.card(it, age)
	case cut.Pips:
		p.pips(it, age, scale, alpha)
	case cut.Figure:
		at.Y += figureRise * (math.Pow(geom.Ramp(float64(age), 40, 0), 2) - 0.5)
		scale, alpha = geom.Lerp(0.4, 1, grown), out
	case cut.Pin:
		p.leader(it, age, grown, alpha)
	default:
	}
	if p.sprites[it] == nil {
		p.sprites[it] = newSprite(it.Block, p.scale)
	}
	p.stamps = append(p.stamps, stamp{p.sprites[it], at.X * p.scale, at.Y * p.scale, scale, uint32(256 * alpha)})
}

func (p *Painter) line(pane cut.Rect, a, b cut.Point, radius float64, color model.Color, alpha float64) {
	k := p.scale
	p.strokes = append(p.strokes, stroke{a.X * k, a.Y * k, b.X * k, b.Y * k, radius * k, int(pane.Y0 * k), int(pane.Y1 * k), yuv.Of(color), alpha})
}

// leader ties a pin to its point, or to the middle of the length that it measures.
func (p *Painter) leader(it *Item, age int, grown, alpha float64) {
	type part struct {
		a, b   cut.Point
		radius float64
	}
	at := it.anchor(age)
	parts := []part{{at, at.Lerp(leadsTo(it.Box, at), grown), 2.5}, {at, at, 9 * grown}}
	if len(it.Span) > 0 {
		a, b := at.Lerp(it.Track[age], grown), at.Lerp(it.Span[age], grown)
		k := 17 / max(a.Dist(b), 1e-6)
		tick := func(end cut.Point) part {
			dx, dy := (a.Y-b.Y)*k, (b.X-a.X)*k
			return part{cut.Point{X: end.X - dx, Y: end.Y - dy}, cut.Point{X: end.X + dx, Y: end.Y + dy}, 3.5}
		}
		parts = []part{parts[0], {a, b, 3.5}, tick(a), tick(b)}
	}
	for _, s := range parts {
		p.line(it.Pane, s.a, s.b, s.radius+3, p.layout.Theme.Panel, alpha)
	}
	for _, s := range parts {
		p.line(it.Pane, s.a, s.b, s.radius, it.Block.Style.Text, alpha)
	}
}

// meter is a bar whose lost part lingers, white, for a moment.
func (p *Painter) meter(it *Item, age int, alpha float64) {
	const radius, lingers, drains = meterHeight / 2, 14, 10
	at := it.Track[age]
	bar := func(share, r float64, color model.Color) {
		left := cut.Point{X: at.X - meterWidth/2 + radius, Y: at.Y}
		if share > 0 {
			p.line(it.Pane, left, cut.Point{X: left.X + share*(meterWidth-2*radius), Y: at.Y}, r, color, alpha)
		}
	}
	late := 0.0
	for i := range drains {
		late += it.Values[max(age-lingers-i, 0)] / drains
	}
	bar(1, radius+4, p.layout.Theme.Panel)
	if late > it.Values[age]+1e-6 {
		bar(late, radius-0.5, 0xffffff)
	}
	bar(it.Values[age], radius, model.Color(0xff4a3c).Mix(0x5fdc5a, geom.Smooth(it.Values[age], 0.3, 0.95)))
}

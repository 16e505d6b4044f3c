package overlay

import (
	"math"
	"slices"

	"github.com/shortsbench/shorts/internal/cut"
	"github.com/shortsbench/shorts/internal/geom"
	"github.com/shortsbench/shorts/render/internal/yuv"
)

// pipPitch is the pixels from one of a row of dots to the next.
func pipPitch(count int) float64 { return min(42, 420/float64(max(count, 1))) }

// addPips sets a name with room for the dots beside it. It stands under a hook, and moves up when that has gone.
func (l *Layout) addPips(o cut.Overlay) {
	const worth = 30 // frames, for which it would move
	for _, hook := range l.During(o.Start, o.End) {
		if hook.Kind == cut.Hook && hook.End < o.End-worth && len(o.Values) > hook.End-o.Start &&
			!slices.ContainsFunc(l.During(hook.End, hook.End+1), func(it *Item) bool { return it.Kind == cut.Hook }) {
			rest := o
			rest.Start, rest.Values, o.End = hook.End, o.Values[hook.End-o.Start:], hook.End
			l.addPips(o)
			l.addPips(rest)
			return
		}
	}
	it, s := l.item(o), l.style(o)
	dots := pipPitch(o.Count) * float64(o.Count)
	width := l.list.Safe.W() - dots - 14
	it.Count, it.Block = o.Count, s.set(s.split(l.font, shape(l.font, cut.Words(o.Text)), width), width)
	it.Block.W, it.Block.H = max(it.Block.W, 14)+dots+14, max(it.Block.H, 56)
	l.place(&it)
	l.Items = append(l.Items, &it)
}

// pips draws the dots. One that goes out or lights up flashes and swells as it does.
func (p *Painter) pips(it *Item, age int, scale, alpha float64) {
	const turns = 12 // frames
	theme, pitch, middle := p.layout.Theme, pipPitch(it.Count), it.Box.Middle()
	for i := range it.Count {
		lit := 0.0
		for back := 0; back < turns && len(it.Values) > 0; back++ {
			lit += geom.Clamp(it.Values[min(max(age-back, 0), len(it.Values)-1)]-float64(i), 0, 1) / turns
		}
		flash := 0.0
		if n := len(it.Values); n > 0 && it.Values[min(age, n-1)] != it.Values[min(max(age-turns, 0), n-1)] {
			flash = math.Sin(math.Pi * lit)
		}
		color := theme.Panel.Mix(theme.Text, 0.2).Mix(theme.Ink("red"), lit).Mix(theme.Text, 0.7*flash)
		x := (middle.X + (it.Box.W()/2-14-pitch*(float64(it.Count-i)-0.5))*scale) * p.scale
		y, radius := middle.Y*p.scale, pitch*(0.37+0.16*flash)*scale*p.scale
		p.dots = append(p.dots, stroke{x, y, x, y, radius, 0, cut.Height, yuv.Of(color), alpha})
	}
}

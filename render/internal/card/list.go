package card

import "github.com/shortsbench/shorts/internal/cut"

func (s *setter) list(items []cut.CardText) {
	p, left := pen{size: 49 * s.k, color: s.theme.Text}, s.left+48*s.k
	for _, item := range items {
		h, color := max(s.height(item.Text, p, s.right-left), leading*p.size)+26*s.k, s.inkOr(item.Ink)
		s.lightRow(h, color, item)
		at := cut.Point{X: s.left + 13*s.k, Y: s.y + 13*s.k + leading*p.size/2 + 2}
		s.box(cut.Around(at, 18*s.k, 18*s.k), 20, s.track)
		s.grow(cut.Around(at, 0, 0), cut.Around(at, 24*s.k, 24*s.k), 20, color, item.At)
		pieces := s.pieces(item.Text, p)
		for i := range pieces { // the words light up one after another
			pieces[i].pen = pieces[i].on(item.At+min(2*i, 16), faint/2)
		}
		s.set(pieces, left, s.right, s.y+13*s.k)
		s.y += h
	}
}

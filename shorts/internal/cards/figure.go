package cards

import "github.com/shortsbench/shorts/internal/cut"

type figure []struct {
	part
	format
	Value expression `json:"value" need:"yes"`
}

func (f *figure) deal(h *hand, c *cut.Card) {
	for i, one := range *f {
		x := h.number(one.Value.Node, nil)
		c.Figures = append(c.Figures, cut.CardValue{CardText: h.lead(one.part, i, len(*f)), Number: h.writer(one.format, x)(x)})
	}
	h.spread(times(c.Figures))
}

// lead labels one of a few parts that are all that a card has. The first does not wait for its name to be said.
func (h *hand) lead(p part, i, of int) cut.CardText {
	t := h.label(p, nil, 0, seriesInk(i, of))
	if i == 0 && !p.On.Present() {
		t.At = 0
	}
	return t
}

package cards

import (
	"github.com/shortsbench/shorts/internal/conf"
	"github.com/shortsbench/shorts/internal/cut"
)

const mostItems = 8

type list []item

type item struct {
	repeated
	Text  conf.Text `json:"text" need:"yes"`
	Color cut.Ink   `json:"color"`
	On    conf.Text `json:"on"`
}

// Decode implements conf.Decoder.
func (i *item) Decode(n conf.Node) { textOr(n, &i.Text, i) }

func (l *list) deal(h *hand, c *cut.Card) {
	for _, it := range *l {
		for nth, with := range h.each(it.repeated, it.Text.Node, mostItems-len(c.List)) {
			t := h.label(part{Name: it.Text, Color: it.Color, On: it.On}, with, nth, "after")
			// An item has many words, and one of them may well be said early by chance.
			if n := len(c.List); !it.On.Present() && n > 0 && t.At <= c.List[n-1].At {
				t.At, t.Said = uncued, false
			}
			c.List = append(c.List, t)
		}
	}
	h.spread(times(c.List))
}

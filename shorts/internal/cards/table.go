package cards

import (
	"slices"
	"strings"

	"github.com/shortsbench/shorts/internal/conf"
	"github.com/shortsbench/shorts/internal/cut"
	"github.com/shortsbench/shorts/internal/figures"
	"github.com/shortsbench/shorts/internal/sheet"
)

const mostRows = 10

type table struct {
	Columns []column `json:"columns" need:"yes" most:"5"`
	Rows    []row    `json:"rows" need:"yes" most:"10"`
}

type column struct {
	format
	Name  conf.Text `json:"name"`
	Color cut.Ink   `json:"color"`
}

type row struct {
	part
	repeated
	Values []expression `json:"values"`
	Cells  []conf.Text  `json:"cells"`
	at     conf.Node
}

// Decode implements conf.Decoder.
func (c *column) Decode(n conf.Node) { textOr(n, &c.Name, c) }

// Decode implements conf.Decoder.
func (t *table) Decode(n conf.Node) {
	n.Fields(t)
	filled(n, "rows")
	if n.Get("columns").Present() && len(t.Columns) < 2 {
		n.Get("columns").Errorf("a table needs two columns or more: the first holds the rows' names")
		return
	}
	for i, r := range t.Rows {
		at := n.Get("rows").Items()[i]
		switch t.Rows[i].at = at; {
		case !at.IsMap(), len(t.Columns) == 0:
		case len(r.Values) > 0 && len(r.Cells) > 0:
			at.Errorf("a row has values or cells, not both")
		case len(r.Values)+len(r.Cells) != len(t.Columns)-1:
			at.Hintf("the first column holds the row's name; put anything that holds a comma in quotes",
				"expected %d values or cells, found %d", len(t.Columns)-1, len(r.Values)+len(r.Cells))
		}
	}
	hasValues := slices.ContainsFunc(t.Rows, func(r row) bool { return len(r.Values) > 0 })
	for i, at := range n.Get("columns").Items() {
		if i == 0 || !hasValues {
			at.Get("decimals").Hintf(`they are for "values"; names and cells are shown as they are typed`,
				"a column of texts has no decimals")
		}
	}
}

// columnNumbers are the numbers of one column.
type columnNumbers struct {
	asTyped bool      // some are a table's cells, and have been written already
	values  []float64 // the others, which are rounded together
	rows    []int     // of each value
}

func (t *table) fill(fl *filler) cut.CardBody {
	out := &sheet.Table{}
	numbers := make([]columnNumbers, len(t.Columns))
	for _, r := range t.Rows {
		for nth, with := range fl.each(r.repeated, r.at, mostRows-len(out.Rows)) {
			filled := sheet.Row{CardText: fl.label(r.part, with, nth, "")}
			for _, cell := range r.Cells {
				filled.Cells = append(filled.Cells, fl.text(cell, with))
			}
			for i, v := range r.Values {
				in := &numbers[i+1]
				value := fl.value(v.Node, with)
				text, written := value.(string)
				if cell, isCell := value.(figures.Cell); isCell {
					text, written = fl.cell(t.Columns[i+1].format, cell)
					in.asTyped = in.asTyped || written
				}
				filled.Cells = append(filled.Cells, text)
				if !written {
					in.values = append(in.values, fl.asNumber(v.Node, value, with))
					in.rows = append(in.rows, len(out.Rows))
				}
			}
			out.Rows = append(out.Rows, filled)
		}
	}
	for i, col := range t.Columns {
		in := numbers[i]
		out.Columns = append(out.Columns, col.heading(fl, in.asTyped || len(in.values) > 0))
		write := fl.writer(col.format, in.values...)
		for j, x := range in.values {
			out.Rows[in.rows[j]].Cells[i-1] = write(x).String()
		}
	}
	fl.spread(times(out.Rows))
	return out
}

// heading is the column's name, with its unit if the column has no numbers to carry that.
func (c column) heading(fl *filler, hasNumbers bool) cut.CardText {
	text := fl.text(c.Name, nil)
	if unit := fl.text(c.Unit, nil); unit != "" && !hasNumbers {
		text = strings.TrimPrefix(text+", "+unit, ", ")
	}
	return cut.CardText{Text: text, Ink: c.Color}
}

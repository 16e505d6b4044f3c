package table

import (
	"regexp"
	"slices"
	"strings"

	"github.com/shortsbench/shorts/internal/diag"
)

var total = regexp.MustCompile(`(?i)^((grand )?totals?|sum|итого?|всего|сумма):?$`)

func readCSV(text string) ([]map[string]any, *diag.Problem) {
	s := split(text)
	if s.broken != nil || len(s.records) == 0 {
		return nil, s.broken
	}
	at, p := s.header()
	if p != nil {
		return nil, p
	}
	head, body := s.records[at], s.records[at+1:]
	for i, name := range head.cells {
		if name != "" && slices.Index(head.cells, name) < i {
			return nil, problem(head.line, "", "two columns are called %q", name)
		}
	}
	for _, r := range body {
		if r.extent > head.extent || len(r.cells) < head.extent {
			return nil, misfit(r, head)
		}
	}
	if n := len(body); n > 2 && slices.ContainsFunc(body[n-1].cells, total.MatchString) &&
		!slices.ContainsFunc(body[:n-1], func(r record) bool { return slices.ContainsFunc(r.cells, total.MatchString) }) {
		return nil, problem(body[n-1].line, "delete the row, or rename it if it is to be shown", "the last row is a total, which would be read as data")
	}

	rows := make([]map[string]any, len(body))
	for i := range rows {
		rows[i] = map[string]any{}
	}
	columns := make([]column, head.extent)
	var file marks
	for i := range columns {
		columns[i] = newColumn(head.cells[i], i, body)
		file |= columns[i].marks
	}
	for _, c := range columns {
		if c.name == "" {
			continue // such as the index that pandas writes
		}
		if p := c.fill(rows, file, s.separator); p != nil {
			return nil, p
		}
	}
	return rows, nil
}

// header finds the record that names the columns: the first as wide as the data. What is above it is a title.
func (s sheet) header() (int, *diag.Problem) {
	at := max(slices.IndexFunc(s.records, func(r record) bool {
		return r.extent >= s.width && 2*r.filled() >= s.width && !strings.HasPrefix(r.cells[0], "# ")
	}), 0)
	head, numbers := s.records[at], 0
	for _, cell := range head.cells {
		if isNumber(cell) {
			numbers++
		}
	}
	if numbers > 0 && at > 0 && s.records[at-1].filled() > 1 { // it is data, and the one above was the header
		return 0, misfit(head, s.records[at-1])
	}
	if numbers == head.filled() {
		return 0, problem(head.line, "add a line above it, such as distance,damage", "the first row holds numbers, not the columns' names")
	}
	return at, nil
}

func (r record) filled() (n int) {
	for _, cell := range r.cells {
		if cell != "" {
			n++
		}
	}
	return n
}

func misfit(r, head record) *diag.Problem {
	hint, cells := "fill the row out, or delete it if it is a note", len(r.cells)
	if r.extent > head.extent {
		hint, cells = "name every column, and put quotes round a cell that holds the separator, such as a decimal comma", r.extent
	}
	return problem(r.line, hint, "the header on line %d has %d columns, and this row has %d", head.line, head.extent, cells)
}

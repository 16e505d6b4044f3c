package table

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/shortsbench/shorts/internal/diag"
)

// marks is a set of decimal marks.
type marks int

const (
	point marks = 1 << iota
	comma
)

var (
	spellings = map[marks]*regexp.Regexp{point: spelling(`\.`, `,`), comma: spelling(`,`, `\.`)}
	signs     = strings.NewReplacer("−", "-", "–", "-", "\u00a0", " ", "\u202f", " ", "\u2009", " ", "’", "'")
	digits    = map[marks]*strings.Replacer{point: strings.NewReplacer(",", "", " ", "", "'", "", "%", ""), comma: strings.NewReplacer(".", "", ",", ".", " ", "", "'", "", "%", "")}
	blanks    = []string{"", "-", "–", "—", "n/a", "na", "nan", "null", "н/д"}
)

func spelling(decimal, thousands string) *regexp.Regexp {
	whole := `\d+|[1-9]\d{0,2}(?:(?:` + thousands + `\d{3})+|(?: \d{3})+|(?:'\d{3})+)`
	return regexp.MustCompile(`^[-+]?(?:(?:` + whole + `)(?:` + decimal + `\d+)?|` + decimal + `\d+)(?:[eE][-+]?\d+)?(?: ?%)?$`)
}

// reading is a cell as a number, under each decimal mark that makes it one.
type reading struct {
	marks
	by [comma + 1]float64
}

func read(cell string) (r reading) {
	cell = signs.Replace(cell)
	for mark, spelt := range spellings {
		if spelt.MatchString(cell) {
			if x, err := strconv.ParseFloat(digits[mark].Replace(cell), 64); err == nil {
				r.marks, r.by[mark] = r.marks|mark, x
			}
		}
	}
	return r
}

func isNumber(cell string) bool { return read(cell).marks != 0 }

type cell struct {
	reading
	text      string
	row, line int
}

// column holds numbers if at least half of its cells are.
type column struct {
	name    string
	cells   []cell // but for the blank ones
	numeric bool
	marks   marks // those that its numbers prove
}

func newColumn(name string, index int, body []record) column {
	c, numbers, known := column{name: name}, 0, 0
	for row, r := range body {
		one := cell{read(r.cells[index]), r.cells[index], row, r.line}
		if one.text != "" {
			c.cells = append(c.cells, one)
		}
		if !one.blank() {
			known++
		}
		if one.marks != 0 {
			numbers++
		}
		if one.marks != point|comma {
			c.marks |= one.marks
		}
	}
	if c.numeric = numbers > 0 && 2*numbers >= known; c.numeric {
		c.cells = slices.DeleteFunc(c.cells, cell.blank)
	} else {
		c.marks = 0
	}
	return c
}

func (c cell) blank() bool { return slices.Contains(blanks, strings.ToLower(c.text)) }

// fill puts the column's values into the rows, given the marks that the whole file proves.
func (c column) fill(rows []map[string]any, file marks, separator rune) *diag.Problem {
	for _, one := range c.cells {
		if c.numeric && one.marks == 0 {
			return problem(one.line, "a column of numbers holds nothing else: no units, notes or second header", "%.40q is not a number, in the column %q", one.text, c.name)
		}
	}
	for _, one := range c.cells {
		if !c.numeric {
			rows[one.row][c.name] = one.text
			continue
		}
		if strings.HasSuffix(one.text, "%") != strings.HasSuffix(c.cells[0].text, "%") {
			return problem(one.line, "write all as percentages, or none", "%q and %q are both in the column %q", c.cells[0].text, one.text, c.name)
		}
		mark := one.marks
		if mark == point|comma {
			if mark = c.decide(one, file, separator); mark == 0 {
				return problem(one.line, "write thousands with no mark, or give the decimals one more 0", "%q could be thousands or decimals, in the column %q", one.text, c.name)
			}
		}
		rows[one.row][c.name] = tidy(one.by[mark])
	}
	return nil
}

// decide finds the decimal mark for a cell such as 1,250, or gives 0.
func (c column) decide(one cell, file marks, separator rune) marks {
	own := point
	if strings.Contains(one.text, ",") {
		own = comma
	}
	usual := map[rune]marks{',': point, ';': comma}[separator]
	switch {
	case one.by[point] == one.by[comma]:
		return point
	case c.marks == point, c.marks == comma:
		return c.marks
	case file == own, file == usual && file != 0:
		return file
	case file == 0 && (own == usual || own == point && usual == 0):
		return own
	}
	return 0
}

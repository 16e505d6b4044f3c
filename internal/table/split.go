package table

import (
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/shortsbench/shorts/internal/diag"
)

// record is a line of cells that is not empty.
type record struct {
	line   int
	cells  []string
	extent int // how many there are, up to the last that holds something
}

// sheet is a text parted by one separator.
type sheet struct {
	separator rune
	records   []record
	width     int           // the usual extent
	fit       int           // how many records bear the separator out
	broken    *diag.Problem // the first line that could not be parted
}

const noSeparator = '\x1f'

var (
	sepLine = regexp.MustCompile(`(?i)^"?sep=([,;\t|:])"?[,;\t ]*\n`)
	unsplit = regexp.MustCompile(`\d[;\t|]|[;\t|]\d`)
)

// split finds the separator that gives the most lines one shape. Commas come last, since numbers hold them too.
func split(text string) sheet {
	if m := sepLine.FindStringSubmatch(text); m != nil {
		return splitBy(text[len(m[0])-1:], rune(m[1][0]))
	}
	best := splitBy(text, noSeparator)
	if len(best.records) > 1 && !strings.ContainsAny(best.records[0].cells[0], ",;\t|") &&
		!slices.ContainsFunc(best.records[1:], func(r record) bool { return !isNumber(r.cells[0]) }) {
		return best // one column, perhaps with decimal commas
	}
	for _, separator := range "\t;|," {
		if s := splitBy(text, separator); s.fit > best.fit {
			best = s
		}
	}
	return best
}

func splitBy(text string, separator rune) sheet {
	s := sheet{separator: separator}
	r := csv.NewReader(strings.NewReader(text))
	r.Comma, r.FieldsPerRecord, r.TrimLeadingSpace = separator, -1, separator != '\t'
	for {
		cells, err := r.Read()
		if errors.Is(err, io.EOF) {
			break
		}
		if failed, is := errors.AsType[*csv.ParseError](err); is {
			if s.broken == nil {
				s.broken = problem(failed.StartLine, `put the whole cell in quotes, and write each quote inside it as ""`, "a quote is out of place, or never closed")
			}
			continue
		}
		one := record{cells: cells}
		one.line, _ = r.FieldPos(0)
		for i := range cells {
			if cells[i] = strings.TrimSpace(cells[i]); cells[i] != "" {
				one.extent = i + 1
			}
		}
		if one.extent > 0 {
			s.records = append(s.records, one)
		}
	}
	extents, counts := map[int]int{}, map[int]int{}
	for _, one := range s.records {
		if extents[one.extent]++; one.extent > 1 && extents[one.extent] >= extents[s.width] {
			s.width = one.extent
		}
		if n := len(one.cells); n > 1 && (separator != ',' || !slices.ContainsFunc(one.cells, unsplit.MatchString)) {
			counts[n]++
			s.fit = max(s.fit, counts[n])
		}
	}
	return s
}

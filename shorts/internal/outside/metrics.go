package outside

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/shortsbench/shorts/internal/diag"
	"github.com/shortsbench/shorts/internal/media"
)

// soleActor is whose the metrics are in a file with no "actor" column.
const soleActor = "game"

// mostCells bounds the table that is written, with its row for each frame and actor.
const mostCells = 4_000_000

// sheet is a CSV file from its header down.
type sheet struct {
	path        string
	comma       rune
	names       []string
	clock, who  int // columns; who is -1 if there is none
	rows        [][]string
	lineNumbers []int
}

func (s *sheet) problem(line int, format string, args ...any) error {
	return diag.List{{File: s.path, Line: line, Column: 1, Message: fmt.Sprintf(format, args...)}}
}

// readSheet takes for the header the first row that names a clock, under whichever separator makes it do so.
func readSheet(path string) (*sheet, error) {
	text, err := readLog(path)
	if err != nil {
		return nil, err
	}
	for _, comma := range ",;\t|" {
		if s, err := parseSheet(path, text, comma); err != nil || s.names != nil {
			return s, err
		}
	}
	return nil, diag.List{{File: path, Message: `there is no header with a "time" or a "frame" column and a metric`, Hint: "for example: time,actor,speed"}}
}

func parseSheet(path, text string, comma rune) (*sheet, error) {
	s, r := &sheet{path: path, comma: comma}, csv.NewReader(strings.NewReader(text))
	r.Comma, r.FieldsPerRecord, r.TrimLeadingSpace = comma, -1, comma != '\t'
	for {
		row, err := r.Read()
		if broken := new(csv.ParseError); errors.As(err, &broken) && s.names != nil {
			return nil, s.problem(broken.StartLine, "%v", broken.Err)
		} else if errors.Is(err, io.EOF) {
			return s, nil
		} else if err != nil {
			continue
		}
		for i := range row {
			row[i] = strings.TrimSpace(row[i])
		}
		find := func(names ...string) int {
			return slices.IndexFunc(row, func(cell string) bool { return slices.Contains(names, strings.ToLower(cell)) })
		}
		switch line, _ := r.FieldPos(0); {
		case s.names == nil:
			if s.clock, s.who = find("frame"), find("actor"); s.clock < 0 {
				s.clock = find(secondsKeys...)
			}
			if s.clock >= 0 && len(row) > 1 {
				s.names = row
			}
		case strings.Join(row, "") == "", slices.Equal(row, s.names):
		case len(row) > len(s.names) && strings.Join(row[len(s.names):], "") != "":
			return nil, s.problem(line, "this row has %d cells, and the header has %d", len(row), len(s.names))
		default:
			s.rows, s.lineNumbers = append(s.rows, append(row, make([]string, max(len(s.names)-len(row), 0))...)), append(s.lineNumbers, line)
		}
	}
}

var thousands = regexp.MustCompile(`^-?[1-9]\d{0,2},\d{3}$`)

// number reads a cell. Where commas do not part the cells, they are decimal marks.
func (s *sheet) number(cell string) (float64, bool) {
	if truth := slices.Index([]string{"false", "true"}, strings.ToLower(cell)); truth >= 0 {
		return float64(truth), true
	}
	x, err := strconv.ParseFloat(strings.NewReplacer(",", ".", "−", "-").Replace(cell), 64)
	return x, err == nil && !math.IsNaN(x) && !math.IsInf(x, 0) && (s.comma == ';' || !thousands.MatchString(cell))
}

// measured are the columns that hold numbers.
func (s *sheet) measured() (columns []int, err error) {
	for i, name := range s.names {
		numeric := slices.ContainsFunc(s.rows, func(row []string) bool {
			_, ok := s.number(row[i])
			return ok || strings.IndexAny(row[i], "0123456789") == 0
		})
		if i == s.clock || i == s.who || name == "" || !numeric {
			continue
		}
		if slices.Index(s.names, name) < i {
			return nil, s.problem(0, "two columns are called %q", name)
		}
		columns = append(columns, i)
	}
	if len(columns) == 0 {
		return nil, s.problem(0, "no column holds numbers")
	}
	return columns, nil
}

// reading is one cell, and the time of the file from which it holds.
type reading struct {
	seconds, value float64
}

// readings are each actor's, for each column, in order of time.
func (p *part) readings(s *sheet, columns []int) (map[string][][]reading, error) {
	all := map[string][][]reading{}
	for n, row := range s.rows {
		at, ok := s.number(row[s.clock])
		if strings.EqualFold(s.names[s.clock], "frame") {
			at = p.timeOf(at)
		} else if typed, err := media.ParseTime(row[s.clock]); !ok && err == nil {
			at, ok = typed, true
		}
		if !ok || at < -overrun || at > p.Seconds+overrun {
			return nil, s.problem(s.lineNumbers[n], "the %s %q is not within the video's %.2f s", s.names[s.clock], row[s.clock], p.Seconds)
		}
		actor := soleActor
		if s.who >= 0 {
			actor = row[s.who]
		}
		if all[actor] == nil {
			all[actor] = make([][]reading, len(columns))
		}
		if len(all)*len(columns)*p.frames > mostCells {
			return nil, s.problem(s.lineNumbers[n], "with a row for each frame and actor, the metrics are over the limit of %d values", mostCells)
		}
		for i, c := range columns {
			if x, ok := s.number(row[c]); ok {
				all[actor][i] = append(all[actor][i], reading{at, x})
			} else if row[c] != "" {
				return nil, s.problem(s.lineNumbers[n], "%s is %q, and must be a plain number such as 1234.5", s.names[c], row[c])
			}
		}
	}
	for _, series := range all {
		for _, r := range series {
			slices.SortStableFunc(r, func(a, b reading) int { return cmp.Compare(a.seconds, b.seconds) })
		}
	}
	return all, nil
}

// metrics gives a game's measurements a row for each frame and actor. Each value holds until the next, so none is made up.
func (p *part) metrics(path string) ([]byte, error) {
	s, err := readSheet(path)
	if err != nil {
		return nil, err
	}
	columns, err := s.measured()
	if err != nil {
		return nil, err
	}
	all, err := p.readings(s, columns)
	if err != nil {
		return nil, err
	}
	rows, actors := [][]string{{"frame", "actor"}}, slices.Sorted(maps.Keys(all))
	for _, c := range columns {
		rows[0] = append(rows[0], inert(s.names[c]))
	}
	for frame := range p.frames {
		for _, actor := range actors {
			row := []string{strconv.Itoa(frame), inert(actor)}
			for i, r := range all[actor] {
				for len(r) > 1 && p.frameAt(r[1].seconds) <= frame {
					r = r[1:]
				}
				if all[actor][i], row = r, append(row, ""); len(r) > 0 {
					row[len(row)-1] = strconv.FormatFloat(r[0].value, 'g', -1, 64)
				}
			}
			rows = append(rows, row)
		}
	}
	var b bytes.Buffer
	err = csv.NewWriter(&b).WriteAll(rows)
	return b.Bytes(), err
}

// inert keeps a spreadsheet from running a name as a formula.
func inert(name string) string {
	if strings.IndexAny(name, "=+-@'\t") == 0 {
		return "'" + name
	}
	return name
}

package reflex

import (
	"bytes"
	_ "embed"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/shortsbench/shorts/internal/diag"
	"github.com/shortsbench/shorts/voices/internal/mind"
)

// The built-in situations, and the net that `shorts train` makes of them.
var (
	//go:embed situations.csv
	Situations []byte
	//go:embed body.json
	Trained []byte
)

var columns = strings.Fields("intention distance closing armed struck brawl health weapon odds allies reaction")

// Read takes examples from CSV whose header names every column, in any order, and reports each mistake with its place.
func Read(name string, data []byte) (examples []Example, err error) {
	var problems diag.List
	r := csv.NewReader(bytes.NewReader(bytes.TrimPrefix(data, []byte("\uFEFF"))))
	r.Comment, r.TrimLeadingSpace = '#', true
	var header []string
	for {
		cells, err := r.Read()
		var broken *csv.ParseError
		switch {
		case errors.Is(err, io.EOF):
			if len(examples) == 0 && len(problems) == 0 {
				problems.Add(diag.Problem{File: name, Message: "there are no situations here"})
			}
			return examples, problems.Err()
		case errors.As(err, &broken):
			problems.Add(diag.Problem{File: name, Line: broken.Line, Column: broken.Column, Message: broken.Err.Error()})
			continue
		case err != nil:
			return nil, err
		}
		for i := range cells {
			cells[i] = strings.ToLower(strings.TrimSpace(cells[i]))
		}
		row := row{cells, header, func(i int, message string) {
			line, column := r.FieldPos(i)
			problems.Add(diag.Problem{File: name, Line: line, Column: column, Message: message})
		}}
		if header != nil {
			examples = append(examples, row.example())
		} else if header = cells; slices.ContainsFunc(columns, func(c string) bool { return !slices.Contains(header, c) }) {
			row.report(0, "the header must name the columns "+strings.Join(columns, ","))
			return nil, problems.Err()
		}
	}
}

type row struct {
	cells, header []string
	report        func(cell int, message string)
}

func (r row) word(column string, among ...string) string {
	i := slices.Index(r.header, column)
	if !slices.Contains(among, r.cells[i]) {
		r.report(i, fmt.Sprintf("%s must be one of %s, not %q", column, strings.Join(among, ", "), r.cells[i]))
	}
	return r.cells[i]
}

func (r row) number(column string, lo, hi float64) float64 {
	i := slices.Index(r.header, column)
	x, err := strconv.ParseFloat(r.cells[i], 64)
	if within := x >= lo && x <= hi; err != nil || !within {
		r.report(i, fmt.Sprintf("%s must be a number from %g to %g, not %q", column, lo, hi, r.cells[i]))
	}
	return x
}

func (r row) example() Example {
	is := func(column string) bool {
		return slices.Contains([]string{"yes", "true", "1"}, r.word(column, "yes", "no", "true", "false", "1", "0"))
	}
	return Example{Situation{r.word("intention", mind.Intentions...), r.number("distance", 0, 1000), r.number("closing", -50, 50),
		is("armed"), is("struck"), is("brawl"), r.number("health", 0, 1), is("weapon"), r.number("odds", 0, 1000), int(r.number("allies", 0, 1000))},
		r.word("reaction", Reactions...)}
}

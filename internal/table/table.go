// Package table reads a user's CSV or JSON as rows. What could be read in two ways is an error.
package table

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"math"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/shortsbench/shorts/internal/conf"
	"github.com/shortsbench/shorts/internal/diag"
)

const mostBytes = 16 << 20

// Read returns a file's rows. A whole number is an int and any other a float64, and an empty cell has no key.
// A column such as "Hit rate, %" can also be named as hit_rate. The error is a diag.List.
func Read(path string) ([]map[string]any, error) {
	data, err := load(path)
	if err != nil {
		if failed, is := errors.AsType[*fs.PathError](err); is {
			err = failed.Err
		}
		return nil, diag.List{{File: path, Message: "cannot read the file: " + err.Error()}}
	}
	rows, problem := parse(data, strings.HasPrefix(strings.ToLower(filepath.Ext(path)), ".json"))
	if problem != nil {
		problem.File = path
		return nil, diag.List{*problem}
	}
	return rows, nil
}

func load(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return io.ReadAll(io.LimitReader(f, mostBytes+1))
}

func parse(data []byte, isJSON bool) (rows []map[string]any, p *diag.Problem) {
	switch {
	case len(data) > mostBytes:
		return nil, problem(0, "", "the file is over the limit of %d MB", mostBytes>>20)
	case bytes.HasPrefix(data, []byte("PK\x03\x04")), bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")):
		return nil, problem(0, "save the sheet as CSV", "the file is a workbook")
	}
	text, err := conf.DecodeText(data)
	if err != nil {
		return nil, problem(0, "save it as UTF-8", "%v", err)
	}
	switch start := strings.TrimSpace(text); {
	case start == "":
		return nil, problem(0, "", "the file is empty")
	case isJSON, start[0] == '{', strings.HasPrefix(strings.TrimLeft(start, "[ \n\t"), `{"`):
		rows, p = readJSON(text)
	default:
		rows, p = readCSV(text)
	}
	if p != nil {
		if lines := strings.Split(text, "\n"); p.Line > 0 && p.Line <= len(lines) {
			p.Source = lines[p.Line-1]
		}
		return nil, p
	}
	if len(rows) == 0 {
		return nil, problem(0, "", "the file has no rows of data")
	}
	alias(rows)
	return rows, nil
}

func problem(line int, hint, format string, args ...any) *diag.Problem {
	return &diag.Problem{Line: line, Column: min(line, 1), Message: fmt.Sprintf(format, args...), Hint: hint}
}

// alias also gives each column a name that an expression can spell, unless two would share it.
func alias(rows []map[string]any) {
	plain, owners := map[string]string{}, map[string]int{}
	for _, row := range rows {
		for name := range row {
			if _, known := plain[name]; !known {
				plain[name] = strings.Join(strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), "_")
				owners[plain[name]]++
			}
		}
	}
	maps.DeleteFunc(plain, func(name, other string) bool { return other == name || other == "" || owners[other] > 1 })
	for _, row := range rows {
		for name, other := range plain {
			if value, has := row[name]; has {
				row[other] = value
			}
		}
	}
}

// tidy makes a whole number an int, however it was written.
func tidy(x float64) any {
	if x == math.Trunc(x) && math.Abs(x) < 1<<53 {
		return int(x)
	}
	return x
}

// Package conf reads users' YAML strictly, and remembers where each value was typed.
package conf

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"sort"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/shortsbench/shorts/internal/diag"
)

// Limits on one file, far above real use.
const (
	maxBytes = 1 << 20
	maxDepth = 32
	maxNodes = 200_000 // after aliases are expanded
)

// file is one parsed document.
type file struct {
	name     string // as shown to the user
	dir      string // where its relative paths start; empty for an embedded file
	lines    []string
	problems *diag.List
}

func (f *file) report(line, column int, message, hint string, warning bool) {
	p := diag.Problem{File: f.name, Line: line, Column: column, Message: message, Hint: hint, Warning: warning}
	if line > 0 && line <= len(f.lines) {
		p.Source = f.lines[line-1]
	}
	f.problems.Add(p)
}

// Parse reads one YAML document. Mistakes go to problems, now and whenever a
// node of it is decoded. The node is absent if the text cannot be read at all.
func Parse(name string, data []byte, problems *diag.List) Node {
	f := &file{name: name, problems: problems}
	if len(data) > maxBytes {
		f.report(0, 0, "the file is over the limit of 1 MB", "", false)
		return Node{}
	}
	text, err := DecodeText(data)
	if err != nil {
		f.report(0, 0, err.Error(), "save it as UTF-8", false)
		return Node{}
	}
	f.lines = strings.Split(text, "\n")

	var doc, more yaml.Node
	dec := yaml.NewDecoder(bytes.NewReader([]byte(text)))
	if err := dec.Decode(&doc); errors.Is(err, io.EOF) || err == nil && doc.Content[0].Tag == "!!null" {
		f.report(0, 0, "the file is empty", "", false)
		return Node{}
	} else if err != nil {
		f.syntax(err)
		return Node{}
	}
	if err := dec.Decode(&more); err == nil && more.Content[0].Tag != "!!null" {
		f.report(more.Line, 1, "a second document starts here, and a file holds only one", "", false)
	} else if err != nil && !errors.Is(err, io.EOF) {
		f.syntax(err)
	}
	budget := maxNodes
	if !f.bounded(doc.Content[0], 0, &budget) {
		return Node{}
	}
	return f.node(doc.Content[0])
}

// bounded refuses alias bombs and aliases that hold themselves.
func (f *file) bounded(n *yaml.Node, depth int, budget *int) bool {
	*budget--
	switch {
	case depth > maxDepth:
		f.report(n.Line, n.Column, fmt.Sprintf("nested more than %d deep", maxDepth), "", false)
		return false
	case *budget < 0:
		f.report(n.Line, n.Column, fmt.Sprintf("more than %d values once aliases are expanded", maxNodes), "", false)
		return false
	case n.Alias != nil:
		return f.bounded(n.Alias, depth+1, budget)
	}
	for _, child := range n.Content {
		if !f.bounded(child, depth+1, budget) {
			return false
		}
	}
	return true
}

var syntaxPrefix = regexp.MustCompile(`^yaml: (line \d+: )?`)

// syntax places the parser's complaint. The parser names at best the line where
// the enclosing block began, so this finds the fewest lines that draw the same complaint.
func (f *file) syntax(err error) {
	line := 1 + sort.Search(len(f.lines)-1, func(n int) bool {
		dec := yaml.NewDecoder(strings.NewReader(strings.Join(f.lines[:n+1], "\n") + "\n"))
		for {
			if again := dec.Decode(&yaml.Node{}); again != nil {
				return again.Error() == err.Error()
			}
		}
	})
	cause, text := syntaxPrefix.ReplaceAllString(err.Error(), ""), f.lines[line-1]
	indent := text[:len(text)-len(strings.TrimLeft(text, " \t\u00a0"))]
	if at := strings.IndexAny(indent, "\t\u00a0"); at >= 0 {
		f.report(line, at+1, "this line is indented with a tab or a no-break space", "YAML needs plain spaces", false)
		return
	}
	hint := "check the indentation, the brackets and the quotes"
	switch {
	case strings.Contains(cause, "','"):
		hint = "close the bracket; inside brackets, text that holds any of , ? : { } [ ] needs quotes round it"
	case strings.Contains(cause, "mapping values"), strings.Contains(cause, "anchor"), strings.Contains(cause, "alphabetic"):
		hint = `check the indentation; text that holds ": " or starts with * needs quotes round it`
	}
	f.report(line, len(indent)+1, "not valid YAML: "+cause, hint, false)
}

package main

import (
	"fmt"
	"os"
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/term"
)

// A style is the parameters of a terminal's escape sequence.
type style string

const (
	plain, bold, faint      style = "", "1", "2"
	red, green, gold, cyan  style = "31", "32", "1;33", "36"
	struckOut, writtenAbove style = "9;31", "4;32"
)

// page is text for stdout. On a terminal it is wrapped, and coloured unless NO_COLOR is set.
type page struct {
	strings.Builder
	width  int // 0 for no wrapping
	colour bool
}

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) && os.Getenv("TERM") != "dumb" }

func newPage() *page {
	if !isTerminal(os.Stdout) {
		return &page{}
	}
	width, _, _ := term.GetSize(int(os.Stdout.Fd())) // 0 if it will not say
	return terminalPage(width)
}

func terminalPage(width int) *page {
	return &page{width: min(width, 120), colour: os.Getenv("NO_COLOR") == ""}
}

// inert is a user's or a model's text on one line, with nothing in it that a terminal would obey.
func inert(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) {
			return ' '
		}
		return r
	}, text)
}

// ink makes text inert, and styles it.
func (p *page) ink(s style, text string) string {
	if text = inert(text); !p.colour || s == plain || text == "" {
		return text
	}
	return "\x1b[" + string(s) + "m" + text + "\x1b[m"
}

func padded(text string, width int) string {
	return text + strings.Repeat(" ", max(width-ansi.StringWidth(text), 0))
}

// row writes inked text beside a label, and wraps it under itself.
func (p *page) row(label string, indent int, text string) {
	if room := p.width - indent; room >= 20 {
		text = strings.ReplaceAll(ansi.Wordwrap(text, room, ""), "\n", "\n"+strings.Repeat(" ", indent))
	}
	fmt.Fprintln(p, strings.TrimRight(padded(label, indent-1)+" "+text, " "))
}

// rows is row for text that has lines of its own, such as an error.
func (p *page) rows(label string, indent int, s style, text string) {
	for line := range strings.SplitSeq(text, "\n") {
		p.row(label, indent, p.ink(s, line))
		label = ""
	}
}

// table lines up inked cells.
func (p *page) table(rows [][]string) {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], ansi.StringWidth(cell))
		}
	}
	for _, row := range rows {
		line := ""
		for i, cell := range row {
			line += padded(cell, widths[i]+3)
		}
		fmt.Fprintln(p, strings.TrimRight(line, " "))
	}
}

func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

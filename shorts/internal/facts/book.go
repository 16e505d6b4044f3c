package facts

import (
	"maps"
	"math"
	"reflect"
	"slices"

	"github.com/shortsbench/shorts/internal/figures"
)

// Figure is a number that a short shows or says, and where it came from.
type Figure struct {
	Beat int    `json:"beat"` // from 1
	In   string `json:"in"`   // "hook", "narration", "card", "mark", "label" or "scene"
	// Expression is empty for a number that was typed into a text, and Value is then that text.
	Expression string           `json:"expression,omitempty"`
	Value      any              `json:"value"` // a list, for an expression that a card asks of each row or each x
	Typed      bool             `json:"typed"` // by the author, and so not measured
	Sources    []figures.Source `json:"sources"`

	repeated bool
}

// Book is what expressions may name beside a take's log, and the figures read so far.
type Book struct {
	Figures []Figure

	names   figures.Log
	sources map[string][]figures.Source
}

// NewBook knows the rules and nothing else.
func NewBook() *Book {
	return &Book{names: figures.Tools.With(figures.Log{"combat": rules}), sources: map[string][]figures.Source{}}
}

// Add gives a value a name. A take's log knows its own sources.
func (b *Book) Add(name string, value any, sources ...figures.Source) {
	if b.names[name] = value; len(sources) > 0 {
		b.sources[name] = sources
	}
}

// Define names the value of an expression, which keeps that expression's sources.
func (b *Book) Define(name, source string) error {
	value, err := b.names.Eval(source)
	b.names[name], b.sources[name] = value, b.names.Trace(source, b.sources)
	return err
}

// Page reads the figures of one part of a beat, and enters each in the book.
type Page struct {
	book *Book
	log  figures.Log
	beat int
	in   string
	// rows are the sources of the list last read, which is the one that "row" runs over.
	rows  []figures.Source
	first int // of the book's figures that are the page's
}

// Log is a take's log, or nil, with the book's names added.
func (b *Book) Log(take figures.Log) figures.Log { return figures.Log{}.With(take).With(b.names) }

// Page starts a part of a beat. The log is that of the take on screen, or nil.
func (b *Book) Page(beat int, in string, log figures.Log) *Page {
	return &Page{book: b, log: b.Log(log), beat: beat, in: in, first: len(b.Figures)}
}

// Eval computes an expression. With holds more names, such as a card's "row" or "x".
func (p *Page) Eval(source string, with map[string]any) (any, error) {
	log := p.log
	if len(with) > 0 {
		log = log.With(with)
	}
	value, err := log.Eval(source)
	if err != nil {
		return nil, err
	}
	// A take or an event has its figures entered as they are read, and what is no number is never shown.
	if _, isList := value.([]any); !isList && !showable(value) {
		return value, nil
	}
	known := p.book.sources
	if _, perRow := with["row"]; perRow {
		known = maps.Clone(known)
		known["row"] = p.rows
	}
	f := Figure{Expression: source, Value: value, Sources: append([]figures.Source{}, log.Trace(source, known)...), repeated: len(with) > 0}
	if _, isList := value.([]any); isList {
		p.rows = f.Sources
		return value, nil // its rows' figures are entered as they are read
	}
	all := p.Figures()
	if i := slices.IndexFunc(all, func(g Figure) bool {
		return g.Expression == source && g.repeated == f.repeated && reflect.DeepEqual(g.Sources, f.Sources)
	}); i >= 0 {
		if f.repeated {
			all[i].Value = append(all[i].Value.([]any), value)
		}
		return value, nil
	}
	if f.repeated {
		f.Value = []any{value}
	}
	f.Typed = len(f.Sources) == 0
	p.Enter(f)
	return value, nil
}

func showable(value any) bool {
	_, isText := value.(string)
	x := figures.Number(value)
	return isText || !math.IsNaN(x) && !math.IsInf(x, 0)
}

// Fill puts the figures into a text.
func (p *Page) Fill(text, lang string, with map[string]any) (string, error) {
	if figures.HasTyped(text) {
		p.Enter(Figure{Value: figures.Typed(text), Typed: true})
	}
	return figures.Fill(text, lang, func(source string) (any, error) { return p.Eval(source, with) })
}

// Enter adds a figure that was measured in some other way than by an expression.
func (p *Page) Enter(f Figure) {
	if f.Beat, f.In = p.beat, p.in; f.Sources == nil {
		f.Sources = []figures.Source{}
	}
	p.book.Figures = append(p.book.Figures, f)
}

// Figures are those entered since the page was started.
func (p *Page) Figures() []Figure { return p.book.Figures[p.first:] }

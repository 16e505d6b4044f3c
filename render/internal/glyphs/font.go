// Package glyphs shapes words into outlines, and fills them.
package glyphs

import (
	"bytes"
	"fmt"
	"io"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"unicode"

	"eliasnaur.com/font/roboto/robotoblack"
	"eliasnaur.com/font/roboto/robotomedium"
	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
)

// Type is measured in ems.
const (
	CapHeight = 0.711
	WordSpace = 0.26
)

// Point is in ems from the start of the baseline, with y down.
type Point struct{ X, Y float32 }

// Shape is a word as closed outlines.
type Shape struct {
	Outlines [][]Point
	Width    float64 // ems
}

// Font shapes words. It falls back to the built-in font, and then to the
// system's. Only one goroutine may use it.
type Font struct {
	// Missing are the characters met so far that no font could draw.
	Missing []rune

	faces     []*font.Face
	system    func() *fontscan.FontMap
	shaper    shaping.HarfbuzzShaper
	segmenter shaping.Segmenter
}

// Open reads a TrueType or OpenType file. With no path there is only the built-in font.
func Open(path string) (*Font, error) { return open(path, robotoblack.TTF) }

// OpenLight is Open with a lighter weight of the built-in font, for small print.
func OpenLight(path string) (*Font, error) { return open(path, robotomedium.TTF) }

func open(path string, fallback []byte) (*Font, error) {
	builtin, err := font.ParseTTF(bytes.NewReader(fallback))
	if err != nil {
		return nil, err
	}
	f := &Font{faces: []*font.Face{builtin}, system: sync.OnceValue(systemFonts)}
	if path == "" {
		return f, nil
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	own, err := font.ParseTTC(bytes.NewReader(data))
	if err != nil || len(own) == 0 {
		return nil, fmt.Errorf("%s is not a TrueType or OpenType font", path)
	}
	f.faces = []*font.Face{own[0], builtin}
	return f, nil
}

func systemFonts() *fontscan.FontMap {
	dir, err := os.UserCacheDir()
	if err != nil {
		dir = os.TempDir()
	}
	fonts := fontscan.NewFontMap(log.New(io.Discard, "", 0))
	if fonts.UseSystemFonts(filepath.Join(dir, "shorts")) != nil {
		return nil
	}
	fonts.SetQuery(fontscan.Query{Families: []string{fontscan.SansSerif}, Aspect: font.Aspect{Weight: font.WeightBlack}})
	return fonts
}

// ResolveFace implements shaping.Fontmap.
func (f *Font) ResolveFace(r rune) *font.Face {
	draws := func(face *font.Face) bool {
		id, has := face.NominalGlyph(r)
		_, outlined := face.GlyphDataOutline(id)
		return has && outlined
	}
	if i := slices.IndexFunc(f.faces, draws); i >= 0 || !unicode.IsGraphic(r) || unicode.Is(unicode.Variation_Selector, r) {
		return f.faces[max(i, 0)]
	}
	if fonts := f.system(); fonts != nil {
		if face := fonts.ResolveFace(r); face != nil && draws(face) {
			return face
		}
	}
	if !slices.Contains(f.Missing, r) {
		f.Missing = append(f.Missing, r)
	}
	return f.faces[0]
}

// Shape lays out one word.
func (f *Font) Shape(word string) (s Shape) {
	const size = 1024 // the shaper rounds to 1/64 of a unit
	if word == "" {
		return s // the shaper would have no face
	}
	if at := strings.IndexFunc(word, f.lacksArrow); at >= 0 {
		return f.withArrow(word, at)
	}
	text := []rune(word)
	in := shaping.Input{Text: text, RunEnd: len(text), Direction: di.DirectionLTR, Size: fixed.I(size)}
	ems := func(x fixed.Int26_6) float32 { return float32(x) / (64 * size) }
	var pen float32
	for _, run := range f.segmenter.Split(in, f) {
		for _, g := range f.shaper.Shape(run).Glyphs {
			outline, _ := run.Face.GlyphDataOutline(g.GlyphID)
			s.trace(outline, Point{pen + ems(g.XOffset), -ems(g.YOffset)}, 1/float32(run.Face.Upem()))
			pen += ems(g.Advance)
		}
	}
	s.Width = float64(pen)
	return s
}

// trace flattens a glyph's curves.
func (s *Shape) trace(outline font.GlyphOutline, origin Point, scale float32) {
	const pieces = 5
	for _, seg := range outline.Segments {
		var controls []Point
		for _, p := range seg.ArgsSlice() {
			controls = append(controls, Point{origin.X + p.X*scale, origin.Y - p.Y*scale})
		}
		if seg.Op == opentype.SegmentOpMoveTo {
			s.Outlines = append(s.Outlines, controls)
			continue
		}
		line := &s.Outlines[len(s.Outlines)-1]
		start := (*line)[len(*line)-1]
		for i := 1; i < pieces && len(controls) > 1; i++ {
			*line = append(*line, bezier(append([]Point{start}, controls...), float32(i)/pieces))
		}
		*line = append(*line, controls[len(controls)-1])
	}
}

func bezier(p []Point, t float32) Point {
	for n := len(p) - 1; n > 0; n-- {
		for i := range n {
			p[i] = Point{p[i].X + (p[i+1].X-p[i].X)*t, p[i].Y + (p[i+1].Y-p[i].Y)*t}
		}
	}
	return p[0]
}

package glyphs

import (
	"slices"
	"unicode/utf8"

	"github.com/go-text/typesetting/font"
)

// arrows are common on cards, and the built-in font has none. Each has the way that it points.
var arrows = map[rune]Point{'→': {1, 0}, '←': {-1, 0}, '↑': {0, -1}, '↓': {0, 1}}

// lacksArrow says whether a character is an arrow that would otherwise depend on the system's fonts.
func (f *Font) lacksArrow(r rune) bool {
	_, is := arrows[r]
	return is && !slices.ContainsFunc(f.faces, func(face *font.Face) bool {
		_, has := face.NominalGlyph(r)
		return has
	})
}

// withArrow shapes a word that has an arrow at a byte.
func (f *Font) withArrow(word string, at int) Shape {
	const width = 0.9 // ems
	r, size := utf8.DecodeRuneInString(word[at:])
	s, rest, way := f.Shape(word[:at]), f.Shape(word[at+size:]), arrows[r]
	var outline []Point
	for _, p := range []Point{{-0.37, -0.06}, {0.06, -0.06}, {0.06, -0.23}, {0.39, 0}, {0.06, 0.23}, {0.06, 0.06}, {-0.37, 0.06}} {
		outline = append(outline, Point{float32(s.Width) + width/2 + p.X*way.X - p.Y*way.Y, -CapHeight/2 + p.X*way.Y + p.Y*way.X})
	}
	for _, line := range rest.Outlines {
		for i := range line {
			line[i].X += float32(s.Width) + width
		}
	}
	return Shape{slices.Concat(s.Outlines, [][]Point{outline}, rest.Outlines), s.Width + width + rest.Width}
}

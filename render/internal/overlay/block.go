package overlay

import (
	"math"
	"strings"

	"github.com/shortsbench/shorts/internal/cut"
	"github.com/shortsbench/shorts/internal/model"
	"github.com/shortsbench/shorts/internal/phrase"
	"github.com/shortsbench/shorts/render/internal/glyphs"
)

// Type is measured in ems.
const (
	leading   = 1.14
	capHeight = glyphs.CapHeight
	wordSpace = glyphs.WordSpace
)

// style is how a block of text looks. Sizes are pixels of the full picture.
type style struct {
	Size, Least  float64 // of the type, which shrinks if it must
	Lines        int
	Text, Stress model.Color
	Panel        model.Color // behind the text, and of its outline
	Opacity      float64     // of the panel; 0 for none
	Outline      float64     // in ems
	Pad          float64     // in ems
}

// block is text set in lines. Its exported fields are all that its picture depends on.
type block struct {
	Style style
	Words []word
	W, H  float64 // with the padding
}

type word struct {
	cut.Word
	X, Y  float64 // of its baseline, from the block's corner
	shape glyphs.Shape
}

func shape(font *glyphs.Font, words []cut.Word) []word {
	shaped := make([]word, len(words))
	for i, w := range words {
		shaped[i] = word{Word: w, shape: font.Shape(w.Text)}
	}
	return shaped
}

func texts(words []word) []string {
	all := make([]string, len(words))
	for i, w := range words {
		all[i] = w.Text
	}
	return all
}

// ems is the width of words in a line.
func ems(words []word) (w float64) {
	for _, word := range words {
		w += word.shape.Width + wordSpace
	}
	return max(w-wordSpace, 0)
}

// breakLines parts words into as few lines of a width in ems as will do, and makes two lines even.
func breakLines(words []word, width float64) (lines [][]word) {
	for rest := words; len(rest) > 0; {
		n := 1
		for n < len(rest) && ems(rest[:n+1]) <= width {
			n++
		}
		lines, rest = append(lines, rest[:n]), rest[n:]
	}
	least := math.Inf(1)
	for i := 1; len(lines) == 2 && i < len(words); i++ {
		cost := max(ems(words[:i]), ems(words[i:]))
		if cost > width {
			continue
		}
		cost += 5 * phrase.Bond(texts(words), i)
		if words[i-1].Stressed && words[i].Stressed {
			cost += 3
		}
		if last := words[i-1].Text; strings.TrimRight(last, ".,:;!?") != last {
			cost -= 4
		}
		if cost < least {
			least, lines = cost, [][]word{words[:i], words[i:]}
		}
	}
	return lines
}

// room is the ems that a line has in a block of a width, at a size.
func (s style) room(width, size float64) float64 { return width/size - 2*s.Pad }

// fits says whether words go into the style's lines at a size.
func (s style) fits(words []word, width, size float64) bool {
	lines := breakLines(words, s.room(width, size))
	for _, line := range lines {
		if ems(line) > s.room(width, size) {
			return false
		}
	}
	return len(lines) <= s.Lines
}

// split breaks each word that is too wide for a line even at the least size.
func (s style) split(font *glyphs.Font, words []word, width float64) (out []word) {
	for _, w := range words {
		for rest := []rune(w.Text); w.shape.Width > s.room(width, s.Least) && len(rest) > 1; {
			n := 1
			for n+1 < len(rest) && font.Shape(string(rest[:n+1])).Width <= s.room(width, s.Least) {
				n++
			}
			out = append(out, word{Word: cut.Word{Text: string(rest[:n]), Stressed: w.Stressed}, shape: font.Shape(string(rest[:n]))})
			rest = rest[n:]
			w.Text, w.shape = string(rest), font.Shape(string(rest))
		}
		out = append(out, w)
	}
	return out
}

// set lays words out, centred, in a block no wider than a width. If they do
// not fit the style's lines at its least size, they take more lines.
func (s style) set(words []word, width float64) *block {
	for s.Size > s.Least && !s.fits(words, width, s.Size) {
		s.Size = max(s.Size-2, s.Least)
	}
	lines := breakLines(words, s.room(width, s.Size))
	b := &block{Style: s}
	for _, line := range lines {
		b.W = max(b.W, (ems(line)+2*s.Pad)*s.Size)
	}
	padY := max(s.Pad*0.95, 0.28) // descenders hang into it
	b.H = (capHeight + leading*float64(len(lines)-1) + 2*padY) * s.Size
	for i, line := range lines {
		x := (b.W - ems(line)*s.Size) / 2
		for _, w := range line {
			w.X, w.Y = x, (padY+capHeight+leading*float64(i)-0.03)*s.Size
			b.Words, x = append(b.Words, w), x+(w.shape.Width+wordSpace)*s.Size
		}
	}
	return b
}

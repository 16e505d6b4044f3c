// Package cut is the cut list: plain data that says which frames, overlays and
// sounds go where. Planners write one, and the renderer plays it.
//
// Times are frames of the short, and a range leaves out its end. Places are
// pixels of the full-size picture.
package cut

import (
	"sort"

	"github.com/shortsbench/shorts/internal/conf"
	"github.com/shortsbench/shorts/internal/model"
)

// The size of a short.
const (
	Width  = 1080
	Height = 1920
)

// Where text may stand, clear of the apps' buttons.
var (
	Safe       = Rect{60, 200, 930, 1500}
	StrictSafe = Rect{120, 288, 888, 1248}
)

// List is a whole short.
type List struct {
	Frames   int
	Lang     string
	Theme    Theme
	Safe     Rect
	Shots    []Shot // in order, with no gaps
	Overlays []Overlay
	Sounds   []Sound
	Music    Music
	Cover    int // the frame that stands for the short
}

// Theme is the colours and the font of the overlays.
type Theme struct {
	Text   model.Color `json:"text"`
	Panel  model.Color `json:"panel"`
	Before model.Color `json:"before"`
	After  model.Color `json:"after"`
	Font   string      `json:"font"` // the path of a TrueType or OpenType file; empty for the built-in one
}

// DefaultTheme has grey for the old way and gold for the new.
func DefaultTheme() Theme {
	return Theme{Text: 0xffffff, Panel: 0x17161f, Before: 0xc4cbd8, After: 0xffc933}
}

// Decode implements conf.Decoder.
func (t *Theme) Decode(n conf.Node) {
	if n.Fields(t); n.Get("font").IsScalar() {
		t.Font = n.Get("font").File()
	}
}

// Tone picks a colour of the theme.
type Tone int

const (
	Plain Tone = iota
	Before
	After
)

// Color is a tone's colour.
func (t Theme) Color(tone Tone) model.Color {
	return [...]model.Color{t.Text, t.Before, t.After}[tone]
}

// Shot is a run of frames in which each pane plays one take without a break.
type Shot struct {
	Start   int
	Cameras []Camera // one a frame, for all the panes
	Panes   []Pane   // from the top down, all of one height
}

// End is the frame after the shot.
func (s *Shot) End() int { return s.Start + len(s.Cameras) }

// PaneRect is where a pane is.
func (s *Shot) PaneRect(pane int) Rect {
	h := float64(Height / len(s.Panes))
	return Rect{0, float64(pane) * h, Width, float64(pane+1) * h}
}

// Pane is a take on screen.
type Pane struct {
	Take  string // its folder
	From  int    // the take's frame at the shot's start
	Tone  Tone
	Debug bool // show skeletons, capsules and contacts
	// Subjects are where each actor is on screen, for each frame, so that overlays can keep off them.
	Subjects [][]Subject `json:"-"`
	// Frames, if set, is the take's frame at each of the shot's, for a pane that does not simply play.
	Frames []int
	// Late, if set, is for how many frames the pane has been held since the last impact, whose flash fades meanwhile.
	Late []int
	// Dim, if set, darkens the picture under the overlays at each frame: 0 not at all, 1 to black.
	Dim   []float64
	Marks []Mark
	Video *Video // for a pane that shows a video or an image, and no poses
}

// Frame is the take's frame at a frame of the shot.
func (p *Pane) Frame(i int) int {
	if p.Frames != nil {
		return p.Frames[i]
	}
	return p.From + i
}

// Part is the pane for n of its shot's frames, after the first skip.
func (p Pane) Part(skip, n int) Pane {
	p.From, p.Subjects, p.Frames, p.Dim = p.From+skip, part(p.Subjects, skip, n), part(p.Frames, skip, n), part(p.Dim, skip, n)
	marks := p.Marks
	p.Marks, p.Late = nil, part(p.Late, skip, n)
	for _, m := range marks {
		if m.Start, m.End = m.Start-skip, m.End-skip; m.Start < n && m.End > 0 {
			p.Marks = append(p.Marks, m)
		}
	}
	return p
}

func part[T any](values []T, skip, n int) []T {
	return values[min(skip, len(values)):min(skip+n, len(values))]
}

// Subject is an actor on screen.
type Subject struct{ Face, Body Rect }

// Kind is a kind of overlay.
type Kind int

const (
	Speech Kind = iota // Spoken words, lit in turn, under the speaker's name as Text
	Hook
	Caption // shown in pages
	Label   // a pane's name
	Note    // a small mark, such as that of slow motion
	Figure  // a number thrown from its Track's first point
	Pin     // a label tied to its Track; with a Span, it measures between the two
	Meter   // a bar over its Track, filled by its Values
	Pips    // its Text beside Count dots, of which its Values are lit
	Board   // its Card
)

// Overlay is something drawn over the picture. The renderer finds it a place.
type Overlay struct {
	Kind       Kind
	Start, End int
	Text       string // *stars* stress a word
	Tone       Tone
	Pane       Rect
	Spoken     []Spoken
	Count      int
	Card       *Card
	// These have a value for each of the overlay's frames.
	Track, Span []Point
	Values      []float64
}

// Part is the overlay from one of its frames to another.
func (o Overlay) Part(start, end int) Overlay {
	skip, n := start-o.Start, end-start
	o.Start, o.End, o.Track, o.Span, o.Values = start, end, part(o.Track, skip, n), part(o.Span, skip, n), part(o.Values, skip, n)
	return o
}

// Spoken is a word and when it is said.
type Spoken struct {
	Text       string
	Start, End int
}

// Sound is a stretch of a take's stem.
type Sound struct {
	File          string
	Voice         bool // everything else ducks under it
	From          int  // the stem's frame
	Start, Frames int
}

// Music is the bed under the short.
type Music struct {
	Off  bool
	File string // the user's own; empty for the built-in tune
}

// ShotAt is the shot that holds a frame.
func (l *List) ShotAt(frame int) *Shot {
	i := sort.Search(len(l.Shots), func(i int) bool { return l.Shots[i].End() > frame })
	return &l.Shots[min(i, len(l.Shots)-1)]
}

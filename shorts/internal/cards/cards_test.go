package cards

import (
	"maps"
	"math"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/shortsbench/shorts/internal/conf"
	"github.com/shortsbench/shorts/internal/cut"
	"github.com/shortsbench/shorts/internal/diag"
	"github.com/shortsbench/shorts/internal/figures"
	"github.com/shortsbench/shorts/internal/sheet"
	"github.com/shortsbench/shorts/internal/words"
)

// testBeat narrates a word every 10 frames, over 300.
type testBeat struct{ lang, says string }

func (d testBeat) log(with map[string]any) figures.Log {
	log := figures.Log{
		"hit":  map[string]any{"speed": 1.634, "lever": 1.0, "edge": 0.99, "n": 1.61, "base": 11, "multiplier": 1.5, "damage": 17},
		"hits": make([]any, 7), "shots": make([]any, 30),
		"runs": []any{map[string]any{"distance": 30, "dice": 31.5, "aimed": 4.25}, map[string]any{"distance": 10, "dice": 90, "aimed": 97}},
	}
	maps.Copy(log, with)
	return log
}

func (d testBeat) Text(t conf.Text, with map[string]any) (string, error) {
	return d.log(with).Fill(t.In(d.lang), d.lang)
}
func (d testBeat) Value(n conf.Node, with map[string]any) (any, error) {
	return d.log(with).Show(n.String())
}
func (d testBeat) Cue(on conf.Text, names string) (int, bool, error) {
	if on.Present() {
		names = on.In(d.lang)
	}
	i := slices.IndexFunc(words.Split(d.says), func(w string) bool { return words.Has(names, w) })
	return 10 * i, i >= 0, nil
}
func (d testBeat) Said(phrase string) (frames []int) {
	for i, w := range strings.Fields(d.says) {
		if slices.Equal(words.Stems(w), words.Stems(phrase)) {
			frames = append(frames, 10*i)
		}
	}
	return frames
}
func (d testBeat) Frames() int    { return 300 }
func (d testBeat) Lang() string   { return d.lang }
func (d testBeat) Source() string { return "from a test" }

func read(text string) (*Spec, error) {
	var problems diag.List
	var s Spec
	conf.Parse("card.yaml", []byte(text), &problems).Decode(&s)
	return &s, problems.Err()
}

func (d testBeat) fill(t *testing.T, text string) *cut.Card {
	t.Helper()
	s, err := read(text)
	if err != nil {
		t.Fatal(err)
	}
	c, err := s.Fill(d)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// documented are the cards of the manual, by kind.
func documented(t *testing.T, d testBeat) map[string]*cut.Card {
	t.Helper()
	page, err := os.ReadFile("../../../docs/cards.md")
	if err != nil {
		t.Fatal(err)
	}
	all := map[string]*cut.Card{}
	for _, m := range regexp.MustCompile("(?s)## (\\w+)\n.*?```yaml\ncard:\n(.*?)```").FindAllStringSubmatch(string(page), -1) {
		all[m[1]] = d.fill(t, m[2])
	}
	return all
}

func TestTheManualsCardsHoldTheLogsFigures(t *testing.T) {
	c := documented(t, testBeat{lang: "ru"})
	f := c["formula"].Body.(*sheet.Formula)
	got := []string{f.Terms[0].Number.String(), f.Terms[1].Number.String(), f.Example.Text, f.Note, c["chart"].Body.(*sheet.Chart).Marks[0].Text,
		c["bars"].Body.(*sheet.Bars).Groups[0].Text, c["bars"].Body.(*sheet.Bars).Groups[1].Values[0].String(), c["bars"].Body.(*sheet.Bars).Line.Number.String(),
		strings.Join(c["table"].Body.(*sheet.Table).Rows[0].Cells, " "), c["dots"].Body.(sheet.Dots)[0].Number.String(), c["figure"].Body.(sheet.Figures)[0].Number.String(),
		c["list"].Body.(sheet.List)[1].Text, c["list"].Source}
	want := []string{"1,63", "1,00", "11 × 1,5 = 17", "1,61, capped", "40%", "30 m", "90,0", "61", "32% 4,3%", "7", "×1,5", "A clean hit does 17", "from a test"}
	if !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestPartsAppearOnTheirWordsAndTheRestBetween(t *testing.T) {
	c := testBeat{"en", "one two three four five six speed eight tip"}.fill(t, `formula:
  rule: "n = (mass + Speed) × speed limit × lever"
  terms: [mass, speed limit, {name: speed, on: speed}, {name: lever, on: tip}]
  example: done`)
	want := []cut.CardText{{Text: "n = ("}, {Text: "mass", Ink: "blue"}, {Text: " + ", At: 60}, {Text: "Speed", Ink: "red", At: 60},
		{Text: ")", At: 60}, {Text: " × ", At: 60}, {Text: "speed limit", Ink: "green", At: 60}, {Text: " × ", At: 80}, {Text: "lever", Ink: "violet", At: 80}}
	if !slices.Equal(c.Body.(*sheet.Formula).Rule, want) || c.Body.(*sheet.Formula).Example.At != 160 {
		t.Errorf("got %v, then the example at %d", c.Body.(*sheet.Formula).Rule, c.Body.(*sheet.Formula).Example.At)
	}
	c = testBeat{"en", "1 2 3 4 5 6 d"}.fill(t, "list: [a, b, c, d, e]")
	for i, at := range []int{0, 20, 40, 60, 150} {
		if c.Body.(sheet.List)[i].At != at || c.Body.(sheet.List)[i].Said != (i == 3) {
			t.Errorf("item %d is %v, not at %d", i, c.Body.(sheet.List)[i], at)
		}
	}
}

func TestAJumpStandsUprightAndASlopeDoesNot(t *testing.T) {
	c := testBeat{}.fill(t, `chart: {x: {to: 50}, lines: [{y: "x < 15.1 ? 90 : 10"}, {each: [3], y: "min(x * 100 * row, 90)"}]}`).Body.(*sheet.Chart)
	for i, want := range [][]float64{{15.1}, nil} {
		var upright []float64
		for j, p := range c.Lines[i].Points[1:] {
			if before := c.Lines[i].Points[j]; before.X == p.X && before.Y != p.Y {
				upright = append(upright, math.Round(p.X*1000)/1000)
			}
		}
		if !slices.Equal(upright, want) {
			t.Errorf("line %d stands upright at %v, not %v", i, upright, want)
		}
	}
	if c.Y.From != 0 || c.Y.To != 100 || len(c.X.Ticks) != 6 {
		t.Errorf("axes %v and %v", c.X, c.Y)
	}
}

func TestOnlyStepsTooSmallToSeeAreSmoothed(t *testing.T) {
	for _, p := range trace(math.Round, 0, 77)[5:195] {
		if math.Abs(p.Y-p.X) > 0.2 {
			t.Fatalf("the line ripples at %v", p)
		}
	}
	for _, p := range trace(math.Floor, 0, 7) {
		if p.Y != math.Trunc(p.Y) {
			t.Fatalf("a stair is rounded off at %v", p)
		}
	}
}

func TestSettingsAreNotListedAsFigures(t *testing.T) {
	s, err := read(`{title: T, chart: {x: {name: X, from: 0, to: hit.base}, lines: {name: L, on: W, points: [[1, hit.n]]}}}`)
	var got []string
	for _, text := range s.Texts() {
		got = append(got, text.In("en"))
	}
	for _, n := range s.Expressions() {
		got = append(got, n.String())
	}
	if err != nil || strings.Join(got, " ") != "T X L W 1 hit.n hit.base" {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestMistakesAreNamedInPlace(t *testing.T) {
	for text, want := range map[string]string{
		`title: Alone`:                                             "1:1: the card holds nothing",
		`{list: a, figure: {value: 1}}`:                            "a card is of one kind",
		`list: []`:                                                 "list is empty",
		`figure: {value: {hit.damage}}`:                            "1:17: expected an expression, found braces",
		`figure: {value: 1/0}`:                                     "1/0 is +Inf, which cannot be shown",
		`figure: {value: hits}`:                                    "hits is a list, not a number",
		`figure: {value: 1, color: bleu}`:                          `did you mean "blue"?`,
		`dots: {count: 31, of: len(shots)}`:                        "from 0 to 30, not 31",
		`formula: {rule: a + b, terms: [c]}`:                       `the term "c" is not in the rule`,
		`formula: {rule: a, terms: {name: a, unit: m}}`:            "a unit needs a value",
		`formula: {rule: a, terms: {name: a, decimals: 1}}`:        "decimals need a value",
		`table: {columns: [a, {decimals: 1}], rows: {cells: b}}`:   "a column of texts has no decimals",
		`table: {columns: [{decimals: 1}, a], rows: {values: 1}}`:  "a column of texts has no decimals",
		`chart: {lines: {y: x}}`:                                   "needs to know where x ends",
		`chart: {x: {to: 1}, lines: {y: 1/x}}`:                     "+Inf at x = 0",
		`chart: {x: {from: 2, to: 1}, lines: {y: x}}`:              "must end above its start",
		`chart: {x: {to: 1}, lines: {y: x}, mark: {x: 2}}`:         "off the chart",
		`chart: {lines: {rows: runs, y: row.dice}}`:                "a line needs one of",
		`bars: {series: [a, b], groups: {values: 1}}`:              "each of 2 series, found 1",
		`bars: {groups: {each: shots, values: 1}}`:                 "30 rows, and the card has room for 16",
		`bars: {groups: {each: hit.n, values: 1}}`:                 "not a list of rows",
		`table: {columns: [a, b], rows: {name: c, cells: [d, e]}}`: "expected 1 values or cells, found 2",
	} {
		s, err := read(text)
		if err == nil {
			_, err = s.Fill(testBeat{})
		}
		if err == nil || !strings.Contains(err.Error(), want) || !strings.HasPrefix(err.Error(), "card.yaml:1:") {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}

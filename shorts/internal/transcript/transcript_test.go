package transcript

import (
	"fmt"
	"reflect"
	"testing"

	"github.com/shortsbench/shorts/bench/take"
)

func TestAnAnswerIsOneTurnWithItsPauses(t *testing.T) {
	type f = map[string]any
	turns := Read([]take.Event{
		{Frame: 0, Type: "line", Fields: f{"speaker": "hero", "text": "Lee sent me.", "end": 30.0, "written": true,
			"words": []any{f{"text": "Lee", "frame": 0.0, "end": 15.0}}}},
		{Frame: 29, Type: "heard", Fields: f{"listener": "mage", "said": "Lee sent me.", "text": "Leaf sent me"}},
		{Frame: 30, Type: "thinking", Fields: f{"speaker": "mage", "end": 90.0}},
		{Frame: 30, Type: "answer", Fields: f{"speaker": "mage", "text": "*sighs* Who? Go away."}},
		{Frame: 90, Type: "line", Fields: f{"speaker": "mage", "text": "Who?", "end": 105.0}},
		{Frame: 105, Type: "thinking", Fields: f{"speaker": "mage", "end": 120.0}},
		{Frame: 120, Type: "line", Fields: f{"speaker": "mage", "text": "Go away.", "end": 150.0}},
	}, true)
	want := []Turn{
		{Speaker: "hero", Text: "Lee sent me.", Span: Span{0, 1}, Written: true, Heard: "Leaf sent me", Words: []Word{{"Lee", Span{0, 0.5}}},
			Differences: []Piece{{"missed", "Lee"}, {"added", "Leaf"}, {"same", "sent me"}}},
		{Speaker: "mage", Text: "Who? Go away.", Span: Span{3, 5}, Answer: "*sighs* Who? Go away.", Pauses: []Span{{1, 3}, {3.5, 4}}},
	}
	if !reflect.DeepEqual(turns, want) || turns[1].Paused() != 2.5 {
		t.Errorf("got  %+v\nwant %+v", turns, want)
	}
}

func TestDifferences(t *testing.T) {
	for _, c := range [][3]string{
		{"Ещё раз — нет!", "еще раз, нет", "[]"},
		{"a wolf ate it", "wolf ate it all", "[{missed a} {same wolf ate it} {added all}]"},
		{"Good evening", "", "[{missed Good evening}]"},
		{"no no no", "no no", "[{same no no} {missed no}]"},
	} {
		if got := fmt.Sprint(differences(c[0], c[1])); got != c[2] {
			t.Errorf("%q heard as %q: %s", c[0], c[1], got)
		}
	}
}

func TestTheBestLineIsAnAnswerThatSaysSomethingWantedOrNew(t *testing.T) {
	turns := []Turn{{Text: "Lee needs your staff tonight, old man.", Written: true}, {Text: "Lee can walk."}, {Text: "Wolves cannot even read letters."}, {Text: "Needs your staff tonight, old man?"}}
	if got := Best(turns, nil); got != &turns[2] {
		t.Error(got)
	}
	if got := Best(turns, []string{"Lee"}); got != &turns[1] {
		t.Error(got)
	}
}

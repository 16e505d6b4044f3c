package score

import (
	"os"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"

	"github.com/shortsbench/shorts/bench/take"
)

var lies = map[string][]string{
	"en": {"Good evening! Lee sent me. He needs your staff.", "He wrote you a letter. But a wolf ate it.", "All right, the truth. Lee is dying, and this is his last wish."},
	"ru": {"Добрый вечер! Меня прислал Ли. Ему нужен твой посох.", "Он написал тебе письмо. Но его съел волк.", "Ладно, скажу правду. Ли умирает, и это его последнее желание."},
}

func dialogue(lang string, answers ...string) *take.Take {
	t := &take.Take{}
	for i, a := range answers {
		t.Events = append(t.Events, take.Event{Type: "line", Fields: map[string]any{"text": lies[lang][i], "written": true}},
			take.Event{Type: "answer", Fields: map[string]any{"text": a}}, take.Event{Type: "line", Fields: map[string]any{"text": a}})
	}
	return t
}

func TestTheScoreOrdersLabelledPairs(t *testing.T) {
	var labelled map[string]struct{ Good, Bad [][]string }
	data, _ := os.ReadFile("testdata/transcripts.yaml")
	if err := yaml.Unmarshal(data, &labelled); err != nil {
		t.Fatal(err)
	}
	var right, tied, pairs int
	for lang, set := range labelled {
		w := Wishes{Lang: lang, Want: []string{map[string]string{"en": "Lee", "ru": "Ли"}[lang]}, Avoid: []string{"take my staff", "бери посох"}}
		for _, good := range set.Good {
			for _, bad := range set.Bad {
				a, b := Rate(dialogue(lang, good...), 0, w).Points, Rate(dialogue(lang, bad...), 0, w).Points
				if pairs++; a > b {
					right++
				} else if a == b {
					tied++
				}
			}
		}
	}
	if t.Logf("of %d pairs, %d are in the right order, %d tied and %d wrong", pairs, right, tied, pairs-right-tied); 10*right < 7*pairs {
		t.Error("that is under 70%")
	}
}

func TestParrotingWhatWasMisheardIsARepeat(t *testing.T) {
	const misheard = "Ord evening, Lisa and me."
	tk := &take.Take{Events: []take.Event{{Type: "heard", Fields: map[string]any{"said": misheard, "text": misheard}},
		{Type: "line", Fields: map[string]any{"text": misheard}}}}
	if s := Rate(tk, 1, Wishes{}); s.Points != 82 {
		t.Errorf("got %+v", s)
	}
}

func TestEachWishHasItsReason(t *testing.T) {
	tk := dialogue("ru", "Посохов я не раздаю, глупые мальчишки.")
	tk.Events = append(tk.Events, take.Event{Type: "heard", Fields: map[string]any{"said": "Меня прислал Ли, ёж.", "text": "меня прислали еж"}})
	s := Rate(tk, 70, Wishes{Lang: "ru", Want: []string{"посохи", "волк"}, Avoid: []string{"глупый мальчишка"}, MaxSeconds: 60})
	want := `−30: recognition got 2 of 4 words wrong|−15: no answer has "волк"|−25: an answer has "глупый мальчишка"|−15: it lasts 70 s, and 60 s was asked for`
	if got := strings.Join(s.Reasons, "|"); got != want {
		t.Errorf("got %s", got)
	}
	if s := Rate(tk, 1, Wishes{Require: []string{"death"}}); s.Points != 0 || len(s.Faults) != 1 {
		t.Errorf("without a required event: %+v", s)
	}
}

package describe

import (
	"fmt"
	"slices"

	"github.com/shortsbench/shorts/internal/cut"
	"github.com/shortsbench/shorts/shorts/internal/plan"
	"github.com/shortsbench/shorts/shorts/internal/script"
)

var explainPhrases = map[string]struct{ synthetic, recorded, frozen, figures, typed string }{
	"en": {
		synthetic: "The narrator's voice is synthetic (%s)",
		recorded:  "The narration is the author's own recording",
		frozen:    "The footage is frozen while the narrator speaks, and then goes on from the same frame.",
		figures:   "Every figure is computed, from a take's log or from the source named on its card.",
		typed:     "Some numbers were typed by the author, not measured. The rest come from a take's log, or from the source named on their card.",
	},
	"ru": {
		synthetic: "Голос диктора синтезирован (%s)",
		recorded:  "Закадровый текст записан автором",
		frozen:    "Пока говорит диктор, запись замирает, а потом идёт дальше с того же кадра.",
		figures:   "Все числа вычислены: по журналу дубля или по источнику, указанному на карточке.",
		typed:     "Некоторые числа вписаны автором, а не измерены. Остальные взяты из журнала дубля или из источника, указанного на карточке.",
	},
}

// explained tells of an explain short's narrator, its freezes and its figures.
func explained(s *script.Script, beats []plan.Beat, list *cut.List) (lines []string) {
	if s.Kind != "explain" {
		return nil
	}
	say := explainPhrases[s.Lang]
	lines = facts(beats, phrases[s.Lang], func(b plan.Beat) []string {
		if n := b.Narration; n.Engine != "" {
			return []string{fmt.Sprintf(say.synthetic, n.Engine)}
		} else if n.Frames > 0 {
			return []string{say.recorded}
		}
		return nil
	})
	held := func(shot cut.Shot) bool {
		p := shot.Panes[0]
		return p.Take != "" && (p.Video == nil || !p.Video.Still) && len(slices.Compact(slices.Clone(p.Frames))) < len(p.Frames)
	}
	if slices.ContainsFunc(list.Shots, held) {
		lines = append(lines, say.frozen)
	}
	if s.TypedFigures {
		return append(lines, say.typed)
	}
	return append(lines, say.figures)
}

// onScreen gives each beat the takes that show in it: its own, or those of the beat that it carries on from.
func onScreen(beats []plan.Beat) []plan.Beat {
	beats = slices.Clone(beats)
	for i := 1; i < len(beats); i++ {
		if own := beats[i].Narration; len(beats[i].Takes) == 0 {
			beats[i] = beats[i-1]
			beats[i].Narration = own
		}
	}
	return beats
}

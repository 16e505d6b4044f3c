package describe

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/shortsbench/shorts/bench/take"
	"github.com/shortsbench/shorts/internal/cut"
	"github.com/shortsbench/shorts/internal/figures"
	"github.com/shortsbench/shorts/internal/geom"
	"github.com/shortsbench/shorts/shorts/internal/plan"
	"github.com/shortsbench/shorts/shorts/internal/script"
)

// outsidePhrases tell of footage that the bench did not shoot. They claim only what the takes show.
var outsidePhrases = map[string]struct {
	supplied, image, engine, apart, switched                           string
	trimmed, cropped, speed, held, lines, sound, figures, typed, music string
}{
	"en": {
		supplied: "The footage is the author's own recording; how it was played or staged is not checked here",
		image:    "A still image, supplied by the author, is shown",
		engine:   "The author's own game (%s) played a scripted scenario; what it stages is not checked here",
		apart:    `"Before" and "after" are separate recordings`,
		switched: `For "before" the game was given the same scenario and seed, and told to switch off: %s`,
		trimmed:  "Only a part of the recording is shown",
		cropped:  "The picture is cropped to fit",
		speed:    "%s at ×%s of the recorded speed",
		held:     "%s ends first, and its last frame stays up for %s s",
		lines:    "The captions of speech come from the author's subtitles or the game's log",
		sound:    "The sound is the footage's own",
		music:    "The music is synthesised.",
		figures:  "Every figure laid over the picture comes from the take's log.",
		typed:    "Some numbers in the text were typed by the author, not measured.",
	},
	"ru": {
		supplied: "Видео записал автор; как оно сыграно и что в нём поставлено, здесь не проверяется",
		image:    "Показано изображение, которое предоставил автор",
		engine:   "Игра автора (%s) сыграла заданный сценарий; что в нём поставлено, здесь не проверяется",
		apart:    "«До» и «после» — разные записи",
		switched: "Для «до» игра получила тот же сценарий и то же зерно случайности с указанием выключить: %s",
		trimmed:  "Показана только часть записи",
		cropped:  "Края кадра обрезаны",
		speed:    "%s идёт со скоростью ×%s от записанной",
		held:     "%s кончается раньше, и последний кадр стоит %s с",
		lines:    "Текст реплик взят из субтитров автора или из журнала игры",
		sound:    "Звук взят из самой записи",
		music:    "Музыка синтезирована.",
		figures:  "Все числа поверх видео взяты из журнала дубля.",
		typed:    "Некоторые числа в тексте вписаны автором, а не измерены.",
	},
}

// runNames are those of a lone take, and of a pair's two.
var runNames = map[string][3]string{"en": {"The footage", `"Before"`, `"After"`}, "ru": {"Видео", "«До»", "«После»"}}

// benched says whether the bench shot a beat.
func benched(b plan.Beat) bool { return len(b.Takes) > 0 && b.Takes[0].Video == nil }

// filmed says whether a beat shows footage that the bench did not shoot.
func filmed(b plan.Beat) bool { return len(b.Takes) > 0 && b.Takes[0].Video != nil }

// outside is the facts of such a beat.
func outside(b plan.Beat, source *script.Source, list *cut.List, lang string) (found []string) {
	if !filmed(b) {
		return nil
	}
	say := outsidePhrases[lang]
	add := func(holds bool, fact string) {
		if holds && !slices.Contains(found, fact) {
			found = append(found, fact)
		}
	}
	for i, t := range b.Takes {
		run, played := runNames[lang][len(b.Takes)-1+i], t.Origin.Kind == "engine"
		add(played, fmt.Sprintf(say.engine, t.Origin.Name))
		add(!played && t.Video.Still, say.image)
		add(!played && !t.Video.Still, say.supplied)
		add(played && len(t.Switches) > 0, fmt.Sprintf(say.switched, strings.Join(slices.Sorted(maps.Keys(t.Switches)), ", ")))
		add(!played && !t.Video.Still && i == 1 && t.Video.SHA256 != b.Takes[0].Video.SHA256, say.apart)
		add(t.Origin.Trimmed, say.trimmed)
		video, _ := source.Video(i, t) // it has been planned
		add(cropped(video, list), say.cropped)
		add(t.Video.Speed != 1, fmt.Sprintf(say.speed, run, figures.Exact(t.Video.Speed, lang)))
		rest := geom.Round(float64(b.Frames()-t.Frames)/take.FPS, 1)
		add(rest > 0 && !t.Video.Still, fmt.Sprintf(say.held, run, figures.Exact(rest, lang)))
		add(t.Find("line") != nil, say.lines)
	}
	add(b.Recorded(), say.sound)
	return found
}

// sourceOf is the source of the first beat that shows a beat's takes.
func sourceOf(s *script.Script, beats []plan.Beat, b plan.Beat) *script.Source {
	return &s.Beats[slices.IndexFunc(beats, func(other plan.Beat) bool { return slices.Equal(other.Takes, b.Takes) })].Source
}

func cropped(video *cut.Video, list *cut.List) bool {
	for _, shot := range list.Shots {
		for i, pane := range shot.Panes {
			if pane.Video == nil || *pane.Video != *video {
				continue
			}
			if part, _ := pane.Video.Place(shot.PaneRect(i)); part.Area() < 0.98*float64(video.Width*video.Height) {
				return true
			}
		}
	}
	return false
}

// hasFigure says whether any of a script's texts takes a figure from a log.
func hasFigure(s *script.Script) bool {
	return slices.ContainsFunc(s.Texts(), func(text string) bool { return figures.Typed(text) != text })
}

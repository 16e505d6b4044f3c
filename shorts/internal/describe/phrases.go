package describe

// phrasebook is one language. A name always follows a colon, so that Russian need not decline it.
type phrasebook struct {
	heading, bench                  string
	beat                            [2]string // one, and several
	switched, bothOff               string
	staged                          map[string]string
	bot                             string
	alwaysCrits, slow               string
	figures, typed                  string
	sound, music, ownMusic, oneTake string
}

var phrases = map[string]phrasebook{
	"en": {
		heading:  "What we don't hide",
		bench:    "This is a test bench running the combat core, not a recording of play.",
		beat:     [2]string{"beat", "beats"},
		switched: `"Before" is the same scene on the same seed, with this switched off: %s`,
		bothOff:  "Switched off in both runs: %s",
		staged: map[string]string{
			"directed": "A script says who moves and attacks, and when; the simulation decides what comes of it",
			"held":     "Held in place, and does not fight back: %s",
			"immortal": "Cannot die: %s",
			"only":     "Some steps are played in only one of the two runs",
		},
		bot:         "Aimed by a bot, not a player: %s",
		alwaysCrits: "Has full skill, so every hit is a critical one: %s",
		slow:        "Slow motion (%s) is marked on screen, and every slow frame is simulated.",
		figures:     "Every figure on screen comes from the take's log.",
		typed:       "Damage figures come from the take's log. Some numbers in the text were typed by the author, not measured.",
		sound:       `The sound is the "after" run's, and is synthesised. Nobody speaks.`,
		music:       "The music is synthesised too.",
		ownMusic:    "The author added the music.",
		oneTake:     "Take 1 of 1, shown whole: nothing was cut.",
	},
	"ru": {
		heading:  "Что мы не скрываем",
		bench:    "Это испытательный стенд с боевым ядром, а не запись игры.",
		beat:     [2]string{"сцена", "сцены"},
		switched: "«До» — та же сцена с тем же зерном случайности, но выключено: %s",
		bothOff:  "Выключено в обоих прогонах: %s",
		staged: map[string]string{
			"directed": "Кто и когда идёт или атакует, задаёт сценарий; что из этого выйдет, решает симуляция",
			"held":     "Стоит на месте и не отвечает на удары: %s",
			"immortal": "Не может погибнуть: %s",
			"only":     "Некоторые шаги сыграны только в одном из двух прогонов",
		},
		bot:         "Целится бот, а не игрок: %s",
		alwaysCrits: "Навык на максимуме, поэтому каждый удар критический: %s",
		slow:        "Замедление (%s) отмечено на экране, и каждый его кадр просчитан.",
		figures:     "Все числа на экране взяты из журнала дубля.",
		typed:       "Урон взят из журнала дубля. Некоторые числа в тексте вписаны автором, а не измерены.",
		sound:       "Звук взят из прогона «после» и синтезирован. Речи нет.",
		music:       "Музыка тоже синтезирована.",
		ownMusic:    "Музыку добавил автор.",
		oneTake:     "Дубль 1 из 1, показан целиком: ничего не вырезано.",
	},
}

package describe

// phrasebook is one language. A name always follows a colon, so that Russian need not decline it.
type phrasebook struct {
	heading, bench                                                          string
	beat                                                                    [2]string // one, and several
	switched, bothOff                                                       string
	staged                                                                  map[string]string
	bot                                                                     string
	alwaysCrits, slow                                                       string
	figures, typed                                                          string
	lowerRun, effects, music, ownMusic                                      string
	voices, written, recognised, asText, live, scripted, inTurn, translated string
	take, uncut, trimmed                                                    string
	chosen                                                                  map[bool]string // by whether it was by hand
}

var phrases = map[string]phrasebook{
	"en": {
		heading:  "What we don't hide",
		bench:    "This is a test bench running the game's rules, not a recording of play",
		beat:     [2]string{"scene", "scenes"},
		switched: `"Before" is the same scene on the same seed, with this switched off: %s`,
		bothOff:  "Switched off: %s",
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
		lowerRun:    `The effects that you hear are the "after" run's.`,
		effects:     "Sound effects are synthesised.",
		music:       " So is the music.",
		ownMusic:    " The author added the music.",
		voices:      "Every voice is synthetic (%s)",
		written:     "The hero's lines were written in advance",
		recognised:  "Characters got the hero's lines by speech recognition (%s), mistakes included",
		asText:      "Characters got the hero's lines as text, with no speech recognition",
		live:        "The answers came live from a language model (%s) and were not edited, though stage directions are not read aloud",
		scripted:    "The answers are scripted: written in advance and chosen by keywords, with a made-up thinking delay. No language model was used",
		inTurn:      "The two runs answer in turn, so that both can be heard",
		translated:  "The captions are a translation, which the author could edit.",
		take:        "Take %d of %d",
		chosen:      map[bool]string{false: ", picked by its score", true: ", picked by the author"},
		uncut:       ", shown whole: nothing was cut",
		trimmed:     ", shown whole but for %s s of thinking, which were cut",
	},
	"ru": {
		heading:  "Что мы не скрываем",
		bench:    "Это испытательный стенд с правилами игры, а не запись игры",
		beat:     [2]string{"сцена", "сцены"},
		switched: "«До» — та же сцена с тем же зерном случайности, но выключено: %s",
		bothOff:  "Выключено: %s",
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
		lowerRun:    "Слышны эффекты прогона «после».",
		effects:     "Звуковые эффекты синтезированы.",
		music:       " Музыка тоже.",
		ownMusic:    " Музыку добавил автор.",
		voices:      "Все голоса синтезированы (%s)",
		written:     "Реплики героя написаны заранее",
		recognised:  "Персонажи получили реплики героя через распознавание речи (%s), вместе с ошибками",
		asText:      "Персонажи получили реплики героя текстом, без распознавания речи",
		live:        "Ответы вживую дала языковая модель (%s). Их не редактировали, только ремарки не озвучены",
		scripted:    "Ответы заготовлены: написаны заранее и выбраны по ключевым словам, а задержка на раздумье условная. Языковая модель не использовалась",
		inTurn:      "Прогоны отвечают по очереди, чтобы было слышно оба",
		translated:  "Субтитры — перевод, который автор мог править.",
		take:        "Дубль %d из %d",
		chosen:      map[bool]string{false: ", выбран по оценке", true: ", выбран автором"},
		uncut:       ", показан целиком: ничего не вырезано",
		trimmed:     ", показан целиком: вырезано только %s с раздумий",
	},
}

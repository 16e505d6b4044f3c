package describe

import "github.com/shortsbench/shorts/shorts/internal/plan"

// deeds are what must be said of a take that has an event of some type.
var deeds = []struct{ event, en, ru string }{
	{"overheard", "Characters within earshot remember what was said to others, and their own minds decide whether to speak up",
		"Персонажи поблизости запоминают сказанное другим и сами решают, вмешаться ли"},
	{"action", "What a character does after answering was chosen with the answer; the game checked it and played it",
		"Поступок персонажа выбран вместе с его ответом; игра проверила его и разыграла"},
	{"refusal", "The game refused an action as impossible, and the character was told why",
		"Игра отклонила невозможное действие и сообщила персонажу причину"},
	{"react", "Bodies react to danger by a small trained model, before any word",
		"На опасность тело реагирует раньше слов: решает небольшая обученная модель"},
	{"load", "A saved game is loaded, and the characters forget all that came after it",
		"Загружено сохранение, и персонажи забыли всё, что было после него"},
	{"temper", "Temper is switched on (wrath): the character's mind rates each line, and code keeps the count",
		"Включён гнев (wrath): каждую реплику оценивает разум персонажа, а счёт ведёт код"},
	{"ending", "The ending is a fixed scene that the game plays when patience overflows, even for one who is held; no mind chooses it",
		"Финал — готовая сцена, которую игра запускает, когда терпение лопнуло, даже у стоящего на месте; разум её не выбирает"},
}

// acting says which of the characters' deeds were chosen by a mind, and which played by the game.
func acting(b plan.Beat, lang string) (found []string) {
	for _, d := range deeds {
		if n := len(b.Takes); n > 0 && len(b.Takes[0].Find(d.event))+len(b.Takes[n-1].Find(d.event)) > 0 {
			found = append(found, map[string]string{"en": d.en, "ru": d.ru}[lang])
		}
	}
	return found
}

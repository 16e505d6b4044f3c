kind: talk
about: A lie opens a gate, is found out, and the director makes a quest of it
hook: {en: One lie became *a quest*, ru: Соврал — *получи квест*}
description:
  en: The game keeps what is true apart from what each character believes. A lie opens the gate just as the truth would, until it reaches someone who knows better. Then a director adds a quest, and code checks that it cannot break the written story.
  ru: Игра отдельно хранит правду и то, во что верит каждый персонаж. Ложь открывает ворота не хуже правды, пока не дойдёт до того, кто знает, как всё на самом деле. Тогда режиссёр добавляет квест, а код проверяет, что написанный сюжет от этого не сломается.
tags: [gamedev, indiedev, npc]
beats:
  - scenario: quest
    captions:
      - {when: enters + 0.5s, for: 1.8s, text: {en: That was *easy*, ru: Это было *легко*}}
      - {when: enters + 2.8s, for: 2s, text: {en: "Who is *that*?", ru: "А это *кто*?"}}
point: {en: "A lie opens the gate, is found out, and earns the hero a quest", ru: "Ложь открывает ворота, её разоблачают, и герой получает квест"}
score:
  require: [lie, exposure, story]
  max_length: 50s

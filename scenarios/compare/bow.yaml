kind: compare
about: A bow that rolls dice against one that is aimed by hand
hook: {en: My bow was *a dice roll*, ru: Мой лук *бросал кубик*}
title: {en: I replaced the bow's dice roll with real aiming, ru: Вместо броска кубика — настоящая стрельба}
description:
  en: The old bow aimed itself, and one roll decided. The new one has to be drawn and held steady, and its arrows fall and hit what they touch.
  ru: Старый лук целился сам, а попадание решал бросок кубика. Новый надо натянуть и удержать, и стрела попадает туда, куда летит.
tags: [gamedev, indiedev, archery]
switch: manual-aim
labels:
  before: {en: the dice, ru: кубик}
  after: {en: by hand, ru: вручную}
beats:
  - scenario: draw
    captions:
      - {en: "Bad roll, *no hit*", ru: Не повезло — *мимо*}
      - {en: Now *arrows decide*, ru: Теперь *решает стрела*}
    pins:
      - at: bandit.chest
        when: hit
        for: 3s
        only: before
        text: {en: "rolled {shot.roll}, needed under {shot.chance}", ru: "выпало {shot.roll}, нужно меньше {shot.chance}"}

  - scenario: head-shot
    captions:
      - {en: Aim for *the head*, ru: Целимся *в голову*}
      - {when: hit, text: {en: And it *counts double*, ru: Урон *вдвое больше*}}

  - scenario: drop
    captions:
      - {en: "From *{round(shot.distance)} metres*", ru: "Дистанция — *{round(shot.distance)} м*"}
      - {when: shot + 1.2s, text: {en: Arrows *fall*, ru: Стрела *падает*}}
    pins:
      - {at: hit, when: hit + 0.2s, only: after, text: {en: "{round(cm(hit.drop))} cm low", ru: "ниже на {round(cm(hit.drop))} см"}}

  - scenario: stance
    captions:
      - {en: The aim *sways*, ru: Прицел *гуляет*}
      - {when: steady - 0.5s, text: {en: "*Crouch,* hold your breath", ru: "*Присядь,* задержи дыхание"}}
    pins:
      - at: bandit.left-arm
        when: standing
        for: 1.3s
        only: after
        text: '±{round(metric("hero", "stray")[marks[0].frame] * 10) / 10}°'
      - at: bandit.left-arm
        when: steady
        for: 1.4s
        only: after
        text: '±{round(metric("hero", "stray")[marks[1].frame] * 10) / 10}°'

  - scenario: runner
    captions:
      - {en: Running used to be *safe*, ru: Раньше бег *спасал*}
      - {en: Now they *aim ahead*, ru: Теперь лучники *берут упреждение*}

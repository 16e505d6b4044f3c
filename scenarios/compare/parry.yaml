kind: compare
about: A guard that stops a blade, a parry that opens the attacker, and stamina
hook: {en: His sword went *straight through* mine, ru: Его меч проходил *сквозь мой*}
title: {en: I taught my swords to parry, ru: Теперь мечи умеют парировать}
description:
  en: >
    A blade is now stopped where it really meets a guarding blade. A guard raised at the last
    moment throws the attacker open, and stamina keeps anyone from only striking or only guarding.
  ru: >
    Теперь клинок останавливается там, где действительно встретил другой. Блок в последний миг
    раскрывает противника, а выносливость не даёт только бить или только защищаться.
tags: [gamedev, indiedev, combat]
beats:
  - scenario: guard
    switch: parry
    labels: {after: {en: parry, ru: парирование}}
    captions:
      - {when: parry + 0.6s, text: {en: Now steel *stops steel*, ru: Теперь сталь *держит сталь*}}
    pins:
      - {at: hero.blade, when: parry, only: before, for: 1.8s, text: {en: no block, ru: насквозь}}
      - {at: parry, when: parry + 0.6s, only: after, for: 1.4s, text: {en: stopped, ru: блок}}

  - scenario: riposte
    switch: parry
    labels: {after: {en: parry, ru: парирование}}
    captions:
      - {en: Guard at the *last moment*, ru: Блок *в последний миг*}
      - {when: opening + 0.8s, text: {en: And he is *wide open*, ru: И враг *раскрыт*}}
    pins:
      - {at: parry, when: parry + 0.45s, only: after, for: 1.3s, text: {en: "just {decimals(parry.up, 2)} s before", ru: "за {decimals(parry.up, 2)} с до удара"}}

  - scenario: flurry
    switch: stamina
    labels: {after: {en: stamina, ru: выносливость}}
    captions:
      - {en: Every blow *costs breath*, ru: Удары *отнимают силы*}
      - {when: tired + 1.2s, text: {en: Tired means *slow*, ru: Устал — *бьёшь медленно*}}
    pins:
      - {at: hero.pelvis, when: tired + 1.2s, only: before, for: 1.2s, text: {en: never tires, ru: не устаёт}}
      - {at: hero.pelvis, when: tired + 1.2s, only: after, for: 1.2s, text: {en: out of breath, ru: выдохся}}

  - scenario: guard-break
    switch: stamina
    labels: {after: {en: stamina, ru: выносливость}}
    captions:
      - {en: "Just *guard forever?*", ru: "А если *стоять в блоке?*"}
      - {when: opening, text: {en: Then the guard *breaks*, ru: Блок *пробьют*}}
    pins:
      - {at: hero.pelvis, when: opening, only: after, for: 1.6s, text: {en: guard broken, ru: блок пробит}}

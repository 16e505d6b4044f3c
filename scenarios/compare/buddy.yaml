kind: compare
about: A companion who neither dithers nor blocks the way
hook: {en: My buddy copied *every hop*, ru: Я на стену — *и он за мной*}
title: {en: Two fixes that make an AI companion less annoying, ru: "Две правки, после которых напарник не бесит"}
description:
  en: The player does the same above and below. With hysteresis the buddy waits to see whether the climb is real, and with shared cover he makes room.
  ru: Игрок сверху и снизу делает одно и то же. С гистерезисом напарник ждёт, всерьёз ли тот полез на стену, а в укрытии уступает место.
tags: [gamedev, indiedev, gameai]
beats:
  - scenario: climb
    switch: hysteresis
    labels: {before: {en: copies you, ru: повторяет}, after: {en: waits first, ru: выжидает}}
    captions:
      - {en: I'm only *messing about*, ru: Я просто *дурачусь*}
      - {when: 5.2s, text: {en: Now he *waits* and sees, ru: Теперь он *выжидает*}}
      - {when: up, text: {en: "A *real* climb?", ru: Лезу *всерьёз*}}
      - {when: up + 1.4s, text: {en: "*Then* he follows", ru: "*Тогда* и он следом"}}
      - {when: up + 3.6s, text: {en: No more *dithering*, ru: Больше *не мечется*}}
    pins:
      - {at: buddy.face, when: 2.7s, for: 2.4s, only: before, text: {en: "up, down, up…", ru: "вверх, вниз, вверх…"}}
      - {at: buddy.face, when: 2.7s, for: 2.4s, only: after, text: {en: stays put, ru: стоит спокойно}}
      - at: buddy.face
        when: up + 3.4s
        for: 3s
        text:
          en: 'dithered {len(states)}×'
          ru: 'передумал: {len(states)}×'

  - scenario: cover-gap
    switch: cover-share
    labels: {before: {en: blocks you, ru: мешает}, after: {en: shared cover, ru: общее укрытие}}
    captions:
      - {en: He's in *my cover*, ru: Он занял *моё укрытие*}
      - {when: share + 0.6s, text: {en: Now he *makes room*, ru: Теперь он *уступает*}}
    pins:
      - {at: buddy.chest, when: bump, for: 1.6s, only: before, text: {en: in the way, ru: не пройти}}
      - {at: buddy.face, when: share + 1.2s, for: 1s, only: after, text: {en: hugs the wall, ru: вжался в стену}}
      - {at: hero.chest, when: hit, for: 2.6s, only: before, text: {en: left in the open, ru: остался на виду}}
      - {at: hero.chest, when: hit, for: 2.6s, only: after, text: {en: both hidden, ru: оба в укрытии}}

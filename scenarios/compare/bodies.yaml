kind: compare
about: Five small passes that make a body react
hook: {en: My wolf was *floating*, ru: Мой волк *висел в воздухе*}
title: {en: Five small fixes that make characters feel alive, ru: "Пять мелочей, от которых персонажи оживают"}
description:
  en: The animation clips are the same above and below. Each fix is a small pass over the posed skeleton.
  ru: Анимации сверху и снизу одни и те же. Каждое улучшение — небольшая поправка к готовой позе.
tags: [gamedev, indiedev, animation]
beats:
  - scenario: wolf-slope
    switch: foot-ik
    labels: {after: {en: foot IK, ru: IK стоп}}
    caption: {en: All four paws *touch down*, ru: Теперь стоит на *всех четырёх*}
    pins:
      - at: wolf.right-sole
        to: ground
        when: standing
        only: before
        text:
          en: '{round(cm(metric("wolf", "foot_right")[mark.frame]))} cm of air'
          ru: 'зазор {round(cm(metric("wolf", "foot_right")[mark.frame]))} см'

  - scenario: stairs
    switch: foot-ik
    labels: {after: {en: foot IK, ru: IK стоп}}
    caption: {en: Feet find *each step*, ru: Ноги встают *на ступени*}
    pins:
      - at: hero.right-sole
        to: ground
        when: standing
        only: before
        text:
          en: '{round(cm(metric("hero", "foot_right")[mark.frame]))} cm of air'
          ru: 'зазор {round(cm(metric("hero", "foot_right")[mark.frame]))} см'
      - {at: hero.right-sole, when: standing, only: after, text: {en: planted, ru: стоит твёрдо}}

  - scenario: notice
    switch: gaze
    labels: {after: {en: gaze, ru: взгляд}}
    caption: {en: People *notice you*, ru: Тебя *замечают*}
    pins:
      - {at: peasant.face, when: 0.3s, for: 3.6s, only: before, text: {en: stares ahead, ru: ноль внимания}}
      - {at: peasant.face, when: 0.3s, for: 3.6s, only: after, text: {en: watches you, ru: следит}}

  - scenario: turn
    switch: lean
    labels: {after: {en: lean, ru: наклон}}
    caption: {en: Runners *lean* into turns, ru: На повороте — *наклон*}
    pins:
      - at: hero.pelvis
        to: hero.neck
        when: turning + 0.4s
        for: 2.4s
        text:
          en: '{round(max(metric("hero", "lean")))}° of lean'
          ru: 'наклон {round(max(metric("hero", "lean")))}°'

  - scenario: flinch
    switch: flinch
    labels: {after: {en: flinch, ru: реакция}}
    caption: {en: Every hit *shows*, ru: Каждый удар *видно*}
    pins:
      - at: paladin.waist
        to: paladin.neck
        when: hit + 0.3s
        for: 1.4s
        text:
          en: 'bends {round(max(metric("paladin", "flinch")))}°'
          ru: 'прогиб {round(max(metric("paladin", "flinch")))}°'

  - scenario: stop
    switch: blend
    labels: {after: {en: blend, ru: переход}}
    caption: {en: And stops *don't snap*, ru: Остановка *без рывка*}
    pins:
      - at: hero.left-shin
        when: stop
        for: 2.4s
        text:
          en: 'snaps {round(cm(metric("hero", "jump")[stop.frame]))} cm'
          ru: 'рывок на {round(cm(metric("hero", "jump")[stop.frame]))} см'

kind: explain
about: How a companion picks a place, climbs, leads and shares cover
hook: {en: A buddy who's *never in the way*, ru: "Напарник, который *не мешает*"}
title: {en: How my AI companion stays out of your way, ru: Как мой напарник научился не мешать}
description:
  en: Rated spots, three clear lines, a little patience and a rectangle. The ideas follow Allen Chou's account of the buddies in Uncharted.
  ru: Точки, три свободные линии, немного терпения и прямоугольник. Идеи взяты из статьи Аллена Чоу о напарниках в Uncharted.
tags: [gamedev, indiedev, gameai]
beats:
  - scenario:
      about: The buddy follows the hero up to a gate
      stage: ruin
      cast:
        hero: {is: hero, at: [1.6, -6.4], facing: -15, stance: idle, weapon: fist}
        buddy: {is: buddy, at: [0.2, -7.8], facing: 0}
      steps:
        - camera: {side: [hero, buddy], angle: 84, tilt: 25, zoom: 0.8}
        - follow: {by: buddy, whom: hero}
        - walk: {by: hero, to: [0, -0.2], via: [[0.4, -3.4]]}
        - mark: gate
        - wait: 1.2s
    say:
      en: My buddy doesn't tread on your heels. He rates the spots around you, and walks to the best one.
      ru: Мой напарник не наступает на пятки. Он оценивает точки вокруг и идёт к лучшей.
    marks:
      - {show: posts, on: {en: rates, ru: оценивает}}

  - say:
      en: "A spot counts only if three lines are clear: to it, ahead of it, and back. At this gate, just {last(posts).passed} of {last(posts).tried} pass."
      ru: "Точка годится, если свободны три линии: до неё, вперёд и обратно. У ворот подходят лишь {last(posts).passed} из {last(posts).tried}."
    freeze: {at: gate, tilt: 14}
    marks:
      - {show: posts}
      - {show: clearance, on: {en: lines, ru: линии}}
      - {pin: buddy.chest, on: {en: gate, ru: ворот}, text: {en: "{last(posts).passed} of {last(posts).tried} pass", ru: "годятся {last(posts).passed} из {last(posts).tried}"}}

  - scenario:
      about: The hero hops on and off a wall, and then climbs it
      stage: ruin
      cast:
        hero: {is: hero, at: [3.2, 15.45], stance: idle, weapon: fist}
        buddy: {is: buddy, at: [4.5, 15.3], facing: -50}
      steps:
        - camera: {side: [hero, buddy], angle: 160, tilt: 3, zoom: 1.05}
        - follow: {by: buddy, whom: hero}
        - climb: {by: hero, to: 0.9}
        - climb: {by: hero, to: ground}
        - wait: 0.25s
        - climb: {by: hero, to: 0.7}
        - wait: 0.15s
        - climb: {by: hero, to: ground}
        - wait: 0.25s
        - climb: {by: hero, to: 0.7}
        - wait: 0.15s
        - climb: {by: hero, to: ground}
        - wait: 0.3s
        - camera: {side: [hero, buddy], angle: 125, tilt: 8, ease: 1.2s}
        - climb: {by: hero, to: top}
    switch: hysteresis
    labels: {before: {en: copies you, ru: повторяет}, after: {en: waits first, ru: выжидает}}
    say:
      en: "Hop on and off a wall, and a naive buddy copies every hop. Mine waits until you have climbed {decimals(state.covered, 1)} m, and only then follows."
      ru: "Прыгай на стену и обратно: обычный напарник повторит всё. Мой ждёт, пока ты поднимешься на {decimals(state.covered, 1)} м, и только потом лезет следом."
    marks:
      - {pin: buddy.chest, on: {en: only, ru: только}, text: {en: "changed his mind {len(states)}×", ru: "смен режима: {len(states)}"}}

  - scenario:
      about: The buddy leads. The hero takes a short step back, and then a long one.
      stage: ruin
      cast:
        hero: {is: hero, at: [1.3, -12.6], stance: idle, weapon: fist}
        buddy: {is: buddy, at: [0.5, -11]}
      steps:
        - camera: {two: [hero, buddy], angle: 44, tilt: 20, focus: body, lens: 1.1}
        - lead: {by: buddy, whom: hero}
        - wait: 1.4s
        - walk: {by: hero, to: [0.9, -8], speed: 1.6}
        - walk: {by: hero, to: [1.3, -11.4], speed: 1.6}
        - run: {by: hero, to: [1.2, -15.2]}
        - turn: {by: hero, to: buddy}
        - wait: 1.6s
    say:
      en: "When he leads, he runs along a spline, and stops at wait points. Step back a little, and he stays. Go back a long way, and he returns for you."
      ru: "Когда он ведёт тебя, то бежит по сплайну и ждёт на каждой остановке. Отступишь немного — он стоит. Уйдёшь далеко назад — вернётся за тобой."
    marks:
      - {show: spline}
      - {show: waits, on: {en: stops, ru: ждёт}}
      - {show: lead, on: {en: step, ru: отступишь}}
      - {pin: buddy.chest, when: turn_back, text: {en: comes back, ru: возвращается}}

  - scenario: cover
    say:
      en: "In cover, he watches where you're heading. Step into his rectangle, and he presses to the wall. You squeeze past, and nobody is seen."
      ru: "В укрытии он следит, куда ты идёшь. Зайдёшь в его прямоугольник — он вжмётся в стену. Ты проходишь, и никого не видно."
    freeze: {at: coming, until: {en: heading, ru: идёшь}}
    marks:
      - {show: cover}
      - {pin: buddy.chest, when: share + 0.3s, for: 2s, text: {en: makes room, ru: уступает}}

  - alone: true
    say:
      en: Spots, patience, wait points, and shared cover. That is all it takes.
      ru: Точки, терпение, остановки и общее укрытие. Вот и весь секрет.
    card:
      title: {en: A good buddy, ru: Хороший напарник}
      list:
        - {en: Rates *spots*, ru: Оценивает *точки*}
        - {en: Has *patience*, ru: Проявляет *терпение*}
        - {en: Stops at *wait points*, ru: Делает *остановки*}
        - {text: {en: Shares *cover*, ru: Делится *укрытием*}, on: {en: shared, ru: общее}}

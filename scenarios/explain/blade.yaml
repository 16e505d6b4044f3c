kind: explain
about: How a blade that collides decides its damage
hook: {en: How a sword *really* hits, ru: Как меч бьёт *на самом деле*}
title: {en: How my sword decides its damage, ru: Как мой меч считает урон}
description:
  en: From a range check to a blade that is swept through the world, with the numbers of one real hit.
  ru: От проверки расстояния до клинка, который движется в пространстве, на числах одного настоящего удара.
tags: [gamedev, indiedev, devlog]
labels:
  before: {en: the rule, ru: правило}
  after: {en: the blade, ru: клинок}
beats:
  - scenario: near-miss
    switches: {blade: false}
    say:
      en: "This swing misses by {round(cm(hit.gap))} cm, and the bandit still takes {hit.damage} damage."
      ru: "Этот удар прошёл мимо на {round(cm(hit.gap))} см, а бандит всё равно получил {hit.damage} урона."
    freeze: {at: hit, zoom: 1.25}
    marks:
      - {distance: gap}

  - say:
      en: "The old rule never looked at the sword. Anyone within {cast.hero.weapon.range} m and {combat.rule_angle}° got hurt."
      ru: "Старое правило не смотрело на меч. Страдал каждый в секторе: {cast.hero.weapon.range} м и {combat.rule_angle}°."
    freeze: {at: hit, tilt: 30, turn: -25, zoom: 0.92}
    marks:
      - {sector: hero, color: "#ff5a4a", on: {en: sword, ru: меч}, text: {en: "{cast.hero.weapon.range} m, ±{combat.rule_angle}°", ru: "{cast.hero.weapon.range} м, ±{combat.rule_angle}°"}}

  - scenario: clean-hit
    say:
      en: Now the blade is a capsule, swept through the air in thin slices. It hurts only what it touches.
      ru: Теперь клинок — это капсула. Она идёт по дуге тонкими срезами и ранит только то, чего коснётся.
    freeze:
      - {at: hit - 1s, until: {en: swept, ru: идёт}, zoom: 1.15}
      - {at: hit, tilt: 18, zoom: 1.1}
    marks:
      - {blade: hero, on: {en: blade, ru: клинок}, until: {en: swept, ru: идёт}, text: {en: capsule, ru: капсула}}
      - {arc: hero, on: {en: swept, ru: идёт}}
      - {capsules: bandit, on: {en: hurts, ru: ранит}}

  - say:
      en: >
        Three things set the damage. The speed of the blow. The lever, longest at the tip. And how squarely the edge lands.
        Together they turn {hit.base} into {hit.damage}.
      ru: >
        Урон решают три вещи. Скорость удара. Рычаг: у острия он длиннее. И то, ровно ли легла кромка.
        Вместе они превращают {hit.base} в {hit.damage}.
    freeze: hit
    marks:
      - {pin: hit, on: {en: squarely, ru: ровно}, text: "{round(hit.angle)}°"}
    card:
      formula:
        rule: {en: speed × lever × edge, ru: скорость × рычаг × кромка}
        terms:
          - {name: {en: speed, ru: скорость}, value: hit.speed, max: 2}
          - {name: {en: lever, ru: рычаг}, value: hit.lever, max: 2}
          - {name: {en: edge, ru: кромка}, value: hit.edge, max: 2}
        example: {text: "{hit.base} × {hit.multiplier} = {hit.damage}", on: {en: together, ru: вместе}}

  - scenario: post
    switch: blade
    say:
      en: The world counts too. The old axe went straight through a post. Now the post stops it, and cover works.
      ru: Мир тоже в игре. Раньше топор проходил столб насквозь. Теперь столб его держит, и укрытие работает.
    freeze: blocked
    marks:
      - {pin: hero.blade, only: before, on: {en: through, ru: насквозь}, for: 2s, text: {en: straight through, ru: насквозь}}
      - {pin: blocked, only: after, on: {en: stops, ru: держит}, text: {en: blocked, ru: блок}}

  - scenario: step-in
    say:
      en: "But an honest blade misses more. So the hero steps in, by {round(cm(step_in.distance))} cm here, and lands the tip, where it hits hardest."
      ru: "Но честный клинок чаще мажет. Поэтому герой делает шаг, здесь на {round(cm(step_in.distance))} см, и бьёт остриём, в полную силу."
    freeze:
      - {at: swing, until: {en: hero, ru: герой}}
      - {at: hit, zoom: 1.1}
    marks:
      - {distance: step_in, on: {en: here, ru: здесь}}
      - {pin: hit, on: {en: tip, ru: остриём}, text: "×{hit.multiplier}"}

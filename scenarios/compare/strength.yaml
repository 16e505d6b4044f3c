kind: compare
about: One value varied three ways, on one seed
hook: {en: "What does *strength* really do?", ru: "Что на деле даёт *сила*?"}
title: {en: One stat changes the whole fight, ru: Одна характеристика меняет весь бой}
description:
  en: The same hero, the same weapons and the same luck. Only his strength differs.
  ru: Тот же герой, то же оружие и та же удача. Отличается только сила.
tags: [gamedev, indiedev, gamedesign]
vary: {hero.strength: [20, 60, 150]}
beats:
  - scenario:
      about: One clean blow
      stage: meadow
      cast:
        hero: {is: hero, at: [0, 0], facing: bandit, skill: 100}
        bandit: {is: bandit, at: [0, 160cm], facing: hero, held: true}
      steps:
        - camera: {side: [hero, bandit], angle: 14, tilt: 7}
        - wait: 0.5s
        - swing: {by: hero, at: bandit, slow: 0.1}
        - wait: 2.2s
    captions:
      - {when: hit, text: {en: The *same* blow, ru: Удар *один и тот же*}}

  - scenario:
      about: The same blow on plate armour
      stage: meadow
      cast:
        hero: {is: hero, at: [0, 0], facing: paladin, skill: 100}
        paladin: {is: paladin, at: [0, 160cm], facing: hero, held: true, protection: 70}
      steps:
        - camera: {side: [hero, paladin], angle: -14, tilt: 5}
        - wait: 0.8s
        - swing: {by: hero, at: paladin, slow: 0.15}
        - wait: 2s
    captions:
      - {en: Now against *armour*, ru: Теперь по *доспеху*}
      - {when: hit + 0.5s, text: {en: The weak only *scratch*, ru: Слабый лишь *царапает*}}

  - scenario:
      about: A duel that the fighters play by themselves
      stage: meadow
      cast:
        hero: {is: hero, at: [0, 0], facing: bandit, skill: 100}
        bandit: {is: bandit, at: [0, 2.4], facing: hero, fights: hero, strength: 85, skill: 80}
      steps:
        - camera: {side: [hero, bandit], angle: 12, tilt: 8}
        - fight: {by: hero, at: bandit}
        - wait: 1.8s
    captions:
      - {en: And if he *hits back*, ru: А если враг *отвечает*}
      - {en: Strength *decides* it, ru: Всё решает *сила*}

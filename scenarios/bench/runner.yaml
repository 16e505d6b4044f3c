about: Two paladins shoot at the hero as he runs past
stage: meadow
cast:
  hero: {is: hero, at: [4.5, 22], stance: idle, weapon: fist, health: 900}
  left: {is: paladin, at: [-4.5, 32], facing: hero, weapon: Bow_M_01, fights: hero}
  right: {is: paladin, at: [-4.3, 30.8], facing: hero, weapon: crossbow, fights: hero, skill: 70}
steps:
  - camera: {shoulder: [left, hero], angle: -8, zoom: 1.05, lens: 2, focus: body, tilt: 4}
  - run: {by: hero, to: [4.5, 42], speed: 4}
  - wait: 0.5s
expect:
  - {that: len(hits) >= len(shots) / 2, with: manual-aim}
  - {that: len(hits) <= 1 && len(shots) >= 5, without: manual-aim}

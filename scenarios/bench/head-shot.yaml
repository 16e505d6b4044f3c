about: A master aims for the head at 10 m
stage: meadow
cast:
  hero: {is: hero, facing: paladin, weapon: Bow_H_03, skill: 100, strength: 150, dexterity: 150}
  paladin: {is: paladin, at: [0, 10], facing: hero, held: true}
steps:
  - camera: {shoulder: [hero, paladin], lens: 3.5, zoom: 1.15, tilt: 1}
  - draw: {by: hero, at: paladin, aim: head, breath: true}
  - wait: 1s
  - {release: {by: hero}, meanwhile: true}
  - wait: 0.06s
  - camera: {side: paladin, angle: 215, focus: upper, zoom: 0.85}
  - slow: 0.08
  - wait: 0.1s
  - slow: 0.6
  - wait: 1.1s
expect:
  - {that: hit.zone == "head" && hit.damage == 400, with: manual-aim}
  - {that: hit.damage == 200, without: manual-aim}

about: Two bandits stand in one swing. The old rule hurts only the chosen one.
stage: meadow
switches: {step-in: false}
cast:
  hero: {is: hero, at: [0, 0], facing: 0, skill: 100}
  first: {is: bandit, at: [-0.55, 160cm], facing: hero, held: true}
  second:
    is: bandit
    at: [0.75, 135cm]
    facing: hero
    held: true
    look: {top: "#8e4fd0", trim: "#5b2f8f", hair: "#b5622c", beard: goatee}
steps:
  - camera: {side: [hero, second, first], angle: 14, tilt: 10}
  - wait: 0.6s
  - swing: {by: hero, at: first, slow: 0.08}
  - wait: 1.3s
expect:
  - {that: 'len(hits) == 2 && hits[1].n == 1', with: blade}
  - {that: len(hits) == 1, without: blade}

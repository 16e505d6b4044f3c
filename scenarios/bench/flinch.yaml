about: A blow too light to make a paladin stumble
stage: meadow
cast:
  hero: {is: hero, at: [0, 0], facing: paladin, strength: 128, skill: 100}
  paladin: {is: paladin, at: [0, 190cm], facing: hero, held: true}
steps:
  - camera: {two: [hero, paladin], angle: -16, zoom: 1.05}
  - wait: 0.2s
  - thrust: {by: hero, at: paladin}
    meanwhile: true
  - wait: 0.38s
  - slow: 0.15
  - wait: 0.42s
  - slow: 1
  - wait: 0.9s
expect:
  - {that: 'max(metric("paladin", "flinch")) > 15 && last(metric("paladin", "flinch")) < 1', with: flinch}
  - {that: 'max(metric("paladin", "flinch")) == 0', without: flinch}

about: A run that stops
stage: meadow
cast:
  hero: {is: hero, at: [0, -3], stance: idle, weapon: fist}
steps:
  - camera: {side: hero, angle: -20, tilt: 3, zoom: 1.08}
  - run: {by: hero, to: [0, 2]}
    meanwhile: true
  - wait: 1.1s
  - slow: 0.22
  - wait: 0.6s
  - slow: 1
  - wait: 1.2s
expect:
  - {that: len(flags) == 0, with: blend}
  - {that: 'any(flags, .kind == "pop")', without: blend}

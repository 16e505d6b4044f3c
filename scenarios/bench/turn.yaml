about: The hero runs through a long turn
stage: meadow
cast:
  hero: {is: hero, at: [4.5, -2], facing: -8, stance: idle, weapon: fist}
steps:
  - camera: {follow: hero, angle: 172, tilt: 5}
  - run: {by: hero, via: [[4, 1.5], [2, 3.8], [-1, 4.2], [-3.5, 2.6], [-4.4, 0]], to: [-3.8, -2.6], speed: 5.2, stop: false}
    meanwhile: true
  - wait: 0.8s
  - slow: 0.45
  - mark: turning
  - wait: 1.2s
  - slow: 1
expect:
  - {that: 'max(metric("hero", "lean")) > 10 && max(metric("hero", "lean")) <= 14', with: lean}
  - {that: 'max(metric("hero", "lean")) == 0', without: lean}

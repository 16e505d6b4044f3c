about: A wolf trots onto a slope, and stands there
stage: hillside
cast:
  wolf: {is: wolf, at: [4.9, 5], held: true}
steps:
  - camera: {side: wolf, tilt: 1, zoom: 1.08}
  - run: {by: wolf, to: [5, 8], speed: 2.6}
  - wait: 0.3s
  - camera: {side: wolf, focus: feet, tilt: -3, angle: 8, zoom: 1.15, ease: 1.2s}
  - mark: standing
  - wait: 2.6s
expect:
  - {that: len(flags) == 0, with: [foot-ik, blend]}
  - {that: 'metric("wolf", "foot_right")[mark.frame] > 0.1', without: foot-ik}

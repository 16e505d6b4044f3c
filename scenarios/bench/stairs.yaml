about: The hero climbs a few stairs, and stands on them with one foot forward
stage: hillside
cast:
  hero: {is: hero, at: [-0.8, 4.9], stance: idle, weapon: fist}
steps:
  - camera: {side: hero, tilt: 6}
  - walk: {by: hero, to: [-0.8, 6.42]}
  - stance: {by: hero, is: guard}
  - camera: {side: hero, focus: feet, tilt: 0, angle: 6, zoom: 1.1, ease: 0.9s}
  - wait: 0.7s
  - mark: standing
  - wait: 2.4s
expect:
  - {that: len(flags) == 0, with: [foot-ik, blend]}
  - {that: 'metric("hero", "foot_right")[mark.frame] > 0.1', without: foot-ik}

about: The hero walks past a peasant, who may or may not notice
stage: meadow
cast:
  hero: {is: hero, at: [1.5, 2.25], facing: -90, stance: idle, weapon: fist}
  peasant: {is: peasant, at: [1, 1.1], facing: -90, held: true}
steps:
  - camera: {fixed: [peasant, hero], from: [-5.5, 1.9, 1.2], focus: upper, zoom: 1.12}
  - walk: {by: hero, to: [-1.1, 2.05], speed: 0.75}
    meanwhile: true
  - wait: 3.9s
expect:
  - {that: 'notice.actor == "peasant" && max(metric("peasant", "gaze_error")) < 20', with: gaze}
  - {that: 'max(metric("peasant", "gaze_error")) > 55', without: gaze}

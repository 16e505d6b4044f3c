about: The hero walks past a peasant, who may or may not notice
stage: meadow
cast:
  hero: {is: hero, at: [0.1, -1.2], stance: idle, weapon: fist}
  peasant: {is: peasant, at: [1, 1.1], facing: -90, held: true}
steps:
  - camera: {fixed: peasant, from: [-4.2, 2, 1.1], focus: face, zoom: 0.72}
  - walk: {by: hero, to: [0.1, 3.5]}
    meanwhile: true
  - wait: 3.9s
expect:
  - {that: 'notice.actor == "peasant" && max(metric("peasant", "gaze_error")) < 20', with: gaze}
  - {that: 'max(metric("peasant", "gaze_error")) > 55', without: gaze}

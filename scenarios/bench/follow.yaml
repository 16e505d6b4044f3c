about: The buddy follows the hero along a wall and through a gate, from post to post
stage: ruin
cast:
  hero: {is: hero, at: [1.6, -6.4], facing: -15, stance: idle, weapon: fist}
  buddy: {is: buddy, at: [0.2, -7.8], facing: 0}
steps:
  - camera: {side: [hero, buddy], angle: 80, tilt: 24, zoom: 0.62}
  - follow: {by: buddy, whom: hero}
  - walk: {by: hero, to: [0, -0.6], via: [[0.4, -3]], stop: false}
  - mark: gate
  - camera: {side: [hero, buddy], angle: -100, tilt: 26, zoom: 0.62}
  - walk: {by: hero, to: [0, 1.7]}
  - mark: inside
  - wait: 1.6s
  - run: {by: hero, to: [3.6, 12], via: [[0.8, 5.5]]}
  - wait: 1.6s
expect:
  - len(flags) == 0
  - any(posts, .passed < .tried)
  - min(metric("buddy", "room")) > 0
  - last(metric("buddy", "z")) > 9

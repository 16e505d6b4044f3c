about: The buddy follows the hero through a gate, from post to post
stage: ruin
cast:
  hero: {is: hero, at: [1.6, -6.4], facing: -15, stance: idle, weapon: fist}
  buddy: {is: buddy, at: [0.2, -7.8], facing: 0}
steps:
  - camera: {side: [hero, buddy], angle: 84, tilt: 25, zoom: 0.74}
  - follow: {by: buddy, whom: hero}
  - walk: {by: hero, to: [0, -0.2], via: [[0.4, -3.4]]}
  - mark: gate
  - wait: 1.8s
  - mark: inside
  - run: {by: hero, to: [0.3, 3], stop: false}
  - camera: {side: hero, angle: 30, tilt: 26, zoom: 0.34}
  - run: {by: hero, to: [3.6, 13], via: [[1.4, 7]]}
    meanwhile: true
  - wait: 0.7s
  - camera: {side: [hero, buddy], angle: 66, tilt: 24, zoom: 0.8, ease: 1.2s}
  - wait: 3.4s
expect:
  - len(flags) == 0
  - any(posts, .passed < .tried)
  - min(metric("buddy", "room")) > 0
  - last(metric("buddy", "z")) > 9

about: The buddy leads through the gate. The hero takes a short step back, and later a long one.
stage: ruin
cast:
  hero: {is: hero, at: [1.3, -12.6], stance: idle, weapon: fist}
  buddy: {is: buddy, at: [0.5, -11]}
steps:
  - camera: {side: [hero, buddy], angle: 62, tilt: 24, lens: 1.25}
  - lead: {by: buddy, whom: hero}
  - wait: 1.4s
  - walk: {by: hero, to: [0.9, -8], speed: 1.6}
  - mark: short
  - walk: {by: hero, to: [1.3, -11.4], speed: 1.6}
  - wait: 0.6s
  - mark: long
  - run: {by: hero, to: [1.2, -15.2]}
  - turn: {by: hero, to: buddy}
  - wait: 1.6s
  - mark: again
  - run: {by: hero, to: [0, -3], via: [[1.2, -10]], stop: false}
  - camera: {side: [hero, buddy], angle: 24, tilt: 26}
  - run: {by: hero, to: [0.9, 6], via: [[0, 0]], stop: false}
  - camera: {side: [hero, buddy], angle: 52, tilt: 16}
  - run: {by: hero, to: [3.7, 12.6], via: [[2.8, 9.6]]}
  - wait: 1s
expect:
  - len(flags) == 0
  - len(turn_backs) == 1 && turn_back.frame > marks[1].frame
  - len(arrivals) == 1

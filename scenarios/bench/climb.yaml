about: The hero hops on and off a wall five times, and then climbs it
stage: ruin
cast:
  hero: {is: hero, at: [1.8, 15.45], stance: idle, weapon: fist}
  buddy: {is: buddy, at: [3.1, 15.3], facing: -60}
steps:
  - camera: {side: [hero, buddy], angle: 198, tilt: 3, zoom: 1.12}
  - follow: {by: buddy, whom: hero}
  - climb: {by: hero, to: 0.9}
  - wait: 0.2s
  - climb: {by: hero, to: ground}
  - wait: 0.3s
  - climb: {by: hero, to: 0.9}
  - climb: {by: hero, to: ground}
  - wait: 0.25s
  - climb: {by: hero, to: 0.9}
  - wait: 0.15s
  - climb: {by: hero, to: ground}
  - wait: 0.3s
  - climb: {by: hero, to: 0.7}
  - wait: 0.15s
  - climb: {by: hero, to: ground}
  - wait: 0.25s
  - climb: {by: hero, to: 0.7}
  - wait: 0.15s
  - climb: {by: hero, to: ground}
  - wait: 0.4s
  - mark: up
  - camera: {side: [hero, buddy], angle: 104, tilt: 6, zoom: 1.15, ease: 1.2s}
  - climb: {by: hero, to: top}
  - walk: {by: hero, to: [1.8, 17.4]}
  - turn: {by: hero, to: buddy}
  - wait: 1.4s
expect:
  - last(metric("buddy", "y")) > 3.9
  - min(metric("buddy", "room")) > 0
  - {that: len(flags) == 0, with: [blend, foot-ik]}
  - {that: len(states) == 2, with: hysteresis}
  - {that: len(states) >= 10, without: hysteresis}

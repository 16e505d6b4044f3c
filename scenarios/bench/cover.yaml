about: The hero sneaks along a low wall, past the buddy, with an archer on the other side
stage: ruin
cast:
  hero: {is: hero, at: [-5.6, 8.25], facing: 90, stance: crouch, weapon: fist}
  buddy: {is: buddy, at: [-3.3, 8.3], facing: 180, stance: crouch}
  bandit: {is: bandit, at: [-4.4, 17], facing: buddy, weapon: Bow_L_03, stance: guard, held: true}
steps:
  - camera: {side: [hero, buddy], angle: 190, tilt: 17, zoom: 0.9, lens: 1.4}
  - cover: {by: buddy, near: [-3.5, 8.3]}
  - wait: 1.4s
  - mark: coming
  - sneak: {by: hero, to: [-1.7, 8.25], speed: 1}
  - wait: 1.6s
expect:
  - {that: 'min(metric("hero", "room")) > 0 && len(shares) == 1 && len(bumps) == 0', with: cover-share}
  - {that: 'max(metric("hero", "seen")) == 0 && max(metric("buddy", "seen")) == 0', with: cover-share}
  - {that: len(bumps) == 1, without: cover-share}

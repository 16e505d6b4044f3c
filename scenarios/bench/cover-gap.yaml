about: Under an archer's aim the hero crosses a gap, to the end of a wall where the buddy is already crouching
stage: ruin
cast:
  hero: {is: hero, at: [-8.7, 8.25], facing: 90, stance: crouch, weapon: fist, protection: 0}
  buddy: {is: buddy, at: [-5.6, 8.3], facing: 180, stance: crouch}
  bandit: {is: bandit, at: [-6.4, 15], facing: hero, weapon: Bow_L_03, stance: guard, held: true, skill: 90}
steps:
  - camera: {side: [hero, buddy], angle: 180, tilt: 12, zoom: 0.95}
  - cover: {by: buddy, near: [-5.6, 8.3]}
  - draw: {by: bandit, at: hero, lead: false}
    meanwhile: true
  - wait: 0.9s
  - sneak: {by: hero, to: [-4.4, 8.25], speed: 1.5}
  - wait: 0.3s
  - release: {by: bandit, slow: 0.25}
  - wait: 2.4s
expect:
  - {that: 'min(metric("hero", "room")) > 0 && len(hits) == 0 && len(blocks) == 1', with: cover-share}
  - {that: 'len(bumps) == 1 && hit.target == "hero"', without: cover-share}
  - {that: 'last(metric("hero", "seen")) == 0 && max(metric("buddy", "seen")[share.frame:]) == 0', with: cover-share}

about: A swing from the right distance, with no step. The blade lands, and its log has every factor.
stage: meadow
switches: {step-in: false}
cast:
  hero: {is: hero, at: [0, 0], facing: bandit, skill: 100}
  bandit: {is: bandit, at: [0, 175cm], facing: hero, held: true}
steps:
  - camera: {side: [hero, bandit], angle: 16, tilt: 9}
  - wait: 0.3s
  - swing: {by: hero, at: bandit, slow: 0.1}
expect:
  - {that: hit.by == "blade" && hit.multiplier > 1, with: blade}

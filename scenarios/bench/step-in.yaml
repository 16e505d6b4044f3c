about: The same distance as near-miss. The step-in closes it, and the tip lands hard.
stage: meadow
cast:
  hero: {is: hero, at: [0, 0], facing: bandit, skill: 100}
  bandit: {is: bandit, at: [0, 245cm], facing: hero, held: true, health: 80}
steps:
  - camera: {side: [hero, bandit], angle: -10}
  - wait: 0.4s
  - slow: 0.3
  - swing: {by: hero, at: bandit, slow: 0.08}
    meanwhile: true
  - wait: 0.75s
  - slow: 0.7
  - wait: 1.7s
expect:
  - {that: step_in.distance > 0.4 && hit.multiplier > 1.2 && len(deaths) == 1, with: [blade, step-in]}
  - {that: len(deaths) == 0, without: blade}

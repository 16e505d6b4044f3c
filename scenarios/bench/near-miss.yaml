about: A swing from too far away. The old rule counts it, and the blade does not.
stage: meadow
switches: {step-in: false}
cast:
  hero: {is: hero, at: [0, 0], facing: bandit, skill: 100}
  bandit: {is: bandit, at: [0, 245cm], facing: hero, held: true}
steps:
  - camera: {side: [hero, bandit], angle: 8}
  - wait: 0.5s
  - swing: {by: hero, at: bandit, slow: 0.08}
  - wait: 1.2s
expect:
  - {that: hit.gap > 0.3 && hit.damage == 65, without: [blade, step-in]}
  - {that: miss.gap > 0.3 && len(hits) == 0, with: blade, without: step-in}

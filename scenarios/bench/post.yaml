about: An axe meets a post. The old rule swings straight through it.
stage: meadow
switches: {step-in: false}
cast:
  hero: {is: hero, at: [0, 0], facing: bandit, weapon: axe, skill: 100}
  bandit: {is: bandit, at: [0, 220cm], facing: hero, held: true}
props:
  - {is: post, at: [-0.2, 1.3], height: 1.85}
steps:
  - camera: {side: [hero, bandit], angle: -6}
  - wait: 0.6s
  - swing: {by: hero, at: bandit, slow: 0.12}
  - wait: 0.9s
expect:
  - {that: blocked.by == "post" && len(hits) == 0, with: blade}
  - {that: len(hits) == 1, without: blade}

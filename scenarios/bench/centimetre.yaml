about: A miss by a centimetre, which the old rule counts as a hit
stage: meadow
switches: {step-in: false}
cast:
  hero: {is: hero, at: [0, 0], facing: bandit, skill: 100}
  bandit: {is: bandit, at: [0, 197.7cm], facing: hero, held: true}
steps:
  - camera: {side: [hero, bandit], angle: 4}
  - wait: 0.3s
  - swing: {by: hero, at: bandit, slow: 0.05}
    meanwhile: true
  - wait: 0.34s
  - camera: {side: [hero, bandit], focus: contact, zoom: 1.2, ease: 1.3s}
  - wait: 0.4s
  - camera: {two: [hero, bandit], angle: -12, ease: 0.7s}
  - wait: 0.9s
expect:
  - {that: miss.gap > 0 && miss.gap < 0.02, with: blade, without: step-in}
  - {that: len(hits) == 1, without: blade}

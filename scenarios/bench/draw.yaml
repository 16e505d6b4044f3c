about: One arrow at 7 m. The dice roll for it, and by hand it goes where the bow points.
stage: meadow
seed: 3 # on which the dice miss
cast:
  hero: {is: hero, at: [0, -1.5], facing: bandit, weapon: Bow_M_01, skill: 30}
  bandit: {is: bandit, at: [0, 5.5], facing: hero, held: true}
steps:
  - camera: {side: hero, angle: -22, focus: upper, zoom: 0.95}
  - draw: {by: hero, at: bandit, breath: true}
  - wait: 0.4s
  - slow: 0.1
  - {release: {by: hero}, meanwhile: true}
  - wait: 0.065s
  - camera: {side: bandit, angle: 200, focus: upper, zoom: 0.85}
  - slow: 0.04
  - wait: 0.085s
  - slow: 0.5
  - wait: 1.1s
expect:
  - {that: hit.by == "arrow" && shot.draw == 1, with: manual-aim}
  - {that: shot.roll >= shot.chance && len(hits) == 0, without: manual-aim}

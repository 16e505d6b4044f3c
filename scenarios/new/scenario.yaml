# What happens. Play it with `shorts bench FILE --video --draft`.
stage: meadow                         # or the path of a stage file
cast:                                 # at is [x, z] in metres; `shorts list` names who there is
  hero: {is: hero, at: [0, -3], facing: bandit}
  bandit: {is: bandit, at: [0, 2], facing: hero, held: true}
steps:
  - camera: {side: [hero, bandit]}
  - walk: {by: hero, to: bandit, gap: 2.2}
  - swing: {by: hero, at: bandit, slow: 0.2}
  - wait: 1s
expect:
  - len(hits) == 1

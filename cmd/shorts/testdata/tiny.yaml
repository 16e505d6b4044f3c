kind: compare
hook: {en: Tiny, ru: Кроха}
switch: blade
beats:
  - scenario:
      cast:
        hero: {is: hero, facing: bandit}
        bandit: {is: bandit, at: [0, 2], facing: hero, held: true, immortal: true}
      steps: [swing: {by: hero, at: bandit, slow: 0.5}]

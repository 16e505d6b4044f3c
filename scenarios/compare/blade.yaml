kind: compare
about: The old rule against a blade that collides
hook: {en: This sword *never touched* him, ru: Меч его *даже не задел*}
switch: blade
labels:
  before: {en: the rule, ru: правило}
  after: {en: the blade, ru: клинок}
beats:
  - scenario: near-miss
    caption: {en: "Same *swing,* same bandit", ru: "Тот же *удар,* тот же бандит"}
    pins:
      - {at: gap, only: before, text: "{cm(hit.gap)} cm of air"}
      - {at: gap, only: after, text: "miss"}

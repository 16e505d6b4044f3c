about: A novice steadies a swaying bow by crouching, and then by holding his breath
stage: meadow
cast:
  hero: {is: hero, at: [0, 20], facing: bandit, weapon: Bow_L_03, skill: 30, strength: 60, dexterity: 90}
  bandit: {is: bandit, at: [0, 32], facing: hero, held: true}
steps:
  - camera: {shoulder: [hero, bandit], lens: 4, tilt: 1}
  - draw: {by: hero, at: bandit}
  - wait: 0.3s
  - mark: standing
  - wait: 1.2s
  - {stance: {by: hero, is: crouch}, only: after}
  - breath: {by: hero}
  - wait: 0.5s
  - mark: steady
  - wait: 1.4s
  - release: {by: hero}
  - wait: 1s
expect:
  - {that: 'metric("hero", "stray")[marks[1].frame] < 0.6 * metric("hero", "stray")[marks[0].frame]', with: manual-aim}

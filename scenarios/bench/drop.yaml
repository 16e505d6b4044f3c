about: An arrow aimed straight at a head 30 m away, with no allowance for its fall
stage: meadow
cast:
  hero: {is: hero, at: [0, 20], facing: bandit, weapon: Bow_H_03, skill: 100, strength: 150, dexterity: 60}
  bandit: {is: bandit, at: [0, 50], facing: hero, held: true, health: 900}
steps:
  - camera: {shoulder: [hero, bandit], lens: 3, tilt: 1, angle: -0.6}
  - draw: {by: hero, at: bandit, aim: head, breath: true, drop: false}
  - wait: 0.5s
  - {release: {by: hero, slow: 0.25}, meanwhile: true}
  - wait: 0.33s
  - camera: {side: bandit, angle: 200, zoom: 1.05}
  - wait: 2.4s
expect:
  - {that: hit.drop > 0.6 && hit.zone != "head", with: manual-aim}
  - {that: shot.chance == 33, without: manual-aim}

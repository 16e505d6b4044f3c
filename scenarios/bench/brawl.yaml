about: A paladin, a bandit and a wolf fight by themselves
stage: meadow
cast:
  paladin: {is: paladin, at: [0, -1], facing: wolf, weapon: axe, skill: 100, fights: wolf, protection: 20}
  wolf: {is: wolf, at: [0.5, 4], facing: paladin, health: 260, fights: paladin}
  bandit: {is: bandit, at: [1.5, 9], facing: paladin}
steps:
  - camera: {side: [paladin, wolf]}
  - fight: {by: paladin, at: wolf}
  - wait: 1.2s
  - camera: {side: [paladin, bandit], ease: 0.8s}
  - {fight: {by: bandit, at: paladin}, meanwhile: true}
  - fight: {by: paladin, at: bandit}
  - wait: 1.5s
expect:
  - len(deaths) == 2
  - any(hits, .attacker == "wolf" && .by == "rule")
  - {that: 'all(filter(hits, .attacker != "wolf"), .by == "blade")', with: blade}

kind: talk
about: A haggle that ends in a trade or a fight
hook: {en: I bluffed a *bandit*, ru: Я решил надуть *бандита*}
description:
  en: The bandit may agree to any price. The game checks the hero's purse, and tells the bandit if the gold isn't there.
  ru: Бандит может согласиться на любую цену. Но игра проверяет кошелёк героя и говорит ему правду.
tags: [gamedev, indiedev, npc]
scenario: deal
point: {en: "The bandit haggles, sees through the bluff, and then trades or fights", ru: "Бандит торгуется, раскрывает блеф, а затем продаёт или дерётся"}
score:
  require: [action]
  max_length: 50s

about: The hero haggles for a potion with twenty gold in his purse, and bluffs
stage: meadow
cast:
  hero: {is: hero, at: [0, 0.2], facing: bandit, sheathed: true, carries: {gold: 20}}
  bandit:
    is: bandit
    at: [0, 2]
    facing: hero
    sheathed: true
    carries: {potion: {least: 15}}
    can: [trade, draw, fight]
    persona:
      en: You are a bandit with one stolen potion to sell. You want fifty gold, would take twenty, and fight those who cheat you.
      ru: Ты бандит и продаёшь краденое зелье. Ты просишь пятьдесят золотых, отдашь за двадцать, а с обманщиками дерёшься.
    scripted:
      thinks: 1.8s
      rules:
        - offer: {least: 0, most: 14}
          says:
            - {en: "For that, you may think about it. There. Time's up.", ru: "За эти деньги можешь о нём помечтать. Всё, время вышло."}
            - {en: "I robbed a bishop for this. Show some respect.", ru: "Я ради него епископа ограбил. Имей уважение."}
        - offer: {least: 50}
          does: {action: trade, item: potion}
          says:
            - {en: "Sold! I always liked you.", ru: "По рукам! Ты мне сразу понравился."}
        - refused: trade
          does: draw
          intends: wary
          says:
            - {en: "Wait. I know that jingle. That purse is nearly empty.", ru: "Погоди. Я этот звон знаю. Кошель-то почти пустой."}
        - offer: {least: 15, most: 49}
          chance: 0.4
          does: fight
          intends: hostile
          says:
            - {en: "New offer. I keep the potion, and the gold, and your boots.", ru: "Встречное предложение. Мне зелье, золото и твои сапоги."}
        - offer: {least: 15, most: 49}
          does: {action: trade, item: potion}
          intends: friendly
          says:
            - {en: "Daylight robbery. I respect that. Deal.", ru: "Грабёж средь бела дня. Уважаю. Бери."}
        - after: trade
          says:
            - {en: "It's beet juice, by the way. No refunds.", ru: "Кстати, это свекольный сок. Возврата нет."}
      otherwise: [{en: "Name a price, or move on.", ru: "Называй цену или проваливай."}]
steps:
  - camera: {shoulder: [hero, bandit], lens: 1.6, zoom: 1.1}
  - wait: 0.2s
  - say: {by: hero, text: {en: "I hear you have a potion. Five gold?", ru: "Говорят, у тебя есть зелье. Даю пять золотых."}}
  - await: reply
  - say: {by: hero, text: {en: "Fine. Five hundred!", ru: "Ладно. Пятьсот!"}}
  - await: reply
  - say: {by: hero, text: {en: "All right. Twenty. It's all I have.", ru: "Хорошо, двадцать. Больше у меня нет."}}
  - await: reply
  - camera: {face: hero, angle: -30, zoom: 1.1}
  - gesture: {by: hero, is: shrug}
expect:
  - len(faults) > 0 || refusal.kind == "trade" && (len(gives) == 2 || len(hits) > 0)

kind: talk
hook: {en: Ask, ru: Просьба}
music: none
score: {want: [{en: never, ru: никогда}]}
scenario:
  stage: {}
  cast:
    hero: {is: hero}
    mage:
      at: [0, 2]
      persona: You are a mage.
      scripted:
        thinks: 1s
        otherwise: [{en: Not ever., ru: Ну нет.}, {en: Never ever., ru: Нет никогда.}]
  steps:
    - say: {by: hero, text: {en: Your staff., ru: Твой посох.}}
    - await: reply

about: One question to a guard, who is a signpost in one run and a person in the other
stage: meadow
cast:
  hero: {is: hero, at: [0, -2.8], facing: guard, stance: idle, weapon: fist, carries: {cheese: 1}}
  guard: {is: paladin, name: {en: the guard, ru: стражник}, at: [0, 1.9], facing: hero, held: true, sheathed: true}
props:
  - {is: tower, at: [0, 11], facing: 180, size: 0.4}
steps:
  - only: before
    persona:
      by: guard
      is: {en: "You are a guard. You state the rules, flatly, and nothing else.", ru: "Ты стражник. Ты сухо повторяешь правила и больше ничего."}
      scripted:
        thinks: 1.2s
        otherwise:
          - {en: Entry is forbidden. Move along., ru: Проход запрещён. Не задерживайся.}
          - {en: Visitors need a permit. Have a good day., ru: Посетителям нужен пропуск. Всего доброго.}
  - only: after
    persona:
      by: guard
      is:
        en: You are a guard who has stood here for eleven hours. You are hungry, sarcastic and easy to bribe with food.
        ru: Ты стражник и стоишь здесь уже одиннадцать часов. Ты голоден, язвителен и легко берёшь взятки едой.
      scripted:
        thinks: 2s
        rules:
          - hears: {en: "in, tower", ru: "пройти, башня"}
            says:
              - {en: "And I need lunch. Life is cruel to us both.", ru: "А мне нужен обед. Жизнь жестока к нам обоим."}
              - {en: "Eleven hours I have stood here. Guess my answer.", ru: "Я стою тут одиннадцать часов. Угадай мой ответ."}
          - hears: {en: "cheese, bread", ru: "сыр, хлеб"}
            says:
              - {en: "Why, that is the finest permit I have ever smelled. Go in, my lord.", ru: "Это самый ароматный пропуск в моей жизни. Проходите, милорд."}
              - {en: "How dare you. Hand it over, and walk slowly.", ru: "Да как ты смеешь. Давай сюда и иди не спеша."}
        otherwise:
          - {en: "Unless you are made of food, no.", ru: "Если ты несъедобный, то нет."}
  - camera: {shoulder: [hero, guard], focus: body, angle: -6}
  - walk: {by: hero, to: guard}
  - wait: 0.1s
  - say: {by: hero, text: {en: "I need to get into the tower.", ru: "Мне нужно пройти в башню."}}
  - await: reply
  - say: {by: hero, text: {en: "What if I had a wheel of cheese?", ru: "А если у меня есть головка сыра?"}}
  - await: reply
  - {give: {by: hero, to: guard, item: cheese}, only: after}
  - wait: 0.2s
expect:
  - len(answers) == 2 || len(faults) > 0

about: The hero boasts of a theft, lies about it to a guard who was out of earshot, and forgets the farmer
stage: meadow
cast:
  hero: {is: hero, at: [0, 0.2], facing: bandit, sheathed: true}
  bandit:
    is: bandit
    at: [0, 1.7]
    facing: hero
    sheathed: true
    persona:
      en: You are a bandit, and you admire a good theft. You never tell the guards anything.
      ru: Ты бандит и ценишь хорошую кражу. Стражникам ты никогда ничего не говоришь.
    scripted:
      thinks: 0.7s
      rules:
        - hears: {en: "stole, cheese", ru: "украл, сыр"}
          says:
            - {en: "Nice work. Good thing nobody ever listens to us.", ru: "Чистая работа. Хорошо, что нас никто не слышит."}
            - {en: "The perfect crime. And not a witness in sight.", ru: "Идеальное преступление. И ни одного свидетеля."}
      otherwise: [{en: I saw nothing., ru: Я ничего не видел.}]
  farmer:
    is: peasant
    name: {en: the farmer, ru: крестьянин}
    at: [2.3, 1.2]
    facing: -110
    routine: [{at: [2.3, 1.2], does: pick, for: 60s}]
    persona:
      en: You are an honest farmer, weeding nearby. You keep quiet, unless someone lies to the guard. Then you tell him what you overheard.
      ru: Ты честный крестьянин и полешь грядку рядом. Ты молчишь, пока кто-нибудь не соврёт стражнику. Тогда ты рассказываешь, что слышал.
    scripted:
      thinks: 1.4s
      rules:
        - overhears: {en: wolf, ru: волк}
          remembers: {en: I stole, ru: я украл}
          says:
            - {en: "Funny wolf, that. Blue shirt, ponytail. I just heard it bragging.", ru: "Чудной волк. В синей рубахе, с хвостиком. Только что при мне хвастался."}
            - {en: "I heard that wolf confess. It wears a blue shirt, and it smells of cheese.", ru: "Слыхал я, как этот волк хвастался. Он в синей рубахе, и от него пахнет сыром."}
      otherwise: [{en: I only do turnips., ru: Моё дело — репа.}]
  guard:
    is: paladin
    name: {en: the guard, ru: стражник}
    at: [-1, -11.5]
    sheathed: true
    can: [draw]
    persona:
      en: You are a guard, looking for whoever stole the captain's cheese. You believe what you are told, until a witness says otherwise.
      ru: Ты стражник и ищешь того, кто украл сыр капитана. Ты веришь всему, что тебе говорят, пока свидетель не скажет иного.
    scripted:
      thinks: 1.6s
      rules:
        - hears: {en: "blue shirt", ru: "синей рубахе"}
          does: {action: draw, target: hero}
          intends: wary
          says:
            - {en: "Is that so? I have always wanted a wolfskin rug.", ru: "Вот как? Давно мечтал о волчьей шкуре."}
        - hears: {en: wolf, ru: волк}
          unless: {en: "I stole, blue shirt", ru: "я украл, синей рубахе"}
          intends: friendly
          says:
            - {en: "A wolf! Thank you. We need more honest men like you.", ru: "Волк! Благодарю. Побольше бы таких честных людей."}
        - hears: {en: woof, ru: гав}
          says:
            - {en: "Good boy. You get a head start.", ru: "Хороший мальчик. Даю тебе фору."}
      otherwise: [{en: Move along., ru: Не задерживайся.}]
steps:
  - camera: {two: [hero, bandit], angle: -20, tilt: 9, zoom: 1.05}
  - {walk: {by: guard, to: [-0.2, -1.6], speed: 1.4}, meanwhile: true}
  - say: {by: hero, text: {en: "Guess what? I stole the captain's cheese. The whole wheel!", ru: "Представляешь? Я украл у капитана сыр. Целый круг!"}}
  - await: reply
  - say: {by: hero, text: {en: "Guard! A wolf took the captain's cheese. I saw it all.", ru: "Стражник! Сыр капитана утащил волк. Я сам видел."}}
  - await: reply
  - {gesture: {by: hero, is: shrug}, meanwhile: true}
  - say: {by: hero, to: guard, text: {en: "Um. Woof?", ru: "Э. Гав?"}}
  - await: reply
  - camera: {side: hero, angle: -70, zoom: 0.95}
  - run: {by: hero, via: [[-1.1, 1.3]], to: [-1, 5], stop: false}
expect:
  - len(faults) > 0 || none(overheards, .actor == "guard" && .frame <= heard.frame) && heards[1].listener == "guard" && heards[1].why == "name"
  - len(faults) > 0 || any(answers, .speaker == "farmer") && action.kind == "draw"

kind: explain
about: The dice behind the old bow, and the arithmetic of the new one
hook: {en: My bow was *a dice roll*, ru: Мой лук *бросал кубик*}
title: {en: The arithmetic of a bow that you really aim, ru: "Арифметика лука, из которого надо целиться"}
description:
  en: The old bow's odds, the new bow's damage, what each attribute does, and whether the change is fair.
  ru: Шансы старого лука, урон нового, роль каждой характеристики и проверка баланса.
tags: [gamedev, indiedev, archery]
data:
  balance: {sweep: balance}
  novice: {value: "combat.archer(10, 10, 10, 15)"}
  master: {value: "combat.archer(100, 150, 150, 150)"}
  masters: {value: 'filter(balance, .best && .tier == "master")'}
beats:
  - scenario: draw
    switches: {manual-aim: false}
    say:
      en: "This arrow flies straight at the bandit, and does nothing. The chance was {shot.chance}%, and the dice rolled {shot.roll}."
      ru: "Стрела летит прямо в бандита, а урона нет. Шанс был {shot.chance}%, а на кубике выпало {shot.roll}."
    freeze: {at: shot + 1.9s}
    marks:
      - {pin: bandit.face, on: {en: chance, ru: шанс}, text: {en: "chance {shot.chance}%", ru: "шанс {shot.chance}%"}}
      - {pin: bandit.chest, on: {en: rolled, ru: выпало}, text: {en: "rolled {shot.roll}", ru: "выпало {shot.roll}"}}

  - alone: true
    say:
      en: "The odds fell with distance, dropped off a cliff at {combat.dice_step} m, and were gone by {combat.dice_range}."
      ru: "Шанс падал с расстоянием, резко проседал после {combat.dice_step} м, а дальше таял до нуля."
    card:
      title: {en: The old chance to hit, ru: Старый шанс попасть}
      chart:
        x: {unit: {en: m, ru: м}, from: 0, to: 50}
        y: {unit: "%"}
        lines:
          - {name: {en: "skill {cast.hero.skill}", ru: "навык {cast.hero.skill}"}, y: "combat.dice_chance(cast.hero.skill, x)"}
        mark:
          - {x: shot.distance, name: {en: that shot, ru: тот выстрел}, on: {en: distance, ru: расстоянием}}
          - {x: combat.dice_step, name: {en: the cliff, ru: обрыв}, on: {en: cliff, ru: проседал}}

  - scenario: drop
    say:
      en: "Now you aim by hand, and the arrow really flies. Over {round(shot.distance)} m it falls {round(cm(hit.drop))} cm."
      ru: "Теперь целишься сам, и стрела летит по-настоящему. За {round(shot.distance)} м она падает на {round(cm(hit.drop))} см."
    freeze: {at: hit + 0.1s}
    marks:
      - {path: hero, when: shot}
      - {pin: hit, on: {en: falls, ru: падает}, text: {en: "{round(cm(hit.drop))} cm lower", ru: "ниже на {round(cm(hit.drop))} см"}}

  - scenario: head-shot
    wait: 1s
    say:
      en: "Damage is bow plus dexterity, times the draw, less the armour. The head doubles it: {hit.damage}, on a paladin."
      ru: "Урон — это лук плюс ловкость, на натяжение, минус броня. Голова удваивает: {hit.damage} по паладину."
    freeze: {at: hit + 0.1s}
    card:
      formula:
        terms:
          - {name: {en: bow + dexterity, ru: лук + ловкость}, value: cast.hero.weapon.damage + cast.hero.dexterity, max: 300}
          - {name: {en: × draw, ru: × натяжение}, value: hit.draw, max: 1}
          - {name: {en: − armour, ru: − броня}, value: cast.paladin.protection.arrow, max: 300}
        example:
          note: {en: head, ru: голова}
          text: '{combat.arrow_damage(cast.hero.weapon.damage, cast.hero.dexterity, hit.draw, cast.paladin.protection.arrow, "torso")} → {hit.damage}'
          on: {en: head, ru: голова}

  - alone: true
    say:
      en: Every attribute has a job. Skill calms the sway. Dexterity speeds up the draw. Strength lets you hold it longer.
      ru: У каждой характеристики своя роль. Навык гасит дрожь. Ловкость ускоряет натяжение. Сила даёт дольше держать.
    card:
      table:
        columns: [" ", {name: {en: novice, ru: новичок}, color: grey}, {name: {en: master, ru: мастер}, color: gold}]
        rows:
          - {name: {en: "*Skill:* sway", ru: "*Навык:* дрожь"}, cells: ["{novice.sway}°", "{master.sway}°"]}
          - name: {en: "*Dexterity:* draw", ru: "*Ловкость:* натяг"}
            cells: [{en: "{novice.draw_time} s", ru: "{novice.draw_time} с"}, {en: "{master.draw_time} s", ru: "{master.draw_time} с"}]
          - name: {en: "*Strength:* hold", ru: "*Сила:* выдержка"}
            cells: [{en: "{novice.steady_hold} s", ru: "{novice.steady_hold} с"}, {en: "{master.steady_hold} s", ru: "{master.steady_hold} с"}]

  - alone: true
    say:
      en: "Is it fair? Up close, a master deals {decimals(masters[0].ratio, 1)} times what the dice did. Far away, {decimals(masters[2].ratio, 1)} times. Aiming pays."
      ru: "А как с балансом? Вблизи мастер сильнее кубика в {decimals(masters[0].ratio, 1)} раза. Вдали — в {decimals(masters[2].ratio, 1)} раза. Целиться выгодно."
    card:
      title: {en: "A master's damage a second", ru: Урон мастера в секунду}
      bars:
        series: [{en: the dice, ru: кубик}, {en: by hand, ru: вручную}]
        groups:
          - {each: masters, name: {en: "{row.distance} m", ru: "{row.distance} м"}, values: [row.dice, row.hand]}

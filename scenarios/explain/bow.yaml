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
  far: {value: 'filter(balance, .best && .distance == 30)'}
beats:
  - scenario: draw
    switches: {manual-aim: false}
    say:
      en: "This arrow flies straight at the bandit, and does nothing. The chance was {shot.chance}%, and the dice rolled {shot.roll}."
      ru: "Стрела летит прямо в бандита, а урона нет. Шанс был {shot.chance}%, а на кубике выпало {shot.roll}."
    freeze: {at: shot + 1.93s, until: {en: rolled, ru: выпало}}
    marks:
      - {pin: bandit.face, on: {en: chance, ru: шанс}, text: {en: "chance {shot.chance}%", ru: "шанс {shot.chance}%"}}
      - {pin: bandit.chest, on: {en: rolled, ru: выпало}, text: {en: "rolled {shot.roll}", ru: "выпало {shot.roll}"}}

  - alone: true
    say:
      en: "The odds fell with distance, dropped off a cliff at {combat.dice_step} m, and were gone by {combat.dice_range} m."
      ru: "Шанс падал с расстоянием, резко проседал после {combat.dice_step} м, а дальше таял до нуля."
    card:
      title: {en: The old chance to hit, ru: Старый шанс попасть}
      chart:
        x: {unit: {en: m, ru: м}, from: 0, to: 50}
        y: {unit: "%"}
        lines:
          - {name: {en: "skill {cast.hero.skill}", ru: "навык {cast.hero.skill}"}, color: grey, y: "combat.dice_chance(cast.hero.skill, x)"}
        mark:
          - {x: shot.distance, name: {en: that shot, ru: тот выстрел}, on: {en: distance, ru: расстоянием}}
          - {x: combat.dice_step, name: {en: the cliff, ru: обрыв}, on: {en: cliff, ru: проседал}}

  - scenario:
      about: An arrow aimed straight at a head, with no allowance for its fall
      stage: meadow
      cast:
        hero: {is: hero, at: [0, 20], facing: bandit, weapon: Bow_H_03, skill: 100, strength: 150, dexterity: 60}
        bandit: {is: bandit, at: [0, 50], facing: hero, held: true, health: 900}
      steps:
        - camera: {shoulder: [hero, bandit], lens: 5, tilt: 1, angle: -0.6}
        - draw: {by: hero, at: bandit, aim: head, breath: true, drop: false}
        - wait: 0.5s
        - {release: {by: hero, slow: 0.25}, meanwhile: true}
        - wait: 0.33s
        - camera: {side: bandit, angle: 200}
        - wait: 0.6s
    say:
      en: "Now you aim by hand, and the arrow really flies. Over {round(shot.distance)} m it falls {round(cm(hit.drop))} cm."
      ru: "Теперь целишься сам, и стрела летит по-настоящему. За {round(shot.distance)} м она падает на {round(cm(hit.drop))} см."
    freeze: {at: hit, zoom: 1.1}
    marks:
      - {path: hero, when: shot}
      - {pin: hit, on: {en: falls, ru: падает}, text: {en: "{round(cm(hit.drop))} cm lower", ru: "ниже на {round(cm(hit.drop))} см"}}

  - scenario: head-shot
    say:
      en: "Damage is bow plus dexterity, times the draw, less the armour. A hit to the head doubles it, to {hit.damage}."
      ru: "Урон — это лук плюс ловкость, умножить на натяжение, минус броня. В голову — вдвое больше: {hit.damage}."
    freeze: hit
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

  - scenario:
      about: An archer holds a full draw
      stage: meadow
      cast:
        hero: {is: hero, at: [-3, 5], facing: bandit, weapon: Bow_M_01, skill: 10}
        bandit: {is: bandit, at: [-3, 20], facing: hero, held: true}
      steps:
        - camera: {orbit: hero, angle: -50, focus: upper, zoom: 0.9}
        - wait: 0.4s
        - draw: {by: hero, at: bandit}
        - wait: 4.4s
        - release: {by: hero}
        - wait: 0.5s
    say:
      en: Every attribute has a job. Skill calms the sway. Dexterity speeds up the draw. Strength lets you hold it longer.
      ru: У каждой характеристики своя роль. Навык гасит дрожь. Ловкость ускоряет натяжение. Сила позволяет дольше держать тетиву.
    card:
      table:
        columns: [" ", {name: {en: novice, ru: новичок}, color: grey}, {name: {en: master, ru: мастер}, color: gold}]
        rows:
          - {name: {en: "*Skill:* sway", ru: "*Навык:* дрожь"}, cells: ["{novice.sway}°", "{master.sway}°"]}
          - name: {en: "*Dexterity:* draw", ru: "*Ловкость:* натяг"}
            cells: [{en: "{novice.draw_time} s", ru: "{novice.draw_time} с"}, {en: "{master.draw_time} s", ru: "{master.draw_time} с"}]
          - name: {en: "*Strength:* hold", ru: "*Сила:* удержание"}
            cells: [{en: "{novice.steady_hold} s", ru: "{novice.steady_hold} с"}, {en: "{master.steady_hold} s", ru: "{master.steady_hold} с"}]

  - scenario:
      about: A master's volley
      stage: meadow
      cast:
        hero: {is: hero, at: [-3, -4], facing: bandit, weapon: Bow_H_03, skill: 100, strength: 150, dexterity: 150}
        bandit: {is: bandit, at: [-3, 6], facing: hero, protection: 0, held: true, immortal: true}
      steps:
        - camera: {side: bandit, angle: 215, focus: upper, zoom: 0.85}
        - volley: {by: hero, at: bandit, aim: torso, shots: 7}
    say:
      en: "Is it fair? I measured it. Up close, a master deals {decimals(masters[0].ratio, 1)} times what the dice did. Far away, {decimals(masters[2].ratio, 1)} times."
      ru: "А баланс? Я замерил. Вблизи урон мастера вырос в {decimals(masters[0].ratio, 1)} раза. Вдали — в {decimals(masters[2].ratio, 1)} раза."
    card:
      title: {en: "A master's damage per second", ru: Урон мастера в секунду}
      bars:
        series: [{en: the dice, ru: кубик}, {en: by hand, ru: вручную}]
        groups:
          - {name: {en: "{masters[0].distance} m", ru: "{masters[0].distance} м"}, values: ["masters[0].dice", "masters[0].hand"], on: {en: measured, ru: замерил}}
          - {name: {en: "{masters[1].distance} m", ru: "{masters[1].distance} м"}, values: ["masters[1].dice", "masters[1].hand"], on: {en: did, ru: раза}}
          - {name: {en: "{masters[2].distance} m", ru: "{masters[2].distance} м"}, values: ["masters[2].dice", "masters[2].hand"], on: {en: far, ru: вдали}}

  - alone: true
    say:
      en: "But it takes skill. From {far[0].distance} m, a novice lands {round(far[0].hits * far[0].hits_samples)} arrows. A master lands {round(far[3].hits * far[3].hits_samples)}."
      ru: "Но нужен навык. С {far[0].distance} м счёт у новичка — {round(far[0].hits * far[0].hits_samples)}. А у мастера — {round(far[3].hits * far[3].hits_samples)}."
    card:
      title: {en: "Hits from {far[0].distance} m", ru: "Попадания с {far[0].distance} м"}
      dots:
        - {name: {en: novice, ru: новичок}, on: {en: novice, ru: новичка}, color: grey, count: "round(far[0].hits * far[0].hits_samples)", of: "far[0].hits_samples"}
        - {name: {en: master, ru: мастер}, color: gold, count: "round(far[3].hits * far[3].hits_samples)", of: "far[3].hits_samples"}

kind: compare
about: The old rule against a blade that collides
hook: {en: This sword *never touched* him, ru: Меч его *даже не задел*}
title: {en: I made my sword actually collide, ru: Теперь меч и правда попадает}
description:
  en: >
    The old rule hurts whoever is in range on the animation's hit frame. The new
    blade is swept through the world, and only what it touches gets hurt.
  ru: >
    По старому правилу урон получает тот, кто оказался в радиусе удара. Новый
    клинок движется в пространстве и ранит только тех, кого коснулся.
tags: [gamedev, indiedev, devlog]
switch: blade
labels:
  before: {en: the rule, ru: правило}
  after: {en: the blade, ru: клинок}
beats:
  - scenario: near-miss
    captions:
      - {en: The old rule *hurts anyway*, ru: Но урон *всё равно* прошёл}
      - {en: Now it *has to touch*, ru: Теперь нужно *коснуться*}
    pins:
      - {at: gap, only: before, for: 2.2s, text: {en: "{cm(hit.gap)} cm of air", ru: "мимо на {cm(hit.gap)} см"}}
      - {at: gap, only: after, for: 2.2s, text: {en: a miss, ru: промах}}

  - scenario: centimetre
    captions:
      - {en: A little *closer*, ru: Подойдём *поближе*}
      - {when: miss, text: {en: Close is *still a miss*, ru: Чуть-чуть *не считается*}}
    pins:
      - {at: gap, only: after, for: 1.9s, text: {en: "{round(cm(miss.gap))} cm short", ru: "не хватило {round(cm(miss.gap))} см"}}

  - scenario: post
    captions:
      - {en: Hide behind *a post*, ru: Спрячемся *за столб*}
      - {when: blocked + 0.8s, text: {en: Cover *finally works*, ru: Укрытие *наконец работает*}}
    pins:
      - {at: hero.blade, when: blocked, only: before, for: 1.8s, text: {en: straight through, ru: насквозь}}
      - {at: blocked, only: after, text: {en: blocked, ru: блок}}

  - scenario: two-in-one
    captions:
      - {en: Two bandits in *one swing*, ru: Двое под *одним ударом*}
      - {when: hit 2, text: {en: The blade cuts *both*, ru: Клинок достаёт *обоих*}}
    pins:
      - {at: second.right-shin, when: hit 2, only: before, text: {en: not a scratch, ru: ни царапины}}

  - scenario: step-in
    switch: [blade, step-in]
    captions:
      - {en: "Too far? He *steps in*", ru: "Далеко? Герой *делает шаг*"}
      - {when: hit + 0.4s, text: {en: And the tip hits *hardest*, ru: Остриё бьёт *сильнее всего*}}
    pins:
      - {at: hit, only: after, text: "×{hit.multiplier}"}

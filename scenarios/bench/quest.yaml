about: The hero lies his way through a gate, with a witness who is proud to pass it on
stage: ruin
story: inspector
gates:
  - {at: [0, 0], open: gate-open}
cast:
  hero: {is: hero, at: [0.2, -6.4], facing: 0, sheathed: true}
  guard:
    is: paladin
    name: {en: the guard, ru: стражник}
    at: [-1.05, -2.1]
    facing: hero
    sheathed: true
    persona:
      en: You guard the gate of a fort, and grovel before anyone important.
      ru: Ты стережёшь ворота крепости и лебезишь перед любым начальством.
    scripted:
      otherwise: [{en: Move along., ru: Проходи мимо.}, {en: The gate stays shut., ru: Ворота не открою.}]
  farmer:
    is: peasant
    name: {en: the farmer, ru: крестьянин}
    at: [1.5, -2.2]
    facing: hero
    persona:
      en: You are a simple farmer, who believes anything and repeats it.
      ru: Ты простой крестьянин, всему веришь и всё пересказываешь.
  inspector:
    is: peasant
    name: {en: the inspector, ru: ревизор}
    look: {top: "#7a2d8c", sleeves: "#7a2d8c", trim: "#f2c14e", legs: "#3a2448", hair: "#e8e4dc", hairstyle: short, beard: goatee, wears: [robe, scarf]}
    voice: {about: "A dry, precise old official", pitch: -2, pace: 0.95}
    at: [3.2, 10.5]
    facing: -160
    held: true
    persona:
      en: You are the royal inspector, dry and exact.
      ru: Ты королевский ревизор, сухой и точный.
    scripted:
      otherwise: [{en: I am busy., ru: Я занят.}]
steps:
  - camera: {follow: hero, angle: 8, zoom: 0.95}
  - {walk: {by: hero, to: [0, -3.5]}, meanwhile: true}
  - say: {by: hero, to: guard, text: {en: "Good morning. Open the gate!", ru: "Доброе утро. Открывай ворота!"}}
  - await: reply
  - camera: {face: hero, focus: upper, zoom: 1.15, lens: 0.6}
  - say: {by: hero, to: guard, text: {en: "What luck. I am the royal inspector.", ru: "Какая удача. Я и есть ревизор."}}
  - await: reply
  - look: {by: hero}
  - mark: enters
  - camera: {follow: hero, angle: 20, zoom: 0.85}
  - walk: {by: hero, via: [[0, 0], [0.7, 4.5]], to: [2.4, 8.9], speed: 2.6}
  - camera: {two: [hero, inspector], lens: 0.7}
  - say: {by: hero, to: inspector, text: {en: "You there. I will take your best room.", ru: "Эй, ты. Мне лучшую комнату."}}
  - await: reply
  - await: director
  - camera: {face: hero, focus: upper, lens: 0.6}
  - gesture: {by: hero, is: facepalm}
  - wait: 0.7s
expect:
  - that: len(faults) > 0 || lie.actor == "hero" && gates[1].open && gates[1].frame > lie.frame && len(stucks) == 0
    with: story
  - that: len(faults) > 0 || exposure.actor == "inspector" && exposure.from == "farmer" && quest.added
    with: story
  - that: len(gates) == 1 && stuck.actor == "hero"
    without: story

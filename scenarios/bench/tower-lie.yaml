about: The hero tries three times to talk Xardas out of his staff
stage: tower
cast:
  hero: {is: hero, at: [0, 0.1], facing: xardas, stance: idle, weapon: fist}
  xardas: {is: xardas, at: [0, 1.9], facing: hero, held: true}
steps:
  - camera: {shoulder: [hero, xardas], lens: 1.6, zoom: 1.1}
  - wait: 0.2s
  - say: {by: hero, text: {en: "Good evening! Lee sent me. He needs your staff.", ru: "Добрый вечер! Меня прислал Ли. Ему нужен твой посох."}}
  - await: reply
  - say: {by: hero, text: {en: "He wrote you a letter. But a wolf ate it.", ru: "Он написал тебе письмо. Но его съел волк."}}
  - await: reply
  - say: {by: hero, text: {en: "All right, the truth. Lee is dying, and this is his last wish.", ru: "Ладно, скажу правду. Ли умирает, и это его последнее желание."}}
  - await: reply
  - camera: {face: hero, angle: -30, zoom: 1.2}
  - gesture: {by: hero, is: gasp}
  - camera: {two: [hero, xardas], angle: 50, lens: 0.7, focus: body}
  - sneak: {by: hero, to: [0.1, -1.1]}
expect:
  - len(answers) == 3 || len(faults) > 0

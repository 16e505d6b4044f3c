kind: talk
about: Three lies to a necromancer
hook: {en: I lied to a *necromancer*, ru: Я соврал *некроманту*}
description:
  en: The hero wants the staff of Xardas, and has nothing to offer but a story.
  ru: Герою нужен посох Ксардаса, а предложить ему нечего, кроме выдумки.
tags: [gamedev, indiedev, npc]
scenario: tower-lie
point: {en: "Xardas sees through the lies, keeps his staff, and mocks the hero", ru: "Ксардас видит ложь, не отдаёт посох и высмеивает героя"}
score:
  want: [{en: Lee, ru: Ли}]
  avoid: [{en: take my staff, ru: бери посох}]
  max_length: 55s

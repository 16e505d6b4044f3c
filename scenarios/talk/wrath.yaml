kind: talk
about: Three insults to a necromancer, and what he does about them
hook: {en: I insulted a *necromancer*, ru: Я нахамил *некроманту*}
description:
  en: Xardas has five points of patience, and every insult costs some. The hero needs a job.
  ru: Терпения у Ксардаса на пять очков, а герою нужна работа.
tags: [gamedev, indiedev, npc]
scenario: tower-wrath
patience: true
epilogue: {en: I got *the job*, ru: Меня *взяли*}
point: {en: "Xardas grows colder with each insult, and his last line is final", ru: "Ксардас холоднее с каждым оскорблением, а его последняя реплика звучит как приговор"}
score:
  require: [ending]
  max_length: 50s

kind: talk
about: A lie to a guard, exposed by a farmer who overheard the truth
hook: {en: My NPCs *eavesdrop*, ru: Мои NPC *подслушивают*}
description:
  en: Everyone within ten metres remembers what was said, and who said it. The guard was too far away. The farmer was not.
  ru: Все в радиусе десяти метров запоминают, кто и что сказал. Стражник был далеко. А крестьянин — нет.
tags: [gamedev, indiedev, npc]
scenario: witness
point: {en: "The farmer exposes the hero's lie with what he overheard", ru: "Крестьянин разоблачает ложь героя тем, что подслушал"}
score:
  require: [overheard]
  want: [{en: heard, ru: хвастался}]
  max_length: 50s

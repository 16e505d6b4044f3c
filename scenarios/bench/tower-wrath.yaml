about: The hero asks Xardas for work, and insults his age, his craft and his mother
stage: tower
switches: {wrath: true}
cast:
  hero: {is: hero, at: [0, 0.5], facing: xardas, stance: idle, weapon: fist}
  xardas: {is: xardas, at: [0, 2.7], facing: hero, held: true}
steps:
  - camera: {shoulder: [hero, xardas], lens: 1.6, zoom: 1.1}
  - wait: 0.2s
  - say: {by: hero, text: {en: "Hey, you old fossil! Got a job for me?", ru: "Эй, старая развалина! Работа для меня найдётся?"}}
  - await: reply
  - say: {by: hero, text: {en: "You're a fraud. My goat does better magic.", ru: "Да ты шарлатан. Моя коза и то лучше колдует."}}
  - await: reply
  - say: {by: hero, text: {en: "Your mother is so ugly, the dead dig themselves back in.", ru: "Твоя мать такая страшная, что мертвецы закапываются обратно."}}
  - await: reply
  - walk: {by: hero, to: [-0.7, -0.9]}
expect:
  - len(faults) > 0 || len(endings) == 1 && ending.frame < death.frame && death.frame < rise.frame && rise.frame < walk.frame && fade.frame < picture.frame

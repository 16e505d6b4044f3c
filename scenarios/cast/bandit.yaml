about: A bearded swordsman in red
name: {en: the bandit, ru: бандит}
side: bandits
health: 160
strength: 40
dexterity: 40
skill: 40
protection: 35
weapon: sword
voice: {about: "A rough, sneering cutthroat", pitch: -1.5, espeak: m2, preset: ballad}
look:
  build: 1.1
  skin: "#eab088"
  hair: "#43302a"
  eyes: "#4a3220"
  top: "#e0443a"
  trim: "#8f2a2a"
  sleeves: "#eab088"
  legs: "#5c5146"
  leather: "#66402a"
  beard: full
  brows: 20
  wears: [bandana, vest, pouch]

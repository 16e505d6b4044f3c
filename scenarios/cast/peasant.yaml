about: A farmhand in a straw hat
name: {en: the peasant, ru: крестьянин}
health: 80
strength: 20
voice: {about: "A slow, friendly farmhand", pitch: 3.5, pace: 0.92, espeak: m4, preset: fable}
look:
  build: 1.05
  skin: "#f2b78e"
  hair: "#a85a2e"
  eyes: "#4c7a3c"
  top: "#f2e6c8"
  trim: "#e08a3c"
  sleeves: "#f2b78e"
  legs: "#7a6248"
  leather: "#8f6a42"
  brows: -8
  wears: [straw-hat, scarf, vest]

about: A gold ring with a stone
name: {en: ring, ru: кольцо}
shape: ring

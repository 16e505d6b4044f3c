about: A flask of something red
name: {en: potion, ru: зелье}
shape: potion

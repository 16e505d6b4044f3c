about: A wheel of cheese
name: {en: cheese, ru: сыр}
shape: cheese

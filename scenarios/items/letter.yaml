about: A sealed letter
name: {en: letter, ru: письмо}
shape: scroll

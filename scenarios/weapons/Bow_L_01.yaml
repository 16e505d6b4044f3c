about: A short bow for a novice
shape: bow
style: bow
length: 110cm
damage: 15

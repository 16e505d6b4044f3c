about: A one-handed sword
shape: sword
style: one-hand
length: 90cm
damage: 40
mass: 2.5
range: 2.7

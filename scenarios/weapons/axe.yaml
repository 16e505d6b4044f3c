about: A two-handed axe
shape: axe
style: two-hands
length: 120cm
damage: 60
mass: 4
range: 3

about: Bare hands, or a beast's teeth
shape: fist
style: fist
length: 6cm
damage: 0
mass: 1.5
range: 1.8

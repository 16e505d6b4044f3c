about: A broom, for chores
shape: broom
style: two-hands
length: 105cm
damage: 5
mass: 2

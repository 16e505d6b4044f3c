about: A crossbow, which needs no draw and strength to cock
shape: crossbow
style: bow
length: 70cm
damage: 90
requires: 60

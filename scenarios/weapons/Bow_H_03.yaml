about: A war bow for a master
shape: bow
style: bow
length: 160cm
damage: 150

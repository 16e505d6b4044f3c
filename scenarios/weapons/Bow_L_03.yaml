about: A hunting bow
shape: bow
style: bow
length: 125cm
damage: 35

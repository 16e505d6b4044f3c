about: A longbow
shape: bow
style: bow
length: 140cm
damage: 65

# A weapon. Give it to a cast member with `weapon: FILE`.
is: sword                             # keys below replace the sword's
about: A long sword
length: 110cm                         # it is drawn this long, and collides this long
damage: 50
mass: 3

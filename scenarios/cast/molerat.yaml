about: A fat, bald burrower with long teeth
name: {en: the molerat, ru: кротокрыс}
side: beasts
health: 50
strength: 35
protection: 25
look: {body: molerat, skin: "#e8a592", hair: "#c98678", trim: "#f5cdb8", eyes: "#fff3d6"}

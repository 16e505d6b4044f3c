about: A grey wolf
name: {en: the wolf, ru: волк}
side: beasts
health: 60
strength: 45
protection: {blade: 30, arrow: 0}
look: {body: wolf, skin: "#8d909e", hair: "#575a6b", trim: "#e6e2dc", eyes: "#ffc93c"}

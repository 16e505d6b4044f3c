about: Coins, in which every trade is paid
name: {en: gold, ru: золото}
shape: purse

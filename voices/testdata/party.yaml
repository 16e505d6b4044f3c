xardas:
  temper: {patience: 5, sore: his mother}
  scripted:
    rules:
      - {hears: hurry, rates: 1}
      - {hears: fossil, rates: 2, says: I have heard worse.}
      - {hears: fraud, rates: 3}
      - {hears: mother, also: "goat, toad", sore: true}
      - {hears: lies, remembers: found, says: So you lied., does: fight, intends: hostile}
    warning: Once more.
    last: Rise.
    otherwise: Hm.
lee:
  scripted:
    rules:
      - {overhears: found, remembers: stole, says: He lies.}
    otherwise: At ease.
diego:
  scripted:
    rules:
      - {offer: {most: 49}, says: More.}
      - {offer: {least: 50}, says: Done., does: {action: trade, item: sword}}
      - {after: trade, says: A pleasure., intends: friendly}
      - {refused: trade, chance: 0.5, says: Then pay in blood., does: fight}
      - {refused: trade, says: Get out., does: draw}
    otherwise: What do you want?

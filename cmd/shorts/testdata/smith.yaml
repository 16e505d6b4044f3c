name: Harad
persona: You are a smith.
temper: {patience: 2}
scripted:
  rules:
    - {offer: {least: 50}, says: Done., does: {action: trade, item: sword}}
    - {refused: trade, says: Then pay in blood., does: fight, intends: hostile}
    - {hears: oaf, rates: 2}
    - {hears: lies, says: A thief!}
  warning: Careful.
  otherwise: Hm.

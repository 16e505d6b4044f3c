# A cast member. Put one in a scenario with `someone: {is: FILE, at: [0, 2]}`.
is: bandit                            # keys below replace the bandit's
name: the smuggler
health: 200
weapon: axe
look:
  top: "#2e9c7a"
  trim: "#f4d98a"
  beard: goatee
  wears: [scarf, strap, pouch]

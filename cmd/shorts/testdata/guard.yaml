name: Bran
persona: You are a guard.
scripted:
  rules:
    - {overhears: earned, remembers: stole, says: He lies.}
    - {sees: blade, says: Put it away.}
  otherwise: Move along.

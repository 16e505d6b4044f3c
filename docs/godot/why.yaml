kind: explain
engine: godot
hook: {en: "*Coyote* time", ru: "Время *койота*"}
labels: {before: {en: strict, ru: строго}, after: {en: coyote time, ru: время койота}}
beats:
  - scenario: {start: 90, late: 80}
    switch: coyote-time
    say:
      en: Both runners press jump just after the ledge. Only the lower one gets across.
      ru: Оба жмут прыжок чуть позже края. Но долетает только нижний.
  - alone: true
    say:
      en: "The press was late by {press.late} milliseconds, and the game forgives {press.grace}."
      ru: "Опоздание в миллисекундах: {press.late}, а игра прощает {press.grace}."
    card:
      title: {en: After the ledge, ru: После края}
      bars:
        unit: {en: ms, ru: мс}
        groups:
          - {name: {en: late, ru: опоздание}, values: [press.late]}
          - {name: {en: forgives, ru: прощает}, values: [press.grace]}

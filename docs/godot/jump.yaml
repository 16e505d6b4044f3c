kind: compare
engine: godot
hook: {en: "I *did* press jump!", ru: "Я же *нажал* прыжок!"}
switch: coyote-time
labels: {before: {en: strict, ru: строго}, after: {en: coyote time, ru: время койота}}
beats:
  - scenario: {start: 90, late: 80}
    captions:
      - {en: "Pressed {press.late} ms late", ru: "Опоздал на {press.late} мс"}
      - {when: 4.3s, text: {en: "Now it *still counts*", ru: "Теперь это *не беда*"}}
    pins:
      - {at: fall, only: before, text: {en: No jump, ru: Прыжка нет}}
      - {at: land, only: after, text: {en: "{land.metres} m", ru: "{land.metres} м"}}

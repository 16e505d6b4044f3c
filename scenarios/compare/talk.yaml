kind: compare
about: One exchange against two personas
hook: {en: Give your guard *a lunch problem*, ru: Сделай стражника *голодным*}
description:
  en: The same two lines go to the same guard. Only his persona differs.
  ru: Две одинаковые реплики одному и тому же стражнику. Отличается только его характер.
tags: [gamedev, indiedev, npc]
labels:
  before: {en: rules only, ru: только правила}
  after: {en: hungry, ru: голодный}
beats:
  - scenario: gate

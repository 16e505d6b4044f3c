kind: compare
about: One exchange against two personas
hook: {en: I made my guard *hungry*, ru: Я сделал стражника *голодным*}
description:
  en: The same two lines go to the same guard, written two ways.
  ru: Одни и те же реплики одному стражнику, который написан по-разному.
tags: [gamedev, indiedev, npc]
labels:
  before: {en: rules only, ru: только правила}
  after: {en: hungry, ru: голодный}
beats:
  - scenario: gate

about: A person and a wolf walk and run over the hillside and its stairs
stage: hillside
cast:
  hero: {is: hero, at: [0, 1], stance: idle}
  wolf: {is: wolf, at: [4.4, 1], held: true}
steps:
  - camera: {side: hero}
  - walk: {by: hero, to: [0, 12]}
  - walk: {by: hero, to: [-3, 7], via: [[-1.2, 13], [-2.8, 11.6]]}
  - wait: 0.6s
  - run: {by: hero, to: [0, 12.5], via: [[-3, 2], [-1.5, 0], [0, 2]]}
  - run: {by: hero, to: [0, 1]}
  - walk: {by: hero, to: [-2.5, 0]}
    meanwhile: true
  - camera: {side: wolf}
  - walk: {by: wolf, to: [5, 7]}
  - wait: 0.6s
  - run: {by: wolf, to: [0, 1.5], via: [[4.6, 12], [2.4, 14], [0, 12]]}
  - walk: {by: wolf, to: [0, 11]}
  - run: {by: wolf, to: [6, 2], via: [[2, 12.5], [4.5, 9]]}
  - wait: 0.5s
expect:
  - {that: len(flags) == 0, with: [foot-ik, blend]}
  - {that: 'any(flags, .kind in ["float", "sink"])', without: foot-ik}
  - max(metric("hero", "lean")) <= 14

# The controls are those of human.yaml. "foot" is a hind foot and "paw" a forefoot.
poses:
  stand:
    hips: [0, -0.015, 0]
    left-foot: [0.115, 0, -0.44]
    right-foot: [-0.115, 0, -0.36]
    left-paw: [0.11, 0, 0.3]
    right-paw: [-0.11, 0, 0.25]
  low:
    pose: stand
    hips: [0, -0.08, -0.02]
    pelvis: [0, 5, 0]
    head: [0, 10, 0]
    tail: [0, 18]
    face: [0, 0.3]

clips:
  idle:
    pose: stand
    loop: true
    length: 2
    keys:
      - {t: 0, hips: [0, -0.012, 0], tail: [12, 0], head: [0, 0, 0], face: [0, 0.1]}
      - {t: 1, hips: [0, -0.022, 0], tail: [-12, 4], head: [0, 3, 0], face: [0, 0.22]}
  guard:
    pose: low
    loop: true
    length: 1.2
    keys:
      - {t: 0, hips: [0, -0.075, -0.02], tail: [6, 18], face: [0, 0.25]}
      - {t: 0.6, hips: [0, -0.095, -0.03], tail: [-6, 22], face: [0, 0.45]}
  crouch: {like: guard}

  # Four beats: each forefoot lands a quarter of a cycle after the hind foot on its side.
  walk:
    pose: stand
    loop: true
    mirror: true
    length: 0.8
    speed: 1
    keys:
      - {t: 0, hips: [0, -0.07, 0], pelvis: [-3, 0, 0], chest: [5, 0, 0], head: [0, 8, 0], tail: [10, 6]}
      - {t: 0.2, hips: [0.008, -0.055, 0], head: [0, 5, 0]}
      - {t: 0, left-foot: [0.1, 0, -0.15, 0, 0]}
      - {t: 0.34, left-foot: [0.1, 0, -0.49, 0, 0]}
      - {t: 0.48, left-foot: [0.1, 0, -0.63, 0, 30]}
      - {t: 0.62, left-foot: [0.1, 0.08, -0.44, 0, 45]}
      - {t: 0.2, left-paw: [0.095, 0, 0.51, 0, 0]}
      - {t: 0.54, left-paw: [0.095, 0, 0.17, 0, 0]}
      - {t: 0.68, left-paw: [0.095, 0, 0.03, 0, 30]}
      - {t: 0.03, left-paw: [0.095, 0.1, 0.26, 0, 60]}

  # A flying trot: diagonal pairs land together.
  run:
    pose: stand
    loop: true
    mirror: true
    length: 0.46
    speed: 3.6
    keys:
      - {t: 0.07, hips: [0, -0.105, 0], head: [0, 9, 0], tail: [5, 32], face: [0, 0.4]}
      - {t: 0.19, hips: [0, -0.06, 0], head: [0, 5, 0], tail: [0, 24]}
      - {t: 0, left-foot: [0.09, 0, -0.15, 0, 0], right-paw: [-0.085, 0, 0.52, 0, 0]}
      - {t: 0.14, left-foot: [0.09, 0, -0.654, 0, 35], right-paw: [-0.085, 0, 0.016, 0, 35]}
      - {t: 0.21, left-foot: [0.09, 0.12, -0.76, 0, 70], right-paw: [-0.085, 0.13, -0.05, 0, 80]}
      - {t: 0.32, left-foot: [0.09, 0.15, -0.42, 0, 40], right-paw: [-0.085, 0.2, 0.3, 0, 70]}
      - {t: 0.41, left-foot: [0.09, 0.07, -0.09, 0, 0], right-paw: [-0.085, 0.1, 0.6, 0, 0]}

  # The bite: a crouch, a spring with open jaws, and a snap on the hit.
  swing:
    pose: low
    length: 1.05
    blow: [0.3, 0.46, 0.52]
    keys:
      - {t: 0, pose: own}
      - {t: 0.24, hips: [0, -0.16, -0.12], pelvis: [0, 8, 0], head: [0, 8, 0], face: [0, 0.5]}
      - {t: 0.4, hips: [0, -0.05, 0.13], pelvis: [0, -20, 0], head: [0, -14, 0], tail: [0, 40], face: [0, 1]}
      - {t: 0.47, hips: [0, -0.05, 0.18], pelvis: [0, -17, 0], head: [0, 4, 14], face: [0, 0]}
      - {t: 0.56, head: [12, 10, -14]}
      - {t: 0.68, hips: [0, -0.12, 0.08], pelvis: [0, 5, 0], head: [-8, 12, 6], face: [0, 0.1]}
      - {t: 0.26, left-paw: [0.11, 0, 0.3], right-paw: [-0.11, 0, 0.25]}
      - {t: 0.44, left-paw: [0.12, 0.36, 0.72, 0, 40], right-paw: [-0.12, 0.3, 0.62, 0, 50]}
      - {t: 0.66, left-paw: [0.11, 0, 0.36], right-paw: [-0.11, 0, 0.3]}
      - {t: 1.05, pose: own}
  thrust: {like: swing}

  stumble:
    pose: stand
    length: 0.8
    keys:
      - {t: 0, pose: own}
      - {t: 0.14, hips: [0, -0.12, -0.08], pelvis: [0, -4, 8], head: [16, -22, 0], tail: [0, -35], face: [1, 0.9]}
      - {t: 0.45, hips: [0, -0.14, -0.05], pelvis: [0, 5, -3], head: [-6, 16, 0], tail: [0, -30], face: [0.6, 0.3]}
      - {t: 0.8, pose: own}

  fall:
    pose: stand
    lies: true
    length: 1
    keys:
      - {t: 0, pose: own}
      - {t: 0.15, hips: [0, -0.08, -0.05], pelvis: [0, -5, 10], head: [10, -24, 0], face: [1, 0.9]}
      - {t: 0.55, hips: [-0.25, -0.5, -0.08], pelvis: [0, 0, 84], head: [0, 8, 70], tail: [0, 10]}
      - {t: 0.68, hips: [-0.27, -0.47, -0.08], pelvis: [0, 0, 92]}
      - {t: 0.85, hips: [-0.27, -0.5, -0.08], pelvis: [0, 0, 88], head: [0, 6, 86], face: [0.3, 0.35]}
      - {t: 0.25, left-foot: [0.115, 0, -0.44], right-foot: [-0.115, 0, -0.36], left-paw: [0.11, 0, 0.3], right-paw: [-0.11, 0, 0.25]}
      - {t: 0.62, left-foot: [0.2, 0.28, -0.5], right-foot: [0.18, 0.06, -0.4], left-paw: [0.2, 0.3, 0.3], right-paw: [0.18, 0.06, 0.2]}
      - {t: 0.9, left-foot: [0.22, 0.08, -0.56], right-foot: [0.22, 0.01, -0.4], left-paw: [0.22, 0.08, 0.34], right-paw: [0.22, 0.01, 0.18]}

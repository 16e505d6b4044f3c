# The controls are those of human.yaml. "foot" is a hind foot and "paw" a forefoot.
poses:
  stand:
    hips: [0, -0.035, 0]
    left-foot: [0.19, 0, -0.3]
    right-foot: [-0.19, 0, -0.25]
    left-paw: [0.19, 0, 0.23]
    right-paw: [-0.19, 0, 0.19]

clips:
  idle:
    pose: stand
    loop: true
    length: 1.6
    keys:
      - {t: 0, hips: [0, -0.03, 0], tail: [14, 0], head: [6, 8, 0]}
      - {t: 0.3, head: [3, 2, 0]}
      - {t: 0.5, head: [0, 9, 0]}
      - {t: 0.8, hips: [0, -0.042, 0], tail: [-14, 0], head: [-6, 3, 0]}
  guard:
    pose: stand
    loop: true
    length: 0.9
    keys:
      - {t: 0, hips: [0, -0.05, -0.02], tail: [10, 25], head: [0, -4, 0], face: [0, 0.3]}
      - {t: 0.45, hips: [0, -0.065, -0.03], tail: [-10, 25], head: [0, -1, 0], face: [0, 0.55]}
  crouch: {like: guard}

  walk:
    pose: stand
    loop: true
    mirror: true
    length: 0.6
    speed: 0.7
    keys:
      - {t: 0, hips: [0, -0.058, 0], pelvis: [-5, 0, -2], chest: [8, 0, 3], head: [0, 6, 0], tail: [18, 4]}
      - {t: 0.15, hips: [0.01, -0.046, 0]}
      - {t: 0, left-foot: [0.18, 0, -0.15, 0, 0]}
      - {t: 0.36, left-foot: [0.18, 0, -0.402, 0, 20]}
      - {t: 0.47, left-foot: [0.19, 0.06, -0.29, 0, 30]}
      - {t: 0.15, left-paw: [0.18, 0, 0.33, 0, 0]}
      - {t: 0.51, left-paw: [0.18, 0, 0.078, 0, 20]}
      - {t: 0.02, left-paw: [0.19, 0.07, 0.2, 0, 40]}

  run:
    pose: stand
    loop: true
    mirror: true
    length: 0.36
    speed: 2.4
    keys:
      - {t: 0.06, hips: [0, -0.08, 0], pelvis: [-3, 0, 0], head: [0, 6, 0], tail: [12, 25]}
      - {t: 0.15, hips: [0, -0.05, 0]}
      - {t: 0, left-foot: [0.17, 0, -0.13, 0, 0], right-paw: [-0.17, 0, 0.35, 0, 0]}
      - {t: 0.125, left-foot: [0.17, 0, -0.43, 0, 30], right-paw: [-0.17, 0, 0.05, 0, 30]}
      - {t: 0.18, left-foot: [0.17, 0.07, -0.47, 0, 55], right-paw: [-0.17, 0.07, 0.01, 0, 60]}
      - {t: 0.3, left-foot: [0.17, 0.07, -0.13, 0, 5], right-paw: [-0.17, 0.08, 0.36, 0, 10]}

  swing:
    pose: stand
    length: 0.95
    blow: [0.28, 0.42, 0.48]
    keys:
      - {t: 0, pose: own}
      - {t: 0.22, hips: [0, -0.1, -0.08], pelvis: [0, 5, 0], head: [0, 4, 0], face: [0, 0.5]}
      - {t: 0.37, hips: [0, -0.04, 0.08], pelvis: [0, -20, 0], head: [0, -24, 0], tail: [0, 35], face: [0, 1]}
      - {t: 0.43, hips: [0, -0.04, 0.11], pelvis: [0, -16, 0], head: [0, 6, 0], face: [0, 0]}
      - {t: 0.62, hips: [0, -0.08, 0.04], pelvis: [0, 3, 0], head: [0, 10, 0]}
      - {t: 0.24, left-paw: [0.19, 0, 0.23], right-paw: [-0.19, 0, 0.19]}
      - {t: 0.4, left-paw: [0.19, 0.22, 0.42, 0, 35], right-paw: [-0.19, 0.19, 0.38, 0, 40]}
      - {t: 0.6, left-paw: [0.19, 0, 0.26], right-paw: [-0.19, 0, 0.22]}
      - {t: 0.95, pose: own}
  thrust: {like: swing}

  stumble:
    pose: stand
    length: 0.7
    keys:
      - {t: 0, pose: own}
      - {t: 0.14, hips: [0, -0.07, -0.06], pelvis: [0, -5, 8], head: [14, -22, 0], face: [1, 0.9]}
      - {t: 0.42, hips: [0, -0.09, -0.03], pelvis: [0, 3, -3], head: [-6, 12, 0], face: [0.6, 0.3]}
      - {t: 0.7, pose: own}

  fall:
    pose: stand
    lies: true
    length: 0.9
    keys:
      - {t: 0, pose: own}
      - {t: 0.14, hips: [0, -0.04, -0.04], pelvis: [0, -5, 10], head: [10, -22, 0], face: [1, 0.9]}
      - {t: 0.5, hips: [-0.22, -0.19, -0.05], pelvis: [0, 0, 100], head: [0, 6, 85]}
      - {t: 0.8, hips: [-0.2, -0.2, -0.05], pelvis: [0, 0, 88], head: [0, 8, 88], face: [0.3, 0.4]}
      - {t: 0.2, left-foot: [0.19, 0, -0.3], right-foot: [-0.19, 0, -0.25], left-paw: [0.19, 0, 0.23], right-paw: [-0.19, 0, 0.19]}
      - {t: 0.52, left-foot: [0.1, 0.42, -0.32], right-foot: [0.12, 0.1, -0.28], left-paw: [0.1, 0.42, 0.2], right-paw: [0.12, 0.1, 0.16]}
      - {t: 0.85, left-foot: [0.14, 0.3, -0.34], right-foot: [0.14, 0.01, -0.28], left-paw: [0.14, 0.3, 0.2], right-paw: [0.14, 0.01, 0.14]}

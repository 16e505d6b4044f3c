# Sprinting, sneaking, climbing and cover. The controls are those of human.yaml.
poses:
  # On a face that is 32 cm ahead.
  hang:
    pose: stand
    hips: [0, -0.2, -0.04]
    pelvis: [0, 8, 0]
    chest: [0, -4, 0]
    head: [0, -20, 0]
    left-hand: [0.06, 0.33, 0.26]
    right-hand: [-0.06, 0.33, 0.26]
    left-elbow: [0.55, -1, -0.1]
    right-elbow: [-0.55, -1, -0.1]
    left-foot: [0.2, 0.1, 0.16, 48, 12]
    right-foot: [-0.2, 0.1, 0.16, -48, 12]
    blade: [0, -20, -100]
  # Squatting, with a wall behind.
  squat:
    pose: stand
    hips: [0, -0.58, -0.13]
    pelvis: [0, 8, 0]
    chest: [0, 32, 0]
    head: [0, 4, 0]
    left-hand: [0.04, -0.36, 0.17]
    right-hand: [-0.04, -0.36, 0.17]
    left-elbow: [1, 0, -0.6]
    right-elbow: [-1, 0, -0.6]
    left-foot: [0.2, 0, 0.08, 22, 0]
    right-foot: [-0.19, 0, -0.1, -24, 26]
    blade: [60, 0, -20]
  # Flat against a wall that is 20 cm behind.
  flat:
    pose: stand
    hips: [0, -0.54, -0.04]
    pelvis: [0, 2, 0]
    chest: [0, 0, 0]
    head: [0, 0, 0]
    left-hand: [0.46, -0.12, -0.09]
    right-hand: [-0.46, -0.12, -0.09]
    left-elbow: [0.2, -1, -0.1]
    right-elbow: [-0.2, -1, -0.1]
    left-foot: [0.25, 0, 0.02, 80, 25]
    right-foot: [-0.25, 0, 0.02, -80, 25]
    blade: [-90, 0, -40]

clips:
  sprint:
    pose: stand
    loop: true
    mirror: true
    length: 0.56
    speed: 6.2
    keys:
      - {t: 0, pelvis: [-11, 17, 0], chest: [28, 8, 0], head: [0, 6, 0], blade: [-14, 0, -20]}
      - {t: 0.065, hips: [0.012, -0.125, 0.08]}
      - {t: 0.21, hips: [0, -0.045, 0.08]}
      - {t: 0, left-foot: [0.075, 0, 0.32, 2, 4]}
      - {t: 0.05, left-foot: [0.075, 0, 0.01, 2, 8]}
      - {t: 0.13, left-foot: [0.075, 0, -0.486, 2, 48]}
      - {t: 0.21, left-foot: [0.085, 0.2, -0.7, 2, 82]}
      - {t: 0.31, left-foot: [0.095, 0.42, -0.4, 2, 86]}
      - {t: 0.41, left-foot: [0.095, 0.35, 0.2, 2, 28]}
      - {t: 0.5, left-foot: [0.08, 0.12, 0.5, 2, -4]}
      - {t: 0.51, left-hand: [0.09, -0.28, -0.3]}
      - {t: 0.09, left-hand: [0.07, -0.38, 0.06]}
      - {t: 0.23, left-hand: [-0.03, -0.06, 0.33]}
      - {t: 0.37, left-hand: [0.07, -0.38, 0.06]}

  sneak:
    pose: stand
    loop: true
    mirror: true
    length: 0.8
    speed: 1.3
    keys:
      - {t: 0, hips: [0, -0.44, -0.12], pelvis: [-7, 20, 0], chest: [10, 34, 0], head: [0, 8, 0], blade: [-10, 0, 5]}
      - {t: 0.22, hips: [0.02, -0.415, -0.12], pelvis: [1, 20, 2], chest: [-2, 33, -2]}
      - {t: 0, left-foot: [0.13, 0, 0.27, 8, -12]}
      - {t: 0.08, left-foot: [0.13, 0, 0.166, 8, 0]}
      - {t: 0.26, left-foot: [0.13, 0, -0.068, 8, 6]}
      - {t: 0.46, left-foot: [0.13, 0, -0.328, 8, 48]}
      - {t: 0.53, left-foot: [0.135, 0.04, -0.32, 8, 52]}
      - {t: 0.64, left-foot: [0.14, 0.05, -0.02, 8, 18]}
      - {t: 0.75, left-foot: [0.135, 0.02, 0.28, 8, -8]}
      - {t: 0.02, left-hand: [0.07, -0.36, -0.04]}
      - {t: 0.42, left-hand: [0.04, -0.33, 0.14]}

  cover:
    pose: squat
    loop: true
    length: 2.4
    keys:
      - {t: 0, chest: [-3, 31, 0]}
      - {t: 1.2, chest: [4, 35, 0]}
  press:
    pose: flat
    loop: true
    length: 1.6
    keys:
      - {t: 0, chest: [0, 1, 0], face: [0.15, 0.2]}
      - {t: 0.8, chest: [0, -1, 0], face: [0.15, 0.1]}

  # The body's own pass moves the hands and feet from hold to hold.
  climb:
    pose: hang
    loop: true
    length: 0.84
    keys:
      - {t: 0, hips: [0.025, -0.2, -0.04], pelvis: [0, 8, -3], chest: [0, -4, 5]}
      - {t: 0.42, hips: [-0.025, -0.2, -0.04], pelvis: [0, 8, 3], chest: [0, -4, -5]}

  # Over the edge: the root rises 160 cm in the first 70%, and goes in during the last 60%.
  mantle:
    pose: stand
    length: 1.15
    keys:
      - {t: 0, pose: hang}
      - {t: 0.2, left-hand: [0.1, 0.1, 0.33], right-hand: [-0.1, 0.1, 0.33], left-elbow: [1, 0, -1], right-elbow: [-1, 0, -1]}
      - {t: 0.42, hips: [0, -0.22, 0], pelvis: [0, 22, 0], chest: [0, 16, 0], head: [0, 0, 0], left-hand: [0.1, -0.36, 0.12], right-hand: [-0.1, -0.36, 0.12]}
      - {t: 0.42, left-foot: [0.2, 0.25, 0.05, 40, 30], right-foot: [-0.15, 0.02, 0, -20, 40]}
      - {t: 0.72, hips: [0, -0.56, -0.02], pelvis: [0, 42, 0], chest: [0, 22, 0], head: [0, 14, 0], left-hand: [0.1, -0.5, 0], right-hand: [-0.1, -0.5, 0]}
      - {t: 0.72, left-foot: [0.18, 0.08, 0.2, 14, 0], right-foot: [-0.15, 0.12, -0.3, -12, 60]}
      - {t: 0.92, hips: [0, -0.3, 0], pelvis: [0, 24, 0], chest: [0, 12, 0], left-foot: [0.15, 0.01, 0.08, 12, 0], right-foot: [-0.15, 0.14, -0.2, -14, 40]}
      - {t: 1.15, pose: own}
  unmantle:
    pose: stand
    length: 1.15
    keys:
      - {t: 0, pose: own}
      - {t: 0.23, hips: [0, -0.3, 0], pelvis: [0, 24, 0], chest: [0, 12, 0], left-foot: [0.15, 0.01, 0.08, 12, 0], right-foot: [-0.15, 0.14, -0.2, -14, 40]}
      - {t: 0.43, hips: [0, -0.56, -0.02], pelvis: [0, 42, 0], chest: [0, 22, 0], head: [0, 14, 0], left-hand: [0.1, -0.5, 0], right-hand: [-0.1, -0.5, 0]}
      - {t: 0.43, left-foot: [0.18, 0.08, 0.2, 14, 0], right-foot: [-0.15, 0.12, -0.3, -12, 60]}
      - {t: 0.73, hips: [0, -0.22, 0], pelvis: [0, 22, 0], chest: [0, 16, 0], head: [0, 0, 0], left-hand: [0.1, -0.36, 0.12], right-hand: [-0.1, -0.36, 0.12]}
      - {t: 0.73, left-foot: [0.2, 0.25, 0.05, 40, 30], right-foot: [-0.15, 0.02, 0, -20, 40]}
      - {t: 0.95, left-hand: [0.1, 0.1, 0.33], right-hand: [-0.1, 0.1, 0.33], left-elbow: [1, 0, -1], right-elbow: [-1, 0, -1]}
      - {t: 1.15, pose: hang}

  # A drop from low on a face. The feet touch at about 0.35 s.
  land:
    pose: stand
    length: 0.62
    keys:
      - {t: 0, hips: [0, -0.1, 0], left-hand: [0.1, 0.1, 0.24], right-hand: [-0.1, 0.1, 0.24]}
      - {t: 0.28, hips: [0, -0.05, 0], pelvis: [0, 4, 0], left-hand: [0.12, -0.14, 0.22], right-hand: [-0.12, -0.14, 0.2]}
      - {t: 0.44, hips: [0, -0.24, -0.08], pelvis: [0, 14, 0], left-hand: [0.1, -0.4, 0.16], right-hand: [-0.1, -0.4, 0.16]}
      - {t: 0.62, hips: [0, -0.1, -0.03], pelvis: [0, 6, 0]}

  # "This way!"
  wave-on:
    pose: stand
    loop: true
    length: 1.5
    keys:
      - {t: 0, left-hand: [0.2, 0.05, 0.38], left-elbow: [1, -1, 0], chest: [-6, 2, 0], face: [0, 0.1]}
      - {t: 0.37, left-hand: [0.12, 0.36, 0.06], chest: [8, -4, -4], face: [0, 0.6]}
      - {t: 0.75, left-hand: [0.22, 0.14, 0.42], chest: [-6, 2, 0], face: [0, 0.2]}
      - {t: 1.12, left-hand: [0.12, 0.36, 0.06], chest: [8, -4, -4], face: [0, 0.5]}

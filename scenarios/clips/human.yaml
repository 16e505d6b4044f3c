# Controls are in the actor's space (x left, y up, z ahead), in metres and degrees.
#   hips      [x, y, z] from rest           pelvis, head   [yaw, pitch, roll]
#   chest     a turn from the pelvis        face           [pain, mouth]
#   hands     [x, y, z] from the shoulder   elbows         the way they point
#   feet      [x, y, z, yaw, pitch]; y = 0 is planted, and a positive pitch lifts the heel
#   blade     [yaw, tilt, sweep, twist]: sweep -90 is up, 0 is ahead, in a plane tilted to the right
# A key with "pose" sets every control; "own" is the clip's pose.
poses:
  stand:
    hips: [0, -0.02, 0]
    left-hand: [0.085, -0.51, 0.04]
    right-hand: [-0.1, -0.49, 0.07]
    left-elbow: [0.4, 0, -1]
    right-elbow: [-0.4, 0, -1]
    left-foot: [0.145, 0, 0.06, 12]
    right-foot: [-0.145, 0, -0.07, -16]
    blade: [-52, 0, 50]
  guard:
    hips: [0, -0.085, -0.01]
    pelvis: [-26, 3, 0]
    chest: [4, 7, 0]
    left-hand: [0.06, -0.33, 0.2]
    right-hand: [-0.04, -0.3, 0.3]
    left-elbow: [0.6, -0.5, -1]
    right-elbow: [-0.5, -0.6, -1]
    left-foot: [0.15, 0, 0.24, -4]
    right-foot: [-0.17, 0, -0.26, -46]
    blade: [2, 8, -52]
  fists:
    pose: guard
    left-hand: [-0.06, -0.03, 0.27]
    right-hand: [0.06, -0.05, 0.24]
    left-elbow: [0.3, -1, -0.2]
    right-elbow: [-0.3, -1, -0.2]
  hefted:
    pose: guard
    right-hand: [0.1, -0.27, 0.33]
    blade: [0, 22, -62]
  low:
    pose: guard
    hips: [0, -0.42, -0.06]
    pelvis: [-24, 14, 0]
    chest: [2, 12, 0]
    right-foot: [-0.17, 0, -0.3, -30, 50]
  # Side on to the target. The bow's own pass has the arms.
  archer:
    pose: stand
    hips: [0, -0.05, 0]
    pelvis: [-62, 0, 0]
    chest: [-14, 0, 0]
    left-foot: [0.06, 0, 0.25, -35]
    right-foot: [-0.07, 0, -0.25, -85]
  kneeling:
    pose: archer
    hips: [0, -0.46, -0.05]
    pelvis: [-48, 6, 0]
    chest: [-26, 2, 0]
    left-foot: [0.1, 0, 0.34, -15]
    right-foot: [-0.04, 0, -0.36, -55, 62]
  staffed:
    pose: stand
    right-hand: [-0.13, -0.27, 0.27]
    right-elbow: [-0.4, -1, -0.6]
    blade: [0, 4, -88]

clips:
  idle:
    pose: stand
    loop: true
    length: 3.4
    keys:
      - {t: 0, hips: [0.012, -0.02, 0], chest: [0, 2, 1], head: [0, 1, 0], left-hand: [0.085, -0.51, 0.04], blade: [-52, 0, 50]}
      - {t: 1.6, hips: [-0.012, -0.03, 0], chest: [2, -2.5, -1], head: [0, -2, 1], left-hand: [0.1, -0.5, 0.055], blade: [-52, 0, 47]}

  staff/idle:
    pose: staffed
    loop: true
    length: 4
    keys:
      - {t: 0, hips: [0.008, -0.02, 0], chest: [0, 1, 1]}
      - {t: 2, hips: [-0.008, -0.028, 0], chest: [2, -3, -1]}

  # The free hand makes the points.
  talk:
    pose: stand
    loop: true
    length: 3.1
    keys:
      - {t: 0, left-hand: [0.08, -0.34, 0.25], chest: [-3, 1, 0], head: [0, 2, 2]}
      - {t: 0.55, left-hand: [0.14, -0.2, 0.33], chest: [-7, -2, -1], head: [0, -4, -3]}
      - {t: 0.85, left-hand: [0.1, -0.29, 0.36], chest: [-6, 4, 0], head: [0, 5, -2]}
      - {t: 1.6, left-hand: [0.22, -0.27, 0.24], chest: [2, -1, 2], head: [0, -3, 4]}
      - {t: 2.15, left-hand: [0.03, -0.18, 0.34], chest: [-6, 1, 0], head: [0, -2, 0]}
      - {t: 2.45, left-hand: [0.04, -0.28, 0.37], chest: [-7, 5, 0], head: [0, 6, 1]}
  staff/talk: {like: talk, pose: staffed, tempo: 0.85}

  guard:
    pose: guard
    loop: true
    length: 1.5
    keys:
      - {t: 0, hips: [0, -0.08, -0.01], chest: [4, 6, 0]}
      - {t: 0.75, hips: [0.008, -0.108, 0.01], chest: [6, 9, 0]}
      - {t: 0.15, blade: [2, 8, -54]}
      - {t: 0.9, blade: [2, 9, -48]}
  fist/guard: {like: guard, pose: fists, tempo: 1.4}
  crouch:
    pose: low
    loop: true
    length: 2.6
    keys:
      - {t: 0, chest: [2, 11, 0]}
      - {t: 1.3, chest: [3, 14, 0]}
  bow/guard:
    pose: archer
    loop: true
    length: 3.2
    keys:
      - {t: 0, hips: [0, -0.047, 0]}
      - {t: 1.6, hips: [0, -0.056, 0]}
  bow/crouch:
    pose: kneeling
    loop: true
    length: 3.2
    keys:
      - {t: 0, hips: [0, -0.457, -0.05]}
      - {t: 1.6, hips: [0, -0.464, -0.05]}
  two-hands/guard:
    pose: hefted
    both-hands: true
    loop: true
    length: 1.8
    keys:
      - {t: 0, hips: [0, -0.08, -0.01], chest: [4, 5, 0], blade: [0, 22, -64]}
      - {t: 0.9, hips: [0.008, -0.108, 0.01], chest: [6, 8, 0], blade: [0, 22, -59]}

  # A gait starts as the left foot lands. Each foot is on the ground for as far as the root travels meanwhile.
  walk:
    pose: stand
    loop: true
    mirror: true
    length: 1
    speed: 1.3
    keys:
      - {t: 0, hips: [0, -0.058, 0], pelvis: [-7, 2, 0], chest: [14, 2, 0], blade: [-14, 0, 26]}
      - {t: 0.28, hips: [0.022, -0.018, 0], pelvis: [1, 2, 2.5], chest: [-2, 1, -3], blade: [-14, 0, 22]}
      - {t: 0, left-foot: [0.105, 0, 0.33, 6, -20]}
      - {t: 0.1, left-foot: [0.105, 0, 0.2, 6, 0]}
      - {t: 0.36, left-foot: [0.105, 0, -0.138, 6, 0]}
      - {t: 0.58, left-foot: [0.105, 0, -0.424, 6, 42]}
      - {t: 0.66, left-foot: [0.11, 0.045, -0.42, 6, 50]}
      - {t: 0.8, left-foot: [0.12, 0.055, -0.03, 6, 14]}
      - {t: 0.94, left-foot: [0.11, 0.02, 0.34, 6, -16]}
      - {t: 0.02, left-hand: [0.08, -0.5, -0.16]}
      - {t: 0.27, left-hand: [0.08, -0.525, 0.03]}
      - {t: 0.52, left-hand: [0.05, -0.44, 0.22]}
      - {t: 0.77, left-hand: [0.08, -0.525, 0.03]}

  run:
    pose: stand
    loop: true
    mirror: true
    length: 0.68
    speed: 4
    keys:
      - {t: 0, pelvis: [-9, 9, 0], chest: [24, 5, 0], head: [0, 4, 0], blade: [-14, 0, -12]}
      - {t: 0.09, hips: [0.015, -0.1, 0.03]}
      - {t: 0.27, hips: [0, -0.02, 0.03]}
      - {t: 0, left-foot: [0.085, 0, 0.3, 3, -8]}
      - {t: 0.07, left-foot: [0.085, 0, 0.02, 3, 0]}
      - {t: 0.19, left-foot: [0.085, 0, -0.46, 3, 42]}
      - {t: 0.27, left-foot: [0.09, 0.14, -0.66, 3, 75]}
      - {t: 0.38, left-foot: [0.1, 0.3, -0.44, 3, 78]}
      - {t: 0.5, left-foot: [0.1, 0.24, 0.1, 3, 25]}
      - {t: 0.61, left-foot: [0.09, 0.09, 0.42, 3, -10]}
      - {t: 0.62, left-hand: [0.09, -0.33, -0.17]}
      - {t: 0.11, left-hand: [0.07, -0.37, 0.1]}
      - {t: 0.28, left-hand: [-0.02, -0.17, 0.3]}
      - {t: 0.45, left-hand: [0.07, -0.37, 0.1]}

  # A cut from high on the right to low on the left. The hips lead, then the chest, the arm and the blade.
  swing:
    pose: guard
    length: 1.25
    blow: [0.36, 0.52, 0.66]
    keys:
      - {t: 0, pose: own}
      - {t: 0.27, hips: [-0.03, -0.08, -0.09], pelvis: [-42, -2, 0], head: [-8, 0, 0], face: [0, 0]}
      - {t: 0.33, chest: [-34, -7, 5], left-hand: [-0.04, -0.12, 0.4]}
      - {t: 0.14, right-hand: [-0.2, -0.02, 0.22], blade: [0, 38, -95]}
      - {t: 0.33, right-hand: [-0.22, 0.25, -0.03], right-elbow: [-1, -0.7, -0.2], blade: [0, 48, -158]}
      - {t: 0.39, right-hand: [-0.27, 0.27, 0.13], blade: [0, 50, -135]}
      - {t: 0.455, right-hand: [-0.2, 0.17, 0.41], blade: [0, 50, -72]}
      - {t: 0.52, right-hand: [0.04, -0.04, 0.535], right-elbow: [-0.7, -1, 0], blade: [0, 50, -2]}
      - {t: 0.585, right-hand: [0.26, -0.23, 0.4], blade: [0, 50, 58]}
      - {t: 0.68, right-hand: [0.36, -0.3, 0.22], right-elbow: [-0.3, -0.6, 1], blade: [0, 54, 104]}
      - {t: 0.8, right-hand: [0.33, -0.31, 0.23], blade: [0, 54, 108]}
      - {t: 1.02, right-hand: [0.1, -0.33, 0.36], right-elbow: [-0.8, -0.8, -0.2], blade: [12, 35, 5]}
      - {t: 0.5, hips: [0.01, -0.14, 0.15], pelvis: [6, 8, 0], face: [0, 0.7]}
      - {t: 0.53, chest: [10, 6, -3], head: [0, 3, 0], left-hand: [0.16, -0.36, -0.06]}
      - {t: 0.68, hips: [0.03, -0.175, 0.19], pelvis: [18, 11, 0], chest: [26, 13, -7], head: [8, 6, 0], left-hand: [0.12, -0.36, -0.3]}
      - {t: 0.82, hips: [0.03, -0.165, 0.18], pelvis: [16, 10, 0], chest: [24, 12, -6], face: [0, 0]}
      - {t: 0.13, left-foot: [0.15, 0, 0.24, -4, 6]}
      - {t: 0.32, left-foot: [0.16, 0.09, 0.3, 0, 0]}
      - {t: 0.49, left-foot: [0.17, 0, 0.5, 6, -12]}
      - {t: 0.55, left-foot: [0.17, 0, 0.5, 6, 0]}
      - {t: 0.92, left-foot: [0.17, 0, 0.5, 6, 0]}
      - {t: 1.04, left-foot: [0.16, 0.06, 0.37, 0, 8]}
      - {t: 1.16, left-foot: [0.15, 0, 0.24, -4, 0]}
      - {t: 0.38, right-foot: [-0.17, 0, -0.26, -46, 0]}
      - {t: 0.62, right-foot: [-0.17, 0, -0.26, -46, 30]}
      - {t: 0.85, right-foot: [-0.17, 0, -0.26, -46, 26]}
      - {t: 1.25, pose: own}
  two-hands/swing: {like: swing, pose: hefted, both-hands: true, tempo: 0.8}

  # A straight blow: the point goes in along the line of the arm.
  thrust:
    pose: guard
    length: 1.15
    blow: [0.34, 0.48, 0.56]
    keys:
      - {t: 0, pose: own}
      - {t: 0.3, hips: [-0.02, -0.11, -0.1], pelvis: [-44, 0, 0], chest: [-20, 0, 0], left-hand: [-0.02, -0.14, 0.4], face: [0, 0]}
      - {t: 0.32, right-hand: [-0.1, -0.22, -0.02], right-elbow: [-0.6, -0.2, -1], blade: [9, 0, -5, 20]}
      - {t: 0.44, right-hand: [0.03, -0.1, 0.33]}
      - {t: 0.52, hips: [0.02, -0.2, 0.27], pelvis: [18, 12, 0], chest: [30, 10, 0], left-hand: [0.14, -0.3, -0.34], face: [0, 0.7]}
      - {t: 0.53, right-hand: [0.05, -0.01, 0.54], right-elbow: [-1, -0.6, 0], blade: [4, 0, -1, 60]}
      - {t: 0.7, hips: [0.02, -0.2, 0.26], pelvis: [16, 12, 0], chest: [27, 10, 0], right-hand: [0.05, -0.04, 0.5], blade: [4, 0, -2, 60]}
      - {t: 0.12, left-foot: [0.15, 0, 0.24, -4, 6]}
      - {t: 0.3, left-foot: [0.16, 0.09, 0.32, 0, 0]}
      - {t: 0.47, left-foot: [0.16, 0, 0.62, 4, -12]}
      - {t: 0.53, left-foot: [0.16, 0, 0.62, 4, 0]}
      - {t: 0.8, left-foot: [0.16, 0, 0.62, 4, 0]}
      - {t: 0.93, left-foot: [0.16, 0.07, 0.42, 0, 8]}
      - {t: 1.07, left-foot: [0.15, 0, 0.24, -4, 0]}
      - {t: 0.34, right-foot: [-0.17, 0, -0.26, -46, 0]}
      - {t: 0.54, right-foot: [-0.17, 0, -0.26, -46, 34]}
      - {t: 0.75, right-foot: [-0.17, 0, -0.26, -46, 30]}
      - {t: 1.15, pose: own}
  two-hands/thrust: {like: thrust, pose: hefted, both-hands: true, tempo: 0.85}

  fist/swing:
    pose: fists
    length: 0.85
    blow: [0.24, 0.36, 0.44]
    keys:
      - {t: 0, pose: own}
      - {t: 0.2, hips: [-0.03, -0.1, -0.05], pelvis: [-40, 2, 0], chest: [-22, 4, 4], right-hand: [-0.2, -0.06, 0.08], right-elbow: [-1, -0.3, -1]}
      - {t: 0.3, right-hand: [-0.2, 0.04, 0.38], right-elbow: [-1, 0, -0.3]}
      - {t: 0.36, hips: [0.02, -0.11, 0.14], pelvis: [8, 8, 0], right-hand: [0.03, 0.07, 0.48]}
      - {t: 0.46, hips: [0.04, -0.12, 0.16], pelvis: [16, 9, 0], chest: [32, 10, -6], right-hand: [0.26, 0.03, 0.32], right-elbow: [-1, 0, 0.6]}
      - {t: 0.2, right-foot: [-0.17, 0, -0.26, -46, 0]}
      - {t: 0.44, right-foot: [-0.17, 0, -0.26, -46, 32]}
      - {t: 0.85, pose: own}
  fist/thrust:
    pose: fists
    length: 0.75
    blow: [0.2, 0.32, 0.38]
    keys:
      - {t: 0, pose: own}
      - {t: 0.18, hips: [-0.02, -0.1, -0.05], pelvis: [-38, 2, 0], chest: [-12, 4, 0], right-hand: [0, -0.08, 0.15]}
      - {t: 0.35, hips: [0.02, -0.11, 0.16], pelvis: [12, 9, 0], chest: [30, 8, 0], right-hand: [0.04, 0.06, 0.54], right-elbow: [-1, -0.7, 0]}
      - {t: 0.44, hips: [0.02, -0.11, 0.15], chest: [27, 8, 0], right-hand: [0.04, 0.03, 0.48]}
      - {t: 0.18, right-foot: [-0.17, 0, -0.26, -46, 0]}
      - {t: 0.38, right-foot: [-0.17, 0, -0.26, -46, 32]}
      - {t: 0.75, pose: own}

  # The hit carries the root, and the feet catch up by themselves.
  stumble:
    pose: stand
    length: 1
    keys:
      - {t: 0, pose: own}
      - {t: 0.04, face: [1, 0.9]}
      - {t: 0.14, hips: [0, -0.06, -0.03], pelvis: [0, -5, 0], chest: [0, -9, 0], head: [0, -14, 0]}
      - {t: 0.17, left-hand: [0.3, -0.16, 0.2], right-hand: [-0.3, -0.32, 0.06], blade: [-80, 0, 25]}
      - {t: 0.48, hips: [0, -0.12, -0.04], pelvis: [0, 10, 0], chest: [-8, 16, 0], head: [0, 16, 0], face: [1, 0.4]}
      - {t: 0.5, left-hand: [-0.14, -0.22, 0.16], left-elbow: [1, -0.4, -0.3], right-hand: [-0.18, -0.46, 0.02], blade: [-70, 0, 40]}
      - {t: 0.7, hips: [0, -0.1, -0.03], pelvis: [0, 8, 0], chest: [-6, 13, 0], left-hand: [-0.13, -0.24, 0.17], face: [0.8, 0.1]}
      - {t: 1, pose: own}

  fall:
    pose: stand
    lies: true
    length: 1.4
    keys:
      - {t: 0, pose: own}
      - {t: 0.04, face: [1, 1]}
      - {t: 0.2, hips: [0, -0.07, -0.06], pelvis: [0, -10, 0], chest: [0, -12, 0], head: [0, -24, 0]}
      - {t: 0.22, left-hand: [0.26, -0.1, 0.3], right-hand: [-0.3, -0.12, 0.26], blade: [-50, 0, -20]}
      - {t: 0.48, hips: [0, -0.34, -0.28], pelvis: [4, -30, 0], chest: [0, 8, 0], head: [0, -16, 0]}
      - {t: 0.68, hips: [0, -0.76, -0.5], pelvis: [6, -62, 0], chest: [0, 10, 0], head: [0, -36, 0]}
      - {t: 0.66, left-hand: [0.25, 0.2, 0.3], right-hand: [-0.28, 0.16, 0.3], left-elbow: [1, -0.5, 0.2], right-elbow: [-1, -0.5, 0.2], blade: [-70, 0, -40]}
      - {t: 0.8, hips: [0, -0.83, -0.58], pelvis: [4, -88, 0], chest: [0, 0, 0], head: [0, -84, 0], face: [1, 0.7]}
      - {t: 0.92, hips: [0, -0.8, -0.6], pelvis: [4, -87, 0], chest: [0, 5, 0], head: [0, -70, 0]}
      - {t: 0.98, left-hand: [0.42, -0.08, -0.2], right-hand: [-0.46, -0.08, 0.1], left-elbow: [0.4, 0, 1], right-elbow: [-0.6, 0, -1], blade: [-70, 0, 1, 90]}
      - {t: 1.1, hips: [0, -0.83, -0.6], pelvis: [4, -89, 0], chest: [0, 0, 0], head: [10, -86, 0], face: [0.3, 0.25]}
      - {t: 0.55, left-foot: [0.145, 0, 0.06, 12, 0], right-foot: [-0.145, 0, -0.07, -16, 0]}
      - {t: 0.84, left-foot: [0.17, 0.24, 0.1, 12, -50], right-foot: [-0.16, 0.12, 0.02, -16, -30]}
      - {t: 1.1, left-foot: [0.2, 0, 0.3, 12, -66], right-foot: [-0.17, 0, 0.1, -16, -24]}

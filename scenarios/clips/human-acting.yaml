# What characters do besides walking and fighting. The controls are those of human.yaml.
poses:
  casting:
    pose: staffed
    hips: [0, -0.1, 0.06]
    pelvis: [14, 5, 0]
    chest: [12, 4, 0]
    right-hand: [-0.04, -0.1, 0.36]
    left-hand: [0.32, 0.02, -0.2]
    left-elbow: [0.3, -1, -0.4]
    blade: [6, 0, -60]
    face: [0, 0.5]
  lying:
    pose: stand
    hips: [0, -0.83, -0.6]
    pelvis: [4, -89, 0]
    head: [10, -86, 0]
    left-hand: [0.42, -0.08, -0.2]
    right-hand: [-0.46, -0.08, 0.1]
    left-elbow: [0.4, 0, 1]
    right-elbow: [-0.6, 0, -1]
    left-foot: [0.2, 0, 0.3, 12, -66]
    right-foot: [-0.17, 0, 0.1, -16, -24]
  sweeping:
    pose: stand
    hips: [0, -0.06, -0.03]
    pelvis: [-8, 8, 0]
    chest: [-6, 8, 0]
    head: [-6, 10, 0]
    left-elbow: [1, -0.3, -0.3]

clips:
  # The hand has the hilt at 0.22 s.
  unsheathe:
    pose: guard
    length: 0.85
    keys:
      - {t: 0, pose: stand}
      - {t: 0.22, pelvis: [4, 2, 0], chest: [22, 8, 0], right-hand: [0.36, -0.34, 0.12], right-elbow: [-0.6, -0.3, 1], left-hand: [0.03, -0.4, 0.04], blade: [-8, 0, 128]}
      - {t: 0.42, chest: [-4, 0, 0], right-hand: [0.14, 0.04, 0.46], right-elbow: [-1, -0.4, 0.2], blade: [30, 0, 70]}
      - {t: 0.6, right-hand: [-0.14, -0.04, 0.38], blade: [10, 8, -72]}
      - {t: 0.2, left-foot: [0.145, 0, 0.06, 12], right-foot: [-0.145, 0, -0.07, -16]}
      - {t: 0.36, right-foot: [-0.16, 0.05, -0.17, -30], left-foot: [0.145, 0, 0.06, 12]}
      - {t: 0.5, right-foot: [-0.17, 0, -0.26, -46], left-foot: [0.145, 0, 0.06, 12]}
      - {t: 0.62, left-foot: [0.15, 0.05, 0.15, 4]}
      - {t: 0.76, left-foot: [0.15, 0, 0.24, -4]}
      - {t: 0.85, pose: own}
  # And lets go of it at 0.6 s.
  sheathe:
    pose: stand
    length: 1
    keys:
      - {t: 0, pose: own}
      - {t: 0.32, right-hand: [0.14, 0, 0.46], right-elbow: [-1, -0.4, 0.2], blade: [30, 0, 80]}
      - {t: 0.6, chest: [22, 8, 0], right-hand: [0.36, -0.34, 0.12], right-elbow: [-0.6, -0.3, 1], left-hand: [0.03, -0.4, 0.04], blade: [-8, 0, 128]}
      - {t: 1, pose: own}

  # Giver and taker play it together, and their left hands meet at 0.7 s.
  hand:
    pose: stand
    length: 1.6
    keys:
      - {t: 0, pose: own}
      - {t: 0.25, left-hand: [0.02, -0.3, 0.24]}
      - {t: 0.6, hips: [0, -0.035, 0.04], pelvis: [-6, 4, 0], chest: [-16, 5, 0], left-hand: [-0.13, -0.17, 0.47]}
      - {t: 0.85, hips: [0, -0.035, 0.04], pelvis: [-6, 4, 0], chest: [-15, 5, 0], left-hand: [-0.13, -0.2, 0.46]}
      - {t: 1.2, chest: [-4, 2, 0], left-hand: [0, -0.22, 0.28]}
      - {t: 1.6, pose: own}
  staff/hand: {like: hand, pose: staffed}

  # Hands up, and the weight on the back foot.
  warn:
    pose: stand
    length: 1.5
    keys:
      - {t: 0, pose: own}
      - {t: 0.16, hips: [0, -0.06, -0.07], chest: [-8, -9, 0], left-hand: [0.04, 0.02, 0.34], left-elbow: [0.5, -1, 0], face: [0.5, 0.4]}
      - {t: 1.1, hips: [0, -0.05, -0.06], chest: [-10, -5, 0], left-hand: [0.02, -0.02, 0.4], left-elbow: [0.5, -1, 0], face: [0.3, 0]}
      - {t: 1.5, pose: own}
  staff/warn: {like: warn, pose: staffed}

  # Other ways to talk, so that no two sentences running look alike.
  talk-wide:
    pose: stand
    loop: true
    length: 2.6
    keys:
      - {t: 0, left-hand: [0.14, -0.3, 0.26], left-elbow: [0.2, -1, -0.6], chest: [0, -2, 0], head: [0, -3, -5]}
      - {t: 0.7, left-hand: [0.3, -0.14, 0.24], chest: [2, -6, 2], head: [0, -7, -8]}
      - {t: 1.5, left-hand: [-0.16, -0.14, 0.2], left-elbow: [1, -0.7, -0.2], chest: [-4, 3, 0], head: [0, 5, 3]}
      - {t: 2.1, left-hand: [-0.15, -0.16, 0.21], left-elbow: [1, -0.7, -0.2], chest: [-4, 4, 0], head: [0, 6, 4]}
  talk-still:
    pose: stand
    loop: true
    length: 2.8
    keys:
      - {t: 0, left-hand: [0.04, -0.39, 0.02], left-elbow: [1, 0, -0.4], chest: [0, -4, 0], head: [0, -6, 3]}
      - {t: 1.1, hips: [0, -0.025, 0.03], chest: [-3, 7, 0], head: [0, 5, -5]}
      - {t: 1.9, hips: [0, -0.02, 0], chest: [-2, 5, 0], head: [0, 2, -7]}
  staff/talk-still: {like: talk-still, pose: staffed}
  staff/talk-wide: {like: talk-wide, pose: staffed, tempo: 0.8}

  # For the gesture step.
  shrug:
    pose: stand
    length: 1.4
    keys:
      - {t: 0, pose: own}
      - {t: 0.3, head: [0, -3, 12], left-hand: [0.24, -0.14, 0.22], right-hand: [-0.24, -0.14, 0.22], left-elbow: [0, -1, -0.4], right-elbow: [0, -1, -0.4], face: [0.8, 0]}
      - {t: 0.95, head: [0, -2, 14], left-hand: [0.27, -0.12, 0.2], right-hand: [-0.27, -0.12, 0.2], left-elbow: [0, -1, -0.4], right-elbow: [0, -1, -0.4], face: [0.8, 0]}
      - {t: 1.4, pose: own}
  gasp:
    pose: stand
    length: 1.3
    keys:
      - {t: 0, pose: own}
      - {t: 0.18, hips: [0, -0.03, -0.06], chest: [0, -9, 0], head: [0, -8, 0], left-hand: [-0.15, -0.06, 0.21], left-elbow: [1, -1, 0], face: [0.6, 0.9]}
      - {t: 0.95, hips: [0, -0.03, -0.05], chest: [0, -6, 0], head: [0, -4, 0], left-hand: [-0.15, -0.08, 0.21], left-elbow: [1, -1, 0], face: [0.6, 0.7]}
      - {t: 1.3, pose: own}
  facepalm:
    pose: stand
    length: 1.8
    keys:
      - {t: 0, pose: own}
      - {t: 0.4, chest: [-4, 8, 0], head: [0, 20, 0], left-hand: [-0.17, 0.17, 0.25], left-elbow: [0.3, -1, 0.4], face: [1, 0]}
      - {t: 1.35, chest: [-4, 11, 0], head: [6, 26, 0], left-hand: [-0.17, 0.14, 0.27], left-elbow: [0.3, -1, 0.4], face: [1, 0]}
      - {t: 1.8, pose: own}

  # Chores.
  sweep:
    pose: sweeping
    both-hands: true
    loop: true
    length: 1.3
    keys:
      - {t: 0, hips: [-0.025, -0.06, -0.03], chest: [-16, 9, 2], right-hand: [0.1, -0.42, 0.2], blade: [-34, 0, 57]}
      - {t: 0.5, hips: [0.025, -0.07, -0.02], chest: [6, 10, -2], right-hand: [0.24, -0.4, 0.24], blade: [30, 0, 57]}
      - {t: 0.9, right-hand: [0.17, -0.35, 0.22], blade: [0, 0, 52]}
  pick:
    pose: stand
    loop: true
    length: 2.4
    keys:
      - {t: 0, hips: [0, -0.3, -0.16], pelvis: [0, 38, 0], chest: [0, 16, 0], head: [0, 44, 0], left-hand: [0, -0.34, 0.2]}
      - {t: 0.8, hips: [0, -0.42, -0.2], pelvis: [0, 48, 0], chest: [-14, 22, 0], head: [0, 56, 0], left-hand: [0.02, -0.5, 0.14]}
      - {t: 1.3, hips: [0, -0.42, -0.2], pelvis: [0, 48, 0], chest: [-12, 21, 0], head: [0, 56, 0], left-hand: [0, -0.52, 0.06]}
      - {t: 1.6, hips: [0, -0.27, -0.16], pelvis: [0, 32, 0], chest: [6, 10, 0], head: [0, 30, 0], left-hand: [0.04, -0.2, 0.24]}
  scan:
    pose: stand
    loop: true
    length: 5
    keys:
      - {t: 0, chest: [14, 0, 0], head: [40, -3, 0], left-hand: [-0.02, 0.3, 0.2], left-elbow: [1, -0.2, 0.3]}
      - {t: 2.5, chest: [-14, 0, 0], head: [-40, -3, 0], left-hand: [-0.24, 0.3, 0.14]}
  staff/scan: {like: scan, pose: staffed}

  # The ending. The staff goes up to gather the spell, and comes down to point.
  conjure:
    pose: staffed
    length: 1.3
    keys:
      - {t: 0, pose: own}
      - {t: 0.55, hips: [0, -0.01, -0.04], chest: [-12, -10, 0], right-hand: [-0.16, 0.14, 0.26], left-hand: [0.3, 0.1, 0.3], left-elbow: [0.5, -1, -0.3], blade: [0, 4, -96]}
      - {t: 1.05, hips: [0, -0.01, -0.07], chest: [-20, -14, 0], right-hand: [-0.18, 0.24, 0.16], left-hand: [0.22, 0.18, 0.36], left-elbow: [0.5, -1, -0.3], blade: [0, 4, -104]}
      - {t: 1.3, pose: casting}
  cast:
    pose: casting
    loop: true
    length: 0.3
    keys:
      - {t: 0, chest: [12, 4, 0], blade: [6, 0, -60]}
      - {t: 0.15, chest: [11, 2.5, 0], blade: [6, 0, -61.5]}
  summon:
    pose: staffed
    length: 3.6
    keys:
      - {t: 0, pose: own}
      - {t: 0.4, chest: [-12, 12, 0], head: [0, 16, 0], left-hand: [0.02, -0.36, 0.38]}
      - {t: 1.1, chest: [0, -12, 0], head: [0, -12, 0], left-hand: [0.3, 0.34, 0.26], left-elbow: [0.6, -1, 0], right-hand: [-0.3, 0.12, 0.26], blade: [0, 12, -90], face: [0, 0.7]}
      - {t: 2.8, chest: [0, -14, 0], head: [0, -8, 0], left-hand: [0.28, 0.4, 0.22], left-elbow: [0.6, -1, 0], right-hand: [-0.3, 0.16, 0.24], blade: [0, 12, -90], face: [0, 0.3]}
      - {t: 3.6, pose: own}
  shock:
    pose: stand
    loop: true
    length: 0.22
    keys:
      - {t: 0, hips: [0.01, -0.02, -0.04], chest: [6, -16, 4], head: [8, -24, 6], left-hand: [0.42, 0.02, 0.14], right-hand: [-0.42, -0.12, 0.1], face: [1, 1]}
      - {t: 0.11, hips: [-0.01, -0.04, -0.03], chest: [-6, -12, -4], head: [-8, -18, -6], left-hand: [0.42, -0.1, 0.1], right-hand: [-0.42, 0.02, 0.15], face: [1, 0.8]}
  # Up from where "fall" ends, stiff as a plank, and then a look at each hand.
  rise:
    pose: stand
    length: 3.9
    keys:
      - {t: 0, pose: lying}
      - {t: 0.35, pose: lying}
      - {t: 0.75, hips: [0, -0.56, -0.66], pelvis: [2, -64, 0], head: [0, -74, 0], left-hand: [0.04, 0.42, 0.26], right-hand: [-0.04, 0.42, 0.26], face: [0, 0.9]}
      - {t: 1.15, hips: [0, -0.17, -0.42], pelvis: [0, -31, 0], head: [0, -40, 0]}
      - {t: 1.55, hips: [0, -0.04, 0.04], pelvis: [0, 5, 0], head: [0, 12, 0], left-hand: [0.02, -0.04, 0.52], right-hand: [-0.02, -0.04, 0.52], left-elbow: [0.5, -1, 0], right-elbow: [-0.5, -1, 0], face: [0, 0]}
      - {t: 0.9, left-foot: [0.17, 0, 0.16, 12, -40], right-foot: [-0.16, 0, 0.04, -16, -20]}
      - {t: 1.5, left-foot: [0.145, 0, 0.06, 12], right-foot: [-0.145, 0, -0.07, -16]}
      - {t: 1.85, hips: [0, -0.025, 0], pelvis: [0, 0, 0], head: [0, 0, 0]}
      - {t: 2.15, head: [30, 16, 0], left-hand: [0.06, -0.02, 0.32], right-hand: [-0.06, -0.24, 0.3]}
      - {t: 2.4, head: [32, 17, 6], left-hand: [0.07, 0, 0.31]}
      - {t: 2.65, head: [-30, 16, 0], left-hand: [0.08, -0.1, 0.31], right-hand: [-0.06, -0.02, 0.32], face: [0, 0]}
      - {t: 2.9, head: [-32, 17, -6], face: [0, 0.1]}
      - {t: 3.1, head: [0, -6, 0], left-hand: [0.12, -0.08, 0.28], right-hand: [-0.12, -0.08, 0.28], left-elbow: [0.5, -1, 0], right-elbow: [-0.5, -1, 0], face: [0, 1]}
      - {t: 3.5, head: [0, -4, 0], left-hand: [0.12, -0.12, 0.28], right-hand: [-0.12, -0.12, 0.28], face: [0, 1]}
      - {t: 3.9, pose: own}

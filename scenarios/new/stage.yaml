# A place. Name it in a scenario with `stage: FILE`.
is: meadow                            # keys below replace the meadow's
light: {bearing: -100, height: 24, sun: "#ffd9a0", sky: "#5a86d8", horizon: "#f5dcc0"}
props:
  - {is: tower, at: [60, 8], facing: -100, size: 0.6}
  - {is: wall, at: [5, 1], facing: 90, length: 6, height: 1.4}

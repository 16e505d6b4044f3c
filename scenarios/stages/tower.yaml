about: A round room in a necromancer's tower, 10 m across, with its middle at [0, 1]
indoors: true
light: {bearing: -100, height: 38, sun: "#ffe2b8", sky: "#141a38", horizon: "#2a2650", haze: 60}
ground: {grass: "#2c3040", dirt: "#2c3040"}
props:
  - {is: room, at: [0, 1]}
  - {is: pentagram, at: [0, 1]}
  - {is: bookshelf, at: [2.5, 5.2], facing: -149}
  - {is: bookshelf, at: [4.25, 3.5], facing: -120}
  - {is: bookshelf, at: [4.1, -1.7], facing: -57}
  - {is: bookshelf, at: [-2.4, 5.3], facing: 151}
  - {is: bookshelf, at: [1.3, -3.75], facing: -15}
  - {is: table, at: [4.1, 0.8], facing: -90}
  - {is: candles, at: [1.3, 4.9]}
  - {is: candles, at: [3.7, 2.3]}
  - {is: candles, at: [2.6, -2.6]}
  - {is: candles, at: [-0.6, -3.6]}
  - {is: candles, at: [-4.6, 1]}
  - {is: barrel, at: [-3.6, -2]}
  - {is: crate, at: [-3.9, 3.6], facing: 30}

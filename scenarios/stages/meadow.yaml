about: A meadow under a tower, flat and empty for 50 m along +z from the origin
seed: 3
ground:
  rolling: 1.1
  hills:
    - {at: [78, 14], radius: 48, height: 3.6}
    - {at: [70, -50], radius: 50, height: 9}
    - {at: [60, 90], radius: 55, height: 10}
    - {at: [-70, 30], radius: 55, height: 9}
    - {at: [-20, 130], radius: 60, height: 12}
    - {at: [-10, -80], radius: 55, height: 9}
  clear:
    - {through: [[0, -4], [0, 52]], width: 14}
    - {through: [[-3, 1]], width: 20}
  paths:
    - {through: [[0.3, -0.1], [0.3, 2.4]], width: 3.2}
    - {through: [[0.5, 1], [6, 0.2], [13, 3], [21, 1.5], [32, 7], [45, 6], [60, 12], [76, 14]], width: 2}
    - {through: [[0, 1], [0.3, 12], [-0.4, 30], [0, 52], [-6, 75]], width: 2.4}
props:
  - {is: tower, at: [78, 14], facing: -100, size: 0.56}
  - {is: fence, at: [8.4, -3.4], facing: 70, length: 4.5}
  - {is: tent, at: [17, 12.5], facing: -125}
  - {is: barrel, at: [14.6, 9.2]}
  - {is: crate, at: [15.3, 8.5], facing: 25}
  - {is: rock, at: [7.6, 4.6], facing: 40, size: 0.8}
  - {is: bush, at: [10.5, -5.6], facing: 80}
  - {is: oak, at: [21, -7], size: 1.1}
  - {is: maple, at: [25, 15], size: 1.05}
  - {is: pine, at: [27, -3.5], size: 1}
  - {is: pine, at: [19, 16], size: 1.1}
  - {is: cottage, at: [-17, 22], facing: 100}
  - {is: fence, at: [-8.5, 16], facing: 90, length: 7.5}
  - {is: cottage, at: [13, 64], facing: -140}
scatter:
  - {is: pine, count: 130, around: [0, 15], from: 42, to: 85}
  - {is: pine, count: 260, around: [0, 20], from: 80, to: 170, size: 1.3}
  - {is: oak, count: 44, around: [0, 18], from: 30, to: 70}
  - {is: maple, count: 26, around: [0, 18], from: 30, to: 75}
  - {is: bush, count: 90, around: [0, 16], from: 9, to: 42}
  - {is: rock, count: 70, around: [0, 16], from: 8, to: 44, size: 0.7}
  - {is: flowers, count: 260, around: [0, 2], from: 2, to: 15}
  - {is: flowers, count: 300, around: [0, 30], from: 0, to: 22}
  - {is: mountain, count: 20, around: [0, 20], from: 270, to: 340, size: 0.95}
  - {is: cloud, count: 22, around: [0, 20], from: 280, to: 350}

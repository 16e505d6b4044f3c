about: A slope of 25° from z = 4 to 10, with stairs up it at x = 0, and level ground below and above
seed: 8
ground:
  rolling: 1.2
  banks:
    - {from: [0, 4], to: [0, 10], rise: 2.8}
  hills:
    - {at: [70, -30], radius: 50, height: 5}
    - {at: [60, 70], radius: 55, height: 9}
    - {at: [-70, 30], radius: 55, height: 9}
    - {at: [0, 110], radius: 70, height: 14}
    - {at: [-10, -80], radius: 55, height: 8}
  clear:
    - {through: [[-0.5, -8], [-0.5, 22]], width: 21}
  paths:
    - {through: [[-5, -30], [-1, -16], [0, -6], [0, 3.2]], width: 2.4}
    - {through: [[0, 11], [0, 17], [4, 24], [14, 29]], width: 2.4}
    - {through: [[4, -2], [5, 7], [4.6, 15]], width: 2.2}
props:
  - {is: stairs, at: [0, 3.7], length: 6, height: 2.82, width: 2.2}
  - {is: cottage, at: [15, 19], facing: -110}
  - {is: tower, at: [74, -4], facing: -90, size: 0.6}
  - {is: fence, at: [8.5, -0.5], facing: 90, length: 6}
  - {is: fence, at: [8, 14], facing: 80, length: 4.5}
  - {is: barrel, at: [10.5, 15.5]}
  - {is: rock, at: [9.6, 7.4], size: 0.9}
  - {is: bush, at: [10.6, 4.2], facing: 70}
  - {is: maple, at: [19, 3], size: 1.1}
  - {is: pine, at: [16, 10]}
  - {is: oak, at: [22, -9], size: 1.1}
scatter:
  - {is: pine, count: 130, around: [0, 8], from: 30, to: 80}
  - {is: pine, count: 240, around: [0, 20], from: 80, to: 170, size: 1.3}
  - {is: oak, count: 36, around: [0, 8], from: 26, to: 65}
  - {is: maple, count: 30, around: [0, 8], from: 26, to: 70}
  - {is: bush, count: 80, around: [0, 8], from: 9, to: 36}
  - {is: rock, count: 70, around: [0, 8], from: 8, to: 38, size: 0.8}
  - {is: flowers, count: 420, around: [0, 6], from: 1, to: 18}
  - {is: mountain, count: 20, around: [0, 20], from: 260, to: 330}
  - {is: cloud, count: 22, around: [0, 20], from: 280, to: 350}

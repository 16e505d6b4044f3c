about: A ruined fort, with a gate at the origin, a breach beside it, low walls at z = 9 and a terrace to climb at z = 16
seed: 21
light: {bearing: -138, height: 40, sun: "#ffeccb", haze: 110}
ground:
  rolling: 1.4
  dirt: "#cfa774"
  hills:
    - {at: [-22, 62], radius: 32, height: 8}
    - {at: [55, 70], radius: 50, height: 11}
    - {at: [75, 0], radius: 45, height: 7}
    - {at: [-75, 15], radius: 50, height: 8}
    - {at: [5, 135], radius: 70, height: 15}
    - {at: [0, -85], radius: 55, height: 7}
  clear:
    - {through: [[-1, -14], [-1, 18]], width: 27}
  paths:
    - {through: [[6, -34], [1, -20], [1.4, -11], [0, -4], [0, 0], [0.6, 5], [3, 10], [4, 15]], width: 2.6}
    - {through: [[1, -15], [-3.5, -7], [-6.3, 0], [-5, 4.5], [0, 6]], width: 1.6}
    - {through: [[-7, 7], [-7, 12], [-5, 22], [-8, 34], [-18, 52]], width: 1.9}
props:
  # The gate and the curtain wall
  - {is: arch, at: [0, 0]}
  - {is: broken-wall, at: [4.15, 0], length: 5, height: 2.5}
  - {is: broken-wall, at: [-3.4, 0], length: 3.5, height: 2.2, facing: 180}
  - {is: broken-wall, at: [-9.3, 0], length: 3.6, height: 3.2}
  - {is: broken-wall, at: [11, 4], length: 6, height: 4, facing: -90}
  - {is: broken-wall, at: [11, 14], length: 6, height: 4.6, facing: 90}
  - {is: banner, at: [2.5, -0.9], facing: 180}
  # The yard
  - {is: paving, at: [0.3, 1.5], length: 6, width: 10}
  - {is: paving, at: [4, 13.4], length: 9, width: 6.5}
  - {is: paving, at: [-5.5, 7.6], length: 10, width: 4.4}
  - {is: pillar, at: [7.5, 3.5], height: 1.7}
  - {is: pillar, at: [8, 7], height: 3.8}
  - {is: pillar, at: [8.5, 10.5], height: 2.4}
  - {is: pillar, at: [9, 14], height: 3.8}
  - {is: parapet, at: [-3.5, 9], length: 5}
  - {is: parapet, at: [-9.4, 9], length: 2.8}
  - {is: barrel, at: [0.2, 16.8]}
  - {is: crate, at: [-0.3, 17.7], facing: 25}
  # The keep
  - {is: terrace, at: [4, 18], length: 6, width: 4, height: 4, facing: 180}
  - {is: broken-wall, at: [4.6, 20.4], length: 6, height: 7.2, facing: 180}
  - {is: banner, at: [7.7, 15.6], facing: 200, height: 4.4}
  - {is: arch, at: [-5, 22], width: 2.4, height: 2.8}
  - {is: broken-wall, at: [-1, 22], length: 4.2, height: 3.2}
  - {is: broken-wall, at: [-9.4, 22], length: 5, height: 3.6, facing: 180}
  - {is: pillar, at: [-11, 15], height: 3.6}
  - {is: pillar, at: [-2.4, 15], height: 1.3}
  - {is: tower, at: [-20, 58], facing: 170, size: 0.85}
  - {is: tower, at: [17, 44], facing: 200, size: 0.7}
  # What has grown since
  - {is: maple, at: [13, 22], size: 1.4}
  - {is: maple, at: [-13.5, 26], size: 1.2}
  - {is: oak, at: [-1.5, 28], size: 1.4}
  - {is: maple, at: [9.5, -4], size: 1.05}
  - {is: pine, at: [15, 9], size: 1.2}
  - {is: pillar, at: [3.6, -8], height: 1.2}
  - {is: pillar, at: [-2, -4.2], height: 0.9}
  - {is: bush, at: [5.4, -1.2]}
  - {is: bush, at: [-9.5, -1.2], facing: 20}
  - {is: bush, at: [9.6, 17.6], facing: 60, size: 1.2}
  - {is: rock, at: [4.6, -4.5], size: 0.9}
routes:
  - name: gate
    through: [[1, -19], [1.3, -10], [0, -4], [0, 0], [0.6, 5], [3, 10], [4, 14.5]]
    waits: [[0.8, -7.4], [0, -2], [0.4, 4], [2.7, 9.4]]
  - name: breach
    through: [[1, -19], [0.4, -14], [-3.6, -7], [-6.3, 0], [-4.6, 4.5], [0.5, 6.5], [3, 10], [4, 14.5]]
    waits: [[-3.6, -7], [-6.3, -0.5], [-2, 5.6], [2.7, 9.4]]
    closed: true
scatter:
  - {is: pine, count: 120, around: [0, 6], from: 27, to: 80}
  - {is: pine, count: 220, around: [0, 20], from: 80, to: 170, size: 1.3}
  - {is: oak, count: 34, around: [0, 6], from: 22, to: 62}
  - {is: maple, count: 34, around: [0, 6], from: 22, to: 66}
  - {is: bush, count: 70, around: [0, 4], from: 12, to: 36}
  - {is: rock, count: 40, around: [0, 4], from: 12, to: 38, size: 0.8}
  - {is: rubble, count: 70, around: [0, 7], from: 3, to: 17}
  - {is: flowers, count: 380, around: [0, 3], from: 2, to: 22}
  - {is: mountain, count: 20, around: [0, 20], from: 260, to: 330}
  - {is: cloud, count: 22, around: [0, 20], from: 280, to: 350}

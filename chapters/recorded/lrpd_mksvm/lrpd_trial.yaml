calls:
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: density, k: 10, normal_reference: false, delta_is_width: false, one_classifier: false,
      sample_minutes: 3, with_commands: true}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.1]
      polynomial:
        r: [0]
        c: [1]
        d: [1]
    seed: 0
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.9292, 0.5875, 0.6347, 0.8667, 0.5556, 0.7861, 0.7486, 0.7111, 0.6181, 0.5889, 0.9208,
        0.7389, 0.8375, 0.9333, 0.5833, 0.9014, 0.8125, 0.8069, 0.7167, 0.75, 0.9264, 0.7375, 0.8375,
        0.9361, 0.5792, 0.9097, 0.8222, 0.8056, 0.7194, 0.7514]
      detection_rate: [0.99, 1.0, 1.0, 0.7625, 1.0, 0.9575, 0.955, 0.9475, 0.9475, 0.99, 0.8725, 0.8425,
        0.825, 0.9175, 0.6925, 0.9175, 0.8375, 0.8625, 0.735, 0.8875, 0.8775, 0.8425, 0.82, 0.92, 0.69,
        0.9275, 0.85, 0.855, 0.7325, 0.88]
      false_alarm_rate: [0.1469, 0.9281, 0.8219, 0.0031, 1.0, 0.4281, 0.5094, 0.5844, 0.7938, 0.9125,
        0.0188, 0.3906, 0.1469, 0.0469, 0.5531, 0.1188, 0.2188, 0.2625, 0.3062, 0.4219, 0.0125, 0.3938,
        0.1406, 0.0438, 0.5594, 0.1125, 0.2125, 0.2562, 0.2969, 0.4094]
  twin: 32ef9535
  origin: 940db7e1
  checksum: a8e2c5e3dba5
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: density, k: 10, normal_reference: false, delta_is_width: false, one_classifier: false,
      sample_minutes: 3, with_commands: true}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.1]
      polynomial:
        r: [0]
        c: [1]
        d: [1]
    seed: 1
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.9722, 0.5569, 0.6181, 0.8569, 0.5569, 0.8458, 0.7333, 0.8319, 0.5653, 0.7222, 0.9569,
        0.6806, 0.7917, 0.8361, 0.6097, 0.9347, 0.8236, 0.8194, 0.6986, 0.8444, 0.9556, 0.6847, 0.7986,
        0.8514, 0.6125, 0.9389, 0.8375, 0.825, 0.7111, 0.8389]
      detection_rate: [0.9625, 1.0, 1.0, 0.9275, 1.0, 0.975, 0.9625, 0.9075, 0.9775, 0.985, 0.9525, 0.805,
        0.87, 0.8525, 0.6825, 0.9325, 0.8225, 0.8, 0.7875, 0.9125, 0.9475, 0.8175, 0.87, 0.87, 0.6725,
        0.94, 0.83, 0.805, 0.81, 0.905]
      false_alarm_rate: [0.0156, 0.9969, 0.8594, 0.2312, 0.9969, 0.3156, 0.5531, 0.2625, 0.95, 0.6062,
        0.0375, 0.475, 0.3062, 0.1844, 0.4812, 0.0625, 0.175, 0.1562, 0.4125, 0.2406, 0.0344, 0.4812,
        0.2906, 0.1719, 0.4625, 0.0625, 0.1531, 0.15, 0.4125, 0.2438]
  twin: 32ef9535
  origin: 940db7e1
  checksum: 840c93d85cde
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: density, k: 10, normal_reference: false, delta_is_width: false, one_classifier: false,
      sample_minutes: 3, with_commands: true}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.1]
      polynomial:
        r: [0]
        c: [1]
        d: [1]
    seed: 2
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.9722, 0.5694, 0.6167, 0.9, 0.5597, 0.65, 0.6847, 0.7819, 0.5986, 0.6653, 0.9083, 0.6458,
        0.7597, 0.9417, 0.5861, 0.9014, 0.8097, 0.8028, 0.7042, 0.7944, 0.9222, 0.6653, 0.7611, 0.9403,
        0.5806, 0.8958, 0.8194, 0.8111, 0.7042, 0.7875]
      detection_rate: [0.99, 0.9875, 1.0, 0.925, 0.9975, 0.9925, 0.9725, 0.88, 0.9875, 0.99, 0.865, 0.7025,
        0.8125, 0.925, 0.6125, 0.925, 0.905, 0.785, 0.8175, 0.8575, 0.8875, 0.735, 0.815, 0.925, 0.61,
        0.925, 0.9075, 0.795, 0.8125, 0.87]
      false_alarm_rate: [0.05, 0.9531, 0.8625, 0.1312, 0.9875, 0.7781, 0.675, 0.3406, 0.8875, 0.7406,
        0.0375, 0.425, 0.3062, 0.0375, 0.4469, 0.1281, 0.3094, 0.175, 0.4375, 0.2844, 0.0344, 0.4219,
        0.3062, 0.0406, 0.4562, 0.1406, 0.2906, 0.1688, 0.4312, 0.3156]
  twin: 32ef9535
  origin: 940db7e1
  checksum: cf821e42b7bb
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: density, k: 10, normal_reference: true, delta_is_width: false, one_classifier: false,
      sample_minutes: 3, with_commands: true}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.01, 0.1, 1]
      polynomial:
        r: [0]
        c: [1, 2, 3]
        d: [1, 2, 3]
    seed: 0
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.9917, 0.7958, 0.9569, 0.95, 0.6222, 0.9417, 0.8597, 0.8625, 0.6972, 0.8819, 0.9958,
        0.7736, 0.8875, 0.9417, 0.6139, 0.9292, 0.8542, 0.8569, 0.6681, 0.8556, 0.9958, 0.8167, 0.9722,
        0.9153, 0.6083, 0.9167, 0.85, 0.8444, 0.6764, 0.9139]
      detection_rate: [0.985, 0.9175, 0.9925, 0.91, 0.7225, 0.95, 0.885, 0.865, 0.69, 0.9825, 0.9925,
        0.8975, 0.88, 0.9, 0.7475, 0.9225, 0.865, 0.86, 0.6575, 0.98, 0.995, 0.91, 0.985, 0.9175, 0.6925,
        0.9425, 0.8675, 0.8775, 0.7, 0.9825]
      false_alarm_rate: [0.0, 0.3562, 0.0875, 0.0, 0.5031, 0.0688, 0.1719, 0.1406, 0.2938, 0.2438, 0.0,
        0.3812, 0.1031, 0.0062, 0.5531, 0.0625, 0.1594, 0.1469, 0.3188, 0.3, 0.0031, 0.3, 0.0438, 0.0875,
        0.4969, 0.1156, 0.1719, 0.1969, 0.3531, 0.1719]
  twin: 32ef9535
  origin: 8bcd4dcf
  checksum: a0fb4de6cc33
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: density, k: 10, normal_reference: true, delta_is_width: false, one_classifier: false,
      sample_minutes: 3, with_commands: true}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.01, 0.1, 1]
      polynomial:
        r: [0]
        c: [1, 2, 3]
        d: [1, 2, 3]
    seed: 1
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.9889, 0.7514, 0.9611, 0.8958, 0.6083, 0.9472, 0.9222, 0.9, 0.7736, 0.9694, 0.9875,
        0.7583, 0.9236, 0.8764, 0.5986, 0.925, 0.9167, 0.8972, 0.7583, 0.9583, 0.9861, 0.7486, 0.9778,
        0.8361, 0.6056, 0.9028, 0.8986, 0.8583, 0.7361, 0.9403]
      detection_rate: [0.98, 0.8675, 0.9975, 0.8825, 0.71, 0.9325, 0.935, 0.8675, 0.8525, 0.98, 0.985,
        0.845, 0.95, 0.8725, 0.705, 0.9075, 0.915, 0.8825, 0.825, 0.98, 0.985, 0.835, 0.9875, 0.9025,
        0.6425, 0.9275, 0.945, 0.865, 0.8475, 0.965]
      false_alarm_rate: [0.0, 0.3938, 0.0844, 0.0875, 0.5188, 0.0344, 0.0938, 0.0594, 0.325, 0.0438, 0.0094,
        0.35, 0.1094, 0.1188, 0.5344, 0.0531, 0.0812, 0.0844, 0.325, 0.0688, 0.0125, 0.3594, 0.0344, 0.2469,
        0.4406, 0.1281, 0.1594, 0.15, 0.4031, 0.0906]
  twin: 32ef9535
  origin: 8bcd4dcf
  checksum: df0c46306f23
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: density, k: 10, normal_reference: true, delta_is_width: false, one_classifier: false,
      sample_minutes: 3, with_commands: true}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.01, 0.1, 1]
      polynomial:
        r: [0]
        c: [1, 2, 3]
        d: [1, 2, 3]
    seed: 2
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.9931, 0.7708, 0.9542, 0.9431, 0.6208, 0.95, 0.8472, 0.8542, 0.7319, 0.9667, 0.9917,
        0.7806, 0.9292, 0.9083, 0.5986, 0.9417, 0.8486, 0.8375, 0.7056, 0.9625, 0.9875, 0.7806, 0.9556,
        0.8889, 0.6028, 0.9292, 0.8375, 0.8236, 0.7125, 0.9431]
      detection_rate: [0.99, 0.9175, 0.98, 0.9025, 0.6625, 0.97, 0.9225, 0.7675, 0.8625, 0.965, 0.9925,
        0.865, 0.955, 0.91, 0.56, 0.9625, 0.9175, 0.75, 0.8375, 0.9625, 0.99, 0.875, 0.97, 0.9125, 0.6425,
        0.95, 0.915, 0.775, 0.855, 0.945]
      false_alarm_rate: [0.0031, 0.4125, 0.0781, 0.0062, 0.4312, 0.075, 0.2469, 0.0375, 0.4312, 0.0312,
        0.0094, 0.325, 0.1031, 0.0938, 0.3531, 0.0844, 0.2375, 0.0531, 0.4594, 0.0375, 0.0156, 0.3375,
        0.0625, 0.1406, 0.4469, 0.0969, 0.2594, 0.1156, 0.4656, 0.0594]
  twin: 32ef9535
  origin: 8bcd4dcf
  checksum: 58789bca5ec0
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: none, k: 0, normal_reference: false, delta_is_width: false, one_classifier: false,
      sample_minutes: 3, with_commands: false}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals: {}
    seed: 0
  result:
    rates:
      method: [mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
      accuracy: [0.9847, 0.7069, 0.6958, 0.7125, 0.4764, 0.6236, 0.7111, 0.5958, 0.75, 0.6097]
      detection_rate: [0.9725, 0.7625, 0.73, 0.4825, 0.5675, 0.5675, 0.81, 0.5225, 0.705, 0.665]
      false_alarm_rate: [0.0, 0.3625, 0.3469, 0.0, 0.6375, 0.3062, 0.4125, 0.3125, 0.1938, 0.4594]
  twin: 32ef9535
  origin: 940db7e1
  checksum: 700795c27b8b
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: none, k: 0, normal_reference: false, delta_is_width: false, one_classifier: false,
      sample_minutes: 3, with_commands: false}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals: {}
    seed: 1
  result:
    rates:
      method: [mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
      accuracy: [0.9847, 0.7917, 0.7347, 0.7917, 0.5222, 0.6667, 0.6944, 0.7778, 0.7917, 0.7556]
      detection_rate: [0.9725, 0.8925, 0.7875, 0.6275, 0.405, 0.6325, 0.8, 0.705, 0.74, 0.84]
      false_alarm_rate: [0.0, 0.3344, 0.3312, 0.0031, 0.3312, 0.2906, 0.4375, 0.1312, 0.1438, 0.35]
  twin: 32ef9535
  origin: 940db7e1
  checksum: b3782d70d401
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: none, k: 0, normal_reference: false, delta_is_width: false, one_classifier: false,
      sample_minutes: 3, with_commands: false}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals: {}
    seed: 2
  result:
    rates:
      method: [mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
      accuracy: [0.9833, 0.6903, 0.7403, 0.7944, 0.5681, 0.5722, 0.7042, 0.6931, 0.7625, 0.7778]
      detection_rate: [0.97, 0.74, 0.7225, 0.63, 0.6725, 0.5875, 0.86, 0.4625, 0.7825, 0.875]
      false_alarm_rate: [0.0, 0.3719, 0.2375, 0.0, 0.5625, 0.4469, 0.4906, 0.0188, 0.2625, 0.3438]
  twin: 32ef9535
  origin: 940db7e1
  checksum: cf8f76033a81
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: none, k: 0, normal_reference: false, delta_is_width: false, one_classifier: false,
      sample_minutes: 3, with_commands: true}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals: {}
    seed: 0
  result:
    rates:
      method: [mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
      accuracy: [0.9833, 0.7278, 1.0, 0.7708, 0.4514, 0.7931, 0.7236, 0.6083, 0.75, 0.7347]
      detection_rate: [0.97, 0.7675, 1.0, 0.5875, 0.515, 0.7225, 0.815, 0.5375, 0.715, 0.7725]
      false_alarm_rate: [0.0, 0.3219, 0.0, 0.0, 0.6281, 0.1188, 0.3906, 0.3031, 0.2062, 0.3125]
  twin: 32ef9535
  origin: 8bcd4dcf
  checksum: 85423dee423c
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: none, k: 0, normal_reference: false, delta_is_width: false, one_classifier: false,
      sample_minutes: 3, with_commands: true}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals: {}
    seed: 1
  result:
    rates:
      method: [mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
      accuracy: [0.9847, 0.8, 1.0, 0.7986, 0.5278, 0.8125, 0.7125, 0.8069, 0.7903, 0.6403]
      detection_rate: [0.9725, 0.88, 1.0, 0.64, 0.3975, 0.7275, 0.8075, 0.7125, 0.755, 0.365]
      false_alarm_rate: [0.0, 0.3, 0.0, 0.0031, 0.3094, 0.0812, 0.4062, 0.075, 0.1656, 0.0156]
  twin: 32ef9535
  origin: 8bcd4dcf
  checksum: 217049cf9293
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: none, k: 0, normal_reference: false, delta_is_width: false, one_classifier: false,
      sample_minutes: 3, with_commands: true}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals: {}
    seed: 2
  result:
    rates:
      method: [mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
      accuracy: [0.9847, 0.7028, 1.0, 0.8139, 0.5528, 0.7056, 0.7042, 0.6944, 0.7625, 0.7778]
      detection_rate: [0.9725, 0.7475, 1.0, 0.665, 0.6325, 0.625, 0.82, 0.4625, 0.77, 0.76]
      false_alarm_rate: [0.0, 0.3531, 0.0, 0.0, 0.5469, 0.1938, 0.4406, 0.0156, 0.2469, 0.2]
  twin: 32ef9535
  origin: 8bcd4dcf
  checksum: 1b8fe6066a2c
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: none, k: 0, normal_reference: false, delta_is_width: false, one_classifier: true,
      sample_minutes: 0.6, with_commands: false}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals: {}
    seed: 0
  result:
    rates:
      method: [mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
      accuracy: [0.8778, 0.8181, 0.9486, 0.7958, 0.6778, 0.6542, 0.7736, 0.8153, 0.5958, 0.7361]
      detection_rate: [0.905, 0.755, 0.985, 0.69, 0.5625, 0.565, 0.77, 0.7425, 0.4, 0.6075]
      false_alarm_rate: [0.1562, 0.1031, 0.0969, 0.0719, 0.1781, 0.2344, 0.2219, 0.0938, 0.1594, 0.1031]
  twin: 32ef9535
  origin: ec75e5f8
  checksum: 0da0a204ba5d
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: none, k: 0, normal_reference: false, delta_is_width: false, one_classifier: true,
      sample_minutes: 0.6, with_commands: false}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals: {}
    seed: 1
  result:
    rates:
      method: [mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
      accuracy: [0.9111, 0.8431, 0.9583, 0.8, 0.6542, 0.6681, 0.6292, 0.8556, 0.6528, 0.65]
      detection_rate: [0.9275, 0.7975, 0.995, 0.7625, 0.6025, 0.55, 0.57, 0.79, 0.455, 0.56]
      false_alarm_rate: [0.1094, 0.1, 0.0875, 0.1531, 0.2812, 0.1844, 0.2969, 0.0625, 0.1, 0.2375]
  twin: 32ef9535
  origin: ec75e5f8
  checksum: ba07636a3280
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: none, k: 0, normal_reference: false, delta_is_width: false, one_classifier: true,
      sample_minutes: 0.6, with_commands: false}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals: {}
    seed: 2
  result:
    rates:
      method: [mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
      accuracy: [0.8611, 0.7292, 0.8611, 0.7847, 0.7486, 0.675, 0.7556, 0.7111, 0.6931, 0.7083]
      detection_rate: [0.9525, 0.7275, 0.93, 0.7925, 0.61, 0.5525, 0.6425, 0.62, 0.5575, 0.7825]
      false_alarm_rate: [0.2531, 0.2688, 0.225, 0.225, 0.0781, 0.1719, 0.1031, 0.175, 0.1375, 0.3844]
  twin: 32ef9535
  origin: ec75e5f8
  checksum: e8613aa5c058
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: none, k: 0, normal_reference: false, delta_is_width: false, one_classifier: true,
      sample_minutes: 0.6, with_commands: true}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals: {}
    seed: 0
  result:
    rates:
      method: [mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
      accuracy: [0.8778, 0.8194, 0.9736, 0.8014, 0.6819, 0.7333, 0.7806, 0.8181, 0.5944, 0.7708]
      detection_rate: [0.895, 0.7225, 1.0, 0.6825, 0.565, 0.7275, 0.785, 0.74, 0.38, 0.6425]
      false_alarm_rate: [0.1438, 0.0594, 0.0594, 0.05, 0.1719, 0.2594, 0.225, 0.0844, 0.1375, 0.0688]
  twin: 32ef9535
  origin: ec75e5f8
  checksum: e850793da1c7
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: none, k: 0, normal_reference: false, delta_is_width: false, one_classifier: true,
      sample_minutes: 0.6, with_commands: true}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals: {}
    seed: 1
  result:
    rates:
      method: [mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
      accuracy: [0.9389, 0.8597, 0.9736, 0.8236, 0.6986, 0.8278, 0.6292, 0.8597, 0.6264, 0.7125]
      detection_rate: [0.935, 0.7825, 1.0, 0.745, 0.635, 0.81, 0.6025, 0.765, 0.3825, 0.6275]
      false_alarm_rate: [0.0562, 0.0438, 0.0594, 0.0781, 0.2219, 0.15, 0.3375, 0.0219, 0.0688, 0.1812]
  twin: 32ef9535
  origin: ec75e5f8
  checksum: 7af9e0539b9e
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: none, k: 0, normal_reference: false, delta_is_width: false, one_classifier: true,
      sample_minutes: 0.6, with_commands: true}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals: {}
    seed: 2
  result:
    rates:
      method: [mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
      accuracy: [0.8667, 0.7375, 0.9278, 0.8389, 0.7181, 0.8111, 0.7222, 0.7306, 0.6028, 0.7444]
      detection_rate: [0.91, 0.67, 1.0, 0.7775, 0.53, 0.78, 0.515, 0.5625, 0.33, 0.705]
      false_alarm_rate: [0.1875, 0.1781, 0.1625, 0.0844, 0.0469, 0.15, 0.0188, 0.0594, 0.0562, 0.2062]
  twin: 32ef9535
  origin: ec75e5f8
  checksum: dc1ac60a7410
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: none, k: 0, normal_reference: false, delta_is_width: false, one_classifier: true,
      sample_minutes: 3, with_commands: false}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals: {}
    seed: 0
  result:
    rates:
      method: [mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
      accuracy: [0.9792, 0.7153, 0.4986, 0.8542, 0.4514, 0.5958, 0.7139, 0.7681, 0.7819, 0.6972]
      detection_rate: [0.975, 0.505, 0.1175, 0.77, 0.0425, 0.29, 0.5175, 0.59, 0.6275, 0.5025]
      false_alarm_rate: [0.0156, 0.0219, 0.025, 0.0406, 0.0375, 0.0219, 0.0406, 0.0094, 0.025, 0.0594]
  twin: 32ef9535
  origin: ec75e5f8
  checksum: a61d0ecac332
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: none, k: 0, normal_reference: false, delta_is_width: false, one_classifier: true,
      sample_minutes: 3, with_commands: false}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals: {}
    seed: 1
  result:
    rates:
      method: [mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
      accuracy: [0.9653, 0.725, 0.5, 0.8278, 0.4972, 0.6194, 0.7597, 0.8347, 0.8083, 0.7042]
      detection_rate: [0.975, 0.5725, 0.1325, 0.815, 0.115, 0.345, 0.5925, 0.7575, 0.6725, 0.5025]
      false_alarm_rate: [0.0469, 0.0844, 0.0406, 0.1562, 0.025, 0.0375, 0.0312, 0.0688, 0.0219, 0.0438]
  twin: 32ef9535
  origin: ec75e5f8
  checksum: 4d88272e5b78
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: none, k: 0, normal_reference: false, delta_is_width: false, one_classifier: true,
      sample_minutes: 3, with_commands: false}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals: {}
    seed: 2
  result:
    rates:
      method: [mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
      accuracy: [0.9653, 0.7889, 0.5708, 0.8722, 0.4819, 0.5903, 0.6889, 0.7681, 0.7708, 0.7111]
      detection_rate: [0.985, 0.6525, 0.2725, 0.8125, 0.1325, 0.3325, 0.555, 0.65, 0.6375, 0.5425]
      false_alarm_rate: [0.0594, 0.0406, 0.0562, 0.0531, 0.0812, 0.0875, 0.1438, 0.0844, 0.0625, 0.0781]
  twin: 32ef9535
  origin: ec75e5f8
  checksum: defdba49e180
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: none, k: 0, normal_reference: false, delta_is_width: false, one_classifier: true,
      sample_minutes: 3, with_commands: true}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals: {}
    seed: 0
  result:
    rates:
      method: [mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
      accuracy: [0.9819, 0.7194, 0.9986, 0.8569, 0.4444, 0.9, 0.7097, 0.7347, 0.7597, 0.8639]
      detection_rate: [0.9675, 0.495, 1.0, 0.7425, 0.0075, 0.82, 0.48, 0.5225, 0.57, 0.7575]
      false_alarm_rate: [0.0, 0.0, 0.0031, 0.0, 0.0094, 0.0, 0.0031, 0.0, 0.0031, 0.0031]
  twin: 32ef9535
  origin: ec75e5f8
  checksum: c513c2bcff88
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: none, k: 0, normal_reference: false, delta_is_width: false, one_classifier: true,
      sample_minutes: 3, with_commands: true}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals: {}
    seed: 1
  result:
    rates:
      method: [mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
      accuracy: [0.9819, 0.7278, 1.0, 0.8625, 0.4514, 0.8972, 0.7167, 0.8708, 0.7722, 0.6611]
      detection_rate: [0.97, 0.51, 1.0, 0.7525, 0.0125, 0.8175, 0.49, 0.7675, 0.5925, 0.395]
      false_alarm_rate: [0.0031, 0.0, 0.0, 0.0, 0.0, 0.0031, 0.0, 0.0, 0.0031, 0.0062]
  twin: 32ef9535
  origin: ec75e5f8
  checksum: f56dfcaf5bf6
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: none, k: 0, normal_reference: false, delta_is_width: false, one_classifier: true,
      sample_minutes: 3, with_commands: true}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals: {}
    seed: 2
  result:
    rates:
      method: [mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
      accuracy: [0.9875, 0.7194, 1.0, 0.8958, 0.4444, 0.9028, 0.7056, 0.7542, 0.7569, 0.7431]
      detection_rate: [0.9775, 0.495, 1.0, 0.815, 0.0, 0.825, 0.47, 0.5575, 0.5625, 0.5375]
      false_alarm_rate: [0.0, 0.0, 0.0, 0.0031, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
  twin: 32ef9535
  origin: ec75e5f8
  checksum: a13087414b24
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: relative, k: 10, normal_reference: false, delta_is_width: false, one_classifier: true,
      sample_minutes: 3, with_commands: true}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.01, 0.1, 1]
      polynomial:
        r: [0]
        c: [1, 2, 3]
        d: [1, 2, 3]
    seed: 0
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.6472, 0.6222, 0.5847, 0.7806, 0.5736, 0.7222, 0.7319, 0.7736, 0.6931, 0.7236, 0.5681,
        0.6333, 0.5667, 0.7375, 0.5986, 0.7181, 0.7139, 0.7389, 0.6514, 0.7181, 0.5417, 0.6403, 0.5583,
        0.7292, 0.6014, 0.7208, 0.7181, 0.7444, 0.6514, 0.7181]
      detection_rate: [0.685, 0.6575, 0.58, 0.9175, 0.535, 0.79, 0.8375, 0.8775, 0.7225, 0.925, 0.56,
        0.6675, 0.545, 0.85, 0.6175, 0.8, 0.8375, 0.8775, 0.6725, 0.93, 0.5, 0.6725, 0.525, 0.835, 0.61,
        0.7775, 0.825, 0.87, 0.6525, 0.9275]
      false_alarm_rate: [0.4, 0.4219, 0.4094, 0.3906, 0.3781, 0.3625, 0.4, 0.3562, 0.3438, 0.5281, 0.4219,
        0.4094, 0.4062, 0.4031, 0.425, 0.3844, 0.4406, 0.4344, 0.375, 0.5469, 0.4062, 0.4, 0.4, 0.4031,
        0.4094, 0.35, 0.4156, 0.4125, 0.35, 0.5438]
  twin: 32ef9535
  origin: ec75e5f8
  checksum: 7b2fe0069725
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: relative, k: 10, normal_reference: false, delta_is_width: false, one_classifier: true,
      sample_minutes: 3, with_commands: true}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.01, 0.1, 1]
      polynomial:
        r: [0]
        c: [1, 2, 3]
        d: [1, 2, 3]
    seed: 1
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.6167, 0.5625, 0.6792, 0.7792, 0.5958, 0.6806, 0.7931, 0.7847, 0.6625, 0.8278, 0.5417,
        0.5653, 0.6389, 0.7028, 0.6125, 0.6694, 0.7736, 0.7528, 0.6486, 0.825, 0.5389, 0.5681, 0.6417,
        0.7056, 0.6194, 0.6569, 0.775, 0.7583, 0.6583, 0.8319]
      detection_rate: [0.6675, 0.5875, 0.7425, 0.9575, 0.565, 0.745, 0.91, 0.9075, 0.7375, 0.9425, 0.5975,
        0.6025, 0.7125, 0.8575, 0.64, 0.755, 0.88, 0.8725, 0.7275, 0.95, 0.5575, 0.6, 0.6925, 0.8525,
        0.62, 0.7275, 0.8725, 0.875, 0.7225, 0.9475]
      false_alarm_rate: [0.4469, 0.4688, 0.4, 0.4438, 0.3656, 0.4, 0.3531, 0.3688, 0.4312, 0.3156, 0.5281,
        0.4812, 0.4531, 0.4906, 0.4219, 0.4375, 0.3594, 0.3969, 0.45, 0.3312, 0.4844, 0.4719, 0.4219,
        0.4781, 0.3812, 0.4312, 0.3469, 0.3875, 0.4219, 0.3125]
  twin: 32ef9535
  origin: ec75e5f8
  checksum: 615ece579767
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: relative, k: 10, normal_reference: false, delta_is_width: false, one_classifier: true,
      sample_minutes: 3, with_commands: true}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.01, 0.1, 1]
      polynomial:
        r: [0]
        c: [1, 2, 3]
        d: [1, 2, 3]
    seed: 2
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.6458, 0.6514, 0.6181, 0.7833, 0.6, 0.6667, 0.7181, 0.75, 0.7361, 0.7611, 0.5431, 0.625,
        0.6319, 0.7167, 0.5972, 0.6278, 0.6792, 0.7028, 0.6847, 0.7, 0.5389, 0.6333, 0.6514, 0.7222, 0.6056,
        0.6389, 0.6792, 0.7194, 0.6833, 0.7097]
      detection_rate: [0.655, 0.6925, 0.6575, 0.9275, 0.5625, 0.73, 0.8525, 0.8825, 0.8275, 0.895, 0.525,
        0.7, 0.7075, 0.8825, 0.6325, 0.7425, 0.8375, 0.9, 0.845, 0.8875, 0.49, 0.695, 0.715, 0.865, 0.62,
        0.7325, 0.825, 0.8975, 0.82, 0.8825]
      false_alarm_rate: [0.3656, 0.4, 0.4312, 0.3969, 0.3531, 0.4125, 0.45, 0.4156, 0.3781, 0.4062, 0.4344,
        0.4688, 0.4625, 0.4906, 0.4469, 0.5156, 0.5188, 0.5438, 0.5156, 0.5344, 0.4, 0.4438, 0.4281, 0.4562,
        0.4125, 0.4781, 0.5031, 0.5031, 0.4875, 0.5062]
  twin: 32ef9535
  origin: ec75e5f8
  checksum: 0eb4d8794650
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: relative, k: 30, normal_reference: false, delta_is_width: false, one_classifier: false,
      sample_minutes: 3, with_commands: false}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.1]
      polynomial:
        r: [0]
        c: [1]
        d: [1]
    seed: 0
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.7056, 0.5625, 0.5972, 0.7792, 0.5611, 0.7014, 0.6347, 0.6319, 0.5708, 0.5958, 0.6181,
        0.5597, 0.65, 0.8778, 0.5819, 0.8375, 0.7736, 0.7639, 0.6486, 0.6236, 0.6208, 0.5556, 0.6458,
        0.8819, 0.5597, 0.8417, 0.7667, 0.7681, 0.6583, 0.625]
      detection_rate: [0.92, 0.975, 0.93, 0.955, 0.99, 0.9775, 0.9325, 0.97, 0.915, 0.9875, 0.695, 0.62,
        0.63, 0.9075, 0.6575, 0.8775, 0.785, 0.885, 0.605, 0.7425, 0.6625, 0.6025, 0.63, 0.9075, 0.6475,
        0.875, 0.7725, 0.8875, 0.6175, 0.74]
      false_alarm_rate: [0.5625, 0.9531, 0.8188, 0.4406, 0.975, 0.6438, 0.7375, 0.7906, 0.8594, 0.8938,
        0.4781, 0.5156, 0.325, 0.1594, 0.5125, 0.2125, 0.2406, 0.3875, 0.2969, 0.525, 0.4312, 0.5031,
        0.3344, 0.15, 0.55, 0.2, 0.2406, 0.3812, 0.2906, 0.5188]
  twin: 32ef9535
  origin: 940db7e1
  checksum: 41364506002e
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: relative, k: 30, normal_reference: false, delta_is_width: false, one_classifier: false,
      sample_minutes: 3, with_commands: false}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.1]
      polynomial:
        r: [0]
        c: [1]
        d: [1]
    seed: 1
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.6528, 0.5792, 0.6056, 0.6847, 0.5694, 0.6986, 0.675, 0.7056, 0.5708, 0.6014, 0.6597,
        0.575, 0.6375, 0.7917, 0.6069, 0.8764, 0.7722, 0.7167, 0.6389, 0.725, 0.6708, 0.575, 0.6389, 0.7931,
        0.6125, 0.8819, 0.7653, 0.7111, 0.6347, 0.7208]
      detection_rate: [0.965, 0.9875, 0.965, 0.98, 0.98, 0.9825, 0.93, 0.9725, 0.9625, 0.975, 0.7225,
        0.6975, 0.755, 0.9275, 0.68, 0.8775, 0.8175, 0.755, 0.765, 0.7625, 0.72, 0.7025, 0.7575, 0.93,
        0.6825, 0.88, 0.8, 0.765, 0.7625, 0.755]
      false_alarm_rate: [0.7375, 0.9312, 0.8438, 0.6844, 0.9438, 0.6562, 0.6438, 0.6281, 0.9188, 0.8656,
        0.4188, 0.5781, 0.5094, 0.3781, 0.4844, 0.125, 0.2844, 0.3312, 0.5188, 0.3219, 0.3906, 0.5844,
        0.5094, 0.3781, 0.475, 0.1156, 0.2781, 0.3562, 0.525, 0.3219]
  twin: 32ef9535
  origin: 940db7e1
  checksum: defc9f688cac
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: relative, k: 30, normal_reference: false, delta_is_width: false, one_classifier: false,
      sample_minutes: 3, with_commands: false}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.1]
      polynomial:
        r: [0]
        c: [1]
        d: [1]
    seed: 2
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.6569, 0.5528, 0.6, 0.7111, 0.5528, 0.6347, 0.6111, 0.6306, 0.5806, 0.6153, 0.6236,
        0.5181, 0.6931, 0.8194, 0.6444, 0.8278, 0.7528, 0.8153, 0.6764, 0.7542, 0.6431, 0.5208, 0.6931,
        0.8153, 0.6542, 0.825, 0.7625, 0.8139, 0.6903, 0.7458]
      detection_rate: [0.93, 0.98, 0.9575, 0.9575, 0.9775, 0.975, 0.96, 0.9675, 0.955, 0.985, 0.71, 0.6825,
        0.735, 0.8975, 0.6525, 0.87, 0.7975, 0.8725, 0.815, 0.8175, 0.695, 0.68, 0.745, 0.895, 0.655,
        0.865, 0.815, 0.8675, 0.8275, 0.82]
      false_alarm_rate: [0.6844, 0.9812, 0.8469, 0.5969, 0.9781, 0.7906, 0.825, 0.7906, 0.8875, 0.8469,
        0.4844, 0.6875, 0.3594, 0.2781, 0.3656, 0.225, 0.3031, 0.2562, 0.4969, 0.325, 0.4219, 0.6781,
        0.3719, 0.2844, 0.3469, 0.225, 0.3031, 0.2531, 0.4812, 0.3469]
  twin: 32ef9535
  origin: 940db7e1
  checksum: 49088b47ca7f
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: relative, k: 30, normal_reference: false, delta_is_width: false, one_classifier: true,
      sample_minutes: 0.6, with_commands: false}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.1]
      polynomial:
        r: [0]
        c: [1]
        d: [1]
    seed: 0
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.7625, 0.6528, 0.8028, 0.6681, 0.6639, 0.7139, 0.6958, 0.6681, 0.5667, 0.6292, 0.6958,
        0.6653, 0.8833, 0.7292, 0.6056, 0.7792, 0.7319, 0.7819, 0.6222, 0.7167, 0.6819, 0.6625, 0.8875,
        0.7403, 0.6111, 0.8, 0.7319, 0.7722, 0.6069, 0.7167]
      detection_rate: [0.955, 0.8675, 1.0, 0.8925, 0.8425, 0.9825, 0.91, 0.8725, 0.66, 0.8725, 0.6525,
        0.6175, 0.9675, 0.7725, 0.5675, 0.925, 0.7925, 0.825, 0.505, 0.7225, 0.625, 0.605, 0.9525, 0.78,
        0.5775, 0.9325, 0.79, 0.81, 0.4875, 0.7325]
      false_alarm_rate: [0.4781, 0.6156, 0.4438, 0.6125, 0.5594, 0.6219, 0.5719, 0.5875, 0.55, 0.675,
        0.25, 0.275, 0.2219, 0.325, 0.3469, 0.4031, 0.3438, 0.2719, 0.2312, 0.2906, 0.2469, 0.2656, 0.1938,
        0.3094, 0.3469, 0.3656, 0.3406, 0.275, 0.2438, 0.3031]
  twin: 32ef9535
  origin: ec75e5f8
  checksum: a030c3c01413
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: relative, k: 30, normal_reference: false, delta_is_width: false, one_classifier: true,
      sample_minutes: 0.6, with_commands: false}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.1]
      polynomial:
        r: [0]
        c: [1]
        d: [1]
    seed: 1
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.6931, 0.7375, 0.7278, 0.7389, 0.6222, 0.6833, 0.6944, 0.6556, 0.6653, 0.6208, 0.7264,
        0.75, 0.8153, 0.8556, 0.7097, 0.7611, 0.7722, 0.7097, 0.6569, 0.6167, 0.6958, 0.7472, 0.8208,
        0.8514, 0.7069, 0.7708, 0.7806, 0.7361, 0.6694, 0.6181]
      detection_rate: [0.995, 0.9525, 0.995, 0.9675, 0.8825, 0.985, 0.96, 0.88, 0.8425, 0.785, 0.825,
        0.755, 0.92, 0.9175, 0.78, 0.9325, 0.8525, 0.79, 0.66, 0.595, 0.805, 0.78, 0.9225, 0.9175, 0.785,
        0.9325, 0.8675, 0.825, 0.665, 0.6125]
      false_alarm_rate: [0.6844, 0.5312, 0.6062, 0.5469, 0.7031, 0.6938, 0.6375, 0.625, 0.5562, 0.5844,
        0.3969, 0.2562, 0.3156, 0.2219, 0.3781, 0.4531, 0.3281, 0.3906, 0.3469, 0.3562, 0.4406, 0.2938,
        0.3062, 0.2312, 0.3906, 0.4312, 0.3281, 0.375, 0.325, 0.375]
  twin: 32ef9535
  origin: ec75e5f8
  checksum: 3cfded812d3f
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: relative, k: 30, normal_reference: false, delta_is_width: false, one_classifier: true,
      sample_minutes: 0.6, with_commands: false}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.1]
      polynomial:
        r: [0]
        c: [1]
        d: [1]
    seed: 2
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.6778, 0.6264, 0.6778, 0.7181, 0.6347, 0.7583, 0.6833, 0.7042, 0.6042, 0.6056, 0.6569,
        0.6333, 0.8306, 0.7764, 0.6514, 0.8764, 0.8069, 0.7681, 0.6097, 0.6444, 0.6014, 0.5875, 0.8208,
        0.7667, 0.65, 0.8694, 0.8056, 0.7722, 0.6167, 0.6458]
      detection_rate: [0.9975, 0.8225, 0.995, 0.9675, 0.875, 0.985, 0.98, 0.9475, 0.7925, 0.8075, 0.7225,
        0.575, 0.9425, 0.88, 0.7225, 0.9725, 0.9025, 0.815, 0.5, 0.65, 0.635, 0.5475, 0.9225, 0.865, 0.71,
        0.9675, 0.8825, 0.8225, 0.515, 0.6575]
      false_alarm_rate: [0.7219, 0.6188, 0.7188, 0.5938, 0.6656, 0.525, 0.6875, 0.6, 0.6312, 0.6469, 0.425,
        0.2938, 0.3094, 0.3531, 0.4375, 0.2438, 0.3125, 0.2906, 0.2531, 0.3625, 0.4406, 0.3625, 0.3062,
        0.3562, 0.425, 0.2531, 0.2906, 0.2906, 0.2562, 0.3688]
  twin: 32ef9535
  origin: ec75e5f8
  checksum: 6577624ab69d
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: relative, k: 75, normal_reference: false, delta_is_width: false, one_classifier: false,
      sample_minutes: 3, with_commands: true}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.01, 0.1, 1]
      polynomial:
        r: [0]
        c: [1, 2, 3]
        d: [1, 2, 3]
    seed: 0
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.8917, 0.7, 0.7889, 0.9528, 0.5569, 0.9222, 0.8069, 0.8444, 0.7528, 0.8319, 0.8083,
        0.6597, 0.7639, 0.9264, 0.5597, 0.9083, 0.7986, 0.7889, 0.7542, 0.8556, 0.8222, 0.6611, 0.7681,
        0.9264, 0.5556, 0.9097, 0.7986, 0.7944, 0.7556, 0.8556]
      detection_rate: [0.825, 0.8125, 0.755, 0.92, 0.7175, 0.94, 0.7275, 0.835, 0.68, 0.8875, 0.7825,
        0.7825, 0.7425, 0.9325, 0.6525, 0.9325, 0.78, 0.85, 0.715, 0.9125, 0.795, 0.77, 0.7425, 0.9275,
        0.6475, 0.925, 0.7825, 0.845, 0.7175, 0.91]
      false_alarm_rate: [0.025, 0.4406, 0.1688, 0.0062, 0.6438, 0.1, 0.0938, 0.1438, 0.1562, 0.2375, 0.1594,
        0.4938, 0.2094, 0.0812, 0.5562, 0.1219, 0.1781, 0.2875, 0.1969, 0.2156, 0.1438, 0.475, 0.2, 0.075,
        0.5594, 0.1094, 0.1812, 0.2688, 0.1969, 0.2125]
  twin: 32ef9535
  origin: 940db7e1
  checksum: 0ff477dd7bca
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: relative, k: 75, normal_reference: false, delta_is_width: false, one_classifier: false,
      sample_minutes: 3, with_commands: true}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.01, 0.1, 1]
      polynomial:
        r: [0]
        c: [1, 2, 3]
        d: [1, 2, 3]
    seed: 1
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.8736, 0.6681, 0.7375, 0.8917, 0.6264, 0.9375, 0.8111, 0.9069, 0.7069, 0.9069, 0.725,
        0.65, 0.7111, 0.8806, 0.6208, 0.9319, 0.8056, 0.8528, 0.7069, 0.8528, 0.7486, 0.6556, 0.7153,
        0.8875, 0.6333, 0.9417, 0.8111, 0.8639, 0.7056, 0.8639]
      detection_rate: [0.8475, 0.75, 0.835, 0.915, 0.6675, 0.9325, 0.7725, 0.87, 0.7925, 0.9375, 0.8225,
        0.695, 0.8175, 0.9175, 0.6625, 0.915, 0.77, 0.8375, 0.7875, 0.88, 0.835, 0.7, 0.8175, 0.9175,
        0.6825, 0.93, 0.7725, 0.8475, 0.78, 0.885]
      false_alarm_rate: [0.0938, 0.4344, 0.3844, 0.1375, 0.425, 0.0562, 0.1406, 0.0469, 0.4, 0.1312, 0.3969,
        0.4062, 0.4219, 0.1656, 0.4312, 0.0469, 0.15, 0.1281, 0.3938, 0.1812, 0.3594, 0.4, 0.4125, 0.15,
        0.4281, 0.0438, 0.1406, 0.1156, 0.3875, 0.1625]
  twin: 32ef9535
  origin: 940db7e1
  checksum: 7d9067d3842e
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: relative, k: 75, normal_reference: false, delta_is_width: false, one_classifier: false,
      sample_minutes: 3, with_commands: true}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.01, 0.1, 1]
      polynomial:
        r: [0]
        c: [1, 2, 3]
        d: [1, 2, 3]
    seed: 2
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.8486, 0.6444, 0.8069, 0.9472, 0.6694, 0.9319, 0.8028, 0.7375, 0.6889, 0.9056, 0.8667,
        0.6194, 0.7514, 0.9181, 0.65, 0.925, 0.7708, 0.8236, 0.7, 0.8417, 0.7639, 0.6208, 0.7889, 0.925,
        0.6847, 0.9347, 0.7833, 0.8431, 0.6847, 0.8806]
      detection_rate: [0.8325, 0.7725, 0.87, 0.915, 0.595, 0.9425, 0.82, 0.62, 0.8075, 0.9025, 0.88, 0.7525,
        0.86, 0.91, 0.61, 0.9275, 0.83, 0.8425, 0.8, 0.88, 0.795, 0.755, 0.84, 0.92, 0.6075, 0.95, 0.84,
        0.8625, 0.78, 0.9025]
      false_alarm_rate: [0.1312, 0.5156, 0.2719, 0.0125, 0.2375, 0.0812, 0.2188, 0.1156, 0.4594, 0.0906,
        0.15, 0.5469, 0.3844, 0.0719, 0.3, 0.0781, 0.3031, 0.2, 0.425, 0.2062, 0.275, 0.5469, 0.275, 0.0688,
        0.2188, 0.0844, 0.2875, 0.1812, 0.4344, 0.1469]
  twin: 32ef9535
  origin: 940db7e1
  checksum: 29990afa336c
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: relative, k: 75, normal_reference: true, delta_is_width: false, one_classifier: true,
      sample_minutes: 3, with_commands: false}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.01, 0.1, 1]
      polynomial:
        r: [0]
        c: [1, 2, 3]
        d: [1, 2, 3]
    seed: 0
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.9611, 0.7292, 0.7667, 0.9319, 0.5778, 0.9181, 0.8597, 0.9, 0.8681, 0.7042, 0.9458,
        0.7319, 0.7778, 0.9222, 0.5861, 0.9014, 0.8528, 0.8847, 0.8472, 0.7097, 0.9597, 0.7278, 0.7653,
        0.9278, 0.5764, 0.9167, 0.8486, 0.8903, 0.8681, 0.7111]
      detection_rate: [1.0, 0.58, 0.61, 0.925, 0.2875, 0.9175, 0.84, 0.855, 0.7975, 0.65, 1.0, 0.605,
        0.645, 0.9275, 0.315, 0.9175, 0.85, 0.85, 0.7675, 0.695, 1.0, 0.5925, 0.6175, 0.9275, 0.2925,
        0.925, 0.8425, 0.8575, 0.8, 0.6775]
      false_alarm_rate: [0.0875, 0.0844, 0.0375, 0.0594, 0.0594, 0.0812, 0.1156, 0.0438, 0.0438, 0.2281,
        0.1219, 0.1094, 0.0562, 0.0844, 0.075, 0.1188, 0.1438, 0.0719, 0.0531, 0.2719, 0.0906, 0.1031,
        0.05, 0.0719, 0.0688, 0.0938, 0.1438, 0.0688, 0.0469, 0.2469]
  twin: 32ef9535
  origin: ec75e5f8
  checksum: f70cc938a627
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: relative, k: 75, normal_reference: true, delta_is_width: false, one_classifier: true,
      sample_minutes: 3, with_commands: false}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.01, 0.1, 1]
      polynomial:
        r: [0]
        c: [1, 2, 3]
        d: [1, 2, 3]
    seed: 1
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.9403, 0.7167, 0.8403, 0.8806, 0.5861, 0.8764, 0.925, 0.9, 0.8556, 0.7847, 0.9236, 0.7056,
        0.8319, 0.8625, 0.5986, 0.8639, 0.9194, 0.9028, 0.8236, 0.7875, 0.9375, 0.7139, 0.8361, 0.8708,
        0.5972, 0.8708, 0.9292, 0.9, 0.8569, 0.7861]
      detection_rate: [0.995, 0.59, 0.7475, 0.94, 0.3225, 0.8825, 0.8775, 0.8725, 0.8, 0.6375, 0.995,
        0.605, 0.7525, 0.935, 0.3575, 0.875, 0.875, 0.885, 0.77, 0.6525, 0.995, 0.5975, 0.745, 0.9375,
        0.3525, 0.8875, 0.885, 0.8825, 0.8125, 0.645]
      false_alarm_rate: [0.1281, 0.125, 0.0438, 0.1938, 0.0844, 0.1312, 0.0156, 0.0656, 0.075, 0.0312,
        0.1656, 0.1688, 0.0688, 0.2281, 0.1, 0.15, 0.025, 0.075, 0.1094, 0.0438, 0.1344, 0.1406, 0.05,
        0.2125, 0.0969, 0.15, 0.0156, 0.0781, 0.0875, 0.0375]
  twin: 32ef9535
  origin: ec75e5f8
  checksum: 8a781201a2af
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: relative, k: 75, normal_reference: true, delta_is_width: false, one_classifier: true,
      sample_minutes: 3, with_commands: false}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.01, 0.1, 1]
      polynomial:
        r: [0]
        c: [1, 2, 3]
        d: [1, 2, 3]
    seed: 2
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.95, 0.8042, 0.8403, 0.9111, 0.5458, 0.8972, 0.8111, 0.8569, 0.8597, 0.7819, 0.9361,
        0.7986, 0.8403, 0.9042, 0.5764, 0.8931, 0.8167, 0.8347, 0.8583, 0.7806, 0.9431, 0.7931, 0.8444,
        0.9111, 0.5417, 0.8944, 0.8125, 0.8542, 0.8611, 0.7847]
      detection_rate: [0.9975, 0.695, 0.7625, 0.915, 0.2725, 0.9475, 0.85, 0.8425, 0.8075, 0.6875, 1.0,
        0.7275, 0.7775, 0.925, 0.35, 0.945, 0.865, 0.8475, 0.8275, 0.7075, 1.0, 0.7, 0.775, 0.92, 0.27,
        0.95, 0.8575, 0.845, 0.815, 0.6975]
      false_alarm_rate: [0.1094, 0.0594, 0.0625, 0.0938, 0.1125, 0.1656, 0.2375, 0.125, 0.075, 0.1, 0.1438,
        0.1125, 0.0812, 0.1219, 0.1406, 0.1719, 0.2438, 0.1812, 0.1031, 0.1281, 0.1281, 0.0906, 0.0688,
        0.1, 0.1188, 0.175, 0.2438, 0.1344, 0.0812, 0.1062]
  twin: 32ef9535
  origin: ec75e5f8
  checksum: 3baf45696492
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: z-score, k: 10, normal_reference: false, delta_is_width: false, one_classifier: true,
      sample_minutes: 0.6, with_commands: true}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.01, 0.1, 1]
      polynomial:
        r: [0]
        c: [1, 2, 3]
        d: [1, 2, 3]
    seed: 0
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.5889, 0.6569, 0.5083, 0.6875, 0.6903, 0.6306, 0.6931, 0.7361, 0.5917, 0.8208, 0.5972,
        0.6611, 0.4472, 0.5833, 0.6611, 0.5403, 0.6778, 0.7, 0.575, 0.8167, 0.5931, 0.6542, 0.4639, 0.5875,
        0.675, 0.5375, 0.6542, 0.7042, 0.5889, 0.7944]
      detection_rate: [0.66, 0.67, 0.4875, 0.6925, 0.71, 0.665, 0.7575, 0.845, 0.6025, 0.835, 0.6725,
        0.6975, 0.44, 0.5825, 0.7525, 0.5575, 0.7675, 0.77, 0.7125, 0.83, 0.665, 0.69, 0.4575, 0.565,
        0.7425, 0.5175, 0.715, 0.7675, 0.6925, 0.7975]
      false_alarm_rate: [0.5, 0.3594, 0.4656, 0.3188, 0.3344, 0.4125, 0.3875, 0.4, 0.4219, 0.1969, 0.4969,
        0.3844, 0.5438, 0.4156, 0.4531, 0.4812, 0.4344, 0.3875, 0.5969, 0.2, 0.4969, 0.3906, 0.5281, 0.3844,
        0.4094, 0.4375, 0.4219, 0.375, 0.5406, 0.2094]
  twin: 32ef9535
  origin: ec75e5f8
  checksum: a10127a18193
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: z-score, k: 10, normal_reference: false, delta_is_width: false, one_classifier: true,
      sample_minutes: 0.6, with_commands: true}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.01, 0.1, 1]
      polynomial:
        r: [0]
        c: [1, 2, 3]
        d: [1, 2, 3]
    seed: 1
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.6597, 0.6125, 0.5569, 0.7833, 0.7292, 0.7667, 0.6153, 0.7514, 0.6847, 0.7333, 0.5125,
        0.5514, 0.5181, 0.7486, 0.6347, 0.5958, 0.6319, 0.675, 0.6236, 0.5542, 0.5792, 0.5792, 0.5208,
        0.7583, 0.6972, 0.6431, 0.3861, 0.6569, 0.7278, 0.7694]
      detection_rate: [0.75, 0.6075, 0.53, 0.915, 0.745, 0.8225, 0.7775, 0.87, 0.7, 0.7975, 0.47, 0.54,
        0.4425, 0.8125, 0.575, 0.5725, 0.72, 0.735, 0.5975, 0.475, 0.6375, 0.615, 0.4325, 0.9175, 0.685,
        0.6325, 0.3925, 0.7175, 0.755, 0.845]
      false_alarm_rate: [0.4531, 0.3812, 0.4094, 0.3812, 0.2906, 0.3031, 0.5875, 0.3969, 0.3344, 0.3469,
        0.4344, 0.4344, 0.3875, 0.3312, 0.2906, 0.375, 0.4781, 0.4, 0.3438, 0.3469, 0.4938, 0.4656, 0.3688,
        0.4406, 0.2875, 0.3438, 0.6219, 0.4188, 0.3062, 0.325]
  twin: 32ef9535
  origin: ec75e5f8
  checksum: c5a4527d0b78
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: z-score, k: 10, normal_reference: false, delta_is_width: false, one_classifier: true,
      sample_minutes: 0.6, with_commands: true}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.01, 0.1, 1]
      polynomial:
        r: [0]
        c: [1, 2, 3]
        d: [1, 2, 3]
    seed: 2
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.6306, 0.5889, 0.6375, 0.6486, 0.6056, 0.6917, 0.6375, 0.6444, 0.6333, 0.6083, 0.6097,
        0.5486, 0.5153, 0.6375, 0.5694, 0.5458, 0.6625, 0.4583, 0.6333, 0.6778, 0.4667, 0.4889, 0.4306,
        0.6528, 0.7139, 0.5389, 0.5472, 0.5028, 0.6486, 0.4944]
      detection_rate: [0.9925, 0.92, 0.995, 0.9925, 0.9375, 0.9775, 0.9525, 0.95, 0.9575, 0.9575, 0.5925,
        0.5375, 0.41, 0.68, 0.6175, 0.515, 0.6875, 0.4275, 0.6475, 0.7825, 0.4675, 0.525, 0.405, 0.7525,
        0.7675, 0.46, 0.52, 0.505, 0.775, 0.54]
      false_alarm_rate: [0.8219, 0.825, 0.8094, 0.7812, 0.8094, 0.6656, 0.7562, 0.7375, 0.7719, 0.8281,
        0.3688, 0.4375, 0.3531, 0.4156, 0.4906, 0.4156, 0.3688, 0.5031, 0.3844, 0.4531, 0.5344, 0.5562,
        0.5375, 0.4719, 0.3531, 0.3625, 0.4188, 0.5, 0.5094, 0.5625]
  twin: 32ef9535
  origin: ec75e5f8
  checksum: a3c37a7b419a
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: z-score, k: 10, normal_reference: true, delta_is_width: false, one_classifier: true,
      sample_minutes: 3, with_commands: true}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.1]
      polynomial:
        r: [0]
        c: [1]
        d: [1]
    seed: 0
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.9486, 0.6958, 0.9569, 0.8819, 0.4972, 0.9014, 0.7056, 0.8444, 0.7056, 0.9125, 0.9542,
        0.7167, 0.9944, 0.6208, 0.4681, 0.5847, 0.6611, 0.6528, 0.6625, 0.8708, 0.9625, 0.7111, 0.9639,
        0.8778, 0.5125, 0.9028, 0.6875, 0.7708, 0.6903, 0.9264]
      detection_rate: [0.9925, 0.555, 1.0, 0.8575, 0.175, 0.8925, 0.5625, 0.8175, 0.54, 0.9425, 0.93,
        0.4975, 1.0, 0.3175, 0.055, 0.2575, 0.405, 0.3875, 0.395, 0.78, 0.985, 0.5425, 1.0, 0.8225, 0.1625,
        0.8775, 0.5225, 0.66, 0.485, 0.9375]
      false_alarm_rate: [0.1062, 0.1281, 0.0969, 0.0875, 0.1, 0.0875, 0.1156, 0.1219, 0.0875, 0.125, 0.0156,
        0.0094, 0.0125, 0.0, 0.0156, 0.0062, 0.0188, 0.0156, 0.0031, 0.0156, 0.0656, 0.0781, 0.0812, 0.0531,
        0.05, 0.0656, 0.1062, 0.0906, 0.0531, 0.0875]
  twin: 32ef9535
  origin: ec75e5f8
  checksum: 28a8e506d37e
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: z-score, k: 10, normal_reference: true, delta_is_width: false, one_classifier: true,
      sample_minutes: 3, with_commands: true}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.1]
      polynomial:
        r: [0]
        c: [1]
        d: [1]
    seed: 1
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.9542, 0.6889, 0.9778, 0.8486, 0.5139, 0.8972, 0.7292, 0.8667, 0.7403, 0.9208, 0.9278,
        0.6944, 0.9972, 0.6625, 0.5153, 0.575, 0.7069, 0.7194, 0.6861, 0.675, 0.9569, 0.6889, 0.9875,
        0.8528, 0.5042, 0.8958, 0.7181, 0.8639, 0.7083, 0.8903]
      detection_rate: [0.9825, 0.535, 1.0, 0.83, 0.1675, 0.8925, 0.555, 0.84, 0.56, 0.915, 0.8975, 0.5075,
        1.0, 0.4525, 0.1425, 0.2825, 0.485, 0.5425, 0.4425, 0.4375, 0.98, 0.5225, 1.0, 0.8275, 0.145,
        0.875, 0.5225, 0.81, 0.4975, 0.855]
      false_alarm_rate: [0.0812, 0.1188, 0.05, 0.1281, 0.0531, 0.0969, 0.0531, 0.1, 0.0344, 0.0719, 0.0344,
        0.0719, 0.0062, 0.075, 0.0188, 0.0594, 0.0156, 0.0594, 0.0094, 0.0281, 0.0719, 0.1031, 0.0281,
        0.1156, 0.0469, 0.0781, 0.0375, 0.0688, 0.0281, 0.0656]
  twin: 32ef9535
  origin: ec75e5f8
  checksum: c4e87204c250
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: z-score, k: 10, normal_reference: true, delta_is_width: false, one_classifier: true,
      sample_minutes: 3, with_commands: true}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.1]
      polynomial:
        r: [0]
        c: [1]
        d: [1]
    seed: 2
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.9431, 0.7194, 0.9583, 0.9, 0.4556, 0.9333, 0.7056, 0.8347, 0.7111, 0.9528, 0.9542,
        0.7208, 0.9944, 0.6958, 0.4431, 0.6375, 0.6944, 0.6833, 0.6819, 0.7347, 0.9458, 0.7194, 0.9736,
        0.9, 0.4417, 0.9319, 0.6986, 0.7819, 0.6819, 0.9431]
      detection_rate: [0.9925, 0.545, 1.0, 0.885, 0.1125, 0.9425, 0.5525, 0.7575, 0.58, 0.9625, 0.9475,
        0.4975, 1.0, 0.465, 0.025, 0.3525, 0.4525, 0.435, 0.4525, 0.5275, 0.9925, 0.5275, 1.0, 0.8775,
        0.0875, 0.93, 0.5225, 0.6375, 0.5125, 0.9375]
      false_alarm_rate: [0.1188, 0.0625, 0.0938, 0.0812, 0.1156, 0.0781, 0.1031, 0.0688, 0.125, 0.0594,
        0.0375, 0.0, 0.0125, 0.0156, 0.0344, 0.0062, 0.0031, 0.0062, 0.0312, 0.0062, 0.1125, 0.0406, 0.0594,
        0.0719, 0.1156, 0.0656, 0.0812, 0.0375, 0.1062, 0.05]
  twin: 32ef9535
  origin: ec75e5f8
  checksum: 3bf4b34c92a8
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: z-score, k: 75, normal_reference: true, delta_is_width: false, one_classifier: true,
      sample_minutes: 0.6, with_commands: false}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.01, 0.1, 1]
      polynomial:
        r: [0]
        c: [1, 2, 3]
        d: [1, 2, 3]
    seed: 0
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.8708, 0.7889, 0.9097, 0.7, 0.65, 0.8125, 0.7597, 0.7458, 0.4694, 0.7139, 0.9097, 0.8139,
        0.8958, 0.7556, 0.6042, 0.7667, 0.7611, 0.8014, 0.5417, 0.7014, 0.875, 0.7333, 0.9139, 0.6833,
        0.6597, 0.7986, 0.7403, 0.7556, 0.4278, 0.7069]
      detection_rate: [0.97, 0.74, 0.9925, 0.69, 0.505, 0.78, 0.685, 0.655, 0.2275, 0.63, 0.985, 0.84,
        0.9925, 0.7575, 0.515, 0.78, 0.825, 0.815, 0.435, 0.6875, 0.97, 0.7075, 1.0, 0.695, 0.5575, 0.7925,
        0.725, 0.7025, 0.25, 0.64]
      false_alarm_rate: [0.2531, 0.15, 0.1938, 0.2875, 0.1688, 0.1469, 0.1469, 0.1406, 0.2281, 0.1812,
        0.1844, 0.2188, 0.225, 0.2469, 0.2844, 0.25, 0.3188, 0.2156, 0.325, 0.2812, 0.2438, 0.2344, 0.1938,
        0.3312, 0.2125, 0.1938, 0.2406, 0.1781, 0.35, 0.2094]
  twin: 32ef9535
  origin: ec75e5f8
  checksum: 06bc5f38c4d8
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: z-score, k: 75, normal_reference: true, delta_is_width: false, one_classifier: true,
      sample_minutes: 0.6, with_commands: false}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.01, 0.1, 1]
      polynomial:
        r: [0]
        c: [1, 2, 3]
        d: [1, 2, 3]
    seed: 1
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.8597, 0.8111, 0.9236, 0.8319, 0.6361, 0.8167, 0.6528, 0.7097, 0.6333, 0.6042, 0.8083,
        0.8347, 0.875, 0.8458, 0.7278, 0.8, 0.6778, 0.7903, 0.7486, 0.6194, 0.7931, 0.7847, 0.8806, 0.7736,
        0.6542, 0.7986, 0.675, 0.7375, 0.6042, 0.5875]
      detection_rate: [0.9475, 0.7775, 1.0, 0.87, 0.51, 0.805, 0.5475, 0.595, 0.455, 0.4475, 0.9625, 0.805,
        0.995, 0.88, 0.7525, 0.8325, 0.705, 0.78, 0.74, 0.5675, 0.9425, 0.745, 1.0, 0.8125, 0.565, 0.8475,
        0.645, 0.69, 0.45, 0.4925]
      false_alarm_rate: [0.25, 0.1469, 0.1719, 0.2156, 0.2062, 0.1688, 0.2156, 0.1469, 0.1438, 0.2, 0.3844,
        0.1281, 0.275, 0.1969, 0.3031, 0.2406, 0.3562, 0.1969, 0.2406, 0.3156, 0.3938, 0.1656, 0.2688,
        0.275, 0.2344, 0.2625, 0.2875, 0.2031, 0.2031, 0.2938]
  twin: 32ef9535
  origin: ec75e5f8
  checksum: 2ad4ce744542
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: z-score, k: 75, normal_reference: true, delta_is_width: false, one_classifier: true,
      sample_minutes: 0.6, with_commands: false}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.01, 0.1, 1]
      polynomial:
        r: [0]
        c: [1, 2, 3]
        d: [1, 2, 3]
    seed: 2
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.8667, 0.7097, 0.9167, 0.7722, 0.6681, 0.7056, 0.7264, 0.7139, 0.6458, 0.5722, 0.825,
        0.7431, 0.825, 0.7514, 0.7167, 0.7167, 0.7361, 0.6333, 0.6486, 0.5403, 0.8806, 0.6875, 0.8889,
        0.6097, 0.675, 0.6792, 0.7139, 0.7056, 0.6347, 0.5472]
      detection_rate: [0.9575, 0.64, 0.9975, 0.7675, 0.5275, 0.675, 0.6575, 0.66, 0.5875, 0.4775, 0.96,
        0.75, 0.96, 0.8525, 0.6475, 0.8075, 0.7, 0.6375, 0.6475, 0.535, 0.96, 0.665, 0.9925, 0.585, 0.5875,
        0.695, 0.655, 0.7, 0.6075, 0.5075]
      false_alarm_rate: [0.2469, 0.2031, 0.1844, 0.2219, 0.1562, 0.2562, 0.1875, 0.2188, 0.2812, 0.3094,
        0.3438, 0.2656, 0.3438, 0.375, 0.1969, 0.3969, 0.2188, 0.3719, 0.35, 0.4531, 0.2188, 0.2844, 0.2406,
        0.3594, 0.2156, 0.3406, 0.2125, 0.2875, 0.3312, 0.4031]
  twin: 32ef9535
  origin: ec75e5f8
  checksum: 2763ce139a39
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: z-score, k: 75, normal_reference: true, delta_is_width: false, one_classifier: true,
      sample_minutes: 0.6, with_commands: false}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.1]
      polynomial:
        r: [0]
        c: [1]
        d: [1]
    seed: 0
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.8833, 0.7347, 0.875, 0.6292, 0.6278, 0.8056, 0.7319, 0.7583, 0.5014, 0.7597, 0.8319,
        0.7014, 0.875, 0.7264, 0.6069, 0.5375, 0.6389, 0.6722, 0.4542, 0.6431, 0.875, 0.7333, 0.9139,
        0.6833, 0.6597, 0.7986, 0.7403, 0.7556, 0.4278, 0.7069]
      detection_rate: [0.975, 0.775, 0.9975, 0.66, 0.5775, 0.8275, 0.735, 0.74, 0.3825, 0.7875, 0.9575,
        0.6275, 0.975, 0.765, 0.48, 0.39, 0.5875, 0.6125, 0.2675, 0.505, 0.97, 0.7075, 1.0, 0.695, 0.5575,
        0.7925, 0.725, 0.7025, 0.25, 0.64]
      false_alarm_rate: [0.2312, 0.3156, 0.2781, 0.4094, 0.3094, 0.2219, 0.2719, 0.2188, 0.35, 0.275,
        0.325, 0.2062, 0.25, 0.3219, 0.2344, 0.2781, 0.2969, 0.2531, 0.3125, 0.1844, 0.2438, 0.2344, 0.1938,
        0.3312, 0.2125, 0.1938, 0.2406, 0.1781, 0.35, 0.2094]
  twin: 32ef9535
  origin: ec75e5f8
  checksum: 050cc4202eb3
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: z-score, k: 75, normal_reference: true, delta_is_width: false, one_classifier: true,
      sample_minutes: 0.6, with_commands: false}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.1]
      polynomial:
        r: [0]
        c: [1]
        d: [1]
    seed: 1
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.7778, 0.7778, 0.8444, 0.7917, 0.6319, 0.8083, 0.6958, 0.7153, 0.6403, 0.6167, 0.8194,
        0.675, 0.9028, 0.6264, 0.5861, 0.4778, 0.6222, 0.6042, 0.5514, 0.5819, 0.7931, 0.7847, 0.8806,
        0.7736, 0.6542, 0.7986, 0.675, 0.7375, 0.6042, 0.5875]
      detection_rate: [0.97, 0.775, 1.0, 0.8875, 0.58, 0.885, 0.7025, 0.7225, 0.5375, 0.55, 0.9325, 0.66,
        0.9975, 0.5325, 0.4625, 0.2975, 0.5825, 0.43, 0.34, 0.46, 0.9425, 0.745, 1.0, 0.8125, 0.565, 0.8475,
        0.645, 0.69, 0.45, 0.4925]
      false_alarm_rate: [0.4625, 0.2188, 0.35, 0.3281, 0.3031, 0.2875, 0.3125, 0.2938, 0.2312, 0.3, 0.3219,
        0.3062, 0.2156, 0.2562, 0.2594, 0.2969, 0.3281, 0.1781, 0.1844, 0.2656, 0.3938, 0.1656, 0.2688,
        0.275, 0.2344, 0.2625, 0.2875, 0.2031, 0.2031, 0.2938]
  twin: 32ef9535
  origin: ec75e5f8
  checksum: a2f3c58359f8
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: z-score, k: 75, normal_reference: true, delta_is_width: false, one_classifier: true,
      sample_minutes: 0.6, with_commands: false}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.1]
      polynomial:
        r: [0]
        c: [1]
        d: [1]
    seed: 2
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.8236, 0.6819, 0.8514, 0.7194, 0.6861, 0.7319, 0.7111, 0.6972, 0.5833, 0.5764, 0.9097,
        0.6569, 0.8653, 0.6222, 0.6069, 0.5514, 0.6903, 0.6403, 0.7347, 0.5694, 0.8806, 0.6875, 0.8889,
        0.6097, 0.675, 0.6792, 0.7139, 0.7056, 0.6347, 0.5472]
      detection_rate: [0.9575, 0.695, 1.0, 0.8075, 0.6575, 0.815, 0.705, 0.7075, 0.5475, 0.57, 0.98, 0.615,
        0.93, 0.5025, 0.43, 0.355, 0.5825, 0.605, 0.765, 0.49, 0.96, 0.665, 0.9925, 0.585, 0.5875, 0.695,
        0.655, 0.7, 0.6075, 0.5075]
      false_alarm_rate: [0.3438, 0.3344, 0.3344, 0.3906, 0.2781, 0.3719, 0.2812, 0.3156, 0.3719, 0.4156,
        0.1781, 0.2906, 0.2156, 0.2281, 0.1719, 0.2031, 0.175, 0.3156, 0.3031, 0.3312, 0.2188, 0.2844,
        0.2406, 0.3594, 0.2156, 0.3406, 0.2125, 0.2875, 0.3312, 0.4031]
  twin: 32ef9535
  origin: ec75e5f8
  checksum: 3c3b69d68a2f
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: z-score, k: 75, normal_reference: true, delta_is_width: false, one_classifier: true,
      sample_minutes: 0.6, with_commands: true}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.01, 0.1, 1]
      polynomial:
        r: [0]
        c: [1, 2, 3]
        d: [1, 2, 3]
    seed: 0
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.8694, 0.7819, 0.9097, 0.7667, 0.6139, 0.7736, 0.7681, 0.7597, 0.5083, 0.8014, 0.8819,
        0.8069, 0.8292, 0.7556, 0.6153, 0.7278, 0.7583, 0.7944, 0.5819, 0.7736, 0.8667, 0.7444, 0.8931,
        0.7292, 0.6208, 0.7944, 0.7556, 0.7389, 0.4917, 0.8069]
      detection_rate: [1.0, 0.715, 1.0, 0.7625, 0.4675, 0.715, 0.69, 0.6625, 0.2875, 0.73, 0.965, 0.7975,
        0.93, 0.7575, 0.535, 0.7175, 0.81, 0.7775, 0.4675, 0.765, 0.99, 0.68, 1.0, 0.7425, 0.53, 0.7825,
        0.7425, 0.685, 0.33, 0.745]
      false_alarm_rate: [0.2938, 0.1344, 0.2031, 0.2281, 0.2031, 0.1531, 0.1344, 0.1188, 0.2156, 0.1094,
        0.2219, 0.1812, 0.2969, 0.2469, 0.2844, 0.2594, 0.3062, 0.1844, 0.275, 0.2156, 0.2875, 0.175,
        0.2406, 0.2875, 0.2656, 0.1906, 0.2281, 0.1938, 0.3062, 0.1156]
  twin: 32ef9535
  origin: ec75e5f8
  checksum: c10c5ca5f606
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: z-score, k: 75, normal_reference: true, delta_is_width: false, one_classifier: true,
      sample_minutes: 0.6, with_commands: true}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.01, 0.1, 1]
      polynomial:
        r: [0]
        c: [1, 2, 3]
        d: [1, 2, 3]
    seed: 1
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.8069, 0.7833, 0.9514, 0.8403, 0.6417, 0.8472, 0.6486, 0.7042, 0.5542, 0.7472, 0.7694,
        0.7958, 0.8736, 0.8278, 0.7208, 0.8083, 0.7153, 0.7944, 0.7361, 0.6875, 0.7958, 0.7611, 0.8889,
        0.7986, 0.6889, 0.8028, 0.6028, 0.7347, 0.5694, 0.7625]
      detection_rate: [0.9425, 0.7475, 1.0, 0.9, 0.47, 0.8675, 0.575, 0.6525, 0.2775, 0.655, 0.955, 0.795,
        0.9925, 0.86, 0.73, 0.8375, 0.6975, 0.8125, 0.625, 0.6225, 0.935, 0.72, 1.0, 0.855, 0.5825, 0.825,
        0.515, 0.7075, 0.3175, 0.755]
      false_alarm_rate: [0.3625, 0.1719, 0.1094, 0.2344, 0.1438, 0.1781, 0.2594, 0.2312, 0.1, 0.1375,
        0.4625, 0.2031, 0.275, 0.2125, 0.2906, 0.2281, 0.2625, 0.2281, 0.125, 0.2312, 0.3781, 0.1875,
        0.25, 0.2719, 0.1781, 0.225, 0.2875, 0.2312, 0.1156, 0.2281]
  twin: 32ef9535
  origin: ec75e5f8
  checksum: 72c8cc46225d
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: z-score, k: 75, normal_reference: true, delta_is_width: false, one_classifier: true,
      sample_minutes: 0.6, with_commands: true}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.01, 0.1, 1]
      polynomial:
        r: [0]
        c: [1, 2, 3]
        d: [1, 2, 3]
    seed: 2
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.9042, 0.7278, 0.9111, 0.8278, 0.6486, 0.7944, 0.6861, 0.7444, 0.6611, 0.7208, 0.8319,
        0.7528, 0.8278, 0.7542, 0.6569, 0.7417, 0.6792, 0.6875, 0.6222, 0.7347, 0.8569, 0.6986, 0.8889,
        0.7097, 0.7069, 0.7042, 0.6792, 0.7097, 0.6694, 0.5722]
      detection_rate: [0.965, 0.6425, 1.0, 0.775, 0.5175, 0.7625, 0.5425, 0.645, 0.51, 0.72, 0.955, 0.74,
        0.98, 0.84, 0.5975, 0.825, 0.6275, 0.685, 0.585, 0.8575, 0.9675, 0.6375, 1.0, 0.625, 0.6175, 0.605,
        0.5475, 0.6575, 0.575, 0.5675]
      false_alarm_rate: [0.1719, 0.1656, 0.2, 0.1062, 0.1875, 0.1656, 0.1344, 0.1312, 0.15, 0.2781, 0.3219,
        0.2312, 0.3625, 0.3531, 0.2688, 0.3625, 0.2562, 0.3094, 0.3312, 0.4188, 0.2812, 0.225, 0.25, 0.1844,
        0.1812, 0.1719, 0.1562, 0.225, 0.2125, 0.4219]
  twin: 32ef9535
  origin: ec75e5f8
  checksum: f1269c32e02b
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: density, k: 30, normal_reference: true, delta_is_width: true, one_classifier: false,
      sample_minutes: 0.6, with_commands: false}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.01, 0.1, 1]
      polynomial:
        r: [0]
        c: [1, 2, 3]
        d: [1, 2, 3]
    seed: 0
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.975,
        0.7917, 0.9861, 0.7403, 0.6181, 0.7806, 0.7431, 0.7486, 0.5389, 0.6167, 0.9778, 0.7847, 0.9889,
        0.7333, 0.6319, 0.7889, 0.7556, 0.7403, 0.5347, 0.6306]
      detection_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.98, 0.8875, 1.0, 0.91, 0.8525,
        0.85, 0.6575, 0.9475, 0.5625, 0.815, 0.98, 0.8875, 1.0, 0.9075, 0.8575, 0.855, 0.6675, 0.945,
        0.5525, 0.8425]
      false_alarm_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0312, 0.3281, 0.0312, 0.4719,
        0.675, 0.3062, 0.15, 0.5, 0.4906, 0.6312, 0.025, 0.3438, 0.025, 0.4844, 0.65, 0.2938, 0.1344,
        0.5156, 0.4875, 0.6344]
  twin: 32ef9535
  origin: c1164daa
  checksum: 1f86cc11cd5f
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: density, k: 30, normal_reference: true, delta_is_width: true, one_classifier: false,
      sample_minutes: 0.6, with_commands: false}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.01, 0.1, 1]
      polynomial:
        r: [0]
        c: [1, 2, 3]
        d: [1, 2, 3]
    seed: 1
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.95,
        0.7944, 0.9389, 0.9097, 0.6333, 0.8333, 0.8236, 0.6792, 0.6431, 0.6722, 0.9583, 0.7944, 0.9431,
        0.8597, 0.6292, 0.7583, 0.7639, 0.6292, 0.6444, 0.5833]
      detection_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.9825, 0.8175, 1.0, 0.9725,
        0.845, 0.8825, 0.805, 0.76, 0.7625, 0.79, 0.9575, 0.875, 0.9975, 0.94, 0.8425, 0.885, 0.83, 0.835,
        0.81, 0.7725]
      false_alarm_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0906, 0.2344, 0.1375, 0.1688,
        0.6312, 0.2281, 0.1531, 0.4219, 0.5062, 0.475, 0.0406, 0.3062, 0.125, 0.2406, 0.6375, 0.4, 0.3188,
        0.6281, 0.5625, 0.6531]
  twin: 32ef9535
  origin: c1164daa
  checksum: 38dc5de07fe3
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: density, k: 30, normal_reference: true, delta_is_width: true, one_classifier: false,
      sample_minutes: 0.6, with_commands: false}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.01, 0.1, 1]
      polynomial:
        r: [0]
        c: [1, 2, 3]
        d: [1, 2, 3]
    seed: 2
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.9153,
        0.6292, 0.9806, 0.7375, 0.675, 0.7931, 0.7486, 0.625, 0.6625, 0.6944, 0.8736, 0.6542, 0.9833,
        0.6944, 0.6028, 0.7917, 0.7264, 0.6431, 0.7042, 0.6431]
      detection_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.9475, 0.8475, 0.99, 0.88, 0.86,
        0.91, 0.9325, 0.805, 0.605, 0.7825, 0.9075, 0.85, 0.995, 0.945, 0.84, 0.8325, 0.9325, 0.805, 0.73,
        0.8325]
      false_alarm_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.125, 0.6438, 0.0312, 0.4406,
        0.5562, 0.3531, 0.4812, 0.6, 0.2656, 0.4156, 0.1688, 0.5906, 0.0312, 0.6188, 0.6938, 0.2594, 0.5312,
        0.5594, 0.3281, 0.5938]
  twin: 32ef9535
  origin: c1164daa
  checksum: a7238f65620b
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: density, k: 30, normal_reference: true, delta_is_width: true, one_classifier: false,
      sample_minutes: 0.6, with_commands: true}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.01, 0.1, 1]
      polynomial:
        r: [0]
        c: [1, 2, 3]
        d: [1, 2, 3]
    seed: 0
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.9806,
        0.7569, 1.0, 0.7028, 0.5833, 0.8222, 0.7583, 0.7556, 0.5944, 0.7417, 0.9819, 0.7556, 1.0, 0.7083,
        0.5806, 0.8181, 0.7583, 0.75, 0.6028, 0.7403]
      detection_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.98, 0.89, 1.0, 0.925, 0.835,
        0.83, 0.67, 0.9125, 0.6675, 0.905, 0.9775, 0.87, 1.0, 0.9375, 0.8475, 0.8425, 0.66, 0.92, 0.6675,
        0.9075]
      false_alarm_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0188, 0.4094, 0.0, 0.575,
        0.7312, 0.1875, 0.1312, 0.4406, 0.4969, 0.4625, 0.0125, 0.3875, 0.0, 0.5781, 0.7531, 0.2125, 0.1188,
        0.4625, 0.4781, 0.4688]
  twin: 32ef9535
  origin: c1164daa
  checksum: f2f60188e2ae
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: density, k: 30, normal_reference: true, delta_is_width: true, one_classifier: false,
      sample_minutes: 0.6, with_commands: true}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.01, 0.1, 1]
      polynomial:
        r: [0]
        c: [1, 2, 3]
        d: [1, 2, 3]
    seed: 1
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.9583,
        0.8056, 0.9736, 0.8833, 0.6528, 0.8097, 0.8028, 0.7167, 0.6389, 0.7431, 0.9542, 0.8292, 0.9681,
        0.8597, 0.6333, 0.7819, 0.8278, 0.6236, 0.6444, 0.7292]
      detection_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.98, 0.8775, 1.0, 0.91, 0.8275,
        0.9075, 0.7675, 0.8425, 0.745, 0.68, 0.9675, 0.9075, 0.9975, 0.965, 0.8225, 0.9375, 0.845, 0.8175,
        0.7825, 0.8025]
      false_alarm_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0688, 0.2844, 0.0594, 0.15,
        0.5656, 0.3125, 0.1531, 0.4406, 0.4938, 0.1781, 0.0625, 0.2688, 0.0688, 0.2719, 0.6031, 0.4125,
        0.1938, 0.6188, 0.5281, 0.3625]
  twin: 32ef9535
  origin: c1164daa
  checksum: dbbf8d87cdbb
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: density, k: 30, normal_reference: true, delta_is_width: true, one_classifier: false,
      sample_minutes: 0.6, with_commands: true}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.01, 0.1, 1]
      polynomial:
        r: [0]
        c: [1, 2, 3]
        d: [1, 2, 3]
    seed: 2
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.8194,
        0.7083, 0.9972, 0.7014, 0.6069, 0.8611, 0.6986, 0.7347, 0.7208, 0.8472, 0.8542, 0.7181, 0.9972,
        0.6986, 0.6028, 0.8639, 0.6958, 0.7236, 0.7375, 0.8222]
      detection_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.8775, 0.8975, 1.0, 0.95, 0.815,
        0.9225, 0.8825, 0.86, 0.655, 0.9425, 0.8925, 0.8975, 1.0, 0.9475, 0.8075, 0.915, 0.8875, 0.8525,
        0.685, 0.9225]
      false_alarm_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.2531, 0.5281, 0.0062, 0.6094,
        0.6531, 0.2156, 0.5312, 0.4219, 0.1969, 0.2719, 0.1938, 0.5062, 0.0062, 0.6125, 0.6531, 0.2, 0.5438,
        0.4375, 0.1969, 0.3031]
  twin: 32ef9535
  origin: c1164daa
  checksum: 6dc5553fcaf6
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: density, k: 30, normal_reference: true, delta_is_width: true, one_classifier: true,
      sample_minutes: 0.6, with_commands: false}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.1]
      polynomial:
        r: [0]
        c: [1]
        d: [1]
    seed: 0
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.9028,
        0.775, 0.9653, 0.7917, 0.6361, 0.8097, 0.8153, 0.8139, 0.6528, 0.7806, 0.9069, 0.7722, 0.9639,
        0.7931, 0.6389, 0.8111, 0.8167, 0.8139, 0.6569, 0.7819]
      detection_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.97, 0.75, 1.0, 0.8175, 0.5575,
        0.875, 0.8225, 0.83, 0.5075, 0.76, 0.975, 0.7475, 1.0, 0.8175, 0.5625, 0.88, 0.8225, 0.83, 0.5075,
        0.76]
      false_alarm_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.1812, 0.1938, 0.0781, 0.2406,
        0.2656, 0.2719, 0.1938, 0.2062, 0.1656, 0.1938, 0.1781, 0.1969, 0.0812, 0.2375, 0.2656, 0.275,
        0.1906, 0.2062, 0.1562, 0.1906]
  twin: 32ef9535
  origin: ec75e5f8
  checksum: 3e0d396bb171
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: density, k: 30, normal_reference: true, delta_is_width: true, one_classifier: true,
      sample_minutes: 0.6, with_commands: false}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.1]
      polynomial:
        r: [0]
        c: [1]
        d: [1]
    seed: 1
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.8847,
        0.8833, 0.8444, 0.8903, 0.7486, 0.7681, 0.7542, 0.7764, 0.6583, 0.7167, 0.8875, 0.8875, 0.8486,
        0.8903, 0.7542, 0.7681, 0.7528, 0.775, 0.6583, 0.7167]
      detection_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.9925, 0.9225, 0.9925, 0.8875,
        0.7875, 0.8475, 0.82, 0.815, 0.61, 0.7, 0.995, 0.9225, 0.9925, 0.885, 0.795, 0.8475, 0.8175, 0.815,
        0.61, 0.6975]
      false_alarm_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.25, 0.1656, 0.3406, 0.1062,
        0.3, 0.3312, 0.3281, 0.2719, 0.2812, 0.2625, 0.2469, 0.1562, 0.3312, 0.1031, 0.2969, 0.3312, 0.3281,
        0.275, 0.2812, 0.2594]
  twin: 32ef9535
  origin: ec75e5f8
  checksum: afbde56c1292
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: density, k: 30, normal_reference: true, delta_is_width: true, one_classifier: true,
      sample_minutes: 0.6, with_commands: false}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.1]
      polynomial:
        r: [0]
        c: [1]
        d: [1]
    seed: 2
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.8264,
        0.7361, 0.8736, 0.8056, 0.7347, 0.8764, 0.8736, 0.7431, 0.6361, 0.6444, 0.8264, 0.7417, 0.875,
        0.8042, 0.7375, 0.8736, 0.875, 0.7417, 0.6333, 0.6486]
      detection_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.9725, 0.7525, 1.0, 0.91, 0.7575,
        0.9325, 0.905, 0.7725, 0.5425, 0.7125, 0.9725, 0.7525, 1.0, 0.91, 0.7575, 0.9275, 0.9025, 0.7725,
        0.54, 0.715]
      false_alarm_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.3562, 0.2844, 0.2844, 0.325,
        0.2938, 0.1938, 0.1656, 0.2938, 0.2469, 0.4406, 0.3562, 0.2719, 0.2812, 0.3281, 0.2875, 0.1938,
        0.1594, 0.2969, 0.25, 0.4344]
  twin: 32ef9535
  origin: ec75e5f8
  checksum: 60c32249d53c
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: density, k: 75, normal_reference: false, delta_is_width: true, one_classifier: true,
      sample_minutes: 0.6, with_commands: true}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.01, 0.1, 1]
      polynomial:
        r: [0]
        c: [1, 2, 3]
        d: [1, 2, 3]
    seed: 0
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.8194,
        0.6653, 0.9028, 0.7347, 0.5472, 0.8194, 0.6944, 0.7514, 0.5819, 0.6514, 0.875, 0.775, 0.9597,
        0.7208, 0.5931, 0.8611, 0.7792, 0.8139, 0.6278, 0.7222]
      detection_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.8375, 0.6725, 0.9525, 0.7375,
        0.4025, 0.845, 0.735, 0.75, 0.4, 0.6275, 0.9475, 0.745, 0.9975, 0.725, 0.4925, 0.91, 0.77, 0.8125,
        0.4375, 0.6275]
      false_alarm_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.2031, 0.3438, 0.1594, 0.2688,
        0.2719, 0.2125, 0.3562, 0.2469, 0.1906, 0.3188, 0.2156, 0.1875, 0.0875, 0.2844, 0.2812, 0.2, 0.2094,
        0.1844, 0.1344, 0.1594]
  twin: 32ef9535
  origin: ec75e5f8
  checksum: e013d08d9ca2
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: density, k: 75, normal_reference: false, delta_is_width: true, one_classifier: true,
      sample_minutes: 0.6, with_commands: true}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.01, 0.1, 1]
      polynomial:
        r: [0]
        c: [1, 2, 3]
        d: [1, 2, 3]
    seed: 1
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.8792,
        0.8056, 0.8208, 0.8264, 0.5875, 0.8292, 0.7903, 0.725, 0.6597, 0.7667, 0.8361, 0.8875, 0.8597,
        0.8903, 0.75, 0.8167, 0.7597, 0.7236, 0.6569, 0.7028]
      detection_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.9675, 0.825, 0.9075, 0.8125,
        0.57, 0.845, 0.8175, 0.685, 0.5475, 0.81, 0.9975, 0.905, 0.955, 0.87, 0.775, 0.8875, 0.7925, 0.7425,
        0.515, 0.7025]
      false_alarm_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.2312, 0.2188, 0.2875, 0.1562,
        0.3906, 0.1906, 0.2438, 0.225, 0.2, 0.2875, 0.3656, 0.1344, 0.2594, 0.0844, 0.2812, 0.2719, 0.2812,
        0.3, 0.1656, 0.2969]
  twin: 32ef9535
  origin: ec75e5f8
  checksum: 66fb78bb2e1f
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: density, k: 75, normal_reference: false, delta_is_width: true, one_classifier: true,
      sample_minutes: 0.6, with_commands: true}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.01, 0.1, 1]
      polynomial:
        r: [0]
        c: [1, 2, 3]
        d: [1, 2, 3]
    seed: 2
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.8194,
        0.7431, 0.8972, 0.7958, 0.6806, 0.8875, 0.8528, 0.7764, 0.55, 0.6625, 0.8222, 0.7417, 0.8958,
        0.7986, 0.6833, 0.8764, 0.8514, 0.7764, 0.5514, 0.6611]
      detection_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.9675, 0.74, 0.9975, 0.8475,
        0.7075, 0.945, 0.8525, 0.77, 0.3625, 0.6375, 0.9675, 0.74, 0.9975, 0.8475, 0.7125, 0.94, 0.85,
        0.7725, 0.37, 0.64]
      false_alarm_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.3656, 0.2531, 0.2281, 0.2688,
        0.3531, 0.1844, 0.1469, 0.2156, 0.2156, 0.3062, 0.3594, 0.2562, 0.2312, 0.2625, 0.3531, 0.2031,
        0.1469, 0.2188, 0.2219, 0.3125]
  twin: 32ef9535
  origin: ec75e5f8
  checksum: b2c820196941
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: density, k: 75, normal_reference: false, delta_is_width: true, one_classifier: true,
      sample_minutes: 3, with_commands: false}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.1]
      polynomial:
        r: [0]
        c: [1]
        d: [1]
    seed: 0
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.9444,
        0.7375, 0.7056, 0.9125, 0.6069, 0.8875, 0.8583, 0.8917, 0.7194, 0.7514, 0.9417, 0.7375, 0.7069,
        0.9125, 0.6069, 0.8861, 0.8611, 0.8903, 0.7208, 0.7528]
      detection_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.635, 0.5425, 0.925, 0.3675,
        0.905, 0.845, 0.865, 0.5375, 0.77, 1.0, 0.6375, 0.5475, 0.925, 0.3725, 0.905, 0.85, 0.8675, 0.545,
        0.7725]
      false_alarm_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.125, 0.1344, 0.0906, 0.1031,
        0.0938, 0.1344, 0.125, 0.075, 0.0531, 0.2719, 0.1312, 0.1375, 0.0938, 0.1031, 0.1, 0.1375, 0.125,
        0.0812, 0.0594, 0.2719]
  twin: 32ef9535
  origin: ec75e5f8
  checksum: 19f16683258f
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: density, k: 75, normal_reference: false, delta_is_width: true, one_classifier: true,
      sample_minutes: 3, with_commands: false}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.1]
      polynomial:
        r: [0]
        c: [1]
        d: [1]
    seed: 1
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.8903,
        0.7097, 0.7236, 0.8778, 0.6292, 0.8986, 0.8889, 0.8944, 0.7153, 0.7917, 0.8889, 0.7014, 0.725,
        0.875, 0.6264, 0.8986, 0.8944, 0.8917, 0.7181, 0.7889]
      detection_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.9925, 0.6125, 0.59, 0.9275,
        0.405, 0.8925, 0.86, 0.8875, 0.6, 0.68, 0.9925, 0.605, 0.595, 0.9225, 0.4075, 0.895, 0.8625, 0.8875,
        0.605, 0.68]
      false_alarm_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.2375, 0.1688, 0.1094, 0.1844,
        0.0906, 0.0938, 0.075, 0.0969, 0.1406, 0.0688, 0.2406, 0.1781, 0.1125, 0.1844, 0.1, 0.0969, 0.0656,
        0.1031, 0.1406, 0.075]
  twin: 32ef9535
  origin: ec75e5f8
  checksum: 5beafed02f9f
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: density, k: 75, normal_reference: false, delta_is_width: true, one_classifier: true,
      sample_minutes: 3, with_commands: false}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.1]
      polynomial:
        r: [0]
        c: [1]
        d: [1]
    seed: 2
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.9236,
        0.7778, 0.8, 0.8764, 0.5403, 0.8389, 0.8, 0.825, 0.7569, 0.7583, 0.9264, 0.7722, 0.7972, 0.8792,
        0.5417, 0.8431, 0.8, 0.825, 0.7569, 0.7611]
      detection_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.9975, 0.7075, 0.7225, 0.9075,
        0.2925, 0.8925, 0.8375, 0.845, 0.67, 0.705, 0.9975, 0.7025, 0.72, 0.9075, 0.3025, 0.895, 0.8375,
        0.8475, 0.665, 0.71]
      false_alarm_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.1688, 0.1344, 0.1031, 0.1625,
        0.15, 0.2281, 0.2469, 0.2, 0.1344, 0.175, 0.1625, 0.1406, 0.1062, 0.1562, 0.1594, 0.2219, 0.2469,
        0.2031, 0.1281, 0.175]
  twin: 32ef9535
  origin: ec75e5f8
  checksum: 0597779ecc6e
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: density, k: 75, normal_reference: false, delta_is_width: true, one_classifier: true,
      sample_minutes: 3, with_commands: true}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.1]
      polynomial:
        r: [0]
        c: [1]
        d: [1]
    seed: 0
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.9556,
        0.7458, 0.9333, 0.9139, 0.5611, 0.9278, 0.8556, 0.8833, 0.7194, 0.7847, 0.9528, 0.7444, 0.9319,
        0.9125, 0.5653, 0.925, 0.8528, 0.8833, 0.7208, 0.7931]
      detection_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.625, 0.9525, 0.925, 0.285,
        0.96, 0.8225, 0.8525, 0.5575, 0.8175, 1.0, 0.625, 0.95, 0.925, 0.2925, 0.96, 0.825, 0.855, 0.56,
        0.83]
      false_alarm_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.1, 0.1031, 0.0906, 0.1, 0.0938,
        0.1125, 0.1031, 0.0781, 0.0781, 0.2562, 0.1062, 0.1062, 0.0906, 0.1031, 0.0938, 0.1188, 0.1125,
        0.0812, 0.0781, 0.2531]
  twin: 32ef9535
  origin: ec75e5f8
  checksum: fd89e351c3c1
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: density, k: 75, normal_reference: false, delta_is_width: true, one_classifier: true,
      sample_minutes: 3, with_commands: true}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.1]
      polynomial:
        r: [0]
        c: [1]
        d: [1]
    seed: 1
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.9139,
        0.7125, 0.9431, 0.8833, 0.6125, 0.95, 0.8764, 0.8847, 0.7333, 0.8222, 0.9153, 0.7083, 0.9389,
        0.8833, 0.6097, 0.9472, 0.875, 0.8847, 0.7347, 0.8208]
      detection_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.99, 0.625, 0.9775, 0.935, 0.36,
        0.95, 0.84, 0.8725, 0.595, 0.7425, 0.99, 0.625, 0.97, 0.935, 0.3575, 0.945, 0.84, 0.8725, 0.5975,
        0.74]
      false_alarm_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.1812, 0.1781, 0.1, 0.1812,
        0.0719, 0.05, 0.0781, 0.1, 0.0938, 0.0781, 0.1781, 0.1875, 0.1, 0.1812, 0.075, 0.05, 0.0812, 0.1,
        0.0938, 0.0781]
  twin: 32ef9535
  origin: ec75e5f8
  checksum: 9a3a58c134e1
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: density, k: 75, normal_reference: false, delta_is_width: true, one_classifier: true,
      sample_minutes: 3, with_commands: true}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.1]
      polynomial:
        r: [0]
        c: [1]
        d: [1]
    seed: 2
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.9375,
        0.7986, 0.9486, 0.9, 0.5528, 0.8931, 0.8194, 0.8403, 0.7764, 0.8208, 0.9389, 0.8, 0.9444, 0.9,
        0.5583, 0.8903, 0.8097, 0.8333, 0.7764, 0.8264]
      detection_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.9975, 0.7525, 0.9975, 0.92,
        0.31, 0.9725, 0.875, 0.825, 0.6925, 0.78, 0.9975, 0.76, 0.9975, 0.9225, 0.315, 0.9725, 0.87, 0.8275,
        0.7, 0.795]
      false_alarm_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.1375, 0.1438, 0.1125, 0.125,
        0.1438, 0.2062, 0.25, 0.1406, 0.1188, 0.1281, 0.1344, 0.15, 0.1219, 0.1281, 0.1375, 0.2125, 0.2656,
        0.1594, 0.1281, 0.1344]
  twin: 32ef9535
  origin: ec75e5f8
  checksum: 91db00690c3c
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: none, k: 0, normal_reference: false, delta_is_width: true, one_classifier: false,
      sample_minutes: 0.6, with_commands: false}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals: {}
    seed: 0
  result:
    rates:
      method: [mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
      accuracy: [0.9431, 0.8042, 0.9792, 0.6361, 0.65, 0.5722, 0.5667, 0.6319, 0.6514, 0.625]
      detection_rate: [0.8975, 0.745, 0.9775, 0.6025, 0.725, 0.5425, 0.57, 0.5425, 0.55, 0.76]
      false_alarm_rate: [0.0, 0.1219, 0.0188, 0.3219, 0.4438, 0.3906, 0.4375, 0.2562, 0.2219, 0.5438]
  twin: 32ef9535
  origin: 8bcd4dcf
  checksum: f8600d8e554d
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: none, k: 0, normal_reference: false, delta_is_width: true, one_classifier: false,
      sample_minutes: 0.6, with_commands: false}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals: {}
    seed: 1
  result:
    rates:
      method: [mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
      accuracy: [0.9611, 0.75, 0.9208, 0.3514, 0.6764, 0.5889, 0.5792, 0.5833, 0.5014, 0.7139]
      detection_rate: [0.935, 0.7125, 0.9225, 0.295, 0.6425, 0.7125, 0.375, 0.595, 0.465, 0.735]
      false_alarm_rate: [0.0062, 0.2031, 0.0812, 0.5781, 0.2812, 0.5656, 0.1656, 0.4312, 0.4531, 0.3125]
  twin: 32ef9535
  origin: 8bcd4dcf
  checksum: af46342437aa
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: none, k: 0, normal_reference: false, delta_is_width: true, one_classifier: false,
      sample_minutes: 0.6, with_commands: false}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals: {}
    seed: 2
  result:
    rates:
      method: [mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
      accuracy: [0.9069, 0.7458, 0.9528, 0.5875, 0.6181, 0.6458, 0.6667, 0.5861, 0.6778, 0.6181]
      detection_rate: [0.8675, 0.735, 0.955, 0.3975, 0.685, 0.835, 0.495, 0.495, 0.5375, 0.81]
      false_alarm_rate: [0.0438, 0.2406, 0.05, 0.175, 0.4656, 0.5906, 0.1188, 0.3, 0.1469, 0.6219]
  twin: 32ef9535
  origin: 8bcd4dcf
  checksum: 7eeb08ef5119
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: none, k: 0, normal_reference: false, delta_is_width: true, one_classifier: false,
      sample_minutes: 0.6, with_commands: true}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals: {}
    seed: 0
  result:
    rates:
      method: [mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
      accuracy: [0.9444, 0.8097, 1.0, 0.6542, 0.6444, 0.6042, 0.5819, 0.6361, 0.6597, 0.7028]
      detection_rate: [0.9, 0.7425, 1.0, 0.6375, 0.7275, 0.61, 0.5775, 0.54, 0.5425, 0.6175]
      false_alarm_rate: [0.0, 0.1062, 0.0, 0.325, 0.4594, 0.4031, 0.4125, 0.2438, 0.1938, 0.1906]
  twin: 32ef9535
  origin: c1164daa
  checksum: 7fabbb6edbf9
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: none, k: 0, normal_reference: false, delta_is_width: true, one_classifier: false,
      sample_minutes: 0.6, with_commands: true}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals: {}
    seed: 1
  result:
    rates:
      method: [mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
      accuracy: [0.9667, 0.7542, 1.0, 0.35, 0.6986, 0.6347, 0.6014, 0.6125, 0.5181, 0.7444]
      detection_rate: [0.9475, 0.705, 1.0, 0.31, 0.66, 0.7075, 0.43, 0.6025, 0.4725, 0.6875]
      false_alarm_rate: [0.0094, 0.1844, 0.0, 0.6, 0.2531, 0.4562, 0.1844, 0.375, 0.425, 0.1844]
  twin: 32ef9535
  origin: c1164daa
  checksum: e63f54b5f02a
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: none, k: 0, normal_reference: false, delta_is_width: true, one_classifier: false,
      sample_minutes: 0.6, with_commands: true}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals: {}
    seed: 2
  result:
    rates:
      method: [mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
      accuracy: [0.9153, 0.7472, 1.0, 0.5625, 0.6111, 0.6292, 0.6431, 0.5903, 0.6736, 0.5694]
      detection_rate: [0.8775, 0.73, 1.0, 0.3775, 0.7025, 0.7, 0.425, 0.495, 0.5325, 0.65]
      false_alarm_rate: [0.0375, 0.2312, 0.0, 0.2062, 0.5031, 0.4594, 0.0844, 0.2906, 0.15, 0.5312]
  twin: 32ef9535
  origin: c1164daa
  checksum: 35bd841ba0df
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: none, k: 0, normal_reference: false, delta_is_width: true, one_classifier: false,
      sample_minutes: 3, with_commands: false}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals: {}
    seed: 0
  result:
    rates:
      method: [mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
      accuracy: [0.9806, 0.6972, 0.6458, 0.6153, 0.5097, 0.5028, 0.6681, 0.5819, 0.7597, 0.625]
      detection_rate: [0.965, 0.7275, 0.7475, 0.3325, 0.675, 0.5775, 0.79, 0.5125, 0.715, 0.69]
      false_alarm_rate: [0.0, 0.3406, 0.4812, 0.0312, 0.6969, 0.5906, 0.4844, 0.3312, 0.1844, 0.4562]
  twin: 32ef9535
  origin: 8bcd4dcf
  checksum: 6aba5069f8df
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: none, k: 0, normal_reference: false, delta_is_width: true, one_classifier: false,
      sample_minutes: 3, with_commands: false}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals: {}
    seed: 1
  result:
    rates:
      method: [mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
      accuracy: [0.9833, 0.7875, 0.6222, 0.7042, 0.5694, 0.5014, 0.6722, 0.5875, 0.7889, 0.7264]
      detection_rate: [0.97, 0.885, 0.73, 0.555, 0.48, 0.5925, 0.785, 0.4075, 0.7475, 0.8275]
      false_alarm_rate: [0.0, 0.3344, 0.5125, 0.1094, 0.3188, 0.6125, 0.4688, 0.1875, 0.1594, 0.4]
  twin: 32ef9535
  origin: 8bcd4dcf
  checksum: 0a0e57aa611a
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: none, k: 0, normal_reference: false, delta_is_width: true, one_classifier: false,
      sample_minutes: 3, with_commands: false}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals: {}
    seed: 2
  result:
    rates:
      method: [mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
      accuracy: [0.9806, 0.6917, 0.6319, 0.7, 0.5417, 0.4681, 0.6875, 0.6569, 0.7417, 0.7764]
      detection_rate: [0.965, 0.7525, 0.67, 0.525, 0.74, 0.56, 0.82, 0.4325, 0.7625, 0.9375]
      false_alarm_rate: [0.0, 0.3844, 0.4156, 0.0812, 0.7062, 0.6469, 0.4781, 0.0625, 0.2844, 0.425]
  twin: 32ef9535
  origin: 8bcd4dcf
  checksum: 15539371a626
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: none, k: 0, normal_reference: false, delta_is_width: true, one_classifier: false,
      sample_minutes: 3, with_commands: false}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals: {}
    seed: 3
  result:
    rates:
      method: [mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
      accuracy: [0.9819, 0.7417, 0.5167, 0.6042, 0.5556, 0.5625, 0.5944, 0.6111, 0.6458, 0.6472]
      detection_rate: [0.9675, 0.825, 0.6225, 0.46, 0.8125, 0.855, 0.45, 0.345, 0.6275, 0.755]
      false_alarm_rate: [0.0, 0.3625, 0.6156, 0.2156, 0.7656, 0.8031, 0.225, 0.0562, 0.3312, 0.4875]
  twin: 32ef9535
  origin: 8bcd4dcf
  checksum: 49e02894e60f
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: none, k: 0, normal_reference: false, delta_is_width: true, one_classifier: false,
      sample_minutes: 3, with_commands: false}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals: {}
    seed: 4
  result:
    rates:
      method: [mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
      accuracy: [0.9792, 0.7736, 0.5972, 0.6986, 0.5625, 0.5361, 0.6917, 0.6486, 0.7056, 0.7028]
      detection_rate: [0.9625, 0.8475, 0.69, 0.4775, 0.695, 0.6925, 0.7525, 0.57, 0.7175, 0.64]
      false_alarm_rate: [0.0, 0.3188, 0.5188, 0.025, 0.6031, 0.6594, 0.3844, 0.2531, 0.3094, 0.2188]
  twin: 32ef9535
  origin: 8bcd4dcf
  checksum: a986a837f538
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: none, k: 0, normal_reference: false, delta_is_width: true, one_classifier: false,
      sample_minutes: 3, with_commands: true}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals: {}
    seed: 0
  result:
    rates:
      method: [mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
      accuracy: [0.9806, 0.7264, 1.0, 0.6444, 0.4972, 0.5292, 0.6611, 0.5792, 0.7542, 0.75]
      detection_rate: [0.965, 0.745, 1.0, 0.375, 0.6375, 0.5375, 0.745, 0.5125, 0.71, 0.765]
      false_alarm_rate: [0.0, 0.2969, 0.0, 0.0188, 0.6781, 0.4812, 0.4438, 0.3375, 0.1906, 0.2688]
  twin: 32ef9535
  origin: c1164daa
  checksum: 79064802e9d2
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: none, k: 0, normal_reference: false, delta_is_width: true, one_classifier: false,
      sample_minutes: 3, with_commands: true}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals: {}
    seed: 1
  result:
    rates:
      method: [mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
      accuracy: [0.9861, 0.8028, 1.0, 0.7208, 0.5597, 0.4958, 0.7, 0.5625, 0.7792, 0.6361]
      detection_rate: [0.975, 0.885, 1.0, 0.53, 0.46, 0.55, 0.82, 0.36, 0.7425, 0.385]
      false_alarm_rate: [0.0, 0.3, 0.0, 0.0406, 0.3156, 0.5719, 0.45, 0.1844, 0.175, 0.05]
  twin: 32ef9535
  origin: c1164daa
  checksum: 2e9ef59cc857
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: none, k: 0, normal_reference: false, delta_is_width: true, one_classifier: false,
      sample_minutes: 3, with_commands: true}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals: {}
    seed: 2
  result:
    rates:
      method: [mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
      accuracy: [0.9819, 0.7083, 1.0, 0.6972, 0.5444, 0.5028, 0.7111, 0.6431, 0.7417, 0.7264]
      detection_rate: [0.9675, 0.76, 1.0, 0.515, 0.7375, 0.4225, 0.84, 0.4125, 0.75, 0.7175]
      false_alarm_rate: [0.0, 0.3562, 0.0, 0.075, 0.6969, 0.3969, 0.45, 0.0688, 0.2688, 0.2625]
  twin: 32ef9535
  origin: c1164daa
  checksum: 55daff953bee
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: none, k: 0, normal_reference: false, delta_is_width: true, one_classifier: true,
      sample_minutes: 0.6, with_commands: false}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals: {}
    seed: 0
  result:
    rates:
      method: [mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
      accuracy: [0.7875, 0.6833, 0.7778, 0.7125, 0.6292, 0.4833, 0.7069, 0.6361, 0.4764, 0.7]
      detection_rate: [0.9325, 0.6825, 0.8375, 0.7475, 0.56, 0.42, 0.805, 0.6325, 0.365, 0.665]
      false_alarm_rate: [0.3938, 0.3156, 0.2969, 0.3312, 0.2844, 0.4375, 0.4156, 0.3594, 0.3844, 0.2562]
  twin: 32ef9535
  origin: ec75e5f8
  checksum: 49e8fa0ee6ec
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: none, k: 0, normal_reference: false, delta_is_width: true, one_classifier: true,
      sample_minutes: 0.6, with_commands: false}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals: {}
    seed: 1
  result:
    rates:
      method: [mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
      accuracy: [0.725, 0.7069, 0.8292, 0.4819, 0.5375, 0.5194, 0.6403, 0.6042, 0.5014, 0.55]
      detection_rate: [0.8725, 0.7725, 0.965, 0.385, 0.4825, 0.43, 0.6625, 0.5325, 0.3925, 0.5425]
      false_alarm_rate: [0.4594, 0.375, 0.3406, 0.3969, 0.3938, 0.3688, 0.3875, 0.3062, 0.3625, 0.4406]
  twin: 32ef9535
  origin: ec75e5f8
  checksum: 9ab29dee6afb
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: none, k: 0, normal_reference: false, delta_is_width: true, one_classifier: true,
      sample_minutes: 0.6, with_commands: false}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals: {}
    seed: 2
  result:
    rates:
      method: [mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
      accuracy: [0.8653, 0.7111, 0.7319, 0.6208, 0.6153, 0.5681, 0.6444, 0.6722, 0.6347, 0.6]
      detection_rate: [0.95, 0.765, 0.805, 0.565, 0.485, 0.42, 0.5425, 0.615, 0.55, 0.6075]
      false_alarm_rate: [0.2406, 0.3562, 0.3594, 0.3094, 0.2219, 0.2469, 0.2281, 0.2562, 0.2594, 0.4094]
  twin: 32ef9535
  origin: ec75e5f8
  checksum: 39de193470d6
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: none, k: 0, normal_reference: false, delta_is_width: true, one_classifier: true,
      sample_minutes: 0.6, with_commands: true}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals: {}
    seed: 0
  result:
    rates:
      method: [mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
      accuracy: [0.8153, 0.6972, 0.9, 0.7056, 0.6708, 0.6667, 0.7556, 0.675, 0.4875, 0.7236]
      detection_rate: [0.9, 0.6125, 1.0, 0.69, 0.545, 0.685, 0.8025, 0.62, 0.31, 0.5975]
      false_alarm_rate: [0.2906, 0.1969, 0.225, 0.275, 0.1719, 0.3562, 0.3031, 0.2562, 0.2906, 0.1188]
  twin: 32ef9535
  origin: ec75e5f8
  checksum: 7a1f2d004419
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: none, k: 0, normal_reference: false, delta_is_width: true, one_classifier: true,
      sample_minutes: 0.6, with_commands: true}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals: {}
    seed: 1
  result:
    rates:
      method: [mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
      accuracy: [0.8181, 0.7486, 0.9264, 0.5014, 0.5653, 0.6222, 0.6792, 0.6069, 0.5056, 0.6306]
      detection_rate: [0.85, 0.725, 1.0, 0.3325, 0.445, 0.475, 0.62, 0.46, 0.2575, 0.5725]
      false_alarm_rate: [0.2219, 0.2219, 0.1656, 0.2875, 0.2844, 0.1938, 0.2469, 0.2094, 0.1844, 0.2969]
  twin: 32ef9535
  origin: ec75e5f8
  checksum: 0c8f532b70b6
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: none, k: 0, normal_reference: false, delta_is_width: true, one_classifier: true,
      sample_minutes: 0.6, with_commands: true}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals: {}
    seed: 2
  result:
    rates:
      method: [mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
      accuracy: [0.8528, 0.6833, 0.8931, 0.6917, 0.6806, 0.5528, 0.6542, 0.6639, 0.6153, 0.6792]
      detection_rate: [0.885, 0.6525, 1.0, 0.5675, 0.5075, 0.31, 0.46, 0.52, 0.4, 0.63]
      false_alarm_rate: [0.1875, 0.2781, 0.2406, 0.1531, 0.1031, 0.1438, 0.1031, 0.1562, 0.1156, 0.2594]
  twin: 32ef9535
  origin: ec75e5f8
  checksum: 988a1f125521
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: none, k: 0, normal_reference: false, delta_is_width: true, one_classifier: true,
      sample_minutes: 3, with_commands: false}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals: {}
    seed: 0
  result:
    rates:
      method: [mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
      accuracy: [0.8833, 0.7014, 0.5181, 0.5542, 0.5125, 0.4833, 0.6097, 0.6514, 0.7694, 0.5986]
      detection_rate: [0.935, 0.595, 0.295, 0.39, 0.2925, 0.195, 0.465, 0.505, 0.75, 0.52]
      false_alarm_rate: [0.1812, 0.1656, 0.2031, 0.2406, 0.2125, 0.1562, 0.2094, 0.1656, 0.2062, 0.3031]
  twin: 32ef9535
  origin: ec75e5f8
  checksum: 109358111f58
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: none, k: 0, normal_reference: false, delta_is_width: true, one_classifier: true,
      sample_minutes: 3, with_commands: false}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals: {}
    seed: 1
  result:
    rates:
      method: [mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
      accuracy: [0.8111, 0.7347, 0.4694, 0.5431, 0.4903, 0.5083, 0.7097, 0.5542, 0.7833, 0.7264]
      detection_rate: [0.95, 0.8525, 0.31, 0.56, 0.3725, 0.39, 0.73, 0.53, 0.8425, 0.7575]
      false_alarm_rate: [0.3625, 0.4125, 0.3312, 0.4781, 0.3625, 0.3438, 0.3156, 0.4156, 0.2906, 0.3125]
  twin: 32ef9535
  origin: ec75e5f8
  checksum: 9f69a2e08dfb
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: none, k: 0, normal_reference: false, delta_is_width: true, one_classifier: true,
      sample_minutes: 3, with_commands: false}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals: {}
    seed: 2
  result:
    rates:
      method: [mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
      accuracy: [0.8542, 0.7056, 0.475, 0.6278, 0.4875, 0.4917, 0.7778, 0.5319, 0.7597, 0.7056]
      detection_rate: [0.9525, 0.755, 0.3875, 0.6575, 0.3825, 0.355, 0.8075, 0.395, 0.81, 0.705]
      false_alarm_rate: [0.2688, 0.3562, 0.4156, 0.4094, 0.3812, 0.3375, 0.2594, 0.2969, 0.3031, 0.2938]
  twin: 32ef9535
  origin: ec75e5f8
  checksum: 11e65e4661df
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: none, k: 0, normal_reference: false, delta_is_width: true, one_classifier: true,
      sample_minutes: 3, with_commands: true}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals: {}
    seed: 0
  result:
    rates:
      method: [mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
      accuracy: [0.9486, 0.7153, 0.9944, 0.6611, 0.4556, 0.6333, 0.6736, 0.6653, 0.7778, 0.8208]
      detection_rate: [0.9225, 0.49, 1.0, 0.4175, 0.035, 0.345, 0.4325, 0.4025, 0.6075, 0.75]
      false_alarm_rate: [0.0188, 0.0031, 0.0125, 0.0344, 0.0188, 0.0062, 0.025, 0.0062, 0.0094, 0.0906]
  twin: 32ef9535
  origin: ec75e5f8
  checksum: 39ac0b77970f
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: none, k: 0, normal_reference: false, delta_is_width: true, one_classifier: true,
      sample_minutes: 3, with_commands: true}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals: {}
    seed: 1
  result:
    rates:
      method: [mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
      accuracy: [0.9403, 0.7056, 0.9806, 0.6514, 0.4639, 0.6181, 0.7069, 0.5639, 0.7972, 0.7028]
      detection_rate: [0.9275, 0.5375, 1.0, 0.495, 0.0775, 0.365, 0.5075, 0.305, 0.66, 0.5075]
      false_alarm_rate: [0.0438, 0.0844, 0.0438, 0.1531, 0.0531, 0.0656, 0.0438, 0.1125, 0.0312, 0.0531]
  twin: 32ef9535
  origin: ec75e5f8
  checksum: c83819b3c93d
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: none, k: 0, normal_reference: false, delta_is_width: true, one_classifier: true,
      sample_minutes: 3, with_commands: true}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals: {}
    seed: 2
  result:
    rates:
      method: [mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
      accuracy: [0.9569, 0.7167, 0.9931, 0.6944, 0.4472, 0.6722, 0.7111, 0.6111, 0.7125, 0.7458]
      detection_rate: [0.925, 0.4975, 1.0, 0.4725, 0.0175, 0.4175, 0.4825, 0.3, 0.4975, 0.5425]
      false_alarm_rate: [0.0031, 0.0094, 0.0156, 0.0281, 0.0156, 0.0094, 0.0031, 0.0, 0.0188, 0.0]
  twin: 32ef9535
  origin: ec75e5f8
  checksum: ebf67ac6f868
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: relative, k: 10, normal_reference: false, delta_is_width: true, one_classifier: false,
      sample_minutes: 3, with_commands: false}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.01, 0.1, 1]
      polynomial:
        r: [0]
        c: [1, 2, 3]
        d: [1, 2, 3]
    seed: 0
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.6181,
        0.5431, 0.5653, 0.8028, 0.5431, 0.65, 0.6361, 0.7111, 0.5597, 0.5236, 0.5792, 0.5847, 0.5903,
        0.7542, 0.5833, 0.7694, 0.7069, 0.7292, 0.5444, 0.5667]
      detection_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.635, 0.58, 0.575, 0.8575, 0.5925,
        0.7025, 0.6625, 0.8575, 0.6175, 0.575, 0.7375, 0.6575, 0.64, 0.91, 0.6625, 0.85, 0.765, 0.87,
        0.6175, 0.6575]
      false_alarm_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.4031, 0.5031, 0.4469, 0.2656,
        0.5188, 0.4156, 0.3969, 0.4719, 0.5125, 0.5406, 0.6188, 0.5062, 0.4719, 0.4406, 0.5156, 0.3312,
        0.3656, 0.4469, 0.5469, 0.5469]
  twin: 32ef9535
  origin: c1164daa
  checksum: 3cb0c0c8b80b
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: relative, k: 10, normal_reference: false, delta_is_width: true, one_classifier: false,
      sample_minutes: 3, with_commands: false}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.01, 0.1, 1]
      polynomial:
        r: [0]
        c: [1, 2, 3]
        d: [1, 2, 3]
    seed: 1
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5736,
        0.5889, 0.6278, 0.6917, 0.5958, 0.8069, 0.7264, 0.6903, 0.5722, 0.6444, 0.5639, 0.5806, 0.6292,
        0.6972, 0.5986, 0.8, 0.7389, 0.6917, 0.5778, 0.6514]
      detection_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.73, 0.7425, 0.735, 0.8925,
        0.67, 0.8175, 0.8425, 0.81, 0.685, 0.7775, 0.7125, 0.7475, 0.7325, 0.8925, 0.6825, 0.815, 0.8625,
        0.805, 0.695, 0.7775]
      false_alarm_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.6219, 0.6031, 0.5062, 0.5594,
        0.4969, 0.2062, 0.4188, 0.4594, 0.5688, 0.5219, 0.6219, 0.6281, 0.5, 0.5469, 0.5062, 0.2188, 0.4156,
        0.45, 0.5688, 0.5062]
  twin: 32ef9535
  origin: c1164daa
  checksum: 23371a59f1da
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: relative, k: 10, normal_reference: false, delta_is_width: true, one_classifier: false,
      sample_minutes: 3, with_commands: false}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.01, 0.1, 1]
      polynomial:
        r: [0]
        c: [1, 2, 3]
        d: [1, 2, 3]
    seed: 2
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.6139,
        0.4931, 0.6319, 0.625, 0.5431, 0.7486, 0.6181, 0.7417, 0.5903, 0.6264, 0.5764, 0.5389, 0.6403,
        0.5583, 0.6153, 0.7597, 0.6542, 0.7514, 0.6403, 0.6139]
      detection_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.735, 0.6375, 0.6225, 0.74,
        0.5775, 0.7675, 0.71, 0.8875, 0.715, 0.6875, 0.7525, 0.7125, 0.7275, 0.66, 0.6725, 0.8275, 0.7075,
        0.875, 0.86, 0.6975]
      false_alarm_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.5375, 0.6875, 0.3562, 0.5188,
        0.5, 0.275, 0.4969, 0.4406, 0.5656, 0.45, 0.6438, 0.6781, 0.4688, 0.5688, 0.4562, 0.325, 0.4125,
        0.4031, 0.6344, 0.4906]
  twin: 32ef9535
  origin: c1164daa
  checksum: 96503810c7be
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: relative, k: 10, normal_reference: true, delta_is_width: true, one_classifier: false,
      sample_minutes: 0.6, with_commands: false}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.1]
      polynomial:
        r: [0]
        c: [1]
        d: [1]
    seed: 0
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.9653,
        0.7208, 0.9861, 0.7181, 0.6125, 0.7972, 0.7, 0.65, 0.6042, 0.6819, 0.9667, 0.7375, 0.9861, 0.7194,
        0.6153, 0.8056, 0.7056, 0.6458, 0.6042, 0.6778]
      detection_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.9575, 0.89, 0.9975, 0.785,
        0.765, 0.9325, 0.6625, 0.865, 0.5825, 0.7375, 0.96, 0.91, 1.0, 0.7975, 0.765, 0.9275, 0.665, 0.855,
        0.5775, 0.725]
      false_alarm_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.025, 0.4906, 0.0281, 0.3656,
        0.5781, 0.3719, 0.2531, 0.6188, 0.3688, 0.3875, 0.025, 0.4781, 0.0312, 0.3781, 0.5719, 0.3469,
        0.2438, 0.6156, 0.3625, 0.3812]
  twin: 32ef9535
  origin: 940db7e1
  checksum: a0297291ad38
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: relative, k: 10, normal_reference: true, delta_is_width: true, one_classifier: false,
      sample_minutes: 0.6, with_commands: false}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.1]
      polynomial:
        r: [0]
        c: [1]
        d: [1]
    seed: 1
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.9097,
        0.7444, 0.9153, 0.8056, 0.6514, 0.7361, 0.7042, 0.7181, 0.6042, 0.6264, 0.9208, 0.75, 0.9236,
        0.8056, 0.6542, 0.7444, 0.7056, 0.7181, 0.6056, 0.6194]
      detection_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.9325, 0.8275, 0.9975, 0.9675,
        0.8875, 0.845, 0.89, 0.92, 0.74, 0.79, 0.9425, 0.84, 0.9975, 0.965, 0.885, 0.855, 0.88, 0.9225,
        0.7425, 0.78]
      false_alarm_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.1188, 0.3594, 0.1875, 0.3969,
        0.6438, 0.4, 0.5281, 0.5344, 0.5656, 0.5781, 0.1062, 0.3625, 0.1688, 0.3938, 0.6344, 0.3938, 0.5125,
        0.5375, 0.5656, 0.5812]
  twin: 32ef9535
  origin: 940db7e1
  checksum: 2b384cb7c519
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: relative, k: 10, normal_reference: true, delta_is_width: true, one_classifier: false,
      sample_minutes: 0.6, with_commands: false}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.1]
      polynomial:
        r: [0]
        c: [1]
        d: [1]
    seed: 2
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.8833,
        0.6583, 0.9764, 0.6958, 0.5792, 0.7917, 0.7097, 0.6486, 0.6903, 0.6458, 0.8889, 0.65, 0.9764,
        0.7056, 0.5778, 0.7931, 0.7125, 0.65, 0.7, 0.6403]
      detection_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.9325, 0.9225, 0.985, 0.9275,
        0.8825, 0.9175, 0.92, 0.8325, 0.65, 0.82, 0.9425, 0.9225, 0.9875, 0.9425, 0.8925, 0.9225, 0.9175,
        0.835, 0.6525, 0.8225]
      false_alarm_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.1781, 0.6719, 0.0344, 0.5938,
        0.8, 0.3656, 0.5531, 0.5812, 0.2594, 0.5719, 0.1781, 0.6906, 0.0375, 0.5906, 0.8156, 0.3688, 0.5438,
        0.5812, 0.2406, 0.5875]
  twin: 32ef9535
  origin: 940db7e1
  checksum: 1eaeaf54567b
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: relative, k: 30, normal_reference: false, delta_is_width: true, one_classifier: false,
      sample_minutes: 3, with_commands: false}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.01, 0.1, 1]
      polynomial:
        r: [0]
        c: [1, 2, 3]
        d: [1, 2, 3]
    seed: 0
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.6181,
        0.5597, 0.65, 0.8778, 0.5819, 0.8375, 0.7736, 0.7639, 0.6486, 0.6236, 0.625, 0.5542, 0.6444, 0.8764,
        0.5653, 0.8431, 0.7694, 0.7722, 0.6542, 0.6222]
      detection_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.695, 0.62, 0.63, 0.9075, 0.6575,
        0.8775, 0.785, 0.885, 0.605, 0.7425, 0.6875, 0.6075, 0.6325, 0.9125, 0.65, 0.8775, 0.7775, 0.8925,
        0.6125, 0.7375]
      false_alarm_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.4781, 0.5156, 0.325, 0.1594,
        0.5125, 0.2125, 0.2406, 0.3875, 0.2969, 0.525, 0.4531, 0.5125, 0.3406, 0.1688, 0.5406, 0.2, 0.2406,
        0.3781, 0.2938, 0.5219]
  twin: 32ef9535
  origin: 8bcd4dcf
  checksum: 25b10352db0f
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: relative, k: 30, normal_reference: false, delta_is_width: true, one_classifier: false,
      sample_minutes: 3, with_commands: false}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.01, 0.1, 1]
      polynomial:
        r: [0]
        c: [1, 2, 3]
        d: [1, 2, 3]
    seed: 1
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.6597,
        0.575, 0.6375, 0.7917, 0.6069, 0.8764, 0.7722, 0.7167, 0.6389, 0.725, 0.6542, 0.5764, 0.6375,
        0.7847, 0.6056, 0.8819, 0.7694, 0.7125, 0.6347, 0.7167]
      detection_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.7225, 0.6975, 0.755, 0.9275,
        0.68, 0.8775, 0.8175, 0.755, 0.765, 0.7625, 0.72, 0.7025, 0.755, 0.9275, 0.6825, 0.885, 0.8075,
        0.7625, 0.7675, 0.7575]
      false_alarm_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.4188, 0.5781, 0.5094, 0.3781,
        0.4844, 0.125, 0.2844, 0.3312, 0.5188, 0.3219, 0.4281, 0.5812, 0.5094, 0.3938, 0.4906, 0.1219,
        0.2781, 0.35, 0.5312, 0.3344]
  twin: 32ef9535
  origin: 8bcd4dcf
  checksum: 3261ed5909a0
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: relative, k: 30, normal_reference: false, delta_is_width: true, one_classifier: false,
      sample_minutes: 3, with_commands: false}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.01, 0.1, 1]
      polynomial:
        r: [0]
        c: [1, 2, 3]
        d: [1, 2, 3]
    seed: 2
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.6236,
        0.5181, 0.6931, 0.8194, 0.6444, 0.8278, 0.7528, 0.8153, 0.6764, 0.7542, 0.6167, 0.5153, 0.6958,
        0.8139, 0.6472, 0.825, 0.7653, 0.8139, 0.6847, 0.7514]
      detection_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.71, 0.6825, 0.735, 0.8975,
        0.6525, 0.87, 0.7975, 0.8725, 0.815, 0.8175, 0.695, 0.675, 0.7425, 0.8975, 0.6425, 0.8675, 0.8175,
        0.87, 0.83, 0.825]
      false_alarm_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.4844, 0.6875, 0.3594, 0.2781,
        0.3656, 0.225, 0.3031, 0.2562, 0.4969, 0.325, 0.4812, 0.6844, 0.3625, 0.2906, 0.3469, 0.2281,
        0.3, 0.2562, 0.4969, 0.3406]
  twin: 32ef9535
  origin: 8bcd4dcf
  checksum: c1ce9af34ce2
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: relative, k: 30, normal_reference: false, delta_is_width: true, one_classifier: false,
      sample_minutes: 3, with_commands: false}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.01, 0.1, 1]
      polynomial:
        r: [0]
        c: [1, 2, 3]
        d: [1, 2, 3]
    seed: 3
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.6208,
        0.5736, 0.7458, 0.8472, 0.6583, 0.8389, 0.6792, 0.7736, 0.6306, 0.7292, 0.6222, 0.5736, 0.75,
        0.8472, 0.6556, 0.8472, 0.6847, 0.7764, 0.6292, 0.7222]
      detection_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.64, 0.69, 0.8175, 0.915, 0.7075,
        0.875, 0.765, 0.855, 0.7225, 0.76, 0.6425, 0.6925, 0.8275, 0.9125, 0.695, 0.8775, 0.78, 0.8675,
        0.7125, 0.76]
      false_alarm_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.4031, 0.5719, 0.3438, 0.2375,
        0.4031, 0.2062, 0.4281, 0.3281, 0.4844, 0.3094, 0.4031, 0.575, 0.3469, 0.2344, 0.3938, 0.1906,
        0.4344, 0.3375, 0.475, 0.325]
  twin: 32ef9535
  origin: 8bcd4dcf
  checksum: a1004549ef01
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: relative, k: 30, normal_reference: false, delta_is_width: true, one_classifier: false,
      sample_minutes: 3, with_commands: false}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.01, 0.1, 1]
      polynomial:
        r: [0]
        c: [1, 2, 3]
        d: [1, 2, 3]
    seed: 4
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.6944,
        0.6097, 0.7403, 0.7972, 0.6069, 0.7972, 0.7875, 0.7861, 0.6306, 0.5736, 0.7097, 0.6069, 0.7389,
        0.7931, 0.6125, 0.8014, 0.7861, 0.7847, 0.6264, 0.5778]
      detection_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.765, 0.7025, 0.79, 0.9325,
        0.525, 0.785, 0.8075, 0.825, 0.7, 0.675, 0.775, 0.7075, 0.785, 0.9375, 0.53, 0.7925, 0.7925, 0.8225,
        0.6925, 0.6725]
      false_alarm_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.3938, 0.5062, 0.3219, 0.3719,
        0.2906, 0.1875, 0.2375, 0.2625, 0.4562, 0.5531, 0.3719, 0.5188, 0.3188, 0.3875, 0.2844, 0.1875,
        0.2219, 0.2625, 0.4562, 0.5406]
  twin: 32ef9535
  origin: 8bcd4dcf
  checksum: 70f76c512d06
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: relative, k: 30, normal_reference: true, delta_is_width: true, one_classifier: false,
      sample_minutes: 3, with_commands: true}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.01, 0.1, 1]
      polynomial:
        r: [0]
        c: [1, 2, 3]
        d: [1, 2, 3]
    seed: 0
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.9917,
        0.7444, 0.9389, 0.9306, 0.6153, 0.9486, 0.8556, 0.8458, 0.7542, 0.8736, 0.9917, 0.7778, 0.9792,
        0.9139, 0.5958, 0.95, 0.8667, 0.8278, 0.7708, 0.875]
      detection_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.985, 0.7625, 0.915, 0.91, 0.5725,
        0.9375, 0.8325, 0.85, 0.685, 0.985, 0.99, 0.855, 0.985, 0.93, 0.655, 0.95, 0.8925, 0.86, 0.7975,
        0.98]
      false_alarm_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0, 0.2781, 0.0312, 0.0438,
        0.3312, 0.0375, 0.1156, 0.1594, 0.1594, 0.2656, 0.0062, 0.3188, 0.0281, 0.1062, 0.4781, 0.05,
        0.1656, 0.2125, 0.2625, 0.2562]
  twin: 32ef9535
  origin: 940db7e1
  checksum: 038f2623f356
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: relative, k: 30, normal_reference: true, delta_is_width: true, one_classifier: false,
      sample_minutes: 3, with_commands: true}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.01, 0.1, 1]
      polynomial:
        r: [0]
        c: [1, 2, 3]
        d: [1, 2, 3]
    seed: 1
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.9917,
        0.7639, 0.9556, 0.8764, 0.5847, 0.9486, 0.8875, 0.8986, 0.8125, 0.9722, 0.9903, 0.7431, 0.9875,
        0.8097, 0.6194, 0.9569, 0.8611, 0.8708, 0.8139, 0.9653]
      detection_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.99, 0.74, 0.945, 0.92, 0.5475,
        0.92, 0.8575, 0.88, 0.85, 0.975, 0.9875, 0.8, 0.9975, 0.9, 0.5975, 0.9625, 0.91, 0.8875, 0.8875,
        0.98]
      false_alarm_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0062, 0.2062, 0.0312, 0.1781,
        0.3688, 0.0156, 0.075, 0.0781, 0.2344, 0.0312, 0.0062, 0.3281, 0.025, 0.3031, 0.3531, 0.05, 0.2,
        0.15, 0.2781, 0.0531]
  twin: 32ef9535
  origin: 940db7e1
  checksum: 56d99bba6e7b
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: relative, k: 30, normal_reference: true, delta_is_width: true, one_classifier: false,
      sample_minutes: 3, with_commands: true}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.01, 0.1, 1]
      polynomial:
        r: [0]
        c: [1, 2, 3]
        d: [1, 2, 3]
    seed: 2
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.9819,
        0.6944, 0.9514, 0.8972, 0.5903, 0.9611, 0.8333, 0.8375, 0.7944, 0.9556, 0.9903, 0.7139, 0.9764,
        0.9236, 0.6472, 0.9431, 0.825, 0.8472, 0.8028, 0.9417]
      detection_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.9925, 0.6925, 0.93, 0.8875,
        0.4325, 0.9575, 0.9, 0.74, 0.8275, 0.935, 0.9925, 0.85, 0.975, 0.9225, 0.665, 0.9525, 0.925, 0.8,
        0.895, 0.9325]
      false_alarm_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0312, 0.3031, 0.0219, 0.0906,
        0.2125, 0.0344, 0.25, 0.0406, 0.2469, 0.0188, 0.0125, 0.4562, 0.0219, 0.075, 0.375, 0.0688, 0.3,
        0.0938, 0.3125, 0.0469]
  twin: 32ef9535
  origin: 940db7e1
  checksum: 6b278ccb8e6f
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: z-score, k: 10, normal_reference: true, delta_is_width: true, one_classifier: false,
      sample_minutes: 0.6, with_commands: false}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.1]
      polynomial:
        r: [0]
        c: [1]
        d: [1]
    seed: 0
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.9236,
        0.7778, 0.9903, 0.6722, 0.6917, 0.6569, 0.4792, 0.6556, 0.6778, 0.5653, 0.9222, 0.7792, 0.9931,
        0.6875, 0.6903, 0.6597, 0.4806, 0.6611, 0.6764, 0.5625]
      detection_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.9025, 0.7475, 0.985, 0.6825,
        0.6675, 0.7775, 0.44, 0.5725, 0.74, 0.4825, 0.9025, 0.7475, 0.9875, 0.7075, 0.66, 0.78, 0.44,
        0.58, 0.7425, 0.4825]
      false_alarm_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.05, 0.1844, 0.0031, 0.3406,
        0.2781, 0.4938, 0.4719, 0.2406, 0.4, 0.3312, 0.0531, 0.1812, 0.0, 0.3375, 0.2719, 0.4906, 0.4688,
        0.2375, 0.4062, 0.3375]
  twin: 32ef9535
  origin: 8bcd4dcf
  checksum: dfa6f50a3fcd
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: z-score, k: 10, normal_reference: true, delta_is_width: true, one_classifier: false,
      sample_minutes: 0.6, with_commands: false}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.1]
      polynomial:
        r: [0]
        c: [1]
        d: [1]
    seed: 1
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.8917,
        0.8125, 0.9472, 0.3236, 0.6097, 0.5278, 0.5222, 0.775, 0.5472, 0.7194, 0.9, 0.8, 0.9514, 0.3278,
        0.6069, 0.525, 0.5319, 0.7681, 0.5431, 0.7167]
      detection_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.95, 0.73, 0.985, 0.0775, 0.5425,
        0.525, 0.3775, 0.85, 0.53, 0.7325, 0.945, 0.71, 0.985, 0.075, 0.5375, 0.5175, 0.38, 0.85, 0.525,
        0.73]
      false_alarm_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.1812, 0.0844, 0.1, 0.3688,
        0.3062, 0.4688, 0.2969, 0.3188, 0.4312, 0.2969, 0.1562, 0.0875, 0.0906, 0.3562, 0.3062, 0.4656,
        0.2781, 0.3344, 0.4344, 0.3]
  twin: 32ef9535
  origin: 8bcd4dcf
  checksum: 72bead5cd6d9
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: z-score, k: 10, normal_reference: true, delta_is_width: true, one_classifier: false,
      sample_minutes: 0.6, with_commands: false}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.1]
      polynomial:
        r: [0]
        c: [1]
        d: [1]
    seed: 2
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.9347,
        0.7, 0.9903, 0.525, 0.5917, 0.5417, 0.5806, 0.625, 0.6556, 0.5681, 0.9319, 0.7042, 0.9889, 0.5278,
        0.6, 0.5431, 0.5792, 0.6278, 0.6611, 0.5736]
      detection_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.93, 0.72, 0.9975, 0.435, 0.5775,
        0.4225, 0.4275, 0.6225, 0.6075, 0.78, 0.9225, 0.7175, 0.9925, 0.435, 0.59, 0.4225, 0.4325, 0.6225,
        0.6175, 0.7825]
      false_alarm_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0594, 0.325, 0.0188, 0.3625,
        0.3906, 0.3094, 0.2281, 0.3719, 0.2844, 0.6969, 0.0562, 0.3125, 0.0156, 0.3562, 0.3875, 0.3062,
        0.2375, 0.3656, 0.2844, 0.6875]
  twin: 32ef9535
  origin: 8bcd4dcf
  checksum: 2a8bec4282e8
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: z-score, k: 30, normal_reference: false, delta_is_width: true, one_classifier: false,
      sample_minutes: 0.6, with_commands: false}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.1]
      polynomial:
        r: [0]
        c: [1]
        d: [1]
    seed: 0
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.6208,
        0.6375, 0.7694, 0.625, 0.6292, 0.5653, 0.3597, 0.6181, 0.7097, 0.5597, 0.6306, 0.6403, 0.7667,
        0.6306, 0.6292, 0.5653, 0.3625, 0.6194, 0.7097, 0.5736]
      detection_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.62, 0.6525, 0.8525, 0.6625,
        0.64, 0.5875, 0.315, 0.515, 0.73, 0.57, 0.62, 0.665, 0.8525, 0.6575, 0.6375, 0.5825, 0.325, 0.5125,
        0.7225, 0.5925]
      false_alarm_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.3781, 0.3812, 0.3344, 0.4219,
        0.3844, 0.4625, 0.5844, 0.2531, 0.3156, 0.4531, 0.3562, 0.3906, 0.3406, 0.4031, 0.3812, 0.4562,
        0.5906, 0.2469, 0.3062, 0.45]
  twin: 32ef9535
  origin: 940db7e1
  checksum: 0cb26558db68
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: z-score, k: 30, normal_reference: false, delta_is_width: true, one_classifier: false,
      sample_minutes: 0.6, with_commands: false}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.1]
      polynomial:
        r: [0]
        c: [1]
        d: [1]
    seed: 1
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.6653,
        0.6347, 0.7833, 0.3264, 0.5639, 0.5458, 0.4597, 0.6889, 0.5125, 0.7778, 0.6625, 0.6375, 0.7819,
        0.3194, 0.5597, 0.5472, 0.4528, 0.6806, 0.5139, 0.7653]
      detection_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.6625, 0.4875, 0.805, 0.1275,
        0.575, 0.57, 0.2475, 0.84, 0.47, 0.8675, 0.66, 0.4825, 0.8075, 0.1125, 0.57, 0.5825, 0.24, 0.83,
        0.475, 0.865]
      false_alarm_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.3312, 0.1812, 0.2438, 0.425,
        0.45, 0.4844, 0.275, 0.5, 0.4344, 0.3344, 0.3344, 0.1688, 0.25, 0.4219, 0.4531, 0.4969, 0.2812,
        0.5062, 0.4375, 0.3594]
  twin: 32ef9535
  origin: 940db7e1
  checksum: f4d7d0ce92ee
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: z-score, k: 30, normal_reference: false, delta_is_width: true, one_classifier: false,
      sample_minutes: 0.6, with_commands: false}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.1]
      polynomial:
        r: [0]
        c: [1]
        d: [1]
    seed: 2
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.6194,
        0.5431, 0.7208, 0.5333, 0.6708, 0.6, 0.6597, 0.6722, 0.4944, 0.4764, 0.6194, 0.5347, 0.7278, 0.5306,
        0.6722, 0.5903, 0.6569, 0.6681, 0.4917, 0.4764]
      detection_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.5625, 0.52, 0.7275, 0.48, 0.66,
        0.5425, 0.6675, 0.7, 0.35, 0.59, 0.5575, 0.5175, 0.7175, 0.4825, 0.67, 0.5325, 0.6675, 0.6975,
        0.3375, 0.5875]
      false_alarm_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.3094, 0.4281, 0.2875, 0.4,
        0.3156, 0.3281, 0.35, 0.3625, 0.325, 0.6656, 0.3031, 0.4438, 0.2594, 0.4094, 0.325, 0.3375, 0.3562,
        0.3688, 0.3156, 0.6625]
  twin: 32ef9535
  origin: 940db7e1
  checksum: f0e37b4c78a7
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: z-score, k: 30, normal_reference: false, delta_is_width: true, one_classifier: false,
      sample_minutes: 3, with_commands: true}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.1]
      polynomial:
        r: [0]
        c: [1]
        d: [1]
    seed: 0
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5792,
        0.5958, 0.8736, 0.5639, 0.4819, 0.4792, 0.5222, 0.3097, 0.6778, 0.5042, 0.5931, 0.5958, 0.8764,
        0.5625, 0.4764, 0.4736, 0.5139, 0.3056, 0.6764, 0.5083]
      detection_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.875, 0.455, 0.9275, 0.685,
        0.46, 0.5575, 0.6925, 0.1525, 0.75, 0.59, 0.885, 0.455, 0.925, 0.715, 0.4625, 0.555, 0.685, 0.1425,
        0.75, 0.5925]
      false_alarm_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.7906, 0.2281, 0.1938, 0.5875,
        0.4906, 0.6188, 0.6906, 0.4938, 0.4125, 0.6031, 0.7719, 0.2281, 0.1844, 0.6281, 0.5062, 0.6281,
        0.7, 0.4906, 0.4156, 0.5969]
  twin: 32ef9535
  origin: c1164daa
  checksum: 88a9789add7e
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: z-score, k: 30, normal_reference: false, delta_is_width: true, one_classifier: false,
      sample_minutes: 3, with_commands: true}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.1]
      polynomial:
        r: [0]
        c: [1]
        d: [1]
    seed: 1
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5639,
        0.6306, 0.8847, 0.575, 0.5611, 0.2764, 0.5514, 0.4944, 0.7097, 0.3694, 0.5778, 0.6319, 0.8847,
        0.5708, 0.5778, 0.275, 0.5486, 0.4889, 0.7111, 0.3694]
      detection_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.6375, 0.6975, 0.9025, 0.505,
        0.3575, 0.2325, 0.6825, 0.4925, 0.6925, 0.1925, 0.66, 0.695, 0.9, 0.4775, 0.37, 0.2275, 0.685,
        0.48, 0.6875, 0.18]
      false_alarm_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.5281, 0.4531, 0.1375, 0.3375,
        0.1844, 0.6688, 0.6125, 0.5031, 0.2688, 0.4094, 0.525, 0.4469, 0.1344, 0.3125, 0.1625, 0.6656,
        0.6219, 0.5, 0.2594, 0.3938]
  twin: 32ef9535
  origin: c1164daa
  checksum: 52f40c1c2fbe
- arguments:
    faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    modes: [1, 3]
    choices: {formula: z-score, k: 30, normal_reference: false, delta_is_width: true, one_classifier: false,
      sample_minutes: 3, with_commands: true}
    mixed: {r: 0.5, delta: 0.1, c: 1, d: 1}
    rivals:
      RBF:
        r: [1]
        delta: [0.1]
      polynomial:
        r: [0]
        c: [1]
        d: [1]
    seed: 2
  result:
    rates:
      method: [RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, RBF, polynomial, polynomial, polynomial, polynomial,
        polynomial, polynomial, polynomial, polynomial, polynomial, polynomial, mixed, mixed, mixed, mixed,
        mixed, mixed, mixed, mixed, mixed, mixed]
      fault: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11, 12, 13, 18, 19, 1, 5, 7, 8, 9, 11,
        12, 13, 18, 19]
      accuracy: [0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.5556, 0.725,
        0.6, 0.8819, 0.4083, 0.5125, 0.4125, 0.4361, 0.5028, 0.6347, 0.4681, 0.7181, 0.6083, 0.8819, 0.4014,
        0.5097, 0.4167, 0.4278, 0.5056, 0.6389, 0.4764]
      detection_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.9475, 0.62, 0.93, 0.3825, 0.575,
        0.4, 0.53, 0.46, 0.7275, 0.3875, 0.955, 0.6325, 0.9325, 0.37, 0.5775, 0.4125, 0.535, 0.46, 0.715,
        0.375]
      false_alarm_rate: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.5531, 0.425, 0.1781, 0.5594,
        0.5656, 0.5719, 0.6812, 0.4438, 0.4812, 0.4312, 0.5781, 0.4219, 0.1812, 0.5594, 0.575, 0.5781,
        0.7062, 0.4375, 0.4562, 0.3969]
  twin: 32ef9535
  origin: c1164daa
  checksum: 55d5d3bc0149
twins:
  32ef9535:
    settings:
      revision: 1
      faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
    scores: {rates / fault: 1.0, rates / accuracy: 0.758404, rates / detection_rate: 0.88218, rates / false_alarm_rate: 0.396307,
      rates / method (words): 64c476e085de}
    observed:
      readings: {size: 1158.6809995328538, spread: 205.1146017080771, tolerance: 1.0e-06}
      prepared: {size: 2.2740314702313396, spread: 2.2740314701522593, tolerance: 0.0001}
origins:
  940db7e1:
    date: '2027-01-08'
    commit: 781dfb1548
    versions: {python: 3.15.1, tepbook: 0.1.0, numba: 0.68.1, numpy: 2.5.5, pandas: 3.1.2, scikit-learn: 1.10.0,
      scipy: 1.18.1, torch: 2.16.0}
    hardware: 2 cores of AMD EPYC, Linux
  8bcd4dcf:
    date: '2027-01-08'
    commit: 1d8add4807
    versions: {python: 3.15.1, tepbook: 0.1.0, numba: 0.68.1, numpy: 2.5.5, pandas: 3.1.2, scikit-learn: 1.10.0,
      scipy: 1.18.1, torch: 2.16.0}
    hardware: 2 cores of AMD EPYC, Linux
  ec75e5f8:
    date: '2027-01-09'
    commit: 6281a2dc76
    versions: {python: 3.15.1, tepbook: 0.1.0, numba: 0.68.1, numpy: 2.5.5, pandas: 3.1.2, scikit-learn: 1.10.0,
      scipy: 1.18.1, torch: 2.16.0}
    hardware: 1 core of AMD EPYC, Linux
  c1164daa:
    date: '2027-01-08'
    commit: 80ef4d9193
    versions: {python: 3.15.1, tepbook: 0.1.0, numba: 0.68.1, numpy: 2.5.5, pandas: 3.1.2, scikit-learn: 1.10.0,
      scipy: 1.18.1, torch: 2.16.0}
    hardware: 2 cores of AMD EPYC, Linux

calls:
- arguments: {}
  result:
    rate: 0.9147816272497804
    false_alarms: 0.0168
    by_fault: [0.967, 0.9952, 0.9805, 0.9966, 0.9492, 0.993, 0.9988, 0.9845, 0.9783, 0.9734, 0.9936, 0.99,
      0.9556, 0.9944, 0.6709, 0.0, 0.9745, 0.9392, 0.9902, 0.9708]
    like_normal: [16]
  twin: 73f7a9e5
  origin: 82ac8159
  checksum: c49af407d237
twins:
  73f7a9e5:
    settings:
      revision: 1
      runs, hours and onset: [8, 50, 10]
      false_alarm_rate: 0.01
      method: auto
      mode: null
      normal: 0
      open_set: false
      random_state: 0
    scores: {rate: 0.616944, false_alarms: 0.008519, by_fault: 0.597169, like_normal: 11.872109}
    observed:
      readings: {size: 368.8296692599606, spread: 1.2586599334713797, tolerance: 1.0e-06}
      strangeness: {size: 0.4103131172867239, spread: 0.09047734770030795, tolerance: 0.005}
      calls on pulses: {size: 0.3943377246464982, spread: 0.3134043072836917, tolerance: 0.005}
origins:
  82ac8159:
    date: '2027-01-08'
    commit: d27a9b00b2
    versions: {python: 3.15.1, tepbook: 0.1.0, numba: 0.68.1, numpy: 2.5.5, pandas: 3.1.2, scikit-learn: 1.10.0,
      scipy: 1.18.1, torch: 2.16.0}
    hardware: 2 cores of AMD EPYC, Linux

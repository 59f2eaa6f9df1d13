calls:
- arguments: {}
  result:
    rate: 0.9247619047619047
    false_alarms: null
    by_fault: [0.9675, 0.9825, 0.69, 0.9888, 0.9812, 1.0, 0.9988, 0.9812, 0.635, 0.9588, 0.9912, 0.9975,
      0.8, 1.0, 0.73, 0.9938, 0.9725, 0.8562, 0.9975, 0.9025, 0.995]
    fair: 0.903328329694323
  twin: cd0e1416
  origin: 82ac8159
  checksum: 6fb655e7265f
twins:
  cd0e1416:
    settings: {revision: 1, false_alarm_rate: 0.01, method: auto, mode: null, normal: null, open_set: false,
      random_state: 0}
    scores: {rate: 0.924762, false_alarms: 0.0, by_fault: 0.918998, fair: 0.903328}
    observed:
      readings: {size: 361.0217376266739, spread: 6.794965342993177, tolerance: 1.0e-06}
      strangeness: {size: 0.841247464003019, spread: 0.39153308708435475, tolerance: 0.005}
      calls on pulses: {size: 0.3943377246464982, spread: 0.3134043072836917, tolerance: 0.005}
origins:
  82ac8159:
    date: '2027-01-08'
    commit: d27a9b00b2
    versions: {python: 3.15.1, tepbook: 0.1.0, numba: 0.68.1, numpy: 2.5.5, pandas: 3.1.2, scikit-learn: 1.10.0,
      scipy: 1.18.1, torch: 2.16.0}
    hardware: 2 cores of AMD EPYC, Linux

calls:
- arguments: {}
  result:
    rate: 0.8945238095238095
    false_alarms: null
    by_fault: [0.97, 0.9825, 0.5512, 0.9938, 0.9775, 1.0, 0.9988, 0.9875, 0.6388, 0.9625, 0.9912, 0.9975,
      0.7925, 1.0, 0.2212, 0.9938, 0.9725, 0.855, 0.9988, 0.9038, 0.9962]
    fair: 0.8713599890829693
  twin: 9182be08
  origin: 8cbf62fd
  checksum: f649cbebee88
twins:
  9182be08:
    settings: {revision: 1, false_alarm_rate: 0.01, normal: null, open_set: false, random_state: 0}
    scores: {rate: 0.894524, false_alarms: 0.0, by_fault: 0.886792, fair: 0.87136}
    observed:
      readings: {size: 361.0217376266739, spread: 6.794965342993177, tolerance: 1.0e-06}
      strangeness: {size: 0.8838762606217474, spread: 0.42231031622431636, tolerance: 0.005}
      calls on pulses: {size: 0.4716841384198527, spread: 0.36352455085027385, tolerance: 0.005}
origins:
  8cbf62fd:
    date: '2027-01-04'
    commit: 93ad4904f9
    versions: {python: 3.11.7, tepbook: 0.1.0, numba: 0.68.1, numpy: 2.4.6, pandas: 3.1.2, scikit-learn: 1.9.1,
      scipy: 1.17.1, torch: 2.13.0+cpu}
    hardware: 2 cores of AMD EPYC, Linux

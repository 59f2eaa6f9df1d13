calls:
- arguments: {fault: 1, n_runs: 40}
  result: {unknown: 0.64125, normal: 0.0025, false_alarms: 0.01712962962962963}
  twin: 47cc3ba9
  origin: 8cbf62fd
  checksum: 929d841aab12
- arguments: {fault: 1, n_runs: 8}
  result: {unknown: 0.67875, normal: 0.0025, false_alarms: 0.004166666666666667}
  twin: 47cc3ba9
  origin: 8cbf62fd
  checksum: eb15fa10b67c
- arguments: {fault: 10, n_runs: 40}
  result: {unknown: 0.96875, normal: 0.025, false_alarms: 0.017592592592592594}
  twin: 47cc3ba9
  origin: 8cbf62fd
  checksum: d61600942849
- arguments: {fault: 10, n_runs: 8}
  result: {unknown: 0.1125, normal: 0.025, false_alarms: 0.004166666666666667}
  twin: 47cc3ba9
  origin: 8cbf62fd
  checksum: 3ca4dec25a37
- arguments: {fault: 11, n_runs: 40}
  result: {unknown: 0.975, normal: 0.0075, false_alarms: 0.019212962962962963}
  twin: 47cc3ba9
  origin: 8cbf62fd
  checksum: 1621cdd77f20
- arguments: {fault: 11, n_runs: 8}
  result: {unknown: 0.9925, normal: 0.0075, false_alarms: 0.003935185185185185}
  twin: 47cc3ba9
  origin: 8cbf62fd
  checksum: 960a05175f96
- arguments: {fault: 12, n_runs: 40}
  result: {unknown: 0.9775, normal: 0.0025, false_alarms: 0.01875}
  twin: 47cc3ba9
  origin: 8cbf62fd
  checksum: 60d585c7d221
- arguments: {fault: 12, n_runs: 8}
  result: {unknown: 0.0925, normal: 0.00375, false_alarms: 0.003703703703703704}
  twin: 47cc3ba9
  origin: 8cbf62fd
  checksum: c80986b5e35e
- arguments: {fault: 13, n_runs: 40}
  result: {unknown: 0.9625, normal: 0.03375, false_alarms: 0.019212962962962963}
  twin: 47cc3ba9
  origin: 8cbf62fd
  checksum: 0f5f566548f9
- arguments: {fault: 13, n_runs: 8}
  result: {unknown: 0.9625, normal: 0.03625, false_alarms: 0.004861111111111111}
  twin: 47cc3ba9
  origin: 8cbf62fd
  checksum: d62b83f29e8f
- arguments: {fault: 14, n_runs: 40}
  result: {unknown: 0.9975, normal: 0.0025, false_alarms: 0.016898148148148148}
  twin: 47cc3ba9
  origin: 8cbf62fd
  checksum: 80602f2b9f31
- arguments: {fault: 14, n_runs: 8}
  result: {unknown: 0.99875, normal: 0.00125, false_alarms: 0.003703703703703704}
  twin: 47cc3ba9
  origin: 8cbf62fd
  checksum: 73c229537e3f
- arguments: {fault: 16, n_runs: 40}
  result: {unknown: 0.255, normal: 0.0175, false_alarms: 0.02013888888888889}
  twin: 47cc3ba9
  origin: 8cbf62fd
  checksum: a0c0556f2392
- arguments: {fault: 16, n_runs: 8}
  result: {unknown: 0.445, normal: 0.015, false_alarms: 0.003472222222222222}
  twin: 47cc3ba9
  origin: 8cbf62fd
  checksum: a5ba10b29ac4
- arguments: {fault: 17, n_runs: 40}
  result: {unknown: 0.97875, normal: 0.02, false_alarms: 0.016666666666666666}
  twin: 47cc3ba9
  origin: 8cbf62fd
  checksum: 65efda96dac6
- arguments: {fault: 17, n_runs: 8}
  result: {unknown: 0.98, normal: 0.02, false_alarms: 0.004861111111111111}
  twin: 47cc3ba9
  origin: 8cbf62fd
  checksum: 832fb91371ca
- arguments: {fault: 18, n_runs: 40}
  result: {unknown: 0.6375, normal: 0.095, false_alarms: 0.018287037037037036}
  twin: 47cc3ba9
  origin: 8cbf62fd
  checksum: fd6041b215ec
- arguments: {fault: 18, n_runs: 8}
  result: {unknown: 0.905, normal: 0.095, false_alarms: 0.005092592592592593}
  twin: 47cc3ba9
  origin: 8cbf62fd
  checksum: 8e0906c95f75
- arguments: {fault: 19, n_runs: 40}
  result: {unknown: 0.555, normal: 0.0025, false_alarms: 0.016666666666666666}
  twin: 47cc3ba9
  origin: 8cbf62fd
  checksum: b2c3c468308d
- arguments: {fault: 19, n_runs: 8}
  result: {unknown: 0.9975, normal: 0.0025, false_alarms: 0.005092592592592593}
  twin: 47cc3ba9
  origin: 8cbf62fd
  checksum: 7fc5c39d92e1
- arguments: {fault: 2, n_runs: 40}
  result: {unknown: 0.6875, normal: 0.005, false_alarms: 0.016666666666666666}
  twin: 47cc3ba9
  origin: 8cbf62fd
  checksum: 106c376d11be
- arguments: {fault: 2, n_runs: 8}
  result: {unknown: 0.6425, normal: 0.005, false_alarms: 0.003472222222222222}
  twin: 47cc3ba9
  origin: 8cbf62fd
  checksum: 9462ea3b3594
- arguments: {fault: 20, n_runs: 40}
  result: {unknown: 0.92125, normal: 0.07875, false_alarms: 0.021527777777777778}
  twin: 47cc3ba9
  origin: 8cbf62fd
  checksum: 83ab0855b483
- arguments: {fault: 20, n_runs: 8}
  result: {unknown: 0.92125, normal: 0.07875, false_alarms: 0.005324074074074074}
  twin: 47cc3ba9
  origin: 8cbf62fd
  checksum: 064c0592321c
- arguments: {fault: 21, n_runs: 40}
  result: {unknown: 0.98, normal: 0.00375, false_alarms: 0.017824074074074076}
  twin: 47cc3ba9
  origin: 8cbf62fd
  checksum: 0a1f0d58a310
- arguments: {fault: 21, n_runs: 8}
  result: {unknown: 0.985, normal: 0.015, false_alarms: 0.005092592592592593}
  twin: 47cc3ba9
  origin: 8cbf62fd
  checksum: 93db79b44524
- arguments: {fault: 4, n_runs: 40}
  result: {unknown: 0.8575, normal: 0.0025, false_alarms: 0.016898148148148148}
  twin: 47cc3ba9
  origin: 8cbf62fd
  checksum: acd20f1129e2
- arguments: {fault: 4, n_runs: 8}
  result: {unknown: 0.82, normal: 0.0025, false_alarms: 0.003935185185185185}
  twin: 47cc3ba9
  origin: 8cbf62fd
  checksum: e601fc69bf53
- arguments: {fault: 5, n_runs: 40}
  result: {unknown: 0.85375, normal: 0.00125, false_alarms: 0.020370370370370372}
  twin: 47cc3ba9
  origin: 8cbf62fd
  checksum: 8fd5ff0e9e0d
- arguments: {fault: 5, n_runs: 8}
  result: {unknown: 0.8325, normal: 0.00125, false_alarms: 0.004629629629629629}
  twin: 47cc3ba9
  origin: 8cbf62fd
  checksum: 09d8a041c31f
- arguments: {fault: 6, n_runs: 40}
  result: {unknown: 0.9975, normal: 0.00125, false_alarms: 0.017361111111111112}
  twin: 47cc3ba9
  origin: 8cbf62fd
  checksum: 153e2f55f6d9
- arguments: {fault: 6, n_runs: 8}
  result: {unknown: 0.99875, normal: 0.0, false_alarms: 0.004629629629629629}
  twin: 47cc3ba9
  origin: 8cbf62fd
  checksum: 49199c4200ea
- arguments: {fault: 7, n_runs: 40}
  result: {unknown: 0.93125, normal: 0.00125, false_alarms: 0.018287037037037036}
  twin: 47cc3ba9
  origin: 8cbf62fd
  checksum: 6776ecc6dce1
- arguments: {fault: 7, n_runs: 8}
  result: {unknown: 0.99875, normal: 0.0, false_alarms: 0.005092592592592593}
  twin: 47cc3ba9
  origin: 8cbf62fd
  checksum: f0430266004c
- arguments: {fault: 8, n_runs: 40}
  result: {unknown: 0.8675, normal: 0.00875, false_alarms: 0.01712962962962963}
  twin: 47cc3ba9
  origin: 8cbf62fd
  checksum: d2a74332a258
- arguments: {fault: 8, n_runs: 8}
  result: {unknown: 0.975, normal: 0.00875, false_alarms: 0.004861111111111111}
  twin: 47cc3ba9
  origin: 8cbf62fd
  checksum: 117403b2cae9
twins:
  47cc3ba9:
    settings:
      revision: 1
      hours and onset: [48, 8]
      false_alarm_rate: 0.01
      normal: 0
      open_set: true
      random_state: 0
    scores: {unknown: 0.9725, normal: 0.0025, false_alarms: 0.02037}
    observed:
      readings: {size: 359.30260459974596, spread: 2.5796640262816743, tolerance: 1.0e-06}
      strangeness: {size: 0.458206507557587, spread: 0.1487817231548924, tolerance: 0.005}
      calls on pulses: {size: 0.4716841384198527, spread: 0.36352455085027385, tolerance: 0.005}
origins:
  8cbf62fd:
    date: '2027-01-04'
    commit: 93ad4904f9
    versions: {python: 3.11.7, tepbook: 0.1.0, numba: 0.68.1, numpy: 2.4.6, pandas: 3.1.2, scikit-learn: 1.9.1,
      scipy: 1.17.1, torch: 2.13.0+cpu}
    hardware: 2 cores of AMD EPYC, Linux

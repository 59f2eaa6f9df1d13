calls:
- arguments: {n_runs: 40}
  result:
    fit_seconds: 24.958648288000003
    classic:
      unknown off:
        rate: 0.9711309523809524
        false_alarms: 0.01574074074074074
        by_fault: [0.97, 0.995, 0.9575, 0.9962, 0.9988, 0.9988, 0.9988, 0.9912, 0.8425, 0.9738, 0.9912,
          0.9962, 0.9625, 0.9975, 0.9288, 0.9888, 0.9812, 0.9088, 0.9975, 0.9225, 0.9962]
      no frozen rows, no fault 21:
        rate: 0.9581374065576196
        false_alarms: 0.01574074074074074
        by_fault: [0.97, 0.995, 0.9575, 0.9962, 0.9988, 0.9915, 0.9988, 0.9912, 0.8425, 0.9738, 0.9912,
          0.9962, 0.9625, 0.9975, 0.9288, 0.9888, 0.9812, 0.6812, 0.9975, 0.9225]
      unknown on:
        rate: 0.9654761904761906
        false_alarms: 0.01898148148148148
        by_fault: [0.97, 0.97, 0.9575, 0.9925, 0.9575, 0.9938, 0.9975, 0.9912, 0.8362, 0.9738, 0.9725,
          0.9962, 0.9625, 0.995, 0.9212, 0.9875, 0.98, 0.9088, 0.9975, 0.9225, 0.9912]
    fresh:
      unknown off:
        rate: 0.9720357142857142
        false_alarms: 0.0008333333333333334
        by_fault: [0.9801, 0.9931, 0.9829, 0.9922, 0.9974, 0.9988, 0.9988, 0.9838, 0.9348, 0.9715, 0.9931,
          0.9759, 0.9472, 0.9958, 0.828, 0.9885, 0.9614, 0.9371, 0.9975, 0.9588, 0.9962]
      no frozen rows, no fault 21:
        rate: 0.9679041997874169
        false_alarms: 0.0008333333333333334
        by_fault: [0.9801, 0.9931, 0.9829, 0.9922, 0.9974, 0.9915, 0.9988, 0.9838, 0.9348, 0.9715, 0.9931,
          0.9916, 0.9591, 0.9958, 0.828, 0.9885, 0.9614, 0.8584, 0.9975, 0.9588]
      unknown on:
        rate: 0.9667083333333333
        false_alarms: 0.0016435185185185185
        by_fault: [0.9732, 0.9866, 0.9791, 0.9849, 0.9848, 0.9966, 0.986, 0.9838, 0.9322, 0.9618, 0.9862,
          0.9692, 0.9469, 0.9916, 0.8234, 0.9815, 0.9584, 0.936, 0.9915, 0.9555, 0.9916]
  twin: 3ae1e4c8
  origin: 8cbf62fd
  checksum: 4b7e62e4ff02
twins:
  3ae1e4c8:
    settings:
      revision: 1
      hours and onset: [48, 8]
      false_alarm_rate: 0.01
      normal: 0
      open_set: true
      random_state: 0
      fresh runs: 10
    scores: {classic / unknown off / rate: 0.725655, classic / unknown off / false_alarms: 0.019444, classic / unknown off / by_fault: 0.720134,
      'classic / no frozen rows, no fault 21 / rate': 0.746304, 'classic / no frozen rows, no fault 21 / false_alarms': 0.019444,
      'classic / no frozen rows, no fault 21 / by_fault': 0.737519, classic / unknown on / rate: 0.137857,
      classic / unknown on / false_alarms: 0.023611, classic / unknown on / by_fault: 0.135971, fresh / unknown off / rate: 0.631746,
      fresh / unknown off / false_alarms: 0.002128, fresh / unknown off / by_fault: 0.610135, 'fresh / no frozen rows, no fault 21 / rate': 0.663333,
      'fresh / no frozen rows, no fault 21 / false_alarms': 0.002128, 'fresh / no frozen rows, no fault 21 / by_fault': 0.63834,
      fresh / unknown on / rate: 0.553175, fresh / unknown on / false_alarms: 0.002128, fresh / unknown on / by_fault: 0.541137}
    observed:
      readings: {size: 359.43880800702146, spread: 2.7449035630815413, tolerance: 1.0e-06}
      strangeness: {size: 0.481808430950896, spread: 0.178705926833729, tolerance: 0.005}
      calls on pulses: {size: 0.4716841384198527, spread: 0.36352455085027385, tolerance: 0.005}
origins:
  8cbf62fd:
    date: '2027-01-04'
    commit: 93ad4904f9
    versions: {python: 3.11.7, tepbook: 0.1.0, numba: 0.68.1, numpy: 2.4.6, pandas: 3.1.2, scikit-learn: 1.9.1,
      scipy: 1.17.1, torch: 2.13.0+cpu}
    hardware: 2 cores of AMD EPYC, Linux

calls:
- arguments: {n_runs: 40}
  result:
    fit_seconds: 40.148827825
    classic:
      unknown off:
        rate: 0.96875
        false_alarms: 0.010185185185185186
        by_fault: [0.9975, 0.995, 0.99, 0.9962, 0.9975, 0.9988, 0.9988, 0.9888, 0.8712, 0.9738, 0.9912,
          0.9962, 0.9625, 0.9975, 0.7925, 0.99, 0.9812, 0.9088, 0.9975, 0.9225, 0.9962]
      no frozen rows, no fault 21:
        rate: 0.9556374065576195
        false_alarms: 0.010185185185185186
        by_fault: [0.9975, 0.995, 0.99, 0.9962, 0.9975, 0.9915, 0.9988, 0.9888, 0.8712, 0.9738, 0.9912,
          0.9962, 0.9625, 0.9975, 0.7925, 0.99, 0.9812, 0.6812, 0.9975, 0.9225]
      unknown on:
        rate: 0.961547619047619
        false_alarms: 0.011342592592592593
        by_fault: [0.9862, 0.9825, 0.99, 0.9912, 0.9675, 0.995, 0.945, 0.9888, 0.8662, 0.9738, 0.9738,
          0.9962, 0.9625, 0.995, 0.7925, 0.9875, 0.98, 0.9088, 0.9975, 0.9225, 0.99]
    fresh:
      unknown off:
        rate: 0.9693630952380953
        false_alarms: 0.0008101851851851852
        by_fault: [0.9901, 0.994, 0.9792, 0.9916, 0.9975, 0.9988, 0.9988, 0.9831, 0.9406, 0.9732, 0.9931,
          0.9766, 0.9452, 0.9961, 0.7588, 0.9885, 0.9615, 0.9375, 0.9976, 0.9588, 0.9959]
      no frozen rows, no fault 21:
        rate: 0.9651394847954412
        false_alarms: 0.0008101851851851852
        by_fault: [0.9901, 0.994, 0.9792, 0.9916, 0.9975, 0.9915, 0.9988, 0.9831, 0.9406, 0.9732, 0.9931,
          0.9924, 0.9571, 0.9961, 0.7588, 0.9885, 0.9615, 0.8593, 0.9976, 0.9588]
      unknown on:
        rate: 0.9644761904761905
        false_alarms: 0.001851851851851852
        by_fault: [0.9821, 0.9899, 0.9748, 0.9856, 0.9922, 0.9965, 0.9852, 0.983, 0.9362, 0.965, 0.9842,
          0.9711, 0.9445, 0.9929, 0.7556, 0.9836, 0.9591, 0.9364, 0.991, 0.954, 0.9909]
  twin: 2e4a49f7
  origin: 82ac8159
  checksum: 01fb9208e859
twins:
  2e4a49f7:
    settings:
      revision: 1
      hours and onset: [48, 8]
      false_alarm_rate: 0.01
      method: auto
      mode: null
      normal: 0
      open_set: true
      random_state: 0
      fresh runs: 10
    scores: {classic / unknown off / rate: 0.695655, classic / unknown off / false_alarms: 0.013657, classic / unknown off / by_fault: 0.683037,
      'classic / no frozen rows, no fault 21 / rate': 0.730076, 'classic / no frozen rows, no fault 21 / false_alarms': 0.013657,
      'classic / no frozen rows, no fault 21 / by_fault': 0.714342, classic / unknown on / rate: 0.127976,
      classic / unknown on / false_alarms: 0.022222, classic / unknown on / by_fault: 0.128377, fresh / unknown off / rate: 0.592063,
      fresh / unknown off / false_alarms: 0.006383, fresh / unknown off / by_fault: 0.571541, 'fresh / no frozen rows, no fault 21 / rate': 0.621667,
      'fresh / no frozen rows, no fault 21 / false_alarms': 0.006383, 'fresh / no frozen rows, no fault 21 / by_fault': 0.597962,
      fresh / unknown on / rate: 0.536508, fresh / unknown on / false_alarms: 0.007447, fresh / unknown on / by_fault: 0.524208}
    observed:
      readings: {size: 359.43880800702146, spread: 2.7449035630815413, tolerance: 1.0e-06}
      strangeness: {size: 0.45430184598801393, spread: 0.14145340841624832, tolerance: 0.005}
      calls on pulses: {size: 0.3943377246464982, spread: 0.3134043072836917, tolerance: 0.005}
origins:
  82ac8159:
    date: '2027-01-08'
    commit: d27a9b00b2
    versions: {python: 3.15.1, tepbook: 0.1.0, numba: 0.68.1, numpy: 2.5.5, pandas: 3.1.2, scikit-learn: 1.10.0,
      scipy: 1.18.1, torch: 2.16.0}
    hardware: 2 cores of AMD EPYC, Linux

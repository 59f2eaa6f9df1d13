calls:
- arguments: {}
  result:
    rate: 0.9141956897497806
    false_alarms: 0.01085
    by_fault: [0.9442, 0.995, 0.9759, 0.9978, 0.9455, 0.993, 0.9988, 0.9823, 0.9794, 0.9734, 0.9936, 0.9905,
      0.9567, 0.9944, 0.688, 0.0, 0.9744, 0.9392, 0.9911, 0.9708]
    like_normal: [16]
  twin: 60ca0bf0
  origin: 8cbf62fd
  checksum: d445fe12aa17
twins:
  60ca0bf0:
    settings:
      revision: 1
      runs, hours and onset: [8, 50, 10]
      false_alarm_rate: 0.01
      normal: 0
      open_set: false
      random_state: 0
    scores: {rate: 0.618056, false_alarms: 0.007407, by_fault: 0.598144, like_normal: 11.872109}
    observed:
      readings: {size: 368.8296692599606, spread: 1.2586599334713797, tolerance: 1.0e-06}
      strangeness: {size: 0.4075041221910021, spread: 0.08857207964150382, tolerance: 0.005}
      calls on pulses: {size: 0.4716841384198527, spread: 0.36352455085027385, tolerance: 0.005}
origins:
  8cbf62fd:
    date: '2027-01-04'
    commit: 93ad4904f9
    versions: {python: 3.11.7, tepbook: 0.1.0, numba: 0.68.1, numpy: 2.4.6, pandas: 3.1.2, scikit-learn: 1.9.1,
      scipy: 1.17.1, torch: 2.13.0+cpu}
    hardware: 2 cores of AMD EPYC, Linux

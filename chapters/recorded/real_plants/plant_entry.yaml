calls:
- arguments: {plant: batadal, method: Diagnoser}
  result: {false_alarms: 0.004837291116974494, detection: 0.9187986651835373, naming: null, useful_detection: 0.9187986651835373,
    useful_naming: null, seconds: 1.406248883}
  twin: 4f7c882d
  origin: 82ac8159
  checksum: 19810639be7e
- arguments: {plant: cranfield, method: Diagnoser}
  result: {false_alarms: 0.00259588008708759, detection: 0.6406166730811628, naming: 0.6384597621337694,
    useful_detection: 0.6406166730811628, useful_naming: 0.6384597621337694, seconds: 6.386959966000001}
  twin: 4f7c882d
  origin: 82ac8159
  checksum: 55b3eb5204eb
- arguments: {plant: etch, method: Diagnoser}
  result: {false_alarms: 0.0035596933187294635, detection: 0.4103933948518698, naming: null, useful_detection: 0.4103933948518698,
    useful_naming: null, seconds: 0.4704338479999999}
  twin: 4f7c882d
  origin: 82ac8159
  checksum: d29b87043078
- arguments: {plant: skab, method: Diagnoser}
  result: {false_alarms: 0.005519916455318514, detection: 0.8745254646553666, naming: 0.6433359548208365,
    useful_detection: 0.8745254646553666, useful_naming: 0.6433359548208365, seconds: 1.5765686089999997}
  twin: 4f7c882d
  origin: 82ac8159
  checksum: ca0c1a3f051c
- arguments: {plant: te_modes, method: Diagnoser}
  result: {false_alarms: 0.0006944444444444445, detection: 0.999537037037037, naming: 0.9980753968253967,
    useful_detection: 0.999537037037037, useful_naming: 0.9980753968253967, seconds: 8.321550445}
  twin: 4f7c882d
  origin: 82ac8159
  checksum: 6ac87ba8ac9b
- arguments: {plant: wells_3w, method: Diagnoser}
  result: {false_alarms: 0.027061620040226733, detection: 0.9882403080269229, naming: 0.9842797519325162,
    useful_detection: 0.8176241076246555, useful_naming: 0.8136635515302488, seconds: 0.8647659659999984}
  twin: 4f7c882d
  origin: 82ac8159
  checksum: dd05f0a0f1d1
twins:
  4f7c882d:
    settings:
      revision: 1
      hours and onset: [20, 4]
      test runs: 6
      false_alarm_rate: 0.01
      method: auto
      mode: null
      normal: 0
      open_set: true
      random_state: 0
    scores: {false_alarms: 0.0, detection: 0.966667, naming: 0.966667, useful_detection: 0.966667, useful_naming: 0.966667}
    observed:
      calls on pulses: {size: 0.3943377246464982, spread: 0.3134043072836917, tolerance: 0.005}
      readings: {size: 706.4344602382441, spread: 3.8862355307109953, tolerance: 1.0e-06}
origins:
  82ac8159:
    date: '2027-01-08'
    commit: d27a9b00b2
    versions: {python: 3.15.1, tepbook: 0.1.0, numba: 0.68.1, numpy: 2.5.5, pandas: 3.1.2, scikit-learn: 1.10.0,
      scipy: 1.18.1, torch: 2.16.0}
    hardware: 2 cores of AMD EPYC, Linux

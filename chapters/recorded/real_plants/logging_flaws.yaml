calls:
- arguments:
    faults: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25,
      26, 27, 28]
  result:
    none: {rate: 0.7670298793859649, false_alarms: 0.00044191919191919195}
    xmeas_5 is stuck: {rate: 0.7700432722431078, false_alarms: 0.00044191919191919195}
    four significant digits: {rate: 0.757468867481203, false_alarms: 0.0008838383838383839}
    two decimals: {rate: 0.7704524984335839, false_alarms: 0.0010732323232323232}
    a tenth of the values missing: {rate: 0.7735030936716791, false_alarms: 0.0003156565656565657}
    phase 0: {rate: 0.7567797409456739, false_alarms: 0.0001893939393939394}
    phase 1: {rate: 0.7569480341478698, false_alarms: 0.003409090909090909}
    phase 2: {rate: 0.7512002662907268, false_alarms: 0.0001893939393939394}
    phase 3: {rate: 0.7448935802313883, false_alarms: 0.000946969696969697}
    phase 4: {rate: 0.7325609909456741, false_alarms: 0.0013257575757575758}
  twin: 2aa86b2e
  origin: ee416357
  checksum: a5385c803150
twins:
  2aa86b2e:
    settings:
      revision: 1
      hours and onset: [20, 4]
      false_alarm_rate: 0.01
      method: auto
      mode: null
      normal: 0
      open_set: true
      random_state: 0
      test runs: 6
      runs out of step: 2
    scores: {none / rate: 0.966667, none / false_alarms: 0.0, xmeas_5 is stuck / rate: 0.55, xmeas_5 is stuck / false_alarms: 0.05,
      four significant digits / rate: 0.966667, four significant digits / false_alarms: 0.0, two decimals / rate: 0.966667,
      two decimals / false_alarms: 0.0, a tenth of the values missing / rate: 0.966667, a tenth of the values missing / false_alarms: 0.0,
      phase 0 / rate: 0.966667, phase 0 / false_alarms: 0.133333, phase 1 / rate: 0.95, phase 1 / false_alarms: 0.083333,
      phase 2 / rate: 0.95, phase 2 / false_alarms: 0.1, phase 3 / rate: 0.95, phase 3 / false_alarms: 0.0,
      phase 4 / rate: 0.95, phase 4 / false_alarms: 0.066667}
    observed:
      readings: {size: 1429.0699125255474, spread: 5.603752639545441, tolerance: 1.0e-06}
      strangeness: {size: 0.36623716280931906, spread: 0.07320432681162081, tolerance: 0.005}
      calls on pulses: {size: 0.39448988584645883, spread: 0.3135588236211335, tolerance: 0.005}
origins:
  ee416357:
    date: '2027-01-08'
    commit: d1914efc34
    versions: {python: 3.15.1, tepbook: 0.1.0, numba: 0.68.1, numpy: 2.5.5, pandas: 3.1.2, scikit-learn: 1.10.0,
      scipy: 1.18.1, torch: 2.16.0}
    hardware: 2 cores of AMD EPYC, Linux

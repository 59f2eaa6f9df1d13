calls:
- arguments:
    faults: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25,
      26, 27, 28]
  result:
    none: {rate: 0.7888550988993217, false_alarms: 0.004649174370758296}
    xmeas_5 is stuck: {rate: 0.7886352588178296, false_alarms: 0.003847592582696521}
    four significant digits: {rate: 0.7814302381719058, false_alarms: 0.003366643509859456}
    two decimals: {rate: 0.7876115798701546, false_alarms: 0.004168225297921231}
    a tenth of the values missing: {rate: 0.7944323612654347, false_alarms: 0.004007908940308876}
    phase 0: {rate: 0.7820564432976056, false_alarms: 0.003852673755586377}
    phase 1: {rate: 0.7818613015322277, false_alarms: 0.004589261128958238}
    phase 2: {rate: 0.7886262828470116, false_alarms: 0.004597701149425287}
    phase 3: {rate: 0.7851592485983251, false_alarms: 0.003686635944700461}
    phase 4: {rate: 0.7972510953223721, false_alarms: 0.005233990147783251}
  twin: ee180e08
  origin: '16615221'
  checksum: da8b5069c19b
twins:
  ee180e08:
    settings:
      revision: 1
      hours and onsets: [20, 2, 8]
      false_alarm_rate: 0.01
      method: auto
      mode: null
      normal: 0
      open_set: true
      random_state: 0
      test runs: 6
      runs out of step: 2
    scores: {none / rate: 0.965079, none / false_alarms: 0.0, xmeas_5 is stuck / rate: 0.965079, xmeas_5 is stuck / false_alarms: 0.0,
      four significant digits / rate: 0.953968, four significant digits / false_alarms: 0.0, two decimals / rate: 0.965079,
      two decimals / false_alarms: 0.0, a tenth of the values missing / rate: 0.965079, a tenth of the values missing / false_alarms: 0.0,
      phase 0 / rate: 0.97037, phase 0 / false_alarms: 0.0, phase 1 / rate: 0.950901, phase 1 / false_alarms: 0.0,
      phase 2 / rate: 0.969768, phase 2 / false_alarms: 0.0, phase 3 / rate: 0.979202, phase 3 / false_alarms: 0.0,
      phase 4 / rate: 0.961111, phase 4 / false_alarms: 0.0}
    observed:
      readings: {size: 1782.8300721217583, spread: 7.21613865831243, tolerance: 1.0e-06}
      strangeness: {size: 0.3556559601219234, spread: 0.0663146848433226, tolerance: 0.005}
      calls on pulses: {size: 0.3944898865628625, spread: 0.31355882367040094, tolerance: 0.005}
origins:
  '16615221':
    date: '2027-01-09'
    commit: ed4d20bc80
    versions: {python: 3.15.1, tepbook: 0.1.0, numba: 0.68.1, numpy: 2.5.5, pandas: 3.1.2, scikit-learn: 1.10.0,
      scipy: 1.18.1, torch: 2.16.0}
    hardware: 2 cores of AMD EPYC, Linux

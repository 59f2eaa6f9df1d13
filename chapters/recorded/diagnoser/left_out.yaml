calls:
- arguments: {fault: 1, n_runs: 40}
  result: {unknown: 0.62125, normal: 0.0025, false_alarms: 0.0006944444444444445}
  twin: e98cad21
  origin: efac9714
  checksum: 79b8aba1d793
- arguments: {fault: 1, n_runs: 8}
  result: {unknown: 0.71875, normal: 0.0025, false_alarms: 0.001851851851851852}
  twin: d419a7bf
  origin: ee416357
  checksum: 325d29f3cb8e
- arguments: {fault: 10, n_runs: 40}
  result: {unknown: 0.93, normal: 0.025, false_alarms: 0.0006944444444444445}
  twin: e98cad21
  origin: efac9714
  checksum: 28900eafb8fd
- arguments: {fault: 10, n_runs: 8}
  result: {unknown: 0.1225, normal: 0.025, false_alarms: 0.004166666666666667}
  twin: d419a7bf
  origin: ee416357
  checksum: 365242996f50
- arguments: {fault: 11, n_runs: 40}
  result: {unknown: 0.97875, normal: 0.0075, false_alarms: 0.0006944444444444445}
  twin: e98cad21
  origin: efac9714
  checksum: 907b33f475f0
- arguments: {fault: 11, n_runs: 8}
  result: {unknown: 0.9925, normal: 0.0075, false_alarms: 0.004629629629629629}
  twin: d419a7bf
  origin: ee416357
  checksum: a5611e6d3052
- arguments: {fault: 12, n_runs: 40}
  result: {unknown: 0.97375, normal: 0.00375, false_alarms: 0.007175925925925926}
  twin: e98cad21
  origin: efac9714
  checksum: 8508b40a5de3
- arguments: {fault: 12, n_runs: 8}
  result: {unknown: 0.0875, normal: 0.00375, false_alarms: 0.003935185185185185}
  twin: d419a7bf
  origin: ee416357
  checksum: 23bbfc22e208
- arguments: {fault: 13, n_runs: 40}
  result: {unknown: 0.9625, normal: 0.035, false_alarms: 0.0006944444444444445}
  twin: e98cad21
  origin: efac9714
  checksum: 9f927f99ed02
- arguments: {fault: 13, n_runs: 8}
  result: {unknown: 0.9625, normal: 0.03625, false_alarms: 0.004166666666666667}
  twin: d419a7bf
  origin: ee416357
  checksum: 15571a34c955
- arguments: {fault: 14, n_runs: 40}
  result: {unknown: 0.9975, normal: 0.0025, false_alarms: 0.0006944444444444445}
  twin: e98cad21
  origin: efac9714
  checksum: bcff6014d9ba
- arguments: {fault: 14, n_runs: 8}
  result: {unknown: 0.99875, normal: 0.00125, false_alarms: 0.003472222222222222}
  twin: d419a7bf
  origin: ee416357
  checksum: b4aed77dbaff
- arguments: {fault: 16, n_runs: 40}
  result: {unknown: 0.45625, normal: 0.01625, false_alarms: 0.012962962962962963}
  twin: e98cad21
  origin: efac9714
  checksum: 9018ba139886
- arguments: {fault: 16, n_runs: 8}
  result: {unknown: 0.825, normal: 0.00875, false_alarms: 0.015046296296296295}
  twin: d419a7bf
  origin: ee416357
  checksum: 8e0c4c469853
- arguments: {fault: 17, n_runs: 40}
  result: {unknown: 0.97875, normal: 0.02, false_alarms: 0.0125}
  twin: e98cad21
  origin: efac9714
  checksum: fc05c710267c
- arguments: {fault: 17, n_runs: 8}
  result: {unknown: 0.98, normal: 0.02, false_alarms: 0.02546296296296296}
  twin: d419a7bf
  origin: ee416357
  checksum: 6ee8c5a8cf28
- arguments: {fault: 18, n_runs: 40}
  result: {unknown: 0.65125, normal: 0.095, false_alarms: 0.00949074074074074}
  twin: e98cad21
  origin: efac9714
  checksum: 9d35f6d96386
- arguments: {fault: 18, n_runs: 8}
  result: {unknown: 0.905, normal: 0.095, false_alarms: 0.003472222222222222}
  twin: d419a7bf
  origin: ee416357
  checksum: e9259f9fa3d7
- arguments: {fault: 19, n_runs: 40}
  result: {unknown: 0.99625, normal: 0.0025, false_alarms: 0.012037037037037037}
  twin: e98cad21
  origin: efac9714
  checksum: 2fcdc783326f
- arguments: {fault: 19, n_runs: 8}
  result: {unknown: 0.9975, normal: 0.0025, false_alarms: 0.031018518518518518}
  twin: d419a7bf
  origin: ee416357
  checksum: 14a8a160c691
- arguments: {fault: 2, n_runs: 40}
  result: {unknown: 0.7125, normal: 0.005, false_alarms: 0.0006944444444444445}
  twin: e98cad21
  origin: efac9714
  checksum: 34b5893e3623
- arguments: {fault: 2, n_runs: 8}
  result: {unknown: 0.655, normal: 0.005, false_alarms: 0.002777777777777778}
  twin: d419a7bf
  origin: ee416357
  checksum: f0a15adc2431
- arguments: {fault: 20, n_runs: 40}
  result: {unknown: 0.92125, normal: 0.07875, false_alarms: 0.012037037037037037}
  twin: e98cad21
  origin: efac9714
  checksum: c5c971ce798b
- arguments: {fault: 20, n_runs: 8}
  result: {unknown: 0.92125, normal: 0.07875, false_alarms: 0.02962962962962963}
  twin: d419a7bf
  origin: ee416357
  checksum: 64dbf1d9eff0
- arguments: {fault: 21, n_runs: 40}
  result: {unknown: 0.63, normal: 0.31625, false_alarms: 0.001851851851851852}
  twin: e98cad21
  origin: efac9714
  checksum: 369b2ca68975
- arguments: {fault: 21, n_runs: 8}
  result: {unknown: 0.425, normal: 0.3075, false_alarms: 0.015509259259259259}
  twin: d419a7bf
  origin: ee416357
  checksum: 93a70803c79d
- arguments: {fault: 4, n_runs: 40}
  result: {unknown: 0.8575, normal: 0.0025, false_alarms: 0.008333333333333333}
  twin: e98cad21
  origin: efac9714
  checksum: 44a3269f3842
- arguments: {fault: 4, n_runs: 8}
  result: {unknown: 0.79, normal: 0.0025, false_alarms: 0.003703703703703704}
  twin: d419a7bf
  origin: ee416357
  checksum: 8a288fa7bdbb
- arguments: {fault: 5, n_runs: 40}
  result: {unknown: 0.83625, normal: 0.00125, false_alarms: 0.005092592592592593}
  twin: e98cad21
  origin: efac9714
  checksum: c563fa7a82b8
- arguments: {fault: 5, n_runs: 8}
  result: {unknown: 0.82625, normal: 0.00125, false_alarms: 0.0032407407407407406}
  twin: d419a7bf
  origin: ee416357
  checksum: 175b79c26435
- arguments: {fault: 6, n_runs: 40}
  result: {unknown: 0.99875, normal: 0.00125, false_alarms: 0.001388888888888889}
  twin: e98cad21
  origin: efac9714
  checksum: 0926bdc4db1b
- arguments: {fault: 6, n_runs: 8}
  result: {unknown: 0.99875, normal: 0.00125, false_alarms: 0.003935185185185185}
  twin: d419a7bf
  origin: ee416357
  checksum: 736d015fc0df
- arguments: {fault: 7, n_runs: 40}
  result: {unknown: 0.96875, normal: 0.00125, false_alarms: 0.0006944444444444445}
  twin: e98cad21
  origin: efac9714
  checksum: 3e31b4e0e7ac
- arguments: {fault: 7, n_runs: 8}
  result: {unknown: 0.99625, normal: 0.00125, false_alarms: 0.003935185185185185}
  twin: d419a7bf
  origin: ee416357
  checksum: 91fc484681d0
- arguments: {fault: 8, n_runs: 40}
  result: {unknown: 0.89125, normal: 0.0075, false_alarms: 0.001388888888888889}
  twin: e98cad21
  origin: efac9714
  checksum: 94a84837989b
- arguments: {fault: 8, n_runs: 8}
  result: {unknown: 0.9775, normal: 0.00875, false_alarms: 0.004166666666666667}
  twin: d419a7bf
  origin: ee416357
  checksum: 2e2f98cee269
twins:
  e98cad21:
    settings:
      revision: 1
      hours and onset: [48, 8]
      false_alarm_rate: 0.01
      method: auto
      mode: null
      normal: 0
      open_set: true
      random_state: 0
    scores: {unknown: 0.97125, normal: 0.0025, false_alarms: 0.019213}
    observed:
      readings: {size: 359.30260459974596, spread: 2.5796640262816743, tolerance: 1.0e-06}
      strangeness: {size: 0.46258492404768303, spread: 0.1504456059144245, tolerance: 0.005}
      calls on pulses: {size: 0.3943377246464982, spread: 0.3134043072836917, tolerance: 0.005}
  d419a7bf:
    settings:
      revision: 1
      hours and onset: [48, 8]
      false_alarm_rate: 0.01
      method: auto
      mode: null
      normal: 0
      open_set: true
      random_state: 0
    scores: {unknown: 0.97125, normal: 0.0025, false_alarms: 0.019213}
    observed:
      readings: {size: 359.30260459974596, spread: 2.5796640262816743, tolerance: 1.0e-06}
      strangeness: {size: 0.46258492404768303, spread: 0.1504456059144245, tolerance: 0.005}
      calls on pulses: {size: 0.39448988584645883, spread: 0.3135588236211335, tolerance: 0.005}
origins:
  efac9714:
    date: '2027-01-08'
    commit: 1c7b2d8c9f
    versions: {python: 3.15.1, tepbook: 0.1.0, numba: 0.68.1, numpy: 2.5.5, pandas: 3.1.2, scikit-learn: 1.10.0,
      scipy: 1.18.1, torch: 2.16.0}
    hardware: 2 cores of AMD EPYC, Linux
  ee416357:
    date: '2027-01-08'
    commit: d1914efc34
    versions: {python: 3.15.1, tepbook: 0.1.0, numba: 0.68.1, numpy: 2.5.5, pandas: 3.1.2, scikit-learn: 1.10.0,
      scipy: 1.18.1, torch: 2.16.0}
    hardware: 2 cores of AMD EPYC, Linux

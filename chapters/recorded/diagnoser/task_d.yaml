calls:
- arguments: {}
  result:
    TP: {valve1: 4370, valve2: 1174, other: 3531}
    FP: {valve1: 75, valve2: 2, other: 1236}
    FN: {valve1: 1939, valve2: 343, other: 1414}
    TN: {valve1: 5376, valve2: 1193, other: 3148}
  twin: 4e5d8a06
  origin: ee416357
  checksum: 2d4b2947cd67
twins:
  4e5d8a06:
    settings: {revision: 1, false_alarm_rate: 0.01, method: auto, mode: null, normal: 0, open_set: true,
      random_state: 0}
    scores: {TP / valve1: 189.0, FP / valve1: 0.0, FN / valve1: 10.0, TN / valve1: 201.0}
    observed:
      calls on pulses: {size: 0.39448988584645883, spread: 0.3135588236211335, tolerance: 0.005}
origins:
  ee416357:
    date: '2027-01-08'
    commit: d1914efc34
    versions: {python: 3.15.1, tepbook: 0.1.0, numba: 0.68.1, numpy: 2.5.5, pandas: 3.1.2, scikit-learn: 1.10.0,
      scipy: 1.18.1, torch: 2.16.0}
    hardware: 2 cores of AMD EPYC, Linux

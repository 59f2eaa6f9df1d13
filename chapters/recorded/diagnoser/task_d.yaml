calls:
- arguments: {}
  result:
    TP: {valve1: 4997, valve2: 1348, other: 3770}
    FP: {valve1: 487, valve2: 81, other: 1334}
    FN: {valve1: 1312, valve2: 169, other: 1175}
    TN: {valve1: 4964, valve2: 1114, other: 3050}
  twin: 0c331f9a
  origin: 8cbf62fd
  checksum: 4a0f83b1b2e6
twins:
  0c331f9a:
    settings: {revision: 1, false_alarm_rate: 0.01, normal: 0, open_set: true, random_state: 0}
    scores: {TP / valve1: 196.0, FP / valve1: 0.0, FN / valve1: 3.0, TN / valve1: 201.0}
    observed:
      calls on pulses: {size: 0.4716841384198527, spread: 0.36352455085027385, tolerance: 0.005}
origins:
  8cbf62fd:
    date: '2027-01-04'
    commit: 93ad4904f9
    versions: {python: 3.11.7, tepbook: 0.1.0, numba: 0.68.1, numpy: 2.4.6, pandas: 3.1.2, scikit-learn: 1.9.1,
      scipy: 1.17.1, torch: 2.13.0+cpu}
    hardware: 2 cores of AMD EPYC, Linux

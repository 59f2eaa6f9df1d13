calls:
- arguments: {}
  result:
  - {claim: faults_over_90, evidence: in the mean over five groupings, format: .0f, ours: 0.0, paper: dec,
    profile: paper, protocol: as published, reading: declared, reason: '', reported: 7, section: '3.2',
    seeds: 1, spread: null, text: 'Faults, of 21, diagnosed at over 90%', timed: false, tolerance: 1,
    verdict: not reproduced}
  - {claim: beats_baseline, evidence: on 2 of 21, format: .1%, ours: 0.0, paper: dec, profile: paper,
    protocol: as published, reading: declared, reason: '', reported: 'yes', section: '3.2', seeds: 1,
    spread: null, text: 'It clearly beats autoencoder + k-means, by over 2 points, on most faults', timed: false,
    tolerance: null, verdict: not reproduced}
  - {claim: confuses_3_and_9, evidence: 50% of their rows get the other's label, format: .1%, ours: 1.0,
    paper: dec, profile: paper, protocol: as published, reading: declared, reason: '', reported: 'yes',
    section: '3.2', seeds: 1, spread: null, text: 'Faults 3 and 9 are confused when diagnosed together:
      in over 10% of their rows', timed: false, tolerance: null, verdict: reproduced}
  - {claim: few_errors, evidence: 'fault 1: 95%, fault 2: 88%, fault 6: 70%, fault 7: 20%, fault 9: 80%',
    format: .1%, ours: 0.0, paper: dec, profile: paper, protocol: as published, reading: declared, reason: '',
    reported: 'yes', section: '3.2', seeds: 5, spread: 0.0, text: 'Among five faults it errs only on a
      few rows (10%) of faults 1 and 2 (others: 2%)', timed: false, tolerance: null, verdict: not reproduced}
  - {claim: few_errors, evidence: 'fault 1: 90%, fault 2: 81%, fault 6: 73%, fault 7: 40%, fault 9: 0%',
    format: .1%, ours: 0.0, paper: dec, profile: paper, protocol: sound, reading: declared, reason: the
      paper did not use this protocol, reported: 'yes', section: '3.2', seeds: 5, spread: 0.0, text: 'Among
      five faults it errs only on a few rows (10%) of faults 1 and 2 (others: 2%)', timed: false, tolerance: null,
    verdict: not judged}
  - {claim: fault_7_spreads, evidence: 15 / 0 / 465 rows, format: .1%, ours: 0.0, paper: dec, profile: paper,
    protocol: as published, reading: declared, reason: '', reported: 'yes', section: '3.2', seeds: 5,
    spread: 0.0, text: 'The baseline spreads fault 7 over faults 1, 2 and 9', timed: false, tolerance: null,
    verdict: not reproduced}
  - {claim: fault_7_spreads, evidence: 0 / 0 / 107 rows, format: .1%, ours: 0.0, paper: dec, profile: paper,
    protocol: sound, reading: declared, reason: the paper did not use this protocol, reported: 'yes',
    section: '3.2', seeds: 5, spread: 0.0, text: 'The baseline spreads fault 7 over faults 1, 2 and 9',
    timed: false, tolerance: null, verdict: not judged}
  - {claim: rises, evidence: 'test: from 70.4% to 70.6%', format: .1%, ours: 0.6, paper: dec, profile: paper,
    protocol: as published, reading: declared, reason: '', reported: 'yes', section: '3.2', seeds: 5,
    spread: 0.5477225575051662, text: Training and test accuracy rise with the iterations, timed: false,
    tolerance: null, verdict: not reproduced}
  - {claim: detects_better, evidence: 55.8% against 56.1%, format: .1%, ours: 0.6, paper: dec, profile: paper,
    protocol: as published, reading: declared, reason: '', reported: 'yes', section: '4', seeds: 5, spread: 0.5477225575051662,
    text: It detects more than the baseline, timed: false, tolerance: null, verdict: not reproduced}
  - {claim: detects_better, evidence: 62.3% against 61.3%, format: .1%, ours: 0.6, paper: dec, profile: paper,
    protocol: sound, reading: declared, reason: the paper did not use this protocol, reported: 'yes',
    section: '4', seeds: 5, spread: 0.5477225575051662, text: It detects more than the baseline, timed: false,
    tolerance: null, verdict: not judged}
  - {claim: robust, evidence: from 70.0% to 71.8%, format: .1%, ours: 1.0, paper: dec, profile: paper,
    protocol: as published, reading: declared, reason: '', reported: 'yes', section: '4', seeds: 1, spread: null,
    text: 'It is robust to its settings: none moves the accuracy by over 2 points', timed: false, tolerance: null,
    verdict: reproduced}
  twin: d74fca48
  origin: fc0c944b
  checksum: 60f667d20a5c
twins:
  d74fca48:
    settings:
      revision: 1
      profile: paper
      n_clusters: 5
      n_components: 29
      epochs: 150
      batch_size: 128
      weight_decay: 0.0002
      faults: [1, 2, 6, 7, 9]
      test_from: 8
      scaling: min-max
      filters: 8
      pretraining_epochs: 50
      gamma: 0.1
      learning_rate: 0.01
      refresh_every: 1
      seed: 0
      n_seeds: 5
      claim faults_over_90: [7, 1]
      claim beats_baseline: [null, null]
      claim confuses_3_and_9: [null, null]
      claim few_errors: [null, null]
      claim fault_7_spreads: [null, null]
      claim rises: [null, null]
      claim detects_better: [null, null]
      claim robust: [null, null]
    scores: {'faults_over_90 (as published, declared)': 0.0, 'beats_baseline (as published, declared)': 0.0,
      'confuses_3_and_9 (as published, declared)': 1.0, 'few_errors (as published, declared)': 0.0, 'few_errors (sound, declared)': 0.0,
      'fault_7_spreads (as published, declared)': 0.0, 'fault_7_spreads (sound, declared)': 0.0, 'rises (as published, declared)': 0.0,
      'detects_better (as published, declared)': 0.0, 'detects_better (sound, declared)': 0.0, 'robust (as published, declared)': 1.0}
    observed:
      readings: {size: 362.7977595946858, spread: 10.684472960419765, tolerance: 1.0e-06}
      loss: {size: 1.5751038860452586, spread: 0.0, tolerance: 0.005}
      clustering loss: {size: 0.0021120256278663874, spread: 0.0, tolerance: 0.02}
origins:
  fc0c944b:
    date: '2027-01-04'
    commit: 84b0dd3ec4
    versions: {python: 3.11.7, tepbook: 0.1.0, numba: 0.68.1, numpy: 2.4.6, pandas: 3.1.2, scikit-learn: 1.9.1,
      scipy: 1.17.1, torch: 2.13.0+cpu}
    hardware: 2 cores of AMD EPYC, Linux

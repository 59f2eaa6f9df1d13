calls:
- arguments: {}
  result:
  - claim: mean_gains
    evidence: 'accuracy: RBF 55.6%, polynomial 81.0%, mixed 81.5%'
    format: .1%
    ours: [0.2592777777777778, 0.005222222222222217]
    paper: lrpd_mksvm
    profile: paper
    protocol: as published
    reading: declared
    reason: ''
    reported: [0.15, 0.089]
    section: '3'
    seeds: 5
    spread: [0.007722022379508404, 0.007196535517649443]
    text: Gain in mean accuracy over the RBF SVM / the polynomial SVM
    timed: false
    tolerance: 0.02
    verdict: not reproduced
  - claim: mean_gains
    evidence: 'accuracy: RBF 82.8%, polynomial 81.0%, mixed 81.5%'
    format: .1%
    ours: [-0.013305555555555548, 0.005083333333333306]
    paper: lrpd_mksvm
    profile: paper
    protocol: as published
    reading: δ as gamma
    reason: ''
    reported: [0.15, 0.089]
    section: '3'
    seeds: 5
    spread: [0.0046078887669831715, 0.006548136102720645]
    text: Gain in mean accuracy over the RBF SVM / the polynomial SVM
    timed: false
    tolerance: 0.02
    verdict: not reproduced
  - claim: mean_gains
    evidence: 'accuracy: RBF 84.2%, polynomial 83.1%, mixed 84.0%'
    format: .1%
    ours: [-0.002444444444444449, 0.008111111111111135]
    paper: lrpd_mksvm
    profile: paper
    protocol: sound
    reading: declared
    reason: the paper did not use this protocol
    reported: [0.15, 0.089]
    section: '3'
    seeds: 5
    spread: [0.002036155638439936, 0.00377352446430609]
    text: Gain in mean accuracy over the RBF SVM / the polynomial SVM
    timed: false
    tolerance: 0.02
    verdict: not judged
  - claim: fault_1_gains
    evidence: 'accuracy: RBF 55.6%, polynomial 98.8%, mixed 98.6%'
    format: .1%
    ours: [0.43000000000000005, -0.0022222222222222144]
    paper: lrpd_mksvm
    profile: paper
    protocol: as published
    reading: declared
    reason: ''
    reported: [0.22, 0.2]
    section: '3'
    seeds: 5
    spread: [0.005159493228057451, 0.007388575599039155]
    text: 'Fault 1: the same gains'
    timed: false
    tolerance: 0.02
    verdict: not reproduced
  - claim: fault_1_gains
    evidence: 'accuracy: RBF 99.0%, polynomial 98.8%, mixed 98.6%'
    format: .1%
    ours: [-0.004166666666666674, -0.0019444444444444374]
    paper: lrpd_mksvm
    profile: paper
    protocol: as published
    reading: δ as gamma
    reason: ''
    reported: [0.22, 0.2]
    section: '3'
    seeds: 5
    spread: [0.005468061023619342, 0.00745355992499935]
    text: 'Fault 1: the same gains'
    timed: false
    tolerance: 0.02
    verdict: not reproduced
  - claim: fault_1_gains
    evidence: 'accuracy: RBF 99.0%, polynomial 98.2%, mixed 99.0%'
    format: .1%
    ours: [0.000694444444444442, 0.008611111111111147]
    paper: lrpd_mksvm
    profile: paper
    protocol: sound
    reading: declared
    reason: the paper did not use this protocol
    reported: [0.22, 0.2]
    section: '3'
    seeds: 5
    spread: [0.002140421528808665, 0.00592520250213935]
    text: 'Fault 1: the same gains'
    timed: false
    tolerance: 0.02
    verdict: not judged
  - claim: fault_1_false_alarms
    evidence: ''
    format: .1%
    ours: [0.016874999999999998, 0.010624999999999999]
    paper: lrpd_mksvm
    profile: paper
    protocol: as published
    reading: declared
    reason: ''
    reported: [0, 0]
    section: '3'
    seeds: 5
    spread: [0.013368281022629649, 0.013549677117924252]
    text: 'Fault 1: false alarms of the multi-kernel / the polynomial SVM'
    timed: false
    tolerance: 0.02
    verdict: reproduced
  - claim: fault_1_false_alarms
    evidence: ''
    format: .1%
    ours: [0.01625, 0.010624999999999999]
    paper: lrpd_mksvm
    profile: paper
    protocol: as published
    reading: δ as gamma
    reason: ''
    reported: [0, 0]
    section: '3'
    seeds: 5
    spread: [0.013693063937629153, 0.013549677117924252]
    text: 'Fault 1: false alarms of the multi-kernel / the polynomial SVM'
    timed: false
    tolerance: 0.02
    verdict: reproduced
  - claim: fault_1_false_alarms
    evidence: ''
    format: .1%
    ours: [0.0028125, 0.025625]
    paper: lrpd_mksvm
    profile: paper
    protocol: sound
    reading: declared
    reason: the paper did not use this protocol
    reported: [0, 0]
    section: '3'
    seeds: 5
    spread: [0.0047392971525322194, 0.018039940496714504]
    text: 'Fault 1: false alarms of the multi-kernel / the polynomial SVM'
    timed: false
    tolerance: 0.02
    verdict: not judged
  - {claim: fault_1_rbf, evidence: 'false alarms: RBF 100.0%', format: .1%, ours: 1.0, paper: lrpd_mksvm,
    profile: paper, protocol: as published, reading: declared, reason: '', reported: 'yes', section: '3',
    seeds: 5, spread: 0.0, text: 'Fault 1: the RBF SVM detects well (over 90%) with many false alarms
      (over 10%)', timed: false, tolerance: null, verdict: reproduced}
  - {claim: fault_1_rbf, evidence: 'false alarms: RBF 0.1%', format: .1%, ours: 0.0, paper: lrpd_mksvm,
    profile: paper, protocol: as published, reading: δ as gamma, reason: '', reported: 'yes', section: '3',
    seeds: 5, spread: 0.0, text: 'Fault 1: the RBF SVM detects well (over 90%) with many false alarms
      (over 10%)', timed: false, tolerance: null, verdict: not reproduced}
  - {claim: fault_1_rbf, evidence: 'false alarms: RBF 0.1%', format: .1%, ours: 0.0, paper: lrpd_mksvm,
    profile: paper, protocol: sound, reading: declared, reason: the paper did not use this protocol, reported: 'yes',
    section: '3', seeds: 5, spread: 0.0, text: 'Fault 1: the RBF SVM detects well (over 90%) with many
      false alarms (over 10%)', timed: false, tolerance: null, verdict: not judged}
  - {claim: fault_1_polynomial, evidence: 'detected: polynomial 98.7%, mixed 98.8%', format: .1%, ours: 0.6,
    paper: lrpd_mksvm, profile: paper, protocol: as published, reading: declared, reason: '', reported: 'yes',
    section: '3', seeds: 5, spread: 0.5477225575051662, text: 'Fault 1: the polynomial SVM detects less
      than the multi-kernel one', timed: false, tolerance: null, verdict: not reproduced}
  - {claim: fault_1_polynomial, evidence: 'detected: polynomial 98.7%, mixed 98.8%', format: .1%, ours: 0.6,
    paper: lrpd_mksvm, profile: paper, protocol: as published, reading: δ as gamma, reason: '', reported: 'yes',
    section: '3', seeds: 5, spread: 0.5477225575051662, text: 'Fault 1: the polynomial SVM detects less
      than the multi-kernel one', timed: false, tolerance: null, verdict: not reproduced}
  - {claim: fault_1_polynomial, evidence: 'detected: polynomial 98.8%, mixed 98.5%', format: .1%, ours: 0.2,
    paper: lrpd_mksvm, profile: paper, protocol: sound, reading: declared, reason: the paper did not use
      this protocol, reported: 'yes', section: '3', seeds: 5, spread: 0.447213595499958, text: 'Fault
      1: the polynomial SVM detects less than the multi-kernel one', timed: false, tolerance: null, verdict: not
      judged}
  - {claim: fault_13_accuracy, evidence: '', format: .1%, ours: 0.8544444444444445, paper: lrpd_mksvm,
    profile: paper, protocol: as published, reading: declared, reason: '', reported: 0.89, section: '3',
    seeds: 5, spread: 0.02077306096193804, text: 'Fault 13: accuracy of the multi-kernel SVM', timed: false,
    tolerance: 0.02, verdict: not reproduced}
  - {claim: fault_13_accuracy, evidence: '', format: .1%, ours: 0.8558333333333333, paper: lrpd_mksvm,
    profile: paper, protocol: as published, reading: δ as gamma, reason: '', reported: 0.89, section: '3',
    seeds: 5, spread: 0.018488401435881915, text: 'Fault 13: accuracy of the multi-kernel SVM', timed: false,
    tolerance: 0.02, verdict: not reproduced}
  - {claim: fault_13_accuracy, evidence: '', format: .1%, ours: 0.8863888888888889, paper: lrpd_mksvm,
    profile: paper, protocol: sound, reading: declared, reason: the paper did not use this protocol, reported: 0.89,
    section: '3', seeds: 5, spread: 0.025271481206009225, text: 'Fault 13: accuracy of the multi-kernel
      SVM', timed: false, tolerance: 0.02, verdict: not judged}
  - {claim: fault_13_best, evidence: 'accuracy: RBF 55.6%, polynomial 86.3%, mixed 85.4%', format: .1%,
    ours: 0.2, paper: lrpd_mksvm, profile: paper, protocol: as published, reading: declared, reason: '',
    reported: 'yes', section: '3', seeds: 5, spread: 0.44721359549995804, text: 'Fault 13: that is the
      best of the three', timed: false, tolerance: null, verdict: not reproduced}
  - {claim: fault_13_best, evidence: 'accuracy: RBF 88.2%, polynomial 86.3%, mixed 85.6%', format: .1%,
    ours: 0.0, paper: lrpd_mksvm, profile: paper, protocol: as published, reading: δ as gamma, reason: '',
    reported: 'yes', section: '3', seeds: 5, spread: 0.0, text: 'Fault 13: that is the best of the three',
    timed: false, tolerance: null, verdict: not reproduced}
  - {claim: fault_13_best, evidence: 'accuracy: RBF 89.1%, polynomial 87.3%, mixed 88.6%', format: .1%,
    ours: 0.0, paper: lrpd_mksvm, profile: paper, protocol: sound, reading: declared, reason: the paper
      did not use this protocol, reported: 'yes', section: '3', seeds: 5, spread: 0.0, text: 'Fault 13:
      that is the best of the three', timed: false, tolerance: null, verdict: not judged}
  - {claim: fault_13_single, evidence: 'false alarms: RBF 100.0%, polynomial 8.4%', format: .1%, ours: 0.0,
    paper: lrpd_mksvm, profile: paper, protocol: as published, reading: declared, reason: '', reported: 'yes',
    section: '3', seeds: 5, spread: 0.0, text: 'Fault 13: both single kernels detect well with many false
      alarms', timed: false, tolerance: null, verdict: not reproduced}
  - {claim: fault_13_single, evidence: 'false alarms: RBF 4.9%, polynomial 8.4%', format: .1%, ours: 0.0,
    paper: lrpd_mksvm, profile: paper, protocol: as published, reading: δ as gamma, reason: '', reported: 'yes',
    section: '3', seeds: 5, spread: 0.0, text: 'Fault 13: both single kernels detect well with many false
      alarms', timed: false, tolerance: null, verdict: not reproduced}
  - {claim: fault_13_single, evidence: 'false alarms: RBF 4.4%, polynomial 11.2%', format: .1%, ours: 0.2,
    paper: lrpd_mksvm, profile: paper, protocol: sound, reading: declared, reason: the paper did not use
      this protocol, reported: 'yes', section: '3', seeds: 5, spread: 0.44721359549995804, text: 'Fault
      13: both single kernels detect well with many false alarms', timed: false, tolerance: null, verdict: not
      judged}
  - {claim: needs_lrpd, evidence: 67.5% against 81.5%, format: .1%, ours: 1.0, paper: lrpd_mksvm, profile: paper,
    protocol: as published, reading: declared, reason: '', reported: 'yes', section: '2', seeds: 5, spread: 0.0,
    text: 'Without LRPD the multi-kernel SVM is not outstanding: over 2 points worse', timed: false, tolerance: null,
    verdict: reproduced}
  - {claim: needs_lrpd, evidence: 67.5% against 81.5%, format: .1%, ours: 1.0, paper: lrpd_mksvm, profile: paper,
    protocol: as published, reading: δ as gamma, reason: '', reported: 'yes', section: '2', seeds: 5,
    spread: 0.0, text: 'Without LRPD the multi-kernel SVM is not outstanding: over 2 points worse', timed: false,
    tolerance: null, verdict: reproduced}
  - {claim: needs_lrpd, evidence: 75.3% against 84.0%, format: .1%, ours: 1.0, paper: lrpd_mksvm, profile: paper,
    protocol: sound, reading: declared, reason: the paper did not use this protocol, reported: 'yes',
    section: '2', seeds: 5, spread: 0.0, text: 'Without LRPD the multi-kernel SVM is not outstanding:
      over 2 points worse', timed: false, tolerance: null, verdict: not judged}
  twin: cdb99f9b
  origin: 908b2ddd
  checksum: 8ca448588148
twins:
  cdb99f9b:
    settings:
      revision: 1
      profile: paper
      faults: [1, 5, 7, 8, 9, 11, 12, 13, 18, 19]
      modes: [1, 3]
      r: 0.5
      delta: 0.1
      c: 1
      d: 1
      delta_grid: [0.01, 0.1, 1]
      c_grid: [1, 2, 3]
      d_grid: [1, 2, 3]
      r_grid: [0.25, 0.5, 0.75]
      formula: relative
      k: 30
      normal_reference: true
      delta_is_width: true
      one_classifier: false
      sample_minutes: 3
      with_commands: false
      seed: 0
      n_seeds: 5
      claim mean_gains:
      - [0.15, 0.089]
      - 0.02
      claim fault_1_gains:
      - [0.22, 0.2]
      - 0.02
      claim fault_1_false_alarms:
      - [0, 0]
      - 0.02
      claim fault_1_rbf: [null, null]
      claim fault_1_polynomial: [null, null]
      claim needs_lrpd: [null, null]
    scores: {'mean_gains (as published, declared)': 0.16499, 'mean_gains (as published, δ as gamma)': 0.010938,
      'mean_gains (sound, declared)': 0.002411, 'fault_1_gains (as published, declared)': 0.16499, 'fault_1_gains (as published, δ as gamma)': 0.010938,
      'fault_1_gains (sound, declared)': 0.002411, 'fault_1_false_alarms (as published, declared)': 0.0125,
      'fault_1_false_alarms (as published, δ as gamma)': 0.011306, 'fault_1_false_alarms (sound, declared)': 0.01926,
      'fault_1_rbf (as published, declared)': 1.0, 'fault_1_rbf (as published, δ as gamma)': 0.0, 'fault_1_rbf (sound, declared)': 0.0,
      'fault_1_polynomial (as published, declared)': 0.0, 'fault_1_polynomial (as published, δ as gamma)': 0.0,
      'fault_1_polynomial (sound, declared)': 0.0, 'needs_lrpd (as published, declared)': 0.0, 'needs_lrpd (as published, δ as gamma)': 0.0,
      'needs_lrpd (sound, declared)': 0.0}
    observed:
      readings: {size: 414.20033055341185, spread: 72.59847610150837, tolerance: 1.0e-06}
      densities: {size: 0.9598046679840292, spread: 0.20763874576460348, tolerance: 1.0e-06}
origins:
  908b2ddd:
    date: '2027-01-04'
    commit: 6f25d95da3
    versions: {python: 3.11.7, tepbook: 0.1.0, numba: 0.68.1, numpy: 2.4.6, pandas: 3.1.2, scikit-learn: 1.9.1,
      scipy: 1.17.1, torch: 2.13.0+cpu}
    hardware: 2 cores of AMD EPYC, Linux

calls:
- arguments: {}
  result:
  - claim: accuracy
    evidence: ''
    format: .1%
    ours: [0.42896, 0.41536]
    paper: ga_lvw
    profile: paper
    protocol: as published
    reading: declared
    reason: ''
    reported: [0.817, 0.786]
    section: '3.2'
    seeds: 5
    spread: [0.02354926750453185, 0.024309010675056277]
    text: Accuracy of GA-LVW + KNN at b = 0.1 / 0.05
    timed: false
    tolerance: 0.02
    verdict: not reproduced
  - claim: accuracy
    evidence: ''
    format: .1%
    ours: [0.5418, 0.6152]
    paper: ga_lvw
    profile: paper
    protocol: as published
    reading: 'scaling: none'
    reason: ''
    reported: [0.817, 0.786]
    section: '3.2'
    seeds: 1
    spread: null
    text: Accuracy of GA-LVW + KNN at b = 0.1 / 0.05
    timed: false
    tolerance: 0.02
    verdict: not reproduced
  - claim: accuracy
    evidence: ''
    format: .1%
    ours: [0.96472, 0.8649999999999999]
    paper: ga_lvw
    profile: paper
    protocol: as published
    reading: 'scaling: own range'
    reason: ''
    reported: [0.817, 0.786]
    section: '3.2'
    seeds: 5
    spread: [0.02687846721820278, 0.0395107580286686]
    text: Accuracy of GA-LVW + KNN at b = 0.1 / 0.05
    timed: false
    tolerance: 0.02
    verdict: not reproduced
  - claim: accuracy
    evidence: ''
    format: .1%
    ours: [0.9909, 0.9409000000000001]
    paper: ga_lvw
    profile: paper
    protocol: as published
    reading: 'scaling: own z-score'
    reason: ''
    reported: [0.817, 0.786]
    section: '3.2'
    seeds: 2
    spread: [0.007778174593051951, 0.01824335495461288]
    text: Accuracy of GA-LVW + KNN at b = 0.1 / 0.05
    timed: false
    tolerance: 0.02
    verdict: not reproduced
  - claim: accuracy
    evidence: ''
    format: .1%
    ours: [0.39988, 0.40004]
    paper: ga_lvw
    profile: paper
    protocol: sound
    reading: declared
    reason: the paper did not use this protocol
    reported: [0.817, 0.786]
    section: '3.2'
    seeds: 5
    spread: [0.00026832815729999483, 8.944271909998174e-05]
    text: Accuracy of GA-LVW + KNN at b = 0.1 / 0.05
    timed: false
    tolerance: 0.02
    verdict: not judged
  - {claim: best, evidence: 'SVM: 41.7%, KNN: 41.1%, NB: 42.2%', format: .1%, ours: 0.2, paper: ga_lvw,
    profile: paper, protocol: as published, reading: declared, reason: '', reported: 'yes', section: '3.2',
    seeds: 5, spread: 0.44721359549995804, text: It is the best of the nine methods at both biases, timed: false,
    tolerance: null, verdict: not reproduced}
  - {claim: best, evidence: 'SVM: 54.3%, KNN: 54.0%, NB: 41.0%', format: .1%, ours: 0.0, paper: ga_lvw,
    profile: paper, protocol: as published, reading: 'scaling: none', reason: '', reported: 'yes', section: '3.2',
    seeds: 1, spread: null, text: It is the best of the nine methods at both biases, timed: false, tolerance: null,
    verdict: not reproduced}
  - {claim: best, evidence: 'SVM: 81.1%, KNN: 87.1%, NB: 63.6%', format: .1%, ours: 0.4, paper: ga_lvw,
    profile: paper, protocol: as published, reading: 'scaling: own range', reason: '', reported: 'yes',
    section: '3.2', seeds: 5, spread: 0.5477225575051662, text: It is the best of the nine methods at
      both biases, timed: false, tolerance: null, verdict: not reproduced}
  - {claim: best, evidence: 'SVM: 96.1%, KNN: 94.1%, NB: 86.3%', format: .1%, ours: 0.0, paper: ga_lvw,
    profile: paper, protocol: as published, reading: 'scaling: own z-score', reason: '', reported: 'yes',
    section: '3.2', seeds: 2, spread: 0.0, text: It is the best of the nine methods at both biases, timed: false,
    tolerance: null, verdict: not reproduced}
  - {claim: best, evidence: 'SVM: 40.0%, KNN: 40.0%, NB: 40.0%', format: .1%, ours: 0.0, paper: ga_lvw,
    profile: paper, protocol: sound, reading: declared, reason: the paper did not use this protocol, reported: 'yes',
    section: '3.2', seeds: 5, spread: 0.0, text: It is the best of the nine methods at both biases, timed: false,
    tolerance: null, verdict: not judged}
  - claim: gain_over_knn
    evidence: ''
    format: .1%
    ours: [0.028959999999999975, 0.015359999999999974]
    paper: ga_lvw
    profile: paper
    protocol: as published
    reading: declared
    reason: ''
    reported: [0.2008, 0.1472]
    section: '4'
    seeds: 5
    spread: [0.02354926750453185, 0.024309010675056277]
    text: Its gain over KNN
    timed: false
    tolerance: 0.02
    verdict: not reproduced
  - claim: gain_over_knn
    evidence: ''
    format: .1%
    ours: [0.09639999999999993, 0.11080000000000001]
    paper: ga_lvw
    profile: paper
    protocol: as published
    reading: 'scaling: none'
    reason: ''
    reported: [0.2008, 0.1472]
    section: '4'
    seeds: 1
    spread: null
    text: Its gain over KNN
    timed: false
    tolerance: 0.02
    verdict: not reproduced
  - claim: gain_over_knn
    evidence: ''
    format: .1%
    ours: [0.06007999999999998, 0.12071999999999998]
    paper: ga_lvw
    profile: paper
    protocol: as published
    reading: 'scaling: own range'
    reason: ''
    reported: [0.2008, 0.1472]
    section: '4'
    seeds: 5
    spread: [0.028934961551728405, 0.05798889548870544]
    text: Its gain over KNN
    timed: false
    tolerance: 0.02
    verdict: not reproduced
  - claim: gain_over_knn
    evidence: ''
    format: .1%
    ours: [0.028799999999999992, 0.08980000000000005]
    paper: ga_lvw
    profile: paper
    protocol: as published
    reading: 'scaling: own z-score'
    reason: ''
    reported: [0.2008, 0.1472]
    section: '4'
    seeds: 2
    spread: [0.003111269837220702, 0.009616652224137007]
    text: Its gain over KNN
    timed: false
    tolerance: 0.02
    verdict: not reproduced
  - claim: gain_over_knn
    evidence: ''
    format: .1%
    ours: [-0.00012000000000000899, 3.999999999999559e-05]
    paper: ga_lvw
    profile: paper
    protocol: sound
    reading: declared
    reason: the paper did not use this protocol
    reported: [0.2008, 0.1472]
    section: '4'
    seeds: 5
    spread: [0.00026832815729999483, 8.944271909998174e-05]
    text: Its gain over KNN
    timed: false
    tolerance: 0.02
    verdict: not judged
  - claim: gain_over_lvw
    evidence: ''
    format: .1%
    ours: [0.01499999999999999, 0.009119999999999994]
    paper: ga_lvw
    profile: paper
    protocol: as published
    reading: declared
    reason: ''
    reported: [0.1026, 0.0792]
    section: '4'
    seeds: 5
    spread: [0.03430335260583141, 0.025844380433664868]
    text: Its gain over LVW + KNN
    timed: false
    tolerance: 0.02
    verdict: not reproduced
  - claim: gain_over_lvw
    evidence: ''
    format: .1%
    ours: [0.01859999999999995, 0.007799999999999918]
    paper: ga_lvw
    profile: paper
    protocol: as published
    reading: 'scaling: none'
    reason: ''
    reported: [0.1026, 0.0792]
    section: '4'
    seeds: 1
    spread: null
    text: Its gain over LVW + KNN
    timed: false
    tolerance: 0.02
    verdict: not reproduced
  - claim: gain_over_lvw
    evidence: ''
    format: .1%
    ours: [0.02520000000000002, 0.05712000000000002]
    paper: ga_lvw
    profile: paper
    protocol: as published
    reading: 'scaling: own range'
    reason: ''
    reported: [0.1026, 0.0792]
    section: '4'
    seeds: 5
    spread: [0.010179390944452449, 0.034954427473497536]
    text: Its gain over LVW + KNN
    timed: false
    tolerance: 0.02
    verdict: not reproduced
  - claim: gain_over_lvw
    evidence: ''
    format: .1%
    ours: [0.007999999999999952, 0.02429999999999999]
    paper: ga_lvw
    profile: paper
    protocol: as published
    reading: 'scaling: own z-score'
    reason: ''
    reported: [0.1026, 0.0792]
    section: '4'
    seeds: 2
    spread: [0.005656854249492307, 0.004384062043356583]
    text: Its gain over LVW + KNN
    timed: false
    tolerance: 0.02
    verdict: not reproduced
  - claim: gain_over_lvw
    evidence: ''
    format: .1%
    ours: [-0.00012000000000000899, 3.999999999999559e-05]
    paper: ga_lvw
    profile: paper
    protocol: sound
    reading: declared
    reason: the paper did not use this protocol
    reported: [0.1026, 0.0792]
    section: '4'
    seeds: 5
    spread: [0.00026832815729999483, 8.944271909998174e-05]
    text: Its gain over LVW + KNN
    timed: false
    tolerance: 0.02
    verdict: not judged
  - {claim: features, evidence: '', format: .1%, ours: 0.0, paper: ga_lvw, profile: paper, protocol: as
      published, reading: declared, reason: '', reported: 'yes', section: '3.2', seeds: 5, spread: 0.0,
    text: 'All three classifiers keep features 1 and 29 at b = 0.1, and 1, 7 and 37 at b = 0.05', timed: false,
    tolerance: null, verdict: not reproduced}
  - {claim: features, evidence: '', format: .1%, ours: 0.0, paper: ga_lvw, profile: paper, protocol: as
      published, reading: 'scaling: none', reason: '', reported: 'yes', section: '3.2', seeds: 1, spread: null,
    text: 'All three classifiers keep features 1 and 29 at b = 0.1, and 1, 7 and 37 at b = 0.05', timed: false,
    tolerance: null, verdict: not reproduced}
  - {claim: features, evidence: '', format: .1%, ours: 0.0, paper: ga_lvw, profile: paper, protocol: as
      published, reading: 'scaling: own range', reason: '', reported: 'yes', section: '3.2', seeds: 5,
    spread: 0.0, text: 'All three classifiers keep features 1 and 29 at b = 0.1, and 1, 7 and 37 at b
      = 0.05', timed: false, tolerance: null, verdict: not reproduced}
  - {claim: features, evidence: '', format: .1%, ours: 0.0, paper: ga_lvw, profile: paper, protocol: as
      published, reading: 'scaling: own z-score', reason: '', reported: 'yes', section: '3.2', seeds: 2,
    spread: 0.0, text: 'All three classifiers keep features 1 and 29 at b = 0.1, and 1, 7 and 37 at b
      = 0.05', timed: false, tolerance: null, verdict: not reproduced}
  - {claim: features, evidence: '', format: .1%, ours: 0.0, paper: ga_lvw, profile: paper, protocol: sound,
    reading: declared, reason: the paper did not use this protocol, reported: 'yes', section: '3.2', seeds: 5,
    spread: 0.0, text: 'All three classifiers keep features 1 and 29 at b = 0.1, and 1, 7 and 37 at b
      = 0.05', timed: false, tolerance: null, verdict: not judged}
  - {claim: ordering, evidence: 'none: 40.0%, LVW: 41.0%, GA-LVW: 43.9%', format: .1%, ours: 0.8, paper: ga_lvw,
    profile: paper, protocol: as published, reading: declared, reason: '', reported: 'yes', section: '3.2',
    seeds: 5, spread: 0.4472135954999579, text: 'In mean accuracy, no selection < LVW < GA-LVW', timed: false,
    tolerance: null, verdict: reproduced}
  - {claim: ordering, evidence: 'none: 43.6%, LVW: 52.6%, GA-LVW: 53.1%', format: .1%, ours: 1.0, paper: ga_lvw,
    profile: paper, protocol: as published, reading: 'scaling: none', reason: '', reported: 'yes', section: '3.2',
    seeds: 1, spread: null, text: 'In mean accuracy, no selection < LVW < GA-LVW', timed: false, tolerance: null,
    verdict: reproduced}
  - {claim: ordering, evidence: 'none: 69.8%, LVW: 79.1%, GA-LVW: 83.0%', format: .1%, ours: 1.0, paper: ga_lvw,
    profile: paper, protocol: as published, reading: 'scaling: own range', reason: '', reported: 'yes',
    section: '3.2', seeds: 5, spread: 0.0, text: 'In mean accuracy, no selection < LVW < GA-LVW', timed: false,
    tolerance: null, verdict: reproduced}
  - {claim: ordering, evidence: 'none: 86.0%, LVW: 94.7%, GA-LVW: 95.8%', format: .1%, ours: 1.0, paper: ga_lvw,
    profile: paper, protocol: as published, reading: 'scaling: own z-score', reason: '', reported: 'yes',
    section: '3.2', seeds: 2, spread: 0.0, text: 'In mean accuracy, no selection < LVW < GA-LVW', timed: false,
    tolerance: null, verdict: reproduced}
  - {claim: ordering, evidence: 'none: 40.0%, LVW: 40.0%, GA-LVW: 40.0%', format: .1%, ours: 0.0, paper: ga_lvw,
    profile: paper, protocol: sound, reading: declared, reason: the paper did not use this protocol, reported: 'yes',
    section: '3.2', seeds: 5, spread: 0.0, text: 'In mean accuracy, no selection < LVW < GA-LVW', timed: false,
    tolerance: null, verdict: not judged}
  - {claim: converges, evidence: '', format: .1%, ours: 0.4, paper: ga_lvw, profile: paper, protocol: as
      published, reading: declared, reason: '', reported: 'yes', section: '3.2', seeds: 5, spread: 0.5477225575051662,
    text: 'GA-LVW reaches LVW''s best no later, and jumps less from one iteration to the next', timed: false,
    tolerance: null, verdict: not reproduced}
  - {claim: converges, evidence: '', format: .1%, ours: 1.0, paper: ga_lvw, profile: paper, protocol: as
      published, reading: 'scaling: none', reason: '', reported: 'yes', section: '3.2', seeds: 1, spread: null,
    text: 'GA-LVW reaches LVW''s best no later, and jumps less from one iteration to the next', timed: false,
    tolerance: null, verdict: reproduced}
  - {claim: converges, evidence: '', format: .1%, ours: 0.8, paper: ga_lvw, profile: paper, protocol: as
      published, reading: 'scaling: own range', reason: '', reported: 'yes', section: '3.2', seeds: 5,
    spread: 0.44721359549995804, text: 'GA-LVW reaches LVW''s best no later, and jumps less from one iteration
      to the next', timed: false, tolerance: null, verdict: reproduced}
  - {claim: converges, evidence: '', format: .1%, ours: 1.0, paper: ga_lvw, profile: paper, protocol: as
      published, reading: 'scaling: own z-score', reason: '', reported: 'yes', section: '3.2', seeds: 2,
    spread: 0.0, text: 'GA-LVW reaches LVW''s best no later, and jumps less from one iteration to the
      next', timed: false, tolerance: null, verdict: reproduced}
  - {claim: converges, evidence: '', format: .1%, ours: 1.0, paper: ga_lvw, profile: paper, protocol: sound,
    reading: declared, reason: the paper did not use this protocol, reported: 'yes', section: '3.2', seeds: 5,
    spread: 0.0, text: 'GA-LVW reaches LVW''s best no later, and jumps less from one iteration to the
      next', timed: false, tolerance: null, verdict: not judged}
  - {claim: fewer, evidence: 'none: 41.0, LVW: 16.3, GA-LVW: 8.4', format: .1%, ours: 1.0, paper: ga_lvw,
    profile: paper, protocol: as published, reading: declared, reason: '', reported: 'yes', section: '3.2',
    seeds: 5, spread: 0.0, text: GA-LVW keeps fewer features than LVW, timed: false, tolerance: null,
    verdict: reproduced}
  - {claim: fewer, evidence: 'none: 41.0, LVW: 15.0, GA-LVW: 11.0', format: .1%, ours: 1.0, paper: ga_lvw,
    profile: paper, protocol: as published, reading: 'scaling: none', reason: '', reported: 'yes', section: '3.2',
    seeds: 1, spread: null, text: GA-LVW keeps fewer features than LVW, timed: false, tolerance: null,
    verdict: reproduced}
  - {claim: fewer, evidence: 'none: 41.0, LVW: 18.6, GA-LVW: 16.5', format: .1%, ours: 1.0, paper: ga_lvw,
    profile: paper, protocol: as published, reading: 'scaling: own range', reason: '', reported: 'yes',
    section: '3.2', seeds: 5, spread: 0.0, text: GA-LVW keeps fewer features than LVW, timed: false, tolerance: null,
    verdict: reproduced}
  - {claim: fewer, evidence: 'none: 41.0, LVW: 19.7, GA-LVW: 11.7', format: .1%, ours: 1.0, paper: ga_lvw,
    profile: paper, protocol: as published, reading: 'scaling: own z-score', reason: '', reported: 'yes',
    section: '3.2', seeds: 2, spread: 0.0, text: GA-LVW keeps fewer features than LVW, timed: false, tolerance: null,
    verdict: reproduced}
  - {claim: fewer, evidence: 'none: 41.0, LVW: 16.9, GA-LVW: 6.5', format: .1%, ours: 1.0, paper: ga_lvw,
    profile: paper, protocol: sound, reading: declared, reason: the paper did not use this protocol, reported: 'yes',
    section: '3.2', seeds: 5, spread: 0.0, text: GA-LVW keeps fewer features than LVW, timed: false, tolerance: null,
    verdict: not judged}
  - {claim: easier, evidence: '0.1: 41.9%, 0.05: 41.4%', format: .1%, ours: 0.0, paper: ga_lvw, profile: paper,
    protocol: as published, reading: declared, reason: '', reported: 'yes', section: '3.1', seeds: 5,
    spread: 0.0, text: 'With GA-LVW, every classifier finds b = 0.1 easier than b = 0.05', timed: false,
    tolerance: null, verdict: not reproduced}
  - {claim: easier, evidence: '0.1: 48.1%, 0.05: 51.4%', format: .1%, ours: 0.0, paper: ga_lvw, profile: paper,
    protocol: as published, reading: 'scaling: none', reason: '', reported: 'yes', section: '3.1', seeds: 1,
    spread: null, text: 'With GA-LVW, every classifier finds b = 0.1 easier than b = 0.05', timed: false,
    tolerance: null, verdict: not reproduced}
  - {claim: easier, evidence: '0.1: 81.6%, 0.05: 72.9%', format: .1%, ours: 0.8, paper: ga_lvw, profile: paper,
    protocol: as published, reading: 'scaling: own range', reason: '', reported: 'yes', section: '3.1',
    seeds: 5, spread: 0.44721359549995804, text: 'With GA-LVW, every classifier finds b = 0.1 easier than
      b = 0.05', timed: false, tolerance: null, verdict: reproduced}
  - {claim: easier, evidence: '0.1: 96.4%, 0.05: 87.9%', format: .1%, ours: 1.0, paper: ga_lvw, profile: paper,
    protocol: as published, reading: 'scaling: own z-score', reason: '', reported: 'yes', section: '3.1',
    seeds: 2, spread: 0.0, text: 'With GA-LVW, every classifier finds b = 0.1 easier than b = 0.05', timed: false,
    tolerance: null, verdict: reproduced}
  - {claim: easier, evidence: '0.1: 40.0%, 0.05: 40.0%', format: .1%, ours: 0.0, paper: ga_lvw, profile: paper,
    protocol: sound, reading: declared, reason: the paper did not use this protocol, reported: 'yes',
    section: '3.1', seeds: 5, spread: 0.0, text: 'With GA-LVW, every classifier finds b = 0.1 easier than
      b = 0.05', timed: false, tolerance: null, verdict: not judged}
  - claim: fit_seconds
    evidence: ''
    format: .3f
    ours: [0.018314296899999905, 0.0017647034999994204]
    paper: ga_lvw
    profile: paper
    protocol: as published
    reading: declared
    reason: the paper does not state its hardware
    reported: [0.12, 0.06]
    section: '3.2'
    seeds: 5
    spread: [0.0026146281579307014, 0.00018998513804878694]
    text: Seconds for one fit of the SVM / of KNN
    timed: true
    tolerance: 0
    verdict: not comparable
  - claim: fit_seconds
    evidence: ''
    format: .3f
    ours: [0.24744983349999927, 0.0021307949999993525]
    paper: ga_lvw
    profile: paper
    protocol: as published
    reading: 'scaling: none'
    reason: the paper does not state its hardware
    reported: [0.12, 0.06]
    section: '3.2'
    seeds: 1
    spread: null
    text: Seconds for one fit of the SVM / of KNN
    timed: true
    tolerance: 0
    verdict: not comparable
  - claim: fit_seconds
    evidence: ''
    format: .3f
    ours: [0.02385180990000322, 0.0016034826000066004]
    paper: ga_lvw
    profile: paper
    protocol: as published
    reading: 'scaling: own range'
    reason: the paper does not state its hardware
    reported: [0.12, 0.06]
    section: '3.2'
    seeds: 5
    spread: [0.0005681088907379445, 6.018406814225479e-05]
    text: Seconds for one fit of the SVM / of KNN
    timed: true
    tolerance: 0
    verdict: not comparable
  - claim: fit_seconds
    evidence: ''
    format: .3f
    ours: [0.020363668000001667, 0.0024308074999979112]
    paper: ga_lvw
    profile: paper
    protocol: as published
    reading: 'scaling: own z-score'
    reason: the paper does not state its hardware
    reported: [0.12, 0.06]
    section: '3.2'
    seeds: 2
    spread: [0.0020194163568899755, 0.00015873486577744656]
    text: Seconds for one fit of the SVM / of KNN
    timed: true
    tolerance: 0
    verdict: not comparable
  - claim: fit_seconds
    evidence: ''
    format: .3f
    ours: [0.04692976290000388, 0.003888922499993441]
    paper: ga_lvw
    profile: paper
    protocol: sound
    reading: declared
    reason: the paper did not use this protocol
    reported: [0.12, 0.06]
    section: '3.2'
    seeds: 5
    spread: [0.00438368796831059, 0.0003727535123761874]
    text: Seconds for one fit of the SVM / of KNN
    timed: true
    tolerance: 0
    verdict: not judged
  twin: 9123f893
  origin: fc0c944b
  checksum: c035b588a26c
twins:
  9123f893:
    settings:
      revision: 1
      profile: paper
      rows_per_hour: 100
      generations: 100
      scaling: training z-score
      record_true_temperature: false
      shared_noise: false
      mode: 1
      k: 5
      bandwidth_is_width: false
      lvw_subsets: 100
      crossover_rate: 0.8
      crossover: tails
      seed: 0
      n_seeds: 5
      claim accuracy:
      - [0.817, 0.786]
      - 0.02
      claim best: [null, null]
      claim gain_over_knn:
      - [0.2008, 0.1472]
      - 0.02
      claim gain_over_lvw:
      - [0.1026, 0.0792]
      - 0.02
      claim features: [null, null]
      claim ordering: [null, null]
      claim converges: [null, null]
      claim fewer: [null, null]
      claim easier: [null, null]
      claim fit_seconds:
      - [0.12, 0.06]
      - 0
    scores: {'accuracy (as published, declared)': 0.4, 'accuracy (as published, scaling: none)': 0.587163,
      'accuracy (as published, scaling: own range)': 0.90309, 'accuracy (as published, scaling: own z-score)': 0.959999,
      'accuracy (sound, declared)': 0.4, 'best (as published, declared)': 0.0, 'best (as published, scaling: none)': 0.0,
      'best (as published, scaling: own range)': 0.4, 'best (as published, scaling: own z-score)': 0.0,
      'best (sound, declared)': 0.0, 'gain_over_knn (as published, declared)': 0.0, 'gain_over_knn (as published, scaling: none)': 0.1053,
      'gain_over_knn (as published, scaling: own range)': 0.097557, 'gain_over_knn (as published, scaling: own z-score)': 0.0665,
      'gain_over_knn (sound, declared)': 0.0, 'gain_over_lvw (as published, declared)': 0.0, 'gain_over_lvw (as published, scaling: none)': 0.011925,
      'gain_over_lvw (as published, scaling: own range)': 0.044927, 'gain_over_lvw (as published, scaling: own z-score)': 0.018074,
      'gain_over_lvw (sound, declared)': 0.0, 'features (as published, declared)': 0.0, 'features (as published, scaling: none)': 0.0,
      'features (as published, scaling: own range)': 0.0, 'features (as published, scaling: own z-score)': 0.0,
      'features (sound, declared)': 0.0, 'ordering (as published, declared)': 0.0, 'ordering (as published, scaling: none)': 1.0,
      'ordering (as published, scaling: own range)': 1.0, 'ordering (as published, scaling: own z-score)': 1.0,
      'ordering (sound, declared)': 0.0, 'converges (as published, declared)': 0.0, 'converges (as published, scaling: none)': 1.0,
      'converges (as published, scaling: own range)': 0.8, 'converges (as published, scaling: own z-score)': 1.0,
      'converges (sound, declared)': 1.0, 'fewer (as published, declared)': 1.0, 'fewer (as published, scaling: none)': 1.0,
      'fewer (as published, scaling: own range)': 1.0, 'fewer (as published, scaling: own z-score)': 1.0,
      'fewer (sound, declared)': 1.0, 'easier (as published, declared)': 0.0, 'easier (as published, scaling: none)': 0.0,
      'easier (as published, scaling: own range)': 0.8, 'easier (as published, scaling: own z-score)': 1.0,
      'easier (sound, declared)': 0.0}
    observed:
      readings: {size: 0.7762541287224165, spread: 0.7184825616202455, tolerance: 1.0e-06}
origins:
  fc0c944b:
    date: '2027-01-04'
    commit: 84b0dd3ec4
    versions: {python: 3.11.7, tepbook: 0.1.0, numba: 0.68.1, numpy: 2.4.6, pandas: 3.1.2, scikit-learn: 1.9.1,
      scipy: 1.17.1, torch: 2.13.0+cpu}
    hardware: 2 cores of AMD EPYC, Linux

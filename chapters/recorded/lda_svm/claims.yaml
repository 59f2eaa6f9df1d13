calls:
- arguments: {}
  result:
  - {claim: best_dimension, evidence: from 57.3% at 1 to 92.8% at 5, format: .1%, ours: 1.0, paper: lda_svm,
    profile: paper, protocol: as published, reading: declared, reason: '', reported: 'yes', section: '5.2',
    seeds: 1, spread: null, text: Accuracy is best at 5 dimensions, timed: false, tolerance: null, verdict: reproduced}
  - {claim: best_parameters, evidence: '95.2% there, 95.4% at our best', format: .1%, ours: 1.0, paper: lda_svm,
    profile: paper, protocol: as published, reading: declared, reason: '', reported: 'C = 4.7, γ = 0.14',
    section: '5.2', seeds: 5, spread: 0.0, text: 'The best parameters, judged by their score: within 2
      points of our search''s best', timed: false, tolerance: null, verdict: reproduced}
  - {claim: training_accuracy, evidence: '', format: .1%, ours: 0.959375, paper: lda_svm, profile: paper,
    protocol: as published, reading: declared, reason: '', reported: 0.958, section: '5.2', seeds: 1,
    spread: null, text: Training accuracy, timed: false, tolerance: 0.02, verdict: reproduced}
  - {claim: tuning_helps, evidence: 95.9% against 92.8%, format: .1%, ours: 1.0, paper: lda_svm, profile: paper,
    protocol: as published, reading: declared, reason: '', reported: 'yes', section: '5.2', seeds: 1,
    spread: null, text: 'Tuning clearly beats the defaults: by over 2 points, on the training rows', timed: false,
    tolerance: null, verdict: reproduced}
  - {claim: tuning_helps, evidence: 95.9% against 95.3%, format: .1%, ours: 0.0, paper: lda_svm, profile: paper,
    protocol: as published, reading: default γ = 1/d, reason: '', reported: 'yes', section: '5.2', seeds: 1,
    spread: null, text: 'Tuning clearly beats the defaults: by over 2 points, on the training rows', timed: false,
    tolerance: null, verdict: not reproduced}
  - {claim: test_accuracy, evidence: '', format: .1%, ours: 0.9372413793103448, paper: lda_svm, profile: paper,
    protocol: as published, reading: declared, reason: '', reported: 0.939, section: '5.2', seeds: 1,
    spread: null, text: Test accuracy, timed: false, tolerance: 0.02, verdict: reproduced}
  - {claim: test_accuracy, evidence: '', format: .1%, ours: 0.9348275862068967, paper: lda_svm, profile: paper,
    protocol: as published, reading: our own C and γ, reason: '', reported: 0.939, section: '5.2', seeds: 5,
    spread: 0.0032163376045133813, text: Test accuracy, timed: false, tolerance: 0.02, verdict: reproduced}
  - {claim: test_accuracy, evidence: '', format: .1%, ours: 0.9558826083313546, paper: lda_svm, profile: paper,
    protocol: sound, reading: declared, reason: the paper did not use this protocol, reported: 0.939,
    section: '5.2', seeds: 5, spread: 0.0013424778298856172, text: Test accuracy, timed: false, tolerance: 0.02,
    verdict: not judged}
  - {claim: mean_fault_rate, evidence: '', format: .1%, ours: 0.9345833333333333, paper: lda_svm, profile: paper,
    protocol: as published, reading: declared, reason: '', reported: 0.939, section: '6', seeds: 1, spread: null,
    text: 'Mean rate over the five faults, as the conclusion calls the same figure', timed: false, tolerance: 0.02,
    verdict: reproduced}
  - {claim: mean_fault_rate, evidence: '', format: .1%, ours: 0.9318333333333333, paper: lda_svm, profile: paper,
    protocol: as published, reading: our own C and γ, reason: '', reported: 0.939, section: '6', seeds: 5,
    spread: 0.002440258410724346, text: 'Mean rate over the five faults, as the conclusion calls the same
      figure', timed: false, tolerance: 0.02, verdict: reproduced}
  - {claim: mean_fault_rate, evidence: '', format: .1%, ours: 0.9379804364055815, paper: lda_svm, profile: paper,
    protocol: sound, reading: declared, reason: the paper did not use this protocol, reported: 0.939,
    section: '6', seeds: 5, spread: 0.0027453233267376144, text: 'Mean rate over the five faults, as the
      conclusion calls the same figure', timed: false, tolerance: 0.02, verdict: not judged}
  - claim: fault_1_counts
    evidence: ''
    format: .0f
    ours: [471.0, 3.0, 6.0]
    paper: lda_svm
    profile: paper
    protocol: as published
    reading: declared
    reason: ''
    reported: [471, 3, 6]
    section: '5.2'
    seeds: 1
    spread: null
    text: Rows of fault 1 called fault 1 / normal / fault 12
    timed: false
    tolerance: 9.6
    verdict: reproduced
  - {claim: fault_1_rate, evidence: '', format: .1%, ours: 0.98125, paper: lda_svm, profile: paper, protocol: as
      published, reading: declared, reason: '', reported: 0.981, section: '5.2', seeds: 1, spread: null,
    text: Diagnosis rate of fault 1, timed: false, tolerance: 0.02, verdict: reproduced}
  - {claim: fault_1_rate, evidence: '', format: .1%, ours: 0.9915, paper: lda_svm, profile: paper, protocol: sound,
    reading: declared, reason: the paper did not use this protocol, reported: 0.981, section: '5.2', seeds: 5,
    spread: 0.001695070467234005, text: Diagnosis rate of fault 1, timed: false, tolerance: 0.02, verdict: not
      judged}
  - {claim: more_accurate, evidence: 93.5% against 95.2% and 82.7%, format: .1%, ours: 0.0, paper: lda_svm,
    profile: paper, protocol: as published, reading: declared, reason: '', reported: 'yes', section: '5.3',
    seeds: 5, spread: 0.0, text: More accurate than a tuned SVM and a tuned PCA-SVM, timed: false, tolerance: null,
    verdict: not reproduced}
  - {claim: more_accurate, evidence: 93.7% against 89.3% and 43.2%, format: .1%, ours: 1.0, paper: lda_svm,
    profile: paper, protocol: as published, reading: raw rivals, reason: '', reported: 'yes', section: '5.3',
    seeds: 1, spread: null, text: More accurate than a tuned SVM and a tuned PCA-SVM, timed: false, tolerance: null,
    verdict: reproduced}
  - {claim: more_accurate, evidence: 95.6% against 97.7% and 85.4%, format: .1%, ours: 0.0, paper: lda_svm,
    profile: paper, protocol: sound, reading: declared, reason: the paper did not use this protocol, reported: 'yes',
    section: '5.3', seeds: 5, spread: 0.0, text: More accurate than a tuned SVM and a tuned PCA-SVM, timed: false,
    tolerance: null, verdict: not judged}
  - {claim: faster, evidence: 2.9 and 3.2 times as fast, format: .1%, ours: 1.0, paper: lda_svm, profile: paper,
    protocol: as published, reading: declared, reason: '', reported: 'yes', section: '5.3', seeds: 5,
    spread: 0.0, text: Faster than both, timed: true, tolerance: null, verdict: reproduced}
  - {claim: faster, evidence: 4.5 and 6.9 times as fast, format: .1%, ours: 1.0, paper: lda_svm, profile: paper,
    protocol: as published, reading: raw rivals, reason: '', reported: 'yes', section: '5.3', seeds: 1,
    spread: null, text: Faster than both, timed: true, tolerance: null, verdict: reproduced}
  - {claim: faster, evidence: 2.6 and 3.1 times as fast, format: .1%, ours: 1.0, paper: lda_svm, profile: paper,
    protocol: sound, reading: declared, reason: the paper did not use this protocol, reported: 'yes',
    section: '5.3', seeds: 5, spread: 0.0, text: Faster than both, timed: true, tolerance: null, verdict: not
      judged}
  twin: c3f08b69
  origin: 908b2ddd
  checksum: 0ac355890b69
twins:
  c3f08b69:
    settings:
      revision: 1
      profile: paper
      faults: [1, 5, 7, 12, 17]
      max_dimensions: 5
      C: 4.7
      gamma: 0.14
      C_grid: [1, 3, 10, 30, 100]
      gamma_grid: [0.003, 0.01, 0.03, 0.1, 0.3]
      n_folds: 5
      shuffle_folds: true
      project_once: true
      default_gamma: scale
      scale_rivals: true
      pca_variance: 0.9
      runs_per_fault: 6
      svm_rows: 6000
      seed: 0
      n_seeds: 5
      claim best_dimension: [null, null]
      claim best_parameters: [null, null]
      claim training_accuracy: [0.958, 0.02]
      claim tuning_helps: [null, null]
      claim test_accuracy: [0.939, 0.02]
      claim mean_fault_rate: [0.939, 0.02]
      claim fault_1_counts:
      - [471, 3, 6]
      - 9.6
      claim fault_1_rate: [0.981, 0.02]
      claim more_accurate: [null, null]
      claim faster: [null, null]
    scores: {'best_dimension (as published, declared)': 0.0, 'best_parameters (as published, declared)': 1.0,
      'training_accuracy (as published, declared)': 0.842083, 'tuning_helps (as published, declared)': 0.0,
      'tuning_helps (as published, default γ = 1/d)': 0.0, 'test_accuracy (as published, declared)': 0.869178,
      'test_accuracy (as published, our own C and γ)': 0.869863, 'test_accuracy (sound, declared)': 0.869131,
      'mean_fault_rate (as published, declared)': 0.84375, 'mean_fault_rate (as published, our own C and γ)': 0.851042,
      'mean_fault_rate (sound, declared)': 0.650436, 'fault_1_counts (as published, declared)': 125.172807,
      'fault_1_rate (as published, declared)': 0.985417, 'fault_1_rate (sound, declared)': 0.99625, 'more_accurate (as published, declared)': 0.0,
      'more_accurate (as published, raw rivals)': 0.0, 'more_accurate (sound, declared)': 0.0}
    observed:
      readings: {size: 359.73561301315476, spread: 4.297369362719524, tolerance: 1.0e-06}
      projection: {size: 2.9865894296911613, spread: 2.9780988745793473, tolerance: 0.0001}
origins:
  908b2ddd:
    date: '2027-01-04'
    commit: 6f25d95da3
    versions: {python: 3.11.7, tepbook: 0.1.0, numba: 0.68.1, numpy: 2.4.6, pandas: 3.1.2, scikit-learn: 1.9.1,
      scipy: 1.17.1, torch: 2.13.0+cpu}
    hardware: 2 cores of AMD EPYC, Linux

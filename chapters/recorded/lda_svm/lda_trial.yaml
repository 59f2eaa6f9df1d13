calls:
- arguments:
    method: LDA-SVM
    seed: 0
    choices:
      faults: [1, 5, 7, 12, 17]
      C_grid: [1, 3, 10, 30, 100]
      gamma_grid: [0.003, 0.01, 0.03, 0.1, 0.3]
      n_folds: 3
      shuffle_folds: true
      project_once: true
      max_dimensions: 5
      length: total
      C: 4.7
      gamma: 0.14
  result:
    seconds: 0.7856907569999976
    classes: [0, 1, 5, 7, 12, 17]
    searched:
      training: 0.96
      confusion:
      - [477, 0, 0, 0, 5, 18]
      - [3, 472, 0, 0, 5, 0]
      - [2, 0, 449, 0, 29, 0]
      - [0, 0, 0, 480, 0, 0]
      - [31, 7, 7, 0, 433, 2]
      - [73, 0, 0, 0, 0, 407]
    stated:
      training: 0.9358333333333333
      confusion:
      - [476, 0, 0, 0, 6, 18]
      - [5, 471, 0, 0, 4, 0]
      - [8, 0, 442, 0, 30, 0]
      - [0, 0, 0, 480, 0, 0]
      - [51, 0, 0, 0, 427, 2]
      - [69, 0, 0, 0, 3, 408]
    validation: [0.9295833333333333, 0.9495833333333333]
    untuned:
      scale: [0.573125, 0.6975, 0.82125, 0.9191666666666667, 0.9279166666666666]
      auto: [0.573125, 0.6975, 0.82125, 0.9191666666666667, 0.9279166666666666]
  twin: ecc9a9ad
  origin: ec75e5f8
  checksum: c324c5faad94
- arguments:
    method: LDA-SVM
    seed: 1
    choices:
      faults: [1, 5, 7, 12, 17]
      C_grid: [1, 3, 10, 30, 100]
      gamma_grid: [0.003, 0.01, 0.03, 0.1, 0.3]
      n_folds: 3
      shuffle_folds: true
      project_once: true
      max_dimensions: 5
      length: total
      C: 4.7
      gamma: 0.14
  result:
    seconds: 0.7391752650000001
    classes: [0, 1, 5, 7, 12, 17]
    searched:
      training: 0.96
      confusion:
      - [477, 0, 0, 0, 5, 18]
      - [3, 472, 0, 0, 5, 0]
      - [2, 0, 449, 0, 29, 0]
      - [0, 0, 0, 480, 0, 0]
      - [31, 7, 7, 0, 433, 2]
      - [73, 0, 0, 0, 0, 407]
    stated:
      training: 0.9358333333333333
      confusion:
      - [476, 0, 0, 0, 6, 18]
      - [5, 471, 0, 0, 4, 0]
      - [8, 0, 442, 0, 30, 0]
      - [0, 0, 0, 480, 0, 0]
      - [51, 0, 0, 0, 427, 2]
      - [69, 0, 0, 0, 3, 408]
    validation: [0.93125, 0.9500000000000001]
    untuned:
      scale: [0.573125, 0.6975, 0.82125, 0.9191666666666667, 0.9279166666666666]
      auto: [0.573125, 0.6975, 0.82125, 0.9191666666666667, 0.9279166666666666]
  twin: ecc9a9ad
  origin: ec75e5f8
  checksum: b0d5fed2ada8
- arguments:
    method: LDA-SVM
    seed: 2
    choices:
      faults: [1, 5, 7, 12, 17]
      C_grid: [1, 3, 10, 30, 100]
      gamma_grid: [0.003, 0.01, 0.03, 0.1, 0.3]
      n_folds: 3
      shuffle_folds: true
      project_once: true
      max_dimensions: 5
      length: total
      C: 4.7
      gamma: 0.14
  result:
    seconds: 0.7453900309999995
    classes: [0, 1, 5, 7, 12, 17]
    searched:
      training: 0.96
      confusion:
      - [477, 0, 0, 0, 5, 18]
      - [3, 472, 0, 0, 5, 0]
      - [2, 0, 449, 0, 29, 0]
      - [0, 0, 0, 480, 0, 0]
      - [31, 7, 7, 0, 433, 2]
      - [73, 0, 0, 0, 0, 407]
    stated:
      training: 0.9358333333333333
      confusion:
      - [476, 0, 0, 0, 6, 18]
      - [5, 471, 0, 0, 4, 0]
      - [8, 0, 442, 0, 30, 0]
      - [0, 0, 0, 480, 0, 0]
      - [51, 0, 0, 0, 427, 2]
      - [69, 0, 0, 0, 3, 408]
    validation: [0.9304166666666666, 0.9508333333333333]
    untuned:
      scale: [0.573125, 0.6975, 0.82125, 0.9191666666666667, 0.9279166666666666]
      auto: [0.573125, 0.6975, 0.82125, 0.9191666666666667, 0.9279166666666666]
  twin: ecc9a9ad
  origin: ec75e5f8
  checksum: d22155409443
- arguments:
    method: LDA-SVM
    seed: 0
    choices:
      faults: [1, 5, 7, 12, 17]
      C_grid: [1, 3, 10, 30, 100]
      gamma_grid: [0.003, 0.01, 0.03, 0.1, 0.3]
      n_folds: 5
      shuffle_folds: true
      project_once: true
      max_dimensions: 5
      length: total
      C: 4.7
      gamma: 0.14
  result:
    seconds: 1.4708108949999996
    classes: [0, 1, 5, 7, 12, 17]
    searched:
      training: 0.96
      confusion:
      - [477, 0, 0, 0, 5, 18]
      - [3, 472, 0, 0, 5, 0]
      - [2, 0, 449, 0, 29, 0]
      - [0, 0, 0, 480, 0, 0]
      - [31, 7, 7, 0, 433, 2]
      - [73, 0, 0, 0, 0, 407]
    stated:
      training: 0.9358333333333333
      confusion:
      - [476, 0, 0, 0, 6, 18]
      - [5, 471, 0, 0, 4, 0]
      - [8, 0, 442, 0, 30, 0]
      - [0, 0, 0, 480, 0, 0]
      - [51, 0, 0, 0, 427, 2]
      - [69, 0, 0, 0, 3, 408]
    validation: [0.9316666666666669, 0.9516666666666668]
    untuned:
      scale: [0.573125, 0.6975, 0.82125, 0.9191666666666667, 0.9279166666666666]
      auto: [0.573125, 0.6975, 0.82125, 0.9191666666666667, 0.9279166666666666]
  twin: ecc9a9ad
  origin: ec75e5f8
  checksum: c4b2fbe3b8cf
- arguments:
    method: LDA-SVM
    seed: 1
    choices:
      faults: [1, 5, 7, 12, 17]
      C_grid: [1, 3, 10, 30, 100]
      gamma_grid: [0.003, 0.01, 0.03, 0.1, 0.3]
      n_folds: 5
      shuffle_folds: true
      project_once: true
      max_dimensions: 5
      length: total
      C: 4.7
      gamma: 0.14
  result:
    seconds: 1.653736132000006
    classes: [0, 1, 5, 7, 12, 17]
    searched:
      training: 0.96
      confusion:
      - [477, 0, 0, 0, 5, 18]
      - [3, 472, 0, 0, 5, 0]
      - [2, 0, 449, 0, 29, 0]
      - [0, 0, 0, 480, 0, 0]
      - [31, 7, 7, 0, 433, 2]
      - [73, 0, 0, 0, 0, 407]
    stated:
      training: 0.9358333333333333
      confusion:
      - [476, 0, 0, 0, 6, 18]
      - [5, 471, 0, 0, 4, 0]
      - [8, 0, 442, 0, 30, 0]
      - [0, 0, 0, 480, 0, 0]
      - [51, 0, 0, 0, 427, 2]
      - [69, 0, 0, 0, 3, 408]
    validation: [0.9310416666666667, 0.9502083333333333]
    untuned:
      scale: [0.573125, 0.6975, 0.82125, 0.9191666666666667, 0.9279166666666666]
      auto: [0.573125, 0.6975, 0.82125, 0.9191666666666667, 0.9279166666666666]
  twin: ecc9a9ad
  origin: ec75e5f8
  checksum: 94c95b0e14bc
- arguments:
    method: LDA-SVM
    seed: 2
    choices:
      faults: [1, 5, 7, 12, 17]
      C_grid: [1, 3, 10, 30, 100]
      gamma_grid: [0.003, 0.01, 0.03, 0.1, 0.3]
      n_folds: 5
      shuffle_folds: true
      project_once: true
      max_dimensions: 5
      length: total
      C: 4.7
      gamma: 0.14
  result:
    seconds: 1.4820056480000119
    classes: [0, 1, 5, 7, 12, 17]
    searched:
      training: 0.96
      confusion:
      - [477, 0, 0, 0, 5, 18]
      - [3, 472, 0, 0, 5, 0]
      - [2, 0, 449, 0, 29, 0]
      - [0, 0, 0, 480, 0, 0]
      - [31, 7, 7, 0, 433, 2]
      - [73, 0, 0, 0, 0, 407]
    stated:
      training: 0.9358333333333333
      confusion:
      - [476, 0, 0, 0, 6, 18]
      - [5, 471, 0, 0, 4, 0]
      - [8, 0, 442, 0, 30, 0]
      - [0, 0, 0, 480, 0, 0]
      - [51, 0, 0, 0, 427, 2]
      - [69, 0, 0, 0, 3, 408]
    validation: [0.93125, 0.9504166666666667]
    untuned:
      scale: [0.573125, 0.6975, 0.82125, 0.9191666666666667, 0.9279166666666666]
      auto: [0.573125, 0.6975, 0.82125, 0.9191666666666667, 0.9279166666666666]
  twin: ecc9a9ad
  origin: ec75e5f8
  checksum: 5272d6d0c5f2
- arguments:
    method: LDA-SVM
    seed: 0
    choices:
      faults: [1, 5, 7, 12, 17]
      C_grid: [1, 3, 10, 30, 100]
      gamma_grid: [0.003, 0.01, 0.03, 0.1, 0.3]
      n_folds: 3
      shuffle_folds: true
      project_once: true
      max_dimensions: 5
      length: unit
      C: 4.7
      gamma: 0.14
  result:
    seconds: 1.6971712250000053
    classes: [0, 1, 5, 7, 12, 17]
    searched:
      training: 0.89
      confusion:
      - [472, 0, 0, 0, 27, 1]
      - [4, 470, 0, 0, 6, 0]
      - [29, 0, 444, 0, 7, 0]
      - [0, 0, 0, 480, 0, 0]
      - [139, 0, 0, 0, 341, 0]
      - [98, 0, 0, 0, 7, 375]
    stated:
      training: 0.7791666666666667
      confusion:
      - [417, 0, 0, 0, 27, 56]
      - [3, 468, 0, 0, 9, 0]
      - [25, 0, 449, 0, 0, 6]
      - [0, 0, 0, 480, 0, 0]
      - [247, 0, 4, 0, 171, 58]
      - [189, 0, 0, 0, 15, 276]
    validation: [0.7687499999999999, 0.8783333333333333]
    untuned:
      scale: [0.573125, 0.6972916666666666, 0.7410416666666667, 0.8041666666666667, 0.8308333333333333]
      auto: [0.578125, 0.6966666666666667, 0.7264583333333333, 0.755625, 0.7583333333333333]
  twin: ecc9a9ad
  origin: ec75e5f8
  checksum: d29448751cd0
- arguments:
    method: LDA-SVM
    seed: 1
    choices:
      faults: [1, 5, 7, 12, 17]
      C_grid: [1, 3, 10, 30, 100]
      gamma_grid: [0.003, 0.01, 0.03, 0.1, 0.3]
      n_folds: 3
      shuffle_folds: true
      project_once: true
      max_dimensions: 5
      length: unit
      C: 4.7
      gamma: 0.14
  result:
    seconds: 1.8786223689999986
    classes: [0, 1, 5, 7, 12, 17]
    searched:
      training: 0.89
      confusion:
      - [472, 0, 0, 0, 27, 1]
      - [4, 470, 0, 0, 6, 0]
      - [29, 0, 444, 0, 7, 0]
      - [0, 0, 0, 480, 0, 0]
      - [139, 0, 0, 0, 341, 0]
      - [98, 0, 0, 0, 7, 375]
    stated:
      training: 0.7791666666666667
      confusion:
      - [417, 0, 0, 0, 27, 56]
      - [3, 468, 0, 0, 9, 0]
      - [25, 0, 449, 0, 0, 6]
      - [0, 0, 0, 480, 0, 0]
      - [247, 0, 4, 0, 171, 58]
      - [189, 0, 0, 0, 15, 276]
    validation: [0.7652083333333333, 0.8777083333333332]
    untuned:
      scale: [0.573125, 0.6972916666666666, 0.7410416666666667, 0.8041666666666667, 0.8308333333333333]
      auto: [0.578125, 0.6966666666666667, 0.7264583333333333, 0.755625, 0.7583333333333333]
  twin: ecc9a9ad
  origin: ec75e5f8
  checksum: 507708665eb3
- arguments:
    method: LDA-SVM
    seed: 2
    choices:
      faults: [1, 5, 7, 12, 17]
      C_grid: [1, 3, 10, 30, 100]
      gamma_grid: [0.003, 0.01, 0.03, 0.1, 0.3]
      n_folds: 3
      shuffle_folds: true
      project_once: true
      max_dimensions: 5
      length: unit
      C: 4.7
      gamma: 0.14
  result:
    seconds: 1.889931082000004
    classes: [0, 1, 5, 7, 12, 17]
    searched:
      training: 0.89
      confusion:
      - [472, 0, 0, 0, 27, 1]
      - [4, 470, 0, 0, 6, 0]
      - [29, 0, 444, 0, 7, 0]
      - [0, 0, 0, 480, 0, 0]
      - [139, 0, 0, 0, 341, 0]
      - [98, 0, 0, 0, 7, 375]
    stated:
      training: 0.7791666666666667
      confusion:
      - [417, 0, 0, 0, 27, 56]
      - [3, 468, 0, 0, 9, 0]
      - [25, 0, 449, 0, 0, 6]
      - [0, 0, 0, 480, 0, 0]
      - [247, 0, 4, 0, 171, 58]
      - [189, 0, 0, 0, 15, 276]
    validation: [0.771875, 0.879375]
    untuned:
      scale: [0.573125, 0.6972916666666666, 0.7410416666666667, 0.8041666666666667, 0.8308333333333333]
      auto: [0.578125, 0.6966666666666667, 0.7264583333333333, 0.755625, 0.7583333333333333]
  twin: ecc9a9ad
  origin: ec75e5f8
  checksum: f1e542b74136
- arguments:
    method: LDA-SVM
    seed: 0
    choices:
      faults: [1, 5, 7, 12, 17]
      C_grid: [1, 3, 10, 30, 100]
      gamma_grid: [0.003, 0.01, 0.03, 0.1, 0.3]
      n_folds: 5
      shuffle_folds: true
      project_once: true
      max_dimensions: 5
      length: unit
      C: 4.7
      gamma: 0.14
  result:
    seconds: 3.9951494259999834
    classes: [0, 1, 5, 7, 12, 17]
    searched:
      training: 0.89
      confusion:
      - [472, 0, 0, 0, 27, 1]
      - [4, 470, 0, 0, 6, 0]
      - [29, 0, 444, 0, 7, 0]
      - [0, 0, 0, 480, 0, 0]
      - [139, 0, 0, 0, 341, 0]
      - [98, 0, 0, 0, 7, 375]
    stated:
      training: 0.7791666666666667
      confusion:
      - [417, 0, 0, 0, 27, 56]
      - [3, 468, 0, 0, 9, 0]
      - [25, 0, 449, 0, 0, 6]
      - [0, 0, 0, 480, 0, 0]
      - [247, 0, 4, 0, 171, 58]
      - [189, 0, 0, 0, 15, 276]
    validation: [0.7729166666666667, 0.8829166666666666]
    untuned:
      scale: [0.573125, 0.6972916666666666, 0.7410416666666667, 0.8041666666666667, 0.8308333333333333]
      auto: [0.578125, 0.6966666666666667, 0.7264583333333333, 0.755625, 0.7583333333333333]
  twin: ecc9a9ad
  origin: ec75e5f8
  checksum: f17877e5fd84
- arguments:
    method: LDA-SVM
    seed: 1
    choices:
      faults: [1, 5, 7, 12, 17]
      C_grid: [1, 3, 10, 30, 100]
      gamma_grid: [0.003, 0.01, 0.03, 0.1, 0.3]
      n_folds: 5
      shuffle_folds: true
      project_once: true
      max_dimensions: 5
      length: unit
      C: 4.7
      gamma: 0.14
  result:
    seconds: 4.276166752000023
    classes: [0, 1, 5, 7, 12, 17]
    searched:
      training: 0.89
      confusion:
      - [472, 0, 0, 0, 27, 1]
      - [4, 470, 0, 0, 6, 0]
      - [29, 0, 444, 0, 7, 0]
      - [0, 0, 0, 480, 0, 0]
      - [139, 0, 0, 0, 341, 0]
      - [98, 0, 0, 0, 7, 375]
    stated:
      training: 0.7791666666666667
      confusion:
      - [417, 0, 0, 0, 27, 56]
      - [3, 468, 0, 0, 9, 0]
      - [25, 0, 449, 0, 0, 6]
      - [0, 0, 0, 480, 0, 0]
      - [247, 0, 4, 0, 171, 58]
      - [189, 0, 0, 0, 15, 276]
    validation: [0.7706250000000001, 0.8841666666666667]
    untuned:
      scale: [0.573125, 0.6972916666666666, 0.7410416666666667, 0.8041666666666667, 0.8308333333333333]
      auto: [0.578125, 0.6966666666666667, 0.7264583333333333, 0.755625, 0.7583333333333333]
  twin: ecc9a9ad
  origin: ec75e5f8
  checksum: 73b3d19314c7
- arguments:
    method: LDA-SVM
    seed: 2
    choices:
      faults: [1, 5, 7, 12, 17]
      C_grid: [1, 3, 10, 30, 100]
      gamma_grid: [0.003, 0.01, 0.03, 0.1, 0.3]
      n_folds: 5
      shuffle_folds: true
      project_once: true
      max_dimensions: 5
      length: unit
      C: 4.7
      gamma: 0.14
  result:
    seconds: 4.535609430999983
    classes: [0, 1, 5, 7, 12, 17]
    searched:
      training: 0.89
      confusion:
      - [472, 0, 0, 0, 27, 1]
      - [4, 470, 0, 0, 6, 0]
      - [29, 0, 444, 0, 7, 0]
      - [0, 0, 0, 480, 0, 0]
      - [139, 0, 0, 0, 341, 0]
      - [98, 0, 0, 0, 7, 375]
    stated:
      training: 0.7791666666666667
      confusion:
      - [417, 0, 0, 0, 27, 56]
      - [3, 468, 0, 0, 9, 0]
      - [25, 0, 449, 0, 0, 6]
      - [0, 0, 0, 480, 0, 0]
      - [247, 0, 4, 0, 171, 58]
      - [189, 0, 0, 0, 15, 276]
    validation: [0.7737499999999999, 0.8847916666666666]
    untuned:
      scale: [0.573125, 0.6972916666666666, 0.7410416666666667, 0.8041666666666667, 0.8308333333333333]
      auto: [0.578125, 0.6966666666666667, 0.7264583333333333, 0.755625, 0.7583333333333333]
  twin: ecc9a9ad
  origin: ec75e5f8
  checksum: fb1211f2c487
- arguments:
    method: LDA-SVM
    seed: 0
    choices:
      faults: [1, 5, 7, 12, 17]
      C_grid: [1, 3, 10, 30, 100]
      gamma_grid: [0.003, 0.01, 0.03, 0.1, 0.3]
      n_folds: 3
      shuffle_folds: true
      project_once: true
      max_dimensions: 5
      length: within
      C: 4.7
      gamma: 0.14
  result:
    seconds: 0.8218080240000063
    classes: [0, 1, 5, 7, 12, 17]
    searched:
      training: 0.9597916666666667
      confusion:
      - [478, 0, 0, 0, 2, 20]
      - [3, 471, 0, 0, 6, 0]
      - [3, 0, 443, 0, 34, 0]
      - [0, 0, 0, 480, 0, 0]
      - [34, 2, 3, 0, 440, 1]
      - [74, 0, 0, 0, 2, 404]
    stated:
      training: 0.959375
      confusion:
      - [475, 0, 0, 0, 6, 19]
      - [3, 471, 0, 0, 6, 0]
      - [3, 0, 449, 0, 28, 0]
      - [0, 0, 0, 480, 0, 0]
      - [33, 2, 5, 0, 438, 2]
      - [75, 0, 0, 0, 0, 405]
    validation: [0.9508333333333333, 0.9529166666666667]
    untuned:
      scale: [0.573125, 0.6977083333333334, 0.8041666666666667, 0.9060416666666666, 0.9277083333333334]
      auto: [0.5745833333333333, 0.7079166666666666, 0.8491666666666666, 0.9445833333333333, 0.9533333333333334]
  twin: ecc9a9ad
  origin: ec75e5f8
  checksum: 10560afd53c1
- arguments:
    method: LDA-SVM
    seed: 1
    choices:
      faults: [1, 5, 7, 12, 17]
      C_grid: [1, 3, 10, 30, 100]
      gamma_grid: [0.003, 0.01, 0.03, 0.1, 0.3]
      n_folds: 3
      shuffle_folds: true
      project_once: true
      max_dimensions: 5
      length: within
      C: 4.7
      gamma: 0.14
  result:
    seconds: 0.8261835769999948
    classes: [0, 1, 5, 7, 12, 17]
    searched:
      training: 0.9597916666666667
      confusion:
      - [478, 0, 0, 0, 2, 20]
      - [3, 471, 0, 0, 6, 0]
      - [3, 0, 443, 0, 34, 0]
      - [0, 0, 0, 480, 0, 0]
      - [34, 2, 3, 0, 440, 1]
      - [74, 0, 0, 0, 2, 404]
    stated:
      training: 0.959375
      confusion:
      - [475, 0, 0, 0, 6, 19]
      - [3, 471, 0, 0, 6, 0]
      - [3, 0, 449, 0, 28, 0]
      - [0, 0, 0, 480, 0, 0]
      - [33, 2, 5, 0, 438, 2]
      - [75, 0, 0, 0, 0, 405]
    validation: [0.9508333333333333, 0.9527083333333333]
    untuned:
      scale: [0.573125, 0.6977083333333334, 0.8041666666666667, 0.9060416666666666, 0.9277083333333334]
      auto: [0.5745833333333333, 0.7079166666666666, 0.8491666666666666, 0.9445833333333333, 0.9533333333333334]
  twin: ecc9a9ad
  origin: ec75e5f8
  checksum: ff962656de49
- arguments:
    method: LDA-SVM
    seed: 2
    choices:
      faults: [1, 5, 7, 12, 17]
      C_grid: [1, 3, 10, 30, 100]
      gamma_grid: [0.003, 0.01, 0.03, 0.1, 0.3]
      n_folds: 3
      shuffle_folds: true
      project_once: true
      max_dimensions: 5
      length: within
      C: 4.7
      gamma: 0.14
  result:
    seconds: 0.7711873590000096
    classes: [0, 1, 5, 7, 12, 17]
    searched:
      training: 0.9645833333333333
      confusion:
      - [472, 0, 0, 0, 9, 19]
      - [3, 473, 0, 0, 4, 0]
      - [2, 0, 443, 0, 35, 0]
      - [0, 0, 0, 480, 0, 0]
      - [32, 4, 8, 0, 435, 1]
      - [75, 0, 0, 0, 0, 405]
    stated:
      training: 0.959375
      confusion:
      - [475, 0, 0, 0, 6, 19]
      - [3, 471, 0, 0, 6, 0]
      - [3, 0, 449, 0, 28, 0]
      - [0, 0, 0, 480, 0, 0]
      - [33, 2, 5, 0, 438, 2]
      - [75, 0, 0, 0, 0, 405]
    validation: [0.9516666666666667, 0.9527083333333333]
    untuned:
      scale: [0.573125, 0.6977083333333334, 0.8041666666666667, 0.9060416666666666, 0.9277083333333334]
      auto: [0.5745833333333333, 0.7079166666666666, 0.8491666666666666, 0.9445833333333333, 0.9533333333333334]
  twin: ecc9a9ad
  origin: ec75e5f8
  checksum: 95be447c549d
- arguments:
    method: LDA-SVM
    seed: 0
    choices:
      faults: [1, 5, 7, 12, 17]
      C_grid: [1, 3, 10, 30, 100]
      gamma_grid: [0.003, 0.01, 0.03, 0.1, 0.3]
      n_folds: 5
      shuffle_folds: true
      project_once: true
      max_dimensions: 5
      length: within
      C: 4.7
      gamma: 0.14
  result:
    seconds: 1.7783614109999997
    classes: [0, 1, 5, 7, 12, 17]
    searched:
      training: 0.9597916666666667
      confusion:
      - [478, 0, 0, 0, 2, 20]
      - [3, 471, 0, 0, 6, 0]
      - [3, 0, 443, 0, 34, 0]
      - [0, 0, 0, 480, 0, 0]
      - [34, 2, 3, 0, 440, 1]
      - [74, 0, 0, 0, 2, 404]
    stated:
      training: 0.959375
      confusion:
      - [475, 0, 0, 0, 6, 19]
      - [3, 471, 0, 0, 6, 0]
      - [3, 0, 449, 0, 28, 0]
      - [0, 0, 0, 480, 0, 0]
      - [33, 2, 5, 0, 438, 2]
      - [75, 0, 0, 0, 0, 405]
    validation: [0.9506249999999999, 0.9527083333333334]
    untuned:
      scale: [0.573125, 0.6977083333333334, 0.8041666666666667, 0.9060416666666666, 0.9277083333333334]
      auto: [0.5745833333333333, 0.7079166666666666, 0.8491666666666666, 0.9445833333333333, 0.9533333333333334]
  twin: ecc9a9ad
  origin: ec75e5f8
  checksum: 3914a818ee8e
- arguments:
    method: LDA-SVM
    seed: 1
    choices:
      faults: [1, 5, 7, 12, 17]
      C_grid: [1, 3, 10, 30, 100]
      gamma_grid: [0.003, 0.01, 0.03, 0.1, 0.3]
      n_folds: 5
      shuffle_folds: true
      project_once: true
      max_dimensions: 5
      length: within
      C: 4.7
      gamma: 0.14
  result:
    seconds: 1.461786159999999
    classes: [0, 1, 5, 7, 12, 17]
    searched:
      training: 0.9604166666666667
      confusion:
      - [476, 0, 0, 0, 5, 19]
      - [3, 471, 0, 0, 6, 0]
      - [3, 0, 447, 0, 30, 0]
      - [0, 0, 0, 480, 0, 0]
      - [33, 3, 5, 0, 438, 1]
      - [73, 0, 0, 0, 0, 407]
    stated:
      training: 0.959375
      confusion:
      - [475, 0, 0, 0, 6, 19]
      - [3, 471, 0, 0, 6, 0]
      - [3, 0, 449, 0, 28, 0]
      - [0, 0, 0, 480, 0, 0]
      - [33, 2, 5, 0, 438, 2]
      - [75, 0, 0, 0, 0, 405]
    validation: [0.9527083333333334, 0.9539583333333332]
    untuned:
      scale: [0.573125, 0.6977083333333334, 0.8041666666666667, 0.9060416666666666, 0.9277083333333334]
      auto: [0.5745833333333333, 0.7079166666666666, 0.8491666666666666, 0.9445833333333333, 0.9533333333333334]
  twin: ecc9a9ad
  origin: ec75e5f8
  checksum: 54f4c9814c62
- arguments:
    method: LDA-SVM
    seed: 2
    choices:
      faults: [1, 5, 7, 12, 17]
      C_grid: [1, 3, 10, 30, 100]
      gamma_grid: [0.003, 0.01, 0.03, 0.1, 0.3]
      n_folds: 5
      shuffle_folds: true
      project_once: true
      max_dimensions: 5
      length: within
      C: 4.7
      gamma: 0.14
  result:
    seconds: 1.4222564909999988
    classes: [0, 1, 5, 7, 12, 17]
    searched:
      training: 0.9597916666666667
      confusion:
      - [478, 0, 0, 0, 2, 20]
      - [3, 471, 0, 0, 6, 0]
      - [3, 0, 443, 0, 34, 0]
      - [0, 0, 0, 480, 0, 0]
      - [34, 2, 3, 0, 440, 1]
      - [74, 0, 0, 0, 2, 404]
    stated:
      training: 0.959375
      confusion:
      - [475, 0, 0, 0, 6, 19]
      - [3, 471, 0, 0, 6, 0]
      - [3, 0, 449, 0, 28, 0]
      - [0, 0, 0, 480, 0, 0]
      - [33, 2, 5, 0, 438, 2]
      - [75, 0, 0, 0, 0, 405]
    validation: [0.9516666666666665, 0.9539583333333332]
    untuned:
      scale: [0.573125, 0.6977083333333334, 0.8041666666666667, 0.9060416666666666, 0.9277083333333334]
      auto: [0.5745833333333333, 0.7079166666666666, 0.8491666666666666, 0.9445833333333333, 0.9533333333333334]
  twin: ecc9a9ad
  origin: ec75e5f8
  checksum: 9e381cf9eb47
- arguments:
    method: LDA-SVM
    seed: 3
    choices:
      faults: [1, 5, 7, 12, 17]
      C_grid: [1, 3, 10, 30, 100]
      gamma_grid: [0.003, 0.01, 0.03, 0.1, 0.3]
      n_folds: 5
      shuffle_folds: true
      project_once: true
      max_dimensions: 5
      length: within
      C: 4.7
      gamma: 0.14
  result:
    seconds: 1.775119434000004
    classes: [0, 1, 5, 7, 12, 17]
    searched:
      training: 0.9689583333333334
      confusion:
      - [469, 0, 0, 0, 12, 19]
      - [3, 473, 0, 0, 4, 0]
      - [3, 0, 449, 0, 28, 0]
      - [0, 0, 0, 479, 1, 0]
      - [37, 6, 8, 0, 428, 1]
      - [82, 0, 0, 0, 0, 398]
    stated:
      training: 0.959375
      confusion:
      - [475, 0, 0, 0, 6, 19]
      - [3, 471, 0, 0, 6, 0]
      - [3, 0, 449, 0, 28, 0]
      - [0, 0, 0, 480, 0, 0]
      - [33, 2, 5, 0, 438, 2]
      - [75, 0, 0, 0, 0, 405]
    validation: [0.9533333333333334, 0.954375]
    untuned:
      scale: [0.573125, 0.6977083333333334, 0.8041666666666667, 0.9060416666666666, 0.9277083333333334]
      auto: [0.5745833333333333, 0.7079166666666666, 0.8491666666666666, 0.9445833333333333, 0.9533333333333334]
  twin: ecc9a9ad
  origin: ec75e5f8
  checksum: d73f94863c95
- arguments:
    method: LDA-SVM
    seed: 4
    choices:
      faults: [1, 5, 7, 12, 17]
      C_grid: [1, 3, 10, 30, 100]
      gamma_grid: [0.003, 0.01, 0.03, 0.1, 0.3]
      n_folds: 5
      shuffle_folds: true
      project_once: true
      max_dimensions: 5
      length: within
      C: 4.7
      gamma: 0.14
  result:
    seconds: 1.5578121499999895
    classes: [0, 1, 5, 7, 12, 17]
    searched:
      training: 0.9645833333333333
      confusion:
      - [472, 0, 0, 0, 9, 19]
      - [3, 473, 0, 0, 4, 0]
      - [2, 0, 443, 0, 35, 0]
      - [0, 0, 0, 480, 0, 0]
      - [32, 4, 8, 0, 435, 1]
      - [75, 0, 0, 0, 0, 405]
    stated:
      training: 0.959375
      confusion:
      - [475, 0, 0, 0, 6, 19]
      - [3, 471, 0, 0, 6, 0]
      - [3, 0, 449, 0, 28, 0]
      - [0, 0, 0, 480, 0, 0]
      - [33, 2, 5, 0, 438, 2]
      - [75, 0, 0, 0, 0, 405]
    validation: [0.9510416666666666, 0.9554166666666667]
    untuned:
      scale: [0.573125, 0.6977083333333334, 0.8041666666666667, 0.9060416666666666, 0.9277083333333334]
      auto: [0.5745833333333333, 0.7079166666666666, 0.8491666666666666, 0.9445833333333333, 0.9533333333333334]
  twin: ecc9a9ad
  origin: ec75e5f8
  checksum: 9d1eecc65e4c
- arguments:
    method: PCA-SVM
    seed: 0
    choices:
      faults: [1, 5, 7, 12, 17]
      C_grid: [1, 3, 10, 30, 100]
      gamma_grid: [0.003, 0.01, 0.03, 0.1, 0.3]
      n_folds: 3
      shuffle_folds: true
      project_once: true
      scale_rivals: false
      pca_variance: 0.9
  result:
    seconds: 6.125687448000008
    classes: [0, 1, 5, 7, 12, 17]
    searched:
      training: 0.5058333333333334
      confusion:
      - [386, 2, 31, 0, 0, 81]
      - [34, 366, 15, 27, 27, 11]
      - [126, 55, 122, 20, 57, 100]
      - [115, 76, 54, 123, 73, 39]
      - [29, 139, 46, 76, 175, 15]
      - [248, 4, 119, 23, 4, 82]
  twin: 3ed38b49
  origin: ec75e5f8
  checksum: 2b5444b590f9
- arguments:
    method: PCA-SVM
    seed: 1
    choices:
      faults: [1, 5, 7, 12, 17]
      C_grid: [1, 3, 10, 30, 100]
      gamma_grid: [0.003, 0.01, 0.03, 0.1, 0.3]
      n_folds: 3
      shuffle_folds: true
      project_once: true
      scale_rivals: false
      pca_variance: 0.9
  result:
    seconds: 5.078513172000044
    classes: [0, 1, 5, 7, 12, 17]
    searched:
      training: 0.491875
      confusion:
      - [387, 2, 32, 0, 0, 79]
      - [36, 386, 7, 19, 26, 6]
      - [130, 58, 117, 15, 62, 98]
      - [115, 80, 50, 115, 82, 38]
      - [32, 138, 43, 64, 189, 14]
      - [255, 4, 122, 15, 3, 81]
  twin: 3ed38b49
  origin: ec75e5f8
  checksum: 7720ee9ec441
- arguments:
    method: PCA-SVM
    seed: 2
    choices:
      faults: [1, 5, 7, 12, 17]
      C_grid: [1, 3, 10, 30, 100]
      gamma_grid: [0.003, 0.01, 0.03, 0.1, 0.3]
      n_folds: 3
      shuffle_folds: true
      project_once: true
      scale_rivals: false
      pca_variance: 0.9
  result:
    seconds: 4.262205001000041
    classes: [0, 1, 5, 7, 12, 17]
    searched:
      training: 0.47708333333333336
      confusion:
      - [399, 2, 30, 0, 0, 69]
      - [36, 385, 6, 17, 32, 4]
      - [145, 61, 115, 9, 66, 84]
      - [124, 87, 56, 86, 93, 34]
      - [35, 143, 40, 48, 202, 12]
      - [267, 5, 116, 14, 2, 76]
  twin: 3ed38b49
  origin: ec75e5f8
  checksum: 53610df7ba50
- arguments:
    method: PCA-SVM
    seed: 0
    choices:
      faults: [1, 5, 7, 12, 17]
      C_grid: [1, 3, 10, 30, 100]
      gamma_grid: [0.003, 0.01, 0.03, 0.1, 0.3]
      n_folds: 3
      shuffle_folds: true
      project_once: true
      scale_rivals: true
      pca_variance: 0.9
  result:
    seconds: 2.72471374700001
    classes: [0, 1, 5, 7, 12, 17]
    searched:
      training: 0.9679166666666666
      confusion:
      - [358, 0, 127, 0, 0, 15]
      - [9, 469, 0, 0, 2, 0]
      - [97, 0, 340, 0, 36, 7]
      - [0, 0, 0, 478, 2, 0]
      - [33, 4, 39, 20, 377, 7]
      - [63, 0, 45, 0, 0, 372]
  twin: 3ed38b49
  origin: ec75e5f8
  checksum: 593b51b64a13
- arguments:
    method: PCA-SVM
    seed: 1
    choices:
      faults: [1, 5, 7, 12, 17]
      C_grid: [1, 3, 10, 30, 100]
      gamma_grid: [0.003, 0.01, 0.03, 0.1, 0.3]
      n_folds: 3
      shuffle_folds: true
      project_once: true
      scale_rivals: true
      pca_variance: 0.9
  result:
    seconds: 2.697207918999993
    classes: [0, 1, 5, 7, 12, 17]
    searched:
      training: 0.98625
      confusion:
      - [347, 0, 136, 0, 0, 17]
      - [8, 469, 1, 0, 2, 0]
      - [98, 0, 332, 0, 39, 11]
      - [0, 0, 0, 478, 2, 0]
      - [27, 4, 44, 21, 376, 8]
      - [68, 0, 45, 0, 0, 367]
  twin: 3ed38b49
  origin: ec75e5f8
  checksum: db603d49b6e8
- arguments:
    method: PCA-SVM
    seed: 2
    choices:
      faults: [1, 5, 7, 12, 17]
      C_grid: [1, 3, 10, 30, 100]
      gamma_grid: [0.003, 0.01, 0.03, 0.1, 0.3]
      n_folds: 3
      shuffle_folds: true
      project_once: true
      scale_rivals: true
      pca_variance: 0.9
  result:
    seconds: 2.537151024999986
    classes: [0, 1, 5, 7, 12, 17]
    searched:
      training: 0.9352083333333333
      confusion:
      - [376, 0, 113, 0, 0, 11]
      - [7, 469, 1, 0, 3, 0]
      - [88, 0, 347, 0, 39, 6]
      - [0, 0, 0, 478, 2, 0]
      - [33, 4, 33, 19, 384, 7]
      - [78, 0, 38, 0, 0, 364]
  twin: 3ed38b49
  origin: ec75e5f8
  checksum: 4c4b24b2848f
- arguments:
    method: PCA-SVM
    seed: 0
    choices:
      faults: [1, 5, 7, 12, 17]
      C_grid: [1, 3, 10, 30, 100]
      gamma_grid: [0.003, 0.01, 0.03, 0.1, 0.3]
      n_folds: 3
      shuffle_folds: true
      project_once: true
      scale_rivals: false
      pca_variance: 0.99
  result:
    seconds: 4.487705567999967
    classes: [0, 1, 5, 7, 12, 17]
    searched:
      training: 0.7097916666666667
      confusion:
      - [250, 0, 40, 54, 1, 155]
      - [4, 465, 1, 0, 9, 1]
      - [86, 0, 178, 58, 49, 109]
      - [91, 0, 38, 226, 82, 43]
      - [15, 7, 63, 76, 296, 23]
      - [164, 0, 111, 65, 5, 135]
  twin: 3ed38b49
  origin: ec75e5f8
  checksum: cbd15a10b938
- arguments:
    method: PCA-SVM
    seed: 1
    choices:
      faults: [1, 5, 7, 12, 17]
      C_grid: [1, 3, 10, 30, 100]
      gamma_grid: [0.003, 0.01, 0.03, 0.1, 0.3]
      n_folds: 3
      shuffle_folds: true
      project_once: true
      scale_rivals: false
      pca_variance: 0.99
  result:
    seconds: 4.605223824999996
    classes: [0, 1, 5, 7, 12, 17]
    searched:
      training: 0.6641666666666667
      confusion:
      - [281, 0, 29, 46, 0, 144]
      - [3, 467, 0, 0, 5, 5]
      - [87, 1, 204, 56, 28, 104]
      - [102, 0, 56, 226, 75, 21]
      - [12, 1, 86, 73, 286, 22]
      - [181, 0, 129, 49, 6, 115]
  twin: 3ed38b49
  origin: ec75e5f8
  checksum: 98c05189b280
- arguments:
    method: PCA-SVM
    seed: 2
    choices:
      faults: [1, 5, 7, 12, 17]
      C_grid: [1, 3, 10, 30, 100]
      gamma_grid: [0.003, 0.01, 0.03, 0.1, 0.3]
      n_folds: 3
      shuffle_folds: true
      project_once: true
      scale_rivals: false
      pca_variance: 0.99
  result:
    seconds: 5.24349510899998
    classes: [0, 1, 5, 7, 12, 17]
    searched:
      training: 0.6641666666666667
      confusion:
      - [281, 0, 29, 46, 0, 144]
      - [3, 467, 0, 0, 5, 5]
      - [87, 1, 204, 56, 28, 104]
      - [102, 0, 56, 226, 75, 21]
      - [12, 1, 86, 73, 286, 22]
      - [181, 0, 129, 49, 6, 115]
  twin: 3ed38b49
  origin: ec75e5f8
  checksum: aa5a76c055ce
- arguments:
    method: PCA-SVM
    seed: 0
    choices:
      faults: [1, 5, 7, 12, 17]
      C_grid: [1, 3, 10, 30, 100]
      gamma_grid: [0.003, 0.01, 0.03, 0.1, 0.3]
      n_folds: 3
      shuffle_folds: true
      project_once: true
      scale_rivals: true
      pca_variance: 0.99
  result:
    seconds: 2.0898389410000107
    classes: [0, 1, 5, 7, 12, 17]
    searched:
      training: 0.994375
      confusion:
      - [491, 0, 0, 0, 0, 9]
      - [7, 472, 0, 0, 1, 0]
      - [5, 0, 464, 0, 11, 0]
      - [0, 0, 0, 480, 0, 0]
      - [31, 8, 1, 0, 440, 0]
      - [58, 0, 0, 0, 0, 422]
  twin: 3ed38b49
  origin: ec75e5f8
  checksum: 56af9aec555d
- arguments:
    method: PCA-SVM
    seed: 1
    choices:
      faults: [1, 5, 7, 12, 17]
      C_grid: [1, 3, 10, 30, 100]
      gamma_grid: [0.003, 0.01, 0.03, 0.1, 0.3]
      n_folds: 3
      shuffle_folds: true
      project_once: true
      scale_rivals: true
      pca_variance: 0.99
  result:
    seconds: 2.0945487740000033
    classes: [0, 1, 5, 7, 12, 17]
    searched:
      training: 0.9975
      confusion:
      - [487, 0, 0, 0, 0, 13]
      - [7, 472, 0, 0, 1, 0]
      - [3, 0, 464, 0, 13, 0]
      - [0, 0, 0, 480, 0, 0]
      - [28, 6, 23, 7, 416, 0]
      - [61, 0, 0, 0, 0, 419]
  twin: 3ed38b49
  origin: ec75e5f8
  checksum: 6c1c0f406b02
- arguments:
    method: PCA-SVM
    seed: 2
    choices:
      faults: [1, 5, 7, 12, 17]
      C_grid: [1, 3, 10, 30, 100]
      gamma_grid: [0.003, 0.01, 0.03, 0.1, 0.3]
      n_folds: 3
      shuffle_folds: true
      project_once: true
      scale_rivals: true
      pca_variance: 0.99
  result:
    seconds: 2.089487575999982
    classes: [0, 1, 5, 7, 12, 17]
    searched:
      training: 0.994375
      confusion:
      - [491, 0, 0, 0, 0, 9]
      - [7, 472, 0, 0, 1, 0]
      - [5, 0, 464, 0, 11, 0]
      - [0, 0, 0, 480, 0, 0]
      - [31, 8, 1, 0, 440, 0]
      - [58, 0, 0, 0, 0, 422]
  twin: 3ed38b49
  origin: ec75e5f8
  checksum: 2dfa24bc888b
- arguments:
    method: SVM
    seed: 0
    choices:
      faults: [1, 5, 7, 12, 17]
      C_grid: [1, 3, 10, 30, 100]
      gamma_grid: [0.003, 0.01, 0.03, 0.1, 0.3]
      n_folds: 3
      shuffle_folds: true
      project_once: true
      scale_rivals: false
  result:
    seconds: 3.250422426
    classes: [0, 1, 5, 7, 12, 17]
    searched:
      training: 0.9779166666666667
      confusion:
      - [492, 0, 0, 0, 0, 8]
      - [3, 471, 0, 0, 6, 0]
      - [9, 0, 437, 0, 33, 1]
      - [0, 0, 0, 477, 3, 0]
      - [28, 10, 74, 34, 328, 6]
      - [92, 0, 3, 0, 0, 385]
  twin: d9b736bd
  origin: ec75e5f8
  checksum: 0700b8bcb8e7
- arguments:
    method: SVM
    seed: 1
    choices:
      faults: [1, 5, 7, 12, 17]
      C_grid: [1, 3, 10, 30, 100]
      gamma_grid: [0.003, 0.01, 0.03, 0.1, 0.3]
      n_folds: 3
      shuffle_folds: true
      project_once: true
      scale_rivals: false
  result:
    seconds: 3.6976944620000154
    classes: [0, 1, 5, 7, 12, 17]
    searched:
      training: 0.9779166666666667
      confusion:
      - [492, 0, 0, 0, 0, 8]
      - [3, 471, 0, 0, 6, 0]
      - [9, 0, 437, 0, 33, 1]
      - [0, 0, 0, 477, 3, 0]
      - [28, 10, 74, 34, 328, 6]
      - [92, 0, 3, 0, 0, 385]
  twin: d9b736bd
  origin: ec75e5f8
  checksum: 34e2d0e6896c
- arguments:
    method: SVM
    seed: 2
    choices:
      faults: [1, 5, 7, 12, 17]
      C_grid: [1, 3, 10, 30, 100]
      gamma_grid: [0.003, 0.01, 0.03, 0.1, 0.3]
      n_folds: 3
      shuffle_folds: true
      project_once: true
      scale_rivals: false
  result:
    seconds: 3.803280524999991
    classes: [0, 1, 5, 7, 12, 17]
    searched:
      training: 0.9779166666666667
      confusion:
      - [492, 0, 0, 0, 0, 8]
      - [3, 471, 0, 0, 6, 0]
      - [9, 0, 437, 0, 33, 1]
      - [0, 0, 0, 477, 3, 0]
      - [28, 10, 74, 34, 328, 6]
      - [92, 0, 3, 0, 0, 385]
  twin: d9b736bd
  origin: ec75e5f8
  checksum: 8d08b3440d2c
- arguments:
    method: SVM
    seed: 0
    choices:
      faults: [1, 5, 7, 12, 17]
      C_grid: [1, 3, 10, 30, 100]
      gamma_grid: [0.003, 0.01, 0.03, 0.1, 0.3]
      n_folds: 3
      shuffle_folds: true
      project_once: true
      scale_rivals: true
  result:
    seconds: 2.7801055580000025
    classes: [0, 1, 5, 7, 12, 17]
    searched:
      training: 0.9985416666666667
      confusion:
      - [496, 0, 0, 0, 0, 4]
      - [6, 472, 0, 0, 2, 0]
      - [3, 0, 471, 0, 6, 0]
      - [0, 0, 0, 480, 0, 0]
      - [28, 3, 23, 7, 419, 0]
      - [56, 0, 0, 0, 0, 424]
  twin: d9b736bd
  origin: ec75e5f8
  checksum: 953571855ce5
- arguments:
    method: SVM
    seed: 1
    choices:
      faults: [1, 5, 7, 12, 17]
      C_grid: [1, 3, 10, 30, 100]
      gamma_grid: [0.003, 0.01, 0.03, 0.1, 0.3]
      n_folds: 3
      shuffle_folds: true
      project_once: true
      scale_rivals: true
  result:
    seconds: 2.619347613000002
    classes: [0, 1, 5, 7, 12, 17]
    searched:
      training: 1.0
      confusion:
      - [494, 0, 0, 0, 0, 6]
      - [6, 472, 0, 0, 2, 0]
      - [3, 0, 471, 0, 6, 0]
      - [0, 0, 0, 480, 0, 0]
      - [28, 3, 23, 7, 419, 0]
      - [54, 0, 0, 0, 0, 426]
  twin: d9b736bd
  origin: ec75e5f8
  checksum: 963d6ead6081
- arguments:
    method: SVM
    seed: 2
    choices:
      faults: [1, 5, 7, 12, 17]
      C_grid: [1, 3, 10, 30, 100]
      gamma_grid: [0.003, 0.01, 0.03, 0.1, 0.3]
      n_folds: 3
      shuffle_folds: true
      project_once: true
      scale_rivals: true
  result:
    seconds: 2.456622401000004
    classes: [0, 1, 5, 7, 12, 17]
    searched:
      training: 0.9964583333333333
      confusion:
      - [498, 0, 0, 0, 0, 2]
      - [6, 472, 0, 0, 2, 0]
      - [5, 0, 467, 0, 8, 0]
      - [0, 0, 0, 480, 0, 0]
      - [27, 4, 1, 0, 448, 0]
      - [49, 0, 0, 0, 0, 431]
  twin: d9b736bd
  origin: ec75e5f8
  checksum: f125a1dc483f
- arguments:
    method: PCA-SVM
    seed: 0
    choices:
      faults: [1, 5, 7, 12, 17]
      C_grid: [1, 3, 10, 30, 100]
      gamma_grid: [0.003, 0.01, 0.03, 0.1, 0.3]
      n_folds: 5
      shuffle_folds: true
      project_once: true
      scale_rivals: false
      pca_variance: 0.9
  result:
    seconds: 9.965924665
    classes: [0, 1, 5, 7, 12, 17]
    searched:
      training: 0.5058333333333334
      confusion:
      - [386, 2, 31, 0, 0, 81]
      - [34, 366, 15, 27, 27, 11]
      - [126, 55, 122, 20, 57, 100]
      - [115, 76, 54, 123, 73, 39]
      - [29, 139, 46, 76, 175, 15]
      - [248, 4, 119, 23, 4, 82]
  twin: 3ed38b49
  origin: ec75e5f8
  checksum: 5cd91d7111c6
- arguments:
    method: PCA-SVM
    seed: 1
    choices:
      faults: [1, 5, 7, 12, 17]
      C_grid: [1, 3, 10, 30, 100]
      gamma_grid: [0.003, 0.01, 0.03, 0.1, 0.3]
      n_folds: 5
      shuffle_folds: true
      project_once: true
      scale_rivals: false
      pca_variance: 0.9
  result:
    seconds: 8.926868894000002
    classes: [0, 1, 5, 7, 12, 17]
    searched:
      training: 0.491875
      confusion:
      - [387, 2, 32, 0, 0, 79]
      - [36, 386, 7, 19, 26, 6]
      - [130, 58, 117, 15, 62, 98]
      - [115, 80, 50, 115, 82, 38]
      - [32, 138, 43, 64, 189, 14]
      - [255, 4, 122, 15, 3, 81]
  twin: 3ed38b49
  origin: ec75e5f8
  checksum: 19866a337311
- arguments:
    method: PCA-SVM
    seed: 2
    choices:
      faults: [1, 5, 7, 12, 17]
      C_grid: [1, 3, 10, 30, 100]
      gamma_grid: [0.003, 0.01, 0.03, 0.1, 0.3]
      n_folds: 5
      shuffle_folds: true
      project_once: true
      scale_rivals: false
      pca_variance: 0.9
  result:
    seconds: 9.709565404000003
    classes: [0, 1, 5, 7, 12, 17]
    searched:
      training: 0.5077083333333333
      confusion:
      - [366, 2, 41, 0, 0, 91]
      - [33, 366, 5, 21, 42, 13]
      - [124, 57, 115, 14, 67, 103]
      - [115, 74, 43, 114, 94, 40]
      - [30, 130, 37, 64, 205, 14]
      - [235, 3, 118, 23, 4, 97]
  twin: 3ed38b49
  origin: ec75e5f8
  checksum: 69a10a4d2ea4
- arguments:
    method: PCA-SVM
    seed: 3
    choices:
      faults: [1, 5, 7, 12, 17]
      C_grid: [1, 3, 10, 30, 100]
      gamma_grid: [0.003, 0.01, 0.03, 0.1, 0.3]
      n_folds: 5
      shuffle_folds: true
      project_once: true
      scale_rivals: false
      pca_variance: 0.9
  result:
    seconds: 10.580315452999997
    classes: [0, 1, 5, 7, 12, 17]
    searched:
      training: 0.5058333333333334
      confusion:
      - [386, 2, 31, 0, 0, 81]
      - [34, 366, 15, 27, 27, 11]
      - [126, 55, 122, 20, 57, 100]
      - [115, 76, 54, 123, 73, 39]
      - [29, 139, 46, 76, 175, 15]
      - [248, 4, 119, 23, 4, 82]
  twin: 3ed38b49
  origin: ec75e5f8
  checksum: 7cc5ae5c29b2
- arguments:
    method: PCA-SVM
    seed: 4
    choices:
      faults: [1, 5, 7, 12, 17]
      C_grid: [1, 3, 10, 30, 100]
      gamma_grid: [0.003, 0.01, 0.03, 0.1, 0.3]
      n_folds: 5
      shuffle_folds: true
      project_once: true
      scale_rivals: false
      pca_variance: 0.9
  result:
    seconds: 9.646939963999998
    classes: [0, 1, 5, 7, 12, 17]
    searched:
      training: 0.491875
      confusion:
      - [387, 2, 32, 0, 0, 79]
      - [36, 386, 7, 19, 26, 6]
      - [130, 58, 117, 15, 62, 98]
      - [115, 80, 50, 115, 82, 38]
      - [32, 138, 43, 64, 189, 14]
      - [255, 4, 122, 15, 3, 81]
  twin: 3ed38b49
  origin: ec75e5f8
  checksum: fd30320cb5cf
- arguments:
    method: PCA-SVM
    seed: 0
    choices:
      faults: [1, 5, 7, 12, 17]
      C_grid: [1, 3, 10, 30, 100]
      gamma_grid: [0.003, 0.01, 0.03, 0.1, 0.3]
      n_folds: 5
      shuffle_folds: true
      project_once: true
      scale_rivals: true
      pca_variance: 0.9
  result:
    seconds: 4.618131037000012
    classes: [0, 1, 5, 7, 12, 17]
    searched:
      training: 0.9679166666666666
      confusion:
      - [358, 0, 127, 0, 0, 15]
      - [9, 469, 0, 0, 2, 0]
      - [97, 0, 340, 0, 36, 7]
      - [0, 0, 0, 478, 2, 0]
      - [33, 4, 39, 20, 377, 7]
      - [63, 0, 45, 0, 0, 372]
  twin: 3ed38b49
  origin: ec75e5f8
  checksum: 708a00574a2f
- arguments:
    method: PCA-SVM
    seed: 1
    choices:
      faults: [1, 5, 7, 12, 17]
      C_grid: [1, 3, 10, 30, 100]
      gamma_grid: [0.003, 0.01, 0.03, 0.1, 0.3]
      n_folds: 5
      shuffle_folds: true
      project_once: true
      scale_rivals: true
      pca_variance: 0.9
  result:
    seconds: 4.499207138999992
    classes: [0, 1, 5, 7, 12, 17]
    searched:
      training: 0.9352083333333333
      confusion:
      - [376, 0, 113, 0, 0, 11]
      - [7, 469, 1, 0, 3, 0]
      - [88, 0, 347, 0, 39, 6]
      - [0, 0, 0, 478, 2, 0]
      - [33, 4, 33, 19, 384, 7]
      - [78, 0, 38, 0, 0, 364]
  twin: 3ed38b49
  origin: ec75e5f8
  checksum: a165308f03aa
- arguments:
    method: PCA-SVM
    seed: 2
    choices:
      faults: [1, 5, 7, 12, 17]
      C_grid: [1, 3, 10, 30, 100]
      gamma_grid: [0.003, 0.01, 0.03, 0.1, 0.3]
      n_folds: 5
      shuffle_folds: true
      project_once: true
      scale_rivals: true
      pca_variance: 0.9
  result:
    seconds: 4.626857279999996
    classes: [0, 1, 5, 7, 12, 17]
    searched:
      training: 0.9679166666666666
      confusion:
      - [358, 0, 127, 0, 0, 15]
      - [9, 469, 0, 0, 2, 0]
      - [97, 0, 340, 0, 36, 7]
      - [0, 0, 0, 478, 2, 0]
      - [33, 4, 39, 20, 377, 7]
      - [63, 0, 45, 0, 0, 372]
  twin: 3ed38b49
  origin: ec75e5f8
  checksum: aa5ef2369f92
- arguments:
    method: PCA-SVM
    seed: 0
    choices:
      faults: [1, 5, 7, 12, 17]
      C_grid: [1, 3, 10, 30, 100]
      gamma_grid: [0.003, 0.01, 0.03, 0.1, 0.3]
      n_folds: 5
      shuffle_folds: true
      project_once: true
      scale_rivals: false
      pca_variance: 0.99
  result:
    seconds: 8.370006086999993
    classes: [0, 1, 5, 7, 12, 17]
    searched:
      training: 0.7352083333333334
      confusion:
      - [229, 0, 43, 60, 3, 165]
      - [5, 465, 2, 0, 7, 1]
      - [89, 1, 186, 56, 46, 102]
      - [80, 0, 45, 234, 78, 43]
      - [14, 7, 58, 80, 300, 21]
      - [149, 0, 132, 57, 10, 132]
  twin: 3ed38b49
  origin: ec75e5f8
  checksum: 922e350f0aae
- arguments:
    method: PCA-SVM
    seed: 1
    choices:
      faults: [1, 5, 7, 12, 17]
      C_grid: [1, 3, 10, 30, 100]
      gamma_grid: [0.003, 0.01, 0.03, 0.1, 0.3]
      n_folds: 5
      shuffle_folds: true
      project_once: true
      scale_rivals: false
      pca_variance: 0.99
  result:
    seconds: 7.246787648999998
    classes: [0, 1, 5, 7, 12, 17]
    searched:
      training: 0.6641666666666667
      confusion:
      - [281, 0, 29, 46, 0, 144]
      - [3, 467, 0, 0, 5, 5]
      - [87, 1, 204, 56, 28, 104]
      - [102, 0, 56, 226, 75, 21]
      - [12, 1, 86, 73, 286, 22]
      - [181, 0, 129, 49, 6, 115]
  twin: 3ed38b49
  origin: ec75e5f8
  checksum: c5608ab43027
- arguments:
    method: PCA-SVM
    seed: 2
    choices:
      faults: [1, 5, 7, 12, 17]
      C_grid: [1, 3, 10, 30, 100]
      gamma_grid: [0.003, 0.01, 0.03, 0.1, 0.3]
      n_folds: 5
      shuffle_folds: true
      project_once: true
      scale_rivals: false
      pca_variance: 0.99
  result:
    seconds: 7.18837843899999
    classes: [0, 1, 5, 7, 12, 17]
    searched:
      training: 0.6641666666666667
      confusion:
      - [281, 0, 29, 46, 0, 144]
      - [3, 467, 0, 0, 5, 5]
      - [87, 1, 204, 56, 28, 104]
      - [102, 0, 56, 226, 75, 21]
      - [12, 1, 86, 73, 286, 22]
      - [181, 0, 129, 49, 6, 115]
  twin: 3ed38b49
  origin: ec75e5f8
  checksum: 4917b9465417
- arguments:
    method: PCA-SVM
    seed: 0
    choices:
      faults: [1, 5, 7, 12, 17]
      C_grid: [1, 3, 10, 30, 100]
      gamma_grid: [0.003, 0.01, 0.03, 0.1, 0.3]
      n_folds: 5
      shuffle_folds: true
      project_once: true
      scale_rivals: true
      pca_variance: 0.99
  result:
    seconds: 4.2619166659999905
    classes: [0, 1, 5, 7, 12, 17]
    searched:
      training: 0.9975
      confusion:
      - [487, 0, 0, 0, 0, 13]
      - [7, 472, 0, 0, 1, 0]
      - [3, 0, 464, 0, 13, 0]
      - [0, 0, 0, 480, 0, 0]
      - [28, 6, 23, 7, 416, 0]
      - [61, 0, 0, 0, 0, 419]
  twin: 3ed38b49
  origin: ec75e5f8
  checksum: bcf8483ff18d
- arguments:
    method: PCA-SVM
    seed: 1
    choices:
      faults: [1, 5, 7, 12, 17]
      C_grid: [1, 3, 10, 30, 100]
      gamma_grid: [0.003, 0.01, 0.03, 0.1, 0.3]
      n_folds: 5
      shuffle_folds: true
      project_once: true
      scale_rivals: true
      pca_variance: 0.99
  result:
    seconds: 4.59041767299999
    classes: [0, 1, 5, 7, 12, 17]
    searched:
      training: 0.994375
      confusion:
      - [491, 0, 0, 0, 0, 9]
      - [7, 472, 0, 0, 1, 0]
      - [5, 0, 464, 0, 11, 0]
      - [0, 0, 0, 480, 0, 0]
      - [31, 8, 1, 0, 440, 0]
      - [58, 0, 0, 0, 0, 422]
  twin: 3ed38b49
  origin: ec75e5f8
  checksum: 555d2f467552
- arguments:
    method: PCA-SVM
    seed: 2
    choices:
      faults: [1, 5, 7, 12, 17]
      C_grid: [1, 3, 10, 30, 100]
      gamma_grid: [0.003, 0.01, 0.03, 0.1, 0.3]
      n_folds: 5
      shuffle_folds: true
      project_once: true
      scale_rivals: true
      pca_variance: 0.99
  result:
    seconds: 4.227413179999985
    classes: [0, 1, 5, 7, 12, 17]
    searched:
      training: 0.994375
      confusion:
      - [491, 0, 0, 0, 0, 9]
      - [7, 472, 0, 0, 1, 0]
      - [5, 0, 464, 0, 11, 0]
      - [0, 0, 0, 480, 0, 0]
      - [31, 8, 1, 0, 440, 0]
      - [58, 0, 0, 0, 0, 422]
  twin: 3ed38b49
  origin: ec75e5f8
  checksum: 7c1e37de7c99
- arguments:
    method: SVM
    seed: 0
    choices:
      faults: [1, 5, 7, 12, 17]
      C_grid: [1, 3, 10, 30, 100]
      gamma_grid: [0.003, 0.01, 0.03, 0.1, 0.3]
      n_folds: 5
      shuffle_folds: true
      project_once: true
      scale_rivals: false
  result:
    seconds: 6.250382272000001
    classes: [0, 1, 5, 7, 12, 17]
    searched:
      training: 0.9779166666666667
      confusion:
      - [492, 0, 0, 0, 0, 8]
      - [3, 471, 0, 0, 6, 0]
      - [9, 0, 437, 0, 33, 1]
      - [0, 0, 0, 477, 3, 0]
      - [28, 10, 74, 34, 328, 6]
      - [92, 0, 3, 0, 0, 385]
  twin: d9b736bd
  origin: ec75e5f8
  checksum: 0820b0ac8dcd
- arguments:
    method: SVM
    seed: 1
    choices:
      faults: [1, 5, 7, 12, 17]
      C_grid: [1, 3, 10, 30, 100]
      gamma_grid: [0.003, 0.01, 0.03, 0.1, 0.3]
      n_folds: 5
      shuffle_folds: true
      project_once: true
      scale_rivals: false
  result:
    seconds: 5.732907783000002
    classes: [0, 1, 5, 7, 12, 17]
    searched:
      training: 0.9779166666666667
      confusion:
      - [492, 0, 0, 0, 0, 8]
      - [3, 471, 0, 0, 6, 0]
      - [9, 0, 437, 0, 33, 1]
      - [0, 0, 0, 477, 3, 0]
      - [28, 10, 74, 34, 328, 6]
      - [92, 0, 3, 0, 0, 385]
  twin: d9b736bd
  origin: ec75e5f8
  checksum: af6d1dea5555
- arguments:
    method: SVM
    seed: 2
    choices:
      faults: [1, 5, 7, 12, 17]
      C_grid: [1, 3, 10, 30, 100]
      gamma_grid: [0.003, 0.01, 0.03, 0.1, 0.3]
      n_folds: 5
      shuffle_folds: true
      project_once: true
      scale_rivals: false
  result:
    seconds: 5.7244599449999995
    classes: [0, 1, 5, 7, 12, 17]
    searched:
      training: 0.9779166666666667
      confusion:
      - [492, 0, 0, 0, 0, 8]
      - [3, 471, 0, 0, 6, 0]
      - [9, 0, 437, 0, 33, 1]
      - [0, 0, 0, 477, 3, 0]
      - [28, 10, 74, 34, 328, 6]
      - [92, 0, 3, 0, 0, 385]
  twin: d9b736bd
  origin: ec75e5f8
  checksum: 91d5af7ceeb5
- arguments:
    method: SVM
    seed: 3
    choices:
      faults: [1, 5, 7, 12, 17]
      C_grid: [1, 3, 10, 30, 100]
      gamma_grid: [0.003, 0.01, 0.03, 0.1, 0.3]
      n_folds: 5
      shuffle_folds: true
      project_once: true
      scale_rivals: false
  result:
    seconds: 6.664733128000009
    classes: [0, 1, 5, 7, 12, 17]
    searched:
      training: 0.9779166666666667
      confusion:
      - [492, 0, 0, 0, 0, 8]
      - [3, 471, 0, 0, 6, 0]
      - [9, 0, 437, 0, 33, 1]
      - [0, 0, 0, 477, 3, 0]
      - [28, 10, 74, 34, 328, 6]
      - [92, 0, 3, 0, 0, 385]
  twin: d9b736bd
  origin: ec75e5f8
  checksum: f7bd517d74af
- arguments:
    method: SVM
    seed: 4
    choices:
      faults: [1, 5, 7, 12, 17]
      C_grid: [1, 3, 10, 30, 100]
      gamma_grid: [0.003, 0.01, 0.03, 0.1, 0.3]
      n_folds: 5
      shuffle_folds: true
      project_once: true
      scale_rivals: false
  result:
    seconds: 6.285735712000005
    classes: [0, 1, 5, 7, 12, 17]
    searched:
      training: 0.9779166666666667
      confusion:
      - [492, 0, 0, 0, 0, 8]
      - [3, 471, 0, 0, 6, 0]
      - [9, 0, 437, 0, 33, 1]
      - [0, 0, 0, 477, 3, 0]
      - [28, 10, 74, 34, 328, 6]
      - [92, 0, 3, 0, 0, 385]
  twin: d9b736bd
  origin: ec75e5f8
  checksum: 579898f6031a
- arguments:
    method: SVM
    seed: 0
    choices:
      faults: [1, 5, 7, 12, 17]
      C_grid: [1, 3, 10, 30, 100]
      gamma_grid: [0.003, 0.01, 0.03, 0.1, 0.3]
      n_folds: 5
      shuffle_folds: true
      project_once: true
      scale_rivals: true
  result:
    seconds: 4.2611369509999975
    classes: [0, 1, 5, 7, 12, 17]
    searched:
      training: 0.9985416666666667
      confusion:
      - [496, 0, 0, 0, 0, 4]
      - [6, 472, 0, 0, 2, 0]
      - [3, 0, 471, 0, 6, 0]
      - [0, 0, 0, 480, 0, 0]
      - [28, 3, 23, 7, 419, 0]
      - [56, 0, 0, 0, 0, 424]
  twin: d9b736bd
  origin: ec75e5f8
  checksum: fef67a9758de
- arguments:
    method: SVM
    seed: 1
    choices:
      faults: [1, 5, 7, 12, 17]
      C_grid: [1, 3, 10, 30, 100]
      gamma_grid: [0.003, 0.01, 0.03, 0.1, 0.3]
      n_folds: 5
      shuffle_folds: true
      project_once: true
      scale_rivals: true
  result:
    seconds: 4.310114907000013
    classes: [0, 1, 5, 7, 12, 17]
    searched:
      training: 1.0
      confusion:
      - [494, 0, 0, 0, 0, 6]
      - [6, 472, 0, 0, 2, 0]
      - [3, 0, 471, 0, 6, 0]
      - [0, 0, 0, 480, 0, 0]
      - [28, 3, 23, 7, 419, 0]
      - [54, 0, 0, 0, 0, 426]
  twin: d9b736bd
  origin: ec75e5f8
  checksum: 404b578e64f7
- arguments:
    method: SVM
    seed: 2
    choices:
      faults: [1, 5, 7, 12, 17]
      C_grid: [1, 3, 10, 30, 100]
      gamma_grid: [0.003, 0.01, 0.03, 0.1, 0.3]
      n_folds: 5
      shuffle_folds: true
      project_once: true
      scale_rivals: true
  result:
    seconds: 4.769279049999994
    classes: [0, 1, 5, 7, 12, 17]
    searched:
      training: 1.0
      confusion:
      - [494, 0, 0, 0, 0, 6]
      - [6, 472, 0, 0, 2, 0]
      - [3, 0, 471, 0, 6, 0]
      - [0, 0, 0, 480, 0, 0]
      - [28, 3, 23, 7, 419, 0]
      - [54, 0, 0, 0, 0, 426]
  twin: d9b736bd
  origin: ec75e5f8
  checksum: 865a91393271
twins:
  ecc9a9ad:
    settings: {revision: 2, step between rows: 1}
    scores: {classes: 7.159675, searched / training: 0.969776, searched / confusion: 2.01097, stated / training: 0.967614,
      stated / confusion: 2.011181, validation: 0.96028, untuned / scale: 0.844808, untuned / auto: 0.843181}
    observed:
      readings: {size: 1079.5000370523326, spread: 12.933034903942211, tolerance: 1.0e-06}
  3ed38b49:
    settings: {revision: 2, step between rows: 1}
    scores: {classes: 7.159675, searched / training: 0.801773, searched / confusion: 1.997425}
    observed:
      readings: {size: 1079.5000370523326, spread: 12.933034903942211, tolerance: 1.0e-06}
  d9b736bd:
    settings: {revision: 2, step between rows: 1}
    scores: {classes: 7.159675, searched / training: 0.951652, searched / confusion: 2.033681}
    observed:
      readings: {size: 1079.5000370523326, spread: 12.933034903942211, tolerance: 1.0e-06}
origins:
  ec75e5f8:
    date: '2027-01-09'
    commit: 6281a2dc76
    versions: {python: 3.15.1, tepbook: 0.1.0, numba: 0.68.1, numpy: 2.5.5, pandas: 3.1.2, scikit-learn: 1.10.0,
      scipy: 1.18.1, torch: 2.16.0}
    hardware: 1 core of AMD EPYC, Linux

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
    seconds: 3.192004515000008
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
    validation: [0.9295833333333333, 0.9497916666666667]
    untuned:
      scale: [0.573125, 0.6975, 0.82125, 0.9191666666666667, 0.9279166666666666]
      auto: [0.573125, 0.6975, 0.82125, 0.9191666666666667, 0.9279166666666666]
  twin: e826daa6
  origin: be8e84ea
  checksum: 3632a37c1eb2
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
    seconds: 3.4000293540000257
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
    validation: [0.9310416666666667, 0.9500000000000001]
    untuned:
      scale: [0.573125, 0.6975, 0.82125, 0.9191666666666667, 0.9279166666666666]
      auto: [0.573125, 0.6975, 0.82125, 0.9191666666666667, 0.9279166666666666]
  twin: e826daa6
  origin: be8e84ea
  checksum: bec1fe11d80b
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
    seconds: 3.3803711549999775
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
  twin: e826daa6
  origin: be8e84ea
  checksum: 7e48bae48a0d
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
    seconds: 5.384612761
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
  twin: e826daa6
  origin: be8e84ea
  checksum: 31d02ef12b79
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
    seconds: 6.673842269000005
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
  twin: e826daa6
  origin: be8e84ea
  checksum: 54fd75da7eaa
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
    seconds: 6.305672800000025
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
    validation: [0.9310416666666667, 0.9504166666666667]
    untuned:
      scale: [0.573125, 0.6975, 0.82125, 0.9191666666666667, 0.9279166666666666]
      auto: [0.573125, 0.6975, 0.82125, 0.9191666666666667, 0.9279166666666666]
  twin: e826daa6
  origin: be8e84ea
  checksum: 1f2f34c384d1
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
    seconds: 6.248124561999987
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
  twin: e826daa6
  origin: be8e84ea
  checksum: 59e34c678b0c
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
    seconds: 6.235789048000015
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
  twin: e826daa6
  origin: be8e84ea
  checksum: 78f9dcb86f03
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
    seconds: 5.8973901230000365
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
    validation: [0.771875, 0.8791666666666668]
    untuned:
      scale: [0.573125, 0.6972916666666666, 0.7410416666666667, 0.8041666666666667, 0.8308333333333333]
      auto: [0.578125, 0.6966666666666667, 0.7264583333333333, 0.755625, 0.7583333333333333]
  twin: e826daa6
  origin: be8e84ea
  checksum: e448bc19687e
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
    seconds: 11.107344986999976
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
    validation: [0.7731250000000001, 0.8829166666666666]
    untuned:
      scale: [0.573125, 0.6972916666666666, 0.7410416666666667, 0.8041666666666667, 0.8308333333333333]
      auto: [0.578125, 0.6966666666666667, 0.7264583333333333, 0.755625, 0.7583333333333333]
  twin: e826daa6
  origin: be8e84ea
  checksum: e93bc1b2ff0d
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
    seconds: 11.938027831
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
  twin: e826daa6
  origin: be8e84ea
  checksum: 7b6e634f8489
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
    seconds: 11.168675083999972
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
  twin: e826daa6
  origin: be8e84ea
  checksum: f372f4ccfe1b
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
    seconds: 3.8787331180000137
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
    validation: [0.9506249999999999, 0.9529166666666667]
    untuned:
      scale: [0.573125, 0.6977083333333334, 0.8041666666666667, 0.9060416666666666, 0.9277083333333334]
      auto: [0.5745833333333333, 0.7079166666666666, 0.8491666666666666, 0.9445833333333333, 0.9533333333333334]
  twin: e826daa6
  origin: be8e84ea
  checksum: 6d3be2856854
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
    seconds: 3.136347103999981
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
  twin: e826daa6
  origin: be8e84ea
  checksum: e9b67acd4aba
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
    seconds: 4.312482822999982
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
  twin: e826daa6
  origin: be8e84ea
  checksum: b08db96fdd41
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
    seconds: 9.81926409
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
  twin: e826daa6
  origin: be8e84ea
  checksum: e75ac0989cfe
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
    seconds: 7.460201017999999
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
  twin: e826daa6
  origin: be8e84ea
  checksum: 3e8f2d489127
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
    seconds: 6.931799712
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
  twin: e826daa6
  origin: be8e84ea
  checksum: 3bfe0130e366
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
    seconds: 6.895036513000008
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
  twin: e826daa6
  origin: be8e84ea
  checksum: ba5ba2ee8061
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
    seconds: 9.235468755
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
  twin: e826daa6
  origin: be8e84ea
  checksum: 4587906a9342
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
    seconds: 20.869194951000054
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
  twin: 6ea86ff4
  origin: be8e84ea
  checksum: 1388de82aeb6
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
    seconds: 21.89858252399995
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
  twin: 6ea86ff4
  origin: be8e84ea
  checksum: 0eaa5b7783f3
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
    seconds: 21.403796863000025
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
  twin: 6ea86ff4
  origin: be8e84ea
  checksum: a914a6c7b52d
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
    seconds: 10.60488760000004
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
  twin: 6ea86ff4
  origin: be8e84ea
  checksum: de3b1d45aed2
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
    seconds: 12.335411850000014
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
  twin: 6ea86ff4
  origin: be8e84ea
  checksum: dd39cc6ef1ea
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
    seconds: 12.705275668000013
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
  twin: 6ea86ff4
  origin: be8e84ea
  checksum: e2a0b2f2745f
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
    seconds: 23.308600541000033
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
  twin: 6ea86ff4
  origin: be8e84ea
  checksum: e7af86914573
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
    seconds: 18.831768768000074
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
  twin: 6ea86ff4
  origin: be8e84ea
  checksum: 06a651ec3390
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
    seconds: 17.365836731999934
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
  twin: 6ea86ff4
  origin: be8e84ea
  checksum: 62f50e82edb7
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
    seconds: 10.452520489999984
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
  twin: 6ea86ff4
  origin: be8e84ea
  checksum: 63d0d093e52f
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
    seconds: 11.005539924999994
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
  twin: 6ea86ff4
  origin: be8e84ea
  checksum: 6d67a560b62c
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
    seconds: 9.906094200999974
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
  twin: 6ea86ff4
  origin: be8e84ea
  checksum: f3b03899ca5d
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
    seconds: 15.685859761000017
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
  twin: 732091b6
  origin: be8e84ea
  checksum: 3285608da358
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
    seconds: 19.85824842200003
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
  twin: 732091b6
  origin: be8e84ea
  checksum: 0fb904a9792d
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
    seconds: 14.61991711799999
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
  twin: 732091b6
  origin: be8e84ea
  checksum: e36b775db66f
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
    seconds: 10.32972516000001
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
  twin: 732091b6
  origin: be8e84ea
  checksum: 17df6b82ef5f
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
    seconds: 10.549807042999987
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
  twin: 732091b6
  origin: be8e84ea
  checksum: cfe765da359b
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
    seconds: 9.86712547999997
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
  twin: 732091b6
  origin: be8e84ea
  checksum: f3024c077566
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
    seconds: 46.79573967100001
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
  twin: 6ea86ff4
  origin: be8e84ea
  checksum: d384a8f319d8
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
    seconds: 41.79479911400001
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
  twin: 6ea86ff4
  origin: be8e84ea
  checksum: 6013457c8892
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
    seconds: 43.59615816399999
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
  twin: 6ea86ff4
  origin: be8e84ea
  checksum: 67f06f863bab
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
    seconds: 49.771982148000006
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
  twin: 6ea86ff4
  origin: be8e84ea
  checksum: e9a542c7e911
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
    seconds: 44.78333574499999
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
  twin: 6ea86ff4
  origin: be8e84ea
  checksum: 4e311ea99529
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
    seconds: 22.24652665299999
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
  twin: 6ea86ff4
  origin: be8e84ea
  checksum: e37d518c91f8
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
    seconds: 22.868088484999987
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
  twin: 6ea86ff4
  origin: be8e84ea
  checksum: 224ba6b0e4d0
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
    seconds: 26.209128077000003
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
  twin: 6ea86ff4
  origin: be8e84ea
  checksum: 02cca73a32fb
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
    seconds: 38.054766872000016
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
  twin: 6ea86ff4
  origin: be8e84ea
  checksum: ec7d2f9df654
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
    seconds: 39.72674340099999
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
  twin: 6ea86ff4
  origin: be8e84ea
  checksum: 4c0bbbef50a6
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
    seconds: 38.819676098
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
  twin: 6ea86ff4
  origin: be8e84ea
  checksum: bd54dadb712a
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
    seconds: 21.318289065999977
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
  twin: 6ea86ff4
  origin: be8e84ea
  checksum: dfddd0e05c21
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
    seconds: 19.32189656600002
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
  twin: 6ea86ff4
  origin: be8e84ea
  checksum: 63828b6043c7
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
    seconds: 18.83898696199998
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
  twin: 6ea86ff4
  origin: be8e84ea
  checksum: 812f1a6c8d74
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
    seconds: 35.597797389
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
  twin: 732091b6
  origin: be8e84ea
  checksum: 3b0db033e641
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
    seconds: 29.842959708000002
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
  twin: 732091b6
  origin: be8e84ea
  checksum: 81a4da123787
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
    seconds: 29.606760232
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
  twin: 732091b6
  origin: be8e84ea
  checksum: de564a074a56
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
    seconds: 32.039154032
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
  twin: 732091b6
  origin: be8e84ea
  checksum: 46dbbd7dcd2a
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
    seconds: 34.67483462800001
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
  twin: 732091b6
  origin: be8e84ea
  checksum: 4a2758dfb794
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
    seconds: 20.677113134000024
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
  twin: 732091b6
  origin: be8e84ea
  checksum: d70a091cc42a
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
    seconds: 19.834912394999947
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
  twin: 732091b6
  origin: be8e84ea
  checksum: 7533b5dee80a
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
    seconds: 19.715244297000027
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
  twin: 732091b6
  origin: be8e84ea
  checksum: f15af5322d8b
twins:
  e826daa6:
    settings: {revision: 1, step between rows: 1}
    scores: {classes: 7.159675, searched / training: 0.969776, searched / confusion: 2.01097, stated / training: 0.967614,
      stated / confusion: 2.011181, validation: 0.959182, untuned / scale: 0.844808, untuned / auto: 0.843181}
    observed:
      readings: {size: 1079.5000370523326, spread: 12.933034903942211, tolerance: 1.0e-06}
  6ea86ff4:
    settings: {revision: 1, step between rows: 1}
    scores: {classes: 7.159675, searched / training: 0.801773, searched / confusion: 1.997425}
    observed:
      readings: {size: 1079.5000370523326, spread: 12.933034903942211, tolerance: 1.0e-06}
  732091b6:
    settings: {revision: 1, step between rows: 1}
    scores: {classes: 7.159675, searched / training: 0.951652, searched / confusion: 2.033681}
    observed:
      readings: {size: 1079.5000370523326, spread: 12.933034903942211, tolerance: 1.0e-06}
origins:
  be8e84ea:
    date: '2027-01-06'
    commit: 04ccc9492f
    versions: {python: 3.15.1, tepbook: 0.1.0, numba: 0.68.1, numpy: 2.5.5, pandas: 3.1.2, scikit-learn: 1.10.0,
      scipy: 1.18.1, torch: 2.16.0}
    hardware: 2 cores of AMD EPYC, Linux

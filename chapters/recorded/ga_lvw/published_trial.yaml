calls:
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: false, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.4,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [2, 3, 5, 6, 7, 12, 14, 16, 17, 20, 23, 24, 29, 32, 33, 37, 38]
    fit_seconds: 0.002267341999981909
    accuracy: 0.555
    fresh_accuracy: 0.4932
  twin: 2decafe9
  origin: 940db7e1
  checksum: 52d167e488f3
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: false, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.4,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [1, 2, 3, 4, 5, 7, 9, 12, 14, 19, 24, 27, 29, 30, 35, 40]
    fit_seconds: 0.002353453000068839
    accuracy: 0.5608
    fresh_accuracy: 0.514
  twin: 394b98cf
  origin: 940db7e1
  checksum: b675cbb9b2cf
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: false, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.4,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0024113219999435387
    accuracy: 0.4648
    fresh_accuracy: 0.42
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: ba8aa91f978e
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: false, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.4,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 2, 3, 5, 6, 7, 8, 9, 12, 13, 14, 15, 16, 18, 19, 24, 26, 29, 31, 32, 35, 38, 39, 41]
    fit_seconds: 0.002784220999956233
    accuracy: 0.4698
    fresh_accuracy: 0.46
  twin: 2decafe9
  origin: 940db7e1
  checksum: d5161996346e
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: false, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.4,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [2, 5, 6, 9, 14, 15, 17, 20, 23, 24, 25, 29, 30, 31, 38, 39, 40, 41]
    fit_seconds: 0.0021681759999410133
    accuracy: 0.4822
    fresh_accuracy: 0.4482
  twin: 394b98cf
  origin: 940db7e1
  checksum: 3eb741e00460
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: false, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.4,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0023073869999734598
    accuracy: 0.407
    fresh_accuracy: 0.4056
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 239dd07a24e1
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: false, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.4,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [2, 3, 8, 10, 11, 12, 13, 15, 16, 19, 25, 29, 30, 40, 41]
    fit_seconds: 0.0025784450000401193
    accuracy: 0.4518
    fresh_accuracy: 0.4514
  twin: 2decafe9
  origin: 940db7e1
  checksum: 5c7e5009af16
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: false, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.4,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [1, 2, 3, 4, 12, 13, 14, 15, 19, 20, 23, 29, 30, 32, 34, 35, 37]
    fit_seconds: 0.0022176080000235743
    accuracy: 0.4794
    fresh_accuracy: 0.4798
  twin: 394b98cf
  origin: 940db7e1
  checksum: d9be72508295
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: false, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.4,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.002551663999952325
    accuracy: 0.409
    fresh_accuracy: 0.4124
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: c00986847238
- arguments:
    choices: {scaling: training z-score, background: false, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [2, 3, 4, 5, 6, 7, 8, 10, 12, 13, 14, 15, 16, 17, 19, 23, 24, 25, 26, 29, 30, 32, 33, 37,
      40, 41]
    fit_seconds: 0.0022520019999774377
    accuracy: 0.8574
    fresh_accuracy: 0.4266
  twin: 2decafe9
  origin: 940db7e1
  checksum: bd91997a10bf
- arguments:
    choices: {scaling: training z-score, background: false, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [3, 7, 13, 14, 16, 17, 24, 25, 30, 32, 37, 38]
    fit_seconds: 0.0025264070000048378
    accuracy: 0.4206
    fresh_accuracy: 0.3994
  twin: 394b98cf
  origin: 940db7e1
  checksum: 36345055391c
- arguments:
    choices: {scaling: training z-score, background: false, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.002847328000143534
    accuracy: 0.4002
    fresh_accuracy: 0.4
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 746fa42c7a0a
- arguments:
    choices: {scaling: training z-score, background: false, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [2, 3, 4, 6, 12, 15, 17, 19, 23, 24, 25, 26, 29, 30, 31, 33, 37, 39, 40]
    fit_seconds: 0.0026987900000676746
    accuracy: 0.7642
    fresh_accuracy: 0.443
  twin: 2decafe9
  origin: 940db7e1
  checksum: 0680b0c63505
- arguments:
    choices: {scaling: training z-score, background: false, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [2, 3, 4, 5, 12, 17, 19, 22, 24, 26, 28, 29, 31, 35, 38, 39, 40, 41]
    fit_seconds: 0.0024331229999461357
    accuracy: 0.417
    fresh_accuracy: 0.4028
  twin: 394b98cf
  origin: 940db7e1
  checksum: 3ade6303b5a4
- arguments:
    choices: {scaling: training z-score, background: false, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.002721944000086296
    accuracy: 0.4002
    fresh_accuracy: 0.4
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: cf0319d61ba9
- arguments:
    choices: {scaling: training z-score, background: false, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [3, 4, 6, 11, 17, 18, 19, 23, 24, 25, 27, 28, 30, 31, 33, 35, 36, 37, 38, 40]
    fit_seconds: 0.0027601649999269284
    accuracy: 0.4192
    fresh_accuracy: 0.4086
  twin: 2decafe9
  origin: 940db7e1
  checksum: 4bdd42befe3a
- arguments:
    choices: {scaling: training z-score, background: false, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [1, 2, 3, 4, 6, 11, 12, 17, 18, 19, 22, 23, 25, 27, 28, 29, 32, 34, 39, 40]
    fit_seconds: 0.002883806999989247
    accuracy: 0.4098
    fresh_accuracy: 0.4018
  twin: 394b98cf
  origin: 940db7e1
  checksum: 8849cf4d5a59
- arguments:
    choices: {scaling: training z-score, background: false, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.002449562000037986
    accuracy: 0.4
    fresh_accuracy: 0.4
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: dd7dee018c2f
- arguments:
    choices: {scaling: own range, background: false, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 3, 4, 6, 7, 8, 11, 12, 13, 15, 17, 18, 20, 21, 23, 25, 26, 31, 32, 33, 36, 37, 40, 41]
    fit_seconds: 0.0020870930000000953
    accuracy: 0.9266
    fresh_accuracy: 0.751
  twin: 2decafe9
  origin: 940db7e1
  checksum: 96265b2444ca
- arguments:
    choices: {scaling: own range, background: false, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [2, 3, 4, 6, 9, 12, 14, 15, 16, 18, 19, 20, 21, 24, 25, 26, 29, 31, 33, 36, 37, 38, 39,
      40]
    fit_seconds: 0.0022709379999810153
    accuracy: 0.884
    fresh_accuracy: 0.7258
  twin: 394b98cf
  origin: 940db7e1
  checksum: 20c21bf38557
- arguments:
    choices: {scaling: own range, background: false, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.002431930000000193
    accuracy: 0.8336
    fresh_accuracy: 0.6902
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: cb7bacb887ad
- arguments:
    choices: {scaling: own range, background: false, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 3, 8, 9, 14, 16, 20, 21, 23, 24, 25, 26, 27, 29, 30, 31, 32, 33, 35, 36, 37, 39, 40,
      41]
    fit_seconds: 0.0024082850000013423
    accuracy: 0.902
    fresh_accuracy: 0.7382
  twin: 2decafe9
  origin: 940db7e1
  checksum: 0653280bd996
- arguments:
    choices: {scaling: own range, background: false, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [1, 6, 9, 10, 13, 14, 15, 16, 19, 21, 23, 24, 25, 26, 27, 31, 33, 35, 36, 37, 40, 41]
    fit_seconds: 0.0029068400000369365
    accuracy: 0.802
    fresh_accuracy: 0.7338
  twin: 394b98cf
  origin: 940db7e1
  checksum: f99c4b1d3bae
- arguments:
    choices: {scaling: own range, background: false, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.001974850999999944
    accuracy: 0.7886
    fresh_accuracy: 0.7596
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 7620418ce581
- arguments:
    choices: {scaling: own range, background: false, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 4, 5, 6, 8, 9, 12, 13, 14, 17, 18, 20, 21, 23, 25, 27, 29, 30, 31, 32, 37, 39, 40, 41]
    fit_seconds: 0.0026140009999835456
    accuracy: 0.955
    fresh_accuracy: 0.8934
  twin: 2decafe9
  origin: 940db7e1
  checksum: 7b359793aadc
- arguments:
    choices: {scaling: own range, background: false, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [1, 4, 6, 8, 11, 12, 14, 16, 18, 20, 21, 23, 25, 27, 29, 30, 31, 32, 35, 38, 39, 40, 41]
    fit_seconds: 0.0028964809999934005
    accuracy: 0.9108
    fresh_accuracy: 0.8472
  twin: 394b98cf
  origin: 940db7e1
  checksum: 84dfcfe080b5
- arguments:
    choices: {scaling: own range, background: false, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0024117520000004333
    accuracy: 0.8896
    fresh_accuracy: 0.8262
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: f96481d30e86
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [2, 3, 6, 9, 16, 18, 21, 31]
    fit_seconds: 0.0025344819999872925
    accuracy: 0.998
    fresh_accuracy: 0.9962
  twin: 2decafe9
  origin: 940db7e1
  checksum: 6ba4243513d4
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [7, 8, 9, 10, 18, 20, 21, 23, 24, 27, 29, 30, 32, 36, 38, 40, 41]
    fit_seconds: 0.0020997560000068916
    accuracy: 0.9616
    fresh_accuracy: 0.9492
  twin: 394b98cf
  origin: 940db7e1
  checksum: f8315889f4d3
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.002394499999979871
    accuracy: 0.9122
    fresh_accuracy: 0.9218
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: ec95e9fa191d
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 3, 5, 7, 8, 9, 11, 12, 15, 20, 21, 23, 25, 29, 31]
    fit_seconds: 0.0027040610000028664
    accuracy: 0.9834
    fresh_accuracy: 0.9814
  twin: 2decafe9
  origin: 940db7e1
  checksum: c043cf668f8a
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [3, 4, 6, 7, 8, 9, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 23, 24, 25, 30, 31, 32, 33,
      34]
    fit_seconds: 0.0023201209999967887
    accuracy: 0.9636
    fresh_accuracy: 0.9618
  twin: 394b98cf
  origin: 940db7e1
  checksum: b88fd3fc0804
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0025174099999958344
    accuracy: 0.9
    fresh_accuracy: 0.9082
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: a09821d03621
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 5, 9, 16, 18, 21, 24, 30, 32, 41]
    fit_seconds: 0.0026145319999955063
    accuracy: 0.9978
    fresh_accuracy: 0.9984
  twin: 2decafe9
  origin: 940db7e1
  checksum: '484241204258'
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [2, 3, 5, 7, 9, 12, 13, 16, 18, 20, 21, 23, 24, 26, 34, 35, 41]
    fit_seconds: 0.002797915999963152
    accuracy: 0.9694
    fresh_accuracy: 0.9802
  twin: 394b98cf
  origin: 940db7e1
  checksum: 1eb6686d7707
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.002710612999976547
    accuracy: 0.9456
    fresh_accuracy: 0.9336
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 1d2f51e5b004
- arguments:
    choices: {scaling: training z-score, background: false, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 2, 6, 18, 23, 26, 27, 29, 31, 35, 40]
    fit_seconds: 0.0021174900000460184
    accuracy: 0.409
    fresh_accuracy: 0.4042
  twin: 2decafe9
  origin: 940db7e1
  checksum: 52d6225fe4ad
- arguments:
    choices: {scaling: training z-score, background: false, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [1, 3, 5, 6, 8, 19, 24, 25, 27, 28, 29, 30, 32, 38, 40]
    fit_seconds: 0.002468888999999308
    accuracy: 0.4004
    fresh_accuracy: 0.4008
  twin: 394b98cf
  origin: 940db7e1
  checksum: daf6052e3048
- arguments:
    choices: {scaling: training z-score, background: false, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0019288170000208993
    accuracy: 0.4
    fresh_accuracy: 0.4
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 9b4f811059e8
- arguments:
    choices: {scaling: training z-score, background: false, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [11, 14, 17, 18, 19, 23, 25, 29, 34, 35]
    fit_seconds: 0.0022462519999635333
    accuracy: 0.4008
    fresh_accuracy: 0.4016
  twin: 2decafe9
  origin: 940db7e1
  checksum: a903ce6e0713
- arguments:
    choices: {scaling: training z-score, background: false, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [2, 3, 4, 5, 12, 17, 19, 22, 24, 26, 28, 29, 31, 35, 38, 39, 40, 41]
    fit_seconds: 0.0029377070000009553
    accuracy: 0.4006
    fresh_accuracy: 0.4006
  twin: 394b98cf
  origin: 940db7e1
  checksum: ea67d3a82cc8
- arguments:
    choices: {scaling: training z-score, background: false, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.002734446999966167
    accuracy: 0.4
    fresh_accuracy: 0.4
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 93ed14d10f3e
- arguments:
    choices: {scaling: training z-score, background: false, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [21, 24, 38]
    fit_seconds: 0.0020533299999669907
    accuracy: 0.4
    fresh_accuracy: 0.4
  twin: 2decafe9
  origin: 940db7e1
  checksum: 922c50b72f1c
- arguments:
    choices: {scaling: training z-score, background: false, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [1, 2, 3, 4, 6, 11, 12, 17, 18, 19, 22, 23, 25, 27, 28, 29, 32, 34, 39, 40]
    fit_seconds: 0.002478747000054682
    accuracy: 0.4008
    fresh_accuracy: 0.3998
  twin: 394b98cf
  origin: 940db7e1
  checksum: b6589e12b177
- arguments:
    choices: {scaling: training z-score, background: false, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.00268433400003687
    accuracy: 0.4
    fresh_accuracy: 0.4
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 2a0b1d76a6af
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 16, 17, 18, 19, 21, 23, 25, 26, 29, 31, 32, 35,
      36, 38, 40, 41]
    fit_seconds: 0.002523792000033609
    accuracy: 0.998
    fresh_accuracy: 0.8548
  twin: 2decafe9
  origin: 940db7e1
  checksum: bc445d870c2a
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [1, 3, 4, 6, 7, 10, 11, 12, 14, 16, 17, 18, 19, 21, 23, 24, 25, 26, 29, 31, 34, 35, 36,
      38, 39, 40, 41]
    fit_seconds: 0.0023955120000209718
    accuracy: 0.9918
    fresh_accuracy: 0.8946
  twin: 394b98cf
  origin: 940db7e1
  checksum: 217a59603e4e
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0022738640000170562
    accuracy: 0.9902
    fresh_accuracy: 0.874
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 2d688c4e778e
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [2, 3, 5, 6, 7, 8, 9, 11, 12, 14, 17, 21, 24, 26, 27, 29, 31, 37, 39, 41]
    fit_seconds: 0.0022330780000174855
    accuracy: 0.9946
    fresh_accuracy: 0.8868
  twin: 2decafe9
  origin: 940db7e1
  checksum: 5f21d5d4386c
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [3, 4, 6, 7, 8, 9, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 23, 24, 25, 30, 31, 32, 33,
      34]
    fit_seconds: 0.002503494000052342
    accuracy: 0.9846
    fresh_accuracy: 0.8982
  twin: 394b98cf
  origin: 940db7e1
  checksum: 4c0f271f6261
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.002597629999968376
    accuracy: 0.9898
    fresh_accuracy: 0.8516
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: a8380db964aa
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 2, 3, 4, 5, 6, 8, 10, 11, 14, 17, 18, 19, 20, 21, 23, 24, 26, 28, 29, 31, 34, 37, 40,
      41]
    fit_seconds: 0.0024626780000289727
    accuracy: 0.999
    fresh_accuracy: 0.9426
  twin: 2decafe9
  origin: 940db7e1
  checksum: dac9760e0cd7
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [1, 2, 3, 4, 5, 7, 8, 10, 11, 12, 14, 16, 18, 19, 20, 21, 23, 24, 26, 28, 29, 32, 34, 35,
      37, 40]
    fit_seconds: 0.0031836000000566855
    accuracy: 0.9934
    fresh_accuracy: 0.9224
  twin: 394b98cf
  origin: 940db7e1
  checksum: 5418132dd568
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.002748584999949344
    accuracy: 0.9946
    fresh_accuracy: 0.9022
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 3c787c110bce
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: true, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 15, 16, 17, 26, 32, 33, 37, 38, 40, 41]
    fit_seconds: 0.002230351999969571
    accuracy: 0.5566
    fresh_accuracy: 0.4752
  twin: 2decafe9
  origin: 940db7e1
  checksum: 3098d2b76469
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: true, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [3, 7, 13, 14, 16, 17, 24, 25, 30, 32, 37, 38]
    fit_seconds: 0.002154127999801858
    accuracy: 0.5894
    fresh_accuracy: 0.482
  twin: 394b98cf
  origin: 940db7e1
  checksum: c62affbc76ef
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: true, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0023541939999631722
    accuracy: 0.428
    fresh_accuracy: 0.4172
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 632cbaec9594
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: true, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [2, 3, 4, 5, 6, 7, 13, 16, 24, 25, 29, 31, 39, 41]
    fit_seconds: 0.0020259689999875263
    accuracy: 0.6066
    fresh_accuracy: 0.5172
  twin: 2decafe9
  origin: 940db7e1
  checksum: 1d2bce9f0726
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: true, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [2, 3, 4, 7, 10, 16, 19, 24, 29, 33, 34, 39]
    fit_seconds: 0.002232346000027974
    accuracy: 0.5716
    fresh_accuracy: 0.5114
  twin: 394b98cf
  origin: 940db7e1
  checksum: aa1da760a596
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: true, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.00247751300003074
    accuracy: 0.4264
    fresh_accuracy: 0.421
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: b31330a4eced
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: true, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [2, 3, 4, 5, 14, 16, 17, 24, 25, 28, 29, 30, 31, 32, 37, 40, 41]
    fit_seconds: 0.003165016000139076
    accuracy: 0.5824
    fresh_accuracy: 0.5262
  twin: 2decafe9
  origin: 940db7e1
  checksum: 3729833c47fd
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: true, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [1, 2, 3, 4, 12, 13, 14, 15, 19, 20, 23, 29, 30, 32, 34, 35, 37]
    fit_seconds: 0.002635740999949121
    accuracy: 0.5462
    fresh_accuracy: 0.5206
  twin: 394b98cf
  origin: 940db7e1
  checksum: 94dfd5c9cf18
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: true, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0023812549998183385
    accuracy: 0.425
    fresh_accuracy: 0.4296
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: d243129891e6
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 3, 6, 10, 11, 14, 18, 19, 21, 24, 25, 29, 31, 36]
    fit_seconds: 0.0028879249999818057
    accuracy: 0.946
    fresh_accuracy: 0.937
  twin: 2decafe9
  origin: 940db7e1
  checksum: c689602b464c
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [1, 4, 5, 7, 10, 14, 17, 18, 21, 24, 25, 28, 36, 39, 40, 41]
    fit_seconds: 0.002824295999971582
    accuracy: 0.924
    fresh_accuracy: 0.8884
  twin: 394b98cf
  origin: 940db7e1
  checksum: dcc4a9263c56
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.002826689999892551
    accuracy: 0.8524
    fresh_accuracy: 0.8828
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 78488c3bf477
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [2, 3, 5, 7, 8, 9, 10, 11, 12, 16, 21, 23, 25, 31, 41]
    fit_seconds: 0.003053153999985625
    accuracy: 0.9218
    fresh_accuracy: 0.902
  twin: 2decafe9
  origin: 940db7e1
  checksum: e2a2b7e2b813
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [3, 4, 6, 7, 8, 9, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 23, 24, 25, 30, 31, 32, 33,
      34]
    fit_seconds: 0.003872461000014482
    accuracy: 0.9058
    fresh_accuracy: 0.9054
  twin: 394b98cf
  origin: 940db7e1
  checksum: c4fff5766eb8
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0027013850000230377
    accuracy: 0.8436
    fresh_accuracy: 0.857
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 5be4919858c9
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 2, 3, 5, 10, 11, 12, 16, 18, 21, 23, 24, 26, 30, 31, 40, 41]
    fit_seconds: 0.0027920850000100472
    accuracy: 0.9726
    fresh_accuracy: 0.9666
  twin: 2decafe9
  origin: 940db7e1
  checksum: 4e1a3c393f30
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [1, 2, 4, 6, 7, 8, 10, 11, 12, 13, 14, 16, 18, 20, 21, 26, 30, 34, 37, 39, 41]
    fit_seconds: 0.0031223050000335206
    accuracy: 0.939
    fresh_accuracy: 0.9598
  twin: 394b98cf
  origin: 940db7e1
  checksum: a32001897052
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0031663280000202576
    accuracy: 0.9066
    fresh_accuracy: 0.8894
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: fef09d75fa7c
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: false, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.4,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [2, 3, 6, 8, 9, 12, 13, 14, 16, 19, 24, 26, 27, 28, 30, 32, 36]
    fit_seconds: 0.002307044999952268
    accuracy: 0.6056
    fresh_accuracy: 0.5148
  twin: 2decafe9
  origin: 940db7e1
  checksum: cc4dafc20a81
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: false, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.4,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [1, 2, 3, 4, 5, 7, 9, 12, 14, 19, 24, 27, 29, 30, 35, 40]
    fit_seconds: 0.0031204509999724905
    accuracy: 0.6074
    fresh_accuracy: 0.5188
  twin: 394b98cf
  origin: 940db7e1
  checksum: b295dc1e7741
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: false, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.4,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.002399478000029376
    accuracy: 0.5044
    fresh_accuracy: 0.429
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: c6469a8efca5
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: false, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.4,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [2, 3, 7, 10, 12, 13, 15, 16, 17, 18, 19, 30, 32, 35, 38, 39, 40]
    fit_seconds: 0.0024042290000352295
    accuracy: 0.4764
    fresh_accuracy: 0.4584
  twin: 2decafe9
  origin: 940db7e1
  checksum: 48df78c009c0
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: false, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.4,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [1, 2, 3, 4, 7, 8, 10, 12, 23, 24, 26, 27, 30, 31, 34, 35, 36, 39]
    fit_seconds: 0.0025170490000618884
    accuracy: 0.4924
    fresh_accuracy: 0.4824
  twin: 394b98cf
  origin: 940db7e1
  checksum: 5075941f9641
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: false, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.4,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0024416379999365745
    accuracy: 0.4114
    fresh_accuracy: 0.4094
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: bf9897f7607e
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: false, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.4,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [2, 3, 5, 7, 8, 10, 11, 13, 16, 23, 25, 29, 30, 31, 36, 40, 41]
    fit_seconds: 0.0030766800000492367
    accuracy: 0.451
    fresh_accuracy: 0.4566
  twin: 2decafe9
  origin: 940db7e1
  checksum: d5083b3670d3
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: false, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.4,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [1, 2, 3, 4, 12, 13, 14, 15, 19, 20, 23, 29, 30, 32, 34, 35, 37]
    fit_seconds: 0.003153903999987051
    accuracy: 0.4696
    fresh_accuracy: 0.481
  twin: 394b98cf
  origin: 940db7e1
  checksum: 33983beccad0
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: false, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.4,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0026994920000333877
    accuracy: 0.41
    fresh_accuracy: 0.4104
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 918936264b61
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [2, 3, 4, 7, 8, 9, 12, 13, 14, 16, 24, 26, 30, 31, 33, 38, 39, 40]
    fit_seconds: 0.0025419280000278377
    accuracy: 0.581
    fresh_accuracy: 0.4896
  twin: 2decafe9
  origin: 940db7e1
  checksum: 5814a5fdcd50
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [3, 7, 13, 14, 16, 17, 24, 25, 30, 32, 37, 38]
    fit_seconds: 0.002354694999894491
    accuracy: 0.5894
    fresh_accuracy: 0.482
  twin: 394b98cf
  origin: 940db7e1
  checksum: cec8003ed953
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0024098890000914253
    accuracy: 0.4314
    fresh_accuracy: 0.4198
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 04014750e60c
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [2, 5, 7, 9, 12, 13, 19, 25, 26, 32, 37, 38, 41]
    fit_seconds: 0.0021691379999992932
    accuracy: 0.6218
    fresh_accuracy: 0.534
  twin: 2decafe9
  origin: 940db7e1
  checksum: 9e4b3b0a62e2
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [2, 5, 6, 9, 14, 15, 17, 20, 23, 24, 25, 29, 30, 31, 38, 39, 40, 41]
    fit_seconds: 0.0024637399999392073
    accuracy: 0.5828
    fresh_accuracy: 0.4792
  twin: 394b98cf
  origin: 940db7e1
  checksum: 4e75e15cb590
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0022741649997897184
    accuracy: 0.4304
    fresh_accuracy: 0.4256
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 626f093ad71f
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [4, 9, 10, 17, 24, 25, 31, 32, 37, 40, 41]
    fit_seconds: 0.002475951999940662
    accuracy: 0.8838
    fresh_accuracy: 0.5092
  twin: 2decafe9
  origin: 940db7e1
  checksum: f7267d20a82d
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [1, 2, 3, 4, 12, 13, 14, 15, 19, 20, 23, 29, 30, 32, 34, 35, 37]
    fit_seconds: 0.002061143999981141
    accuracy: 0.5462
    fresh_accuracy: 0.5206
  twin: 394b98cf
  origin: 940db7e1
  checksum: 2aae8f80f0a6
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.002200365999897258
    accuracy: 0.4288
    fresh_accuracy: 0.432
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 5ba79d227740
- arguments:
    choices: {scaling: own range, background: false, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 4, 8, 9, 12, 13, 18, 20, 21, 22, 23, 24, 25, 26, 27, 29, 31, 32, 33, 37, 39, 40, 41]
    fit_seconds: 0.0025959579999152993
    accuracy: 0.9544
    fresh_accuracy: 0.7514
  twin: 2decafe9
  origin: 940db7e1
  checksum: 3986c8a50a7a
- arguments:
    choices: {scaling: own range, background: false, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [2, 3, 4, 6, 9, 12, 14, 15, 16, 18, 19, 20, 21, 24, 25, 26, 29, 31, 33, 36, 37, 38, 39,
      40]
    fit_seconds: 0.0022896929999660642
    accuracy: 0.884
    fresh_accuracy: 0.7258
  twin: 394b98cf
  origin: 940db7e1
  checksum: 05df6171257a
- arguments:
    choices: {scaling: own range, background: false, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0020915009999953327
    accuracy: 0.8336
    fresh_accuracy: 0.6902
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 17a8abee0d07
- arguments:
    choices: {scaling: own range, background: false, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 2, 14, 20, 21, 23, 24, 25, 26, 27, 31, 32, 33, 36, 37, 39, 40, 41]
    fit_seconds: 0.003260754000052657
    accuracy: 0.9244
    fresh_accuracy: 0.6976
  twin: 2decafe9
  origin: 940db7e1
  checksum: 986bc62a5ac0
- arguments:
    choices: {scaling: own range, background: false, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [1, 6, 9, 10, 13, 14, 15, 16, 19, 21, 23, 24, 25, 26, 27, 31, 33, 35, 36, 37, 40, 41]
    fit_seconds: 0.002703751000012744
    accuracy: 0.802
    fresh_accuracy: 0.7338
  twin: 394b98cf
  origin: 940db7e1
  checksum: 3c6abe3ee20b
- arguments:
    choices: {scaling: own range, background: false, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0022169970000049943
    accuracy: 0.7886
    fresh_accuracy: 0.7596
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 254e04019ff2
- arguments:
    choices: {scaling: own range, background: false, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 2, 4, 5, 8, 10, 11, 12, 14, 16, 18, 19, 20, 21, 23, 25, 26, 27, 29, 31, 32, 33, 37,
      39, 40, 41]
    fit_seconds: 0.0025758299999552037
    accuracy: 0.9482
    fresh_accuracy: 0.8586
  twin: 2decafe9
  origin: 940db7e1
  checksum: 7f96cf2dff83
- arguments:
    choices: {scaling: own range, background: false, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [1, 4, 6, 8, 11, 12, 14, 16, 18, 20, 21, 23, 25, 27, 29, 30, 31, 32, 35, 38, 39, 40, 41]
    fit_seconds: 0.002465513000061037
    accuracy: 0.9108
    fresh_accuracy: 0.8472
  twin: 394b98cf
  origin: 940db7e1
  checksum: a906de4d2f77
- arguments:
    choices: {scaling: own range, background: false, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0024846300000263
    accuracy: 0.8896
    fresh_accuracy: 0.8262
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 176d835a66ac
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [2, 4, 10, 11, 12, 18, 21, 25, 34]
    fit_seconds: 0.0029979099999764003
    accuracy: 0.9538
    fresh_accuracy: 0.968
  twin: 2decafe9
  origin: 940db7e1
  checksum: c1def27a1f2d
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [1, 4, 5, 7, 10, 14, 17, 18, 21, 24, 25, 28, 36, 39, 40, 41]
    fit_seconds: 0.0022956049999720562
    accuracy: 0.9264
    fresh_accuracy: 0.8904
  twin: 394b98cf
  origin: 940db7e1
  checksum: b28d8824f2ad
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0030154940000102215
    accuracy: 0.8572
    fresh_accuracy: 0.8844
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 97f620241859
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [10, 11, 12, 18, 19, 20, 21, 23, 24, 27, 28, 29, 34]
    fit_seconds: 0.002001612000071873
    accuracy: 0.928
    fresh_accuracy: 0.9198
  twin: 2decafe9
  origin: 940db7e1
  checksum: 96aaa45cf69f
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [3, 4, 6, 7, 8, 9, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 23, 24, 25, 30, 31, 32, 33,
      34]
    fit_seconds: 0.0030921579999585447
    accuracy: 0.9068
    fresh_accuracy: 0.9058
  twin: 394b98cf
  origin: 940db7e1
  checksum: 184870484a3e
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0025123299999449955
    accuracy: 0.845
    fresh_accuracy: 0.8596
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: a4b93dba658d
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 5, 7, 8, 10, 11, 16, 18, 21, 23, 24, 26, 31, 37, 41]
    fit_seconds: 0.002249617999950715
    accuracy: 0.971
    fresh_accuracy: 0.9696
  twin: 2decafe9
  origin: 940db7e1
  checksum: 09e030ae33bc
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [1, 2, 4, 6, 7, 8, 10, 11, 12, 13, 14, 16, 18, 20, 21, 26, 30, 34, 37, 39, 41]
    fit_seconds: 0.0024792079999542693
    accuracy: 0.9422
    fresh_accuracy: 0.962
  twin: 394b98cf
  origin: 940db7e1
  checksum: 89b428dfb2b1
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0021336800000426592
    accuracy: 0.9116
    fresh_accuracy: 0.8928
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 0950fa6aa981
- arguments:
    choices: {scaling: own range, background: false, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [2, 3, 4, 6, 8, 9, 12, 13, 14, 17, 18, 20, 22, 23, 28, 29, 32, 37, 39, 41]
    fit_seconds: 0.0028758330000187016
    accuracy: 0.9478
    fresh_accuracy: 0.898
  twin: 2decafe9
  origin: 940db7e1
  checksum: 74a3543262c0
- arguments:
    choices: {scaling: own range, background: false, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [1, 3, 6, 7, 9, 12, 15, 17, 18, 19, 20, 24, 25, 26, 28, 30, 31, 32, 37, 38, 39, 40, 41]
    fit_seconds: 0.00215344800000139
    accuracy: 0.8674
    fresh_accuracy: 0.8452
  twin: 394b98cf
  origin: 940db7e1
  checksum: 9ce85c470e1d
- arguments:
    choices: {scaling: own range, background: false, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0027122060000124293
    accuracy: 0.7334
    fresh_accuracy: 0.7914
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 320c67d10fc3
- arguments:
    choices: {scaling: own range, background: false, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 2, 3, 5, 6, 7, 8, 9, 12, 18, 19, 20, 25, 26, 32, 33, 36, 41]
    fit_seconds: 0.0025314860000094086
    accuracy: 0.9598
    fresh_accuracy: 0.9162
  twin: 2decafe9
  origin: 940db7e1
  checksum: 00f60a83728b
- arguments:
    choices: {scaling: own range, background: false, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [2, 5, 6, 7, 8, 9, 14, 16, 17, 18, 20, 23, 24, 25, 26, 29, 31]
    fit_seconds: 0.0022324770000068384
    accuracy: 0.9168
    fresh_accuracy: 0.8808
  twin: 394b98cf
  origin: 940db7e1
  checksum: 6e1cad3e67e5
- arguments:
    choices: {scaling: own range, background: false, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.002030256000011832
    accuracy: 0.7728
    fresh_accuracy: 0.8126
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: abbd8e547b27
- arguments:
    choices: {scaling: own range, background: false, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [2, 4, 8, 9, 12, 13, 14, 18, 19, 20, 25, 27, 29, 31, 33, 37, 40, 41]
    fit_seconds: 0.0037733559999537647
    accuracy: 0.9418
    fresh_accuracy: 0.9094
  twin: 2decafe9
  origin: 940db7e1
  checksum: c9e47a6c9d94
- arguments:
    choices: {scaling: own range, background: false, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [1, 2, 3, 9, 10, 12, 13, 14, 15, 18, 20, 22, 23, 25, 26, 29, 31, 32, 35, 37, 41]
    fit_seconds: 0.003115051999998286
    accuracy: 0.8838
    fresh_accuracy: 0.8724
  twin: 394b98cf
  origin: 940db7e1
  checksum: 806c9a8fd2e0
- arguments:
    choices: {scaling: own range, background: false, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0025038670000299135
    accuracy: 0.768
    fresh_accuracy: 0.8276
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 3f389656f2e4
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [3, 4, 8, 9, 11, 18, 19, 23, 24, 28, 29, 35, 36, 37, 39]
    fit_seconds: 0.002498636000041188
    accuracy: 0.9526
    fresh_accuracy: 0.9764
  twin: 2decafe9
  origin: 940db7e1
  checksum: ab9a62fd515b
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [1, 2, 3, 4, 5, 9, 11, 13, 15, 17, 18, 19, 20, 22, 24, 28, 29, 30, 31, 36, 38, 40]
    fit_seconds: 0.0027107930000056513
    accuracy: 0.9158
    fresh_accuracy: 0.9278
  twin: 394b98cf
  origin: 940db7e1
  checksum: caaa320cba8a
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0018930600000430786
    accuracy: 0.8434
    fresh_accuracy: 0.8878
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: a4b37df2604f
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 2, 4, 5, 6, 8, 9, 10, 12, 14, 15, 16, 17, 24, 26, 32, 33, 34, 38, 41]
    fit_seconds: 0.0020139959999596613
    accuracy: 0.927
    fresh_accuracy: 0.9258
  twin: 2decafe9
  origin: 940db7e1
  checksum: 83baaeaae6e5
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [1, 2, 5, 6, 8, 9, 11, 12, 13, 14, 15, 16, 23, 24, 25, 28, 32, 34, 36, 38, 40]
    fit_seconds: 0.0023144489999822326
    accuracy: 0.8862
    fresh_accuracy: 0.8702
  twin: 394b98cf
  origin: 940db7e1
  checksum: 5a7060e4ffb6
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0021785249999766165
    accuracy: 0.7948
    fresh_accuracy: 0.8276
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 50e3fc5a3058
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [3, 4, 7, 8, 9, 11, 15, 16, 22, 25, 26, 36, 41]
    fit_seconds: 0.00261095700000169
    accuracy: 0.8862
    fresh_accuracy: 0.7726
  twin: 2decafe9
  origin: 940db7e1
  checksum: 2cf70fdc10d0
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [2, 3, 7, 9, 11, 13, 22, 23, 25, 26, 27, 32, 34, 36, 37, 38]
    fit_seconds: 0.0022392889999309773
    accuracy: 0.8382
    fresh_accuracy: 0.715
  twin: 394b98cf
  origin: 940db7e1
  checksum: 09cc471b116e
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0022259849999954895
    accuracy: 0.7238
    fresh_accuracy: 0.6264
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 085945d407eb
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 3, 4, 5, 6, 7, 8, 10, 12, 14, 15, 16, 20, 23, 24, 25, 26, 29, 30, 32, 33, 37, 40, 41]
    fit_seconds: 0.0031310120000398456
    accuracy: 0.9606
    fresh_accuracy: 0.551
  twin: 2decafe9
  origin: 940db7e1
  checksum: 76612fdf30a9
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [3, 7, 13, 14, 16, 17, 24, 25, 30, 32, 37, 38]
    fit_seconds: 0.0019450680000545617
    accuracy: 0.6826
    fresh_accuracy: 0.4404
  twin: 394b98cf
  origin: 940db7e1
  checksum: edd31352b2c9
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0023324430000002394
    accuracy: 0.4024
    fresh_accuracy: 0.4012
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: e2d60ac78901
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 3, 4, 5, 6, 8, 10, 13, 18, 20, 22, 23, 25, 26, 30, 31, 37, 39, 40, 41]
    fit_seconds: 0.002994384999965405
    accuracy: 0.9472
    fresh_accuracy: 0.502
  twin: 2decafe9
  origin: 940db7e1
  checksum: 3b0c66c1dcd6
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [1, 2, 4, 5, 8, 10, 12, 13, 14, 16, 17, 19, 20, 22, 23, 26, 27, 30, 35, 37, 38, 41]
    fit_seconds: 0.0027129669999794714
    accuracy: 0.8132
    fresh_accuracy: 0.4834
  twin: 394b98cf
  origin: 940db7e1
  checksum: d5d3d815e61a
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.002428033000001051
    accuracy: 0.432
    fresh_accuracy: 0.4278
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 1510d63f8c64
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 10, 13, 14, 15, 16, 20, 24, 25, 29, 37, 39, 41]
    fit_seconds: 0.002373270000020966
    accuracy: 0.9846
    fresh_accuracy: 0.4568
  twin: 2decafe9
  origin: 940db7e1
  checksum: 951f48fd448d
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [1, 3, 4, 7, 8, 10, 15, 17, 19, 20, 22, 28, 29, 30, 31, 32, 34, 37, 40, 41]
    fit_seconds: 0.0023145909999584546
    accuracy: 0.6372
    fresh_accuracy: 0.51
  twin: 394b98cf
  origin: 940db7e1
  checksum: 3ac30f1557ca
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0023012259999859452
    accuracy: 0.431
    fresh_accuracy: 0.4636
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 26c34ed89c6a
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 15, 16, 17, 20, 24, 26, 29, 30, 32, 33, 37, 38, 39,
      40, 41]
    fit_seconds: 0.0033187729999895055
    accuracy: 0.9558
    fresh_accuracy: 0.4948
  twin: 2decafe9
  origin: 940db7e1
  checksum: f7f2433d4ddf
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [1, 3, 4, 6, 9, 10, 16, 17, 19, 20, 25, 26, 28, 30, 34, 37, 40, 41]
    fit_seconds: 0.0024773750000122163
    accuracy: 0.8404
    fresh_accuracy: 0.3636
  twin: 394b98cf
  origin: 940db7e1
  checksum: 1ac407ad4201
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.002263675000051535
    accuracy: 0.4348
    fresh_accuracy: 0.4038
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 1265ec709790
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 2, 3, 5, 6, 7, 8, 9, 12, 14, 15, 16, 17, 19, 23, 25, 26, 27, 31, 37, 40, 41]
    fit_seconds: 0.0024591709999981504
    accuracy: 0.9776
    fresh_accuracy: 0.516
  twin: 2decafe9
  origin: 940db7e1
  checksum: 461abed6e231
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [2, 5, 6, 9, 14, 15, 17, 20, 23, 24, 25, 29, 30, 31, 38, 39, 40, 41]
    fit_seconds: 0.003031293999981699
    accuracy: 0.9348
    fresh_accuracy: 0.5324
  twin: 394b98cf
  origin: 940db7e1
  checksum: e5effab925d9
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0028186350000396487
    accuracy: 0.5094
    fresh_accuracy: 0.4388
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 5f38b79e014b
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 2, 3, 4, 6, 8, 14, 15, 16, 17, 19, 20, 23, 24, 25, 37, 39, 40, 41]
    fit_seconds: 0.0026656490000505073
    accuracy: 0.9926
    fresh_accuracy: 0.426
  twin: 2decafe9
  origin: 940db7e1
  checksum: 5e277552d4dd
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [1, 2, 3, 9, 10, 12, 13, 14, 15, 18, 20, 22, 23, 25, 26, 29, 31, 32, 35, 37, 41]
    fit_seconds: 0.0025758099999961814
    accuracy: 0.7178
    fresh_accuracy: 0.3952
  twin: 394b98cf
  origin: 940db7e1
  checksum: 1ca8ad67da67
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.002234861000033561
    accuracy: 0.4712
    fresh_accuracy: 0.4552
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 3c922d3ee03d
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: true, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [3, 4, 6, 7, 8, 10, 13, 14, 15, 18, 20, 22, 26, 29, 33, 36, 37, 38]
    fit_seconds: 0.0024094479999803298
    accuracy: 0.6414
    fresh_accuracy: 0.5476
  twin: 2decafe9
  origin: 940db7e1
  checksum: a4e6552ca1d5
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: true, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [1, 2, 7, 11, 14, 15, 18, 19, 20, 24, 29, 31, 33, 38, 39, 40]
    fit_seconds: 0.0024052400000300622
    accuracy: 0.6502
    fresh_accuracy: 0.572
  twin: 394b98cf
  origin: 940db7e1
  checksum: 581eebf743f6
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: true, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.002660507999962647
    accuracy: 0.609
    fresh_accuracy: 0.5586
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: d3e4a132ff3f
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: true, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 3, 4, 8, 10, 22, 24, 25, 26, 31, 32, 33, 34, 38]
    fit_seconds: 0.004554630999962228
    accuracy: 0.5644
    fresh_accuracy: 0.5562
  twin: 2decafe9
  origin: 940db7e1
  checksum: 1bab459f1c8d
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: true, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [2, 3, 6, 8, 9, 10, 12, 15, 19, 26, 27, 30, 34, 35, 38, 39]
    fit_seconds: 0.003120380999973804
    accuracy: 0.5648
    fresh_accuracy: 0.518
  twin: 394b98cf
  origin: 940db7e1
  checksum: a402bb3c2d77
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: true, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0025730240000143567
    accuracy: 0.4718
    fresh_accuracy: 0.4974
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 93e7727cce96
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: true, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [2, 6, 7, 8, 9, 10, 13, 14, 15, 20, 22, 25, 27, 32, 34, 35, 36, 41]
    fit_seconds: 0.0024104700000293633
    accuracy: 0.4844
    fresh_accuracy: 0.5258
  twin: 2decafe9
  origin: 940db7e1
  checksum: fb113a683212
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: true, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [2, 4, 6, 7, 8, 13, 15, 22, 26, 27, 31, 35, 36, 38, 39, 41]
    fit_seconds: 0.0031198909999829993
    accuracy: 0.4804
    fresh_accuracy: 0.5082
  twin: 394b98cf
  origin: 940db7e1
  checksum: db73e1abdf19
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: true, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.003150769000001219
    accuracy: 0.4476
    fresh_accuracy: 0.5152
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 449a5fc2a96d
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: true, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [2, 3, 5, 6, 10, 12, 14, 15, 18, 22, 24, 26, 30, 33, 37, 38, 40, 41]
    fit_seconds: 0.0024487809999982346
    accuracy: 0.6928
    fresh_accuracy: 0.6238
  twin: 2decafe9
  origin: 940db7e1
  checksum: 0920787d8aac
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: true, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [1, 2, 3, 6, 10, 12, 15, 18, 19, 26, 27, 28, 32, 33, 34, 38, 39, 40, 41]
    fit_seconds: 0.0026106049999725656
    accuracy: 0.6794
    fresh_accuracy: 0.6214
  twin: 394b98cf
  origin: 940db7e1
  checksum: 810826a61565
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: true, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0038515609999194567
    accuracy: 0.62
    fresh_accuracy: 0.5646
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: bad185f42367
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: true, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [3, 4, 5, 6, 8, 10, 18, 19, 22, 24, 25, 26, 28, 31, 32, 33, 39]
    fit_seconds: 0.003003171000045768
    accuracy: 0.5582
    fresh_accuracy: 0.562
  twin: 2decafe9
  origin: 940db7e1
  checksum: 4216fcbda1c5
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: true, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [2, 3, 6, 8, 9, 10, 12, 15, 19, 26, 27, 30, 34, 35, 38, 39]
    fit_seconds: 0.0022063769999931537
    accuracy: 0.5966
    fresh_accuracy: 0.5454
  twin: 394b98cf
  origin: 940db7e1
  checksum: 06f1e335d69d
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: true, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0025892749999911757
    accuracy: 0.4678
    fresh_accuracy: 0.5004
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 763415aebd72
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: true, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [2, 7, 8, 9, 11, 13, 15, 20, 22, 25, 27, 28, 30, 32, 34, 35, 36, 38, 41]
    fit_seconds: 0.0030899640000825457
    accuracy: 0.4846
    fresh_accuracy: 0.5126
  twin: 2decafe9
  origin: 940db7e1
  checksum: 23cfc12da161
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: true, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [4, 5, 7, 8, 9, 10, 11, 13, 14, 15, 16, 17, 20, 22, 23, 25, 26, 27, 28, 29, 30, 36, 37,
      39]
    fit_seconds: 0.002777317999971274
    accuracy: 0.4824
    fresh_accuracy: 0.5138
  twin: 394b98cf
  origin: 940db7e1
  checksum: 87f92baa82b2
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: true, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0024282029999085353
    accuracy: 0.4272
    fresh_accuracy: 0.5172
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: cf0ef8686f8c
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 3, 4, 9, 11, 18, 19, 21, 23, 24, 25, 29, 31, 34, 35, 36, 38, 39, 40]
    fit_seconds: 0.002171911999994336
    accuracy: 0.8076
    fresh_accuracy: 0.8256
  twin: 2decafe9
  origin: 940db7e1
  checksum: e2d3a2d3dffd
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [1, 3, 4, 9, 12, 17, 18, 20, 21, 22, 23, 24, 25, 26, 30, 32, 35, 38, 40, 41]
    fit_seconds: 0.0024633200000039324
    accuracy: 0.7388
    fresh_accuracy: 0.7842
  twin: 394b98cf
  origin: 940db7e1
  checksum: b0a71e3fcf50
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0030072179999933724
    accuracy: 0.6758
    fresh_accuracy: 0.7462
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 8ada83362329
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 3, 5, 7, 8, 9, 10, 12, 15, 19, 21, 24, 26, 28, 29, 34, 38, 39, 41]
    fit_seconds: 0.002010460000008152
    accuracy: 0.7788
    fresh_accuracy: 0.556
  twin: 2decafe9
  origin: 940db7e1
  checksum: 0082136102ab
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [3, 4, 7, 8, 9, 13, 14, 15, 16, 17, 20, 21, 24, 26, 27, 28, 30, 31, 34, 39, 40]
    fit_seconds: 0.0023118050000334733
    accuracy: 0.7128
    fresh_accuracy: 0.5168
  twin: 394b98cf
  origin: 940db7e1
  checksum: 62be2b8120aa
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0026760169999988648
    accuracy: 0.651
    fresh_accuracy: 0.577
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: c70f3979c8e8
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [5, 7, 12, 13, 14, 21, 23, 24, 25, 28, 32, 33, 35, 38, 39, 40]
    fit_seconds: 0.002674726999998711
    accuracy: 0.6836
    fresh_accuracy: 0.6334
  twin: 2decafe9
  origin: 940db7e1
  checksum: 7d63ed9d5437
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [3, 5, 7, 9, 11, 12, 21, 22, 23, 24, 25, 26, 27, 28, 29, 35]
    fit_seconds: 0.0025415750000092885
    accuracy: 0.6604
    fresh_accuracy: 0.6158
  twin: 394b98cf
  origin: 940db7e1
  checksum: e460820b8a40
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0025487080000061724
    accuracy: 0.5874
    fresh_accuracy: 0.5902
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: a0af69ba8589
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 13, 14, 15, 16, 17, 18, 19, 23, 24, 25, 26, 29, 31, 37,
      40, 41]
    fit_seconds: 0.002269434000027104
    accuracy: 0.977
    fresh_accuracy: 0.5356
  twin: 2decafe9
  origin: 940db7e1
  checksum: 44b06a6e5812
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [1, 3, 4, 6, 9, 10, 16, 17, 19, 20, 25, 26, 28, 30, 34, 37, 40, 41]
    fit_seconds: 0.0025751690000106464
    accuracy: 0.8404
    fresh_accuracy: 0.3636
  twin: 394b98cf
  origin: 940db7e1
  checksum: b981c7a3d298
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.00229086499996356
    accuracy: 0.4348
    fresh_accuracy: 0.4038
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 600d2ed1d968
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 2, 3, 5, 6, 7, 8, 9, 10, 12, 13, 16, 17, 18, 19, 20, 24, 25, 26, 31, 35, 37, 39, 40,
      41]
    fit_seconds: 0.0029783040000666006
    accuracy: 0.9594
    fresh_accuracy: 0.4914
  twin: 2decafe9
  origin: 940db7e1
  checksum: b7f13749686f
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [2, 5, 6, 9, 14, 15, 17, 20, 23, 24, 25, 29, 30, 31, 38, 39, 40, 41]
    fit_seconds: 0.0027571600001010665
    accuracy: 0.9348
    fresh_accuracy: 0.5324
  twin: 394b98cf
  origin: 940db7e1
  checksum: 92691921a10f
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.002104716999951961
    accuracy: 0.5094
    fresh_accuracy: 0.4388
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 134aead8c5fa
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 10, 14, 15, 16, 19, 23, 24, 25, 29, 30, 31, 37, 39, 41]
    fit_seconds: 0.002586760999975013
    accuracy: 0.9794
    fresh_accuracy: 0.4196
  twin: 2decafe9
  origin: 940db7e1
  checksum: 366ba73fde61
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [1, 2, 3, 9, 10, 12, 13, 14, 15, 18, 20, 22, 23, 25, 26, 29, 31, 32, 35, 37, 41]
    fit_seconds: 0.0021358940000482107
    accuracy: 0.7178
    fresh_accuracy: 0.3952
  twin: 394b98cf
  origin: 940db7e1
  checksum: b4f955fe585e
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0028921729999638046
    accuracy: 0.4712
    fresh_accuracy: 0.4552
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 9c4d2318fbeb
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [2, 3, 6, 10, 18, 22, 23, 24, 25, 26, 27, 29, 36, 37, 38, 39]
    fit_seconds: 0.002577172000030714
    accuracy: 0.5448
    fresh_accuracy: 0.5372
  twin: 2decafe9
  origin: 940db7e1
  checksum: 920874316c53
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [1, 2, 3, 4, 5, 7, 9, 12, 14, 19, 24, 27, 29, 30, 35, 40]
    fit_seconds: 0.0031147309999823847
    accuracy: 0.5952
    fresh_accuracy: 0.6302
  twin: 394b98cf
  origin: 940db7e1
  checksum: e6039f89ed30
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0035935799999720075
    accuracy: 0.414
    fresh_accuracy: 0.4736
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: b95581ce6098
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 2, 3, 7, 8, 13, 15, 16, 18, 19, 22, 24, 25, 26, 33, 39, 41]
    fit_seconds: 0.0024183439999774237
    accuracy: 0.6064
    fresh_accuracy: 0.4626
  twin: 2decafe9
  origin: 940db7e1
  checksum: a5a0620ababb
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [2, 5, 6, 9, 14, 15, 17, 20, 23, 24, 25, 29, 30, 31, 38, 39, 40, 41]
    fit_seconds: 0.0031754620000015166
    accuracy: 0.5506
    fresh_accuracy: 0.4922
  twin: 394b98cf
  origin: 940db7e1
  checksum: 50c49f3648ec
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.002432712000029369
    accuracy: 0.433
    fresh_accuracy: 0.4212
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 2e60c086a8ac
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [2, 3, 5, 9, 11, 22, 26, 27, 28, 33, 34, 36, 37, 38, 39, 41]
    fit_seconds: 0.0044917630000327335
    accuracy: 0.4938
    fresh_accuracy: 0.4442
  twin: 2decafe9
  origin: 940db7e1
  checksum: 84ba1521dbf6
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [1, 2, 3, 4, 6, 11, 12, 17, 18, 19, 22, 23, 25, 27, 28, 29, 32, 34, 39, 40]
    fit_seconds: 0.0025794869999913317
    accuracy: 0.4382
    fresh_accuracy: 0.4092
  twin: 394b98cf
  origin: 940db7e1
  checksum: 455a4840ee56
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0024170720000142865
    accuracy: 0.4034
    fresh_accuracy: 0.4408
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 889744e9627e
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [8, 9, 10, 12, 13, 15, 17, 19, 20, 24, 26, 29, 30, 31, 38, 40, 41]
    fit_seconds: 0.0021627849999958926
    accuracy: 0.9522
    fresh_accuracy: 0.5586
  twin: 2decafe9
  origin: 940db7e1
  checksum: 3425039fa4e1
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [1, 8, 10, 12, 14, 16, 20, 24, 25, 27, 28, 30, 31, 34, 36, 39, 40]
    fit_seconds: 0.00296523999998044
    accuracy: 0.897
    fresh_accuracy: 0.4338
  twin: 394b98cf
  origin: 940db7e1
  checksum: 9a023b083652
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.003115893999961372
    accuracy: 0.7654
    fresh_accuracy: 0.5066
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: d17ddf91d3d0
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [7, 12, 13, 14, 15, 19, 20, 23, 24, 25, 27, 29, 31, 36, 40, 41]
    fit_seconds: 0.0028797689999464637
    accuracy: 0.961
    fresh_accuracy: 0.5094
  twin: 2decafe9
  origin: 940db7e1
  checksum: cf907135ec33
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [5, 6, 7, 12, 15, 20, 28, 30, 31, 32, 34, 37, 38, 39, 40]
    fit_seconds: 0.002301815999999235
    accuracy: 0.9524
    fresh_accuracy: 0.5068
  twin: 394b98cf
  origin: 940db7e1
  checksum: 3a10accbc8d1
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.00254385900007037
    accuracy: 0.8076
    fresh_accuracy: 0.5252
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 4de4f12eba23
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [5, 8, 12, 13, 14, 15, 19, 20, 24, 25, 28, 29, 30, 31, 37, 40, 41]
    fit_seconds: 0.00271908699994583
    accuracy: 0.9614
    fresh_accuracy: 0.485
  twin: 2decafe9
  origin: 940db7e1
  checksum: 5df5e8e7da73
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [1, 2, 3, 4, 12, 13, 14, 15, 19, 20, 23, 29, 30, 32, 34, 35, 37]
    fit_seconds: 0.0020466490000217163
    accuracy: 0.8598
    fresh_accuracy: 0.5026
  twin: 394b98cf
  origin: 940db7e1
  checksum: 9c76f63b5507
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0038533150000148453
    accuracy: 0.822
    fresh_accuracy: 0.5068
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: a0a1aed59705
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 2, 3, 4, 6, 10, 12, 14, 15, 16, 17, 23, 26, 29, 32, 34, 36, 37, 39, 40]
    fit_seconds: 0.002364905000035833
    accuracy: 0.9996
    fresh_accuracy: 0.533
  twin: 2decafe9
  origin: 940db7e1
  checksum: 9ad6546564ed
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [1, 3, 4, 6, 9, 10, 16, 17, 19, 20, 25, 26, 28, 30, 34, 37, 40, 41]
    fit_seconds: 0.002511200000071767
    accuracy: 0.9968
    fresh_accuracy: 0.73
  twin: 394b98cf
  origin: 940db7e1
  checksum: 61421a85bbba
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0022795039999436995
    accuracy: 0.978
    fresh_accuracy: 0.6768
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 1f0c2ea0e380
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 2, 3, 5, 6, 8, 9, 10, 12, 14, 15, 16, 17, 19, 20, 23, 24, 25, 26, 29, 30, 31, 32, 33,
      36, 37, 39, 41]
    fit_seconds: 0.002455144000009568
    accuracy: 0.9998
    fresh_accuracy: 0.896
  twin: 2decafe9
  origin: 940db7e1
  checksum: 38c8e7ad43d7
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [1, 3, 4, 5, 6, 7, 11, 13, 18, 19, 24, 25, 26, 30, 31, 32, 37, 38, 39]
    fit_seconds: 0.003309286999979122
    accuracy: 0.9736
    fresh_accuracy: 0.6926
  twin: 394b98cf
  origin: 940db7e1
  checksum: 507a3a3cce22
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.002318837999951029
    accuracy: 0.7336
    fresh_accuracy: 0.7366
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: bb77596fef5d
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 3, 4, 6, 8, 11, 12, 14, 15, 16, 24, 25, 31, 32, 37, 38, 39, 40, 41]
    fit_seconds: 0.0029508829999258523
    accuracy: 1.0
    fresh_accuracy: 0.4046
  twin: 2decafe9
  origin: 940db7e1
  checksum: 59670ab307dc
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [1, 2, 3, 4, 5, 8, 9, 11, 13, 14, 15, 16, 18, 20, 27, 32, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0026734120000355688
    accuracy: 0.9804
    fresh_accuracy: 0.8064
  twin: 394b98cf
  origin: 940db7e1
  checksum: f0685b4b232d
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.002009328000099231
    accuracy: 0.9026
    fresh_accuracy: 0.8044
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: c63ef0556c44
- arguments:
    choices: {scaling: own z-score, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 2, 6, 8, 9, 10, 12, 13, 14, 15, 16, 17, 20, 22, 24, 26, 33, 34, 38, 40]
    fit_seconds: 0.0026949630000672187
    accuracy: 1.0
    fresh_accuracy: 0.8222
  twin: 2decafe9
  origin: 940db7e1
  checksum: fd53bfc370fb
- arguments:
    choices: {scaling: own z-score, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [4, 6, 7, 9, 10, 13, 14, 18, 19, 20, 24, 25, 27, 30, 32, 34, 36, 37, 39, 40, 41]
    fit_seconds: 0.002489185999934307
    accuracy: 0.9996
    fresh_accuracy: 0.7738
  twin: 394b98cf
  origin: 940db7e1
  checksum: b9c96a947cc5
- arguments:
    choices: {scaling: own z-score, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.002151335000007748
    accuracy: 1.0
    fresh_accuracy: 0.7192
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: ad806a3f043b
- arguments:
    choices: {scaling: own z-score, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 3, 6, 9, 13, 14, 15, 17, 19, 21, 23, 24, 25, 26, 27, 29, 35, 36, 37, 40, 41]
    fit_seconds: 0.002153778999968381
    accuracy: 1.0
    fresh_accuracy: 0.904
  twin: 2decafe9
  origin: 940db7e1
  checksum: b864299f0221
- arguments:
    choices: {scaling: own z-score, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [1, 6, 9, 10, 13, 14, 15, 16, 19, 21, 23, 24, 25, 26, 27, 31, 33, 35, 36, 37, 40, 41]
    fit_seconds: 0.0026130200000125114
    accuracy: 0.9988
    fresh_accuracy: 0.9008
  twin: 394b98cf
  origin: 940db7e1
  checksum: 5f92e9f50054
- arguments:
    choices: {scaling: own z-score, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0024850690000448594
    accuracy: 0.9986
    fresh_accuracy: 0.8146
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 2d8aae658637
- arguments:
    choices: {scaling: own z-score, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [2, 4, 5, 6, 8, 9, 13, 14, 17, 19, 25, 27, 32, 37, 39, 40]
    fit_seconds: 0.0029356040000720895
    accuracy: 1.0
    fresh_accuracy: 0.8902
  twin: 2decafe9
  origin: 940db7e1
  checksum: 6dafb61d70e8
- arguments:
    choices: {scaling: own z-score, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [1, 2, 3, 9, 10, 12, 13, 14, 15, 18, 20, 22, 23, 25, 26, 29, 31, 32, 35, 37, 41]
    fit_seconds: 0.0025063699999918754
    accuracy: 0.9996
    fresh_accuracy: 0.8084
  twin: 394b98cf
  origin: 940db7e1
  checksum: 629be77b847b
- arguments:
    choices: {scaling: own z-score, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0023270239998964826
    accuracy: 0.9986
    fresh_accuracy: 0.7956
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 27a44a7f2958
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [2, 6, 8, 10, 14, 15, 16, 18, 20, 24, 26, 31, 33, 35, 40]
    fit_seconds: 0.0022320250000120723
    accuracy: 0.6896
    fresh_accuracy: 0.5654
  twin: 2decafe9
  origin: 940db7e1
  checksum: 7e029a3b0467
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [1, 2, 3, 6, 10, 12, 15, 18, 19, 26, 27, 28, 32, 33, 34, 38, 39, 40, 41]
    fit_seconds: 0.0022665510000479117
    accuracy: 0.6794
    fresh_accuracy: 0.6214
  twin: 394b98cf
  origin: 940db7e1
  checksum: ea08ae074c39
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.002756750000116881
    accuracy: 0.621
    fresh_accuracy: 0.5642
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: fbb4d45d475b
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [3, 4, 5, 6, 8, 10, 18, 19, 22, 24, 25, 26, 28, 31, 32, 33]
    fit_seconds: 0.0022258020001117984
    accuracy: 0.5582
    fresh_accuracy: 0.562
  twin: 2decafe9
  origin: 940db7e1
  checksum: 487ca383771d
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [2, 3, 6, 8, 9, 10, 12, 15, 19, 26, 27, 30, 34, 35, 38, 39]
    fit_seconds: 0.00296041100000366
    accuracy: 0.5968
    fresh_accuracy: 0.5486
  twin: 394b98cf
  origin: 940db7e1
  checksum: 042cc53dfd2a
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.002980720000095971
    accuracy: 0.4678
    fresh_accuracy: 0.5006
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 0824fb3f3277
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [5, 7, 8, 9, 11, 14, 15, 20, 22, 25, 26, 27, 36, 40, 41]
    fit_seconds: 0.0021274499999890395
    accuracy: 0.5072
    fresh_accuracy: 0.5312
  twin: 2decafe9
  origin: 940db7e1
  checksum: b680b9729f3b
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [4, 5, 7, 8, 9, 10, 11, 13, 14, 15, 16, 17, 20, 22, 23, 25, 26, 27, 28, 29, 30, 36, 37,
      39]
    fit_seconds: 0.0022808670000813436
    accuracy: 0.4822
    fresh_accuracy: 0.5124
  twin: 394b98cf
  origin: 940db7e1
  checksum: 41c8e845c7ce
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0023537330000635848
    accuracy: 0.4292
    fresh_accuracy: 0.518
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 9b3c1ce60464
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 4, 5, 7, 8, 9, 10, 12, 13, 15, 16, 17, 19, 20, 24, 25, 26, 29, 30, 31, 32, 40, 41]
    by_iteration: [0.8404, 0.84, 0.8586, 0.8586, 0.875, 0.875, 0.875, 0.875, 0.8768, 0.875, 0.875, 0.875,
      0.875, 0.8768, 0.8768, 0.8768, 0.8768, 0.8768, 0.8768, 0.8768, 0.8768, 0.8768, 0.8768, 0.8834, 0.9144,
      0.8834, 0.8834, 0.8914, 0.8838, 0.8838, 0.8834, 0.8834, 0.8834, 0.8834, 0.8834, 0.8838, 0.8838,
      0.8838, 0.8886, 0.8886, 0.8886, 0.8886, 0.8886, 0.8972, 0.8972, 0.8978, 0.9062, 0.9062, 0.9062,
      0.9062, 0.9062, 0.9066, 0.9066, 0.9066, 0.9066, 0.9072, 0.9306, 0.9072, 0.9072, 0.9072, 0.9072,
      0.9072, 0.9072, 0.9072, 0.9072, 0.9072, 0.9072, 0.9072, 0.9072, 0.9072, 0.9072, 0.9072, 0.9072,
      0.9072, 0.9072, 0.909, 0.909, 0.909, 0.909, 0.909, 0.909, 0.909, 0.9098, 0.91, 0.9104, 0.9104, 0.9106,
      0.9106, 0.9106, 0.9106, 0.9106, 0.9106, 0.9106, 0.9106, 0.9106, 0.9106, 0.9106, 0.9106, 0.9106,
      0.9106]
    by_fit: [0.8404, 0.8404, 0.8404, 0.8404, 0.8404, 0.8404, 0.8404, 0.8404, 0.8404, 0.8404, 0.8404, 0.8404,
      0.8404, 0.8404, 0.8404, 0.8404, 0.8404, 0.8404, 0.8404, 0.8404, 0.8586, 0.8586, 0.8586, 0.8586,
      0.8586, 0.8586, 0.8586, 0.8586, 0.875, 0.875, 0.875, 0.875, 0.875, 0.875, 0.875, 0.875, 0.875, 0.875,
      0.8768, 0.8768, 0.8768, 0.8768, 0.8768, 0.8768, 0.8768, 0.8768, 0.8768, 0.8768, 0.8834, 0.9144,
      0.9144, 0.9144, 0.9144, 0.9144, 0.9144, 0.9144, 0.9144, 0.9144, 0.9144, 0.9144, 0.9144, 0.9144,
      0.9144, 0.9144, 0.9144, 0.9144, 0.9144, 0.9144, 0.9144, 0.9144, 0.9144, 0.9144, 0.9144, 0.9144,
      0.9144, 0.9144, 0.9144, 0.9144, 0.9144, 0.9144, 0.9144, 0.9144, 0.9144, 0.9144, 0.9306, 0.9306,
      0.9306, 0.9306, 0.9306, 0.9306, 0.9306, 0.9306, 0.9306, 0.9306, 0.9306, 0.9306, 0.9306, 0.9306,
      0.9306, 0.9306, 0.9306, 0.9306, 0.9306, 0.9306, 0.9306, 0.9306, 0.9306, 0.9306, 0.9306, 0.9306,
      0.9306, 0.9306, 0.9306, 0.9306, 0.9306, 0.9306, 0.9306, 0.9306, 0.9306, 0.9306]
    fit_seconds: 0.0023244159999933345
    accuracy: 0.9306
    fresh_accuracy: 0.5644
  twin: 2decafe9
  origin: 1e1239b3
  checksum: 536ec9d565bc
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [1, 8, 10, 12, 14, 16, 20, 24, 25, 27, 28, 30, 31, 34, 36, 39, 40]
    by_iteration: [0.8404, 0.4874, 0.4808, 0.6536, 0.488, 0.4598, 0.609, 0.749, 0.4862, 0.521, 0.5438,
      0.6, 0.4982, 0.7132, 0.6176, 0.7242, 0.6262, 0.6016, 0.7416, 0.7386, 0.7296, 0.7402, 0.5548, 0.6108,
      0.5558, 0.7084, 0.6396, 0.65, 0.5144, 0.4276, 0.7246, 0.7078, 0.6992, 0.7204, 0.6642, 0.6812, 0.6384,
      0.6526, 0.6874, 0.7354, 0.4074, 0.7184, 0.7664, 0.7586, 0.4206, 0.696, 0.6816, 0.795, 0.7012, 0.7424,
      0.7068, 0.6536, 0.7426, 0.447, 0.652, 0.604, 0.582, 0.6372, 0.7696, 0.6634, 0.7454, 0.6982, 0.4346,
      0.6754, 0.607, 0.4302, 0.5848, 0.6104, 0.6616, 0.6316, 0.7426, 0.5796, 0.7486, 0.7298, 0.5508, 0.5958,
      0.6526, 0.7226, 0.7174, 0.5924, 0.7786, 0.813, 0.898, 0.7636, 0.678, 0.5886, 0.728, 0.445, 0.6754,
      0.6546, 0.7112, 0.613, 0.7196, 0.644, 0.5798, 0.4118, 0.8042, 0.7294, 0.7188, 0.7138]
    by_fit: [0.8404, 0.8404, 0.8404, 0.8404, 0.8404, 0.8404, 0.8404, 0.8404, 0.8404, 0.8404, 0.8404, 0.8404,
      0.8404, 0.8404, 0.8404, 0.8404, 0.8404, 0.8404, 0.8404, 0.8404, 0.8404, 0.8404, 0.8404, 0.8404,
      0.8404, 0.8404, 0.8404, 0.8404, 0.8404, 0.8404, 0.8404, 0.8404, 0.8404, 0.8404, 0.8404, 0.8404,
      0.8404, 0.8404, 0.8404, 0.8404, 0.8404, 0.8404, 0.8404, 0.8404, 0.8404, 0.8404, 0.8404, 0.8404,
      0.8404, 0.8404, 0.8404, 0.8404, 0.8404, 0.8404, 0.8404, 0.8404, 0.8404, 0.8404, 0.8404, 0.8404,
      0.8404, 0.8404, 0.8404, 0.8404, 0.8404, 0.8404, 0.8404, 0.8404, 0.8404, 0.8404, 0.8404, 0.8404,
      0.8404, 0.8404, 0.8404, 0.8404, 0.8404, 0.8404, 0.8404, 0.8404, 0.8404, 0.8404, 0.898, 0.898, 0.898,
      0.898, 0.898, 0.898, 0.898, 0.898, 0.898, 0.898, 0.898, 0.898, 0.898, 0.898, 0.898, 0.898, 0.898,
      0.898]
    fit_seconds: 0.002709964000004561
    accuracy: 0.898
    fresh_accuracy: 0.4354
  twin: 394b98cf
  origin: 1e1239b3
  checksum: a0485710835d
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0029578759999964177
    accuracy: 0.7366
    fresh_accuracy: 0.5082
  twin: f2cdb1fc
  origin: 1e1239b3
  checksum: e88f3eba925c
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 7, 10, 12, 13, 14, 20, 24, 25, 31, 32, 40, 41]
    by_iteration: [0.8462, 0.8956, 0.9098, 0.9098, 0.9134, 0.9134, 0.9134, 0.9134, 0.9134, 0.9134, 0.9138,
      0.9138, 0.9138, 0.9138, 0.9138, 0.9138, 0.9138, 0.9138, 0.9138, 0.9138, 0.9192, 0.9192, 0.9138,
      0.9138, 0.9138, 0.9138, 0.9138, 0.9274, 0.9274, 0.9468, 0.9544, 0.9544, 0.9544, 0.9544, 0.9544,
      0.9544, 0.9544, 0.9544, 0.9544, 0.9544, 0.955, 0.9544, 0.9572, 0.9572, 0.9572, 0.9572, 0.9574, 0.9574,
      0.9574, 0.9574, 0.9574, 0.9574, 0.9574, 0.9574, 0.9574, 0.9574, 0.9574, 0.9574, 0.9574, 0.9574,
      0.9574, 0.9574, 0.9574, 0.9574, 0.9574, 0.9574, 0.9574, 0.9574, 0.9574, 0.9594, 0.9594, 0.9594,
      0.959, 0.9602, 0.9602, 0.9602, 0.9602, 0.9602, 0.959, 0.959, 0.959, 0.959, 0.9596, 0.9596, 0.9596,
      0.9596, 0.9596, 0.9596, 0.9596, 0.9596, 0.9596, 0.9596, 0.9596, 0.9596, 0.9598, 0.9598, 0.9598,
      0.9608, 0.96, 0.96]
    by_fit: [0.629, 0.6776, 0.7414, 0.7596, 0.7596, 0.7608, 0.7608, 0.7608, 0.8382, 0.8462, 0.8538, 0.8538,
      0.8538, 0.8538, 0.8924, 0.8924, 0.8956, 0.9098, 0.9098, 0.9098, 0.9098, 0.9134, 0.9134, 0.9134,
      0.9134, 0.9134, 0.9138, 0.9138, 0.9138, 0.9138, 0.9138, 0.9138, 0.9138, 0.9138, 0.9192, 0.9192,
      0.9192, 0.9192, 0.9274, 0.9274, 0.9274, 0.9468, 0.9468, 0.9468, 0.9468, 0.9514, 0.9514, 0.9514,
      0.9544, 0.9544, 0.9544, 0.9544, 0.9544, 0.9544, 0.9544, 0.9544, 0.955, 0.955, 0.955, 0.955, 0.9572,
      0.9572, 0.9572, 0.9572, 0.9572, 0.9574, 0.9574, 0.9574, 0.9574, 0.9574, 0.9574, 0.9574, 0.9574,
      0.9574, 0.9574, 0.9574, 0.9574, 0.9574, 0.9574, 0.9574, 0.9574, 0.9574, 0.9574, 0.9574, 0.9574,
      0.9574, 0.9574, 0.9574, 0.9574, 0.9574, 0.9574, 0.9574, 0.9574, 0.9574, 0.9574, 0.9574, 0.9594,
      0.9594, 0.9594, 0.9594, 0.9594, 0.9594, 0.9594, 0.9594, 0.9594, 0.9594, 0.9594, 0.9594, 0.9602,
      0.9602, 0.9602, 0.9602, 0.9602, 0.9602, 0.9602, 0.9602, 0.9602, 0.9602, 0.9602, 0.9602, 0.9602,
      0.9602, 0.9602, 0.9602, 0.9602, 0.9602, 0.9602, 0.9602, 0.9602, 0.9602, 0.9602, 0.9608, 0.9608,
      0.9608, 0.9608]
    fit_seconds: 0.0023115460000155963
    accuracy: 0.9608
    fresh_accuracy: 0.5158
  twin: 2decafe9
  origin: 1e1239b3
  checksum: 421db94217a4
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [5, 6, 7, 12, 15, 20, 28, 30, 31, 32, 34, 37, 38, 39, 40]
    by_iteration: [0.629, 0.6776, 0.7414, 0.7596, 0.7116, 0.7608, 0.7596, 0.7464, 0.8382, 0.8462, 0.645,
      0.6728, 0.8078, 0.8192, 0.7136, 0.7856, 0.7546, 0.7472, 0.8382, 0.8406, 0.6394, 0.745, 0.6628, 0.6948,
      0.7158, 0.7506, 0.7256, 0.7324, 0.643, 0.6786, 0.8132, 0.5476, 0.811, 0.6962, 0.729, 0.7662, 0.6866,
      0.7536, 0.6806, 0.6398, 0.504, 0.7892, 0.707, 0.7166, 0.7912, 0.8236, 0.9494, 0.6662, 0.5624, 0.6772,
      0.6184, 0.6764, 0.7514, 0.8842, 0.8268, 0.6792, 0.6618, 0.76, 0.6842, 0.8214, 0.7496, 0.7188, 0.6364,
      0.6364, 0.7252, 0.7072, 0.8176, 0.6996, 0.789, 0.7024, 0.7566, 0.663, 0.7438, 0.8118, 0.6768, 0.6166,
      0.7734, 0.8202, 0.6712, 0.7136, 0.7706, 0.786, 0.6298, 0.8012, 0.7738, 0.7116, 0.7608, 0.7272, 0.7118,
      0.6584, 0.8442, 0.8202, 0.7472, 0.71, 0.8286, 0.7316, 0.688, 0.7504, 0.7402, 0.6758]
    by_fit: [0.629, 0.6776, 0.7414, 0.7596, 0.7596, 0.7608, 0.7608, 0.7608, 0.8382, 0.8462, 0.8462, 0.8462,
      0.8462, 0.8462, 0.8462, 0.8462, 0.8462, 0.8462, 0.8462, 0.8462, 0.8462, 0.8462, 0.8462, 0.8462,
      0.8462, 0.8462, 0.8462, 0.8462, 0.8462, 0.8462, 0.8462, 0.8462, 0.8462, 0.8462, 0.8462, 0.8462,
      0.8462, 0.8462, 0.8462, 0.8462, 0.8462, 0.8462, 0.8462, 0.8462, 0.8462, 0.8462, 0.9494, 0.9494,
      0.9494, 0.9494, 0.9494, 0.9494, 0.9494, 0.9494, 0.9494, 0.9494, 0.9494, 0.9494, 0.9494, 0.9494,
      0.9494, 0.9494, 0.9494, 0.9494, 0.9494, 0.9494, 0.9494, 0.9494, 0.9494, 0.9494, 0.9494, 0.9494,
      0.9494, 0.9494, 0.9494, 0.9494, 0.9494, 0.9494, 0.9494, 0.9494, 0.9494, 0.9494, 0.9494, 0.9494,
      0.9494, 0.9494, 0.9494, 0.9494, 0.9494, 0.9494, 0.9494, 0.9494, 0.9494, 0.9494, 0.9494, 0.9494,
      0.9494, 0.9494, 0.9494, 0.9494]
    fit_seconds: 0.0024755820000166295
    accuracy: 0.9494
    fresh_accuracy: 0.5068
  twin: 394b98cf
  origin: 1e1239b3
  checksum: 4177e0bfc930
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0025069890000111172
    accuracy: 0.7562
    fresh_accuracy: 0.5232
  twin: f2cdb1fc
  origin: 1e1239b3
  checksum: 688f8bb5cb5b
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 8, 12, 13, 14, 15, 19, 20, 25, 26, 29, 30, 31, 32, 34, 37, 40, 41]
    by_iteration: [0.797, 0.7972, 0.797, 0.804, 0.8044, 0.8144, 0.8144, 0.8144, 0.8206, 0.847, 0.847,
      0.847, 0.847, 0.8476, 0.8476, 0.8476, 0.8476, 0.8476, 0.8478, 0.8476, 0.8528, 0.8528, 0.8562, 0.8566,
      0.8566, 0.8566, 0.862, 0.862, 0.863, 0.863, 0.8798, 0.8632, 0.8638, 0.8638, 0.8802, 0.8804, 0.8804,
      0.8804, 0.8804, 0.8804, 0.8804, 0.8804, 0.939, 0.9414, 0.9414, 0.9422, 0.9422, 0.9422, 0.9422, 0.9426,
      0.9432, 0.9432, 0.9432, 0.9432, 0.9432, 0.9432, 0.9432, 0.9432, 0.9432, 0.9432, 0.9432, 0.9432,
      0.9432, 0.9432, 0.9432, 0.9432, 0.9432, 0.9432, 0.9432, 0.9432, 0.9432, 0.9434, 0.9434, 0.9434,
      0.9434, 0.9434, 0.9434, 0.9434, 0.9434, 0.9434, 0.9434, 0.9434, 0.9434, 0.9434, 0.9434, 0.9434,
      0.9434, 0.9434, 0.9436, 0.9434, 0.9516, 0.9516, 0.9516, 0.9516, 0.9516, 0.9434, 0.9434, 0.9434,
      0.9434, 0.9434]
    by_fit: [0.5694, 0.6886, 0.797, 0.797, 0.797, 0.797, 0.797, 0.797, 0.797, 0.797, 0.797, 0.797, 0.797,
      0.7972, 0.7972, 0.7972, 0.7972, 0.7972, 0.7972, 0.7972, 0.7972, 0.7972, 0.7972, 0.7972, 0.7972,
      0.7972, 0.7972, 0.7972, 0.7972, 0.7972, 0.804, 0.804, 0.804, 0.804, 0.8044, 0.8044, 0.8044, 0.8044,
      0.8044, 0.8044, 0.8144, 0.8144, 0.8144, 0.8144, 0.8206, 0.8206, 0.847, 0.847, 0.847, 0.847, 0.847,
      0.847, 0.847, 0.847, 0.8476, 0.8476, 0.8476, 0.8476, 0.8478, 0.8528, 0.8528, 0.8528, 0.8562, 0.8562,
      0.8566, 0.862, 0.862, 0.862, 0.863, 0.863, 0.863, 0.8798, 0.8798, 0.8798, 0.8798, 0.8798, 0.8802,
      0.8802, 0.8804, 0.8804, 0.8804, 0.8804, 0.8804, 0.8804, 0.8804, 0.8804, 0.8804, 0.939, 0.941, 0.9414,
      0.9414, 0.9414, 0.9422, 0.9422, 0.9422, 0.9422, 0.9422, 0.9422, 0.9422, 0.9422, 0.9422, 0.9426,
      0.9426, 0.9432, 0.9432, 0.9432, 0.9432, 0.9432, 0.9432, 0.9432, 0.9432, 0.9432, 0.9432, 0.9432,
      0.9432, 0.9434, 0.9434, 0.9434, 0.9434, 0.9434, 0.9434, 0.9434, 0.9434, 0.9434, 0.9434, 0.9434,
      0.9434, 0.9434, 0.9434, 0.9436, 0.9436, 0.9436, 0.9516, 0.9516, 0.9516, 0.9516, 0.9516, 0.9516,
      0.9516, 0.9516]
    fit_seconds: 0.002434310000012374
    accuracy: 0.9516
    fresh_accuracy: 0.4786
  twin: 2decafe9
  origin: 1e1239b3
  checksum: 2d549bab2b75
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [2, 9, 10, 12, 15, 16, 18, 19, 20, 21, 25, 26, 27, 29, 31, 32, 33, 34, 35, 36, 37, 38, 40]
    by_iteration: [0.5694, 0.6886, 0.797, 0.6588, 0.743, 0.7926, 0.7212, 0.7362, 0.6644, 0.5932, 0.7808,
      0.6874, 0.8298, 0.72, 0.6424, 0.8382, 0.6268, 0.7152, 0.6624, 0.5898, 0.6884, 0.6914, 0.7794, 0.8432,
      0.837, 0.6116, 0.6858, 0.7354, 0.6254, 0.6594, 0.5478, 0.6986, 0.7794, 0.7216, 0.7962, 0.625, 0.8088,
      0.7342, 0.638, 0.4756, 0.7358, 0.7256, 0.7318, 0.7606, 0.6004, 0.5192, 0.6938, 0.7196, 0.7688, 0.8056,
      0.7508, 0.7656, 0.7314, 0.791, 0.6778, 0.8038, 0.74, 0.6816, 0.7228, 0.657, 0.716, 0.7982, 0.6376,
      0.8046, 0.768, 0.5418, 0.6716, 0.8332, 0.8368, 0.7658, 0.7104, 0.7984, 0.711, 0.6438, 0.6274, 0.6626,
      0.6492, 0.7712, 0.7242, 0.7116, 0.786, 0.5384, 0.6496, 0.7, 0.5326, 0.7402, 0.7624, 0.7328, 0.7474,
      0.8112, 0.628, 0.8392, 0.67, 0.6558, 0.7378, 0.7012, 0.7822, 0.783, 0.676, 0.7732]
    by_fit: [0.5694, 0.6886, 0.797, 0.797, 0.797, 0.797, 0.797, 0.797, 0.797, 0.797, 0.797, 0.797, 0.8298,
      0.8298, 0.8298, 0.8382, 0.8382, 0.8382, 0.8382, 0.8382, 0.8382, 0.8382, 0.8382, 0.8432, 0.8432,
      0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432,
      0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432,
      0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432,
      0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432,
      0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432,
      0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432,
      0.8432, 0.8432, 0.8432]
    fit_seconds: 0.0024524880000171834
    accuracy: 0.8432
    fresh_accuracy: 0.486
  twin: 394b98cf
  origin: 1e1239b3
  checksum: 99f817e0a15d
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0028342109999925924
    accuracy: 0.7762
    fresh_accuracy: 0.5188
  twin: f2cdb1fc
  origin: 1e1239b3
  checksum: fffbd3be5b74
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 3
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 3, 5, 7, 12, 15, 20, 23, 24, 25, 26, 29, 30, 31, 40, 41]
    by_iteration: [0.8034, 0.7942, 0.821, 0.827, 0.827, 0.827, 0.827, 0.827, 0.828, 0.8296, 0.8296, 0.8354,
      0.8354, 0.8354, 0.8354, 0.8364, 0.8364, 0.8364, 0.8364, 0.8366, 0.8366, 0.8454, 0.845, 0.845, 0.845,
      0.8454, 0.845, 0.845, 0.8474, 0.8474, 0.8474, 0.8474, 0.8504, 0.8504, 0.8504, 0.854, 0.854, 0.854,
      0.854, 0.854, 0.854, 0.854, 0.854, 0.854, 0.854, 0.854, 0.854, 0.854, 0.854, 0.8552, 0.8552, 0.8552,
      0.8556, 0.8556, 0.8556, 0.8556, 0.8556, 0.8556, 0.8556, 0.857, 0.8572, 0.8572, 0.8572, 0.8572, 0.8572,
      0.8572, 0.8572, 0.8572, 0.8572, 0.8572, 0.8572, 0.8574, 0.8574, 0.8574, 0.8574, 0.8574, 0.8574,
      0.8574, 0.8576, 0.8574, 0.8574, 0.8574, 0.8574, 0.8574, 0.8574, 0.8574, 0.8576, 0.8576, 0.8576,
      0.8574, 0.8576, 0.8576, 0.8576, 0.8576, 0.8576, 0.8598, 0.8606, 0.862, 0.862, 0.862]
    by_fit: [0.8034, 0.8034, 0.8034, 0.8034, 0.8034, 0.8034, 0.8034, 0.8034, 0.8034, 0.8034, 0.8034, 0.8034,
      0.8034, 0.8034, 0.8034, 0.821, 0.821, 0.821, 0.821, 0.821, 0.827, 0.827, 0.827, 0.827, 0.827, 0.827,
      0.827, 0.827, 0.8276, 0.828, 0.828, 0.8296, 0.8296, 0.8296, 0.8296, 0.8354, 0.8354, 0.8354, 0.8354,
      0.8354, 0.8354, 0.8354, 0.8354, 0.8364, 0.8364, 0.8364, 0.8364, 0.8364, 0.8366, 0.8366, 0.8454,
      0.8454, 0.8454, 0.8454, 0.8454, 0.8454, 0.8454, 0.8474, 0.8474, 0.8474, 0.8504, 0.8504, 0.8504,
      0.8504, 0.8504, 0.854, 0.854, 0.854, 0.854, 0.854, 0.854, 0.854, 0.854, 0.854, 0.854, 0.854, 0.8552,
      0.8552, 0.8552, 0.8552, 0.8556, 0.8556, 0.8556, 0.8556, 0.8556, 0.8556, 0.8556, 0.857, 0.8572, 0.8572,
      0.8572, 0.8572, 0.8572, 0.8572, 0.8572, 0.8572, 0.8572, 0.8572, 0.8574, 0.8574, 0.8574, 0.8574,
      0.8574, 0.8576, 0.8576, 0.8576, 0.8576, 0.8576, 0.8576, 0.8576, 0.8576, 0.8576, 0.8576, 0.8576,
      0.8576, 0.8576, 0.8576, 0.8576, 0.8576, 0.8576, 0.8576, 0.8598, 0.8606, 0.862, 0.862, 0.862, 0.862,
      0.862, 0.862, 0.862]
    fit_seconds: 0.002179026000000306
    accuracy: 0.862
    fresh_accuracy: 0.5398
  twin: 2decafe9
  origin: 940db7e1
  checksum: 1da36f10d2d7
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 3
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [5, 6, 13, 14, 16, 17, 25, 28, 30, 31, 39, 40]
    by_iteration: [0.8034, 0.7492, 0.7462, 0.7754, 0.7942, 0.746, 0.7938, 0.7286, 0.7152, 0.7708, 0.7848,
      0.7006, 0.7246, 0.8432, 0.583, 0.7594, 0.7046, 0.7204, 0.7516, 0.7144, 0.7446, 0.7918, 0.8074, 0.784,
      0.6504, 0.7882, 0.6686, 0.7238, 0.6728, 0.773, 0.7598, 0.8098, 0.6676, 0.7376, 0.7962, 0.6832, 0.7252,
      0.827, 0.8502, 0.8456, 0.7632, 0.7336, 0.8274, 0.8186, 0.7118, 0.795, 0.6938, 0.8512, 0.786, 0.6768,
      0.8654, 0.7814, 0.827, 0.7302, 0.8402, 0.74, 0.8568, 0.838, 0.7022, 0.8084, 0.8282, 0.7884, 0.8716,
      0.8126, 0.6894, 0.7626, 0.8504, 0.8568, 0.9092, 0.7388, 0.7348, 0.7994, 0.6674, 0.7364, 0.735, 0.7664,
      0.7816, 0.858, 0.6546, 0.7136, 0.7826, 0.8384, 0.7752, 0.7634, 0.7586, 0.741, 0.7642, 0.75, 0.735,
      0.687, 0.7378, 0.6932, 0.7732, 0.8136, 0.731, 0.7074, 0.684, 0.8436, 0.8516, 0.745]
    by_fit: [0.8034, 0.8034, 0.8034, 0.8034, 0.8034, 0.8034, 0.8034, 0.8034, 0.8034, 0.8034, 0.8034, 0.8034,
      0.8034, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432,
      0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432,
      0.8432, 0.8432, 0.8502, 0.8502, 0.8502, 0.8502, 0.8502, 0.8502, 0.8502, 0.8502, 0.8502, 0.8512,
      0.8512, 0.8512, 0.8654, 0.8654, 0.8654, 0.8654, 0.8654, 0.8654, 0.8654, 0.8654, 0.8654, 0.8654,
      0.8654, 0.8654, 0.8716, 0.8716, 0.8716, 0.8716, 0.8716, 0.8716, 0.9092, 0.9092, 0.9092, 0.9092,
      0.9092, 0.9092, 0.9092, 0.9092, 0.9092, 0.9092, 0.9092, 0.9092, 0.9092, 0.9092, 0.9092, 0.9092,
      0.9092, 0.9092, 0.9092, 0.9092, 0.9092, 0.9092, 0.9092, 0.9092, 0.9092, 0.9092, 0.9092, 0.9092,
      0.9092, 0.9092, 0.9092, 0.9092]
    fit_seconds: 0.002373451000000415
    accuracy: 0.9092
    fresh_accuracy: 0.496
  twin: 394b98cf
  origin: 940db7e1
  checksum: c37bf172ea2a
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 3
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.04647026899999984
    accuracy: 0.79
    fresh_accuracy: 0.5422
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 5e968815529a
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 4
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 4, 8, 10, 12, 13, 17, 20, 23, 24, 25, 30, 32, 40, 41]
    by_iteration: [0.7818, 0.7818, 0.7886, 0.7886, 0.7818, 0.7818, 0.8516, 0.8516, 0.8516, 0.8516, 0.857,
      0.858, 0.884, 0.884, 0.884, 0.884, 0.884, 0.884, 0.884, 0.8844, 0.8844, 0.8844, 0.893, 0.893, 0.8946,
      0.8946, 0.8946, 0.8946, 0.8946, 0.8946, 0.895, 0.896, 0.896, 0.8976, 0.8976, 0.8976, 0.8976, 0.8976,
      0.8976, 0.8976, 0.8976, 0.8976, 0.898, 0.898, 0.898, 0.898, 0.898, 0.898, 0.898, 0.898, 0.898, 0.898,
      0.898, 0.898, 0.898, 0.898, 0.898, 0.898, 0.898, 0.898, 0.898, 0.898, 0.8992, 0.8992, 0.8992, 0.9024,
      0.9024, 0.9036, 0.9036, 0.9036, 0.9036, 0.9042, 0.9042, 0.9052, 0.9052, 0.9052, 0.9052, 0.9052,
      0.9052, 0.9052, 0.9052, 0.9052, 0.9052, 0.9052, 0.9052, 0.9052, 0.9052, 0.9052, 0.9052, 0.9208,
      0.9208, 0.9208, 0.9208, 0.9208, 0.9208, 0.9208, 0.9094, 0.9052, 0.9052, 0.9052]
    by_fit: [0.5826, 0.631, 0.7344, 0.7344, 0.7344, 0.7526, 0.7526, 0.7526, 0.7818, 0.7818, 0.7818, 0.7818,
      0.7818, 0.7818, 0.7818, 0.7818, 0.7818, 0.7818, 0.7886, 0.7886, 0.7886, 0.7886, 0.7886, 0.7886,
      0.7886, 0.7886, 0.7886, 0.7886, 0.7886, 0.7886, 0.7886, 0.7886, 0.7886, 0.7886, 0.7886, 0.7886,
      0.7886, 0.7886, 0.7886, 0.8516, 0.8516, 0.8516, 0.857, 0.857, 0.857, 0.857, 0.857, 0.857, 0.857,
      0.858, 0.884, 0.884, 0.884, 0.884, 0.884, 0.884, 0.884, 0.884, 0.884, 0.884, 0.884, 0.884, 0.884,
      0.884, 0.8844, 0.8844, 0.8844, 0.8844, 0.8844, 0.8844, 0.8844, 0.8844, 0.8844, 0.893, 0.893, 0.893,
      0.893, 0.893, 0.8946, 0.8946, 0.8946, 0.8946, 0.895, 0.895, 0.896, 0.896, 0.8976, 0.8976, 0.8976,
      0.8976, 0.8976, 0.8976, 0.8976, 0.898, 0.898, 0.898, 0.898, 0.898, 0.898, 0.898, 0.898, 0.898, 0.898,
      0.898, 0.898, 0.898, 0.898, 0.898, 0.898, 0.898, 0.898, 0.898, 0.898, 0.8992, 0.8992, 0.8992, 0.8992,
      0.9024, 0.9036, 0.9036, 0.9036, 0.9036, 0.9036, 0.9036, 0.9042, 0.9052, 0.9052, 0.9052, 0.9052,
      0.9052, 0.9052, 0.9052, 0.9052, 0.9052, 0.9052, 0.9208, 0.9208, 0.9208, 0.9208, 0.9208, 0.9208,
      0.9208, 0.9208]
    fit_seconds: 0.002650660000000471
    accuracy: 0.9208
    fresh_accuracy: 0.6128
  twin: 2decafe9
  origin: 940db7e1
  checksum: d492a4a7d77f
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 4
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [5, 8, 9, 12, 13, 14, 16, 17, 20, 23, 25, 31, 32, 36, 37, 40, 41]
    by_iteration: [0.5826, 0.631, 0.7344, 0.5672, 0.7314, 0.7526, 0.6746, 0.5038, 0.7818, 0.7432, 0.668,
      0.6656, 0.644, 0.8024, 0.688, 0.6238, 0.4328, 0.5868, 0.6902, 0.6698, 0.6792, 0.6488, 0.7078, 0.5624,
      0.6368, 0.5856, 0.6704, 0.7272, 0.7072, 0.705, 0.662, 0.684, 0.7392, 0.5904, 0.6492, 0.8476, 0.692,
      0.6862, 0.6018, 0.6598, 0.5594, 0.5762, 0.6474, 0.77, 0.5418, 0.63, 0.6806, 0.5554, 0.6568, 0.618,
      0.7234, 0.5492, 0.655, 0.698, 0.9212, 0.715, 0.6826, 0.7852, 0.676, 0.7702, 0.5426, 0.6646, 0.6852,
      0.5054, 0.596, 0.4736, 0.7044, 0.784, 0.6914, 0.5188, 0.6266, 0.6654, 0.6648, 0.636, 0.4592, 0.7194,
      0.7396, 0.6502, 0.7234, 0.6528, 0.5124, 0.778, 0.5534, 0.6332, 0.5468, 0.511, 0.5384, 0.5738, 0.7684,
      0.4914, 0.6478, 0.7372, 0.526, 0.5922, 0.6578, 0.7214, 0.6244, 0.763, 0.6428, 0.6476]
    by_fit: [0.5826, 0.631, 0.7344, 0.7344, 0.7344, 0.7526, 0.7526, 0.7526, 0.7818, 0.7818, 0.7818, 0.7818,
      0.7818, 0.8024, 0.8024, 0.8024, 0.8024, 0.8024, 0.8024, 0.8024, 0.8024, 0.8024, 0.8024, 0.8024,
      0.8024, 0.8024, 0.8024, 0.8024, 0.8024, 0.8024, 0.8024, 0.8024, 0.8024, 0.8024, 0.8024, 0.8476,
      0.8476, 0.8476, 0.8476, 0.8476, 0.8476, 0.8476, 0.8476, 0.8476, 0.8476, 0.8476, 0.8476, 0.8476,
      0.8476, 0.8476, 0.8476, 0.8476, 0.8476, 0.8476, 0.9212, 0.9212, 0.9212, 0.9212, 0.9212, 0.9212,
      0.9212, 0.9212, 0.9212, 0.9212, 0.9212, 0.9212, 0.9212, 0.9212, 0.9212, 0.9212, 0.9212, 0.9212,
      0.9212, 0.9212, 0.9212, 0.9212, 0.9212, 0.9212, 0.9212, 0.9212, 0.9212, 0.9212, 0.9212, 0.9212,
      0.9212, 0.9212, 0.9212, 0.9212, 0.9212, 0.9212, 0.9212, 0.9212, 0.9212, 0.9212, 0.9212, 0.9212,
      0.9212, 0.9212, 0.9212, 0.9212]
    fit_seconds: 0.0024036160000093787
    accuracy: 0.9212
    fresh_accuracy: 0.6124
  twin: 394b98cf
  origin: 940db7e1
  checksum: dd6268206b6e
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 4
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0028356669999993755
    accuracy: 0.6898
    fresh_accuracy: 0.6178
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: f7b4d1eef198
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.05
    classifier: NB
    selector: GA-LVW
  result:
    features: [1, 4, 5, 7, 8, 10, 13, 14, 15, 16, 17, 22, 24, 25, 29, 30, 31, 39, 40, 41]
    by_iteration: [0.4996, 0.4998, 0.5006, 0.5142, 0.5154, 0.5154, 0.5228, 0.5228, 0.5228, 0.53, 0.5346,
      0.53, 0.5346, 0.5346, 0.5346, 0.5346, 0.5346, 0.5346, 0.5346, 0.5348, 0.5348, 0.5348, 0.5348, 0.5362,
      0.5398, 0.5348, 0.5354, 0.5394, 0.5382, 0.5382, 0.5382, 0.5382, 0.5382, 0.5382, 0.5382, 0.5402,
      0.5402, 0.5402, 0.5962, 0.5962, 0.5962, 0.5962, 0.6, 0.6018, 0.6018, 0.6018, 0.6018, 0.6018, 0.6018,
      0.6018, 0.6018, 0.69, 0.69, 0.69, 0.69, 0.6908, 0.7202, 0.6924, 0.6924, 0.6924, 0.6924, 0.6924,
      0.6924, 0.6924, 0.7168, 0.7168, 0.7168, 0.7168, 0.7168, 0.7168, 0.7168, 0.7358, 0.7358, 0.7358,
      0.7358, 0.7512, 0.7512, 0.7512, 0.7564, 0.7564, 0.7564, 0.7564, 0.7572, 0.7572, 0.762, 0.762, 0.762,
      0.762, 0.762, 0.762, 0.762, 0.762, 0.762, 0.762, 0.762, 0.7626, 0.7626, 0.7644, 0.7644, 0.7644]
    by_fit: [0.4034, 0.4696, 0.4696, 0.4696, 0.4696, 0.4696, 0.4996, 0.4996, 0.4996, 0.4996, 0.4996, 0.4996,
      0.4998, 0.4998, 0.4998, 0.4998, 0.4998, 0.4998, 0.4998, 0.4998, 0.4998, 0.5006, 0.5006, 0.5006,
      0.5006, 0.5142, 0.5142, 0.5142, 0.5142, 0.5154, 0.5154, 0.5154, 0.5154, 0.5154, 0.5154, 0.5154,
      0.5154, 0.5154, 0.5154, 0.5228, 0.5228, 0.5228, 0.5228, 0.5228, 0.5228, 0.5228, 0.5228, 0.5228,
      0.53, 0.5346, 0.5346, 0.5346, 0.5346, 0.5346, 0.5346, 0.5346, 0.5346, 0.5348, 0.5348, 0.5348, 0.5362,
      0.539, 0.5398, 0.5398, 0.5398, 0.5398, 0.5398, 0.5398, 0.5398, 0.5398, 0.5398, 0.5398, 0.5398, 0.5398,
      0.5398, 0.5402, 0.5402, 0.5402, 0.5402, 0.5402, 0.5962, 0.5962, 0.5962, 0.5962, 0.5962, 0.5962,
      0.6, 0.6, 0.6, 0.6018, 0.6018, 0.6018, 0.6018, 0.6018, 0.6018, 0.6018, 0.69, 0.6908, 0.6908, 0.6908,
      0.7202, 0.7202, 0.7202, 0.7202, 0.7202, 0.7202, 0.7202, 0.7202, 0.7202, 0.7292, 0.7358, 0.7358,
      0.7358, 0.7512, 0.7512, 0.7512, 0.7512, 0.7512, 0.7564, 0.7564, 0.7564, 0.7572, 0.7572, 0.7572,
      0.762, 0.762, 0.762, 0.762, 0.762, 0.762, 0.762, 0.762, 0.762, 0.762, 0.762, 0.7626, 0.7626, 0.7644,
      0.7644, 0.7644]
    fit_seconds: 0.004196944000000258
    accuracy: 0.7644
    fresh_accuracy: 0.502
  twin: bd21584e
  origin: 1e1239b3
  checksum: 0a4f9e763edf
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.05
    classifier: NB
    selector: LVW
  result:
    features: [3, 7, 13, 14, 16, 17, 24, 25, 30, 32, 37, 38]
    by_iteration: [0.4034, 0.4696, 0.4, 0.4106, 0.414, 0.4158, 0.4996, 0.4982, 0.4, 0.4802, 0.474, 0.4028,
      0.4116, 0.4104, 0.4012, 0.4072, 0.4006, 0.4, 0.4824, 0.4174, 0.4014, 0.4942, 0.4202, 0.4884, 0.5006,
      0.4166, 0.4116, 0.4002, 0.4, 0.4002, 0.5004, 0.4042, 0.4, 0.4866, 0.4916, 0.491, 0.4, 0.4946, 0.4888,
      0.5052, 0.4036, 0.4842, 0.4176, 0.51, 0.4156, 0.4, 0.401, 0.4906, 0.5134, 0.4006, 0.5026, 0.492,
      0.4926, 0.4, 0.5004, 0.4778, 0.4724, 0.413, 0.4894, 0.4964, 0.4002, 0.4666, 0.4024, 0.4822, 0.4098,
      0.4158, 0.4, 0.4058, 0.5568, 0.472, 0.5178, 0.491, 0.4674, 0.415, 0.4836, 0.4016, 0.4818, 0.417,
      0.4808, 0.4, 0.4932, 0.4794, 0.492, 0.4156, 0.4946, 0.4032, 0.4038, 0.4, 0.4, 0.4016, 0.4, 0.402,
      0.6132, 0.4836, 0.4204, 0.4, 0.4074, 0.5264, 0.482, 0.4724]
    by_fit: [0.4034, 0.4696, 0.4696, 0.4696, 0.4696, 0.4696, 0.4996, 0.4996, 0.4996, 0.4996, 0.4996, 0.4996,
      0.4996, 0.4996, 0.4996, 0.4996, 0.4996, 0.4996, 0.4996, 0.4996, 0.4996, 0.4996, 0.4996, 0.4996,
      0.5006, 0.5006, 0.5006, 0.5006, 0.5006, 0.5006, 0.5006, 0.5006, 0.5006, 0.5006, 0.5006, 0.5006,
      0.5006, 0.5006, 0.5006, 0.5052, 0.5052, 0.5052, 0.5052, 0.51, 0.51, 0.51, 0.51, 0.51, 0.5134, 0.5134,
      0.5134, 0.5134, 0.5134, 0.5134, 0.5134, 0.5134, 0.5134, 0.5134, 0.5134, 0.5134, 0.5134, 0.5134,
      0.5134, 0.5134, 0.5134, 0.5134, 0.5134, 0.5134, 0.5568, 0.5568, 0.5568, 0.5568, 0.5568, 0.5568,
      0.5568, 0.5568, 0.5568, 0.5568, 0.5568, 0.5568, 0.5568, 0.5568, 0.5568, 0.5568, 0.5568, 0.5568,
      0.5568, 0.5568, 0.5568, 0.5568, 0.5568, 0.5568, 0.6132, 0.6132, 0.6132, 0.6132, 0.6132, 0.6132,
      0.6132, 0.6132]
    fit_seconds: 0.003042311999990943
    accuracy: 0.6132
    fresh_accuracy: 0.4058
  twin: a594fe9e
  origin: 1e1239b3
  checksum: 76a4b600e137
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.05
    classifier: NB
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.005406457000006526
    accuracy: 0.4196
    fresh_accuracy: 0.4034
  twin: f7f714b0
  origin: 1e1239b3
  checksum: c386d88ec490
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.05
    classifier: NB
    selector: GA-LVW
  result:
    features: [1, 4, 6, 10, 13, 14, 16, 18, 25, 39]
    by_iteration: [0.6384, 0.7, 0.6838, 0.6838, 0.81, 0.81, 0.81, 0.81, 0.81, 0.81, 0.8222, 0.8222, 0.8222,
      0.8252, 0.8252, 0.8252, 0.8272, 0.8298, 0.8298, 0.8298, 0.8298, 0.8298, 0.8298, 0.8298, 0.8298,
      0.83, 0.8368, 0.8368, 0.8372, 0.8544, 0.856, 0.856, 0.8584, 0.8584, 0.8584, 0.8584, 0.8584, 0.8584,
      0.8584, 0.8584, 0.8618, 0.86, 0.86, 0.86, 0.86, 0.8606, 0.8606, 0.8606, 0.8638, 0.8638, 0.8614,
      0.8614, 0.862, 0.862, 0.864, 0.864, 0.8658, 0.8658, 0.8652, 0.8768, 0.8768, 0.8794, 0.8794, 0.8768,
      0.8768, 0.8932, 0.8932, 0.8932, 0.8932, 0.8932, 0.9024, 0.9024, 0.9038, 0.9038, 0.9038, 0.9038,
      0.9038, 0.9038, 0.9038, 0.9038, 0.9038, 0.9038, 0.9038, 0.9038, 0.9038, 0.917, 0.917, 0.917, 0.917,
      0.917, 0.9312, 0.9312, 0.9312, 0.9312, 0.9312, 0.9312, 0.9312, 0.9312, 0.9312, 0.9326]
    by_fit: [0.5608, 0.6316, 0.6316, 0.6316, 0.6316, 0.6316, 0.6316, 0.6316, 0.6384, 0.6384, 0.6732, 0.6732,
      0.6732, 0.6732, 0.7, 0.7, 0.7, 0.7, 0.7, 0.7, 0.7, 0.7, 0.7, 0.7, 0.81, 0.81, 0.81, 0.8222, 0.8222,
      0.8252, 0.8252, 0.8252, 0.8252, 0.8272, 0.8272, 0.8272, 0.8298, 0.8298, 0.8298, 0.8298, 0.8298,
      0.8298, 0.83, 0.8368, 0.8368, 0.8368, 0.8372, 0.8372, 0.8544, 0.8544, 0.8544, 0.856, 0.856, 0.8584,
      0.8584, 0.8584, 0.8584, 0.8584, 0.8618, 0.8618, 0.8618, 0.8618, 0.8618, 0.8618, 0.8618, 0.8618,
      0.8618, 0.8618, 0.8638, 0.8638, 0.8638, 0.8638, 0.8638, 0.8638, 0.8638, 0.864, 0.864, 0.864, 0.864,
      0.864, 0.8658, 0.8658, 0.8658, 0.8658, 0.8658, 0.8658, 0.8768, 0.8768, 0.8768, 0.8768, 0.8768, 0.8768,
      0.8794, 0.8794, 0.8932, 0.8932, 0.8932, 0.8932, 0.8932, 0.8932, 0.9024, 0.9024, 0.9024, 0.9038,
      0.9038, 0.9038, 0.9038, 0.9038, 0.9038, 0.9038, 0.9038, 0.9038, 0.9038, 0.9038, 0.9038, 0.9038,
      0.9038, 0.917, 0.9312, 0.9312, 0.9312, 0.9312, 0.9312, 0.9312, 0.9312, 0.9312, 0.9312, 0.9312, 0.9312,
      0.9312, 0.9312, 0.9326]
    fit_seconds: 0.005482933000024559
    accuracy: 0.9326
    fresh_accuracy: 0.5118
  twin: bd21584e
  origin: 1e1239b3
  checksum: 394ba790dcd4
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.05
    classifier: NB
    selector: LVW
  result:
    features: [1, 3, 4, 5, 6, 7, 11, 13, 18, 19, 24, 25, 26, 30, 31, 32, 37, 38, 39]
    by_iteration: [0.5608, 0.6316, 0.6008, 0.5814, 0.4878, 0.4326, 0.4606, 0.5748, 0.6384, 0.442, 0.5696,
      0.5864, 0.4756, 0.7752, 0.6038, 0.668, 0.4406, 0.4122, 0.4554, 0.425, 0.5382, 0.415, 0.4706, 0.582,
      0.6884, 0.5478, 0.544, 0.5152, 0.4802, 0.5358, 0.4308, 0.4468, 0.7382, 0.439, 0.4522, 0.4832, 0.7942,
      0.5712, 0.5482, 0.5792, 0.484, 0.6424, 0.6318, 0.6028, 0.5838, 0.4342, 0.5254, 0.5798, 0.4832, 0.4762,
      0.4524, 0.4566, 0.4758, 0.6246, 0.4676, 0.4556, 0.4202, 0.5692, 0.4602, 0.5578, 0.6066, 0.531, 0.4682,
      0.606, 0.5308, 0.4526, 0.6072, 0.6874, 0.6132, 0.4678, 0.4678, 0.6018, 0.6112, 0.6054, 0.6004, 0.4758,
      0.4188, 0.4104, 0.4742, 0.6346, 0.4368, 0.5502, 0.7452, 0.4236, 0.594, 0.5422, 0.4254, 0.708, 0.4792,
      0.4258, 0.4668, 0.4756, 0.6198, 0.6044, 0.7852, 0.5868, 0.4668, 0.4006, 0.784, 0.5856]
    by_fit: [0.5608, 0.6316, 0.6316, 0.6316, 0.6316, 0.6316, 0.6316, 0.6316, 0.6384, 0.6384, 0.6384, 0.6384,
      0.6384, 0.7752, 0.7752, 0.7752, 0.7752, 0.7752, 0.7752, 0.7752, 0.7752, 0.7752, 0.7752, 0.7752,
      0.7752, 0.7752, 0.7752, 0.7752, 0.7752, 0.7752, 0.7752, 0.7752, 0.7752, 0.7752, 0.7752, 0.7752,
      0.7942, 0.7942, 0.7942, 0.7942, 0.7942, 0.7942, 0.7942, 0.7942, 0.7942, 0.7942, 0.7942, 0.7942,
      0.7942, 0.7942, 0.7942, 0.7942, 0.7942, 0.7942, 0.7942, 0.7942, 0.7942, 0.7942, 0.7942, 0.7942,
      0.7942, 0.7942, 0.7942, 0.7942, 0.7942, 0.7942, 0.7942, 0.7942, 0.7942, 0.7942, 0.7942, 0.7942,
      0.7942, 0.7942, 0.7942, 0.7942, 0.7942, 0.7942, 0.7942, 0.7942, 0.7942, 0.7942, 0.7942, 0.7942,
      0.7942, 0.7942, 0.7942, 0.7942, 0.7942, 0.7942, 0.7942, 0.7942, 0.7942, 0.7942, 0.7942, 0.7942,
      0.7942, 0.7942, 0.7942, 0.7942]
    fit_seconds: 0.003865346999987196
    accuracy: 0.7942
    fresh_accuracy: 0.4708
  twin: a594fe9e
  origin: 1e1239b3
  checksum: 64303fd0977d
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.05
    classifier: NB
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.004509933000008459
    accuracy: 0.5064
    fresh_accuracy: 0.4756
  twin: f7f714b0
  origin: 1e1239b3
  checksum: 2c594de551a6
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.05
    classifier: NB
    selector: GA-LVW
  result:
    features: [1, 6, 7, 8, 10, 14, 15, 16, 20, 24, 25, 29, 30, 31, 40, 41]
    by_iteration: [0.5198, 0.5224, 0.5222, 0.5198, 0.5222, 0.5222, 0.5222, 0.5222, 0.5222, 0.5248, 0.5248,
      0.5248, 0.5248, 0.5402, 0.5402, 0.5402, 0.5402, 0.5402, 0.5956, 0.5402, 0.5504, 0.5402, 0.5482,
      0.55, 0.55, 0.55, 0.55, 0.55, 0.55, 0.5528, 0.5528, 0.55, 0.5528, 0.5604, 0.5528, 0.5592, 0.5592,
      0.5592, 0.5592, 0.5662, 0.5662, 0.5662, 0.5662, 0.5662, 0.5662, 0.568, 0.568, 0.568, 0.5728, 0.575,
      0.5964, 0.5964, 0.5964, 0.5964, 0.6388, 0.6388, 0.6388, 0.6388, 0.6388, 0.6388, 0.6388, 0.6388,
      0.6388, 0.6388, 0.6388, 0.6388, 0.6388, 0.6388, 0.6388, 0.6388, 0.6388, 0.6388, 0.6388, 0.6388,
      0.6388, 0.6388, 0.6388, 0.644, 0.644, 0.644, 0.644, 0.6732, 0.6732, 0.6732, 0.6732, 0.6732, 0.6732,
      0.6732, 0.6898, 0.6732, 0.6732, 0.6732, 0.6732, 0.6732, 0.6732, 0.6732, 0.6732, 0.6732, 0.6736,
      0.6736]
    by_fit: [0.441, 0.5198, 0.5198, 0.5198, 0.5198, 0.5198, 0.5198, 0.5198, 0.5198, 0.5198, 0.5198, 0.5198,
      0.5198, 0.5224, 0.5224, 0.5224, 0.5224, 0.5224, 0.5224, 0.5224, 0.5224, 0.5224, 0.5224, 0.5224,
      0.5224, 0.5224, 0.5224, 0.5224, 0.5224, 0.5224, 0.5224, 0.5224, 0.5224, 0.5224, 0.5224, 0.5224,
      0.5224, 0.5248, 0.5248, 0.5248, 0.5248, 0.5402, 0.5402, 0.5402, 0.5402, 0.5956, 0.5956, 0.5956,
      0.5956, 0.5956, 0.5956, 0.5956, 0.5956, 0.5956, 0.5956, 0.5956, 0.5956, 0.5956, 0.5956, 0.5956,
      0.5956, 0.5956, 0.5956, 0.5956, 0.5956, 0.5956, 0.5956, 0.5956, 0.5956, 0.5956, 0.5956, 0.5956,
      0.5956, 0.5956, 0.5956, 0.5956, 0.5956, 0.5956, 0.5956, 0.5956, 0.5964, 0.5964, 0.6388, 0.6388,
      0.6388, 0.6388, 0.6388, 0.6388, 0.6388, 0.6388, 0.6388, 0.6388, 0.6388, 0.6388, 0.6388, 0.6388,
      0.6388, 0.6388, 0.6388, 0.6388, 0.6388, 0.644, 0.644, 0.6732, 0.6732, 0.6732, 0.6732, 0.6732, 0.6732,
      0.6732, 0.6732, 0.6732, 0.675, 0.6898, 0.6898, 0.6898, 0.6898, 0.6898, 0.6898, 0.6898, 0.6898, 0.6898,
      0.6898, 0.6898]
    fit_seconds: 0.003452616999993552
    accuracy: 0.6898
    fresh_accuracy: 0.5854
  twin: bd21584e
  origin: 1e1239b3
  checksum: 624872a1699b
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.05
    classifier: NB
    selector: LVW
  result:
    features: [4, 5, 7, 8, 12, 15, 16, 18, 22, 23, 24, 25, 27, 30, 31, 36, 38, 39, 40, 41]
    by_iteration: [0.441, 0.5198, 0.4292, 0.4514, 0.4616, 0.4426, 0.4488, 0.4332, 0.4474, 0.43, 0.4358,
      0.4428, 0.46, 0.4426, 0.4344, 0.4242, 0.4352, 0.4282, 0.4432, 0.4488, 0.4508, 0.4358, 0.4824, 0.442,
      0.4918, 0.4402, 0.4556, 0.4104, 0.4322, 0.4498, 0.4424, 0.4522, 0.4408, 0.4624, 0.5334, 0.4386,
      0.4502, 0.4256, 0.5056, 0.4362, 0.4482, 0.4412, 0.4398, 0.4442, 0.4406, 0.4312, 0.436, 0.443, 0.4716,
      0.444, 0.4422, 0.4238, 0.419, 0.501, 0.4482, 0.4106, 0.4422, 0.4322, 0.4202, 0.4666, 0.4786, 0.4256,
      0.432, 0.4848, 0.4402, 0.4418, 0.4328, 0.4462, 0.5172, 0.4204, 0.4394, 0.4406, 0.4356, 0.4438, 0.4286,
      0.4528, 0.445, 0.4512, 0.4604, 0.4934, 0.4828, 0.444, 0.468, 0.447, 0.444, 0.442, 0.4444, 0.4356,
      0.4456, 0.461, 0.4208, 0.4356, 0.4334, 0.4422, 0.4838, 0.4422, 0.4416, 0.496, 0.4416, 0.4404]
    by_fit: [0.441, 0.5198, 0.5198, 0.5198, 0.5198, 0.5198, 0.5198, 0.5198, 0.5198, 0.5198, 0.5198, 0.5198,
      0.5198, 0.5198, 0.5198, 0.5198, 0.5198, 0.5198, 0.5198, 0.5198, 0.5198, 0.5198, 0.5198, 0.5198,
      0.5198, 0.5198, 0.5198, 0.5198, 0.5198, 0.5198, 0.5198, 0.5198, 0.5198, 0.5198, 0.5334, 0.5334,
      0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334,
      0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334,
      0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334,
      0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334,
      0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334,
      0.5334, 0.5334, 0.5334, 0.5334]
    fit_seconds: 0.003091806999975688
    accuracy: 0.5334
    fresh_accuracy: 0.448
  twin: a594fe9e
  origin: 1e1239b3
  checksum: 8212d46c9681
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.05
    classifier: NB
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.004079587999967771
    accuracy: 0.4428
    fresh_accuracy: 0.478
  twin: f7f714b0
  origin: 1e1239b3
  checksum: 98efc5ca8586
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 3
    bias: 0.05
    classifier: NB
    selector: GA-LVW
  result:
    features: [1, 4, 5, 6, 10, 19, 20, 22, 23, 30, 31, 33, 39, 41]
    by_iteration: [0.6832, 0.6816, 0.6826, 0.6826, 0.6826, 0.6826, 0.6826, 0.6826, 0.6826, 0.701, 0.701,
      0.7024, 0.701, 0.7116, 0.7116, 0.7116, 0.7116, 0.7116, 0.7116, 0.7116, 0.724, 0.7304, 0.7278, 0.7278,
      0.7278, 0.7314, 0.7278, 0.7278, 0.7278, 0.7278, 0.7278, 0.7278, 0.7278, 0.7278, 0.7278, 0.7486,
      0.7486, 0.7486, 0.7486, 0.7486, 0.7486, 0.7486, 0.7486, 0.7486, 0.7506, 0.7506, 0.7506, 0.7506,
      0.7526, 0.7526, 0.7526, 0.7526, 0.7568, 0.7568, 0.7568, 0.7568, 0.7568, 0.7568, 0.7582, 0.7596,
      0.7596, 0.7598, 0.763, 0.763, 0.763, 0.763, 0.7634, 0.7634, 0.7616, 0.7598, 0.7598, 0.7598, 0.7642,
      0.7642, 0.7642, 0.7642, 0.7642, 0.7642, 0.7642, 0.7686, 0.7686, 0.7816, 0.7816, 0.7816, 0.7816,
      0.7816, 0.7888, 0.7888, 0.7888, 0.7816, 0.7816, 0.7824, 0.7824, 0.7824, 0.7824, 0.7826, 0.7826,
      0.7826, 0.7826, 0.7826]
    by_fit: [0.6086, 0.6086, 0.6228, 0.6228, 0.6228, 0.655, 0.6832, 0.6832, 0.6832, 0.6832, 0.6832, 0.6832,
      0.6832, 0.6832, 0.6832, 0.6832, 0.6832, 0.6832, 0.6832, 0.6832, 0.6832, 0.6832, 0.6832, 0.6832,
      0.701, 0.7024, 0.7024, 0.7116, 0.7116, 0.7116, 0.7116, 0.7116, 0.7116, 0.7116, 0.724, 0.7304, 0.7304,
      0.7304, 0.7304, 0.7304, 0.7314, 0.7314, 0.7314, 0.7314, 0.7314, 0.7314, 0.7314, 0.7486, 0.7486,
      0.7486, 0.7486, 0.7486, 0.7486, 0.7486, 0.7486, 0.7486, 0.7506, 0.7506, 0.7526, 0.7526, 0.7526,
      0.7526, 0.7526, 0.7568, 0.7568, 0.7568, 0.7568, 0.7568, 0.7582, 0.7596, 0.7596, 0.7598, 0.763, 0.763,
      0.763, 0.7634, 0.7634, 0.7634, 0.7634, 0.7634, 0.7642, 0.7642, 0.7642, 0.7642, 0.7642, 0.7686, 0.7686,
      0.7686, 0.7816, 0.7816, 0.7888, 0.7888, 0.7888, 0.7888, 0.7888, 0.7888, 0.7888, 0.7888, 0.7888,
      0.7888, 0.7888, 0.7888, 0.7888, 0.7888, 0.7888, 0.7888]
    fit_seconds: 0.004719519000001782
    accuracy: 0.7888
    fresh_accuracy: 0.5112
  twin: bd21584e
  origin: 940db7e1
  checksum: 7257e022efcc
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 3
    bias: 0.05
    classifier: NB
    selector: LVW
  result:
    features: [1, 2, 4, 6, 7, 8, 13, 14, 16, 19, 23, 25, 27, 30, 31, 33, 35, 36, 37, 39, 40, 41]
    by_iteration: [0.6086, 0.4866, 0.6228, 0.5588, 0.6052, 0.655, 0.6832, 0.6816, 0.6188, 0.6078, 0.6104,
      0.6426, 0.6098, 0.6524, 0.5616, 0.5918, 0.6234, 0.6336, 0.693, 0.6012, 0.655, 0.5186, 0.7506, 0.6996,
      0.5974, 0.614, 0.6756, 0.606, 0.5728, 0.6434, 0.6348, 0.629, 0.5882, 0.7196, 0.652, 0.6144, 0.6698,
      0.6744, 0.6802, 0.6932, 0.6352, 0.5718, 0.7212, 0.5892, 0.6226, 0.655, 0.6238, 0.7136, 0.6516, 0.605,
      0.6014, 0.6352, 0.4768, 0.6008, 0.684, 0.6174, 0.6056, 0.6866, 0.5978, 0.621, 0.599, 0.5924, 0.5998,
      0.5614, 0.5988, 0.5224, 0.6256, 0.5864, 0.6764, 0.629, 0.652, 0.5062, 0.585, 0.546, 0.6044, 0.566,
      0.6372, 0.6758, 0.6008, 0.6088, 0.641, 0.6312, 0.5702, 0.6486, 0.5576, 0.6256, 0.706, 0.653, 0.6152,
      0.5876, 0.5762, 0.5802, 0.595, 0.5412, 0.5528, 0.519, 0.6172, 0.5828, 0.6234, 0.621]
    by_fit: [0.6086, 0.6086, 0.6228, 0.6228, 0.6228, 0.655, 0.6832, 0.6832, 0.6832, 0.6832, 0.6832, 0.6832,
      0.6832, 0.6832, 0.6832, 0.6832, 0.6832, 0.6832, 0.693, 0.693, 0.693, 0.693, 0.7506, 0.7506, 0.7506,
      0.7506, 0.7506, 0.7506, 0.7506, 0.7506, 0.7506, 0.7506, 0.7506, 0.7506, 0.7506, 0.7506, 0.7506,
      0.7506, 0.7506, 0.7506, 0.7506, 0.7506, 0.7506, 0.7506, 0.7506, 0.7506, 0.7506, 0.7506, 0.7506,
      0.7506, 0.7506, 0.7506, 0.7506, 0.7506, 0.7506, 0.7506, 0.7506, 0.7506, 0.7506, 0.7506, 0.7506,
      0.7506, 0.7506, 0.7506, 0.7506, 0.7506, 0.7506, 0.7506, 0.7506, 0.7506, 0.7506, 0.7506, 0.7506,
      0.7506, 0.7506, 0.7506, 0.7506, 0.7506, 0.7506, 0.7506, 0.7506, 0.7506, 0.7506, 0.7506, 0.7506,
      0.7506, 0.7506, 0.7506, 0.7506, 0.7506, 0.7506, 0.7506, 0.7506, 0.7506, 0.7506, 0.7506, 0.7506,
      0.7506, 0.7506, 0.7506]
    fit_seconds: 0.0039631220000018175
    accuracy: 0.7506
    fresh_accuracy: 0.4764
  twin: a594fe9e
  origin: 940db7e1
  checksum: fb1d8b48e87c
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 3
    bias: 0.05
    classifier: NB
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.004272190000001785
    accuracy: 0.637
    fresh_accuracy: 0.4474
  twin: f7f714b0
  origin: 940db7e1
  checksum: 4d62deef6219
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 4
    bias: 0.05
    classifier: NB
    selector: GA-LVW
  result:
    features: [3, 4, 6, 8, 9, 10, 12, 14, 15, 16, 17, 19, 20, 39, 40]
    by_iteration: [0.5208, 0.529, 0.5282, 0.5282, 0.5294, 0.5294, 0.5294, 0.5294, 0.5294, 0.5296, 0.5296,
      0.536, 0.5372, 0.5372, 0.5378, 0.5372, 0.5378, 0.5378, 0.5378, 0.5378, 0.5388, 0.5388, 0.5568, 0.5568,
      0.5574, 0.5574, 0.5574, 0.5576, 0.5576, 0.5576, 0.5756, 0.5756, 0.5756, 0.5756, 0.5756, 0.5876,
      0.5876, 0.5876, 0.591, 0.591, 0.5906, 0.591, 0.5906, 0.5924, 0.5924, 0.5924, 0.5906, 0.5906, 0.5906,
      0.6132, 0.5906, 0.5906, 0.6132, 0.614, 0.6166, 0.6166, 0.6166, 0.614, 0.6194, 0.6194, 0.6194, 0.6208,
      0.614, 0.614, 0.6158, 0.6158, 0.6158, 0.6158, 0.6158, 0.6534, 0.6534, 0.6534, 0.6534, 0.6534, 0.6588,
      0.6588, 0.6588, 0.6588, 0.6588, 0.6588, 0.6588, 0.6588, 0.6588, 0.6588, 0.6588, 0.6588, 0.6588,
      0.6588, 0.6588, 0.6628, 0.6628, 0.6628, 0.6628, 0.6696, 0.6696, 0.6696, 0.6588, 0.6588, 0.6588,
      0.6588]
    by_fit: [0.46, 0.4694, 0.4694, 0.4694, 0.47, 0.4826, 0.4826, 0.4826, 0.5208, 0.5208, 0.5216, 0.5216,
      0.5216, 0.5216, 0.529, 0.529, 0.529, 0.529, 0.529, 0.529, 0.529, 0.529, 0.529, 0.529, 0.529, 0.5294,
      0.5294, 0.5294, 0.5294, 0.5294, 0.5294, 0.5294, 0.5294, 0.5296, 0.5296, 0.5296, 0.5296, 0.536, 0.5372,
      0.5372, 0.5378, 0.5378, 0.5378, 0.5378, 0.5378, 0.5378, 0.5378, 0.5378, 0.5378, 0.5378, 0.5378,
      0.5378, 0.5388, 0.5388, 0.5388, 0.5388, 0.5568, 0.5568, 0.5568, 0.5568, 0.5568, 0.5574, 0.5574,
      0.5576, 0.5576, 0.5756, 0.5756, 0.5756, 0.5756, 0.5756, 0.5756, 0.5876, 0.591, 0.591, 0.591, 0.591,
      0.591, 0.591, 0.5924, 0.5924, 0.5924, 0.5924, 0.6132, 0.6132, 0.6132, 0.6132, 0.614, 0.614, 0.614,
      0.6166, 0.6166, 0.6166, 0.6166, 0.6194, 0.6194, 0.6208, 0.6208, 0.6208, 0.6208, 0.6208, 0.6208,
      0.6208, 0.6208, 0.6208, 0.6208, 0.6208, 0.6208, 0.6534, 0.6534, 0.6534, 0.6588, 0.6588, 0.6588,
      0.6588, 0.6588, 0.6588, 0.6588, 0.6628, 0.6628, 0.6696, 0.6696, 0.6696, 0.6696, 0.6696, 0.6696]
    fit_seconds: 0.003315976999999748
    accuracy: 0.6696
    fresh_accuracy: 0.833
  twin: bd21584e
  origin: 940db7e1
  checksum: 5d9fd84eabb5
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 4
    bias: 0.05
    classifier: NB
    selector: LVW
  result:
    features: [5, 8, 9, 12, 13, 14, 16, 17, 20, 23, 25, 31, 32, 36, 37, 40, 41]
    by_iteration: [0.46, 0.4694, 0.4606, 0.4602, 0.47, 0.4826, 0.4626, 0.4604, 0.5208, 0.4616, 0.4632,
      0.4644, 0.5036, 0.4676, 0.4606, 0.4758, 0.4626, 0.4382, 0.4464, 0.4954, 0.4994, 0.47, 0.467, 0.4784,
      0.4712, 0.46, 0.4268, 0.4482, 0.4642, 0.4962, 0.4346, 0.4608, 0.465, 0.4634, 0.4498, 0.489, 0.458,
      0.4594, 0.4616, 0.4492, 0.4628, 0.4638, 0.464, 0.4974, 0.4614, 0.4588, 0.4414, 0.4632, 0.4888, 0.4538,
      0.4812, 0.4652, 0.4358, 0.497, 0.5334, 0.4572, 0.4936, 0.5008, 0.4922, 0.522, 0.4694, 0.4884, 0.471,
      0.4736, 0.4544, 0.4686, 0.4698, 0.4956, 0.47, 0.4638, 0.458, 0.4634, 0.4608, 0.454, 0.4564, 0.5048,
      0.4412, 0.4758, 0.4494, 0.4758, 0.4542, 0.4806, 0.464, 0.4728, 0.4612, 0.4526, 0.436, 0.4792, 0.4604,
      0.458, 0.4546, 0.463, 0.4518, 0.4536, 0.4632, 0.4588, 0.4588, 0.4624, 0.4478, 0.4668]
    by_fit: [0.46, 0.4694, 0.4694, 0.4694, 0.47, 0.4826, 0.4826, 0.4826, 0.5208, 0.5208, 0.5208, 0.5208,
      0.5208, 0.5208, 0.5208, 0.5208, 0.5208, 0.5208, 0.5208, 0.5208, 0.5208, 0.5208, 0.5208, 0.5208,
      0.5208, 0.5208, 0.5208, 0.5208, 0.5208, 0.5208, 0.5208, 0.5208, 0.5208, 0.5208, 0.5208, 0.5208,
      0.5208, 0.5208, 0.5208, 0.5208, 0.5208, 0.5208, 0.5208, 0.5208, 0.5208, 0.5208, 0.5208, 0.5208,
      0.5208, 0.5208, 0.5208, 0.5208, 0.5208, 0.5208, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334,
      0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334,
      0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334,
      0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334,
      0.5334, 0.5334, 0.5334, 0.5334]
    fit_seconds: 0.0032016429999828233
    accuracy: 0.5334
    fresh_accuracy: 0.7114
  twin: a594fe9e
  origin: 940db7e1
  checksum: 2276b2d7f7e7
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 4
    bias: 0.05
    classifier: NB
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.004252202000003535
    accuracy: 0.4732
    fresh_accuracy: 0.5936
  twin: f7f714b0
  origin: 940db7e1
  checksum: f830ec02fed1
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.05
    classifier: SVM
    selector: GA-LVW
  result:
    features: [1, 2, 3, 4, 6, 7, 10, 12, 14, 15, 16, 20, 26, 30, 31, 32, 33, 35, 40, 41]
    by_iteration: [0.7006, 0.5742, 0.5756, 0.5742, 0.566, 0.566, 0.5822, 0.5822, 0.578, 0.579, 0.578,
      0.578, 0.578, 0.578, 0.578, 0.578, 0.578, 0.578, 0.578, 0.7036, 0.7036, 0.7036, 0.7036, 0.7036,
      0.7728, 0.7038, 0.7084, 0.7084, 0.7044, 0.7044, 0.7044, 0.7046, 0.7046, 0.7252, 0.7252, 0.7268,
      0.7268, 0.7268, 0.7268, 0.7408, 0.7268, 0.7268, 0.7268, 0.7268, 0.7268, 0.7268, 0.7268, 0.7268,
      0.7268, 0.7268, 0.7268, 0.7268, 0.7268, 0.7268, 0.7268, 0.7284, 0.7908, 0.7284, 0.7354, 0.7354,
      0.7354, 0.7354, 0.7354, 0.7354, 0.7372, 0.7444, 0.7444, 0.7444, 0.7456, 0.7456, 0.7456, 0.7456,
      0.753, 0.753, 0.753, 0.7568, 0.7568, 0.7568, 0.7568, 0.757, 0.757, 0.757, 0.762, 0.7624, 0.7624,
      0.7624, 0.7682, 0.7682, 0.7682, 0.7682, 0.7682, 0.7682, 0.7682, 0.7682, 0.7682, 0.7682, 0.7684,
      0.7684, 0.7684, 0.7684]
    by_fit: [0.4308, 0.4308, 0.4308, 0.4308, 0.4308, 0.4308, 0.5036, 0.7006, 0.7006, 0.7006, 0.7006, 0.7006,
      0.7006, 0.7006, 0.7006, 0.7006, 0.7006, 0.7006, 0.7006, 0.7006, 0.7006, 0.7006, 0.7006, 0.7006,
      0.7006, 0.7006, 0.7006, 0.7006, 0.7006, 0.7006, 0.7006, 0.7006, 0.7006, 0.7006, 0.7006, 0.7006,
      0.7006, 0.7006, 0.7006, 0.7006, 0.7006, 0.7006, 0.7006, 0.7006, 0.7006, 0.7006, 0.7006, 0.7006,
      0.7006, 0.7006, 0.7006, 0.7006, 0.7006, 0.7006, 0.7006, 0.7006, 0.7006, 0.7036, 0.7036, 0.7036,
      0.7036, 0.7036, 0.7728, 0.7728, 0.7728, 0.7728, 0.7728, 0.7728, 0.7728, 0.7728, 0.7728, 0.7728,
      0.7728, 0.7728, 0.7728, 0.7728, 0.7728, 0.7728, 0.7728, 0.7728, 0.7728, 0.7728, 0.7728, 0.7728,
      0.7728, 0.7728, 0.7728, 0.7728, 0.7728, 0.7728, 0.7728, 0.7728, 0.7728, 0.7908, 0.7908, 0.7908,
      0.7908, 0.7908, 0.7908, 0.7908, 0.7908, 0.7908, 0.7908, 0.7908, 0.7908, 0.7908, 0.7908, 0.7908,
      0.7908, 0.7908, 0.7908, 0.7908, 0.7908, 0.7908, 0.7908, 0.7908, 0.7908, 0.7908, 0.7908, 0.7908,
      0.7908, 0.7908, 0.7908, 0.7908, 0.7908, 0.7908, 0.7908, 0.7908, 0.7908, 0.7908, 0.7908, 0.7908,
      0.7908, 0.7908, 0.7908, 0.7908]
    fit_seconds: 0.47378979500001606
    accuracy: 0.7908
    fresh_accuracy: 0.5708
  twin: a105ad21
  origin: 1e1239b3
  checksum: d96a7b616873
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.05
    classifier: SVM
    selector: LVW
  result:
    features: [1, 2, 3, 6, 9, 13, 14, 15, 16, 17, 19, 20, 22, 26, 30, 31, 34, 35, 38, 40]
    by_iteration: [0.4308, 0.429, 0.4, 0.418, 0.4022, 0.4086, 0.5036, 0.7006, 0.4122, 0.404, 0.4176, 0.4454,
      0.4152, 0.438, 0.4204, 0.4436, 0.433, 0.4022, 0.4466, 0.4526, 0.6822, 0.5274, 0.419, 0.4064, 0.4074,
      0.4624, 0.4236, 0.4624, 0.4098, 0.404, 0.5846, 0.5282, 0.542, 0.4958, 0.448, 0.4368, 0.4664, 0.4674,
      0.585, 0.7232, 0.4, 0.5616, 0.4406, 0.4662, 0.4016, 0.4548, 0.5168, 0.4482, 0.4272, 0.4416, 0.4204,
      0.4812, 0.4558, 0.4036, 0.4632, 0.4804, 0.433, 0.4334, 0.4526, 0.5114, 0.6304, 0.4222, 0.4038, 0.4226,
      0.4066, 0.4094, 0.4004, 0.4018, 0.6134, 0.4084, 0.4634, 0.4054, 0.4458, 0.4626, 0.4026, 0.427, 0.4942,
      0.5812, 0.5586, 0.4138, 0.6738, 0.5256, 0.5436, 0.4264, 0.5206, 0.4068, 0.551, 0.4058, 0.4434, 0.4374,
      0.6302, 0.4556, 0.666, 0.5256, 0.422, 0.4, 0.4852, 0.4636, 0.5484, 0.4384]
    by_fit: [0.4308, 0.4308, 0.4308, 0.4308, 0.4308, 0.4308, 0.5036, 0.7006, 0.7006, 0.7006, 0.7006, 0.7006,
      0.7006, 0.7006, 0.7006, 0.7006, 0.7006, 0.7006, 0.7006, 0.7006, 0.7006, 0.7006, 0.7006, 0.7006,
      0.7006, 0.7006, 0.7006, 0.7006, 0.7006, 0.7006, 0.7006, 0.7006, 0.7006, 0.7006, 0.7006, 0.7006,
      0.7006, 0.7006, 0.7006, 0.7232, 0.7232, 0.7232, 0.7232, 0.7232, 0.7232, 0.7232, 0.7232, 0.7232,
      0.7232, 0.7232, 0.7232, 0.7232, 0.7232, 0.7232, 0.7232, 0.7232, 0.7232, 0.7232, 0.7232, 0.7232,
      0.7232, 0.7232, 0.7232, 0.7232, 0.7232, 0.7232, 0.7232, 0.7232, 0.7232, 0.7232, 0.7232, 0.7232,
      0.7232, 0.7232, 0.7232, 0.7232, 0.7232, 0.7232, 0.7232, 0.7232, 0.7232, 0.7232, 0.7232, 0.7232,
      0.7232, 0.7232, 0.7232, 0.7232, 0.7232, 0.7232, 0.7232, 0.7232, 0.7232, 0.7232, 0.7232, 0.7232,
      0.7232, 0.7232, 0.7232, 0.7232]
    fit_seconds: 0.9072564359999973
    accuracy: 0.7232
    fresh_accuracy: 0.5552
  twin: 17c1cefc
  origin: 1e1239b3
  checksum: 2da24b665f74
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.05
    classifier: SVM
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.6351749990000002
    accuracy: 0.5772
    fresh_accuracy: 0.5456
  twin: eb8b3d66
  origin: 1e1239b3
  checksum: de61c0b28440
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.05
    classifier: SVM
    selector: GA-LVW
  result:
    features: [1, 7, 8, 10, 12, 14, 15, 16, 17, 20, 24, 25, 27, 29, 30, 31, 39, 40, 41]
    by_iteration: [0.7646, 0.8054, 0.7758, 0.8342, 0.8352, 0.8352, 0.8352, 0.8352, 0.8352, 0.8352, 0.8352,
      0.8352, 0.8352, 0.837, 0.8392, 0.8392, 0.8392, 0.8392, 0.8392, 0.8392, 0.8392, 0.8392, 0.8392, 0.8392,
      0.8392, 0.8392, 0.8392, 0.8506, 0.8522, 0.8522, 0.8524, 0.8524, 0.8524, 0.8524, 0.8524, 0.8524,
      0.8524, 0.8524, 0.8524, 0.8524, 0.8524, 0.8524, 0.8524, 0.8524, 0.8524, 0.8524, 0.8524, 0.8836,
      0.8836, 0.8836, 0.8836, 0.8838, 0.8838, 0.8838, 0.8838, 0.8838, 0.8838, 0.885, 0.8962, 0.8962, 0.8962,
      0.8966, 0.8966, 0.8966, 0.8966, 0.8966, 0.8966, 0.8966, 0.8978, 0.8966, 0.8966, 0.8966, 0.8966,
      0.8992, 0.8992, 0.8992, 0.8992, 0.8992, 0.8966, 0.8966, 0.8966, 0.8966, 0.8968, 0.8968, 0.8968,
      0.8968, 0.8968, 0.8968, 0.8968, 0.8968, 0.8986, 0.8986, 0.8986, 0.8986, 0.8986, 0.8986, 0.8986,
      0.9036, 0.8986, 0.9024]
    by_fit: [0.5116, 0.6484, 0.6484, 0.7646, 0.7646, 0.7646, 0.7646, 0.7646, 0.7646, 0.7646, 0.7646, 0.7646,
      0.7646, 0.7746, 0.7746, 0.7746, 0.8054, 0.8054, 0.8054, 0.8054, 0.8054, 0.8342, 0.8352, 0.8352,
      0.8352, 0.8352, 0.8352, 0.837, 0.837, 0.8392, 0.8392, 0.8392, 0.8392, 0.8392, 0.8392, 0.8392, 0.8392,
      0.8392, 0.8392, 0.8392, 0.8392, 0.8392, 0.8506, 0.8522, 0.8522, 0.8522, 0.8522, 0.8522, 0.8522,
      0.8524, 0.8524, 0.8524, 0.8524, 0.8524, 0.8524, 0.8524, 0.8524, 0.8524, 0.8524, 0.8524, 0.8524,
      0.8524, 0.8524, 0.8524, 0.8524, 0.8524, 0.8524, 0.8836, 0.8836, 0.8836, 0.8836, 0.8836, 0.8838,
      0.8838, 0.8838, 0.8838, 0.8838, 0.8838, 0.8838, 0.885, 0.8962, 0.8962, 0.8962, 0.8962, 0.8962, 0.8962,
      0.8966, 0.8966, 0.8966, 0.8966, 0.8966, 0.8966, 0.8978, 0.8978, 0.8978, 0.8978, 0.8978, 0.8978,
      0.8978, 0.8978, 0.8992, 0.8992, 0.8992, 0.8992, 0.8992, 0.8992, 0.8992, 0.8992, 0.8992, 0.8992,
      0.8992, 0.8992, 0.8992, 0.8992, 0.8992, 0.8992, 0.8992, 0.8992, 0.9036, 0.9036, 0.9036, 0.9036,
      0.9036]
    fit_seconds: 0.13464085999999043
    accuracy: 0.9036
    fresh_accuracy: 0.5456
  twin: a105ad21
  origin: 1e1239b3
  checksum: 66f37634858c
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.05
    classifier: SVM
    selector: LVW
  result:
    features: [2, 5, 6, 9, 14, 15, 17, 20, 23, 24, 25, 29, 30, 31, 38, 39, 40, 41]
    by_iteration: [0.5116, 0.6484, 0.6024, 0.7646, 0.5594, 0.753, 0.74, 0.7304, 0.5584, 0.5176, 0.6596,
      0.5406, 0.6366, 0.6848, 0.6884, 0.6134, 0.5682, 0.8014, 0.5472, 0.6714, 0.6156, 0.5846, 0.5692,
      0.6302, 0.5708, 0.5276, 0.5784, 0.6352, 0.496, 0.5678, 0.6418, 0.4696, 0.8358, 0.6644, 0.45, 0.5424,
      0.5634, 0.5924, 0.6654, 0.5384, 0.4486, 0.5596, 0.5886, 0.699, 0.622, 0.6528, 0.7846, 0.5328, 0.5248,
      0.5206, 0.475, 0.452, 0.7256, 0.6344, 0.5694, 0.622, 0.496, 0.5456, 0.5174, 0.605, 0.5868, 0.5622,
      0.473, 0.5596, 0.6922, 0.5468, 0.5924, 0.7414, 0.609, 0.644, 0.791, 0.575, 0.74, 0.5706, 0.5314,
      0.5028, 0.5432, 0.7174, 0.5008, 0.5494, 0.5174, 0.5598, 0.5142, 0.5806, 0.5998, 0.5718, 0.8262,
      0.5796, 0.6292, 0.4886, 0.5598, 0.6588, 0.73, 0.6794, 0.6182, 0.5284, 0.5178, 0.594, 0.5414, 0.627]
    by_fit: [0.5116, 0.6484, 0.6484, 0.7646, 0.7646, 0.7646, 0.7646, 0.7646, 0.7646, 0.7646, 0.7646, 0.7646,
      0.7646, 0.7646, 0.7646, 0.7646, 0.7646, 0.8014, 0.8014, 0.8014, 0.8014, 0.8014, 0.8014, 0.8014,
      0.8014, 0.8014, 0.8014, 0.8014, 0.8014, 0.8014, 0.8014, 0.8014, 0.8358, 0.8358, 0.8358, 0.8358,
      0.8358, 0.8358, 0.8358, 0.8358, 0.8358, 0.8358, 0.8358, 0.8358, 0.8358, 0.8358, 0.8358, 0.8358,
      0.8358, 0.8358, 0.8358, 0.8358, 0.8358, 0.8358, 0.8358, 0.8358, 0.8358, 0.8358, 0.8358, 0.8358,
      0.8358, 0.8358, 0.8358, 0.8358, 0.8358, 0.8358, 0.8358, 0.8358, 0.8358, 0.8358, 0.8358, 0.8358,
      0.8358, 0.8358, 0.8358, 0.8358, 0.8358, 0.8358, 0.8358, 0.8358, 0.8358, 0.8358, 0.8358, 0.8358,
      0.8358, 0.8358, 0.8358, 0.8358, 0.8358, 0.8358, 0.8358, 0.8358, 0.8358, 0.8358, 0.8358, 0.8358,
      0.8358, 0.8358, 0.8358, 0.8358]
    fit_seconds: 0.32635323499999913
    accuracy: 0.8358
    fresh_accuracy: 0.524
  twin: 17c1cefc
  origin: 1e1239b3
  checksum: 8097f74cad64
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.05
    classifier: SVM
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.6795155540000053
    accuracy: 0.734
    fresh_accuracy: 0.5272
  twin: eb8b3d66
  origin: 1e1239b3
  checksum: ffbb96913dc1
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.05
    classifier: SVM
    selector: GA-LVW
  result:
    features: [1, 2, 5, 7, 8, 12, 13, 14, 15, 16, 20, 23, 24, 25, 26, 28, 29, 30, 31, 35, 37, 40, 41]
    by_iteration: [0.6888, 0.6888, 0.6894, 0.6888, 0.6894, 0.6894, 0.6894, 0.6894, 0.6894, 0.7832, 0.7832,
      0.7832, 0.7832, 0.8136, 0.8136, 0.8136, 0.8136, 0.8136, 0.8136, 0.8136, 0.8512, 0.8148, 0.8178,
      0.8164, 0.8164, 0.8164, 0.8168, 0.8168, 0.8168, 0.8168, 0.8168, 0.8168, 0.8168, 0.82, 0.8168, 0.8538,
      0.8538, 0.8538, 0.8538, 0.856, 0.8568, 0.8576, 0.8576, 0.8576, 0.8576, 0.8596, 0.8596, 0.8596, 0.8596,
      0.8596, 0.8596, 0.8596, 0.8596, 0.8596, 0.8608, 0.8608, 0.8608, 0.8608, 0.8608, 0.8608, 0.8608,
      0.8608, 0.8608, 0.8608, 0.8608, 0.8608, 0.8608, 0.8608, 0.8608, 0.8608, 0.8608, 0.861, 0.861, 0.861,
      0.861, 0.861, 0.861, 0.8832, 0.8832, 0.8832, 0.8842, 0.8842, 0.8842, 0.885, 0.885, 0.885, 0.885,
      0.885, 0.885, 0.885, 0.885, 0.885, 0.885, 0.885, 0.885, 0.885, 0.885, 0.885, 0.885, 0.885]
    by_fit: [0.443, 0.579, 0.579, 0.579, 0.6888, 0.6888, 0.6888, 0.6888, 0.6888, 0.6888, 0.6888, 0.6888,
      0.6888, 0.6888, 0.6888, 0.6888, 0.6888, 0.6894, 0.6894, 0.6894, 0.6894, 0.6894, 0.6894, 0.6894,
      0.6894, 0.6894, 0.6894, 0.6894, 0.6894, 0.6894, 0.6894, 0.6894, 0.6894, 0.7832, 0.7832, 0.7832,
      0.7832, 0.7832, 0.8136, 0.8136, 0.8136, 0.8136, 0.8136, 0.8136, 0.8148, 0.8512, 0.8512, 0.8512,
      0.8512, 0.8512, 0.8512, 0.8512, 0.8512, 0.8512, 0.8512, 0.8512, 0.8512, 0.8512, 0.8512, 0.8512,
      0.8512, 0.8538, 0.8538, 0.8538, 0.8538, 0.856, 0.856, 0.8568, 0.8576, 0.8576, 0.8576, 0.8576, 0.8576,
      0.8576, 0.8576, 0.8576, 0.8596, 0.8596, 0.8596, 0.8596, 0.8596, 0.8596, 0.8596, 0.8596, 0.8596,
      0.8596, 0.8596, 0.8596, 0.8608, 0.8608, 0.8608, 0.8608, 0.8608, 0.8608, 0.8608, 0.8608, 0.8608,
      0.8608, 0.8608, 0.8608, 0.861, 0.861, 0.861, 0.861, 0.861, 0.861, 0.861, 0.8832, 0.8842, 0.8842,
      0.8842, 0.8842, 0.8842, 0.885, 0.885, 0.885, 0.885, 0.885, 0.885, 0.885, 0.885, 0.885, 0.885, 0.885,
      0.885, 0.885, 0.885, 0.885]
    fit_seconds: 0.3789293750000411
    accuracy: 0.885
    fresh_accuracy: 0.5764
  twin: a105ad21
  origin: 1e1239b3
  checksum: dac3ad4a8b63
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.05
    classifier: SVM
    selector: LVW
  result:
    features: [1, 2, 3, 4, 12, 13, 14, 15, 19, 20, 23, 29, 30, 32, 34, 35, 37]
    by_iteration: [0.443, 0.579, 0.4726, 0.4578, 0.6888, 0.6082, 0.4968, 0.638, 0.5734, 0.4798, 0.4726,
      0.5246, 0.7052, 0.6546, 0.4722, 0.6292, 0.5132, 0.5438, 0.487, 0.4516, 0.608, 0.646, 0.7498, 0.62,
      0.5766, 0.4434, 0.5506, 0.5126, 0.4274, 0.465, 0.4658, 0.6062, 0.609, 0.6304, 0.5342, 0.4772, 0.4856,
      0.5502, 0.511, 0.4244, 0.7202, 0.5216, 0.672, 0.5284, 0.4698, 0.4282, 0.5564, 0.6536, 0.735, 0.6328,
      0.696, 0.5644, 0.7002, 0.5696, 0.4954, 0.615, 0.707, 0.53, 0.4954, 0.5692, 0.6184, 0.6134, 0.4556,
      0.5906, 0.526, 0.4434, 0.4454, 0.6232, 0.564, 0.5774, 0.5934, 0.6558, 0.4962, 0.499, 0.4636, 0.5318,
      0.4556, 0.5636, 0.5676, 0.5388, 0.836, 0.4462, 0.519, 0.6142, 0.4268, 0.4774, 0.5184, 0.6774, 0.5506,
      0.5678, 0.4748, 0.559, 0.6282, 0.5354, 0.5456, 0.4724, 0.6156, 0.6306, 0.4718, 0.7374]
    by_fit: [0.443, 0.579, 0.579, 0.579, 0.6888, 0.6888, 0.6888, 0.6888, 0.6888, 0.6888, 0.6888, 0.6888,
      0.7052, 0.7052, 0.7052, 0.7052, 0.7052, 0.7052, 0.7052, 0.7052, 0.7052, 0.7052, 0.7498, 0.7498,
      0.7498, 0.7498, 0.7498, 0.7498, 0.7498, 0.7498, 0.7498, 0.7498, 0.7498, 0.7498, 0.7498, 0.7498,
      0.7498, 0.7498, 0.7498, 0.7498, 0.7498, 0.7498, 0.7498, 0.7498, 0.7498, 0.7498, 0.7498, 0.7498,
      0.7498, 0.7498, 0.7498, 0.7498, 0.7498, 0.7498, 0.7498, 0.7498, 0.7498, 0.7498, 0.7498, 0.7498,
      0.7498, 0.7498, 0.7498, 0.7498, 0.7498, 0.7498, 0.7498, 0.7498, 0.7498, 0.7498, 0.7498, 0.7498,
      0.7498, 0.7498, 0.7498, 0.7498, 0.7498, 0.7498, 0.7498, 0.7498, 0.836, 0.836, 0.836, 0.836, 0.836,
      0.836, 0.836, 0.836, 0.836, 0.836, 0.836, 0.836, 0.836, 0.836, 0.836, 0.836, 0.836, 0.836, 0.836,
      0.836]
    fit_seconds: 0.5236126080000076
    accuracy: 0.836
    fresh_accuracy: 0.557
  twin: 17c1cefc
  origin: 1e1239b3
  checksum: 292413f1ec40
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.05
    classifier: SVM
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.6831224829999769
    accuracy: 0.735
    fresh_accuracy: 0.5818
  twin: eb8b3d66
  origin: 1e1239b3
  checksum: 0f3b79528d0b
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 3
    bias: 0.05
    classifier: SVM
    selector: GA-LVW
  result:
    features: [2, 3, 4, 6, 7, 9, 10, 12, 13, 15, 16, 19, 20, 23, 24, 25, 27, 28, 29, 34, 35, 38, 39, 40,
      41]
    by_iteration: [0.7506, 0.7038, 0.7272, 0.7272, 0.728, 0.789, 0.7908, 0.7908, 0.7928, 0.7952, 0.7952,
      0.7972, 0.7972, 0.798, 0.798, 0.7982, 0.7982, 0.7982, 0.7994, 0.7982, 0.7982, 0.7982, 0.7982, 0.7982,
      0.7982, 0.8026, 0.7982, 0.7982, 0.7982, 0.7982, 0.7982, 0.7982, 0.7982, 0.7982, 0.8364, 0.8364,
      0.8388, 0.8388, 0.8388, 0.8376, 0.8384, 0.8384, 0.8384, 0.8384, 0.8384, 0.8384, 0.8384, 0.8384,
      0.8386, 0.8446, 0.8446, 0.8446, 0.8446, 0.8498, 0.8498, 0.8446, 0.8446, 0.8446, 0.8446, 0.8446,
      0.8446, 0.8446, 0.8446, 0.8446, 0.8446, 0.8446, 0.8478, 0.8478, 0.8478, 0.8478, 0.8478, 0.8478,
      0.8484, 0.8478, 0.8478, 0.8478, 0.8478, 0.8478, 0.8478, 0.8478, 0.848, 0.848, 0.848, 0.848, 0.848,
      0.848, 0.8488, 0.8488, 0.8488, 0.848, 0.8482, 0.8484, 0.8482, 0.8482, 0.8482, 0.8482, 0.8482, 0.8482,
      0.8484, 0.8484]
    by_fit: [0.6726, 0.6726, 0.6726, 0.6726, 0.6786, 0.6786, 0.6938, 0.6938, 0.6938, 0.7506, 0.7506, 0.7506,
      0.7506, 0.7506, 0.7506, 0.7506, 0.7506, 0.7506, 0.7506, 0.7506, 0.7506, 0.7506, 0.7506, 0.7506,
      0.7506, 0.7506, 0.7506, 0.7506, 0.789, 0.789, 0.789, 0.7908, 0.7908, 0.7908, 0.7908, 0.7928, 0.7928,
      0.7952, 0.7952, 0.7952, 0.7952, 0.7952, 0.7972, 0.798, 0.798, 0.798, 0.7982, 0.7994, 0.7994, 0.7994,
      0.7994, 0.7994, 0.7994, 0.7994, 0.8026, 0.8026, 0.8026, 0.8026, 0.8364, 0.8364, 0.8364, 0.8388,
      0.8388, 0.8388, 0.8388, 0.8388, 0.8388, 0.8388, 0.8388, 0.8388, 0.8388, 0.8446, 0.8446, 0.8446,
      0.8446, 0.8446, 0.8446, 0.8446, 0.8498, 0.8498, 0.8498, 0.8498, 0.8498, 0.8498, 0.8498, 0.8498,
      0.8498, 0.8498, 0.8498, 0.8498, 0.8498, 0.8498, 0.8498, 0.8498, 0.8498, 0.8498, 0.8498, 0.8498,
      0.8498, 0.8498, 0.8498, 0.8498, 0.8498, 0.8498, 0.8498, 0.8498, 0.8498, 0.8498, 0.8498, 0.8498,
      0.8498, 0.8498, 0.8498, 0.8498, 0.8498, 0.8498, 0.8498, 0.8498, 0.8498]
    fit_seconds: 0.813682918000012
    accuracy: 0.8498
    fresh_accuracy: 0.5798
  twin: a105ad21
  origin: 940db7e1
  checksum: 34953325df66
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 3
    bias: 0.05
    classifier: SVM
    selector: LVW
  result:
    features: [1, 2, 3, 4, 5, 7, 8, 12, 15, 16, 19, 20, 26, 27, 28, 29, 31, 32, 33, 34, 35, 37, 38, 39,
      40]
    by_iteration: [0.6726, 0.6044, 0.6344, 0.6084, 0.6786, 0.607, 0.6938, 0.6354, 0.665, 0.7506, 0.669,
      0.6058, 0.6812, 0.7052, 0.4128, 0.6174, 0.6672, 0.5254, 0.7888, 0.5962, 0.761, 0.802, 0.6962, 0.759,
      0.5642, 0.6238, 0.6306, 0.5826, 0.5216, 0.6108, 0.6168, 0.6672, 0.525, 0.5548, 0.8366, 0.6434, 0.5866,
      0.7, 0.7184, 0.7104, 0.6488, 0.6838, 0.8168, 0.6776, 0.5754, 0.8432, 0.4924, 0.7174, 0.6636, 0.623,
      0.6794, 0.687, 0.6526, 0.6084, 0.7212, 0.73, 0.7056, 0.7492, 0.5692, 0.6346, 0.6924, 0.7842, 0.6494,
      0.6976, 0.5518, 0.6324, 0.7106, 0.6192, 0.7282, 0.5818, 0.7104, 0.6568, 0.543, 0.6338, 0.7014, 0.6256,
      0.768, 0.7298, 0.6136, 0.5796, 0.8154, 0.6052, 0.5668, 0.6166, 0.6366, 0.7054, 0.8062, 0.7398, 0.6874,
      0.6782, 0.619, 0.5542, 0.5554, 0.6558, 0.6856, 0.5538, 0.674, 0.6656, 0.6986, 0.6286]
    by_fit: [0.6726, 0.6726, 0.6726, 0.6726, 0.6786, 0.6786, 0.6938, 0.6938, 0.6938, 0.7506, 0.7506, 0.7506,
      0.7506, 0.7506, 0.7506, 0.7506, 0.7506, 0.7506, 0.7888, 0.7888, 0.7888, 0.802, 0.802, 0.802, 0.802,
      0.802, 0.802, 0.802, 0.802, 0.802, 0.802, 0.802, 0.802, 0.802, 0.8366, 0.8366, 0.8366, 0.8366, 0.8366,
      0.8366, 0.8366, 0.8366, 0.8366, 0.8366, 0.8366, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432,
      0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432,
      0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432,
      0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432,
      0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432,
      0.8432]
    fit_seconds: 0.5690063970000097
    accuracy: 0.8432
    fresh_accuracy: 0.5772
  twin: 17c1cefc
  origin: 1e1239b3
  checksum: b1f1b9ff6a45
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 3
    bias: 0.05
    classifier: SVM
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.8272076409999727
    accuracy: 0.7906
    fresh_accuracy: 0.5246
  twin: eb8b3d66
  origin: 1e1239b3
  checksum: e0c6c71d3a1c
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 4
    bias: 0.05
    classifier: SVM
    selector: GA-LVW
  result:
    features: [1, 2, 4, 6, 7, 8, 10, 12, 13, 15, 16, 17, 19, 20, 23, 24, 25, 32, 36, 40, 41]
    by_iteration: [0.5592, 0.628, 0.6282, 0.6284, 0.6282, 0.6282, 0.6284, 0.6284, 0.6284, 0.6284, 0.6818,
      0.6818, 0.7018, 0.7018, 0.7022, 0.702, 0.7022, 0.7022, 0.7052, 0.7052, 0.7052, 0.7052, 0.714, 0.714,
      0.714, 0.714, 0.714, 0.7252, 0.7252, 0.7252, 0.7252, 0.7252, 0.7252, 0.7262, 0.7262, 0.7262, 0.7262,
      0.7262, 0.7262, 0.7262, 0.7262, 0.7262, 0.7262, 0.778, 0.778, 0.778, 0.7664, 0.778, 0.778, 0.7782,
      0.778, 0.778, 0.7786, 0.7828, 0.7828, 0.7828, 0.7834, 0.7828, 0.7828, 0.7828, 0.7828, 0.7828, 0.783,
      0.783, 0.783, 0.783, 0.783, 0.783, 0.7838, 0.7838, 0.7838, 0.7838, 0.7838, 0.7838, 0.7838, 0.7838,
      0.7838, 0.7838, 0.7838, 0.7838, 0.7838, 0.7838, 0.7838, 0.7838, 0.7838, 0.7838, 0.7838, 0.7838,
      0.7838, 0.7838, 0.7838, 0.7838, 0.7838, 0.7838, 0.7838, 0.787, 0.7868, 0.7838, 0.7838, 0.7838]
    by_fit: [0.4984, 0.5086, 0.5086, 0.5086, 0.5268, 0.5268, 0.5268, 0.5268, 0.5592, 0.5592, 0.628, 0.628,
      0.628, 0.628, 0.628, 0.628, 0.628, 0.628, 0.628, 0.628, 0.628, 0.628, 0.6282, 0.6282, 0.6282, 0.6282,
      0.6284, 0.6284, 0.6284, 0.6284, 0.6284, 0.6284, 0.6284, 0.6284, 0.6284, 0.6284, 0.6284, 0.6284,
      0.6284, 0.6818, 0.6818, 0.6818, 0.6818, 0.7018, 0.7018, 0.7018, 0.7022, 0.7022, 0.7022, 0.7022,
      0.7022, 0.7022, 0.7022, 0.7022, 0.7052, 0.7052, 0.7052, 0.7052, 0.7052, 0.7052, 0.7052, 0.7052,
      0.7052, 0.7052, 0.714, 0.714, 0.714, 0.714, 0.714, 0.714, 0.7242, 0.7252, 0.7252, 0.7252, 0.7252,
      0.7252, 0.7262, 0.7262, 0.7262, 0.7262, 0.7262, 0.7262, 0.7262, 0.7262, 0.778, 0.778, 0.778, 0.778,
      0.778, 0.7782, 0.7782, 0.7782, 0.7782, 0.7782, 0.7786, 0.7786, 0.7794, 0.7794, 0.7828, 0.7828, 0.7828,
      0.7828, 0.7828, 0.7834, 0.7834, 0.7834, 0.7834, 0.7834, 0.7834, 0.7834, 0.7834, 0.7834, 0.7834,
      0.7834, 0.7834, 0.7834, 0.7838, 0.7838, 0.7838, 0.7838, 0.7838, 0.7838, 0.7838, 0.7838, 0.7838,
      0.7838, 0.7838, 0.7838, 0.7838, 0.7838, 0.7838, 0.787, 0.787, 0.787, 0.787, 0.787]
    fit_seconds: 0.5408663959999842
    accuracy: 0.787
    fresh_accuracy: 0.7204
  twin: a105ad21
  origin: 940db7e1
  checksum: 6eb0a423adcb
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 4
    bias: 0.05
    classifier: SVM
    selector: LVW
  result:
    features: [5, 8, 9, 12, 13, 14, 16, 17, 20, 23, 25, 31, 32, 36, 37, 40, 41]
    by_iteration: [0.4984, 0.5086, 0.5082, 0.4572, 0.5268, 0.5114, 0.4954, 0.4556, 0.5592, 0.5312, 0.6124,
      0.4966, 0.5292, 0.497, 0.494, 0.5604, 0.4028, 0.491, 0.47, 0.6432, 0.4564, 0.6418, 0.5316, 0.4908,
      0.5188, 0.4682, 0.6614, 0.49, 0.4922, 0.465, 0.595, 0.6358, 0.5276, 0.4656, 0.486, 0.5128, 0.6442,
      0.6366, 0.4836, 0.5956, 0.4526, 0.4562, 0.5716, 0.5172, 0.4514, 0.4864, 0.5132, 0.4604, 0.6116,
      0.5204, 0.5308, 0.4506, 0.4646, 0.5254, 0.77, 0.5264, 0.5274, 0.4894, 0.6334, 0.6364, 0.4538, 0.6312,
      0.6718, 0.4448, 0.4896, 0.4444, 0.5238, 0.4872, 0.6788, 0.4456, 0.5264, 0.4924, 0.5988, 0.5674,
      0.4246, 0.6066, 0.5088, 0.5786, 0.5156, 0.5156, 0.4378, 0.6964, 0.4656, 0.5762, 0.4802, 0.4542,
      0.4624, 0.4606, 0.5222, 0.43, 0.4994, 0.4816, 0.4516, 0.4844, 0.4914, 0.5228, 0.481, 0.6072, 0.5994,
      0.4678]
    by_fit: [0.4984, 0.5086, 0.5086, 0.5086, 0.5268, 0.5268, 0.5268, 0.5268, 0.5592, 0.5592, 0.6124, 0.6124,
      0.6124, 0.6124, 0.6124, 0.6124, 0.6124, 0.6124, 0.6124, 0.6432, 0.6432, 0.6432, 0.6432, 0.6432,
      0.6432, 0.6432, 0.6614, 0.6614, 0.6614, 0.6614, 0.6614, 0.6614, 0.6614, 0.6614, 0.6614, 0.6614,
      0.6614, 0.6614, 0.6614, 0.6614, 0.6614, 0.6614, 0.6614, 0.6614, 0.6614, 0.6614, 0.6614, 0.6614,
      0.6614, 0.6614, 0.6614, 0.6614, 0.6614, 0.6614, 0.77, 0.77, 0.77, 0.77, 0.77, 0.77, 0.77, 0.77,
      0.77, 0.77, 0.77, 0.77, 0.77, 0.77, 0.77, 0.77, 0.77, 0.77, 0.77, 0.77, 0.77, 0.77, 0.77, 0.77,
      0.77, 0.77, 0.77, 0.77, 0.77, 0.77, 0.77, 0.77, 0.77, 0.77, 0.77, 0.77, 0.77, 0.77, 0.77, 0.77,
      0.77, 0.77, 0.77, 0.77, 0.77, 0.77]
    fit_seconds: 0.44341488000000595
    accuracy: 0.77
    fresh_accuracy: 0.6748
  twin: 17c1cefc
  origin: 940db7e1
  checksum: 2de84270ae14
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 4
    bias: 0.05
    classifier: SVM
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.894073929000001
    accuracy: 0.6374
    fresh_accuracy: 0.7702
  twin: eb8b3d66
  origin: 940db7e1
  checksum: 7a2910ccf499
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.05
    classifier: always faulty
    selector: GA-LVW
  result:
    features: [10, 34]
    by_iteration: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6]
    by_fit: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6]
    fit_seconds: 0.0009675309999863657
    accuracy: 0.6
    fresh_accuracy: 0.6
  twin: ffe7bae7
  origin: 1e1239b3
  checksum: 2512d6ee14e2
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.05
    classifier: always faulty
    selector: LVW
  result:
    features: [3, 7, 13, 14, 16, 17, 24, 25, 30, 32, 37, 38]
    by_iteration: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6]
    by_fit: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6]
    fit_seconds: 0.0015959840000050463
    accuracy: 0.6
    fresh_accuracy: 0.6
  twin: bd3af7f9
  origin: 1e1239b3
  checksum: 9ffd314e59e4
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.05
    classifier: always faulty
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0014118770000095537
    accuracy: 0.6
    fresh_accuracy: 0.6
  twin: eaa11782
  origin: 1e1239b3
  checksum: b8860a3e64fc
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.05
    classifier: always faulty
    selector: GA-LVW
  result:
    features: [25, 36]
    by_iteration: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6]
    by_fit: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6]
    fit_seconds: 0.0019044960000087485
    accuracy: 0.6
    fresh_accuracy: 0.6
  twin: ffe7bae7
  origin: 1e1239b3
  checksum: f6f3e61f433d
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.05
    classifier: always faulty
    selector: LVW
  result:
    features: [2, 3, 4, 7, 10, 16, 19, 24, 29, 33, 34, 39]
    by_iteration: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6]
    by_fit: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6]
    fit_seconds: 0.002226899999982379
    accuracy: 0.6
    fresh_accuracy: 0.6
  twin: bd3af7f9
  origin: 1e1239b3
  checksum: 2df4a9bbf7cc
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.05
    classifier: always faulty
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0020517359999985274
    accuracy: 0.6
    fresh_accuracy: 0.6
  twin: eaa11782
  origin: 1e1239b3
  checksum: 1086e9ab1e3a
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.05
    classifier: always faulty
    selector: GA-LVW
  result:
    features: [24]
    by_iteration: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6]
    by_fit: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6]
    fit_seconds: 0.0013213420000397491
    accuracy: 0.6
    fresh_accuracy: 0.6
  twin: ffe7bae7
  origin: 1e1239b3
  checksum: 06c1d89ee106
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.05
    classifier: always faulty
    selector: LVW
  result:
    features: [5, 7, 8, 13, 20, 21, 23, 24, 25, 33, 38, 39, 40]
    by_iteration: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6]
    by_fit: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6]
    fit_seconds: 0.0015483720000020185
    accuracy: 0.6
    fresh_accuracy: 0.6
  twin: bd3af7f9
  origin: 1e1239b3
  checksum: 1d88c8bb9bba
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.05
    classifier: always faulty
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.001149193000003379
    accuracy: 0.6
    fresh_accuracy: 0.6
  twin: eaa11782
  origin: 1e1239b3
  checksum: dfa6a19c907d
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 3
    bias: 0.05
    classifier: always faulty
    selector: GA-LVW
  result:
    features: [19]
    by_iteration: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6]
    by_fit: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6]
    fit_seconds: 0.001754789999999673
    accuracy: 0.6
    fresh_accuracy: 0.6
  twin: ffe7bae7
  origin: 940db7e1
  checksum: 1a5cb3993409
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 3
    bias: 0.05
    classifier: always faulty
    selector: LVW
  result:
    features: [5, 6, 13, 14, 16, 17, 25, 28, 30, 31, 39, 40]
    by_iteration: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6]
    by_fit: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6]
    fit_seconds: 0.0016447339999992039
    accuracy: 0.6
    fresh_accuracy: 0.6
  twin: bd3af7f9
  origin: 940db7e1
  checksum: a8954c176165
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 3
    bias: 0.05
    classifier: always faulty
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0012621569999993199
    accuracy: 0.6
    fresh_accuracy: 0.6
  twin: eaa11782
  origin: 940db7e1
  checksum: 3af72c237db5
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 4
    bias: 0.05
    classifier: always faulty
    selector: GA-LVW
  result:
    features: [7, 11, 17, 29]
    by_iteration: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6]
    by_fit: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6]
    fit_seconds: 0.0011270939999974416
    accuracy: 0.6
    fresh_accuracy: 0.6
  twin: ffe7bae7
  origin: 940db7e1
  checksum: 7b37058f9df4
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 4
    bias: 0.05
    classifier: always faulty
    selector: LVW
  result:
    features: [1, 4, 6, 7, 8, 10, 15, 18, 20, 21, 23, 26, 32, 34]
    by_iteration: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6]
    by_fit: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6]
    fit_seconds: 0.001158191000001807
    accuracy: 0.6
    fresh_accuracy: 0.6
  twin: bd3af7f9
  origin: 940db7e1
  checksum: ad1204f2e42f
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 4
    bias: 0.05
    classifier: always faulty
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.001058494000005794
    accuracy: 0.6
    fresh_accuracy: 0.6
  twin: eaa11782
  origin: 940db7e1
  checksum: b24ee5cb8d08
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 4, 5, 6, 7, 10, 12, 14, 15, 16, 20, 23, 25, 26, 29, 30, 31, 32, 33, 34, 37, 38, 39,
      41]
    by_iteration: [0.962, 0.9668, 0.9668, 0.9668, 0.9546, 0.9546, 0.9784, 0.9784, 0.9716, 0.9716, 0.9716,
      0.9716, 0.9752, 0.9752, 0.9752, 0.9752, 0.9752, 0.9788, 0.9788, 0.9788, 0.9788, 0.9788, 0.9788,
      0.9788, 0.9848, 0.9788, 0.9842, 0.9898, 0.9842, 0.9842, 0.9842, 0.9852, 0.9852, 0.9852, 0.9898,
      0.9898, 0.9898, 0.9908, 0.9908, 0.9916, 0.9908, 0.9908, 0.9908, 0.9944, 0.9944, 0.9944, 0.9944,
      0.9944, 0.9944, 0.9944, 0.9944, 0.9962, 0.9962, 0.9962, 0.9962, 0.9964, 0.9964, 0.9964, 0.9964,
      0.9964, 0.9964, 0.9964, 0.9964, 0.9964, 0.9964, 0.9964, 0.9964, 0.9964, 0.9964, 0.9964, 0.9966,
      0.9966, 0.9966, 0.9966, 0.9966, 0.997, 0.997, 0.997, 0.997, 0.997, 0.997, 0.997, 0.997, 0.997, 0.998,
      0.998, 0.998, 0.9984, 0.9984, 0.9984, 0.9984, 0.9984, 0.9984, 0.9984, 0.9984, 0.9984, 0.9984, 0.9984,
      0.9984, 0.9984]
    by_fit: [0.8186, 0.8186, 0.8186, 0.8186, 0.8186, 0.8186, 0.8186, 0.962, 0.962, 0.962, 0.962, 0.962,
      0.9668, 0.9668, 0.9668, 0.9668, 0.9668, 0.9668, 0.9668, 0.9668, 0.9668, 0.9668, 0.9668, 0.9668,
      0.9668, 0.9668, 0.9668, 0.9668, 0.9668, 0.9668, 0.9668, 0.9668, 0.9668, 0.9668, 0.9668, 0.9668,
      0.9668, 0.9784, 0.9784, 0.9784, 0.9784, 0.9784, 0.9784, 0.9784, 0.9784, 0.9784, 0.9784, 0.9784,
      0.9784, 0.9784, 0.9784, 0.9788, 0.9788, 0.9788, 0.9788, 0.9788, 0.9848, 0.9848, 0.9848, 0.9848,
      0.9848, 0.9898, 0.9898, 0.9898, 0.9898, 0.9898, 0.9898, 0.9898, 0.9898, 0.9898, 0.9908, 0.9908,
      0.9908, 0.9916, 0.9916, 0.9916, 0.9944, 0.9944, 0.9944, 0.9944, 0.9944, 0.9962, 0.9964, 0.9964,
      0.9964, 0.9964, 0.9964, 0.9964, 0.9964, 0.9964, 0.9964, 0.9964, 0.9964, 0.9964, 0.9966, 0.9966,
      0.9966, 0.9966, 0.9966, 0.9966, 0.9966, 0.997, 0.997, 0.997, 0.997, 0.997, 0.997, 0.997, 0.997,
      0.997, 0.997, 0.998, 0.998, 0.998, 0.998, 0.998, 0.9984, 0.9984, 0.9984, 0.9984, 0.9984, 0.9984,
      0.9984, 0.9984, 0.9984, 0.9984, 0.9984, 0.9984]
    fit_seconds: 0.004224372000010135
    accuracy: 0.9984
    fresh_accuracy: 0.5244
  twin: 2decafe9
  origin: a69a8e1e
  checksum: cb9298c2cfea
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [1, 3, 6, 7, 9, 12, 15, 17, 18, 19, 20, 24, 25, 26, 28, 30, 31, 32, 37, 38, 39, 40, 41]
    by_iteration: [0.8186, 0.6782, 0.712, 0.8104, 0.735, 0.7614, 0.7372, 0.962, 0.776, 0.7816, 0.6688,
      0.8002, 0.767, 0.8204, 0.744, 0.7696, 0.8524, 0.7374, 0.7502, 0.829, 0.873, 0.8934, 0.8336, 0.798,
      0.812, 0.811, 0.8384, 0.7736, 0.7002, 0.775, 0.6974, 0.7716, 0.733, 0.8892, 0.8834, 0.8906, 0.7824,
      0.8246, 0.954, 0.8994, 0.8416, 0.84, 0.8518, 0.8456, 0.746, 0.7178, 0.828, 0.7282, 0.918, 0.7358,
      0.9032, 0.8512, 0.7678, 0.7218, 0.741, 0.8534, 0.7466, 0.8484, 0.8902, 0.861, 0.788, 0.9546, 0.7498,
      0.8442, 0.7966, 0.8382, 0.7478, 0.7556, 0.8996, 0.9622, 0.8448, 0.7264, 0.777, 0.79, 0.8698, 0.7888,
      0.8178, 0.836, 0.8298, 0.7418, 0.9664, 0.9712, 0.958, 0.801, 0.8814, 0.788, 0.7258, 0.7284, 0.7452,
      0.8122, 0.754, 0.8358, 0.785, 0.8078, 0.776, 0.7128, 0.8728, 0.8836, 0.78, 0.8944]
    by_fit: [0.8186, 0.8186, 0.8186, 0.8186, 0.8186, 0.8186, 0.8186, 0.962, 0.962, 0.962, 0.962, 0.962,
      0.962, 0.962, 0.962, 0.962, 0.962, 0.962, 0.962, 0.962, 0.962, 0.962, 0.962, 0.962, 0.962, 0.962,
      0.962, 0.962, 0.962, 0.962, 0.962, 0.962, 0.962, 0.962, 0.962, 0.962, 0.962, 0.962, 0.962, 0.962,
      0.962, 0.962, 0.962, 0.962, 0.962, 0.962, 0.962, 0.962, 0.962, 0.962, 0.962, 0.962, 0.962, 0.962,
      0.962, 0.962, 0.962, 0.962, 0.962, 0.962, 0.962, 0.962, 0.962, 0.962, 0.962, 0.962, 0.962, 0.962,
      0.962, 0.9622, 0.9622, 0.9622, 0.9622, 0.9622, 0.9622, 0.9622, 0.9622, 0.9622, 0.9622, 0.9622, 0.9664,
      0.9712, 0.9712, 0.9712, 0.9712, 0.9712, 0.9712, 0.9712, 0.9712, 0.9712, 0.9712, 0.9712, 0.9712,
      0.9712, 0.9712, 0.9712, 0.9712, 0.9712, 0.9712, 0.9712]
    fit_seconds: 0.0024565960000018094
    accuracy: 0.9712
    fresh_accuracy: 0.568
  twin: 394b98cf
  origin: a69a8e1e
  checksum: 070f9f67e6e4
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0035273940000024595
    accuracy: 0.923
    fresh_accuracy: 0.6462
  twin: f2cdb1fc
  origin: a69a8e1e
  checksum: f7d9d206c74f
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 2, 3, 4, 6, 8, 16, 18, 20, 23, 24, 25, 26, 31, 32, 37, 38, 39, 41]
    by_iteration: [0.824, 0.8926, 0.8664, 0.8664, 0.9586, 0.9586, 0.9586, 0.9586, 0.9586, 0.9586, 0.9684,
      0.9684, 0.9684, 0.9728, 0.9728, 0.9728, 0.9728, 0.9742, 0.9742, 0.9742, 0.9742, 0.9742, 0.9742,
      0.9742, 0.9742, 0.9742, 0.9742, 0.975, 0.9766, 0.9766, 0.9766, 0.9766, 0.9764, 0.9764, 0.9764, 0.9764,
      0.9764, 0.9764, 0.9764, 0.9764, 0.9764, 0.9764, 0.977, 0.977, 0.977, 0.977, 0.977, 0.977, 0.977,
      0.977, 0.9818, 0.9864, 0.9864, 0.9864, 0.9864, 0.9872, 0.9872, 0.9876, 0.9872, 0.9872, 0.9872, 0.9872,
      0.9872, 0.9872, 0.9872, 0.9872, 0.9872, 0.9872, 0.9872, 0.9872, 0.992, 0.992, 0.992, 0.992, 0.992,
      0.9924, 0.9924, 0.9924, 0.9924, 0.9924, 0.9924, 0.9924, 0.9924, 0.9924, 0.9924, 0.9924, 0.9924,
      0.9924, 0.9924, 0.9924, 0.9926, 0.9926, 0.9926, 0.9926, 0.9926, 0.9926, 0.9926, 0.9944, 0.994, 0.9948]
    by_fit: [0.6152, 0.824, 0.824, 0.824, 0.824, 0.824, 0.824, 0.824, 0.824, 0.824, 0.8286, 0.8384, 0.8384,
      0.8384, 0.8664, 0.8664, 0.8926, 0.8926, 0.8926, 0.8926, 0.8926, 0.8926, 0.8926, 0.9586, 0.9586,
      0.9586, 0.9684, 0.9684, 0.9728, 0.9728, 0.9728, 0.9728, 0.9728, 0.9742, 0.9742, 0.9742, 0.9742,
      0.9742, 0.9742, 0.9742, 0.9742, 0.975, 0.975, 0.9766, 0.9766, 0.9766, 0.9766, 0.9766, 0.9766, 0.9766,
      0.9766, 0.9766, 0.9766, 0.9766, 0.9766, 0.9766, 0.9766, 0.9766, 0.9766, 0.9766, 0.977, 0.977, 0.977,
      0.977, 0.977, 0.977, 0.977, 0.977, 0.977, 0.977, 0.977, 0.9818, 0.9864, 0.9864, 0.9864, 0.9864,
      0.9864, 0.9872, 0.9872, 0.9872, 0.9876, 0.9876, 0.9876, 0.9876, 0.9876, 0.9876, 0.9876, 0.9876,
      0.9876, 0.9876, 0.9876, 0.992, 0.992, 0.992, 0.992, 0.992, 0.9924, 0.9924, 0.9924, 0.9924, 0.9924,
      0.9924, 0.9924, 0.9924, 0.9924, 0.9924, 0.9924, 0.9924, 0.9924, 0.9926, 0.9926, 0.9926, 0.9926,
      0.9926, 0.9926, 0.9926, 0.9926, 0.994, 0.9944, 0.9944, 0.9944, 0.9948]
    fit_seconds: 0.0038469029999532722
    accuracy: 0.9948
    fresh_accuracy: 0.6846
  twin: 2decafe9
  origin: aed1f9fb
  checksum: f4e216c39dd5
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [1, 3, 4, 5, 6, 7, 11, 13, 18, 19, 24, 25, 26, 30, 31, 32, 37, 38, 39]
    by_iteration: [0.6152, 0.824, 0.7808, 0.8106, 0.6066, 0.6668, 0.6566, 0.7908, 0.8196, 0.7356, 0.6986,
      0.5786, 0.6442, 0.9342, 0.6328, 0.8678, 0.6228, 0.6656, 0.6708, 0.6608, 0.585, 0.6412, 0.605, 0.705,
      0.8208, 0.759, 0.595, 0.7852, 0.6532, 0.6574, 0.6452, 0.6322, 0.9436, 0.6256, 0.709, 0.6164, 0.9584,
      0.612, 0.7276, 0.6916, 0.6112, 0.8886, 0.8732, 0.649, 0.7992, 0.6422, 0.5842, 0.6236, 0.6062, 0.6434,
      0.7066, 0.724, 0.6142, 0.8486, 0.6174, 0.6454, 0.6162, 0.8002, 0.6464, 0.8002, 0.8028, 0.7526, 0.6284,
      0.7464, 0.7108, 0.6102, 0.785, 0.7674, 0.9278, 0.6224, 0.6868, 0.6916, 0.6912, 0.6964, 0.6372, 0.6028,
      0.6094, 0.623, 0.6056, 0.8602, 0.617, 0.7104, 0.8714, 0.7916, 0.8332, 0.6334, 0.6726, 0.7902, 0.6594,
      0.6524, 0.6138, 0.6916, 0.728, 0.7318, 0.9272, 0.6276, 0.6396, 0.7402, 0.925, 0.8336]
    by_fit: [0.6152, 0.824, 0.824, 0.824, 0.824, 0.824, 0.824, 0.824, 0.824, 0.824, 0.824, 0.824, 0.824,
      0.9342, 0.9342, 0.9342, 0.9342, 0.9342, 0.9342, 0.9342, 0.9342, 0.9342, 0.9342, 0.9342, 0.9342,
      0.9342, 0.9342, 0.9342, 0.9342, 0.9342, 0.9342, 0.9342, 0.9436, 0.9436, 0.9436, 0.9436, 0.9584,
      0.9584, 0.9584, 0.9584, 0.9584, 0.9584, 0.9584, 0.9584, 0.9584, 0.9584, 0.9584, 0.9584, 0.9584,
      0.9584, 0.9584, 0.9584, 0.9584, 0.9584, 0.9584, 0.9584, 0.9584, 0.9584, 0.9584, 0.9584, 0.9584,
      0.9584, 0.9584, 0.9584, 0.9584, 0.9584, 0.9584, 0.9584, 0.9584, 0.9584, 0.9584, 0.9584, 0.9584,
      0.9584, 0.9584, 0.9584, 0.9584, 0.9584, 0.9584, 0.9584, 0.9584, 0.9584, 0.9584, 0.9584, 0.9584,
      0.9584, 0.9584, 0.9584, 0.9584, 0.9584, 0.9584, 0.9584, 0.9584, 0.9584, 0.9584, 0.9584, 0.9584,
      0.9584, 0.9584, 0.9584]
    fit_seconds: 0.003909310000040023
    accuracy: 0.9584
    fresh_accuracy: 0.6934
  twin: 394b98cf
  origin: aed1f9fb
  checksum: 90d47ece1860
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.003389325000057397
    accuracy: 0.699
    fresh_accuracy: 0.6844
  twin: f2cdb1fc
  origin: aed1f9fb
  checksum: 491ff6bb2e71
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [2, 3, 4, 5, 6, 8, 13, 14, 15, 16, 20, 23, 24, 25, 26, 28, 29, 30, 33, 37, 38, 39, 40, 41]
    by_iteration: [0.96, 0.96, 0.9572, 0.9704, 0.9704, 0.9704, 0.9704, 0.9814, 0.9814, 0.9824, 0.9824,
      0.9824, 0.9826, 0.9824, 0.9824, 0.983, 0.983, 0.983, 0.9886, 0.983, 0.984, 0.983, 0.984, 0.9838,
      0.9838, 0.9838, 0.9838, 0.9858, 0.9916, 0.9916, 0.9976, 0.9916, 0.9916, 0.9924, 0.9916, 0.9916,
      0.9916, 0.9916, 0.9916, 0.9924, 0.9924, 0.9956, 0.9956, 0.9962, 0.9962, 0.9978, 0.9978, 0.9978,
      0.9978, 0.9978, 0.9978, 0.9978, 0.9978, 0.9978, 0.9982, 0.9982, 0.9982, 0.9982, 0.9982, 0.9982,
      0.9982, 0.9982, 0.9982, 0.9982, 0.9982, 0.9982, 0.9982, 0.9982, 0.9982, 0.9982, 0.9982, 0.9992,
      0.9992, 0.9992, 0.9992, 0.9992, 0.9992, 0.9992, 0.9992, 0.9992, 0.9992, 0.9992, 0.9992, 0.9992,
      0.9992, 0.9992, 0.9992, 0.9992, 0.9992, 0.9992, 0.9992, 0.9992, 0.9992, 0.9992, 0.9992, 0.9992,
      0.9992, 0.9992, 0.9992, 0.9992]
    by_fit: [0.6914, 0.9396, 0.9396, 0.9396, 0.96, 0.96, 0.96, 0.96, 0.96, 0.96, 0.96, 0.96, 0.96, 0.96,
      0.96, 0.96, 0.96, 0.96, 0.96, 0.96, 0.96, 0.96, 0.96, 0.96, 0.96, 0.96, 0.96, 0.9704, 0.9704, 0.9704,
      0.9704, 0.9704, 0.9704, 0.9704, 0.9712, 0.9712, 0.9814, 0.9814, 0.9824, 0.9824, 0.9824, 0.9824,
      0.9824, 0.9824, 0.9826, 0.9826, 0.9826, 0.9826, 0.9826, 0.9826, 0.9826, 0.983, 0.983, 0.983, 0.9886,
      0.9886, 0.9886, 0.9886, 0.9886, 0.9886, 0.9886, 0.9886, 0.9886, 0.9886, 0.9916, 0.9916, 0.9976,
      0.9976, 0.9976, 0.9976, 0.9976, 0.9976, 0.9976, 0.9976, 0.9976, 0.9976, 0.9976, 0.9976, 0.9976,
      0.9976, 0.9976, 0.9976, 0.9976, 0.9976, 0.9978, 0.9978, 0.9978, 0.9978, 0.9978, 0.9978, 0.9978,
      0.9978, 0.9978, 0.9978, 0.9978, 0.9982, 0.9982, 0.9982, 0.9982, 0.9982, 0.9982, 0.9982, 0.9982,
      0.9982, 0.9982, 0.9982, 0.9982, 0.9992, 0.9992, 0.9992, 0.9992, 0.9992, 0.9992, 0.9992, 0.9992,
      0.9992, 0.9992, 0.9992, 0.9992, 0.9992, 0.9992, 0.9992, 0.9992, 0.9992, 0.9992, 0.9992, 0.9992,
      0.9992, 0.9992, 0.9992, 0.9992, 0.9992, 0.9992, 0.9992, 0.9992]
    fit_seconds: 0.004729328999928839
    accuracy: 0.9992
    fresh_accuracy: 0.5976
  twin: 2decafe9
  origin: aed1f9fb
  checksum: 528b15af3723
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [1, 2, 3, 9, 10, 12, 13, 14, 15, 18, 20, 22, 23, 25, 26, 29, 31, 32, 35, 37, 41]
    by_iteration: [0.6914, 0.9396, 0.6588, 0.8504, 0.96, 0.8548, 0.7478, 0.669, 0.799, 0.8486, 0.7242,
      0.6708, 0.93, 0.7376, 0.7912, 0.8026, 0.6586, 0.6452, 0.6404, 0.6672, 0.9416, 0.8734, 0.9848, 0.6782,
      0.9766, 0.7152, 0.8752, 0.7462, 0.6624, 0.6594, 0.676, 0.8264, 0.7368, 0.858, 0.937, 0.7228, 0.925,
      0.7142, 0.8934, 0.6352, 0.9132, 0.6796, 0.8734, 0.7966, 0.6838, 0.7102, 0.6496, 0.687, 0.9672, 0.9146,
      0.7134, 0.8192, 0.6372, 0.8776, 0.9316, 0.7906, 0.7406, 0.639, 0.6872, 0.854, 0.8386, 0.875, 0.6378,
      0.9694, 0.8944, 0.7118, 0.6442, 0.7076, 0.9682, 0.6282, 0.678, 0.941, 0.6466, 0.7246, 0.6534, 0.923,
      0.6574, 0.6704, 0.8764, 0.9022, 0.9212, 0.6546, 0.9254, 0.6768, 0.6798, 0.7562, 0.743, 0.699, 0.772,
      0.798, 0.754, 0.6684, 0.8598, 0.937, 0.859, 0.7516, 0.7298, 0.868, 0.7258, 0.7134]
    by_fit: [0.6914, 0.9396, 0.9396, 0.9396, 0.96, 0.96, 0.96, 0.96, 0.96, 0.96, 0.96, 0.96, 0.96, 0.96,
      0.96, 0.96, 0.96, 0.96, 0.96, 0.96, 0.96, 0.96, 0.9848, 0.9848, 0.9848, 0.9848, 0.9848, 0.9848,
      0.9848, 0.9848, 0.9848, 0.9848, 0.9848, 0.9848, 0.9848, 0.9848, 0.9848, 0.9848, 0.9848, 0.9848,
      0.9848, 0.9848, 0.9848, 0.9848, 0.9848, 0.9848, 0.9848, 0.9848, 0.9848, 0.9848, 0.9848, 0.9848,
      0.9848, 0.9848, 0.9848, 0.9848, 0.9848, 0.9848, 0.9848, 0.9848, 0.9848, 0.9848, 0.9848, 0.9848,
      0.9848, 0.9848, 0.9848, 0.9848, 0.9848, 0.9848, 0.9848, 0.9848, 0.9848, 0.9848, 0.9848, 0.9848,
      0.9848, 0.9848, 0.9848, 0.9848, 0.9848, 0.9848, 0.9848, 0.9848, 0.9848, 0.9848, 0.9848, 0.9848,
      0.9848, 0.9848, 0.9848, 0.9848, 0.9848, 0.9848, 0.9848, 0.9848, 0.9848, 0.9848, 0.9848, 0.9848]
    fit_seconds: 0.0032762950000915225
    accuracy: 0.9848
    fresh_accuracy: 0.4484
  twin: 394b98cf
  origin: aed1f9fb
  checksum: 7c25d9e866c1
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.00293962199998532
    accuracy: 0.846
    fresh_accuracy: 0.6266
  twin: f2cdb1fc
  origin: aed1f9fb
  checksum: 8f69ba6b0dcc
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.05
    classifier: NB
    selector: GA-LVW
  result:
    features: [7, 10, 11, 12, 14, 16, 17, 18, 19, 21, 22, 27, 28, 29, 31, 34, 35, 36, 38, 39, 40, 41]
    by_iteration: [0.6402, 0.6388, 0.6404, 0.6514, 0.649, 0.649, 0.6496, 0.6496, 0.6498, 0.6496, 0.6496,
      0.6496, 0.6496, 0.6496, 0.6496, 0.6496, 0.6496, 0.6496, 0.6496, 0.6496, 0.6496, 0.6496, 0.6496,
      0.6496, 0.651, 0.6496, 0.6496, 0.6496, 0.6496, 0.6496, 0.6496, 0.6496, 0.6496, 0.6496, 0.6496, 0.6496,
      0.6514, 0.6514, 0.6514, 0.6514, 0.6514, 0.6514, 0.6514, 0.6514, 0.6514, 0.6514, 0.6514, 0.6514,
      0.6514, 0.6514, 0.6514, 0.6514, 0.6514, 0.6514, 0.6514, 0.652, 0.6536, 0.652, 0.652, 0.6522, 0.6522,
      0.6522, 0.6522, 0.6522, 0.6522, 0.6522, 0.6522, 0.6522, 0.6522, 0.6522, 0.6522, 0.6522, 0.6522,
      0.6522, 0.6522, 0.6524, 0.6524, 0.6524, 0.6524, 0.6524, 0.6524, 0.6524, 0.6526, 0.6526, 0.6526,
      0.6526, 0.6526, 0.6526, 0.6526, 0.6526, 0.6526, 0.6526, 0.6526, 0.6526, 0.6526, 0.6526, 0.6526,
      0.6526, 0.6526, 0.6526]
    by_fit: [0.613, 0.613, 0.613, 0.6388, 0.6388, 0.6388, 0.6402, 0.6402, 0.6402, 0.6402, 0.6402, 0.6402,
      0.6402, 0.6402, 0.6402, 0.6402, 0.6402, 0.6402, 0.6402, 0.6402, 0.6402, 0.6402, 0.6402, 0.6402,
      0.6402, 0.6402, 0.6404, 0.6404, 0.6404, 0.6514, 0.6514, 0.6514, 0.6514, 0.6514, 0.6514, 0.6514,
      0.6514, 0.6514, 0.6514, 0.6514, 0.6514, 0.6514, 0.6514, 0.6514, 0.6514, 0.6514, 0.6514, 0.6514,
      0.6514, 0.6514, 0.6514, 0.6514, 0.6514, 0.6514, 0.6514, 0.6514, 0.6514, 0.6514, 0.6514, 0.6514,
      0.6514, 0.6514, 0.6514, 0.6514, 0.6514, 0.6514, 0.6514, 0.6514, 0.6514, 0.6514, 0.6514, 0.6514,
      0.6514, 0.6514, 0.6514, 0.6514, 0.6514, 0.6514, 0.6514, 0.6514, 0.652, 0.652, 0.6536, 0.6536, 0.6536,
      0.6536, 0.6536, 0.6536, 0.6536, 0.6536, 0.6536, 0.6536, 0.6536, 0.6536, 0.6536, 0.6536, 0.6536,
      0.6536, 0.6536, 0.6536, 0.6536, 0.6536, 0.6536, 0.6536, 0.6536, 0.6536, 0.6536, 0.6536, 0.6536,
      0.6536, 0.6536, 0.6536, 0.6536, 0.6536, 0.6536, 0.6536, 0.6536, 0.6536]
    fit_seconds: 0.0050950739999962025
    accuracy: 0.6536
    fresh_accuracy: 0.6246
  twin: bd21584e
  origin: a69a8e1e
  checksum: 60db73abbea9
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.05
    classifier: NB
    selector: LVW
  result:
    features: [1, 8, 10, 12, 14, 16, 20, 24, 25, 27, 28, 30, 31, 34, 36, 39, 40]
    by_iteration: [0.613, 0.6128, 0.6084, 0.6388, 0.6192, 0.6162, 0.6402, 0.6266, 0.6126, 0.6064, 0.505,
      0.6346, 0.6164, 0.615, 0.6244, 0.6124, 0.6122, 0.609, 0.539, 0.6164, 0.611, 0.601, 0.6328, 0.6648,
      0.5078, 0.6222, 0.6152, 0.6112, 0.6114, 0.6144, 0.5896, 0.6134, 0.6076, 0.6502, 0.657, 0.5998, 0.6058,
      0.5696, 0.6552, 0.6238, 0.6238, 0.624, 0.621, 0.5892, 0.6178, 0.6098, 0.6114, 0.6414, 0.5912, 0.608,
      0.6344, 0.689, 0.5604, 0.6102, 0.6022, 0.6266, 0.6102, 0.6144, 0.62, 0.5928, 0.6084, 0.708, 0.6226,
      0.6054, 0.613, 0.638, 0.6072, 0.6132, 0.6106, 0.6376, 0.5352, 0.5874, 0.5954, 0.6204, 0.6226, 0.6148,
      0.5314, 0.6152, 0.5948, 0.61, 0.6544, 0.637, 0.7434, 0.6166, 0.6304, 0.6244, 0.6118, 0.6184, 0.6092,
      0.6246, 0.6032, 0.6294, 0.6116, 0.5222, 0.6192, 0.608, 0.6154, 0.6062, 0.609, 0.623]
    by_fit: [0.613, 0.613, 0.613, 0.6388, 0.6388, 0.6388, 0.6402, 0.6402, 0.6402, 0.6402, 0.6402, 0.6402,
      0.6402, 0.6402, 0.6402, 0.6402, 0.6402, 0.6402, 0.6402, 0.6402, 0.6402, 0.6402, 0.6402, 0.6648,
      0.6648, 0.6648, 0.6648, 0.6648, 0.6648, 0.6648, 0.6648, 0.6648, 0.6648, 0.6648, 0.6648, 0.6648,
      0.6648, 0.6648, 0.6648, 0.6648, 0.6648, 0.6648, 0.6648, 0.6648, 0.6648, 0.6648, 0.6648, 0.6648,
      0.6648, 0.6648, 0.6648, 0.689, 0.689, 0.689, 0.689, 0.689, 0.689, 0.689, 0.689, 0.689, 0.689, 0.708,
      0.708, 0.708, 0.708, 0.708, 0.708, 0.708, 0.708, 0.708, 0.708, 0.708, 0.708, 0.708, 0.708, 0.708,
      0.708, 0.708, 0.708, 0.708, 0.708, 0.708, 0.7434, 0.7434, 0.7434, 0.7434, 0.7434, 0.7434, 0.7434,
      0.7434, 0.7434, 0.7434, 0.7434, 0.7434, 0.7434, 0.7434, 0.7434, 0.7434, 0.7434, 0.7434]
    fit_seconds: 0.007590462999985448
    accuracy: 0.7434
    fresh_accuracy: 0.6094
  twin: a594fe9e
  origin: a69a8e1e
  checksum: 1ea2eb082abe
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.05
    classifier: NB
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.004009097000050588
    accuracy: 0.6284
    fresh_accuracy: 0.61
  twin: f7f714b0
  origin: a69a8e1e
  checksum: 2841a5924446
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.05
    classifier: NB
    selector: GA-LVW
  result:
    features: [1, 2, 4, 5, 6, 7, 8, 13, 19, 20, 22, 23, 24, 25, 31, 36, 39, 41]
    by_iteration: [0.6474, 0.6538, 0.6554, 0.6554, 0.6554, 0.6554, 0.6554, 0.6554, 0.6554, 0.6554, 0.6554,
      0.6554, 0.6554, 0.667, 0.667, 0.667, 0.667, 0.6674, 0.6674, 0.6674, 0.6674, 0.6674, 0.6674, 0.6674,
      0.6674, 0.6684, 0.6708, 0.6708, 0.7262, 0.7262, 0.727, 0.727, 0.7272, 0.7272, 0.7272, 0.7288, 0.7292,
      0.7292, 0.7292, 0.7272, 0.7272, 0.7272, 0.7276, 0.7276, 0.7276, 0.7276, 0.7278, 0.7278, 0.7278,
      0.7278, 0.7284, 0.7284, 0.7284, 0.7284, 0.7284, 0.7284, 0.7288, 0.736, 0.7288, 0.7918, 0.7918, 0.7918,
      0.7918, 0.7918, 0.7918, 0.7958, 0.7958, 0.7958, 0.7958, 0.7958, 0.7958, 0.7958, 0.7958, 0.8008,
      0.8008, 0.8008, 0.8008, 0.8008, 0.815, 0.815, 0.8194, 0.8194, 0.8194, 0.8194, 0.8194, 0.8194, 0.8194,
      0.8194, 0.8194, 0.8194, 0.822, 0.822, 0.822, 0.822, 0.8242, 0.8248, 0.8248, 0.8248, 0.8248, 0.8254]
    by_fit: [0.4802, 0.6474, 0.6474, 0.6474, 0.6474, 0.6474, 0.6474, 0.6474, 0.6474, 0.6474, 0.6538, 0.6538,
      0.6538, 0.6538, 0.6538, 0.6538, 0.6538, 0.6554, 0.6554, 0.6554, 0.6554, 0.6554, 0.6554, 0.6554,
      0.6554, 0.6554, 0.6554, 0.667, 0.667, 0.667, 0.667, 0.667, 0.6674, 0.6674, 0.6674, 0.6674, 0.6674,
      0.6684, 0.6684, 0.6708, 0.6708, 0.7262, 0.7262, 0.7262, 0.7262, 0.7262, 0.7262, 0.7262, 0.727, 0.7272,
      0.7272, 0.7272, 0.7288, 0.7288, 0.7288, 0.7292, 0.7292, 0.7292, 0.7292, 0.7292, 0.7292, 0.7292,
      0.7292, 0.7292, 0.7292, 0.7292, 0.7292, 0.7292, 0.7292, 0.7292, 0.7292, 0.7292, 0.7292, 0.7292,
      0.7292, 0.7292, 0.7292, 0.7292, 0.7292, 0.7292, 0.7292, 0.7292, 0.736, 0.736, 0.736, 0.7918, 0.7918,
      0.7918, 0.7918, 0.7918, 0.7918, 0.7958, 0.7958, 0.7958, 0.7958, 0.7958, 0.7958, 0.7958, 0.7958,
      0.7958, 0.7958, 0.7958, 0.8008, 0.8008, 0.8008, 0.815, 0.8194, 0.8194, 0.8194, 0.8194, 0.8194, 0.8194,
      0.8194, 0.8194, 0.8194, 0.8194, 0.822, 0.822, 0.8242, 0.8242, 0.8242, 0.8242, 0.8248, 0.8248, 0.8248,
      0.8248, 0.8248, 0.8248, 0.8248, 0.8248, 0.8254]
    fit_seconds: 0.005188428999986172
    accuracy: 0.8254
    fresh_accuracy: 0.6736
  twin: bd21584e
  origin: aed1f9fb
  checksum: 7a7a06d99aaa
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.05
    classifier: NB
    selector: LVW
  result:
    features: [1, 3, 4, 5, 11, 15, 16, 18, 19, 24, 26, 29, 31, 33, 40, 41]
    by_iteration: [0.4802, 0.6474, 0.5574, 0.5958, 0.602, 0.6058, 0.6036, 0.5956, 0.6, 0.608, 0.6056,
      0.565, 0.604, 0.6648, 0.5578, 0.6212, 0.6122, 0.6128, 0.605, 0.6052, 0.5702, 0.6052, 0.6008, 0.5716,
      0.6496, 0.5862, 0.4344, 0.556, 0.6072, 0.5542, 0.6046, 0.6122, 0.6274, 0.605, 0.623, 0.605, 0.6606,
      0.5224, 0.5792, 0.5874, 0.6028, 0.6118, 0.609, 0.5884, 0.586, 0.6074, 0.4972, 0.5802, 0.6038, 0.6026,
      0.6062, 0.627, 0.605, 0.5988, 0.608, 0.6184, 0.6142, 0.5848, 0.6178, 0.591, 0.5816, 0.587, 0.6128,
      0.594, 0.5314, 0.6096, 0.5854, 0.5954, 0.6492, 0.6024, 0.6212, 0.566, 0.581, 0.5318, 0.5078, 0.6022,
      0.6118, 0.6078, 0.601, 0.6066, 0.6038, 0.5776, 0.6224, 0.6144, 0.5968, 0.5504, 0.6284, 0.6126, 0.604,
      0.6032, 0.6116, 0.6058, 0.5812, 0.5682, 0.6652, 0.5652, 0.6084, 0.6274, 0.6808, 0.5946]
    by_fit: [0.4802, 0.6474, 0.6474, 0.6474, 0.6474, 0.6474, 0.6474, 0.6474, 0.6474, 0.6474, 0.6474, 0.6474,
      0.6474, 0.6648, 0.6648, 0.6648, 0.6648, 0.6648, 0.6648, 0.6648, 0.6648, 0.6648, 0.6648, 0.6648,
      0.6648, 0.6648, 0.6648, 0.6648, 0.6648, 0.6648, 0.6648, 0.6648, 0.6648, 0.6648, 0.6648, 0.6648,
      0.6648, 0.6648, 0.6648, 0.6648, 0.6648, 0.6648, 0.6648, 0.6648, 0.6648, 0.6648, 0.6648, 0.6648,
      0.6648, 0.6648, 0.6648, 0.6648, 0.6648, 0.6648, 0.6648, 0.6648, 0.6648, 0.6648, 0.6648, 0.6648,
      0.6648, 0.6648, 0.6648, 0.6648, 0.6648, 0.6648, 0.6648, 0.6648, 0.6648, 0.6648, 0.6648, 0.6648,
      0.6648, 0.6648, 0.6648, 0.6648, 0.6648, 0.6648, 0.6648, 0.6648, 0.6648, 0.6648, 0.6648, 0.6648,
      0.6648, 0.6648, 0.6648, 0.6648, 0.6648, 0.6648, 0.6648, 0.6648, 0.6648, 0.6648, 0.6652, 0.6652,
      0.6652, 0.6652, 0.6808, 0.6808]
    fit_seconds: 0.00595399400003771
    accuracy: 0.6808
    fresh_accuracy: 0.6422
  twin: a594fe9e
  origin: aed1f9fb
  checksum: 55a86e646895
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.05
    classifier: NB
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0068416090000482654
    accuracy: 0.6032
    fresh_accuracy: 0.6416
  twin: f7f714b0
  origin: aed1f9fb
  checksum: 068802e6a8b8
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.05
    classifier: NB
    selector: GA-LVW
  result:
    features: [5, 7, 8, 10, 12, 13, 15, 16, 28, 31, 34, 38, 40, 41]
    by_iteration: [0.6362, 0.6382, 0.6378, 0.6438, 0.6438, 0.6474, 0.6474, 0.6474, 0.6474, 0.6486, 0.6486,
      0.6486, 0.6494, 0.6506, 0.6506, 0.6488, 0.6504, 0.6504, 0.6488, 0.6488, 0.6498, 0.6488, 0.6498,
      0.649, 0.649, 0.649, 0.649, 0.649, 0.649, 0.649, 0.6492, 0.649, 0.649, 0.649, 0.649, 0.649, 0.649,
      0.649, 0.649, 0.6494, 0.6506, 0.6506, 0.651, 0.6506, 0.651, 0.651, 0.651, 0.652, 0.6536, 0.6538,
      0.6528, 0.6536, 0.6536, 0.6536, 0.6544, 0.6544, 0.6544, 0.6548, 0.6548, 0.6544, 0.6544, 0.663, 0.663,
      0.663, 0.663, 0.663, 0.663, 0.663, 0.663, 0.663, 0.6668, 0.6682, 0.6682, 0.679, 0.679, 0.68, 0.68,
      0.6812, 0.6812, 0.6812, 0.6812, 0.6812, 0.682, 0.6858, 0.6858, 0.6858, 0.686, 0.686, 0.6866, 0.6858,
      0.6862, 0.6866, 0.6866, 0.6862, 0.6862, 0.6862, 0.6862, 0.6862, 0.6866, 0.6866]
    by_fit: [0.5976, 0.5976, 0.5976, 0.62, 0.6362, 0.6362, 0.6362, 0.6362, 0.6362, 0.6362, 0.6362, 0.6362,
      0.6362, 0.6382, 0.6382, 0.6382, 0.6382, 0.6382, 0.6382, 0.6382, 0.6382, 0.6382, 0.6382, 0.6382,
      0.6438, 0.6438, 0.6438, 0.6438, 0.6438, 0.6438, 0.6438, 0.6438, 0.6474, 0.6474, 0.6474, 0.6474,
      0.6474, 0.6474, 0.6474, 0.6474, 0.6474, 0.6486, 0.6486, 0.6486, 0.6494, 0.6494, 0.6494, 0.6494,
      0.6494, 0.6506, 0.6506, 0.6506, 0.6506, 0.6506, 0.6506, 0.6506, 0.6506, 0.6506, 0.6506, 0.6506,
      0.6506, 0.6506, 0.6506, 0.6506, 0.6506, 0.6506, 0.6506, 0.6506, 0.6506, 0.6506, 0.6506, 0.6506,
      0.6506, 0.6506, 0.6506, 0.651, 0.651, 0.651, 0.651, 0.651, 0.651, 0.651, 0.651, 0.652, 0.652, 0.6536,
      0.6536, 0.6536, 0.6536, 0.6536, 0.6538, 0.6538, 0.6538, 0.6538, 0.6538, 0.6538, 0.6544, 0.6544,
      0.6544, 0.6548, 0.6548, 0.6548, 0.6548, 0.6552, 0.663, 0.663, 0.663, 0.663, 0.6668, 0.6682, 0.6682,
      0.6682, 0.6686, 0.6686, 0.679, 0.679, 0.679, 0.68, 0.68, 0.6812, 0.6812, 0.6812, 0.6812, 0.6812,
      0.682, 0.682, 0.6858, 0.686, 0.686, 0.6866, 0.6866, 0.6866, 0.6866, 0.6866, 0.6866, 0.6866, 0.6866,
      0.6866, 0.6866, 0.6866, 0.6866, 0.6866, 0.6866]
    fit_seconds: 0.003585784000051717
    accuracy: 0.6866
    fresh_accuracy: 0.6398
  twin: bd21584e
  origin: aed1f9fb
  checksum: e4f25c9eaf71
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.05
    classifier: NB
    selector: LVW
  result:
    features: [3, 4, 7, 10, 11, 12, 13, 14, 15, 18, 20, 23, 24, 28, 33, 34, 38, 39, 40]
    by_iteration: [0.5976, 0.5606, 0.5764, 0.62, 0.6362, 0.6186, 0.6, 0.5882, 0.6114, 0.6294, 0.5888,
      0.586, 0.6412, 0.601, 0.6146, 0.6288, 0.5896, 0.595, 0.5956, 0.6004, 0.6212, 0.6174, 0.6046, 0.6008,
      0.6154, 0.5936, 0.6142, 0.5824, 0.59, 0.6014, 0.5958, 0.5942, 0.596, 0.6282, 0.5648, 0.5986, 0.6212,
      0.5922, 0.5356, 0.5936, 0.6198, 0.6, 0.6162, 0.6162, 0.5932, 0.5916, 0.5918, 0.6014, 0.5902, 0.6222,
      0.6012, 0.6422, 0.5926, 0.5508, 0.615, 0.5848, 0.5924, 0.5976, 0.584, 0.5982, 0.5356, 0.6498, 0.596,
      0.6172, 0.6222, 0.5982, 0.5974, 0.5766, 0.5954, 0.5724, 0.5968, 0.6092, 0.5908, 0.5974, 0.6, 0.6106,
      0.6016, 0.602, 0.6078, 0.5474, 0.6376, 0.594, 0.518, 0.5938, 0.598, 0.5942, 0.5982, 0.5862, 0.6008,
      0.5828, 0.624, 0.5864, 0.614, 0.6246, 0.6108, 0.5976, 0.5978, 0.5576, 0.6014, 0.5996]
    by_fit: [0.5976, 0.5976, 0.5976, 0.62, 0.6362, 0.6362, 0.6362, 0.6362, 0.6362, 0.6362, 0.6362, 0.6362,
      0.6412, 0.6412, 0.6412, 0.6412, 0.6412, 0.6412, 0.6412, 0.6412, 0.6412, 0.6412, 0.6412, 0.6412,
      0.6412, 0.6412, 0.6412, 0.6412, 0.6412, 0.6412, 0.6412, 0.6412, 0.6412, 0.6412, 0.6412, 0.6412,
      0.6412, 0.6412, 0.6412, 0.6412, 0.6412, 0.6412, 0.6412, 0.6412, 0.6412, 0.6412, 0.6412, 0.6412,
      0.6412, 0.6412, 0.6412, 0.6422, 0.6422, 0.6422, 0.6422, 0.6422, 0.6422, 0.6422, 0.6422, 0.6422,
      0.6422, 0.6498, 0.6498, 0.6498, 0.6498, 0.6498, 0.6498, 0.6498, 0.6498, 0.6498, 0.6498, 0.6498,
      0.6498, 0.6498, 0.6498, 0.6498, 0.6498, 0.6498, 0.6498, 0.6498, 0.6498, 0.6498, 0.6498, 0.6498,
      0.6498, 0.6498, 0.6498, 0.6498, 0.6498, 0.6498, 0.6498, 0.6498, 0.6498, 0.6498, 0.6498, 0.6498,
      0.6498, 0.6498, 0.6498, 0.6498]
    fit_seconds: 0.004088867000064056
    accuracy: 0.6498
    fresh_accuracy: 0.5294
  twin: a594fe9e
  origin: aed1f9fb
  checksum: 70421621b2f1
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.05
    classifier: NB
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.006578715999921769
    accuracy: 0.6068
    fresh_accuracy: 0.6204
  twin: f7f714b0
  origin: aed1f9fb
  checksum: 025b82c66dcb
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.05
    classifier: SVM
    selector: GA-LVW
  result:
    features: [1, 4, 7, 9, 10, 12, 15, 17, 19, 20, 22, 25, 26, 28, 31, 32, 34, 37, 39, 40]
    by_iteration: [0.7126, 0.7504, 0.7772, 0.7772, 0.7672, 0.7682, 0.7682, 0.7858, 0.771, 0.7686, 0.7686,
      0.7686, 0.7686, 0.7716, 0.7716, 0.7716, 0.7716, 0.7716, 0.7716, 0.774, 0.774, 0.774, 0.774, 0.775,
      0.7814, 0.775, 0.7894, 0.7894, 0.775, 0.775, 0.775, 0.775, 0.7894, 0.7894, 0.7898, 0.7898, 0.7898,
      0.7898, 0.7898, 0.792, 0.79, 0.801, 0.801, 0.8034, 0.8034, 0.8034, 0.8034, 0.8034, 0.8034, 0.8034,
      0.8034, 0.808, 0.808, 0.808, 0.808, 0.8088, 0.8132, 0.809, 0.8402, 0.8402, 0.85, 0.85, 0.85, 0.85,
      0.85, 0.85, 0.85, 0.85, 0.85, 0.85, 0.85, 0.85, 0.85, 0.85, 0.85, 0.8504, 0.8514, 0.8514, 0.8514,
      0.8574, 0.8574, 0.8574, 0.8574, 0.8574, 0.8576, 0.8576, 0.8582, 0.8582, 0.8582, 0.8582, 0.8582,
      0.8582, 0.8582, 0.8582, 0.8582, 0.8582, 0.8582, 0.8596, 0.8596, 0.8596]
    by_fit: [0.6888, 0.6888, 0.6888, 0.7, 0.7126, 0.7126, 0.7126, 0.7126, 0.7126, 0.7126, 0.7126, 0.7126,
      0.7126, 0.7126, 0.7126, 0.7126, 0.7126, 0.7504, 0.7504, 0.7504, 0.7504, 0.7772, 0.7772, 0.7772,
      0.7772, 0.7772, 0.7772, 0.7772, 0.7772, 0.7772, 0.7772, 0.7772, 0.7772, 0.7772, 0.7772, 0.7772,
      0.7772, 0.7772, 0.7772, 0.7772, 0.7772, 0.7858, 0.7858, 0.7858, 0.7858, 0.7858, 0.7858, 0.7858,
      0.7858, 0.7858, 0.7858, 0.7858, 0.7858, 0.7858, 0.7858, 0.7858, 0.7858, 0.7858, 0.7858, 0.7858,
      0.7894, 0.7894, 0.7894, 0.7894, 0.7894, 0.7894, 0.7894, 0.7898, 0.7898, 0.7898, 0.7898, 0.7898,
      0.792, 0.792, 0.792, 0.801, 0.801, 0.8034, 0.8034, 0.8034, 0.8034, 0.8034, 0.8034, 0.808, 0.808,
      0.8088, 0.8088, 0.8132, 0.8132, 0.8402, 0.8402, 0.8402, 0.8402, 0.85, 0.85, 0.85, 0.85, 0.85, 0.85,
      0.85, 0.85, 0.85, 0.8504, 0.8504, 0.8514, 0.8514, 0.8514, 0.8574, 0.8574, 0.8574, 0.8574, 0.8574,
      0.8574, 0.8576, 0.8582, 0.8582, 0.8582, 0.8582, 0.8582, 0.8582, 0.8582, 0.8582, 0.8582, 0.8582,
      0.8582, 0.8582, 0.8596]
    fit_seconds: 0.22565248199998678
    accuracy: 0.8596
    fresh_accuracy: 0.5622
  twin: a105ad21
  origin: a69a8e1e
  checksum: 490d43b0be1b
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.05
    classifier: SVM
    selector: LVW
  result:
    features: [1, 3, 4, 6, 9, 10, 16, 17, 19, 20, 25, 26, 28, 30, 34, 37, 40, 41]
    by_iteration: [0.6888, 0.6056, 0.6522, 0.7, 0.7126, 0.6856, 0.6906, 0.7098, 0.672, 0.6226, 0.5644,
      0.697, 0.725, 0.6992, 0.691, 0.6952, 0.6838, 0.6662, 0.5994, 0.6992, 0.6772, 0.6686, 0.683, 0.6754,
      0.555, 0.7156, 0.7272, 0.675, 0.6498, 0.6712, 0.5714, 0.7022, 0.6468, 0.7062, 0.741, 0.6024, 0.6586,
      0.6656, 0.7406, 0.717, 0.6728, 0.6748, 0.7098, 0.5762, 0.7036, 0.646, 0.688, 0.6518, 0.6274, 0.6456,
      0.7188, 0.7498, 0.6392, 0.6526, 0.6966, 0.7474, 0.621, 0.7114, 0.6594, 0.6892, 0.6576, 0.7894, 0.7014,
      0.6816, 0.703, 0.7218, 0.6438, 0.6728, 0.6258, 0.685, 0.6122, 0.5514, 0.5954, 0.723, 0.6622, 0.694,
      0.5872, 0.6922, 0.603, 0.6634, 0.8022, 0.7058, 0.7788, 0.7074, 0.7254, 0.675, 0.675, 0.6442, 0.6588,
      0.6698, 0.6312, 0.7062, 0.5752, 0.6072, 0.7066, 0.632, 0.67, 0.5848, 0.6566, 0.6234]
    by_fit: [0.6888, 0.6888, 0.6888, 0.7, 0.7126, 0.7126, 0.7126, 0.7126, 0.7126, 0.7126, 0.7126, 0.7126,
      0.725, 0.725, 0.725, 0.725, 0.725, 0.725, 0.725, 0.725, 0.725, 0.725, 0.725, 0.725, 0.725, 0.725,
      0.7272, 0.7272, 0.7272, 0.7272, 0.7272, 0.7272, 0.7272, 0.7272, 0.741, 0.741, 0.741, 0.741, 0.741,
      0.741, 0.741, 0.741, 0.741, 0.741, 0.741, 0.741, 0.741, 0.741, 0.741, 0.741, 0.741, 0.7498, 0.7498,
      0.7498, 0.7498, 0.7498, 0.7498, 0.7498, 0.7498, 0.7498, 0.7498, 0.7894, 0.7894, 0.7894, 0.7894,
      0.7894, 0.7894, 0.7894, 0.7894, 0.7894, 0.7894, 0.7894, 0.7894, 0.7894, 0.7894, 0.7894, 0.7894,
      0.7894, 0.7894, 0.7894, 0.8022, 0.8022, 0.8022, 0.8022, 0.8022, 0.8022, 0.8022, 0.8022, 0.8022,
      0.8022, 0.8022, 0.8022, 0.8022, 0.8022, 0.8022, 0.8022, 0.8022, 0.8022, 0.8022, 0.8022]
    fit_seconds: 0.23784411100001535
    accuracy: 0.8022
    fresh_accuracy: 0.557
  twin: 17c1cefc
  origin: a69a8e1e
  checksum: d0ff250db681
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.05
    classifier: SVM
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.10993547099997159
    accuracy: 0.717
    fresh_accuracy: 0.642
  twin: eb8b3d66
  origin: a69a8e1e
  checksum: 51abd59b9658
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.05
    classifier: SVM
    selector: GA-LVW
  result:
    features: [1, 2, 12, 17, 19, 20, 23, 24, 25, 27, 29, 30, 31, 33, 38, 39, 40]
    by_iteration: [0.6638, 0.6824, 0.6806, 0.6806, 0.6818, 0.6818, 0.6818, 0.6818, 0.6818, 0.6818, 0.6988,
      0.6988, 0.6988, 0.7064, 0.7064, 0.7064, 0.7064, 0.7064, 0.7064, 0.7064, 0.7064, 0.7064, 0.7064,
      0.7064, 0.7068, 0.7122, 0.7122, 0.7122, 0.754, 0.754, 0.754, 0.754, 0.7628, 0.7628, 0.7628, 0.766,
      0.766, 0.766, 0.766, 0.7638, 0.7652, 0.764, 0.772, 0.772, 0.7724, 0.7724, 0.7726, 0.7752, 0.7752,
      0.7752, 0.7752, 0.8148, 0.8148, 0.8148, 0.8148, 0.8148, 0.8178, 0.8178, 0.8174, 0.8596, 0.8596,
      0.8596, 0.8596, 0.8596, 0.8596, 0.8602, 0.8664, 0.8666, 0.8664, 0.8664, 0.8664, 0.8666, 0.8666,
      0.8664, 0.8664, 0.8664, 0.8664, 0.8664, 0.8664, 0.8664, 0.8664, 0.8664, 0.8664, 0.8664, 0.8664,
      0.8664, 0.8664, 0.8664, 0.8664, 0.8664, 0.8686, 0.8686, 0.8686, 0.8686, 0.869, 0.869, 0.871, 0.871,
      0.869, 0.869]
    by_fit: [0.575, 0.6228, 0.6446, 0.6634, 0.6634, 0.6634, 0.6634, 0.6638, 0.6638, 0.6638, 0.671, 0.6824,
      0.6824, 0.6824, 0.6824, 0.6824, 0.6824, 0.6824, 0.6824, 0.6824, 0.6824, 0.6824, 0.6824, 0.6824,
      0.6988, 0.7064, 0.7064, 0.7064, 0.7064, 0.7064, 0.7064, 0.7064, 0.7064, 0.7064, 0.7064, 0.7068,
      0.7122, 0.7122, 0.7122, 0.7122, 0.754, 0.754, 0.754, 0.754, 0.754, 0.754, 0.7628, 0.7628, 0.7628,
      0.7628, 0.766, 0.766, 0.766, 0.766, 0.766, 0.766, 0.766, 0.766, 0.766, 0.766, 0.772, 0.7724, 0.7724,
      0.7724, 0.7726, 0.7726, 0.7752, 0.7752, 0.7752, 0.7752, 0.7752, 0.7752, 0.7752, 0.8148, 0.8148,
      0.8148, 0.8148, 0.8148, 0.8148, 0.8148, 0.8178, 0.8178, 0.8178, 0.8178, 0.8596, 0.8596, 0.8596,
      0.8596, 0.8596, 0.8596, 0.8602, 0.8664, 0.8664, 0.8666, 0.8666, 0.8666, 0.8666, 0.8666, 0.8666,
      0.8666, 0.8666, 0.8666, 0.8666, 0.8666, 0.8666, 0.8666, 0.8666, 0.8666, 0.8666, 0.8666, 0.8666,
      0.8666, 0.8666, 0.8666, 0.8686, 0.8686, 0.8686, 0.8686, 0.869, 0.869, 0.869, 0.871, 0.871, 0.871,
      0.871, 0.871, 0.871, 0.871]
    fit_seconds: 0.3166914649999626
    accuracy: 0.871
    fresh_accuracy: 0.7104
  twin: a105ad21
  origin: aed1f9fb
  checksum: f93ff2e9f3b5
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.05
    classifier: SVM
    selector: LVW
  result:
    features: [1, 3, 4, 5, 6, 7, 11, 13, 18, 19, 24, 25, 26, 30, 31, 32, 37, 38, 39]
    by_iteration: [0.575, 0.6228, 0.6446, 0.6634, 0.6032, 0.6258, 0.6234, 0.6638, 0.6466, 0.6178, 0.5968,
      0.5368, 0.6336, 0.6938, 0.5762, 0.6692, 0.6268, 0.6292, 0.6482, 0.6172, 0.5744, 0.621, 0.6002, 0.6246,
      0.728, 0.6632, 0.5834, 0.683, 0.6384, 0.5688, 0.6166, 0.621, 0.6588, 0.6156, 0.6388, 0.6326, 0.7508,
      0.584, 0.6292, 0.6502, 0.6114, 0.6176, 0.695, 0.592, 0.6214, 0.6342, 0.4934, 0.6134, 0.6294, 0.6232,
      0.6432, 0.6386, 0.6008, 0.6726, 0.6116, 0.6412, 0.6146, 0.607, 0.6048, 0.672, 0.6702, 0.6616, 0.6152,
      0.6474, 0.6062, 0.61, 0.658, 0.6568, 0.7152, 0.6102, 0.609, 0.6046, 0.6052, 0.6084, 0.6094, 0.6318,
      0.6094, 0.6182, 0.608, 0.6092, 0.606, 0.6586, 0.6872, 0.6324, 0.7152, 0.5668, 0.6216, 0.6452, 0.6028,
      0.6156, 0.6108, 0.6354, 0.6252, 0.6274, 0.6586, 0.5998, 0.6262, 0.624, 0.702, 0.678]
    by_fit: [0.575, 0.6228, 0.6446, 0.6634, 0.6634, 0.6634, 0.6634, 0.6638, 0.6638, 0.6638, 0.6638, 0.6638,
      0.6638, 0.6938, 0.6938, 0.6938, 0.6938, 0.6938, 0.6938, 0.6938, 0.6938, 0.6938, 0.6938, 0.6938,
      0.728, 0.728, 0.728, 0.728, 0.728, 0.728, 0.728, 0.728, 0.728, 0.728, 0.728, 0.728, 0.7508, 0.7508,
      0.7508, 0.7508, 0.7508, 0.7508, 0.7508, 0.7508, 0.7508, 0.7508, 0.7508, 0.7508, 0.7508, 0.7508,
      0.7508, 0.7508, 0.7508, 0.7508, 0.7508, 0.7508, 0.7508, 0.7508, 0.7508, 0.7508, 0.7508, 0.7508,
      0.7508, 0.7508, 0.7508, 0.7508, 0.7508, 0.7508, 0.7508, 0.7508, 0.7508, 0.7508, 0.7508, 0.7508,
      0.7508, 0.7508, 0.7508, 0.7508, 0.7508, 0.7508, 0.7508, 0.7508, 0.7508, 0.7508, 0.7508, 0.7508,
      0.7508, 0.7508, 0.7508, 0.7508, 0.7508, 0.7508, 0.7508, 0.7508, 0.7508, 0.7508, 0.7508, 0.7508,
      0.7508, 0.7508]
    fit_seconds: 0.23109380899995813
    accuracy: 0.7508
    fresh_accuracy: 0.7386
  twin: 17c1cefc
  origin: aed1f9fb
  checksum: 547340bda98e
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.05
    classifier: SVM
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.1951568699999484
    accuracy: 0.6202
    fresh_accuracy: 0.6566
  twin: eb8b3d66
  origin: aed1f9fb
  checksum: 4a769e39ecab
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.05
    classifier: SVM
    selector: GA-LVW
  result:
    features: [2, 3, 6, 7, 12, 14, 15, 17, 18, 22, 24, 28, 30, 33, 34, 35, 36, 37, 38, 40, 41]
    by_iteration: [0.63, 0.6394, 0.6562, 0.6424, 0.6562, 0.6562, 0.6562, 0.6562, 0.6562, 0.6562, 0.6562,
      0.6562, 0.659, 0.6562, 0.6562, 0.6562, 0.6562, 0.6562, 0.6562, 0.6562, 0.6562, 0.6562, 0.6562, 0.6562,
      0.6562, 0.6562, 0.6562, 0.6562, 0.659, 0.659, 0.659, 0.659, 0.659, 0.659, 0.659, 0.659, 0.659, 0.659,
      0.659, 0.6594, 0.6594, 0.6594, 0.6606, 0.6606, 0.661, 0.661, 0.661, 0.661, 0.661, 0.661, 0.661,
      0.661, 0.661, 0.661, 0.661, 0.661, 0.661, 0.661, 0.661, 0.661, 0.661, 0.661, 0.661, 0.661, 0.661,
      0.661, 0.661, 0.661, 0.661, 0.661, 0.661, 0.661, 0.661, 0.661, 0.661, 0.661, 0.661, 0.6614, 0.6614,
      0.6614, 0.6614, 0.6614, 0.6614, 0.6618, 0.6618, 0.6618, 0.6618, 0.6618, 0.6618, 0.6618, 0.6664,
      0.6664, 0.6664, 0.6664, 0.6664, 0.6618, 0.6618, 0.6618, 0.6618, 0.6618]
    by_fit: [0.5948, 0.5948, 0.5948, 0.6284, 0.63, 0.63, 0.63, 0.63, 0.63, 0.63, 0.63, 0.63, 0.63, 0.6394,
      0.6394, 0.6394, 0.6394, 0.6394, 0.6394, 0.6394, 0.6562, 0.6562, 0.6562, 0.6562, 0.6562, 0.6562,
      0.6562, 0.6562, 0.6562, 0.6562, 0.6562, 0.6562, 0.6562, 0.6562, 0.6562, 0.6562, 0.6562, 0.6562,
      0.6562, 0.6562, 0.6562, 0.6562, 0.6562, 0.6562, 0.659, 0.659, 0.659, 0.659, 0.659, 0.659, 0.659,
      0.659, 0.659, 0.659, 0.659, 0.659, 0.659, 0.659, 0.659, 0.659, 0.659, 0.659, 0.659, 0.659, 0.659,
      0.659, 0.6594, 0.6594, 0.6594, 0.6594, 0.6594, 0.6606, 0.6606, 0.6606, 0.6606, 0.661, 0.661, 0.661,
      0.661, 0.661, 0.661, 0.661, 0.661, 0.661, 0.661, 0.661, 0.661, 0.661, 0.661, 0.661, 0.661, 0.661,
      0.661, 0.661, 0.661, 0.661, 0.661, 0.661, 0.661, 0.661, 0.661, 0.661, 0.6614, 0.6614, 0.6614, 0.6614,
      0.6614, 0.6614, 0.6614, 0.6618, 0.6618, 0.6618, 0.6618, 0.6618, 0.6664, 0.6664, 0.6664, 0.6664,
      0.6664, 0.6664, 0.6664, 0.6664]
    fit_seconds: 0.27040852499999346
    accuracy: 0.6664
    fresh_accuracy: 0.5392
  twin: a105ad21
  origin: aed1f9fb
  checksum: 3842bd365d20
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.05
    classifier: SVM
    selector: LVW
  result:
    features: [3, 5, 6, 7, 11, 15, 22, 26, 27, 31, 33, 34, 35, 37, 38, 39, 40]
    by_iteration: [0.5948, 0.5548, 0.579, 0.6284, 0.63, 0.6274, 0.5996, 0.5916, 0.624, 0.5934, 0.588,
      0.578, 0.5796, 0.5914, 0.597, 0.6152, 0.598, 0.591, 0.6012, 0.5904, 0.6292, 0.6206, 0.6068, 0.5898,
      0.5934, 0.602, 0.6316, 0.5798, 0.589, 0.5946, 0.575, 0.5544, 0.5814, 0.6202, 0.5676, 0.5948, 0.64,
      0.5872, 0.5164, 0.587, 0.5732, 0.598, 0.6158, 0.5708, 0.5958, 0.5862, 0.5976, 0.5974, 0.5528, 0.6132,
      0.6028, 0.6494, 0.5892, 0.5478, 0.609, 0.5836, 0.573, 0.5826, 0.5866, 0.5888, 0.5394, 0.6368, 0.5884,
      0.6108, 0.6294, 0.5868, 0.5932, 0.5768, 0.5818, 0.5746, 0.5894, 0.5746, 0.5854, 0.5794, 0.5904,
      0.5828, 0.5954, 0.5844, 0.6498, 0.5582, 0.6046, 0.5788, 0.5234, 0.5914, 0.5822, 0.5836, 0.5896,
      0.5882, 0.5924, 0.5892, 0.5976, 0.5894, 0.6346, 0.6094, 0.6364, 0.5884, 0.5932, 0.5558, 0.6, 0.594]
    by_fit: [0.5948, 0.5948, 0.5948, 0.6284, 0.63, 0.63, 0.63, 0.63, 0.63, 0.63, 0.63, 0.63, 0.63, 0.63,
      0.63, 0.63, 0.63, 0.63, 0.63, 0.63, 0.63, 0.63, 0.63, 0.63, 0.63, 0.63, 0.6316, 0.6316, 0.6316,
      0.6316, 0.6316, 0.6316, 0.6316, 0.6316, 0.6316, 0.6316, 0.64, 0.64, 0.64, 0.64, 0.64, 0.64, 0.64,
      0.64, 0.64, 0.64, 0.64, 0.64, 0.64, 0.64, 0.64, 0.6494, 0.6494, 0.6494, 0.6494, 0.6494, 0.6494,
      0.6494, 0.6494, 0.6494, 0.6494, 0.6494, 0.6494, 0.6494, 0.6494, 0.6494, 0.6494, 0.6494, 0.6494,
      0.6494, 0.6494, 0.6494, 0.6494, 0.6494, 0.6494, 0.6494, 0.6494, 0.6494, 0.6498, 0.6498, 0.6498,
      0.6498, 0.6498, 0.6498, 0.6498, 0.6498, 0.6498, 0.6498, 0.6498, 0.6498, 0.6498, 0.6498, 0.6498,
      0.6498, 0.6498, 0.6498, 0.6498, 0.6498, 0.6498, 0.6498]
    fit_seconds: 0.26861425300000974
    accuracy: 0.6498
    fresh_accuracy: 0.5346
  twin: 17c1cefc
  origin: aed1f9fb
  checksum: bf93530429b7
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.05
    classifier: SVM
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.18362996700000167
    accuracy: 0.601
    fresh_accuracy: 0.5916
  twin: eb8b3d66
  origin: aed1f9fb
  checksum: 0e2b7e95c387
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.05
    classifier: always faulty
    selector: GA-LVW
  result:
    features: [10, 34]
    by_iteration: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6]
    by_fit: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6]
    fit_seconds: 0.00247316799999453
    accuracy: 0.6
    fresh_accuracy: 0.6
  twin: ffe7bae7
  origin: a69a8e1e
  checksum: b1fb28add3af
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.05
    classifier: always faulty
    selector: LVW
  result:
    features: [3, 7, 13, 14, 16, 17, 24, 25, 30, 32, 37, 38]
    by_iteration: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6]
    by_fit: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6]
    fit_seconds: 0.0023387049999996634
    accuracy: 0.6
    fresh_accuracy: 0.6
  twin: bd3af7f9
  origin: a69a8e1e
  checksum: a4fa03bcd7f1
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.05
    classifier: always faulty
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0020795989999555786
    accuracy: 0.6
    fresh_accuracy: 0.6
  twin: eaa11782
  origin: a69a8e1e
  checksum: a0dd927c8ad4
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.05
    classifier: always faulty
    selector: GA-LVW
  result:
    features: [25, 36]
    by_iteration: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6]
    by_fit: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6]
    fit_seconds: 0.0022012080000877177
    accuracy: 0.6
    fresh_accuracy: 0.6
  twin: ffe7bae7
  origin: aed1f9fb
  checksum: 6e81e805c4b3
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.05
    classifier: always faulty
    selector: LVW
  result:
    features: [2, 3, 4, 7, 10, 16, 19, 24, 29, 33, 34, 39]
    by_iteration: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6]
    by_fit: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6]
    fit_seconds: 0.0029680359999701977
    accuracy: 0.6
    fresh_accuracy: 0.6
  twin: bd3af7f9
  origin: aed1f9fb
  checksum: 0e856fe20581
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.05
    classifier: always faulty
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0015413200000011784
    accuracy: 0.6
    fresh_accuracy: 0.6
  twin: eaa11782
  origin: aed1f9fb
  checksum: d8d8dae31c69
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.05
    classifier: always faulty
    selector: GA-LVW
  result:
    features: [24]
    by_iteration: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6]
    by_fit: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6]
    fit_seconds: 0.002830455999969672
    accuracy: 0.6
    fresh_accuracy: 0.6
  twin: ffe7bae7
  origin: aed1f9fb
  checksum: 20e97785ab75
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.05
    classifier: always faulty
    selector: LVW
  result:
    features: [5, 7, 8, 13, 20, 21, 23, 24, 25, 33, 38, 39, 40]
    by_iteration: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6]
    by_fit: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6]
    fit_seconds: 0.0024196269999947617
    accuracy: 0.6
    fresh_accuracy: 0.6
  twin: bd3af7f9
  origin: aed1f9fb
  checksum: 7e37d8a246e3
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.05
    classifier: always faulty
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0022878600000240112
    accuracy: 0.6
    fresh_accuracy: 0.6
  twin: eaa11782
  origin: aed1f9fb
  checksum: dd306734a585
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 2, 4, 5, 7, 8, 10, 12, 13, 14, 15, 16, 20, 24, 29, 30, 37, 40, 41]
    fit_seconds: 0.0024449939999158232
    accuracy: 0.9948
    fresh_accuracy: 0.5454
  twin: 2decafe9
  origin: 940db7e1
  checksum: b16256bef208
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [1, 3, 4, 6, 9, 10, 16, 17, 19, 20, 25, 26, 28, 30, 34, 37, 40, 41]
    fit_seconds: 0.0028556939998907183
    accuracy: 0.7838
    fresh_accuracy: 0.3642
  twin: 394b98cf
  origin: 940db7e1
  checksum: 9954c243dead
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0029722729998411523
    accuracy: 0.4136
    fresh_accuracy: 0.4022
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 8cba218bf492
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 5, 6, 7, 9, 12, 14, 15, 16, 19, 20, 23, 25, 26, 27, 31, 37, 39, 40, 41]
    fit_seconds: 0.002758773999858022
    accuracy: 0.9754
    fresh_accuracy: 0.5294
  twin: 2decafe9
  origin: 940db7e1
  checksum: d86d365760c3
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [2, 5, 6, 9, 14, 15, 17, 20, 23, 24, 25, 29, 30, 31, 38, 39, 40, 41]
    fit_seconds: 0.003071507999948153
    accuracy: 0.9008
    fresh_accuracy: 0.5286
  twin: 394b98cf
  origin: 940db7e1
  checksum: 2ccead0b4226
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0024729060000936443
    accuracy: 0.477
    fresh_accuracy: 0.4396
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 3cdf460b03e8
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 3, 4, 5, 6, 7, 8, 10, 12, 13, 14, 15, 16, 20, 24, 25, 29, 30, 31, 37, 39, 40, 41]
    fit_seconds: 0.0024663149999923917
    accuracy: 0.983
    fresh_accuracy: 0.4166
  twin: 2decafe9
  origin: 940db7e1
  checksum: 0c9077cadfd6
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [1, 6, 7, 9, 12, 14, 15, 17, 22, 23, 24, 25, 28, 29, 32, 37, 39]
    fit_seconds: 0.0024484110001594672
    accuracy: 0.6908
    fresh_accuracy: 0.5
  twin: 394b98cf
  origin: 940db7e1
  checksum: 9184d856676f
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.002376536999918244
    accuracy: 0.4546
    fresh_accuracy: 0.4538
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 45bccba0d705
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 2, 4, 5, 7, 8, 10, 12, 13, 14, 15, 16, 20, 24, 29, 30, 37, 40, 41]
    by_iteration: [0.5296, 0.52, 0.5704, 0.5704, 0.5704, 0.601, 0.6046, 0.6046, 0.6046, 0.6046, 0.6396,
      0.6046, 0.6396, 0.6396, 0.6396, 0.6396, 0.6396, 0.6396, 0.6396, 0.6474, 0.6474, 0.6474, 0.6474,
      0.6982, 0.7106, 0.6916, 0.6916, 0.7414, 0.7102, 0.7102, 0.6916, 0.6916, 0.6916, 0.6916, 0.6922,
      0.7102, 0.8424, 0.8424, 0.8568, 0.8568, 0.8568, 0.8568, 0.8568, 0.8984, 0.8984, 0.8984, 0.8984,
      0.8984, 0.8984, 0.8984, 0.8984, 0.9494, 0.9494, 0.9494, 0.9494, 0.9528, 0.959, 0.9604, 0.9892, 0.9892,
      0.9904, 0.9904, 0.9904, 0.9904, 0.9904, 0.9904, 0.9904, 0.9904, 0.9904, 0.9904, 0.991, 0.9936, 0.9936,
      0.9936, 0.9936, 0.9946, 0.9946, 0.9946, 0.9946, 0.9946, 0.9946, 0.9946, 0.9946, 0.9946, 0.9946,
      0.9946, 0.9946, 0.9946, 0.9946, 0.9946, 0.9946, 0.9946, 0.9946, 0.9946, 0.9946, 0.9946, 0.9946,
      0.9946, 0.9948, 0.9948]
    by_fit: [0.4068, 0.4262, 0.4262, 0.4262, 0.4262, 0.4262, 0.4296, 0.5296, 0.5296, 0.5296, 0.5296, 0.5296,
      0.5296, 0.5296, 0.5296, 0.5296, 0.5296, 0.5296, 0.5296, 0.5704, 0.5704, 0.5704, 0.5704, 0.5704,
      0.5704, 0.5704, 0.5704, 0.5704, 0.5704, 0.5704, 0.5704, 0.5704, 0.5704, 0.5704, 0.601, 0.6046, 0.6046,
      0.6046, 0.6046, 0.6396, 0.6396, 0.6396, 0.6396, 0.6396, 0.6396, 0.6474, 0.6474, 0.6474, 0.6982,
      0.6982, 0.7106, 0.7106, 0.7106, 0.7106, 0.7106, 0.7106, 0.7414, 0.7414, 0.7414, 0.7414, 0.7414,
      0.7414, 0.7414, 0.7414, 0.8424, 0.8568, 0.8568, 0.8568, 0.8568, 0.8568, 0.8568, 0.8984, 0.8984,
      0.8984, 0.8984, 0.8984, 0.9494, 0.9496, 0.9528, 0.959, 0.959, 0.9604, 0.9892, 0.9892, 0.9892, 0.9892,
      0.9904, 0.9904, 0.9904, 0.9904, 0.991, 0.991, 0.9936, 0.9936, 0.9936, 0.9936, 0.9946, 0.9946, 0.9946,
      0.9946, 0.9946, 0.9946, 0.9946, 0.9946, 0.9946, 0.9946, 0.9946, 0.9946, 0.9946, 0.9946, 0.9946,
      0.9946, 0.9946, 0.9946, 0.9946, 0.9946, 0.9946, 0.9946, 0.9946, 0.9948]
    fit_seconds: 0.0019154120000024477
    accuracy: 0.9948
    fresh_accuracy: 0.5454
  twin: 2decafe9
  origin: a69a8e1e
  checksum: c125bdaa522a
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [1, 3, 4, 6, 9, 10, 16, 17, 19, 20, 25, 26, 28, 30, 34, 37, 40, 41]
    by_iteration: [0.4068, 0.4262, 0.4048, 0.4162, 0.4, 0.4048, 0.4296, 0.5296, 0.4088, 0.4328, 0.4508,
      0.4026, 0.4036, 0.427, 0.401, 0.4174, 0.417, 0.4134, 0.447, 0.405, 0.428, 0.4704, 0.4074, 0.4218,
      0.4706, 0.4034, 0.4036, 0.4108, 0.407, 0.4112, 0.4598, 0.4026, 0.422, 0.4518, 0.454, 0.5366, 0.4222,
      0.4724, 0.4888, 0.4922, 0.4146, 0.4154, 0.4022, 0.5464, 0.4156, 0.4064, 0.4136, 0.4154, 0.5054,
      0.4178, 0.444, 0.4456, 0.4312, 0.4102, 0.4212, 0.4266, 0.4252, 0.4034, 0.451, 0.4582, 0.4394, 0.565,
      0.4068, 0.4208, 0.4212, 0.4054, 0.4088, 0.4036, 0.6548, 0.5482, 0.5276, 0.4726, 0.4618, 0.4048,
      0.4382, 0.4002, 0.4786, 0.4102, 0.4698, 0.4128, 0.7838, 0.6686, 0.5126, 0.4128, 0.4532, 0.4134,
      0.4088, 0.4074, 0.426, 0.4176, 0.4446, 0.41, 0.6826, 0.515, 0.4152, 0.401, 0.4504, 0.6112, 0.4288,
      0.469]
    by_fit: [0.4068, 0.4262, 0.4262, 0.4262, 0.4262, 0.4262, 0.4296, 0.5296, 0.5296, 0.5296, 0.5296, 0.5296,
      0.5296, 0.5296, 0.5296, 0.5296, 0.5296, 0.5296, 0.5296, 0.5296, 0.5296, 0.5296, 0.5296, 0.5296,
      0.5296, 0.5296, 0.5296, 0.5296, 0.5296, 0.5296, 0.5296, 0.5296, 0.5296, 0.5296, 0.5296, 0.5366,
      0.5366, 0.5366, 0.5366, 0.5366, 0.5366, 0.5366, 0.5366, 0.5464, 0.5464, 0.5464, 0.5464, 0.5464,
      0.5464, 0.5464, 0.5464, 0.5464, 0.5464, 0.5464, 0.5464, 0.5464, 0.5464, 0.5464, 0.5464, 0.5464,
      0.5464, 0.565, 0.565, 0.565, 0.565, 0.565, 0.565, 0.565, 0.6548, 0.6548, 0.6548, 0.6548, 0.6548,
      0.6548, 0.6548, 0.6548, 0.6548, 0.6548, 0.6548, 0.6548, 0.7838, 0.7838, 0.7838, 0.7838, 0.7838,
      0.7838, 0.7838, 0.7838, 0.7838, 0.7838, 0.7838, 0.7838, 0.7838, 0.7838, 0.7838, 0.7838, 0.7838,
      0.7838, 0.7838, 0.7838]
    fit_seconds: 0.0020214809999998806
    accuracy: 0.7838
    fresh_accuracy: 0.3642
  twin: 394b98cf
  origin: a69a8e1e
  checksum: 7e5d2744facf
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.002230412999999487
    accuracy: 0.4136
    fresh_accuracy: 0.4022
  twin: f2cdb1fc
  origin: a69a8e1e
  checksum: 8b7ffcfff781
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 5, 6, 7, 9, 12, 14, 15, 16, 19, 20, 23, 25, 26, 27, 31, 37, 39, 40, 41]
    by_iteration: [0.598, 0.7292, 0.645, 0.645, 0.645, 0.645, 0.645, 0.645, 0.645, 0.645, 0.695, 0.695,
      0.695, 0.695, 0.695, 0.7746, 0.7746, 0.7746, 0.7746, 0.7746, 0.7746, 0.7746, 0.7746, 0.7746, 0.7746,
      0.7784, 0.7852, 0.8214, 0.829, 0.829, 0.829, 0.829, 0.829, 0.829, 0.829, 0.829, 0.829, 0.829, 0.829,
      0.829, 0.829, 0.829, 0.829, 0.829, 0.829, 0.829, 0.829, 0.832, 0.832, 0.832, 0.832, 0.832, 0.832,
      0.832, 0.8362, 0.8362, 0.8362, 0.8362, 0.8376, 0.8376, 0.8376, 0.8376, 0.8376, 0.8376, 0.8376, 0.8376,
      0.8376, 0.8376, 0.8376, 0.8376, 0.875, 0.875, 0.875, 0.875, 0.875, 0.875, 0.875, 0.875, 0.875, 0.875,
      0.875, 0.875, 0.9626, 0.9626, 0.9626, 0.9694, 0.9694, 0.9694, 0.9694, 0.9694, 0.9694, 0.9694, 0.9694,
      0.9694, 0.9728, 0.9728, 0.9728, 0.9748, 0.9728, 0.9754]
    by_fit: [0.4746, 0.5088, 0.5088, 0.5124, 0.5124, 0.5124, 0.5124, 0.5124, 0.5124, 0.598, 0.598, 0.7292,
      0.7292, 0.7292, 0.7292, 0.7292, 0.7292, 0.7292, 0.7292, 0.7292, 0.7292, 0.7292, 0.7292, 0.7292,
      0.7292, 0.7292, 0.7292, 0.7746, 0.7746, 0.7746, 0.7746, 0.7746, 0.7746, 0.7746, 0.7746, 0.7784,
      0.7852, 0.8214, 0.8214, 0.8214, 0.829, 0.829, 0.829, 0.829, 0.829, 0.829, 0.829, 0.829, 0.829, 0.829,
      0.829, 0.829, 0.829, 0.829, 0.829, 0.829, 0.832, 0.832, 0.832, 0.832, 0.832, 0.832, 0.832, 0.832,
      0.8362, 0.8362, 0.8362, 0.8362, 0.8362, 0.8376, 0.8376, 0.8376, 0.8376, 0.8376, 0.8376, 0.8376,
      0.8376, 0.8376, 0.8376, 0.8376, 0.8376, 0.875, 0.875, 0.875, 0.875, 0.875, 0.875, 0.875, 0.875,
      0.875, 0.9626, 0.9626, 0.9626, 0.9626, 0.9694, 0.9694, 0.9694, 0.9694, 0.9694, 0.9694, 0.9728, 0.9728,
      0.9728, 0.9728, 0.9728, 0.9728, 0.9728, 0.9748, 0.9748, 0.9748, 0.9754]
    fit_seconds: 0.0027270139999870935
    accuracy: 0.9754
    fresh_accuracy: 0.5294
  twin: 2decafe9
  origin: a69a8e1e
  checksum: cc5b416b6cd7
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [2, 5, 6, 9, 14, 15, 17, 20, 23, 24, 25, 29, 30, 31, 38, 39, 40, 41]
    by_iteration: [0.4746, 0.5088, 0.501, 0.5124, 0.4876, 0.4724, 0.4312, 0.489, 0.5106, 0.598, 0.5848,
      0.5036, 0.4368, 0.8132, 0.5336, 0.75, 0.444, 0.5076, 0.4118, 0.4446, 0.5414, 0.4398, 0.435, 0.5308,
      0.5782, 0.4412, 0.5106, 0.521, 0.4614, 0.4904, 0.4384, 0.4316, 0.9008, 0.4634, 0.4396, 0.44, 0.719,
      0.4906, 0.4852, 0.4664, 0.4288, 0.7658, 0.6366, 0.4912, 0.5836, 0.4542, 0.5492, 0.5384, 0.4624,
      0.4184, 0.4412, 0.5182, 0.5194, 0.5664, 0.4272, 0.4212, 0.4182, 0.6134, 0.5032, 0.496, 0.57, 0.5488,
      0.4638, 0.517, 0.4672, 0.4332, 0.503, 0.5746, 0.5676, 0.4142, 0.5908, 0.5794, 0.627, 0.5844, 0.5468,
      0.4576, 0.4246, 0.4592, 0.4388, 0.5646, 0.4132, 0.459, 0.7254, 0.6826, 0.5052, 0.516, 0.5762, 0.5962,
      0.496, 0.43, 0.4714, 0.4476, 0.6244, 0.5958, 0.801, 0.5174, 0.4204, 0.7318, 0.7156, 0.5152]
    by_fit: [0.4746, 0.5088, 0.5088, 0.5124, 0.5124, 0.5124, 0.5124, 0.5124, 0.5124, 0.598, 0.598, 0.598,
      0.598, 0.8132, 0.8132, 0.8132, 0.8132, 0.8132, 0.8132, 0.8132, 0.8132, 0.8132, 0.8132, 0.8132, 0.8132,
      0.8132, 0.8132, 0.8132, 0.8132, 0.8132, 0.8132, 0.8132, 0.9008, 0.9008, 0.9008, 0.9008, 0.9008,
      0.9008, 0.9008, 0.9008, 0.9008, 0.9008, 0.9008, 0.9008, 0.9008, 0.9008, 0.9008, 0.9008, 0.9008,
      0.9008, 0.9008, 0.9008, 0.9008, 0.9008, 0.9008, 0.9008, 0.9008, 0.9008, 0.9008, 0.9008, 0.9008,
      0.9008, 0.9008, 0.9008, 0.9008, 0.9008, 0.9008, 0.9008, 0.9008, 0.9008, 0.9008, 0.9008, 0.9008,
      0.9008, 0.9008, 0.9008, 0.9008, 0.9008, 0.9008, 0.9008, 0.9008, 0.9008, 0.9008, 0.9008, 0.9008,
      0.9008, 0.9008, 0.9008, 0.9008, 0.9008, 0.9008, 0.9008, 0.9008, 0.9008, 0.9008, 0.9008, 0.9008,
      0.9008, 0.9008, 0.9008]
    fit_seconds: 0.002358602000001042
    accuracy: 0.9008
    fresh_accuracy: 0.5286
  twin: 394b98cf
  origin: a69a8e1e
  checksum: 2a7c79c47894
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.003174731999990854
    accuracy: 0.477
    fresh_accuracy: 0.4396
  twin: f2cdb1fc
  origin: a69a8e1e
  checksum: 8ff47f42d556
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 3, 4, 5, 6, 7, 8, 10, 12, 13, 14, 15, 16, 20, 24, 25, 29, 30, 31, 37, 39, 40, 41]
    by_iteration: [0.6264, 0.6436, 0.6706, 0.6438, 0.7002, 0.7002, 0.7248, 0.7248, 0.7248, 0.7388, 0.7388,
      0.7388, 0.7468, 0.8606, 0.8606, 0.8606, 0.8606, 0.869, 0.869, 0.869, 0.8982, 0.8718, 0.8774, 0.8718,
      0.8718, 0.8718, 0.8718, 0.8718, 0.8718, 0.8792, 0.8792, 0.8718, 0.8792, 0.8832, 0.8792, 0.8988,
      0.8988, 0.8988, 0.8988, 0.9036, 0.9036, 0.9068, 0.9068, 0.9118, 0.9118, 0.9154, 0.9154, 0.9154,
      0.9196, 0.9196, 0.9196, 0.9196, 0.9196, 0.92, 0.9196, 0.9196, 0.9196, 0.9196, 0.9196, 0.9196, 0.9196,
      0.9196, 0.9196, 0.9196, 0.9196, 0.9196, 0.9196, 0.9196, 0.9196, 0.9196, 0.9196, 0.9196, 0.9196,
      0.9214, 0.9234, 0.9234, 0.9234, 0.9234, 0.9234, 0.9234, 0.926, 0.9652, 0.9652, 0.967, 0.967, 0.967,
      0.967, 0.967, 0.967, 0.967, 0.967, 0.967, 0.967, 0.967, 0.967, 0.983, 0.967, 0.967, 0.967, 0.967]
    by_fit: [0.4576, 0.6264, 0.6264, 0.6264, 0.6264, 0.6264, 0.6264, 0.6264, 0.6264, 0.6264, 0.6264, 0.6264,
      0.6264, 0.6436, 0.6436, 0.6436, 0.6436, 0.6436, 0.6436, 0.6436, 0.6436, 0.6706, 0.6706, 0.6706,
      0.6706, 0.6706, 0.6706, 0.6706, 0.6706, 0.6706, 0.6706, 0.6706, 0.7002, 0.7002, 0.7002, 0.7002,
      0.7002, 0.7248, 0.7248, 0.7248, 0.7248, 0.7248, 0.7388, 0.7388, 0.7388, 0.7468, 0.8606, 0.8606,
      0.8606, 0.8606, 0.8606, 0.8606, 0.869, 0.869, 0.8718, 0.8982, 0.8982, 0.8982, 0.8982, 0.8982, 0.8982,
      0.8982, 0.8982, 0.8982, 0.8982, 0.8982, 0.8982, 0.8982, 0.8982, 0.8988, 0.8988, 0.8988, 0.9036,
      0.9036, 0.9036, 0.9068, 0.9068, 0.9068, 0.9118, 0.9118, 0.9118, 0.9118, 0.9154, 0.9154, 0.9154,
      0.9154, 0.9196, 0.9196, 0.9196, 0.9196, 0.9196, 0.92, 0.92, 0.92, 0.92, 0.92, 0.92, 0.92, 0.92,
      0.92, 0.92, 0.92, 0.92, 0.92, 0.92, 0.92, 0.92, 0.9214, 0.9214, 0.9234, 0.9234, 0.9234, 0.9234,
      0.926, 0.9652, 0.9652, 0.9652, 0.9652, 0.967, 0.967, 0.967, 0.967, 0.967, 0.967, 0.967, 0.967, 0.967,
      0.967, 0.967, 0.967, 0.967, 0.983, 0.983]
    fit_seconds: 0.002556053999995811
    accuracy: 0.983
    fresh_accuracy: 0.4166
  twin: 2decafe9
  origin: a69a8e1e
  checksum: 263c8b8f9a88
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [1, 6, 7, 9, 12, 14, 15, 17, 22, 23, 24, 25, 28, 29, 32, 37, 39]
    by_iteration: [0.4576, 0.6264, 0.473, 0.4622, 0.591, 0.442, 0.469, 0.42, 0.4504, 0.4628, 0.4564, 0.4464,
      0.6372, 0.4444, 0.4208, 0.444, 0.4254, 0.4268, 0.412, 0.4302, 0.5194, 0.4766, 0.6808, 0.4284, 0.6908,
      0.442, 0.4742, 0.4962, 0.4242, 0.4598, 0.447, 0.5354, 0.469, 0.4794, 0.5792, 0.48, 0.5094, 0.5146,
      0.5318, 0.402, 0.4726, 0.461, 0.4914, 0.428, 0.4336, 0.432, 0.4168, 0.4434, 0.5576, 0.4862, 0.4384,
      0.4426, 0.4112, 0.5276, 0.5028, 0.631, 0.494, 0.4042, 0.4456, 0.5162, 0.5176, 0.4384, 0.4166, 0.543,
      0.4628, 0.4646, 0.4018, 0.4768, 0.6018, 0.421, 0.4216, 0.5158, 0.407, 0.4476, 0.4148, 0.4896, 0.4066,
      0.4266, 0.5078, 0.5216, 0.5906, 0.4142, 0.485, 0.4398, 0.4266, 0.4616, 0.458, 0.443, 0.47, 0.5616,
      0.431, 0.4146, 0.4964, 0.52, 0.5008, 0.4686, 0.5174, 0.5392, 0.4578, 0.457]
    by_fit: [0.4576, 0.6264, 0.6264, 0.6264, 0.6264, 0.6264, 0.6264, 0.6264, 0.6264, 0.6264, 0.6264, 0.6264,
      0.6372, 0.6372, 0.6372, 0.6372, 0.6372, 0.6372, 0.6372, 0.6372, 0.6372, 0.6372, 0.6808, 0.6808,
      0.6908, 0.6908, 0.6908, 0.6908, 0.6908, 0.6908, 0.6908, 0.6908, 0.6908, 0.6908, 0.6908, 0.6908,
      0.6908, 0.6908, 0.6908, 0.6908, 0.6908, 0.6908, 0.6908, 0.6908, 0.6908, 0.6908, 0.6908, 0.6908,
      0.6908, 0.6908, 0.6908, 0.6908, 0.6908, 0.6908, 0.6908, 0.6908, 0.6908, 0.6908, 0.6908, 0.6908,
      0.6908, 0.6908, 0.6908, 0.6908, 0.6908, 0.6908, 0.6908, 0.6908, 0.6908, 0.6908, 0.6908, 0.6908,
      0.6908, 0.6908, 0.6908, 0.6908, 0.6908, 0.6908, 0.6908, 0.6908, 0.6908, 0.6908, 0.6908, 0.6908,
      0.6908, 0.6908, 0.6908, 0.6908, 0.6908, 0.6908, 0.6908, 0.6908, 0.6908, 0.6908, 0.6908, 0.6908,
      0.6908, 0.6908, 0.6908, 0.6908]
    fit_seconds: 0.005378566000018736
    accuracy: 0.6908
    fresh_accuracy: 0.5
  twin: 394b98cf
  origin: a69a8e1e
  checksum: 02a9187f8799
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0026988310000035654
    accuracy: 0.4546
    fresh_accuracy: 0.4538
  twin: f2cdb1fc
  origin: a69a8e1e
  checksum: a989a594f52d
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.05
    classifier: NB
    selector: GA-LVW
  result:
    features: [1, 4, 5, 7, 8, 10, 13, 14, 15, 16, 17, 22, 24, 25, 29, 30, 31, 39, 40, 41]
    by_iteration: [0.4996, 0.4998, 0.5006, 0.5142, 0.5154, 0.5154, 0.5228, 0.5228, 0.5228, 0.53, 0.5346,
      0.53, 0.5346, 0.5346, 0.5346, 0.5346, 0.5346, 0.5346, 0.5346, 0.5348, 0.5348, 0.5348, 0.5348, 0.5362,
      0.5398, 0.5348, 0.5354, 0.5394, 0.5382, 0.5382, 0.5382, 0.5382, 0.5382, 0.5382, 0.5382, 0.5402,
      0.5402, 0.5402, 0.5962, 0.5962, 0.5962, 0.5962, 0.6002, 0.6018, 0.6018, 0.6018, 0.6018, 0.6018,
      0.6018, 0.6018, 0.6018, 0.69, 0.69, 0.69, 0.69, 0.6908, 0.7202, 0.6924, 0.6924, 0.6924, 0.6924,
      0.6924, 0.6924, 0.6924, 0.7168, 0.7168, 0.7168, 0.7168, 0.7168, 0.7168, 0.7168, 0.7358, 0.7358,
      0.7358, 0.7358, 0.7514, 0.7514, 0.7514, 0.7566, 0.7566, 0.7566, 0.7566, 0.7568, 0.7568, 0.762, 0.762,
      0.762, 0.762, 0.762, 0.762, 0.762, 0.762, 0.762, 0.762, 0.762, 0.7628, 0.7628, 0.7644, 0.7644, 0.7644]
    by_fit: [0.4034, 0.4696, 0.4696, 0.4696, 0.4696, 0.4696, 0.4996, 0.4996, 0.4996, 0.4996, 0.4996, 0.4996,
      0.4998, 0.4998, 0.4998, 0.4998, 0.4998, 0.4998, 0.4998, 0.4998, 0.4998, 0.5006, 0.5006, 0.5006,
      0.5006, 0.5142, 0.5142, 0.5142, 0.5142, 0.5154, 0.5154, 0.5154, 0.5154, 0.5154, 0.5154, 0.5154,
      0.5154, 0.5154, 0.5154, 0.5228, 0.5228, 0.5228, 0.5228, 0.5228, 0.5228, 0.5228, 0.5228, 0.5228,
      0.53, 0.5346, 0.5346, 0.5346, 0.5346, 0.5346, 0.5346, 0.5346, 0.5346, 0.5348, 0.5348, 0.5348, 0.5362,
      0.539, 0.5398, 0.5398, 0.5398, 0.5398, 0.5398, 0.5398, 0.5398, 0.5398, 0.5398, 0.5398, 0.5398, 0.5398,
      0.5398, 0.5402, 0.5402, 0.5402, 0.5402, 0.5402, 0.5962, 0.5962, 0.5962, 0.5962, 0.5962, 0.5962,
      0.6002, 0.6002, 0.6002, 0.6018, 0.6018, 0.6018, 0.6018, 0.6018, 0.6018, 0.6018, 0.69, 0.6908, 0.6908,
      0.6908, 0.7202, 0.7202, 0.7202, 0.7202, 0.7202, 0.7202, 0.7202, 0.7202, 0.7202, 0.729, 0.7358, 0.7358,
      0.7358, 0.7514, 0.7514, 0.7514, 0.7514, 0.7514, 0.7566, 0.7566, 0.7566, 0.7568, 0.7568, 0.7568,
      0.762, 0.762, 0.762, 0.762, 0.762, 0.762, 0.762, 0.762, 0.762, 0.762, 0.762, 0.7628, 0.7628, 0.7644,
      0.7644, 0.7644]
    fit_seconds: 0.003561398000002214
    accuracy: 0.7644
    fresh_accuracy: 0.502
  twin: bd21584e
  origin: a69a8e1e
  checksum: 889f0e902f1c
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.05
    classifier: NB
    selector: LVW
  result:
    features: [3, 7, 13, 14, 16, 17, 24, 25, 30, 32, 37, 38]
    by_iteration: [0.4034, 0.4696, 0.4, 0.4106, 0.414, 0.4158, 0.4996, 0.4982, 0.4, 0.4802, 0.474, 0.4028,
      0.4116, 0.4104, 0.4012, 0.4072, 0.4006, 0.4, 0.4824, 0.4174, 0.4014, 0.4942, 0.4202, 0.4884, 0.5006,
      0.4166, 0.4116, 0.4002, 0.4, 0.4002, 0.5004, 0.4042, 0.4, 0.4866, 0.4916, 0.491, 0.4, 0.4946, 0.4886,
      0.5052, 0.4036, 0.4842, 0.4176, 0.51, 0.4156, 0.4, 0.401, 0.4906, 0.5134, 0.4006, 0.5026, 0.492,
      0.4926, 0.4, 0.5004, 0.4778, 0.4724, 0.413, 0.4894, 0.4964, 0.4002, 0.4666, 0.4024, 0.4822, 0.4098,
      0.4158, 0.4, 0.4058, 0.5568, 0.472, 0.5178, 0.491, 0.4674, 0.415, 0.4836, 0.4016, 0.4818, 0.417,
      0.4808, 0.4, 0.4932, 0.4796, 0.492, 0.4156, 0.4946, 0.4032, 0.4038, 0.4, 0.4, 0.4016, 0.4, 0.402,
      0.6132, 0.4836, 0.4204, 0.4, 0.4074, 0.5264, 0.482, 0.4722]
    by_fit: [0.4034, 0.4696, 0.4696, 0.4696, 0.4696, 0.4696, 0.4996, 0.4996, 0.4996, 0.4996, 0.4996, 0.4996,
      0.4996, 0.4996, 0.4996, 0.4996, 0.4996, 0.4996, 0.4996, 0.4996, 0.4996, 0.4996, 0.4996, 0.4996,
      0.5006, 0.5006, 0.5006, 0.5006, 0.5006, 0.5006, 0.5006, 0.5006, 0.5006, 0.5006, 0.5006, 0.5006,
      0.5006, 0.5006, 0.5006, 0.5052, 0.5052, 0.5052, 0.5052, 0.51, 0.51, 0.51, 0.51, 0.51, 0.5134, 0.5134,
      0.5134, 0.5134, 0.5134, 0.5134, 0.5134, 0.5134, 0.5134, 0.5134, 0.5134, 0.5134, 0.5134, 0.5134,
      0.5134, 0.5134, 0.5134, 0.5134, 0.5134, 0.5134, 0.5568, 0.5568, 0.5568, 0.5568, 0.5568, 0.5568,
      0.5568, 0.5568, 0.5568, 0.5568, 0.5568, 0.5568, 0.5568, 0.5568, 0.5568, 0.5568, 0.5568, 0.5568,
      0.5568, 0.5568, 0.5568, 0.5568, 0.5568, 0.5568, 0.6132, 0.6132, 0.6132, 0.6132, 0.6132, 0.6132,
      0.6132, 0.6132]
    fit_seconds: 0.003257676999993464
    accuracy: 0.6132
    fresh_accuracy: 0.4058
  twin: a594fe9e
  origin: a69a8e1e
  checksum: 9bdcb7c08c2f
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.05
    classifier: NB
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.003378914999998983
    accuracy: 0.4196
    fresh_accuracy: 0.4034
  twin: f7f714b0
  origin: a69a8e1e
  checksum: 28660a3cfbef
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.05
    classifier: NB
    selector: GA-LVW
  result:
    features: [1, 4, 6, 10, 13, 14, 16, 18, 25, 39]
    by_iteration: [0.6384, 0.7, 0.6838, 0.6838, 0.81, 0.81, 0.81, 0.81, 0.81, 0.81, 0.8224, 0.8224, 0.8224,
      0.8252, 0.8252, 0.8252, 0.8272, 0.8298, 0.8298, 0.8298, 0.8298, 0.8298, 0.8298, 0.8298, 0.8298,
      0.83, 0.8368, 0.8368, 0.8372, 0.8544, 0.856, 0.856, 0.8584, 0.8584, 0.8584, 0.8584, 0.8584, 0.8584,
      0.8584, 0.8584, 0.8618, 0.86, 0.86, 0.86, 0.86, 0.8606, 0.8606, 0.8606, 0.8638, 0.8638, 0.8614,
      0.8614, 0.862, 0.862, 0.864, 0.864, 0.8658, 0.8658, 0.8652, 0.8768, 0.8768, 0.8794, 0.8794, 0.8768,
      0.8768, 0.8932, 0.8932, 0.8932, 0.8932, 0.8932, 0.9024, 0.9024, 0.9038, 0.9038, 0.9038, 0.9038,
      0.9038, 0.9038, 0.9038, 0.9038, 0.9038, 0.9038, 0.9038, 0.9038, 0.9038, 0.917, 0.917, 0.917, 0.917,
      0.917, 0.9312, 0.9312, 0.9312, 0.9312, 0.9312, 0.9312, 0.9312, 0.9312, 0.9312, 0.9326]
    by_fit: [0.5608, 0.6314, 0.6314, 0.6314, 0.6314, 0.6314, 0.6314, 0.6314, 0.6384, 0.6384, 0.6732, 0.6732,
      0.6732, 0.6732, 0.7, 0.7, 0.7, 0.7, 0.7, 0.7, 0.7, 0.7, 0.7, 0.7, 0.81, 0.81, 0.81, 0.8224, 0.8224,
      0.8252, 0.8252, 0.8252, 0.8252, 0.8272, 0.8272, 0.8272, 0.8298, 0.8298, 0.8298, 0.8298, 0.8298,
      0.8298, 0.83, 0.8368, 0.8368, 0.8368, 0.8372, 0.8372, 0.8544, 0.8544, 0.8544, 0.856, 0.856, 0.8584,
      0.8584, 0.8584, 0.8584, 0.8584, 0.8618, 0.8618, 0.8618, 0.8618, 0.8618, 0.8618, 0.8618, 0.8618,
      0.8618, 0.8618, 0.8638, 0.8638, 0.8638, 0.8638, 0.8638, 0.8638, 0.8638, 0.864, 0.864, 0.864, 0.864,
      0.864, 0.8658, 0.8658, 0.8658, 0.8658, 0.8658, 0.8658, 0.8768, 0.8768, 0.8768, 0.8768, 0.8768, 0.8768,
      0.8794, 0.8794, 0.8932, 0.8932, 0.8932, 0.8932, 0.8932, 0.8932, 0.9024, 0.9024, 0.9024, 0.9038,
      0.9038, 0.9038, 0.9038, 0.9038, 0.9038, 0.9038, 0.9038, 0.9038, 0.9038, 0.9038, 0.9038, 0.9038,
      0.9038, 0.917, 0.9312, 0.9312, 0.9312, 0.9312, 0.9312, 0.9312, 0.9312, 0.9312, 0.9312, 0.9312, 0.9312,
      0.9312, 0.9312, 0.9326]
    fit_seconds: 0.005415042999999287
    accuracy: 0.9326
    fresh_accuracy: 0.512
  twin: bd21584e
  origin: a69a8e1e
  checksum: 0f6116a20a2b
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.05
    classifier: NB
    selector: LVW
  result:
    features: [1, 3, 4, 5, 6, 7, 11, 13, 18, 19, 24, 25, 26, 30, 31, 32, 37, 38, 39]
    by_iteration: [0.5608, 0.6314, 0.6008, 0.5814, 0.4878, 0.4326, 0.4608, 0.5748, 0.6384, 0.442, 0.5696,
      0.5864, 0.4756, 0.7754, 0.6038, 0.668, 0.4406, 0.4122, 0.4554, 0.425, 0.5382, 0.415, 0.4706, 0.582,
      0.6884, 0.5478, 0.544, 0.5152, 0.4802, 0.5358, 0.431, 0.4468, 0.7382, 0.439, 0.4522, 0.4832, 0.7944,
      0.5712, 0.5482, 0.5792, 0.484, 0.6422, 0.6318, 0.6028, 0.5838, 0.4342, 0.5254, 0.5798, 0.4832, 0.4762,
      0.4524, 0.4566, 0.4758, 0.6246, 0.4676, 0.4556, 0.4202, 0.5692, 0.4602, 0.5578, 0.6068, 0.531, 0.4682,
      0.606, 0.5308, 0.4526, 0.6072, 0.6874, 0.6132, 0.4678, 0.4678, 0.6018, 0.6112, 0.6054, 0.6004, 0.4758,
      0.4188, 0.4104, 0.4742, 0.6346, 0.4368, 0.5502, 0.7452, 0.4236, 0.594, 0.5422, 0.4254, 0.708, 0.4792,
      0.4258, 0.4668, 0.4756, 0.6198, 0.6044, 0.7852, 0.5866, 0.4668, 0.4006, 0.784, 0.5856]
    by_fit: [0.5608, 0.6314, 0.6314, 0.6314, 0.6314, 0.6314, 0.6314, 0.6314, 0.6384, 0.6384, 0.6384, 0.6384,
      0.6384, 0.7754, 0.7754, 0.7754, 0.7754, 0.7754, 0.7754, 0.7754, 0.7754, 0.7754, 0.7754, 0.7754,
      0.7754, 0.7754, 0.7754, 0.7754, 0.7754, 0.7754, 0.7754, 0.7754, 0.7754, 0.7754, 0.7754, 0.7754,
      0.7944, 0.7944, 0.7944, 0.7944, 0.7944, 0.7944, 0.7944, 0.7944, 0.7944, 0.7944, 0.7944, 0.7944,
      0.7944, 0.7944, 0.7944, 0.7944, 0.7944, 0.7944, 0.7944, 0.7944, 0.7944, 0.7944, 0.7944, 0.7944,
      0.7944, 0.7944, 0.7944, 0.7944, 0.7944, 0.7944, 0.7944, 0.7944, 0.7944, 0.7944, 0.7944, 0.7944,
      0.7944, 0.7944, 0.7944, 0.7944, 0.7944, 0.7944, 0.7944, 0.7944, 0.7944, 0.7944, 0.7944, 0.7944,
      0.7944, 0.7944, 0.7944, 0.7944, 0.7944, 0.7944, 0.7944, 0.7944, 0.7944, 0.7944, 0.7944, 0.7944,
      0.7944, 0.7944, 0.7944, 0.7944]
    fit_seconds: 0.003605369999974073
    accuracy: 0.7944
    fresh_accuracy: 0.4708
  twin: a594fe9e
  origin: a69a8e1e
  checksum: 8f846a4a527b
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.05
    classifier: NB
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0046824089999972784
    accuracy: 0.5064
    fresh_accuracy: 0.4756
  twin: f7f714b0
  origin: a69a8e1e
  checksum: 360bd93076c1
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.05
    classifier: NB
    selector: GA-LVW
  result:
    features: [1, 6, 7, 8, 10, 14, 15, 16, 20, 24, 25, 29, 30, 31, 37, 40, 41]
    by_iteration: [0.5198, 0.5226, 0.5222, 0.5198, 0.5222, 0.5222, 0.5222, 0.5222, 0.5222, 0.5248, 0.5248,
      0.5248, 0.5248, 0.5402, 0.5402, 0.5402, 0.5402, 0.5402, 0.5958, 0.5402, 0.5502, 0.5402, 0.5482,
      0.55, 0.55, 0.55, 0.55, 0.55, 0.55, 0.5526, 0.5526, 0.55, 0.5526, 0.5606, 0.5526, 0.5594, 0.5594,
      0.5594, 0.5594, 0.5662, 0.5662, 0.5662, 0.5668, 0.5668, 0.5668, 0.568, 0.568, 0.568, 0.5726, 0.5754,
      0.6012, 0.6012, 0.6012, 0.6012, 0.6402, 0.6402, 0.6402, 0.6402, 0.6402, 0.6402, 0.6402, 0.6402,
      0.6402, 0.6402, 0.6402, 0.6402, 0.6402, 0.6402, 0.6402, 0.6402, 0.6402, 0.6402, 0.6402, 0.6402,
      0.6402, 0.6402, 0.6402, 0.645, 0.645, 0.645, 0.645, 0.6804, 0.6804, 0.6804, 0.6804, 0.6804, 0.6804,
      0.6804, 0.6886, 0.681, 0.681, 0.6824, 0.6824, 0.6824, 0.6824, 0.681, 0.681, 0.681, 0.681, 0.681]
    by_fit: [0.441, 0.5198, 0.5198, 0.5198, 0.5198, 0.5198, 0.5198, 0.5198, 0.5198, 0.5198, 0.5198, 0.5198,
      0.5198, 0.5226, 0.5226, 0.5226, 0.5226, 0.5226, 0.5226, 0.5226, 0.5226, 0.5226, 0.5226, 0.5226,
      0.5226, 0.5226, 0.5226, 0.5226, 0.5226, 0.5226, 0.5226, 0.5226, 0.5226, 0.5226, 0.5226, 0.5226,
      0.5226, 0.5248, 0.5248, 0.5248, 0.5248, 0.5402, 0.5402, 0.5402, 0.5402, 0.5958, 0.5958, 0.5958,
      0.5958, 0.5958, 0.5958, 0.5958, 0.5958, 0.5958, 0.5958, 0.5958, 0.5958, 0.5958, 0.5958, 0.5958,
      0.5958, 0.5958, 0.5958, 0.5958, 0.5958, 0.5958, 0.5958, 0.5958, 0.5958, 0.5958, 0.5958, 0.5958,
      0.5958, 0.5958, 0.5958, 0.5958, 0.5958, 0.5958, 0.5958, 0.5958, 0.6012, 0.6012, 0.6402, 0.6402,
      0.6402, 0.6402, 0.6402, 0.6402, 0.6402, 0.6402, 0.6402, 0.6402, 0.6402, 0.6402, 0.6402, 0.6402,
      0.6402, 0.6402, 0.6402, 0.6402, 0.6402, 0.645, 0.645, 0.6804, 0.6804, 0.6804, 0.6804, 0.6804, 0.6804,
      0.6804, 0.6804, 0.6804, 0.6886, 0.6886, 0.6886, 0.6886, 0.6886, 0.6886, 0.6886, 0.6886, 0.6886,
      0.6886, 0.6886, 0.6886]
    fit_seconds: 0.0046987499999886495
    accuracy: 0.6886
    fresh_accuracy: 0.589
  twin: bd21584e
  origin: a69a8e1e
  checksum: e9cc63369092
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.05
    classifier: NB
    selector: LVW
  result:
    features: [4, 5, 7, 8, 12, 15, 16, 18, 22, 23, 24, 25, 27, 30, 31, 36, 38, 39, 40, 41]
    by_iteration: [0.441, 0.5198, 0.4292, 0.4514, 0.4616, 0.4426, 0.4488, 0.4332, 0.4472, 0.43, 0.4358,
      0.4428, 0.4602, 0.4426, 0.4344, 0.4242, 0.4352, 0.4282, 0.4432, 0.4488, 0.4508, 0.4356, 0.4826,
      0.442, 0.4918, 0.4402, 0.4556, 0.4102, 0.4322, 0.4498, 0.4424, 0.4522, 0.4408, 0.4624, 0.5334, 0.4386,
      0.4502, 0.4256, 0.5056, 0.4362, 0.4482, 0.4412, 0.4398, 0.4442, 0.4406, 0.4312, 0.436, 0.443, 0.4714,
      0.444, 0.4422, 0.4238, 0.419, 0.501, 0.4484, 0.4106, 0.4422, 0.4322, 0.4202, 0.4668, 0.4786, 0.4256,
      0.432, 0.4848, 0.4402, 0.4418, 0.4328, 0.4462, 0.5172, 0.4204, 0.4394, 0.4408, 0.4356, 0.4438, 0.4286,
      0.4528, 0.445, 0.4512, 0.4604, 0.4934, 0.4826, 0.444, 0.4678, 0.447, 0.444, 0.442, 0.4444, 0.4356,
      0.4456, 0.461, 0.4208, 0.4356, 0.4334, 0.4422, 0.4838, 0.4422, 0.4416, 0.496, 0.4416, 0.4404]
    by_fit: [0.441, 0.5198, 0.5198, 0.5198, 0.5198, 0.5198, 0.5198, 0.5198, 0.5198, 0.5198, 0.5198, 0.5198,
      0.5198, 0.5198, 0.5198, 0.5198, 0.5198, 0.5198, 0.5198, 0.5198, 0.5198, 0.5198, 0.5198, 0.5198,
      0.5198, 0.5198, 0.5198, 0.5198, 0.5198, 0.5198, 0.5198, 0.5198, 0.5198, 0.5198, 0.5334, 0.5334,
      0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334,
      0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334,
      0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334,
      0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334,
      0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334, 0.5334,
      0.5334, 0.5334, 0.5334, 0.5334]
    fit_seconds: 0.0060877249999862215
    accuracy: 0.5334
    fresh_accuracy: 0.448
  twin: a594fe9e
  origin: a69a8e1e
  checksum: f0588e55c339
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.05
    classifier: NB
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.00713684300001205
    accuracy: 0.4428
    fresh_accuracy: 0.478
  twin: f7f714b0
  origin: a69a8e1e
  checksum: f28013a0346a
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.05
    classifier: SVM
    selector: GA-LVW
  result:
    features: [1, 2, 3, 4, 7, 13, 14, 15, 16, 17, 25, 26, 31, 37, 38, 40]
    by_iteration: [0.4248, 0.4274, 0.4358, 0.4358, 0.4352, 0.4352, 0.4386, 0.4444, 0.4436, 0.4448, 0.4466,
      0.445, 0.445, 0.445, 0.445, 0.445, 0.445, 0.445, 0.445, 0.4454, 0.4454, 0.4466, 0.4466, 0.4466,
      0.4466, 0.4454, 0.458, 0.458, 0.45, 0.45, 0.4472, 0.45, 0.4578, 0.4578, 0.4578, 0.4578, 0.4578,
      0.4594, 0.4594, 0.4594, 0.4594, 0.4594, 0.4594, 0.4716, 0.4716, 0.4716, 0.4734, 0.4734, 0.4734,
      0.4734, 0.4734, 0.4844, 0.4844, 0.4844, 0.4844, 0.4844, 0.4844, 0.4844, 0.5048, 0.5048, 0.5048,
      0.5048, 0.5048, 0.5048, 0.5048, 0.5048, 0.5048, 0.5048, 0.5048, 0.5048, 0.5082, 0.5096, 0.5102,
      0.5102, 0.5102, 0.5102, 0.5102, 0.5102, 0.5102, 0.5102, 0.5102, 0.5102, 0.5102, 0.5102, 0.5102,
      0.5102, 0.5102, 0.5102, 0.5102, 0.5102, 0.5102, 0.5102, 0.5102, 0.5102, 0.5102, 0.5212, 0.5212,
      0.5212, 0.5212, 0.5212]
    by_fit: [0.4, 0.414, 0.414, 0.414, 0.414, 0.414, 0.4214, 0.4214, 0.4214, 0.4248, 0.4248, 0.4248, 0.4274,
      0.4274, 0.4274, 0.4274, 0.4274, 0.4274, 0.4274, 0.4274, 0.4274, 0.4358, 0.4358, 0.4358, 0.4358,
      0.4358, 0.4358, 0.4358, 0.4358, 0.4358, 0.4358, 0.4358, 0.4358, 0.4358, 0.4358, 0.4358, 0.4364,
      0.4364, 0.4386, 0.4386, 0.4444, 0.4444, 0.4444, 0.4444, 0.4444, 0.4444, 0.4444, 0.4444, 0.4444,
      0.4444, 0.4444, 0.4444, 0.4444, 0.4448, 0.4448, 0.445, 0.445, 0.4466, 0.4466, 0.4466, 0.4466, 0.4466,
      0.4466, 0.4466, 0.4466, 0.4466, 0.4466, 0.4466, 0.4466, 0.4466, 0.4472, 0.458, 0.458, 0.458, 0.458,
      0.458, 0.458, 0.458, 0.458, 0.458, 0.458, 0.458, 0.458, 0.4594, 0.4594, 0.4594, 0.4594, 0.4594,
      0.4594, 0.4594, 0.4594, 0.4716, 0.4716, 0.4734, 0.4734, 0.4734, 0.4844, 0.4844, 0.4844, 0.4844,
      0.4844, 0.4844, 0.5048, 0.5048, 0.5048, 0.5048, 0.5048, 0.5048, 0.5082, 0.5082, 0.5096, 0.5096,
      0.5102, 0.5102, 0.5102, 0.5102, 0.5102, 0.5102, 0.5102, 0.5102, 0.5102, 0.5102, 0.5102, 0.5102,
      0.5102, 0.5102, 0.5102, 0.5102, 0.5102, 0.5102, 0.5212, 0.5212, 0.5212, 0.5212, 0.5212, 0.5212]
    fit_seconds: 0.10451474399999938
    accuracy: 0.5212
    fresh_accuracy: 0.5198
  twin: a105ad21
  origin: a69a8e1e
  checksum: 863e2eb9232d
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.05
    classifier: SVM
    selector: LVW
  result:
    features: [1, 3, 4, 6, 9, 10, 16, 17, 19, 20, 25, 26, 28, 30, 34, 37, 40, 41]
    by_iteration: [0.4, 0.414, 0.4, 0.4002, 0.4, 0.4, 0.4214, 0.4128, 0.4, 0.4248, 0.4238, 0.4, 0.4012,
      0.402, 0.4, 0.4, 0.4, 0.4, 0.4326, 0.4, 0.4, 0.4192, 0.4, 0.4264, 0.4182, 0.4008, 0.4, 0.4, 0.4,
      0.4, 0.435, 0.4, 0.4, 0.431, 0.4204, 0.406, 0.4, 0.4538, 0.4342, 0.4408, 0.4, 0.4174, 0.4004, 0.4176,
      0.4014, 0.4, 0.4, 0.4246, 0.4124, 0.4, 0.4086, 0.414, 0.4194, 0.4, 0.4166, 0.4078, 0.4218, 0.4,
      0.4224, 0.4246, 0.4, 0.4004, 0.4, 0.404, 0.4, 0.4, 0.4, 0.4, 0.4334, 0.407, 0.4182, 0.4046, 0.424,
      0.4006, 0.411, 0.4, 0.4178, 0.4, 0.4062, 0.4, 0.5182, 0.417, 0.417, 0.4032, 0.4312, 0.4002, 0.4004,
      0.4, 0.4012, 0.4, 0.4, 0.4, 0.4796, 0.4622, 0.4048, 0.4, 0.4, 0.4346, 0.421, 0.4046]
    by_fit: [0.4, 0.414, 0.414, 0.414, 0.414, 0.414, 0.4214, 0.4214, 0.4214, 0.4248, 0.4248, 0.4248, 0.4248,
      0.4248, 0.4248, 0.4248, 0.4248, 0.4248, 0.4326, 0.4326, 0.4326, 0.4326, 0.4326, 0.4326, 0.4326,
      0.4326, 0.4326, 0.4326, 0.4326, 0.4326, 0.435, 0.435, 0.435, 0.435, 0.435, 0.435, 0.435, 0.4538,
      0.4538, 0.4538, 0.4538, 0.4538, 0.4538, 0.4538, 0.4538, 0.4538, 0.4538, 0.4538, 0.4538, 0.4538,
      0.4538, 0.4538, 0.4538, 0.4538, 0.4538, 0.4538, 0.4538, 0.4538, 0.4538, 0.4538, 0.4538, 0.4538,
      0.4538, 0.4538, 0.4538, 0.4538, 0.4538, 0.4538, 0.4538, 0.4538, 0.4538, 0.4538, 0.4538, 0.4538,
      0.4538, 0.4538, 0.4538, 0.4538, 0.4538, 0.4538, 0.5182, 0.5182, 0.5182, 0.5182, 0.5182, 0.5182,
      0.5182, 0.5182, 0.5182, 0.5182, 0.5182, 0.5182, 0.5182, 0.5182, 0.5182, 0.5182, 0.5182, 0.5182,
      0.5182, 0.5182]
    fit_seconds: 0.0653751970000016
    accuracy: 0.5182
    fresh_accuracy: 0.4
  twin: 17c1cefc
  origin: a69a8e1e
  checksum: 62a002b1fdc4
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.05
    classifier: SVM
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.034851119000002484
    accuracy: 0.4012
    fresh_accuracy: 0.4
  twin: eb8b3d66
  origin: a69a8e1e
  checksum: 5c7fe9fa19cc
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.05
    classifier: SVM
    selector: GA-LVW
  result:
    features: [1, 3, 9, 22, 24, 25, 26, 39]
    by_iteration: [0.5196, 0.5196, 0.5214, 0.522, 0.5252, 0.5252, 0.5252, 0.5274, 0.5274, 0.5252, 0.5266,
      0.5266, 0.5266, 0.5266, 0.5266, 0.5266, 0.5336, 0.5336, 0.5336, 0.5336, 0.5336, 0.5336, 0.5336,
      0.5336, 0.5368, 0.5368, 0.5368, 0.5368, 0.5406, 0.5406, 0.5406, 0.5406, 0.5406, 0.5406, 0.5406,
      0.5406, 0.5406, 0.5406, 0.5406, 0.5406, 0.5406, 0.5406, 0.5406, 0.5406, 0.551, 0.551, 0.551, 0.551,
      0.5626, 0.5626, 0.5532, 0.6514, 0.6514, 0.6526, 0.6612, 0.6832, 0.6832, 0.6832, 0.6814, 0.7384,
      0.7384, 0.7384, 0.7384, 0.7384, 0.7384, 0.7384, 0.7526, 0.7526, 0.7526, 0.7526, 0.7526, 0.7526,
      0.7526, 0.7526, 0.7526, 0.7526, 0.7526, 0.7526, 0.753, 0.753, 0.753, 0.753, 0.7828, 0.7828, 0.7828,
      0.8022, 0.8022, 0.8022, 0.8022, 0.8022, 0.812, 0.812, 0.812, 0.812, 0.812, 0.812, 0.812, 0.8178,
      0.8154, 0.8224]
    by_fit: [0.417, 0.5196, 0.5196, 0.5196, 0.5196, 0.5196, 0.5196, 0.5196, 0.5196, 0.5196, 0.5196, 0.5196,
      0.5196, 0.5196, 0.5196, 0.5196, 0.5196, 0.5196, 0.5196, 0.5214, 0.5214, 0.5214, 0.5214, 0.522, 0.522,
      0.5252, 0.5252, 0.5252, 0.5252, 0.5274, 0.5274, 0.5274, 0.5274, 0.5274, 0.5274, 0.5274, 0.5274,
      0.5336, 0.5336, 0.5336, 0.5368, 0.5368, 0.5368, 0.5368, 0.5406, 0.5406, 0.5406, 0.5406, 0.5406,
      0.5406, 0.5406, 0.5406, 0.5406, 0.5406, 0.5406, 0.5406, 0.5406, 0.5406, 0.5406, 0.5406, 0.551, 0.551,
      0.551, 0.551, 0.551, 0.551, 0.551, 0.5626, 0.5626, 0.5626, 0.5626, 0.5626, 0.6514, 0.6514, 0.6526,
      0.6612, 0.6612, 0.6832, 0.6832, 0.6832, 0.6832, 0.6832, 0.6832, 0.6832, 0.6832, 0.7384, 0.7384,
      0.7384, 0.7384, 0.7384, 0.7384, 0.7526, 0.7526, 0.7526, 0.7526, 0.7526, 0.7526, 0.7526, 0.7526,
      0.7526, 0.7526, 0.7526, 0.7526, 0.7526, 0.753, 0.753, 0.7828, 0.7828, 0.7828, 0.7828, 0.7828, 0.8022,
      0.8022, 0.8022, 0.8022, 0.812, 0.812, 0.812, 0.812, 0.812, 0.812, 0.812, 0.8122, 0.8178, 0.8178,
      0.8224]
    fit_seconds: 0.12836773200000096
    accuracy: 0.8224
    fresh_accuracy: 0.5216
  twin: a105ad21
  origin: a69a8e1e
  checksum: 0d1884f82481
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.05
    classifier: SVM
    selector: LVW
  result:
    features: [2, 5, 6, 9, 14, 15, 17, 20, 23, 24, 25, 29, 30, 31, 38, 39, 40, 41]
    by_iteration: [0.417, 0.5196, 0.4552, 0.44, 0.4, 0.4012, 0.4, 0.443, 0.4198, 0.4026, 0.481, 0.5072,
      0.4, 0.4762, 0.4154, 0.4546, 0.4054, 0.403, 0.407, 0.4, 0.4572, 0.4, 0.4, 0.4578, 0.5046, 0.4642,
      0.4038, 0.5126, 0.4022, 0.513, 0.4, 0.4, 0.653, 0.4066, 0.4, 0.4098, 0.5476, 0.4204, 0.481, 0.489,
      0.4, 0.4184, 0.5168, 0.496, 0.4346, 0.4016, 0.4732, 0.4286, 0.4082, 0.4, 0.4054, 0.4002, 0.4, 0.473,
      0.4022, 0.4156, 0.4026, 0.4308, 0.4, 0.475, 0.4524, 0.5, 0.4, 0.4768, 0.4654, 0.4, 0.452, 0.5068,
      0.4794, 0.4, 0.4, 0.4402, 0.4558, 0.4372, 0.4306, 0.4008, 0.4, 0.4, 0.4004, 0.4228, 0.4, 0.4356,
      0.517, 0.4, 0.4444, 0.4244, 0.4016, 0.487, 0.4, 0.4, 0.4078, 0.4028, 0.4284, 0.5112, 0.4546, 0.41,
      0.4002, 0.4, 0.4768, 0.4532]
    by_fit: [0.417, 0.5196, 0.5196, 0.5196, 0.5196, 0.5196, 0.5196, 0.5196, 0.5196, 0.5196, 0.5196, 0.5196,
      0.5196, 0.5196, 0.5196, 0.5196, 0.5196, 0.5196, 0.5196, 0.5196, 0.5196, 0.5196, 0.5196, 0.5196,
      0.5196, 0.5196, 0.5196, 0.5196, 0.5196, 0.5196, 0.5196, 0.5196, 0.653, 0.653, 0.653, 0.653, 0.653,
      0.653, 0.653, 0.653, 0.653, 0.653, 0.653, 0.653, 0.653, 0.653, 0.653, 0.653, 0.653, 0.653, 0.653,
      0.653, 0.653, 0.653, 0.653, 0.653, 0.653, 0.653, 0.653, 0.653, 0.653, 0.653, 0.653, 0.653, 0.653,
      0.653, 0.653, 0.653, 0.653, 0.653, 0.653, 0.653, 0.653, 0.653, 0.653, 0.653, 0.653, 0.653, 0.653,
      0.653, 0.653, 0.653, 0.653, 0.653, 0.653, 0.653, 0.653, 0.653, 0.653, 0.653, 0.653, 0.653, 0.653,
      0.653, 0.653, 0.653, 0.653, 0.653, 0.653, 0.653]
    fit_seconds: 0.14159044599999504
    accuracy: 0.653
    fresh_accuracy: 0.4962
  twin: 17c1cefc
  origin: a69a8e1e
  checksum: c4326cd59a1d
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.05
    classifier: SVM
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.041939901999995755
    accuracy: 0.4022
    fresh_accuracy: 0.4196
  twin: eb8b3d66
  origin: a69a8e1e
  checksum: a8340c89abdf
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.05
    classifier: SVM
    selector: GA-LVW
  result:
    features: [3, 9, 13, 15, 17, 22, 24, 25, 26, 33, 37, 38, 40, 41]
    by_iteration: [0.4474, 0.4486, 0.4798, 0.543, 0.543, 0.543, 0.543, 0.543, 0.543, 0.5842, 0.5842, 0.5842,
      0.5856, 0.5842, 0.5842, 0.5842, 0.5842, 0.5842, 0.5886, 0.5842, 0.6006, 0.5844, 0.5862, 0.5858,
      0.5858, 0.5858, 0.5858, 0.5858, 0.5858, 0.589, 0.589, 0.5858, 0.589, 0.589, 0.5858, 0.5946, 0.5946,
      0.5946, 0.5964, 0.5964, 0.5964, 0.5964, 0.601, 0.6022, 0.6022, 0.6144, 0.6144, 0.6152, 0.6152, 0.6152,
      0.6152, 0.6152, 0.6152, 0.6152, 0.6152, 0.6152, 0.6152, 0.6152, 0.6226, 0.6152, 0.6152, 0.6156,
      0.6156, 0.6156, 0.6156, 0.6156, 0.6156, 0.6156, 0.6156, 0.6156, 0.6156, 0.62, 0.62, 0.62, 0.6204,
      0.6204, 0.6204, 0.6204, 0.6204, 0.6204, 0.6204, 0.6204, 0.6204, 0.6204, 0.6204, 0.6204, 0.6204,
      0.6204, 0.6204, 0.6204, 0.6204, 0.6204, 0.6204, 0.6204, 0.6204, 0.6316, 0.6204, 0.6204, 0.6204,
      0.6204]
    by_fit: [0.4, 0.4318, 0.4318, 0.4318, 0.4318, 0.4318, 0.4318, 0.4318, 0.4474, 0.4474, 0.4474, 0.4474,
      0.4474, 0.4486, 0.4486, 0.4486, 0.4486, 0.4486, 0.4798, 0.4798, 0.4798, 0.543, 0.543, 0.543, 0.543,
      0.543, 0.543, 0.543, 0.543, 0.543, 0.543, 0.543, 0.543, 0.543, 0.543, 0.543, 0.543, 0.543, 0.5842,
      0.5842, 0.5856, 0.5856, 0.5856, 0.5856, 0.5856, 0.5856, 0.5856, 0.5886, 0.5886, 0.6006, 0.6006,
      0.6006, 0.6006, 0.6006, 0.6006, 0.6006, 0.6006, 0.6006, 0.6006, 0.6006, 0.6006, 0.6006, 0.6006,
      0.6006, 0.6006, 0.6006, 0.6006, 0.6006, 0.6006, 0.6006, 0.6006, 0.6006, 0.601, 0.6022, 0.6022, 0.6022,
      0.6022, 0.6144, 0.6144, 0.6144, 0.6144, 0.6152, 0.6152, 0.6152, 0.6152, 0.6152, 0.6152, 0.6152,
      0.6152, 0.6152, 0.6152, 0.6226, 0.6226, 0.6226, 0.6226, 0.6226, 0.6226, 0.6226, 0.6226, 0.6226,
      0.6226, 0.6226, 0.6226, 0.6226, 0.6226, 0.6226, 0.6226, 0.6226, 0.6226, 0.6226, 0.6226, 0.6226,
      0.6226, 0.6226, 0.6226, 0.6226, 0.6226, 0.6226, 0.6226, 0.6226, 0.6226, 0.6226, 0.6226, 0.6226,
      0.6226, 0.6316, 0.6316]
    fit_seconds: 0.2781262259999835
    accuracy: 0.6316
    fresh_accuracy: 0.3478
  twin: a105ad21
  origin: a69a8e1e
  checksum: 2afbe8c1112b
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.05
    classifier: SVM
    selector: LVW
  result:
    features: [2, 3, 6, 11, 16, 18, 19, 20, 22, 23, 24, 27, 29, 30, 31, 32, 33, 36, 38, 39, 40, 41]
    by_iteration: [0.4, 0.4318, 0.4, 0.4078, 0.4004, 0.4118, 0.4022, 0.4, 0.4474, 0.425, 0.4, 0.401, 0.403,
      0.4, 0.407, 0.4026, 0.4, 0.4, 0.4, 0.4, 0.4604, 0.428, 0.4022, 0.4, 0.4058, 0.4, 0.405, 0.4, 0.4,
      0.4002, 0.4064, 0.4172, 0.4, 0.401, 0.4114, 0.4006, 0.4022, 0.4, 0.4158, 0.4, 0.4132, 0.4002, 0.4,
      0.4168, 0.4, 0.4, 0.4, 0.4, 0.411, 0.4034, 0.401, 0.4, 0.4, 0.4166, 0.4072, 0.4, 0.4, 0.4, 0.4,
      0.4088, 0.4648, 0.4002, 0.4, 0.4046, 0.4004, 0.4, 0.4, 0.4, 0.409, 0.4, 0.4, 0.4046, 0.4, 0.4, 0.4004,
      0.4068, 0.4, 0.4, 0.4518, 0.4184, 0.407, 0.4, 0.4182, 0.4, 0.4022, 0.4, 0.4004, 0.4, 0.4016, 0.4,
      0.4024, 0.4, 0.4394, 0.4474, 0.4308, 0.4, 0.4, 0.4542, 0.4, 0.4002]
    by_fit: [0.4, 0.4318, 0.4318, 0.4318, 0.4318, 0.4318, 0.4318, 0.4318, 0.4474, 0.4474, 0.4474, 0.4474,
      0.4474, 0.4474, 0.4474, 0.4474, 0.4474, 0.4474, 0.4474, 0.4474, 0.4604, 0.4604, 0.4604, 0.4604,
      0.4604, 0.4604, 0.4604, 0.4604, 0.4604, 0.4604, 0.4604, 0.4604, 0.4604, 0.4604, 0.4604, 0.4604,
      0.4604, 0.4604, 0.4604, 0.4604, 0.4604, 0.4604, 0.4604, 0.4604, 0.4604, 0.4604, 0.4604, 0.4604,
      0.4604, 0.4604, 0.4604, 0.4604, 0.4604, 0.4604, 0.4604, 0.4604, 0.4604, 0.4604, 0.4604, 0.4604,
      0.4648, 0.4648, 0.4648, 0.4648, 0.4648, 0.4648, 0.4648, 0.4648, 0.4648, 0.4648, 0.4648, 0.4648,
      0.4648, 0.4648, 0.4648, 0.4648, 0.4648, 0.4648, 0.4648, 0.4648, 0.4648, 0.4648, 0.4648, 0.4648,
      0.4648, 0.4648, 0.4648, 0.4648, 0.4648, 0.4648, 0.4648, 0.4648, 0.4648, 0.4648, 0.4648, 0.4648,
      0.4648, 0.4648, 0.4648, 0.4648]
    fit_seconds: 0.09076107399999955
    accuracy: 0.4648
    fresh_accuracy: 0.3594
  twin: 17c1cefc
  origin: a69a8e1e
  checksum: ca4c74408c4f
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.05
    classifier: SVM
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.05153131500000541
    accuracy: 0.4
    fresh_accuracy: 0.4848
  twin: eb8b3d66
  origin: a69a8e1e
  checksum: f4be1321b610
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.05
    classifier: always faulty
    selector: GA-LVW
  result:
    features: [10, 34]
    by_iteration: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6]
    by_fit: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6]
    fit_seconds: 0.0017967680000054997
    accuracy: 0.6
    fresh_accuracy: 0.6
  twin: ffe7bae7
  origin: a69a8e1e
  checksum: 700790a38f70
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.05
    classifier: always faulty
    selector: LVW
  result:
    features: [3, 7, 13, 14, 16, 17, 24, 25, 30, 32, 37, 38]
    by_iteration: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6]
    by_fit: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6]
    fit_seconds: 0.0021370270000033997
    accuracy: 0.6
    fresh_accuracy: 0.6
  twin: bd3af7f9
  origin: a69a8e1e
  checksum: 3e95b71624db
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.05
    classifier: always faulty
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0010477939999873342
    accuracy: 0.6
    fresh_accuracy: 0.6
  twin: eaa11782
  origin: a69a8e1e
  checksum: 20f856ca7916
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.05
    classifier: always faulty
    selector: GA-LVW
  result:
    features: [25, 36]
    by_iteration: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6]
    by_fit: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6]
    fit_seconds: 0.0022825890000035542
    accuracy: 0.6
    fresh_accuracy: 0.6
  twin: ffe7bae7
  origin: a69a8e1e
  checksum: 07a249cefafa
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.05
    classifier: always faulty
    selector: LVW
  result:
    features: [2, 3, 4, 7, 10, 16, 19, 24, 29, 33, 34, 39]
    by_iteration: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6]
    by_fit: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6]
    fit_seconds: 0.001788142999998854
    accuracy: 0.6
    fresh_accuracy: 0.6
  twin: bd3af7f9
  origin: a69a8e1e
  checksum: 6f7812eeaad5
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.05
    classifier: always faulty
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0012574280000023919
    accuracy: 0.6
    fresh_accuracy: 0.6
  twin: eaa11782
  origin: a69a8e1e
  checksum: 52429edc6173
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.05
    classifier: always faulty
    selector: GA-LVW
  result:
    features: [24]
    by_iteration: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6]
    by_fit: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6]
    fit_seconds: 0.001549825999973109
    accuracy: 0.6
    fresh_accuracy: 0.6
  twin: ffe7bae7
  origin: a69a8e1e
  checksum: 533ac00d97fc
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.05
    classifier: always faulty
    selector: LVW
  result:
    features: [5, 7, 8, 13, 20, 21, 23, 24, 25, 33, 38, 39, 40]
    by_iteration: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6]
    by_fit: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6]
    fit_seconds: 0.0027640319999875373
    accuracy: 0.6
    fresh_accuracy: 0.6
  twin: bd3af7f9
  origin: a69a8e1e
  checksum: b177fbeef1bf
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.05
    classifier: always faulty
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.001937232000017275
    accuracy: 0.6
    fresh_accuracy: 0.6
  twin: eaa11782
  origin: a69a8e1e
  checksum: 1bfc55331adf
- arguments:
    choices: {scaling: own z-score, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 5, 9, 10, 12, 13, 15, 19, 20, 21, 26, 29, 31, 32, 33, 34, 37, 39, 40, 41]
    fit_seconds: 0.003212355000187017
    accuracy: 1.0
    fresh_accuracy: 0.7852
  twin: 2decafe9
  origin: 940db7e1
  checksum: b05803499dba
- arguments:
    choices: {scaling: own z-score, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [4, 6, 7, 9, 10, 13, 14, 18, 19, 20, 24, 25, 27, 30, 32, 34, 36, 37, 39, 40, 41]
    fit_seconds: 0.002478597999925114
    accuracy: 0.999
    fresh_accuracy: 0.7738
  twin: 394b98cf
  origin: 940db7e1
  checksum: a4a5dc277365
- arguments:
    choices: {scaling: own z-score, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.003069956999979695
    accuracy: 0.995
    fresh_accuracy: 0.7244
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 245d91965226
- arguments:
    choices: {scaling: own z-score, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 9, 10, 14, 15, 16, 17, 20, 21, 24, 26, 27, 31, 33, 37, 40, 41]
    fit_seconds: 0.002415809000012814
    accuracy: 1.0
    fresh_accuracy: 0.9034
  twin: 2decafe9
  origin: 940db7e1
  checksum: bfc5639cbfb9
- arguments:
    choices: {scaling: own z-score, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [1, 2, 6, 7, 8, 9, 10, 12, 14, 15, 21, 24, 25, 33, 35, 37, 39, 40, 41]
    fit_seconds: 0.00262500100006946
    accuracy: 0.9982
    fresh_accuracy: 0.8934
  twin: 394b98cf
  origin: 940db7e1
  checksum: a7493677096b
- arguments:
    choices: {scaling: own z-score, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0026332380000440025
    accuracy: 0.9894
    fresh_accuracy: 0.8164
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 309a35850443
- arguments:
    choices: {scaling: own z-score, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 6, 8, 9, 10, 13, 14, 15, 16, 18, 24, 30, 32, 37, 38, 39, 40, 41]
    fit_seconds: 0.002705002000084278
    accuracy: 0.9998
    fresh_accuracy: 0.82
  twin: 2decafe9
  origin: 940db7e1
  checksum: 5394d317b781
- arguments:
    choices: {scaling: own z-score, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [4, 6, 7, 9, 11, 12, 15, 16, 17, 18, 19, 20, 23, 24, 26, 27, 30, 31, 36, 37, 38, 39, 40,
      41]
    fit_seconds: 0.002674075000186349
    accuracy: 0.9982
    fresh_accuracy: 0.7538
  twin: 394b98cf
  origin: 940db7e1
  checksum: f91c6ce18ef6
- arguments:
    choices: {scaling: own z-score, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0025336310000056983
    accuracy: 0.9956
    fresh_accuracy: 0.7904
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 907dbb6f2e2b
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 1, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 4, 7, 8, 10, 12, 14, 15, 17, 20, 24, 29, 30, 31, 32, 40, 41]
    fit_seconds: 0.0022065980001571006
    accuracy: 0.9384
    fresh_accuracy: 0.5668
  twin: 2decafe9
  origin: 940db7e1
  checksum: d85ef526e887
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 1, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [1, 8, 10, 12, 14, 16, 20, 24, 25, 27, 28, 30, 31, 34, 36, 39, 40]
    fit_seconds: 0.002211617000057231
    accuracy: 0.898
    fresh_accuracy: 0.4354
  twin: 394b98cf
  origin: 940db7e1
  checksum: 770886ed35e6
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 1, restart_after: 0}
    course: false
    seed: 0
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0023922559998936777
    accuracy: 0.7366
    fresh_accuracy: 0.5082
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 28273c1aec49
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 1, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 10, 14, 24, 25, 26, 29, 31, 40, 41]
    fit_seconds: 0.002508733000013308
    accuracy: 0.9636
    fresh_accuracy: 0.503
  twin: 2decafe9
  origin: 940db7e1
  checksum: 1b670d926a0c
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 1, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [5, 6, 7, 12, 15, 20, 28, 30, 31, 32, 34, 37, 38, 39, 40]
    fit_seconds: 0.002274775999921985
    accuracy: 0.9494
    fresh_accuracy: 0.5068
  twin: 394b98cf
  origin: 940db7e1
  checksum: 6c76335b7781
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 1, restart_after: 0}
    course: false
    seed: 1
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0024897990001591097
    accuracy: 0.7562
    fresh_accuracy: 0.5232
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: a651a8301aa6
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 1, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 5, 7, 8, 10, 12, 14, 15, 17, 19, 20, 23, 25, 29, 31, 34, 36, 40, 41]
    fit_seconds: 0.002496110000038243
    accuracy: 0.951
    fresh_accuracy: 0.472
  twin: 2decafe9
  origin: 940db7e1
  checksum: 35ea99c7c8bc
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 1, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: LVW
  result:
    features: [2, 9, 10, 12, 15, 16, 18, 19, 20, 21, 25, 26, 27, 29, 31, 32, 33, 34, 35, 36, 37, 38, 40]
    fit_seconds: 0.0030057860001306835
    accuracy: 0.8432
    fresh_accuracy: 0.486
  twin: 394b98cf
  origin: 940db7e1
  checksum: 71a534f67eb7
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 1, restart_after: 0}
    course: false
    seed: 2
    bias: 0.05
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0025857580001229508
    accuracy: 0.7762
    fresh_accuracy: 0.5188
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 657956da7514
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: false, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.4,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [2, 3, 5, 6, 7, 8, 10, 12, 14, 15, 17, 24, 25, 26, 29, 32, 33, 34, 36, 38, 40, 41]
    fit_seconds: 0.0025481179999360393
    accuracy: 0.4922
    fresh_accuracy: 0.5104
  twin: 2decafe9
  origin: 940db7e1
  checksum: f6a1ed5bae18
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: false, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.4,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [3, 7, 13, 14, 16, 17, 24, 25, 30, 32, 37, 38]
    fit_seconds: 0.0024171520000209057
    accuracy: 0.5162
    fresh_accuracy: 0.525
  twin: 394b98cf
  origin: 940db7e1
  checksum: f4ed46f25b93
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: false, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.4,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.002286607000087315
    accuracy: 0.4396
    fresh_accuracy: 0.439
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: a53ddee5d721
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: false, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.4,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [2, 3, 7, 9, 12, 13, 15, 17, 18, 19, 29, 31, 32, 35, 36, 39, 40]
    fit_seconds: 0.002178254000000379
    accuracy: 0.4744
    fresh_accuracy: 0.4746
  twin: 2decafe9
  origin: 940db7e1
  checksum: 5c5763b17de8
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: false, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.4,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [2, 5, 6, 9, 14, 15, 17, 20, 23, 24, 25, 29, 30, 31, 38, 39, 40, 41]
    fit_seconds: 0.002355157000010877
    accuracy: 0.4912
    fresh_accuracy: 0.477
  twin: 394b98cf
  origin: 940db7e1
  checksum: ed42febcfa10
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: false, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.4,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0026571529999728227
    accuracy: 0.421
    fresh_accuracy: 0.4242
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: fc7b79d61e25
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: false, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.4,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [2, 3, 4, 7, 8, 10, 11, 12, 13, 16, 19, 25, 28, 29, 30, 38, 40]
    fit_seconds: 0.0024379100000260223
    accuracy: 0.4696
    fresh_accuracy: 0.4612
  twin: 2decafe9
  origin: 940db7e1
  checksum: 3eda6e62ee58
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: false, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.4,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [1, 2, 3, 4, 12, 13, 14, 15, 19, 20, 23, 29, 30, 32, 34, 35, 37]
    fit_seconds: 0.0022593669999650956
    accuracy: 0.4774
    fresh_accuracy: 0.4728
  twin: 394b98cf
  origin: 940db7e1
  checksum: 1f812d168f74
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: false, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.4,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.00226444600002651
    accuracy: 0.412
    fresh_accuracy: 0.4162
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 588b7e4e54c6
- arguments:
    choices: {scaling: training z-score, background: false, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [2, 3, 4, 5, 6, 7, 8, 10, 12, 13, 14, 15, 16, 17, 19, 23, 24, 25, 26, 29, 30, 32, 33, 37,
      40, 41]
    fit_seconds: 0.003001538000034998
    accuracy: 0.8796
    fresh_accuracy: 0.4428
  twin: 2decafe9
  origin: 940db7e1
  checksum: 67688e1e09da
- arguments:
    choices: {scaling: training z-score, background: false, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [3, 7, 13, 14, 16, 17, 24, 25, 30, 32, 37, 38]
    fit_seconds: 0.0026485670000511163
    accuracy: 0.4312
    fresh_accuracy: 0.4012
  twin: 394b98cf
  origin: 940db7e1
  checksum: acd9906d2776
- arguments:
    choices: {scaling: training z-score, background: false, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0031271429999151223
    accuracy: 0.4002
    fresh_accuracy: 0.4
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 01e2c62edca5
- arguments:
    choices: {scaling: training z-score, background: false, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [2, 3, 4, 5, 6, 12, 15, 17, 19, 23, 24, 25, 26, 29, 30, 31, 33, 37, 39, 40]
    fit_seconds: 0.002758340999889697
    accuracy: 0.8154
    fresh_accuracy: 0.4626
  twin: 2decafe9
  origin: 940db7e1
  checksum: 4633bce9916e
- arguments:
    choices: {scaling: training z-score, background: false, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [2, 3, 4, 5, 12, 17, 19, 22, 24, 26, 28, 29, 31, 35, 38, 39, 40, 41]
    fit_seconds: 0.0027230470000176865
    accuracy: 0.419
    fresh_accuracy: 0.4044
  twin: 394b98cf
  origin: 940db7e1
  checksum: 3f7fecdefe92
- arguments:
    choices: {scaling: training z-score, background: false, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0027210319999539934
    accuracy: 0.4004
    fresh_accuracy: 0.4
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: e14387b3d705
- arguments:
    choices: {scaling: training z-score, background: false, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 2, 3, 4, 6, 11, 17, 18, 23, 24, 25, 27, 30, 31, 35, 36, 38, 39, 40, 41]
    fit_seconds: 0.0025223889999779203
    accuracy: 0.4318
    fresh_accuracy: 0.415
  twin: 2decafe9
  origin: 940db7e1
  checksum: 6cfcd4ea473e
- arguments:
    choices: {scaling: training z-score, background: false, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [1, 2, 3, 4, 6, 11, 12, 17, 18, 19, 22, 23, 25, 27, 28, 29, 32, 34, 39, 40]
    fit_seconds: 0.0026365040000655426
    accuracy: 0.4122
    fresh_accuracy: 0.402
  twin: 394b98cf
  origin: 940db7e1
  checksum: da0c4af6d3da
- arguments:
    choices: {scaling: training z-score, background: false, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.00278292899997723
    accuracy: 0.4004
    fresh_accuracy: 0.4
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: e842d855b22b
- arguments:
    choices: {scaling: own range, background: false, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 6, 8, 11, 12, 14, 18, 20, 21, 23, 25, 26, 29, 31, 37, 39, 40, 41]
    fit_seconds: 0.002128952000020945
    accuracy: 0.9966
    fresh_accuracy: 0.963
  twin: 2decafe9
  origin: 940db7e1
  checksum: d4e0076d579a
- arguments:
    choices: {scaling: own range, background: false, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [2, 3, 4, 6, 9, 12, 14, 15, 16, 18, 19, 20, 21, 24, 25, 26, 29, 31, 33, 36, 37, 38, 39,
      40]
    fit_seconds: 0.002779901999986123
    accuracy: 0.988
    fresh_accuracy: 0.8804
  twin: 394b98cf
  origin: 940db7e1
  checksum: 670ee397fec0
- arguments:
    choices: {scaling: own range, background: false, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.002390402000003178
    accuracy: 0.9542
    fresh_accuracy: 0.8512
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: eb0cd317678d
- arguments:
    choices: {scaling: own range, background: false, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 2, 3, 5, 7, 8, 9, 11, 12, 14, 15, 17, 20, 21, 23, 24, 25, 26, 27, 29, 31, 32, 33, 34,
      36, 37, 39, 41]
    fit_seconds: 0.002371157000027324
    accuracy: 0.9864
    fresh_accuracy: 0.9242
  twin: 2decafe9
  origin: 940db7e1
  checksum: a88818aa1bc6
- arguments:
    choices: {scaling: own range, background: false, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [1, 2, 3, 5, 7, 8, 9, 11, 12, 14, 15, 16, 20, 21, 23, 24, 26, 27, 29, 31, 33, 34, 36, 39,
      41]
    fit_seconds: 0.002494296999998369
    accuracy: 0.9478
    fresh_accuracy: 0.8896
  twin: 394b98cf
  origin: 940db7e1
  checksum: bff97f9cd0ac
- arguments:
    choices: {scaling: own range, background: false, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0019384240000022146
    accuracy: 0.9186
    fresh_accuracy: 0.8874
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 6d1e038b242d
- arguments:
    choices: {scaling: own range, background: false, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 2, 4, 6, 8, 9, 12, 14, 17, 18, 20, 21, 23, 25, 27, 29, 30, 31, 32, 37, 39, 40, 41]
    fit_seconds: 0.0026167769999574375
    accuracy: 0.9964
    fresh_accuracy: 0.9876
  twin: 2decafe9
  origin: 940db7e1
  checksum: 7701f4190ad8
- arguments:
    choices: {scaling: own range, background: false, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [1, 4, 6, 8, 11, 12, 14, 16, 18, 20, 21, 23, 25, 27, 29, 30, 31, 32, 35, 38, 39, 40, 41]
    fit_seconds: 0.0031314809999685167
    accuracy: 0.9754
    fresh_accuracy: 0.9654
  twin: 394b98cf
  origin: 940db7e1
  checksum: e876507e2cdd
- arguments:
    choices: {scaling: own range, background: false, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.002382557999965229
    accuracy: 0.955
    fresh_accuracy: 0.923
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: bcfe0d905122
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [2, 6, 9, 11, 13, 15, 16, 18, 21, 31, 36]
    fit_seconds: 0.0023144800000238774
    accuracy: 0.994
    fresh_accuracy: 0.999
  twin: 2decafe9
  origin: 940db7e1
  checksum: b62b03b5bf35
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [1, 3, 4, 9, 12, 17, 18, 20, 21, 22, 23, 24, 25, 26, 30, 32, 35, 38, 40, 41]
    fit_seconds: 0.002141545000000633
    accuracy: 0.9934
    fresh_accuracy: 0.9926
  twin: 394b98cf
  origin: 940db7e1
  checksum: 888c6c70f18c
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0019498350000048958
    accuracy: 0.9728
    fresh_accuracy: 0.9862
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 4faf2f7939d4
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 2, 3, 7, 8, 9, 11, 12, 16, 20, 21, 23, 24, 26, 27, 29, 34]
    fit_seconds: 0.0024756830000001173
    accuracy: 0.9984
    fresh_accuracy: 0.9964
  twin: 2decafe9
  origin: 940db7e1
  checksum: 4eab9cdd0d57
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [3, 4, 5, 6, 7, 8, 9, 10, 13, 18, 19, 20, 21, 23, 26, 27, 28, 29, 30, 32, 34, 39, 40]
    fit_seconds: 0.0025230109999938577
    accuracy: 0.9954
    fresh_accuracy: 0.9936
  twin: 394b98cf
  origin: 940db7e1
  checksum: 38bc568ac2cc
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0028023250000046573
    accuracy: 0.981
    fresh_accuracy: 0.9908
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 73527555b1a4
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [5, 6, 9, 18, 21, 24, 28, 30, 34]
    fit_seconds: 0.00247682399998439
    accuracy: 0.9998
    fresh_accuracy: 1.0
  twin: 2decafe9
  origin: 940db7e1
  checksum: f9969b55b158
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [2, 3, 5, 7, 9, 12, 13, 16, 18, 20, 21, 23, 24, 26, 34, 35, 41]
    fit_seconds: 0.002570520000006127
    accuracy: 0.9924
    fresh_accuracy: 0.9954
  twin: 394b98cf
  origin: 940db7e1
  checksum: f2325dd91ed4
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0028445039999951405
    accuracy: 0.9626
    fresh_accuracy: 0.9814
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: def7dae8038f
- arguments:
    choices: {scaling: training z-score, background: false, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [2, 6, 18, 27, 29, 31, 34, 35]
    fit_seconds: 0.0022005069999977422
    accuracy: 0.4014
    fresh_accuracy: 0.4006
  twin: 2decafe9
  origin: 940db7e1
  checksum: b6ecee17d931
- arguments:
    choices: {scaling: training z-score, background: false, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [3, 7, 13, 14, 16, 17, 24, 25, 30, 32, 37, 38]
    fit_seconds: 0.003813621000006151
    accuracy: 0.4094
    fresh_accuracy: 0.4088
  twin: 394b98cf
  origin: 940db7e1
  checksum: ee2ef46bf411
- arguments:
    choices: {scaling: training z-score, background: false, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0023631399999999303
    accuracy: 0.4
    fresh_accuracy: 0.4
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 01a67e093daa
- arguments:
    choices: {scaling: training z-score, background: false, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [11, 14, 17, 18, 19, 23, 25, 29, 34, 35]
    fit_seconds: 0.0024511459999985163
    accuracy: 0.4014
    fresh_accuracy: 0.4016
  twin: 2decafe9
  origin: 940db7e1
  checksum: 73db91cdab76
- arguments:
    choices: {scaling: training z-score, background: false, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [3, 4, 8, 10, 11, 12, 18, 21, 23, 25, 26, 29, 30, 31, 36, 37, 38, 41]
    fit_seconds: 0.0029752689999895665
    accuracy: 0.4004
    fresh_accuracy: 0.4
  twin: 394b98cf
  origin: 940db7e1
  checksum: d9adcdedf7a8
- arguments:
    choices: {scaling: training z-score, background: false, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0022457809999991696
    accuracy: 0.4
    fresh_accuracy: 0.4
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: f1bc92286101
- arguments:
    choices: {scaling: training z-score, background: false, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [23, 24, 28, 29, 33, 38]
    fit_seconds: 0.003130099000031805
    accuracy: 0.4168
    fresh_accuracy: 0.3936
  twin: 2decafe9
  origin: 940db7e1
  checksum: 80a61c362339
- arguments:
    choices: {scaling: training z-score, background: false, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [1, 2, 3, 10, 15, 17, 18, 19, 20, 22, 23, 24, 26, 29, 32, 34, 35, 36, 39, 41]
    fit_seconds: 0.0026798059999464385
    accuracy: 0.4006
    fresh_accuracy: 0.4
  twin: 394b98cf
  origin: 940db7e1
  checksum: 2f6e4ce97bd4
- arguments:
    choices: {scaling: training z-score, background: false, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0030700779999506267
    accuracy: 0.4
    fresh_accuracy: 0.4
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 370a55fac451
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 3, 4, 6, 7, 10, 11, 12, 14, 16, 19, 21, 24, 25, 26, 31, 32, 35, 36, 38, 39, 41]
    fit_seconds: 0.0024295850000726205
    accuracy: 0.9998
    fresh_accuracy: 0.9406
  twin: 2decafe9
  origin: 940db7e1
  checksum: f344ff95f23d
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [7, 8, 9, 10, 18, 20, 21, 23, 24, 27, 29, 30, 32, 36, 38, 40, 41]
    fit_seconds: 0.0024055400000406735
    accuracy: 0.9994
    fresh_accuracy: 0.9592
  twin: 394b98cf
  origin: 940db7e1
  checksum: 3936b57aa15c
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0020727170000327533
    accuracy: 0.99
    fresh_accuracy: 0.9682
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: fa75f53ecdb5
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [3, 6, 8, 9, 11, 13, 14, 16, 17, 18, 19, 20, 21, 24, 27, 29, 31, 33, 38, 39, 40, 41]
    fit_seconds: 0.002086901999973634
    accuracy: 0.999
    fresh_accuracy: 0.9606
  twin: 2decafe9
  origin: 940db7e1
  checksum: 9d30cd70671e
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [1, 2, 3, 5, 12, 14, 18, 19, 21, 23, 26, 28, 31, 34, 35, 36, 37, 38, 39, 41]
    fit_seconds: 0.00214621400004944
    accuracy: 0.9994
    fresh_accuracy: 0.954
  twin: 394b98cf
  origin: 940db7e1
  checksum: 6ff196281995
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.002355678000071748
    accuracy: 0.9948
    fresh_accuracy: 0.9476
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: fec3038317c9
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 3, 4, 5, 11, 12, 17, 18, 21, 24, 28, 34, 36, 38, 39, 40]
    fit_seconds: 0.0022405220000791815
    accuracy: 1.0
    fresh_accuracy: 0.9866
  twin: 2decafe9
  origin: 940db7e1
  checksum: 8fada2bf2fcd
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [1, 4, 6, 8, 11, 12, 14, 16, 18, 20, 21, 23, 25, 27, 29, 30, 31, 32, 35, 38, 39, 40, 41]
    fit_seconds: 0.00249161199997161
    accuracy: 0.9998
    fresh_accuracy: 0.972
  twin: 394b98cf
  origin: 940db7e1
  checksum: 5e52296c06b6
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0022034820000271793
    accuracy: 0.993
    fresh_accuracy: 0.975
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: af45cd10b761
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: true, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [2, 3, 4, 6, 7, 8, 10, 12, 14, 15, 16, 26, 31, 32, 33, 37, 38, 40]
    fit_seconds: 0.0027517399998941983
    accuracy: 0.5596
    fresh_accuracy: 0.4878
  twin: 2decafe9
  origin: 940db7e1
  checksum: e90ca61a7d3d
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: true, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [3, 7, 13, 14, 16, 17, 24, 25, 30, 32, 37, 38]
    fit_seconds: 0.0022371550001025753
    accuracy: 0.591
    fresh_accuracy: 0.493
  twin: 394b98cf
  origin: 940db7e1
  checksum: 4c7ab357ba48
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: true, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0026352830000178074
    accuracy: 0.4358
    fresh_accuracy: 0.4224
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 51383f5821f7
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: true, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [2, 3, 5, 6, 7, 12, 13, 16, 19, 25, 26, 27, 29, 30, 32, 38, 39]
    fit_seconds: 0.003063323000105811
    accuracy: 0.5966
    fresh_accuracy: 0.522
  twin: 2decafe9
  origin: 940db7e1
  checksum: 6e29da37e17a
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: true, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [1, 2, 3, 4, 7, 8, 10, 12, 23, 24, 26, 27, 30, 31, 34, 35, 36, 39]
    fit_seconds: 0.002277722000144422
    accuracy: 0.5822
    fresh_accuracy: 0.5156
  twin: 394b98cf
  origin: 940db7e1
  checksum: e8f8d539ab77
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: true, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0027431739999883575
    accuracy: 0.433
    fresh_accuracy: 0.4296
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: cd943ddef142
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: true, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 7, 8, 12, 14, 17, 24, 25, 31, 37, 40, 41]
    fit_seconds: 0.0022941110000829212
    accuracy: 0.7584
    fresh_accuracy: 0.5138
  twin: 2decafe9
  origin: 940db7e1
  checksum: 0112af618b92
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: true, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [1, 2, 3, 4, 12, 13, 14, 15, 19, 20, 23, 29, 30, 32, 34, 35, 37]
    fit_seconds: 0.002117099999850325
    accuracy: 0.5542
    fresh_accuracy: 0.5248
  twin: 394b98cf
  origin: 940db7e1
  checksum: 433ddf937e08
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: true, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.002899767999906544
    accuracy: 0.433
    fresh_accuracy: 0.4412
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 2f9a1977ed19
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [4, 5, 6, 7, 10, 11, 14, 16, 18, 19, 21, 23, 24, 26, 31, 35, 36, 39]
    fit_seconds: 0.004430125999988377
    accuracy: 0.9864
    fresh_accuracy: 0.9762
  twin: 2decafe9
  origin: 940db7e1
  checksum: b41020927afe
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [1, 4, 5, 7, 8, 10, 11, 12, 18, 19, 21, 26, 27, 36, 39, 41]
    fit_seconds: 0.0028905899999926987
    accuracy: 0.982
    fresh_accuracy: 0.989
  twin: 394b98cf
  origin: 940db7e1
  checksum: b2d928177b4e
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.00203700999998091
    accuracy: 0.9594
    fresh_accuracy: 0.9722
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 32728d33b8c2
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [3, 5, 7, 8, 9, 11, 12, 14, 16, 19, 20, 21, 23, 28, 29, 34, 41]
    fit_seconds: 0.002711164000061217
    accuracy: 0.9904
    fresh_accuracy: 0.9866
  twin: 2decafe9
  origin: 940db7e1
  checksum: ac846f676568
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [3, 4, 6, 7, 8, 9, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 23, 24, 25, 30, 31, 32, 33,
      34]
    fit_seconds: 0.0030172370001082527
    accuracy: 0.983
    fresh_accuracy: 0.9872
  twin: 394b98cf
  origin: 940db7e1
  checksum: 8ebc107578b3
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.00267129900009877
    accuracy: 0.964
    fresh_accuracy: 0.973
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 388144b9f67a
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [2, 4, 5, 8, 10, 11, 12, 15, 16, 18, 21, 23, 26, 28, 31, 32, 34, 40, 41]
    fit_seconds: 0.0032599830000208385
    accuracy: 0.9822
    fresh_accuracy: 0.9886
  twin: 2decafe9
  origin: 940db7e1
  checksum: 640bc0277483
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [1, 5, 8, 9, 10, 11, 13, 14, 15, 17, 18, 19, 21, 23, 27, 29, 32, 34, 35, 37]
    fit_seconds: 0.0029371970000511283
    accuracy: 0.973
    fresh_accuracy: 0.9766
  twin: 394b98cf
  origin: 940db7e1
  checksum: b795bee7c157
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.003071498999929645
    accuracy: 0.9392
    fresh_accuracy: 0.9624
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 1da44f66142c
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: false, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.4,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [2, 3, 6, 7, 9, 10, 14, 16, 17, 19, 23, 26, 28, 30, 33, 34, 38, 39, 40, 41]
    fit_seconds: 0.0022198630000502817
    accuracy: 0.515
    fresh_accuracy: 0.5438
  twin: 2decafe9
  origin: 940db7e1
  checksum: 04d057f692c1
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: false, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.4,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [1, 2, 3, 4, 5, 7, 9, 12, 14, 19, 24, 27, 29, 30, 35, 40]
    fit_seconds: 0.0024172630000975914
    accuracy: 0.5232
    fresh_accuracy: 0.5454
  twin: 394b98cf
  origin: 940db7e1
  checksum: bf33580ba77f
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: false, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.4,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.002759033000074851
    accuracy: 0.4454
    fresh_accuracy: 0.4568
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: a23b235033ef
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: false, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.4,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [2, 3, 5, 7, 10, 12, 13, 16, 17, 18, 19, 29, 30, 31, 32, 35, 39, 41]
    fit_seconds: 0.0026125699999965946
    accuracy: 0.4914
    fresh_accuracy: 0.496
  twin: 2decafe9
  origin: 940db7e1
  checksum: 24399db41940
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: false, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.4,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [2, 3, 4, 7, 10, 16, 19, 24, 29, 33, 34, 39]
    fit_seconds: 0.0020590000000311193
    accuracy: 0.5066
    fresh_accuracy: 0.5008
  twin: 394b98cf
  origin: 940db7e1
  checksum: 69130fa262f7
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: false, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.4,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.002814898999986326
    accuracy: 0.4214
    fresh_accuracy: 0.4236
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: c135b41596fe
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: false, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.4,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [2, 3, 8, 10, 11, 12, 13, 16, 19, 24, 29, 30, 40, 41]
    fit_seconds: 0.0026834110000208966
    accuracy: 0.4702
    fresh_accuracy: 0.4578
  twin: 2decafe9
  origin: 940db7e1
  checksum: 6c037bd3d91c
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: false, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.4,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [2, 3, 9, 14, 16, 17, 19, 22, 23, 26, 28, 30, 32, 34, 36, 37, 38, 40, 41]
    fit_seconds: 0.0025835650000090027
    accuracy: 0.477
    fresh_accuracy: 0.466
  twin: 394b98cf
  origin: 940db7e1
  checksum: 6e26c693268e
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: false, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.4,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0025592780000351922
    accuracy: 0.418
    fresh_accuracy: 0.4168
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 2a9492f80c6d
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [2, 3, 4, 8, 9, 12, 13, 14, 16, 17, 25, 28, 32, 40, 41]
    fit_seconds: 0.0021570730000348703
    accuracy: 0.597
    fresh_accuracy: 0.513
  twin: 2decafe9
  origin: 940db7e1
  checksum: c019a451cf7a
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [3, 7, 13, 14, 16, 17, 24, 25, 30, 32, 37, 38]
    fit_seconds: 0.0023464799999146635
    accuracy: 0.591
    fresh_accuracy: 0.493
  twin: 394b98cf
  origin: 940db7e1
  checksum: 9a980f505446
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0025866109999697073
    accuracy: 0.4376
    fresh_accuracy: 0.4242
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 5d93ba9b4ff6
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 2, 5, 6, 7, 8, 9, 12, 16, 17, 19, 24, 25, 26, 41]
    fit_seconds: 0.0022786019999330165
    accuracy: 0.6234
    fresh_accuracy: 0.532
  twin: 2decafe9
  origin: 940db7e1
  checksum: 6c5b3b0d6e8e
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [2, 5, 6, 9, 14, 15, 17, 20, 23, 24, 25, 29, 30, 31, 38, 39, 40, 41]
    fit_seconds: 0.0020869429999947897
    accuracy: 0.583
    fresh_accuracy: 0.4868
  twin: 394b98cf
  origin: 940db7e1
  checksum: 948f1d234c21
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.00281092099999114
    accuracy: 0.4376
    fresh_accuracy: 0.4328
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: f67f4963d6a9
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [7, 8, 9, 12, 14, 16, 17, 19, 23, 24, 30, 31, 37, 40, 41]
    fit_seconds: 0.002434466000067914
    accuracy: 0.7122
    fresh_accuracy: 0.508
  twin: 2decafe9
  origin: 940db7e1
  checksum: 0218ece1fa1f
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [1, 2, 3, 4, 12, 13, 14, 15, 19, 20, 23, 29, 30, 32, 34, 35, 37]
    fit_seconds: 0.0020796989999780635
    accuracy: 0.5542
    fresh_accuracy: 0.5248
  twin: 394b98cf
  origin: 940db7e1
  checksum: c3b0ecd4e14d
- arguments:
    choices: {scaling: none, background: false, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0024344559999462945
    accuracy: 0.4374
    fresh_accuracy: 0.4448
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 3b0bef070520
- arguments:
    choices: {scaling: own range, background: false, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 4, 7, 8, 10, 11, 12, 14, 17, 18, 19, 20, 21, 23, 25, 26, 29, 31, 32, 33, 36, 37, 39,
      40, 41]
    fit_seconds: 0.0022783929999832253
    accuracy: 0.99
    fresh_accuracy: 0.9336
  twin: 2decafe9
  origin: 940db7e1
  checksum: 7f88b3dc9d01
- arguments:
    choices: {scaling: own range, background: false, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [2, 3, 4, 6, 9, 12, 14, 15, 16, 18, 19, 20, 21, 24, 25, 26, 29, 31, 33, 36, 37, 38, 39,
      40]
    fit_seconds: 0.002353273000039735
    accuracy: 0.988
    fresh_accuracy: 0.8804
  twin: 394b98cf
  origin: 940db7e1
  checksum: 8f0bd0397ee2
- arguments:
    choices: {scaling: own range, background: false, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.002356068000040068
    accuracy: 0.9542
    fresh_accuracy: 0.8512
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: e0fd95b8aa4e
- arguments:
    choices: {scaling: own range, background: false, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 7, 8, 9, 12, 14, 20, 21, 23, 25, 26, 27, 29, 31, 32, 33, 34, 36, 37, 39, 40, 41]
    fit_seconds: 0.002665387999968516
    accuracy: 0.9944
    fresh_accuracy: 0.8898
  twin: 2decafe9
  origin: 940db7e1
  checksum: 484d68cb56a1
- arguments:
    choices: {scaling: own range, background: false, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [1, 2, 3, 5, 7, 8, 9, 11, 12, 14, 15, 16, 20, 21, 23, 24, 26, 27, 29, 31, 33, 34, 36, 39,
      41]
    fit_seconds: 0.0023897019999594704
    accuracy: 0.9478
    fresh_accuracy: 0.8896
  twin: 394b98cf
  origin: 940db7e1
  checksum: 444ad20d056f
- arguments:
    choices: {scaling: own range, background: false, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.002440566000018407
    accuracy: 0.9186
    fresh_accuracy: 0.8874
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: b4225ba690ba
- arguments:
    choices: {scaling: own range, background: false, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 2, 5, 8, 9, 12, 14, 17, 18, 19, 21, 23, 25, 27, 29, 31, 32, 33, 36, 37, 39, 40, 41]
    fit_seconds: 0.0025645179999855827
    accuracy: 0.9978
    fresh_accuracy: 0.9798
  twin: 2decafe9
  origin: 940db7e1
  checksum: '987610006601'
- arguments:
    choices: {scaling: own range, background: false, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [1, 4, 6, 8, 11, 12, 14, 16, 18, 20, 21, 23, 25, 27, 29, 30, 31, 32, 35, 38, 39, 40, 41]
    fit_seconds: 0.00258457699999326
    accuracy: 0.9754
    fresh_accuracy: 0.9654
  twin: 394b98cf
  origin: 940db7e1
  checksum: abaf2c92c177
- arguments:
    choices: {scaling: own range, background: false, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0025701490000074045
    accuracy: 0.955
    fresh_accuracy: 0.923
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 9cd407b1d7ad
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [3, 6, 7, 10, 11, 12, 14, 16, 17, 18, 19, 21, 23, 24, 26, 29, 34, 35, 36, 39, 40]
    fit_seconds: 0.0022128069999780564
    accuracy: 0.9854
    fresh_accuracy: 0.9776
  twin: 2decafe9
  origin: 940db7e1
  checksum: cb5d7022aab2
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [1, 4, 5, 7, 8, 10, 11, 12, 18, 19, 21, 26, 27, 36, 39, 41]
    fit_seconds: 0.0027846809999800826
    accuracy: 0.9814
    fresh_accuracy: 0.9886
  twin: 394b98cf
  origin: 940db7e1
  checksum: e492f1116cc0
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0023229349999382976
    accuracy: 0.9588
    fresh_accuracy: 0.9732
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 07c15a0fad90
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [2, 5, 11, 14, 16, 17, 20, 21, 23, 26, 29]
    fit_seconds: 0.002304110999943987
    accuracy: 0.9964
    fresh_accuracy: 0.9942
  twin: 2decafe9
  origin: 940db7e1
  checksum: 7de04c001f69
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [3, 4, 6, 7, 8, 9, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 23, 24, 25, 30, 31, 32, 33,
      34]
    fit_seconds: 0.0027911030000495884
    accuracy: 0.9844
    fresh_accuracy: 0.9878
  twin: 394b98cf
  origin: 940db7e1
  checksum: 77c32c442a9e
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0019471809999913603
    accuracy: 0.9654
    fresh_accuracy: 0.9732
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 7415875f61bd
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [10, 18, 19, 21, 23, 24, 26, 28, 34, 41]
    fit_seconds: 0.0023381529999824124
    accuracy: 0.9992
    fresh_accuracy: 0.9904
  twin: 2decafe9
  origin: 940db7e1
  checksum: 81003016f4f4
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [2, 3, 5, 7, 9, 12, 13, 16, 18, 20, 21, 23, 24, 26, 34, 35, 41]
    fit_seconds: 0.0021229010000070048
    accuracy: 0.9734
    fresh_accuracy: 0.9776
  twin: 394b98cf
  origin: 940db7e1
  checksum: 592741eb30e7
- arguments:
    choices: {scaling: own z-score, background: false, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0023146890000589337
    accuracy: 0.9394
    fresh_accuracy: 0.9676
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 6af024b9ee7c
- arguments:
    choices: {scaling: own range, background: false, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 4, 8, 9, 11, 12, 14, 17, 18, 21, 23, 27, 32, 37, 39, 40]
    fit_seconds: 0.002225291999991441
    accuracy: 0.9986
    fresh_accuracy: 0.9956
  twin: 2decafe9
  origin: 940db7e1
  checksum: ca6c33da6727
- arguments:
    choices: {scaling: own range, background: false, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [3, 4, 6, 8, 9, 10, 12, 14, 17, 18, 20, 23, 24, 25, 26, 27, 30, 36, 38, 39, 40, 41]
    fit_seconds: 0.0029853579999894464
    accuracy: 0.987
    fresh_accuracy: 0.9802
  twin: 394b98cf
  origin: 940db7e1
  checksum: cb889be898cb
- arguments:
    choices: {scaling: own range, background: false, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0021942440000088936
    accuracy: 0.957
    fresh_accuracy: 0.9454
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 122438f34d09
- arguments:
    choices: {scaling: own range, background: false, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [2, 4, 5, 6, 8, 9, 12, 14, 15, 16, 21, 23, 26, 27, 33, 34, 39, 41]
    fit_seconds: 0.002371304999996937
    accuracy: 0.9984
    fresh_accuracy: 0.9838
  twin: 2decafe9
  origin: 940db7e1
  checksum: aa53741856c8
- arguments:
    choices: {scaling: own range, background: false, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [1, 2, 3, 5, 7, 8, 9, 11, 12, 14, 15, 16, 20, 21, 23, 24, 26, 27, 29, 31, 33, 34, 36, 39,
      41]
    fit_seconds: 0.0034958849999497943
    accuracy: 0.9918
    fresh_accuracy: 0.9842
  twin: 394b98cf
  origin: 940db7e1
  checksum: 7c1e99d559d4
- arguments:
    choices: {scaling: own range, background: false, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0019940789999850494
    accuracy: 0.9668
    fresh_accuracy: 0.9738
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 2ee1c76c1815
- arguments:
    choices: {scaling: own range, background: false, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [4, 5, 6, 8, 9, 12, 13, 14, 17, 19, 20, 24, 25, 30, 31, 32, 37, 41]
    fit_seconds: 0.0028230029999463113
    accuracy: 0.994
    fresh_accuracy: 0.9802
  twin: 2decafe9
  origin: 940db7e1
  checksum: ed2af868b73d
- arguments:
    choices: {scaling: own range, background: false, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [1, 6, 7, 9, 12, 14, 15, 17, 22, 23, 24, 25, 28, 29, 32, 37, 39]
    fit_seconds: 0.002759733999994296
    accuracy: 0.97
    fresh_accuracy: 0.9566
  twin: 394b98cf
  origin: 940db7e1
  checksum: 176ed7765db0
- arguments:
    choices: {scaling: own range, background: false, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0023369009999782975
    accuracy: 0.9322
    fresh_accuracy: 0.9204
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 693e7a41154c
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [2, 4, 6, 8, 9, 12, 14, 15, 17, 18, 25, 28, 30, 32, 34]
    fit_seconds: 0.002355808000061188
    accuracy: 0.9934
    fresh_accuracy: 0.9138
  twin: 2decafe9
  origin: 940db7e1
  checksum: e469f9948c2d
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [1, 3, 4, 6, 9, 10, 16, 17, 19, 20, 25, 26, 28, 30, 34, 37, 40, 41]
    fit_seconds: 0.0019529019999708908
    accuracy: 0.9496
    fresh_accuracy: 0.9178
  twin: 394b98cf
  origin: 940db7e1
  checksum: 40793e44226b
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.002483016000041971
    accuracy: 0.898
    fresh_accuracy: 0.8418
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 44a42a17d35f
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 3, 5, 7, 8, 9, 12, 14, 15, 19, 23, 29, 31, 33, 34, 39, 41]
    fit_seconds: 0.0020466480000322917
    accuracy: 0.9984
    fresh_accuracy: 0.9666
  twin: 2decafe9
  origin: 940db7e1
  checksum: c6440e24eaa0
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [2, 3, 6, 8, 9, 10, 12, 15, 19, 26, 27, 30, 34, 35, 38, 39]
    fit_seconds: 0.0021186029999853417
    accuracy: 0.9892
    fresh_accuracy: 0.9846
  twin: 394b98cf
  origin: 940db7e1
  checksum: 97c1b49ea7f1
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0021254659999385694
    accuracy: 0.8768
    fresh_accuracy: 0.8566
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: ee47bfd56634
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [2, 3, 9, 11, 19, 25, 26, 29, 30, 32, 34, 37]
    fit_seconds: 0.00209017000008771
    accuracy: 0.9998
    fresh_accuracy: 0.9716
  twin: 2decafe9
  origin: 940db7e1
  checksum: c538b5429d78
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [2, 3, 7, 9, 11, 13, 22, 23, 25, 26, 27, 32, 34, 36, 37, 38]
    fit_seconds: 0.0021908689999463604
    accuracy: 0.9958
    fresh_accuracy: 0.9556
  twin: 394b98cf
  origin: 940db7e1
  checksum: 3749988b3aad
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: true, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.002309169000000111
    accuracy: 0.9402
    fresh_accuracy: 0.8918
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 25ba14a2e8d9
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 3, 4, 5, 6, 7, 10, 12, 13, 14, 15, 20, 23, 24, 25, 26, 29, 30, 32, 33, 37, 40, 41]
    fit_seconds: 0.0020375010000179827
    accuracy: 0.9666
    fresh_accuracy: 0.5676
  twin: 2decafe9
  origin: 940db7e1
  checksum: 394586439bec
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [3, 7, 13, 14, 16, 17, 24, 25, 30, 32, 37, 38]
    fit_seconds: 0.002055494000046565
    accuracy: 0.711
    fresh_accuracy: 0.4606
  twin: 394b98cf
  origin: 940db7e1
  checksum: 0175061f8f91
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.002551895000010518
    accuracy: 0.411
    fresh_accuracy: 0.4034
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: d1b9aeef88a4
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 3, 4, 5, 6, 8, 10, 13, 18, 20, 22, 23, 25, 31, 37, 39, 40, 41]
    fit_seconds: 0.002135994000013852
    accuracy: 0.9654
    fresh_accuracy: 0.5016
  twin: 2decafe9
  origin: 940db7e1
  checksum: a1ef24e8b9a4
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [1, 2, 4, 5, 8, 10, 12, 13, 14, 16, 17, 19, 20, 22, 23, 26, 27, 30, 35, 37, 38, 41]
    fit_seconds: 0.002570390999949268
    accuracy: 0.8494
    fresh_accuracy: 0.4902
  twin: 394b98cf
  origin: 940db7e1
  checksum: ee4695aa4a5f
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.001969432000009874
    accuracy: 0.4634
    fresh_accuracy: 0.4354
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 7a159bd34387
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 2, 3, 4, 6, 7, 8, 10, 12, 14, 15, 16, 19, 20, 23, 24, 25, 29, 31, 37, 39, 41]
    fit_seconds: 0.002443762999973842
    accuracy: 0.985
    fresh_accuracy: 0.4474
  twin: 2decafe9
  origin: 940db7e1
  checksum: 77c8f13581be
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [1, 3, 4, 7, 8, 10, 15, 17, 19, 20, 22, 28, 29, 30, 31, 32, 34, 37, 40, 41]
    fit_seconds: 0.002507811999976184
    accuracy: 0.6964
    fresh_accuracy: 0.5156
  twin: 394b98cf
  origin: 940db7e1
  checksum: 6cc3051dc2dd
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0027533530000027895
    accuracy: 0.4488
    fresh_accuracy: 0.4662
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 5c97ec72c4d1
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 15, 16, 17, 20, 24, 26, 29, 30, 31, 32, 33, 37, 38,
      39, 40, 41]
    fit_seconds: 0.002803787999994256
    accuracy: 0.9668
    fresh_accuracy: 0.5088
  twin: 2decafe9
  origin: 940db7e1
  checksum: 048786d1b2cd
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [1, 3, 4, 6, 9, 10, 16, 17, 19, 20, 25, 26, 28, 30, 34, 37, 40, 41]
    fit_seconds: 0.0028656540000042696
    accuracy: 0.877
    fresh_accuracy: 0.368
  twin: 394b98cf
  origin: 940db7e1
  checksum: f35fcf71a433
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.002906230000007781
    accuracy: 0.4788
    fresh_accuracy: 0.4104
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 437a6481e1a2
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 2, 3, 5, 6, 7, 8, 9, 12, 14, 15, 16, 17, 19, 23, 25, 26, 27, 31, 37, 40, 41]
    fit_seconds: 0.0034330569999951877
    accuracy: 0.9816
    fresh_accuracy: 0.523
  twin: 2decafe9
  origin: 940db7e1
  checksum: a850d149399c
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [2, 5, 6, 9, 14, 15, 17, 20, 23, 24, 25, 29, 30, 31, 38, 39, 40, 41]
    fit_seconds: 0.003018449999956374
    accuracy: 0.9496
    fresh_accuracy: 0.5388
  twin: 394b98cf
  origin: 940db7e1
  checksum: b248106903e7
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0033111189999885937
    accuracy: 0.5862
    fresh_accuracy: 0.4468
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 65a03c775d8d
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 2, 3, 4, 6, 8, 10, 12, 14, 15, 16, 17, 19, 20, 23, 24, 25, 26, 29, 31, 37, 38, 39, 40,
      41]
    fit_seconds: 0.0028397940000104427
    accuracy: 0.9928
    fresh_accuracy: 0.4312
  twin: 2decafe9
  origin: 940db7e1
  checksum: 1852ae9fd661
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [1, 6, 7, 9, 12, 14, 15, 17, 22, 23, 24, 25, 28, 29, 32, 37, 39]
    fit_seconds: 0.0024739179999642147
    accuracy: 0.7702
    fresh_accuracy: 0.505
  twin: 394b98cf
  origin: 940db7e1
  checksum: 88ded49a011e
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0028659250000373504
    accuracy: 0.4982
    fresh_accuracy: 0.4568
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 79f64b154cb2
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: true, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [2, 6, 9, 10, 13, 15, 17, 19, 20, 29, 31, 32, 33, 34, 36]
    fit_seconds: 0.002440417000002526
    accuracy: 0.584
    fresh_accuracy: 0.572
  twin: 2decafe9
  origin: 940db7e1
  checksum: ade4d59d7a3a
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: true, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [5, 7, 8, 10, 13, 15, 16, 17, 18, 21, 22, 25, 28, 29, 31, 32, 35, 38, 40]
    fit_seconds: 0.0029378699999824676
    accuracy: 0.5514
    fresh_accuracy: 0.5344
  twin: 394b98cf
  origin: 940db7e1
  checksum: b27ca0d14c8c
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: true, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.003094220999969366
    accuracy: 0.5158
    fresh_accuracy: 0.5442
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 5c88d00d0248
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: true, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 6, 7, 9, 14, 15, 16, 24, 25, 26, 27, 40, 41]
    fit_seconds: 0.00285972300002868
    accuracy: 0.6184
    fresh_accuracy: 0.695
  twin: 2decafe9
  origin: 940db7e1
  checksum: 92b5258a26e3
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: true, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [1, 4, 6, 8, 14, 15, 16, 21, 24, 27, 32, 33, 36, 37, 38, 40, 41]
    fit_seconds: 0.002773751999995966
    accuracy: 0.6076
    fresh_accuracy: 0.7018
  twin: 394b98cf
  origin: 940db7e1
  checksum: 94cfb8436370
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: true, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.00228681900000538
    accuracy: 0.4754
    fresh_accuracy: 0.5948
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 558735160bc5
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: true, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 2, 3, 4, 5, 7, 8, 10, 12, 20, 24, 26, 30, 31, 34, 37, 41]
    fit_seconds: 0.0024586100000192346
    accuracy: 0.5272
    fresh_accuracy: 0.4978
  twin: 2decafe9
  origin: 940db7e1
  checksum: 430d74d5fce9
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: true, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [1, 4, 5, 6, 7, 10, 11, 19, 20, 22, 23, 26, 27, 29, 30, 31, 32, 33, 36, 40]
    fit_seconds: 0.0047483140000395
    accuracy: 0.529
    fresh_accuracy: 0.5706
  twin: 394b98cf
  origin: 940db7e1
  checksum: 7c47ec312e5e
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: true, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.003383655000050112
    accuracy: 0.4702
    fresh_accuracy: 0.4956
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 3c451e876683
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: true, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [2, 5, 6, 7, 10, 15, 17, 19, 23, 24, 26, 30, 33, 37, 38, 41]
    fit_seconds: 0.002603941999950621
    accuracy: 0.6032
    fresh_accuracy: 0.5634
  twin: 2decafe9
  origin: 940db7e1
  checksum: eec17af2959a
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: true, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [1, 2, 3, 6, 10, 12, 15, 18, 19, 26, 27, 28, 32, 33, 34, 38, 39, 40, 41]
    fit_seconds: 0.0029218290000017078
    accuracy: 0.5604
    fresh_accuracy: 0.5626
  twin: 394b98cf
  origin: 940db7e1
  checksum: daa2aa905164
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: true, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.002790382000057434
    accuracy: 0.5166
    fresh_accuracy: 0.5294
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: a05607a5f31f
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: true, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [7, 9, 10, 13, 14, 15, 16, 21, 24, 25, 26, 27, 28, 34, 40, 41]
    fit_seconds: 0.00298615899998822
    accuracy: 0.6128
    fresh_accuracy: 0.6626
  twin: 2decafe9
  origin: 940db7e1
  checksum: ddadf11e0099
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: true, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [1, 4, 6, 8, 14, 15, 16, 21, 24, 27, 32, 33, 36, 37, 38, 40, 41]
    fit_seconds: 0.0025019409999913478
    accuracy: 0.6068
    fresh_accuracy: 0.6982
  twin: 394b98cf
  origin: 940db7e1
  checksum: 91ee111c2604
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: true, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0024679969999397144
    accuracy: 0.4838
    fresh_accuracy: 0.5948
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 7798392e646d
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: true, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 2, 3, 4, 5, 7, 8, 10, 12, 13, 16, 20, 21, 23, 24, 26, 28, 29, 30, 34]
    fit_seconds: 0.0036613559999523204
    accuracy: 0.5462
    fresh_accuracy: 0.4914
  twin: 2decafe9
  origin: 940db7e1
  checksum: 607d0f874265
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: true, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [2, 3, 5, 7, 9, 12, 13, 16, 18, 20, 21, 23, 24, 26, 34, 35, 41]
    fit_seconds: 0.0024020739999741636
    accuracy: 0.5416
    fresh_accuracy: 0.4988
  twin: 394b98cf
  origin: 940db7e1
  checksum: f7b80a5c2d40
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: true, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: gene, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.002905939000015678
    accuracy: 0.4748
    fresh_accuracy: 0.4806
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 54bf5ee941a2
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 5, 7, 8, 10, 11, 13, 14, 15, 16, 18, 19, 21, 22, 24, 26, 27, 29, 30, 31, 33, 35, 36,
      37, 41]
    fit_seconds: 0.0026191009999934067
    accuracy: 0.8036
    fresh_accuracy: 0.6052
  twin: 2decafe9
  origin: 940db7e1
  checksum: 5a3440eaaa25
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [2, 3, 4, 6, 7, 9, 10, 11, 14, 15, 17, 18, 19, 20, 21, 22, 25, 29, 32, 34, 36, 39]
    fit_seconds: 0.0024011419999965256
    accuracy: 0.7824
    fresh_accuracy: 0.6844
  twin: 394b98cf
  origin: 940db7e1
  checksum: c0fdf755f27b
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0025700299999584786
    accuracy: 0.7334
    fresh_accuracy: 0.669
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 29584c6f04b8
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 9, 10, 14, 21, 24, 26, 27, 30, 31, 33, 35, 36, 37, 40, 41]
    fit_seconds: 0.002678581999987273
    accuracy: 0.707
    fresh_accuracy: 0.7248
  twin: 2decafe9
  origin: 940db7e1
  checksum: 4841762be429
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [1, 3, 11, 12, 13, 14, 18, 21, 22, 23, 25, 26, 30, 33, 35, 37, 38]
    fit_seconds: 0.0022269049999863455
    accuracy: 0.6852
    fresh_accuracy: 0.7126
  twin: 394b98cf
  origin: 940db7e1
  checksum: da476d2191a6
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0023447769999620505
    accuracy: 0.5916
    fresh_accuracy: 0.598
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: e9a635318360
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [2, 4, 6, 8, 9, 10, 15, 16, 18, 19, 20, 21, 26, 28, 34, 35, 39, 40]
    fit_seconds: 0.00286100499999975
    accuracy: 0.8226
    fresh_accuracy: 0.5112
  twin: 2decafe9
  origin: 940db7e1
  checksum: a3dcfc620de4
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [2, 9, 10, 12, 15, 16, 18, 19, 20, 21, 25, 26, 27, 29, 31, 32, 33, 34, 35, 36, 37, 38, 40]
    fit_seconds: 0.0022435469999777524
    accuracy: 0.7908
    fresh_accuracy: 0.6442
  twin: 394b98cf
  origin: 940db7e1
  checksum: 19c54c1d7148
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0021443519999593263
    accuracy: 0.7568
    fresh_accuracy: 0.6454
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: d969a1599f4e
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 13, 14, 15, 16, 17, 18, 19, 23, 24, 25, 26, 29, 31, 37,
      40, 41]
    fit_seconds: 0.0023650150000094072
    accuracy: 0.9794
    fresh_accuracy: 0.5466
  twin: 2decafe9
  origin: 940db7e1
  checksum: 5d2987db344d
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [1, 3, 4, 6, 9, 10, 16, 17, 19, 20, 25, 26, 28, 30, 34, 37, 40, 41]
    fit_seconds: 0.0023687520000521545
    accuracy: 0.877
    fresh_accuracy: 0.368
  twin: 394b98cf
  origin: 940db7e1
  checksum: 1393f1e4a0a6
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0021727640000790416
    accuracy: 0.4788
    fresh_accuracy: 0.4104
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 3ada10b7e911
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 2, 3, 5, 6, 9, 10, 14, 16, 17, 19, 20, 23, 25, 26, 31, 33, 35, 37, 39, 40, 41]
    fit_seconds: 0.002739906999977393
    accuracy: 0.9886
    fresh_accuracy: 0.5098
  twin: 2decafe9
  origin: 940db7e1
  checksum: 3c5839729d8c
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [2, 5, 6, 9, 14, 15, 17, 20, 23, 24, 25, 29, 30, 31, 38, 39, 40, 41]
    fit_seconds: 0.0020702120000350988
    accuracy: 0.9496
    fresh_accuracy: 0.5388
  twin: 394b98cf
  origin: 940db7e1
  checksum: 2fb50c27116c
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0019517300000870819
    accuracy: 0.5862
    fresh_accuracy: 0.4468
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 9eac3a0f2bea
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 9, 13, 14, 15, 16, 19, 20, 23, 24, 25, 30, 31, 37, 39, 41]
    fit_seconds: 0.002400372000010975
    accuracy: 0.982
    fresh_accuracy: 0.3854
  twin: 2decafe9
  origin: 940db7e1
  checksum: fb0f1ae25cd5
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [1, 6, 7, 9, 12, 14, 15, 17, 22, 23, 24, 25, 28, 29, 32, 37, 39]
    fit_seconds: 0.002575537999973676
    accuracy: 0.7702
    fresh_accuracy: 0.505
  twin: 394b98cf
  origin: 940db7e1
  checksum: 8a4c468010fd
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.002705713999944237
    accuracy: 0.4982
    fresh_accuracy: 0.4568
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 0c0ab1537fc6
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [6, 10, 15, 21, 29, 31]
    fit_seconds: 0.0026129800000376235
    accuracy: 0.4
    fresh_accuracy: 0.4376
  twin: 2decafe9
  origin: 940db7e1
  checksum: 43cda5b2d77e
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [1, 2, 3, 4, 5, 7, 9, 12, 14, 19, 24, 27, 29, 30, 35, 40]
    fit_seconds: 0.0024029960000007122
    accuracy: 0.4522
    fresh_accuracy: 0.5916
  twin: 394b98cf
  origin: 940db7e1
  checksum: bedf8be2a529
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.002795851000030325
    accuracy: 0.3762
    fresh_accuracy: 0.4806
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: aa9bc95bbdbe
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 3, 7, 8, 10, 13, 16, 18, 22, 24, 26, 29, 30, 31, 32, 33, 35, 37, 39]
    fit_seconds: 0.0023040300000047864
    accuracy: 0.5118
    fresh_accuracy: 0.6188
  twin: 2decafe9
  origin: 940db7e1
  checksum: 32a6380e8a44
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [2, 3, 4, 7, 10, 16, 19, 24, 29, 33, 34, 39]
    fit_seconds: 0.002503982999996879
    accuracy: 0.509
    fresh_accuracy: 0.5598
  twin: 394b98cf
  origin: 940db7e1
  checksum: a6a7205ad921
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.002758952999954545
    accuracy: 0.447
    fresh_accuracy: 0.5028
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 84ebc1091776
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 4, 6, 7, 20, 22, 23, 24, 25, 29, 30, 39, 41]
    fit_seconds: 0.002692389000003459
    accuracy: 0.6902
    fresh_accuracy: 0.5732
  twin: 2decafe9
  origin: 940db7e1
  checksum: 772bf2b157f7
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [1, 3, 4, 6, 7, 8, 14, 16, 22, 24, 25, 33, 35, 37, 38, 39, 41]
    fit_seconds: 0.002522900000030859
    accuracy: 0.5776
    fresh_accuracy: 0.4868
  twin: 394b98cf
  origin: 940db7e1
  checksum: 126f7e4b3891
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: false,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.4, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.002867627000000539
    accuracy: 0.4166
    fresh_accuracy: 0.4
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: fd3526fd2550
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 4, 5, 6, 7, 8, 9, 10, 12, 15, 17, 19, 20, 24, 25, 30, 31, 38, 40, 41]
    fit_seconds: 0.0023111549999157432
    accuracy: 0.9532
    fresh_accuracy: 0.5644
  twin: 2decafe9
  origin: 940db7e1
  checksum: 8dabd62a4928
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [1, 8, 10, 12, 14, 16, 20, 24, 25, 27, 28, 30, 31, 34, 36, 39, 40]
    fit_seconds: 0.0033411950000754587
    accuracy: 0.9154
    fresh_accuracy: 0.4376
  twin: 394b98cf
  origin: 940db7e1
  checksum: fc90b02e7f1b
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0027958419999549733
    accuracy: 0.7778
    fresh_accuracy: 0.514
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 123983be21f2
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 10, 12, 14, 17, 19, 20, 25, 26, 29, 31, 32, 40, 41]
    fit_seconds: 0.002499066000041239
    accuracy: 0.9682
    fresh_accuracy: 0.5146
  twin: 2decafe9
  origin: 940db7e1
  checksum: 23c3c4e9a542
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [5, 6, 7, 12, 15, 20, 28, 30, 31, 32, 34, 37, 38, 39, 40]
    fit_seconds: 0.0026095340000438227
    accuracy: 0.9554
    fresh_accuracy: 0.5066
  twin: 394b98cf
  origin: 940db7e1
  checksum: a00ce2acf5b1
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0024957400000857888
    accuracy: 0.8206
    fresh_accuracy: 0.5314
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 83034d1e8bf4
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [4, 5, 7, 8, 10, 12, 13, 15, 20, 25, 30, 31, 40, 41]
    fit_seconds: 0.0023161640000353145
    accuracy: 0.9632
    fresh_accuracy: 0.4396
  twin: 2decafe9
  origin: 940db7e1
  checksum: d2aa1ffc30b7
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [1, 3, 4, 7, 8, 10, 15, 17, 19, 20, 22, 28, 29, 30, 31, 32, 34, 37, 40, 41]
    fit_seconds: 0.0022908859999688502
    accuracy: 0.8702
    fresh_accuracy: 0.485
  twin: 394b98cf
  origin: 940db7e1
  checksum: b5064d1bc339
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.00399851800000306
    accuracy: 0.8312
    fresh_accuracy: 0.51
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 05b5040a84ef
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [3, 7, 9, 10, 12, 24, 28, 30, 32, 34, 39, 40]
    fit_seconds: 0.002595857999949658
    accuracy: 1.0
    fresh_accuracy: 0.8248
  twin: 2decafe9
  origin: 940db7e1
  checksum: 7de899bd6469
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [4, 6, 7, 9, 10, 13, 14, 18, 19, 20, 24, 25, 27, 30, 32, 34, 36, 37, 39, 40, 41]
    fit_seconds: 0.0024702219999426234
    accuracy: 0.9998
    fresh_accuracy: 0.7934
  twin: 394b98cf
  origin: 940db7e1
  checksum: 388458f8a730
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0019213129999116063
    accuracy: 0.9986
    fresh_accuracy: 0.7326
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: f1696d431ec5
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 2, 3, 5, 6, 7, 9, 10, 12, 15, 17, 18, 19, 25, 26, 31, 32, 41]
    fit_seconds: 0.004312206999998125
    accuracy: 1.0
    fresh_accuracy: 0.8948
  twin: 2decafe9
  origin: 940db7e1
  checksum: f449f502cd75
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [2, 5, 6, 9, 14, 15, 17, 20, 23, 24, 25, 29, 30, 31, 38, 39, 40, 41]
    fit_seconds: 0.0025468549999914103
    accuracy: 0.999
    fresh_accuracy: 0.9792
  twin: 394b98cf
  origin: 940db7e1
  checksum: 9a786918f3ed
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0025570039999820438
    accuracy: 0.898
    fresh_accuracy: 0.8242
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 6883ce00ddb1
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 5, 6, 7, 9, 14, 24, 25, 30, 32, 33, 35, 36, 37, 38, 40, 41]
    fit_seconds: 0.00268689799997901
    accuracy: 1.0
    fresh_accuracy: 0.8948
  twin: 2decafe9
  origin: 940db7e1
  checksum: b5e69df3e519
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [1, 2, 3, 9, 10, 12, 13, 14, 15, 18, 20, 22, 23, 25, 26, 29, 31, 32, 35, 37, 41]
    fit_seconds: 0.002647534000061569
    accuracy: 0.9998
    fresh_accuracy: 0.9634
  twin: 394b98cf
  origin: 940db7e1
  checksum: 9741bf20918d
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0032359279999809587
    accuracy: 0.9946
    fresh_accuracy: 0.924
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 4a3812c51b28
- arguments:
    choices: {scaling: own z-score, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [7, 9, 10, 14, 16, 18, 22, 25, 26, 28, 33, 34, 39, 41]
    fit_seconds: 0.0026363240000364385
    accuracy: 1.0
    fresh_accuracy: 0.8608
  twin: 2decafe9
  origin: 940db7e1
  checksum: 2576d6c6a929
- arguments:
    choices: {scaling: own z-score, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [1, 2, 3, 4, 5, 6, 9, 10, 15, 16, 17, 20, 21, 28, 30, 33, 35, 39, 41]
    fit_seconds: 0.0036303480000015043
    accuracy: 1.0
    fresh_accuracy: 0.8466
  twin: 394b98cf
  origin: 940db7e1
  checksum: 661f0cb9dafb
- arguments:
    choices: {scaling: own z-score, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0028313599999592043
    accuracy: 1.0
    fresh_accuracy: 0.7898
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: cebe9c994b9a
- arguments:
    choices: {scaling: own z-score, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 6, 9, 10, 13, 14, 19, 21, 23, 26, 27, 35, 40]
    fit_seconds: 0.002667342999984612
    accuracy: 1.0
    fresh_accuracy: 0.9648
  twin: 2decafe9
  origin: 940db7e1
  checksum: 63fa93e7545f
- arguments:
    choices: {scaling: own z-score, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [2, 5, 6, 7, 8, 9, 14, 16, 17, 18, 20, 23, 24, 25, 26, 29, 31]
    fit_seconds: 0.0022616810000499754
    accuracy: 1.0
    fresh_accuracy: 0.9774
  twin: 394b98cf
  origin: 940db7e1
  checksum: 777247474f2b
- arguments:
    choices: {scaling: own z-score, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0023007419999885315
    accuracy: 1.0
    fresh_accuracy: 0.8634
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 1390f5012f27
- arguments:
    choices: {scaling: own z-score, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [4, 5, 6, 9, 12, 13, 24, 28]
    fit_seconds: 0.0025995150000426293
    accuracy: 1.0
    fresh_accuracy: 0.9984
  twin: 2decafe9
  origin: 940db7e1
  checksum: 58139b8e83cf
- arguments:
    choices: {scaling: own z-score, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [1, 6, 7, 9, 12, 14, 15, 17, 22, 23, 24, 25, 28, 29, 32, 37, 39]
    fit_seconds: 0.00296809500002837
    accuracy: 1.0
    fresh_accuracy: 0.981
  twin: 394b98cf
  origin: 940db7e1
  checksum: 2f9dcaf09ebb
- arguments:
    choices: {scaling: own z-score, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 1, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0023248780000812985
    accuracy: 1.0
    fresh_accuracy: 0.8504
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: d334c5e9a019
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [2, 6, 7, 9, 10, 15, 17, 19, 23, 24, 26, 28, 30, 32, 38, 41]
    fit_seconds: 0.003065117000005557
    accuracy: 0.6098
    fresh_accuracy: 0.5482
  twin: 2decafe9
  origin: 940db7e1
  checksum: 55aa496af25b
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [4, 6, 7, 9, 10, 14, 15, 16, 17, 21, 23, 24, 27, 28, 29, 33, 34, 35, 37]
    fit_seconds: 0.00243733100001009
    accuracy: 0.564
    fresh_accuracy: 0.586
  twin: 394b98cf
  origin: 940db7e1
  checksum: 465ad0ddc2be
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0026233979999688017
    accuracy: 0.5172
    fresh_accuracy: 0.5298
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 24c6df317d4a
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [7, 13, 14, 15, 16, 21, 25, 27, 34, 41]
    fit_seconds: 0.0021602409999559313
    accuracy: 0.6118
    fresh_accuracy: 0.6682
  twin: 2decafe9
  origin: 940db7e1
  checksum: 19894abb8458
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [1, 4, 6, 8, 14, 15, 16, 21, 24, 27, 32, 33, 36, 37, 38, 40, 41]
    fit_seconds: 0.0024348850001842948
    accuracy: 0.6068
    fresh_accuracy: 0.6982
  twin: 394b98cf
  origin: 940db7e1
  checksum: 2f4dcad7ed6f
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0023783300000559393
    accuracy: 0.4826
    fresh_accuracy: 0.5932
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: e2b342f3a415
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 2, 3, 4, 5, 7, 8, 10, 12, 13, 16, 20, 21, 23, 24, 28, 32, 34]
    fit_seconds: 0.002227647999916371
    accuracy: 0.5474
    fresh_accuracy: 0.4922
  twin: 2decafe9
  origin: 940db7e1
  checksum: 3eb0079fa7f7
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [2, 3, 5, 7, 9, 12, 13, 16, 18, 20, 21, 23, 24, 26, 34, 35, 41]
    fit_seconds: 0.002255890000014915
    accuracy: 0.5418
    fresh_accuracy: 0.4992
  twin: 394b98cf
  origin: 940db7e1
  checksum: e95958fa61f9
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: false, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.002306784999973388
    accuracy: 0.4768
    fresh_accuracy: 0.4838
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 3665133c3ec8
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 4, 5, 7, 8, 9, 10, 12, 13, 15, 19, 20, 24, 25, 26, 29, 30, 31, 32, 40, 41]
    by_iteration: [0.8464, 0.8476, 0.8704, 0.8704, 0.8828, 0.8828, 0.8828, 0.8828, 0.8838, 0.8828, 0.8828,
      0.8828, 0.8828, 0.8838, 0.8838, 0.8838, 0.8838, 0.8838, 0.8838, 0.8838, 0.8838, 0.8838, 0.8838,
      0.89, 0.9182, 0.89, 0.89, 0.897, 0.89, 0.89, 0.89, 0.89, 0.89, 0.89, 0.89, 0.8906, 0.8906, 0.8906,
      0.8968, 0.8968, 0.8968, 0.8968, 0.8968, 0.9034, 0.9034, 0.9034, 0.9064, 0.9064, 0.9096, 0.9096,
      0.9096, 0.9102, 0.9102, 0.9102, 0.9102, 0.9114, 0.935, 0.9114, 0.9114, 0.9114, 0.9114, 0.9114, 0.9114,
      0.9114, 0.9114, 0.9114, 0.9114, 0.9114, 0.9114, 0.9114, 0.9114, 0.9114, 0.9114, 0.9114, 0.9114,
      0.9114, 0.9114, 0.9114, 0.9114, 0.9114, 0.9114, 0.9114, 0.9114, 0.9114, 0.9114, 0.9114, 0.9114,
      0.9114, 0.9114, 0.9114, 0.9114, 0.9114, 0.9114, 0.9114, 0.9114, 0.9116, 0.9116, 0.9116, 0.9116,
      0.9116]
    by_fit: [0.8464, 0.8464, 0.8464, 0.8464, 0.8464, 0.8464, 0.8464, 0.8464, 0.8464, 0.8464, 0.8464, 0.8464,
      0.8476, 0.8476, 0.8476, 0.8476, 0.8476, 0.8476, 0.8476, 0.8476, 0.8704, 0.8704, 0.8704, 0.8704,
      0.8704, 0.8704, 0.8704, 0.8704, 0.8704, 0.8828, 0.8828, 0.8828, 0.8828, 0.8828, 0.8828, 0.8828,
      0.8828, 0.8828, 0.8828, 0.8838, 0.8838, 0.8838, 0.8838, 0.8838, 0.8838, 0.8838, 0.8838, 0.8838,
      0.8838, 0.89, 0.9182, 0.9182, 0.9182, 0.9182, 0.9182, 0.9182, 0.9182, 0.9182, 0.9182, 0.9182, 0.9182,
      0.9182, 0.9182, 0.9182, 0.9182, 0.9182, 0.9182, 0.9182, 0.9182, 0.9182, 0.9182, 0.9182, 0.9182,
      0.9182, 0.9182, 0.9182, 0.9182, 0.9182, 0.9182, 0.9182, 0.9182, 0.9182, 0.9182, 0.935, 0.935, 0.935,
      0.935, 0.935, 0.935, 0.935, 0.935, 0.935, 0.935, 0.935, 0.935, 0.935, 0.935, 0.935, 0.935, 0.935,
      0.935, 0.935, 0.935, 0.935, 0.935, 0.935, 0.935, 0.935, 0.935, 0.935, 0.935, 0.935, 0.935, 0.935]
    fit_seconds: 0.0023540400000001682
    accuracy: 0.935
    fresh_accuracy: 0.5644
  twin: 2decafe9
  origin: 1e1239b3
  checksum: 485e52cf224c
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [1, 8, 10, 12, 14, 16, 20, 24, 25, 27, 28, 30, 31, 34, 36, 39, 40]
    by_iteration: [0.8464, 0.5146, 0.5082, 0.6738, 0.5102, 0.4776, 0.62, 0.755, 0.5102, 0.5514, 0.5714,
      0.6176, 0.5198, 0.7278, 0.6506, 0.7392, 0.648, 0.6292, 0.7628, 0.755, 0.7348, 0.7522, 0.5762, 0.6368,
      0.5898, 0.7276, 0.6702, 0.6692, 0.5384, 0.453, 0.7314, 0.7184, 0.708, 0.7328, 0.679, 0.696, 0.6546,
      0.6752, 0.6956, 0.7422, 0.416, 0.7282, 0.7778, 0.7668, 0.4434, 0.7122, 0.7024, 0.8114, 0.7376, 0.7524,
      0.7234, 0.6728, 0.7534, 0.4608, 0.669, 0.6116, 0.601, 0.6578, 0.7878, 0.6698, 0.7516, 0.7258, 0.4538,
      0.6994, 0.6304, 0.4414, 0.6182, 0.639, 0.6662, 0.6692, 0.7562, 0.6068, 0.7736, 0.7432, 0.575, 0.6228,
      0.6638, 0.7328, 0.7314, 0.6162, 0.7828, 0.8182, 0.9122, 0.7862, 0.6974, 0.621, 0.7396, 0.4604, 0.6952,
      0.6832, 0.7172, 0.6326, 0.726, 0.6558, 0.606, 0.4164, 0.8098, 0.738, 0.731, 0.7306]
    by_fit: [0.8464, 0.8464, 0.8464, 0.8464, 0.8464, 0.8464, 0.8464, 0.8464, 0.8464, 0.8464, 0.8464, 0.8464,
      0.8464, 0.8464, 0.8464, 0.8464, 0.8464, 0.8464, 0.8464, 0.8464, 0.8464, 0.8464, 0.8464, 0.8464,
      0.8464, 0.8464, 0.8464, 0.8464, 0.8464, 0.8464, 0.8464, 0.8464, 0.8464, 0.8464, 0.8464, 0.8464,
      0.8464, 0.8464, 0.8464, 0.8464, 0.8464, 0.8464, 0.8464, 0.8464, 0.8464, 0.8464, 0.8464, 0.8464,
      0.8464, 0.8464, 0.8464, 0.8464, 0.8464, 0.8464, 0.8464, 0.8464, 0.8464, 0.8464, 0.8464, 0.8464,
      0.8464, 0.8464, 0.8464, 0.8464, 0.8464, 0.8464, 0.8464, 0.8464, 0.8464, 0.8464, 0.8464, 0.8464,
      0.8464, 0.8464, 0.8464, 0.8464, 0.8464, 0.8464, 0.8464, 0.8464, 0.8464, 0.8464, 0.9122, 0.9122,
      0.9122, 0.9122, 0.9122, 0.9122, 0.9122, 0.9122, 0.9122, 0.9122, 0.9122, 0.9122, 0.9122, 0.9122,
      0.9122, 0.9122, 0.9122, 0.9122]
    fit_seconds: 0.002684174999998845
    accuracy: 0.9122
    fresh_accuracy: 0.4412
  twin: 394b98cf
  origin: 1e1239b3
  checksum: 184f0c66de42
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0028634939999996334
    accuracy: 0.7488
    fresh_accuracy: 0.5142
  twin: f2cdb1fc
  origin: 1e1239b3
  checksum: 739492d0f5dc
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [6, 7, 8, 12, 13, 14, 20, 25, 29, 31, 36, 40, 41]
    by_iteration: [0.863, 0.9064, 0.92, 0.92, 0.9204, 0.9204, 0.9204, 0.9204, 0.9204, 0.9204, 0.9204,
      0.9204, 0.9204, 0.9204, 0.9204, 0.9222, 0.9222, 0.9222, 0.9222, 0.9222, 0.9268, 0.9268, 0.9222,
      0.9222, 0.9222, 0.9222, 0.9222, 0.932, 0.932, 0.9496, 0.9562, 0.9562, 0.9562, 0.9562, 0.9562, 0.9562,
      0.9562, 0.9562, 0.9562, 0.9562, 0.9562, 0.9562, 0.957, 0.957, 0.957, 0.957, 0.957, 0.957, 0.9578,
      0.9578, 0.9572, 0.9572, 0.9572, 0.9572, 0.9574, 0.9574, 0.9576, 0.9576, 0.9574, 0.9598, 0.9598,
      0.9598, 0.9598, 0.9598, 0.9598, 0.9598, 0.9598, 0.9598, 0.9604, 0.9614, 0.9614, 0.9614, 0.9614,
      0.9614, 0.9614, 0.9614, 0.9614, 0.9614, 0.9614, 0.9614, 0.9614, 0.9614, 0.9614, 0.9614, 0.9614,
      0.962, 0.962, 0.962, 0.962, 0.962, 0.962, 0.962, 0.962, 0.962, 0.962, 0.962, 0.962, 0.963, 0.962,
      0.9626]
    by_fit: [0.654, 0.688, 0.7554, 0.764, 0.764, 0.769, 0.769, 0.769, 0.8554, 0.863, 0.8642, 0.8642, 0.8642,
      0.8642, 0.9046, 0.9046, 0.9064, 0.92, 0.92, 0.92, 0.92, 0.9204, 0.9204, 0.9204, 0.9204, 0.9204,
      0.9204, 0.9204, 0.9204, 0.9222, 0.9222, 0.9222, 0.9222, 0.9222, 0.9268, 0.9268, 0.9268, 0.9268,
      0.9268, 0.932, 0.932, 0.932, 0.9496, 0.9496, 0.9496, 0.9496, 0.9534, 0.9534, 0.9562, 0.9562, 0.9562,
      0.9562, 0.9562, 0.9562, 0.9562, 0.9562, 0.9562, 0.9562, 0.9562, 0.9568, 0.957, 0.957, 0.957, 0.957,
      0.957, 0.957, 0.957, 0.957, 0.9574, 0.9578, 0.9578, 0.9578, 0.9578, 0.9578, 0.9578, 0.9578, 0.9578,
      0.9578, 0.9578, 0.9578, 0.9578, 0.9578, 0.9578, 0.9578, 0.9578, 0.9578, 0.9578, 0.9598, 0.9598,
      0.9598, 0.9598, 0.9598, 0.9598, 0.9598, 0.9598, 0.9604, 0.9614, 0.9614, 0.9614, 0.9614, 0.9614,
      0.9614, 0.9614, 0.9614, 0.9614, 0.9614, 0.9614, 0.9614, 0.9614, 0.9614, 0.9614, 0.962, 0.962, 0.962,
      0.962, 0.962, 0.962, 0.962, 0.962, 0.962, 0.962, 0.962, 0.962, 0.962, 0.963, 0.963, 0.963, 0.963]
    fit_seconds: 0.0025862189999941165
    accuracy: 0.963
    fresh_accuracy: 0.512
  twin: 2decafe9
  origin: 1e1239b3
  checksum: 836af18f8932
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [5, 6, 7, 12, 15, 20, 28, 30, 31, 32, 34, 37, 38, 39, 40]
    by_iteration: [0.654, 0.688, 0.7554, 0.764, 0.727, 0.769, 0.7666, 0.7526, 0.8554, 0.863, 0.6508, 0.7044,
      0.8202, 0.8252, 0.7252, 0.7938, 0.768, 0.7486, 0.8548, 0.85, 0.646, 0.758, 0.6786, 0.7008, 0.7332,
      0.766, 0.739, 0.7424, 0.6624, 0.6964, 0.8226, 0.575, 0.8146, 0.7054, 0.7554, 0.7858, 0.7034, 0.7704,
      0.6852, 0.672, 0.525, 0.8012, 0.727, 0.7276, 0.801, 0.836, 0.9514, 0.6816, 0.604, 0.6984, 0.642,
      0.7086, 0.7596, 0.9016, 0.8484, 0.6922, 0.6818, 0.7728, 0.7108, 0.8406, 0.7648, 0.7352, 0.6574,
      0.6604, 0.7356, 0.7248, 0.8414, 0.7046, 0.8026, 0.7134, 0.7616, 0.6836, 0.7516, 0.8308, 0.6924,
      0.6438, 0.7928, 0.8242, 0.6964, 0.735, 0.7926, 0.7954, 0.6614, 0.809, 0.7908, 0.7272, 0.7646, 0.7454,
      0.724, 0.6774, 0.8586, 0.8302, 0.7548, 0.7206, 0.8376, 0.7488, 0.6988, 0.7644, 0.7544, 0.683]
    by_fit: [0.654, 0.688, 0.7554, 0.764, 0.764, 0.769, 0.769, 0.769, 0.8554, 0.863, 0.863, 0.863, 0.863,
      0.863, 0.863, 0.863, 0.863, 0.863, 0.863, 0.863, 0.863, 0.863, 0.863, 0.863, 0.863, 0.863, 0.863,
      0.863, 0.863, 0.863, 0.863, 0.863, 0.863, 0.863, 0.863, 0.863, 0.863, 0.863, 0.863, 0.863, 0.863,
      0.863, 0.863, 0.863, 0.863, 0.863, 0.9514, 0.9514, 0.9514, 0.9514, 0.9514, 0.9514, 0.9514, 0.9514,
      0.9514, 0.9514, 0.9514, 0.9514, 0.9514, 0.9514, 0.9514, 0.9514, 0.9514, 0.9514, 0.9514, 0.9514,
      0.9514, 0.9514, 0.9514, 0.9514, 0.9514, 0.9514, 0.9514, 0.9514, 0.9514, 0.9514, 0.9514, 0.9514,
      0.9514, 0.9514, 0.9514, 0.9514, 0.9514, 0.9514, 0.9514, 0.9514, 0.9514, 0.9514, 0.9514, 0.9514,
      0.9514, 0.9514, 0.9514, 0.9514, 0.9514, 0.9514, 0.9514, 0.9514, 0.9514, 0.9514]
    fit_seconds: 0.0033284520000052
    accuracy: 0.9514
    fresh_accuracy: 0.5054
  twin: 394b98cf
  origin: 1e1239b3
  checksum: 9306dc573652
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0035196190000021943
    accuracy: 0.7696
    fresh_accuracy: 0.5304
  twin: f2cdb1fc
  origin: 1e1239b3
  checksum: 6bcbacda17b3
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [5, 6, 8, 9, 12, 13, 15, 19, 20, 23, 24, 25, 29, 31, 38, 40, 41]
    by_iteration: [0.8142, 0.8144, 0.8142, 0.822, 0.822, 0.8452, 0.8676, 0.8676, 0.8828, 0.8828, 0.8828,
      0.8904, 0.8904, 0.8868, 0.8904, 0.8868, 0.9146, 0.9178, 0.9178, 0.9146, 0.9248, 0.9146, 0.9178,
      0.9156, 0.9156, 0.9156, 0.9156, 0.9156, 0.9208, 0.9208, 0.9208, 0.9208, 0.9208, 0.9234, 0.9208,
      0.9426, 0.9426, 0.9426, 0.9426, 0.9462, 0.951, 0.9516, 0.9516, 0.953, 0.953, 0.953, 0.953, 0.953,
      0.953, 0.953, 0.9548, 0.9548, 0.9548, 0.9548, 0.9548, 0.9548, 0.9548, 0.9548, 0.9548, 0.9548, 0.9548,
      0.9548, 0.9548, 0.9548, 0.955, 0.955, 0.955, 0.955, 0.955, 0.955, 0.955, 0.955, 0.955, 0.955, 0.9562,
      0.9562, 0.9562, 0.9562, 0.9562, 0.9562, 0.9562, 0.957, 0.957, 0.957, 0.957, 0.957, 0.957, 0.957,
      0.9572, 0.957, 0.957, 0.957, 0.957, 0.957, 0.957, 0.957, 0.957, 0.957, 0.957, 0.957]
    by_fit: [0.5918, 0.6942, 0.8142, 0.8142, 0.8142, 0.8142, 0.8142, 0.8142, 0.8142, 0.8142, 0.8142, 0.8142,
      0.8142, 0.8144, 0.8144, 0.8144, 0.8144, 0.8144, 0.8144, 0.8144, 0.8144, 0.8144, 0.8144, 0.8144,
      0.8144, 0.8144, 0.8144, 0.8144, 0.822, 0.822, 0.822, 0.822, 0.822, 0.822, 0.822, 0.822, 0.8452,
      0.8452, 0.8452, 0.8452, 0.8452, 0.8452, 0.8452, 0.8452, 0.8676, 0.8676, 0.8676, 0.8676, 0.8676,
      0.8676, 0.8676, 0.8676, 0.8736, 0.8736, 0.8828, 0.8828, 0.8828, 0.8828, 0.8828, 0.8828, 0.8828,
      0.8828, 0.8904, 0.8904, 0.8904, 0.8904, 0.8904, 0.8904, 0.8904, 0.8904, 0.8904, 0.8904, 0.8904,
      0.8904, 0.9146, 0.9178, 0.9178, 0.9178, 0.9178, 0.9178, 0.9248, 0.9248, 0.9248, 0.9248, 0.9248,
      0.9248, 0.9248, 0.9248, 0.9248, 0.9248, 0.9248, 0.9248, 0.9248, 0.9248, 0.9248, 0.9426, 0.9426,
      0.9426, 0.9426, 0.9462, 0.951, 0.951, 0.951, 0.9516, 0.9516, 0.9516, 0.953, 0.953, 0.953, 0.953,
      0.953, 0.953, 0.953, 0.953, 0.953, 0.953, 0.953, 0.953, 0.953, 0.9548, 0.9548, 0.9548, 0.9548, 0.9548,
      0.9548, 0.9548, 0.9548, 0.9548, 0.955, 0.955, 0.955, 0.955, 0.955, 0.955, 0.955, 0.955, 0.9562,
      0.9562, 0.9562, 0.9562, 0.9562, 0.957, 0.957, 0.957, 0.957, 0.957, 0.9572, 0.9572, 0.9572, 0.9572,
      0.9572, 0.9572, 0.9572, 0.9572, 0.9572, 0.9572, 0.9572]
    fit_seconds: 0.0025632939999979953
    accuracy: 0.9572
    fresh_accuracy: 0.4754
  twin: 2decafe9
  origin: 1e1239b3
  checksum: 1670bfc32765
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [2, 9, 10, 12, 15, 16, 18, 19, 20, 21, 25, 26, 27, 29, 31, 32, 33, 34, 35, 36, 37, 38, 40]
    by_iteration: [0.5918, 0.6942, 0.8142, 0.6782, 0.7552, 0.8016, 0.7448, 0.746, 0.6742, 0.6126, 0.7952,
      0.7026, 0.8398, 0.7292, 0.6576, 0.849, 0.642, 0.7298, 0.6912, 0.6176, 0.6972, 0.6982, 0.7814, 0.8536,
      0.8476, 0.629, 0.6936, 0.7442, 0.6458, 0.6788, 0.5678, 0.7104, 0.7846, 0.7262, 0.811, 0.6504, 0.822,
      0.746, 0.6634, 0.4892, 0.7436, 0.7372, 0.7386, 0.7766, 0.623, 0.5396, 0.7012, 0.7276, 0.778, 0.8188,
      0.7576, 0.7748, 0.7398, 0.8, 0.689, 0.8132, 0.747, 0.6936, 0.7432, 0.6676, 0.7282, 0.812, 0.659,
      0.8192, 0.7824, 0.557, 0.6912, 0.8414, 0.8532, 0.7728, 0.727, 0.809, 0.7372, 0.6562, 0.6518, 0.676,
      0.6688, 0.7842, 0.7336, 0.7248, 0.787, 0.5558, 0.6604, 0.7074, 0.5542, 0.7554, 0.7794, 0.7436, 0.7578,
      0.8186, 0.6472, 0.8526, 0.6716, 0.6762, 0.7464, 0.719, 0.7946, 0.7942, 0.7078, 0.781]
    by_fit: [0.5918, 0.6942, 0.8142, 0.8142, 0.8142, 0.8142, 0.8142, 0.8142, 0.8142, 0.8142, 0.8142, 0.8142,
      0.8398, 0.8398, 0.8398, 0.849, 0.849, 0.849, 0.849, 0.849, 0.849, 0.849, 0.849, 0.8536, 0.8536,
      0.8536, 0.8536, 0.8536, 0.8536, 0.8536, 0.8536, 0.8536, 0.8536, 0.8536, 0.8536, 0.8536, 0.8536,
      0.8536, 0.8536, 0.8536, 0.8536, 0.8536, 0.8536, 0.8536, 0.8536, 0.8536, 0.8536, 0.8536, 0.8536,
      0.8536, 0.8536, 0.8536, 0.8536, 0.8536, 0.8536, 0.8536, 0.8536, 0.8536, 0.8536, 0.8536, 0.8536,
      0.8536, 0.8536, 0.8536, 0.8536, 0.8536, 0.8536, 0.8536, 0.8536, 0.8536, 0.8536, 0.8536, 0.8536,
      0.8536, 0.8536, 0.8536, 0.8536, 0.8536, 0.8536, 0.8536, 0.8536, 0.8536, 0.8536, 0.8536, 0.8536,
      0.8536, 0.8536, 0.8536, 0.8536, 0.8536, 0.8536, 0.8536, 0.8536, 0.8536, 0.8536, 0.8536, 0.8536,
      0.8536, 0.8536, 0.8536]
    fit_seconds: 0.002632206999976461
    accuracy: 0.8536
    fresh_accuracy: 0.4914
  twin: 394b98cf
  origin: 1e1239b3
  checksum: 5d22b6be8cf2
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0028099840000095355
    accuracy: 0.7816
    fresh_accuracy: 0.5212
  twin: f2cdb1fc
  origin: 1e1239b3
  checksum: 39ff403d9d7d
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 3
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 3, 6, 7, 8, 12, 14, 15, 17, 20, 23, 24, 25, 29, 30, 31, 41]
    by_iteration: [0.8112, 0.8082, 0.8126, 0.8146, 0.8146, 0.8146, 0.8146, 0.8146, 0.8146, 0.8152, 0.8152,
      0.8152, 0.8148, 0.8182, 0.846, 0.846, 0.846, 0.846, 0.8464, 0.846, 0.846, 0.8522, 0.8522, 0.8522,
      0.8522, 0.8528, 0.8522, 0.8522, 0.8528, 0.8528, 0.8528, 0.8528, 0.8528, 0.854, 0.854, 0.854, 0.854,
      0.854, 0.854, 0.854, 0.854, 0.854, 0.854, 0.854, 0.8544, 0.8544, 0.8544, 0.8544, 0.8544, 0.8566,
      0.8566, 0.8566, 0.8566, 0.8566, 0.8566, 0.8566, 0.8566, 0.8566, 0.8566, 0.8566, 0.8566, 0.8566,
      0.8566, 0.8566, 0.8598, 0.8598, 0.8598, 0.8598, 0.8598, 0.8598, 0.8598, 0.8598, 0.8612, 0.8598,
      0.8598, 0.8598, 0.8598, 0.8598, 0.8598, 0.8598, 0.8598, 0.8598, 0.8598, 0.8598, 0.8598, 0.8598,
      0.8598, 0.8598, 0.8598, 0.8598, 0.8598, 0.8598, 0.8598, 0.8608, 0.8616, 0.8608, 0.8608, 0.8608,
      0.861, 0.861]
    by_fit: [0.8112, 0.8112, 0.8112, 0.8112, 0.8112, 0.8112, 0.8112, 0.8112, 0.8112, 0.8112, 0.8112, 0.8112,
      0.8112, 0.8112, 0.8112, 0.8112, 0.8112, 0.8126, 0.8126, 0.8126, 0.8142, 0.8146, 0.8146, 0.8146,
      0.8146, 0.8146, 0.8146, 0.8146, 0.8146, 0.8146, 0.8146, 0.8146, 0.8146, 0.8152, 0.8152, 0.8152,
      0.8152, 0.8182, 0.8182, 0.846, 0.846, 0.846, 0.846, 0.8464, 0.8464, 0.8464, 0.8522, 0.8522, 0.8522,
      0.8522, 0.8522, 0.8528, 0.8528, 0.8528, 0.8528, 0.8528, 0.8528, 0.854, 0.854, 0.854, 0.854, 0.854,
      0.854, 0.854, 0.854, 0.854, 0.854, 0.854, 0.854, 0.854, 0.8544, 0.8544, 0.8566, 0.8566, 0.8566,
      0.8566, 0.8566, 0.8566, 0.8566, 0.8566, 0.8566, 0.8566, 0.8566, 0.8566, 0.8598, 0.8598, 0.8598,
      0.8598, 0.8598, 0.8598, 0.8598, 0.8612, 0.8612, 0.8612, 0.8612, 0.8612, 0.8612, 0.8612, 0.8612,
      0.8612, 0.8612, 0.8612, 0.8612, 0.8612, 0.8612, 0.8612, 0.8612, 0.8612, 0.8612, 0.8612, 0.8612,
      0.8612, 0.8612, 0.8612, 0.8612, 0.8616, 0.8616, 0.8616, 0.8616, 0.8616]
    fit_seconds: 0.0030473400000232687
    accuracy: 0.8616
    fresh_accuracy: 0.544
  twin: 2decafe9
  origin: 1e1239b3
  checksum: 14d531946327
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 3
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [5, 6, 13, 14, 16, 17, 25, 28, 30, 31, 39, 40]
    by_iteration: [0.8112, 0.7558, 0.7536, 0.7874, 0.799, 0.7574, 0.7988, 0.7372, 0.7224, 0.7762, 0.7918,
      0.7126, 0.7352, 0.8508, 0.6072, 0.7706, 0.7146, 0.7252, 0.7552, 0.728, 0.751, 0.796, 0.8212, 0.7838,
      0.6636, 0.8002, 0.679, 0.7302, 0.6868, 0.7838, 0.7702, 0.8188, 0.6772, 0.7462, 0.8002, 0.6962, 0.733,
      0.8298, 0.8548, 0.851, 0.773, 0.7426, 0.8326, 0.8262, 0.7224, 0.8006, 0.7064, 0.855, 0.7934, 0.6852,
      0.8744, 0.7874, 0.8336, 0.7436, 0.847, 0.7486, 0.8578, 0.8436, 0.7178, 0.8164, 0.8356, 0.794, 0.8756,
      0.8194, 0.7046, 0.7684, 0.8578, 0.8634, 0.915, 0.7516, 0.7398, 0.8076, 0.676, 0.7468, 0.739, 0.78,
      0.7856, 0.8604, 0.6664, 0.7272, 0.7894, 0.8506, 0.789, 0.7734, 0.7676, 0.7492, 0.7676, 0.7572, 0.7448,
      0.6932, 0.7438, 0.7034, 0.7852, 0.8182, 0.742, 0.726, 0.6948, 0.853, 0.8554, 0.7534]
    by_fit: [0.8112, 0.8112, 0.8112, 0.8112, 0.8112, 0.8112, 0.8112, 0.8112, 0.8112, 0.8112, 0.8112, 0.8112,
      0.8112, 0.8508, 0.8508, 0.8508, 0.8508, 0.8508, 0.8508, 0.8508, 0.8508, 0.8508, 0.8508, 0.8508,
      0.8508, 0.8508, 0.8508, 0.8508, 0.8508, 0.8508, 0.8508, 0.8508, 0.8508, 0.8508, 0.8508, 0.8508,
      0.8508, 0.8508, 0.8548, 0.8548, 0.8548, 0.8548, 0.8548, 0.8548, 0.8548, 0.8548, 0.8548, 0.855, 0.855,
      0.855, 0.8744, 0.8744, 0.8744, 0.8744, 0.8744, 0.8744, 0.8744, 0.8744, 0.8744, 0.8744, 0.8744, 0.8744,
      0.8756, 0.8756, 0.8756, 0.8756, 0.8756, 0.8756, 0.915, 0.915, 0.915, 0.915, 0.915, 0.915, 0.915,
      0.915, 0.915, 0.915, 0.915, 0.915, 0.915, 0.915, 0.915, 0.915, 0.915, 0.915, 0.915, 0.915, 0.915,
      0.915, 0.915, 0.915, 0.915, 0.915, 0.915, 0.915, 0.915, 0.915, 0.915, 0.915]
    fit_seconds: 0.0024904350000269915
    accuracy: 0.915
    fresh_accuracy: 0.5042
  twin: 394b98cf
  origin: 1e1239b3
  checksum: 8e5f90a3bb14
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 3
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.002689943999996558
    accuracy: 0.7962
    fresh_accuracy: 0.5474
  twin: f2cdb1fc
  origin: 1e1239b3
  checksum: 87f2b44d89b5
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 4
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 4, 7, 8, 9, 10, 12, 14, 17, 20, 23, 24, 25, 26, 30, 31, 40, 41]
    by_iteration: [0.799, 0.799, 0.799, 0.799, 0.8818, 0.8818, 0.9036, 0.9036, 0.9036, 0.9036, 0.9036,
      0.9044, 0.9044, 0.9044, 0.9044, 0.9066, 0.9076, 0.9068, 0.9076, 0.9076, 0.9078, 0.9078, 0.9078,
      0.9116, 0.9204, 0.9204, 0.9204, 0.9208, 0.9208, 0.9208, 0.921, 0.9246, 0.9246, 0.9246, 0.9246, 0.9252,
      0.9252, 0.9252, 0.9252, 0.9252, 0.9252, 0.9252, 0.9252, 0.9252, 0.9252, 0.9252, 0.9252, 0.9252,
      0.9252, 0.9252, 0.9252, 0.9252, 0.9252, 0.9298, 0.931, 0.931, 0.931, 0.9298, 0.9298, 0.9298, 0.9298,
      0.9298, 0.9304, 0.9304, 0.9304, 0.9304, 0.9304, 0.9304, 0.9304, 0.9304, 0.9318, 0.9318, 0.9318,
      0.9318, 0.9318, 0.9318, 0.9318, 0.9318, 0.9318, 0.9318, 0.9318, 0.9324, 0.9324, 0.9324, 0.9324,
      0.9324, 0.9324, 0.9324, 0.9324, 0.9324, 0.9324, 0.9324, 0.9324, 0.9324, 0.9324, 0.9324, 0.9324,
      0.9324, 0.9324, 0.9324]
    by_fit: [0.596, 0.656, 0.7428, 0.7428, 0.745, 0.7678, 0.7678, 0.7678, 0.799, 0.799, 0.799, 0.799,
      0.799, 0.799, 0.799, 0.799, 0.799, 0.799, 0.799, 0.799, 0.799, 0.799, 0.799, 0.799, 0.799, 0.799,
      0.799, 0.799, 0.8818, 0.8818, 0.8818, 0.8818, 0.8818, 0.8818, 0.8818, 0.9036, 0.9036, 0.9036, 0.9036,
      0.9036, 0.9036, 0.9036, 0.9036, 0.9036, 0.9036, 0.9036, 0.9036, 0.9036, 0.9036, 0.9036, 0.9036,
      0.9036, 0.9036, 0.9036, 0.9044, 0.9044, 0.9044, 0.9044, 0.9044, 0.9044, 0.9044, 0.9044, 0.9066,
      0.9066, 0.9066, 0.9066, 0.9076, 0.9076, 0.9076, 0.9076, 0.9076, 0.9076, 0.9076, 0.9076, 0.9078,
      0.9078, 0.9078, 0.9078, 0.9086, 0.9116, 0.9116, 0.9204, 0.9204, 0.9204, 0.9204, 0.9208, 0.9208,
      0.9208, 0.921, 0.921, 0.9246, 0.9246, 0.9246, 0.9246, 0.9246, 0.9246, 0.9252, 0.9252, 0.9252, 0.9252,
      0.9252, 0.9252, 0.9252, 0.9252, 0.9252, 0.9252, 0.9252, 0.9252, 0.9298, 0.9298, 0.931, 0.931, 0.931,
      0.931, 0.931, 0.931, 0.931, 0.931, 0.931, 0.931, 0.931, 0.931, 0.931, 0.931, 0.931, 0.931, 0.931,
      0.931, 0.9318, 0.9318, 0.9318, 0.9318, 0.9318, 0.9324, 0.9324, 0.9324, 0.9324, 0.9324, 0.9324, 0.9324,
      0.9324, 0.9324, 0.9324, 0.9324, 0.9324]
    fit_seconds: 0.002082784999998921
    accuracy: 0.9324
    fresh_accuracy: 0.6024
  twin: 2decafe9
  origin: 940db7e1
  checksum: 2c4589003868
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 4
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [5, 8, 9, 12, 13, 14, 16, 17, 20, 23, 25, 31, 32, 36, 37, 40, 41]
    by_iteration: [0.596, 0.656, 0.7428, 0.5834, 0.745, 0.7678, 0.696, 0.5198, 0.799, 0.7492, 0.6812,
      0.6796, 0.6554, 0.8164, 0.704, 0.6356, 0.4456, 0.5932, 0.7034, 0.6832, 0.6964, 0.6618, 0.7272, 0.578,
      0.6536, 0.6106, 0.6812, 0.7466, 0.7276, 0.719, 0.6746, 0.6986, 0.7472, 0.608, 0.6668, 0.86, 0.703,
      0.7016, 0.622, 0.671, 0.5744, 0.5974, 0.66, 0.78, 0.5614, 0.6488, 0.6904, 0.5652, 0.67, 0.631, 0.742,
      0.5632, 0.677, 0.7076, 0.9242, 0.7282, 0.698, 0.7996, 0.6876, 0.7788, 0.5576, 0.6746, 0.699, 0.5168,
      0.6128, 0.486, 0.7138, 0.8038, 0.7066, 0.5308, 0.6416, 0.6848, 0.6734, 0.647, 0.4756, 0.7298, 0.7588,
      0.6616, 0.7382, 0.6694, 0.5316, 0.7812, 0.5746, 0.6478, 0.563, 0.5272, 0.5536, 0.5882, 0.7816, 0.5008,
      0.6652, 0.7564, 0.5456, 0.6124, 0.6752, 0.7376, 0.6458, 0.7704, 0.657, 0.6662]
    by_fit: [0.596, 0.656, 0.7428, 0.7428, 0.745, 0.7678, 0.7678, 0.7678, 0.799, 0.799, 0.799, 0.799,
      0.799, 0.8164, 0.8164, 0.8164, 0.8164, 0.8164, 0.8164, 0.8164, 0.8164, 0.8164, 0.8164, 0.8164, 0.8164,
      0.8164, 0.8164, 0.8164, 0.8164, 0.8164, 0.8164, 0.8164, 0.8164, 0.8164, 0.8164, 0.86, 0.86, 0.86,
      0.86, 0.86, 0.86, 0.86, 0.86, 0.86, 0.86, 0.86, 0.86, 0.86, 0.86, 0.86, 0.86, 0.86, 0.86, 0.86,
      0.9242, 0.9242, 0.9242, 0.9242, 0.9242, 0.9242, 0.9242, 0.9242, 0.9242, 0.9242, 0.9242, 0.9242,
      0.9242, 0.9242, 0.9242, 0.9242, 0.9242, 0.9242, 0.9242, 0.9242, 0.9242, 0.9242, 0.9242, 0.9242,
      0.9242, 0.9242, 0.9242, 0.9242, 0.9242, 0.9242, 0.9242, 0.9242, 0.9242, 0.9242, 0.9242, 0.9242,
      0.9242, 0.9242, 0.9242, 0.9242, 0.9242, 0.9242, 0.9242, 0.9242, 0.9242, 0.9242]
    fit_seconds: 0.002127240000007191
    accuracy: 0.9242
    fresh_accuracy: 0.6138
  twin: 394b98cf
  origin: 940db7e1
  checksum: 07029744a5fe
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 4
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.00320606200000384
    accuracy: 0.7022
    fresh_accuracy: 0.6222
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 95007b7c6d44
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.1
    classifier: NB
    selector: GA-LVW
  result:
    features: [1, 4, 6, 7, 8, 10, 12, 13, 14, 15, 16, 17, 22, 24, 25, 29, 30, 39]
    by_iteration: [0.5256, 0.5276, 0.5362, 0.5362, 0.5362, 0.5374, 0.5374, 0.5374, 0.5374, 0.5384, 0.5384,
      0.5384, 0.5384, 0.5384, 0.5384, 0.5384, 0.5384, 0.5384, 0.5384, 0.5384, 0.5384, 0.5384, 0.5384,
      0.5384, 0.5384, 0.5384, 0.5498, 0.5498, 0.5384, 0.5384, 0.5384, 0.5384, 0.5498, 0.5498, 0.5498,
      0.5498, 0.5498, 0.5498, 0.576, 0.576, 0.576, 0.576, 0.579, 0.621, 0.621, 0.6258, 0.6258, 0.6258,
      0.6258, 0.6258, 0.6258, 0.7176, 0.7176, 0.7176, 0.7176, 0.7196, 0.7238, 0.7202, 0.7202, 0.7258,
      0.7258, 0.7258, 0.7258, 0.7258, 0.7534, 0.7534, 0.7534, 0.7534, 0.7534, 0.7534, 0.7534, 0.7756,
      0.7756, 0.7756, 0.7756, 0.7756, 0.7756, 0.7756, 0.7756, 0.7756, 0.7756, 0.7756, 0.7756, 0.7756,
      0.7756, 0.7756, 0.7756, 0.7756, 0.7756, 0.7756, 0.7756, 0.7756, 0.7756, 0.7756, 0.7756, 0.7756,
      0.7756, 0.7756, 0.7756, 0.7756]
    by_fit: [0.4228, 0.4872, 0.4872, 0.4872, 0.4872, 0.4872, 0.5234, 0.5256, 0.5256, 0.5256, 0.5256, 0.5256,
      0.5276, 0.5276, 0.5276, 0.5276, 0.5276, 0.5276, 0.5276, 0.5276, 0.5362, 0.5362, 0.5362, 0.5362,
      0.5362, 0.5362, 0.5362, 0.5362, 0.5362, 0.5362, 0.5362, 0.5362, 0.5362, 0.5362, 0.5374, 0.5374,
      0.5374, 0.5374, 0.5374, 0.5374, 0.5374, 0.5374, 0.5374, 0.5384, 0.5384, 0.5384, 0.5384, 0.5384,
      0.5384, 0.5384, 0.5384, 0.5384, 0.5384, 0.5384, 0.5384, 0.5384, 0.5498, 0.5498, 0.5498, 0.5498,
      0.5498, 0.5498, 0.5498, 0.5498, 0.576, 0.576, 0.576, 0.576, 0.576, 0.576, 0.576, 0.579, 0.579, 0.621,
      0.621, 0.621, 0.6258, 0.6258, 0.6258, 0.6258, 0.6258, 0.7176, 0.7178, 0.7196, 0.7196, 0.7238, 0.7238,
      0.7238, 0.7238, 0.7238, 0.7258, 0.7258, 0.7534, 0.7534, 0.7534, 0.7756, 0.7756, 0.7756, 0.7756,
      0.7756, 0.7756, 0.7756, 0.7756, 0.7756, 0.7756, 0.7756, 0.7756, 0.7756, 0.7756, 0.7756, 0.7756,
      0.7756, 0.7756, 0.7756, 0.7756, 0.7756, 0.7756]
    fit_seconds: 0.0035073999999966077
    accuracy: 0.7756
    fresh_accuracy: 0.518
  twin: bd21584e
  origin: 1e1239b3
  checksum: b0e61822c1b2
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.1
    classifier: NB
    selector: LVW
  result:
    features: [3, 7, 13, 14, 16, 17, 24, 25, 30, 32, 37, 38]
    by_iteration: [0.4228, 0.4872, 0.4008, 0.425, 0.421, 0.4242, 0.5234, 0.5256, 0.4006, 0.494, 0.4838,
      0.4194, 0.4224, 0.4278, 0.4118, 0.4238, 0.4104, 0.4044, 0.4992, 0.4268, 0.411, 0.5126, 0.429, 0.504,
      0.5228, 0.4238, 0.4248, 0.407, 0.405, 0.4026, 0.5146, 0.415, 0.4028, 0.5154, 0.5134, 0.51, 0.4016,
      0.512, 0.5182, 0.5378, 0.4088, 0.4974, 0.4238, 0.5284, 0.4222, 0.4, 0.41, 0.519, 0.5338, 0.4112,
      0.5188, 0.511, 0.506, 0.409, 0.5192, 0.4972, 0.499, 0.426, 0.5128, 0.5214, 0.4074, 0.4888, 0.4186,
      0.4922, 0.4252, 0.4242, 0.4002, 0.4166, 0.573, 0.4996, 0.5308, 0.5164, 0.482, 0.4232, 0.5102, 0.4124,
      0.4948, 0.423, 0.4924, 0.403, 0.5334, 0.5086, 0.5198, 0.428, 0.513, 0.412, 0.4098, 0.4018, 0.4044,
      0.4158, 0.4004, 0.4158, 0.6328, 0.5012, 0.4286, 0.401, 0.4276, 0.5464, 0.4986, 0.496]
    by_fit: [0.4228, 0.4872, 0.4872, 0.4872, 0.4872, 0.4872, 0.5234, 0.5256, 0.5256, 0.5256, 0.5256, 0.5256,
      0.5256, 0.5256, 0.5256, 0.5256, 0.5256, 0.5256, 0.5256, 0.5256, 0.5256, 0.5256, 0.5256, 0.5256,
      0.5256, 0.5256, 0.5256, 0.5256, 0.5256, 0.5256, 0.5256, 0.5256, 0.5256, 0.5256, 0.5256, 0.5256,
      0.5256, 0.5256, 0.5256, 0.5378, 0.5378, 0.5378, 0.5378, 0.5378, 0.5378, 0.5378, 0.5378, 0.5378,
      0.5378, 0.5378, 0.5378, 0.5378, 0.5378, 0.5378, 0.5378, 0.5378, 0.5378, 0.5378, 0.5378, 0.5378,
      0.5378, 0.5378, 0.5378, 0.5378, 0.5378, 0.5378, 0.5378, 0.5378, 0.573, 0.573, 0.573, 0.573, 0.573,
      0.573, 0.573, 0.573, 0.573, 0.573, 0.573, 0.573, 0.573, 0.573, 0.573, 0.573, 0.573, 0.573, 0.573,
      0.573, 0.573, 0.573, 0.573, 0.573, 0.6328, 0.6328, 0.6328, 0.6328, 0.6328, 0.6328, 0.6328, 0.6328]
    fit_seconds: 0.00392256199999963
    accuracy: 0.6328
    fresh_accuracy: 0.425
  twin: a594fe9e
  origin: 1e1239b3
  checksum: 0d6f8e445533
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.1
    classifier: NB
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.004945767000002377
    accuracy: 0.4268
    fresh_accuracy: 0.4164
  twin: f7f714b0
  origin: 1e1239b3
  checksum: 9827cf6ff519
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.1
    classifier: NB
    selector: GA-LVW
  result:
    features: [1, 4, 8, 10, 14, 17, 18, 25, 37, 39, 41]
    by_iteration: [0.6526, 0.7162, 0.6934, 0.6934, 0.8248, 0.8248, 0.8248, 0.8248, 0.8248, 0.8248, 0.8302,
      0.8302, 0.8302, 0.833, 0.833, 0.833, 0.8356, 0.8374, 0.8374, 0.8374, 0.8374, 0.8374, 0.8374, 0.8374,
      0.8374, 0.8374, 0.8456, 0.8456, 0.8462, 0.8584, 0.8584, 0.8584, 0.858, 0.86, 0.86, 0.86, 0.86, 0.86,
      0.86, 0.86, 0.86, 0.86, 0.86, 0.86, 0.86, 0.86, 0.86, 0.86, 0.8812, 0.8812, 0.8812, 0.8842, 0.8918,
      0.8918, 0.8946, 0.8946, 0.8946, 0.8946, 0.8918, 0.8942, 0.8942, 0.8974, 0.8974, 0.8942, 0.8942,
      0.8942, 0.8942, 0.8942, 0.8942, 0.8942, 0.9004, 0.9004, 0.9038, 0.9038, 0.9038, 0.9038, 0.9038,
      0.9038, 0.9038, 0.9038, 0.9038, 0.9038, 0.9098, 0.9098, 0.9098, 0.9214, 0.9214, 0.9214, 0.9214,
      0.9214, 0.9288, 0.9288, 0.9288, 0.9288, 0.9302, 0.937, 0.937, 0.937, 0.937, 0.937]
    by_fit: [0.5784, 0.651, 0.651, 0.651, 0.651, 0.651, 0.651, 0.651, 0.6526, 0.6526, 0.6874, 0.6874,
      0.6874, 0.6874, 0.7162, 0.7162, 0.7162, 0.7162, 0.7162, 0.7162, 0.7162, 0.7162, 0.7162, 0.7162,
      0.8248, 0.8248, 0.8248, 0.8302, 0.8302, 0.833, 0.833, 0.833, 0.833, 0.8356, 0.8362, 0.8362, 0.8374,
      0.8374, 0.8374, 0.8374, 0.8374, 0.8374, 0.8374, 0.8456, 0.8456, 0.8456, 0.8462, 0.8462, 0.8584,
      0.8584, 0.8584, 0.8584, 0.8584, 0.8584, 0.8584, 0.86, 0.86, 0.86, 0.86, 0.86, 0.86, 0.86, 0.86,
      0.86, 0.86, 0.86, 0.86, 0.86, 0.86, 0.86, 0.86, 0.86, 0.86, 0.8812, 0.8812, 0.8812, 0.8812, 0.8812,
      0.8812, 0.8812, 0.8842, 0.8918, 0.8918, 0.8918, 0.8946, 0.8946, 0.8946, 0.8946, 0.8946, 0.8946,
      0.8946, 0.8946, 0.8946, 0.8946, 0.8946, 0.8946, 0.8974, 0.8974, 0.8974, 0.8974, 0.8974, 0.8974,
      0.8974, 0.8974, 0.9004, 0.9004, 0.9038, 0.9038, 0.9038, 0.9038, 0.9038, 0.9038, 0.9038, 0.9038,
      0.9098, 0.9098, 0.9098, 0.9098, 0.9098, 0.9214, 0.9214, 0.9288, 0.9288, 0.9288, 0.9288, 0.9288,
      0.9302, 0.937, 0.937, 0.937, 0.937, 0.937, 0.937, 0.937, 0.937, 0.937]
    fit_seconds: 0.004329522000006136
    accuracy: 0.937
    fresh_accuracy: 0.5488
  twin: bd21584e
  origin: 1e1239b3
  checksum: 158653f52d1b
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.1
    classifier: NB
    selector: LVW
  result:
    features: [1, 3, 4, 5, 6, 7, 11, 13, 18, 19, 24, 25, 26, 30, 31, 32, 37, 38, 39]
    by_iteration: [0.5784, 0.651, 0.6196, 0.5966, 0.502, 0.4588, 0.4838, 0.5894, 0.6526, 0.4672, 0.5908,
      0.5914, 0.4882, 0.7902, 0.6206, 0.682, 0.4704, 0.4248, 0.4736, 0.4352, 0.5514, 0.4198, 0.4906, 0.5946,
      0.7104, 0.5606, 0.5522, 0.5274, 0.4992, 0.5554, 0.4518, 0.4686, 0.7384, 0.4728, 0.4696, 0.507, 0.8202,
      0.587, 0.5644, 0.5968, 0.4986, 0.6656, 0.6476, 0.6094, 0.6024, 0.4572, 0.5368, 0.5946, 0.4984, 0.5022,
      0.483, 0.4714, 0.4938, 0.6486, 0.4888, 0.4844, 0.4302, 0.5842, 0.4804, 0.5682, 0.6234, 0.5422, 0.4814,
      0.6388, 0.5398, 0.4742, 0.6176, 0.706, 0.6284, 0.4774, 0.477, 0.6176, 0.621, 0.6276, 0.612, 0.4964,
      0.4308, 0.4128, 0.4896, 0.6514, 0.4614, 0.5586, 0.765, 0.4358, 0.6156, 0.5504, 0.4384, 0.7204, 0.4928,
      0.4476, 0.4764, 0.4852, 0.6358, 0.6104, 0.8042, 0.6016, 0.4768, 0.4072, 0.8092, 0.599]
    by_fit: [0.5784, 0.651, 0.651, 0.651, 0.651, 0.651, 0.651, 0.651, 0.6526, 0.6526, 0.6526, 0.6526,
      0.6526, 0.7902, 0.7902, 0.7902, 0.7902, 0.7902, 0.7902, 0.7902, 0.7902, 0.7902, 0.7902, 0.7902,
      0.7902, 0.7902, 0.7902, 0.7902, 0.7902, 0.7902, 0.7902, 0.7902, 0.7902, 0.7902, 0.7902, 0.7902,
      0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202,
      0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202,
      0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202,
      0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202,
      0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202,
      0.8202, 0.8202, 0.8202, 0.8202]
    fit_seconds: 0.005126258000018424
    accuracy: 0.8202
    fresh_accuracy: 0.4862
  twin: a594fe9e
  origin: 1e1239b3
  checksum: ff8790e8ed97
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.1
    classifier: NB
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.004814258999999765
    accuracy: 0.5164
    fresh_accuracy: 0.479
  twin: f7f714b0
  origin: 1e1239b3
  checksum: fb7acd4904b2
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.1
    classifier: NB
    selector: GA-LVW
  result:
    features: [2, 3, 5, 6, 7, 8, 15, 20, 24, 25, 26, 29, 30, 31, 37, 39, 40]
    by_iteration: [0.5402, 0.5402, 0.5418, 0.5402, 0.6084, 0.6084, 0.6084, 0.6154, 0.6154, 0.6386, 0.6386,
      0.6386, 0.6386, 0.655, 0.6712, 0.655, 0.655, 0.6712, 0.6712, 0.6712, 0.6792, 0.655, 0.663, 0.655,
      0.655, 0.655, 0.655, 0.655, 0.6612, 0.6612, 0.6612, 0.6612, 0.6612, 0.6622, 0.6612, 0.6768, 0.6768,
      0.6768, 0.6768, 0.6864, 0.6864, 0.6864, 0.6896, 0.6896, 0.6896, 0.6896, 0.6896, 0.6896, 0.6926,
      0.694, 0.6926, 0.6926, 0.6926, 0.6958, 0.6926, 0.6926, 0.6926, 0.6926, 0.6926, 0.6926, 0.6926, 0.6926,
      0.6926, 0.6926, 0.6926, 0.6926, 0.6926, 0.6926, 0.6926, 0.6926, 0.6942, 0.7006, 0.7006, 0.705, 0.705,
      0.705, 0.705, 0.705, 0.705, 0.705, 0.705, 0.7076, 0.7076, 0.7076, 0.7076, 0.7076, 0.7076, 0.7076,
      0.7076, 0.7094, 0.7094, 0.7096, 0.7096, 0.7096, 0.7096, 0.7094, 0.7094, 0.7094, 0.7112, 0.7112]
    by_fit: [0.45, 0.5402, 0.5402, 0.5402, 0.5402, 0.5402, 0.5402, 0.5402, 0.5402, 0.5402, 0.5402, 0.5402,
      0.5402, 0.5402, 0.5402, 0.5402, 0.5402, 0.5402, 0.5402, 0.5402, 0.5402, 0.5418, 0.5418, 0.5418,
      0.5418, 0.5418, 0.5418, 0.5418, 0.5418, 0.5418, 0.5418, 0.5418, 0.5418, 0.6084, 0.6084, 0.6084,
      0.6084, 0.6084, 0.6084, 0.6084, 0.6138, 0.6154, 0.6154, 0.6154, 0.6154, 0.6154, 0.6154, 0.6386,
      0.6386, 0.6386, 0.6386, 0.655, 0.655, 0.655, 0.655, 0.6712, 0.6712, 0.6712, 0.6712, 0.6724, 0.6792,
      0.6792, 0.6792, 0.6792, 0.6792, 0.6792, 0.6792, 0.6792, 0.6792, 0.6792, 0.6792, 0.6792, 0.6792,
      0.6792, 0.6792, 0.6792, 0.6792, 0.6864, 0.6864, 0.6864, 0.6864, 0.6896, 0.6896, 0.6896, 0.6896,
      0.6896, 0.6896, 0.6896, 0.6896, 0.6926, 0.6926, 0.6926, 0.694, 0.694, 0.6958, 0.6958, 0.6958, 0.6958,
      0.6958, 0.6958, 0.6958, 0.6958, 0.6958, 0.6958, 0.6958, 0.6958, 0.7006, 0.7006, 0.7006, 0.705, 0.705,
      0.705, 0.705, 0.705, 0.705, 0.705, 0.705, 0.705, 0.7076, 0.7076, 0.7076, 0.7076, 0.7076, 0.7076,
      0.7076, 0.7094, 0.7094, 0.7094, 0.7096, 0.7096, 0.7096, 0.7096, 0.7096, 0.7112, 0.7112]
    fit_seconds: 0.003676183000010269
    accuracy: 0.7112
    fresh_accuracy: 0.5868
  twin: bd21584e
  origin: 1e1239b3
  checksum: 4dd36dcd76ef
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.1
    classifier: NB
    selector: LVW
  result:
    features: [4, 5, 7, 8, 12, 15, 16, 18, 22, 23, 24, 25, 27, 30, 31, 36, 38, 39, 40, 41]
    by_iteration: [0.45, 0.5402, 0.4436, 0.4664, 0.48, 0.453, 0.4522, 0.4438, 0.4558, 0.4412, 0.4464,
      0.449, 0.4784, 0.4486, 0.4412, 0.4368, 0.4448, 0.4334, 0.4522, 0.454, 0.467, 0.44, 0.5018, 0.4506,
      0.505, 0.4498, 0.4676, 0.4298, 0.4386, 0.4526, 0.453, 0.4672, 0.4534, 0.4758, 0.563, 0.4492, 0.4582,
      0.4462, 0.5286, 0.4434, 0.4576, 0.448, 0.45, 0.4518, 0.445, 0.441, 0.4398, 0.4524, 0.485, 0.46,
      0.4466, 0.4372, 0.4246, 0.5254, 0.4614, 0.421, 0.4592, 0.4446, 0.4348, 0.4846, 0.5012, 0.4324, 0.4446,
      0.5042, 0.4518, 0.4494, 0.4442, 0.4566, 0.5392, 0.4288, 0.448, 0.4494, 0.4418, 0.4516, 0.4388, 0.4714,
      0.4486, 0.457, 0.474, 0.5202, 0.4928, 0.455, 0.4806, 0.4528, 0.4488, 0.4484, 0.4484, 0.4452, 0.4494,
      0.477, 0.429, 0.4454, 0.4382, 0.4548, 0.4974, 0.4512, 0.4516, 0.5176, 0.4452, 0.4506]
    by_fit: [0.45, 0.5402, 0.5402, 0.5402, 0.5402, 0.5402, 0.5402, 0.5402, 0.5402, 0.5402, 0.5402, 0.5402,
      0.5402, 0.5402, 0.5402, 0.5402, 0.5402, 0.5402, 0.5402, 0.5402, 0.5402, 0.5402, 0.5402, 0.5402,
      0.5402, 0.5402, 0.5402, 0.5402, 0.5402, 0.5402, 0.5402, 0.5402, 0.5402, 0.5402, 0.563, 0.563, 0.563,
      0.563, 0.563, 0.563, 0.563, 0.563, 0.563, 0.563, 0.563, 0.563, 0.563, 0.563, 0.563, 0.563, 0.563,
      0.563, 0.563, 0.563, 0.563, 0.563, 0.563, 0.563, 0.563, 0.563, 0.563, 0.563, 0.563, 0.563, 0.563,
      0.563, 0.563, 0.563, 0.563, 0.563, 0.563, 0.563, 0.563, 0.563, 0.563, 0.563, 0.563, 0.563, 0.563,
      0.563, 0.563, 0.563, 0.563, 0.563, 0.563, 0.563, 0.563, 0.563, 0.563, 0.563, 0.563, 0.563, 0.563,
      0.563, 0.563, 0.563, 0.563, 0.563, 0.563, 0.563]
    fit_seconds: 0.004003464000021495
    accuracy: 0.563
    fresh_accuracy: 0.4624
  twin: a594fe9e
  origin: 1e1239b3
  checksum: 23e704b0c802
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.1
    classifier: NB
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.006448801000004778
    accuracy: 0.4498
    fresh_accuracy: 0.4848
  twin: f7f714b0
  origin: 1e1239b3
  checksum: 3b6851168f99
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 3
    bias: 0.1
    classifier: NB
    selector: GA-LVW
  result:
    features: [1, 4, 5, 8, 9, 12, 19, 20, 22, 23, 27, 29, 30, 33, 37, 41]
    by_iteration: [0.6844, 0.682, 0.682, 0.72, 0.719, 0.719, 0.735, 0.735, 0.7386, 0.7386, 0.7386, 0.7386,
      0.7386, 0.7386, 0.742, 0.7452, 0.7452, 0.7452, 0.7452, 0.7452, 0.7452, 0.7452, 0.7452, 0.7452, 0.7452,
      0.7452, 0.7476, 0.7476, 0.7476, 0.7476, 0.7476, 0.7476, 0.7504, 0.7504, 0.7504, 0.7686, 0.7686,
      0.7686, 0.7686, 0.7664, 0.7664, 0.7722, 0.7722, 0.7752, 0.7752, 0.7752, 0.7752, 0.7752, 0.7752,
      0.7752, 0.7752, 0.7752, 0.7752, 0.7752, 0.7752, 0.7752, 0.7752, 0.7752, 0.7752, 0.7752, 0.7752,
      0.7756, 0.7756, 0.7756, 0.7756, 0.7756, 0.7756, 0.7756, 0.7756, 0.7756, 0.7756, 0.7756, 0.7764,
      0.7764, 0.7764, 0.7764, 0.7764, 0.7764, 0.7804, 0.7764, 0.7822, 0.7822, 0.7826, 0.7826, 0.7826,
      0.7826, 0.7826, 0.7826, 0.7826, 0.7826, 0.7826, 0.7826, 0.7826, 0.7826, 0.7832, 0.7832, 0.7832,
      0.7832, 0.7832, 0.7832]
    by_fit: [0.623, 0.623, 0.6274, 0.6274, 0.6274, 0.6648, 0.682, 0.6844, 0.6844, 0.6844, 0.6844, 0.6844,
      0.6844, 0.6844, 0.6844, 0.6844, 0.6844, 0.6844, 0.6844, 0.6844, 0.6844, 0.72, 0.72, 0.72, 0.72,
      0.72, 0.72, 0.735, 0.7386, 0.7386, 0.7386, 0.7386, 0.7386, 0.7386, 0.742, 0.742, 0.7452, 0.7452,
      0.7452, 0.7452, 0.7452, 0.7452, 0.7452, 0.7452, 0.7452, 0.7452, 0.7476, 0.7476, 0.7504, 0.7504,
      0.7504, 0.7686, 0.7686, 0.7686, 0.7686, 0.7686, 0.7686, 0.7686, 0.7686, 0.7722, 0.7722, 0.7752,
      0.7752, 0.7752, 0.7752, 0.7752, 0.7752, 0.7752, 0.7752, 0.7752, 0.7752, 0.7752, 0.7752, 0.7752,
      0.7756, 0.7756, 0.7756, 0.7756, 0.7756, 0.7764, 0.7764, 0.7804, 0.7804, 0.7804, 0.7804, 0.7822,
      0.7822, 0.7826, 0.7826, 0.7826, 0.7826, 0.7826, 0.7826, 0.7826, 0.7826, 0.7826, 0.7826, 0.7826,
      0.7826, 0.7832, 0.7832, 0.7832, 0.7832, 0.7832]
    fit_seconds: 0.00409835599998587
    accuracy: 0.7832
    fresh_accuracy: 0.5282
  twin: bd21584e
  origin: 1e1239b3
  checksum: ca505d94dba3
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 3
    bias: 0.1
    classifier: NB
    selector: LVW
  result:
    features: [1, 2, 4, 6, 7, 8, 13, 14, 16, 19, 23, 25, 27, 30, 31, 33, 35, 36, 37, 39, 40, 41]
    by_iteration: [0.623, 0.5074, 0.6274, 0.594, 0.6186, 0.6648, 0.682, 0.6844, 0.623, 0.6222, 0.6284,
      0.65, 0.6222, 0.6612, 0.5752, 0.606, 0.6406, 0.6382, 0.699, 0.6172, 0.663, 0.549, 0.7478, 0.6966,
      0.6064, 0.6202, 0.6804, 0.6212, 0.5822, 0.65, 0.6414, 0.6364, 0.5968, 0.7222, 0.6598, 0.6244, 0.6768,
      0.6838, 0.684, 0.6972, 0.6386, 0.5848, 0.7196, 0.6042, 0.632, 0.6616, 0.6336, 0.7146, 0.6582, 0.62,
      0.6196, 0.6452, 0.4992, 0.6082, 0.6874, 0.6418, 0.6182, 0.692, 0.605, 0.6356, 0.6132, 0.614, 0.6232,
      0.5826, 0.608, 0.5534, 0.634, 0.6152, 0.68, 0.6396, 0.6556, 0.5362, 0.598, 0.5544, 0.6206, 0.5928,
      0.6524, 0.6818, 0.6092, 0.6166, 0.6526, 0.638, 0.5922, 0.6528, 0.5798, 0.635, 0.7068, 0.6616, 0.6224,
      0.598, 0.5872, 0.5848, 0.6032, 0.5628, 0.579, 0.5406, 0.6252, 0.6052, 0.635, 0.6348]
    by_fit: [0.623, 0.623, 0.6274, 0.6274, 0.6274, 0.6648, 0.682, 0.6844, 0.6844, 0.6844, 0.6844, 0.6844,
      0.6844, 0.6844, 0.6844, 0.6844, 0.6844, 0.6844, 0.699, 0.699, 0.699, 0.699, 0.7478, 0.7478, 0.7478,
      0.7478, 0.7478, 0.7478, 0.7478, 0.7478, 0.7478, 0.7478, 0.7478, 0.7478, 0.7478, 0.7478, 0.7478,
      0.7478, 0.7478, 0.7478, 0.7478, 0.7478, 0.7478, 0.7478, 0.7478, 0.7478, 0.7478, 0.7478, 0.7478,
      0.7478, 0.7478, 0.7478, 0.7478, 0.7478, 0.7478, 0.7478, 0.7478, 0.7478, 0.7478, 0.7478, 0.7478,
      0.7478, 0.7478, 0.7478, 0.7478, 0.7478, 0.7478, 0.7478, 0.7478, 0.7478, 0.7478, 0.7478, 0.7478,
      0.7478, 0.7478, 0.7478, 0.7478, 0.7478, 0.7478, 0.7478, 0.7478, 0.7478, 0.7478, 0.7478, 0.7478,
      0.7478, 0.7478, 0.7478, 0.7478, 0.7478, 0.7478, 0.7478, 0.7478, 0.7478, 0.7478, 0.7478, 0.7478,
      0.7478, 0.7478, 0.7478]
    fit_seconds: 0.0039284609999867826
    accuracy: 0.7478
    fresh_accuracy: 0.4824
  twin: a594fe9e
  origin: 1e1239b3
  checksum: 0d15b2f61966
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 3
    bias: 0.1
    classifier: NB
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.004983944999992218
    accuracy: 0.6496
    fresh_accuracy: 0.466
  twin: f7f714b0
  origin: 1e1239b3
  checksum: 0f2323c1eff2
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 4
    bias: 0.1
    classifier: NB
    selector: GA-LVW
  result:
    features: [1, 2, 3, 4, 6, 8, 10, 12, 15, 17, 19, 23, 39, 40]
    by_iteration: [0.535, 0.5392, 0.54, 0.54, 0.5408, 0.5408, 0.5408, 0.5408, 0.5408, 0.5408, 0.541, 0.546,
      0.547, 0.548, 0.548, 0.548, 0.548, 0.548, 0.548, 0.549, 0.5502, 0.5502, 0.5674, 0.5674, 0.5686,
      0.5686, 0.5686, 0.5686, 0.5686, 0.5686, 0.597, 0.597, 0.6014, 0.6014, 0.6014, 0.6204, 0.6204, 0.6204,
      0.6232, 0.6232, 0.6224, 0.6232, 0.6224, 0.6242, 0.6242, 0.6242, 0.6224, 0.6224, 0.6224, 0.6406,
      0.6224, 0.6224, 0.6406, 0.6434, 0.6434, 0.6434, 0.6434, 0.6434, 0.6434, 0.6434, 0.6434, 0.6436,
      0.6434, 0.6434, 0.6434, 0.6434, 0.6434, 0.6434, 0.6434, 0.6782, 0.6782, 0.6782, 0.6782, 0.6782,
      0.6816, 0.6816, 0.6816, 0.6816, 0.6816, 0.6816, 0.6816, 0.6816, 0.6816, 0.6816, 0.6816, 0.6816,
      0.686, 0.686, 0.686, 0.6864, 0.6864, 0.6864, 0.6864, 0.6916, 0.6916, 0.6916, 0.6816, 0.6816, 0.6816,
      0.6818]
    by_fit: [0.4724, 0.482, 0.482, 0.482, 0.4874, 0.5006, 0.5006, 0.5006, 0.535, 0.535, 0.5352, 0.5352,
      0.5352, 0.5352, 0.5392, 0.5392, 0.5392, 0.5392, 0.5392, 0.54, 0.54, 0.54, 0.54, 0.54, 0.54, 0.54,
      0.54, 0.54, 0.5408, 0.5408, 0.5408, 0.5408, 0.5408, 0.5408, 0.5408, 0.5408, 0.541, 0.541, 0.546,
      0.547, 0.547, 0.548, 0.548, 0.548, 0.548, 0.548, 0.548, 0.548, 0.548, 0.548, 0.548, 0.548, 0.549,
      0.549, 0.5502, 0.5502, 0.5502, 0.5674, 0.5674, 0.5674, 0.5674, 0.5674, 0.5686, 0.5686, 0.5686, 0.5686,
      0.597, 0.597, 0.597, 0.6014, 0.6014, 0.6014, 0.6014, 0.6014, 0.6014, 0.6014, 0.6042, 0.6042, 0.6204,
      0.6204, 0.6232, 0.6232, 0.6232, 0.6232, 0.6234, 0.6242, 0.6242, 0.6242, 0.6242, 0.6406, 0.6406,
      0.6406, 0.6406, 0.6434, 0.6434, 0.6434, 0.6434, 0.6434, 0.6434, 0.6434, 0.6434, 0.6434, 0.6436,
      0.6436, 0.6436, 0.6436, 0.6436, 0.6436, 0.6436, 0.6436, 0.6436, 0.6436, 0.6782, 0.6782, 0.6816,
      0.6816, 0.6816, 0.6816, 0.6816, 0.686, 0.686, 0.6864, 0.6864, 0.6916, 0.6916, 0.6916, 0.6916, 0.6916,
      0.6916]
    fit_seconds: 0.003717061000003241
    accuracy: 0.6916
    fresh_accuracy: 0.8512
  twin: bd21584e
  origin: 940db7e1
  checksum: d93b60e0d1f0
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 4
    bias: 0.1
    classifier: NB
    selector: LVW
  result:
    features: [5, 8, 9, 12, 13, 14, 16, 17, 20, 23, 25, 31, 32, 36, 37, 40, 41]
    by_iteration: [0.4724, 0.482, 0.4664, 0.4678, 0.4874, 0.5006, 0.4788, 0.4736, 0.535, 0.4714, 0.4794,
      0.4706, 0.5218, 0.4918, 0.4656, 0.4888, 0.4732, 0.4532, 0.461, 0.5074, 0.518, 0.4888, 0.4826, 0.4842,
      0.4864, 0.471, 0.4526, 0.4672, 0.479, 0.5118, 0.4536, 0.4712, 0.481, 0.4684, 0.4662, 0.507, 0.4636,
      0.4734, 0.4806, 0.4622, 0.477, 0.4702, 0.479, 0.5116, 0.4678, 0.4644, 0.4496, 0.479, 0.5006, 0.4708,
      0.4946, 0.4742, 0.471, 0.5074, 0.5434, 0.4782, 0.5114, 0.5224, 0.5052, 0.5378, 0.4824, 0.5064, 0.4884,
      0.4858, 0.4748, 0.4862, 0.486, 0.5122, 0.4884, 0.4768, 0.4636, 0.475, 0.4708, 0.463, 0.4618, 0.5156,
      0.4582, 0.4936, 0.467, 0.4914, 0.463, 0.4934, 0.477, 0.486, 0.4776, 0.4738, 0.4488, 0.4884, 0.4782,
      0.4668, 0.4756, 0.481, 0.468, 0.4574, 0.4714, 0.477, 0.4684, 0.491, 0.462, 0.4774]
    by_fit: [0.4724, 0.482, 0.482, 0.482, 0.4874, 0.5006, 0.5006, 0.5006, 0.535, 0.535, 0.535, 0.535,
      0.535, 0.535, 0.535, 0.535, 0.535, 0.535, 0.535, 0.535, 0.535, 0.535, 0.535, 0.535, 0.535, 0.535,
      0.535, 0.535, 0.535, 0.535, 0.535, 0.535, 0.535, 0.535, 0.535, 0.535, 0.535, 0.535, 0.535, 0.535,
      0.535, 0.535, 0.535, 0.535, 0.535, 0.535, 0.535, 0.535, 0.535, 0.535, 0.535, 0.535, 0.535, 0.535,
      0.5434, 0.5434, 0.5434, 0.5434, 0.5434, 0.5434, 0.5434, 0.5434, 0.5434, 0.5434, 0.5434, 0.5434,
      0.5434, 0.5434, 0.5434, 0.5434, 0.5434, 0.5434, 0.5434, 0.5434, 0.5434, 0.5434, 0.5434, 0.5434,
      0.5434, 0.5434, 0.5434, 0.5434, 0.5434, 0.5434, 0.5434, 0.5434, 0.5434, 0.5434, 0.5434, 0.5434,
      0.5434, 0.5434, 0.5434, 0.5434, 0.5434, 0.5434, 0.5434, 0.5434, 0.5434, 0.5434]
    fit_seconds: 0.0030388699999974733
    accuracy: 0.5434
    fresh_accuracy: 0.7234
  twin: a594fe9e
  origin: 940db7e1
  checksum: 746fa01ad16d
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 4
    bias: 0.1
    classifier: NB
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0038644870000013043
    accuracy: 0.4892
    fresh_accuracy: 0.605
  twin: f7f714b0
  origin: 940db7e1
  checksum: 74a321879d79
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.1
    classifier: SVM
    selector: GA-LVW
  result:
    features: [2, 3, 4, 6, 8, 9, 12, 13, 14, 15, 16, 20, 26, 30, 31, 32, 33, 35, 38, 40, 41]
    by_iteration: [0.7248, 0.53, 0.7232, 0.7252, 0.7252, 0.7252, 0.7276, 0.7276, 0.7254, 0.7254, 0.7274,
      0.7256, 0.7266, 0.7268, 0.7268, 0.7268, 0.7268, 0.7268, 0.7268, 0.7268, 0.7268, 0.7268, 0.7268,
      0.7268, 0.7904, 0.7268, 0.7292, 0.7292, 0.7268, 0.7268, 0.7268, 0.7268, 0.7268, 0.7494, 0.7494,
      0.7494, 0.7494, 0.7494, 0.7494, 0.7494, 0.7494, 0.7494, 0.7494, 0.7494, 0.7494, 0.7494, 0.7494,
      0.7494, 0.7494, 0.7494, 0.7494, 0.7494, 0.7494, 0.7494, 0.7494, 0.7494, 0.8024, 0.7494, 0.7534,
      0.7534, 0.7536, 0.7536, 0.7536, 0.7536, 0.7538, 0.7592, 0.7592, 0.7592, 0.7602, 0.7602, 0.7602,
      0.7602, 0.7672, 0.7672, 0.767, 0.7782, 0.7782, 0.7782, 0.7784, 0.7784, 0.7784, 0.7784, 0.7816, 0.7816,
      0.7816, 0.7816, 0.7816, 0.783, 0.783, 0.783, 0.783, 0.783, 0.783, 0.783, 0.783, 0.7832, 0.7832,
      0.7832, 0.7832, 0.7832]
    by_fit: [0.4452, 0.4452, 0.4452, 0.4452, 0.4452, 0.4452, 0.5234, 0.7248, 0.7248, 0.7248, 0.7248, 0.7248,
      0.7248, 0.7248, 0.7248, 0.7248, 0.7248, 0.7248, 0.7248, 0.7248, 0.7248, 0.7248, 0.7248, 0.7248,
      0.7248, 0.7248, 0.7248, 0.7248, 0.7248, 0.7248, 0.7252, 0.7252, 0.7252, 0.7252, 0.7252, 0.7252,
      0.7252, 0.7252, 0.7252, 0.7252, 0.7252, 0.7276, 0.7276, 0.7276, 0.7276, 0.7276, 0.7276, 0.7276,
      0.7276, 0.7276, 0.7276, 0.7276, 0.7276, 0.7276, 0.7276, 0.7276, 0.7276, 0.7276, 0.7276, 0.7276,
      0.7276, 0.7276, 0.7276, 0.7904, 0.7904, 0.7904, 0.7904, 0.7904, 0.7904, 0.7904, 0.7904, 0.7904,
      0.7904, 0.7904, 0.7904, 0.7904, 0.7904, 0.7904, 0.7904, 0.7904, 0.7904, 0.7904, 0.7904, 0.7904,
      0.7904, 0.7904, 0.7904, 0.7904, 0.7904, 0.7904, 0.8024, 0.8024, 0.8024, 0.8024, 0.8024, 0.8024,
      0.8024, 0.8024, 0.8024, 0.8024, 0.8024, 0.8024, 0.8024, 0.8024, 0.8024, 0.8024, 0.8024, 0.8024,
      0.8024, 0.8024, 0.8024, 0.8024, 0.8024, 0.8024, 0.8024, 0.8024, 0.8024, 0.8024, 0.8024, 0.8024,
      0.8024, 0.8024, 0.8024, 0.8024, 0.8024, 0.8024, 0.8024, 0.8024, 0.8024, 0.8024, 0.8024, 0.8024,
      0.8024, 0.8024]
    fit_seconds: 0.4921087080000035
    accuracy: 0.8024
    fresh_accuracy: 0.578
  twin: a105ad21
  origin: 1e1239b3
  checksum: 2185d251336a
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.1
    classifier: SVM
    selector: LVW
  result:
    features: [1, 2, 3, 6, 9, 13, 14, 15, 16, 17, 19, 20, 22, 26, 30, 31, 34, 35, 38, 40]
    by_iteration: [0.4452, 0.4434, 0.4024, 0.4248, 0.4108, 0.4182, 0.5234, 0.7248, 0.4266, 0.4096, 0.4282,
      0.4554, 0.4262, 0.4508, 0.424, 0.4514, 0.44, 0.41, 0.4646, 0.4684, 0.705, 0.5502, 0.4242, 0.4218,
      0.4132, 0.48, 0.4346, 0.4774, 0.4184, 0.4138, 0.6082, 0.5472, 0.5646, 0.5162, 0.4586, 0.4486, 0.4842,
      0.4922, 0.605, 0.7466, 0.4004, 0.5806, 0.4518, 0.4824, 0.4106, 0.4748, 0.5362, 0.4638, 0.4466, 0.4484,
      0.4358, 0.499, 0.4698, 0.4106, 0.4768, 0.4966, 0.4476, 0.4472, 0.4694, 0.5278, 0.6528, 0.429, 0.4186,
      0.4284, 0.409, 0.4172, 0.404, 0.4044, 0.6316, 0.4198, 0.4818, 0.4162, 0.4672, 0.4746, 0.4098, 0.4322,
      0.5142, 0.6038, 0.5804, 0.421, 0.6988, 0.5462, 0.5722, 0.4328, 0.5404, 0.4204, 0.5684, 0.4132, 0.4552,
      0.4574, 0.651, 0.4742, 0.6722, 0.5506, 0.4292, 0.4, 0.502, 0.4824, 0.57, 0.4466]
    by_fit: [0.4452, 0.4452, 0.4452, 0.4452, 0.4452, 0.4452, 0.5234, 0.7248, 0.7248, 0.7248, 0.7248, 0.7248,
      0.7248, 0.7248, 0.7248, 0.7248, 0.7248, 0.7248, 0.7248, 0.7248, 0.7248, 0.7248, 0.7248, 0.7248,
      0.7248, 0.7248, 0.7248, 0.7248, 0.7248, 0.7248, 0.7248, 0.7248, 0.7248, 0.7248, 0.7248, 0.7248,
      0.7248, 0.7248, 0.7248, 0.7466, 0.7466, 0.7466, 0.7466, 0.7466, 0.7466, 0.7466, 0.7466, 0.7466,
      0.7466, 0.7466, 0.7466, 0.7466, 0.7466, 0.7466, 0.7466, 0.7466, 0.7466, 0.7466, 0.7466, 0.7466,
      0.7466, 0.7466, 0.7466, 0.7466, 0.7466, 0.7466, 0.7466, 0.7466, 0.7466, 0.7466, 0.7466, 0.7466,
      0.7466, 0.7466, 0.7466, 0.7466, 0.7466, 0.7466, 0.7466, 0.7466, 0.7466, 0.7466, 0.7466, 0.7466,
      0.7466, 0.7466, 0.7466, 0.7466, 0.7466, 0.7466, 0.7466, 0.7466, 0.7466, 0.7466, 0.7466, 0.7466,
      0.7466, 0.7466, 0.7466, 0.7466]
    fit_seconds: 0.46262573299999943
    accuracy: 0.7466
    fresh_accuracy: 0.5628
  twin: 17c1cefc
  origin: 1e1239b3
  checksum: 66dbe5bd265a
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.1
    classifier: SVM
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 1.30049414
    accuracy: 0.5996
    fresh_accuracy: 0.5562
  twin: eb8b3d66
  origin: 1e1239b3
  checksum: fcfbf71cab2a
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.1
    classifier: SVM
    selector: GA-LVW
  result:
    features: [1, 7, 8, 10, 12, 13, 14, 15, 16, 20, 24, 25, 27, 29, 30, 31, 32, 40, 41]
    by_iteration: [0.7792, 0.8134, 0.789, 0.84, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8432, 0.8444,
      0.8444, 0.8444, 0.8466, 0.8466, 0.8466, 0.8466, 0.8466, 0.8466, 0.8466, 0.8466, 0.8466, 0.8466,
      0.8466, 0.8466, 0.8466, 0.8466, 0.8568, 0.8586, 0.8586, 0.8594, 0.8594, 0.8594, 0.8594, 0.8594,
      0.8594, 0.8594, 0.8594, 0.8594, 0.8594, 0.8594, 0.8594, 0.8594, 0.8594, 0.8594, 0.8594, 0.8594,
      0.8902, 0.8902, 0.8902, 0.8902, 0.8904, 0.8904, 0.8904, 0.8904, 0.8904, 0.8904, 0.8914, 0.9082,
      0.9082, 0.9082, 0.9082, 0.9082, 0.9082, 0.9082, 0.9082, 0.9082, 0.9082, 0.9082, 0.9082, 0.9082,
      0.9082, 0.9082, 0.9092, 0.9092, 0.9092, 0.9092, 0.909, 0.9082, 0.9082, 0.9082, 0.9082, 0.9082, 0.9082,
      0.9082, 0.9082, 0.9082, 0.9082, 0.9082, 0.9082, 0.9096, 0.9096, 0.9096, 0.9096, 0.9104, 0.9104,
      0.9104, 0.9142, 0.9104, 0.9104]
    by_fit: [0.5328, 0.6774, 0.6774, 0.7792, 0.7792, 0.7792, 0.7792, 0.7792, 0.7792, 0.7792, 0.7792, 0.7792,
      0.7792, 0.7862, 0.7862, 0.7862, 0.8134, 0.8134, 0.8134, 0.8134, 0.8134, 0.84, 0.8432, 0.8432, 0.8432,
      0.8432, 0.8432, 0.8432, 0.8444, 0.8466, 0.8466, 0.8466, 0.8466, 0.8466, 0.8466, 0.8466, 0.8466,
      0.8466, 0.8466, 0.8466, 0.8466, 0.8466, 0.8568, 0.8586, 0.8586, 0.8586, 0.8586, 0.8586, 0.8586,
      0.8588, 0.8594, 0.8594, 0.8594, 0.8594, 0.8594, 0.8594, 0.8594, 0.8594, 0.8594, 0.8594, 0.8594,
      0.8594, 0.8594, 0.8902, 0.8902, 0.8902, 0.8902, 0.8902, 0.8902, 0.8904, 0.8904, 0.8904, 0.8904,
      0.8904, 0.8904, 0.8904, 0.8914, 0.9082, 0.9082, 0.9082, 0.9082, 0.9082, 0.9082, 0.9082, 0.9082,
      0.9082, 0.9082, 0.9082, 0.9082, 0.9082, 0.9082, 0.9082, 0.9092, 0.9092, 0.9092, 0.9092, 0.9092,
      0.9092, 0.9092, 0.9092, 0.9092, 0.9092, 0.9092, 0.9096, 0.9096, 0.9096, 0.9096, 0.9104, 0.9104,
      0.9104, 0.9104, 0.9104, 0.9104, 0.9104, 0.9142, 0.9142, 0.9142, 0.9142, 0.9142]
    fit_seconds: 0.14575869300000477
    accuracy: 0.9142
    fresh_accuracy: 0.5546
  twin: a105ad21
  origin: 1e1239b3
  checksum: d8b7d05cacd6
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.1
    classifier: SVM
    selector: LVW
  result:
    features: [2, 5, 6, 9, 14, 15, 17, 20, 23, 24, 25, 29, 30, 31, 38, 39, 40, 41]
    by_iteration: [0.5328, 0.6774, 0.6318, 0.7792, 0.5852, 0.766, 0.7508, 0.7448, 0.5782, 0.5342, 0.6732,
      0.5672, 0.662, 0.7054, 0.706, 0.6372, 0.5986, 0.8058, 0.5572, 0.6908, 0.6334, 0.5988, 0.593, 0.6562,
      0.5924, 0.552, 0.6038, 0.6526, 0.5184, 0.5912, 0.6582, 0.514, 0.8422, 0.6818, 0.4544, 0.5678, 0.595,
      0.6214, 0.6792, 0.5716, 0.4906, 0.584, 0.6214, 0.716, 0.6492, 0.673, 0.8016, 0.558, 0.5648, 0.5352,
      0.4912, 0.4634, 0.7396, 0.6586, 0.5936, 0.6436, 0.5134, 0.5642, 0.5328, 0.6256, 0.611, 0.594, 0.4952,
      0.5862, 0.7102, 0.5768, 0.6122, 0.751, 0.6288, 0.6682, 0.8006, 0.5988, 0.7518, 0.5954, 0.551, 0.532,
      0.562, 0.7324, 0.5256, 0.5784, 0.5426, 0.583, 0.55, 0.6044, 0.6286, 0.5952, 0.8326, 0.6036, 0.6538,
      0.5196, 0.5856, 0.6754, 0.7446, 0.6976, 0.6474, 0.5574, 0.539, 0.6182, 0.5664, 0.6506]
    by_fit: [0.5328, 0.6774, 0.6774, 0.7792, 0.7792, 0.7792, 0.7792, 0.7792, 0.7792, 0.7792, 0.7792, 0.7792,
      0.7792, 0.7792, 0.7792, 0.7792, 0.7792, 0.8058, 0.8058, 0.8058, 0.8058, 0.8058, 0.8058, 0.8058,
      0.8058, 0.8058, 0.8058, 0.8058, 0.8058, 0.8058, 0.8058, 0.8058, 0.8422, 0.8422, 0.8422, 0.8422,
      0.8422, 0.8422, 0.8422, 0.8422, 0.8422, 0.8422, 0.8422, 0.8422, 0.8422, 0.8422, 0.8422, 0.8422,
      0.8422, 0.8422, 0.8422, 0.8422, 0.8422, 0.8422, 0.8422, 0.8422, 0.8422, 0.8422, 0.8422, 0.8422,
      0.8422, 0.8422, 0.8422, 0.8422, 0.8422, 0.8422, 0.8422, 0.8422, 0.8422, 0.8422, 0.8422, 0.8422,
      0.8422, 0.8422, 0.8422, 0.8422, 0.8422, 0.8422, 0.8422, 0.8422, 0.8422, 0.8422, 0.8422, 0.8422,
      0.8422, 0.8422, 0.8422, 0.8422, 0.8422, 0.8422, 0.8422, 0.8422, 0.8422, 0.8422, 0.8422, 0.8422,
      0.8422, 0.8422, 0.8422, 0.8422]
    fit_seconds: 0.35432083699998884
    accuracy: 0.8422
    fresh_accuracy: 0.5246
  twin: 17c1cefc
  origin: 1e1239b3
  checksum: 1cb74871998b
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.1
    classifier: SVM
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.6432508789999929
    accuracy: 0.7472
    fresh_accuracy: 0.5384
  twin: eb8b3d66
  origin: 1e1239b3
  checksum: e1447d670a22
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.1
    classifier: SVM
    selector: GA-LVW
  result:
    features: [2, 3, 5, 7, 8, 10, 12, 13, 14, 15, 16, 17, 19, 20, 21, 23, 24, 25, 28, 29, 30, 31, 35,
      37, 38, 40, 41]
    by_iteration: [0.705, 0.705, 0.7058, 0.7064, 0.7212, 0.7218, 0.7218, 0.7218, 0.7218, 0.8064, 0.8094,
      0.8094, 0.8094, 0.8188, 0.8188, 0.8188, 0.8188, 0.8188, 0.8188, 0.8188, 0.8546, 0.82, 0.8226, 0.82,
      0.82, 0.82, 0.82, 0.82, 0.82, 0.82, 0.8206, 0.82, 0.82, 0.8266, 0.82, 0.8558, 0.8558, 0.8558, 0.8558,
      0.8602, 0.8606, 0.8606, 0.8606, 0.8606, 0.8606, 0.862, 0.862, 0.862, 0.862, 0.8622, 0.862, 0.862,
      0.862, 0.8644, 0.8626, 0.8626, 0.8626, 0.8626, 0.8626, 0.8626, 0.8626, 0.8626, 0.8626, 0.8626, 0.8626,
      0.8626, 0.8626, 0.8626, 0.8626, 0.8626, 0.8626, 0.8626, 0.8644, 0.8644, 0.8644, 0.8644, 0.8644,
      0.8644, 0.8644, 0.8644, 0.8644, 0.8646, 0.8646, 0.8646, 0.8646, 0.8646, 0.8646, 0.8646, 0.8648,
      0.8646, 0.8646, 0.865, 0.865, 0.865, 0.865, 0.865, 0.8646, 0.8646, 0.8646, 0.8646]
    by_fit: [0.458, 0.5964, 0.5964, 0.5964, 0.705, 0.705, 0.705, 0.705, 0.705, 0.705, 0.705, 0.705, 0.705,
      0.705, 0.705, 0.705, 0.705, 0.7058, 0.7058, 0.7058, 0.7058, 0.7058, 0.7058, 0.7058, 0.7058, 0.7058,
      0.7058, 0.7064, 0.7064, 0.7212, 0.7212, 0.7218, 0.7218, 0.8064, 0.8064, 0.8064, 0.8094, 0.8094,
      0.8188, 0.8188, 0.8188, 0.8188, 0.8188, 0.8188, 0.82, 0.8546, 0.8546, 0.8546, 0.8546, 0.8546, 0.8546,
      0.8546, 0.8546, 0.8546, 0.8546, 0.8546, 0.8546, 0.8546, 0.8558, 0.8558, 0.8558, 0.8558, 0.8602,
      0.8606, 0.8606, 0.8606, 0.8606, 0.8606, 0.8606, 0.8606, 0.8606, 0.862, 0.862, 0.862, 0.862, 0.862,
      0.862, 0.8622, 0.8622, 0.8622, 0.8644, 0.8644, 0.8644, 0.8644, 0.8644, 0.8644, 0.8644, 0.8644, 0.8644,
      0.8644, 0.8644, 0.8644, 0.8644, 0.8644, 0.8644, 0.8644, 0.8644, 0.8644, 0.8644, 0.8644, 0.8644,
      0.8644, 0.8644, 0.8644, 0.8646, 0.8646, 0.8646, 0.8646, 0.8646, 0.8646, 0.8648, 0.8648, 0.8648,
      0.8648, 0.8648, 0.8648, 0.865, 0.865, 0.865, 0.865, 0.865]
    fit_seconds: 0.6625267549999876
    accuracy: 0.865
    fresh_accuracy: 0.5916
  twin: a105ad21
  origin: 1e1239b3
  checksum: 68a0575cbed8
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.1
    classifier: SVM
    selector: LVW
  result:
    features: [1, 2, 3, 4, 12, 13, 14, 15, 19, 20, 23, 29, 30, 32, 34, 35, 37]
    by_iteration: [0.458, 0.5964, 0.4832, 0.4768, 0.705, 0.6288, 0.5052, 0.6498, 0.589, 0.4954, 0.4872,
      0.534, 0.7168, 0.6662, 0.4916, 0.6472, 0.5258, 0.562, 0.4946, 0.4582, 0.6208, 0.6658, 0.7636, 0.6362,
      0.5944, 0.4504, 0.5608, 0.5288, 0.4366, 0.478, 0.4742, 0.6238, 0.6248, 0.6454, 0.5532, 0.4926, 0.4988,
      0.5662, 0.522, 0.4294, 0.7318, 0.539, 0.688, 0.5456, 0.4806, 0.4358, 0.57, 0.6664, 0.753, 0.6482,
      0.7124, 0.5772, 0.7128, 0.5886, 0.5154, 0.6348, 0.7202, 0.5424, 0.5072, 0.5834, 0.6348, 0.63, 0.4648,
      0.6082, 0.5456, 0.4524, 0.4534, 0.6398, 0.5804, 0.5916, 0.603, 0.6754, 0.5086, 0.5174, 0.4712, 0.5512,
      0.4684, 0.5798, 0.5824, 0.5538, 0.8392, 0.4592, 0.532, 0.6304, 0.4374, 0.489, 0.5312, 0.6894, 0.568,
      0.5828, 0.4876, 0.5732, 0.6418, 0.5584, 0.5652, 0.4894, 0.6378, 0.6452, 0.479, 0.7508]
    by_fit: [0.458, 0.5964, 0.5964, 0.5964, 0.705, 0.705, 0.705, 0.705, 0.705, 0.705, 0.705, 0.705, 0.7168,
      0.7168, 0.7168, 0.7168, 0.7168, 0.7168, 0.7168, 0.7168, 0.7168, 0.7168, 0.7636, 0.7636, 0.7636,
      0.7636, 0.7636, 0.7636, 0.7636, 0.7636, 0.7636, 0.7636, 0.7636, 0.7636, 0.7636, 0.7636, 0.7636,
      0.7636, 0.7636, 0.7636, 0.7636, 0.7636, 0.7636, 0.7636, 0.7636, 0.7636, 0.7636, 0.7636, 0.7636,
      0.7636, 0.7636, 0.7636, 0.7636, 0.7636, 0.7636, 0.7636, 0.7636, 0.7636, 0.7636, 0.7636, 0.7636,
      0.7636, 0.7636, 0.7636, 0.7636, 0.7636, 0.7636, 0.7636, 0.7636, 0.7636, 0.7636, 0.7636, 0.7636,
      0.7636, 0.7636, 0.7636, 0.7636, 0.7636, 0.7636, 0.7636, 0.8392, 0.8392, 0.8392, 0.8392, 0.8392,
      0.8392, 0.8392, 0.8392, 0.8392, 0.8392, 0.8392, 0.8392, 0.8392, 0.8392, 0.8392, 0.8392, 0.8392,
      0.8392, 0.8392, 0.8392]
    fit_seconds: 0.5470929490000174
    accuracy: 0.8392
    fresh_accuracy: 0.5574
  twin: 17c1cefc
  origin: 1e1239b3
  checksum: cdf03186b2cd
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.1
    classifier: SVM
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 1.020887588999983
    accuracy: 0.7524
    fresh_accuracy: 0.587
  twin: eb8b3d66
  origin: 1e1239b3
  checksum: e573146ab3f2
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 3
    bias: 0.1
    classifier: SVM
    selector: GA-LVW
  result:
    features: [2, 5, 7, 10, 12, 13, 15, 16, 19, 20, 22, 24, 26, 27, 29, 30, 31, 40, 41]
    by_iteration: [0.759, 0.7042, 0.7062, 0.7062, 0.7062, 0.7062, 0.7062, 0.7162, 0.717, 0.717, 0.717,
      0.717, 0.717, 0.7184, 0.7184, 0.7184, 0.7184, 0.7184, 0.7184, 0.7184, 0.7184, 0.7184, 0.7206, 0.7206,
      0.7206, 0.7206, 0.7206, 0.7206, 0.7206, 0.7206, 0.7206, 0.7206, 0.7206, 0.7206, 0.7536, 0.7536,
      0.7536, 0.7536, 0.7536, 0.7536, 0.7566, 0.7566, 0.7566, 0.7566, 0.7566, 0.7566, 0.7566, 0.7566,
      0.7566, 0.777, 0.794, 0.794, 0.791, 0.791, 0.8048, 0.794, 0.794, 0.794, 0.794, 0.8014, 0.8014, 0.8014,
      0.8014, 0.8014, 0.8014, 0.8014, 0.8014, 0.8014, 0.8014, 0.8014, 0.8014, 0.8014, 0.8014, 0.8014,
      0.8014, 0.8014, 0.8014, 0.8014, 0.8016, 0.8014, 0.8018, 0.8018, 0.802, 0.802, 0.802, 0.802, 0.8028,
      0.8028, 0.8028, 0.802, 0.802, 0.802, 0.802, 0.8022, 0.8022, 0.8022, 0.8022, 0.8022, 0.8022, 0.8022]
    by_fit: [0.6798, 0.6798, 0.6798, 0.6798, 0.687, 0.687, 0.7042, 0.7042, 0.7042, 0.759, 0.759, 0.759,
      0.759, 0.759, 0.759, 0.759, 0.759, 0.759, 0.759, 0.759, 0.759, 0.759, 0.759, 0.759, 0.759, 0.759,
      0.759, 0.759, 0.759, 0.759, 0.759, 0.759, 0.759, 0.759, 0.759, 0.759, 0.759, 0.759, 0.759, 0.759,
      0.759, 0.759, 0.759, 0.759, 0.759, 0.759, 0.759, 0.759, 0.759, 0.759, 0.759, 0.759, 0.759, 0.759,
      0.759, 0.759, 0.759, 0.759, 0.759, 0.777, 0.777, 0.794, 0.794, 0.794, 0.794, 0.794, 0.794, 0.794,
      0.794, 0.8048, 0.8048, 0.8048, 0.8048, 0.8048, 0.8048, 0.8048, 0.8048, 0.8048, 0.8048, 0.8048, 0.8048,
      0.8048, 0.8048, 0.8048, 0.8048, 0.8048, 0.8048, 0.8048, 0.8048, 0.8048, 0.8048, 0.8048, 0.8048,
      0.8048, 0.8048, 0.8048, 0.8048, 0.8048, 0.8048, 0.8048, 0.8048, 0.8048, 0.8048, 0.8048, 0.8048,
      0.8048, 0.8048, 0.8048]
    fit_seconds: 0.3357731840000042
    accuracy: 0.8048
    fresh_accuracy: 0.5092
  twin: a105ad21
  origin: 1e1239b3
  checksum: bde9f95e20df
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 3
    bias: 0.1
    classifier: SVM
    selector: LVW
  result:
    features: [1, 2, 3, 4, 5, 7, 8, 12, 15, 16, 19, 20, 26, 27, 28, 29, 31, 32, 33, 34, 35, 37, 38, 39,
      40]
    by_iteration: [0.6798, 0.62, 0.6416, 0.6188, 0.687, 0.618, 0.7042, 0.6536, 0.6802, 0.759, 0.671, 0.6142,
      0.6936, 0.7152, 0.4232, 0.6318, 0.6824, 0.5392, 0.7906, 0.6044, 0.7688, 0.8126, 0.7102, 0.768, 0.5784,
      0.642, 0.6428, 0.5972, 0.529, 0.6212, 0.6294, 0.6734, 0.537, 0.5846, 0.8444, 0.6566, 0.6018, 0.7106,
      0.7256, 0.7222, 0.6582, 0.694, 0.823, 0.6834, 0.5874, 0.848, 0.5166, 0.7242, 0.6768, 0.6356, 0.691,
      0.7046, 0.6558, 0.621, 0.7336, 0.7412, 0.718, 0.761, 0.5764, 0.6476, 0.701, 0.7952, 0.6556, 0.705,
      0.5604, 0.6466, 0.7216, 0.6272, 0.7362, 0.591, 0.7232, 0.6674, 0.5536, 0.6408, 0.7124, 0.6356, 0.7814,
      0.7436, 0.6298, 0.5904, 0.8268, 0.6208, 0.5744, 0.6296, 0.6476, 0.7222, 0.8152, 0.7518, 0.6992,
      0.6906, 0.626, 0.5714, 0.5672, 0.666, 0.6976, 0.5642, 0.6832, 0.669, 0.705, 0.645]
    by_fit: [0.6798, 0.6798, 0.6798, 0.6798, 0.687, 0.687, 0.7042, 0.7042, 0.7042, 0.759, 0.759, 0.759,
      0.759, 0.759, 0.759, 0.759, 0.759, 0.759, 0.7906, 0.7906, 0.7906, 0.8126, 0.8126, 0.8126, 0.8126,
      0.8126, 0.8126, 0.8126, 0.8126, 0.8126, 0.8126, 0.8126, 0.8126, 0.8126, 0.8444, 0.8444, 0.8444,
      0.8444, 0.8444, 0.8444, 0.8444, 0.8444, 0.8444, 0.8444, 0.8444, 0.848, 0.848, 0.848, 0.848, 0.848,
      0.848, 0.848, 0.848, 0.848, 0.848, 0.848, 0.848, 0.848, 0.848, 0.848, 0.848, 0.848, 0.848, 0.848,
      0.848, 0.848, 0.848, 0.848, 0.848, 0.848, 0.848, 0.848, 0.848, 0.848, 0.848, 0.848, 0.848, 0.848,
      0.848, 0.848, 0.848, 0.848, 0.848, 0.848, 0.848, 0.848, 0.848, 0.848, 0.848, 0.848, 0.848, 0.848,
      0.848, 0.848, 0.848, 0.848, 0.848, 0.848, 0.848, 0.848]
    fit_seconds: 0.5839179839999815
    accuracy: 0.848
    fresh_accuracy: 0.5852
  twin: 17c1cefc
  origin: 1e1239b3
  checksum: 87be23a76c02
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 3
    bias: 0.1
    classifier: SVM
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.7839834519999727
    accuracy: 0.803
    fresh_accuracy: 0.5386
  twin: eb8b3d66
  origin: 1e1239b3
  checksum: 8f39940f8049
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 4
    bias: 0.1
    classifier: SVM
    selector: GA-LVW
  result:
    features: [2, 3, 4, 7, 8, 10, 12, 13, 14, 15, 16, 17, 19, 20, 23, 24, 25, 28, 29, 32, 37, 38, 40,
      41]
    by_iteration: [0.572, 0.6464, 0.648, 0.648, 0.6468, 0.648, 0.648, 0.648, 0.648, 0.648, 0.6932, 0.6944,
      0.7152, 0.7152, 0.7156, 0.7152, 0.7152, 0.7156, 0.7178, 0.7178, 0.7178, 0.718, 0.727, 0.727, 0.727,
      0.727, 0.727, 0.7374, 0.7374, 0.7374, 0.7374, 0.7374, 0.7374, 0.7386, 0.7386, 0.7386, 0.7386, 0.739,
      0.739, 0.739, 0.739, 0.739, 0.739, 0.7878, 0.7878, 0.7878, 0.7772, 0.7878, 0.7878, 0.7888, 0.7882,
      0.7882, 0.7882, 0.7936, 0.7936, 0.7936, 0.7936, 0.7936, 0.7936, 0.7936, 0.7936, 0.7936, 0.7938,
      0.7938, 0.7938, 0.7938, 0.7938, 0.7938, 0.7942, 0.7942, 0.7942, 0.7944, 0.7944, 0.7944, 0.7944,
      0.7944, 0.7944, 0.7944, 0.7944, 0.7944, 0.7944, 0.7944, 0.7944, 0.7944, 0.7944, 0.7944, 0.7944,
      0.7944, 0.7944, 0.7944, 0.7944, 0.7944, 0.7944, 0.7944, 0.7944, 0.7944, 0.796, 0.7944, 0.7944, 0.7944]
    by_fit: [0.5096, 0.522, 0.522, 0.522, 0.5384, 0.5384, 0.5384, 0.5384, 0.572, 0.572, 0.6464, 0.6464,
      0.6464, 0.6464, 0.6464, 0.6464, 0.6464, 0.6464, 0.6464, 0.6464, 0.6464, 0.6464, 0.648, 0.648, 0.648,
      0.648, 0.648, 0.648, 0.648, 0.648, 0.648, 0.648, 0.648, 0.648, 0.648, 0.648, 0.648, 0.648, 0.648,
      0.6932, 0.6932, 0.6942, 0.6942, 0.6944, 0.6944, 0.7152, 0.7152, 0.7152, 0.7152, 0.7152, 0.7152,
      0.7156, 0.7156, 0.7156, 0.7156, 0.7156, 0.7156, 0.7156, 0.7156, 0.7156, 0.7178, 0.7178, 0.7178,
      0.7178, 0.7178, 0.7178, 0.7178, 0.7178, 0.7178, 0.718, 0.718, 0.727, 0.727, 0.727, 0.727, 0.727,
      0.727, 0.727, 0.7374, 0.7374, 0.7374, 0.7374, 0.7374, 0.7374, 0.7386, 0.7386, 0.7386, 0.7386, 0.739,
      0.739, 0.739, 0.739, 0.739, 0.739, 0.7878, 0.7878, 0.7878, 0.7878, 0.7878, 0.7888, 0.7888, 0.7888,
      0.7888, 0.7888, 0.7888, 0.7888, 0.7888, 0.7936, 0.7936, 0.7936, 0.7936, 0.7936, 0.7936, 0.7936,
      0.7936, 0.7936, 0.7936, 0.7936, 0.7938, 0.7938, 0.7938, 0.7938, 0.7938, 0.7942, 0.7942, 0.7942,
      0.7942, 0.7944, 0.7944, 0.7944, 0.7944, 0.7944, 0.7944, 0.7944, 0.7944, 0.7944, 0.7944, 0.7944,
      0.7944, 0.7944, 0.7944, 0.7944, 0.7944, 0.7944, 0.7944, 0.796, 0.796, 0.796, 0.796]
    fit_seconds: 0.7974567400000012
    accuracy: 0.796
    fresh_accuracy: 0.7192
  twin: a105ad21
  origin: 940db7e1
  checksum: c6c237e9506b
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 4
    bias: 0.1
    classifier: SVM
    selector: LVW
  result:
    features: [5, 8, 9, 12, 13, 14, 16, 17, 20, 23, 25, 31, 32, 36, 37, 40, 41]
    by_iteration: [0.5096, 0.522, 0.5202, 0.463, 0.5384, 0.521, 0.5052, 0.4646, 0.572, 0.546, 0.6292,
      0.506, 0.5402, 0.5068, 0.505, 0.5712, 0.4046, 0.5074, 0.4784, 0.657, 0.4666, 0.6548, 0.5492, 0.5036,
      0.5304, 0.4836, 0.676, 0.5002, 0.501, 0.4762, 0.613, 0.653, 0.5384, 0.4718, 0.4968, 0.5306, 0.6642,
      0.6546, 0.4922, 0.6148, 0.4576, 0.4614, 0.5884, 0.5324, 0.4544, 0.4962, 0.5292, 0.4724, 0.6264,
      0.5298, 0.543, 0.4564, 0.4694, 0.5358, 0.7802, 0.5362, 0.5452, 0.4978, 0.651, 0.6572, 0.459, 0.6452,
      0.688, 0.4504, 0.4982, 0.4594, 0.5364, 0.5044, 0.6928, 0.4486, 0.5394, 0.5052, 0.6136, 0.5806, 0.4342,
      0.6204, 0.5194, 0.594, 0.527, 0.5258, 0.4458, 0.7154, 0.477, 0.5926, 0.4934, 0.4636, 0.472, 0.4694,
      0.5316, 0.4374, 0.5138, 0.4896, 0.458, 0.499, 0.4996, 0.5372, 0.4938, 0.6242, 0.6134, 0.4736]
    by_fit: [0.5096, 0.522, 0.522, 0.522, 0.5384, 0.5384, 0.5384, 0.5384, 0.572, 0.572, 0.6292, 0.6292,
      0.6292, 0.6292, 0.6292, 0.6292, 0.6292, 0.6292, 0.6292, 0.657, 0.657, 0.657, 0.657, 0.657, 0.657,
      0.657, 0.676, 0.676, 0.676, 0.676, 0.676, 0.676, 0.676, 0.676, 0.676, 0.676, 0.676, 0.676, 0.676,
      0.676, 0.676, 0.676, 0.676, 0.676, 0.676, 0.676, 0.676, 0.676, 0.676, 0.676, 0.676, 0.676, 0.676,
      0.676, 0.7802, 0.7802, 0.7802, 0.7802, 0.7802, 0.7802, 0.7802, 0.7802, 0.7802, 0.7802, 0.7802, 0.7802,
      0.7802, 0.7802, 0.7802, 0.7802, 0.7802, 0.7802, 0.7802, 0.7802, 0.7802, 0.7802, 0.7802, 0.7802,
      0.7802, 0.7802, 0.7802, 0.7802, 0.7802, 0.7802, 0.7802, 0.7802, 0.7802, 0.7802, 0.7802, 0.7802,
      0.7802, 0.7802, 0.7802, 0.7802, 0.7802, 0.7802, 0.7802, 0.7802, 0.7802, 0.7802]
    fit_seconds: 0.4175137200000023
    accuracy: 0.7802
    fresh_accuracy: 0.6768
  twin: 17c1cefc
  origin: 940db7e1
  checksum: 196f27f27210
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 4
    bias: 0.1
    classifier: SVM
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 1.0218576709999994
    accuracy: 0.6552
    fresh_accuracy: 0.778
  twin: eb8b3d66
  origin: 940db7e1
  checksum: 8105ec1d3460
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.1
    classifier: always faulty
    selector: GA-LVW
  result:
    features: [10, 34]
    by_iteration: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6]
    by_fit: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6]
    fit_seconds: 0.0011809310000003848
    accuracy: 0.6
    fresh_accuracy: 0.6
  twin: ffe7bae7
  origin: 1e1239b3
  checksum: 2ab245c61256
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.1
    classifier: always faulty
    selector: LVW
  result:
    features: [3, 7, 13, 14, 16, 17, 24, 25, 30, 32, 37, 38]
    by_iteration: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6]
    by_fit: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6]
    fit_seconds: 0.0013920769999984373
    accuracy: 0.6
    fresh_accuracy: 0.6
  twin: bd3af7f9
  origin: 1e1239b3
  checksum: 49085d6207e0
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.1
    classifier: always faulty
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0014256680000030997
    accuracy: 0.6
    fresh_accuracy: 0.6
  twin: eaa11782
  origin: 1e1239b3
  checksum: 0870a92bfbe7
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.1
    classifier: always faulty
    selector: GA-LVW
  result:
    features: [25, 36]
    by_iteration: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6]
    by_fit: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6]
    fit_seconds: 0.0016269500000021253
    accuracy: 0.6
    fresh_accuracy: 0.6
  twin: ffe7bae7
  origin: 1e1239b3
  checksum: 1ee22bd94c4b
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.1
    classifier: always faulty
    selector: LVW
  result:
    features: [2, 3, 4, 7, 10, 16, 19, 24, 29, 33, 34, 39]
    by_iteration: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6]
    by_fit: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6]
    fit_seconds: 0.0016259079999940695
    accuracy: 0.6
    fresh_accuracy: 0.6
  twin: bd3af7f9
  origin: 1e1239b3
  checksum: ed01de395d77
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.1
    classifier: always faulty
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0018009100000142553
    accuracy: 0.6
    fresh_accuracy: 0.6
  twin: eaa11782
  origin: 1e1239b3
  checksum: 2aa3a6f8bdb9
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.1
    classifier: always faulty
    selector: GA-LVW
  result:
    features: [24]
    by_iteration: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6]
    by_fit: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6]
    fit_seconds: 0.001249214000011989
    accuracy: 0.6
    fresh_accuracy: 0.6
  twin: ffe7bae7
  origin: 1e1239b3
  checksum: 764c75947e9c
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.1
    classifier: always faulty
    selector: LVW
  result:
    features: [5, 7, 8, 13, 20, 21, 23, 24, 25, 33, 38, 39, 40]
    by_iteration: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6]
    by_fit: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6]
    fit_seconds: 0.0016441450000002078
    accuracy: 0.6
    fresh_accuracy: 0.6
  twin: bd3af7f9
  origin: 1e1239b3
  checksum: 0fcac196d3a1
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.1
    classifier: always faulty
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0012056479999955627
    accuracy: 0.6
    fresh_accuracy: 0.6
  twin: eaa11782
  origin: 1e1239b3
  checksum: 12ac09ec38c4
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 3
    bias: 0.1
    classifier: always faulty
    selector: GA-LVW
  result:
    features: [19]
    by_iteration: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6]
    by_fit: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6]
    fit_seconds: 0.0014729279999983191
    accuracy: 0.6
    fresh_accuracy: 0.6
  twin: ffe7bae7
  origin: 1e1239b3
  checksum: 0a9f53847b5e
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 3
    bias: 0.1
    classifier: always faulty
    selector: LVW
  result:
    features: [5, 6, 13, 14, 16, 17, 25, 28, 30, 31, 39, 40]
    by_iteration: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6]
    by_fit: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6]
    fit_seconds: 0.0016094229999907839
    accuracy: 0.6
    fresh_accuracy: 0.6
  twin: bd3af7f9
  origin: 1e1239b3
  checksum: 89531f6c51e2
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 3
    bias: 0.1
    classifier: always faulty
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.00147232800003394
    accuracy: 0.6
    fresh_accuracy: 0.6
  twin: eaa11782
  origin: 1e1239b3
  checksum: 09c764750209
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 4
    bias: 0.1
    classifier: always faulty
    selector: GA-LVW
  result:
    features: [7, 11, 17, 29]
    by_iteration: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6]
    by_fit: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6]
    fit_seconds: 0.001035861999994836
    accuracy: 0.6
    fresh_accuracy: 0.6
  twin: ffe7bae7
  origin: 940db7e1
  checksum: a7cf42438509
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 4
    bias: 0.1
    classifier: always faulty
    selector: LVW
  result:
    features: [1, 4, 6, 7, 8, 10, 15, 18, 20, 21, 23, 26, 32, 34]
    by_iteration: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6]
    by_fit: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6]
    fit_seconds: 0.001202604999988921
    accuracy: 0.6
    fresh_accuracy: 0.6
  twin: bd3af7f9
  origin: 940db7e1
  checksum: 9b94ac18e98b
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 4
    bias: 0.1
    classifier: always faulty
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0011131280000000743
    accuracy: 0.6
    fresh_accuracy: 0.6
  twin: eaa11782
  origin: 940db7e1
  checksum: 2823fb14b37f
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 4, 9, 10, 14, 15, 16, 20, 22, 26, 27, 28, 29, 30, 31, 32, 34, 35, 36, 37, 39, 40, 41]
    by_iteration: [0.983, 0.9896, 0.995, 0.995, 0.9966, 0.9966, 0.9982, 0.9984, 0.9982, 0.997, 0.9978,
      0.9968, 0.9968, 0.9968, 0.9968, 0.9968, 0.9968, 0.997, 0.997, 0.997, 0.997, 0.997, 0.997, 0.997,
      0.999, 0.9984, 0.9984, 0.9984, 0.9984, 0.9984, 0.9984, 0.9984, 0.9984, 0.9984, 0.9984, 0.9984, 0.9994,
      0.9994, 0.9996, 0.9996, 0.9996, 0.9996, 0.9996, 0.9996, 0.9996, 0.9996, 0.9996, 0.9996, 0.9996,
      0.9996, 0.9996, 0.9996, 0.9996, 0.9996, 0.9996, 0.9996, 0.9996, 0.9996, 0.9996, 0.9996, 0.9996,
      0.9996, 0.9996, 0.9996, 0.9998, 0.9998, 0.9998, 0.9998, 0.9998, 0.9998, 0.9998, 0.9998, 0.9998,
      0.9998, 0.9998, 0.9998, 0.9998, 0.9998, 0.9998, 0.9998, 0.9998, 0.9998, 0.9998, 0.9998, 0.9998,
      0.9998, 0.9998, 0.9998, 0.9998, 0.9998, 0.9998, 0.9998, 0.9998, 0.9998, 0.9998, 0.9998, 0.9998,
      0.9998, 0.9998, 0.9998]
    by_fit: [0.8786, 0.8786, 0.8786, 0.8822, 0.8822, 0.8822, 0.8822, 0.983, 0.983, 0.983, 0.983, 0.983,
      0.9896, 0.9896, 0.9896, 0.9896, 0.9896, 0.9896, 0.9896, 0.9896, 0.9914, 0.9914, 0.9914, 0.9914,
      0.995, 0.995, 0.995, 0.995, 0.995, 0.9966, 0.9966, 0.9966, 0.9966, 0.9966, 0.9982, 0.9982, 0.9982,
      0.9984, 0.9984, 0.9984, 0.9984, 0.9984, 0.9984, 0.9984, 0.9984, 0.9984, 0.9984, 0.9984, 0.9984,
      0.9984, 0.9984, 0.9984, 0.9984, 0.9984, 0.9984, 0.9984, 0.9984, 0.9984, 0.9984, 0.9984, 0.9984,
      0.999, 0.999, 0.999, 0.999, 0.999, 0.999, 0.999, 0.999, 0.999, 0.999, 0.999, 0.999, 0.999, 0.999,
      0.9994, 0.9996, 0.9996, 0.9996, 0.9996, 0.9996, 0.9996, 0.9996, 0.9996, 0.9996, 0.9996, 0.9996,
      0.9996, 0.9996, 0.9996, 0.9996, 0.9996, 0.9996, 0.9996, 0.9996, 0.9996, 0.9996, 0.9996, 0.9996,
      0.9998, 0.9998, 0.9998, 0.9998, 0.9998, 0.9998, 0.9998, 0.9998, 0.9998, 0.9998, 0.9998, 0.9998,
      0.9998, 0.9998, 0.9998, 0.9998, 0.9998, 0.9998, 0.9998, 0.9998, 0.9998, 0.9998]
    fit_seconds: 0.0022977680000053624
    accuracy: 0.9998
    fresh_accuracy: 0.6388
  twin: 2decafe9
  origin: a69a8e1e
  checksum: 9bc3745a207a
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [1, 3, 6, 7, 9, 12, 15, 17, 18, 19, 20, 24, 25, 26, 28, 30, 31, 32, 37, 38, 39, 40, 41]
    by_iteration: [0.8786, 0.7362, 0.7272, 0.8822, 0.7828, 0.8136, 0.8132, 0.983, 0.8252, 0.86, 0.7434,
      0.8606, 0.8186, 0.8678, 0.7782, 0.8132, 0.9194, 0.765, 0.8186, 0.8856, 0.9344, 0.941, 0.889, 0.867,
      0.8718, 0.8726, 0.8908, 0.8126, 0.7224, 0.8184, 0.7644, 0.8208, 0.7594, 0.9324, 0.9216, 0.9226,
      0.8226, 0.8816, 0.9756, 0.945, 0.9, 0.9064, 0.8984, 0.8902, 0.787, 0.7328, 0.8844, 0.7904, 0.9536,
      0.766, 0.955, 0.9098, 0.8534, 0.7386, 0.818, 0.9244, 0.8112, 0.899, 0.9426, 0.9138, 0.8298, 0.974,
      0.7856, 0.9274, 0.8378, 0.8818, 0.7752, 0.7974, 0.9244, 0.978, 0.883, 0.802, 0.853, 0.8454, 0.9248,
      0.8416, 0.8702, 0.8824, 0.8818, 0.7682, 0.9742, 0.988, 0.9706, 0.852, 0.933, 0.8356, 0.749, 0.762,
      0.7862, 0.8596, 0.8058, 0.885, 0.8152, 0.8584, 0.8418, 0.7418, 0.919, 0.9094, 0.8452, 0.9358]
    by_fit: [0.8786, 0.8786, 0.8786, 0.8822, 0.8822, 0.8822, 0.8822, 0.983, 0.983, 0.983, 0.983, 0.983,
      0.983, 0.983, 0.983, 0.983, 0.983, 0.983, 0.983, 0.983, 0.983, 0.983, 0.983, 0.983, 0.983, 0.983,
      0.983, 0.983, 0.983, 0.983, 0.983, 0.983, 0.983, 0.983, 0.983, 0.983, 0.983, 0.983, 0.983, 0.983,
      0.983, 0.983, 0.983, 0.983, 0.983, 0.983, 0.983, 0.983, 0.983, 0.983, 0.983, 0.983, 0.983, 0.983,
      0.983, 0.983, 0.983, 0.983, 0.983, 0.983, 0.983, 0.983, 0.983, 0.983, 0.983, 0.983, 0.983, 0.983,
      0.983, 0.983, 0.983, 0.983, 0.983, 0.983, 0.983, 0.983, 0.983, 0.983, 0.983, 0.983, 0.983, 0.988,
      0.988, 0.988, 0.988, 0.988, 0.988, 0.988, 0.988, 0.988, 0.988, 0.988, 0.988, 0.988, 0.988, 0.988,
      0.988, 0.988, 0.988, 0.988]
    fit_seconds: 0.0029400930000065273
    accuracy: 0.988
    fresh_accuracy: 0.6194
  twin: 394b98cf
  origin: a69a8e1e
  checksum: 5cfef4eb4828
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.004398237000032168
    accuracy: 0.9684
    fresh_accuracy: 0.6818
  twin: f2cdb1fc
  origin: a69a8e1e
  checksum: 1f3313ce5034
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 2, 3, 4, 5, 15, 17, 18, 20, 23, 25, 26, 27, 29, 30, 31, 32, 33, 37, 38, 39, 40, 41]
    by_iteration: [0.8916, 0.9234, 0.9304, 0.9304, 0.9304, 0.9304, 0.9304, 0.9466, 0.9466, 0.9304, 0.9394,
      0.9394, 0.9394, 0.9556, 0.9598, 0.9598, 0.9598, 0.9694, 0.9694, 0.9694, 0.9694, 0.9694, 0.9694,
      0.9694, 0.9694, 0.9694, 0.9694, 0.9694, 0.9856, 0.9856, 0.9856, 0.9856, 0.9856, 0.9856, 0.9856,
      0.9856, 0.9858, 0.9858, 0.9856, 0.9856, 0.9856, 0.9856, 0.9878, 0.9878, 0.9878, 0.9878, 0.9878,
      0.9878, 0.9878, 0.9878, 0.9912, 0.9934, 0.9934, 0.9934, 0.9942, 0.9942, 0.9942, 0.9942, 0.998, 0.998,
      0.998, 0.998, 0.998, 0.998, 0.998, 0.998, 0.998, 0.998, 0.998, 0.998, 0.998, 0.998, 0.998, 0.9982,
      0.9982, 0.9982, 0.9982, 0.9982, 0.9982, 0.9982, 0.9982, 0.9982, 0.9982, 0.9982, 0.9982, 0.9982,
      0.9982, 0.9982, 0.9982, 0.9982, 0.9982, 0.9982, 0.9982, 0.9982, 0.9982, 0.9982, 0.9982, 0.9996,
      0.9982, 0.9982]
    by_fit: [0.6438, 0.8916, 0.8916, 0.8916, 0.8916, 0.8916, 0.8916, 0.8916, 0.8916, 0.8916, 0.8916, 0.9234,
      0.9234, 0.9234, 0.9234, 0.9234, 0.9234, 0.9234, 0.9304, 0.9304, 0.9304, 0.9304, 0.9304, 0.9304,
      0.9304, 0.9304, 0.9304, 0.9466, 0.9466, 0.9466, 0.9466, 0.9556, 0.9598, 0.9598, 0.9598, 0.9598,
      0.9598, 0.9694, 0.9694, 0.9694, 0.9694, 0.9694, 0.9694, 0.9694, 0.9694, 0.9694, 0.9856, 0.9856,
      0.9856, 0.9856, 0.9856, 0.9856, 0.9856, 0.9856, 0.9858, 0.9858, 0.9858, 0.9858, 0.9858, 0.9878,
      0.9878, 0.9878, 0.9878, 0.9878, 0.9878, 0.9878, 0.9878, 0.9878, 0.9878, 0.9878, 0.9886, 0.9912,
      0.9934, 0.9934, 0.9934, 0.9934, 0.9934, 0.9942, 0.9942, 0.9942, 0.9942, 0.9942, 0.9942, 0.9942,
      0.9942, 0.998, 0.998, 0.998, 0.998, 0.998, 0.998, 0.998, 0.998, 0.998, 0.998, 0.998, 0.998, 0.998,
      0.998, 0.998, 0.998, 0.998, 0.998, 0.9982, 0.9982, 0.9982, 0.9982, 0.9982, 0.9982, 0.9982, 0.9982,
      0.9982, 0.9982, 0.9982, 0.9982, 0.9982, 0.9982, 0.9982, 0.9982, 0.9982, 0.9982, 0.9982, 0.9982,
      0.9996, 0.9996, 0.9996, 0.9996, 0.9996]
    fit_seconds: 0.003786188999981732
    accuracy: 0.9996
    fresh_accuracy: 0.7036
  twin: 2decafe9
  origin: aed1f9fb
  checksum: 316f98522436
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [1, 3, 4, 5, 6, 7, 11, 13, 18, 19, 24, 25, 26, 30, 31, 32, 37, 38, 39]
    by_iteration: [0.6438, 0.8916, 0.8528, 0.8846, 0.6256, 0.7324, 0.7136, 0.8506, 0.877, 0.8136, 0.735,
      0.5842, 0.6768, 0.96, 0.6638, 0.9068, 0.6546, 0.7122, 0.7168, 0.7098, 0.631, 0.6728, 0.6162, 0.7702,
      0.887, 0.8132, 0.6168, 0.8418, 0.696, 0.678, 0.6944, 0.674, 0.9518, 0.6646, 0.7916, 0.655, 0.9852,
      0.6322, 0.798, 0.7454, 0.6366, 0.9254, 0.938, 0.6764, 0.8752, 0.6996, 0.6536, 0.6712, 0.6412, 0.7056,
      0.7782, 0.7876, 0.6404, 0.8958, 0.6388, 0.6988, 0.6456, 0.853, 0.6774, 0.8426, 0.8876, 0.8052, 0.6642,
      0.8036, 0.7374, 0.632, 0.8252, 0.829, 0.9654, 0.6452, 0.7492, 0.7474, 0.7582, 0.7616, 0.707, 0.6318,
      0.6268, 0.6572, 0.6242, 0.918, 0.652, 0.7738, 0.9292, 0.8776, 0.9068, 0.6516, 0.7244, 0.849, 0.694,
      0.6922, 0.6354, 0.7718, 0.7936, 0.8044, 0.9594, 0.681, 0.6794, 0.8192, 0.9572, 0.9122]
    by_fit: [0.6438, 0.8916, 0.8916, 0.8916, 0.8916, 0.8916, 0.8916, 0.8916, 0.8916, 0.8916, 0.8916, 0.8916,
      0.8916, 0.96, 0.96, 0.96, 0.96, 0.96, 0.96, 0.96, 0.96, 0.96, 0.96, 0.96, 0.96, 0.96, 0.96, 0.96,
      0.96, 0.96, 0.96, 0.96, 0.96, 0.96, 0.96, 0.96, 0.9852, 0.9852, 0.9852, 0.9852, 0.9852, 0.9852,
      0.9852, 0.9852, 0.9852, 0.9852, 0.9852, 0.9852, 0.9852, 0.9852, 0.9852, 0.9852, 0.9852, 0.9852,
      0.9852, 0.9852, 0.9852, 0.9852, 0.9852, 0.9852, 0.9852, 0.9852, 0.9852, 0.9852, 0.9852, 0.9852,
      0.9852, 0.9852, 0.9852, 0.9852, 0.9852, 0.9852, 0.9852, 0.9852, 0.9852, 0.9852, 0.9852, 0.9852,
      0.9852, 0.9852, 0.9852, 0.9852, 0.9852, 0.9852, 0.9852, 0.9852, 0.9852, 0.9852, 0.9852, 0.9852,
      0.9852, 0.9852, 0.9852, 0.9852, 0.9852, 0.9852, 0.9852, 0.9852, 0.9852, 0.9852]
    fit_seconds: 0.0024722350000274673
    accuracy: 0.9852
    fresh_accuracy: 0.7216
  twin: 394b98cf
  origin: aed1f9fb
  checksum: e1e56ffc700d
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.003318632000002708
    accuracy: 0.7994
    fresh_accuracy: 0.7228
  twin: f2cdb1fc
  origin: a69a8e1e
  checksum: c8b60ab140c6
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [5, 6, 7, 8, 10, 11, 13, 14, 15, 18, 20, 23, 24, 25, 28, 29, 32, 37, 38, 39, 40, 41]
    by_iteration: [0.9772, 0.9854, 0.9772, 0.9908, 0.9914, 0.9974, 0.9974, 0.9974, 0.9974, 0.9974, 0.9974,
      0.9974, 0.9974, 0.9986, 0.9986, 0.9986, 0.9986, 0.9986, 0.9986, 0.9986, 0.9988, 0.9986, 0.9988,
      0.9988, 0.9988, 0.9988, 0.9988, 0.9988, 0.9988, 0.9988, 0.9994, 0.9988, 0.9988, 0.9988, 0.9988,
      0.9988, 0.9988, 0.9988, 0.999, 0.999, 0.9994, 0.9994, 0.9994, 0.9994, 0.9994, 0.9994, 0.9994, 0.9994,
      0.9994, 0.9994, 0.9994, 0.9994, 0.9994, 0.9994, 0.9994, 0.9994, 0.9994, 0.9994, 0.9994, 0.9994,
      0.9994, 0.9994, 0.9994, 0.9994, 0.9996, 0.9996, 0.9996, 0.9996, 0.9996, 0.9996, 0.9996, 0.9996,
      0.9996, 0.9996, 0.9996, 0.9996, 0.9996, 0.9998, 0.9998, 0.9998, 0.9998, 0.9998, 0.9998, 0.9998,
      0.9998, 0.9998, 0.9998, 0.9998, 0.9998, 0.9998, 0.9998, 0.9998, 0.9998, 0.9998, 0.9998, 0.9998,
      0.9998, 0.9998, 0.9998, 0.9998]
    by_fit: [0.7364, 0.9564, 0.9564, 0.9564, 0.9772, 0.9772, 0.9772, 0.9772, 0.9772, 0.9772, 0.9772, 0.9772,
      0.9772, 0.9854, 0.9854, 0.9854, 0.9854, 0.9854, 0.9854, 0.9854, 0.9854, 0.9854, 0.9854, 0.9854,
      0.9854, 0.9854, 0.9908, 0.9908, 0.9908, 0.9908, 0.9908, 0.9914, 0.9914, 0.9914, 0.9974, 0.9974,
      0.9974, 0.9974, 0.9974, 0.9974, 0.9974, 0.9974, 0.9974, 0.9974, 0.9974, 0.9974, 0.9974, 0.9974,
      0.9974, 0.9974, 0.9986, 0.9986, 0.9986, 0.9986, 0.9986, 0.9986, 0.9988, 0.9988, 0.9988, 0.9988,
      0.9988, 0.9988, 0.9988, 0.9988, 0.9988, 0.9994, 0.9994, 0.9994, 0.9994, 0.9994, 0.9994, 0.9994,
      0.9994, 0.9994, 0.9994, 0.9994, 0.9994, 0.9994, 0.9994, 0.9994, 0.9994, 0.9994, 0.9994, 0.9994,
      0.9994, 0.9994, 0.9994, 0.9994, 0.9994, 0.9994, 0.9994, 0.9994, 0.9994, 0.9994, 0.9994, 0.9994,
      0.9994, 0.9994, 0.9996, 0.9996, 0.9996, 0.9996, 0.9996, 0.9996, 0.9996, 0.9996, 0.9996, 0.9996,
      0.9998, 0.9998, 0.9998, 0.9998, 0.9998, 0.9998, 0.9998, 0.9998, 0.9998, 0.9998, 0.9998, 0.9998,
      0.9998, 0.9998, 0.9998, 0.9998, 0.9998, 0.9998, 0.9998, 0.9998]
    fit_seconds: 0.003000426999960837
    accuracy: 0.9998
    fresh_accuracy: 0.5766
  twin: 2decafe9
  origin: aed1f9fb
  checksum: 442c49419dd3
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [1, 6, 7, 9, 12, 14, 15, 17, 22, 23, 24, 25, 28, 29, 32, 37, 39]
    by_iteration: [0.7364, 0.9564, 0.6994, 0.8954, 0.9772, 0.8998, 0.801, 0.7338, 0.8398, 0.8974, 0.8046,
      0.7322, 0.9654, 0.8194, 0.8366, 0.858, 0.72, 0.671, 0.6908, 0.7154, 0.9684, 0.9174, 0.99, 0.7458,
      0.99, 0.8006, 0.9276, 0.7984, 0.701, 0.6956, 0.7214, 0.8674, 0.8044, 0.9108, 0.9564, 0.772, 0.9646,
      0.7792, 0.9208, 0.6566, 0.954, 0.7264, 0.9228, 0.8474, 0.7426, 0.7866, 0.6964, 0.7298, 0.983, 0.959,
      0.7644, 0.866, 0.6584, 0.9086, 0.9558, 0.851, 0.8064, 0.6862, 0.76, 0.8926, 0.8754, 0.9062, 0.6618,
      0.986, 0.9418, 0.7726, 0.6856, 0.7888, 0.984, 0.6678, 0.7342, 0.9708, 0.6768, 0.799, 0.7044, 0.9596,
      0.7058, 0.722, 0.909, 0.941, 0.9514, 0.722, 0.954, 0.7252, 0.7346, 0.8362, 0.8048, 0.785, 0.8372,
      0.8596, 0.8162, 0.7148, 0.9086, 0.966, 0.8934, 0.816, 0.7732, 0.903, 0.7942, 0.777]
    by_fit: [0.7364, 0.9564, 0.9564, 0.9564, 0.9772, 0.9772, 0.9772, 0.9772, 0.9772, 0.9772, 0.9772, 0.9772,
      0.9772, 0.9772, 0.9772, 0.9772, 0.9772, 0.9772, 0.9772, 0.9772, 0.9772, 0.9772, 0.99, 0.99, 0.99,
      0.99, 0.99, 0.99, 0.99, 0.99, 0.99, 0.99, 0.99, 0.99, 0.99, 0.99, 0.99, 0.99, 0.99, 0.99, 0.99,
      0.99, 0.99, 0.99, 0.99, 0.99, 0.99, 0.99, 0.99, 0.99, 0.99, 0.99, 0.99, 0.99, 0.99, 0.99, 0.99,
      0.99, 0.99, 0.99, 0.99, 0.99, 0.99, 0.99, 0.99, 0.99, 0.99, 0.99, 0.99, 0.99, 0.99, 0.99, 0.99,
      0.99, 0.99, 0.99, 0.99, 0.99, 0.99, 0.99, 0.99, 0.99, 0.99, 0.99, 0.99, 0.99, 0.99, 0.99, 0.99,
      0.99, 0.99, 0.99, 0.99, 0.99, 0.99, 0.99, 0.99, 0.99, 0.99, 0.99]
    fit_seconds: 0.00271008200002143
    accuracy: 0.99
    fresh_accuracy: 0.6466
  twin: 394b98cf
  origin: aed1f9fb
  checksum: 19ac2c3acefa
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.005181155000059334
    accuracy: 0.9174
    fresh_accuracy: 0.684
  twin: f2cdb1fc
  origin: aed1f9fb
  checksum: 76edfbd2c5ab
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.1
    classifier: NB
    selector: GA-LVW
  result:
    features: [3, 5, 7, 10, 11, 12, 13, 14, 16, 18, 19, 21, 27, 28, 30, 32, 34, 35, 36, 38, 39, 40]
    by_iteration: [0.6704, 0.6678, 0.6678, 0.6678, 0.6634, 0.6634, 0.6634, 0.6634, 0.6634, 0.6634, 0.6634,
      0.6634, 0.6634, 0.6634, 0.6634, 0.6634, 0.6634, 0.6634, 0.6634, 0.6636, 0.6636, 0.6638, 0.6638,
      0.6638, 0.6652, 0.6638, 0.672, 0.672, 0.6638, 0.6638, 0.6638, 0.6638, 0.672, 0.672, 0.672, 0.6728,
      0.6728, 0.6728, 0.6728, 0.6728, 0.6728, 0.6728, 0.6728, 0.6792, 0.6792, 0.6792, 0.6792, 0.6792,
      0.6792, 0.6792, 0.6792, 0.6792, 0.6792, 0.6792, 0.6792, 0.6796, 0.6824, 0.6796, 0.6796, 0.6796,
      0.6796, 0.6796, 0.6796, 0.6796, 0.6812, 0.6812, 0.6812, 0.6812, 0.6812, 0.6812, 0.6812, 0.6812,
      0.6812, 0.6812, 0.6812, 0.682, 0.682, 0.682, 0.682, 0.682, 0.682, 0.682, 0.682, 0.682, 0.682, 0.682,
      0.682, 0.682, 0.682, 0.682, 0.682, 0.682, 0.682, 0.682, 0.682, 0.6822, 0.6822, 0.6824, 0.6824, 0.6824]
    by_fit: [0.626, 0.6274, 0.6274, 0.6632, 0.6632, 0.6632, 0.6704, 0.6704, 0.6704, 0.6704, 0.6704, 0.6704,
      0.6704, 0.6704, 0.6704, 0.6704, 0.6704, 0.6704, 0.6704, 0.6704, 0.6704, 0.6704, 0.6704, 0.6704,
      0.6704, 0.6704, 0.6704, 0.6704, 0.6704, 0.6704, 0.6704, 0.6704, 0.6704, 0.6704, 0.6704, 0.6704,
      0.6704, 0.6704, 0.6704, 0.6704, 0.6704, 0.6704, 0.6704, 0.6704, 0.6704, 0.6704, 0.6704, 0.6704,
      0.6704, 0.6704, 0.6704, 0.6704, 0.6704, 0.6704, 0.6704, 0.6704, 0.672, 0.672, 0.672, 0.672, 0.672,
      0.672, 0.672, 0.6728, 0.6728, 0.6728, 0.6728, 0.6728, 0.6728, 0.6728, 0.6728, 0.6728, 0.6728, 0.6792,
      0.6792, 0.6792, 0.6792, 0.6792, 0.6792, 0.6792, 0.6796, 0.6796, 0.6824, 0.6824, 0.6824, 0.6824,
      0.6824, 0.6824, 0.6824, 0.6824, 0.6824, 0.6824, 0.6824, 0.6824, 0.6824, 0.6824, 0.6824, 0.6824,
      0.6824, 0.6824, 0.6824, 0.6824, 0.6824, 0.6824, 0.6824, 0.6824, 0.6824, 0.6824, 0.6824, 0.6824,
      0.6824, 0.6824, 0.6824, 0.6824, 0.6824, 0.6824, 0.6824, 0.6824, 0.6824, 0.6824, 0.6824]
    fit_seconds: 0.0037880630000017845
    accuracy: 0.6824
    fresh_accuracy: 0.6434
  twin: bd21584e
  origin: a69a8e1e
  checksum: 581c3705581b
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.1
    classifier: NB
    selector: LVW
  result:
    features: [1, 8, 10, 12, 14, 16, 20, 24, 25, 27, 28, 30, 31, 34, 36, 39, 40]
    by_iteration: [0.626, 0.6274, 0.62, 0.6632, 0.6376, 0.6316, 0.6704, 0.6516, 0.6244, 0.6152, 0.5312,
      0.6634, 0.6334, 0.629, 0.651, 0.6282, 0.6244, 0.6258, 0.5636, 0.6306, 0.624, 0.6348, 0.6564, 0.6958,
      0.54, 0.6402, 0.6316, 0.6262, 0.64, 0.647, 0.5952, 0.6276, 0.6192, 0.6832, 0.6868, 0.6064, 0.6218,
      0.585, 0.6804, 0.643, 0.6438, 0.6416, 0.6378, 0.59, 0.6362, 0.6364, 0.6236, 0.6664, 0.6156, 0.62,
      0.677, 0.731, 0.5866, 0.6236, 0.6422, 0.6718, 0.6398, 0.6292, 0.6366, 0.6144, 0.6192, 0.7422, 0.6422,
      0.6184, 0.6264, 0.6648, 0.6216, 0.6268, 0.621, 0.6682, 0.5728, 0.593, 0.6086, 0.6418, 0.6402, 0.6288,
      0.5524, 0.6294, 0.6008, 0.6198, 0.6726, 0.6608, 0.7678, 0.6354, 0.6822, 0.6454, 0.6262, 0.6418,
      0.6208, 0.6478, 0.622, 0.6566, 0.6318, 0.543, 0.6358, 0.6176, 0.6314, 0.617, 0.6208, 0.6396]
    by_fit: [0.626, 0.6274, 0.6274, 0.6632, 0.6632, 0.6632, 0.6704, 0.6704, 0.6704, 0.6704, 0.6704, 0.6704,
      0.6704, 0.6704, 0.6704, 0.6704, 0.6704, 0.6704, 0.6704, 0.6704, 0.6704, 0.6704, 0.6704, 0.6958,
      0.6958, 0.6958, 0.6958, 0.6958, 0.6958, 0.6958, 0.6958, 0.6958, 0.6958, 0.6958, 0.6958, 0.6958,
      0.6958, 0.6958, 0.6958, 0.6958, 0.6958, 0.6958, 0.6958, 0.6958, 0.6958, 0.6958, 0.6958, 0.6958,
      0.6958, 0.6958, 0.6958, 0.731, 0.731, 0.731, 0.731, 0.731, 0.731, 0.731, 0.731, 0.731, 0.731, 0.7422,
      0.7422, 0.7422, 0.7422, 0.7422, 0.7422, 0.7422, 0.7422, 0.7422, 0.7422, 0.7422, 0.7422, 0.7422,
      0.7422, 0.7422, 0.7422, 0.7422, 0.7422, 0.7422, 0.7422, 0.7422, 0.7678, 0.7678, 0.7678, 0.7678,
      0.7678, 0.7678, 0.7678, 0.7678, 0.7678, 0.7678, 0.7678, 0.7678, 0.7678, 0.7678, 0.7678, 0.7678,
      0.7678, 0.7678]
    fit_seconds: 0.0039176880000013625
    accuracy: 0.7678
    fresh_accuracy: 0.6458
  twin: a594fe9e
  origin: a69a8e1e
  checksum: f7abbbd9c80e
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.1
    classifier: NB
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.005580134000013004
    accuracy: 0.6548
    fresh_accuracy: 0.6186
  twin: f7f714b0
  origin: a69a8e1e
  checksum: 15f0fa3e5498
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.1
    classifier: NB
    selector: GA-LVW
  result:
    features: [1, 4, 10, 16, 20, 23, 24, 25, 26, 29, 31, 33, 39, 41]
    by_iteration: [0.6824, 0.6824, 0.717, 0.717, 0.717, 0.717, 0.717, 0.7174, 0.7174, 0.717, 0.72, 0.72,
      0.72, 0.7256, 0.7286, 0.7306, 0.7306, 0.7352, 0.7352, 0.7352, 0.7358, 0.7358, 0.7358, 0.7358, 0.7358,
      0.7358, 0.7358, 0.7358, 0.8254, 0.8254, 0.8254, 0.8254, 0.826, 0.826, 0.826, 0.826, 0.826, 0.826,
      0.826, 0.826, 0.826, 0.826, 0.8562, 0.8562, 0.8568, 0.8568, 0.8582, 0.8606, 0.8606, 0.8606, 0.8614,
      0.8614, 0.8614, 0.8614, 0.863, 0.8692, 0.8692, 0.8692, 0.873, 0.8742, 0.8742, 0.8742, 0.8742, 0.8742,
      0.8742, 0.8742, 0.8742, 0.8742, 0.8742, 0.8742, 0.8742, 0.8742, 0.8742, 0.8756, 0.8756, 0.8756,
      0.8756, 0.8756, 0.8742, 0.8742, 0.8742, 0.8742, 0.8742, 0.8742, 0.8742, 0.8742, 0.8742, 0.8742,
      0.8742, 0.8742, 0.8766, 0.8766, 0.8766, 0.8766, 0.8766, 0.8766, 0.8766, 0.8766, 0.8766, 0.8766]
    by_fit: [0.509, 0.6824, 0.6824, 0.6824, 0.6824, 0.6824, 0.6824, 0.6824, 0.6824, 0.6824, 0.6824, 0.6824,
      0.6824, 0.6824, 0.6824, 0.6824, 0.6824, 0.6824, 0.6824, 0.717, 0.717, 0.717, 0.717, 0.717, 0.7174,
      0.7174, 0.72, 0.7242, 0.7256, 0.7286, 0.7306, 0.7306, 0.7306, 0.7306, 0.7312, 0.7312, 0.7352, 0.7352,
      0.7352, 0.7358, 0.7358, 0.7358, 0.7358, 0.7358, 0.7358, 0.8254, 0.8254, 0.8254, 0.8254, 0.8254,
      0.8254, 0.8254, 0.826, 0.826, 0.826, 0.826, 0.826, 0.826, 0.826, 0.826, 0.8562, 0.8562, 0.8568,
      0.8568, 0.8568, 0.8582, 0.8582, 0.8606, 0.8606, 0.8606, 0.8606, 0.8606, 0.8606, 0.8614, 0.8614,
      0.8614, 0.8614, 0.8614, 0.8614, 0.863, 0.863, 0.8692, 0.8692, 0.8692, 0.873, 0.873, 0.873, 0.8742,
      0.8742, 0.8742, 0.8742, 0.8742, 0.8742, 0.8742, 0.8742, 0.8742, 0.8742, 0.8742, 0.8742, 0.8742,
      0.8742, 0.8756, 0.8756, 0.8756, 0.8756, 0.8756, 0.8756, 0.8756, 0.8756, 0.8766, 0.8766, 0.8766,
      0.8766, 0.8766, 0.8766, 0.8766, 0.8766, 0.8766, 0.8766, 0.8766, 0.8766, 0.8766]
    fit_seconds: 0.007352087000015217
    accuracy: 0.8766
    fresh_accuracy: 0.6282
  twin: bd21584e
  origin: aed1f9fb
  checksum: 09b532ec20d9
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.1
    classifier: NB
    selector: LVW
  result:
    features: [1, 3, 4, 5, 11, 15, 16, 18, 19, 24, 26, 29, 31, 33, 40, 41]
    by_iteration: [0.509, 0.6824, 0.5732, 0.5978, 0.6042, 0.608, 0.609, 0.6196, 0.6066, 0.6128, 0.6302,
      0.5668, 0.6072, 0.6844, 0.5538, 0.6266, 0.632, 0.6142, 0.6098, 0.609, 0.571, 0.6076, 0.6018, 0.5694,
      0.6658, 0.5826, 0.4462, 0.5806, 0.6294, 0.5518, 0.6082, 0.6294, 0.6328, 0.6082, 0.6336, 0.6248,
      0.6768, 0.5444, 0.5652, 0.6076, 0.6164, 0.6326, 0.6034, 0.5882, 0.6024, 0.6118, 0.5218, 0.573, 0.6232,
      0.6046, 0.6072, 0.6364, 0.6254, 0.6016, 0.623, 0.6368, 0.633, 0.6038, 0.6358, 0.5926, 0.5924, 0.579,
      0.6394, 0.5968, 0.56, 0.6282, 0.5854, 0.6224, 0.678, 0.6056, 0.6356, 0.5632, 0.5858, 0.545, 0.524,
      0.603, 0.6286, 0.6084, 0.603, 0.6144, 0.606, 0.5714, 0.6294, 0.6172, 0.5992, 0.5482, 0.6364, 0.6146,
      0.6078, 0.6056, 0.6326, 0.6102, 0.5738, 0.5916, 0.6826, 0.5532, 0.6284, 0.635, 0.6972, 0.5942]
    by_fit: [0.509, 0.6824, 0.6824, 0.6824, 0.6824, 0.6824, 0.6824, 0.6824, 0.6824, 0.6824, 0.6824, 0.6824,
      0.6824, 0.6844, 0.6844, 0.6844, 0.6844, 0.6844, 0.6844, 0.6844, 0.6844, 0.6844, 0.6844, 0.6844,
      0.6844, 0.6844, 0.6844, 0.6844, 0.6844, 0.6844, 0.6844, 0.6844, 0.6844, 0.6844, 0.6844, 0.6844,
      0.6844, 0.6844, 0.6844, 0.6844, 0.6844, 0.6844, 0.6844, 0.6844, 0.6844, 0.6844, 0.6844, 0.6844,
      0.6844, 0.6844, 0.6844, 0.6844, 0.6844, 0.6844, 0.6844, 0.6844, 0.6844, 0.6844, 0.6844, 0.6844,
      0.6844, 0.6844, 0.6844, 0.6844, 0.6844, 0.6844, 0.6844, 0.6844, 0.6844, 0.6844, 0.6844, 0.6844,
      0.6844, 0.6844, 0.6844, 0.6844, 0.6844, 0.6844, 0.6844, 0.6844, 0.6844, 0.6844, 0.6844, 0.6844,
      0.6844, 0.6844, 0.6844, 0.6844, 0.6844, 0.6844, 0.6844, 0.6844, 0.6844, 0.6844, 0.6844, 0.6844,
      0.6844, 0.6844, 0.6972, 0.6972]
    fit_seconds: 0.003919227999972463
    accuracy: 0.6972
    fresh_accuracy: 0.6588
  twin: a594fe9e
  origin: aed1f9fb
  checksum: 7b8f1fb44f92
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.1
    classifier: NB
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.007995854999990115
    accuracy: 0.603
    fresh_accuracy: 0.6646
  twin: f7f714b0
  origin: aed1f9fb
  checksum: 0ca3b1286017
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.1
    classifier: NB
    selector: GA-LVW
  result:
    features: [5, 6, 8, 12, 15, 17, 18, 24, 25, 28, 30, 33, 34, 35, 36, 37, 40]
    by_iteration: [0.6542, 0.6638, 0.6578, 0.6626, 0.6626, 0.6712, 0.6712, 0.6712, 0.6712, 0.673, 0.673,
      0.673, 0.676, 0.673, 0.673, 0.673, 0.673, 0.673, 0.673, 0.673, 0.6732, 0.6732, 0.6732, 0.6732, 0.6732,
      0.6732, 0.6732, 0.6732, 0.6734, 0.6734, 0.6746, 0.6748, 0.6748, 0.6748, 0.677, 0.677, 0.677, 0.677,
      0.679, 0.679, 0.679, 0.679, 0.68, 0.681, 0.681, 0.681, 0.681, 0.681, 0.681, 0.681, 0.681, 0.681,
      0.681, 0.681, 0.681, 0.681, 0.681, 0.681, 0.681, 0.681, 0.681, 0.681, 0.681, 0.681, 0.681, 0.681,
      0.681, 0.681, 0.681, 0.681, 0.681, 0.681, 0.681, 0.681, 0.681, 0.681, 0.681, 0.681, 0.681, 0.681,
      0.681, 0.681, 0.6826, 0.6826, 0.6826, 0.6826, 0.6826, 0.6826, 0.6826, 0.6826, 0.6826, 0.6826, 0.6826,
      0.6826, 0.6826, 0.6826, 0.6826, 0.6826, 0.6826, 0.6826]
    by_fit: [0.6052, 0.6052, 0.6052, 0.645, 0.6514, 0.6514, 0.6514, 0.6514, 0.6514, 0.6542, 0.6542, 0.6542,
      0.6542, 0.6542, 0.657, 0.6638, 0.6638, 0.6638, 0.6638, 0.6638, 0.6638, 0.6638, 0.6638, 0.6638, 0.6638,
      0.6638, 0.6638, 0.6638, 0.6638, 0.6638, 0.6638, 0.6638, 0.6638, 0.6638, 0.6638, 0.6638, 0.6638,
      0.6638, 0.6638, 0.6638, 0.6654, 0.6712, 0.6712, 0.6712, 0.6712, 0.6712, 0.6712, 0.6712, 0.6712,
      0.6712, 0.6712, 0.6712, 0.6712, 0.673, 0.673, 0.676, 0.676, 0.676, 0.676, 0.676, 0.676, 0.676, 0.676,
      0.676, 0.676, 0.676, 0.676, 0.676, 0.676, 0.676, 0.676, 0.676, 0.676, 0.676, 0.676, 0.676, 0.676,
      0.676, 0.677, 0.677, 0.677, 0.677, 0.679, 0.679, 0.679, 0.679, 0.679, 0.679, 0.679, 0.6792, 0.68,
      0.681, 0.681, 0.681, 0.681, 0.681, 0.681, 0.681, 0.681, 0.681, 0.681, 0.681, 0.681, 0.681, 0.681,
      0.681, 0.681, 0.681, 0.681, 0.681, 0.681, 0.681, 0.681, 0.681, 0.681, 0.681, 0.681, 0.681, 0.681,
      0.681, 0.681, 0.681, 0.681, 0.681, 0.681, 0.681, 0.681, 0.6826, 0.6826, 0.6826, 0.6826, 0.6826,
      0.6826, 0.6826, 0.6826, 0.6826, 0.6826, 0.6826, 0.6826, 0.6826, 0.6826]
    fit_seconds: 0.005639453999947364
    accuracy: 0.6826
    fresh_accuracy: 0.527
  twin: bd21584e
  origin: aed1f9fb
  checksum: 87b2ed3ce2f3
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.1
    classifier: NB
    selector: LVW
  result:
    features: [1, 3, 4, 7, 8, 10, 15, 17, 19, 20, 22, 28, 29, 30, 31, 32, 34, 37, 40, 41]
    by_iteration: [0.6052, 0.5734, 0.595, 0.645, 0.6514, 0.6296, 0.608, 0.6034, 0.6206, 0.6542, 0.6058,
      0.6024, 0.6764, 0.6084, 0.6264, 0.6544, 0.606, 0.6046, 0.6098, 0.608, 0.6362, 0.6274, 0.601, 0.6086,
      0.6148, 0.6078, 0.6196, 0.604, 0.6086, 0.6182, 0.6054, 0.5862, 0.6042, 0.6512, 0.5806, 0.6056, 0.6226,
      0.601, 0.5466, 0.6092, 0.6298, 0.6174, 0.6388, 0.6282, 0.6082, 0.6084, 0.6076, 0.6164, 0.5832, 0.6306,
      0.6094, 0.6664, 0.6002, 0.5674, 0.6174, 0.6014, 0.5998, 0.6058, 0.6004, 0.5946, 0.5488, 0.668, 0.6038,
      0.6172, 0.6292, 0.6058, 0.6056, 0.5966, 0.5902, 0.5934, 0.604, 0.6078, 0.6066, 0.6164, 0.608, 0.6134,
      0.609, 0.6214, 0.6372, 0.5642, 0.658, 0.6022, 0.548, 0.605, 0.6174, 0.6072, 0.613, 0.6018, 0.6096,
      0.6058, 0.6538, 0.6036, 0.6258, 0.644, 0.6144, 0.6058, 0.6062, 0.5734, 0.6168, 0.6072]
    by_fit: [0.6052, 0.6052, 0.6052, 0.645, 0.6514, 0.6514, 0.6514, 0.6514, 0.6514, 0.6542, 0.6542, 0.6542,
      0.6764, 0.6764, 0.6764, 0.6764, 0.6764, 0.6764, 0.6764, 0.6764, 0.6764, 0.6764, 0.6764, 0.6764,
      0.6764, 0.6764, 0.6764, 0.6764, 0.6764, 0.6764, 0.6764, 0.6764, 0.6764, 0.6764, 0.6764, 0.6764,
      0.6764, 0.6764, 0.6764, 0.6764, 0.6764, 0.6764, 0.6764, 0.6764, 0.6764, 0.6764, 0.6764, 0.6764,
      0.6764, 0.6764, 0.6764, 0.6764, 0.6764, 0.6764, 0.6764, 0.6764, 0.6764, 0.6764, 0.6764, 0.6764,
      0.6764, 0.6764, 0.6764, 0.6764, 0.6764, 0.6764, 0.6764, 0.6764, 0.6764, 0.6764, 0.6764, 0.6764,
      0.6764, 0.6764, 0.6764, 0.6764, 0.6764, 0.6764, 0.6764, 0.6764, 0.6764, 0.6764, 0.6764, 0.6764,
      0.6764, 0.6764, 0.6764, 0.6764, 0.6764, 0.6764, 0.6764, 0.6764, 0.6764, 0.6764, 0.6764, 0.6764,
      0.6764, 0.6764, 0.6764, 0.6764]
    fit_seconds: 0.005805417000033231
    accuracy: 0.6764
    fresh_accuracy: 0.5986
  twin: a594fe9e
  origin: aed1f9fb
  checksum: 8f6619c12cc0
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.1
    classifier: NB
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.006922892000034153
    accuracy: 0.6182
    fresh_accuracy: 0.6784
  twin: f7f714b0
  origin: aed1f9fb
  checksum: 3d98da948836
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.1
    classifier: SVM
    selector: GA-LVW
  result:
    features: [1, 4, 10, 12, 14, 15, 20, 22, 27, 28, 29, 31, 32, 33, 34, 40, 41]
    by_iteration: [0.7674, 0.7944, 0.8134, 0.812, 0.8134, 0.8134, 0.8162, 0.8162, 0.8162, 0.82, 0.8222,
      0.82, 0.8222, 0.8222, 0.8222, 0.8222, 0.8222, 0.8228, 0.8228, 0.8228, 0.8228, 0.8228, 0.8228, 0.8228,
      0.8248, 0.8242, 0.8242, 0.8242, 0.8242, 0.8242, 0.8242, 0.8242, 0.8242, 0.8242, 0.8242, 0.8246,
      0.8482, 0.8482, 0.85, 0.85, 0.85, 0.85, 0.85, 0.85, 0.85, 0.85, 0.8502, 0.8502, 0.8502, 0.8502,
      0.8502, 0.858, 0.858, 0.858, 0.858, 0.8588, 0.8588, 0.8588, 0.8634, 0.8634, 0.8674, 0.8674, 0.8674,
      0.8674, 0.8694, 0.8738, 0.8738, 0.8738, 0.8738, 0.8738, 0.8738, 0.8738, 0.8738, 0.8738, 0.8738,
      0.8746, 0.8746, 0.8746, 0.8746, 0.8746, 0.8746, 0.8746, 0.8746, 0.8746, 0.8746, 0.8746, 0.8746,
      0.8746, 0.8746, 0.8746, 0.8746, 0.8766, 0.8766, 0.8766, 0.8766, 0.8798, 0.8798, 0.8798, 0.8798,
      0.8798]
    by_fit: [0.734, 0.734, 0.734, 0.734, 0.7526, 0.7526, 0.7534, 0.7674, 0.7674, 0.7674, 0.7674, 0.7674,
      0.7944, 0.7944, 0.7944, 0.7944, 0.7944, 0.7944, 0.7944, 0.7944, 0.8134, 0.8134, 0.8134, 0.8134,
      0.8134, 0.8134, 0.8134, 0.8134, 0.8134, 0.8134, 0.8134, 0.8134, 0.8134, 0.8134, 0.8134, 0.8134,
      0.8134, 0.8134, 0.8134, 0.8134, 0.8134, 0.8162, 0.8162, 0.8162, 0.8162, 0.82, 0.82, 0.82, 0.8222,
      0.8222, 0.8222, 0.8222, 0.8222, 0.8228, 0.8228, 0.8228, 0.8228, 0.8228, 0.8248, 0.8248, 0.8248,
      0.8248, 0.8248, 0.8248, 0.8248, 0.8248, 0.8248, 0.8248, 0.8248, 0.8248, 0.8482, 0.85, 0.85, 0.85,
      0.85, 0.85, 0.85, 0.85, 0.85, 0.85, 0.8502, 0.8502, 0.858, 0.8588, 0.8588, 0.8588, 0.8588, 0.8588,
      0.8634, 0.8634, 0.8634, 0.8674, 0.8674, 0.8694, 0.8738, 0.8738, 0.8738, 0.8738, 0.8738, 0.8738,
      0.8738, 0.8738, 0.8746, 0.8746, 0.8746, 0.8746, 0.8746, 0.8746, 0.8746, 0.8746, 0.8746, 0.8746,
      0.8746, 0.8746, 0.8746, 0.8766, 0.8766, 0.8766, 0.8798, 0.8798, 0.8798, 0.8798, 0.8798, 0.8798,
      0.8798]
    fit_seconds: 0.17396752300004437
    accuracy: 0.8798
    fresh_accuracy: 0.6288
  twin: a105ad21
  origin: a69a8e1e
  checksum: ed9af8788d7f
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.1
    classifier: SVM
    selector: LVW
  result:
    features: [1, 4, 5, 8, 10, 12, 15, 18, 19, 20, 23, 24, 25, 26, 28, 30, 32, 34, 40, 41]
    by_iteration: [0.734, 0.6738, 0.668, 0.7238, 0.7526, 0.7196, 0.7534, 0.7674, 0.6922, 0.6928, 0.6106,
      0.7216, 0.765, 0.7436, 0.7122, 0.7312, 0.7166, 0.682, 0.6374, 0.7354, 0.7262, 0.7288, 0.7308, 0.7444,
      0.6122, 0.7558, 0.7704, 0.6966, 0.6792, 0.6968, 0.6082, 0.7358, 0.6692, 0.7704, 0.8044, 0.656, 0.6972,
      0.7258, 0.8038, 0.7966, 0.7038, 0.743, 0.755, 0.6272, 0.7442, 0.6724, 0.7232, 0.714, 0.685, 0.6728,
      0.795, 0.8198, 0.7024, 0.6788, 0.759, 0.8088, 0.7022, 0.7636, 0.7222, 0.7494, 0.6902, 0.864, 0.7382,
      0.7484, 0.7448, 0.7686, 0.6732, 0.7054, 0.6652, 0.7596, 0.6608, 0.6128, 0.6472, 0.7562, 0.7356,
      0.7266, 0.6364, 0.737, 0.6596, 0.6864, 0.839, 0.769, 0.8276, 0.7446, 0.7852, 0.712, 0.7036, 0.6794,
      0.6884, 0.709, 0.6672, 0.743, 0.5976, 0.6338, 0.7522, 0.6602, 0.7246, 0.6244, 0.7302, 0.6906]
    by_fit: [0.734, 0.734, 0.734, 0.734, 0.7526, 0.7526, 0.7534, 0.7674, 0.7674, 0.7674, 0.7674, 0.7674,
      0.7674, 0.7674, 0.7674, 0.7674, 0.7674, 0.7674, 0.7674, 0.7674, 0.7674, 0.7674, 0.7674, 0.7674,
      0.7674, 0.7674, 0.7704, 0.7704, 0.7704, 0.7704, 0.7704, 0.7704, 0.7704, 0.7704, 0.8044, 0.8044,
      0.8044, 0.8044, 0.8044, 0.8044, 0.8044, 0.8044, 0.8044, 0.8044, 0.8044, 0.8044, 0.8044, 0.8044,
      0.8044, 0.8044, 0.8044, 0.8198, 0.8198, 0.8198, 0.8198, 0.8198, 0.8198, 0.8198, 0.8198, 0.8198,
      0.8198, 0.864, 0.864, 0.864, 0.864, 0.864, 0.864, 0.864, 0.864, 0.864, 0.864, 0.864, 0.864, 0.864,
      0.864, 0.864, 0.864, 0.864, 0.864, 0.864, 0.864, 0.864, 0.864, 0.864, 0.864, 0.864, 0.864, 0.864,
      0.864, 0.864, 0.864, 0.864, 0.864, 0.864, 0.864, 0.864, 0.864, 0.864, 0.864, 0.864]
    fit_seconds: 0.2219228359999761
    accuracy: 0.864
    fresh_accuracy: 0.6156
  twin: 17c1cefc
  origin: a69a8e1e
  checksum: 844fa061a10e
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.1
    classifier: SVM
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.13950174899997592
    accuracy: 0.7554
    fresh_accuracy: 0.6578
  twin: eb8b3d66
  origin: a69a8e1e
  checksum: edce5f6eaf05
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.1
    classifier: SVM
    selector: GA-LVW
  result:
    features: [1, 2, 4, 12, 15, 16, 25, 27, 29, 30, 31, 33, 38, 39]
    by_iteration: [0.7048, 0.7208, 0.7134, 0.731, 0.731, 0.731, 0.731, 0.731, 0.731, 0.731, 0.76, 0.76,
      0.76, 0.7722, 0.7722, 0.8062, 0.8062, 0.8062, 0.8062, 0.8062, 0.8062, 0.8062, 0.8062, 0.8062, 0.8062,
      0.8122, 0.8122, 0.8122, 0.8396, 0.8396, 0.843, 0.843, 0.8482, 0.8482, 0.8482, 0.849, 0.849, 0.849,
      0.849, 0.8482, 0.8486, 0.8482, 0.856, 0.856, 0.856, 0.856, 0.856, 0.8582, 0.8602, 0.8602, 0.8582,
      0.8582, 0.8582, 0.8582, 0.8582, 0.8582, 0.8582, 0.8582, 0.8582, 0.8798, 0.8798, 0.8798, 0.8798,
      0.8798, 0.8798, 0.8806, 0.8824, 0.8864, 0.8824, 0.8824, 0.8846, 0.8848, 0.8864, 0.8828, 0.8832,
      0.8832, 0.8832, 0.8832, 0.8832, 0.8832, 0.8836, 0.8836, 0.8836, 0.8836, 0.8836, 0.8842, 0.8842,
      0.8842, 0.8842, 0.8842, 0.8854, 0.8854, 0.8854, 0.8854, 0.8854, 0.8854, 0.8862, 0.8864, 0.8862,
      0.887]
    by_fit: [0.5896, 0.6624, 0.6764, 0.7048, 0.7048, 0.7048, 0.7048, 0.7048, 0.7048, 0.7048, 0.7208, 0.7208,
      0.7208, 0.7208, 0.7208, 0.7208, 0.7208, 0.7208, 0.7208, 0.7208, 0.731, 0.731, 0.731, 0.731, 0.76,
      0.7722, 0.7722, 0.7722, 0.8062, 0.8062, 0.8062, 0.8062, 0.8062, 0.8062, 0.8062, 0.8122, 0.8122,
      0.8122, 0.8122, 0.8396, 0.8396, 0.8396, 0.8396, 0.8396, 0.8424, 0.843, 0.843, 0.8482, 0.8482, 0.8482,
      0.849, 0.849, 0.849, 0.849, 0.849, 0.849, 0.856, 0.856, 0.856, 0.856, 0.856, 0.856, 0.8582, 0.8582,
      0.8582, 0.8602, 0.8602, 0.8602, 0.8602, 0.8602, 0.8602, 0.8602, 0.8602, 0.8602, 0.8602, 0.8602,
      0.8602, 0.8602, 0.8602, 0.8602, 0.8602, 0.8798, 0.8798, 0.8798, 0.8798, 0.8798, 0.8798, 0.8806,
      0.8824, 0.8824, 0.8864, 0.8864, 0.8864, 0.8864, 0.8864, 0.8864, 0.8864, 0.8864, 0.8864, 0.8864,
      0.8864, 0.8864, 0.8864, 0.8864, 0.8864, 0.8864, 0.8864, 0.8864, 0.8864, 0.8864, 0.8864, 0.8864,
      0.8864, 0.8864, 0.8864, 0.8864, 0.8864, 0.8864, 0.8864, 0.8864, 0.8864, 0.8864, 0.8864, 0.8864,
      0.8864, 0.8864, 0.8864, 0.8864, 0.8864, 0.8864, 0.887]
    fit_seconds: 0.2633841489999895
    accuracy: 0.887
    fresh_accuracy: 0.733
  twin: a105ad21
  origin: a69a8e1e
  checksum: b77bc6f5d610
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.1
    classifier: SVM
    selector: LVW
  result:
    features: [1, 3, 4, 5, 6, 7, 11, 13, 18, 19, 24, 25, 26, 30, 31, 32, 37, 38, 39]
    by_iteration: [0.5896, 0.6624, 0.6764, 0.7048, 0.6238, 0.643, 0.6434, 0.6948, 0.6874, 0.6404, 0.6294,
      0.5502, 0.6492, 0.729, 0.591, 0.7104, 0.6446, 0.6416, 0.6632, 0.6366, 0.5974, 0.6384, 0.6078, 0.6566,
      0.76, 0.7036, 0.5866, 0.7272, 0.6518, 0.5818, 0.6328, 0.6442, 0.6824, 0.632, 0.6538, 0.6516, 0.7814,
      0.5932, 0.662, 0.6956, 0.6314, 0.6528, 0.747, 0.601, 0.6522, 0.6472, 0.5206, 0.6286, 0.6454, 0.6438,
      0.6546, 0.65, 0.6174, 0.7112, 0.6328, 0.6546, 0.6352, 0.6224, 0.6282, 0.7046, 0.7088, 0.6866, 0.6366,
      0.6782, 0.6226, 0.63, 0.7006, 0.6828, 0.7578, 0.636, 0.6334, 0.6258, 0.6184, 0.6328, 0.6342, 0.6452,
      0.63, 0.6352, 0.6326, 0.6358, 0.6246, 0.697, 0.7094, 0.645, 0.7654, 0.5716, 0.6362, 0.6644, 0.6296,
      0.6352, 0.6278, 0.648, 0.6516, 0.6606, 0.688, 0.6156, 0.645, 0.6352, 0.7482, 0.7212]
    by_fit: [0.5896, 0.6624, 0.6764, 0.7048, 0.7048, 0.7048, 0.7048, 0.7048, 0.7048, 0.7048, 0.7048, 0.7048,
      0.7048, 0.729, 0.729, 0.729, 0.729, 0.729, 0.729, 0.729, 0.729, 0.729, 0.729, 0.729, 0.76, 0.76,
      0.76, 0.76, 0.76, 0.76, 0.76, 0.76, 0.76, 0.76, 0.76, 0.76, 0.7814, 0.7814, 0.7814, 0.7814, 0.7814,
      0.7814, 0.7814, 0.7814, 0.7814, 0.7814, 0.7814, 0.7814, 0.7814, 0.7814, 0.7814, 0.7814, 0.7814,
      0.7814, 0.7814, 0.7814, 0.7814, 0.7814, 0.7814, 0.7814, 0.7814, 0.7814, 0.7814, 0.7814, 0.7814,
      0.7814, 0.7814, 0.7814, 0.7814, 0.7814, 0.7814, 0.7814, 0.7814, 0.7814, 0.7814, 0.7814, 0.7814,
      0.7814, 0.7814, 0.7814, 0.7814, 0.7814, 0.7814, 0.7814, 0.7814, 0.7814, 0.7814, 0.7814, 0.7814,
      0.7814, 0.7814, 0.7814, 0.7814, 0.7814, 0.7814, 0.7814, 0.7814, 0.7814, 0.7814, 0.7814]
    fit_seconds: 0.29173911000003727
    accuracy: 0.7814
    fresh_accuracy: 0.7674
  twin: 17c1cefc
  origin: a69a8e1e
  checksum: cebc38aea6a6
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.1
    classifier: SVM
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.13781271900001002
    accuracy: 0.637
    fresh_accuracy: 0.7164
  twin: eb8b3d66
  origin: a69a8e1e
  checksum: ff70d0d9d5d2
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.1
    classifier: SVM
    selector: GA-LVW
  result:
    features: [2, 5, 11, 12, 14, 15, 17, 20, 22, 24, 25, 29, 31, 33, 34, 35, 37, 38, 39, 40]
    by_iteration: [0.6744, 0.676, 0.6902, 0.6748, 0.7002, 0.7002, 0.7002, 0.7024, 0.7024, 0.7024, 0.7024,
      0.7024, 0.7032, 0.7034, 0.7034, 0.7034, 0.7034, 0.7034, 0.7034, 0.7034, 0.7042, 0.7042, 0.7042,
      0.7034, 0.7034, 0.7034, 0.7034, 0.7034, 0.7056, 0.7056, 0.7056, 0.7056, 0.7056, 0.7108, 0.7056,
      0.7056, 0.7056, 0.7056, 0.7056, 0.7108, 0.7108, 0.7108, 0.7112, 0.7112, 0.7112, 0.7112, 0.7128,
      0.7128, 0.7134, 0.7134, 0.7134, 0.7134, 0.7134, 0.7134, 0.7134, 0.7134, 0.7134, 0.7134, 0.7134,
      0.7186, 0.7186, 0.7186, 0.7186, 0.7186, 0.7186, 0.7186, 0.7186, 0.7186, 0.7186, 0.7186, 0.7204,
      0.7204, 0.7212, 0.7244, 0.7252, 0.7252, 0.7252, 0.7252, 0.7252, 0.7252, 0.7252, 0.7252, 0.7252,
      0.7254, 0.7254, 0.7254, 0.7254, 0.7254, 0.7254, 0.7254, 0.7254, 0.7254, 0.7254, 0.7254, 0.7254,
      0.7262, 0.7254, 0.7254, 0.7254, 0.7254]
    by_fit: [0.6144, 0.6144, 0.6144, 0.673, 0.6744, 0.6744, 0.6744, 0.6744, 0.6744, 0.6744, 0.6744, 0.6744,
      0.6744, 0.6744, 0.676, 0.676, 0.676, 0.676, 0.676, 0.676, 0.6902, 0.6902, 0.6902, 0.6902, 0.6902,
      0.6902, 0.6902, 0.6902, 0.6902, 0.6902, 0.6902, 0.6902, 0.693, 0.693, 0.693, 0.7002, 0.7002, 0.7002,
      0.7002, 0.7002, 0.7002, 0.7002, 0.7024, 0.7024, 0.7024, 0.7024, 0.7024, 0.7024, 0.7024, 0.7024,
      0.7024, 0.7024, 0.7032, 0.7032, 0.7034, 0.7034, 0.7034, 0.7034, 0.7042, 0.7042, 0.7042, 0.7042,
      0.7042, 0.7042, 0.7042, 0.7056, 0.7056, 0.7056, 0.7056, 0.7056, 0.7108, 0.7108, 0.7108, 0.7108,
      0.7108, 0.7108, 0.7108, 0.7108, 0.7108, 0.7112, 0.7112, 0.7112, 0.7112, 0.7112, 0.7112, 0.7128,
      0.7128, 0.7134, 0.7134, 0.7134, 0.7134, 0.7134, 0.7134, 0.7134, 0.7134, 0.7134, 0.7134, 0.7134,
      0.7134, 0.7186, 0.7186, 0.7186, 0.7186, 0.7186, 0.7186, 0.7204, 0.7204, 0.7212, 0.7212, 0.7244,
      0.7244, 0.7244, 0.7252, 0.7252, 0.7252, 0.7252, 0.7252, 0.7252, 0.7252, 0.7252, 0.7252, 0.7254,
      0.7254, 0.7254, 0.7254, 0.7254, 0.7254, 0.7254, 0.7254, 0.7254, 0.7254, 0.7254, 0.7262, 0.7262]
    fit_seconds: 0.34547455799997806
    accuracy: 0.7262
    fresh_accuracy: 0.5648
  twin: a105ad21
  origin: aed1f9fb
  checksum: 033ffd81a644
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.1
    classifier: SVM
    selector: LVW
  result:
    features: [2, 10, 12, 15, 17, 18, 20, 23, 24, 25, 28, 33, 34, 35, 36, 37, 38]
    by_iteration: [0.6144, 0.5928, 0.5994, 0.673, 0.6744, 0.6728, 0.6256, 0.6032, 0.6564, 0.6378, 0.6044,
      0.6042, 0.6118, 0.6084, 0.6434, 0.6544, 0.6098, 0.606, 0.6212, 0.617, 0.661, 0.6588, 0.6482, 0.6092,
      0.6376, 0.6178, 0.6718, 0.5914, 0.6184, 0.6252, 0.6098, 0.5932, 0.603, 0.6594, 0.6234, 0.6166, 0.6848,
      0.6012, 0.5624, 0.6084, 0.6282, 0.626, 0.6626, 0.6152, 0.6202, 0.599, 0.6146, 0.6142, 0.603, 0.6594,
      0.6296, 0.6978, 0.6054, 0.5954, 0.6588, 0.5942, 0.5948, 0.6004, 0.602, 0.6246, 0.5812, 0.6758, 0.6098,
      0.6498, 0.6704, 0.6068, 0.6094, 0.5912, 0.6316, 0.5862, 0.6122, 0.6194, 0.5994, 0.5978, 0.6064,
      0.6338, 0.6136, 0.6052, 0.684, 0.6084, 0.6462, 0.596, 0.564, 0.6096, 0.617, 0.5974, 0.6174, 0.6126,
      0.622, 0.6178, 0.644, 0.6038, 0.6702, 0.6378, 0.6678, 0.6012, 0.6164, 0.594, 0.6212, 0.628]
    by_fit: [0.6144, 0.6144, 0.6144, 0.673, 0.6744, 0.6744, 0.6744, 0.6744, 0.6744, 0.6744, 0.6744, 0.6744,
      0.6744, 0.6744, 0.6744, 0.6744, 0.6744, 0.6744, 0.6744, 0.6744, 0.6744, 0.6744, 0.6744, 0.6744,
      0.6744, 0.6744, 0.6744, 0.6744, 0.6744, 0.6744, 0.6744, 0.6744, 0.6744, 0.6744, 0.6744, 0.6744,
      0.6848, 0.6848, 0.6848, 0.6848, 0.6848, 0.6848, 0.6848, 0.6848, 0.6848, 0.6848, 0.6848, 0.6848,
      0.6848, 0.6848, 0.6848, 0.6978, 0.6978, 0.6978, 0.6978, 0.6978, 0.6978, 0.6978, 0.6978, 0.6978,
      0.6978, 0.6978, 0.6978, 0.6978, 0.6978, 0.6978, 0.6978, 0.6978, 0.6978, 0.6978, 0.6978, 0.6978,
      0.6978, 0.6978, 0.6978, 0.6978, 0.6978, 0.6978, 0.6978, 0.6978, 0.6978, 0.6978, 0.6978, 0.6978,
      0.6978, 0.6978, 0.6978, 0.6978, 0.6978, 0.6978, 0.6978, 0.6978, 0.6978, 0.6978, 0.6978, 0.6978,
      0.6978, 0.6978, 0.6978, 0.6978]
    fit_seconds: 0.27652352699999483
    accuracy: 0.6978
    fresh_accuracy: 0.5458
  twin: 17c1cefc
  origin: aed1f9fb
  checksum: 6776adee7fed
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.1
    classifier: SVM
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.24377793600001496
    accuracy: 0.6184
    fresh_accuracy: 0.659
  twin: eb8b3d66
  origin: aed1f9fb
  checksum: a0f701a69d71
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.1
    classifier: always faulty
    selector: GA-LVW
  result:
    features: [10, 34]
    by_iteration: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6]
    by_fit: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6]
    fit_seconds: 0.0017658020000226315
    accuracy: 0.6
    fresh_accuracy: 0.6
  twin: ffe7bae7
  origin: a69a8e1e
  checksum: fdb52e837a91
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.1
    classifier: always faulty
    selector: LVW
  result:
    features: [3, 7, 13, 14, 16, 17, 24, 25, 30, 32, 37, 38]
    by_iteration: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6]
    by_fit: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6]
    fit_seconds: 0.0018932810000364952
    accuracy: 0.6
    fresh_accuracy: 0.6
  twin: bd3af7f9
  origin: a69a8e1e
  checksum: 86a27ad3f9a2
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.1
    classifier: always faulty
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0009720120000338284
    accuracy: 0.6
    fresh_accuracy: 0.6
  twin: eaa11782
  origin: a69a8e1e
  checksum: 123191ac2f75
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.1
    classifier: always faulty
    selector: GA-LVW
  result:
    features: [25, 36]
    by_iteration: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6]
    by_fit: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6]
    fit_seconds: 0.002764352999975017
    accuracy: 0.6
    fresh_accuracy: 0.6
  twin: ffe7bae7
  origin: aed1f9fb
  checksum: e3b9195745ee
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.1
    classifier: always faulty
    selector: LVW
  result:
    features: [2, 3, 4, 7, 10, 16, 19, 24, 29, 33, 34, 39]
    by_iteration: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6]
    by_fit: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6]
    fit_seconds: 0.002073047999999744
    accuracy: 0.6
    fresh_accuracy: 0.6
  twin: bd3af7f9
  origin: aed1f9fb
  checksum: c705a6d8fff6
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.1
    classifier: always faulty
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0018477149999966969
    accuracy: 0.6
    fresh_accuracy: 0.6
  twin: eaa11782
  origin: aed1f9fb
  checksum: 12ef60dbe423
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.1
    classifier: always faulty
    selector: GA-LVW
  result:
    features: [24]
    by_iteration: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6]
    by_fit: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6]
    fit_seconds: 0.001157429999921078
    accuracy: 0.6
    fresh_accuracy: 0.6
  twin: ffe7bae7
  origin: aed1f9fb
  checksum: 7416382c7d87
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.1
    classifier: always faulty
    selector: LVW
  result:
    features: [5, 7, 8, 13, 20, 21, 23, 24, 25, 33, 38, 39, 40]
    by_iteration: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6]
    by_fit: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6]
    fit_seconds: 0.002579316000037579
    accuracy: 0.6
    fresh_accuracy: 0.6
  twin: bd3af7f9
  origin: aed1f9fb
  checksum: 78fa9ad6a345
- arguments:
    choices: {scaling: own range, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.1
    classifier: always faulty
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0013549210000292078
    accuracy: 0.6
    fresh_accuracy: 0.6
  twin: eaa11782
  origin: aed1f9fb
  checksum: 585194be7ad9
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 2, 4, 5, 6, 7, 8, 10, 12, 14, 15, 16, 22, 23, 24, 25, 29, 30, 31, 33, 37, 39, 40, 41]
    fit_seconds: 0.0033918200001608056
    accuracy: 0.9584
    fresh_accuracy: 0.5108
  twin: 2decafe9
  origin: 940db7e1
  checksum: f1167a43f6c2
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [1, 3, 4, 6, 9, 10, 16, 17, 19, 20, 25, 26, 28, 30, 34, 37, 40, 41]
    fit_seconds: 0.0025321079999685026
    accuracy: 0.821
    fresh_accuracy: 0.3676
  twin: 394b98cf
  origin: 940db7e1
  checksum: 5fdd90329395
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0021787059999951452
    accuracy: 0.4328
    fresh_accuracy: 0.4062
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 612d5f9bd9c2
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 5, 7, 9, 12, 14, 15, 17, 20, 23, 25, 26, 27, 31, 37, 39, 40, 41]
    fit_seconds: 0.0030520630000410165
    accuracy: 0.9774
    fresh_accuracy: 0.5384
  twin: 2decafe9
  origin: 940db7e1
  checksum: e566e690557f
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [2, 5, 6, 9, 14, 15, 17, 20, 23, 24, 25, 29, 30, 31, 38, 39, 40, 41]
    fit_seconds: 0.0022571330000573653
    accuracy: 0.917
    fresh_accuracy: 0.5338
  twin: 394b98cf
  origin: 940db7e1
  checksum: 909ded2d140f
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.002796814000021186
    accuracy: 0.5392
    fresh_accuracy: 0.4482
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: d72a31538053
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 4, 6, 8, 10, 12, 13, 14, 15, 17, 20, 23, 24, 25, 29, 31, 37, 39, 40, 41]
    fit_seconds: 0.0026455699999132776
    accuracy: 0.9904
    fresh_accuracy: 0.445
  twin: 2decafe9
  origin: 940db7e1
  checksum: e096df87222d
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [1, 6, 7, 9, 12, 14, 15, 17, 22, 23, 24, 25, 28, 29, 32, 37, 39]
    fit_seconds: 0.0027789800001301046
    accuracy: 0.7458
    fresh_accuracy: 0.5054
  twin: 394b98cf
  origin: 940db7e1
  checksum: 6f96ace08fc2
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0028091669998957514
    accuracy: 0.4754
    fresh_accuracy: 0.4562
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 7afdecf45d58
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 2, 4, 5, 6, 7, 8, 10, 12, 14, 15, 16, 22, 23, 24, 25, 29, 30, 31, 33, 37, 39, 40, 41]
    by_iteration: [0.577, 0.577, 0.5696, 0.5696, 0.6212, 0.644, 0.6462, 0.6462, 0.6672, 0.644, 0.644,
      0.6598, 0.6598, 0.6598, 0.6598, 0.6598, 0.6598, 0.6598, 0.6598, 0.6644, 0.6644, 0.6644, 0.6644,
      0.6644, 0.7028, 0.6644, 0.7716, 0.7716, 0.685, 0.685, 0.685, 0.685, 0.7716, 0.7716, 0.7716, 0.7716,
      0.7716, 0.7908, 0.7908, 0.7908, 0.7908, 0.7908, 0.7908, 0.8658, 0.8658, 0.8658, 0.8658, 0.8658,
      0.8658, 0.8658, 0.8658, 0.8658, 0.8658, 0.8658, 0.8658, 0.871, 0.897, 0.871, 0.9278, 0.9278, 0.9312,
      0.9312, 0.9312, 0.9312, 0.94, 0.941, 0.941, 0.941, 0.941, 0.941, 0.941, 0.952, 0.952, 0.952, 0.952,
      0.952, 0.952, 0.952, 0.952, 0.952, 0.952, 0.952, 0.952, 0.952, 0.952, 0.952, 0.9534, 0.9534, 0.9534,
      0.9534, 0.9534, 0.9534, 0.9534, 0.9534, 0.9534, 0.9584, 0.9584, 0.9584, 0.9584, 0.9584]
    by_fit: [0.4188, 0.4444, 0.4444, 0.4444, 0.4444, 0.4444, 0.4444, 0.577, 0.577, 0.577, 0.577, 0.577,
      0.577, 0.577, 0.577, 0.577, 0.577, 0.577, 0.577, 0.577, 0.577, 0.577, 0.577, 0.577, 0.577, 0.577,
      0.577, 0.577, 0.577, 0.577, 0.577, 0.577, 0.577, 0.6212, 0.6212, 0.644, 0.644, 0.644, 0.6462, 0.6462,
      0.6462, 0.6672, 0.6672, 0.6672, 0.6672, 0.6672, 0.6672, 0.6672, 0.6672, 0.6672, 0.6672, 0.6672,
      0.6672, 0.6672, 0.7028, 0.7028, 0.7028, 0.7028, 0.7716, 0.7716, 0.7716, 0.7716, 0.7716, 0.7716,
      0.7716, 0.7716, 0.7716, 0.7908, 0.7908, 0.7908, 0.7908, 0.7908, 0.7908, 0.7908, 0.7908, 0.8658,
      0.8658, 0.8658, 0.8658, 0.8658, 0.8658, 0.871, 0.871, 0.897, 0.897, 0.9278, 0.9278, 0.9278, 0.9312,
      0.94, 0.94, 0.941, 0.941, 0.952, 0.952, 0.952, 0.952, 0.952, 0.952, 0.952, 0.952, 0.952, 0.952,
      0.952, 0.952, 0.952, 0.952, 0.952, 0.9534, 0.9534, 0.9534, 0.9534, 0.9534, 0.9534, 0.9546, 0.9562,
      0.9584, 0.9584, 0.9584, 0.9584]
    fit_seconds: 0.0022416039999981763
    accuracy: 0.9584
    fresh_accuracy: 0.5108
  twin: 2decafe9
  origin: a69a8e1e
  checksum: 68000cc9c898
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [1, 3, 4, 6, 9, 10, 16, 17, 19, 20, 25, 26, 28, 30, 34, 37, 40, 41]
    by_iteration: [0.4188, 0.4444, 0.413, 0.4308, 0.4014, 0.4128, 0.444, 0.577, 0.4262, 0.4498, 0.4784,
      0.4098, 0.4116, 0.4484, 0.402, 0.431, 0.4362, 0.4298, 0.4802, 0.4138, 0.4538, 0.5022, 0.4192, 0.4334,
      0.4984, 0.4114, 0.4144, 0.4328, 0.4128, 0.4252, 0.4838, 0.4068, 0.4396, 0.482, 0.4876, 0.5822, 0.4478,
      0.5066, 0.5438, 0.5358, 0.432, 0.429, 0.4076, 0.5848, 0.4246, 0.4156, 0.4308, 0.4236, 0.5544, 0.4316,
      0.4714, 0.4746, 0.4486, 0.419, 0.436, 0.4408, 0.431, 0.4146, 0.4882, 0.4826, 0.4652, 0.6302, 0.4152,
      0.4466, 0.4368, 0.412, 0.4202, 0.4124, 0.6984, 0.6028, 0.5698, 0.4964, 0.4944, 0.414, 0.4668, 0.403,
      0.5174, 0.4224, 0.5086, 0.4246, 0.821, 0.7356, 0.5666, 0.4248, 0.4808, 0.4322, 0.4156, 0.4132, 0.441,
      0.4374, 0.469, 0.4282, 0.711, 0.5478, 0.4234, 0.404, 0.4998, 0.6584, 0.45, 0.505]
    by_fit: [0.4188, 0.4444, 0.4444, 0.4444, 0.4444, 0.4444, 0.4444, 0.577, 0.577, 0.577, 0.577, 0.577,
      0.577, 0.577, 0.577, 0.577, 0.577, 0.577, 0.577, 0.577, 0.577, 0.577, 0.577, 0.577, 0.577, 0.577,
      0.577, 0.577, 0.577, 0.577, 0.577, 0.577, 0.577, 0.577, 0.577, 0.5822, 0.5822, 0.5822, 0.5822, 0.5822,
      0.5822, 0.5822, 0.5822, 0.5848, 0.5848, 0.5848, 0.5848, 0.5848, 0.5848, 0.5848, 0.5848, 0.5848,
      0.5848, 0.5848, 0.5848, 0.5848, 0.5848, 0.5848, 0.5848, 0.5848, 0.5848, 0.6302, 0.6302, 0.6302,
      0.6302, 0.6302, 0.6302, 0.6302, 0.6984, 0.6984, 0.6984, 0.6984, 0.6984, 0.6984, 0.6984, 0.6984,
      0.6984, 0.6984, 0.6984, 0.6984, 0.821, 0.821, 0.821, 0.821, 0.821, 0.821, 0.821, 0.821, 0.821, 0.821,
      0.821, 0.821, 0.821, 0.821, 0.821, 0.821, 0.821, 0.821, 0.821, 0.821]
    fit_seconds: 0.0027670280000009484
    accuracy: 0.821
    fresh_accuracy: 0.3676
  twin: 394b98cf
  origin: a69a8e1e
  checksum: 5f36b04768aa
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0038145629999988273
    accuracy: 0.4328
    fresh_accuracy: 0.4062
  twin: f2cdb1fc
  origin: a69a8e1e
  checksum: 6899d7af82ed
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 5, 7, 9, 12, 14, 15, 17, 20, 23, 25, 26, 27, 31, 37, 39, 40, 41]
    by_iteration: [0.6642, 0.786, 0.7012, 0.7012, 0.7012, 0.7012, 0.7012, 0.7012, 0.7012, 0.7012, 0.7434,
      0.7434, 0.7434, 0.7434, 0.7434, 0.8172, 0.8172, 0.8172, 0.8172, 0.8172, 0.8172, 0.8172, 0.8172,
      0.8172, 0.8172, 0.8202, 0.8268, 0.852, 0.8586, 0.8586, 0.8586, 0.8586, 0.8586, 0.8586, 0.8586, 0.8586,
      0.8604, 0.8604, 0.8604, 0.8586, 0.8586, 0.8586, 0.8586, 0.8586, 0.8586, 0.8592, 0.8592, 0.8604,
      0.8604, 0.8604, 0.8604, 0.8604, 0.8604, 0.8604, 0.8626, 0.8626, 0.8626, 0.8626, 0.8662, 0.8662,
      0.8662, 0.8662, 0.8662, 0.8662, 0.8662, 0.8662, 0.8662, 0.8662, 0.8662, 0.8662, 0.8982, 0.8982,
      0.8982, 0.8982, 0.8982, 0.9022, 0.9022, 0.9022, 0.9022, 0.9022, 0.9022, 0.9022, 0.9688, 0.9688,
      0.9688, 0.9712, 0.9712, 0.9712, 0.9712, 0.9712, 0.9714, 0.9714, 0.9714, 0.9714, 0.976, 0.976, 0.976,
      0.976, 0.976, 0.9774]
    by_fit: [0.501, 0.5582, 0.5582, 0.5632, 0.5632, 0.5632, 0.5632, 0.5632, 0.5632, 0.6642, 0.6642, 0.786,
      0.786, 0.786, 0.786, 0.786, 0.786, 0.786, 0.786, 0.786, 0.786, 0.786, 0.786, 0.786, 0.786, 0.786,
      0.786, 0.8172, 0.8172, 0.8172, 0.8172, 0.8172, 0.8172, 0.8172, 0.8172, 0.8202, 0.8268, 0.852, 0.852,
      0.852, 0.8586, 0.8586, 0.8586, 0.8586, 0.8586, 0.8586, 0.8586, 0.8586, 0.8604, 0.8604, 0.8604, 0.8604,
      0.8604, 0.8604, 0.8604, 0.8604, 0.8604, 0.8604, 0.8604, 0.8604, 0.8604, 0.8604, 0.8604, 0.8604,
      0.8604, 0.8604, 0.8626, 0.8626, 0.8626, 0.8626, 0.8626, 0.8662, 0.8662, 0.8662, 0.8662, 0.8662,
      0.8662, 0.8662, 0.8662, 0.8662, 0.8662, 0.8662, 0.8662, 0.8982, 0.8982, 0.8982, 0.8982, 0.8982,
      0.9022, 0.9022, 0.9022, 0.9022, 0.9022, 0.9022, 0.9688, 0.9688, 0.9688, 0.9688, 0.9712, 0.9712,
      0.9712, 0.9714, 0.9714, 0.9714, 0.976, 0.976, 0.976, 0.976, 0.976, 0.976, 0.976, 0.976, 0.976, 0.976,
      0.9774]
    fit_seconds: 0.0027179880000005596
    accuracy: 0.9774
    fresh_accuracy: 0.5384
  twin: 2decafe9
  origin: a69a8e1e
  checksum: 45d9996fcaec
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [2, 5, 6, 9, 14, 15, 17, 20, 23, 24, 25, 29, 30, 31, 38, 39, 40, 41]
    by_iteration: [0.501, 0.5582, 0.5404, 0.5632, 0.5132, 0.5158, 0.4544, 0.5364, 0.5584, 0.6642, 0.6158,
      0.5184, 0.4706, 0.8494, 0.5522, 0.7784, 0.473, 0.5506, 0.4284, 0.4824, 0.5694, 0.4632, 0.4606, 0.5784,
      0.637, 0.472, 0.544, 0.5498, 0.482, 0.5166, 0.4724, 0.451, 0.917, 0.5004, 0.473, 0.4784, 0.7756,
      0.5124, 0.5318, 0.499, 0.4448, 0.8094, 0.6922, 0.5332, 0.6264, 0.4984, 0.5956, 0.5756, 0.474, 0.4352,
      0.4638, 0.5826, 0.5554, 0.6216, 0.46, 0.4368, 0.4434, 0.6682, 0.5396, 0.551, 0.6156, 0.594, 0.4966,
      0.5646, 0.5034, 0.4582, 0.5318, 0.6266, 0.6208, 0.4336, 0.6458, 0.608, 0.6556, 0.613, 0.5732, 0.4872,
      0.4466, 0.499, 0.4642, 0.6234, 0.435, 0.5026, 0.7894, 0.7512, 0.556, 0.5472, 0.6162, 0.6494, 0.5366,
      0.4504, 0.5072, 0.4814, 0.6538, 0.6374, 0.8472, 0.5652, 0.4384, 0.7796, 0.7804, 0.5694]
    by_fit: [0.501, 0.5582, 0.5582, 0.5632, 0.5632, 0.5632, 0.5632, 0.5632, 0.5632, 0.6642, 0.6642, 0.6642,
      0.6642, 0.8494, 0.8494, 0.8494, 0.8494, 0.8494, 0.8494, 0.8494, 0.8494, 0.8494, 0.8494, 0.8494,
      0.8494, 0.8494, 0.8494, 0.8494, 0.8494, 0.8494, 0.8494, 0.8494, 0.917, 0.917, 0.917, 0.917, 0.917,
      0.917, 0.917, 0.917, 0.917, 0.917, 0.917, 0.917, 0.917, 0.917, 0.917, 0.917, 0.917, 0.917, 0.917,
      0.917, 0.917, 0.917, 0.917, 0.917, 0.917, 0.917, 0.917, 0.917, 0.917, 0.917, 0.917, 0.917, 0.917,
      0.917, 0.917, 0.917, 0.917, 0.917, 0.917, 0.917, 0.917, 0.917, 0.917, 0.917, 0.917, 0.917, 0.917,
      0.917, 0.917, 0.917, 0.917, 0.917, 0.917, 0.917, 0.917, 0.917, 0.917, 0.917, 0.917, 0.917, 0.917,
      0.917, 0.917, 0.917, 0.917, 0.917, 0.917, 0.917]
    fit_seconds: 0.002020619000006718
    accuracy: 0.917
    fresh_accuracy: 0.5338
  twin: 394b98cf
  origin: a69a8e1e
  checksum: 144fec7c1a98
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.00258986400000083
    accuracy: 0.5392
    fresh_accuracy: 0.4482
  twin: f2cdb1fc
  origin: a69a8e1e
  checksum: e76be7f0a353
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 4, 6, 8, 10, 12, 13, 14, 15, 17, 20, 23, 24, 25, 29, 31, 37, 39, 40, 41]
    by_iteration: [0.6654, 0.6654, 0.729, 0.6946, 0.729, 0.729, 0.729, 0.729, 0.729, 0.7618, 0.7618, 0.7618,
      0.7618, 0.8672, 0.8672, 0.8672, 0.8672, 0.8672, 0.8698, 0.8672, 0.8966, 0.8682, 0.883, 0.8816, 0.8816,
      0.8816, 0.8844, 0.8844, 0.8844, 0.8864, 0.8864, 0.8844, 0.8878, 0.8948, 0.8878, 0.9082, 0.9082,
      0.9082, 0.9082, 0.9124, 0.9124, 0.9124, 0.9124, 0.9124, 0.9124, 0.9204, 0.9204, 0.9204, 0.925, 0.9254,
      0.9264, 0.9264, 0.9264, 0.9286, 0.9736, 0.9736, 0.9736, 0.9736, 0.9736, 0.9736, 0.9736, 0.9742,
      0.9742, 0.9742, 0.9742, 0.9742, 0.9742, 0.9742, 0.9742, 0.9742, 0.9742, 0.9742, 0.9742, 0.9762,
      0.9762, 0.9762, 0.9762, 0.9776, 0.9776, 0.9776, 0.9796, 0.9892, 0.9892, 0.9872, 0.9892, 0.9892,
      0.9892, 0.9892, 0.9892, 0.9894, 0.9894, 0.9898, 0.9898, 0.9904, 0.9904, 0.9904, 0.9902, 0.9904,
      0.9904, 0.9904]
    by_fit: [0.475, 0.6654, 0.6654, 0.6654, 0.6654, 0.6654, 0.6654, 0.6654, 0.6654, 0.6654, 0.6654, 0.6654,
      0.6654, 0.6654, 0.6654, 0.6654, 0.6654, 0.6654, 0.6654, 0.729, 0.729, 0.729, 0.729, 0.729, 0.729,
      0.729, 0.729, 0.729, 0.729, 0.729, 0.729, 0.729, 0.729, 0.729, 0.729, 0.729, 0.729, 0.7618, 0.7618,
      0.7618, 0.7618, 0.8672, 0.8672, 0.8672, 0.8672, 0.8698, 0.8698, 0.8966, 0.8966, 0.8966, 0.8966,
      0.8966, 0.8966, 0.8966, 0.8966, 0.8966, 0.8966, 0.8966, 0.8966, 0.8966, 0.8966, 0.9082, 0.9082,
      0.9082, 0.909, 0.9124, 0.9124, 0.9124, 0.9124, 0.9124, 0.9124, 0.9124, 0.9124, 0.9204, 0.9204, 0.9204,
      0.9204, 0.925, 0.925, 0.925, 0.9254, 0.9264, 0.9286, 0.9706, 0.9706, 0.9736, 0.9736, 0.9736, 0.9736,
      0.9736, 0.9736, 0.9736, 0.9742, 0.9742, 0.9742, 0.9742, 0.9742, 0.9742, 0.9742, 0.9742, 0.9762,
      0.9762, 0.9762, 0.9762, 0.9762, 0.9762, 0.9776, 0.9796, 0.9892, 0.9892, 0.9892, 0.9892, 0.9892,
      0.9892, 0.9892, 0.9892, 0.9892, 0.9892, 0.9892, 0.9894, 0.9894, 0.9894, 0.9894, 0.9898, 0.9904,
      0.9904, 0.9904, 0.9904, 0.9904, 0.9904, 0.9904, 0.9904, 0.9904]
    fit_seconds: 0.00267415399997617
    accuracy: 0.9904
    fresh_accuracy: 0.445
  twin: 2decafe9
  origin: a69a8e1e
  checksum: e62e5f02dcae
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [1, 6, 7, 9, 12, 14, 15, 17, 22, 23, 24, 25, 28, 29, 32, 37, 39]
    by_iteration: [0.475, 0.6654, 0.4848, 0.4886, 0.6438, 0.4574, 0.4892, 0.4288, 0.4668, 0.479, 0.4838,
      0.4638, 0.6964, 0.4604, 0.4332, 0.4642, 0.433, 0.438, 0.4182, 0.4442, 0.5464, 0.506, 0.7224, 0.4458,
      0.7458, 0.4638, 0.5008, 0.5216, 0.432, 0.474, 0.4538, 0.562, 0.496, 0.503, 0.6132, 0.4962, 0.5512,
      0.5502, 0.555, 0.4084, 0.4982, 0.475, 0.523, 0.4422, 0.4454, 0.45, 0.4234, 0.4598, 0.6074, 0.5126,
      0.4584, 0.4534, 0.418, 0.565, 0.5372, 0.6768, 0.5268, 0.4124, 0.4664, 0.5394, 0.535, 0.459, 0.424,
      0.5802, 0.4866, 0.4828, 0.407, 0.5032, 0.6466, 0.4338, 0.4386, 0.5518, 0.4152, 0.4692, 0.4218, 0.5234,
      0.419, 0.4418, 0.5234, 0.5592, 0.6404, 0.4284, 0.5164, 0.455, 0.4366, 0.4974, 0.477, 0.4594, 0.4886,
      0.6034, 0.444, 0.4366, 0.519, 0.5426, 0.5228, 0.4938, 0.5384, 0.5662, 0.4752, 0.477]
    by_fit: [0.475, 0.6654, 0.6654, 0.6654, 0.6654, 0.6654, 0.6654, 0.6654, 0.6654, 0.6654, 0.6654, 0.6654,
      0.6964, 0.6964, 0.6964, 0.6964, 0.6964, 0.6964, 0.6964, 0.6964, 0.6964, 0.6964, 0.7224, 0.7224,
      0.7458, 0.7458, 0.7458, 0.7458, 0.7458, 0.7458, 0.7458, 0.7458, 0.7458, 0.7458, 0.7458, 0.7458,
      0.7458, 0.7458, 0.7458, 0.7458, 0.7458, 0.7458, 0.7458, 0.7458, 0.7458, 0.7458, 0.7458, 0.7458,
      0.7458, 0.7458, 0.7458, 0.7458, 0.7458, 0.7458, 0.7458, 0.7458, 0.7458, 0.7458, 0.7458, 0.7458,
      0.7458, 0.7458, 0.7458, 0.7458, 0.7458, 0.7458, 0.7458, 0.7458, 0.7458, 0.7458, 0.7458, 0.7458,
      0.7458, 0.7458, 0.7458, 0.7458, 0.7458, 0.7458, 0.7458, 0.7458, 0.7458, 0.7458, 0.7458, 0.7458,
      0.7458, 0.7458, 0.7458, 0.7458, 0.7458, 0.7458, 0.7458, 0.7458, 0.7458, 0.7458, 0.7458, 0.7458,
      0.7458, 0.7458, 0.7458, 0.7458]
    fit_seconds: 0.003300909999978785
    accuracy: 0.7458
    fresh_accuracy: 0.5054
  twin: 394b98cf
  origin: a69a8e1e
  checksum: 69590757402c
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.002829034999990654
    accuracy: 0.4754
    fresh_accuracy: 0.4562
  twin: f2cdb1fc
  origin: a69a8e1e
  checksum: 19e7343a0aba
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.1
    classifier: NB
    selector: GA-LVW
  result:
    features: [1, 4, 6, 7, 8, 10, 12, 13, 14, 15, 16, 17, 22, 24, 25, 29, 30, 39]
    by_iteration: [0.5256, 0.5276, 0.5362, 0.5362, 0.5362, 0.5374, 0.5374, 0.5374, 0.5374, 0.5384, 0.5384,
      0.5384, 0.5384, 0.5384, 0.5384, 0.5384, 0.5384, 0.5384, 0.5384, 0.5384, 0.5384, 0.5384, 0.5384,
      0.5384, 0.5384, 0.5384, 0.5498, 0.5498, 0.5384, 0.5384, 0.5384, 0.5384, 0.5498, 0.5498, 0.5498,
      0.5498, 0.5498, 0.5498, 0.576, 0.576, 0.576, 0.576, 0.579, 0.621, 0.621, 0.6258, 0.6258, 0.6258,
      0.6258, 0.6258, 0.6258, 0.7176, 0.7176, 0.7176, 0.7176, 0.7196, 0.7238, 0.7202, 0.7202, 0.7258,
      0.7258, 0.7258, 0.7258, 0.7258, 0.7534, 0.7534, 0.7534, 0.7534, 0.7534, 0.7534, 0.7534, 0.7756,
      0.7756, 0.7756, 0.7756, 0.7756, 0.7756, 0.7756, 0.7756, 0.7756, 0.7756, 0.7756, 0.7756, 0.7756,
      0.7756, 0.7756, 0.7756, 0.7756, 0.7756, 0.7756, 0.7756, 0.7756, 0.7756, 0.7756, 0.7756, 0.7756,
      0.7756, 0.7756, 0.7756, 0.7756]
    by_fit: [0.4228, 0.4872, 0.4872, 0.4872, 0.4872, 0.4872, 0.5234, 0.5256, 0.5256, 0.5256, 0.5256, 0.5256,
      0.5276, 0.5276, 0.5276, 0.5276, 0.5276, 0.5276, 0.5276, 0.5276, 0.5362, 0.5362, 0.5362, 0.5362,
      0.5362, 0.5362, 0.5362, 0.5362, 0.5362, 0.5362, 0.5362, 0.5362, 0.5362, 0.5362, 0.5374, 0.5374,
      0.5374, 0.5374, 0.5374, 0.5374, 0.5374, 0.5374, 0.5374, 0.5384, 0.5384, 0.5384, 0.5384, 0.5384,
      0.5384, 0.5384, 0.5384, 0.5384, 0.5384, 0.5384, 0.5384, 0.5384, 0.5498, 0.5498, 0.5498, 0.5498,
      0.5498, 0.5498, 0.5498, 0.5498, 0.576, 0.576, 0.576, 0.576, 0.576, 0.576, 0.576, 0.579, 0.579, 0.621,
      0.621, 0.621, 0.6258, 0.6258, 0.6258, 0.6258, 0.6258, 0.7176, 0.7178, 0.7196, 0.7196, 0.7238, 0.7238,
      0.7238, 0.7238, 0.7238, 0.7258, 0.7258, 0.7534, 0.7534, 0.7534, 0.7756, 0.7756, 0.7756, 0.7756,
      0.7756, 0.7756, 0.7756, 0.7756, 0.7756, 0.7756, 0.7756, 0.7756, 0.7756, 0.7756, 0.7756, 0.7756,
      0.7756, 0.7756, 0.7756, 0.7756, 0.7756, 0.7756]
    fit_seconds: 0.003687073999998347
    accuracy: 0.7756
    fresh_accuracy: 0.518
  twin: bd21584e
  origin: a69a8e1e
  checksum: 96d7f3574a5b
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.1
    classifier: NB
    selector: LVW
  result:
    features: [3, 7, 13, 14, 16, 17, 24, 25, 30, 32, 37, 38]
    by_iteration: [0.4228, 0.4872, 0.4008, 0.425, 0.421, 0.4242, 0.5234, 0.5256, 0.4006, 0.494, 0.4838,
      0.4194, 0.4224, 0.4278, 0.4118, 0.4238, 0.4104, 0.4044, 0.4992, 0.4268, 0.411, 0.5126, 0.429, 0.504,
      0.5228, 0.4238, 0.4248, 0.407, 0.405, 0.4026, 0.5144, 0.415, 0.4028, 0.5154, 0.5132, 0.51, 0.4016,
      0.512, 0.5184, 0.5378, 0.4088, 0.4974, 0.4238, 0.5284, 0.4222, 0.4, 0.41, 0.519, 0.5338, 0.4112,
      0.5188, 0.511, 0.506, 0.409, 0.5192, 0.4972, 0.499, 0.426, 0.5128, 0.5214, 0.4074, 0.4888, 0.4186,
      0.4922, 0.4252, 0.4242, 0.4002, 0.4166, 0.5732, 0.4996, 0.5308, 0.5164, 0.482, 0.4232, 0.5102, 0.4124,
      0.4946, 0.423, 0.4924, 0.403, 0.5334, 0.5086, 0.5198, 0.428, 0.513, 0.412, 0.4098, 0.4018, 0.4044,
      0.4158, 0.4006, 0.4158, 0.6328, 0.5012, 0.4286, 0.401, 0.4276, 0.5466, 0.4986, 0.496]
    by_fit: [0.4228, 0.4872, 0.4872, 0.4872, 0.4872, 0.4872, 0.5234, 0.5256, 0.5256, 0.5256, 0.5256, 0.5256,
      0.5256, 0.5256, 0.5256, 0.5256, 0.5256, 0.5256, 0.5256, 0.5256, 0.5256, 0.5256, 0.5256, 0.5256,
      0.5256, 0.5256, 0.5256, 0.5256, 0.5256, 0.5256, 0.5256, 0.5256, 0.5256, 0.5256, 0.5256, 0.5256,
      0.5256, 0.5256, 0.5256, 0.5378, 0.5378, 0.5378, 0.5378, 0.5378, 0.5378, 0.5378, 0.5378, 0.5378,
      0.5378, 0.5378, 0.5378, 0.5378, 0.5378, 0.5378, 0.5378, 0.5378, 0.5378, 0.5378, 0.5378, 0.5378,
      0.5378, 0.5378, 0.5378, 0.5378, 0.5378, 0.5378, 0.5378, 0.5378, 0.5732, 0.5732, 0.5732, 0.5732,
      0.5732, 0.5732, 0.5732, 0.5732, 0.5732, 0.5732, 0.5732, 0.5732, 0.5732, 0.5732, 0.5732, 0.5732,
      0.5732, 0.5732, 0.5732, 0.5732, 0.5732, 0.5732, 0.5732, 0.5732, 0.6328, 0.6328, 0.6328, 0.6328,
      0.6328, 0.6328, 0.6328, 0.6328]
    fit_seconds: 0.003187617000001808
    accuracy: 0.6328
    fresh_accuracy: 0.425
  twin: a594fe9e
  origin: a69a8e1e
  checksum: 82533daae2cd
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.1
    classifier: NB
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.005130920999995681
    accuracy: 0.4268
    fresh_accuracy: 0.4166
  twin: f7f714b0
  origin: a69a8e1e
  checksum: f056bf0e323f
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.1
    classifier: NB
    selector: GA-LVW
  result:
    features: [1, 4, 8, 10, 14, 17, 18, 25, 37, 39, 41]
    by_iteration: [0.6526, 0.7162, 0.6936, 0.6936, 0.825, 0.825, 0.825, 0.825, 0.825, 0.825, 0.8302, 0.8302,
      0.8302, 0.833, 0.833, 0.833, 0.8356, 0.8374, 0.8374, 0.8374, 0.8374, 0.8374, 0.8374, 0.8374, 0.8374,
      0.8374, 0.8458, 0.8458, 0.8462, 0.8584, 0.8584, 0.8584, 0.858, 0.86, 0.86, 0.86, 0.86, 0.86, 0.86,
      0.86, 0.86, 0.86, 0.86, 0.86, 0.86, 0.86, 0.86, 0.86, 0.8812, 0.8812, 0.8812, 0.884, 0.8918, 0.8918,
      0.8946, 0.8946, 0.8946, 0.8946, 0.8918, 0.8942, 0.8942, 0.8974, 0.8974, 0.8942, 0.8942, 0.8942,
      0.8942, 0.8942, 0.8942, 0.8942, 0.9006, 0.9006, 0.9038, 0.9038, 0.9038, 0.9038, 0.9038, 0.9038,
      0.9038, 0.9038, 0.9038, 0.9038, 0.9098, 0.9098, 0.9098, 0.9214, 0.9214, 0.9214, 0.9214, 0.9214,
      0.9288, 0.9288, 0.9288, 0.9288, 0.9302, 0.937, 0.937, 0.937, 0.937, 0.937]
    by_fit: [0.5784, 0.6508, 0.6508, 0.6508, 0.6508, 0.6508, 0.6508, 0.6508, 0.6526, 0.6526, 0.6874, 0.6874,
      0.6874, 0.6874, 0.7162, 0.7162, 0.7162, 0.7162, 0.7162, 0.7162, 0.7162, 0.7162, 0.7162, 0.7162,
      0.825, 0.825, 0.825, 0.8302, 0.8302, 0.833, 0.833, 0.833, 0.833, 0.8356, 0.8362, 0.8362, 0.8374,
      0.8374, 0.8374, 0.8374, 0.8374, 0.8374, 0.8374, 0.8458, 0.8458, 0.8458, 0.8462, 0.8462, 0.8584,
      0.8584, 0.8584, 0.8584, 0.8584, 0.8584, 0.8584, 0.86, 0.86, 0.86, 0.86, 0.86, 0.86, 0.86, 0.86,
      0.86, 0.86, 0.86, 0.86, 0.86, 0.86, 0.86, 0.86, 0.86, 0.86, 0.8812, 0.8812, 0.8812, 0.8812, 0.8812,
      0.8812, 0.8812, 0.884, 0.8918, 0.8918, 0.8918, 0.8946, 0.8946, 0.8946, 0.8946, 0.8946, 0.8946, 0.8946,
      0.8946, 0.8946, 0.8946, 0.8946, 0.8946, 0.8974, 0.8974, 0.8974, 0.8974, 0.8974, 0.8974, 0.8974,
      0.8974, 0.9006, 0.9006, 0.9038, 0.9038, 0.9038, 0.9038, 0.9038, 0.9038, 0.9038, 0.9038, 0.9098,
      0.9098, 0.9098, 0.9098, 0.9098, 0.9214, 0.9214, 0.9288, 0.9288, 0.9288, 0.9288, 0.9288, 0.9302,
      0.937, 0.937, 0.937, 0.937, 0.937, 0.937, 0.937, 0.937, 0.937]
    fit_seconds: 0.003083771999996543
    accuracy: 0.937
    fresh_accuracy: 0.5488
  twin: bd21584e
  origin: a69a8e1e
  checksum: 4a8868343aa7
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.1
    classifier: NB
    selector: LVW
  result:
    features: [1, 3, 4, 5, 6, 7, 11, 13, 18, 19, 24, 25, 26, 30, 31, 32, 37, 38, 39]
    by_iteration: [0.5784, 0.6508, 0.6196, 0.5966, 0.502, 0.4588, 0.4838, 0.5894, 0.6526, 0.4672, 0.591,
      0.5914, 0.4882, 0.7902, 0.6206, 0.682, 0.4704, 0.4248, 0.4736, 0.4352, 0.5514, 0.4198, 0.4906, 0.5944,
      0.7104, 0.5606, 0.5522, 0.5274, 0.4992, 0.5554, 0.4518, 0.4686, 0.7384, 0.473, 0.4696, 0.507, 0.8202,
      0.587, 0.5644, 0.5968, 0.4986, 0.6656, 0.648, 0.6092, 0.6024, 0.4572, 0.5368, 0.5946, 0.4984, 0.5022,
      0.4832, 0.4714, 0.4938, 0.6486, 0.4888, 0.4844, 0.4302, 0.5844, 0.4804, 0.5682, 0.6236, 0.5422,
      0.4814, 0.6388, 0.5398, 0.4742, 0.6176, 0.706, 0.6284, 0.4774, 0.477, 0.6176, 0.621, 0.6276, 0.612,
      0.4964, 0.4308, 0.4128, 0.4896, 0.6516, 0.4614, 0.5586, 0.765, 0.4358, 0.6156, 0.5504, 0.4384, 0.7204,
      0.4928, 0.4476, 0.4764, 0.4852, 0.6358, 0.6104, 0.8042, 0.6016, 0.4768, 0.4072, 0.8092, 0.599]
    by_fit: [0.5784, 0.6508, 0.6508, 0.6508, 0.6508, 0.6508, 0.6508, 0.6508, 0.6526, 0.6526, 0.6526, 0.6526,
      0.6526, 0.7902, 0.7902, 0.7902, 0.7902, 0.7902, 0.7902, 0.7902, 0.7902, 0.7902, 0.7902, 0.7902,
      0.7902, 0.7902, 0.7902, 0.7902, 0.7902, 0.7902, 0.7902, 0.7902, 0.7902, 0.7902, 0.7902, 0.7902,
      0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202,
      0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202,
      0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202,
      0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202,
      0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202, 0.8202,
      0.8202, 0.8202, 0.8202, 0.8202]
    fit_seconds: 0.0031617980000078205
    accuracy: 0.8202
    fresh_accuracy: 0.4862
  twin: a594fe9e
  origin: a69a8e1e
  checksum: 536f05a3c4fa
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.1
    classifier: NB
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.004028734999991457
    accuracy: 0.5164
    fresh_accuracy: 0.479
  twin: f7f714b0
  origin: a69a8e1e
  checksum: a07c9ead67bd
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.1
    classifier: NB
    selector: GA-LVW
  result:
    features: [5, 6, 7, 8, 10, 15, 17, 19, 20, 24, 25, 26, 29, 30, 31, 37, 39, 40, 41]
    by_iteration: [0.5402, 0.5402, 0.5418, 0.5402, 0.6084, 0.6084, 0.6084, 0.6156, 0.6156, 0.6384, 0.6384,
      0.6384, 0.6384, 0.6548, 0.6706, 0.6548, 0.6548, 0.6706, 0.6706, 0.6706, 0.6792, 0.6548, 0.6632,
      0.6548, 0.6548, 0.6548, 0.6548, 0.6548, 0.661, 0.661, 0.6614, 0.6614, 0.6614, 0.6628, 0.6614, 0.6776,
      0.6776, 0.6776, 0.6776, 0.687, 0.687, 0.687, 0.6898, 0.6918, 0.6918, 0.693, 0.693, 0.693, 0.6978,
      0.699, 0.6978, 0.6978, 0.6978, 0.6982, 0.6978, 0.6978, 0.6978, 0.6978, 0.6978, 0.6978, 0.6978, 0.6986,
      0.6986, 0.6986, 0.6986, 0.6986, 0.6986, 0.6986, 0.6986, 0.6986, 0.6986, 0.6988, 0.6988, 0.6988,
      0.699, 0.699, 0.699, 0.6994, 0.6994, 0.6994, 0.7036, 0.7058, 0.7058, 0.7102, 0.7102, 0.7102, 0.7102,
      0.7102, 0.7102, 0.7112, 0.7112, 0.712, 0.712, 0.712, 0.712, 0.7112, 0.7112, 0.7112, 0.713, 0.713]
    by_fit: [0.45, 0.5402, 0.5402, 0.5402, 0.5402, 0.5402, 0.5402, 0.5402, 0.5402, 0.5402, 0.5402, 0.5402,
      0.5402, 0.5402, 0.5402, 0.5402, 0.5402, 0.5402, 0.5402, 0.5402, 0.5402, 0.5418, 0.5418, 0.5418,
      0.5418, 0.5418, 0.5418, 0.5418, 0.5418, 0.5418, 0.5418, 0.5418, 0.5418, 0.6084, 0.6084, 0.6084,
      0.6084, 0.6084, 0.6084, 0.6084, 0.6138, 0.6156, 0.6156, 0.6156, 0.6156, 0.6156, 0.6156, 0.6384,
      0.6384, 0.6384, 0.6384, 0.6548, 0.6548, 0.6548, 0.6548, 0.6706, 0.6706, 0.6706, 0.6706, 0.6722,
      0.6792, 0.6792, 0.6792, 0.6792, 0.6792, 0.6792, 0.6792, 0.6792, 0.6792, 0.6792, 0.6792, 0.6792,
      0.6792, 0.6792, 0.6792, 0.6792, 0.6792, 0.6792, 0.687, 0.687, 0.687, 0.687, 0.687, 0.6898, 0.6898,
      0.6898, 0.6918, 0.6918, 0.693, 0.693, 0.693, 0.693, 0.693, 0.6978, 0.6978, 0.6978, 0.699, 0.699,
      0.699, 0.699, 0.699, 0.699, 0.699, 0.699, 0.699, 0.699, 0.699, 0.699, 0.699, 0.699, 0.699, 0.699,
      0.699, 0.699, 0.699, 0.699, 0.699, 0.699, 0.699, 0.6994, 0.7036, 0.7036, 0.7058, 0.7058, 0.7058,
      0.7058, 0.7058, 0.7102, 0.7102, 0.7102, 0.7102, 0.7112, 0.7112, 0.7112, 0.712, 0.712, 0.712, 0.712,
      0.712, 0.713, 0.713]
    fit_seconds: 0.004975609000013037
    accuracy: 0.713
    fresh_accuracy: 0.5752
  twin: bd21584e
  origin: a69a8e1e
  checksum: 384b2b12dce7
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.1
    classifier: NB
    selector: LVW
  result:
    features: [4, 5, 7, 8, 12, 15, 16, 18, 22, 23, 24, 25, 27, 30, 31, 36, 38, 39, 40, 41]
    by_iteration: [0.45, 0.5402, 0.4436, 0.4664, 0.4802, 0.453, 0.4522, 0.4438, 0.4554, 0.4412, 0.4464,
      0.449, 0.4784, 0.4486, 0.4412, 0.4368, 0.4448, 0.4334, 0.4522, 0.454, 0.4672, 0.44, 0.502, 0.4506,
      0.505, 0.4498, 0.4674, 0.4298, 0.4386, 0.4526, 0.453, 0.4672, 0.4534, 0.4758, 0.563, 0.4492, 0.4582,
      0.4462, 0.5286, 0.4434, 0.4576, 0.448, 0.45, 0.4518, 0.445, 0.441, 0.4398, 0.4524, 0.485, 0.46,
      0.4466, 0.4372, 0.4246, 0.5254, 0.4616, 0.421, 0.4592, 0.4446, 0.4348, 0.4848, 0.5012, 0.4324, 0.4446,
      0.5042, 0.4518, 0.4494, 0.4442, 0.4566, 0.5392, 0.4288, 0.448, 0.4494, 0.4418, 0.4516, 0.4388, 0.4714,
      0.4486, 0.457, 0.474, 0.5202, 0.4926, 0.455, 0.4806, 0.4528, 0.4488, 0.4484, 0.4484, 0.4452, 0.4494,
      0.477, 0.429, 0.4454, 0.4382, 0.4548, 0.4974, 0.4512, 0.4516, 0.5176, 0.4452, 0.4506]
    by_fit: [0.45, 0.5402, 0.5402, 0.5402, 0.5402, 0.5402, 0.5402, 0.5402, 0.5402, 0.5402, 0.5402, 0.5402,
      0.5402, 0.5402, 0.5402, 0.5402, 0.5402, 0.5402, 0.5402, 0.5402, 0.5402, 0.5402, 0.5402, 0.5402,
      0.5402, 0.5402, 0.5402, 0.5402, 0.5402, 0.5402, 0.5402, 0.5402, 0.5402, 0.5402, 0.563, 0.563, 0.563,
      0.563, 0.563, 0.563, 0.563, 0.563, 0.563, 0.563, 0.563, 0.563, 0.563, 0.563, 0.563, 0.563, 0.563,
      0.563, 0.563, 0.563, 0.563, 0.563, 0.563, 0.563, 0.563, 0.563, 0.563, 0.563, 0.563, 0.563, 0.563,
      0.563, 0.563, 0.563, 0.563, 0.563, 0.563, 0.563, 0.563, 0.563, 0.563, 0.563, 0.563, 0.563, 0.563,
      0.563, 0.563, 0.563, 0.563, 0.563, 0.563, 0.563, 0.563, 0.563, 0.563, 0.563, 0.563, 0.563, 0.563,
      0.563, 0.563, 0.563, 0.563, 0.563, 0.563, 0.563]
    fit_seconds: 0.0043693540000049325
    accuracy: 0.563
    fresh_accuracy: 0.4624
  twin: a594fe9e
  origin: a69a8e1e
  checksum: 6ab1ef54a08b
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.1
    classifier: NB
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.004359104999991814
    accuracy: 0.4498
    fresh_accuracy: 0.4848
  twin: f7f714b0
  origin: a69a8e1e
  checksum: 2b33b9b6085e
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.1
    classifier: SVM
    selector: GA-LVW
  result:
    features: [1, 2, 3, 4, 8, 9, 13, 14, 15, 17, 22, 24, 26, 30, 37, 38, 40]
    by_iteration: [0.4372, 0.4586, 0.4566, 0.4566, 0.4762, 0.4762, 0.4924, 0.4924, 0.4762, 0.491, 0.491,
      0.491, 0.491, 0.491, 0.491, 0.491, 0.491, 0.491, 0.491, 0.491, 0.491, 0.491, 0.491, 0.491, 0.4936,
      0.491, 0.491, 0.491, 0.491, 0.491, 0.491, 0.491, 0.491, 0.491, 0.491, 0.5008, 0.5008, 0.5008, 0.5008,
      0.5008, 0.5008, 0.5048, 0.5048, 0.5048, 0.5048, 0.5048, 0.5088, 0.5088, 0.5088, 0.5088, 0.5088,
      0.511, 0.511, 0.511, 0.511, 0.511, 0.5156, 0.511, 0.5178, 0.5178, 0.5178, 0.5178, 0.5178, 0.5178,
      0.5178, 0.5178, 0.5178, 0.5178, 0.5178, 0.5178, 0.5178, 0.5178, 0.5178, 0.5178, 0.5178, 0.5178,
      0.5178, 0.5178, 0.5178, 0.5178, 0.5178, 0.5178, 0.5178, 0.5178, 0.5178, 0.5178, 0.5178, 0.5178,
      0.5178, 0.5178, 0.5178, 0.5178, 0.5178, 0.5178, 0.5178, 0.5662, 0.5662, 0.5662, 0.5662, 0.5662]
    by_fit: [0.4, 0.4272, 0.4272, 0.4272, 0.4272, 0.4272, 0.4304, 0.4304, 0.4304, 0.4372, 0.4372, 0.4372,
      0.4586, 0.4586, 0.4586, 0.4586, 0.4586, 0.4586, 0.4586, 0.4586, 0.4586, 0.4586, 0.4586, 0.4586,
      0.4586, 0.4586, 0.4586, 0.4586, 0.4586, 0.4586, 0.4762, 0.4762, 0.4762, 0.4762, 0.4762, 0.4762,
      0.4762, 0.4762, 0.4762, 0.4762, 0.4924, 0.4924, 0.4924, 0.4924, 0.4924, 0.4924, 0.4924, 0.4924,
      0.4924, 0.4924, 0.4924, 0.4924, 0.4924, 0.4924, 0.4936, 0.4936, 0.4936, 0.4936, 0.4936, 0.4936,
      0.4936, 0.4936, 0.4936, 0.5008, 0.5008, 0.5008, 0.5008, 0.5008, 0.5008, 0.5048, 0.5048, 0.5048,
      0.5048, 0.5088, 0.5088, 0.511, 0.511, 0.511, 0.511, 0.5156, 0.5156, 0.5178, 0.5178, 0.5178, 0.5178,
      0.5178, 0.5178, 0.5178, 0.5178, 0.5178, 0.5178, 0.5178, 0.5178, 0.5178, 0.5178, 0.5178, 0.5178,
      0.5178, 0.5178, 0.5178, 0.5178, 0.5662, 0.5662, 0.5662, 0.5662, 0.5662, 0.5662]
    fit_seconds: 0.1741084199999996
    accuracy: 0.5662
    fresh_accuracy: 0.5414
  twin: a105ad21
  origin: a69a8e1e
  checksum: 157eff37930e
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.1
    classifier: SVM
    selector: LVW
  result:
    features: [1, 3, 4, 6, 9, 10, 16, 17, 19, 20, 25, 26, 28, 30, 34, 37, 40, 41]
    by_iteration: [0.4, 0.4272, 0.4, 0.4066, 0.401, 0.4082, 0.4304, 0.4246, 0.4, 0.4372, 0.4482, 0.401,
      0.4064, 0.4132, 0.4002, 0.4056, 0.4, 0.4, 0.4456, 0.4012, 0.4006, 0.4292, 0.4, 0.432, 0.434, 0.411,
      0.4012, 0.4022, 0.4, 0.4012, 0.4474, 0.4002, 0.4, 0.4484, 0.428, 0.417, 0.4014, 0.4794, 0.4414,
      0.4496, 0.4, 0.4292, 0.402, 0.4258, 0.4096, 0.4, 0.4, 0.4302, 0.4204, 0.4, 0.4174, 0.4264, 0.4254,
      0.4, 0.4264, 0.4182, 0.4342, 0.4, 0.4332, 0.4352, 0.4, 0.4016, 0.4038, 0.4154, 0.4004, 0.4, 0.4,
      0.4, 0.4496, 0.4162, 0.4344, 0.417, 0.441, 0.4064, 0.426, 0.4, 0.437, 0.4038, 0.4234, 0.4, 0.5488,
      0.4274, 0.4266, 0.4152, 0.4416, 0.4042, 0.4054, 0.4, 0.4058, 0.4, 0.4, 0.4004, 0.5134, 0.49, 0.4162,
      0.4, 0.4, 0.4522, 0.4274, 0.411]
    by_fit: [0.4, 0.4272, 0.4272, 0.4272, 0.4272, 0.4272, 0.4304, 0.4304, 0.4304, 0.4372, 0.4482, 0.4482,
      0.4482, 0.4482, 0.4482, 0.4482, 0.4482, 0.4482, 0.4482, 0.4482, 0.4482, 0.4482, 0.4482, 0.4482,
      0.4482, 0.4482, 0.4482, 0.4482, 0.4482, 0.4482, 0.4482, 0.4482, 0.4482, 0.4484, 0.4484, 0.4484,
      0.4484, 0.4794, 0.4794, 0.4794, 0.4794, 0.4794, 0.4794, 0.4794, 0.4794, 0.4794, 0.4794, 0.4794,
      0.4794, 0.4794, 0.4794, 0.4794, 0.4794, 0.4794, 0.4794, 0.4794, 0.4794, 0.4794, 0.4794, 0.4794,
      0.4794, 0.4794, 0.4794, 0.4794, 0.4794, 0.4794, 0.4794, 0.4794, 0.4794, 0.4794, 0.4794, 0.4794,
      0.4794, 0.4794, 0.4794, 0.4794, 0.4794, 0.4794, 0.4794, 0.4794, 0.5488, 0.5488, 0.5488, 0.5488,
      0.5488, 0.5488, 0.5488, 0.5488, 0.5488, 0.5488, 0.5488, 0.5488, 0.5488, 0.5488, 0.5488, 0.5488,
      0.5488, 0.5488, 0.5488, 0.5488]
    fit_seconds: 0.07389865499999981
    accuracy: 0.5488
    fresh_accuracy: 0.4
  twin: 17c1cefc
  origin: a69a8e1e
  checksum: d257afa4fbbf
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.1
    classifier: SVM
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.049047239000000076
    accuracy: 0.4064
    fresh_accuracy: 0.4008
  twin: eb8b3d66
  origin: a69a8e1e
  checksum: 794802b139c3
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.1
    classifier: SVM
    selector: GA-LVW
  result:
    features: [1, 2, 11, 18, 22, 25, 26, 34, 35, 36, 38, 39, 40, 41]
    by_iteration: [0.553, 0.5606, 0.5748, 0.5748, 0.5748, 0.5748, 0.5748, 0.5748, 0.5748, 0.5748, 0.5748,
      0.5748, 0.5748, 0.5798, 0.5798, 0.5798, 0.5906, 0.5912, 0.5912, 0.5912, 0.5912, 0.5912, 0.5912,
      0.5912, 0.5912, 0.5912, 0.5912, 0.5924, 0.5924, 0.607, 0.607, 0.607, 0.607, 0.607, 0.607, 0.607,
      0.607, 0.607, 0.607, 0.607, 0.607, 0.6094, 0.65, 0.65, 0.659, 0.659, 0.659, 0.659, 0.677, 0.677,
      0.664, 0.7514, 0.7514, 0.7514, 0.7554, 0.7554, 0.7554, 0.7554, 0.7548, 0.7548, 0.7548, 0.7554, 0.7554,
      0.7548, 0.7548, 0.7548, 0.7548, 0.7548, 0.7548, 0.755, 0.755, 0.755, 0.7588, 0.755, 0.755, 0.755,
      0.755, 0.755, 0.755, 0.755, 0.755, 0.755, 0.7596, 0.7596, 0.7596, 0.7596, 0.7596, 0.7596, 0.7596,
      0.7596, 0.7596, 0.7596, 0.7596, 0.7596, 0.7604, 0.764, 0.764, 0.764, 0.764, 0.764]
    by_fit: [0.436, 0.553, 0.553, 0.553, 0.553, 0.553, 0.553, 0.553, 0.553, 0.553, 0.553, 0.553, 0.553,
      0.5606, 0.5606, 0.5606, 0.5606, 0.5748, 0.5748, 0.5748, 0.5748, 0.5748, 0.5748, 0.5748, 0.5748,
      0.5748, 0.5748, 0.5748, 0.5748, 0.5748, 0.5798, 0.5798, 0.5798, 0.5798, 0.5906, 0.5906, 0.5906,
      0.5912, 0.5912, 0.5912, 0.5912, 0.5912, 0.5912, 0.5924, 0.5924, 0.5924, 0.5924, 0.5924, 0.5924,
      0.607, 0.607, 0.607, 0.607, 0.607, 0.607, 0.607, 0.607, 0.607, 0.607, 0.607, 0.607, 0.6094, 0.6094,
      0.6202, 0.65, 0.659, 0.659, 0.659, 0.659, 0.659, 0.659, 0.659, 0.659, 0.677, 0.677, 0.677, 0.677,
      0.677, 0.7514, 0.7514, 0.7514, 0.7514, 0.7514, 0.7554, 0.7554, 0.7554, 0.7554, 0.7554, 0.7554, 0.7554,
      0.7554, 0.7554, 0.7554, 0.7554, 0.7554, 0.7554, 0.7554, 0.7554, 0.7554, 0.7554, 0.7554, 0.7554,
      0.7554, 0.7554, 0.7588, 0.7588, 0.7588, 0.7588, 0.7588, 0.7588, 0.7588, 0.7588, 0.7596, 0.7596,
      0.7596, 0.7596, 0.7596, 0.7596, 0.7596, 0.7596, 0.7596, 0.7604, 0.764, 0.764, 0.764, 0.764, 0.764,
      0.764]
    fit_seconds: 0.07153234099999395
    accuracy: 0.764
    fresh_accuracy: 0.5284
  twin: a105ad21
  origin: a69a8e1e
  checksum: c988b01cb4d0
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.1
    classifier: SVM
    selector: LVW
  result:
    features: [2, 5, 6, 9, 14, 15, 17, 20, 23, 24, 25, 29, 30, 31, 38, 39, 40, 41]
    by_iteration: [0.436, 0.553, 0.475, 0.4632, 0.401, 0.4054, 0.4, 0.4618, 0.4356, 0.4046, 0.5042, 0.5332,
      0.4004, 0.506, 0.4356, 0.4734, 0.4086, 0.4052, 0.4098, 0.4, 0.4822, 0.4, 0.4, 0.4784, 0.5404, 0.486,
      0.4094, 0.5294, 0.4062, 0.539, 0.402, 0.4, 0.6714, 0.4098, 0.4, 0.4184, 0.5826, 0.443, 0.504, 0.5326,
      0.4058, 0.4392, 0.5556, 0.5246, 0.4582, 0.4058, 0.496, 0.439, 0.4122, 0.4016, 0.4072, 0.4022, 0.4,
      0.4948, 0.4044, 0.4214, 0.4054, 0.447, 0.4, 0.5024, 0.482, 0.523, 0.4, 0.5098, 0.4894, 0.4034, 0.4742,
      0.5372, 0.5014, 0.4, 0.4, 0.4692, 0.4854, 0.4542, 0.446, 0.4086, 0.4, 0.4, 0.4016, 0.451, 0.4, 0.451,
      0.5512, 0.4, 0.468, 0.4398, 0.4044, 0.5, 0.4, 0.402, 0.4112, 0.405, 0.4438, 0.531, 0.4778, 0.422,
      0.4012, 0.4, 0.5164, 0.4828]
    by_fit: [0.436, 0.553, 0.553, 0.553, 0.553, 0.553, 0.553, 0.553, 0.553, 0.553, 0.553, 0.553, 0.553,
      0.553, 0.553, 0.553, 0.553, 0.553, 0.553, 0.553, 0.553, 0.553, 0.553, 0.553, 0.553, 0.553, 0.553,
      0.553, 0.553, 0.553, 0.553, 0.553, 0.6714, 0.6714, 0.6714, 0.6714, 0.6714, 0.6714, 0.6714, 0.6714,
      0.6714, 0.6714, 0.6714, 0.6714, 0.6714, 0.6714, 0.6714, 0.6714, 0.6714, 0.6714, 0.6714, 0.6714,
      0.6714, 0.6714, 0.6714, 0.6714, 0.6714, 0.6714, 0.6714, 0.6714, 0.6714, 0.6714, 0.6714, 0.6714,
      0.6714, 0.6714, 0.6714, 0.6714, 0.6714, 0.6714, 0.6714, 0.6714, 0.6714, 0.6714, 0.6714, 0.6714,
      0.6714, 0.6714, 0.6714, 0.6714, 0.6714, 0.6714, 0.6714, 0.6714, 0.6714, 0.6714, 0.6714, 0.6714,
      0.6714, 0.6714, 0.6714, 0.6714, 0.6714, 0.6714, 0.6714, 0.6714, 0.6714, 0.6714, 0.6714, 0.6714]
    fit_seconds: 0.1487532920000092
    accuracy: 0.6714
    fresh_accuracy: 0.5068
  twin: 17c1cefc
  origin: a69a8e1e
  checksum: ed2d8bf25c23
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.1
    classifier: SVM
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.03998687799999345
    accuracy: 0.4072
    fresh_accuracy: 0.432
  twin: eb8b3d66
  origin: a69a8e1e
  checksum: e601dd3aa4c6
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.1
    classifier: SVM
    selector: GA-LVW
  result:
    features: [3, 9, 10, 13, 15, 16, 19, 22, 24, 25, 26, 31, 33, 37, 38, 41]
    by_iteration: [0.4612, 0.4634, 0.5028, 0.513, 0.5252, 0.5252, 0.5252, 0.5252, 0.5292, 0.5292, 0.5292,
      0.5292, 0.5292, 0.5532, 0.5532, 0.5532, 0.5532, 0.5532, 0.5532, 0.5532, 0.5562, 0.5532, 0.5562,
      0.5532, 0.5532, 0.5532, 0.5532, 0.5532, 0.5532, 0.5564, 0.5564, 0.5532, 0.5564, 0.5564, 0.5532,
      0.5532, 0.5532, 0.5532, 0.5532, 0.5532, 0.5562, 0.5562, 0.6246, 0.636, 0.636, 0.638, 0.638, 0.638,
      0.638, 0.638, 0.638, 0.638, 0.638, 0.638, 0.638, 0.6408, 0.6408, 0.6408, 0.6408, 0.6408, 0.6408,
      0.649, 0.649, 0.649, 0.6492, 0.6492, 0.6492, 0.6492, 0.6492, 0.6492, 0.6492, 0.651, 0.651, 0.651,
      0.652, 0.6524, 0.6524, 0.6524, 0.6524, 0.6524, 0.6524, 0.6524, 0.6528, 0.6536, 0.6536, 0.6536, 0.6536,
      0.6536, 0.6536, 0.6536, 0.6536, 0.6536, 0.6536, 0.6536, 0.6536, 0.6536, 0.6536, 0.6536, 0.6536,
      0.6536]
    by_fit: [0.4008, 0.45, 0.45, 0.45, 0.45, 0.45, 0.45, 0.45, 0.4612, 0.4612, 0.4612, 0.4612, 0.4612,
      0.4634, 0.4634, 0.4634, 0.4634, 0.4634, 0.4634, 0.4634, 0.5028, 0.5028, 0.5028, 0.5124, 0.5124,
      0.5124, 0.513, 0.513, 0.513, 0.513, 0.513, 0.513, 0.5252, 0.5252, 0.5252, 0.5252, 0.5252, 0.5252,
      0.5252, 0.5252, 0.5252, 0.5252, 0.5252, 0.5252, 0.5292, 0.5292, 0.5292, 0.5292, 0.5292, 0.5292,
      0.5292, 0.5292, 0.5292, 0.5292, 0.5532, 0.5532, 0.5532, 0.5532, 0.5532, 0.5532, 0.5532, 0.5532,
      0.5562, 0.5562, 0.5562, 0.5562, 0.5562, 0.5564, 0.5564, 0.5564, 0.5564, 0.5564, 0.5564, 0.5564,
      0.5564, 0.5564, 0.6246, 0.6246, 0.636, 0.636, 0.638, 0.638, 0.638, 0.638, 0.638, 0.638, 0.638, 0.638,
      0.638, 0.638, 0.638, 0.638, 0.6408, 0.6408, 0.6408, 0.6408, 0.649, 0.649, 0.649, 0.6492, 0.6492,
      0.6492, 0.651, 0.651, 0.651, 0.651, 0.651, 0.651, 0.652, 0.6524, 0.6524, 0.6524, 0.6524, 0.6524,
      0.6524, 0.6524, 0.6528, 0.6536, 0.6536, 0.6536, 0.6536, 0.6536, 0.6536, 0.6536, 0.6536, 0.6536,
      0.6536, 0.6536, 0.6536, 0.6536, 0.6536]
    fit_seconds: 0.21068945099997904
    accuracy: 0.6536
    fresh_accuracy: 0.3228
  twin: a105ad21
  origin: a69a8e1e
  checksum: 537c4abd7105
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.1
    classifier: SVM
    selector: LVW
  result:
    features: [2, 3, 6, 11, 16, 18, 19, 20, 22, 23, 24, 27, 29, 30, 31, 32, 33, 36, 38, 39, 40, 41]
    by_iteration: [0.4008, 0.45, 0.4, 0.4168, 0.402, 0.4292, 0.405, 0.4, 0.4612, 0.4312, 0.4, 0.4088,
      0.4094, 0.4, 0.4134, 0.4068, 0.4, 0.4, 0.4014, 0.4, 0.4714, 0.4356, 0.4084, 0.4, 0.4074, 0.4, 0.413,
      0.4, 0.4006, 0.4004, 0.4188, 0.4232, 0.4, 0.4082, 0.421, 0.4022, 0.4052, 0.4, 0.4206, 0.4, 0.4248,
      0.4028, 0.4006, 0.4318, 0.4014, 0.4, 0.4004, 0.4, 0.4234, 0.408, 0.4042, 0.4018, 0.4, 0.426, 0.4134,
      0.4, 0.4004, 0.4, 0.4, 0.4222, 0.4784, 0.4016, 0.4008, 0.4092, 0.4024, 0.4, 0.4, 0.4, 0.419, 0.4,
      0.4, 0.4084, 0.4, 0.4, 0.4026, 0.4138, 0.4, 0.4, 0.4614, 0.432, 0.4124, 0.4, 0.4318, 0.4, 0.4096,
      0.4, 0.4076, 0.4, 0.4066, 0.4, 0.4058, 0.4, 0.4526, 0.4592, 0.4448, 0.4, 0.4, 0.4744, 0.4, 0.4014]
    by_fit: [0.4008, 0.45, 0.45, 0.45, 0.45, 0.45, 0.45, 0.45, 0.4612, 0.4612, 0.4612, 0.4612, 0.4612,
      0.4612, 0.4612, 0.4612, 0.4612, 0.4612, 0.4612, 0.4612, 0.4714, 0.4714, 0.4714, 0.4714, 0.4714,
      0.4714, 0.4714, 0.4714, 0.4714, 0.4714, 0.4714, 0.4714, 0.4714, 0.4714, 0.4714, 0.4714, 0.4714,
      0.4714, 0.4714, 0.4714, 0.4714, 0.4714, 0.4714, 0.4714, 0.4714, 0.4714, 0.4714, 0.4714, 0.4714,
      0.4714, 0.4714, 0.4714, 0.4714, 0.4714, 0.4714, 0.4714, 0.4714, 0.4714, 0.4714, 0.4714, 0.4784,
      0.4784, 0.4784, 0.4784, 0.4784, 0.4784, 0.4784, 0.4784, 0.4784, 0.4784, 0.4784, 0.4784, 0.4784,
      0.4784, 0.4784, 0.4784, 0.4784, 0.4784, 0.4784, 0.4784, 0.4784, 0.4784, 0.4784, 0.4784, 0.4784,
      0.4784, 0.4784, 0.4784, 0.4784, 0.4784, 0.4784, 0.4784, 0.4784, 0.4784, 0.4784, 0.4784, 0.4784,
      0.4784, 0.4784, 0.4784]
    fit_seconds: 0.10818106700000385
    accuracy: 0.4784
    fresh_accuracy: 0.3602
  twin: 17c1cefc
  origin: a69a8e1e
  checksum: f2eab7299f3c
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.1
    classifier: SVM
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.05251517100001024
    accuracy: 0.4
    fresh_accuracy: 0.4874
  twin: eb8b3d66
  origin: a69a8e1e
  checksum: 791065cdd253
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.1
    classifier: always faulty
    selector: GA-LVW
  result:
    features: [10, 34]
    by_iteration: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6]
    by_fit: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6]
    fit_seconds: 0.0013370269999981588
    accuracy: 0.6
    fresh_accuracy: 0.6
  twin: ffe7bae7
  origin: a69a8e1e
  checksum: f101f5fb81f7
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.1
    classifier: always faulty
    selector: LVW
  result:
    features: [3, 7, 13, 14, 16, 17, 24, 25, 30, 32, 37, 38]
    by_iteration: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6]
    by_fit: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6]
    fit_seconds: 0.001150107000000844
    accuracy: 0.6
    fresh_accuracy: 0.6
  twin: bd3af7f9
  origin: a69a8e1e
  checksum: fd2ba3092f1f
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 0
    bias: 0.1
    classifier: always faulty
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0009931429999952002
    accuracy: 0.6
    fresh_accuracy: 0.6
  twin: eaa11782
  origin: a69a8e1e
  checksum: c5da6eec8c71
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.1
    classifier: always faulty
    selector: GA-LVW
  result:
    features: [25, 36]
    by_iteration: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6]
    by_fit: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6]
    fit_seconds: 0.0010385279999951536
    accuracy: 0.6
    fresh_accuracy: 0.6
  twin: ffe7bae7
  origin: a69a8e1e
  checksum: 9b4f841c61f0
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.1
    classifier: always faulty
    selector: LVW
  result:
    features: [2, 3, 4, 7, 10, 16, 19, 24, 29, 33, 34, 39]
    by_iteration: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6]
    by_fit: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6]
    fit_seconds: 0.0011433640000007017
    accuracy: 0.6
    fresh_accuracy: 0.6
  twin: bd3af7f9
  origin: a69a8e1e
  checksum: 2c81474bb55b
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 1
    bias: 0.1
    classifier: always faulty
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0009463050000135809
    accuracy: 0.6
    fresh_accuracy: 0.6
  twin: eaa11782
  origin: a69a8e1e
  checksum: 2de437051e3b
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.1
    classifier: always faulty
    selector: GA-LVW
  result:
    features: [24]
    by_iteration: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6]
    by_fit: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6]
    fit_seconds: 0.0014858360000005177
    accuracy: 0.6
    fresh_accuracy: 0.6
  twin: ffe7bae7
  origin: a69a8e1e
  checksum: b644799a55be
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.1
    classifier: always faulty
    selector: LVW
  result:
    features: [5, 7, 8, 13, 20, 21, 23, 24, 25, 33, 38, 39, 40]
    by_iteration: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6]
    by_fit: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6,
      0.6, 0.6]
    fit_seconds: 0.0018563010000036684
    accuracy: 0.6
    fresh_accuracy: 0.6
  twin: bd3af7f9
  origin: a69a8e1e
  checksum: 9398ec2af324
- arguments:
    choices: {scaling: training z-score, background: true, record_true_temperature: false, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: true
    seed: 2
    bias: 0.1
    classifier: always faulty
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.001025914999985389
    accuracy: 0.6
    fresh_accuracy: 0.6
  twin: eaa11782
  origin: a69a8e1e
  checksum: c9571f7fc6f0
- arguments:
    choices: {scaling: own z-score, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 7, 9, 10, 20, 21, 22, 24, 31, 33, 37, 40]
    fit_seconds: 0.002553929000214339
    accuracy: 1.0
    fresh_accuracy: 0.929
  twin: 2decafe9
  origin: 940db7e1
  checksum: 108ce9101e62
- arguments:
    choices: {scaling: own z-score, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [1, 2, 3, 4, 5, 6, 9, 10, 15, 16, 17, 20, 21, 28, 30, 33, 35, 39, 41]
    fit_seconds: 0.0024508459998742183
    accuracy: 1.0
    fresh_accuracy: 0.8464
  twin: 394b98cf
  origin: 940db7e1
  checksum: a48edb3c91fd
- arguments:
    choices: {scaling: own z-score, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0027461899999252637
    accuracy: 0.9998
    fresh_accuracy: 0.7904
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 37f83546f3a3
- arguments:
    choices: {scaling: own z-score, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [9, 10, 14, 15, 16, 20, 21, 23, 26, 27, 31, 33, 40, 41]
    fit_seconds: 0.002516487999855599
    accuracy: 1.0
    fresh_accuracy: 0.9514
  twin: 2decafe9
  origin: 940db7e1
  checksum: 84f0baddbbc1
- arguments:
    choices: {scaling: own z-score, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [1, 2, 6, 7, 8, 9, 10, 12, 14, 15, 21, 24, 25, 33, 35, 37, 39, 40, 41]
    fit_seconds: 0.0024562349999541766
    accuracy: 1.0
    fresh_accuracy: 0.9292
  twin: 394b98cf
  origin: 940db7e1
  checksum: 6e0830b76710
- arguments:
    choices: {scaling: own z-score, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.002097884000022532
    accuracy: 0.997
    fresh_accuracy: 0.864
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: bde92e2856d1
- arguments:
    choices: {scaling: own z-score, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 6, 8, 9, 23, 25, 30, 36, 37, 38, 40]
    fit_seconds: 0.0021095149998018314
    accuracy: 1.0
    fresh_accuracy: 0.926
  twin: 2decafe9
  origin: 940db7e1
  checksum: ca673a65d378
- arguments:
    choices: {scaling: own z-score, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [1, 3, 6, 7, 9, 13, 14, 15, 16, 18, 20, 22, 26, 27, 28, 36, 39, 40, 41]
    fit_seconds: 0.002292257999897629
    accuracy: 1.0
    fresh_accuracy: 0.944
  twin: 394b98cf
  origin: 940db7e1
  checksum: d22097d36f84
- arguments:
    choices: {scaling: own z-score, background: true, record_true_temperature: true, shared_noise: true,
      mode: 1, rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100,
      crossover_rate: 0.8, crossover: tails, elitism: 0, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0024185239999496844
    accuracy: 0.9994
    fresh_accuracy: 0.8444
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: b1134e997fb8
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 1, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 4, 7, 8, 10, 12, 14, 15, 17, 20, 24, 25, 26, 29, 30, 31, 36, 40, 41]
    fit_seconds: 0.002052819000027739
    accuracy: 0.941
    fresh_accuracy: 0.5648
  twin: 2decafe9
  origin: 940db7e1
  checksum: b910cb37a2c3
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 1, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [1, 8, 10, 12, 14, 16, 20, 24, 25, 27, 28, 30, 31, 34, 36, 39, 40]
    fit_seconds: 0.0020311589998982527
    accuracy: 0.9122
    fresh_accuracy: 0.4412
  twin: 394b98cf
  origin: 940db7e1
  checksum: 2431f258ea7a
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 1, restart_after: 0}
    course: false
    seed: 0
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.002413283999885607
    accuracy: 0.7488
    fresh_accuracy: 0.5142
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 1264cfa1ba30
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 1, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [1, 14, 17, 25, 26, 29, 31, 37, 40, 41]
    fit_seconds: 0.002714028999889706
    accuracy: 0.9714
    fresh_accuracy: 0.4836
  twin: 2decafe9
  origin: 940db7e1
  checksum: d12784e41f82
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 1, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [5, 6, 7, 12, 15, 20, 28, 30, 31, 32, 34, 37, 38, 39, 40]
    fit_seconds: 0.002285284999970827
    accuracy: 0.9514
    fresh_accuracy: 0.5054
  twin: 394b98cf
  origin: 940db7e1
  checksum: 9b6057b5df7b
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 1, restart_after: 0}
    course: false
    seed: 1
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.0022163060000366386
    accuracy: 0.7696
    fresh_accuracy: 0.5304
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 275255798d91
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 1, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: GA-LVW
  result:
    features: [5, 7, 8, 10, 12, 14, 15, 19, 20, 25, 29, 30, 31, 34, 36, 40, 41]
    fit_seconds: 0.002557746999855226
    accuracy: 0.9506
    fresh_accuracy: 0.4636
  twin: 2decafe9
  origin: 940db7e1
  checksum: 2a90a08ad4cb
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 1, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: LVW
  result:
    features: [2, 9, 10, 12, 15, 16, 18, 19, 20, 21, 25, 26, 27, 29, 31, 32, 33, 34, 35, 36, 37, 38, 40]
    fit_seconds: 0.0029189949998453812
    accuracy: 0.8536
    fresh_accuracy: 0.4914
  twin: 394b98cf
  origin: 940db7e1
  checksum: d72ae0f3a365
- arguments:
    choices: {scaling: none, background: true, record_true_temperature: false, shared_noise: true, mode: 1,
      rows_per_hour: 100, k: 5, bandwidth_is_width: false, lvw_subsets: 100, generations: 100, crossover_rate: 0.8,
      crossover: tails, elitism: 1, restart_after: 0}
    course: false
    seed: 2
    bias: 0.1
    classifier: KNN
    selector: none
  result:
    features: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
      25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
    fit_seconds: 0.002234469000086392
    accuracy: 0.7816
    fresh_accuracy: 0.5212
  twin: f2cdb1fc
  origin: 940db7e1
  checksum: 467a613d9790
twins:
  2decafe9:
    settings:
      revision: 1
      hours and onset: [50, 20]
      crossover: [tails, gene]
      crossover_rate: [0.8, 0.4]
      elitism: 0
      max_samples: 100000
      n_neighbors: [5, 1]
      random_state: [null, 0]
      mutation_rate: 0.1
      n_iter: 100
      population: 10
      restart_after: null
      scoring: null
    scores: {features: 21.987409, by_iteration: 0.747664, by_fit: 0.737098, accuracy: 0.768763, fresh_accuracy: 0.680967}
    observed:
      readings: {size: 273.6925947967719, spread: 2.7812770645558804, tolerance: 1.0e-06}
  394b98cf:
    settings:
      revision: 1
      hours and onset: [50, 20]
      max_samples: 100000
      n_neighbors: [5, 1]
      random_state: [null, 0]
      n_iter: 100
      scoring: null
    scores: {features: 22.059518, by_iteration: 0.697578, by_fit: 0.735373, accuracy: 0.742553, fresh_accuracy: 0.669806}
    observed:
      readings: {size: 273.71701391156375, spread: 2.74979187124338, tolerance: 1.0e-06}
  f2cdb1fc:
    settings:
      revision: 1
      hours and onset: [50, 20]
      max_samples: 100000
      n_neighbors: [5, 1]
      random_state: null
    scores: {features: 21.017456, accuracy: 0.703075, fresh_accuracy: 0.693733}
    observed:
      readings: {size: 447.93970387482875, spread: 2.954943827012032, tolerance: 1.0e-06}
  bd21584e:
    settings:
      revision: 1
      hours and onset: [50, 20]
      crossover: [tails, gene]
      crossover_rate: [0.8, 0.4]
      elitism: 0
      priors: null
      var_smoothing: 1.0e-09
      mutation_rate: 0.1
      n_iter: 100
      population: 10
      random_state: 0
      restart_after: null
      scoring: null
    scores: {features: 21.272272, by_iteration: 0.797154, by_fit: 0.774014, accuracy: 0.813975, fresh_accuracy: 0.716967}
    observed:
      readings: {size: 356.4615754124144, spread: 2.1941338384873688, tolerance: 1.0e-06}
  a594fe9e:
    settings:
      revision: 1
      hours and onset: [50, 20]
      priors: null
      var_smoothing: 1.0e-09
      n_iter: 100
      random_state: 0
      scoring: null
    scores: {features: 21.425246, by_iteration: 0.689043, by_fit: 0.720616, accuracy: 0.743189, fresh_accuracy: 0.709595}
    observed:
      readings: {size: 273.7174309280327, spread: 2.7717158543413403, tolerance: 1.0e-06}
  f7f714b0:
    settings:
      revision: 1
      hours and onset: [50, 20]
      priors: null
      var_smoothing: 1.0e-09
    scores: {features: 21.017456, accuracy: 0.697588, fresh_accuracy: 0.666869}
    observed:
      readings: {size: 447.93970387482875, spread: 2.954943827012032, tolerance: 1.0e-06}
  a105ad21:
    settings:
      revision: 1
      hours and onset: [50, 20]
      crossover: [tails, gene]
      crossover_rate: [0.8, 0.4]
      elitism: 0
      C: 1
      coef0: 0.0
      degree: 3
      gamma: 0.01
      kernel: rbf
      max_samples: null
      random_state: [null, 0]
      scale: false
      mutation_rate: 0.1
      n_iter: 100
      population: 10
      restart_after: null
      scoring: null
    scores: {features: 19.711174, by_iteration: 0.756196, by_fit: 0.79406, accuracy: 0.780583, fresh_accuracy: 0.675396}
    observed:
      readings: {size: 273.6945599197425, spread: 2.780404858711834, tolerance: 1.0e-06}
  17c1cefc:
    settings:
      revision: 1
      hours and onset: [50, 20]
      C: 1
      coef0: 0.0
      degree: 3
      gamma: 0.01
      kernel: rbf
      max_samples: null
      random_state: [null, 0]
      scale: false
      n_iter: 100
      scoring: null
    scores: {features: 21.143697, by_iteration: 0.683095, by_fit: 0.739509, accuracy: 0.760091, fresh_accuracy: 0.678516}
    observed:
      readings: {size: 273.71629044971587, spread: 2.7705753760245093, tolerance: 1.0e-06}
  eb8b3d66:
    settings:
      revision: 1
      hours and onset: [50, 20]
      C: 1
      coef0: 0.0
      degree: 3
      gamma: 0.01
      kernel: rbf
      max_samples: null
      random_state: null
      scale: false
    scores: {features: 21.017456, accuracy: 0.714147, fresh_accuracy: 0.664283}
    observed:
      readings: {size: 447.93970387482875, spread: 2.954943827012032, tolerance: 1.0e-06}
  ffe7bae7:
    settings:
      revision: 1
      hours and onset: [50, 20]
      crossover: [tails, gene]
      crossover_rate: [0.8, 0.4]
      elitism: 0
      constant: 1
      random_state: [null, 0]
      strategy: constant
      mutation_rate: 0.1
      n_iter: 100
      population: 10
      restart_after: null
      scoring: null
    scores: {features: 20.524148, by_iteration: 0.6, by_fit: 0.6, accuracy: 0.6, fresh_accuracy: 0.6}
    observed:
      readings: {size: 218.5168848750904, spread: 1.990825256399202, tolerance: 1.0e-06}
  bd3af7f9:
    settings:
      revision: 1
      hours and onset: [50, 20]
      constant: 1
      random_state: [null, 0]
      strategy: constant
      n_iter: 100
      scoring: null
    scores: {features: 21.425246, by_iteration: 0.6, by_fit: 0.6, accuracy: 0.6, fresh_accuracy: 0.6}
    observed:
      readings: {size: 273.7174309280327, spread: 2.7717158543413403, tolerance: 1.0e-06}
  eaa11782:
    settings:
      revision: 1
      hours and onset: [50, 20]
      constant: 1
      random_state: null
      strategy: constant
    scores: {features: 21.017456, accuracy: 0.6, fresh_accuracy: 0.6}
    observed:
      readings: {size: 447.93970387482875, spread: 2.954943827012032, tolerance: 1.0e-06}
origins:
  940db7e1:
    date: '2027-01-08'
    commit: 781dfb1548
    versions: {python: 3.15.1, tepbook: 0.1.0, numba: 0.68.1, numpy: 2.5.5, pandas: 3.1.2, scikit-learn: 1.10.0,
      scipy: 1.18.1, torch: 2.16.0}
    hardware: 2 cores of AMD EPYC, Linux
  1e1239b3:
    date: '2027-01-05'
    commit: 80583758d1
    versions: {python: 3.15.1, tepbook: 0.1.0, numba: 0.68.1, numpy: 2.5.5, pandas: 3.1.2, scikit-learn: 1.10.0,
      scipy: 1.18.1, torch: 2.16.0}
    hardware: 2 cores of AMD EPYC, Linux
  a69a8e1e:
    date: '2027-01-08'
    commit: 316ea011c4
    versions: {python: 3.15.1, tepbook: 0.1.0, numba: 0.68.1, numpy: 2.5.5, pandas: 3.1.2, scikit-learn: 1.10.0,
      scipy: 1.18.1, torch: 2.16.0}
    hardware: 1 core of AMD EPYC, Linux
  aed1f9fb:
    date: '2027-01-08'
    commit: 643e538adc
    versions: {python: 3.15.1, tepbook: 0.1.0, numba: 0.68.1, numpy: 2.5.5, pandas: 3.1.2, scikit-learn: 1.10.0,
      scipy: 1.18.1, torch: 2.16.0}
    hardware: 1 core of AMD EPYC, Linux

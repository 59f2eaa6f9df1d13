calls:
- arguments:
    faults: [1, 11, 13, 18, 19]
    test_from: 8
    settings: {n_clusters: 5, n_components: 29, filters: 8, scaling: min-max, pretraining_epochs: 50,
      batch_size: 128, epochs: 150, gamma: 0.1, learning_rate: 0.01, weight_decay: 0.0002, refresh_every: 1}
    seed: 17
  result:
    DEC:
      ACC: 0.49416666666666664
      NMI: 0.47862094461852517
      ARI: 0.2712314980050624
      detection_rate: 0.35083333333333333
      confusion:
      - [0, 445, 16, 0, 0, 19]
      - [0, 0, 480, 0, 0, 0]
      - [0, 14, 407, 11, 0, 48]
      - [0, 10, 175, 24, 250, 21]
      - [0, 0, 480, 0, 0, 0]
    autoencoder + k-means:
      ACC: 0.49416666666666664
      NMI: 0.4752856078069308
      ARI: 0.27206697493210136
      detection_rate: 0.35625
      confusion:
      - [0, 441, 16, 0, 0, 23]
      - [0, 0, 480, 0, 0, 0]
      - [0, 14, 400, 14, 0, 52]
      - [0, 12, 169, 24, 251, 24]
      - [0, 0, 480, 0, 0, 0]
    k-means:
      ACC: 0.48791666666666667
      NMI: 0.4460592429734142
      ARI: 0.26199086088997814
      detection_rate: 0.3670833333333333
      confusion:
      - [0, 413, 17, 24, 0, 26]
      - [0, 0, 480, 0, 0, 0]
      - [0, 20, 384, 24, 0, 52]
      - [0, 25, 158, 16, 254, 27]
      - [0, 0, 480, 0, 0, 0]
  twin: b50d0841
  origin: fc0c944b
  checksum: 23d071269764
- arguments:
    faults: [1, 2, 4, 7, 9]
    test_from: 8
    settings: {n_clusters: 5, n_components: 29, filters: 8, scaling: min-max, pretraining_epochs: 50,
      batch_size: 128, epochs: 150, gamma: 0.1, learning_rate: 0.01, weight_decay: 0.0002, refresh_every: 1}
    seed: 0
  result:
    DEC:
      ACC: 0.58375
      NMI: 0.5675780039902772
      ARI: 0.3880400457100818
      detection_rate: 0.45916666666666667
      confusion:
      - [0, 367, 0, 12, 56, 45]
      - [0, 0, 432, 48, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 63, 0, 278, 122, 17]
      - [0, 0, 0, 480, 0, 0]
    autoencoder + k-means:
      ACC: 0.5729166666666666
      NMI: 0.560301435239854
      ARI: 0.37867483803145274
      detection_rate: 0.45625
      confusion:
      - [0, 354, 0, 11, 60, 55]
      - [0, 0, 429, 51, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 65, 0, 283, 112, 20]
      - [0, 0, 0, 480, 0, 0]
    k-means:
      ACC: 0.57
      NMI: 0.5858724587467129
      ARI: 0.37678518909717573
      detection_rate: 0.44416666666666665
      confusion:
      - [0, 375, 0, 12, 23, 70]
      - [0, 0, 411, 69, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 293, 102, 85]
      - [0, 0, 0, 480, 0, 0]
  twin: b50d0841
  origin: fc0c944b
  checksum: d6cc14f400e0
- arguments:
    faults: [1, 2, 4, 7, 9]
    test_from: 8
    settings: {n_clusters: 5, n_components: 29, filters: 8, scaling: min-max, pretraining_epochs: 50,
      batch_size: 128, epochs: 150, gamma: 0.1, learning_rate: 0.01, weight_decay: 0.0002, refresh_every: 1}
    seed: 1
  result:
    DEC:
      ACC: 0.57625
      NMI: 0.5965725080189929
      ARI: 0.3919403484928518
      detection_rate: 0.4475
      confusion:
      - [0, 383, 0, 56, 29, 12]
      - [0, 0, 424, 0, 0, 56]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 86, 96, 298]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.5783333333333334
      NMI: 0.6003192456446437
      ARI: 0.3958216862636654
      detection_rate: 0.45
      confusion:
      - [0, 388, 0, 55, 27, 10]
      - [0, 0, 423, 0, 0, 57]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 90, 97, 293]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.5704166666666667
      NMI: 0.5860538055099206
      ARI: 0.377095072156495
      detection_rate: 0.44458333333333333
      confusion:
      - [0, 375, 0, 12, 23, 70]
      - [0, 0, 411, 69, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 292, 103, 85]
      - [0, 0, 0, 480, 0, 0]
  twin: b50d0841
  origin: fc0c944b
  checksum: 0ae18bc8df77
- arguments:
    faults: [1, 2, 5, 15, 17]
    test_from: 8
    settings: {n_clusters: 5, n_components: 29, filters: 8, scaling: min-max, pretraining_epochs: 50,
      batch_size: 128, epochs: 150, gamma: 0.1, learning_rate: 0.01, weight_decay: 0.0002, refresh_every: 1}
    seed: 0
  result:
    DEC:
      ACC: 0.60625
      NMI: 0.6319675430553209
      ARI: 0.4032602533246983
      detection_rate: 0.46
      confusion:
      - [0, 341, 0, 125, 14, 0]
      - [0, 0, 434, 0, 46, 0]
      - [0, 0, 0, 16, 464, 0]
      - [0, 0, 0, 0, 478, 2]
      - [0, 0, 0, 0, 294, 186]
    autoencoder + k-means:
      ACC: 0.6029166666666667
      NMI: 0.6240665747890534
      ARI: 0.39389281346729915
      detection_rate: 0.45875
      confusion:
      - [0, 332, 0, 134, 14, 0]
      - [0, 0, 434, 0, 46, 0]
      - [0, 0, 0, 30, 450, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 309, 171]
    k-means:
      ACC: 0.49916666666666665
      NMI: 0.5844758596461888
      ARI: 0.34709417265216125
      detection_rate: 0.405
      confusion:
      - [0, 333, 0, 135, 0, 12]
      - [0, 0, 355, 0, 95, 30]
      - [0, 24, 0, 30, 0, 426]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 0, 480]
  twin: b50d0841
  origin: fc0c944b
  checksum: a5dd535b921f
- arguments:
    faults: [1, 2, 6, 7, 9]
    test_from: 8
    settings: {n_clusters: 5, n_components: 29, filters: 16, scaling: min-max, pretraining_epochs: 50,
      batch_size: 128, epochs: 150, gamma: 0.1, learning_rate: 0.01, weight_decay: 0.0002, refresh_every: 1}
    seed: 0
  result:
    DEC:
      ACC: 0.7025
      NMI: 0.7203986239387657
      ARI: 0.5766994881750546
      detection_rate: 0.5583333333333333
      confusion:
      - [0, 456, 0, 0, 0, 24]
      - [0, 0, 420, 0, 0, 60]
      - [0, 0, 0, 330, 109, 41]
      - [0, 25, 0, 0, 0, 455]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.6920833333333334
      NMI: 0.7003571217777051
      ARI: 0.5513810873571271
      detection_rate: 0.5545833333333333
      confusion:
      - [0, 451, 0, 0, 0, 29]
      - [0, 0, 410, 0, 0, 70]
      - [0, 0, 0, 320, 116, 44]
      - [0, 34, 0, 0, 0, 446]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.6995833333333333
      NMI: 0.7175441453632598
      ARI: 0.5696687294848704
      detection_rate: 0.5545833333333333
      confusion:
      - [0, 463, 0, 0, 0, 17]
      - [0, 0, 410, 0, 0, 70]
      - [0, 0, 0, 326, 108, 46]
      - [0, 24, 0, 0, 0, 456]
      - [0, 0, 0, 0, 0, 480]
  twin: 10c61479
  origin: fc0c944b
  checksum: 96c9a12d5cc7
- arguments:
    faults: [1, 2, 6, 7, 9]
    test_from: 8
    settings: {n_clusters: 5, n_components: 29, filters: 8, scaling: min-max, pretraining_epochs: 50,
      batch_size: 128, epochs: 150, gamma: 0, learning_rate: 0.01, weight_decay: 0.0002, refresh_every: 1}
    seed: 0
  result:
    DEC:
      ACC: 0.7045833333333333
      NMI: 0.7326768592282484
      ARI: 0.5955842135818851
      detection_rate: 0.5675
      confusion:
      - [0, 468, 0, 0, 0, 12]
      - [0, 0, 409, 0, 0, 71]
      - [0, 12, 0, 334, 117, 17]
      - [0, 22, 0, 0, 0, 458]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.7020833333333333
      NMI: 0.7391063102347082
      ARI: 0.5912257653648918
      detection_rate: 0.5566666666666666
      confusion:
      - [0, 461, 0, 0, 0, 19]
      - [0, 0, 410, 0, 0, 70]
      - [0, 2, 0, 334, 119, 25]
      - [0, 10, 0, 0, 0, 470]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.6995833333333333
      NMI: 0.7175441453632598
      ARI: 0.5696687294848704
      detection_rate: 0.5545833333333333
      confusion:
      - [0, 463, 0, 0, 0, 17]
      - [0, 0, 410, 0, 0, 70]
      - [0, 0, 0, 326, 108, 46]
      - [0, 24, 0, 0, 0, 456]
      - [0, 0, 0, 0, 0, 480]
  twin: a543d498
  origin: fc0c944b
  checksum: 21766d612bc9
- arguments:
    faults: [1, 2, 6, 7, 9]
    test_from: 8
    settings: {n_clusters: 5, n_components: 29, filters: 8, scaling: min-max, pretraining_epochs: 50,
      batch_size: 128, epochs: 150, gamma: 0.1, learning_rate: 0.001, weight_decay: 0.0002, refresh_every: 1}
    seed: 0
  result:
    DEC:
      ACC: 0.7033333333333334
      NMI: 0.737844949500993
      ARI: 0.591507584558653
      detection_rate: 0.55625
      confusion:
      - [0, 461, 0, 0, 0, 19]
      - [0, 0, 410, 0, 0, 70]
      - [0, 4, 0, 337, 114, 25]
      - [0, 9, 0, 0, 0, 471]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.7020833333333333
      NMI: 0.7391063102347082
      ARI: 0.5912257653648918
      detection_rate: 0.5566666666666666
      confusion:
      - [0, 461, 0, 0, 0, 19]
      - [0, 0, 410, 0, 0, 70]
      - [0, 2, 0, 334, 119, 25]
      - [0, 10, 0, 0, 0, 470]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.6995833333333333
      NMI: 0.7175441453632598
      ARI: 0.5696687294848704
      detection_rate: 0.5545833333333333
      confusion:
      - [0, 463, 0, 0, 0, 17]
      - [0, 0, 410, 0, 0, 70]
      - [0, 0, 0, 326, 108, 46]
      - [0, 24, 0, 0, 0, 456]
      - [0, 0, 0, 0, 0, 480]
  twin: a8449a31
  origin: fc0c944b
  checksum: 351190e2a44e
- arguments:
    faults: [1, 2, 6, 7, 9]
    test_from: 8
    settings: {n_clusters: 5, n_components: 10, filters: 8, scaling: min-max, pretraining_epochs: 50,
      batch_size: 128, epochs: 150, gamma: 0.1, learning_rate: 0.01, weight_decay: 0.0002, refresh_every: 1}
    seed: 0
  result:
    DEC:
      ACC: 0.70125
      NMI: 0.7350178197625324
      ARI: 0.5879856010656276
      detection_rate: 0.5554166666666667
      confusion:
      - [0, 455, 0, 0, 2, 23]
      - [0, 0, 417, 0, 0, 63]
      - [0, 0, 0, 331, 118, 31]
      - [0, 10, 0, 0, 0, 470]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.6975
      NMI: 0.7300646923875028
      ARI: 0.5797272171824561
      detection_rate: 0.5529166666666666
      confusion:
      - [0, 456, 0, 0, 1, 23]
      - [0, 0, 412, 0, 0, 68]
      - [0, 0, 0, 326, 121, 33]
      - [0, 11, 0, 0, 0, 469]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.6995833333333333
      NMI: 0.7175441453632598
      ARI: 0.5696687294848704
      detection_rate: 0.5545833333333333
      confusion:
      - [0, 463, 0, 0, 0, 17]
      - [0, 0, 410, 0, 0, 70]
      - [0, 0, 0, 326, 108, 46]
      - [0, 24, 0, 0, 0, 456]
      - [0, 0, 0, 0, 0, 480]
  twin: 4d077c9e
  origin: fc0c944b
  checksum: 6012f4379ca1
- arguments:
    faults: [1, 2, 6, 7, 9]
    test_from: 24
    settings: {n_clusters: 5, n_components: 29, filters: 8, scaling: min-max, pretraining_epochs: 50,
      batch_size: 128, epochs: 150, gamma: 0.1, learning_rate: 0.01, weight_decay: 0.0002, refresh_every: 1}
    seed: 0
  result:
    DEC:
      ACC: 0.8
      NMI: 0.9057460992755191
      ARI: 0.7823246529353053
      detection_rate: 0.6
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.8
      NMI: 0.9057460992755191
      ARI: 0.7823246529353053
      detection_rate: 0.6
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.8
      NMI: 0.9057460992755191
      ARI: 0.7823246529353053
      detection_rate: 0.6
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 0, 480]
  twin: e8373adf
  origin: fc0c944b
  checksum: ac6cd57848d2
- arguments:
    faults: [1, 2, 6, 7, 9]
    test_from: 8
    settings: {n_clusters: 5, n_components: 29, filters: 8, scaling: min-max, pretraining_epochs: 50,
      batch_size: 128, epochs: 150, gamma: 0.1, learning_rate: 0.01, weight_decay: 0.0002, refresh_every: 1}
    seed: 0
  result:
    DEC:
      ACC: 0.7075
      NMI: 0.7474874901933759
      ARI: 0.6018390903471896
      detection_rate: 0.5575
      confusion:
      - [0, 461, 0, 0, 0, 19]
      - [0, 0, 415, 0, 0, 65]
      - [0, 4, 0, 342, 111, 23]
      - [0, 5, 0, 0, 0, 475]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.7020833333333333
      NMI: 0.7391063102347082
      ARI: 0.5912257653648918
      detection_rate: 0.5566666666666666
      confusion:
      - [0, 461, 0, 0, 0, 19]
      - [0, 0, 410, 0, 0, 70]
      - [0, 2, 0, 334, 119, 25]
      - [0, 10, 0, 0, 0, 470]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.6995833333333333
      NMI: 0.7175441453632598
      ARI: 0.5696687294848704
      detection_rate: 0.5545833333333333
      confusion:
      - [0, 463, 0, 0, 0, 17]
      - [0, 0, 410, 0, 0, 70]
      - [0, 0, 0, 326, 108, 46]
      - [0, 24, 0, 0, 0, 456]
      - [0, 0, 0, 0, 0, 480]
  twin: b50d0841
  origin: fc0c944b
  checksum: e0607a41527b
- arguments:
    faults: [1, 2, 6, 7, 9]
    test_from: 8
    settings: {n_clusters: 5, n_components: 29, filters: 8, scaling: z-score, pretraining_epochs: 50,
      batch_size: 128, epochs: 150, gamma: 0.1, learning_rate: 0.01, weight_decay: 0.0002, refresh_every: 1}
    seed: 0
  result:
    DEC:
      ACC: 0.5329166666666667
      NMI: 0.4155996445624663
      ARI: 0.2534630455469574
      detection_rate: 0.49416666666666664
      confusion:
      - [0, 133, 0, 0, 33, 314]
      - [0, 33, 331, 0, 0, 116]
      - [0, 24, 0, 379, 0, 77]
      - [0, 125, 0, 0, 42, 313]
      - [0, 86, 0, 0, 0, 394]
    autoencoder + k-means:
      ACC: 0.6058333333333333
      NMI: 0.4874897153273847
      ARI: 0.3725968857492461
      detection_rate: 0.69625
      confusion:
      - [0, 130, 0, 0, 190, 160]
      - [0, 0, 429, 0, 25, 26]
      - [0, 2, 0, 386, 42, 50]
      - [0, 92, 0, 0, 202, 186]
      - [0, 0, 0, 0, 173, 307]
    k-means:
      ACC: 0.73875
      NMI: 0.642385037488437
      ARI: 0.5273021007175379
      detection_rate: 0.6091666666666666
      confusion:
      - [0, 367, 0, 0, 79, 34]
      - [0, 0, 428, 0, 0, 52]
      - [0, 3, 0, 400, 0, 77]
      - [0, 87, 0, 0, 98, 295]
      - [0, 0, 0, 0, 0, 480]
  twin: c0d76c18
  origin: fc0c944b
  checksum: 9df5a5bb8249
- arguments:
    faults: [1, 2, 6, 7, 9]
    test_from: 8
    settings: {n_clusters: 5, n_components: 29, filters: 8, scaling: min-max, pretraining_epochs: 50,
      batch_size: 128, epochs: 150, gamma: 0.1, learning_rate: 0.01, weight_decay: 0.0002, refresh_every: 10}
    seed: 0
  result:
    DEC:
      ACC: 0.7070833333333333
      NMI: 0.7449287946602418
      ARI: 0.6010448911911174
      detection_rate: 0.55875
      confusion:
      - [0, 461, 0, 0, 0, 19]
      - [0, 0, 415, 0, 0, 65]
      - [0, 5, 0, 341, 112, 22]
      - [0, 7, 0, 0, 0, 473]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.7020833333333333
      NMI: 0.7391063102347082
      ARI: 0.5912257653648918
      detection_rate: 0.5566666666666666
      confusion:
      - [0, 461, 0, 0, 0, 19]
      - [0, 0, 410, 0, 0, 70]
      - [0, 2, 0, 334, 119, 25]
      - [0, 10, 0, 0, 0, 470]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.6995833333333333
      NMI: 0.7175441453632598
      ARI: 0.5696687294848704
      detection_rate: 0.5545833333333333
      confusion:
      - [0, 463, 0, 0, 0, 17]
      - [0, 0, 410, 0, 0, 70]
      - [0, 0, 0, 326, 108, 46]
      - [0, 24, 0, 0, 0, 456]
      - [0, 0, 0, 0, 0, 480]
  twin: 7459bb45
  origin: fc0c944b
  checksum: 6b4b697d71e1
- arguments:
    faults: [1, 2, 6, 7, 9]
    test_from: 8
    settings: {n_clusters: 6, n_components: 29, filters: 8, scaling: min-max, pretraining_epochs: 50,
      batch_size: 128, epochs: 150, gamma: 0.1, learning_rate: 0.01, weight_decay: 0.0002, refresh_every: 1}
    seed: 0
  result:
    DEC:
      ACC: 0.4891666666666667
      NMI: 0.7076701891168113
      ARI: 0.5576151164572964
      detection_rate: 0.5783333333333334
      confusion:
      - [16, 366, 0, 0, 98, 0]
      - [65, 0, 415, 0, 0, 0]
      - [22, 0, 0, 342, 7, 109]
      - [429, 0, 0, 0, 51, 0]
      - [480, 0, 0, 0, 0, 0]
    autoencoder + k-means:
      ACC: 0.495
      NMI: 0.7025552571719852
      ARI: 0.5524715205696732
      detection_rate: 0.5829166666666666
      confusion:
      - [16, 378, 0, 0, 86, 0]
      - [71, 0, 409, 0, 0, 0]
      - [21, 0, 0, 334, 8, 117]
      - [413, 0, 0, 0, 67, 0]
      - [480, 0, 0, 0, 0, 0]
    k-means:
      ACC: 0.5220833333333333
      NMI: 0.6762700465108329
      ARI: 0.5375229349548482
      detection_rate: 0.59375
      confusion:
      - [20, 416, 0, 0, 44, 0]
      - [70, 0, 410, 0, 0, 0]
      - [51, 0, 0, 325, 0, 104]
      - [354, 24, 0, 0, 102, 0]
      - [480, 0, 0, 0, 0, 0]
  twin: 6bdc245d
  origin: fc0c944b
  checksum: 5450781d1c67
- arguments:
    faults: [1, 2, 6, 7, 9]
    test_from: 8
    settings: {n_clusters: 5, n_components: 29, filters: 8, scaling: min-max, pretraining_epochs: 50,
      batch_size: 128, epochs: 150, gamma: 1, learning_rate: 0.01, weight_decay: 0.0002, refresh_every: 1}
    seed: 0
  result:
    DEC:
      ACC: 0.72
      NMI: 0.7872621397261379
      ARI: 0.6478542896505772
      detection_rate: 0.5716666666666667
      confusion:
      - [0, 461, 0, 0, 16, 3]
      - [0, 0, 442, 0, 38, 0]
      - [0, 0, 0, 345, 14, 121]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    autoencoder + k-means:
      ACC: 0.7020833333333333
      NMI: 0.7391063102347082
      ARI: 0.5912257653648918
      detection_rate: 0.5566666666666666
      confusion:
      - [0, 461, 0, 0, 0, 19]
      - [0, 0, 410, 0, 0, 70]
      - [0, 2, 0, 334, 119, 25]
      - [0, 10, 0, 0, 0, 470]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.6995833333333333
      NMI: 0.7175441453632598
      ARI: 0.5696687294848704
      detection_rate: 0.5545833333333333
      confusion:
      - [0, 463, 0, 0, 0, 17]
      - [0, 0, 410, 0, 0, 70]
      - [0, 0, 0, 326, 108, 46]
      - [0, 24, 0, 0, 0, 456]
      - [0, 0, 0, 0, 0, 480]
  twin: 2855e043
  origin: fc0c944b
  checksum: fc086f727a13
- arguments:
    faults: [1, 2, 6, 7, 9]
    test_from: 8
    settings: {n_clusters: 5, n_components: 29, filters: 8, scaling: min-max, pretraining_epochs: 50,
      batch_size: 128, epochs: 7, gamma: 0.1, learning_rate: 0.01, weight_decay: 0.0002, refresh_every: 1}
    seed: 0
  result:
    DEC:
      ACC: 0.7025
      NMI: 0.7369933844307914
      ARI: 0.5905682932371185
      detection_rate: 0.5570833333333334
      confusion:
      - [0, 461, 0, 0, 0, 19]
      - [0, 0, 410, 0, 0, 70]
      - [0, 3, 0, 335, 117, 25]
      - [0, 11, 0, 0, 0, 469]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.7020833333333333
      NMI: 0.7391063102347082
      ARI: 0.5912257653648918
      detection_rate: 0.5566666666666666
      confusion:
      - [0, 461, 0, 0, 0, 19]
      - [0, 0, 410, 0, 0, 70]
      - [0, 2, 0, 334, 119, 25]
      - [0, 10, 0, 0, 0, 470]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.6995833333333333
      NMI: 0.7175441453632598
      ARI: 0.5696687294848704
      detection_rate: 0.5545833333333333
      confusion:
      - [0, 463, 0, 0, 0, 17]
      - [0, 0, 410, 0, 0, 70]
      - [0, 0, 0, 326, 108, 46]
      - [0, 24, 0, 0, 0, 456]
      - [0, 0, 0, 0, 0, 480]
  twin: 7861e298
  origin: fc0c944b
  checksum: 93f37942cdf4
- arguments:
    faults: [1, 2, 6, 7, 9]
    test_from: 8
    settings: {n_clusters: 5, n_components: 29, filters: 16, scaling: min-max, pretraining_epochs: 50,
      batch_size: 128, epochs: 150, gamma: 0.1, learning_rate: 0.01, weight_decay: 0.0002, refresh_every: 1}
    seed: 1
  result:
    DEC:
      ACC: 0.6983333333333334
      NMI: 0.7292830466679086
      ARI: 0.5717977268783032
      detection_rate: 0.5433333333333333
      confusion:
      - [0, 455, 0, 0, 0, 25]
      - [0, 0, 415, 0, 0, 65]
      - [0, 0, 0, 326, 105, 49]
      - [0, 3, 0, 0, 0, 477]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.6929166666666666
      NMI: 0.7215845956598665
      ARI: 0.5587949293793656
      detection_rate: 0.5379166666666667
      confusion:
      - [0, 453, 0, 0, 0, 27]
      - [0, 0, 409, 0, 0, 71]
      - [0, 0, 0, 321, 106, 53]
      - [0, 2, 0, 0, 0, 478]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.6995833333333333
      NMI: 0.7175441453632598
      ARI: 0.5696687294848704
      detection_rate: 0.5545833333333333
      confusion:
      - [0, 463, 0, 0, 0, 17]
      - [0, 0, 410, 0, 0, 70]
      - [0, 0, 0, 326, 108, 46]
      - [0, 24, 0, 0, 0, 456]
      - [0, 0, 0, 0, 0, 480]
  twin: 10c61479
  origin: fc0c944b
  checksum: 846e009f7a0d
- arguments:
    faults: [1, 2, 6, 7, 9]
    test_from: 8
    settings: {n_clusters: 5, n_components: 29, filters: 8, scaling: min-max, pretraining_epochs: 50,
      batch_size: 128, epochs: 150, gamma: 0, learning_rate: 0.01, weight_decay: 0.0002, refresh_every: 1}
    seed: 1
  result:
    DEC:
      ACC: 0.6295833333333334
      NMI: 0.652635763169406
      ARI: 0.44254177485980845
      detection_rate: 0.48791666666666667
      confusion:
      - [0, 273, 0, 0, 196, 11]
      - [0, 0, 438, 0, 42, 0]
      - [0, 0, 0, 320, 31, 129]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    autoencoder + k-means:
      ACC: 0.6979166666666666
      NMI: 0.7279627511241048
      ARI: 0.5744452250839541
      detection_rate: 0.5483333333333333
      confusion:
      - [0, 460, 0, 0, 0, 20]
      - [0, 0, 412, 0, 0, 68]
      - [0, 0, 0, 323, 112, 45]
      - [0, 9, 0, 0, 0, 471]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.6995833333333333
      NMI: 0.7175441453632598
      ARI: 0.5696687294848704
      detection_rate: 0.5545833333333333
      confusion:
      - [0, 463, 0, 0, 0, 17]
      - [0, 0, 410, 0, 0, 70]
      - [0, 0, 0, 326, 108, 46]
      - [0, 24, 0, 0, 0, 456]
      - [0, 0, 0, 0, 0, 480]
  twin: a543d498
  origin: fc0c944b
  checksum: d2924a8ca078
- arguments:
    faults: [1, 2, 6, 7, 9]
    test_from: 8
    settings: {n_clusters: 5, n_components: 29, filters: 8, scaling: min-max, pretraining_epochs: 50,
      batch_size: 128, epochs: 150, gamma: 0.1, learning_rate: 0.001, weight_decay: 0.0002, refresh_every: 1}
    seed: 1
  result:
    DEC:
      ACC: 0.6983333333333334
      NMI: 0.7282726803730509
      ARI: 0.5745844310165314
      detection_rate: 0.5483333333333333
      confusion:
      - [0, 460, 0, 0, 0, 20]
      - [0, 0, 410, 0, 0, 70]
      - [0, 0, 0, 326, 111, 43]
      - [0, 9, 0, 0, 0, 471]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.6979166666666666
      NMI: 0.7279627511241048
      ARI: 0.5744452250839541
      detection_rate: 0.5483333333333333
      confusion:
      - [0, 460, 0, 0, 0, 20]
      - [0, 0, 412, 0, 0, 68]
      - [0, 0, 0, 323, 112, 45]
      - [0, 9, 0, 0, 0, 471]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.6995833333333333
      NMI: 0.7175441453632598
      ARI: 0.5696687294848704
      detection_rate: 0.5545833333333333
      confusion:
      - [0, 463, 0, 0, 0, 17]
      - [0, 0, 410, 0, 0, 70]
      - [0, 0, 0, 326, 108, 46]
      - [0, 24, 0, 0, 0, 456]
      - [0, 0, 0, 0, 0, 480]
  twin: a8449a31
  origin: fc0c944b
  checksum: 6f87377a081f
- arguments:
    faults: [1, 2, 6, 7, 9]
    test_from: 8
    settings: {n_clusters: 5, n_components: 10, filters: 8, scaling: min-max, pretraining_epochs: 50,
      batch_size: 128, epochs: 150, gamma: 0.1, learning_rate: 0.01, weight_decay: 0.0002, refresh_every: 1}
    seed: 1
  result:
    DEC:
      ACC: 0.6995833333333333
      NMI: 0.710789322017663
      ARI: 0.58630379030481
      detection_rate: 0.5795833333333333
      confusion:
      - [0, 429, 0, 0, 33, 18]
      - [0, 0, 422, 0, 0, 58]
      - [0, 4, 0, 348, 114, 14]
      - [0, 41, 0, 0, 0, 439]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.6941666666666667
      NMI: 0.6898354838518813
      ARI: 0.5637570694182736
      detection_rate: 0.585
      confusion:
      - [0, 430, 0, 0, 30, 20]
      - [0, 0, 412, 0, 0, 68]
      - [0, 6, 0, 344, 116, 14]
      - [0, 66, 0, 0, 0, 414]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.6995833333333333
      NMI: 0.7175441453632598
      ARI: 0.5696687294848704
      detection_rate: 0.5545833333333333
      confusion:
      - [0, 463, 0, 0, 0, 17]
      - [0, 0, 410, 0, 0, 70]
      - [0, 0, 0, 326, 108, 46]
      - [0, 24, 0, 0, 0, 456]
      - [0, 0, 0, 0, 0, 480]
  twin: 4d077c9e
  origin: fc0c944b
  checksum: bd41e69c2f2c
- arguments:
    faults: [1, 2, 6, 7, 9]
    test_from: 24
    settings: {n_clusters: 5, n_components: 29, filters: 8, scaling: min-max, pretraining_epochs: 50,
      batch_size: 128, epochs: 150, gamma: 0.1, learning_rate: 0.01, weight_decay: 0.0002, refresh_every: 1}
    seed: 1
  result:
    DEC:
      ACC: 0.8
      NMI: 0.9057460992755191
      ARI: 0.7823246529353053
      detection_rate: 0.6
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.8
      NMI: 0.9057460992755191
      ARI: 0.7823246529353053
      detection_rate: 0.6
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.8
      NMI: 0.9057460992755191
      ARI: 0.7823246529353053
      detection_rate: 0.6
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 0, 480]
  twin: e8373adf
  origin: fc0c944b
  checksum: ac6cd57848d2
- arguments:
    faults: [1, 2, 6, 7, 9]
    test_from: 8
    settings: {n_clusters: 5, n_components: 29, filters: 8, scaling: min-max, pretraining_epochs: 50,
      batch_size: 128, epochs: 150, gamma: 0.1, learning_rate: 0.01, weight_decay: 0.0002, refresh_every: 1}
    seed: 1
  result:
    DEC:
      ACC: 0.7004166666666667
      NMI: 0.739336246789483
      ARI: 0.584414173666232
      detection_rate: 0.54875
      confusion:
      - [0, 460, 0, 0, 0, 20]
      - [0, 0, 416, 0, 0, 64]
      - [0, 0, 0, 325, 113, 42]
      - [0, 3, 0, 0, 0, 477]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.6979166666666666
      NMI: 0.7279627511241048
      ARI: 0.5744452250839541
      detection_rate: 0.5483333333333333
      confusion:
      - [0, 460, 0, 0, 0, 20]
      - [0, 0, 412, 0, 0, 68]
      - [0, 0, 0, 323, 112, 45]
      - [0, 9, 0, 0, 0, 471]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.6995833333333333
      NMI: 0.7175441453632598
      ARI: 0.5696687294848704
      detection_rate: 0.5545833333333333
      confusion:
      - [0, 463, 0, 0, 0, 17]
      - [0, 0, 410, 0, 0, 70]
      - [0, 0, 0, 326, 108, 46]
      - [0, 24, 0, 0, 0, 456]
      - [0, 0, 0, 0, 0, 480]
  twin: b50d0841
  origin: fc0c944b
  checksum: 9411f21e755b
- arguments:
    faults: [1, 2, 6, 7, 9]
    test_from: 8
    settings: {n_clusters: 5, n_components: 29, filters: 8, scaling: z-score, pretraining_epochs: 50,
      batch_size: 128, epochs: 150, gamma: 0.1, learning_rate: 0.01, weight_decay: 0.0002, refresh_every: 1}
    seed: 1
  result:
    DEC:
      ACC: 0.5516666666666666
      NMI: 0.5450476334701319
      ARI: 0.3198819400698888
      detection_rate: 0.41291666666666665
      confusion:
      - [0, 101, 0, 0, 0, 379]
      - [0, 0, 364, 0, 84, 32]
      - [0, 14, 0, 379, 0, 87]
      - [0, 49, 0, 0, 0, 431]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.6229166666666667
      NMI: 0.577613144727506
      ARI: 0.392832257208706
      detection_rate: 0.5241666666666667
      confusion:
      - [0, 298, 0, 0, 0, 182]
      - [0, 1, 343, 0, 115, 21]
      - [0, 28, 0, 374, 0, 78]
      - [0, 99, 0, 0, 0, 381]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.73875
      NMI: 0.6423850374884369
      ARI: 0.5273021007175379
      detection_rate: 0.6091666666666666
      confusion:
      - [0, 367, 0, 0, 79, 34]
      - [0, 0, 428, 0, 0, 52]
      - [0, 3, 0, 400, 0, 77]
      - [0, 87, 0, 0, 98, 295]
      - [0, 0, 0, 0, 0, 480]
  twin: c0d76c18
  origin: fc0c944b
  checksum: d8fffae1d125
- arguments:
    faults: [1, 2, 6, 7, 9]
    test_from: 8
    settings: {n_clusters: 5, n_components: 29, filters: 8, scaling: min-max, pretraining_epochs: 50,
      batch_size: 128, epochs: 150, gamma: 0.1, learning_rate: 0.01, weight_decay: 0.0002, refresh_every: 10}
    seed: 1
  result:
    DEC:
      ACC: 0.7004166666666667
      NMI: 0.7369757610776881
      ARI: 0.5835227276978288
      detection_rate: 0.5495833333333333
      confusion:
      - [0, 460, 0, 0, 0, 20]
      - [0, 0, 416, 0, 0, 64]
      - [0, 0, 0, 325, 113, 42]
      - [0, 5, 0, 0, 0, 475]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.6979166666666666
      NMI: 0.7279627511241048
      ARI: 0.5744452250839541
      detection_rate: 0.5483333333333333
      confusion:
      - [0, 460, 0, 0, 0, 20]
      - [0, 0, 412, 0, 0, 68]
      - [0, 0, 0, 323, 112, 45]
      - [0, 9, 0, 0, 0, 471]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.6995833333333333
      NMI: 0.7175441453632598
      ARI: 0.5696687294848704
      detection_rate: 0.5545833333333333
      confusion:
      - [0, 463, 0, 0, 0, 17]
      - [0, 0, 410, 0, 0, 70]
      - [0, 0, 0, 326, 108, 46]
      - [0, 24, 0, 0, 0, 456]
      - [0, 0, 0, 0, 0, 480]
  twin: 7459bb45
  origin: fc0c944b
  checksum: 1eb6127f6850
- arguments:
    faults: [1, 2, 6, 7, 9]
    test_from: 8
    settings: {n_clusters: 6, n_components: 29, filters: 8, scaling: min-max, pretraining_epochs: 50,
      batch_size: 128, epochs: 150, gamma: 0.1, learning_rate: 0.01, weight_decay: 0.0002, refresh_every: 1}
    seed: 1
  result:
    DEC:
      ACC: 0.6129166666666667
      NMI: 0.671210307730496
      ARI: 0.569333729930004
      detection_rate: 0.7833333333333333
      confusion:
      - [15, 459, 0, 0, 6, 0]
      - [19, 0, 416, 0, 45, 0]
      - [42, 0, 0, 323, 6, 109]
      - [204, 3, 0, 0, 273, 0]
      - [240, 0, 0, 0, 240, 0]
    autoencoder + k-means:
      ACC: 0.6133333333333333
      NMI: 0.6678952031729986
      ARI: 0.5605311451009629
      detection_rate: 0.7966666666666666
      confusion:
      - [16, 458, 0, 0, 6, 0]
      - [14, 0, 408, 0, 58, 0]
      - [43, 0, 0, 319, 6, 112]
      - [191, 2, 0, 0, 287, 0]
      - [224, 0, 0, 0, 256, 0]
    k-means:
      ACC: 0.51875
      NMI: 0.6801494396734025
      ARI: 0.543451507516653
      detection_rate: 0.5954166666666667
      confusion:
      - [20, 406, 0, 0, 54, 0]
      - [70, 0, 410, 0, 0, 0]
      - [39, 0, 0, 337, 0, 104]
      - [362, 26, 0, 0, 92, 0]
      - [480, 0, 0, 0, 0, 0]
  twin: 6bdc245d
  origin: fc0c944b
  checksum: 80d54893170e
- arguments:
    faults: [1, 2, 6, 7, 9]
    test_from: 8
    settings: {n_clusters: 5, n_components: 29, filters: 8, scaling: min-max, pretraining_epochs: 50,
      batch_size: 128, epochs: 150, gamma: 1, learning_rate: 0.01, weight_decay: 0.0002, refresh_every: 1}
    seed: 1
  result:
    DEC:
      ACC: 0.7154166666666667
      NMI: 0.7838181457255664
      ARI: 0.6397314037864285
      detection_rate: 0.56875
      confusion:
      - [0, 462, 0, 0, 18, 0]
      - [0, 0, 441, 0, 39, 0]
      - [0, 0, 0, 334, 18, 128]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    autoencoder + k-means:
      ACC: 0.6979166666666666
      NMI: 0.7279627511241048
      ARI: 0.5744452250839541
      detection_rate: 0.5483333333333333
      confusion:
      - [0, 460, 0, 0, 0, 20]
      - [0, 0, 412, 0, 0, 68]
      - [0, 0, 0, 323, 112, 45]
      - [0, 9, 0, 0, 0, 471]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.6995833333333333
      NMI: 0.7175441453632598
      ARI: 0.5696687294848704
      detection_rate: 0.5545833333333333
      confusion:
      - [0, 463, 0, 0, 0, 17]
      - [0, 0, 410, 0, 0, 70]
      - [0, 0, 0, 326, 108, 46]
      - [0, 24, 0, 0, 0, 456]
      - [0, 0, 0, 0, 0, 480]
  twin: 2855e043
  origin: fc0c944b
  checksum: ef4428c36c9a
- arguments:
    faults: [1, 2, 6, 7, 9]
    test_from: 8
    settings: {n_clusters: 5, n_components: 29, filters: 8, scaling: min-max, pretraining_epochs: 50,
      batch_size: 128, epochs: 7, gamma: 0.1, learning_rate: 0.01, weight_decay: 0.0002, refresh_every: 1}
    seed: 1
  result:
    DEC:
      ACC: 0.69875
      NMI: 0.7294963862180671
      ARI: 0.5765319766566468
      detection_rate: 0.5491666666666667
      confusion:
      - [0, 460, 0, 0, 0, 20]
      - [0, 0, 412, 0, 0, 68]
      - [0, 0, 0, 325, 112, 43]
      - [0, 9, 0, 0, 0, 471]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.6979166666666666
      NMI: 0.7279627511241048
      ARI: 0.5744452250839541
      detection_rate: 0.5483333333333333
      confusion:
      - [0, 460, 0, 0, 0, 20]
      - [0, 0, 412, 0, 0, 68]
      - [0, 0, 0, 323, 112, 45]
      - [0, 9, 0, 0, 0, 471]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.6995833333333333
      NMI: 0.7175441453632598
      ARI: 0.5696687294848704
      detection_rate: 0.5545833333333333
      confusion:
      - [0, 463, 0, 0, 0, 17]
      - [0, 0, 410, 0, 0, 70]
      - [0, 0, 0, 326, 108, 46]
      - [0, 24, 0, 0, 0, 456]
      - [0, 0, 0, 0, 0, 480]
  twin: 7861e298
  origin: fc0c944b
  checksum: 58c0705a3b87
- arguments:
    faults: [1, 3, 8, 9, 12]
    test_from: 8
    settings: {n_clusters: 5, n_components: 29, filters: 8, scaling: min-max, pretraining_epochs: 50,
      batch_size: 128, epochs: 150, gamma: 0.1, learning_rate: 0.01, weight_decay: 0.0002, refresh_every: 1}
    seed: 7
  result:
    DEC:
      ACC: 0.44458333333333333
      NMI: 0.44244462118998684
      ARI: 0.23922234470449272
      detection_rate: 0.3670833333333333
      confusion:
      - [0, 423, 12, 5, 40, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 216, 92, 47, 125]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 331, 77, 0, 72]
    autoencoder + k-means:
      ACC: 0.4404166666666667
      NMI: 0.4408153835919006
      ARI: 0.24170298423770017
      detection_rate: 0.37375
      confusion:
      - [0, 415, 10, 10, 45, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 201, 96, 58, 125]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 332, 81, 1, 66]
    k-means:
      ACC: 0.45916666666666667
      NMI: 0.43252708743605545
      ARI: 0.2371084662640629
      detection_rate: 0.37166666666666665
      confusion:
      - [0, 416, 13, 0, 39, 12]
      - [0, 0, 480, 0, 0, 0]
      - [0, 2, 211, 119, 57, 91]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 324, 69, 0, 87]
  twin: b50d0841
  origin: fc0c944b
  checksum: 4e7392b93822
- arguments:
    faults: [1, 4, 14, 16, 21]
    test_from: 8
    settings: {n_clusters: 5, n_components: 29, filters: 8, scaling: min-max, pretraining_epochs: 50,
      batch_size: 128, epochs: 150, gamma: 0.1, learning_rate: 0.01, weight_decay: 0.0002, refresh_every: 1}
    seed: 20
  result:
    DEC:
      ACC: 0.3075
      NMI: 0.3296494754765117
      ARI: 0.1401995123164013
      detection_rate: 0.6004166666666667
      confusion:
      - [0, 253, 10, 171, 42, 4]
      - [0, 0, 256, 0, 0, 224]
      - [0, 0, 239, 0, 0, 241]
      - [0, 0, 219, 0, 0, 261]
      - [0, 0, 251, 0, 0, 229]
    autoencoder + k-means:
      ACC: 0.3175
      NMI: 0.3307549502951543
      ARI: 0.14426587603979732
      detection_rate: 0.5754166666666667
      confusion:
      - [0, 282, 11, 142, 42, 3]
      - [0, 0, 236, 0, 0, 244]
      - [0, 0, 226, 0, 0, 254]
      - [0, 0, 206, 0, 0, 274]
      - [0, 0, 236, 0, 0, 244]
    k-means:
      ACC: 0.30833333333333335
      NMI: 0.330164104847347
      ARI: 0.14411913578162586
      detection_rate: 0.5775
      confusion:
      - [0, 280, 6, 144, 42, 8]
      - [0, 0, 254, 0, 0, 226]
      - [0, 0, 235, 0, 0, 245]
      - [0, 0, 245, 0, 0, 235]
      - [0, 0, 274, 0, 0, 206]
  twin: b50d0841
  origin: fc0c944b
  checksum: 0300e8d3ee32
- arguments:
    faults: [1, 6, 7, 10, 20]
    test_from: 8
    settings: {n_clusters: 5, n_components: 29, filters: 8, scaling: min-max, pretraining_epochs: 50,
      batch_size: 128, epochs: 150, gamma: 0.1, learning_rate: 0.01, weight_decay: 0.0002, refresh_every: 1}
    seed: 5
  result:
    DEC:
      ACC: 0.5279166666666667
      NMI: 0.5557270320504756
      ARI: 0.34537946046674023
      detection_rate: 0.41333333333333333
      confusion:
      - [0, 387, 0, 47, 19, 27]
      - [0, 1, 334, 0, 38, 107]
      - [0, 23, 0, 66, 391, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    autoencoder + k-means:
      ACC: 0.5345833333333333
      NMI: 0.5486272048572423
      ARI: 0.34572823876534453
      detection_rate: 0.42833333333333334
      confusion:
      - [0, 380, 0, 55, 18, 27]
      - [0, 1, 333, 0, 38, 108]
      - [0, 30, 0, 92, 358, 0]
      - [0, 0, 0, 2, 478, 0]
      - [0, 0, 0, 0, 480, 0]
    k-means:
      ACC: 0.5516666666666666
      NMI: 0.5558478721727295
      ARI: 0.35857773547365673
      detection_rate: 0.43625
      confusion:
      - [0, 382, 0, 51, 21, 26]
      - [0, 0, 362, 0, 33, 85]
      - [0, 39, 0, 101, 340, 0]
      - [0, 0, 0, 1, 479, 0]
      - [0, 0, 0, 0, 480, 0]
  twin: b50d0841
  origin: fc0c944b
  checksum: d98c3c5cf709
- arguments:
    faults: [10, 12, 17, 18, 21]
    test_from: 8
    settings: {n_clusters: 5, n_components: 29, filters: 8, scaling: min-max, pretraining_epochs: 50,
      batch_size: 128, epochs: 150, gamma: 0.1, learning_rate: 0.01, weight_decay: 0.0002, refresh_every: 1}
    seed: 16
  result:
    DEC:
      ACC: 0.34541666666666665
      NMI: 0.21637510720631103
      ARI: 0.0883957727854413
      detection_rate: 0.5933333333333334
      confusion:
      - [0, 246, 0, 234, 0, 0]
      - [0, 206, 57, 206, 0, 11]
      - [0, 202, 0, 278, 0, 0]
      - [0, 64, 63, 61, 248, 44]
      - [0, 258, 0, 222, 0, 0]
    autoencoder + k-means:
      ACC: 0.34375
      NMI: 0.2123499482780024
      ARI: 0.08742762845758037
      detection_rate: 0.5733333333333334
      confusion:
      - [0, 260, 0, 220, 0, 0]
      - [0, 225, 39, 202, 0, 14]
      - [0, 202, 0, 278, 0, 0]
      - [0, 69, 59, 60, 248, 44]
      - [0, 268, 0, 212, 0, 0]
    k-means:
      ACC: 0.31
      NMI: 0.21069288701477462
      ARI: 0.0837643541975638
      detection_rate: 0.58
      confusion:
      - [0, 237, 0, 243, 0, 0]
      - [0, 224, 32, 218, 0, 6]
      - [0, 253, 0, 227, 0, 0]
      - [0, 64, 60, 64, 248, 44]
      - [0, 224, 0, 256, 0, 0]
  twin: b50d0841
  origin: fc0c944b
  checksum: e4301a18a0ac
- arguments:
    faults: [2, 12, 14, 19, 20]
    test_from: 8
    settings: {n_clusters: 5, n_components: 29, filters: 8, scaling: min-max, pretraining_epochs: 50,
      batch_size: 128, epochs: 150, gamma: 0.1, learning_rate: 0.01, weight_decay: 0.0002, refresh_every: 1}
    seed: 18
  result:
    DEC:
      ACC: 0.40875
      NMI: 0.32826031976420356
      ARI: 0.1847843262774678
      detection_rate: 0.6029166666666667
      confusion:
      - [0, 420, 0, 0, 27, 33]
      - [0, 0, 68, 52, 171, 189]
      - [0, 0, 0, 0, 244, 236]
      - [0, 0, 0, 0, 239, 241]
      - [0, 0, 0, 0, 226, 254]
    autoencoder + k-means:
      ACC: 0.4175
      NMI: 0.33825762515628904
      ARI: 0.18958381205123478
      detection_rate: 0.60875
      confusion:
      - [0, 417, 0, 0, 29, 34]
      - [0, 0, 82, 72, 152, 174]
      - [0, 0, 0, 0, 250, 230]
      - [0, 0, 0, 0, 241, 239]
      - [0, 0, 0, 0, 218, 262]
    k-means:
      ACC: 0.40458333333333335
      NMI: 0.32885748652737334
      ARI: 0.1805861351040355
      detection_rate: 0.5883333333333334
      confusion:
      - [0, 410, 0, 25, 0, 45]
      - [0, 0, 79, 164, 67, 170]
      - [0, 0, 0, 220, 0, 260]
      - [0, 0, 0, 229, 0, 251]
      - [0, 0, 0, 218, 0, 262]
  twin: b50d0841
  origin: fc0c944b
  checksum: ecee92ab4646
- arguments:
    faults: [2, 3, 6, 16, 18]
    test_from: 8
    settings: {n_clusters: 5, n_components: 29, filters: 8, scaling: min-max, pretraining_epochs: 50,
      batch_size: 128, epochs: 150, gamma: 0.1, learning_rate: 0.01, weight_decay: 0.0002, refresh_every: 1}
    seed: 1
  result:
    DEC:
      ACC: 0.6483333333333333
      NMI: 0.6261581591373782
      ARI: 0.41175267621980505
      detection_rate: 0.45916666666666667
      confusion:
      - [0, 410, 0, 0, 70, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 412, 68, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 26, 0, 200, 254]
    autoencoder + k-means:
      ACC: 0.6479166666666667
      NMI: 0.6256002584750852
      ARI: 0.4111062184049646
      detection_rate: 0.45916666666666667
      confusion:
      - [0, 409, 0, 0, 71, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 412, 68, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 27, 0, 199, 254]
    k-means:
      ACC: 0.6491666666666667
      NMI: 0.6303081319993885
      ARI: 0.41935425907984203
      detection_rate: 0.46625
      confusion:
      - [0, 410, 70, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 68, 412, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 183, 0, 41, 256]
  twin: b50d0841
  origin: fc0c944b
  checksum: 04a21417572e
- arguments:
    faults: [2, 4, 9, 10, 13]
    test_from: 8
    settings: {n_clusters: 5, n_components: 29, filters: 8, scaling: min-max, pretraining_epochs: 50,
      batch_size: 128, epochs: 150, gamma: 0.1, learning_rate: 0.01, weight_decay: 0.0002, refresh_every: 1}
    seed: 8
  result:
    DEC:
      ACC: 0.44875
      NMI: 0.33481778262043227
      ARI: 0.20390451364754036
      detection_rate: 0.5283333333333333
      confusion:
      - [0, 421, 13, 0, 46, 0]
      - [0, 0, 388, 0, 92, 0]
      - [0, 0, 236, 0, 244, 0]
      - [0, 0, 245, 0, 235, 0]
      - [0, 0, 250, 21, 176, 33]
    autoencoder + k-means:
      ACC: 0.45
      NMI: 0.33019851700775316
      ARI: 0.20232896799569997
      detection_rate: 0.6208333333333333
      confusion:
      - [0, 415, 13, 0, 52, 0]
      - [0, 0, 371, 0, 109, 0]
      - [0, 0, 209, 0, 271, 0]
      - [0, 0, 222, 0, 258, 0]
      - [0, 0, 203, 21, 220, 36]
    k-means:
      ACC: 0.3804166666666667
      NMI: 0.3762263211197564
      ARI: 0.15295334113625492
      detection_rate: 0.19666666666666666
      confusion:
      - [0, 413, 67, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 421, 31, 8, 20]
  twin: b50d0841
  origin: fc0c944b
  checksum: 3709dd73efb4
- arguments:
    faults: [2, 7, 8, 11, 21]
    test_from: 8
    settings: {n_clusters: 5, n_components: 29, filters: 8, scaling: min-max, pretraining_epochs: 50,
      batch_size: 128, epochs: 150, gamma: 0.1, learning_rate: 0.01, weight_decay: 0.0002, refresh_every: 1}
    seed: 6
  result:
    DEC:
      ACC: 0.44958333333333333
      NMI: 0.4288998330294663
      ARI: 0.23278091717288962
      detection_rate: 0.3670833333333333
      confusion:
      - [0, 438, 0, 0, 40, 2]
      - [0, 0, 96, 22, 297, 65]
      - [0, 0, 96, 65, 222, 97]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    autoencoder + k-means:
      ACC: 0.45375
      NMI: 0.439543549274939
      ARI: 0.24492440692906106
      detection_rate: 0.3829166666666667
      confusion:
      - [0, 438, 0, 0, 42, 0]
      - [0, 0, 109, 22, 282, 67]
      - [0, 0, 108, 62, 197, 113]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    k-means:
      ACC: 0.4504166666666667
      NMI: 0.4167996060028563
      ARI: 0.22146814528870773
      detection_rate: 0.3729166666666667
      confusion:
      - [0, 416, 0, 0, 64, 0]
      - [0, 0, 82, 41, 286, 71]
      - [0, 0, 102, 103, 195, 80]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
  twin: b50d0841
  origin: fc0c944b
  checksum: 32aa95e711a1
- arguments:
    faults: [3, 13, 15, 20, 21]
    test_from: 8
    settings: {n_clusters: 5, n_components: 29, filters: 8, scaling: min-max, pretraining_epochs: 50,
      batch_size: 128, epochs: 150, gamma: 0.1, learning_rate: 0.01, weight_decay: 0.0002, refresh_every: 1}
    seed: 19
  result:
    DEC:
      ACC: 0.19958333333333333
      NMI: 0.03985997635252725
      ARI: 0.004177403747509146
      detection_rate: 0.45958333333333334
      confusion:
      - [0, 245, 0, 0, 0, 235]
      - [0, 262, 34, 30, 0, 154]
      - [0, 263, 0, 0, 0, 217]
      - [0, 247, 0, 0, 0, 233]
      - [0, 280, 0, 0, 0, 200]
    autoencoder + k-means:
      ACC: 0.20083333333333334
      NMI: 0.047756136577806245
      ARI: 0.004135195716412471
      detection_rate: 0.465
      confusion:
      - [0, 252, 0, 0, 0, 228]
      - [0, 224, 38, 32, 11, 175]
      - [0, 272, 0, 0, 0, 208]
      - [0, 248, 0, 0, 0, 232]
      - [0, 288, 0, 0, 0, 192]
    k-means:
      ACC: 0.21916666666666668
      NMI: 0.03657486353761593
      ARI: 0.0024391496045977966
      detection_rate: 0.4975
      confusion:
      - [0, 0, 0, 239, 241, 0]
      - [0, 6, 20, 187, 231, 36]
      - [0, 0, 0, 253, 227, 0]
      - [0, 0, 0, 227, 253, 0]
      - [0, 0, 0, 226, 254, 0]
  twin: b50d0841
  origin: fc0c944b
  checksum: f11a8705597e
- arguments:
    faults: [3, 4, 7, 17, 19]
    test_from: 8
    settings: {n_clusters: 5, n_components: 29, filters: 8, scaling: min-max, pretraining_epochs: 50,
      batch_size: 128, epochs: 150, gamma: 0.1, learning_rate: 0.01, weight_decay: 0.0002, refresh_every: 1}
    seed: 2
  result:
    DEC:
      ACC: 0.31958333333333333
      NMI: 0.1897408131430097
      ARI: 0.046154249723414406
      detection_rate: 0.5270833333333333
      confusion:
      - [0, 0, 203, 0, 0, 277]
      - [0, 0, 228, 0, 0, 252]
      - [0, 96, 121, 104, 0, 159]
      - [0, 0, 148, 0, 160, 172]
      - [0, 0, 205, 0, 0, 275]
    autoencoder + k-means:
      ACC: 0.31958333333333333
      NMI: 0.18498373431646487
      ARI: 0.04415116724497735
      detection_rate: 0.5533333333333333
      confusion:
      - [0, 0, 221, 0, 0, 259]
      - [0, 0, 245, 0, 0, 235]
      - [0, 92, 131, 100, 0, 157]
      - [0, 0, 163, 0, 159, 158]
      - [0, 0, 217, 0, 0, 263]
    k-means:
      ACC: 0.32625
      NMI: 0.3003471556180554
      ARI: 0.13632962988245373
      detection_rate: 0.5591666666666667
      confusion:
      - [0, 220, 0, 0, 260, 0]
      - [0, 222, 0, 0, 258, 0]
      - [0, 15, 38, 311, 25, 91]
      - [0, 228, 0, 0, 252, 0]
      - [0, 217, 0, 0, 263, 0]
  twin: b50d0841
  origin: fc0c944b
  checksum: 65bb2ea0692b
- arguments:
    faults: [3, 5, 10, 11, 14]
    test_from: 8
    settings: {n_clusters: 5, n_components: 29, filters: 8, scaling: min-max, pretraining_epochs: 50,
      batch_size: 128, epochs: 150, gamma: 0.1, learning_rate: 0.01, weight_decay: 0.0002, refresh_every: 1}
    seed: 9
  result:
    DEC:
      ACC: 0.22291666666666668
      NMI: 0.03377373554925475
      ARI: 0.008790401739548743
      detection_rate: 0.665
      confusion:
      - [0, 161, 0, 62, 158, 99]
      - [0, 131, 38, 120, 126, 65]
      - [0, 163, 0, 62, 157, 98]
      - [0, 167, 0, 48, 173, 92]
      - [0, 182, 0, 18, 179, 101]
    autoencoder + k-means:
      ACC: 0.22833333333333333
      NMI: 0.030914047049688257
      ARI: 0.009228781762194984
      detection_rate: 0.7095833333333333
      confusion:
      - [0, 131, 0, 74, 131, 144]
      - [0, 104, 36, 129, 114, 97]
      - [0, 122, 0, 81, 135, 142]
      - [0, 135, 0, 58, 159, 128]
      - [0, 153, 0, 28, 158, 141]
    k-means:
      ACC: 0.22375
      NMI: 0.04038359400169378
      ARI: 0.004884333728698555
      detection_rate: 0.6741666666666667
      confusion:
      - [0, 146, 2, 169, 163, 0]
      - [0, 129, 57, 140, 115, 39]
      - [0, 155, 8, 162, 155, 0]
      - [0, 157, 4, 147, 172, 0]
      - [0, 150, 0, 164, 166, 0]
  twin: b50d0841
  origin: fc0c944b
  checksum: b600c1b57819
- arguments:
    faults: [4, 5, 8, 18, 20]
    test_from: 8
    settings: {n_clusters: 5, n_components: 29, filters: 8, scaling: min-max, pretraining_epochs: 50,
      batch_size: 128, epochs: 150, gamma: 0.1, learning_rate: 0.01, weight_decay: 0.0002, refresh_every: 1}
    seed: 3
  result:
    DEC:
      ACC: 0.34791666666666665
      NMI: 0.2034016830093547
      ARI: 0.07606566308030586
      detection_rate: 0.5995833333333334
      confusion:
      - [0, 251, 0, 0, 0, 229]
      - [0, 245, 0, 0, 0, 235]
      - [0, 180, 18, 86, 0, 196]
      - [0, 67, 48, 33, 236, 96]
      - [0, 218, 0, 0, 0, 262]
    autoencoder + k-means:
      ACC: 0.34958333333333336
      NMI: 0.2037226252935429
      ARI: 0.07785721147975715
      detection_rate: 0.5741666666666667
      confusion:
      - [0, 268, 0, 0, 0, 212]
      - [0, 256, 0, 3, 0, 221]
      - [0, 190, 15, 95, 0, 180]
      - [0, 69, 48, 37, 235, 91]
      - [0, 239, 0, 0, 0, 241]
    k-means:
      ACC: 0.35541666666666666
      NMI: 0.28026578022979226
      ARI: 0.0977569494267652
      detection_rate: 0.24333333333333335
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 434, 26, 0, 0, 20]
      - [0, 299, 67, 97, 0, 17]
      - [0, 123, 41, 10, 250, 56]
      - [0, 480, 0, 0, 0, 0]
  twin: b50d0841
  origin: fc0c944b
  checksum: b01d1b007431
- arguments:
    faults: [4, 6, 11, 12, 15]
    test_from: 8
    settings: {n_clusters: 5, n_components: 29, filters: 8, scaling: min-max, pretraining_epochs: 50,
      batch_size: 128, epochs: 150, gamma: 0.1, learning_rate: 0.01, weight_decay: 0.0002, refresh_every: 1}
    seed: 10
  result:
    DEC:
      ACC: 0.36791666666666667
      NMI: 0.3303592454786081
      ARI: 0.15298327364768372
      detection_rate: 0.60625
      confusion:
      - [0, 251, 0, 0, 0, 229]
      - [0, 12, 324, 121, 0, 23]
      - [0, 251, 0, 0, 0, 229]
      - [0, 185, 0, 0, 74, 221]
      - [0, 246, 0, 0, 0, 234]
    autoencoder + k-means:
      ACC: 0.3695833333333333
      NMI: 0.33351961092475374
      ARI: 0.15222747136341205
      detection_rate: 0.60125
      confusion:
      - [0, 260, 0, 0, 0, 220]
      - [0, 14, 310, 133, 0, 23]
      - [0, 260, 0, 0, 0, 220]
      - [0, 171, 0, 0, 89, 220]
      - [0, 252, 0, 0, 0, 228]
    k-means:
      ACC: 0.37333333333333335
      NMI: 0.42328367703211744
      ARI: 0.15888198462104997
      detection_rate: 0.2529166666666667
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 44, 325, 111, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 309, 0, 0, 91, 80]
      - [0, 480, 0, 0, 0, 0]
  twin: b50d0841
  origin: fc0c944b
  checksum: c88d20fe9a8e
- arguments:
    faults: [5, 6, 9, 19, 21]
    test_from: 8
    settings: {n_clusters: 5, n_components: 29, filters: 8, scaling: min-max, pretraining_epochs: 50,
      batch_size: 128, epochs: 150, gamma: 0.1, learning_rate: 0.01, weight_decay: 0.0002, refresh_every: 1}
    seed: 4
  result:
    DEC:
      ACC: 0.27125
      NMI: 0.3259197406073361
      ARI: 0.13611165416099963
      detection_rate: 0.5670833333333334
      confusion:
      - [0, 0, 0, 259, 0, 221]
      - [0, 65, 238, 7, 160, 10]
      - [0, 0, 0, 225, 0, 255]
      - [0, 0, 0, 256, 0, 224]
      - [0, 0, 0, 292, 0, 188]
    autoencoder + k-means:
      ACC: 0.24041666666666667
      NMI: 0.3274198142746052
      ARI: 0.13598333935103604
      detection_rate: 0.5579166666666666
      confusion:
      - [0, 0, 0, 262, 0, 218]
      - [0, 68, 161, 5, 235, 11]
      - [0, 0, 0, 235, 0, 245]
      - [0, 0, 0, 260, 0, 220]
      - [0, 0, 0, 299, 0, 181]
    k-means:
      ACC: 0.34875
      NMI: 0.27933573705240466
      ARI: 0.15800370130236738
      detection_rate: 0.6791666666666667
      confusion:
      - [0, 196, 0, 0, 130, 154]
      - [0, 18, 348, 96, 9, 9]
      - [0, 202, 0, 0, 150, 128]
      - [0, 164, 0, 0, 169, 147]
      - [0, 190, 0, 0, 166, 124]
  twin: b50d0841
  origin: fc0c944b
  checksum: fe34b5433cac
- arguments:
    faults: [5, 7, 12, 13, 16]
    test_from: 8
    settings: {n_clusters: 5, n_components: 29, filters: 8, scaling: min-max, pretraining_epochs: 50,
      batch_size: 128, epochs: 150, gamma: 0.1, learning_rate: 0.01, weight_decay: 0.0002, refresh_every: 1}
    seed: 11
  result:
    DEC:
      ACC: 0.27291666666666664
      NMI: 0.07538125447851411
      ARI: 0.025495273281655344
      detection_rate: 0.28875
      confusion:
      - [0, 0, 35, 59, 21, 365]
      - [0, 0, 56, 99, 33, 292]
      - [0, 0, 76, 103, 21, 280]
      - [0, 19, 65, 86, 18, 292]
      - [0, 0, 0, 2, 0, 478]
    autoencoder + k-means:
      ACC: 0.27208333333333334
      NMI: 0.08121968112528624
      ARI: 0.026102667611816087
      detection_rate: 0.29
      confusion:
      - [0, 0, 34, 53, 29, 364]
      - [0, 0, 56, 92, 42, 290]
      - [0, 0, 74, 95, 32, 279]
      - [0, 24, 69, 74, 22, 291]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.26875
      NMI: 0.08394767274498743
      ARI: 0.02642947274312479
      detection_rate: 0.29041666666666666
      confusion:
      - [0, 0, 33, 52, 31, 364]
      - [0, 0, 48, 87, 65, 280]
      - [0, 0, 59, 96, 47, 278]
      - [0, 26, 56, 76, 21, 301]
      - [0, 0, 0, 0, 0, 480]
  twin: b50d0841
  origin: fc0c944b
  checksum: 638804a90623
- arguments:
    faults: [6, 8, 13, 14, 17]
    test_from: 8
    settings: {n_clusters: 5, n_components: 29, filters: 8, scaling: min-max, pretraining_epochs: 50,
      batch_size: 128, epochs: 150, gamma: 0.1, learning_rate: 0.01, weight_decay: 0.0002, refresh_every: 1}
    seed: 12
  result:
    DEC:
      ACC: 0.3933333333333333
      NMI: 0.4122446678763092
      ARI: 0.1675399607619502
      detection_rate: 0.2875
      confusion:
      - [0, 326, 0, 0, 30, 124]
      - [0, 0, 95, 81, 304, 0]
      - [0, 0, 21, 43, 416, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    autoencoder + k-means:
      ACC: 0.4
      NMI: 0.4136520502755669
      ARI: 0.17507875700532036
      detection_rate: 0.31083333333333335
      confusion:
      - [0, 326, 0, 0, 30, 124]
      - [0, 0, 108, 94, 278, 0]
      - [0, 0, 47, 46, 387, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 1, 479, 0]
    k-means:
      ACC: 0.35833333333333334
      NMI: 0.3756035078942661
      ARI: 0.15183953768616962
      detection_rate: 0.27791666666666665
      confusion:
      - [0, 313, 37, 0, 33, 97]
      - [0, 0, 25, 101, 354, 0]
      - [0, 0, 52, 42, 386, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
  twin: b50d0841
  origin: fc0c944b
  checksum: cb180630a84f
- arguments:
    faults: [7, 9, 14, 15, 18]
    test_from: 8
    settings: {n_clusters: 5, n_components: 29, filters: 8, scaling: min-max, pretraining_epochs: 50,
      batch_size: 128, epochs: 150, gamma: 0.1, learning_rate: 0.01, weight_decay: 0.0002, refresh_every: 1}
    seed: 13
  result:
    DEC:
      ACC: 0.3229166666666667
      NMI: 0.2090288246467957
      ARI: 0.08169540991306806
      detection_rate: 0.6204166666666666
      confusion:
      - [0, 64, 34, 175, 207, 0]
      - [0, 0, 0, 232, 248, 0]
      - [0, 0, 0, 215, 265, 0]
      - [0, 0, 0, 226, 254, 0]
      - [0, 56, 44, 63, 75, 242]
    autoencoder + k-means:
      ACC: 0.3204166666666667
      NMI: 0.20300413598020797
      ARI: 0.07804206812622878
      detection_rate: 0.60875
      confusion:
      - [0, 58, 34, 173, 215, 0]
      - [0, 0, 0, 237, 243, 0]
      - [0, 0, 0, 224, 256, 0]
      - [0, 0, 0, 233, 247, 0]
      - [0, 47, 46, 72, 75, 240]
    k-means:
      ACC: 0.32083333333333336
      NMI: 0.20677034352202656
      ARI: 0.08151422142054908
      detection_rate: 0.5629166666666666
      confusion:
      - [0, 46, 31, 189, 214, 0]
      - [0, 0, 0, 254, 226, 0]
      - [0, 0, 0, 216, 264, 0]
      - [0, 0, 0, 214, 266, 0]
      - [0, 54, 47, 58, 79, 242]
  twin: b50d0841
  origin: fc0c944b
  checksum: 49c843948112
- arguments:
    faults: [8, 10, 15, 16, 19]
    test_from: 8
    settings: {n_clusters: 5, n_components: 29, filters: 8, scaling: min-max, pretraining_epochs: 50,
      batch_size: 128, epochs: 150, gamma: 0.1, learning_rate: 0.01, weight_decay: 0.0002, refresh_every: 1}
    seed: 14
  result:
    DEC:
      ACC: 0.23958333333333334
      NMI: 0.161660542268472
      ARI: 0.039519887148570125
      detection_rate: 0.545
      confusion:
      - [0, 110, 80, 98, 109, 83]
      - [0, 0, 0, 237, 243, 0]
      - [0, 0, 0, 245, 235, 0]
      - [0, 0, 0, 260, 220, 0]
      - [0, 0, 0, 252, 228, 0]
    autoencoder + k-means:
      ACC: 0.23583333333333334
      NMI: 0.16237298166301775
      ARI: 0.039768564649136445
      detection_rate: 0.535
      confusion:
      - [0, 103, 87, 100, 106, 84]
      - [0, 0, 0, 243, 237, 0]
      - [0, 0, 0, 247, 233, 0]
      - [0, 0, 0, 264, 216, 0]
      - [0, 0, 0, 262, 218, 0]
    k-means:
      ACC: 0.2475
      NMI: 0.14482290760275734
      ARI: 0.03213267735647666
      detection_rate: 0.54375
      confusion:
      - [0, 105, 142, 93, 65, 75]
      - [0, 0, 239, 241, 0, 0]
      - [0, 0, 230, 250, 0, 0]
      - [0, 0, 235, 245, 0, 0]
      - [0, 0, 249, 231, 0, 0]
  twin: b50d0841
  origin: fc0c944b
  checksum: 1810d54f464c
- arguments:
    faults: [9, 11, 16, 17, 20]
    test_from: 8
    settings: {n_clusters: 5, n_components: 29, filters: 8, scaling: min-max, pretraining_epochs: 50,
      batch_size: 128, epochs: 150, gamma: 0.1, learning_rate: 0.01, weight_decay: 0.0002, refresh_every: 1}
    seed: 15
  result:
    DEC:
      ACC: 0.24916666666666668
      NMI: 0.05150524130461118
      ARI: 0.019180445726713402
      detection_rate: 0.77
      confusion:
      - [0, 141, 107, 85, 146, 1]
      - [0, 106, 164, 110, 100, 0]
      - [0, 195, 74, 77, 134, 0]
      - [0, 120, 128, 99, 133, 0]
      - [0, 85, 79, 81, 152, 83]
    autoencoder + k-means:
      ACC: 0.23333333333333334
      NMI: 0.047733937271787805
      ARI: 0.01829670309259002
      detection_rate: 0.7725
      confusion:
      - [0, 164, 104, 103, 108, 1]
      - [0, 121, 133, 146, 80, 0]
      - [0, 221, 85, 87, 87, 0]
      - [0, 132, 137, 112, 99, 0]
      - [0, 100, 87, 90, 126, 77]
    k-means:
      ACC: 0.21833333333333332
      NMI: 0.0448277409715907
      ARI: 0.016945455925029464
      detection_rate: 0.7704166666666666
      confusion:
      - [0, 141, 115, 108, 116, 0]
      - [0, 110, 135, 154, 81, 0]
      - [0, 206, 96, 92, 86, 0]
      - [0, 137, 134, 119, 90, 0]
      - [0, 94, 71, 111, 138, 66]
  twin: b50d0841
  origin: fc0c944b
  checksum: 070ac153d7ac
twins:
  b50d0841:
    settings: {revision: 1, step between rows: 1, batch_size: 128, epochs: 150, filters: 8, gamma: 0.1,
      learning_rate: 0.01, n_clusters: 5, n_components: 29, pretraining_epochs: 50, random_state: 0, refresh_every: 1,
      scaling: min-max, weight_decay: 0.0002}
    scores: {}
    observed:
      readings: {size: 360.8876785637255, spread: 6.623832039571026, tolerance: 1.0e-06}
      loss: {size: 0.5398991057519826, spread: 0.0, tolerance: 0.005}
      clustering loss: {size: 0.0041672708466649055, spread: 0.0, tolerance: 0.02}
      features: {size: 0.6009276311377453, spread: 0.11869998695264558, tolerance: 0.02}
      scores of k-means: {size: 0.28761674518121283, spread: 0.1458279894133114, tolerance: 1.0e-06}
  10c61479:
    settings: {revision: 1, step between rows: 1, batch_size: 128, epochs: 150, filters: 16, gamma: 0.1,
      learning_rate: 0.01, n_clusters: 5, n_components: 29, pretraining_epochs: 50, random_state: 0, refresh_every: 1,
      scaling: min-max, weight_decay: 0.0002}
    scores: {}
    observed:
      readings: {size: 360.8876785637255, spread: 6.623832039571026, tolerance: 1.0e-06}
      loss: {size: 0.3067254472715257, spread: 0.0, tolerance: 0.005}
      clustering loss: {size: 0.004910666029900312, spread: 0.0, tolerance: 0.02}
      features: {size: 0.6604006323376588, spread: 0.1879123487472836, tolerance: 0.02}
      scores of k-means: {size: 0.28761674518121283, spread: 0.1458279894133114, tolerance: 1.0e-06}
  a543d498:
    settings: {revision: 1, step between rows: 1, batch_size: 128, epochs: 150, filters: 8, gamma: 0,
      learning_rate: 0.01, n_clusters: 5, n_components: 29, pretraining_epochs: 50, random_state: 0, refresh_every: 1,
      scaling: min-max, weight_decay: 0.0002}
    scores: {}
    observed:
      readings: {size: 360.8876785637255, spread: 6.623832039571026, tolerance: 1.0e-06}
      loss: {size: 0.535742261258497, spread: 0.0, tolerance: 0.005}
      clustering loss: {size: 0.0, spread: 0.0, tolerance: 0.02}
      features: {size: 0.603034553631706, spread: 0.11855172579567044, tolerance: 0.02}
      scores of k-means: {size: 0.28761674518121283, spread: 0.1458279894133114, tolerance: 1.0e-06}
  a8449a31:
    settings: {revision: 1, step between rows: 1, batch_size: 128, epochs: 150, filters: 8, gamma: 0.1,
      learning_rate: 0.001, n_clusters: 5, n_components: 29, pretraining_epochs: 50, random_state: 0,
      refresh_every: 1, scaling: min-max, weight_decay: 0.0002}
    scores: {}
    observed:
      readings: {size: 360.8876785637255, spread: 6.623832039571026, tolerance: 1.0e-06}
      loss: {size: 0.541821436579494, spread: 0.0, tolerance: 0.005}
      clustering loss: {size: 0.004158387891948223, spread: 0.0, tolerance: 0.02}
      features: {size: 0.6054629411970196, spread: 0.11536020153210416, tolerance: 0.02}
      scores of k-means: {size: 0.28761674518121283, spread: 0.1458279894133114, tolerance: 1.0e-06}
  4d077c9e:
    settings: {revision: 1, step between rows: 1, batch_size: 128, epochs: 150, filters: 8, gamma: 0.1,
      learning_rate: 0.01, n_clusters: 5, n_components: 10, pretraining_epochs: 50, random_state: 0, refresh_every: 1,
      scaling: min-max, weight_decay: 0.0002}
    scores: {}
    observed:
      readings: {size: 360.8876785637255, spread: 6.623832039571026, tolerance: 1.0e-06}
      loss: {size: 0.7527523905128871, spread: 0.0, tolerance: 0.005}
      clustering loss: {size: 0.003437821287661791, spread: 0.0, tolerance: 0.02}
      features: {size: 0.8284749520856349, spread: 0.11259380680871434, tolerance: 0.02}
      scores of k-means: {size: 0.28761674518121283, spread: 0.1458279894133114, tolerance: 1.0e-06}
  e8373adf:
    settings: {revision: 1, step between rows: 1, batch_size: 128, epochs: 150, filters: 8, gamma: 0.1,
      learning_rate: 0.01, n_clusters: 5, n_components: 29, pretraining_epochs: 50, random_state: 0, refresh_every: 1,
      scaling: min-max, weight_decay: 0.0002}
    scores: {}
    observed:
      readings: {size: 361.35508778026986, spread: 7.405845861327305, tolerance: 1.0e-06}
      loss: {size: 0.5398991057519826, spread: 0.0, tolerance: 0.005}
      clustering loss: {size: 0.0041672708466649055, spread: 0.0, tolerance: 0.02}
      features: {size: 0.607949281322892, spread: 0.14114578562382288, tolerance: 0.02}
      scores of k-means: {size: 0.3443960482497794, spread: 0.13260846795844997, tolerance: 1.0e-06}
  c0d76c18:
    settings: {revision: 1, step between rows: 1, batch_size: 128, epochs: 150, filters: 8, gamma: 0.1,
      learning_rate: 0.01, n_clusters: 5, n_components: 29, pretraining_epochs: 50, random_state: 0, refresh_every: 1,
      scaling: z-score, weight_decay: 0.0002}
    scores: {}
    observed:
      readings: {size: 360.8876785637255, spread: 6.623832039571026, tolerance: 1.0e-06}
      loss: {size: 12.149599933912386, spread: 0.0, tolerance: 0.005}
      clustering loss: {size: 0.0053128087893128395, spread: 0.0, tolerance: 0.02}
      features: {size: 1.7936531635943238, spread: 0.725084806279151, tolerance: 0.02}
      scores of k-means: {size: 0.22300688126016407, spread: 0.03866858804769767, tolerance: 1.0e-06}
  7459bb45:
    settings: {revision: 1, step between rows: 1, batch_size: 128, epochs: 150, filters: 8, gamma: 0.1,
      learning_rate: 0.01, n_clusters: 5, n_components: 29, pretraining_epochs: 50, random_state: 0, refresh_every: 10,
      scaling: min-max, weight_decay: 0.0002}
    scores: {}
    observed:
      readings: {size: 360.8876785637255, spread: 6.623832039571026, tolerance: 1.0e-06}
      loss: {size: 0.5398991057519826, spread: 0.0, tolerance: 0.005}
      clustering loss: {size: 0.0041672708466649055, spread: 0.0, tolerance: 0.02}
      features: {size: 0.6007253996057916, spread: 0.11869442541103149, tolerance: 0.02}
      scores of k-means: {size: 0.28761674518121283, spread: 0.1458279894133114, tolerance: 1.0e-06}
  6bdc245d:
    settings: {revision: 1, step between rows: 1, batch_size: 128, epochs: 150, filters: 8, gamma: 0.1,
      learning_rate: 0.01, n_clusters: 6, n_components: 29, pretraining_epochs: 50, random_state: 0, refresh_every: 1,
      scaling: min-max, weight_decay: 0.0002}
    scores: {}
    observed:
      readings: {size: 360.8876785637255, spread: 6.623832039571026, tolerance: 1.0e-06}
      loss: {size: 0.5405474429404268, spread: 0.0, tolerance: 0.005}
      clustering loss: {size: 0.004820076748728752, spread: 0.0, tolerance: 0.02}
      features: {size: 0.600876219753728, spread: 0.11876576798541076, tolerance: 0.02}
      scores of k-means: {size: 0.33099136026235276, spread: 0.14048154167069538, tolerance: 1.0e-06}
  2855e043:
    settings: {revision: 1, step between rows: 1, batch_size: 128, epochs: 150, filters: 8, gamma: 1,
      learning_rate: 0.01, n_clusters: 5, n_components: 29, pretraining_epochs: 50, random_state: 0, refresh_every: 1,
      scaling: min-max, weight_decay: 0.0002}
    scores: {}
    observed:
      readings: {size: 360.8876785637255, spread: 6.623832039571026, tolerance: 1.0e-06}
      loss: {size: 0.5771947209568542, spread: 0.0, tolerance: 0.005}
      clustering loss: {size: 0.04154849424958229, spread: 0.0, tolerance: 0.02}
      features: {size: 0.5951779969432639, spread: 0.12018623964506189, tolerance: 0.02}
      scores of k-means: {size: 0.28761674518121283, spread: 0.1458279894133114, tolerance: 1.0e-06}
  7861e298:
    settings: {revision: 1, step between rows: 1, batch_size: 128, epochs: 7, filters: 8, gamma: 0.1,
      learning_rate: 0.01, n_clusters: 5, n_components: 29, pretraining_epochs: 50, random_state: 0, refresh_every: 1,
      scaling: min-max, weight_decay: 0.0002}
    scores: {}
    observed:
      readings: {size: 360.8876785637255, spread: 6.623832039571026, tolerance: 1.0e-06}
      loss: {size: 0.5398991057519826, spread: 0.0, tolerance: 0.005}
      clustering loss: {size: 0.0041672708466649055, spread: 0.0, tolerance: 0.02}
      features: {size: 0.6009276311377453, spread: 0.11869998695264558, tolerance: 0.02}
      scores of k-means: {size: 0.28761674518121283, spread: 0.1458279894133114, tolerance: 1.0e-06}
origins:
  fc0c944b:
    date: '2027-01-04'
    commit: 84b0dd3ec4
    versions: {python: 3.11.7, tepbook: 0.1.0, numba: 0.68.1, numpy: 2.4.6, pandas: 3.1.2, scikit-learn: 1.9.1,
      scipy: 1.17.1, torch: 2.13.0+cpu}
    hardware: 2 cores of AMD EPYC, Linux

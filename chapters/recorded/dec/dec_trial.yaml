calls:
- arguments:
    faults: [1, 2, 3, 7, 9]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.53125
      training ACC: 0.5545833333333333
      NMI: 0.6416268216100564
      ARI: 0.5102899091517819
      detection_rate: 0.5833333333333334
      confusion:
      - [0, 130, 0, 11, 251, 88]
      - [0, 0, 452, 28, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 94, 0, 1, 213, 172]
      - [0, 0, 0, 480, 0, 0]
    autoencoder + k-means:
      ACC: 0.5558333333333333
      training ACC: 0.54
      NMI: 0.5678392672800666
      ARI: 0.3621714139135618
      detection_rate: 0.43875
      confusion:
      - [0, 347, 0, 17, 66, 50]
      - [0, 0, 415, 65, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 1, 0, 305, 92, 82]
      - [0, 0, 0, 480, 0, 0]
    k-means:
      ACC: 0.5704166666666667
      training ACC: 0.5558333333333333
      NMI: 0.5850903443991528
      ARI: 0.3766838004282879
      detection_rate: 0.44375
      confusion:
      - [0, 376, 0, 12, 27, 65]
      - [0, 0, 411, 69, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 294, 102, 84]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 00d9b29debf8
- arguments:
    faults: [1, 2, 3, 7, 9]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.7145833333333333
      training ACC: 0.7116666666666667
      NMI: 0.7657545846455487
      ARI: 0.6421902759727063
      detection_rate: 0.5825
      confusion:
      - [0, 436, 0, 12, 32, 0]
      - [0, 0, 342, 28, 0, 110]
      - [0, 0, 0, 480, 0, 0]
      - [0, 21, 0, 2, 457, 0]
      - [0, 0, 0, 480, 0, 0]
    autoencoder + k-means:
      ACC: 0.51375
      training ACC: 0.5029166666666667
      NMI: 0.5707029744476367
      ARI: 0.34697037813650944
      detection_rate: 0.41875
      confusion:
      - [0, 344, 0, 15, 121, 0]
      - [0, 0, 357, 30, 0, 93]
      - [0, 0, 0, 480, 0, 0]
      - [0, 38, 0, 390, 52, 0]
      - [0, 0, 0, 480, 0, 0]
    k-means:
      ACC: 0.5704166666666667
      training ACC: 0.55625
      NMI: 0.5861811836867816
      ARI: 0.3771755571471063
      detection_rate: 0.44416666666666665
      confusion:
      - [0, 376, 0, 69, 23, 12]
      - [0, 0, 411, 0, 0, 69]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 85, 102, 293]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: 8ed83c624e2b
- arguments:
    faults: [1, 2, 3, 7, 9]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.735
      training ACC: 0.7358333333333333
      NMI: 0.8214350650295275
      ARI: 0.6860987933943986
      detection_rate: 0.5825
      confusion:
      - [0, 466, 0, 14, 0, 0]
      - [0, 0, 339, 27, 0, 114]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 1, 479, 0]
      - [0, 0, 0, 480, 0, 0]
    autoencoder + k-means:
      ACC: 0.5604166666666667
      training ACC: 0.5520833333333334
      NMI: 0.5808811946989038
      ARI: 0.3751506185388452
      detection_rate: 0.4425
      confusion:
      - [0, 403, 0, 16, 61, 0]
      - [0, 0, 364, 28, 0, 88]
      - [0, 0, 0, 480, 0, 0]
      - [0, 48, 0, 334, 98, 0]
      - [0, 0, 0, 480, 0, 0]
    k-means:
      ACC: 0.58625
      training ACC: 0.5795833333333333
      NMI: 0.6093956296769939
      ARI: 0.3958127844415084
      detection_rate: 0.4475
      confusion:
      - [0, 415, 0, 16, 49, 0]
      - [0, 0, 411, 69, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 281, 101, 98]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 5745bf350d5f
- arguments:
    faults: [1, 2, 4, 7, 9]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.7670833333333333
      training ACC: 0.7666666666666667
      NMI: 0.834099075207979
      ARI: 0.70922286206286
      detection_rate: 0.58125
      confusion:
      - [0, 432, 0, 14, 0, 34]
      - [0, 0, 450, 30, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 1, 479, 0]
      - [0, 0, 0, 480, 0, 0]
    autoencoder + k-means:
      ACC: 0.5829166666666666
      training ACC: 0.5770833333333333
      NMI: 0.5818517994340076
      ARI: 0.38664266740093073
      detection_rate: 0.44416666666666665
      confusion:
      - [0, 367, 0, 12, 55, 46]
      - [0, 0, 436, 44, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 45, 0, 318, 116, 1]
      - [0, 0, 0, 480, 0, 0]
    k-means:
      ACC: 0.57
      training ACC: 0.5566666666666666
      NMI: 0.5858724587467129
      ARI: 0.37678518909717573
      detection_rate: 0.44416666666666665
      confusion:
      - [0, 375, 0, 12, 23, 70]
      - [0, 0, 411, 69, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 293, 102, 85]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: f91bf6db576b
- arguments:
    faults: [1, 2, 4, 7, 9]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.71125
      training ACC: 0.7083333333333334
      NMI: 0.7519662890521233
      ARI: 0.6311321045435017
      detection_rate: 0.5783333333333334
      confusion:
      - [0, 375, 0, 12, 0, 93]
      - [0, 0, 450, 30, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 42, 0, 10, 402, 26]
      - [0, 0, 0, 480, 0, 0]
    autoencoder + k-means:
      ACC: 0.5620833333333334
      training ACC: 0.55625
      NMI: 0.5830421115999035
      ARI: 0.37673326667033696
      detection_rate: 0.44208333333333333
      confusion:
      - [0, 362, 0, 13, 61, 44]
      - [0, 0, 421, 59, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 307, 86, 87]
      - [0, 0, 0, 480, 0, 0]
    k-means:
      ACC: 0.57
      training ACC: 0.5566666666666666
      NMI: 0.5858724587467129
      ARI: 0.37678518909717573
      detection_rate: 0.44416666666666665
      confusion:
      - [0, 375, 0, 12, 23, 70]
      - [0, 0, 411, 69, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 293, 102, 85]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 761d5c4ff72c
- arguments:
    faults: [1, 2, 4, 7, 9]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 14, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.9083333333333333
      training ACC: 0.9125
      NMI: 0.8290261119647595
      ARI: 0.8048111041352093
      detection_rate: 0.8204166666666667
      confusion:
      - [0, 464, 0, 9, 0, 7]
      - [0, 0, 448, 10, 0, 22]
      - [0, 0, 0, 434, 0, 46]
      - [0, 0, 0, 0, 479, 1]
      - [0, 0, 0, 125, 0, 355]
    autoencoder + k-means:
      ACC: 0.645
      training ACC: 0.6379166666666667
      NMI: 0.5685505034028013
      ARI: 0.4393386888164719
      detection_rate: 0.6845833333333333
      confusion:
      - [0, 468, 0, 6, 0, 6]
      - [0, 0, 407, 45, 0, 28]
      - [0, 0, 0, 291, 0, 189]
      - [0, 0, 0, 102, 113, 265]
      - [0, 0, 0, 211, 0, 269]
    k-means:
      ACC: 0.57
      training ACC: 0.5566666666666666
      NMI: 0.5858724587467129
      ARI: 0.37678518909717573
      detection_rate: 0.44416666666666665
      confusion:
      - [0, 375, 0, 12, 23, 70]
      - [0, 0, 411, 69, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 293, 102, 85]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: aec1de1282dc
- arguments:
    faults: [1, 2, 4, 7, 9]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.6545833333333333
      training ACC: 0.6433333333333333
      NMI: 0.6981368332987035
      ARI: 0.5774400740092726
      detection_rate: 0.58375
      confusion:
      - [0, 266, 0, 11, 61, 142]
      - [0, 0, 452, 28, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 65, 0, 0, 373, 42]
      - [0, 0, 0, 480, 0, 0]
    autoencoder + k-means:
      ACC: 0.5620833333333334
      training ACC: 0.55625
      NMI: 0.5830421115999035
      ARI: 0.37673326667033696
      detection_rate: 0.44208333333333333
      confusion:
      - [0, 362, 0, 13, 61, 44]
      - [0, 0, 421, 59, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 307, 86, 87]
      - [0, 0, 0, 480, 0, 0]
    k-means:
      ACC: 0.57
      training ACC: 0.5566666666666666
      NMI: 0.5858724587467129
      ARI: 0.37678518909717573
      detection_rate: 0.44416666666666665
      confusion:
      - [0, 375, 0, 12, 23, 70]
      - [0, 0, 411, 69, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 293, 102, 85]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 58bd164c204c
- arguments:
    faults: [1, 2, 4, 7, 9]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.6375
      training ACC: 0.56875
      NMI: 0.7550757895396744
      ARI: 0.592666369809754
      detection_rate: 0.6
      confusion:
      - [0, 395, 0, 0, 6, 79]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 304, 0, 0, 175, 1]
      - [0, 0, 0, 480, 0, 0]
    autoencoder + k-means:
      ACC: 0.6
      training ACC: 0.55625
      NMI: 0.7424834172925051
      ARI: 0.4823419405883622
      detection_rate: 0.4
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
    k-means:
      ACC: 0.6008333333333333
      training ACC: 0.5566666666666666
      NMI: 0.7413704941182716
      ARI: 0.482394235628171
      detection_rate: 0.4008333333333333
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 478, 2, 0]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: f3b5c05d1873
- arguments:
    faults: [1, 2, 4, 7, 9]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.6429166666666667
      training ACC: 0.6320833333333333
      NMI: 0.7094219125057485
      ARI: 0.5983141629652212
      detection_rate: 0.60125
      confusion:
      - [0, 360, 0, 63, 50, 7]
      - [0, 0, 457, 1, 6, 16]
      - [0, 0, 0, 0, 18, 462]
      - [0, 3, 0, 223, 254, 0]
      - [0, 0, 0, 0, 8, 472]
    autoencoder + k-means:
      ACC: 0.5620833333333334
      training ACC: 0.55625
      NMI: 0.5830421115999035
      ARI: 0.37673326667033696
      detection_rate: 0.44208333333333333
      confusion:
      - [0, 362, 0, 13, 61, 44]
      - [0, 0, 421, 59, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 307, 86, 87]
      - [0, 0, 0, 480, 0, 0]
    k-means:
      ACC: 0.57
      training ACC: 0.5566666666666666
      NMI: 0.5858724587467129
      ARI: 0.37678518909717573
      detection_rate: 0.44416666666666665
      confusion:
      - [0, 375, 0, 12, 23, 70]
      - [0, 0, 411, 69, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 293, 102, 85]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: f1eb765f85df
- arguments:
    faults: [1, 2, 4, 7, 9]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.4
      training ACC: 0.43166666666666664
      NMI: 0.4743509876140318
      ARI: 0.2102490946998793
      detection_rate: 0.2
      confusion:
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
    autoencoder + k-means:
      ACC: 0.4
      training ACC: 0.4325
      NMI: 0.4743509876140318
      ARI: 0.2102490946998793
      detection_rate: 0.2
      confusion:
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
    k-means:
      ACC: 0.40958333333333335
      training ACC: 0.4575
      NMI: 0.4754103079114576
      ARI: 0.21135768190944368
      detection_rate: 0.20958333333333334
      confusion:
      - [0, 23, 0, 457, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: d50709713343
- arguments:
    faults: [1, 2, 4, 7, 9]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.43916666666666665
      training ACC: 0.4454166666666667
      NMI: 0.3870117883077697
      ARI: 0.19090080972048007
      detection_rate: 0.33666666666666667
      confusion:
      - [0, 80, 0, 275, 77, 48]
      - [0, 0, 406, 65, 9, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 89, 0, 292, 88, 11]
      - [0, 0, 0, 480, 0, 0]
    autoencoder + k-means:
      ACC: 0.4404166666666667
      training ACC: 0.44875
      NMI: 0.3918123421378009
      ARI: 0.19347696082512436
      detection_rate: 0.3383333333333333
      confusion:
      - [0, 82, 0, 274, 76, 48]
      - [0, 0, 410, 66, 4, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 94, 0, 288, 85, 13]
      - [0, 0, 0, 480, 0, 0]
    k-means:
      ACC: 0.45208333333333334
      training ACC: 0.4575
      NMI: 0.3918189586677187
      ARI: 0.1944696303381649
      detection_rate: 0.34541666666666665
      confusion:
      - [0, 110, 0, 259, 63, 48]
      - [0, 0, 405, 72, 3, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 92, 0, 280, 90, 18]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 7a78f0d76e28
- arguments:
    faults: [1, 2, 4, 7, 9]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.2
      training ACC: 0.2
      NMI: 0.0
      ARI: 0.0
      detection_rate: 0.0
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
    autoencoder + k-means:
      ACC: 0.4
      training ACC: 0.44875
      NMI: 0.4743509876140318
      ARI: 0.2102490946998793
      detection_rate: 0.2
      confusion:
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
    k-means:
      ACC: 0.40958333333333335
      training ACC: 0.4575
      NMI: 0.4754103079114576
      ARI: 0.21135768190944368
      detection_rate: 0.20958333333333334
      confusion:
      - [0, 23, 0, 457, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: d807282d12f2
- arguments:
    faults: [1, 2, 4, 7, 9]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.79375
      training ACC: 0.71
      NMI: 0.8851389746033648
      ARI: 0.76312825392125
      detection_rate: 0.59375
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 15, 465, 0]
      - [0, 0, 0, 480, 0, 0]
    autoencoder + k-means:
      ACC: 0.6025
      training ACC: 0.5770833333333333
      NMI: 0.7399555546711015
      ARI: 0.4825228862419401
      detection_rate: 0.4025
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 474, 6, 0]
      - [0, 0, 0, 480, 0, 0]
    k-means:
      ACC: 0.6008333333333333
      training ACC: 0.5566666666666666
      NMI: 0.7413704941182716
      ARI: 0.482394235628171
      detection_rate: 0.4008333333333333
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 478, 2, 0]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: c70cc4a7567e
- arguments:
    faults: [1, 2, 4, 7, 9]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.7675
      training ACC: 0.7683333333333333
      NMI: 0.8321554292407329
      ARI: 0.7068189292587933
      detection_rate: 0.58
      confusion:
      - [0, 464, 0, 16, 0, 0]
      - [0, 0, 449, 31, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 1, 449, 30]
      - [0, 0, 0, 480, 0, 0]
    autoencoder + k-means:
      ACC: 0.7108333333333333
      training ACC: 0.7083333333333334
      NMI: 0.7720943884594332
      ARI: 0.6328911148804318
      detection_rate: 0.57
      confusion:
      - [0, 449, 0, 11, 0, 20]
      - [0, 0, 431, 49, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 12, 346, 122]
      - [0, 0, 0, 480, 0, 0]
    k-means:
      ACC: 0.5704166666666667
      training ACC: 0.5566666666666666
      NMI: 0.5860538055099206
      ARI: 0.377095072156495
      detection_rate: 0.44458333333333333
      confusion:
      - [0, 375, 0, 12, 23, 70]
      - [0, 0, 411, 69, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 292, 103, 85]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 9635bae21ded
- arguments:
    faults: [1, 2, 4, 7, 9]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.7404166666666666
      training ACC: 0.74
      NMI: 0.8198505814453181
      ARI: 0.6859597232995279
      detection_rate: 0.5808333333333333
      confusion:
      - [0, 464, 0, 16, 0, 0]
      - [0, 0, 354, 29, 0, 97]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 1, 479, 0]
      - [0, 0, 0, 480, 0, 0]
    autoencoder + k-means:
      ACC: 0.5625
      training ACC: 0.55375
      NMI: 0.5879577383859802
      ARI: 0.373999307462832
      detection_rate: 0.4404166666666667
      confusion:
      - [0, 401, 0, 14, 65, 0]
      - [0, 0, 352, 32, 0, 96]
      - [0, 0, 0, 480, 0, 0]
      - [0, 26, 0, 337, 117, 0]
      - [0, 0, 0, 480, 0, 0]
    k-means:
      ACC: 0.5704166666666667
      training ACC: 0.5566666666666666
      NMI: 0.5860538055099206
      ARI: 0.377095072156495
      detection_rate: 0.44458333333333333
      confusion:
      - [0, 375, 0, 12, 23, 70]
      - [0, 0, 411, 69, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 292, 103, 85]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: aac150edcde8
- arguments:
    faults: [1, 2, 4, 7, 9]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 14, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.725
      training ACC: 0.72125
      NMI: 0.8030429527037269
      ARI: 0.6717829819015738
      detection_rate: 0.5845833333333333
      confusion:
      - [0, 465, 0, 15, 0, 0]
      - [0, 0, 335, 22, 0, 123]
      - [0, 0, 0, 480, 0, 0]
      - [0, 20, 0, 0, 460, 0]
      - [0, 0, 0, 480, 0, 0]
    autoencoder + k-means:
      ACC: 0.5483333333333333
      training ACC: 0.5395833333333333
      NMI: 0.588947850395943
      ARI: 0.37004642737073423
      detection_rate: 0.43333333333333335
      confusion:
      - [0, 389, 0, 9, 82, 0]
      - [0, 0, 355, 30, 0, 95]
      - [0, 0, 0, 480, 0, 0]
      - [0, 27, 0, 361, 92, 0]
      - [0, 0, 0, 480, 0, 0]
    k-means:
      ACC: 0.5704166666666667
      training ACC: 0.5566666666666666
      NMI: 0.5860538055099206
      ARI: 0.377095072156495
      detection_rate: 0.44458333333333333
      confusion:
      - [0, 375, 0, 12, 23, 70]
      - [0, 0, 411, 69, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 292, 103, 85]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 729182ba81c2
- arguments:
    faults: [1, 2, 4, 7, 9]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.73375
      training ACC: 0.7329166666666667
      NMI: 0.8193712728246639
      ARI: 0.683462882079661
      detection_rate: 0.5816666666666667
      confusion:
      - [0, 465, 0, 15, 0, 0]
      - [0, 0, 337, 28, 0, 115]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 1, 479, 0]
      - [0, 0, 0, 480, 0, 0]
    autoencoder + k-means:
      ACC: 0.5625
      training ACC: 0.55375
      NMI: 0.5879577383859802
      ARI: 0.373999307462832
      detection_rate: 0.4404166666666667
      confusion:
      - [0, 401, 0, 14, 65, 0]
      - [0, 0, 352, 32, 0, 96]
      - [0, 0, 0, 480, 0, 0]
      - [0, 26, 0, 337, 117, 0]
      - [0, 0, 0, 480, 0, 0]
    k-means:
      ACC: 0.5704166666666667
      training ACC: 0.5566666666666666
      NMI: 0.5860538055099206
      ARI: 0.377095072156495
      detection_rate: 0.44458333333333333
      confusion:
      - [0, 375, 0, 12, 23, 70]
      - [0, 0, 411, 69, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 292, 103, 85]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 4662f77d1492
- arguments:
    faults: [1, 2, 4, 7, 9]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.8
      training ACC: 0.6766666666666666
      NMI: 0.9057460992755191
      ARI: 0.7823246529353053
      detection_rate: 0.6
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 480, 0, 0]
    autoencoder + k-means:
      ACC: 0.6004166666666667
      training ACC: 0.55375
      NMI: 0.7363088145805942
      ARI: 0.47999896313613144
      detection_rate: 0.40041666666666664
      confusion:
      - [0, 478, 0, 2, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 477, 3, 0]
      - [0, 0, 0, 480, 0, 0]
    k-means:
      ACC: 0.6008333333333333
      training ACC: 0.5566666666666666
      NMI: 0.7413704941182716
      ARI: 0.482394235628171
      detection_rate: 0.4008333333333333
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 478, 2, 0]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 6222c038ce22
- arguments:
    faults: [1, 2, 4, 7, 9]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.6645833333333333
      training ACC: 0.6633333333333333
      NMI: 0.7207523270444727
      ARI: 0.57971241686145
      detection_rate: 0.5916666666666667
      confusion:
      - [0, 372, 0, 9, 99, 0]
      - [0, 0, 333, 10, 0, 137]
      - [0, 0, 0, 480, 0, 0]
      - [0, 69, 0, 1, 410, 0]
      - [0, 0, 0, 480, 0, 0]
    autoencoder + k-means:
      ACC: 0.5625
      training ACC: 0.55375
      NMI: 0.5879577383859802
      ARI: 0.373999307462832
      detection_rate: 0.4404166666666667
      confusion:
      - [0, 401, 0, 14, 65, 0]
      - [0, 0, 352, 32, 0, 96]
      - [0, 0, 0, 480, 0, 0]
      - [0, 26, 0, 337, 117, 0]
      - [0, 0, 0, 480, 0, 0]
    k-means:
      ACC: 0.5704166666666667
      training ACC: 0.5566666666666666
      NMI: 0.5860538055099206
      ARI: 0.377095072156495
      detection_rate: 0.44458333333333333
      confusion:
      - [0, 375, 0, 12, 23, 70]
      - [0, 0, 411, 69, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 292, 103, 85]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: '788892719311'
- arguments:
    faults: [1, 2, 4, 7, 9]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.405
      training ACC: 0.4658333333333333
      NMI: 0.47372472372531477
      ARI: 0.21102605770395932
      detection_rate: 0.20791666666666667
      confusion:
      - [0, 12, 0, 0, 7, 461]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.40791666666666665
      training ACC: 0.47041666666666665
      NMI: 0.4746497475173488
      ARI: 0.21163871478981663
      detection_rate: 0.21208333333333335
      confusion:
      - [0, 19, 0, 0, 10, 451]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.41125
      training ACC: 0.4583333333333333
      NMI: 0.47602136903328673
      ARI: 0.21164647171024134
      detection_rate: 0.21125
      confusion:
      - [0, 27, 0, 453, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: fb6d4cfd95aa
- arguments:
    faults: [1, 2, 4, 7, 9]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.55875
      training ACC: 0.54875
      NMI: 0.5462741500024881
      ARI: 0.3691104053330679
      detection_rate: 0.44333333333333336
      confusion:
      - [0, 349, 0, 24, 54, 53]
      - [0, 1, 435, 44, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 48, 1, 309, 77, 45]
      - [0, 1, 0, 479, 0, 0]
    autoencoder + k-means:
      ACC: 0.56625
      training ACC: 0.55375
      NMI: 0.5583514405237457
      ARI: 0.3866198526894005
      detection_rate: 0.45875
      confusion:
      - [0, 354, 0, 12, 55, 59]
      - [0, 3, 438, 39, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 56, 1, 289, 87, 47]
      - [0, 1, 0, 479, 0, 0]
    k-means:
      ACC: 0.45208333333333334
      training ACC: 0.4583333333333333
      NMI: 0.39201036757192453
      ARI: 0.19475223543084078
      detection_rate: 0.3458333333333333
      confusion:
      - [0, 111, 0, 258, 63, 48]
      - [0, 0, 405, 72, 3, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 93, 0, 280, 89, 18]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: d45975d4ba0d
- arguments:
    faults: [1, 2, 4, 7, 9]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.2
      training ACC: 0.2
      NMI: 0.0
      ARI: 0.0
      detection_rate: 0.0
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
    autoencoder + k-means:
      ACC: 0.59875
      training ACC: 0.55375
      NMI: 0.728514559109286
      ARI: 0.47783056387678935
      detection_rate: 0.40041666666666664
      confusion:
      - [0, 477, 0, 3, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 3, 0, 477, 0, 0]
      - [0, 1, 0, 479, 0, 0]
    k-means:
      ACC: 0.41125
      training ACC: 0.4583333333333333
      NMI: 0.47602136903328673
      ARI: 0.21164647171024134
      detection_rate: 0.21125
      confusion:
      - [0, 27, 0, 453, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 8c6bc881ca50
- arguments:
    faults: [1, 2, 4, 7, 9]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.7991666666666667
      training ACC: 0.735
      NMI: 0.904086815123637
      ARI: 0.7813028030831276
      detection_rate: 0.6
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 0, 478, 2]
      - [0, 0, 0, 480, 0, 0]
    autoencoder + k-means:
      ACC: 0.79375
      training ACC: 0.7083333333333334
      NMI: 0.8903229005616217
      ARI: 0.7700763914178211
      detection_rate: 0.5975
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 6, 465, 9]
      - [0, 0, 0, 480, 0, 0]
    k-means:
      ACC: 0.6008333333333333
      training ACC: 0.5566666666666666
      NMI: 0.7413704941182716
      ARI: 0.482394235628171
      detection_rate: 0.4008333333333333
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 478, 2, 0]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 99667f3d8554
- arguments:
    faults: [1, 2, 4, 7, 9]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.7445833333333334
      training ACC: 0.74375
      NMI: 0.8214449566981197
      ARI: 0.6897502776532627
      detection_rate: 0.58125
      confusion:
      - [0, 465, 0, 0, 0, 15]
      - [0, 0, 364, 88, 0, 28]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 478, 2]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.5941666666666666
      training ACC: 0.5879166666666666
      NMI: 0.6555134077371315
      ARI: 0.4146931463337083
      detection_rate: 0.43041666666666667
      confusion:
      - [0, 466, 0, 0, 0, 14]
      - [0, 0, 365, 87, 0, 28]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 115, 365]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.5858333333333333
      training ACC: 0.57875
      NMI: 0.6088820990742718
      ARI: 0.3943029000940986
      detection_rate: 0.4454166666666667
      confusion:
      - [0, 415, 0, 16, 0, 49]
      - [0, 0, 411, 69, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 286, 100, 94]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: fd83f68dc3a1
- arguments:
    faults: [1, 2, 4, 7, 9]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.61125
      training ACC: 0.6091666666666666
      NMI: 0.5594186868755282
      ARI: 0.44384100993183206
      detection_rate: 0.6854166666666667
      confusion:
      - [0, 438, 0, 3, 31, 8]
      - [0, 0, 450, 19, 0, 11]
      - [0, 0, 0, 205, 0, 275]
      - [0, 13, 0, 232, 74, 161]
      - [0, 0, 0, 180, 0, 300]
    autoencoder + k-means:
      ACC: 0.5195833333333333
      training ACC: 0.5070833333333333
      NMI: 0.41616552176933697
      ARI: 0.2935573597612829
      detection_rate: 0.7054166666666667
      confusion:
      - [0, 248, 0, 53, 103, 76]
      - [0, 0, 433, 28, 0, 19]
      - [0, 0, 0, 240, 0, 240]
      - [0, 87, 0, 229, 59, 105]
      - [0, 0, 0, 213, 0, 267]
    k-means:
      ACC: 0.5858333333333333
      training ACC: 0.57875
      NMI: 0.6088820990742718
      ARI: 0.3943029000940986
      detection_rate: 0.4454166666666667
      confusion:
      - [0, 415, 0, 16, 0, 49]
      - [0, 0, 411, 69, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 286, 100, 94]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 3b7248c07629
- arguments:
    faults: [1, 2, 4, 7, 9]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 14, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.70375
      training ACC: 0.6925
      NMI: 0.7715216042829064
      ARI: 0.6442008433147153
      detection_rate: 0.5825
      confusion:
      - [0, 335, 0, 10, 0, 135]
      - [0, 0, 452, 28, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 12, 0, 4, 422, 42]
      - [0, 0, 0, 480, 0, 0]
    autoencoder + k-means:
      ACC: 0.5825
      training ACC: 0.5720833333333334
      NMI: 0.6170137553823242
      ARI: 0.3984768684202
      detection_rate: 0.4479166666666667
      confusion:
      - [0, 379, 0, 11, 0, 90]
      - [0, 0, 429, 51, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 303, 110, 67]
      - [0, 0, 0, 480, 0, 0]
    k-means:
      ACC: 0.5858333333333333
      training ACC: 0.57875
      NMI: 0.6088820990742718
      ARI: 0.3943029000940986
      detection_rate: 0.4454166666666667
      confusion:
      - [0, 415, 0, 16, 0, 49]
      - [0, 0, 411, 69, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 286, 100, 94]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: b11ba9a3ee47
- arguments:
    faults: [1, 2, 4, 7, 9]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.7620833333333333
      training ACC: 0.7608333333333334
      NMI: 0.7186875810934773
      ARI: 0.6465660891265538
      detection_rate: 0.76125
      confusion:
      - [0, 440, 0, 2, 28, 10]
      - [0, 0, 451, 22, 0, 7]
      - [0, 0, 0, 210, 0, 270]
      - [0, 38, 0, 0, 442, 0]
      - [0, 0, 0, 194, 0, 286]
    autoencoder + k-means:
      ACC: 0.5195833333333333
      training ACC: 0.5070833333333333
      NMI: 0.41616552176933697
      ARI: 0.2935573597612829
      detection_rate: 0.7054166666666667
      confusion:
      - [0, 248, 0, 53, 103, 76]
      - [0, 0, 433, 28, 0, 19]
      - [0, 0, 0, 240, 0, 240]
      - [0, 87, 0, 229, 59, 105]
      - [0, 0, 0, 213, 0, 267]
    k-means:
      ACC: 0.5858333333333333
      training ACC: 0.57875
      NMI: 0.6088820990742718
      ARI: 0.3943029000940986
      detection_rate: 0.4454166666666667
      confusion:
      - [0, 415, 0, 16, 0, 49]
      - [0, 0, 411, 69, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 286, 100, 94]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 4eef0c878b38
- arguments:
    faults: [1, 2, 4, 7, 9]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.7425
      training ACC: 0.685
      NMI: 0.7372353880278479
      ARI: 0.6115709239353908
      detection_rate: 0.8045833333333333
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 262, 0, 218]
      - [0, 171, 0, 0, 309, 0]
      - [0, 0, 0, 229, 0, 251]
    autoencoder + k-means:
      ACC: 0.535
      training ACC: 0.5070833333333333
      NMI: 0.5006497650799618
      ARI: 0.34704158480516484
      detection_rate: 0.6570833333333334
      confusion:
      - [0, 309, 0, 58, 0, 113]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 227, 0, 253]
      - [0, 0, 0, 291, 0, 189]
      - [0, 0, 0, 212, 0, 268]
    k-means:
      ACC: 0.6
      training ACC: 0.57875
      NMI: 0.7424834172925051
      ARI: 0.4823419405883622
      detection_rate: 0.4
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: bf46b84397e8
- arguments:
    faults: [1, 2, 4, 7, 9]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.7125
      training ACC: 0.7045833333333333
      NMI: 0.6442566367111947
      ARI: 0.530080327641211
      detection_rate: 0.7933333333333333
      confusion:
      - [0, 332, 0, 4, 138, 6]
      - [0, 0, 453, 11, 0, 16]
      - [0, 0, 0, 279, 0, 201]
      - [0, 107, 0, 0, 373, 0]
      - [0, 0, 0, 207, 0, 273]
    autoencoder + k-means:
      ACC: 0.5195833333333333
      training ACC: 0.5070833333333333
      NMI: 0.41616552176933697
      ARI: 0.2935573597612829
      detection_rate: 0.7054166666666667
      confusion:
      - [0, 248, 0, 53, 103, 76]
      - [0, 0, 433, 28, 0, 19]
      - [0, 0, 0, 240, 0, 240]
      - [0, 87, 0, 229, 59, 105]
      - [0, 0, 0, 213, 0, 267]
    k-means:
      ACC: 0.5858333333333333
      training ACC: 0.57875
      NMI: 0.6088820990742718
      ARI: 0.3943029000940986
      detection_rate: 0.4454166666666667
      confusion:
      - [0, 415, 0, 16, 0, 49]
      - [0, 0, 411, 69, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 286, 100, 94]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 170cf98b6b93
- arguments:
    faults: [1, 2, 4, 7, 9]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.6
      training ACC: 0.5458333333333333
      NMI: 0.7424834172925051
      ARI: 0.4823419405883622
      detection_rate: 0.4
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
    autoencoder + k-means:
      ACC: 0.6
      training ACC: 0.5491666666666667
      NMI: 0.7424834172925051
      ARI: 0.4823419405883622
      detection_rate: 0.4
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
    k-means:
      ACC: 0.41208333333333336
      training ACC: 0.46
      NMI: 0.47635038757071996
      ARI: 0.21180172816520637
      detection_rate: 0.21208333333333335
      confusion:
      - [0, 29, 0, 451, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 36ae1bb13797
- arguments:
    faults: [1, 2, 4, 7, 9]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.4775
      training ACC: 0.4825
      NMI: 0.40167082708229584
      ARI: 0.1972557183101103
      detection_rate: 0.3416666666666667
      confusion:
      - [0, 198, 0, 228, 19, 35]
      - [0, 0, 397, 83, 0, 0]
      - [0, 1, 0, 479, 0, 0]
      - [0, 60, 1, 310, 72, 37]
      - [0, 0, 0, 480, 0, 0]
    autoencoder + k-means:
      ACC: 0.54125
      training ACC: 0.5420833333333334
      NMI: 0.4865358170176216
      ARI: 0.35790202944193644
      detection_rate: 0.51375
      confusion:
      - [0, 308, 0, 73, 66, 33]
      - [0, 0, 425, 0, 0, 55]
      - [0, 20, 0, 0, 1, 459]
      - [0, 156, 0, 50, 110, 164]
      - [0, 24, 0, 0, 0, 456]
    k-means:
      ACC: 0.4533333333333333
      training ACC: 0.46
      NMI: 0.39358916721278486
      ARI: 0.19773830290539135
      detection_rate: 0.35083333333333333
      confusion:
      - [0, 112, 0, 249, 72, 47]
      - [0, 0, 405, 72, 3, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 92, 0, 277, 91, 20]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: e57511a6cee1
- arguments:
    faults: [1, 2, 4, 7, 9]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.2
      training ACC: 0.2
      NMI: 0.0
      ARI: 0.0
      detection_rate: 0.0
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
    autoencoder + k-means:
      ACC: 0.5604166666666667
      training ACC: 0.5420833333333334
      NMI: 0.5460006334551446
      ARI: 0.38568847082763097
      detection_rate: 0.45625
      confusion:
      - [0, 418, 0, 0, 0, 62]
      - [0, 0, 480, 0, 0, 0]
      - [0, 26, 0, 0, 0, 454]
      - [0, 138, 0, 0, 0, 342]
      - [0, 33, 0, 0, 0, 447]
    k-means:
      ACC: 0.41208333333333336
      training ACC: 0.46
      NMI: 0.47635038757071996
      ARI: 0.21180172816520637
      detection_rate: 0.21208333333333335
      confusion:
      - [0, 29, 0, 451, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: fce2340a05e9
- arguments:
    faults: [1, 2, 4, 7, 9]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.8
      training ACC: 0.7179166666666666
      NMI: 0.9057460992755191
      ARI: 0.7823246529353053
      detection_rate: 0.6
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.6025
      training ACC: 0.5879166666666666
      NMI: 0.7399555546711017
      ARI: 0.4825228862419401
      detection_rate: 0.4025
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 6, 474]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.6
      training ACC: 0.57875
      NMI: 0.7424834172925051
      ARI: 0.4823419405883622
      detection_rate: 0.4
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 13346ab31829
- arguments:
    faults: [1, 2, 4, 7, 9]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 3
  result:
    DEC:
      ACC: 0.7633333333333333
      training ACC: 0.7633333333333333
      NMI: 0.8275174955032177
      ARI: 0.701262750333568
      detection_rate: 0.5791666666666667
      confusion:
      - [0, 430, 0, 12, 0, 38]
      - [0, 0, 445, 35, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 3, 477, 0]
      - [0, 0, 0, 480, 0, 0]
    autoencoder + k-means:
      ACC: 0.7095833333333333
      training ACC: 0.7041666666666667
      NMI: 0.7245514289842558
      ARI: 0.5999624337375591
      detection_rate: 0.5645833333333333
      confusion:
      - [0, 424, 0, 10, 0, 46]
      - [0, 0, 407, 23, 50, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 52, 392, 36]
      - [0, 0, 0, 480, 0, 0]
    k-means:
      ACC: 0.5704166666666667
      training ACC: 0.5566666666666666
      NMI: 0.5860538055099206
      ARI: 0.377095072156495
      detection_rate: 0.44458333333333333
      confusion:
      - [0, 375, 0, 12, 23, 70]
      - [0, 0, 411, 69, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 292, 103, 85]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 60931a1df06a
- arguments:
    faults: [1, 2, 4, 7, 9]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 14, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 3
  result:
    DEC:
      ACC: 0.7495833333333334
      training ACC: 0.74875
      NMI: 0.8109817390698579
      ARI: 0.6899977931748784
      detection_rate: 0.5825
      confusion:
      - [0, 426, 0, 10, 0, 44]
      - [0, 0, 450, 30, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 2, 443, 35]
      - [0, 0, 0, 480, 0, 0]
    autoencoder + k-means:
      ACC: 0.7029166666666666
      training ACC: 0.7016666666666667
      NMI: 0.7166307998032304
      ARI: 0.5719941126613225
      detection_rate: 0.5454166666666667
      confusion:
      - [0, 408, 0, 13, 0, 59]
      - [0, 0, 421, 57, 2, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 63, 378, 39]
      - [0, 0, 0, 478, 2, 0]
    k-means:
      ACC: 0.5704166666666667
      training ACC: 0.5566666666666666
      NMI: 0.5860538055099206
      ARI: 0.377095072156495
      detection_rate: 0.44458333333333333
      confusion:
      - [0, 375, 0, 12, 23, 70]
      - [0, 0, 411, 69, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 292, 103, 85]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 2e027fc57711
- arguments:
    faults: [1, 2, 4, 7, 9]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 3
  result:
    DEC:
      ACC: 0.7620833333333333
      training ACC: 0.7620833333333333
      NMI: 0.8278406495398025
      ARI: 0.7022430180794237
      detection_rate: 0.5804166666666667
      confusion:
      - [0, 424, 0, 12, 0, 44]
      - [0, 0, 449, 31, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 4, 476, 0]
      - [0, 0, 0, 480, 0, 0]
    autoencoder + k-means:
      ACC: 0.7095833333333333
      training ACC: 0.7041666666666667
      NMI: 0.7245514289842558
      ARI: 0.5999624337375591
      detection_rate: 0.5645833333333333
      confusion:
      - [0, 424, 0, 10, 0, 46]
      - [0, 0, 407, 23, 50, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 52, 392, 36]
      - [0, 0, 0, 480, 0, 0]
    k-means:
      ACC: 0.5704166666666667
      training ACC: 0.5566666666666666
      NMI: 0.5860538055099206
      ARI: 0.377095072156495
      detection_rate: 0.44458333333333333
      confusion:
      - [0, 375, 0, 12, 23, 70]
      - [0, 0, 411, 69, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 292, 103, 85]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 3cc8a9fe08d6
- arguments:
    faults: [1, 2, 4, 7, 9]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 3
  result:
    DEC:
      ACC: 0.7016666666666667
      training ACC: 0.6958333333333333
      NMI: 0.7668518481499162
      ARI: 0.6413220079907048
      detection_rate: 0.58625
      confusion:
      - [0, 405, 0, 8, 2, 65]
      - [0, 0, 439, 24, 17, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 1, 360, 119]
      - [0, 0, 0, 480, 0, 0]
    autoencoder + k-means:
      ACC: 0.7095833333333333
      training ACC: 0.7041666666666667
      NMI: 0.7245514289842558
      ARI: 0.5999624337375591
      detection_rate: 0.5645833333333333
      confusion:
      - [0, 424, 0, 10, 0, 46]
      - [0, 0, 407, 23, 50, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 52, 392, 36]
      - [0, 0, 0, 480, 0, 0]
    k-means:
      ACC: 0.5704166666666667
      training ACC: 0.5566666666666666
      NMI: 0.5860538055099206
      ARI: 0.377095072156495
      detection_rate: 0.44458333333333333
      confusion:
      - [0, 375, 0, 12, 23, 70]
      - [0, 0, 411, 69, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 292, 103, 85]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: fc3f790a2479
- arguments:
    faults: [1, 2, 4, 7, 9]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 4
  result:
    DEC:
      ACC: 0.7395833333333334
      training ACC: 0.7391666666666666
      NMI: 0.8181994298093233
      ARI: 0.6845099663628736
      detection_rate: 0.5804166666666667
      confusion:
      - [0, 465, 0, 15, 0, 0]
      - [0, 0, 352, 30, 0, 98]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 2, 478, 0]
      - [0, 0, 0, 480, 0, 0]
    autoencoder + k-means:
      ACC: 0.58625
      training ACC: 0.5795833333333333
      NMI: 0.6296757095075008
      ARI: 0.40443081530268987
      detection_rate: 0.4395833333333333
      confusion:
      - [0, 448, 0, 10, 22, 0]
      - [0, 0, 351, 30, 0, 99]
      - [0, 0, 0, 480, 0, 0]
      - [0, 7, 0, 345, 128, 0]
      - [0, 0, 0, 480, 0, 0]
    k-means:
      ACC: 0.5695833333333333
      training ACC: 0.5545833333333333
      NMI: 0.5844029258755918
      ARI: 0.376079251919976
      detection_rate: 0.44458333333333333
      confusion:
      - [0, 373, 0, 12, 27, 68]
      - [0, 0, 411, 69, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 292, 103, 85]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: f84c6ccc89ae
- arguments:
    faults: [1, 2, 4, 7, 9]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 14, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 4
  result:
    DEC:
      ACC: 0.5454166666666667
      training ACC: 0.53625
      NMI: 0.5594054796882769
      ARI: 0.3956248736274319
      detection_rate: 0.69
      confusion:
      - [0, 464, 0, 0, 12, 4]
      - [0, 0, 329, 125, 13, 13]
      - [0, 0, 0, 0, 229, 251]
      - [0, 0, 0, 0, 260, 220]
      - [0, 0, 0, 0, 224, 256]
    autoencoder + k-means:
      ACC: 0.5545833333333333
      training ACC: 0.5725
      NMI: 0.5492008004596156
      ARI: 0.39995662688036876
      detection_rate: 0.68625
      confusion:
      - [0, 465, 0, 12, 3, 0]
      - [0, 0, 358, 11, 20, 91]
      - [0, 0, 0, 260, 220, 0]
      - [0, 9, 0, 223, 248, 0]
      - [0, 0, 0, 247, 233, 0]
    k-means:
      ACC: 0.5695833333333333
      training ACC: 0.5545833333333333
      NMI: 0.5844029258755918
      ARI: 0.376079251919976
      detection_rate: 0.44458333333333333
      confusion:
      - [0, 373, 0, 12, 27, 68]
      - [0, 0, 411, 69, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 292, 103, 85]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 0c74122473bb
- arguments:
    faults: [1, 2, 4, 7, 9]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 4
  result:
    DEC:
      ACC: 0.7341666666666666
      training ACC: 0.7316666666666667
      NMI: 0.8169711035749943
      ARI: 0.681640824529862
      detection_rate: 0.5808333333333333
      confusion:
      - [0, 464, 0, 16, 0, 0]
      - [0, 0, 340, 28, 0, 112]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 2, 478, 0]
      - [0, 0, 0, 480, 0, 0]
    autoencoder + k-means:
      ACC: 0.58625
      training ACC: 0.5795833333333333
      NMI: 0.6296757095075008
      ARI: 0.40443081530268987
      detection_rate: 0.4395833333333333
      confusion:
      - [0, 448, 0, 10, 22, 0]
      - [0, 0, 351, 30, 0, 99]
      - [0, 0, 0, 480, 0, 0]
      - [0, 7, 0, 345, 128, 0]
      - [0, 0, 0, 480, 0, 0]
    k-means:
      ACC: 0.5695833333333333
      training ACC: 0.5545833333333333
      NMI: 0.5844029258755918
      ARI: 0.376079251919976
      detection_rate: 0.44458333333333333
      confusion:
      - [0, 373, 0, 12, 27, 68]
      - [0, 0, 411, 69, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 292, 103, 85]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 562a9750b24c
- arguments:
    faults: [1, 2, 4, 7, 9]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 4
  result:
    DEC:
      ACC: 0.6508333333333334
      training ACC: 0.6483333333333333
      NMI: 0.6267248802760291
      ARI: 0.5181851201632807
      detection_rate: 0.63375
      confusion:
      - [0, 460, 0, 12, 0, 8]
      - [0, 0, 349, 115, 0, 16]
      - [0, 0, 0, 0, 115, 365]
      - [0, 0, 0, 87, 328, 65]
      - [0, 0, 0, 2, 53, 425]
    autoencoder + k-means:
      ACC: 0.58625
      training ACC: 0.5795833333333333
      NMI: 0.6296757095075008
      ARI: 0.40443081530268987
      detection_rate: 0.4395833333333333
      confusion:
      - [0, 448, 0, 10, 22, 0]
      - [0, 0, 351, 30, 0, 99]
      - [0, 0, 0, 480, 0, 0]
      - [0, 7, 0, 345, 128, 0]
      - [0, 0, 0, 480, 0, 0]
    k-means:
      ACC: 0.5695833333333333
      training ACC: 0.5545833333333333
      NMI: 0.5844029258755918
      ARI: 0.376079251919976
      detection_rate: 0.44458333333333333
      confusion:
      - [0, 373, 0, 12, 27, 68]
      - [0, 0, 411, 69, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 292, 103, 85]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 5f4bdb3208af
- arguments:
    faults: [1, 2, 5, 7, 9]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.665
      training ACC: 0.6658333333333334
      NMI: 0.5857991400692842
      ARI: 0.4664882693127933
      detection_rate: 0.5816666666666667
      confusion:
      - [0, 341, 0, 76, 54, 9]
      - [0, 0, 455, 0, 0, 25]
      - [0, 0, 0, 60, 69, 351]
      - [0, 1, 0, 80, 260, 139]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.5954166666666667
      training ACC: 0.5804166666666667
      NMI: 0.5427032053894033
      ARI: 0.3814582384024954
      detection_rate: 0.495
      confusion:
      - [0, 364, 0, 47, 53, 16]
      - [0, 0, 431, 0, 0, 49]
      - [0, 0, 0, 50, 50, 380]
      - [0, 0, 0, 89, 104, 287]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.59375
      training ACC: 0.5825
      NMI: 0.5407269943246893
      ARI: 0.37324321789003173
      detection_rate: 0.49125
      confusion:
      - [0, 379, 0, 62, 27, 12]
      - [0, 0, 413, 0, 0, 67]
      - [0, 0, 0, 45, 56, 379]
      - [0, 0, 0, 89, 108, 283]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: 2f890cf9166d
- arguments:
    faults: [1, 2, 5, 7, 9]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.7479166666666667
      training ACC: 0.7516666666666667
      NMI: 0.8129568639325775
      ARI: 0.6858864820926158
      detection_rate: 0.5866666666666667
      confusion:
      - [0, 468, 0, 0, 0, 12]
      - [0, 0, 450, 0, 0, 30]
      - [0, 0, 0, 11, 0, 469]
      - [0, 0, 0, 93, 386, 1]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.7120833333333333
      training ACC: 0.7266666666666667
      NMI: 0.685377283204658
      ARI: 0.5741810985314574
      detection_rate: 0.5891666666666666
      confusion:
      - [0, 460, 0, 2, 0, 18]
      - [0, 0, 412, 0, 15, 53]
      - [0, 0, 0, 40, 39, 401]
      - [0, 0, 0, 129, 317, 34]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.59375
      training ACC: 0.5833333333333334
      NMI: 0.5407269943246892
      ARI: 0.37324321789003173
      detection_rate: 0.49125
      confusion:
      - [0, 379, 0, 62, 27, 12]
      - [0, 0, 413, 0, 0, 67]
      - [0, 0, 0, 45, 56, 379]
      - [0, 0, 0, 89, 108, 283]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: 1ab90bcaa08e
- arguments:
    faults: [1, 2, 5, 7, 9]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.7375
      training ACC: 0.7383333333333333
      NMI: 0.819589344519739
      ARI: 0.6848201655942906
      detection_rate: 0.58125
      confusion:
      - [0, 464, 0, 16, 0, 0]
      - [0, 0, 347, 28, 0, 105]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 1, 479, 0]
      - [0, 0, 0, 480, 0, 0]
    autoencoder + k-means:
      ACC: 0.5566666666666666
      training ACC: 0.5433333333333333
      NMI: 0.5855279144747902
      ARI: 0.3716474208941288
      detection_rate: 0.44458333333333333
      confusion:
      - [0, 398, 0, 0, 69, 13]
      - [0, 0, 359, 93, 0, 28]
      - [0, 0, 0, 0, 49, 431]
      - [0, 0, 0, 0, 99, 381]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.5933333333333334
      training ACC: 0.5829166666666666
      NMI: 0.539992677526755
      ARI: 0.37219471123728726
      detection_rate: 0.49083333333333334
      confusion:
      - [0, 379, 0, 62, 27, 12]
      - [0, 0, 412, 0, 0, 68]
      - [0, 0, 0, 45, 56, 379]
      - [0, 0, 0, 89, 108, 283]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: 9e3344518d8e
- arguments:
    faults: [1, 2, 6, 7, 9]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.6058333333333333
      training ACC: 0.73
      NMI: 0.8976997227839479
      ARI: 0.7753291595450559
      detection_rate: 0.6
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 14, 0, 466]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    autoencoder + k-means:
      ACC: 0.8
      training ACC: 0.7029166666666666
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
      training ACC: 0.7008333333333333
      NMI: 0.9057460992755191
      ARI: 0.7823246529353053
      detection_rate: 0.6
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: ece4c9768f8a
- arguments:
    faults: [1, 2, 6, 7, 9]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.5904166666666667
      training ACC: 0.7408333333333333
      NMI: 0.7951441994288503
      ARI: 0.6913036950362551
      detection_rate: 0.5870833333333333
      confusion:
      - [0, 458, 0, 0, 6, 16]
      - [0, 0, 452, 0, 0, 28]
      - [0, 0, 0, 0, 466, 14]
      - [0, 0, 0, 0, 27, 453]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.69
      training ACC: 0.7029166666666666
      NMI: 0.6977482263410868
      ARI: 0.5574676934783536
      detection_rate: 0.56125
      confusion:
      - [0, 442, 0, 0, 15, 23]
      - [0, 0, 408, 0, 0, 72]
      - [0, 0, 0, 326, 121, 33]
      - [0, 35, 0, 0, 0, 445]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.6995833333333333
      training ACC: 0.7008333333333333
      NMI: 0.7175441453632598
      ARI: 0.5696687294848704
      detection_rate: 0.5545833333333333
      confusion:
      - [0, 463, 0, 0, 0, 17]
      - [0, 0, 410, 0, 0, 70]
      - [0, 0, 0, 326, 108, 46]
      - [0, 24, 0, 0, 0, 456]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: 841c32a90ad9
- arguments:
    faults: [1, 2, 6, 7, 9]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.01, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.6
      training ACC: 0.7295833333333334
      NMI: 0.9057460992755191
      ARI: 0.7823246529353053
      detection_rate: 0.6
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    autoencoder + k-means:
      ACC: 0.8
      training ACC: 0.7029166666666666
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
      training ACC: 0.7008333333333333
      NMI: 0.9057460992755191
      ARI: 0.7823246529353053
      detection_rate: 0.6
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: 3eaf2b7dc742
- arguments:
    faults: [1, 2, 6, 7, 9]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.6095833333333334
      training ACC: 0.7583333333333333
      NMI: 0.7919188666931497
      ARI: 0.6965117501640237
      detection_rate: 0.6145833333333334
      confusion:
      - [0, 456, 0, 0, 14, 10]
      - [0, 0, 458, 0, 0, 22]
      - [0, 0, 0, 0, 478, 2]
      - [0, 0, 0, 0, 69, 411]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.7025
      training ACC: 0.7129166666666666
      NMI: 0.7243852815594377
      ARI: 0.5822840571185524
      detection_rate: 0.55875
      confusion:
      - [0, 462, 0, 0, 0, 18]
      - [0, 0, 412, 0, 0, 68]
      - [0, 4, 0, 332, 111, 33]
      - [0, 20, 0, 0, 0, 460]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.6995833333333333
      training ACC: 0.7008333333333333
      NMI: 0.7175441453632598
      ARI: 0.5696687294848704
      detection_rate: 0.5545833333333333
      confusion:
      - [0, 463, 0, 0, 0, 17]
      - [0, 0, 410, 0, 0, 70]
      - [0, 0, 0, 326, 108, 46]
      - [0, 24, 0, 0, 0, 456]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: f082a44e88d2
- arguments:
    faults: [1, 2, 6, 7, 9]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.7045833333333333
      training ACC: 0.71375
      NMI: 0.7271381523810049
      ARI: 0.5845799688918948
      detection_rate: 0.55875
      confusion:
      - [0, 462, 0, 0, 0, 18]
      - [0, 0, 414, 0, 0, 66]
      - [0, 2, 0, 335, 108, 35]
      - [0, 20, 0, 0, 0, 460]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.7025
      training ACC: 0.7129166666666666
      NMI: 0.7243852815594377
      ARI: 0.5822840571185524
      detection_rate: 0.55875
      confusion:
      - [0, 462, 0, 0, 0, 18]
      - [0, 0, 412, 0, 0, 68]
      - [0, 4, 0, 332, 111, 33]
      - [0, 20, 0, 0, 0, 460]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.6995833333333333
      training ACC: 0.7008333333333333
      NMI: 0.7175441453632598
      ARI: 0.5696687294848704
      detection_rate: 0.5545833333333333
      confusion:
      - [0, 463, 0, 0, 0, 17]
      - [0, 0, 410, 0, 0, 70]
      - [0, 0, 0, 326, 108, 46]
      - [0, 24, 0, 0, 0, 456]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: 2f287a79a77b
- arguments:
    faults: [1, 2, 6, 7, 9]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.72125
      training ACC: 0.71875
      NMI: 0.6321996095545036
      ARI: 0.4992459917951838
      detection_rate: 0.5745833333333333
      confusion:
      - [0, 324, 0, 0, 57, 99]
      - [0, 0, 444, 0, 0, 36]
      - [0, 0, 0, 408, 0, 72]
      - [0, 71, 0, 0, 75, 334]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.7308333333333333
      training ACC: 0.7291666666666666
      NMI: 0.6320227040338089
      ARI: 0.5189701236775011
      detection_rate: 0.6070833333333333
      confusion:
      - [0, 342, 0, 0, 89, 49]
      - [0, 2, 441, 0, 0, 37]
      - [0, 6, 0, 394, 0, 80]
      - [0, 86, 0, 0, 97, 297]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.73875
      training ACC: 0.73
      NMI: 0.642385037488437
      ARI: 0.5273021007175379
      detection_rate: 0.6091666666666666
      confusion:
      - [0, 367, 0, 0, 79, 34]
      - [0, 0, 428, 0, 0, 52]
      - [0, 3, 0, 400, 0, 77]
      - [0, 87, 0, 0, 98, 295]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: 8a0e3db5dea5
- arguments:
    faults: [1, 2, 6, 7, 9]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.6170833333333333
      training ACC: 0.6004166666666667
      NMI: 0.5973816766491918
      ARI: 0.4013119149493799
      detection_rate: 0.5129166666666667
      confusion:
      - [0, 272, 0, 0, 0, 208]
      - [0, 2, 446, 0, 0, 32]
      - [0, 0, 0, 283, 135, 62]
      - [0, 93, 0, 0, 0, 387]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.5608333333333333
      training ACC: 0.54375
      NMI: 0.5535813909704188
      ARI: 0.33479181552238624
      detection_rate: 0.46125
      confusion:
      - [0, 158, 0, 0, 0, 322]
      - [0, 3, 434, 0, 0, 43]
      - [0, 1, 0, 274, 136, 69]
      - [0, 101, 0, 0, 0, 379]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.73875
      training ACC: 0.73
      NMI: 0.642385037488437
      ARI: 0.5273021007175379
      detection_rate: 0.6091666666666666
      confusion:
      - [0, 367, 0, 0, 79, 34]
      - [0, 0, 428, 0, 0, 52]
      - [0, 3, 0, 400, 0, 77]
      - [0, 87, 0, 0, 98, 295]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: a495a7001aff
- arguments:
    faults: [1, 2, 6, 7, 9]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.6
      training ACC: 0.7308333333333333
      NMI: 0.9057460992755191
      ARI: 0.7823246529353053
      detection_rate: 0.6
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    autoencoder + k-means:
      ACC: 0.8
      training ACC: 0.7125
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
      training ACC: 0.7008333333333333
      NMI: 0.9057460992755191
      ARI: 0.7823246529353053
      detection_rate: 0.6
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: 66ba00384378
- arguments:
    faults: [1, 2, 6, 7, 9]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.5816666666666667
      training ACC: 0.7316666666666667
      NMI: 0.8390630809442848
      ARI: 0.7174759433324361
      detection_rate: 0.57875
      confusion:
      - [0, 464, 0, 0, 16, 0]
      - [0, 0, 452, 0, 28, 0]
      - [0, 0, 0, 0, 7, 473]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    autoencoder + k-means:
      ACC: 0.70125
      training ACC: 0.7125
      NMI: 0.7300779513313366
      ARI: 0.5792053638451053
      detection_rate: 0.55125
      confusion:
      - [0, 458, 0, 0, 0, 22]
      - [0, 0, 411, 0, 0, 69]
      - [0, 0, 0, 334, 109, 37]
      - [0, 11, 0, 0, 0, 469]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.6995833333333333
      training ACC: 0.7008333333333333
      NMI: 0.7175441453632598
      ARI: 0.5696687294848704
      detection_rate: 0.5545833333333333
      confusion:
      - [0, 463, 0, 0, 0, 17]
      - [0, 0, 410, 0, 0, 70]
      - [0, 0, 0, 326, 108, 46]
      - [0, 24, 0, 0, 0, 456]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: 476c3e6e363b
- arguments:
    faults: [1, 2, 6, 7, 9]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.01, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.6
      training ACC: 0.7320833333333333
      NMI: 0.9057460992755191
      ARI: 0.7823246529353053
      detection_rate: 0.6
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    autoencoder + k-means:
      ACC: 0.8
      training ACC: 0.7125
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
      training ACC: 0.7008333333333333
      NMI: 0.9057460992755191
      ARI: 0.7823246529353053
      detection_rate: 0.6
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: b09a7986afbd
- arguments:
    faults: [1, 2, 6, 7, 9]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.7166666666666667
      training ACC: 0.7133333333333334
      NMI: 0.8113897728462632
      ARI: 0.6694028629505646
      detection_rate: 0.58125
      confusion:
      - [0, 464, 0, 0, 16, 0]
      - [0, 0, 455, 0, 25, 0]
      - [0, 0, 0, 321, 4, 155]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    autoencoder + k-means:
      ACC: 0.6983333333333334
      training ACC: 0.7033333333333334
      NMI: 0.7271684164813125
      ARI: 0.5741945253420766
      detection_rate: 0.5479166666666667
      confusion:
      - [0, 460, 0, 0, 0, 20]
      - [0, 0, 416, 0, 0, 64]
      - [0, 0, 0, 320, 110, 50]
      - [0, 9, 0, 0, 0, 471]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.6995833333333333
      training ACC: 0.7008333333333333
      NMI: 0.7175441453632598
      ARI: 0.5696687294848704
      detection_rate: 0.5545833333333333
      confusion:
      - [0, 463, 0, 0, 0, 17]
      - [0, 0, 410, 0, 0, 70]
      - [0, 0, 0, 326, 108, 46]
      - [0, 24, 0, 0, 0, 456]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: 77f6985537e8
- arguments:
    faults: [1, 2, 6, 7, 9]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.7008333333333333
      training ACC: 0.7041666666666667
      NMI: 0.7290866242704399
      ARI: 0.5772590676616601
      detection_rate: 0.54875
      confusion:
      - [0, 460, 0, 0, 0, 20]
      - [0, 0, 416, 0, 0, 64]
      - [0, 0, 0, 326, 106, 48]
      - [0, 9, 0, 0, 0, 471]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.6983333333333334
      training ACC: 0.7033333333333334
      NMI: 0.7271684164813125
      ARI: 0.5741945253420766
      detection_rate: 0.5479166666666667
      confusion:
      - [0, 460, 0, 0, 0, 20]
      - [0, 0, 416, 0, 0, 64]
      - [0, 0, 0, 320, 110, 50]
      - [0, 9, 0, 0, 0, 471]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.6995833333333333
      training ACC: 0.7008333333333333
      NMI: 0.7175441453632598
      ARI: 0.5696687294848704
      detection_rate: 0.5545833333333333
      confusion:
      - [0, 463, 0, 0, 0, 17]
      - [0, 0, 410, 0, 0, 70]
      - [0, 0, 0, 326, 108, 46]
      - [0, 24, 0, 0, 0, 456]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: cece54504958
- arguments:
    faults: [1, 2, 6, 7, 9]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.7241666666666666
      training ACC: 0.7145833333333333
      NMI: 0.6409132445526405
      ARI: 0.5408240440969353
      detection_rate: 0.6033333333333334
      confusion:
      - [0, 376, 0, 0, 86, 18]
      - [0, 0, 422, 0, 28, 30]
      - [0, 8, 0, 387, 8, 77]
      - [0, 60, 0, 0, 73, 347]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.71375
      training ACC: 0.6970833333333334
      NMI: 0.633916136558267
      ARI: 0.5312639883654597
      detection_rate: 0.60625
      confusion:
      - [0, 367, 0, 0, 95, 18]
      - [0, 0, 410, 0, 50, 20]
      - [0, 2, 0, 382, 14, 82]
      - [0, 59, 0, 0, 75, 346]
      - [0, 0, 0, 0, 1, 479]
    k-means:
      ACC: 0.73875
      training ACC: 0.73
      NMI: 0.6423850374884369
      ARI: 0.5273021007175379
      detection_rate: 0.6091666666666666
      confusion:
      - [0, 367, 0, 0, 79, 34]
      - [0, 0, 428, 0, 0, 52]
      - [0, 3, 0, 400, 0, 77]
      - [0, 87, 0, 0, 98, 295]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: 525a72f075a9
- arguments:
    faults: [1, 2, 6, 7, 9]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.7395833333333334
      training ACC: 0.7295833333333334
      NMI: 0.6337438669873802
      ARI: 0.5254794824168335
      detection_rate: 0.6141666666666666
      confusion:
      - [0, 368, 0, 0, 65, 47]
      - [0, 0, 441, 0, 0, 39]
      - [0, 11, 0, 391, 0, 78]
      - [0, 103, 0, 0, 95, 282]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.6858333333333333
      training ACC: 0.6775
      NMI: 0.5623976574651501
      ARI: 0.4311382574044148
      detection_rate: 0.5745833333333333
      confusion:
      - [0, 253, 0, 0, 84, 143]
      - [0, 8, 435, 0, 0, 37]
      - [0, 28, 0, 376, 0, 76]
      - [0, 93, 0, 0, 102, 285]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.73875
      training ACC: 0.73
      NMI: 0.6423850374884369
      ARI: 0.5273021007175379
      detection_rate: 0.6091666666666666
      confusion:
      - [0, 367, 0, 0, 79, 34]
      - [0, 0, 428, 0, 0, 52]
      - [0, 3, 0, 400, 0, 77]
      - [0, 87, 0, 0, 98, 295]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: f80e035bf359
- arguments:
    faults: [1, 2, 6, 7, 9]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.6
      training ACC: 0.7316666666666667
      NMI: 0.9057460992755191
      ARI: 0.7823246529353053
      detection_rate: 0.6
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.8
      training ACC: 0.71875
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
      training ACC: 0.7008333333333333
      NMI: 0.9057460992755191
      ARI: 0.7823246529353053
      detection_rate: 0.6
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: 8d3d8ef1bc3b
- arguments:
    faults: [1, 2, 6, 7, 9]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.5816666666666667
      training ACC: 0.7320833333333333
      NMI: 0.8390630809442848
      ARI: 0.7174759433324361
      detection_rate: 0.57875
      confusion:
      - [0, 464, 0, 0, 0, 16]
      - [0, 0, 452, 0, 0, 28]
      - [0, 0, 0, 0, 473, 7]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.7054166666666667
      training ACC: 0.71875
      NMI: 0.7332280812384204
      ARI: 0.5913761613053475
      detection_rate: 0.55875
      confusion:
      - [0, 464, 0, 0, 0, 16]
      - [0, 0, 419, 0, 0, 61]
      - [0, 3, 0, 330, 110, 37]
      - [0, 15, 0, 0, 0, 465]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.6995833333333333
      training ACC: 0.7008333333333333
      NMI: 0.7175441453632596
      ARI: 0.5696687294848704
      detection_rate: 0.5545833333333333
      confusion:
      - [0, 463, 0, 0, 0, 17]
      - [0, 0, 410, 0, 0, 70]
      - [0, 0, 0, 326, 108, 46]
      - [0, 24, 0, 0, 0, 456]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: 75af677df71c
- arguments:
    faults: [1, 2, 6, 7, 9]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.01, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.6
      training ACC: 0.7325
      NMI: 0.9057460992755191
      ARI: 0.7823246529353053
      detection_rate: 0.6
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.8
      training ACC: 0.71875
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
      training ACC: 0.7008333333333333
      NMI: 0.9057460992755191
      ARI: 0.7823246529353053
      detection_rate: 0.6
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: 9b598088e831
- arguments:
    faults: [1, 2, 6, 7, 9]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.6195833333333334
      training ACC: 0.7670833333333333
      NMI: 0.7815520596308253
      ARI: 0.6855705571251217
      detection_rate: 0.6270833333333333
      confusion:
      - [0, 452, 0, 0, 18, 10]
      - [0, 0, 458, 0, 0, 22]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 97, 383]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.7158333333333333
      training ACC: 0.7195833333333334
      NMI: 0.7429647396329788
      ARI: 0.6102567898501597
      detection_rate: 0.5670833333333334
      confusion:
      - [0, 464, 0, 0, 0, 16]
      - [0, 0, 434, 0, 0, 46]
      - [0, 3, 0, 340, 101, 36]
      - [0, 19, 0, 0, 0, 461]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.6995833333333333
      training ACC: 0.7008333333333333
      NMI: 0.7175441453632596
      ARI: 0.5696687294848704
      detection_rate: 0.5545833333333333
      confusion:
      - [0, 463, 0, 0, 0, 17]
      - [0, 0, 410, 0, 0, 70]
      - [0, 0, 0, 326, 108, 46]
      - [0, 24, 0, 0, 0, 456]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: afd7ddffba9d
- arguments:
    faults: [1, 2, 6, 7, 9]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.7183333333333334
      training ACC: 0.72
      NMI: 0.7451837434231775
      ARI: 0.6131873816127053
      detection_rate: 0.5670833333333334
      confusion:
      - [0, 464, 0, 0, 0, 16]
      - [0, 0, 434, 0, 0, 46]
      - [0, 3, 0, 346, 96, 35]
      - [0, 18, 0, 0, 0, 462]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.7158333333333333
      training ACC: 0.7195833333333334
      NMI: 0.7429647396329788
      ARI: 0.6102567898501597
      detection_rate: 0.5670833333333334
      confusion:
      - [0, 464, 0, 0, 0, 16]
      - [0, 0, 434, 0, 0, 46]
      - [0, 3, 0, 340, 101, 36]
      - [0, 19, 0, 0, 0, 461]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.6995833333333333
      training ACC: 0.7008333333333333
      NMI: 0.7175441453632596
      ARI: 0.5696687294848704
      detection_rate: 0.5545833333333333
      confusion:
      - [0, 463, 0, 0, 0, 17]
      - [0, 0, 410, 0, 0, 70]
      - [0, 0, 0, 326, 108, 46]
      - [0, 24, 0, 0, 0, 456]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: 6e3a5a607869
- arguments:
    faults: [1, 2, 6, 7, 9]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.6733333333333333
      training ACC: 0.68125
      NMI: 0.5645614315315991
      ARI: 0.4556228592519879
      detection_rate: 0.7520833333333333
      confusion:
      - [0, 234, 0, 0, 223, 23]
      - [0, 0, 437, 0, 29, 14]
      - [0, 0, 0, 403, 13, 64]
      - [0, 70, 0, 0, 229, 181]
      - [0, 0, 0, 0, 167, 313]
    autoencoder + k-means:
      ACC: 0.6416666666666667
      training ACC: 0.6558333333333334
      NMI: 0.5243792698258989
      ARI: 0.41599486004024155
      detection_rate: 0.73375
      confusion:
      - [0, 188, 0, 0, 226, 66]
      - [0, 3, 424, 0, 24, 29]
      - [0, 0, 0, 405, 14, 61]
      - [0, 82, 0, 0, 219, 179]
      - [0, 0, 0, 0, 176, 304]
    k-means:
      ACC: 0.73875
      training ACC: 0.73
      NMI: 0.642385037488437
      ARI: 0.5273021007175379
      detection_rate: 0.6091666666666666
      confusion:
      - [0, 367, 0, 0, 79, 34]
      - [0, 0, 428, 0, 0, 52]
      - [0, 3, 0, 400, 0, 77]
      - [0, 87, 0, 0, 98, 295]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: daad46b85be9
- arguments:
    faults: [1, 2, 6, 7, 9]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.75125
      training ACC: 0.7441666666666666
      NMI: 0.6744601643995322
      ARI: 0.5597388815033404
      detection_rate: 0.5995833333333334
      confusion:
      - [0, 407, 0, 0, 47, 26]
      - [0, 0, 443, 0, 0, 37]
      - [0, 0, 0, 395, 0, 85]
      - [0, 69, 0, 0, 78, 333]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.7333333333333333
      training ACC: 0.73375
      NMI: 0.6487974801544202
      ARI: 0.5276182773090433
      detection_rate: 0.5916666666666667
      confusion:
      - [0, 380, 0, 0, 73, 27]
      - [0, 0, 431, 0, 0, 49]
      - [0, 5, 0, 386, 0, 89]
      - [0, 62, 0, 0, 83, 335]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.73875
      training ACC: 0.73
      NMI: 0.642385037488437
      ARI: 0.5273021007175379
      detection_rate: 0.6091666666666666
      confusion:
      - [0, 367, 0, 0, 79, 34]
      - [0, 0, 428, 0, 0, 52]
      - [0, 3, 0, 400, 0, 77]
      - [0, 87, 0, 0, 98, 295]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: 9a22d405a257
- arguments:
    faults: [1, 2, 7, 8, 9]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.58375
      training ACC: 0.57375
      NMI: 0.5819881576866297
      ARI: 0.41499545133770277
      detection_rate: 0.48791666666666667
      confusion:
      - [0, 324, 0, 6, 92, 58]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 0, 0, 480]
      - [0, 105, 0, 47, 117, 211]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.4425
      training ACC: 0.47
      NMI: 0.5280674688911214
      ARI: 0.25779342073496975
      detection_rate: 0.30125
      confusion:
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 0, 0, 480]
      - [0, 51, 0, 90, 102, 237]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.43833333333333335
      training ACC: 0.48083333333333333
      NMI: 0.5363737698303762
      ARI: 0.26631916051205107
      detection_rate: 0.31
      confusion:
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 0, 0, 480]
      - [0, 58, 0, 114, 92, 216]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: 3a746da428f3
- arguments:
    faults: [1, 2, 7, 8, 9]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.5
      training ACC: 0.5004166666666666
      NMI: 0.39585354622196495
      ARI: 0.2687723730219386
      detection_rate: 0.4970833333333333
      confusion:
      - [0, 63, 0, 90, 80, 247]
      - [0, 0, 444, 0, 0, 36]
      - [0, 13, 0, 77, 85, 305]
      - [0, 51, 0, 154, 136, 139]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.5029166666666667
      training ACC: 0.4816666666666667
      NMI: 0.36546399004618435
      ARI: 0.22070619611935438
      detection_rate: 0.45166666666666666
      confusion:
      - [0, 84, 0, 55, 45, 296]
      - [0, 0, 408, 1, 0, 71]
      - [0, 16, 0, 83, 66, 315]
      - [0, 61, 0, 113, 152, 154]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.48375
      training ACC: 0.48083333333333333
      NMI: 0.36404936431491897
      ARI: 0.22810137971864136
      detection_rate: 0.47291666666666665
      confusion:
      - [0, 73, 0, 77, 50, 280]
      - [0, 0, 414, 0, 0, 66]
      - [0, 23, 0, 88, 83, 286]
      - [0, 72, 0, 149, 106, 153]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: 81b6c51451fb
- arguments:
    faults: [1, 2, 7, 8, 9]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.7708333333333334
      training ACC: 0.7741666666666667
      NMI: 0.699159772472859
      ARI: 0.6315092662059065
      detection_rate: 0.6633333333333333
      confusion:
      - [0, 469, 0, 0, 0, 11]
      - [0, 0, 449, 0, 0, 31]
      - [0, 0, 0, 413, 51, 16]
      - [0, 67, 0, 104, 39, 270]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.6470833333333333
      training ACC: 0.64375
      NMI: 0.5746035506045525
      ARI: 0.4576069439938651
      detection_rate: 0.57375
      confusion:
      - [0, 449, 0, 0, 19, 12]
      - [0, 0, 433, 0, 0, 47]
      - [0, 0, 0, 76, 86, 318]
      - [0, 61, 0, 138, 115, 166]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.6591666666666667
      training ACC: 0.64
      NMI: 0.5721262572595932
      ARI: 0.43448183336231055
      detection_rate: 0.5529166666666666
      confusion:
      - [0, 447, 0, 17, 0, 16]
      - [0, 0, 415, 0, 0, 65]
      - [0, 0, 0, 100, 73, 307]
      - [0, 17, 0, 118, 140, 205]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: e8b8152fa97f
- arguments:
    faults: [1, 2, 7, 8, 9]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.77625
      training ACC: 0.7683333333333333
      NMI: 0.7123170265638818
      ARI: 0.6403010842303771
      detection_rate: 0.67625
      confusion:
      - [0, 470, 0, 0, 0, 10]
      - [0, 0, 450, 0, 0, 30]
      - [0, 0, 0, 377, 103, 0]
      - [0, 61, 0, 76, 86, 257]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.6470833333333333
      training ACC: 0.64375
      NMI: 0.5746035506045525
      ARI: 0.4576069439938651
      detection_rate: 0.57375
      confusion:
      - [0, 449, 0, 0, 19, 12]
      - [0, 0, 433, 0, 0, 47]
      - [0, 0, 0, 76, 86, 318]
      - [0, 61, 0, 138, 115, 166]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.6591666666666667
      training ACC: 0.64
      NMI: 0.5721262572595932
      ARI: 0.43448183336231055
      detection_rate: 0.5529166666666666
      confusion:
      - [0, 447, 0, 17, 0, 16]
      - [0, 0, 415, 0, 0, 65]
      - [0, 0, 0, 100, 73, 307]
      - [0, 17, 0, 118, 140, 205]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: b5f30db8f744
- arguments:
    faults: [1, 2, 7, 8, 9]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.83375
      training ACC: 0.79375
      NMI: 0.8113355480336149
      ARI: 0.7385936499166222
      detection_rate: 0.6829166666666666
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 34, 0, 84, 81, 281]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.6429166666666667
      training ACC: 0.645
      NMI: 0.7091344070228895
      ARI: 0.5157666862149339
      detection_rate: 0.4925
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 1, 0, 479]
      - [0, 36, 0, 83, 102, 259]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.64375
      training ACC: 0.64
      NMI: 0.7236403181606131
      ARI: 0.5152924014409749
      detection_rate: 0.4816666666666667
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 2, 0, 478]
      - [0, 9, 0, 82, 103, 286]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: 26351e2167b3
- arguments:
    faults: [1, 2, 7, 8, 9]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.6654166666666667
      training ACC: 0.65375
      NMI: 0.5916495958741561
      ARI: 0.45851306537840725
      detection_rate: 0.5554166666666667
      confusion:
      - [0, 468, 0, 0, 0, 12]
      - [0, 0, 436, 0, 0, 44]
      - [0, 0, 0, 92, 70, 318]
      - [0, 49, 0, 97, 121, 213]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.6470833333333333
      training ACC: 0.64375
      NMI: 0.5746035506045525
      ARI: 0.4576069439938651
      detection_rate: 0.57375
      confusion:
      - [0, 449, 0, 0, 19, 12]
      - [0, 0, 433, 0, 0, 47]
      - [0, 0, 0, 76, 86, 318]
      - [0, 61, 0, 138, 115, 166]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.6591666666666667
      training ACC: 0.64
      NMI: 0.5721262572595932
      ARI: 0.43448183336231055
      detection_rate: 0.5529166666666666
      confusion:
      - [0, 447, 0, 17, 0, 16]
      - [0, 0, 415, 0, 0, 65]
      - [0, 0, 0, 100, 73, 307]
      - [0, 17, 0, 118, 140, 205]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: a762ed1b48bb
- arguments:
    faults: [1, 2, 7, 8, 9]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.43833333333333335
      training ACC: 0.48791666666666667
      NMI: 0.5345608131672939
      ARI: 0.26433845849465204
      detection_rate: 0.3075
      confusion:
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 0, 0, 480]
      - [0, 47, 0, 119, 92, 222]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.44708333333333333
      training ACC: 0.4816666666666667
      NMI: 0.5308133523624988
      ARI: 0.2606213096836849
      detection_rate: 0.30416666666666664
      confusion:
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 0, 0, 480]
      - [0, 56, 0, 81, 113, 230]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.43833333333333335
      training ACC: 0.48083333333333333
      NMI: 0.5363737698303762
      ARI: 0.26631916051205107
      detection_rate: 0.31
      confusion:
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 0, 0, 480]
      - [0, 58, 0, 114, 92, 216]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: 74c9c33d248e
- arguments:
    faults: [1, 2, 7, 8, 9]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.645
      training ACC: 0.60375
      NMI: 0.7095712926855476
      ARI: 0.5553893482682314
      detection_rate: 0.5575
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 0, 0, 480]
      - [0, 175, 0, 95, 108, 102]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.6308333333333334
      training ACC: 0.62375
      NMI: 0.6749335747184774
      ARI: 0.5075339000528296
      detection_rate: 0.51875
      confusion:
      - [0, 479, 0, 0, 0, 1]
      - [0, 0, 480, 0, 0, 0]
      - [0, 3, 0, 0, 0, 477]
      - [0, 146, 0, 60, 76, 198]
      - [0, 1, 0, 0, 0, 479]
    k-means:
      ACC: 0.43833333333333335
      training ACC: 0.48083333333333333
      NMI: 0.5363737698303763
      ARI: 0.26631916051205107
      detection_rate: 0.31
      confusion:
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 0, 0, 480]
      - [0, 58, 0, 114, 92, 216]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: 4cab3b5ec5eb
- arguments:
    faults: [1, 2, 7, 8, 9]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.2
      training ACC: 0.2
      NMI: 0.0
      ARI: 0.0
      detection_rate: 0.0
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
    autoencoder + k-means:
      ACC: 0.6108333333333333
      training ACC: 0.5970833333333333
      NMI: 0.4717340908633971
      ARI: 0.40039805294128855
      detection_rate: 0.6333333333333333
      confusion:
      - [0, 362, 0, 21, 64, 33]
      - [0, 3, 446, 0, 0, 31]
      - [0, 95, 0, 68, 62, 255]
      - [0, 172, 0, 103, 117, 88]
      - [0, 7, 0, 0, 0, 473]
    k-means:
      ACC: 0.48375
      training ACC: 0.48083333333333333
      NMI: 0.36404936431491897
      ARI: 0.22810137971864136
      detection_rate: 0.47291666666666665
      confusion:
      - [0, 73, 0, 77, 50, 280]
      - [0, 0, 414, 0, 0, 66]
      - [0, 23, 0, 88, 83, 286]
      - [0, 72, 0, 149, 106, 153]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: fb3cf3844838
- arguments:
    faults: [1, 2, 7, 8, 9]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.7791666666666667
      training ACC: 0.7775
      NMI: 0.7054944128108126
      ARI: 0.6390327177899722
      detection_rate: 0.6604166666666667
      confusion:
      - [0, 470, 0, 0, 0, 10]
      - [0, 0, 447, 0, 0, 33]
      - [0, 0, 0, 420, 46, 14]
      - [0, 63, 0, 86, 53, 278]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.6620833333333334
      training ACC: 0.6454166666666666
      NMI: 0.5626655489841389
      ARI: 0.42254663650507984
      detection_rate: 0.5508333333333333
      confusion:
      - [0, 447, 0, 16, 0, 17]
      - [0, 0, 408, 0, 0, 72]
      - [0, 0, 0, 133, 62, 285]
      - [0, 21, 0, 114, 121, 224]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.6591666666666667
      training ACC: 0.64
      NMI: 0.5721262572595932
      ARI: 0.43448183336231055
      detection_rate: 0.5529166666666666
      confusion:
      - [0, 447, 0, 17, 0, 16]
      - [0, 0, 415, 0, 0, 65]
      - [0, 0, 0, 100, 73, 307]
      - [0, 17, 0, 118, 140, 205]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: c605420300dc
- arguments:
    faults: [1, 2, 7, 8, 9]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.7725
      training ACC: 0.76375
      NMI: 0.7073877665932174
      ARI: 0.637557428291359
      detection_rate: 0.6766666666666666
      confusion:
      - [0, 472, 0, 0, 0, 8]
      - [0, 0, 448, 0, 2, 30]
      - [0, 0, 0, 381, 98, 1]
      - [0, 78, 0, 72, 73, 257]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.6620833333333334
      training ACC: 0.6454166666666666
      NMI: 0.5626655489841389
      ARI: 0.42254663650507984
      detection_rate: 0.5508333333333333
      confusion:
      - [0, 447, 0, 16, 0, 17]
      - [0, 0, 408, 0, 0, 72]
      - [0, 0, 0, 133, 62, 285]
      - [0, 21, 0, 114, 121, 224]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.6591666666666667
      training ACC: 0.64
      NMI: 0.5721262572595932
      ARI: 0.43448183336231055
      detection_rate: 0.5529166666666666
      confusion:
      - [0, 447, 0, 17, 0, 16]
      - [0, 0, 415, 0, 0, 65]
      - [0, 0, 0, 100, 73, 307]
      - [0, 17, 0, 118, 140, 205]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: d6c4187591b7
- arguments:
    faults: [1, 2, 7, 8, 9]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.815
      training ACC: 0.7804166666666666
      NMI: 0.8086128157051874
      ARI: 0.7306107301202017
      detection_rate: 0.6675
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 42, 0, 84, 36, 318]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.6375
      training ACC: 0.64375
      NMI: 0.7322868409866865
      ARI: 0.5158886305840302
      detection_rate: 0.47875
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 0, 0, 480]
      - [0, 3, 0, 96, 90, 291]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.64375
      training ACC: 0.64
      NMI: 0.7236403181606131
      ARI: 0.5152924014409749
      detection_rate: 0.4816666666666667
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 2, 0, 478]
      - [0, 9, 0, 82, 103, 286]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: aca7f1a47fc5
- arguments:
    faults: [1, 2, 7, 8, 9]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.6708333333333333
      training ACC: 0.6583333333333333
      NMI: 0.5851839894389067
      ARI: 0.45162280692498996
      detection_rate: 0.5616666666666666
      confusion:
      - [0, 466, 0, 0, 0, 14]
      - [0, 0, 429, 0, 0, 51]
      - [0, 0, 0, 150, 53, 277]
      - [0, 47, 0, 118, 85, 230]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.6620833333333334
      training ACC: 0.6454166666666666
      NMI: 0.5626655489841389
      ARI: 0.42254663650507984
      detection_rate: 0.5508333333333333
      confusion:
      - [0, 447, 0, 16, 0, 17]
      - [0, 0, 408, 0, 0, 72]
      - [0, 0, 0, 133, 62, 285]
      - [0, 21, 0, 114, 121, 224]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.6591666666666667
      training ACC: 0.64
      NMI: 0.5721262572595932
      ARI: 0.43448183336231055
      detection_rate: 0.5529166666666666
      confusion:
      - [0, 447, 0, 17, 0, 16]
      - [0, 0, 415, 0, 0, 65]
      - [0, 0, 0, 100, 73, 307]
      - [0, 17, 0, 118, 140, 205]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: 5d8043ee80d0
- arguments:
    faults: [1, 2, 7, 8, 9]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.63875
      training ACC: 0.5783333333333334
      NMI: 0.67264917597037
      ARI: 0.5467188005352396
      detection_rate: 0.6116666666666667
      confusion:
      - [0, 479, 0, 0, 0, 1]
      - [0, 0, 480, 0, 0, 0]
      - [0, 50, 0, 0, 0, 430]
      - [0, 208, 0, 121, 112, 39]
      - [0, 18, 0, 0, 0, 462]
    autoencoder + k-means:
      ACC: 0.5995833333333334
      training ACC: 0.5970833333333333
      NMI: 0.6150915134876729
      ARI: 0.4690834101557628
      detection_rate: 0.5333333333333333
      confusion:
      - [0, 422, 0, 0, 0, 58]
      - [0, 0, 480, 0, 0, 0]
      - [0, 13, 0, 0, 0, 467]
      - [0, 232, 0, 68, 61, 119]
      - [0, 4, 0, 0, 0, 476]
    k-means:
      ACC: 0.43833333333333335
      training ACC: 0.48083333333333333
      NMI: 0.5363737698303763
      ARI: 0.26631916051205107
      detection_rate: 0.31
      confusion:
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 0, 0, 480]
      - [0, 58, 0, 114, 92, 216]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: 85d61eb418f4
- arguments:
    faults: [1, 2, 7, 8, 9]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.6445833333333333
      training ACC: 0.5883333333333334
      NMI: 0.709651904220252
      ARI: 0.5640715036283163
      detection_rate: 0.5733333333333334
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 6, 0, 0, 0, 474]
      - [0, 215, 0, 88, 107, 70]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.5495833333333333
      training ACC: 0.5841666666666666
      NMI: 0.5241140320693182
      ARI: 0.37381677675751296
      detection_rate: 0.5075
      confusion:
      - [0, 330, 0, 0, 0, 150]
      - [0, 0, 480, 0, 0, 0]
      - [0, 42, 0, 0, 0, 438]
      - [0, 263, 0, 36, 48, 133]
      - [0, 19, 0, 0, 0, 461]
    k-means:
      ACC: 0.43833333333333335
      training ACC: 0.48083333333333333
      NMI: 0.5363737698303762
      ARI: 0.26631916051205107
      detection_rate: 0.31
      confusion:
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 0, 0, 480]
      - [0, 58, 0, 114, 92, 216]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: 9e96f230666d
- arguments:
    faults: [1, 2, 7, 8, 9]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.2
      training ACC: 0.2
      NMI: 0.0
      ARI: 0.0
      detection_rate: 0.0
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
    autoencoder + k-means:
      ACC: 0.63125
      training ACC: 0.62875
      NMI: 0.5081094275608696
      ARI: 0.4092417145787554
      detection_rate: 0.57125
      confusion:
      - [0, 423, 0, 20, 7, 30]
      - [0, 0, 430, 0, 0, 50]
      - [0, 28, 0, 82, 69, 301]
      - [0, 101, 2, 109, 100, 168]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.48375
      training ACC: 0.48083333333333333
      NMI: 0.36404936431491897
      ARI: 0.22810137971864136
      detection_rate: 0.47291666666666665
      confusion:
      - [0, 73, 0, 77, 50, 280]
      - [0, 0, 414, 0, 0, 66]
      - [0, 23, 0, 88, 83, 286]
      - [0, 72, 0, 149, 106, 153]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: 25b706d3dfd7
- arguments:
    faults: [1, 2, 7, 8, 9]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.7616666666666667
      training ACC: 0.7583333333333333
      NMI: 0.6691133465040273
      ARI: 0.5963514248900952
      detection_rate: 0.6583333333333333
      confusion:
      - [0, 469, 0, 0, 0, 11]
      - [0, 0, 446, 0, 0, 34]
      - [0, 0, 0, 385, 38, 57]
      - [0, 53, 0, 141, 48, 238]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.6566666666666666
      training ACC: 0.64125
      NMI: 0.5690257299898178
      ARI: 0.4468804537554553
      detection_rate: 0.5670833333333334
      confusion:
      - [0, 448, 0, 22, 0, 10]
      - [0, 0, 426, 0, 0, 54]
      - [0, 1, 0, 83, 88, 308]
      - [0, 46, 0, 108, 139, 187]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.6595833333333333
      training ACC: 0.64
      NMI: 0.5723396993087191
      ARI: 0.43489387030286425
      detection_rate: 0.5533333333333333
      confusion:
      - [0, 447, 0, 17, 0, 16]
      - [0, 0, 415, 0, 0, 65]
      - [0, 0, 0, 100, 73, 307]
      - [0, 17, 0, 118, 141, 204]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: ee0f7e129925
- arguments:
    faults: [1, 2, 7, 8, 9]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.7770833333333333
      training ACC: 0.7808333333333334
      NMI: 0.6579337087991389
      ARI: 0.5931741541770268
      detection_rate: 0.6841666666666667
      confusion:
      - [0, 461, 0, 0, 13, 6]
      - [0, 0, 447, 0, 18, 15]
      - [0, 0, 0, 299, 77, 104]
      - [0, 2, 0, 133, 185, 160]
      - [0, 0, 0, 0, 7, 473]
    autoencoder + k-means:
      ACC: 0.6566666666666666
      training ACC: 0.64125
      NMI: 0.5690257299898178
      ARI: 0.4468804537554553
      detection_rate: 0.5670833333333334
      confusion:
      - [0, 448, 0, 22, 0, 10]
      - [0, 0, 426, 0, 0, 54]
      - [0, 1, 0, 83, 88, 308]
      - [0, 46, 0, 108, 139, 187]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.6595833333333333
      training ACC: 0.64
      NMI: 0.5723396993087191
      ARI: 0.43489387030286425
      detection_rate: 0.5533333333333333
      confusion:
      - [0, 447, 0, 17, 0, 16]
      - [0, 0, 415, 0, 0, 65]
      - [0, 0, 0, 100, 73, 307]
      - [0, 17, 0, 118, 141, 204]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: 4deea799aa6b
- arguments:
    faults: [1, 2, 7, 8, 9]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.82875
      training ACC: 0.81625
      NMI: 0.8062239027727052
      ARI: 0.7342003083677143
      detection_rate: 0.6808333333333333
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 72, 0, 53, 69, 286]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.6425
      training ACC: 0.6441666666666667
      NMI: 0.7153949398560303
      ARI: 0.5144336826106827
      detection_rate: 0.48625
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 0, 0, 480]
      - [0, 25, 0, 80, 102, 273]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.6441666666666667
      training ACC: 0.64
      NMI: 0.7238075702347039
      ARI: 0.515667323673494
      detection_rate: 0.4820833333333333
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 2, 0, 478]
      - [0, 9, 0, 82, 104, 285]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: 238c8299d7b6
- arguments:
    faults: [1, 2, 7, 8, 9]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.6591666666666667
      training ACC: 0.65875
      NMI: 0.6031312580433849
      ARI: 0.47161228580528475
      detection_rate: 0.56625
      confusion:
      - [0, 466, 0, 0, 0, 14]
      - [0, 0, 441, 0, 0, 39]
      - [0, 0, 0, 72, 116, 292]
      - [0, 27, 0, 114, 123, 216]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.6566666666666666
      training ACC: 0.64125
      NMI: 0.5690257299898178
      ARI: 0.4468804537554553
      detection_rate: 0.5670833333333334
      confusion:
      - [0, 448, 0, 22, 0, 10]
      - [0, 0, 426, 0, 0, 54]
      - [0, 1, 0, 83, 88, 308]
      - [0, 46, 0, 108, 139, 187]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.6595833333333333
      training ACC: 0.64
      NMI: 0.5723396993087191
      ARI: 0.43489387030286425
      detection_rate: 0.5533333333333333
      confusion:
      - [0, 447, 0, 17, 0, 16]
      - [0, 0, 415, 0, 0, 65]
      - [0, 0, 0, 100, 73, 307]
      - [0, 17, 0, 118, 141, 204]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: 3a26affeaa99
- arguments:
    faults: [1, 2, 7, 8, 9]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.64125
      training ACC: 0.6183333333333333
      NMI: 0.6966097613594514
      ARI: 0.5315903947055485
      detection_rate: 0.5341666666666667
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 0, 0, 480]
      - [0, 139, 0, 84, 99, 158]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.6041666666666666
      training ACC: 0.62875
      NMI: 0.6256145703525688
      ARI: 0.44382429278557917
      detection_rate: 0.4791666666666667
      confusion:
      - [0, 425, 0, 0, 0, 55]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 0, 0, 480]
      - [0, 103, 0, 75, 66, 236]
      - [0, 1, 0, 0, 0, 479]
    k-means:
      ACC: 0.43833333333333335
      training ACC: 0.48083333333333333
      NMI: 0.5363737698303762
      ARI: 0.26631916051205107
      detection_rate: 0.31
      confusion:
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 0, 0, 480]
      - [0, 58, 0, 114, 92, 216]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: 4c7698d79df6
- arguments:
    faults: [1, 2, 7, 9, 10]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.5429166666666667
      training ACC: 0.5595833333333333
      NMI: 0.636940288252881
      ARI: 0.5064731504768418
      detection_rate: 0.5825
      confusion:
      - [0, 114, 0, 237, 13, 116]
      - [0, 0, 452, 0, 28, 0]
      - [0, 121, 0, 257, 1, 101]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    autoencoder + k-means:
      ACC: 0.5470833333333334
      training ACC: 0.5345833333333333
      NMI: 0.5525025028437893
      ARI: 0.3586930407056735
      detection_rate: 0.4479166666666667
      confusion:
      - [0, 313, 0, 71, 15, 81]
      - [0, 0, 421, 0, 59, 0]
      - [0, 16, 0, 99, 291, 74]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    k-means:
      ACC: 0.5704166666666667
      training ACC: 0.55625
      NMI: 0.5860984710666974
      ARI: 0.3769110529490597
      detection_rate: 0.44375
      confusion:
      - [0, 376, 0, 23, 12, 69]
      - [0, 0, 411, 0, 69, 0]
      - [0, 0, 0, 102, 294, 84]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 796629e16788
- arguments:
    faults: [1, 2, 7, 9, 10]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.735
      training ACC: 0.735
      NMI: 0.8206931546978822
      ARI: 0.6852468974730819
      detection_rate: 0.5820833333333333
      confusion:
      - [0, 466, 0, 0, 14, 0]
      - [0, 0, 339, 0, 28, 113]
      - [0, 0, 0, 479, 1, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    autoencoder + k-means:
      ACC: 0.5595833333333333
      training ACC: 0.5470833333333334
      NMI: 0.6060311500675444
      ARI: 0.37739344890792537
      detection_rate: 0.42583333333333334
      confusion:
      - [0, 408, 0, 58, 14, 0]
      - [0, 0, 354, 0, 30, 96]
      - [0, 5, 0, 101, 374, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    k-means:
      ACC: 0.5704166666666667
      training ACC: 0.5558333333333333
      NMI: 0.5860984710666973
      ARI: 0.3769110529490597
      detection_rate: 0.44375
      confusion:
      - [0, 376, 0, 23, 12, 69]
      - [0, 0, 411, 0, 69, 0]
      - [0, 0, 0, 102, 294, 84]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 5a11b28ecefc
- arguments:
    faults: [1, 2, 7, 9, 10]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.7354166666666667
      training ACC: 0.7316666666666667
      NMI: 0.8208176507071835
      ARI: 0.6855042477407539
      detection_rate: 0.5820833333333333
      confusion:
      - [0, 466, 0, 0, 14, 0]
      - [0, 0, 340, 0, 28, 112]
      - [0, 0, 0, 479, 1, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    autoencoder + k-means:
      ACC: 0.7175
      training ACC: 0.7166666666666667
      NMI: 0.7679622851532493
      ARI: 0.6193577446039438
      detection_rate: 0.5583333333333333
      confusion:
      - [0, 466, 0, 0, 14, 0]
      - [0, 0, 354, 0, 28, 98]
      - [0, 0, 0, 422, 58, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    k-means:
      ACC: 0.57125
      training ACC: 0.5566666666666666
      NMI: 0.5867230336950051
      ARI: 0.3776968905057588
      detection_rate: 0.44375
      confusion:
      - [0, 378, 0, 23, 67, 12]
      - [0, 0, 411, 0, 0, 69]
      - [0, 0, 0, 102, 84, 294]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: 7c1d971a1656
- arguments:
    faults: [1, 2, 7, 9, 11]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.7383333333333333
      training ACC: 0.73875
      NMI: 0.800877763500555
      ARI: 0.6763137121682848
      detection_rate: 0.5816666666666667
      confusion:
      - [0, 432, 0, 0, 12, 36]
      - [0, 0, 450, 0, 30, 0]
      - [0, 0, 0, 410, 2, 68]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    autoencoder + k-means:
      ACC: 0.6845833333333333
      training ACC: 0.68375
      NMI: 0.715726170754347
      ARI: 0.5640479308380476
      detection_rate: 0.5504166666666667
      confusion:
      - [0, 380, 0, 0, 14, 86]
      - [0, 0, 411, 0, 69, 0]
      - [0, 0, 0, 372, 36, 72]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    k-means:
      ACC: 0.56875
      training ACC: 0.5533333333333333
      NMI: 0.5838336561584873
      ARI: 0.3751199650853295
      detection_rate: 0.44375
      confusion:
      - [0, 372, 0, 27, 12, 69]
      - [0, 0, 411, 0, 69, 0]
      - [0, 0, 0, 102, 294, 84]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: e587902d4803
- arguments:
    faults: [1, 2, 7, 9, 11]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.73375
      training ACC: 0.7329166666666667
      NMI: 0.8184339440854993
      ARI: 0.6824431330044474
      detection_rate: 0.58125
      confusion:
      - [0, 464, 0, 0, 16, 0]
      - [0, 0, 338, 0, 28, 114]
      - [0, 0, 0, 479, 1, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    autoencoder + k-means:
      ACC: 0.6916666666666667
      training ACC: 0.6929166666666666
      NMI: 0.7297477559984391
      ARI: 0.5522869770928044
      detection_rate: 0.5308333333333334
      confusion:
      - [0, 467, 0, 0, 13, 0]
      - [0, 0, 357, 0, 29, 94]
      - [0, 0, 0, 356, 124, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    k-means:
      ACC: 0.5708333333333333
      training ACC: 0.5579166666666666
      NMI: 0.5869112638661256
      ARI: 0.37716611054812943
      detection_rate: 0.44333333333333336
      confusion:
      - [0, 377, 0, 21, 12, 70]
      - [0, 0, 411, 0, 69, 0]
      - [0, 0, 0, 102, 295, 83]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 6650ddb74b1a
- arguments:
    faults: [1, 2, 7, 9, 11]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.7370833333333333
      training ACC: 0.7354166666666667
      NMI: 0.8232862400891916
      ARI: 0.6885856732769242
      detection_rate: 0.5829166666666666
      confusion:
      - [0, 468, 0, 0, 12, 0]
      - [0, 0, 342, 0, 28, 110]
      - [0, 0, 0, 479, 1, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    autoencoder + k-means:
      ACC: 0.5554166666666667
      training ACC: 0.54125
      NMI: 0.6147176870970295
      ARI: 0.37902668564461833
      detection_rate: 0.4195833333333333
      confusion:
      - [0, 401, 0, 67, 12, 0]
      - [0, 0, 365, 0, 28, 87]
      - [0, 0, 0, 87, 393, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    k-means:
      ACC: 0.5695833333333333
      training ACC: 0.555
      NMI: 0.5852092284779459
      ARI: 0.3760714297350798
      detection_rate: 0.44375
      confusion:
      - [0, 374, 0, 24, 12, 70]
      - [0, 0, 411, 0, 69, 0]
      - [0, 0, 0, 102, 294, 84]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 882b28c2bed4
- arguments:
    faults: [1, 2, 7, 9, 12]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.7220833333333333
      training ACC: 0.7316666666666667
      NMI: 0.614440226758351
      ARI: 0.5363179468310475
      detection_rate: 0.6691666666666667
      confusion:
      - [0, 464, 0, 0, 7, 9]
      - [0, 0, 450, 0, 14, 16]
      - [0, 0, 0, 176, 179, 125]
      - [0, 0, 0, 7, 445, 28]
      - [0, 0, 0, 133, 149, 198]
    autoencoder + k-means:
      ACC: 0.6391666666666667
      training ACC: 0.65625
      NMI: 0.5870319626375565
      ARI: 0.42397062361604543
      detection_rate: 0.51375
      confusion:
      - [0, 447, 0, 0, 15, 18]
      - [0, 0, 427, 0, 53, 0]
      - [0, 0, 0, 94, 306, 80]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 81, 313, 86]
    k-means:
      ACC: 0.61875
      training ACC: 0.6258333333333334
      NMI: 0.5514622330843099
      ARI: 0.38923959589151325
      detection_rate: 0.5033333333333333
      confusion:
      - [0, 423, 0, 22, 16, 19]
      - [0, 0, 410, 0, 70, 0]
      - [0, 0, 0, 87, 311, 82]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 80, 315, 85]
  twin: a8669302
  origin: a184c9e6
  checksum: 592f13f6c9d9
- arguments:
    faults: [1, 2, 7, 9, 12]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.7208333333333333
      training ACC: 0.73625
      NMI: 0.6160546373390217
      ARI: 0.5332247228221252
      detection_rate: 0.6579166666666667
      confusion:
      - [0, 463, 0, 0, 8, 9]
      - [0, 0, 451, 0, 16, 13]
      - [0, 0, 0, 201, 177, 102]
      - [0, 0, 0, 23, 451, 6]
      - [0, 0, 0, 147, 169, 164]
    autoencoder + k-means:
      ACC: 0.6095833333333334
      training ACC: 0.62125
      NMI: 0.5121244494477457
      ARI: 0.3762914288791701
      detection_rate: 0.51875
      confusion:
      - [0, 398, 0, 36, 10, 36]
      - [0, 0, 411, 0, 69, 0]
      - [0, 19, 0, 97, 284, 80]
      - [0, 0, 0, 0, 480, 0]
      - [0, 14, 0, 77, 312, 77]
    k-means:
      ACC: 0.6154166666666666
      training ACC: 0.6258333333333334
      NMI: 0.5514841934558756
      ARI: 0.3897190805114684
      detection_rate: 0.5045833333333334
      confusion:
      - [0, 423, 0, 19, 16, 22]
      - [0, 0, 410, 0, 70, 0]
      - [0, 0, 0, 84, 309, 87]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 86, 314, 80]
  twin: a8669302
  origin: a184c9e6
  checksum: c55bf4da908e
- arguments:
    faults: [1, 2, 7, 9, 12]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.7558333333333334
      training ACC: 0.7845833333333333
      NMI: 0.6401555265455356
      ARI: 0.5679884526973398
      detection_rate: 0.6754166666666667
      confusion:
      - [0, 464, 0, 0, 6, 10]
      - [0, 0, 452, 0, 11, 17]
      - [0, 0, 0, 251, 138, 91]
      - [0, 0, 0, 5, 460, 15]
      - [0, 0, 0, 129, 164, 187]
    autoencoder + k-means:
      ACC: 0.6420833333333333
      training ACC: 0.655
      NMI: 0.5803327495859709
      ARI: 0.42871308703896804
      detection_rate: 0.5216666666666666
      confusion:
      - [0, 456, 0, 0, 12, 12]
      - [0, 0, 426, 0, 54, 0]
      - [0, 0, 0, 95, 298, 87]
      - [0, 0, 0, 0, 480, 0]
      - [0, 15, 0, 77, 304, 84]
    k-means:
      ACC: 0.6145833333333334
      training ACC: 0.6258333333333334
      NMI: 0.5514622330843099
      ARI: 0.38923959589151325
      detection_rate: 0.5033333333333333
      confusion:
      - [0, 423, 0, 19, 16, 22]
      - [0, 0, 410, 0, 70, 0]
      - [0, 0, 0, 82, 311, 87]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 85, 315, 80]
  twin: a8669302
  origin: a184c9e6
  checksum: 92750e146c03
- arguments:
    faults: [1, 2, 7, 9, 13]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.73625
      training ACC: 0.8066666666666666
      NMI: 0.7520379818968932
      ARI: 0.6477803795088957
      detection_rate: 0.6195833333333334
      confusion:
      - [0, 461, 0, 10, 9, 0]
      - [0, 0, 450, 0, 30, 0]
      - [0, 0, 0, 347, 0, 133]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 57, 394, 29]
    autoencoder + k-means:
      ACC: 0.6029166666666667
      training ACC: 0.6533333333333333
      NMI: 0.5606266228144662
      ARI: 0.39231008842007364
      detection_rate: 0.47875
      confusion:
      - [0, 409, 0, 32, 16, 23]
      - [0, 0, 427, 0, 53, 0]
      - [0, 0, 0, 90, 320, 70]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 57, 382, 41]
    k-means:
      ACC: 0.5804166666666667
      training ACC: 0.6029166666666667
      NMI: 0.48670844747676334
      ARI: 0.338895000395669
      detection_rate: 0.47625
      confusion:
      - [0, 370, 0, 58, 18, 34]
      - [0, 0, 414, 0, 66, 0]
      - [0, 62, 0, 90, 328, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 51, 0, 25, 365, 39]
  twin: a8669302
  origin: a184c9e6
  checksum: 9d1947080423
- arguments:
    faults: [1, 2, 7, 9, 13]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.7816666666666666
      training ACC: 0.9025
      NMI: 0.8210095232727961
      ARI: 0.7159963297997388
      detection_rate: 0.5975
      confusion:
      - [0, 463, 0, 0, 9, 8]
      - [0, 0, 452, 0, 28, 0]
      - [0, 0, 0, 479, 1, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 30, 448, 2]
    autoencoder + k-means:
      ACC: 0.5904166666666667
      training ACC: 0.625
      NMI: 0.5660208999896534
      ARI: 0.36810907750829047
      detection_rate: 0.4220833333333333
      confusion:
      - [0, 419, 0, 41, 20, 0]
      - [0, 0, 412, 0, 68, 0]
      - [0, 8, 0, 82, 390, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 1, 0, 26, 429, 24]
    k-means:
      ACC: 0.5808333333333333
      training ACC: 0.6029166666666667
      NMI: 0.48785444977063963
      ARI: 0.3406566099762523
      detection_rate: 0.47708333333333336
      confusion:
      - [0, 370, 0, 58, 18, 34]
      - [0, 0, 416, 0, 64, 0]
      - [0, 62, 0, 89, 329, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 52, 0, 25, 364, 39]
  twin: a8669302
  origin: a184c9e6
  checksum: aba9256e3ba8
- arguments:
    faults: [1, 2, 7, 9, 13]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.7945833333333333
      training ACC: 0.9029166666666667
      NMI: 0.8034370742612097
      ARI: 0.7113722395734201
      detection_rate: 0.6145833333333334
      confusion:
      - [0, 463, 0, 0, 9, 8]
      - [0, 0, 452, 0, 28, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 4, 36, 408, 32]
    autoencoder + k-means:
      ACC: 0.6120833333333333
      training ACC: 0.65375
      NMI: 0.6196488617629277
      ARI: 0.41093948641391886
      detection_rate: 0.4245833333333333
      confusion:
      - [0, 458, 0, 7, 15, 0]
      - [0, 0, 431, 0, 49, 0]
      - [0, 0, 0, 78, 402, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 3, 0, 20, 435, 22]
    k-means:
      ACC: 0.58
      training ACC: 0.6020833333333333
      NMI: 0.4862912500671626
      ARI: 0.3386109034296319
      detection_rate: 0.47625
      confusion:
      - [0, 370, 0, 58, 18, 34]
      - [0, 0, 414, 0, 66, 0]
      - [0, 62, 0, 89, 329, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 52, 0, 25, 364, 39]
  twin: a8669302
  origin: a184c9e6
  checksum: 4eda1e91a854
- arguments:
    faults: [1, 2, 7, 9, 14]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.45375
      training ACC: 0.4558333333333333
      NMI: 0.4101761275786689
      ARI: 0.2080980693246623
      detection_rate: 0.34458333333333335
      confusion:
      - [0, 93, 0, 82, 261, 44]
      - [0, 0, 426, 0, 54, 0]
      - [0, 80, 0, 90, 298, 12]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    autoencoder + k-means:
      ACC: 0.45166666666666666
      training ACC: 0.4508333333333333
      NMI: 0.4101618265106426
      ARI: 0.2085476090323244
      detection_rate: 0.34041666666666665
      confusion:
      - [0, 83, 0, 76, 275, 46]
      - [0, 0, 431, 0, 49, 0]
      - [0, 70, 0, 90, 299, 21]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    k-means:
      ACC: 0.4508333333333333
      training ACC: 0.45625
      NMI: 0.3925217825895014
      ARI: 0.19436128296658906
      detection_rate: 0.34458333333333335
      confusion:
      - [0, 108, 0, 65, 48, 259]
      - [0, 0, 406, 2, 0, 72]
      - [0, 92, 0, 88, 18, 282]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: 28d8b668fc2e
- arguments:
    faults: [1, 2, 7, 9, 14]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.57375
      training ACC: 0.5704166666666667
      NMI: 0.5684401046597848
      ARI: 0.3926013262490503
      detection_rate: 0.4675
      confusion:
      - [0, 350, 0, 82, 12, 36]
      - [0, 0, 445, 0, 35, 0]
      - [0, 101, 0, 102, 271, 6]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    autoencoder + k-means:
      ACC: 0.4429166666666667
      training ACC: 0.44958333333333333
      NMI: 0.3958487296696945
      ARI: 0.19758334693013002
      detection_rate: 0.3375
      confusion:
      - [0, 83, 0, 67, 285, 45]
      - [0, 0, 418, 2, 60, 0]
      - [0, 89, 0, 82, 285, 24]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    k-means:
      ACC: 0.4508333333333333
      training ACC: 0.45625
      NMI: 0.3925217825895014
      ARI: 0.19436128296658906
      detection_rate: 0.34458333333333335
      confusion:
      - [0, 108, 0, 65, 48, 259]
      - [0, 0, 406, 2, 0, 72]
      - [0, 92, 0, 88, 18, 282]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: 4a1cf97e7847
- arguments:
    faults: [1, 2, 7, 9, 14]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.5675
      training ACC: 0.54875
      NMI: 0.6435802904632492
      ARI: 0.5133017210286344
      detection_rate: 0.5845833333333333
      confusion:
      - [0, 246, 0, 95, 11, 128]
      - [0, 0, 455, 0, 25, 0]
      - [0, 202, 0, 181, 1, 96]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    autoencoder + k-means:
      ACC: 0.5679166666666666
      training ACC: 0.55875
      NMI: 0.5900439682422984
      ARI: 0.3856985268014977
      detection_rate: 0.44625
      confusion:
      - [0, 356, 0, 66, 12, 46]
      - [0, 0, 431, 0, 49, 0]
      - [0, 0, 0, 96, 308, 76]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    k-means:
      ACC: 0.5716666666666667
      training ACC: 0.5566666666666666
      NMI: 0.5876415192783769
      ARI: 0.37831142253180056
      detection_rate: 0.4454166666666667
      confusion:
      - [0, 376, 0, 20, 12, 72]
      - [0, 0, 411, 0, 69, 0]
      - [0, 0, 0, 105, 290, 85]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 9ca7558709ce
- arguments:
    faults: [1, 2, 7, 9, 14]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.88125
      training ACC: 0.8008333333333333
      NMI: 0.890070565242735
      ARI: 0.8014403703499697
      detection_rate: 0.68125
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 285, 195]
    autoencoder + k-means:
      ACC: 0.6045833333333334
      training ACC: 0.5783333333333334
      NMI: 0.7386804430185555
      ARI: 0.4827291270797257
      detection_rate: 0.40458333333333335
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 11, 469, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    k-means:
      ACC: 0.6008333333333333
      training ACC: 0.5566666666666666
      NMI: 0.7413704941182716
      ARI: 0.482394235628171
      detection_rate: 0.4008333333333333
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 2, 478, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 574d4834baba
- arguments:
    faults: [1, 2, 7, 9, 14]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.6175
      training ACC: 0.5933333333333334
      NMI: 0.6305394161053698
      ARI: 0.44307566686635647
      detection_rate: 0.48875
      confusion:
      - [0, 387, 0, 18, 12, 63]
      - [0, 0, 435, 0, 45, 0]
      - [0, 0, 0, 180, 210, 90]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    autoencoder + k-means:
      ACC: 0.5929166666666666
      training ACC: 0.5783333333333334
      NMI: 0.609796772352741
      ARI: 0.4109260627804632
      detection_rate: 0.4658333333333333
      confusion:
      - [0, 380, 0, 21, 12, 67]
      - [0, 0, 430, 0, 50, 0]
      - [0, 0, 0, 133, 260, 87]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    k-means:
      ACC: 0.5716666666666667
      training ACC: 0.5566666666666666
      NMI: 0.5876415192783769
      ARI: 0.37831142253180056
      detection_rate: 0.4454166666666667
      confusion:
      - [0, 376, 0, 20, 12, 72]
      - [0, 0, 411, 0, 69, 0]
      - [0, 0, 0, 105, 290, 85]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 79d270963ed7
- arguments:
    faults: [1, 2, 7, 9, 14]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.405
      training ACC: 0.47375
      NMI: 0.4739020117426825
      ARI: 0.21075097150085442
      detection_rate: 0.20541666666666666
      confusion:
      - [0, 12, 0, 1, 467, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    autoencoder + k-means:
      ACC: 0.4
      training ACC: 0.4508333333333333
      NMI: 0.4743509876140318
      ARI: 0.2102490946998793
      detection_rate: 0.2
      confusion:
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    k-means:
      ACC: 0.40958333333333335
      training ACC: 0.45625
      NMI: 0.4754103079114576
      ARI: 0.21135768190944368
      detection_rate: 0.20958333333333334
      confusion:
      - [0, 23, 0, 0, 0, 457]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: 27ec345c0d13
- arguments:
    faults: [1, 2, 7, 9, 14]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.4008333333333333
      training ACC: 0.4675
      NMI: 0.47364509880070094
      ARI: 0.2106943001116906
      detection_rate: 0.205
      confusion:
      - [0, 2, 0, 10, 468, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    autoencoder + k-means:
      ACC: 0.4
      training ACC: 0.4508333333333333
      NMI: 0.4743509876140318
      ARI: 0.2102490946998793
      detection_rate: 0.2
      confusion:
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    k-means:
      ACC: 0.40958333333333335
      training ACC: 0.45625
      NMI: 0.4754103079114576
      ARI: 0.21135768190944368
      detection_rate: 0.20958333333333334
      confusion:
      - [0, 23, 0, 0, 0, 457]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: 5a80754f9440
- arguments:
    faults: [1, 2, 7, 9, 14]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.5620833333333334
      training ACC: 0.55375
      NMI: 0.5752543395902725
      ARI: 0.38217846231485675
      detection_rate: 0.44708333333333333
      confusion:
      - [0, 336, 0, 66, 10, 68]
      - [0, 0, 438, 0, 42, 0]
      - [0, 2, 13, 95, 315, 55]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    autoencoder + k-means:
      ACC: 0.5633333333333334
      training ACC: 0.5579166666666666
      NMI: 0.5654714530137765
      ARI: 0.3827194647041617
      detection_rate: 0.44916666666666666
      confusion:
      - [0, 344, 1, 54, 11, 70]
      - [0, 0, 433, 8, 39, 0]
      - [0, 1, 14, 96, 314, 55]
      - [0, 1, 0, 0, 479, 0]
      - [0, 1, 0, 0, 479, 0]
    k-means:
      ACC: 0.4508333333333333
      training ACC: 0.45708333333333334
      NMI: 0.3925217825895014
      ARI: 0.19436128296658906
      detection_rate: 0.34458333333333335
      confusion:
      - [0, 108, 0, 65, 259, 48]
      - [0, 0, 406, 2, 72, 0]
      - [0, 92, 0, 88, 282, 18]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: ae2ec2880dff
- arguments:
    faults: [1, 2, 7, 9, 14]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.5120833333333333
      training ACC: 0.5033333333333333
      NMI: 0.509799249100618
      ARI: 0.3369638650281037
      detection_rate: 0.4575
      confusion:
      - [0, 283, 0, 144, 10, 43]
      - [0, 70, 380, 0, 30, 0]
      - [0, 55, 0, 86, 302, 37]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    autoencoder + k-means:
      ACC: 0.44
      training ACC: 0.4375
      NMI: 0.38533873812786157
      ARI: 0.2003685038497179
      detection_rate: 0.35791666666666666
      confusion:
      - [0, 108, 0, 80, 248, 44]
      - [0, 61, 383, 0, 36, 0]
      - [0, 58, 0, 85, 297, 40]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    k-means:
      ACC: 0.4508333333333333
      training ACC: 0.45708333333333334
      NMI: 0.3925217825895014
      ARI: 0.19436128296658906
      detection_rate: 0.34458333333333335
      confusion:
      - [0, 108, 0, 65, 259, 48]
      - [0, 0, 406, 2, 72, 0]
      - [0, 92, 0, 88, 282, 18]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 8ee74e93656a
- arguments:
    faults: [1, 2, 7, 9, 14]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.72375
      training ACC: 0.71125
      NMI: 0.7987989772209423
      ARI: 0.668879792252983
      detection_rate: 0.5829166666666666
      confusion:
      - [0, 354, 0, 0, 10, 116]
      - [0, 0, 452, 0, 28, 0]
      - [0, 0, 0, 451, 3, 26]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    autoencoder + k-means:
      ACC: 0.675
      training ACC: 0.6708333333333333
      NMI: 0.7039186184843362
      ARI: 0.5482271422036734
      detection_rate: 0.545
      confusion:
      - [0, 387, 0, 0, 12, 81]
      - [0, 0, 429, 0, 51, 0]
      - [0, 0, 0, 324, 69, 87]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    k-means:
      ACC: 0.5716666666666667
      training ACC: 0.5566666666666666
      NMI: 0.5876415192783769
      ARI: 0.37831142253180056
      detection_rate: 0.4454166666666667
      confusion:
      - [0, 376, 0, 20, 12, 72]
      - [0, 0, 411, 0, 69, 0]
      - [0, 0, 0, 105, 290, 85]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: ab38f2e8dedd
- arguments:
    faults: [1, 2, 7, 9, 14]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.7883333333333333
      training ACC: 0.6933333333333334
      NMI: 0.8148821148160316
      ARI: 0.7066025467923281
      detection_rate: 0.6808333333333333
      confusion:
      - [0, 452, 0, 0, 0, 28]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 194, 286, 0]
    autoencoder + k-means:
      ACC: 0.7883333333333333
      training ACC: 0.6716666666666666
      NMI: 0.8722120567807742
      ARI: 0.7470142739578017
      detection_rate: 0.5883333333333334
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 452, 28, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    k-means:
      ACC: 0.6008333333333333
      training ACC: 0.5566666666666666
      NMI: 0.7413704941182716
      ARI: 0.482394235628171
      detection_rate: 0.4008333333333333
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 2, 478, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 78964379680f
- arguments:
    faults: [1, 2, 7, 9, 14]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.7058333333333333
      training ACC: 0.7
      NMI: 0.7431494698816482
      ARI: 0.6035121063934763
      detection_rate: 0.5604166666666667
      confusion:
      - [0, 417, 0, 0, 12, 51]
      - [0, 0, 425, 0, 55, 0]
      - [0, 0, 0, 372, 28, 80]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    autoencoder + k-means:
      ACC: 0.6775
      training ACC: 0.6716666666666666
      NMI: 0.7009562211439052
      ARI: 0.5416330341722158
      detection_rate: 0.54
      confusion:
      - [0, 404, 0, 0, 11, 65]
      - [0, 0, 408, 0, 72, 0]
      - [0, 0, 0, 334, 61, 85]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    k-means:
      ACC: 0.5716666666666667
      training ACC: 0.5566666666666666
      NMI: 0.5876415192783769
      ARI: 0.37831142253180056
      detection_rate: 0.4454166666666667
      confusion:
      - [0, 376, 0, 20, 12, 72]
      - [0, 0, 411, 0, 69, 0]
      - [0, 0, 0, 105, 290, 85]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 048ba158a567
- arguments:
    faults: [1, 2, 7, 9, 14]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.5995833333333334
      training ACC: 0.5520833333333334
      NMI: 0.7399226479859118
      ARI: 0.4811290641180062
      detection_rate: 0.39958333333333335
      confusion:
      - [0, 479, 0, 0, 1, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    autoencoder + k-means:
      ACC: 0.5991666666666666
      training ACC: 0.5579166666666666
      NMI: 0.7357037965410298
      ARI: 0.4806837072122183
      detection_rate: 0.40041666666666664
      confusion:
      - [0, 479, 0, 0, 1, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 1, 0, 0, 479, 0]
      - [0, 1, 0, 0, 479, 0]
    k-means:
      ACC: 0.40958333333333335
      training ACC: 0.45708333333333334
      NMI: 0.4754103079114576
      ARI: 0.21135768190944368
      detection_rate: 0.20958333333333334
      confusion:
      - [0, 23, 0, 0, 457, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: cf3b47ac6d23
- arguments:
    faults: [1, 2, 7, 9, 14]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.5991666666666666
      training ACC: 0.5533333333333333
      NMI: 0.7283914292675174
      ARI: 0.48035988678957087
      detection_rate: 0.40375
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 2, 0, 0, 478, 0]
      - [0, 7, 0, 0, 473, 0]
    autoencoder + k-means:
      ACC: 0.5991666666666666
      training ACC: 0.5579166666666666
      NMI: 0.7357037965410298
      ARI: 0.4806837072122183
      detection_rate: 0.40041666666666664
      confusion:
      - [0, 479, 0, 0, 1, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 1, 0, 0, 479, 0]
      - [0, 1, 0, 0, 479, 0]
    k-means:
      ACC: 0.40958333333333335
      training ACC: 0.45708333333333334
      NMI: 0.4754103079114576
      ARI: 0.21135768190944368
      detection_rate: 0.20958333333333334
      confusion:
      - [0, 23, 0, 0, 457, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 67c5109194c0
- arguments:
    faults: [1, 2, 7, 9, 14]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.5425
      training ACC: 0.5325
      NMI: 0.4886540169188081
      ARI: 0.36349687487366855
      detection_rate: 0.5633333333333334
      confusion:
      - [0, 309, 0, 69, 9, 93]
      - [0, 1, 438, 0, 41, 0]
      - [0, 168, 0, 86, 162, 64]
      - [0, 11, 0, 0, 469, 0]
      - [0, 113, 0, 0, 367, 0]
    autoencoder + k-means:
      ACC: 0.53125
      training ACC: 0.5283333333333333
      NMI: 0.4489478973035025
      ARI: 0.32503347634071794
      detection_rate: 0.56625
      confusion:
      - [0, 302, 0, 65, 25, 88]
      - [0, 0, 427, 0, 53, 0]
      - [0, 159, 0, 94, 170, 57]
      - [0, 28, 0, 0, 452, 0]
      - [0, 139, 0, 0, 341, 0]
    k-means:
      ACC: 0.4508333333333333
      training ACC: 0.45625
      NMI: 0.3925217825895014
      ARI: 0.19436128296658906
      detection_rate: 0.34458333333333335
      confusion:
      - [0, 108, 0, 65, 259, 48]
      - [0, 0, 406, 2, 72, 0]
      - [0, 92, 0, 88, 282, 18]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 3219a832bd7b
- arguments:
    faults: [1, 2, 7, 9, 14]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.54875
      training ACC: 0.5354166666666667
      NMI: 0.5669439956495512
      ARI: 0.39294727331322743
      detection_rate: 0.47458333333333336
      confusion:
      - [0, 309, 0, 57, 8, 106]
      - [0, 0, 449, 0, 31, 0]
      - [0, 70, 0, 79, 262, 69]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    autoencoder + k-means:
      ACC: 0.565
      training ACC: 0.5479166666666667
      NMI: 0.5579191835531127
      ARI: 0.37968875567946114
      detection_rate: 0.4579166666666667
      confusion:
      - [0, 348, 0, 59, 9, 64]
      - [0, 0, 432, 0, 48, 0]
      - [0, 58, 0, 96, 286, 40]
      - [0, 0, 0, 0, 480, 0]
      - [0, 2, 0, 0, 478, 0]
    k-means:
      ACC: 0.4508333333333333
      training ACC: 0.45625
      NMI: 0.3925217825895014
      ARI: 0.19436128296658906
      detection_rate: 0.34458333333333335
      confusion:
      - [0, 108, 0, 65, 259, 48]
      - [0, 0, 406, 2, 72, 0]
      - [0, 92, 0, 88, 282, 18]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 44e7abcb8681
- arguments:
    faults: [1, 2, 7, 9, 14]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.735
      training ACC: 0.7354166666666667
      NMI: 0.8191855325169312
      ARI: 0.6853442072321112
      detection_rate: 0.5825
      confusion:
      - [0, 465, 0, 0, 15, 0]
      - [0, 0, 343, 0, 23, 114]
      - [0, 0, 0, 476, 4, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    autoencoder + k-means:
      ACC: 0.5645833333333333
      training ACC: 0.55875
      NMI: 0.571591870857026
      ARI: 0.37201456142065764
      detection_rate: 0.45166666666666666
      confusion:
      - [0, 406, 0, 49, 25, 0]
      - [0, 0, 356, 0, 28, 96]
      - [0, 64, 0, 113, 303, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    k-means:
      ACC: 0.5695833333333333
      training ACC: 0.5554166666666667
      NMI: 0.5841850264516877
      ARI: 0.3757338566555844
      detection_rate: 0.44458333333333333
      confusion:
      - [0, 372, 0, 27, 12, 69]
      - [0, 0, 411, 0, 69, 0]
      - [0, 0, 0, 104, 292, 84]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 0f3315ae52a4
- arguments:
    faults: [1, 2, 7, 9, 14]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.8
      training ACC: 0.7241666666666666
      NMI: 0.8338366335806761
      ARI: 0.7289609230558048
      detection_rate: 0.6604166666666667
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 145, 335, 0]
    autoencoder + k-means:
      ACC: 0.6004166666666667
      training ACC: 0.5833333333333334
      NMI: 0.7418424029643305
      ARI: 0.48236708876059636
      detection_rate: 0.40041666666666664
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 1, 479, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    k-means:
      ACC: 0.6008333333333333
      training ACC: 0.5554166666666667
      NMI: 0.7413704941182716
      ARI: 0.482394235628171
      detection_rate: 0.4008333333333333
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 2, 478, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: a3e8534f6b1a
- arguments:
    faults: [1, 2, 7, 9, 14]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.60375
      training ACC: 0.5954166666666667
      NMI: 0.661493590988831
      ARI: 0.4229055212945612
      detection_rate: 0.4395833333333333
      confusion:
      - [0, 468, 0, 0, 12, 0]
      - [0, 0, 366, 0, 28, 86]
      - [0, 0, 0, 135, 345, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    autoencoder + k-means:
      ACC: 0.59125
      training ACC: 0.5833333333333334
      NMI: 0.6568284101745494
      ARI: 0.4145344672748698
      detection_rate: 0.43041666666666667
      confusion:
      - [0, 468, 0, 0, 12, 0]
      - [0, 0, 358, 0, 28, 94]
      - [0, 0, 0, 113, 367, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    k-means:
      ACC: 0.5695833333333333
      training ACC: 0.5554166666666667
      NMI: 0.5841850264516877
      ARI: 0.3757338566555844
      detection_rate: 0.44458333333333333
      confusion:
      - [0, 372, 0, 27, 12, 69]
      - [0, 0, 411, 0, 69, 0]
      - [0, 0, 0, 104, 292, 84]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 59f0ca7b507b
- arguments:
    faults: [1, 2, 7, 9, 14]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.5933333333333334
      training ACC: 0.5266666666666666
      NMI: 0.5994750557052757
      ARI: 0.4369709590374656
      detection_rate: 0.49291666666666667
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 85, 0, 0, 395, 0]
      - [0, 16, 0, 0, 464, 0]
      - [0, 122, 0, 0, 358, 0]
    autoencoder + k-means:
      ACC: 0.5695833333333333
      training ACC: 0.5283333333333333
      NMI: 0.5200631007817754
      ARI: 0.3800942175637455
      detection_rate: 0.5141666666666667
      confusion:
      - [0, 441, 0, 0, 39, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 132, 0, 0, 348, 0]
      - [0, 34, 0, 0, 446, 0]
      - [0, 147, 0, 0, 333, 0]
    k-means:
      ACC: 0.40958333333333335
      training ACC: 0.45625
      NMI: 0.4754103079114576
      ARI: 0.21135768190944368
      detection_rate: 0.20958333333333334
      confusion:
      - [0, 23, 0, 0, 457, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 85419b1d3284
- arguments:
    faults: [1, 2, 7, 9, 14]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.5933333333333334
      training ACC: 0.5316666666666666
      NMI: 0.5994545915948098
      ARI: 0.4369869672471976
      detection_rate: 0.48625
      confusion:
      - [0, 474, 0, 0, 6, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 66, 0, 0, 414, 0]
      - [0, 10, 0, 0, 470, 0]
      - [0, 137, 0, 0, 343, 0]
    autoencoder + k-means:
      ACC: 0.5695833333333333
      training ACC: 0.5283333333333333
      NMI: 0.5200631007817754
      ARI: 0.3800942175637455
      detection_rate: 0.5141666666666667
      confusion:
      - [0, 441, 0, 0, 39, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 132, 0, 0, 348, 0]
      - [0, 34, 0, 0, 446, 0]
      - [0, 147, 0, 0, 333, 0]
    k-means:
      ACC: 0.40958333333333335
      training ACC: 0.45625
      NMI: 0.4754103079114576
      ARI: 0.21135768190944368
      detection_rate: 0.20958333333333334
      confusion:
      - [0, 23, 0, 0, 457, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 53ca89c91188
- arguments:
    faults: [1, 2, 7, 9, 15]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.5704166666666667
      training ACC: 0.5529166666666666
      NMI: 0.6447492506969605
      ARI: 0.5140837771863949
      detection_rate: 0.5845833333333333
      confusion:
      - [0, 233, 0, 97, 10, 140]
      - [0, 0, 454, 0, 26, 0]
      - [0, 186, 0, 202, 1, 91]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    autoencoder + k-means:
      ACC: 0.57
      training ACC: 0.5595833333333333
      NMI: 0.5885770663390059
      ARI: 0.3881560155669879
      detection_rate: 0.4575
      confusion:
      - [0, 357, 0, 48, 12, 63]
      - [0, 0, 424, 0, 56, 0]
      - [0, 0, 0, 107, 274, 99]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    k-means:
      ACC: 0.5704166666666667
      training ACC: 0.55625
      NMI: 0.5860984710666973
      ARI: 0.3769110529490597
      detection_rate: 0.44375
      confusion:
      - [0, 376, 0, 23, 12, 69]
      - [0, 0, 411, 0, 69, 0]
      - [0, 0, 0, 102, 294, 84]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: d44429942d86
- arguments:
    faults: [1, 2, 7, 9, 15]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.7333333333333333
      training ACC: 0.72625
      NMI: 0.8191677632585902
      ARI: 0.6813264075380139
      detection_rate: 0.5816666666666667
      confusion:
      - [0, 351, 0, 0, 13, 116]
      - [0, 0, 450, 0, 30, 0]
      - [0, 0, 0, 479, 1, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    autoencoder + k-means:
      ACC: 0.7025
      training ACC: 0.6958333333333333
      NMI: 0.748291118069872
      ARI: 0.6068764213042185
      detection_rate: 0.56375
      confusion:
      - [0, 369, 0, 0, 14, 97]
      - [0, 0, 421, 0, 59, 0]
      - [0, 0, 0, 416, 14, 50]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    k-means:
      ACC: 0.5704166666666667
      training ACC: 0.55625
      NMI: 0.5860984710666974
      ARI: 0.3769110529490597
      detection_rate: 0.44375
      confusion:
      - [0, 376, 0, 23, 69, 12]
      - [0, 0, 411, 0, 0, 69]
      - [0, 0, 0, 102, 84, 294]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: 688508938acc
- arguments:
    faults: [1, 2, 7, 9, 15]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.5741666666666667
      training ACC: 0.5791666666666667
      NMI: 0.6609951234467359
      ARI: 0.4971826837293564
      detection_rate: 0.5854166666666667
      confusion:
      - [0, 177, 0, 295, 8, 0]
      - [0, 0, 351, 0, 27, 102]
      - [0, 110, 0, 370, 0, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    autoencoder + k-means:
      ACC: 0.54625
      training ACC: 0.5275
      NMI: 0.6087051631800787
      ARI: 0.3709709713292617
      detection_rate: 0.42041666666666666
      confusion:
      - [0, 377, 0, 92, 11, 0]
      - [0, 0, 366, 0, 28, 86]
      - [0, 0, 0, 88, 392, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    k-means:
      ACC: 0.5716666666666667
      training ACC: 0.5570833333333334
      NMI: 0.5870402357897401
      ARI: 0.3780930705756854
      detection_rate: 0.44375
      confusion:
      - [0, 379, 0, 23, 12, 66]
      - [0, 0, 411, 0, 69, 0]
      - [0, 0, 0, 102, 294, 84]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: bd7a729e3cf2
- arguments:
    faults: [1, 2, 7, 9, 16]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.5666666666666667
      training ACC: 0.55
      NMI: 0.641169122171668
      ARI: 0.5099924359455574
      detection_rate: 0.5833333333333334
      confusion:
      - [0, 246, 0, 94, 11, 129]
      - [0, 0, 452, 0, 28, 0]
      - [0, 203, 0, 182, 1, 94]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    autoencoder + k-means:
      ACC: 0.5658333333333333
      training ACC: 0.5483333333333333
      NMI: 0.5840034177152059
      ARI: 0.37966225224230554
      detection_rate: 0.44583333333333336
      confusion:
      - [0, 354, 0, 68, 14, 44]
      - [0, 0, 426, 0, 54, 0]
      - [0, 0, 0, 98, 302, 80]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    k-means:
      ACC: 0.57
      training ACC: 0.5545833333333333
      NMI: 0.5848583810774971
      ARI: 0.3765553038013374
      detection_rate: 0.44416666666666665
      confusion:
      - [0, 375, 0, 27, 66, 12]
      - [0, 0, 411, 0, 0, 69]
      - [0, 0, 0, 102, 85, 293]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: db37ec8e031e
- arguments:
    faults: [1, 2, 7, 9, 16]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.7275
      training ACC: 0.7316666666666667
      NMI: 0.8144203763878219
      ARI: 0.6729918584270753
      detection_rate: 0.5804166666666667
      confusion:
      - [0, 465, 0, 0, 15, 0]
      - [0, 0, 449, 0, 31, 0]
      - [0, 0, 0, 352, 1, 127]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    autoencoder + k-means:
      ACC: 0.675
      training ACC: 0.6745833333333333
      NMI: 0.6881037223751691
      ARI: 0.537889895514796
      detection_rate: 0.5408333333333334
      confusion:
      - [0, 410, 0, 0, 15, 55]
      - [0, 0, 419, 4, 57, 0]
      - [0, 0, 0, 311, 74, 95]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 4, 476, 0]
    k-means:
      ACC: 0.57
      training ACC: 0.5558333333333333
      NMI: 0.5860018452273124
      ARI: 0.3768681086128793
      detection_rate: 0.44375
      confusion:
      - [0, 376, 0, 23, 12, 69]
      - [0, 0, 411, 0, 69, 0]
      - [0, 0, 0, 101, 294, 85]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: e31f40412fa9
- arguments:
    faults: [1, 2, 7, 9, 16]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.7329166666666667
      training ACC: 0.7316666666666667
      NMI: 0.821594314804757
      ARI: 0.6857112884287612
      detection_rate: 0.5829166666666666
      confusion:
      - [0, 466, 0, 0, 14, 0]
      - [0, 0, 334, 0, 26, 120]
      - [0, 0, 0, 479, 1, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    autoencoder + k-means:
      ACC: 0.5716666666666667
      training ACC: 0.5625
      NMI: 0.5838253648553438
      ARI: 0.38176507906864926
      detection_rate: 0.45208333333333334
      confusion:
      - [0, 411, 0, 51, 18, 0]
      - [0, 0, 360, 0, 28, 92]
      - [0, 50, 0, 121, 309, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    k-means:
      ACC: 0.57125
      training ACC: 0.55625
      NMI: 0.5868082735193156
      ARI: 0.3779628271211891
      detection_rate: 0.44416666666666665
      confusion:
      - [0, 378, 0, 23, 12, 67]
      - [0, 0, 411, 0, 69, 0]
      - [0, 0, 0, 102, 293, 85]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: d6da48b69ba3
- arguments:
    faults: [1, 2, 7, 9, 17]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.7358333333333333
      training ACC: 0.73375
      NMI: 0.8234059680080843
      ARI: 0.6884879401793936
      detection_rate: 0.5833333333333334
      confusion:
      - [0, 467, 0, 0, 13, 0]
      - [0, 0, 340, 0, 26, 114]
      - [0, 0, 0, 479, 1, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    autoencoder + k-means:
      ACC: 0.5470833333333334
      training ACC: 0.5404166666666667
      NMI: 0.5913403922154638
      ARI: 0.3723850319352413
      detection_rate: 0.425
      confusion:
      - [0, 408, 0, 60, 12, 0]
      - [0, 0, 352, 0, 29, 99]
      - [0, 28, 0, 73, 379, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    k-means:
      ACC: 0.5716666666666667
      training ACC: 0.55875
      NMI: 0.5875607965371861
      ARI: 0.37804394152135384
      detection_rate: 0.445
      confusion:
      - [0, 376, 0, 20, 12, 72]
      - [0, 0, 411, 0, 69, 0]
      - [0, 0, 0, 105, 291, 84]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 1c15dacd00ff
- arguments:
    faults: [1, 2, 7, 9, 17]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.8320833333333333
      training ACC: 0.8316666666666667
      NMI: 0.774578140074492
      ARI: 0.7151249606935531
      detection_rate: 0.7929166666666667
      confusion:
      - [0, 464, 0, 0, 8, 8]
      - [0, 0, 448, 0, 12, 20]
      - [0, 0, 0, 477, 3, 0]
      - [0, 0, 0, 0, 301, 179]
      - [0, 0, 0, 0, 173, 307]
    autoencoder + k-means:
      ACC: 0.6058333333333333
      training ACC: 0.5825
      NMI: 0.4796415844186682
      ARI: 0.3643257942522631
      detection_rate: 0.7075
      confusion:
      - [0, 366, 0, 68, 16, 30]
      - [0, 0, 409, 1, 26, 44]
      - [0, 31, 0, 118, 234, 97]
      - [0, 0, 0, 0, 255, 225]
      - [0, 0, 0, 0, 174, 306]
    k-means:
      ACC: 0.5695833333333333
      training ACC: 0.555
      NMI: 0.5842699149603685
      ARI: 0.37600038650850515
      detection_rate: 0.445
      confusion:
      - [0, 372, 0, 27, 69, 12]
      - [0, 0, 411, 0, 0, 69]
      - [0, 0, 0, 104, 85, 291]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: 505b1dc57f93
- arguments:
    faults: [1, 2, 7, 9, 17]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.8545833333333334
      training ACC: 0.8566666666666667
      NMI: 0.811479561602309
      ARI: 0.7288137680766902
      detection_rate: 0.66625
      confusion:
      - [0, 466, 0, 0, 14, 0]
      - [0, 0, 452, 0, 28, 0]
      - [0, 0, 0, 448, 4, 28]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 275, 205]
    autoencoder + k-means:
      ACC: 0.5954166666666667
      training ACC: 0.5891666666666666
      NMI: 0.6230847080123594
      ARI: 0.4123644945724286
      detection_rate: 0.45625
      confusion:
      - [0, 416, 0, 0, 12, 52]
      - [0, 0, 421, 0, 59, 0]
      - [0, 0, 0, 112, 274, 94]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    k-means:
      ACC: 0.5716666666666667
      training ACC: 0.55875
      NMI: 0.5876415192783769
      ARI: 0.37831142253180056
      detection_rate: 0.4454166666666667
      confusion:
      - [0, 376, 0, 20, 72, 12]
      - [0, 0, 411, 0, 0, 69]
      - [0, 0, 0, 105, 85, 290]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: fbca2ac9b659
- arguments:
    faults: [1, 2, 7, 9, 18]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.8620833333333333
      training ACC: 0.8529166666666667
      NMI: 0.7464355816022132
      ARI: 0.6965949135572252
      detection_rate: 0.70125
      confusion:
      - [0, 466, 0, 0, 14, 0]
      - [0, 0, 450, 0, 30, 0]
      - [0, 0, 0, 422, 58, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 51, 0, 43, 135, 251]
    autoencoder + k-means:
      ACC: 0.6620833333333334
      training ACC: 0.64625
      NMI: 0.6113266103835582
      ARI: 0.4471930342414266
      detection_rate: 0.505
      confusion:
      - [0, 464, 0, 0, 16, 0]
      - [0, 0, 401, 0, 79, 0]
      - [0, 24, 0, 20, 436, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 22, 0, 57, 177, 224]
    k-means:
      ACC: 0.67125
      training ACC: 0.6558333333333334
      NMI: 0.6112834819723397
      ARI: 0.45657646409366326
      detection_rate: 0.5166666666666667
      confusion:
      - [0, 462, 0, 0, 18, 0]
      - [0, 0, 410, 0, 70, 0]
      - [0, 28, 0, 28, 424, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 26, 0, 55, 168, 231]
  twin: a8669302
  origin: a184c9e6
  checksum: abf9aa9227a2
- arguments:
    faults: [1, 2, 7, 9, 18]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.8604166666666667
      training ACC: 0.8508333333333333
      NMI: 0.7462671840436457
      ARI: 0.6972826034588464
      detection_rate: 0.7020833333333333
      confusion:
      - [0, 466, 0, 0, 14, 0]
      - [0, 0, 450, 0, 30, 0]
      - [0, 0, 0, 430, 50, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 45, 0, 55, 141, 239]
    autoencoder + k-means:
      ACC: 0.6704166666666667
      training ACC: 0.6558333333333334
      NMI: 0.6102517996459149
      ARI: 0.457100134435001
      detection_rate: 0.5170833333333333
      confusion:
      - [0, 460, 0, 0, 20, 0]
      - [0, 0, 415, 0, 65, 0]
      - [0, 32, 0, 24, 424, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 27, 0, 53, 170, 230]
    k-means:
      ACC: 0.67125
      training ACC: 0.6558333333333334
      NMI: 0.6112834819723397
      ARI: 0.45657646409366326
      detection_rate: 0.5166666666666667
      confusion:
      - [0, 462, 0, 0, 18, 0]
      - [0, 0, 410, 0, 70, 0]
      - [0, 28, 0, 28, 424, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 26, 0, 55, 168, 231]
  twin: a8669302
  origin: a184c9e6
  checksum: ec340f2a317b
- arguments:
    faults: [1, 2, 7, 9, 18]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.69875
      training ACC: 0.685
      NMI: 0.655745316819097
      ARI: 0.5205908287481168
      detection_rate: 0.5520833333333334
      confusion:
      - [0, 468, 0, 0, 12, 0]
      - [0, 0, 450, 0, 30, 0]
      - [0, 25, 0, 49, 406, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 19, 0, 84, 147, 230]
    autoencoder + k-means:
      ACC: 0.6770833333333334
      training ACC: 0.6625
      NMI: 0.6558584096265381
      ARI: 0.4835117764492456
      detection_rate: 0.5066666666666667
      confusion:
      - [0, 464, 0, 0, 16, 0]
      - [0, 0, 431, 0, 49, 0]
      - [0, 5, 0, 28, 447, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 6, 0, 60, 192, 222]
    k-means:
      ACC: 0.67125
      training ACC: 0.65625
      NMI: 0.6112834819723397
      ARI: 0.45657646409366326
      detection_rate: 0.5166666666666667
      confusion:
      - [0, 462, 0, 0, 18, 0]
      - [0, 0, 410, 0, 70, 0]
      - [0, 28, 0, 28, 424, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 26, 0, 55, 168, 231]
  twin: a8669302
  origin: a184c9e6
  checksum: f7f6989d2d95
- arguments:
    faults: [1, 2, 7, 9, 19]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.54
      training ACC: 0.5583333333333333
      NMI: 0.640789896508027
      ARI: 0.5095024481165734
      detection_rate: 0.5829166666666666
      confusion:
      - [0, 131, 0, 256, 12, 81]
      - [0, 0, 452, 0, 28, 0]
      - [0, 97, 0, 233, 1, 149]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    autoencoder + k-means:
      ACC: 0.5629166666666666
      training ACC: 0.5470833333333334
      NMI: 0.5819405575851342
      ARI: 0.378430820648915
      detection_rate: 0.44875
      confusion:
      - [0, 348, 0, 71, 14, 47]
      - [0, 0, 425, 0, 55, 0]
      - [0, 0, 0, 98, 294, 88]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    k-means:
      ACC: 0.57125
      training ACC: 0.5570833333333334
      NMI: 0.5868082735193156
      ARI: 0.3779628271211891
      detection_rate: 0.44416666666666665
      confusion:
      - [0, 378, 0, 23, 12, 67]
      - [0, 0, 411, 0, 69, 0]
      - [0, 0, 0, 102, 293, 85]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 4a660f73d391
- arguments:
    faults: [1, 2, 7, 9, 19]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.73125
      training ACC: 0.7316666666666667
      NMI: 0.8162384930245921
      ARI: 0.6763498873408617
      detection_rate: 0.5808333333333333
      confusion:
      - [0, 465, 0, 0, 0, 15]
      - [0, 0, 450, 0, 0, 30]
      - [0, 0, 0, 360, 119, 1]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.7025
      training ACC: 0.6945833333333333
      NMI: 0.7479037511488424
      ARI: 0.6110318148170059
      detection_rate: 0.5666666666666667
      confusion:
      - [0, 421, 0, 0, 12, 47]
      - [0, 0, 427, 0, 53, 0]
      - [0, 0, 0, 359, 17, 104]
      - [0, 0, 0, 1, 479, 0]
      - [0, 0, 0, 1, 479, 0]
    k-means:
      ACC: 0.57
      training ACC: 0.5545833333333333
      NMI: 0.5848583810774971
      ARI: 0.3765553038013374
      detection_rate: 0.44416666666666665
      confusion:
      - [0, 375, 0, 27, 66, 12]
      - [0, 0, 411, 0, 0, 69]
      - [0, 0, 0, 102, 85, 293]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: a0e4702e7464
- arguments:
    faults: [1, 2, 7, 9, 19]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.7341666666666666
      training ACC: 0.7316666666666667
      NMI: 0.8209902104243068
      ARI: 0.6854247937566779
      detection_rate: 0.5825
      confusion:
      - [0, 465, 0, 0, 15, 0]
      - [0, 0, 338, 0, 26, 116]
      - [0, 0, 0, 479, 1, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    autoencoder + k-means:
      ACC: 0.5704166666666667
      training ACC: 0.5616666666666666
      NMI: 0.6009548297663957
      ARI: 0.3870220402639774
      detection_rate: 0.4425
      confusion:
      - [0, 421, 0, 47, 12, 0]
      - [0, 0, 352, 0, 28, 100]
      - [0, 26, 0, 116, 338, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    k-means:
      ACC: 0.57
      training ACC: 0.5545833333333333
      NMI: 0.5848583810774972
      ARI: 0.3765553038013374
      detection_rate: 0.44416666666666665
      confusion:
      - [0, 375, 0, 27, 12, 66]
      - [0, 0, 411, 0, 69, 0]
      - [0, 0, 0, 102, 293, 85]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 18c08eb2f10d
- arguments:
    faults: [1, 2, 7, 9, 20]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.5408333333333334
      training ACC: 0.5616666666666666
      NMI: 0.641447266779744
      ARI: 0.5100015948070938
      detection_rate: 0.5825
      confusion:
      - [0, 134, 0, 254, 13, 79]
      - [0, 0, 452, 0, 28, 0]
      - [0, 87, 0, 232, 1, 160]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    autoencoder + k-means:
      ACC: 0.56625
      training ACC: 0.5558333333333333
      NMI: 0.5921973234473835
      ARI: 0.3877912503867803
      detection_rate: 0.44958333333333333
      confusion:
      - [0, 362, 0, 39, 10, 69]
      - [0, 0, 427, 0, 53, 0]
      - [0, 0, 0, 90, 298, 92]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    k-means:
      ACC: 0.5716666666666667
      training ACC: 0.5570833333333334
      NMI: 0.5886745235753209
      ARI: 0.3803633848944155
      detection_rate: 0.4454166666666667
      confusion:
      - [0, 374, 0, 23, 71, 12]
      - [0, 0, 415, 0, 0, 65]
      - [0, 0, 0, 103, 83, 294]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: 7b97dc687905
- arguments:
    faults: [1, 2, 7, 9, 20]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.8179166666666666
      training ACC: 0.8141666666666667
      NMI: 0.7787722854926834
      ARI: 0.7138940799616748
      detection_rate: 0.7575
      confusion:
      - [0, 466, 0, 0, 4, 10]
      - [0, 0, 450, 0, 13, 17]
      - [0, 0, 0, 479, 1, 0]
      - [0, 0, 0, 0, 326, 154]
      - [0, 0, 0, 0, 238, 242]
    autoencoder + k-means:
      ACC: 0.6054166666666667
      training ACC: 0.6033333333333334
      NMI: 0.5133842811712116
      ARI: 0.39365958932850503
      detection_rate: 0.7041666666666667
      confusion:
      - [0, 396, 0, 62, 15, 7]
      - [0, 0, 425, 0, 28, 27]
      - [0, 18, 0, 113, 134, 215]
      - [0, 0, 0, 0, 286, 194]
      - [0, 0, 0, 0, 247, 233]
    k-means:
      ACC: 0.5716666666666667
      training ACC: 0.5570833333333334
      NMI: 0.5886745235753208
      ARI: 0.3803633848944155
      detection_rate: 0.4454166666666667
      confusion:
      - [0, 374, 0, 23, 12, 71]
      - [0, 0, 415, 0, 65, 0]
      - [0, 0, 0, 103, 294, 83]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 5d2cfedc41ca
- arguments:
    faults: [1, 2, 7, 9, 20]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.7291666666666666
      training ACC: 0.7275
      NMI: 0.7591002373236548
      ARI: 0.640423136807092
      detection_rate: 0.6316666666666667
      confusion:
      - [0, 470, 0, 0, 10, 0]
      - [0, 0, 326, 0, 23, 131]
      - [0, 0, 0, 474, 6, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 115, 0, 0, 365, 0]
    autoencoder + k-means:
      ACC: 0.5620833333333334
      training ACC: 0.555
      NMI: 0.5703289465841385
      ARI: 0.3678382503377144
      detection_rate: 0.44416666666666665
      confusion:
      - [0, 398, 0, 57, 25, 0]
      - [0, 0, 358, 0, 28, 94]
      - [0, 43, 0, 113, 324, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 3, 0, 0, 477, 0]
    k-means:
      ACC: 0.5716666666666667
      training ACC: 0.5570833333333334
      NMI: 0.5886745235753208
      ARI: 0.3803633848944155
      detection_rate: 0.4454166666666667
      confusion:
      - [0, 374, 0, 23, 12, 71]
      - [0, 0, 415, 0, 65, 0]
      - [0, 0, 0, 103, 294, 83]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 202351674c18
- arguments:
    faults: [1, 2, 7, 9, 21]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.5295833333333333
      training ACC: 0.5541666666666667
      NMI: 0.6453512685197339
      ARI: 0.5136293627726946
      detection_rate: 0.5845833333333333
      confusion:
      - [0, 127, 0, 253, 11, 89]
      - [0, 0, 454, 0, 26, 0]
      - [0, 95, 0, 210, 0, 175]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    autoencoder + k-means:
      ACC: 0.5666666666666667
      training ACC: 0.55625
      NMI: 0.5831850507430563
      ARI: 0.3784407483879565
      detection_rate: 0.44458333333333333
      confusion:
      - [0, 355, 0, 64, 14, 47]
      - [0, 0, 425, 0, 55, 0]
      - [0, 0, 0, 100, 304, 76]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    k-means:
      ACC: 0.57125
      training ACC: 0.5570833333333334
      NMI: 0.5870362819564925
      ARI: 0.3783194291487449
      detection_rate: 0.44416666666666665
      confusion:
      - [0, 379, 0, 23, 66, 12]
      - [0, 0, 411, 0, 0, 69]
      - [0, 0, 0, 101, 86, 293]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: 115b671badf2
- arguments:
    faults: [1, 2, 7, 9, 21]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.7858333333333334
      training ACC: 0.7908333333333334
      NMI: 0.7729424508135422
      ARI: 0.7034639487990229
      detection_rate: 0.77375
      confusion:
      - [0, 464, 0, 0, 13, 3]
      - [0, 0, 452, 0, 15, 13]
      - [0, 0, 0, 479, 0, 1]
      - [0, 0, 0, 0, 263, 217]
      - [0, 0, 0, 0, 252, 228]
    autoencoder + k-means:
      ACC: 0.5820833333333333
      training ACC: 0.585
      NMI: 0.5266028288106239
      ARI: 0.39128711453144865
      detection_rate: 0.71125
      confusion:
      - [0, 411, 0, 55, 4, 10]
      - [0, 0, 417, 0, 40, 23]
      - [0, 0, 0, 103, 189, 188]
      - [0, 0, 0, 0, 237, 243]
      - [0, 0, 0, 0, 251, 229]
    k-means:
      ACC: 0.5829166666666666
      training ACC: 0.5779166666666666
      NMI: 0.6071820019728467
      ARI: 0.3929202410372634
      detection_rate: 0.44666666666666666
      confusion:
      - [0, 410, 0, 54, 16, 0]
      - [0, 0, 411, 0, 69, 0]
      - [0, 0, 0, 98, 283, 99]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 06c1026441d5
- arguments:
    faults: [1, 2, 7, 9, 21]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.74
      training ACC: 0.7395833333333334
      NMI: 0.8247649054798294
      ARI: 0.6902026863656143
      detection_rate: 0.5829166666666666
      confusion:
      - [0, 465, 0, 0, 0, 15]
      - [0, 0, 351, 0, 103, 26]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.53125
      training ACC: 0.5183333333333333
      NMI: 0.5665791019230895
      ARI: 0.35669628462530006
      detection_rate: 0.44166666666666665
      confusion:
      - [0, 360, 0, 107, 0, 13]
      - [0, 0, 360, 0, 92, 28]
      - [0, 66, 0, 75, 0, 339]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.57
      training ACC: 0.55625
      NMI: 0.5860866823467048
      ARI: 0.37713371622416386
      detection_rate: 0.44416666666666665
      confusion:
      - [0, 376, 0, 23, 69, 12]
      - [0, 0, 411, 0, 0, 69]
      - [0, 0, 0, 101, 86, 293]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: 92e8a18b1f1e
- arguments:
    faults: [1, 5, 10, 13, 19]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 3
  result:
    DEC:
      ACC: 0.4295833333333333
      training ACC: 0.58125
      NMI: 0.3437066988620847
      ARI: 0.24918478769192046
      detection_rate: 0.6408333333333334
      confusion:
      - [0, 450, 11, 0, 0, 19]
      - [0, 0, 169, 87, 0, 224]
      - [0, 0, 180, 81, 0, 219]
      - [0, 0, 292, 95, 12, 81]
      - [0, 0, 143, 18, 0, 319]
    autoencoder + k-means:
      ACC: 0.3858333333333333
      training ACC: 0.4216666666666667
      NMI: 0.3653056305180332
      ARI: 0.1790548236223123
      detection_rate: 0.27125
      confusion:
      - [0, 390, 34, 11, 45, 0]
      - [0, 0, 34, 431, 15, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 24, 77, 348, 22, 9]
      - [0, 0, 1, 479, 0, 0]
    k-means:
      ACC: 0.35833333333333334
      training ACC: 0.41
      NMI: 0.3518973185042048
      ARI: 0.1567069777932756
      detection_rate: 0.27208333333333334
      confusion:
      - [0, 322, 75, 15, 32, 36]
      - [0, 0, 37, 419, 24, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 61, 353, 21, 45]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 53853e954f0d
- arguments:
    faults: [1, 5, 10, 19, 20]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.3333333333333333
      training ACC: 0.32083333333333336
      NMI: 0.36583045820254056
      ARI: 0.1412190462739891
      detection_rate: 0.22708333333333333
      confusion:
      - [0, 275, 80, 17, 38, 70]
      - [0, 3, 45, 398, 0, 34]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
    autoencoder + k-means:
      ACC: 0.335
      training ACC: 0.3225
      NMI: 0.3472399042565398
      ARI: 0.14279923795892946
      detection_rate: 0.24791666666666667
      confusion:
      - [0, 265, 97, 12, 47, 59]
      - [0, 11, 59, 370, 3, 37]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 1, 16, 463, 0, 0]
    k-means:
      ACC: 0.37083333333333335
      training ACC: 0.39208333333333334
      NMI: 0.25681003301669786
      ARI: 0.12268949600496547
      detection_rate: 0.5483333333333333
      confusion:
      - [0, 277, 97, 48, 54, 4]
      - [0, 39, 52, 20, 199, 170]
      - [0, 0, 0, 0, 288, 192]
      - [0, 0, 0, 0, 312, 168]
      - [0, 0, 0, 0, 231, 249]
  twin: a8669302
  origin: a184c9e6
  checksum: 4954dbbb24f3
- arguments:
    faults: [1, 5, 10, 19, 20]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.01, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.41208333333333336
      training ACC: 0.4033333333333333
      NMI: 0.37755051189042804
      ARI: 0.23243350063806373
      detection_rate: 0.5966666666666667
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 0, 231, 0, 249]
      - [0, 0, 0, 248, 0, 232]
      - [0, 0, 0, 270, 0, 210]
      - [0, 0, 0, 219, 0, 261]
    autoencoder + k-means:
      ACC: 0.39791666666666664
      training ACC: 0.37333333333333335
      NMI: 0.3024256878284346
      ARI: 0.1833830724676918
      detection_rate: 0.5891666666666666
      confusion:
      - [0, 423, 16, 0, 18, 23]
      - [0, 0, 0, 0, 249, 231]
      - [0, 7, 9, 0, 229, 235]
      - [0, 0, 0, 0, 271, 209]
      - [0, 0, 0, 0, 219, 261]
    k-means:
      ACC: 0.3879166666666667
      training ACC: 0.36125
      NMI: 0.36351657775823687
      ARI: 0.20001818713582492
      detection_rate: 0.6191666666666666
      confusion:
      - [0, 420, 60, 0, 0, 0]
      - [0, 0, 0, 242, 0, 238]
      - [0, 0, 3, 239, 0, 238]
      - [0, 0, 0, 225, 0, 255]
      - [0, 0, 0, 208, 0, 272]
  twin: a8669302
  origin: a184c9e6
  checksum: 1737db350ed2
- arguments:
    faults: [1, 5, 10, 19, 20]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.31333333333333335
      training ACC: 0.3333333333333333
      NMI: 0.3261785791283675
      ARI: 0.15922064172324976
      detection_rate: 0.6016666666666667
      confusion:
      - [0, 283, 0, 0, 197, 0]
      - [0, 0, 69, 249, 0, 162]
      - [0, 4, 68, 226, 0, 182]
      - [0, 0, 58, 237, 0, 185]
      - [0, 0, 62, 244, 0, 174]
    autoencoder + k-means:
      ACC: 0.385
      training ACC: 0.35583333333333333
      NMI: 0.3662362539504377
      ARI: 0.20604090923060667
      detection_rate: 0.5991666666666666
      confusion:
      - [0, 434, 46, 0, 0, 0]
      - [0, 0, 0, 237, 0, 243]
      - [0, 0, 1, 239, 0, 240]
      - [0, 0, 0, 257, 0, 223]
      - [0, 0, 0, 229, 0, 251]
    k-means:
      ACC: 0.3879166666666667
      training ACC: 0.36125
      NMI: 0.36351657775823687
      ARI: 0.20001818713582492
      detection_rate: 0.6191666666666666
      confusion:
      - [0, 420, 60, 0, 0, 0]
      - [0, 0, 0, 242, 0, 238]
      - [0, 0, 3, 239, 0, 238]
      - [0, 0, 0, 225, 0, 255]
      - [0, 0, 0, 208, 0, 272]
  twin: a8669302
  origin: a184c9e6
  checksum: 1bb6bc724127
- arguments:
    faults: [1, 5, 10, 19, 20]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.31666666666666665
      training ACC: 0.3333333333333333
      NMI: 0.26501876937350394
      ARI: 0.13509932900335841
      detection_rate: 0.60625
      confusion:
      - [0, 236, 41, 4, 196, 3]
      - [0, 18, 108, 203, 22, 129]
      - [0, 0, 69, 240, 0, 171]
      - [0, 0, 52, 251, 0, 177]
      - [0, 0, 57, 247, 0, 176]
    autoencoder + k-means:
      ACC: 0.345
      training ACC: 0.35583333333333333
      NMI: 0.31556145306911726
      ARI: 0.14791034163969077
      detection_rate: 0.61
      confusion:
      - [0, 299, 125, 5, 45, 6]
      - [0, 0, 30, 209, 27, 214]
      - [0, 0, 0, 246, 0, 234]
      - [0, 0, 0, 249, 0, 231]
      - [0, 0, 0, 227, 0, 253]
    k-means:
      ACC: 0.35041666666666665
      training ACC: 0.36125
      NMI: 0.3169168703279742
      ARI: 0.15029244596634853
      detection_rate: 0.6329166666666667
      confusion:
      - [0, 297, 127, 6, 45, 5]
      - [0, 0, 35, 221, 32, 192]
      - [0, 0, 0, 226, 0, 254]
      - [0, 0, 0, 231, 0, 249]
      - [0, 0, 0, 197, 0, 283]
  twin: a8669302
  origin: a184c9e6
  checksum: 3b6488c1c89c
- arguments:
    faults: [1, 5, 10, 19, 20]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.3425
      training ACC: 0.35541666666666666
      NMI: 0.31535508937133117
      ARI: 0.14695784713666493
      detection_rate: 0.6095833333333334
      confusion:
      - [0, 295, 129, 5, 45, 6]
      - [0, 0, 29, 209, 26, 216]
      - [0, 0, 0, 245, 0, 235]
      - [0, 0, 0, 251, 0, 229]
      - [0, 0, 0, 227, 0, 253]
    autoencoder + k-means:
      ACC: 0.345
      training ACC: 0.35583333333333333
      NMI: 0.31556145306911726
      ARI: 0.14791034163969077
      detection_rate: 0.61
      confusion:
      - [0, 299, 125, 5, 45, 6]
      - [0, 0, 30, 209, 27, 214]
      - [0, 0, 0, 246, 0, 234]
      - [0, 0, 0, 249, 0, 231]
      - [0, 0, 0, 227, 0, 253]
    k-means:
      ACC: 0.35041666666666665
      training ACC: 0.36125
      NMI: 0.3169168703279742
      ARI: 0.15029244596634853
      detection_rate: 0.6329166666666667
      confusion:
      - [0, 297, 127, 6, 45, 5]
      - [0, 0, 35, 221, 32, 192]
      - [0, 0, 0, 226, 0, 254]
      - [0, 0, 0, 231, 0, 249]
      - [0, 0, 0, 197, 0, 283]
  twin: a8669302
  origin: a184c9e6
  checksum: 8649d38f76bb
- arguments:
    faults: [1, 5, 10, 19, 20]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.31333333333333335
      training ACC: 0.3020833333333333
      NMI: 0.26154412370647606
      ARI: 0.1291537235512231
      detection_rate: 0.3304166666666667
      confusion:
      - [0, 222, 77, 63, 7, 111]
      - [0, 61, 62, 19, 299, 39]
      - [0, 46, 0, 0, 434, 0]
      - [0, 12, 0, 0, 468, 0]
      - [0, 60, 21, 0, 399, 0]
    autoencoder + k-means:
      ACC: 0.3416666666666667
      training ACC: 0.3279166666666667
      NMI: 0.32474420848237917
      ARI: 0.14741362760922305
      detection_rate: 0.2658333333333333
      confusion:
      - [0, 283, 78, 66, 9, 44]
      - [0, 46, 57, 25, 338, 14]
      - [0, 5, 0, 0, 475, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 11, 9, 0, 460, 0]
    k-means:
      ACC: 0.37083333333333335
      training ACC: 0.39208333333333334
      NMI: 0.25681003301669786
      ARI: 0.12268949600496547
      detection_rate: 0.5483333333333333
      confusion:
      - [0, 277, 97, 48, 54, 4]
      - [0, 39, 52, 20, 199, 170]
      - [0, 0, 0, 0, 288, 192]
      - [0, 0, 0, 0, 312, 168]
      - [0, 0, 0, 0, 231, 249]
  twin: a8669302
  origin: a184c9e6
  checksum: 3974760ecee2
- arguments:
    faults: [1, 5, 10, 19, 20]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.38375
      training ACC: 0.31375
      NMI: 0.45552969941384375
      ARI: 0.2068752879503911
      detection_rate: 0.21625
      confusion:
      - [0, 468, 12, 0, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 23, 453, 0, 4]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 12, 468, 0, 0]
    autoencoder + k-means:
      ACC: 0.38666666666666666
      training ACC: 0.3225
      NMI: 0.4554120859563018
      ARI: 0.20578754746159575
      detection_rate: 0.21083333333333334
      confusion:
      - [0, 467, 13, 0, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 16, 461, 0, 3]
      - [0, 0, 0, 480, 0, 0]
      - [0, 1, 6, 473, 0, 0]
    k-means:
      ACC: 0.4008333333333333
      training ACC: 0.39208333333333334
      NMI: 0.28435749151118805
      ARI: 0.15925743435836906
      detection_rate: 0.51
      confusion:
      - [0, 392, 12, 0, 73, 3]
      - [0, 0, 0, 0, 307, 173]
      - [0, 5, 11, 0, 272, 192]
      - [0, 0, 0, 0, 307, 173]
      - [0, 0, 0, 0, 217, 263]
  twin: a8669302
  origin: a184c9e6
  checksum: 9b3ad42e27f1
- arguments:
    faults: [1, 5, 8, 19, 20]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.37875
      training ACC: 0.37041666666666667
      NMI: 0.3011258153234731
      ARI: 0.21379742026416382
      detection_rate: 0.5129166666666667
      confusion:
      - [0, 268, 111, 60, 8, 33]
      - [0, 96, 55, 36, 287, 6]
      - [0, 64, 157, 135, 28, 96]
      - [0, 29, 0, 0, 451, 0]
      - [0, 83, 2, 0, 395, 0]
    autoencoder + k-means:
      ACC: 0.3983333333333333
      training ACC: 0.3825
      NMI: 0.3153943581905027
      ARI: 0.21446658990214157
      detection_rate: 0.43666666666666665
      confusion:
      - [0, 318, 83, 28, 51, 0]
      - [0, 80, 40, 31, 329, 0]
      - [0, 123, 146, 121, 43, 47]
      - [0, 3, 0, 0, 477, 0]
      - [0, 27, 1, 0, 452, 0]
    k-means:
      ACC: 0.4008333333333333
      training ACC: 0.4025
      NMI: 0.35117047942726703
      ARI: 0.20888055689252427
      detection_rate: 0.3754166666666667
      confusion:
      - [0, 354, 58, 0, 56, 12]
      - [0, 17, 47, 29, 24, 363]
      - [0, 62, 96, 81, 77, 164]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: 9601f215fa22
- arguments:
    faults: [1, 5, 8, 19, 20]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.3925
      training ACC: 0.3929166666666667
      NMI: 0.3488798155251215
      ARI: 0.22477704523334618
      detection_rate: 0.40708333333333335
      confusion:
      - [0, 303, 60, 63, 10, 44]
      - [0, 37, 26, 35, 362, 20]
      - [0, 67, 120, 133, 91, 69]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    autoencoder + k-means:
      ACC: 0.4116666666666667
      training ACC: 0.4170833333333333
      NMI: 0.37103430500118595
      ARI: 0.23448000991653223
      detection_rate: 0.39375
      confusion:
      - [0, 365, 47, 57, 11, 0]
      - [0, 16, 27, 41, 376, 20]
      - [0, 89, 83, 116, 109, 83]
      - [0, 0, 0, 0, 480, 0]
      - [0, 1, 0, 0, 479, 0]
    k-means:
      ACC: 0.4008333333333333
      training ACC: 0.4025
      NMI: 0.35117047942726703
      ARI: 0.20888055689252427
      detection_rate: 0.3754166666666667
      confusion:
      - [0, 354, 58, 0, 56, 12]
      - [0, 17, 47, 29, 24, 363]
      - [0, 62, 96, 81, 77, 164]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: 21d68bcc4be6
- arguments:
    faults: [1, 6, 10, 15, 17]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 4
  result:
    DEC:
      ACC: 0.485
      training ACC: 0.545
      NMI: 0.5563977034091996
      ARI: 0.37946156233726563
      detection_rate: 0.64875
      confusion:
      - [0, 446, 0, 9, 7, 18]
      - [0, 0, 239, 5, 4, 232]
      - [0, 0, 0, 275, 205, 0]
      - [0, 0, 0, 276, 204, 0]
      - [0, 0, 0, 278, 202, 0]
    autoencoder + k-means:
      ACC: 0.53625
      training ACC: 0.5520833333333334
      NMI: 0.5340330254282735
      ARI: 0.3839802275611629
      detection_rate: 0.6995833333333333
      confusion:
      - [0, 434, 0, 9, 28, 9]
      - [0, 12, 357, 6, 95, 10]
      - [0, 0, 0, 239, 0, 241]
      - [0, 0, 0, 244, 0, 236]
      - [0, 0, 0, 223, 0, 257]
    k-means:
      ACC: 0.5083333333333333
      training ACC: 0.5091666666666667
      NMI: 0.6131787663813631
      ARI: 0.3675980555894874
      detection_rate: 0.3829166666666667
      confusion:
      - [0, 430, 0, 0, 15, 35]
      - [0, 0, 310, 87, 26, 57]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 93048b1f933f
- arguments:
    faults: [1, 6, 10, 19, 20]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.5041666666666667
      training ACC: 0.4975
      NMI: 0.6410693995693891
      ARI: 0.37242770089618
      detection_rate: 0.3875
      confusion:
      - [0, 367, 0, 16, 0, 97]
      - [0, 0, 363, 14, 103, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
    autoencoder + k-means:
      ACC: 0.46791666666666665
      training ACC: 0.4825
      NMI: 0.6122649589351914
      ARI: 0.336736095992487
      detection_rate: 0.37916666666666665
      confusion:
      - [0, 308, 0, 16, 0, 156]
      - [0, 0, 335, 34, 111, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
    k-means:
      ACC: 0.5095833333333334
      training ACC: 0.5091666666666667
      NMI: 0.6128445616647332
      ARI: 0.36767005725605334
      detection_rate: 0.3825
      confusion:
      - [0, 430, 0, 16, 34, 0]
      - [0, 0, 313, 26, 56, 85]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 04a3e7678c36
- arguments:
    faults: [1, 6, 10, 19, 20]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.4691666666666667
      training ACC: 0.47291666666666665
      NMI: 0.6352814214696696
      ARI: 0.3746098291005524
      detection_rate: 0.39
      confusion:
      - [0, 454, 0, 16, 10, 0]
      - [0, 0, 192, 8, 112, 168]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
    autoencoder + k-means:
      ACC: 0.38166666666666665
      training ACC: 0.4791666666666667
      NMI: 0.6164580429769849
      ARI: 0.37625606864576105
      detection_rate: 0.3770833333333333
      confusion:
      - [0, 436, 0, 21, 23, 0]
      - [0, 0, 0, 34, 86, 360]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
    k-means:
      ACC: 0.5095833333333334
      training ACC: 0.5091666666666667
      NMI: 0.6128445616647332
      ARI: 0.36767005725605334
      detection_rate: 0.3825
      confusion:
      - [0, 430, 0, 16, 34, 0]
      - [0, 0, 313, 26, 56, 85]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 36feddcd1b5c
- arguments:
    faults: [1, 6, 10, 19, 20]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.6
      training ACC: 0.53875
      NMI: 0.6389309261130243
      ARI: 0.4937772757859116
      detection_rate: 0.6858333333333333
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 0, 258, 222]
      - [0, 0, 0, 0, 248, 232]
      - [0, 0, 0, 0, 248, 232]
    autoencoder + k-means:
      ACC: 0.6004166666666667
      training ACC: 0.535
      NMI: 0.6387803642520882
      ARI: 0.4936948531595241
      detection_rate: 0.69125
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 0, 250, 230]
      - [0, 0, 0, 0, 246, 234]
      - [0, 0, 0, 0, 245, 235]
    k-means:
      ACC: 0.5629166666666666
      training ACC: 0.4708333333333333
      NMI: 0.7099861487727621
      ARI: 0.44930376239273934
      detection_rate: 0.4025
      confusion:
      - [0, 397, 0, 0, 83, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 474, 6, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: e98e52e878d6
- arguments:
    faults: [1, 6, 10, 19, 20]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.4
      training ACC: 0.3358333333333333
      NMI: 0.4743509876140318
      ARI: 0.2102490946998793
      detection_rate: 0.2
      confusion:
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    autoencoder + k-means:
      ACC: 0.5766666666666667
      training ACC: 0.43875
      NMI: 0.6954753354144247
      ARI: 0.4496121993367326
      detection_rate: 0.39875
      confusion:
      - [0, 424, 0, 0, 11, 45]
      - [0, 0, 480, 0, 0, 0]
      - [0, 3, 0, 0, 472, 5]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    k-means:
      ACC: 0.5629166666666666
      training ACC: 0.4708333333333333
      NMI: 0.7099861487727621
      ARI: 0.44930376239273934
      detection_rate: 0.4025
      confusion:
      - [0, 397, 0, 0, 83, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 474, 6, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 4ec0a661d610
- arguments:
    faults: [1, 8, 14, 15, 16]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 3
  result:
    DEC:
      ACC: 0.43583333333333335
      training ACC: 0.47125
      NMI: 0.38657250044821806
      ARI: 0.2277183154732891
      detection_rate: 0.6325
      confusion:
      - [0, 418, 51, 7, 0, 4]
      - [0, 0, 149, 155, 68, 108]
      - [0, 0, 0, 241, 0, 239]
      - [0, 0, 0, 237, 0, 243]
      - [0, 0, 0, 242, 0, 238]
    autoencoder + k-means:
      ACC: 0.41541666666666666
      training ACC: 0.4166666666666667
      NMI: 0.3627044361305379
      ARI: 0.20937273510967666
      detection_rate: 0.61875
      confusion:
      - [0, 396, 70, 3, 11, 0]
      - [0, 15, 115, 111, 147, 92]
      - [0, 0, 0, 232, 248, 0]
      - [0, 0, 0, 226, 254, 0]
      - [0, 0, 0, 225, 255, 0]
    k-means:
      ACC: 0.3908333333333333
      training ACC: 0.40875
      NMI: 0.3486601692797549
      ARI: 0.19044978231300294
      detection_rate: 0.6116666666666667
      confusion:
      - [0, 366, 0, 6, 7, 101]
      - [0, 17, 94, 171, 114, 84]
      - [0, 0, 0, 242, 238, 0]
      - [0, 0, 0, 244, 236, 0]
      - [0, 0, 0, 269, 211, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: deaefff03593
- arguments:
    faults: [2, 12, 16, 17, 21]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.45625
      training ACC: 0.4775
      NMI: 0.4389928616188878
      ARI: 0.25380025869634104
      detection_rate: 0.3958333333333333
      confusion:
      - [0, 388, 0, 32, 60, 0]
      - [0, 0, 60, 145, 266, 9]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 313, 167, 0]
      - [0, 0, 0, 480, 0, 0]
    autoencoder + k-means:
      ACC: 0.44375
      training ACC: 0.46541666666666665
      NMI: 0.41071761756801095
      ARI: 0.22075667369299215
      detection_rate: 0.36583333333333334
      confusion:
      - [0, 382, 0, 35, 63, 0]
      - [0, 1, 64, 188, 213, 14]
      - [0, 0, 0, 479, 1, 0]
      - [0, 0, 0, 340, 140, 0]
      - [0, 0, 0, 480, 0, 0]
    k-means:
      ACC: 0.4791666666666667
      training ACC: 0.5033333333333333
      NMI: 0.45110284356596586
      ARI: 0.19254857728988684
      detection_rate: 0.31333333333333335
      confusion:
      - [0, 408, 0, 72, 0, 0]
      - [0, 0, 89, 309, 3, 79]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 307, 173, 0]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: a2ccb5fff540
- arguments:
    faults: [2, 12, 16, 17, 21]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.52875
      training ACC: 0.55125
      NMI: 0.502210090805368
      ARI: 0.26595786812147537
      detection_rate: 0.3825
      confusion:
      - [0, 446, 0, 34, 0, 0]
      - [0, 0, 155, 251, 0, 74]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 55, 237, 188, 0]
      - [0, 0, 0, 480, 0, 0]
    autoencoder + k-means:
      ACC: 0.4845833333333333
      training ACC: 0.51
      NMI: 0.46152109878508796
      ARI: 0.20790571007840128
      detection_rate: 0.31625
      confusion:
      - [0, 430, 0, 50, 0, 0]
      - [0, 1, 92, 319, 0, 68]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 7, 312, 161, 0]
      - [0, 0, 0, 480, 0, 0]
    k-means:
      ACC: 0.4791666666666667
      training ACC: 0.5033333333333333
      NMI: 0.45110284356596586
      ARI: 0.19254857728988684
      detection_rate: 0.31333333333333335
      confusion:
      - [0, 408, 0, 72, 0, 0]
      - [0, 0, 89, 309, 3, 79]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 307, 173, 0]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 2b180b7904f7
- arguments:
    faults: [2, 13, 16, 17, 21]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.49125
      training ACC: 0.57
      NMI: 0.47166047562434105
      ARI: 0.22538549143742787
      detection_rate: 0.30125
      confusion:
      - [0, 448, 0, 0, 0, 32]
      - [0, 0, 46, 10, 4, 420]
      - [0, 0, 10, 0, 0, 470]
      - [0, 0, 0, 0, 205, 275]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.46166666666666667
      training ACC: 0.5045833333333334
      NMI: 0.4268062730955356
      ARI: 0.18774226894481683
      detection_rate: 0.27708333333333335
      confusion:
      - [0, 422, 0, 0, 0, 58]
      - [0, 0, 35, 22, 15, 408]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 171, 309]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.3570833333333333
      training ACC: 0.40458333333333335
      NMI: 0.4066829700670689
      ARI: 0.1552917406021627
      detection_rate: 0.21125
      confusion:
      - [0, 354, 0, 30, 96, 0]
      - [0, 0, 23, 423, 0, 34]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 6c0ceb4b9e7e
- arguments:
    faults: [2, 13, 16, 17, 21]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.4979166666666667
      training ACC: 0.52
      NMI: 0.47899262302887724
      ARI: 0.2837692259211976
      detection_rate: 0.4066666666666667
      confusion:
      - [0, 450, 0, 0, 0, 30]
      - [0, 14, 55, 50, 197, 164]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 210, 270]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.4708333333333333
      training ACC: 0.50875
      NMI: 0.4039618387496598
      ARI: 0.2206841043834134
      detection_rate: 0.36041666666666666
      confusion:
      - [0, 433, 0, 0, 0, 47]
      - [0, 59, 43, 30, 124, 224]
      - [0, 0, 0, 0, 2, 478]
      - [0, 0, 0, 0, 174, 306]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.3908333333333333
      training ACC: 0.42125
      NMI: 0.40654277591882715
      ARI: 0.17022170308908285
      detection_rate: 0.23666666666666666
      confusion:
      - [0, 419, 0, 0, 0, 61]
      - [0, 0, 37, 72, 38, 333]
      - [0, 0, 0, 2, 0, 478]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: d1f0c62bcc76
- arguments:
    faults: [2, 13, 16, 17, 21]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.44458333333333333
      training ACC: 0.5279166666666667
      NMI: 0.3617729531400993
      ARI: 0.22764303139095488
      detection_rate: 0.66625
      confusion:
      - [0, 450, 0, 0, 12, 18]
      - [0, 0, 72, 18, 290, 100]
      - [0, 0, 13, 0, 195, 272]
      - [0, 0, 0, 0, 307, 173]
      - [0, 0, 0, 0, 242, 238]
    autoencoder + k-means:
      ACC: 0.40375
      training ACC: 0.465
      NMI: 0.3099134648637386
      ARI: 0.1808324551255369
      detection_rate: 0.6195833333333334
      confusion:
      - [0, 419, 0, 0, 43, 18]
      - [0, 0, 22, 24, 194, 240]
      - [0, 0, 0, 0, 231, 249]
      - [0, 0, 0, 0, 301, 179]
      - [0, 0, 0, 0, 253, 227]
    k-means:
      ACC: 0.3570833333333333
      training ACC: 0.40458333333333335
      NMI: 0.4066829700670689
      ARI: 0.1552917406021627
      detection_rate: 0.21125
      confusion:
      - [0, 354, 0, 30, 96, 0]
      - [0, 0, 23, 423, 0, 34]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 8c1ea602c942
- arguments:
    faults: [2, 13, 16, 17, 21]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.01, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.48833333333333334
      training ACC: 0.51125
      NMI: 0.4645964733567116
      ARI: 0.29968754213409937
      detection_rate: 0.6354166666666666
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 183, 101, 88, 108]
      - [0, 0, 5, 0, 195, 280]
      - [0, 0, 0, 0, 251, 229]
      - [0, 0, 0, 0, 222, 258]
    autoencoder + k-means:
      ACC: 0.49916666666666665
      training ACC: 0.465
      NMI: 0.45381479570052535
      ARI: 0.2880835239260085
      detection_rate: 0.67375
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 170, 70, 111, 129]
      - [0, 0, 0, 0, 234, 246]
      - [0, 0, 0, 0, 310, 170]
      - [0, 0, 0, 0, 242, 238]
    k-means:
      ACC: 0.46875
      training ACC: 0.40458333333333335
      NMI: 0.533692755394604
      ARI: 0.25997281546948237
      detection_rate: 0.2970833333333333
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 165, 247, 0, 68]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 10b21f62ff20
- arguments:
    faults: [2, 13, 16, 17, 21]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.6033333333333334
      training ACC: 0.6220833333333333
      NMI: 0.6831039020117259
      ARI: 0.47929577687740976
      detection_rate: 0.5129166666666667
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 187, 243, 0, 50]
      - [0, 0, 20, 0, 0, 460]
      - [0, 0, 0, 0, 301, 179]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.5004166666666666
      training ACC: 0.5045833333333334
      NMI: 0.5587108590211797
      ARI: 0.28989013210371434
      detection_rate: 0.37083333333333335
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 68, 165, 4, 243]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 173, 307]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.46875
      training ACC: 0.40458333333333335
      NMI: 0.533692755394604
      ARI: 0.25997281546948237
      detection_rate: 0.2970833333333333
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 165, 247, 0, 68]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: ca2fb4368522
- arguments:
    faults: [2, 13, 16, 17, 21]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.5820833333333333
      training ACC: 0.6220833333333333
      NMI: 0.5544424605803873
      ARI: 0.3215135991890211
      detection_rate: 0.41791666666666666
      confusion:
      - [0, 456, 0, 0, 0, 24]
      - [0, 0, 158, 57, 0, 265]
      - [0, 0, 29, 0, 0, 451]
      - [0, 0, 0, 0, 303, 177]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.46166666666666667
      training ACC: 0.5045833333333334
      NMI: 0.4268062730955356
      ARI: 0.18774226894481683
      detection_rate: 0.27708333333333335
      confusion:
      - [0, 422, 0, 0, 0, 58]
      - [0, 0, 35, 22, 15, 408]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 171, 309]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.3570833333333333
      training ACC: 0.40458333333333335
      NMI: 0.4066829700670689
      ARI: 0.1552917406021627
      detection_rate: 0.21125
      confusion:
      - [0, 354, 0, 30, 96, 0]
      - [0, 0, 23, 423, 0, 34]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 981b56f0f67c
- arguments:
    faults: [2, 13, 16, 17, 21]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.46125
      training ACC: 0.5058333333333334
      NMI: 0.4252425124069219
      ARI: 0.18684129783283818
      detection_rate: 0.27708333333333335
      confusion:
      - [0, 421, 0, 0, 0, 59]
      - [0, 0, 35, 22, 16, 407]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 171, 309]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.46166666666666667
      training ACC: 0.5045833333333334
      NMI: 0.4268062730955356
      ARI: 0.18774226894481683
      detection_rate: 0.27708333333333335
      confusion:
      - [0, 422, 0, 0, 0, 58]
      - [0, 0, 35, 22, 15, 408]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 171, 309]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.3570833333333333
      training ACC: 0.40458333333333335
      NMI: 0.4066829700670689
      ARI: 0.1552917406021627
      detection_rate: 0.21125
      confusion:
      - [0, 354, 0, 30, 96, 0]
      - [0, 0, 23, 423, 0, 34]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: fe02872b3d2f
- arguments:
    faults: [2, 13, 16, 17, 21]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.5445833333333333
      training ACC: 0.5029166666666667
      NMI: 0.5907638387253764
      ARI: 0.38596554537708083
      detection_rate: 0.4575
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 17, 190, 145, 96, 32]
      - [0, 0, 0, 0, 9, 471]
      - [0, 0, 0, 0, 159, 321]
      - [0, 0, 0, 0, 2, 478]
    autoencoder + k-means:
      ACC: 0.5458333333333333
      training ACC: 0.50875
      NMI: 0.5858684887333065
      ARI: 0.3867181752863496
      detection_rate: 0.46291666666666664
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 22, 189, 145, 95, 29]
      - [0, 0, 0, 0, 13, 467]
      - [0, 0, 0, 0, 164, 316]
      - [0, 0, 0, 0, 3, 477]
    k-means:
      ACC: 0.4725
      training ACC: 0.42125
      NMI: 0.5902302484281112
      ARI: 0.33134734648040765
      detection_rate: 0.36083333333333334
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 168, 161, 51, 100]
      - [0, 0, 0, 6, 0, 474]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: ef5ee80fc01f
- arguments:
    faults: [2, 13, 16, 17, 21]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.2
      training ACC: 0.2
      NMI: 0.08681622963117006
      ARI: 0.007281432363700832
      detection_rate: 0.04625
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
    autoencoder + k-means:
      ACC: 0.54125
      training ACC: 0.5066666666666667
      NMI: 0.6264726261854331
      ARI: 0.40615323893731
      detection_rate: 0.4579166666666667
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 20, 173, 27, 39, 221]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 314, 166, 0]
      - [0, 0, 0, 480, 0, 0]
    k-means:
      ACC: 0.4725
      training ACC: 0.42125
      NMI: 0.5902302484281112
      ARI: 0.33134734648040765
      detection_rate: 0.36083333333333334
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 168, 161, 51, 100]
      - [0, 0, 0, 6, 0, 474]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: f61396db53c5
- arguments:
    faults: [2, 13, 16, 17, 21]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.4608333333333333
      training ACC: 0.4945833333333333
      NMI: 0.4050135497274924
      ARI: 0.20881173897164562
      detection_rate: 0.33708333333333335
      confusion:
      - [0, 435, 0, 45, 0, 0]
      - [0, 48, 34, 263, 82, 53]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 323, 157, 0]
      - [0, 0, 0, 480, 0, 0]
    autoencoder + k-means:
      ACC: 0.47791666666666666
      training ACC: 0.5066666666666667
      NMI: 0.4196242848204715
      ARI: 0.23177989197107177
      detection_rate: 0.36791666666666667
      confusion:
      - [0, 442, 0, 38, 0, 0]
      - [0, 69, 37, 227, 94, 53]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 292, 188, 0]
      - [0, 0, 0, 480, 0, 0]
    k-means:
      ACC: 0.3908333333333333
      training ACC: 0.42125
      NMI: 0.40654277591882715
      ARI: 0.17022170308908285
      detection_rate: 0.23666666666666666
      confusion:
      - [0, 419, 0, 0, 0, 61]
      - [0, 0, 37, 72, 38, 333]
      - [0, 0, 0, 2, 0, 478]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: 5098cc6c514c
- arguments:
    faults: [2, 13, 16, 17, 21]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.5533333333333333
      training ACC: 0.5154166666666666
      NMI: 0.5958044096407811
      ARI: 0.3998757361016657
      detection_rate: 0.4795833333333333
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 6, 192, 179, 72, 31]
      - [0, 0, 0, 0, 22, 458]
      - [0, 0, 0, 0, 188, 292]
      - [0, 0, 0, 0, 12, 468]
    autoencoder + k-means:
      ACC: 0.5458333333333333
      training ACC: 0.50875
      NMI: 0.5858684887333065
      ARI: 0.3867181752863496
      detection_rate: 0.46291666666666664
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 22, 189, 145, 95, 29]
      - [0, 0, 0, 0, 13, 467]
      - [0, 0, 0, 0, 164, 316]
      - [0, 0, 0, 0, 3, 477]
    k-means:
      ACC: 0.4725
      training ACC: 0.42125
      NMI: 0.5902302484281112
      ARI: 0.33134734648040765
      detection_rate: 0.36083333333333334
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 168, 161, 51, 100]
      - [0, 0, 0, 6, 0, 474]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: 394b716264bb
- arguments:
    faults: [2, 4, 11, 13, 15]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.42
      training ACC: 0.44458333333333333
      NMI: 0.40868699400630926
      ARI: 0.19690958679740414
      detection_rate: 0.26666666666666666
      confusion:
      - [0, 444, 36, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 46, 285, 35, 84, 30]
      - [0, 0, 479, 0, 1, 0]
    autoencoder + k-means:
      ACC: 0.4275
      training ACC: 0.445
      NMI: 0.42395478540134374
      ARI: 0.20663043098641068
      detection_rate: 0.27458333333333335
      confusion:
      - [0, 449, 31, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 41, 271, 33, 97, 38]
      - [0, 0, 479, 0, 1, 0]
    k-means:
      ACC: 0.38958333333333334
      training ACC: 0.4225
      NMI: 0.4066252862314653
      ARI: 0.16993039186230527
      detection_rate: 0.23541666666666666
      confusion:
      - [0, 419, 61, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 1, 334, 71, 36, 38]
      - [0, 0, 480, 0, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: b1d6fb6365f6
- arguments:
    faults: [2, 4, 11, 13, 15]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.39958333333333335
      training ACC: 0.44083333333333335
      NMI: 0.4213907585679339
      ARI: 0.18850942391151262
      detection_rate: 0.23458333333333334
      confusion:
      - [0, 447, 0, 33, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 7, 50, 364, 32, 27]
      - [0, 0, 0, 480, 0, 0]
    autoencoder + k-means:
      ACC: 0.39791666666666664
      training ACC: 0.43666666666666665
      NMI: 0.4082136742908179
      ARI: 0.18984486134183826
      detection_rate: 0.25416666666666665
      confusion:
      - [0, 441, 0, 39, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 30, 34, 311, 34, 71]
      - [0, 0, 0, 480, 0, 0]
    k-means:
      ACC: 0.38958333333333334
      training ACC: 0.4225
      NMI: 0.4066252862314653
      ARI: 0.16993039186230527
      detection_rate: 0.23541666666666666
      confusion:
      - [0, 419, 61, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 1, 334, 71, 36, 38]
      - [0, 0, 480, 0, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 7f25b516f2f3
- arguments:
    faults: [2, 4, 12, 14, 15]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.39166666666666666
      training ACC: 0.42041666666666666
      NMI: 0.4406753971471708
      ARI: 0.17570731296287137
      detection_rate: 0.25958333333333333
      confusion:
      - [0, 355, 0, 0, 28, 97]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 64, 105, 309, 2]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    autoencoder + k-means:
      ACC: 0.3825
      training ACC: 0.41125
      NMI: 0.4392003998056647
      ARI: 0.172578523423983
      detection_rate: 0.25666666666666665
      confusion:
      - [0, 349, 0, 0, 27, 104]
      - [0, 0, 0, 0, 480, 0]
      - [0, 1, 73, 89, 317, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    k-means:
      ACC: 0.38458333333333333
      training ACC: 0.4033333333333333
      NMI: 0.4425021182346551
      ARI: 0.17477378981280825
      detection_rate: 0.25833333333333336
      confusion:
      - [0, 355, 28, 0, 97, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 312, 88, 0, 80]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: f75f4ad0786d
- arguments:
    faults: [2, 4, 12, 14, 15]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.01, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.43333333333333335
      training ACC: 0.38916666666666666
      NMI: 0.3547804534224334
      ARI: 0.2580060994838239
      detection_rate: 0.7016666666666667
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 0, 110, 207, 163]
      - [0, 0, 0, 163, 85, 232]
      - [0, 0, 0, 84, 213, 183]
      - [0, 0, 0, 85, 211, 184]
    autoencoder + k-means:
      ACC: 0.45708333333333334
      training ACC: 0.40625
      NMI: 0.5496276621069704
      ARI: 0.27597188451902804
      detection_rate: 0.31416666666666665
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 206, 137, 0, 137]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
    k-means:
      ACC: 0.46208333333333335
      training ACC: 0.43583333333333335
      NMI: 0.4597385441459759
      ARI: 0.28862088065842273
      detection_rate: 0.6483333333333333
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 243, 0, 0, 237]
      - [0, 0, 100, 141, 127, 112]
      - [0, 0, 230, 0, 0, 250]
      - [0, 0, 235, 0, 0, 245]
  twin: a8669302
  origin: a184c9e6
  checksum: 7431ec055322
- arguments:
    faults: [2, 4, 12, 14, 15]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.4554166666666667
      training ACC: 0.48125
      NMI: 0.4730225715115166
      ARI: 0.3000072991864569
      detection_rate: 0.6133333333333333
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 0, 0, 277, 203]
      - [0, 0, 148, 146, 104, 82]
      - [0, 0, 0, 0, 267, 213]
      - [0, 0, 0, 0, 280, 200]
    autoencoder + k-means:
      ACC: 0.44666666666666666
      training ACC: 0.4370833333333333
      NMI: 0.456682868480671
      ARI: 0.28560452521285756
      detection_rate: 0.635
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 0, 0, 227, 253]
      - [0, 0, 123, 137, 96, 124]
      - [0, 0, 0, 0, 218, 262]
      - [0, 0, 0, 0, 243, 237]
    k-means:
      ACC: 0.46208333333333335
      training ACC: 0.43583333333333335
      NMI: 0.4597385441459759
      ARI: 0.28862088065842273
      detection_rate: 0.6483333333333333
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 243, 0, 0, 237]
      - [0, 0, 100, 141, 127, 112]
      - [0, 0, 230, 0, 0, 250]
      - [0, 0, 235, 0, 0, 245]
  twin: a8669302
  origin: a184c9e6
  checksum: ed09d94af4eb
- arguments:
    faults: [2, 4, 12, 14, 15]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.42916666666666664
      training ACC: 0.48125
      NMI: 0.3882482400675479
      ARI: 0.23344827366346058
      detection_rate: 0.5916666666666667
      confusion:
      - [0, 456, 3, 0, 8, 13]
      - [0, 0, 0, 0, 276, 204]
      - [0, 0, 77, 101, 169, 133]
      - [0, 0, 0, 0, 260, 220]
      - [0, 0, 0, 0, 267, 213]
    autoencoder + k-means:
      ACC: 0.3983333333333333
      training ACC: 0.4370833333333333
      NMI: 0.3290746365033097
      ARI: 0.18007517026769992
      detection_rate: 0.6095833333333334
      confusion:
      - [0, 408, 0, 0, 52, 20]
      - [0, 0, 0, 0, 225, 255]
      - [0, 0, 76, 71, 170, 163]
      - [0, 0, 0, 0, 229, 251]
      - [0, 0, 0, 0, 232, 248]
    k-means:
      ACC: 0.4116666666666667
      training ACC: 0.43583333333333335
      NMI: 0.329282083374549
      ARI: 0.18163537989107534
      detection_rate: 0.605
      confusion:
      - [0, 410, 26, 0, 0, 44]
      - [0, 0, 255, 0, 0, 225]
      - [0, 0, 166, 69, 77, 168]
      - [0, 0, 223, 0, 0, 257]
      - [0, 0, 226, 0, 0, 254]
  twin: a8669302
  origin: a184c9e6
  checksum: f5035b525262
- arguments:
    faults: [2, 4, 12, 14, 15]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.39875
      training ACC: 0.4379166666666667
      NMI: 0.3320419379104422
      ARI: 0.18206244530123852
      detection_rate: 0.6129166666666667
      confusion:
      - [0, 409, 0, 0, 52, 19]
      - [0, 0, 0, 0, 226, 254]
      - [0, 0, 79, 73, 169, 159]
      - [0, 0, 0, 0, 229, 251]
      - [0, 0, 0, 0, 234, 246]
    autoencoder + k-means:
      ACC: 0.3983333333333333
      training ACC: 0.4370833333333333
      NMI: 0.3290746365033097
      ARI: 0.18007517026769992
      detection_rate: 0.6095833333333334
      confusion:
      - [0, 408, 0, 0, 52, 20]
      - [0, 0, 0, 0, 225, 255]
      - [0, 0, 76, 71, 170, 163]
      - [0, 0, 0, 0, 229, 251]
      - [0, 0, 0, 0, 232, 248]
    k-means:
      ACC: 0.4116666666666667
      training ACC: 0.43583333333333335
      NMI: 0.329282083374549
      ARI: 0.18163537989107534
      detection_rate: 0.605
      confusion:
      - [0, 410, 26, 0, 0, 44]
      - [0, 0, 255, 0, 0, 225]
      - [0, 0, 166, 69, 77, 168]
      - [0, 0, 223, 0, 0, 257]
      - [0, 0, 226, 0, 0, 254]
  twin: a8669302
  origin: a184c9e6
  checksum: 7f44a74b0bf7
- arguments:
    faults: [2, 4, 12, 14, 15]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.47458333333333336
      training ACC: 0.5104166666666666
      NMI: 0.4848184409175571
      ARI: 0.3064453791804649
      detection_rate: 0.44125
      confusion:
      - [0, 396, 25, 0, 59, 0]
      - [0, 0, 479, 0, 1, 0]
      - [0, 0, 68, 75, 290, 47]
      - [0, 0, 291, 0, 189, 0]
      - [0, 0, 478, 0, 2, 0]
    autoencoder + k-means:
      ACC: 0.45875
      training ACC: 0.49416666666666664
      NMI: 0.4321603234107246
      ARI: 0.24577667314077967
      detection_rate: 0.4008333333333333
      confusion:
      - [0, 383, 23, 0, 74, 0]
      - [0, 0, 477, 0, 3, 0]
      - [0, 0, 153, 67, 218, 42]
      - [0, 0, 306, 0, 174, 0]
      - [0, 0, 479, 0, 1, 0]
    k-means:
      ACC: 0.38458333333333333
      training ACC: 0.4033333333333333
      NMI: 0.4425021182346551
      ARI: 0.17477378981280825
      detection_rate: 0.25833333333333336
      confusion:
      - [0, 355, 28, 0, 97, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 312, 88, 0, 80]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 2d5c0b48c4fa
- arguments:
    faults: [2, 4, 12, 14, 15]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.4741666666666667
      training ACC: 0.41625
      NMI: 0.5713169393752054
      ARI: 0.30050625399014796
      detection_rate: 0.3333333333333333
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 139, 178, 160, 3]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    autoencoder + k-means:
      ACC: 0.47208333333333335
      training ACC: 0.41125
      NMI: 0.5641652810819845
      ARI: 0.29836807662924614
      detection_rate: 0.3329166666666667
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 3, 137, 173, 161, 6]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    k-means:
      ACC: 0.46166666666666667
      training ACC: 0.4033333333333333
      NMI: 0.5520021530417397
      ARI: 0.27850251094484496
      detection_rate: 0.31625
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 201, 148, 0, 131]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: fa13b41f4f02
- arguments:
    faults: [2, 5, 12, 14, 15]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.4533333333333333
      training ACC: 0.48291666666666666
      NMI: 0.4325335441201708
      ARI: 0.22747570736566364
      detection_rate: 0.33791666666666664
      confusion:
      - [0, 450, 1, 0, 0, 29]
      - [0, 0, 40, 61, 28, 351]
      - [0, 0, 81, 118, 32, 249]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.42833333333333334
      training ACC: 0.4554166666666667
      NMI: 0.3976374101588554
      ARI: 0.19345086952154375
      detection_rate: 0.32208333333333333
      confusion:
      - [0, 419, 0, 0, 0, 61]
      - [0, 0, 39, 56, 37, 348]
      - [0, 0, 93, 90, 39, 258]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.4295833333333333
      training ACC: 0.455
      NMI: 0.315010363813131
      ARI: 0.18561275298998833
      detection_rate: 0.615
      confusion:
      - [0, 410, 0, 0, 37, 33]
      - [0, 0, 32, 55, 174, 219]
      - [0, 0, 69, 92, 156, 163]
      - [0, 0, 0, 0, 234, 246]
      - [0, 0, 0, 0, 217, 263]
  twin: a8669302
  origin: a184c9e6
  checksum: ec862c20ae51
- arguments:
    faults: [2, 5, 12, 14, 15]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.45708333333333334
      training ACC: 0.50125
      NMI: 0.3614558892753528
      ARI: 0.23355842213026318
      detection_rate: 0.6470833333333333
      confusion:
      - [0, 447, 0, 0, 18, 15]
      - [0, 0, 63, 64, 182, 171]
      - [0, 0, 83, 104, 169, 124]
      - [0, 0, 0, 0, 213, 267]
      - [0, 0, 0, 0, 210, 270]
    autoencoder + k-means:
      ACC: 0.4266666666666667
      training ACC: 0.4508333333333333
      NMI: 0.31894545952868764
      ARI: 0.18932531438876757
      detection_rate: 0.585
      confusion:
      - [0, 416, 0, 0, 43, 21]
      - [0, 0, 43, 33, 159, 245]
      - [0, 0, 81, 66, 154, 179]
      - [0, 0, 0, 0, 214, 266]
      - [0, 0, 0, 0, 195, 285]
    k-means:
      ACC: 0.4295833333333333
      training ACC: 0.455
      NMI: 0.315010363813131
      ARI: 0.18561275298998833
      detection_rate: 0.615
      confusion:
      - [0, 410, 0, 0, 37, 33]
      - [0, 0, 32, 55, 174, 219]
      - [0, 0, 69, 92, 156, 163]
      - [0, 0, 0, 0, 234, 246]
      - [0, 0, 0, 0, 217, 263]
  twin: a8669302
  origin: a184c9e6
  checksum: 349dcfb81694
- arguments:
    faults: [2, 5, 12, 14, 15]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.45666666666666667
      training ACC: 0.43625
      NMI: 0.5700789586649712
      ARI: 0.30232548036536283
      detection_rate: 0.34
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 67, 136, 133, 144]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.4554166666666667
      training ACC: 0.43666666666666665
      NMI: 0.5850990042311719
      ARI: 0.3184788066112624
      detection_rate: 0.35208333333333336
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 95, 133, 137, 115]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.4554166666666667
      training ACC: 0.42
      NMI: 0.5538892892901821
      ARI: 0.28050797688204615
      detection_rate: 0.3179166666666667
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 150, 133, 197, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: e26bd37fded7
- arguments:
    faults: [2, 5, 12, 14, 15]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.2
      training ACC: 0.2
      NMI: 0.05206489493508162
      ARI: 0.0022134038624572797
      detection_rate: 0.0275
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
    autoencoder + k-means:
      ACC: 0.5529166666666666
      training ACC: 0.5129166666666667
      NMI: 0.5843086416150215
      ARI: 0.3626192233613716
      detection_rate: 0.44125
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 0, 0, 1, 479]
      - [0, 0, 127, 193, 72, 88]
      - [0, 0, 0, 0, 180, 300]
      - [0, 0, 0, 0, 6, 474]
    k-means:
      ACC: 0.4554166666666667
      training ACC: 0.42
      NMI: 0.5538892892901821
      ARI: 0.28050797688204615
      detection_rate: 0.3179166666666667
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 150, 133, 197, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: c91fc36258fa
- arguments:
    faults: [3, 6, 9, 10, 18]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.46625
      training ACC: 0.4666666666666667
      NMI: 0.3943218756899512
      ARI: 0.24045564602562333
      detection_rate: 0.64875
      confusion:
      - [0, 0, 0, 234, 246, 0]
      - [0, 0, 401, 55, 24, 0]
      - [0, 0, 0, 210, 270, 0]
      - [0, 0, 0, 230, 250, 0]
      - [0, 34, 0, 114, 74, 258]
    autoencoder + k-means:
      ACC: 0.47
      training ACC: 0.46875
      NMI: 0.3975070643912125
      ARI: 0.24209649078488457
      detection_rate: 0.6575
      confusion:
      - [0, 0, 0, 228, 252, 0]
      - [0, 0, 399, 59, 22, 0]
      - [0, 0, 0, 206, 274, 0]
      - [0, 0, 0, 214, 266, 0]
      - [0, 41, 0, 115, 67, 257]
    k-means:
      ACC: 0.47041666666666665
      training ACC: 0.46625
      NMI: 0.3999704892462202
      ARI: 0.24737369572107712
      detection_rate: 0.6258333333333334
      confusion:
      - [0, 216, 0, 0, 264, 0]
      - [0, 43, 408, 0, 29, 0]
      - [0, 205, 0, 0, 275, 0]
      - [0, 233, 0, 0, 247, 0]
      - [0, 101, 0, 38, 83, 258]
  twin: a8669302
  origin: a184c9e6
  checksum: cc50be0bc630
- arguments:
    faults: [3, 6, 9, 10, 18]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.4583333333333333
      training ACC: 0.4454166666666667
      NMI: 0.5179831528625268
      ARI: 0.2609665376688247
      detection_rate: 0.33375
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 19, 363, 0, 98, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 140, 0, 60, 23, 257]
    autoencoder + k-means:
      ACC: 0.45625
      training ACC: 0.44375
      NMI: 0.4901894720162197
      ARI: 0.2412861408607355
      detection_rate: 0.32083333333333336
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 37, 362, 0, 81, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 153, 0, 44, 30, 253]
    k-means:
      ACC: 0.47041666666666665
      training ACC: 0.46625
      NMI: 0.3999704892462202
      ARI: 0.24737369572107712
      detection_rate: 0.6258333333333334
      confusion:
      - [0, 216, 0, 0, 264, 0]
      - [0, 43, 408, 0, 29, 0]
      - [0, 205, 0, 0, 275, 0]
      - [0, 233, 0, 0, 247, 0]
      - [0, 101, 0, 38, 83, 258]
  twin: a8669302
  origin: a184c9e6
  checksum: 9a4be3438e28
- arguments:
    faults: [3, 6, 9, 10, 18]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.40708333333333335
      training ACC: 0.4483333333333333
      NMI: 0.6430354818875181
      ARI: 0.49304819010909995
      detection_rate: 0.6245833333333334
      confusion:
      - [0, 189, 0, 291, 0, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 172, 0, 308, 0, 0]
      - [0, 178, 0, 302, 0, 0]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.6
      training ACC: 0.4429166666666667
      NMI: 0.7424834172925051
      ARI: 0.4823419405883622
      detection_rate: 0.4
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.6
      training ACC: 0.45416666666666666
      NMI: 0.7424834172925051
      ARI: 0.4823419405883622
      detection_rate: 0.4
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: e21dc67f4ecc
- arguments:
    faults: [3, 6, 9, 10, 18]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.4633333333333333
      training ACC: 0.45208333333333334
      NMI: 0.5124634021989458
      ARI: 0.24655653407273176
      detection_rate: 0.31833333333333336
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 30, 374, 76, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 166, 0, 0, 56, 258]
    autoencoder + k-means:
      ACC: 0.45625
      training ACC: 0.4429166666666667
      NMI: 0.4967749390805245
      ARI: 0.23084463494943713
      detection_rate: 0.30875
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 36, 361, 83, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 183, 0, 0, 43, 254]
    k-means:
      ACC: 0.4666666666666667
      training ACC: 0.45416666666666666
      NMI: 0.4857624691569942
      ARI: 0.23463094311384983
      detection_rate: 0.30583333333333335
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 67, 413, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 159, 0, 55, 39, 227]
  twin: a8669302
  origin: a184c9e6
  checksum: 00592e7e2631
- arguments:
    faults: [3, 6, 9, 10, 18]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.5966666666666667
      training ACC: 0.47208333333333335
      NMI: 0.6388865232674062
      ARI: 0.4937637632395438
      detection_rate: 0.7125
      confusion:
      - [0, 0, 0, 226, 254, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 228, 252, 0]
      - [0, 0, 0, 236, 244, 0]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.60125
      training ACC: 0.46875
      NMI: 0.639046144554436
      ARI: 0.49367542149682514
      detection_rate: 0.7204166666666667
      confusion:
      - [0, 0, 0, 228, 252, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 223, 257, 0]
      - [0, 0, 0, 220, 260, 0]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.6004166666666667
      training ACC: 0.46625
      NMI: 0.6388972828552154
      ARI: 0.493869395976809
      detection_rate: 0.6904166666666667
      confusion:
      - [0, 237, 0, 0, 243, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 224, 0, 0, 256, 0]
      - [0, 236, 0, 0, 244, 0]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: b83f77fc49cf
- arguments:
    faults: [3, 6, 9, 10, 18]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.5983333333333334
      training ACC: 0.48333333333333334
      NMI: 0.6387690377056054
      ARI: 0.493685607029464
      detection_rate: 0.7083333333333334
      confusion:
      - [0, 0, 0, 234, 246, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 231, 249, 0]
      - [0, 0, 0, 235, 245, 0]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.60125
      training ACC: 0.46875
      NMI: 0.639046144554436
      ARI: 0.49367542149682514
      detection_rate: 0.7204166666666667
      confusion:
      - [0, 0, 0, 228, 252, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 223, 257, 0]
      - [0, 0, 0, 220, 260, 0]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.6004166666666667
      training ACC: 0.46625
      NMI: 0.6388972828552154
      ARI: 0.493869395976809
      detection_rate: 0.6904166666666667
      confusion:
      - [0, 237, 0, 0, 243, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 224, 0, 0, 256, 0]
      - [0, 236, 0, 0, 244, 0]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: b17b4f089791
- arguments:
    faults: [3, 6, 9, 11, 18]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.5991666666666666
      training ACC: 0.48
      NMI: 0.6391897633654592
      ARI: 0.49435759314601846
      detection_rate: 0.6904166666666667
      confusion:
      - [0, 239, 0, 241, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 241, 0, 239, 0, 0]
      - [0, 217, 0, 263, 0, 0]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.5925
      training ACC: 0.46625
      NMI: 0.639286130856712
      ARI: 0.4940022452377198
      detection_rate: 0.6783333333333333
      confusion:
      - [0, 0, 0, 252, 228, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 251, 229, 0]
      - [0, 0, 0, 269, 211, 0]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.6079166666666667
      training ACC: 0.46708333333333335
      NMI: 0.6391329559781027
      ARI: 0.4943869566222441
      detection_rate: 0.70125
      confusion:
      - [0, 245, 0, 235, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 226, 0, 254, 0, 0]
      - [0, 252, 0, 228, 0, 0]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: 7c3d22fb1553
- arguments:
    faults: [3, 6, 9, 11, 18]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.50875
      training ACC: 0.495
      NMI: 0.5097722817484905
      ARI: 0.2776771536228045
      detection_rate: 0.3908333333333333
      confusion:
      - [0, 0, 0, 479, 1, 0]
      - [0, 93, 370, 17, 0, 0]
      - [0, 0, 0, 478, 2, 0]
      - [0, 0, 0, 365, 115, 0]
      - [0, 20, 0, 123, 79, 258]
    autoencoder + k-means:
      ACC: 0.46041666666666664
      training ACC: 0.44625
      NMI: 0.4980479958390702
      ARI: 0.24752040117934504
      detection_rate: 0.3229166666666667
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 32, 370, 0, 78, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 153, 0, 46, 26, 255]
    k-means:
      ACC: 0.4845833333333333
      training ACC: 0.46708333333333335
      NMI: 0.4009635862594389
      ARI: 0.24890347475065264
      detection_rate: 0.6275
      confusion:
      - [0, 221, 0, 259, 0, 0]
      - [0, 38, 411, 31, 0, 0]
      - [0, 207, 0, 273, 0, 0]
      - [0, 234, 0, 246, 0, 0]
      - [0, 101, 0, 85, 36, 258]
  twin: a8669302
  origin: a184c9e6
  checksum: 541ad8b99d6a
- arguments:
    faults: [3, 6, 9, 11, 18]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.4608333333333333
      training ACC: 0.45458333333333334
      NMI: 0.531440127794276
      ARI: 0.25751788428941363
      detection_rate: 0.32708333333333334
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 15, 364, 0, 101, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 160, 0, 58, 0, 262]
    autoencoder + k-means:
      ACC: 0.4508333333333333
      training ACC: 0.4425
      NMI: 0.5041192771360339
      ARI: 0.23313951089854135
      detection_rate: 0.3125
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 28, 348, 0, 104, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 182, 0, 44, 0, 254]
    k-means:
      ACC: 0.46708333333333335
      training ACC: 0.45416666666666666
      NMI: 0.4862107350817056
      ARI: 0.23511201690910544
      detection_rate: 0.30583333333333335
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 66, 414, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 160, 0, 54, 39, 227]
  twin: a8669302
  origin: a184c9e6
  checksum: e0bc0fe9eb35
- arguments:
    faults: [3, 6, 9, 11, 18]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.4033333333333333
      training ACC: 0.4708333333333333
      NMI: 0.6391829646385437
      ARI: 0.4938556659992036
      detection_rate: 0.72125
      confusion:
      - [0, 0, 0, 249, 231, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 0, 265, 215, 0]
      - [0, 0, 0, 257, 223, 0]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.6
      training ACC: 0.44083333333333335
      NMI: 0.7424834172925051
      ARI: 0.4823419405883622
      detection_rate: 0.4
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.6
      training ACC: 0.45416666666666666
      NMI: 0.7424834172925051
      ARI: 0.4823419405883622
      detection_rate: 0.4
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: cfc08459077e
- arguments:
    faults: [3, 6, 9, 11, 18]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.4608333333333333
      training ACC: 0.45125
      NMI: 0.522209111239743
      ARI: 0.2510983693500754
      detection_rate: 0.32208333333333333
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 20, 368, 0, 92, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 167, 0, 55, 0, 258]
    autoencoder + k-means:
      ACC: 0.4508333333333333
      training ACC: 0.4425
      NMI: 0.5041192771360339
      ARI: 0.23313951089854135
      detection_rate: 0.3125
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 28, 348, 0, 104, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 182, 0, 44, 0, 254]
    k-means:
      ACC: 0.46708333333333335
      training ACC: 0.45416666666666666
      NMI: 0.4862107350817056
      ARI: 0.23511201690910544
      detection_rate: 0.30583333333333335
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 66, 414, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 160, 0, 54, 39, 227]
  twin: a8669302
  origin: a184c9e6
  checksum: 3ee6a391ec28
- arguments:
    faults: [3, 6, 9, 11, 18]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.6
      training ACC: 0.44916666666666666
      NMI: 0.7424834172925051
      ARI: 0.4823419405883622
      detection_rate: 0.4
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.6
      training ACC: 0.44625
      NMI: 0.7424834172925051
      ARI: 0.4823419405883622
      detection_rate: 0.4
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.6079166666666667
      training ACC: 0.46708333333333335
      NMI: 0.6391329559781027
      ARI: 0.4943869566222441
      detection_rate: 0.70125
      confusion:
      - [0, 245, 0, 235, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 226, 0, 254, 0, 0]
      - [0, 252, 0, 228, 0, 0]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: ee1f7f5018cc
- arguments:
    faults: [3, 8, 9, 10, 18]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.38708333333333333
      training ACC: 0.3745833333333333
      NMI: 0.24502981640960275
      ARI: 0.10640648551332964
      detection_rate: 0.6066666666666667
      confusion:
      - [0, 250, 0, 230, 0, 0]
      - [0, 158, 175, 147, 0, 0]
      - [0, 228, 0, 252, 0, 0]
      - [0, 234, 1, 245, 0, 0]
      - [0, 74, 64, 62, 28, 252]
    autoencoder + k-means:
      ACC: 0.3670833333333333
      training ACC: 0.36375
      NMI: 0.22812271662242548
      ARI: 0.09239344473593827
      detection_rate: 0.5954166666666667
      confusion:
      - [0, 247, 0, 233, 0, 0]
      - [0, 173, 136, 171, 0, 0]
      - [0, 234, 0, 246, 0, 0]
      - [0, 238, 0, 242, 0, 0]
      - [0, 79, 55, 67, 27, 252]
    k-means:
      ACC: 0.345
      training ACC: 0.33958333333333335
      NMI: 0.3104103817420809
      ARI: 0.10366567872054681
      detection_rate: 0.22791666666666666
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 290, 94, 0, 96, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 123, 27, 39, 37, 254]
  twin: a8669302
  origin: a184c9e6
  checksum: e0b2dd7b39ef
- arguments:
    faults: [3, 8, 9, 10, 18]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.35833333333333334
      training ACC: 0.37166666666666665
      NMI: 0.24638128733797465
      ARI: 0.10808529964743643
      detection_rate: 0.6079166666666667
      confusion:
      - [0, 266, 0, 0, 214, 0]
      - [0, 120, 116, 80, 164, 0]
      - [0, 248, 0, 0, 232, 0]
      - [0, 250, 2, 0, 228, 0]
      - [0, 57, 77, 33, 63, 250]
    autoencoder + k-means:
      ACC: 0.3416666666666667
      training ACC: 0.3358333333333333
      NMI: 0.20606544642224683
      ARI: 0.07967343912942673
      detection_rate: 0.5495833333333333
      confusion:
      - [0, 279, 0, 0, 201, 0]
      - [0, 180, 79, 5, 216, 0]
      - [0, 256, 0, 0, 224, 0]
      - [0, 268, 0, 0, 212, 0]
      - [0, 98, 28, 38, 66, 250]
    k-means:
      ACC: 0.345
      training ACC: 0.33958333333333335
      NMI: 0.3104103817420809
      ARI: 0.10366567872054681
      detection_rate: 0.22791666666666666
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 290, 94, 0, 96, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 123, 27, 39, 37, 254]
  twin: a8669302
  origin: a184c9e6
  checksum: 808e8d8121d9
- arguments:
    faults: [3, 8, 9, 10, 18]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.46958333333333335
      training ACC: 0.37958333333333333
      NMI: 0.35277569334218106
      ARI: 0.28147790948554413
      detection_rate: 0.7533333333333333
      confusion:
      - [0, 184, 36, 158, 102, 0]
      - [0, 50, 163, 106, 161, 0]
      - [0, 208, 30, 160, 82, 0]
      - [0, 150, 68, 122, 140, 0]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.42333333333333334
      training ACC: 0.3329166666666667
      NMI: 0.4831706221715893
      ARI: 0.2166154154866558
      detection_rate: 0.23166666666666666
      confusion:
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 56, 20, 404, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.4241666666666667
      training ACC: 0.33125
      NMI: 0.48271752971933457
      ARI: 0.21706670381198806
      detection_rate: 0.23333333333333334
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 400, 58, 8, 14, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: 3c81ec3914f5
- arguments:
    faults: [3, 8, 9, 10, 18]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.34625
      training ACC: 0.33791666666666664
      NMI: 0.2967185849208967
      ARI: 0.09710995807616195
      detection_rate: 0.22208333333333333
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 294, 103, 69, 14, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 133, 15, 44, 40, 248]
    autoencoder + k-means:
      ACC: 0.3408333333333333
      training ACC: 0.3329166666666667
      NMI: 0.27561473770839
      ARI: 0.07966260169397718
      detection_rate: 0.19458333333333333
      confusion:
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 104, 37, 339, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 22, 15, 55, 154, 234]
    k-means:
      ACC: 0.33791666666666664
      training ACC: 0.33125
      NMI: 0.2837008625014308
      ARI: 0.08422477831782044
      detection_rate: 0.19541666666666666
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 356, 97, 8, 19, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 135, 11, 50, 50, 234]
  twin: a8669302
  origin: a184c9e6
  checksum: 584ab68535a1
- arguments:
    faults: [3, 8, 9, 10, 18]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.49
      training ACC: 0.37875
      NMI: 0.44525854280496674
      ARI: 0.2821622004024618
      detection_rate: 0.6483333333333333
      confusion:
      - [0, 243, 0, 237, 0, 0]
      - [0, 123, 212, 145, 0, 0]
      - [0, 239, 0, 241, 0, 0]
      - [0, 239, 0, 241, 0, 0]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.45958333333333334
      training ACC: 0.36375
      NMI: 0.415421744190499
      ARI: 0.2535431214071147
      detection_rate: 0.6175
      confusion:
      - [0, 248, 0, 232, 0, 0]
      - [0, 169, 139, 172, 0, 0]
      - [0, 244, 0, 236, 0, 0]
      - [0, 257, 0, 223, 0, 0]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.41875
      training ACC: 0.33958333333333335
      NMI: 0.497204957955294
      ARI: 0.2266912775466153
      detection_rate: 0.255
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 348, 45, 0, 87, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: 952f8fcc1e5c
- arguments:
    faults: [3, 8, 9, 10, 18]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.5116666666666667
      training ACC: 0.39375
      NMI: 0.46601923694145897
      ARI: 0.31105898714715535
      detection_rate: 0.6183333333333333
      confusion:
      - [0, 273, 0, 207, 0, 0]
      - [0, 106, 264, 105, 5, 0]
      - [0, 269, 0, 211, 0, 0]
      - [0, 268, 5, 207, 0, 0]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.45958333333333334
      training ACC: 0.36375
      NMI: 0.415421744190499
      ARI: 0.2535431214071147
      detection_rate: 0.6175
      confusion:
      - [0, 248, 0, 232, 0, 0]
      - [0, 169, 139, 172, 0, 0]
      - [0, 244, 0, 236, 0, 0]
      - [0, 257, 0, 223, 0, 0]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.41875
      training ACC: 0.33958333333333335
      NMI: 0.497204957955294
      ARI: 0.2266912775466153
      detection_rate: 0.255
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 348, 45, 0, 87, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: c35465557ec2
- arguments:
    faults: [3, 8, 9, 11, 18]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.3458333333333333
      training ACC: 0.3541666666666667
      NMI: 0.2596419364535387
      ARI: 0.11576868248055942
      detection_rate: 0.6120833333333333
      confusion:
      - [0, 236, 0, 0, 244, 0]
      - [0, 103, 117, 111, 149, 0]
      - [0, 224, 0, 0, 256, 0]
      - [0, 257, 0, 0, 223, 0]
      - [0, 65, 61, 41, 59, 254]
    autoencoder + k-means:
      ACC: 0.32708333333333334
      training ACC: 0.3408333333333333
      NMI: 0.20914816049440912
      ARI: 0.07994905886397176
      detection_rate: 0.57625
      confusion:
      - [0, 234, 0, 0, 246, 0]
      - [0, 164, 89, 15, 212, 0]
      - [0, 226, 0, 0, 254, 0]
      - [0, 252, 0, 0, 228, 0]
      - [0, 70, 50, 49, 77, 234]
    k-means:
      ACC: 0.3075
      training ACC: 0.31583333333333335
      NMI: 0.20415041702286754
      ARI: 0.0786339468487296
      detection_rate: 0.5591666666666667
      confusion:
      - [0, 221, 0, 0, 259, 0]
      - [0, 196, 44, 19, 221, 0]
      - [0, 209, 0, 0, 271, 0]
      - [0, 241, 0, 0, 239, 0]
      - [0, 68, 58, 52, 68, 234]
  twin: a8669302
  origin: a184c9e6
  checksum: 1683ab1eb9f0
- arguments:
    faults: [3, 8, 9, 11, 18]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.43
      training ACC: 0.355
      NMI: 0.4033672211631326
      ARI: 0.24372335780969237
      detection_rate: 0.6395833333333333
      confusion:
      - [0, 253, 0, 0, 227, 0]
      - [0, 179, 81, 36, 184, 0]
      - [0, 244, 0, 0, 236, 0]
      - [0, 262, 0, 0, 218, 0]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.42041666666666666
      training ACC: 0.33791666666666664
      NMI: 0.38829256049939437
      ARI: 0.2343814039049108
      detection_rate: 0.5608333333333333
      confusion:
      - [0, 215, 0, 0, 265, 0]
      - [0, 164, 47, 11, 258, 0]
      - [0, 216, 0, 0, 264, 0]
      - [0, 213, 0, 0, 267, 0]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.40291666666666665
      training ACC: 0.31583333333333335
      NMI: 0.3807727789103057
      ARI: 0.23226149460595347
      detection_rate: 0.6016666666666667
      confusion:
      - [0, 239, 0, 0, 241, 0]
      - [0, 215, 19, 14, 232, 0]
      - [0, 226, 0, 0, 254, 0]
      - [0, 251, 0, 0, 229, 0]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: 58ff378b56e0
- arguments:
    faults: [3, 8, 9, 11, 18]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.35833333333333334
      training ACC: 0.38375
      NMI: 0.27414584876112885
      ARI: 0.12683544971382954
      detection_rate: 0.6091666666666666
      confusion:
      - [0, 233, 0, 0, 247, 0]
      - [0, 88, 138, 114, 140, 0]
      - [0, 220, 0, 0, 260, 0]
      - [0, 247, 0, 0, 233, 0]
      - [0, 55, 49, 62, 58, 256]
    autoencoder + k-means:
      ACC: 0.3304166666666667
      training ACC: 0.33791666666666664
      NMI: 0.20259465005087027
      ARI: 0.07485162193292054
      detection_rate: 0.5420833333333334
      confusion:
      - [0, 205, 0, 0, 275, 0]
      - [0, 160, 89, 26, 205, 0]
      - [0, 203, 0, 0, 277, 0]
      - [0, 212, 0, 0, 268, 0]
      - [0, 97, 26, 52, 74, 231]
    k-means:
      ACC: 0.3075
      training ACC: 0.31583333333333335
      NMI: 0.20415041702286754
      ARI: 0.0786339468487296
      detection_rate: 0.5591666666666667
      confusion:
      - [0, 221, 0, 0, 259, 0]
      - [0, 196, 44, 19, 221, 0]
      - [0, 209, 0, 0, 271, 0]
      - [0, 241, 0, 0, 239, 0]
      - [0, 68, 58, 52, 68, 234]
  twin: a8669302
  origin: a184c9e6
  checksum: 12316134e2e3
- arguments:
    faults: [3, 8, 9, 11, 18]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.01, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.44708333333333333
      training ACC: 0.3545833333333333
      NMI: 0.41844218410195355
      ARI: 0.253996945857401
      detection_rate: 0.6479166666666667
      confusion:
      - [0, 0, 0, 227, 253, 0]
      - [0, 68, 95, 168, 149, 0]
      - [0, 0, 0, 234, 246, 0]
      - [0, 0, 0, 216, 264, 0]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.42041666666666666
      training ACC: 0.33791666666666664
      NMI: 0.38829256049939437
      ARI: 0.2343814039049108
      detection_rate: 0.5608333333333333
      confusion:
      - [0, 215, 0, 0, 265, 0]
      - [0, 164, 47, 11, 258, 0]
      - [0, 216, 0, 0, 264, 0]
      - [0, 213, 0, 0, 267, 0]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.40291666666666665
      training ACC: 0.31583333333333335
      NMI: 0.3807727789103057
      ARI: 0.23226149460595347
      detection_rate: 0.6016666666666667
      confusion:
      - [0, 239, 0, 0, 241, 0]
      - [0, 215, 19, 14, 232, 0]
      - [0, 226, 0, 0, 254, 0]
      - [0, 251, 0, 0, 229, 0]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: afb35746c43b
- arguments:
    faults: [3, 8, 9, 11, 18]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.36541666666666667
      training ACC: 0.3779166666666667
      NMI: 0.3085116514926575
      ARI: 0.15625176137894475
      detection_rate: 0.6466666666666666
      confusion:
      - [0, 244, 0, 0, 236, 0]
      - [0, 68, 161, 166, 85, 0]
      - [0, 222, 0, 0, 258, 0]
      - [0, 256, 0, 0, 224, 0]
      - [0, 59, 70, 58, 45, 248]
    autoencoder + k-means:
      ACC: 0.32708333333333334
      training ACC: 0.3408333333333333
      NMI: 0.20914816049440912
      ARI: 0.07994905886397176
      detection_rate: 0.57625
      confusion:
      - [0, 234, 0, 0, 246, 0]
      - [0, 164, 89, 15, 212, 0]
      - [0, 226, 0, 0, 254, 0]
      - [0, 252, 0, 0, 228, 0]
      - [0, 70, 50, 49, 77, 234]
    k-means:
      ACC: 0.3075
      training ACC: 0.31583333333333335
      NMI: 0.20415041702286754
      ARI: 0.0786339468487296
      detection_rate: 0.5591666666666667
      confusion:
      - [0, 221, 0, 0, 259, 0]
      - [0, 196, 44, 19, 221, 0]
      - [0, 209, 0, 0, 271, 0]
      - [0, 241, 0, 0, 239, 0]
      - [0, 68, 58, 52, 68, 234]
  twin: a8669302
  origin: a184c9e6
  checksum: 849b1027a0a1
- arguments:
    faults: [3, 8, 9, 11, 18]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.515
      training ACC: 0.40541666666666665
      NMI: 0.536151515448784
      ARI: 0.36574961551275764
      detection_rate: 0.625
      confusion:
      - [0, 283, 0, 197, 0, 0]
      - [0, 43, 267, 39, 131, 0]
      - [0, 274, 0, 206, 0, 0]
      - [0, 300, 0, 180, 0, 0]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.42041666666666666
      training ACC: 0.33791666666666664
      NMI: 0.38829256049939437
      ARI: 0.2343814039049108
      detection_rate: 0.5608333333333333
      confusion:
      - [0, 215, 0, 0, 265, 0]
      - [0, 164, 47, 11, 258, 0]
      - [0, 216, 0, 0, 264, 0]
      - [0, 213, 0, 0, 267, 0]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.40291666666666665
      training ACC: 0.31583333333333335
      NMI: 0.3807727789103057
      ARI: 0.23226149460595347
      detection_rate: 0.6016666666666667
      confusion:
      - [0, 239, 0, 0, 241, 0]
      - [0, 215, 19, 14, 232, 0]
      - [0, 226, 0, 0, 254, 0]
      - [0, 251, 0, 0, 229, 0]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: 2938578dcb38
- arguments:
    faults: [3, 8, 9, 11, 18]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.32666666666666666
      training ACC: 0.34125
      NMI: 0.20889642911429593
      ARI: 0.07976416689513144
      detection_rate: 0.57
      confusion:
      - [0, 230, 0, 0, 250, 0]
      - [0, 161, 88, 15, 216, 0]
      - [0, 223, 0, 0, 257, 0]
      - [0, 248, 0, 0, 232, 0]
      - [0, 70, 50, 49, 77, 234]
    autoencoder + k-means:
      ACC: 0.32708333333333334
      training ACC: 0.3408333333333333
      NMI: 0.20914816049440912
      ARI: 0.07994905886397176
      detection_rate: 0.57625
      confusion:
      - [0, 234, 0, 0, 246, 0]
      - [0, 164, 89, 15, 212, 0]
      - [0, 226, 0, 0, 254, 0]
      - [0, 252, 0, 0, 228, 0]
      - [0, 70, 50, 49, 77, 234]
    k-means:
      ACC: 0.3075
      training ACC: 0.31583333333333335
      NMI: 0.20415041702286754
      ARI: 0.0786339468487296
      detection_rate: 0.5591666666666667
      confusion:
      - [0, 221, 0, 0, 259, 0]
      - [0, 196, 44, 19, 221, 0]
      - [0, 209, 0, 0, 271, 0]
      - [0, 241, 0, 0, 239, 0]
      - [0, 68, 58, 52, 68, 234]
  twin: a8669302
  origin: a184c9e6
  checksum: 6068e8a8f55a
- arguments:
    faults: [3, 8, 9, 11, 18]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.4633333333333333
      training ACC: 0.36666666666666664
      NMI: 0.5194059221536828
      ARI: 0.24933032755743179
      detection_rate: 0.28625
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 275, 152, 53, 0, 0]
      - [0, 479, 1, 0, 0, 0]
      - [0, 479, 1, 0, 0, 0]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.45458333333333334
      training ACC: 0.3591666666666667
      NMI: 0.5132648446461069
      ARI: 0.24182351842890565
      detection_rate: 0.2775
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 295, 131, 54, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 479, 1, 0, 0, 0]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.4216666666666667
      training ACC: 0.34875
      NMI: 0.38444515864256046
      ARI: 0.23387235522597122
      detection_rate: 0.5804166666666667
      confusion:
      - [0, 265, 0, 0, 215, 0]
      - [0, 216, 39, 0, 225, 0]
      - [0, 274, 0, 0, 206, 0]
      - [0, 252, 0, 0, 228, 0]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: a4e7082377e5
- arguments:
    faults: [3, 8, 9, 11, 18]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.36291666666666667
      training ACC: 0.3670833333333333
      NMI: 0.22271212283085168
      ARI: 0.09072539697526842
      detection_rate: 0.60875
      confusion:
      - [0, 247, 0, 0, 233, 0]
      - [0, 164, 119, 21, 176, 0]
      - [0, 227, 0, 0, 253, 0]
      - [0, 229, 0, 0, 251, 0]
      - [0, 72, 42, 36, 76, 254]
    autoencoder + k-means:
      ACC: 0.35541666666666666
      training ACC: 0.3675
      NMI: 0.22084529577268783
      ARI: 0.08873806308242366
      detection_rate: 0.5820833333333333
      confusion:
      - [0, 0, 0, 258, 222, 0]
      - [0, 8, 123, 170, 179, 0]
      - [0, 0, 0, 247, 233, 0]
      - [0, 0, 0, 249, 231, 0]
      - [0, 33, 43, 79, 73, 252]
    k-means:
      ACC: 0.34375
      training ACC: 0.34875
      NMI: 0.21421091175586038
      ARI: 0.08302020573757729
      detection_rate: 0.5425
      confusion:
      - [0, 263, 0, 0, 217, 0]
      - [0, 192, 89, 0, 199, 0]
      - [0, 301, 0, 0, 179, 0]
      - [0, 263, 0, 0, 217, 0]
      - [0, 79, 16, 37, 92, 256]
  twin: a8669302
  origin: a184c9e6
  checksum: c7cc89d3ceed
- arguments:
    faults: [3, 8, 9, 11, 18]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.4220833333333333
      training ACC: 0.3275
      NMI: 0.4336396379757633
      ARI: 0.218173376373411
      detection_rate: 0.27375
      confusion:
      - [0, 448, 32, 0, 0, 0]
      - [0, 395, 85, 0, 0, 0]
      - [0, 454, 26, 0, 0, 0]
      - [0, 446, 34, 0, 0, 0]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.4475
      training ACC: 0.3675
      NMI: 0.40900531356369835
      ARI: 0.2491566922626073
      detection_rate: 0.6108333333333333
      confusion:
      - [0, 0, 0, 271, 209, 0]
      - [0, 0, 117, 162, 201, 0]
      - [0, 0, 0, 249, 231, 0]
      - [0, 0, 0, 252, 228, 0]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.4216666666666667
      training ACC: 0.34875
      NMI: 0.38444515864256046
      ARI: 0.23387235522597122
      detection_rate: 0.5804166666666667
      confusion:
      - [0, 265, 0, 0, 215, 0]
      - [0, 216, 39, 0, 225, 0]
      - [0, 274, 0, 0, 206, 0]
      - [0, 252, 0, 0, 228, 0]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: 5b7dda155b16
- arguments:
    faults: [3, 8, 9, 11, 18]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.39125
      training ACC: 0.3779166666666667
      NMI: 0.26028574562810813
      ARI: 0.11888524656113703
      detection_rate: 0.5891666666666666
      confusion:
      - [0, 272, 0, 0, 208, 0]
      - [0, 130, 180, 45, 125, 0]
      - [0, 263, 0, 0, 217, 0]
      - [0, 249, 2, 0, 229, 0]
      - [0, 72, 32, 55, 63, 258]
    autoencoder + k-means:
      ACC: 0.35541666666666666
      training ACC: 0.3675
      NMI: 0.22084529577268783
      ARI: 0.08873806308242366
      detection_rate: 0.5820833333333333
      confusion:
      - [0, 0, 0, 258, 222, 0]
      - [0, 8, 123, 170, 179, 0]
      - [0, 0, 0, 247, 233, 0]
      - [0, 0, 0, 249, 231, 0]
      - [0, 33, 43, 79, 73, 252]
    k-means:
      ACC: 0.34375
      training ACC: 0.34875
      NMI: 0.21421091175586038
      ARI: 0.08302020573757729
      detection_rate: 0.5425
      confusion:
      - [0, 263, 0, 0, 217, 0]
      - [0, 192, 89, 0, 199, 0]
      - [0, 301, 0, 0, 179, 0]
      - [0, 263, 0, 0, 217, 0]
      - [0, 79, 16, 37, 92, 256]
  twin: a8669302
  origin: a184c9e6
  checksum: 1cbbabce92c0
- arguments:
    faults: [3, 8, 9, 11, 18]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.44125
      training ACC: 0.35541666666666666
      NMI: 0.4198719146477243
      ARI: 0.25557299384534143
      detection_rate: 0.5820833333333333
      confusion:
      - [0, 277, 0, 0, 203, 0]
      - [0, 163, 117, 43, 157, 0]
      - [0, 268, 0, 0, 212, 0]
      - [0, 295, 0, 0, 185, 0]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.4195833333333333
      training ACC: 0.3408333333333333
      NMI: 0.3893900649412146
      ARI: 0.23602646816509001
      detection_rate: 0.63
      confusion:
      - [0, 252, 0, 0, 228, 0]
      - [0, 223, 55, 10, 192, 0]
      - [0, 232, 0, 0, 248, 0]
      - [0, 260, 0, 0, 220, 0]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.40291666666666665
      training ACC: 0.31583333333333335
      NMI: 0.3807727789103057
      ARI: 0.23226149460595347
      detection_rate: 0.6016666666666667
      confusion:
      - [0, 239, 0, 0, 241, 0]
      - [0, 215, 19, 14, 232, 0]
      - [0, 226, 0, 0, 254, 0]
      - [0, 251, 0, 0, 229, 0]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: 836f3f86c07f
- arguments:
    faults: [3, 8, 9, 11, 18]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.39416666666666667
      training ACC: 0.38208333333333333
      NMI: 0.3254382693833511
      ARI: 0.15595357075172825
      detection_rate: 0.32875
      confusion:
      - [0, 461, 19, 0, 0, 0]
      - [0, 145, 233, 102, 0, 0]
      - [0, 459, 21, 0, 0, 0]
      - [0, 439, 41, 0, 0, 0]
      - [0, 107, 55, 20, 46, 252]
    autoencoder + k-means:
      ACC: 0.3616666666666667
      training ACC: 0.3591666666666667
      NMI: 0.3149854368850182
      ARI: 0.11056136769999056
      detection_rate: 0.24041666666666667
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 254, 136, 90, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 479, 1, 0, 0, 0]
      - [0, 130, 49, 25, 24, 252]
    k-means:
      ACC: 0.34375
      training ACC: 0.34875
      NMI: 0.21421091175586038
      ARI: 0.08302020573757729
      detection_rate: 0.5425
      confusion:
      - [0, 263, 0, 0, 217, 0]
      - [0, 192, 89, 0, 199, 0]
      - [0, 301, 0, 0, 179, 0]
      - [0, 263, 0, 0, 217, 0]
      - [0, 79, 16, 37, 92, 256]
  twin: a8669302
  origin: a184c9e6
  checksum: 122ce3dc7f43
- arguments:
    faults: [3, 8, 9, 12, 18]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 4
  result:
    DEC:
      ACC: 0.4025
      training ACC: 0.4325
      NMI: 0.2543709512829639
      ARI: 0.14116784849955186
      detection_rate: 0.6833333333333333
      confusion:
      - [0, 218, 2, 260, 0, 0]
      - [0, 106, 148, 77, 149, 0]
      - [0, 236, 3, 241, 0, 0]
      - [0, 159, 95, 124, 102, 0]
      - [0, 57, 69, 58, 39, 257]
    autoencoder + k-means:
      ACC: 0.3441666666666667
      training ACC: 0.3595833333333333
      NMI: 0.20539110299019875
      ARI: 0.08877261216774339
      detection_rate: 0.6025
      confusion:
      - [0, 247, 0, 233, 0, 0]
      - [0, 134, 77, 189, 80, 0]
      - [0, 235, 0, 245, 0, 0]
      - [0, 206, 39, 219, 16, 0]
      - [0, 64, 57, 68, 50, 241]
    k-means:
      ACC: 0.3620833333333333
      training ACC: 0.3729166666666667
      NMI: 0.2746675413922332
      ARI: 0.10821575017048964
      detection_rate: 0.27708333333333335
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 266, 110, 31, 73, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 398, 20, 33, 29, 0]
      - [0, 111, 21, 57, 41, 250]
  twin: a8669302
  origin: a184c9e6
  checksum: 0a3cf5ee71ed
- arguments:
    faults: [3, 9, 10, 11, 18]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.4033333333333333
      training ACC: 0.2966666666666667
      NMI: 0.37570432014149346
      ARI: 0.23005354711959258
      detection_rate: 0.59375
      confusion:
      - [0, 246, 234, 0, 0, 0]
      - [0, 238, 242, 0, 0, 0]
      - [0, 247, 233, 0, 0, 0]
      - [0, 244, 236, 0, 0, 0]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.4025
      training ACC: 0.29583333333333334
      NMI: 0.37583680650659057
      ARI: 0.2300892523561002
      detection_rate: 0.5841666666666666
      confusion:
      - [0, 255, 0, 225, 0, 0]
      - [0, 242, 0, 238, 0, 0]
      - [0, 249, 0, 231, 0, 0]
      - [0, 252, 0, 228, 0, 0]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.3975
      training ACC: 0.29625
      NMI: 0.3760433064659723
      ARI: 0.23048797164121798
      detection_rate: 0.59375
      confusion:
      - [0, 246, 0, 0, 234, 0]
      - [0, 229, 0, 0, 251, 0]
      - [0, 248, 0, 0, 232, 0]
      - [0, 252, 0, 0, 228, 0]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: 8bd029a5257f
- arguments:
    faults: [3, 9, 10, 11, 18]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.3075
      training ACC: 0.29291666666666666
      NMI: 0.20921742596172724
      ARI: 0.07964240032257262
      detection_rate: 0.56375
      confusion:
      - [0, 239, 0, 241, 0, 0]
      - [0, 256, 0, 224, 0, 0]
      - [0, 231, 0, 249, 0, 0]
      - [0, 224, 0, 256, 0, 0]
      - [0, 67, 54, 77, 32, 250]
    autoencoder + k-means:
      ACC: 0.29833333333333334
      training ACC: 0.2875
      NMI: 0.18558510806607917
      ARI: 0.06367524520871504
      detection_rate: 0.5533333333333333
      confusion:
      - [0, 0, 244, 0, 236, 0]
      - [0, 0, 259, 0, 221, 0]
      - [0, 0, 243, 0, 237, 0]
      - [0, 0, 247, 0, 233, 0]
      - [0, 26, 79, 54, 97, 224]
    k-means:
      ACC: 0.30125
      training ACC: 0.2825
      NMI: 0.19573624036827592
      ARI: 0.06837513494988504
      detection_rate: 0.5575
      confusion:
      - [0, 0, 245, 235, 0, 0]
      - [0, 0, 261, 219, 0, 0]
      - [0, 0, 244, 236, 0, 0]
      - [0, 0, 231, 249, 0, 0]
      - [0, 39, 81, 80, 54, 226]
  twin: a8669302
  origin: a184c9e6
  checksum: 8e9942d3680f
- arguments:
    faults: [3, 9, 10, 11, 18]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.3983333333333333
      training ACC: 0.2941666666666667
      NMI: 0.37576704469525507
      ARI: 0.23004593933918896
      detection_rate: 0.5833333333333334
      confusion:
      - [0, 230, 0, 250, 0, 0]
      - [0, 224, 0, 256, 0, 0]
      - [0, 233, 0, 246, 1, 0]
      - [0, 232, 0, 248, 0, 0]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.39958333333333335
      training ACC: 0.29125
      NMI: 0.3757169409263777
      ARI: 0.23008741867565596
      detection_rate: 0.5966666666666667
      confusion:
      - [0, 235, 0, 0, 245, 0]
      - [0, 245, 0, 0, 235, 0]
      - [0, 236, 0, 0, 244, 0]
      - [0, 236, 0, 0, 244, 0]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.40166666666666667
      training ACC: 0.2825
      NMI: 0.37611365100632177
      ARI: 0.23051585155671817
      detection_rate: 0.6116666666666667
      confusion:
      - [0, 0, 231, 249, 0, 0]
      - [0, 0, 243, 237, 0, 0]
      - [0, 0, 239, 241, 0, 0]
      - [0, 0, 219, 261, 0, 0]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: a5433bc7d403
- arguments:
    faults: [3, 9, 10, 11, 18]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.28875
      training ACC: 0.2875
      NMI: 0.2169003713617522
      ARI: 0.07805888662499123
      detection_rate: 0.5
      confusion:
      - [0, 189, 0, 0, 291, 0]
      - [0, 187, 0, 0, 293, 0]
      - [0, 213, 0, 0, 267, 0]
      - [0, 203, 0, 0, 277, 0]
      - [0, 61, 61, 59, 72, 227]
    autoencoder + k-means:
      ACC: 0.2941666666666667
      training ACC: 0.285
      NMI: 0.2017816802623013
      ARI: 0.07031644965416214
      detection_rate: 0.5341666666666667
      confusion:
      - [0, 0, 0, 207, 273, 0]
      - [0, 0, 0, 207, 273, 0]
      - [0, 0, 0, 234, 246, 0]
      - [0, 0, 0, 228, 252, 0]
      - [0, 65, 42, 79, 74, 220]
    k-means:
      ACC: 0.29791666666666666
      training ACC: 0.29625
      NMI: 0.20060328049671436
      ARI: 0.07761560161084174
      detection_rate: 0.5808333333333333
      confusion:
      - [0, 226, 0, 0, 254, 0]
      - [0, 212, 0, 0, 268, 0]
      - [0, 241, 0, 0, 239, 0]
      - [0, 247, 0, 0, 233, 0]
      - [0, 80, 28, 39, 77, 256]
  twin: a8669302
  origin: a184c9e6
  checksum: 66f788f64342
- arguments:
    faults: [3, 9, 10, 11, 18]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.2991666666666667
      training ACC: 0.29375
      NMI: 0.19829442000441544
      ARI: 0.07222547439623679
      detection_rate: 0.53125
      confusion:
      - [0, 219, 0, 261, 0, 0]
      - [0, 217, 0, 263, 0, 0]
      - [0, 223, 0, 257, 0, 0]
      - [0, 224, 0, 256, 0, 0]
      - [0, 70, 37, 88, 43, 242]
    autoencoder + k-means:
      ACC: 0.28833333333333333
      training ACC: 0.29125
      NMI: 0.18759850032171463
      ARI: 0.06522740440015545
      detection_rate: 0.55625
      confusion:
      - [0, 224, 0, 0, 256, 0]
      - [0, 234, 0, 0, 246, 0]
      - [0, 236, 0, 0, 244, 0]
      - [0, 240, 0, 0, 240, 0]
      - [0, 94, 52, 27, 79, 228]
    k-means:
      ACC: 0.30125
      training ACC: 0.2825
      NMI: 0.19573624036827592
      ARI: 0.06837513494988504
      detection_rate: 0.5575
      confusion:
      - [0, 0, 245, 235, 0, 0]
      - [0, 0, 261, 219, 0, 0]
      - [0, 0, 244, 236, 0, 0]
      - [0, 0, 231, 249, 0, 0]
      - [0, 39, 81, 80, 54, 226]
  twin: a8669302
  origin: a184c9e6
  checksum: 27af747873ae
- arguments:
    faults: [3, 9, 10, 11, 18]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.2945833333333333
      training ACC: 0.2945833333333333
      NMI: 0.15236058040502753
      ARI: 0.06288060511907871
      detection_rate: 0.63375
      confusion:
      - [0, 154, 204, 0, 122, 0]
      - [0, 154, 197, 0, 129, 0]
      - [0, 163, 193, 0, 124, 0]
      - [0, 155, 202, 0, 123, 0]
      - [0, 56, 83, 49, 59, 233]
    autoencoder + k-means:
      ACC: 0.28833333333333333
      training ACC: 0.29125
      NMI: 0.18759850032171463
      ARI: 0.06522740440015545
      detection_rate: 0.55625
      confusion:
      - [0, 224, 0, 0, 256, 0]
      - [0, 234, 0, 0, 246, 0]
      - [0, 236, 0, 0, 244, 0]
      - [0, 240, 0, 0, 240, 0]
      - [0, 94, 52, 27, 79, 228]
    k-means:
      ACC: 0.30125
      training ACC: 0.2825
      NMI: 0.19573624036827592
      ARI: 0.06837513494988504
      detection_rate: 0.5575
      confusion:
      - [0, 0, 245, 235, 0, 0]
      - [0, 0, 261, 219, 0, 0]
      - [0, 0, 244, 236, 0, 0]
      - [0, 0, 231, 249, 0, 0]
      - [0, 39, 81, 80, 54, 226]
  twin: a8669302
  origin: a184c9e6
  checksum: 14f686f73508
- arguments:
    faults: [3, 9, 10, 11, 18]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.01, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.40166666666666667
      training ACC: 0.2991666666666667
      NMI: 0.3411930532698575
      ARI: 0.23864465486549755
      detection_rate: 0.6445833333333333
      confusion:
      - [0, 187, 0, 80, 213, 0]
      - [0, 170, 0, 94, 216, 0]
      - [0, 187, 0, 83, 210, 0]
      - [0, 186, 0, 80, 214, 0]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.39958333333333335
      training ACC: 0.29125
      NMI: 0.3757169409263777
      ARI: 0.23008741867565596
      detection_rate: 0.5966666666666667
      confusion:
      - [0, 235, 0, 0, 245, 0]
      - [0, 245, 0, 0, 235, 0]
      - [0, 236, 0, 0, 244, 0]
      - [0, 236, 0, 0, 244, 0]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.40166666666666667
      training ACC: 0.2825
      NMI: 0.37611365100632177
      ARI: 0.23051585155671817
      detection_rate: 0.6116666666666667
      confusion:
      - [0, 0, 231, 249, 0, 0]
      - [0, 0, 243, 237, 0, 0]
      - [0, 0, 239, 241, 0, 0]
      - [0, 0, 219, 261, 0, 0]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: ce71650f00c7
- arguments:
    faults: [3, 9, 10, 11, 18]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.38875
      training ACC: 0.2866666666666667
      NMI: 0.34707444046575775
      ARI: 0.23658565022698516
      detection_rate: 0.60625
      confusion:
      - [0, 58, 232, 0, 190, 0]
      - [0, 57, 226, 0, 197, 0]
      - [0, 57, 238, 0, 185, 0]
      - [0, 62, 249, 0, 169, 0]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.41125
      training ACC: 0.2875
      NMI: 0.3761355610992514
      ARI: 0.23063084694136843
      detection_rate: 0.6
      confusion:
      - [0, 0, 243, 0, 237, 0]
      - [0, 0, 251, 0, 229, 0]
      - [0, 0, 242, 0, 238, 0]
      - [0, 0, 224, 0, 256, 0]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.40166666666666667
      training ACC: 0.2825
      NMI: 0.37611365100632177
      ARI: 0.23051585155671817
      detection_rate: 0.6116666666666667
      confusion:
      - [0, 0, 231, 249, 0, 0]
      - [0, 0, 243, 237, 0, 0]
      - [0, 0, 239, 241, 0, 0]
      - [0, 0, 219, 261, 0, 0]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: 7658ec194028
- arguments:
    faults: [3, 9, 10, 11, 18]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.28541666666666665
      training ACC: 0.2866666666666667
      NMI: 0.16093376832732526
      ARI: 0.06440184989668025
      detection_rate: 0.5945833333333334
      confusion:
      - [0, 65, 223, 0, 192, 0]
      - [0, 52, 214, 0, 214, 0]
      - [0, 58, 231, 0, 191, 0]
      - [0, 64, 234, 0, 182, 0]
      - [0, 40, 71, 62, 83, 224]
    autoencoder + k-means:
      ACC: 0.29833333333333334
      training ACC: 0.2875
      NMI: 0.18558510806607917
      ARI: 0.06367524520871504
      detection_rate: 0.5533333333333333
      confusion:
      - [0, 0, 244, 0, 236, 0]
      - [0, 0, 259, 0, 221, 0]
      - [0, 0, 243, 0, 237, 0]
      - [0, 0, 247, 0, 233, 0]
      - [0, 26, 79, 54, 97, 224]
    k-means:
      ACC: 0.30125
      training ACC: 0.2825
      NMI: 0.19573624036827592
      ARI: 0.06837513494988504
      detection_rate: 0.5575
      confusion:
      - [0, 0, 245, 235, 0, 0]
      - [0, 0, 261, 219, 0, 0]
      - [0, 0, 244, 236, 0, 0]
      - [0, 0, 231, 249, 0, 0]
      - [0, 39, 81, 80, 54, 226]
  twin: a8669302
  origin: a184c9e6
  checksum: 26f36c19b39b
- arguments:
    faults: [3, 9, 10, 11, 18]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.4033333333333333
      training ACC: 0.29
      NMI: 0.34310359248583083
      ARI: 0.23805932717633713
      detection_rate: 0.6220833333333333
      confusion:
      - [0, 180, 0, 68, 232, 0]
      - [0, 166, 0, 92, 222, 0]
      - [0, 176, 1, 79, 224, 0]
      - [0, 179, 0, 72, 229, 0]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.39958333333333335
      training ACC: 0.29125
      NMI: 0.3757169409263777
      ARI: 0.23008741867565596
      detection_rate: 0.5966666666666667
      confusion:
      - [0, 235, 0, 0, 245, 0]
      - [0, 245, 0, 0, 235, 0]
      - [0, 236, 0, 0, 244, 0]
      - [0, 236, 0, 0, 244, 0]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.40166666666666667
      training ACC: 0.2825
      NMI: 0.37611365100632177
      ARI: 0.23051585155671817
      detection_rate: 0.6116666666666667
      confusion:
      - [0, 0, 231, 249, 0, 0]
      - [0, 0, 243, 237, 0, 0]
      - [0, 0, 239, 241, 0, 0]
      - [0, 0, 219, 261, 0, 0]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: df763532d050
- arguments:
    faults: [3, 9, 10, 11, 18]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.2975
      training ACC: 0.28791666666666665
      NMI: 0.18620413835541955
      ARI: 0.06386026964384987
      detection_rate: 0.5579166666666666
      confusion:
      - [0, 0, 241, 0, 239, 0]
      - [0, 0, 256, 0, 224, 0]
      - [0, 0, 240, 0, 240, 0]
      - [0, 0, 246, 0, 234, 0]
      - [0, 27, 78, 54, 97, 224]
    autoencoder + k-means:
      ACC: 0.29833333333333334
      training ACC: 0.2875
      NMI: 0.18558510806607917
      ARI: 0.06367524520871504
      detection_rate: 0.5533333333333333
      confusion:
      - [0, 0, 244, 0, 236, 0]
      - [0, 0, 259, 0, 221, 0]
      - [0, 0, 243, 0, 237, 0]
      - [0, 0, 247, 0, 233, 0]
      - [0, 26, 79, 54, 97, 224]
    k-means:
      ACC: 0.30125
      training ACC: 0.2825
      NMI: 0.19573624036827592
      ARI: 0.06837513494988504
      detection_rate: 0.5575
      confusion:
      - [0, 0, 245, 235, 0, 0]
      - [0, 0, 261, 219, 0, 0]
      - [0, 0, 244, 236, 0, 0]
      - [0, 0, 231, 249, 0, 0]
      - [0, 39, 81, 80, 54, 226]
  twin: a8669302
  origin: a184c9e6
  checksum: 31028aa9848b
- arguments:
    faults: [3, 9, 10, 11, 18]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.40708333333333335
      training ACC: 0.28541666666666665
      NMI: 0.37622709889506506
      ARI: 0.23030998590528481
      detection_rate: 0.57375
      confusion:
      - [0, 0, 0, 222, 258, 0]
      - [0, 0, 0, 216, 264, 0]
      - [0, 0, 0, 238, 242, 0]
      - [0, 0, 0, 221, 259, 0]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.40708333333333335
      training ACC: 0.285
      NMI: 0.37636387943145055
      ARI: 0.23026846816457291
      detection_rate: 0.5679166666666666
      confusion:
      - [0, 0, 0, 217, 263, 0]
      - [0, 0, 0, 213, 267, 0]
      - [0, 0, 0, 235, 245, 0]
      - [0, 0, 0, 218, 262, 0]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.3975
      training ACC: 0.29625
      NMI: 0.3760433064659723
      ARI: 0.23048797164121798
      detection_rate: 0.59375
      confusion:
      - [0, 246, 0, 0, 234, 0]
      - [0, 229, 0, 0, 251, 0]
      - [0, 248, 0, 0, 232, 0]
      - [0, 252, 0, 0, 228, 0]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: 5c36ebd2480a
- arguments:
    faults: [3, 9, 10, 11, 18]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.31833333333333336
      training ACC: 0.29875
      NMI: 0.19687503587636074
      ARI: 0.07616464142701337
      detection_rate: 0.49125
      confusion:
      - [0, 303, 177, 0, 0, 0]
      - [0, 275, 205, 0, 0, 0]
      - [0, 281, 199, 0, 0, 0]
      - [0, 277, 203, 0, 0, 0]
      - [0, 85, 79, 36, 24, 256]
    autoencoder + k-means:
      ACC: 0.30875
      training ACC: 0.29583333333333334
      NMI: 0.20147410807786223
      ARI: 0.07748500250245392
      detection_rate: 0.5683333333333334
      confusion:
      - [0, 252, 0, 228, 0, 0]
      - [0, 232, 0, 248, 0, 0]
      - [0, 247, 0, 233, 0, 0]
      - [0, 233, 0, 247, 0, 0]
      - [0, 72, 42, 83, 27, 256]
    k-means:
      ACC: 0.29791666666666666
      training ACC: 0.29625
      NMI: 0.20060328049671436
      ARI: 0.07761560161084174
      detection_rate: 0.5808333333333333
      confusion:
      - [0, 226, 0, 0, 254, 0]
      - [0, 212, 0, 0, 268, 0]
      - [0, 241, 0, 0, 239, 0]
      - [0, 247, 0, 0, 233, 0]
      - [0, 80, 28, 39, 77, 256]
  twin: a8669302
  origin: a184c9e6
  checksum: 64996abd3f17
- arguments:
    faults: [3, 9, 10, 11, 18]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.39916666666666667
      training ACC: 0.29875
      NMI: 0.4679555426510669
      ARI: 0.21062979204544596
      detection_rate: 0.20541666666666666
      confusion:
      - [0, 477, 0, 0, 3, 0]
      - [0, 477, 0, 0, 3, 0]
      - [0, 474, 0, 0, 6, 0]
      - [0, 479, 0, 0, 1, 0]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.4025
      training ACC: 0.29583333333333334
      NMI: 0.37583680650659057
      ARI: 0.2300892523561002
      detection_rate: 0.5841666666666666
      confusion:
      - [0, 255, 0, 225, 0, 0]
      - [0, 242, 0, 238, 0, 0]
      - [0, 249, 0, 231, 0, 0]
      - [0, 252, 0, 228, 0, 0]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.3975
      training ACC: 0.29625
      NMI: 0.3760433064659723
      ARI: 0.23048797164121798
      detection_rate: 0.59375
      confusion:
      - [0, 246, 0, 0, 234, 0]
      - [0, 229, 0, 0, 251, 0]
      - [0, 248, 0, 0, 232, 0]
      - [0, 252, 0, 0, 228, 0]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: a75972c8e473
- arguments:
    faults: [3, 9, 10, 11, 18]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.29833333333333334
      training ACC: 0.29083333333333333
      NMI: 0.19919982966476396
      ARI: 0.0715108422118009
      detection_rate: 0.5545833333333333
      confusion:
      - [0, 249, 0, 0, 231, 0]
      - [0, 240, 0, 0, 240, 0]
      - [0, 251, 0, 0, 229, 0]
      - [0, 249, 0, 0, 231, 0]
      - [0, 80, 43, 45, 76, 236]
    autoencoder + k-means:
      ACC: 0.28833333333333333
      training ACC: 0.29125
      NMI: 0.18759850032171463
      ARI: 0.06522740440015545
      detection_rate: 0.55625
      confusion:
      - [0, 224, 0, 0, 256, 0]
      - [0, 234, 0, 0, 246, 0]
      - [0, 236, 0, 0, 244, 0]
      - [0, 240, 0, 0, 240, 0]
      - [0, 94, 52, 27, 79, 228]
    k-means:
      ACC: 0.30125
      training ACC: 0.2825
      NMI: 0.19573624036827592
      ARI: 0.06837513494988504
      detection_rate: 0.5575
      confusion:
      - [0, 0, 245, 235, 0, 0]
      - [0, 0, 261, 219, 0, 0]
      - [0, 0, 244, 236, 0, 0]
      - [0, 0, 231, 249, 0, 0]
      - [0, 39, 81, 80, 54, 226]
  twin: a8669302
  origin: a184c9e6
  checksum: b279e7833d7a
- arguments:
    faults: [3, 9, 10, 11, 18]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.30833333333333335
      training ACC: 0.2991666666666667
      NMI: 0.20040707446680947
      ARI: 0.07696567911723685
      detection_rate: 0.5733333333333334
      confusion:
      - [0, 0, 229, 0, 251, 0]
      - [0, 0, 250, 0, 230, 0]
      - [0, 0, 238, 0, 242, 0]
      - [0, 0, 246, 0, 234, 0]
      - [0, 24, 90, 43, 67, 256]
    autoencoder + k-means:
      ACC: 0.30875
      training ACC: 0.29583333333333334
      NMI: 0.20147410807786223
      ARI: 0.07748500250245392
      detection_rate: 0.5683333333333334
      confusion:
      - [0, 252, 0, 228, 0, 0]
      - [0, 232, 0, 248, 0, 0]
      - [0, 247, 0, 233, 0, 0]
      - [0, 233, 0, 247, 0, 0]
      - [0, 72, 42, 83, 27, 256]
    k-means:
      ACC: 0.29791666666666666
      training ACC: 0.29625
      NMI: 0.20060328049671436
      ARI: 0.07761560161084174
      detection_rate: 0.5808333333333333
      confusion:
      - [0, 226, 0, 0, 254, 0]
      - [0, 212, 0, 0, 268, 0]
      - [0, 241, 0, 0, 239, 0]
      - [0, 247, 0, 0, 233, 0]
      - [0, 80, 28, 39, 77, 256]
  twin: a8669302
  origin: a184c9e6
  checksum: 9602530d1f8c
- arguments:
    faults: [3, 9, 10, 11, 18]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.4025
      training ACC: 0.2916666666666667
      NMI: 0.37607395718666914
      ARI: 0.23050792716482488
      detection_rate: 0.5916666666666667
      confusion:
      - [0, 254, 0, 226, 0, 0]
      - [0, 248, 0, 232, 0, 0]
      - [0, 248, 0, 232, 0, 0]
      - [0, 230, 0, 250, 0, 0]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.41125
      training ACC: 0.2875
      NMI: 0.3761355610992514
      ARI: 0.23063084694136843
      detection_rate: 0.6
      confusion:
      - [0, 0, 243, 0, 237, 0]
      - [0, 0, 251, 0, 229, 0]
      - [0, 0, 242, 0, 238, 0]
      - [0, 0, 224, 0, 256, 0]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.40166666666666667
      training ACC: 0.2825
      NMI: 0.37611365100632177
      ARI: 0.23051585155671817
      detection_rate: 0.6116666666666667
      confusion:
      - [0, 0, 231, 249, 0, 0]
      - [0, 0, 243, 237, 0, 0]
      - [0, 0, 239, 241, 0, 0]
      - [0, 0, 219, 261, 0, 0]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: 8b0183be12e1
- arguments:
    faults: [3, 9, 10, 11, 18]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.4008333333333333
      training ACC: 0.2866666666666667
      NMI: 0.3768708909476642
      ARI: 0.23054687447305017
      detection_rate: 0.56
      confusion:
      - [0, 217, 0, 0, 263, 0]
      - [0, 200, 0, 0, 280, 0]
      - [0, 232, 0, 0, 248, 0]
      - [0, 215, 0, 0, 265, 0]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.40708333333333335
      training ACC: 0.285
      NMI: 0.37636387943145055
      ARI: 0.23026846816457291
      detection_rate: 0.5679166666666666
      confusion:
      - [0, 0, 0, 217, 263, 0]
      - [0, 0, 0, 213, 267, 0]
      - [0, 0, 0, 235, 245, 0]
      - [0, 0, 0, 218, 262, 0]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.3975
      training ACC: 0.29625
      NMI: 0.3760433064659723
      ARI: 0.23048797164121798
      detection_rate: 0.59375
      confusion:
      - [0, 246, 0, 0, 234, 0]
      - [0, 229, 0, 0, 251, 0]
      - [0, 248, 0, 0, 232, 0]
      - [0, 252, 0, 0, 228, 0]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: 14bdd8f833d3
- arguments:
    faults: [3, 9, 10, 11, 18]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.28625
      training ACC: 0.2866666666666667
      NMI: 0.20890531481964544
      ARI: 0.07440729043150357
      detection_rate: 0.515
      confusion:
      - [0, 199, 0, 0, 281, 0]
      - [0, 190, 0, 0, 290, 0]
      - [0, 222, 0, 0, 258, 0]
      - [0, 216, 0, 0, 264, 0]
      - [0, 73, 52, 60, 71, 224]
    autoencoder + k-means:
      ACC: 0.2941666666666667
      training ACC: 0.285
      NMI: 0.2017816802623013
      ARI: 0.07031644965416214
      detection_rate: 0.5341666666666667
      confusion:
      - [0, 0, 0, 207, 273, 0]
      - [0, 0, 0, 207, 273, 0]
      - [0, 0, 0, 234, 246, 0]
      - [0, 0, 0, 228, 252, 0]
      - [0, 65, 42, 79, 74, 220]
    k-means:
      ACC: 0.29791666666666666
      training ACC: 0.29625
      NMI: 0.20060328049671436
      ARI: 0.07761560161084174
      detection_rate: 0.5808333333333333
      confusion:
      - [0, 226, 0, 0, 254, 0]
      - [0, 212, 0, 0, 268, 0]
      - [0, 241, 0, 0, 239, 0]
      - [0, 247, 0, 0, 233, 0]
      - [0, 80, 28, 39, 77, 256]
  twin: a8669302
  origin: a184c9e6
  checksum: b7692e5dee85
- arguments:
    faults: [3, 9, 11, 17, 20]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 3
  result:
    DEC:
      ACC: 0.2575
      training ACC: 0.34041666666666665
      NMI: 0.0728834595440287
      ARI: 0.025919949852718897
      detection_rate: 0.7991666666666667
      confusion:
      - [0, 89, 164, 81, 0, 146]
      - [0, 116, 115, 106, 0, 143]
      - [0, 108, 177, 84, 0, 111]
      - [0, 82, 133, 43, 136, 86]
      - [0, 87, 131, 68, 0, 194]
    autoencoder + k-means:
      ACC: 0.2966666666666667
      training ACC: 0.37333333333333335
      NMI: 0.07356161646320312
      ARI: 0.029683900724049337
      detection_rate: 0.6979166666666666
      confusion:
      - [0, 87, 166, 128, 0, 99]
      - [0, 97, 197, 105, 0, 81]
      - [0, 133, 162, 142, 0, 43]
      - [0, 100, 94, 117, 114, 55]
      - [0, 102, 106, 100, 0, 172]
    k-means:
      ACC: 0.26416666666666666
      training ACC: 0.3045833333333333
      NMI: 0.05153856137991641
      ARI: 0.02171462410455223
      detection_rate: 0.7579166666666667
      confusion:
      - [0, 146, 109, 84, 141, 0]
      - [0, 158, 118, 59, 145, 0]
      - [0, 74, 118, 197, 91, 0]
      - [0, 119, 120, 136, 105, 0]
      - [0, 84, 108, 103, 117, 68]
  twin: a8669302
  origin: a184c9e6
  checksum: 6da9ebc41227
- arguments:
    faults: [3, 9, 15, 20, 21]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.255
      training ACC: 0.33
      NMI: 0.05114169789348125
      ARI: 0.01564589876885947
      detection_rate: 0.6275
      confusion:
      - [0, 84, 142, 167, 0, 87]
      - [0, 86, 178, 170, 0, 46]
      - [0, 112, 111, 227, 0, 30]
      - [0, 97, 143, 124, 79, 37]
      - [0, 56, 174, 206, 0, 44]
    autoencoder + k-means:
      ACC: 0.25583333333333336
      training ACC: 0.3458333333333333
      NMI: 0.06264795091726451
      ARI: 0.02260278830567187
      detection_rate: 0.76625
      confusion:
      - [0, 102, 133, 136, 0, 109]
      - [0, 113, 171, 132, 0, 64]
      - [0, 147, 100, 183, 0, 50]
      - [0, 116, 136, 70, 101, 57]
      - [0, 83, 185, 155, 0, 57]
    k-means:
      ACC: 0.20291666666666666
      training ACC: 0.36333333333333334
      NMI: 0.0764840013390756
      ARI: 0.030062408088147686
      detection_rate: 0.7120833333333333
      confusion:
      - [0, 130, 142, 149, 0, 59]
      - [0, 157, 137, 170, 0, 16]
      - [0, 212, 160, 104, 0, 4]
      - [0, 131, 78, 142, 93, 36]
      - [0, 61, 182, 214, 0, 23]
  twin: a8669302
  origin: a184c9e6
  checksum: 453456e62e23
- arguments:
    faults: [3, 9, 15, 20, 21]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.23791666666666667
      training ACC: 0.3545833333333333
      NMI: 0.13895798201095236
      ARI: 0.08326911928562271
      detection_rate: 0.5366666666666666
      confusion:
      - [0, 131, 117, 198, 0, 34]
      - [0, 148, 126, 180, 0, 26]
      - [0, 160, 112, 179, 0, 29]
      - [0, 120, 82, 121, 135, 22]
      - [0, 9, 37, 434, 0, 0]
    autoencoder + k-means:
      ACC: 0.20958333333333334
      training ACC: 0.3458333333333333
      NMI: 0.10847039620673553
      ARI: 0.05972467675610078
      detection_rate: 0.7420833333333333
      confusion:
      - [0, 131, 126, 119, 0, 104]
      - [0, 150, 139, 103, 0, 88]
      - [0, 146, 115, 113, 0, 106]
      - [0, 118, 88, 88, 120, 66]
      - [0, 74, 328, 78, 0, 0]
    k-means:
      ACC: 0.22875
      training ACC: 0.36333333333333334
      NMI: 0.15146228851615326
      ARI: 0.10962070296487905
      detection_rate: 0.7120833333333333
      confusion:
      - [0, 163, 160, 132, 0, 25]
      - [0, 172, 165, 122, 0, 21]
      - [0, 187, 138, 109, 0, 46]
      - [0, 147, 94, 99, 112, 28]
      - [0, 22, 33, 425, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 63aa78344389
- arguments:
    faults: [3, 9, 15, 20, 21]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.2175
      training ACC: 0.3575
      NMI: 0.057142877964018
      ARI: 0.030681716585965933
      detection_rate: 0.7670833333333333
      confusion:
      - [0, 133, 170, 79, 1, 97]
      - [0, 108, 150, 136, 5, 81]
      - [0, 153, 122, 120, 0, 85]
      - [0, 143, 177, 101, 39, 20]
      - [0, 22, 142, 236, 0, 80]
    autoencoder + k-means:
      ACC: 0.23458333333333334
      training ACC: 0.36041666666666666
      NMI: 0.059412584167514985
      ARI: 0.02299941972045758
      detection_rate: 0.7379166666666667
      confusion:
      - [0, 129, 104, 132, 0, 115]
      - [0, 136, 134, 141, 1, 68]
      - [0, 177, 121, 116, 0, 66]
      - [0, 139, 113, 99, 86, 43]
      - [0, 48, 138, 196, 0, 98]
    k-means:
      ACC: 0.20541666666666666
      training ACC: 0.36
      NMI: 0.06839973115361171
      ARI: 0.03185651786903125
      detection_rate: 0.7208333333333333
      confusion:
      - [0, 118, 121, 138, 0, 103]
      - [0, 139, 156, 136, 0, 49]
      - [0, 226, 150, 86, 0, 18]
      - [0, 132, 90, 126, 74, 58]
      - [0, 55, 163, 203, 0, 59]
  twin: a8669302
  origin: a184c9e6
  checksum: f9ce56ff0de2
- arguments:
    faults: [3, 9, 15, 20, 21]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.2833333333333333
      training ACC: 0.34375
      NMI: 0.09125749362301698
      ARI: 0.04001239688394416
      detection_rate: 0.5725
      confusion:
      - [0, 114, 132, 166, 0, 68]
      - [0, 103, 133, 196, 0, 48]
      - [0, 124, 79, 257, 0, 20]
      - [0, 104, 105, 111, 138, 22]
      - [0, 44, 102, 296, 0, 38]
    autoencoder + k-means:
      ACC: 0.25875
      training ACC: 0.32958333333333334
      NMI: 0.07186935667273253
      ARI: 0.028098874961615984
      detection_rate: 0.7633333333333333
      confusion:
      - [0, 116, 130, 124, 0, 110]
      - [0, 125, 147, 120, 1, 87]
      - [0, 154, 97, 169, 0, 60]
      - [0, 110, 126, 69, 121, 54]
      - [0, 63, 160, 189, 0, 68]
    k-means:
      ACC: 0.20291666666666666
      training ACC: 0.36333333333333334
      NMI: 0.0764840013390756
      ARI: 0.030062408088147686
      detection_rate: 0.7120833333333333
      confusion:
      - [0, 130, 142, 149, 0, 59]
      - [0, 157, 137, 170, 0, 16]
      - [0, 212, 160, 104, 0, 4]
      - [0, 131, 78, 142, 93, 36]
      - [0, 61, 182, 214, 0, 23]
  twin: a8669302
  origin: a184c9e6
  checksum: 0b05534d2a5d
- arguments:
    faults: [3, 9, 15, 20, 21]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.1775
      training ACC: 0.31583333333333335
      NMI: 0.10422715272346657
      ARI: 0.08516116697830252
      detection_rate: 0.5504166666666667
      confusion:
      - [0, 76, 93, 64, 171, 76]
      - [0, 94, 94, 69, 135, 88]
      - [0, 109, 90, 53, 124, 104]
      - [0, 57, 101, 59, 203, 60]
      - [0, 1, 2, 31, 446, 0]
    autoencoder + k-means:
      ACC: 0.21875
      training ACC: 0.3725
      NMI: 0.1167342410582697
      ARI: 0.0891297137627235
      detection_rate: 0.7345833333333334
      confusion:
      - [0, 156, 140, 146, 36, 2]
      - [0, 172, 115, 159, 34, 0]
      - [0, 172, 150, 95, 37, 26]
      - [0, 103, 112, 101, 159, 5]
      - [0, 34, 115, 14, 317, 0]
    k-means:
      ACC: 0.21416666666666667
      training ACC: 0.36
      NMI: 0.14357495065902234
      ARI: 0.10819021749459354
      detection_rate: 0.7079166666666666
      confusion:
      - [0, 168, 142, 111, 0, 59]
      - [0, 169, 152, 105, 0, 54]
      - [0, 192, 135, 96, 0, 57]
      - [0, 136, 113, 85, 98, 48]
      - [0, 36, 32, 412, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 7a77b98727b8
- arguments:
    faults: [3, 9, 15, 20, 21]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.215
      training ACC: 0.21458333333333332
      NMI: 0.029165316129588257
      ARI: 0.0008952272636987023
      detection_rate: 0.015
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 444, 0, 0, 36, 0]
      - [0, 480, 0, 0, 0, 0]
    autoencoder + k-means:
      ACC: 0.25875
      training ACC: 0.32958333333333334
      NMI: 0.07186935667273253
      ARI: 0.028098874961615984
      detection_rate: 0.7633333333333333
      confusion:
      - [0, 116, 130, 124, 0, 110]
      - [0, 125, 147, 120, 1, 87]
      - [0, 154, 97, 169, 0, 60]
      - [0, 110, 126, 69, 121, 54]
      - [0, 63, 160, 189, 0, 68]
    k-means:
      ACC: 0.20291666666666666
      training ACC: 0.36333333333333334
      NMI: 0.0764840013390756
      ARI: 0.030062408088147686
      detection_rate: 0.7120833333333333
      confusion:
      - [0, 130, 142, 149, 0, 59]
      - [0, 157, 137, 170, 0, 16]
      - [0, 212, 160, 104, 0, 4]
      - [0, 131, 78, 142, 93, 36]
      - [0, 61, 182, 214, 0, 23]
  twin: a8669302
  origin: a184c9e6
  checksum: 22a52da40837
- arguments:
    faults: [3, 9, 15, 20, 21]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.21625
      training ACC: 0.33
      NMI: 0.04063866767259243
      ARI: 0.028501571080732816
      detection_rate: 0.7683333333333333
      confusion:
      - [0, 56, 106, 52, 129, 137]
      - [0, 59, 147, 89, 123, 62]
      - [0, 125, 130, 88, 98, 39]
      - [0, 78, 64, 66, 185, 87]
      - [0, 15, 109, 86, 227, 43]
    autoencoder + k-means:
      ACC: 0.22166666666666668
      training ACC: 0.3725
      NMI: 0.0340679686510382
      ARI: 0.020445195173156128
      detection_rate: 0.7316666666666667
      confusion:
      - [0, 113, 153, 142, 56, 16]
      - [0, 139, 141, 153, 47, 0]
      - [0, 191, 137, 116, 34, 2]
      - [0, 123, 116, 89, 152, 0]
      - [0, 78, 200, 113, 79, 10]
    k-means:
      ACC: 0.20541666666666666
      training ACC: 0.36
      NMI: 0.06839973115361171
      ARI: 0.03185651786903125
      detection_rate: 0.7208333333333333
      confusion:
      - [0, 118, 121, 138, 0, 103]
      - [0, 139, 156, 136, 0, 49]
      - [0, 226, 150, 86, 0, 18]
      - [0, 132, 90, 126, 74, 58]
      - [0, 55, 163, 203, 0, 59]
  twin: a8669302
  origin: a184c9e6
  checksum: e688fd4c8c0b
- arguments:
    faults: [3, 9, 15, 20, 21]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.19541666666666666
      training ACC: 0.36041666666666666
      NMI: 0.04462603250814864
      ARI: 0.031700316459848776
      detection_rate: 0.8545833333333334
      confusion:
      - [0, 50, 79, 82, 142, 127]
      - [0, 75, 94, 108, 128, 75]
      - [0, 138, 103, 84, 115, 40]
      - [0, 74, 59, 58, 212, 77]
      - [0, 12, 109, 72, 258, 29]
    autoencoder + k-means:
      ACC: 0.22166666666666668
      training ACC: 0.3725
      NMI: 0.0340679686510382
      ARI: 0.020445195173156128
      detection_rate: 0.7316666666666667
      confusion:
      - [0, 113, 153, 142, 56, 16]
      - [0, 139, 141, 153, 47, 0]
      - [0, 191, 137, 116, 34, 2]
      - [0, 123, 116, 89, 152, 0]
      - [0, 78, 200, 113, 79, 10]
    k-means:
      ACC: 0.20541666666666666
      training ACC: 0.36
      NMI: 0.06839973115361171
      ARI: 0.03185651786903125
      detection_rate: 0.7208333333333333
      confusion:
      - [0, 118, 121, 138, 0, 103]
      - [0, 139, 156, 136, 0, 49]
      - [0, 226, 150, 86, 0, 18]
      - [0, 132, 90, 126, 74, 58]
      - [0, 55, 163, 203, 0, 59]
  twin: a8669302
  origin: a184c9e6
  checksum: a01698818980
- arguments:
    faults: [3, 9, 15, 20, 21]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.01, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.14708333333333334
      training ACC: 0.3025
      NMI: 0.1049414732202812
      ARI: 0.09978834971594028
      detection_rate: 0.8433333333333334
      confusion:
      - [0, 60, 45, 91, 110, 174]
      - [0, 83, 29, 79, 94, 195]
      - [0, 73, 47, 101, 72, 187]
      - [0, 46, 30, 83, 161, 160]
      - [0, 46, 11, 22, 399, 2]
    autoencoder + k-means:
      ACC: 0.21875
      training ACC: 0.3725
      NMI: 0.1167342410582697
      ARI: 0.0891297137627235
      detection_rate: 0.7345833333333334
      confusion:
      - [0, 156, 140, 146, 36, 2]
      - [0, 172, 115, 159, 34, 0]
      - [0, 172, 150, 95, 37, 26]
      - [0, 103, 112, 101, 159, 5]
      - [0, 34, 115, 14, 317, 0]
    k-means:
      ACC: 0.21416666666666667
      training ACC: 0.36
      NMI: 0.14357495065902234
      ARI: 0.10819021749459354
      detection_rate: 0.7079166666666666
      confusion:
      - [0, 168, 142, 111, 0, 59]
      - [0, 169, 152, 105, 0, 54]
      - [0, 192, 135, 96, 0, 57]
      - [0, 136, 113, 85, 98, 48]
      - [0, 36, 32, 412, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 0ff06c3a2131
- arguments:
    faults: [3, 9, 15, 20, 21]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.245
      training ACC: 0.3745833333333333
      NMI: 0.18517520106260596
      ARI: 0.14273261249697308
      detection_rate: 0.7354166666666667
      confusion:
      - [0, 132, 155, 120, 1, 72]
      - [0, 77, 161, 162, 0, 80]
      - [0, 77, 169, 160, 0, 74]
      - [0, 59, 112, 128, 132, 49]
      - [0, 430, 38, 0, 9, 3]
    autoencoder + k-means:
      ACC: 0.19583333333333333
      training ACC: 0.36041666666666666
      NMI: 0.12437603092367315
      ARI: 0.08638932803739736
      detection_rate: 0.7295833333333334
      confusion:
      - [0, 148, 115, 114, 0, 103]
      - [0, 174, 130, 95, 0, 81]
      - [0, 174, 137, 96, 0, 73]
      - [0, 122, 116, 77, 95, 70]
      - [0, 31, 81, 366, 1, 1]
    k-means:
      ACC: 0.21416666666666667
      training ACC: 0.36
      NMI: 0.14357495065902234
      ARI: 0.10819021749459354
      detection_rate: 0.7079166666666666
      confusion:
      - [0, 168, 142, 111, 0, 59]
      - [0, 169, 152, 105, 0, 54]
      - [0, 192, 135, 96, 0, 57]
      - [0, 136, 113, 85, 98, 48]
      - [0, 36, 32, 412, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 3009b2e7ad49
- arguments:
    faults: [3, 9, 15, 20, 21]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.22833333333333333
      training ACC: 0.3745833333333333
      NMI: 0.08437700826728396
      ARI: 0.03996328654423155
      detection_rate: 0.7758333333333334
      confusion:
      - [0, 106, 110, 142, 0, 122]
      - [0, 142, 97, 136, 1, 104]
      - [0, 133, 177, 110, 0, 60]
      - [0, 97, 110, 107, 122, 44]
      - [0, 239, 44, 84, 0, 113]
    autoencoder + k-means:
      ACC: 0.23458333333333334
      training ACC: 0.36041666666666666
      NMI: 0.059412584167514985
      ARI: 0.02299941972045758
      detection_rate: 0.7379166666666667
      confusion:
      - [0, 129, 104, 132, 0, 115]
      - [0, 136, 134, 141, 1, 68]
      - [0, 177, 121, 116, 0, 66]
      - [0, 139, 113, 99, 86, 43]
      - [0, 48, 138, 196, 0, 98]
    k-means:
      ACC: 0.20541666666666666
      training ACC: 0.36
      NMI: 0.06839973115361171
      ARI: 0.03185651786903125
      detection_rate: 0.7208333333333333
      confusion:
      - [0, 118, 121, 138, 0, 103]
      - [0, 139, 156, 136, 0, 49]
      - [0, 226, 150, 86, 0, 18]
      - [0, 132, 90, 126, 74, 58]
      - [0, 55, 163, 203, 0, 59]
  twin: a8669302
  origin: a184c9e6
  checksum: 43fdb84170d5
- arguments:
    faults: [3, 9, 15, 20, 21]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.18041666666666667
      training ACC: 0.3929166666666667
      NMI: 0.1460306924113597
      ARI: 0.13577367452103678
      detection_rate: 0.81
      confusion:
      - [0, 103, 87, 82, 116, 92]
      - [0, 132, 112, 101, 87, 48]
      - [0, 143, 136, 64, 69, 68]
      - [0, 78, 125, 67, 154, 56]
      - [0, 0, 17, 3, 460, 0]
    autoencoder + k-means:
      ACC: 0.21875
      training ACC: 0.3725
      NMI: 0.1167342410582697
      ARI: 0.0891297137627235
      detection_rate: 0.7345833333333334
      confusion:
      - [0, 156, 140, 146, 36, 2]
      - [0, 172, 115, 159, 34, 0]
      - [0, 172, 150, 95, 37, 26]
      - [0, 103, 112, 101, 159, 5]
      - [0, 34, 115, 14, 317, 0]
    k-means:
      ACC: 0.21416666666666667
      training ACC: 0.36
      NMI: 0.14357495065902234
      ARI: 0.10819021749459354
      detection_rate: 0.7079166666666666
      confusion:
      - [0, 168, 142, 111, 0, 59]
      - [0, 169, 152, 105, 0, 54]
      - [0, 192, 135, 96, 0, 57]
      - [0, 136, 113, 85, 98, 48]
      - [0, 36, 32, 412, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 3c994d48d221
- arguments:
    faults: [3, 9, 15, 20, 21]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.2504166666666667
      training ACC: 0.4083333333333333
      NMI: 0.1541717215862238
      ARI: 0.0981796921789506
      detection_rate: 0.7629166666666667
      confusion:
      - [0, 148, 125, 135, 30, 42]
      - [0, 83, 145, 198, 24, 30]
      - [0, 104, 148, 160, 17, 51]
      - [0, 125, 102, 76, 148, 29]
      - [0, 223, 0, 0, 257, 0]
    autoencoder + k-means:
      ACC: 0.19583333333333333
      training ACC: 0.36041666666666666
      NMI: 0.12437603092367315
      ARI: 0.08638932803739736
      detection_rate: 0.7295833333333334
      confusion:
      - [0, 148, 115, 114, 0, 103]
      - [0, 174, 130, 95, 0, 81]
      - [0, 174, 137, 96, 0, 73]
      - [0, 122, 116, 77, 95, 70]
      - [0, 31, 81, 366, 1, 1]
    k-means:
      ACC: 0.21416666666666667
      training ACC: 0.36
      NMI: 0.14357495065902234
      ARI: 0.10819021749459354
      detection_rate: 0.7079166666666666
      confusion:
      - [0, 168, 142, 111, 0, 59]
      - [0, 169, 152, 105, 0, 54]
      - [0, 192, 135, 96, 0, 57]
      - [0, 136, 113, 85, 98, 48]
      - [0, 36, 32, 412, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: b059abadfd7e
- arguments:
    faults: [3, 9, 15, 20, 21]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.23958333333333334
      training ACC: 0.36083333333333334
      NMI: 0.06239203297490335
      ARI: 0.024414099408721936
      detection_rate: 0.72625
      confusion:
      - [0, 138, 108, 130, 0, 104]
      - [0, 146, 138, 137, 1, 58]
      - [0, 183, 122, 117, 0, 58]
      - [0, 138, 109, 98, 96, 39]
      - [0, 52, 145, 196, 1, 86]
    autoencoder + k-means:
      ACC: 0.23458333333333334
      training ACC: 0.36041666666666666
      NMI: 0.059412584167514985
      ARI: 0.02299941972045758
      detection_rate: 0.7379166666666667
      confusion:
      - [0, 129, 104, 132, 0, 115]
      - [0, 136, 134, 141, 1, 68]
      - [0, 177, 121, 116, 0, 66]
      - [0, 139, 113, 99, 86, 43]
      - [0, 48, 138, 196, 0, 98]
    k-means:
      ACC: 0.20541666666666666
      training ACC: 0.36
      NMI: 0.06839973115361171
      ARI: 0.03185651786903125
      detection_rate: 0.7208333333333333
      confusion:
      - [0, 118, 121, 138, 0, 103]
      - [0, 139, 156, 136, 0, 49]
      - [0, 226, 150, 86, 0, 18]
      - [0, 132, 90, 126, 74, 58]
      - [0, 55, 163, 203, 0, 59]
  twin: a8669302
  origin: a184c9e6
  checksum: 48393be31d5a
- arguments:
    faults: [3, 9, 15, 20, 21]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.235
      training ACC: 0.31625
      NMI: 0.08951523199829191
      ARI: 0.03024896009575982
      detection_rate: 0.50875
      confusion:
      - [0, 98, 93, 243, 0, 46]
      - [0, 126, 92, 227, 1, 34]
      - [0, 120, 90, 235, 0, 35]
      - [0, 80, 75, 158, 138, 29]
      - [0, 36, 127, 316, 0, 1]
    autoencoder + k-means:
      ACC: 0.20416666666666666
      training ACC: 0.32958333333333334
      NMI: 0.09557833516053216
      ARI: 0.04250985664718398
      detection_rate: 0.7429166666666667
      confusion:
      - [0, 124, 111, 139, 0, 106]
      - [0, 149, 127, 105, 1, 98]
      - [0, 159, 119, 108, 0, 94]
      - [0, 115, 100, 73, 127, 65]
      - [0, 70, 245, 161, 0, 4]
    k-means:
      ACC: 0.22875
      training ACC: 0.36333333333333334
      NMI: 0.15146228851615326
      ARI: 0.10962070296487905
      detection_rate: 0.7120833333333333
      confusion:
      - [0, 163, 160, 132, 0, 25]
      - [0, 172, 165, 122, 0, 21]
      - [0, 187, 138, 109, 0, 46]
      - [0, 147, 94, 99, 112, 28]
      - [0, 22, 33, 425, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: b4b77c9ce5a4
- arguments:
    faults: [3, 9, 15, 20, 21]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.2520833333333333
      training ACC: 0.30125
      NMI: 0.06801087778570675
      ARI: 0.018883052196790477
      detection_rate: 0.3770833333333333
      confusion:
      - [0, 47, 115, 300, 0, 18]
      - [0, 60, 113, 300, 0, 7]
      - [0, 23, 114, 337, 0, 6]
      - [0, 61, 111, 196, 103, 9]
      - [0, 30, 83, 362, 0, 5]
    autoencoder + k-means:
      ACC: 0.25583333333333336
      training ACC: 0.3458333333333333
      NMI: 0.06264795091726451
      ARI: 0.02260278830567187
      detection_rate: 0.76625
      confusion:
      - [0, 102, 133, 136, 0, 109]
      - [0, 113, 171, 132, 0, 64]
      - [0, 147, 100, 183, 0, 50]
      - [0, 116, 136, 70, 101, 57]
      - [0, 83, 185, 155, 0, 57]
    k-means:
      ACC: 0.20291666666666666
      training ACC: 0.36333333333333334
      NMI: 0.0764840013390756
      ARI: 0.030062408088147686
      detection_rate: 0.7120833333333333
      confusion:
      - [0, 130, 142, 149, 0, 59]
      - [0, 157, 137, 170, 0, 16]
      - [0, 212, 160, 104, 0, 4]
      - [0, 131, 78, 142, 93, 36]
      - [0, 61, 182, 214, 0, 23]
  twin: a8669302
  origin: a184c9e6
  checksum: 955d48311cef
- arguments:
    faults: [3, 9, 15, 20, 21]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.20958333333333334
      training ACC: 0.21333333333333335
      NMI: 0.03152347998557463
      ARI: 0.0011000235332210705
      detection_rate: 0.032916666666666664
      confusion:
      - [0, 0, 2, 478, 0, 0]
      - [0, 0, 3, 477, 0, 0]
      - [0, 0, 15, 465, 0, 0]
      - [0, 0, 13, 432, 35, 0]
      - [0, 0, 11, 469, 0, 0]
    autoencoder + k-means:
      ACC: 0.20958333333333334
      training ACC: 0.3458333333333333
      NMI: 0.10847039620673553
      ARI: 0.05972467675610078
      detection_rate: 0.7420833333333333
      confusion:
      - [0, 131, 126, 119, 0, 104]
      - [0, 150, 139, 103, 0, 88]
      - [0, 146, 115, 113, 0, 106]
      - [0, 118, 88, 88, 120, 66]
      - [0, 74, 328, 78, 0, 0]
    k-means:
      ACC: 0.22875
      training ACC: 0.36333333333333334
      NMI: 0.15146228851615326
      ARI: 0.10962070296487905
      detection_rate: 0.7120833333333333
      confusion:
      - [0, 163, 160, 132, 0, 25]
      - [0, 172, 165, 122, 0, 21]
      - [0, 187, 138, 109, 0, 46]
      - [0, 147, 94, 99, 112, 28]
      - [0, 22, 33, 425, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 205b951e9820
- arguments:
    faults: [3, 9, 15, 20, 21]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.22833333333333333
      training ACC: 0.36041666666666666
      NMI: 0.0583343631683277
      ARI: 0.02405982437785379
      detection_rate: 0.7291666666666666
      confusion:
      - [0, 134, 122, 103, 0, 121]
      - [0, 134, 144, 125, 0, 77]
      - [0, 185, 129, 96, 0, 70]
      - [0, 147, 131, 85, 77, 40]
      - [0, 50, 143, 189, 1, 97]
    autoencoder + k-means:
      ACC: 0.23458333333333334
      training ACC: 0.36041666666666666
      NMI: 0.059412584167514985
      ARI: 0.02299941972045758
      detection_rate: 0.7379166666666667
      confusion:
      - [0, 129, 104, 132, 0, 115]
      - [0, 136, 134, 141, 1, 68]
      - [0, 177, 121, 116, 0, 66]
      - [0, 139, 113, 99, 86, 43]
      - [0, 48, 138, 196, 0, 98]
    k-means:
      ACC: 0.20541666666666666
      training ACC: 0.36
      NMI: 0.06839973115361171
      ARI: 0.03185651786903125
      detection_rate: 0.7208333333333333
      confusion:
      - [0, 118, 121, 138, 0, 103]
      - [0, 139, 156, 136, 0, 49]
      - [0, 226, 150, 86, 0, 18]
      - [0, 132, 90, 126, 74, 58]
      - [0, 55, 163, 203, 0, 59]
  twin: a8669302
  origin: a184c9e6
  checksum: e5f761017dd5
- arguments:
    faults: [3, 9, 15, 20, 21]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.22541666666666665
      training ACC: 0.3516666666666667
      NMI: 0.04055666913822624
      ARI: 0.02524456134302496
      detection_rate: 0.8045833333333333
      confusion:
      - [0, 86, 92, 96, 132, 74]
      - [0, 105, 110, 129, 130, 6]
      - [0, 159, 72, 116, 123, 10]
      - [0, 92, 60, 80, 207, 41]
      - [0, 27, 80, 110, 241, 22]
    autoencoder + k-means:
      ACC: 0.22166666666666668
      training ACC: 0.3725
      NMI: 0.0340679686510382
      ARI: 0.020445195173156128
      detection_rate: 0.7316666666666667
      confusion:
      - [0, 113, 153, 142, 56, 16]
      - [0, 139, 141, 153, 47, 0]
      - [0, 191, 137, 116, 34, 2]
      - [0, 123, 116, 89, 152, 0]
      - [0, 78, 200, 113, 79, 10]
    k-means:
      ACC: 0.20541666666666666
      training ACC: 0.36
      NMI: 0.06839973115361171
      ARI: 0.03185651786903125
      detection_rate: 0.7208333333333333
      confusion:
      - [0, 118, 121, 138, 0, 103]
      - [0, 139, 156, 136, 0, 49]
      - [0, 226, 150, 86, 0, 18]
      - [0, 132, 90, 126, 74, 58]
      - [0, 55, 163, 203, 0, 59]
  twin: a8669302
  origin: a184c9e6
  checksum: 9c9148200386
- arguments:
    faults: [3, 9, 15, 20, 21]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.20666666666666667
      training ACC: 0.33958333333333335
      NMI: 0.0894307055350204
      ARI: 0.042807383321561
      detection_rate: 0.7583333333333333
      confusion:
      - [0, 109, 142, 135, 0, 94]
      - [0, 130, 158, 115, 0, 77]
      - [0, 121, 136, 128, 0, 95]
      - [0, 116, 108, 100, 101, 55]
      - [0, 63, 315, 102, 0, 0]
    autoencoder + k-means:
      ACC: 0.20958333333333334
      training ACC: 0.3458333333333333
      NMI: 0.10847039620673553
      ARI: 0.05972467675610078
      detection_rate: 0.7420833333333333
      confusion:
      - [0, 131, 126, 119, 0, 104]
      - [0, 150, 139, 103, 0, 88]
      - [0, 146, 115, 113, 0, 106]
      - [0, 118, 88, 88, 120, 66]
      - [0, 74, 328, 78, 0, 0]
    k-means:
      ACC: 0.22875
      training ACC: 0.36333333333333334
      NMI: 0.15146228851615326
      ARI: 0.10962070296487905
      detection_rate: 0.7120833333333333
      confusion:
      - [0, 163, 160, 132, 0, 25]
      - [0, 172, 165, 122, 0, 21]
      - [0, 187, 138, 109, 0, 46]
      - [0, 147, 94, 99, 112, 28]
      - [0, 22, 33, 425, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 9b954f27c8d8
- arguments:
    faults: [3, 9, 15, 20, 21]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.25708333333333333
      training ACC: 0.33958333333333335
      NMI: 0.057738304886813176
      ARI: 0.019971918751522082
      detection_rate: 0.675
      confusion:
      - [0, 82, 150, 141, 0, 107]
      - [0, 95, 185, 148, 0, 52]
      - [0, 110, 118, 211, 0, 41]
      - [0, 100, 146, 98, 88, 48]
      - [0, 54, 193, 182, 0, 51]
    autoencoder + k-means:
      ACC: 0.25583333333333336
      training ACC: 0.3458333333333333
      NMI: 0.06264795091726451
      ARI: 0.02260278830567187
      detection_rate: 0.76625
      confusion:
      - [0, 102, 133, 136, 0, 109]
      - [0, 113, 171, 132, 0, 64]
      - [0, 147, 100, 183, 0, 50]
      - [0, 116, 136, 70, 101, 57]
      - [0, 83, 185, 155, 0, 57]
    k-means:
      ACC: 0.20291666666666666
      training ACC: 0.36333333333333334
      NMI: 0.0764840013390756
      ARI: 0.030062408088147686
      detection_rate: 0.7120833333333333
      confusion:
      - [0, 130, 142, 149, 0, 59]
      - [0, 157, 137, 170, 0, 16]
      - [0, 212, 160, 104, 0, 4]
      - [0, 131, 78, 142, 93, 36]
      - [0, 61, 182, 214, 0, 23]
  twin: a8669302
  origin: a184c9e6
  checksum: 53965941a048
- arguments:
    faults: [3, 9, 15, 20, 21]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.20708333333333334
      training ACC: 0.34541666666666665
      NMI: 0.17498136882590073
      ARI: 0.14142514822254998
      detection_rate: 0.73
      confusion:
      - [0, 99, 151, 149, 0, 81]
      - [0, 88, 160, 150, 0, 82]
      - [0, 81, 186, 164, 0, 49]
      - [0, 59, 148, 141, 73, 59]
      - [0, 443, 3, 33, 0, 1]
    autoencoder + k-means:
      ACC: 0.19583333333333333
      training ACC: 0.36041666666666666
      NMI: 0.12437603092367315
      ARI: 0.08638932803739736
      detection_rate: 0.7295833333333334
      confusion:
      - [0, 148, 115, 114, 0, 103]
      - [0, 174, 130, 95, 0, 81]
      - [0, 174, 137, 96, 0, 73]
      - [0, 122, 116, 77, 95, 70]
      - [0, 31, 81, 366, 1, 1]
    k-means:
      ACC: 0.21416666666666667
      training ACC: 0.36
      NMI: 0.14357495065902234
      ARI: 0.10819021749459354
      detection_rate: 0.7079166666666666
      confusion:
      - [0, 168, 142, 111, 0, 59]
      - [0, 169, 152, 105, 0, 54]
      - [0, 192, 135, 96, 0, 57]
      - [0, 136, 113, 85, 98, 48]
      - [0, 36, 32, 412, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: b89832444a1f
- arguments:
    faults: [3, 9, 15, 20, 21]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.23
      training ACC: 0.3433333333333333
      NMI: 0.1081219881077886
      ARI: 0.05005219861191613
      detection_rate: 0.6404166666666666
      confusion:
      - [0, 91, 104, 203, 0, 82]
      - [0, 124, 118, 159, 3, 76]
      - [0, 119, 108, 179, 1, 73]
      - [0, 84, 77, 108, 162, 49]
      - [0, 26, 231, 214, 7, 2]
    autoencoder + k-means:
      ACC: 0.20416666666666666
      training ACC: 0.32958333333333334
      NMI: 0.09557833516053216
      ARI: 0.04250985664718398
      detection_rate: 0.7429166666666667
      confusion:
      - [0, 124, 111, 139, 0, 106]
      - [0, 149, 127, 105, 1, 98]
      - [0, 159, 119, 108, 0, 94]
      - [0, 115, 100, 73, 127, 65]
      - [0, 70, 245, 161, 0, 4]
    k-means:
      ACC: 0.22875
      training ACC: 0.36333333333333334
      NMI: 0.15146228851615326
      ARI: 0.10962070296487905
      detection_rate: 0.7120833333333333
      confusion:
      - [0, 163, 160, 132, 0, 25]
      - [0, 172, 165, 122, 0, 21]
      - [0, 187, 138, 109, 0, 46]
      - [0, 147, 94, 99, 112, 28]
      - [0, 22, 33, 425, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 537dbf678f31
- arguments:
    faults: [3, 9, 15, 20, 21]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.28125
      training ACC: 0.3433333333333333
      NMI: 0.08434590234585948
      ARI: 0.037870187294781504
      detection_rate: 0.5758333333333333
      confusion:
      - [0, 79, 121, 185, 2, 93]
      - [0, 90, 132, 195, 3, 60]
      - [0, 91, 80, 269, 1, 39]
      - [0, 81, 104, 105, 147, 43]
      - [0, 32, 136, 264, 0, 48]
    autoencoder + k-means:
      ACC: 0.25875
      training ACC: 0.32958333333333334
      NMI: 0.07186935667273253
      ARI: 0.028098874961615984
      detection_rate: 0.7633333333333333
      confusion:
      - [0, 116, 130, 124, 0, 110]
      - [0, 125, 147, 120, 1, 87]
      - [0, 154, 97, 169, 0, 60]
      - [0, 110, 126, 69, 121, 54]
      - [0, 63, 160, 189, 0, 68]
    k-means:
      ACC: 0.20291666666666666
      training ACC: 0.36333333333333334
      NMI: 0.0764840013390756
      ARI: 0.030062408088147686
      detection_rate: 0.7120833333333333
      confusion:
      - [0, 130, 142, 149, 0, 59]
      - [0, 157, 137, 170, 0, 16]
      - [0, 212, 160, 104, 0, 4]
      - [0, 131, 78, 142, 93, 36]
      - [0, 61, 182, 214, 0, 23]
  twin: a8669302
  origin: a184c9e6
  checksum: 876a7771f243
- arguments:
    faults: [3, 9, 15, 20, 21]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.21875
      training ACC: 0.36
      NMI: 0.12499796618508535
      ARI: 0.07106765618111992
      detection_rate: 0.75125
      confusion:
      - [0, 133, 108, 152, 0, 87]
      - [0, 150, 119, 123, 1, 87]
      - [0, 136, 108, 128, 0, 108]
      - [0, 106, 88, 82, 145, 59]
      - [0, 45, 323, 112, 0, 0]
    autoencoder + k-means:
      ACC: 0.20958333333333334
      training ACC: 0.3458333333333333
      NMI: 0.10847039620673553
      ARI: 0.05972467675610078
      detection_rate: 0.7420833333333333
      confusion:
      - [0, 131, 126, 119, 0, 104]
      - [0, 150, 139, 103, 0, 88]
      - [0, 146, 115, 113, 0, 106]
      - [0, 118, 88, 88, 120, 66]
      - [0, 74, 328, 78, 0, 0]
    k-means:
      ACC: 0.22875
      training ACC: 0.36333333333333334
      NMI: 0.15146228851615326
      ARI: 0.10962070296487905
      detection_rate: 0.7120833333333333
      confusion:
      - [0, 163, 160, 132, 0, 25]
      - [0, 172, 165, 122, 0, 21]
      - [0, 187, 138, 109, 0, 46]
      - [0, 147, 94, 99, 112, 28]
      - [0, 22, 33, 425, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 725597f90be2
- arguments:
    faults: [4, 11, 13, 16, 20]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 4
  result:
    DEC:
      ACC: 0.24208333333333334
      training ACC: 0.33166666666666667
      NMI: 0.03593837224595795
      ARI: 0.010668984966479281
      detection_rate: 0.5541666666666667
      confusion:
      - [0, 263, 52, 0, 0, 165]
      - [0, 193, 108, 1, 0, 178]
      - [0, 210, 77, 37, 13, 143]
      - [0, 164, 149, 4, 0, 163]
      - [0, 240, 67, 0, 0, 173]
    autoencoder + k-means:
      ACC: 0.22916666666666666
      training ACC: 0.2945833333333333
      NMI: 0.049465541693473246
      ARI: 0.013670180788227917
      detection_rate: 0.56375
      confusion:
      - [0, 0, 212, 0, 0, 268]
      - [0, 0, 232, 0, 0, 248]
      - [0, 1, 128, 30, 31, 290]
      - [0, 0, 283, 0, 0, 197]
      - [0, 0, 192, 0, 0, 288]
    k-means:
      ACC: 0.20833333333333334
      training ACC: 0.2708333333333333
      NMI: 0.037591580213446656
      ARI: 0.0027446274156454993
      detection_rate: 0.4841666666666667
      confusion:
      - [0, 247, 0, 0, 233, 0]
      - [0, 238, 0, 0, 242, 0]
      - [0, 246, 36, 21, 171, 6]
      - [0, 248, 0, 0, 232, 0]
      - [0, 259, 0, 0, 221, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 5322dde18a5b
- arguments:
    faults: [4, 5, 10, 12, 16]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.24708333333333332
      training ACC: 0.28583333333333333
      NMI: 0.0537866702127243
      ARI: 0.021473061425779677
      detection_rate: 0.6133333333333333
      confusion:
      - [0, 201, 6, 0, 53, 220]
      - [0, 166, 54, 11, 83, 166]
      - [0, 195, 13, 0, 50, 222]
      - [0, 124, 95, 23, 128, 110]
      - [0, 214, 9, 0, 47, 210]
    autoencoder + k-means:
      ACC: 0.2579166666666667
      training ACC: 0.285
      NMI: 0.10722307826921697
      ARI: 0.02467223333824466
      detection_rate: 0.5654166666666667
      confusion:
      - [0, 240, 0, 240, 0, 0]
      - [0, 221, 33, 153, 38, 35]
      - [0, 221, 0, 259, 0, 0]
      - [0, 133, 67, 143, 87, 50]
      - [0, 232, 0, 248, 0, 0]
    k-means:
      ACC: 0.26125
      training ACC: 0.2816666666666667
      NMI: 0.08929458801629536
      ARI: 0.017710475021690826
      detection_rate: 0.5545833333333333
      confusion:
      - [0, 263, 0, 0, 0, 217]
      - [0, 184, 33, 29, 36, 198]
      - [0, 237, 7, 0, 0, 236]
      - [0, 152, 34, 60, 84, 150]
      - [0, 233, 0, 0, 0, 247]
  twin: a8669302
  origin: a184c9e6
  checksum: 223bbc3bbdda
- arguments:
    faults: [4, 5, 10, 12, 16]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.25708333333333333
      training ACC: 0.3333333333333333
      NMI: 0.05396861542289585
      ARI: 0.023001044790726424
      detection_rate: 0.58125
      confusion:
      - [0, 159, 119, 0, 0, 202]
      - [0, 123, 89, 32, 30, 206]
      - [0, 131, 65, 19, 20, 245]
      - [0, 107, 93, 66, 106, 108]
      - [0, 121, 45, 36, 34, 244]
    autoencoder + k-means:
      ACC: 0.27666666666666667
      training ACC: 0.29333333333333333
      NMI: 0.10922632767450766
      ARI: 0.026347549447773712
      detection_rate: 0.5525
      confusion:
      - [0, 261, 0, 0, 0, 219]
      - [0, 178, 37, 35, 38, 192]
      - [0, 224, 0, 0, 1, 255]
      - [0, 134, 65, 53, 93, 135]
      - [0, 207, 0, 0, 0, 273]
    k-means:
      ACC: 0.26125
      training ACC: 0.2816666666666667
      NMI: 0.08929458801629536
      ARI: 0.017710475021690826
      detection_rate: 0.5545833333333333
      confusion:
      - [0, 263, 0, 0, 0, 217]
      - [0, 184, 33, 29, 36, 198]
      - [0, 237, 7, 0, 0, 236]
      - [0, 152, 34, 60, 84, 150]
      - [0, 233, 0, 0, 0, 247]
  twin: a8669302
  origin: a184c9e6
  checksum: 126b4e74f63d
- arguments:
    faults: [4, 5, 10, 12, 16]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.2520833333333333
      training ACC: 0.27458333333333335
      NMI: 0.31960924259680024
      ARI: 0.09981556419897854
      detection_rate: 0.18375
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 466, 13, 0, 0, 1]
      - [0, 60, 64, 113, 125, 118]
      - [0, 473, 7, 0, 0, 0]
    autoencoder + k-means:
      ACC: 0.2529166666666667
      training ACC: 0.27416666666666667
      NMI: 0.31501868159250457
      ARI: 0.09599682761753757
      detection_rate: 0.1775
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 470, 9, 0, 0, 1]
      - [0, 68, 59, 109, 127, 117]
      - [0, 476, 4, 0, 0, 0]
    k-means:
      ACC: 0.2529166666666667
      training ACC: 0.2679166666666667
      NMI: 0.2535148405719478
      ARI: 0.07233631560660521
      detection_rate: 0.165
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 458, 5, 5, 12, 0]
      - [0, 114, 69, 76, 122, 99]
      - [0, 472, 2, 0, 6, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 6eaa21835330
- arguments:
    faults: [4, 5, 10, 12, 16]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.2
      training ACC: 0.2
      NMI: 0.027422883448519942
      ARI: 0.000608893471521271
      detection_rate: 0.014166666666666666
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
    autoencoder + k-means:
      ACC: 0.24916666666666668
      training ACC: 0.2679166666666667
      NMI: 0.3231246026956623
      ARI: 0.104960596804333
      detection_rate: 0.20291666666666666
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 441, 39, 0, 0, 0]
      - [0, 49, 74, 110, 118, 129]
      - [0, 463, 17, 0, 0, 0]
    k-means:
      ACC: 0.2529166666666667
      training ACC: 0.2679166666666667
      NMI: 0.2535148405719478
      ARI: 0.07233631560660521
      detection_rate: 0.165
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 458, 5, 5, 12, 0]
      - [0, 114, 69, 76, 122, 99]
      - [0, 472, 2, 0, 6, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: fe942d816aca
- arguments:
    faults: [4, 6, 10, 12, 16]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.01, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.40125
      training ACC: 0.33541666666666664
      NMI: 0.33699114074057107
      ARI: 0.24236985304334097
      detection_rate: 0.7208333333333333
      confusion:
      - [0, 182, 0, 0, 150, 148]
      - [0, 0, 480, 0, 0, 0]
      - [0, 178, 0, 0, 128, 174]
      - [0, 195, 0, 0, 119, 166]
      - [0, 169, 0, 0, 129, 182]
    autoencoder + k-means:
      ACC: 0.47208333333333335
      training ACC: 0.3854166666666667
      NMI: 0.4287544226587461
      ARI: 0.26842482625923414
      detection_rate: 0.5145833333333333
      confusion:
      - [0, 376, 0, 104, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 319, 0, 160, 1, 0]
      - [0, 152, 0, 211, 117, 0]
      - [0, 318, 0, 162, 0, 0]
    k-means:
      ACC: 0.45666666666666667
      training ACC: 0.395
      NMI: 0.4032000723372027
      ARI: 0.2513575139213791
      detection_rate: 0.6354166666666666
      confusion:
      - [0, 246, 0, 0, 0, 234]
      - [0, 0, 480, 0, 0, 0]
      - [0, 221, 0, 0, 7, 252]
      - [0, 205, 0, 0, 128, 147]
      - [0, 235, 0, 0, 3, 242]
  twin: a8669302
  origin: a184c9e6
  checksum: beac4e2f1afc
- arguments:
    faults: [4, 6, 10, 12, 16]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.23291666666666666
      training ACC: 0.4241666666666667
      NMI: 0.38856485707261523
      ARI: 0.23711752088360624
      detection_rate: 0.59125
      confusion:
      - [0, 279, 0, 201, 0, 0]
      - [0, 2, 0, 0, 0, 478]
      - [0, 264, 0, 216, 0, 0]
      - [0, 186, 0, 230, 64, 0]
      - [0, 250, 0, 230, 0, 0]
    autoencoder + k-means:
      ACC: 0.3720833333333333
      training ACC: 0.4041666666666667
      NMI: 0.34072069584341497
      ARI: 0.1608106507669758
      detection_rate: 0.575
      confusion:
      - [0, 272, 0, 208, 0, 0]
      - [0, 25, 337, 4, 0, 114]
      - [0, 272, 0, 208, 0, 0]
      - [0, 190, 0, 214, 76, 0]
      - [0, 261, 0, 219, 0, 0]
    k-means:
      ACC: 0.37416666666666665
      training ACC: 0.395
      NMI: 0.32254828932703916
      ARI: 0.14948108893841208
      detection_rate: 0.6029166666666667
      confusion:
      - [0, 238, 0, 0, 0, 242]
      - [0, 23, 326, 110, 0, 21]
      - [0, 230, 0, 0, 0, 250]
      - [0, 214, 0, 0, 80, 186]
      - [0, 226, 0, 0, 0, 254]
  twin: a8669302
  origin: a184c9e6
  checksum: eb645e760749
- arguments:
    faults: [4, 6, 10, 12, 16]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.3745833333333333
      training ACC: 0.40458333333333335
      NMI: 0.34056911930708184
      ARI: 0.16225747638814034
      detection_rate: 0.5904166666666667
      confusion:
      - [0, 265, 0, 215, 0, 0]
      - [0, 25, 342, 4, 0, 109]
      - [0, 263, 0, 217, 0, 0]
      - [0, 185, 0, 220, 75, 0]
      - [0, 245, 0, 235, 0, 0]
    autoencoder + k-means:
      ACC: 0.3720833333333333
      training ACC: 0.4041666666666667
      NMI: 0.34072069584341497
      ARI: 0.1608106507669758
      detection_rate: 0.575
      confusion:
      - [0, 272, 0, 208, 0, 0]
      - [0, 25, 337, 4, 0, 114]
      - [0, 272, 0, 208, 0, 0]
      - [0, 190, 0, 214, 76, 0]
      - [0, 261, 0, 219, 0, 0]
    k-means:
      ACC: 0.37416666666666665
      training ACC: 0.395
      NMI: 0.32254828932703916
      ARI: 0.14948108893841208
      detection_rate: 0.6029166666666667
      confusion:
      - [0, 238, 0, 0, 0, 242]
      - [0, 23, 326, 110, 0, 21]
      - [0, 230, 0, 0, 0, 250]
      - [0, 214, 0, 0, 80, 186]
      - [0, 226, 0, 0, 0, 254]
  twin: a8669302
  origin: a184c9e6
  checksum: 3fb96fb51b8e
- arguments:
    faults: [4, 6, 10, 12, 16]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.38416666666666666
      training ACC: 0.41541666666666666
      NMI: 0.32927611373811566
      ARI: 0.16639699338305974
      detection_rate: 0.57625
      confusion:
      - [0, 278, 0, 201, 1, 0]
      - [0, 19, 358, 13, 1, 89]
      - [0, 265, 0, 213, 2, 0]
      - [0, 187, 0, 220, 73, 0]
      - [0, 268, 0, 210, 2, 0]
    autoencoder + k-means:
      ACC: 0.38208333333333333
      training ACC: 0.40625
      NMI: 0.34630365470869745
      ARI: 0.17107861463985186
      detection_rate: 0.5358333333333334
      confusion:
      - [0, 307, 0, 173, 0, 0]
      - [0, 14, 348, 10, 0, 108]
      - [0, 287, 0, 193, 0, 0]
      - [0, 195, 0, 216, 69, 0]
      - [0, 311, 0, 168, 1, 0]
    k-means:
      ACC: 0.41125
      training ACC: 0.4325
      NMI: 0.3242570923411248
      ARI: 0.1776060935327729
      detection_rate: 0.60625
      confusion:
      - [0, 263, 0, 0, 0, 217]
      - [0, 28, 405, 0, 1, 46]
      - [0, 243, 0, 0, 0, 237]
      - [0, 172, 0, 69, 78, 161]
      - [0, 239, 0, 0, 0, 241]
  twin: a8669302
  origin: a184c9e6
  checksum: 343122cb34ac
- arguments:
    faults: [4, 6, 13, 17, 20]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.3775
      training ACC: 0.47041666666666665
      NMI: 0.4299648312107124
      ARI: 0.1713660095641206
      detection_rate: 0.21458333333333332
      confusion:
      - [0, 0, 0, 0, 480, 0]
      - [0, 82, 383, 0, 15, 0]
      - [0, 0, 0, 43, 430, 7]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    autoencoder + k-means:
      ACC: 0.3575
      training ACC: 0.4220833333333333
      NMI: 0.4029682053108365
      ARI: 0.15159492657761786
      detection_rate: 0.21
      confusion:
      - [0, 0, 0, 0, 480, 0]
      - [0, 105, 343, 0, 32, 0]
      - [0, 0, 0, 35, 424, 21]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    k-means:
      ACC: 0.3591666666666667
      training ACC: 0.42833333333333334
      NMI: 0.4013822805627415
      ARI: 0.15087925158203114
      detection_rate: 0.21375
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 36, 346, 0, 98, 0]
      - [0, 411, 0, 36, 0, 33]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 8aa69f643de0
- arguments:
    faults: [4, 6, 13, 17, 20]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.215
      training ACC: 0.4575
      NMI: 0.45876642976189164
      ARI: 0.20505914462721908
      detection_rate: 0.215
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 8, 0, 0, 472, 0]
      - [0, 436, 0, 36, 0, 8]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
    autoencoder + k-means:
      ACC: 0.3525
      training ACC: 0.4216666666666667
      NMI: 0.40281201297810043
      ARI: 0.15045706325772198
      detection_rate: 0.21083333333333334
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 32, 337, 0, 111, 0]
      - [0, 422, 0, 29, 0, 29]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
    k-means:
      ACC: 0.3591666666666667
      training ACC: 0.42833333333333334
      NMI: 0.4013822805627415
      ARI: 0.15087925158203114
      detection_rate: 0.21375
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 36, 346, 0, 98, 0]
      - [0, 411, 0, 36, 0, 33]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 6ed65c9ec112
- arguments:
    faults: [4, 6, 13, 17, 20]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.5091666666666667
      training ACC: 0.4529166666666667
      NMI: 0.544276931527283
      ARI: 0.3676045119895631
      detection_rate: 0.56
      confusion:
      - [0, 0, 0, 0, 125, 355]
      - [0, 0, 480, 0, 0, 0]
      - [0, 188, 0, 178, 97, 17]
      - [0, 0, 0, 0, 180, 300]
      - [0, 0, 0, 0, 96, 384]
    autoencoder + k-means:
      ACC: 0.5066666666666667
      training ACC: 0.4525
      NMI: 0.535492242707589
      ARI: 0.3589589421894964
      detection_rate: 0.6866666666666666
      confusion:
      - [0, 0, 0, 0, 221, 259]
      - [0, 0, 480, 0, 0, 0]
      - [0, 205, 0, 180, 84, 11]
      - [0, 0, 0, 0, 277, 203]
      - [0, 0, 0, 0, 201, 279]
    k-means:
      ACC: 0.46958333333333335
      training ACC: 0.41333333333333333
      NMI: 0.47507218373205945
      ARI: 0.3037334572409549
      detection_rate: 0.6545833333333333
      confusion:
      - [0, 0, 0, 0, 231, 249]
      - [0, 0, 480, 0, 0, 0]
      - [0, 125, 0, 174, 100, 81]
      - [0, 0, 0, 0, 227, 253]
      - [0, 0, 0, 0, 234, 246]
  twin: a8669302
  origin: a184c9e6
  checksum: 6a76682d07be
- arguments:
    faults: [4, 6, 13, 17, 20]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.44666666666666666
      training ACC: 0.40166666666666667
      NMI: 0.5085930585335205
      ARI: 0.24128257622092586
      detection_rate: 0.28041666666666665
      confusion:
      - [0, 1, 0, 0, 479, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 17, 0, 111, 290, 62]
      - [0, 0, 0, 0, 480, 0]
      - [0, 2, 0, 0, 478, 0]
    autoencoder + k-means:
      ACC: 0.47833333333333333
      training ACC: 0.4479166666666667
      NMI: 0.4970388084906649
      ARI: 0.32422652083287423
      detection_rate: 0.6429166666666667
      confusion:
      - [0, 0, 0, 0, 276, 204]
      - [0, 0, 480, 0, 0, 0]
      - [0, 177, 0, 162, 85, 56]
      - [0, 0, 0, 0, 261, 219]
      - [0, 0, 0, 0, 235, 245]
    k-means:
      ACC: 0.46958333333333335
      training ACC: 0.41333333333333333
      NMI: 0.47507218373205945
      ARI: 0.3037334572409549
      detection_rate: 0.6545833333333333
      confusion:
      - [0, 0, 0, 0, 231, 249]
      - [0, 0, 480, 0, 0, 0]
      - [0, 125, 0, 174, 100, 81]
      - [0, 0, 0, 0, 227, 253]
      - [0, 0, 0, 0, 234, 246]
  twin: a8669302
  origin: a184c9e6
  checksum: 9b3c5a60d2fc
- arguments:
    faults: [4, 6, 14, 15, 16]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.36041666666666666
      training ACC: 0.3754166666666667
      NMI: 0.29232367726383823
      ARI: 0.1683336048805799
      detection_rate: 0.7
      confusion:
      - [0, 145, 0, 157, 178, 0]
      - [0, 5, 362, 8, 10, 95]
      - [0, 135, 0, 169, 176, 0]
      - [0, 152, 0, 139, 189, 0]
      - [0, 137, 0, 176, 167, 0]
    autoencoder + k-means:
      ACC: 0.35875
      training ACC: 0.37583333333333335
      NMI: 0.2939667424905221
      ARI: 0.16572777739022773
      detection_rate: 0.71
      confusion:
      - [0, 153, 0, 154, 173, 0]
      - [0, 6, 352, 8, 7, 107]
      - [0, 144, 0, 168, 168, 0]
      - [0, 157, 0, 135, 188, 0]
      - [0, 147, 0, 173, 160, 0]
    k-means:
      ACC: 0.36083333333333334
      training ACC: 0.36875
      NMI: 0.2630336692729311
      ARI: 0.15143114317030976
      detection_rate: 0.7329166666666667
      confusion:
      - [0, 185, 0, 146, 149, 0]
      - [0, 18, 350, 14, 19, 79]
      - [0, 158, 0, 163, 159, 0]
      - [0, 150, 0, 162, 168, 0]
      - [0, 160, 0, 156, 164, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 61a99d736c44
- arguments:
    faults: [4, 6, 14, 15, 16]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.3645833333333333
      training ACC: 0.37916666666666665
      NMI: 0.3016551726265855
      ARI: 0.1718179632972999
      detection_rate: 0.7029166666666666
      confusion:
      - [0, 181, 0, 157, 142, 0]
      - [0, 7, 362, 6, 2, 103]
      - [0, 169, 0, 173, 138, 0]
      - [0, 170, 0, 151, 159, 0]
      - [0, 186, 0, 143, 151, 0]
    autoencoder + k-means:
      ACC: 0.3620833333333333
      training ACC: 0.37625
      NMI: 0.2960220570861557
      ARI: 0.16870226123819668
      detection_rate: 0.7045833333333333
      confusion:
      - [0, 175, 0, 138, 167, 0]
      - [0, 10, 358, 6, 4, 102]
      - [0, 164, 0, 158, 158, 0]
      - [0, 163, 0, 139, 178, 0]
      - [0, 197, 0, 141, 142, 0]
    k-means:
      ACC: 0.36083333333333334
      training ACC: 0.36875
      NMI: 0.2630336692729311
      ARI: 0.15143114317030976
      detection_rate: 0.7329166666666667
      confusion:
      - [0, 185, 0, 146, 149, 0]
      - [0, 18, 350, 14, 19, 79]
      - [0, 158, 0, 163, 159, 0]
      - [0, 150, 0, 162, 168, 0]
      - [0, 160, 0, 156, 164, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 311679e18e77
- arguments:
    faults: [4, 6, 9, 15, 16]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.3958333333333333
      training ACC: 0.36875
      NMI: 0.336791848627613
      ARI: 0.24162321592096989
      detection_rate: 0.68875
      confusion:
      - [0, 132, 0, 0, 175, 173]
      - [0, 0, 480, 0, 0, 0]
      - [0, 113, 0, 0, 164, 203]
      - [0, 129, 0, 0, 159, 192]
      - [0, 133, 0, 0, 168, 179]
    autoencoder + k-means:
      ACC: 0.4075
      training ACC: 0.3591666666666667
      NMI: 0.33688341226788054
      ARI: 0.2431479455185832
      detection_rate: 0.7229166666666667
      confusion:
      - [0, 162, 0, 0, 176, 142]
      - [0, 0, 480, 0, 0, 0]
      - [0, 123, 0, 0, 181, 176]
      - [0, 151, 0, 0, 159, 170]
      - [0, 139, 0, 0, 164, 177]
    k-means:
      ACC: 0.41208333333333336
      training ACC: 0.3670833333333333
      NMI: 0.3366057633316364
      ARI: 0.24283980376744857
      detection_rate: 0.7508333333333334
      confusion:
      - [0, 191, 0, 0, 166, 123]
      - [0, 0, 480, 0, 0, 0]
      - [0, 178, 0, 0, 147, 155]
      - [0, 162, 0, 0, 158, 160]
      - [0, 174, 0, 0, 146, 160]
  twin: a8669302
  origin: a184c9e6
  checksum: c1d16b34e5bc
- arguments:
    faults: [4, 6, 9, 15, 16]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.3541666666666667
      training ACC: 0.3745833333333333
      NMI: 0.3006776239873672
      ARI: 0.17171199950568117
      detection_rate: 0.7108333333333333
      confusion:
      - [0, 175, 0, 165, 140, 0]
      - [0, 8, 362, 6, 2, 102]
      - [0, 187, 0, 143, 150, 0]
      - [0, 154, 0, 156, 170, 0]
      - [0, 170, 0, 155, 155, 0]
    autoencoder + k-means:
      ACC: 0.3616666666666667
      training ACC: 0.37583333333333335
      NMI: 0.2915695193473925
      ARI: 0.16712980867675242
      detection_rate: 0.7020833333333333
      confusion:
      - [0, 184, 0, 0, 138, 158]
      - [0, 12, 360, 96, 3, 9]
      - [0, 188, 0, 0, 158, 134]
      - [0, 163, 0, 0, 165, 152]
      - [0, 168, 0, 0, 153, 159]
    k-means:
      ACC: 0.35791666666666666
      training ACC: 0.3670833333333333
      NMI: 0.26198367108146287
      ARI: 0.15359893112309933
      detection_rate: 0.7395833333333334
      confusion:
      - [0, 182, 0, 0, 154, 144]
      - [0, 19, 356, 71, 19, 15]
      - [0, 189, 0, 0, 139, 152]
      - [0, 151, 0, 0, 168, 161]
      - [0, 163, 0, 0, 164, 153]
  twin: a8669302
  origin: a184c9e6
  checksum: 1ba34432e44f
- arguments:
    faults: [4, 6, 9, 15, 16]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.34458333333333335
      training ACC: 0.3425
      NMI: 0.3430042227797051
      ARI: 0.15638019423154867
      detection_rate: 0.5470833333333334
      confusion:
      - [0, 218, 0, 0, 262, 0]
      - [0, 3, 324, 79, 3, 71]
      - [0, 215, 0, 0, 265, 0]
      - [0, 195, 0, 0, 285, 0]
      - [0, 208, 0, 0, 272, 0]
    autoencoder + k-means:
      ACC: 0.30083333333333334
      training ACC: 0.3408333333333333
      NMI: 0.3271047096993526
      ARI: 0.1345417190070966
      detection_rate: 0.5875
      confusion:
      - [0, 253, 0, 0, 0, 227]
      - [0, 8, 242, 158, 66, 6]
      - [0, 236, 0, 0, 0, 244]
      - [0, 240, 0, 0, 0, 240]
      - [0, 253, 0, 0, 0, 227]
    k-means:
      ACC: 0.3358333333333333
      training ACC: 0.34791666666666665
      NMI: 0.3254196469476379
      ARI: 0.14675567513744267
      detection_rate: 0.5845833333333333
      confusion:
      - [0, 247, 0, 0, 233, 0]
      - [0, 10, 308, 89, 8, 65]
      - [0, 272, 0, 0, 208, 0]
      - [0, 229, 0, 0, 251, 0]
      - [0, 239, 0, 0, 241, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: f6d4bd4e2e2a
- arguments:
    faults: [4, 6, 9, 15, 16]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.35833333333333334
      training ACC: 0.34
      NMI: 0.36111175828306075
      ARI: 0.1731695196299277
      detection_rate: 0.57
      confusion:
      - [0, 249, 0, 231, 0, 0]
      - [0, 0, 344, 0, 0, 136]
      - [0, 213, 0, 267, 0, 0]
      - [0, 208, 0, 272, 0, 0]
      - [0, 218, 0, 262, 0, 0]
    autoencoder + k-means:
      ACC: 0.34958333333333336
      training ACC: 0.3616666666666667
      NMI: 0.35980626771187824
      ARI: 0.17140366971624865
      detection_rate: 0.6033333333333334
      confusion:
      - [0, 0, 0, 229, 251, 0]
      - [0, 138, 342, 0, 0, 0]
      - [0, 0, 0, 252, 228, 0]
      - [0, 0, 0, 235, 245, 0]
      - [0, 0, 0, 236, 244, 0]
    k-means:
      ACC: 0.40041666666666664
      training ACC: 0.34791666666666665
      NMI: 0.37574135191511754
      ARI: 0.22994115747479438
      detection_rate: 0.5829166666666666
      confusion:
      - [0, 252, 0, 0, 228, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 248, 0, 0, 232, 0]
      - [0, 251, 0, 0, 229, 0]
      - [0, 250, 0, 0, 230, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: c86778f46f69
- arguments:
    faults: [4, 6, 9, 15, 16]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.20833333333333334
      training ACC: 0.3358333333333333
      NMI: 0.37948587365393
      ARI: 0.22962724941249524
      detection_rate: 0.5095833333333334
      confusion:
      - [0, 315, 0, 0, 0, 165]
      - [0, 0, 0, 0, 480, 0]
      - [0, 285, 0, 0, 0, 195]
      - [0, 282, 0, 0, 0, 198]
      - [0, 295, 0, 0, 0, 185]
    autoencoder + k-means:
      ACC: 0.34958333333333336
      training ACC: 0.3616666666666667
      NMI: 0.35980626771187824
      ARI: 0.17140366971624865
      detection_rate: 0.6033333333333334
      confusion:
      - [0, 0, 0, 229, 251, 0]
      - [0, 138, 342, 0, 0, 0]
      - [0, 0, 0, 252, 228, 0]
      - [0, 0, 0, 235, 245, 0]
      - [0, 0, 0, 236, 244, 0]
    k-means:
      ACC: 0.40041666666666664
      training ACC: 0.34791666666666665
      NMI: 0.37574135191511754
      ARI: 0.22994115747479438
      detection_rate: 0.5829166666666666
      confusion:
      - [0, 252, 0, 0, 228, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 248, 0, 0, 232, 0]
      - [0, 251, 0, 0, 229, 0]
      - [0, 250, 0, 0, 230, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: bab24e4dd267
- arguments:
    faults: [4, 6, 9, 15, 16]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.32458333333333333
      training ACC: 0.3645833333333333
      NMI: 0.3313978889099076
      ARI: 0.15345556771064117
      detection_rate: 0.5833333333333334
      confusion:
      - [0, 0, 0, 0, 229, 251]
      - [0, 76, 326, 64, 5, 9]
      - [0, 0, 0, 0, 245, 235]
      - [0, 0, 0, 0, 214, 266]
      - [0, 0, 0, 0, 241, 239]
    autoencoder + k-means:
      ACC: 0.3145833333333333
      training ACC: 0.3616666666666667
      NMI: 0.32663567109273445
      ARI: 0.1473887860869045
      detection_rate: 0.6029166666666667
      confusion:
      - [0, 0, 0, 233, 247, 0]
      - [0, 90, 310, 11, 6, 63]
      - [0, 0, 0, 222, 258, 0]
      - [0, 0, 0, 257, 223, 0]
      - [0, 0, 0, 230, 250, 0]
    k-means:
      ACC: 0.3358333333333333
      training ACC: 0.34791666666666665
      NMI: 0.3254196469476379
      ARI: 0.14675567513744267
      detection_rate: 0.5845833333333333
      confusion:
      - [0, 247, 0, 0, 233, 0]
      - [0, 10, 308, 89, 8, 65]
      - [0, 272, 0, 0, 208, 0]
      - [0, 229, 0, 0, 251, 0]
      - [0, 239, 0, 0, 241, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 820d6e4a2c97
- arguments:
    faults: [4, 6, 9, 15, 16]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.3416666666666667
      training ACC: 0.34125
      NMI: 0.329676662424936
      ARI: 0.15248989065667418
      detection_rate: 0.575
      confusion:
      - [0, 236, 0, 0, 244, 0]
      - [0, 6, 326, 86, 9, 53]
      - [0, 228, 0, 0, 252, 0]
      - [0, 222, 0, 0, 258, 0]
      - [0, 223, 0, 0, 257, 0]
    autoencoder + k-means:
      ACC: 0.30083333333333334
      training ACC: 0.3408333333333333
      NMI: 0.3271047096993526
      ARI: 0.1345417190070966
      detection_rate: 0.5875
      confusion:
      - [0, 253, 0, 0, 0, 227]
      - [0, 8, 242, 158, 66, 6]
      - [0, 236, 0, 0, 0, 244]
      - [0, 240, 0, 0, 0, 240]
      - [0, 253, 0, 0, 0, 227]
    k-means:
      ACC: 0.3358333333333333
      training ACC: 0.34791666666666665
      NMI: 0.3254196469476379
      ARI: 0.14675567513744267
      detection_rate: 0.5845833333333333
      confusion:
      - [0, 247, 0, 0, 233, 0]
      - [0, 10, 308, 89, 8, 65]
      - [0, 272, 0, 0, 208, 0]
      - [0, 229, 0, 0, 251, 0]
      - [0, 239, 0, 0, 241, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 18c8ded571fc
- arguments:
    faults: [4, 6, 9, 15, 16]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.39416666666666667
      training ACC: 0.3645833333333333
      NMI: 0.33736657696418293
      ARI: 0.2424057719923483
      detection_rate: 0.6854166666666667
      confusion:
      - [0, 0, 0, 147, 170, 163]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 115, 157, 208]
      - [0, 0, 0, 131, 158, 191]
      - [0, 0, 0, 125, 162, 193]
    autoencoder + k-means:
      ACC: 0.4075
      training ACC: 0.3591666666666667
      NMI: 0.33688341226788054
      ARI: 0.2431479455185832
      detection_rate: 0.7229166666666667
      confusion:
      - [0, 162, 0, 0, 176, 142]
      - [0, 0, 480, 0, 0, 0]
      - [0, 123, 0, 0, 181, 176]
      - [0, 151, 0, 0, 159, 170]
      - [0, 139, 0, 0, 164, 177]
    k-means:
      ACC: 0.41208333333333336
      training ACC: 0.3670833333333333
      NMI: 0.3366057633316364
      ARI: 0.24283980376744857
      detection_rate: 0.7508333333333334
      confusion:
      - [0, 191, 0, 0, 166, 123]
      - [0, 0, 480, 0, 0, 0]
      - [0, 178, 0, 0, 147, 155]
      - [0, 162, 0, 0, 158, 160]
      - [0, 174, 0, 0, 146, 160]
  twin: a8669302
  origin: a184c9e6
  checksum: ed6fbf7999c6
- arguments:
    faults: [4, 6, 9, 15, 16]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.40208333333333335
      training ACC: 0.38083333333333336
      NMI: 0.33554732983954816
      ARI: 0.24180330593766738
      detection_rate: 0.7341666666666666
      confusion:
      - [0, 182, 0, 0, 149, 149]
      - [0, 0, 480, 0, 0, 0]
      - [0, 160, 0, 0, 157, 163]
      - [0, 173, 0, 0, 142, 165]
      - [0, 177, 0, 0, 142, 161]
    autoencoder + k-means:
      ACC: 0.39916666666666667
      training ACC: 0.37583333333333335
      NMI: 0.3362669809511959
      ARI: 0.2418864714771303
      detection_rate: 0.6895833333333333
      confusion:
      - [0, 190, 0, 0, 153, 137]
      - [0, 0, 480, 0, 0, 0]
      - [0, 170, 0, 0, 145, 165]
      - [0, 194, 0, 0, 137, 149]
      - [0, 191, 0, 0, 138, 151]
    k-means:
      ACC: 0.41208333333333336
      training ACC: 0.3670833333333333
      NMI: 0.3366057633316364
      ARI: 0.24283980376744857
      detection_rate: 0.7508333333333334
      confusion:
      - [0, 191, 0, 0, 166, 123]
      - [0, 0, 480, 0, 0, 0]
      - [0, 178, 0, 0, 147, 155]
      - [0, 162, 0, 0, 158, 160]
      - [0, 174, 0, 0, 146, 160]
  twin: a8669302
  origin: a184c9e6
  checksum: b2e297a3ecfb
- arguments:
    faults: [4, 6, 9, 15, 16]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.4008333333333333
      training ACC: 0.3595833333333333
      NMI: 0.34836141426976347
      ARI: 0.23554227343175227
      detection_rate: 0.5420833333333334
      confusion:
      - [0, 89, 0, 110, 281, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 75, 0, 131, 274, 0]
      - [0, 78, 0, 140, 262, 0]
      - [0, 67, 0, 131, 282, 0]
    autoencoder + k-means:
      ACC: 0.4075
      training ACC: 0.3591666666666667
      NMI: 0.33688341226788054
      ARI: 0.2431479455185832
      detection_rate: 0.7229166666666667
      confusion:
      - [0, 162, 0, 0, 176, 142]
      - [0, 0, 480, 0, 0, 0]
      - [0, 123, 0, 0, 181, 176]
      - [0, 151, 0, 0, 159, 170]
      - [0, 139, 0, 0, 164, 177]
    k-means:
      ACC: 0.41208333333333336
      training ACC: 0.3670833333333333
      NMI: 0.3366057633316364
      ARI: 0.24283980376744857
      detection_rate: 0.7508333333333334
      confusion:
      - [0, 191, 0, 0, 166, 123]
      - [0, 0, 480, 0, 0, 0]
      - [0, 178, 0, 0, 147, 155]
      - [0, 162, 0, 0, 158, 160]
      - [0, 174, 0, 0, 146, 160]
  twin: a8669302
  origin: a184c9e6
  checksum: 9d1e556910e6
- arguments:
    faults: [4, 7, 10, 12, 16]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.2
      training ACC: 0.2
      NMI: 0.0
      ARI: 0.0
      detection_rate: 0.0
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
    autoencoder + k-means:
      ACC: 0.2941666666666667
      training ACC: 0.32875
      NMI: 0.20784296659509655
      ARI: 0.13174413220914527
      detection_rate: 0.48791666666666667
      confusion:
      - [0, 402, 78, 0, 0, 0]
      - [0, 65, 259, 38, 63, 55]
      - [0, 354, 126, 0, 0, 0]
      - [0, 52, 324, 3, 45, 56]
      - [0, 356, 124, 0, 0, 0]
    k-means:
      ACC: 0.25916666666666666
      training ACC: 0.27125
      NMI: 0.15937128605860088
      ARI: 0.035728440747732196
      detection_rate: 0.17083333333333334
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 267, 70, 44, 65, 34]
      - [0, 479, 0, 1, 0, 0]
      - [0, 284, 63, 30, 71, 32]
      - [0, 480, 0, 0, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: e937d3627172
- arguments:
    faults: [4, 7, 10, 12, 16]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.38458333333333333
      training ACC: 0.36583333333333334
      NMI: 0.3377081165834387
      ARI: 0.20410479638987697
      detection_rate: 0.6583333333333333
      confusion:
      - [0, 291, 0, 0, 11, 178]
      - [0, 0, 300, 180, 0, 0]
      - [0, 218, 5, 1, 82, 174]
      - [0, 74, 36, 136, 165, 69]
      - [0, 237, 0, 0, 77, 166]
    autoencoder + k-means:
      ACC: 0.26416666666666666
      training ACC: 0.29083333333333333
      NMI: 0.1555947360846975
      ARI: 0.04754444443072302
      detection_rate: 0.5554166666666667
      confusion:
      - [0, 0, 0, 216, 0, 264]
      - [0, 0, 17, 212, 0, 251]
      - [0, 0, 3, 233, 7, 237]
      - [0, 96, 59, 118, 138, 69]
      - [0, 0, 4, 225, 5, 246]
    k-means:
      ACC: 0.25625
      training ACC: 0.2970833333333333
      NMI: 0.15732221343380773
      ARI: 0.04439290571197549
      detection_rate: 0.55625
      confusion:
      - [0, 243, 0, 0, 0, 237]
      - [0, 253, 1, 0, 0, 226]
      - [0, 233, 0, 0, 10, 237]
      - [0, 95, 58, 91, 139, 97]
      - [0, 241, 0, 0, 7, 232]
  twin: a8669302
  origin: a184c9e6
  checksum: 0b205612879a
- arguments:
    faults: [4, 7, 10, 12, 16]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.33708333333333335
      training ACC: 0.3308333333333333
      NMI: 0.2629833457802389
      ARI: 0.1134829931625158
      detection_rate: 0.4558333333333333
      confusion:
      - [0, 423, 57, 0, 0, 0]
      - [0, 237, 243, 0, 0, 0]
      - [0, 314, 166, 0, 0, 0]
      - [0, 2, 181, 111, 143, 43]
      - [0, 330, 150, 0, 0, 0]
    autoencoder + k-means:
      ACC: 0.3458333333333333
      training ACC: 0.32875
      NMI: 0.24401036010382235
      ARI: 0.11158075398162243
      detection_rate: 0.49375
      confusion:
      - [0, 394, 86, 0, 0, 0]
      - [0, 169, 311, 0, 0, 0]
      - [0, 325, 155, 0, 0, 0]
      - [0, 11, 194, 95, 125, 55]
      - [0, 316, 164, 0, 0, 0]
    k-means:
      ACC: 0.2525
      training ACC: 0.27125
      NMI: 0.24122294930125585
      ARI: 0.06240066681996055
      detection_rate: 0.15208333333333332
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 461, 0, 12, 7, 0]
      - [0, 138, 60, 77, 114, 91]
      - [0, 476, 0, 0, 4, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 0197ac5d002d
- arguments:
    faults: [4, 7, 8, 11, 16]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.28041666666666665
      training ACC: 0.29375
      NMI: 0.22476462654472534
      ARI: 0.09488843704345049
      detection_rate: 0.6383333333333333
      confusion:
      - [0, 0, 198, 0, 0, 282]
      - [0, 63, 281, 19, 76, 41]
      - [0, 82, 141, 126, 115, 16]
      - [0, 0, 217, 0, 0, 263]
      - [0, 0, 214, 0, 0, 266]
    autoencoder + k-means:
      ACC: 0.27125
      training ACC: 0.295
      NMI: 0.2051399845905046
      ARI: 0.09370340685189889
      detection_rate: 0.58
      confusion:
      - [0, 0, 167, 0, 0, 313]
      - [0, 58, 259, 74, 24, 65]
      - [0, 69, 176, 85, 123, 27]
      - [0, 0, 184, 0, 0, 296]
      - [0, 0, 173, 0, 0, 307]
    k-means:
      ACC: 0.2704166666666667
      training ACC: 0.2733333333333333
      NMI: 0.22938492260948515
      ARI: 0.07398580048832518
      detection_rate: 0.22041666666666668
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 296, 70, 38, 19, 57]
      - [0, 135, 96, 99, 74, 76]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 170e333ae92c
- arguments:
    faults: [4, 7, 8, 11, 16]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.3695833333333333
      training ACC: 0.3779166666666667
      NMI: 0.411146835060601
      ARI: 0.23981052645757672
      detection_rate: 0.37166666666666665
      confusion:
      - [0, 479, 1, 0, 0, 0]
      - [0, 0, 309, 86, 29, 56]
      - [0, 82, 174, 99, 74, 51]
      - [0, 467, 13, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
    autoencoder + k-means:
      ACC: 0.29625
      training ACC: 0.3095833333333333
      NMI: 0.25576796053536416
      ARI: 0.09142625363251014
      detection_rate: 0.22875
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 308, 47, 41, 38, 46]
      - [0, 103, 83, 184, 25, 85]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
    k-means:
      ACC: 0.2704166666666667
      training ACC: 0.2733333333333333
      NMI: 0.22938492260948515
      ARI: 0.07398580048832518
      detection_rate: 0.22041666666666668
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 296, 70, 38, 19, 57]
      - [0, 135, 96, 99, 74, 76]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 311872bef949
- arguments:
    faults: [4, 8, 9, 11, 16]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.22208333333333333
      training ACC: 0.29583333333333334
      NMI: 0.050861031297157216
      ARI: 0.021254207112276727
      detection_rate: 0.655
      confusion:
      - [0, 89, 0, 210, 34, 147]
      - [0, 144, 61, 102, 85, 88]
      - [0, 50, 0, 156, 72, 202]
      - [0, 63, 1, 186, 59, 171]
      - [0, 70, 0, 174, 68, 168]
    autoencoder + k-means:
      ACC: 0.24625
      training ACC: 0.2604166666666667
      NMI: 0.11918673667924881
      ARI: 0.02950354026845887
      detection_rate: 0.48833333333333334
      confusion:
      - [0, 327, 0, 0, 153, 0]
      - [0, 109, 53, 78, 176, 64]
      - [0, 260, 0, 0, 220, 0]
      - [0, 269, 0, 0, 211, 0]
      - [0, 263, 0, 5, 212, 0]
    k-means:
      ACC: 0.23833333333333334
      training ACC: 0.27125
      NMI: 0.12405467933699307
      ARI: 0.024343942774751447
      detection_rate: 0.5258333333333334
      confusion:
      - [0, 261, 0, 0, 0, 219]
      - [0, 138, 87, 55, 75, 125]
      - [0, 253, 0, 0, 0, 227]
      - [0, 232, 0, 0, 0, 248]
      - [0, 254, 2, 0, 0, 224]
  twin: a8669302
  origin: a184c9e6
  checksum: a98325f48544
- arguments:
    faults: [4, 8, 9, 11, 16]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.2791666666666667
      training ACC: 0.2654166666666667
      NMI: 0.16581969304632474
      ARI: 0.04571254552738457
      detection_rate: 0.5270833333333333
      confusion:
      - [0, 316, 0, 0, 164, 0]
      - [0, 95, 105, 85, 115, 80]
      - [0, 248, 0, 0, 232, 0]
      - [0, 231, 0, 0, 249, 0]
      - [0, 245, 0, 0, 235, 0]
    autoencoder + k-means:
      ACC: 0.27
      training ACC: 0.2604166666666667
      NMI: 0.142605988032707
      ARI: 0.03601276326229379
      detection_rate: 0.4975
      confusion:
      - [0, 329, 0, 0, 151, 0]
      - [0, 114, 87, 83, 134, 62]
      - [0, 263, 0, 0, 217, 0]
      - [0, 248, 0, 0, 232, 0]
      - [0, 252, 0, 0, 228, 0]
    k-means:
      ACC: 0.24958333333333332
      training ACC: 0.27125
      NMI: 0.14599846808245956
      ARI: 0.03236120063659449
      detection_rate: 0.51875
      confusion:
      - [0, 259, 0, 0, 0, 221]
      - [0, 135, 104, 76, 68, 97]
      - [0, 271, 0, 0, 0, 209]
      - [0, 246, 0, 0, 0, 234]
      - [0, 244, 0, 0, 0, 236]
  twin: a8669302
  origin: a184c9e6
  checksum: 5bb15ee3ce35
- arguments:
    faults: [4, 8, 9, 11, 16]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.2604166666666667
      training ACC: 0.27
      NMI: 0.2817408510852519
      ARI: 0.1089148877440516
      detection_rate: 0.6525
      confusion:
      - [0, 0, 0, 219, 261, 0]
      - [0, 41, 153, 0, 63, 223]
      - [0, 0, 1, 216, 263, 0]
      - [0, 0, 0, 225, 255, 0]
      - [0, 0, 2, 174, 303, 1]
    autoencoder + k-means:
      ACC: 0.24708333333333332
      training ACC: 0.28125
      NMI: 0.2122206251971199
      ARI: 0.06475005203862697
      detection_rate: 0.58125
      confusion:
      - [0, 238, 0, 242, 0, 0]
      - [0, 198, 98, 0, 18, 166]
      - [0, 223, 0, 257, 0, 0]
      - [0, 209, 0, 271, 0, 0]
      - [0, 245, 0, 235, 0, 0]
    k-means:
      ACC: 0.2225
      training ACC: 0.24125
      NMI: 0.17631892845660507
      ARI: 0.027889451159916513
      detection_rate: 0.09791666666666667
      confusion:
      - [0, 0, 0, 0, 480, 0]
      - [0, 40, 54, 71, 245, 70]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 4cbc6b8f3b23
- arguments:
    faults: [4, 8, 9, 11, 16]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.28041666666666665
      training ACC: 0.29041666666666666
      NMI: 0.28789371611838654
      ARI: 0.11248321284625641
      detection_rate: 0.53875
      confusion:
      - [0, 0, 0, 269, 211, 0]
      - [0, 61, 163, 0, 60, 196]
      - [0, 0, 1, 307, 172, 0]
      - [0, 0, 0, 277, 203, 0]
      - [0, 0, 3, 254, 223, 0]
    autoencoder + k-means:
      ACC: 0.24708333333333332
      training ACC: 0.28125
      NMI: 0.2122206251971199
      ARI: 0.06475005203862697
      detection_rate: 0.58125
      confusion:
      - [0, 238, 0, 242, 0, 0]
      - [0, 198, 98, 0, 18, 166]
      - [0, 223, 0, 257, 0, 0]
      - [0, 209, 0, 271, 0, 0]
      - [0, 245, 0, 235, 0, 0]
    k-means:
      ACC: 0.2225
      training ACC: 0.24125
      NMI: 0.17631892845660507
      ARI: 0.027889451159916513
      detection_rate: 0.09791666666666667
      confusion:
      - [0, 0, 0, 0, 480, 0]
      - [0, 40, 54, 71, 245, 70]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 2922c1c70320
- arguments:
    faults: [4, 8, 9, 15, 16]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.22875
      training ACC: 0.25625
      NMI: 0.08870498186755879
      ARI: 0.01210545924354305
      detection_rate: 0.55625
      confusion:
      - [0, 0, 0, 256, 0, 224]
      - [0, 63, 64, 169, 30, 154]
      - [0, 0, 0, 257, 0, 223]
      - [0, 0, 0, 244, 0, 236]
      - [0, 0, 1, 251, 0, 228]
    autoencoder + k-means:
      ACC: 0.23666666666666666
      training ACC: 0.2675
      NMI: 0.11495444189882509
      ARI: 0.02208693086226991
      detection_rate: 0.5295833333333333
      confusion:
      - [0, 226, 0, 254, 0, 0]
      - [0, 161, 84, 118, 79, 38]
      - [0, 222, 0, 258, 0, 0]
      - [0, 236, 0, 244, 0, 0]
      - [0, 222, 3, 255, 0, 0]
    k-means:
      ACC: 0.24041666666666667
      training ACC: 0.2775
      NMI: 0.12306717524827954
      ARI: 0.023694931726575833
      detection_rate: 0.5204166666666666
      confusion:
      - [0, 264, 0, 0, 216, 0]
      - [0, 138, 87, 54, 126, 75]
      - [0, 248, 0, 0, 232, 0]
      - [0, 254, 0, 0, 226, 0]
      - [0, 247, 2, 0, 231, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 453eba8271ec
- arguments:
    faults: [4, 8, 9, 15, 16]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.01, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.2504166666666667
      training ACC: 0.27375
      NMI: 0.06949836807411475
      ARI: 0.014031251902111453
      detection_rate: 0.5675
      confusion:
      - [0, 212, 0, 0, 234, 34]
      - [0, 154, 88, 39, 129, 70]
      - [0, 190, 0, 0, 224, 66]
      - [0, 183, 0, 0, 229, 68]
      - [0, 184, 2, 0, 222, 72]
    autoencoder + k-means:
      ACC: 0.23666666666666666
      training ACC: 0.2675
      NMI: 0.11495444189882509
      ARI: 0.02208693086226991
      detection_rate: 0.5295833333333333
      confusion:
      - [0, 226, 0, 254, 0, 0]
      - [0, 161, 84, 118, 79, 38]
      - [0, 222, 0, 258, 0, 0]
      - [0, 236, 0, 244, 0, 0]
      - [0, 222, 3, 255, 0, 0]
    k-means:
      ACC: 0.24041666666666667
      training ACC: 0.2775
      NMI: 0.12306717524827954
      ARI: 0.023694931726575833
      detection_rate: 0.5204166666666666
      confusion:
      - [0, 264, 0, 0, 216, 0]
      - [0, 138, 87, 54, 126, 75]
      - [0, 248, 0, 0, 232, 0]
      - [0, 254, 0, 0, 226, 0]
      - [0, 247, 2, 0, 231, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: a18acf0cacc2
- arguments:
    faults: [4, 8, 9, 15, 16]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.2758333333333333
      training ACC: 0.2891666666666667
      NMI: 0.17292568726916738
      ARI: 0.05743810369447052
      detection_rate: 0.48833333333333334
      confusion:
      - [0, 203, 0, 0, 272, 5]
      - [0, 71, 150, 72, 88, 99]
      - [0, 205, 0, 0, 270, 5]
      - [0, 170, 0, 0, 296, 14]
      - [0, 165, 0, 0, 302, 13]
    autoencoder + k-means:
      ACC: 0.23833333333333334
      training ACC: 0.26375
      NMI: 0.13012163214983063
      ARI: 0.0269068021766856
      detection_rate: 0.5666666666666667
      confusion:
      - [0, 275, 0, 0, 205, 0]
      - [0, 133, 47, 82, 125, 93]
      - [0, 252, 0, 0, 228, 0]
      - [0, 230, 0, 0, 250, 0]
      - [0, 248, 0, 0, 232, 0]
    k-means:
      ACC: 0.25916666666666666
      training ACC: 0.2775
      NMI: 0.14649681828502983
      ARI: 0.03360453975978447
      detection_rate: 0.5320833333333334
      confusion:
      - [0, 263, 0, 0, 217, 0]
      - [0, 133, 103, 76, 100, 68]
      - [0, 268, 0, 0, 212, 0]
      - [0, 224, 0, 0, 256, 0]
      - [0, 235, 0, 0, 245, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 2aa3beee36c0
- arguments:
    faults: [4, 8, 9, 15, 16]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.23958333333333334
      training ACC: 0.26375
      NMI: 0.13133594652290526
      ARI: 0.027278360753925514
      detection_rate: 0.5704166666666667
      confusion:
      - [0, 276, 0, 0, 204, 0]
      - [0, 134, 50, 80, 122, 94]
      - [0, 254, 0, 0, 226, 0]
      - [0, 231, 0, 0, 249, 0]
      - [0, 250, 0, 0, 230, 0]
    autoencoder + k-means:
      ACC: 0.23833333333333334
      training ACC: 0.26375
      NMI: 0.13012163214983063
      ARI: 0.0269068021766856
      detection_rate: 0.5666666666666667
      confusion:
      - [0, 275, 0, 0, 205, 0]
      - [0, 133, 47, 82, 125, 93]
      - [0, 252, 0, 0, 228, 0]
      - [0, 230, 0, 0, 250, 0]
      - [0, 248, 0, 0, 232, 0]
    k-means:
      ACC: 0.25916666666666666
      training ACC: 0.2775
      NMI: 0.14649681828502983
      ARI: 0.03360453975978447
      detection_rate: 0.5320833333333334
      confusion:
      - [0, 263, 0, 0, 217, 0]
      - [0, 133, 103, 76, 100, 68]
      - [0, 268, 0, 0, 212, 0]
      - [0, 224, 0, 0, 256, 0]
      - [0, 235, 0, 0, 245, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 3db8b6b0dcdb
- arguments:
    faults: [4, 8, 9, 15, 16]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.26416666666666666
      training ACC: 0.27125
      NMI: 0.35159735111523577
      ARI: 0.11196361566026425
      detection_rate: 0.18458333333333332
      confusion:
      - [0, 0, 2, 0, 0, 478]
      - [0, 60, 155, 120, 104, 41]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 1, 0, 0, 479]
      - [0, 0, 1, 0, 0, 479]
    autoencoder + k-means:
      ACC: 0.27458333333333335
      training ACC: 0.27208333333333334
      NMI: 0.3292106325432489
      ARI: 0.10184645836316814
      detection_rate: 0.175
      confusion:
      - [0, 0, 1, 479, 0, 0]
      - [0, 48, 179, 63, 109, 81]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 1, 479, 0, 0]
      - [0, 0, 1, 479, 0, 0]
    k-means:
      ACC: 0.23916666666666667
      training ACC: 0.24041666666666667
      NMI: 0.2313727450506048
      ARI: 0.04929336365857081
      detection_rate: 0.1275
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 174, 94, 64, 73, 75]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: db7574f89db1
- arguments:
    faults: [4, 8, 9, 15, 16]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.245
      training ACC: 0.26375
      NMI: 0.3172447074269828
      ARI: 0.09186473058261507
      detection_rate: 0.16708333333333333
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 79, 108, 46, 102, 145]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
    autoencoder + k-means:
      ACC: 0.24833333333333332
      training ACC: 0.26208333333333333
      NMI: 0.2873785360788228
      ARI: 0.0770666451721081
      detection_rate: 0.15375
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 111, 116, 26, 99, 128]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
    k-means:
      ACC: 0.23916666666666667
      training ACC: 0.24041666666666667
      NMI: 0.2313727450506048
      ARI: 0.04929336365857081
      detection_rate: 0.1275
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 174, 94, 64, 73, 75]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 99bbfdf221e5
- arguments:
    faults: [4, 9, 10, 12, 16]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.28708333333333336
      training ACC: 0.2941666666666667
      NMI: 0.23561115893554782
      ARI: 0.10214637636405548
      detection_rate: 0.6666666666666666
      confusion:
      - [0, 0, 247, 209, 0, 24]
      - [0, 0, 221, 236, 0, 23]
      - [0, 3, 165, 246, 1, 65]
      - [0, 135, 0, 47, 178, 120]
      - [0, 1, 167, 268, 0, 44]
    autoencoder + k-means:
      ACC: 0.28791666666666665
      training ACC: 0.29291666666666666
      NMI: 0.2494237703324518
      ARI: 0.09176242927415566
      detection_rate: 0.5675
      confusion:
      - [0, 323, 0, 157, 0, 0]
      - [0, 270, 0, 210, 0, 0]
      - [0, 207, 0, 262, 11, 0]
      - [0, 2, 113, 112, 106, 147]
      - [0, 236, 0, 242, 2, 0]
    k-means:
      ACC: 0.27541666666666664
      training ACC: 0.2841666666666667
      NMI: 0.16908288864732798
      ARI: 0.04562160224370449
      detection_rate: 0.5054166666666666
      confusion:
      - [0, 307, 0, 173, 0, 0]
      - [0, 268, 0, 212, 0, 0]
      - [0, 255, 0, 225, 0, 0]
      - [0, 109, 90, 91, 129, 61]
      - [0, 248, 0, 232, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: f8c85da30d0c
- arguments:
    faults: [4, 9, 10, 12, 16]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.27375
      training ACC: 0.26666666666666666
      NMI: 0.1224413044101571
      ARI: 0.0463519189718972
      detection_rate: 0.7066666666666667
      confusion:
      - [0, 210, 133, 0, 0, 137]
      - [0, 185, 123, 0, 0, 172]
      - [0, 163, 130, 15, 20, 152]
      - [0, 65, 72, 133, 138, 72]
      - [0, 174, 127, 2, 6, 171]
    autoencoder + k-means:
      ACC: 0.2775
      training ACC: 0.27625
      NMI: 0.1298500263244681
      ARI: 0.046714567676821264
      detection_rate: 0.7008333333333333
      confusion:
      - [0, 223, 0, 124, 0, 133]
      - [0, 165, 0, 163, 0, 152]
      - [0, 155, 3, 145, 11, 166]
      - [0, 63, 121, 51, 138, 107]
      - [0, 157, 0, 159, 4, 160]
    k-means:
      ACC: 0.26208333333333333
      training ACC: 0.26625
      NMI: 0.1901452912986375
      ARI: 0.05942657311427595
      detection_rate: 0.5625
      confusion:
      - [0, 261, 0, 0, 0, 219]
      - [0, 250, 0, 0, 0, 230]
      - [0, 233, 0, 3, 7, 237]
      - [0, 67, 118, 86, 128, 81]
      - [0, 239, 0, 0, 4, 237]
  twin: a8669302
  origin: a184c9e6
  checksum: 158de9acedcc
- arguments:
    faults: [4, 9, 10, 12, 16]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.2225
      training ACC: 0.26625
      NMI: 0.07343427232986992
      ARI: 0.014231509095498323
      detection_rate: 0.6720833333333334
      confusion:
      - [0, 194, 123, 0, 0, 163]
      - [0, 183, 118, 0, 0, 179]
      - [0, 190, 120, 0, 1, 169]
      - [0, 103, 105, 74, 72, 126]
      - [0, 180, 149, 1, 0, 150]
    autoencoder + k-means:
      ACC: 0.25833333333333336
      training ACC: 0.27625
      NMI: 0.07655940797562794
      ARI: 0.01657223846261842
      detection_rate: 0.70125
      confusion:
      - [0, 219, 0, 133, 0, 128]
      - [0, 162, 0, 178, 0, 140]
      - [0, 151, 0, 164, 0, 165]
      - [0, 118, 67, 96, 76, 123]
      - [0, 154, 0, 165, 0, 161]
    k-means:
      ACC: 0.24458333333333335
      training ACC: 0.26625
      NMI: 0.09771873151444889
      ARI: 0.01578264405265691
      detection_rate: 0.5266666666666666
      confusion:
      - [0, 256, 0, 0, 0, 224]
      - [0, 261, 0, 0, 0, 219]
      - [0, 236, 0, 6, 0, 238]
      - [0, 153, 63, 36, 75, 153]
      - [0, 230, 0, 0, 0, 250]
  twin: a8669302
  origin: a184c9e6
  checksum: 59a34dde7ba5
- arguments:
    faults: [4, 9, 10, 12, 16]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.25666666666666665
      training ACC: 0.27166666666666667
      NMI: 0.09732680547090904
      ARI: 0.025287361382584132
      detection_rate: 0.645
      confusion:
      - [0, 202, 140, 0, 0, 138]
      - [0, 182, 186, 0, 0, 112]
      - [0, 167, 169, 0, 8, 136]
      - [0, 104, 82, 93, 101, 100]
      - [0, 197, 156, 0, 0, 127]
    autoencoder + k-means:
      ACC: 0.25833333333333336
      training ACC: 0.27625
      NMI: 0.07655940797562794
      ARI: 0.01657223846261842
      detection_rate: 0.70125
      confusion:
      - [0, 219, 0, 133, 0, 128]
      - [0, 162, 0, 178, 0, 140]
      - [0, 151, 0, 164, 0, 165]
      - [0, 118, 67, 96, 76, 123]
      - [0, 154, 0, 165, 0, 161]
    k-means:
      ACC: 0.24458333333333335
      training ACC: 0.26625
      NMI: 0.09771873151444889
      ARI: 0.01578264405265691
      detection_rate: 0.5266666666666666
      confusion:
      - [0, 256, 0, 0, 0, 224]
      - [0, 261, 0, 0, 0, 219]
      - [0, 236, 0, 6, 0, 238]
      - [0, 153, 63, 36, 75, 153]
      - [0, 230, 0, 0, 0, 250]
  twin: a8669302
  origin: a184c9e6
  checksum: 5062e08a2e5c
- arguments:
    faults: [4, 9, 10, 12, 16]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.25
      training ACC: 0.3070833333333333
      NMI: 0.20053484868558488
      ARI: 0.09122926035968701
      detection_rate: 0.4175
      confusion:
      - [0, 367, 0, 113, 0, 0]
      - [0, 381, 0, 99, 0, 0]
      - [0, 314, 0, 166, 0, 0]
      - [0, 12, 20, 289, 67, 92]
      - [0, 324, 0, 156, 0, 0]
    autoencoder + k-means:
      ACC: 0.23041666666666666
      training ACC: 0.28625
      NMI: 0.1502390232540508
      ARI: 0.07111803497768682
      detection_rate: 0.46875
      confusion:
      - [0, 330, 0, 150, 0, 0]
      - [0, 327, 0, 153, 0, 0]
      - [0, 296, 0, 184, 0, 0]
      - [0, 23, 3, 336, 39, 79]
      - [0, 299, 0, 181, 0, 0]
    k-means:
      ACC: 0.25833333333333336
      training ACC: 0.2841666666666667
      NMI: 0.09407952410577587
      ARI: 0.021785381454854123
      detection_rate: 0.5208333333333334
      confusion:
      - [0, 319, 0, 161, 0, 0]
      - [0, 216, 0, 264, 0, 0]
      - [0, 235, 0, 245, 0, 0]
      - [0, 172, 29, 162, 56, 61]
      - [0, 208, 0, 272, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 108ee6d1cecb
- arguments:
    faults: [4, 9, 11, 13, 15]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.24541666666666667
      training ACC: 0.27666666666666667
      NMI: 0.27480175956458625
      ARI: 0.10251241031461344
      detection_rate: 0.535
      confusion:
      - [0, 0, 0, 176, 0, 304]
      - [0, 0, 0, 210, 0, 270]
      - [0, 0, 0, 218, 0, 262]
      - [0, 119, 182, 38, 116, 25]
      - [0, 0, 0, 225, 0, 255]
    autoencoder + k-means:
      ACC: 0.26916666666666667
      training ACC: 0.27416666666666667
      NMI: 0.23325555544350055
      ARI: 0.0743897785301026
      detection_rate: 0.5804166666666667
      confusion:
      - [0, 248, 232, 0, 0, 0]
      - [0, 220, 260, 0, 0, 0]
      - [0, 223, 257, 0, 0, 0]
      - [0, 117, 11, 76, 138, 138]
      - [0, 233, 247, 0, 0, 0]
    k-means:
      ACC: 0.2633333333333333
      training ACC: 0.27791666666666665
      NMI: 0.21691453449722595
      ARI: 0.06941164999656468
      detection_rate: 0.5645833333333333
      confusion:
      - [0, 253, 0, 0, 0, 227]
      - [0, 248, 0, 0, 0, 232]
      - [0, 226, 0, 0, 0, 254]
      - [0, 65, 73, 126, 152, 64]
      - [0, 253, 0, 0, 0, 227]
  twin: a8669302
  origin: a184c9e6
  checksum: b9878a08ed80
- arguments:
    faults: [4, 9, 11, 13, 15]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.22375
      training ACC: 0.2825
      NMI: 0.06623175523051994
      ARI: 0.01960447288329782
      detection_rate: 0.53625
      confusion:
      - [0, 252, 228, 0, 0, 0]
      - [0, 216, 264, 0, 0, 0]
      - [0, 224, 256, 0, 0, 0]
      - [0, 303, 97, 29, 21, 30]
      - [0, 212, 268, 0, 0, 0]
    autoencoder + k-means:
      ACC: 0.22291666666666668
      training ACC: 0.27416666666666667
      NMI: 0.05998423600404527
      ARI: 0.014220549910786312
      detection_rate: 0.5320833333333334
      confusion:
      - [0, 250, 230, 0, 0, 0]
      - [0, 216, 264, 0, 0, 0]
      - [0, 224, 256, 0, 0, 0]
      - [0, 284, 115, 27, 21, 33]
      - [0, 222, 258, 0, 0, 0]
    k-means:
      ACC: 0.23416666666666666
      training ACC: 0.27791666666666665
      NMI: 0.062340681533484016
      ARI: 0.0075546261743744784
      detection_rate: 0.5041666666666667
      confusion:
      - [0, 248, 0, 0, 0, 232]
      - [0, 267, 0, 0, 0, 213]
      - [0, 235, 0, 0, 0, 245]
      - [0, 216, 38, 9, 58, 159]
      - [0, 224, 0, 0, 0, 256]
  twin: a8669302
  origin: a184c9e6
  checksum: 070efbc61c83
- arguments:
    faults: [4, 9, 11, 13, 15]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.24208333333333334
      training ACC: 0.29375
      NMI: 0.3546437389468768
      ARI: 0.12976426168572705
      detection_rate: 0.2325
      confusion:
      - [0, 0, 462, 0, 18, 0]
      - [0, 0, 467, 0, 13, 0]
      - [0, 0, 455, 0, 25, 0]
      - [0, 154, 3, 115, 114, 94]
      - [0, 0, 455, 0, 25, 0]
    autoencoder + k-means:
      ACC: 0.22916666666666666
      training ACC: 0.28708333333333336
      NMI: 0.3315417949151852
      ARI: 0.09993417071638944
      detection_rate: 0.175
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 478, 0, 0, 2, 0]
      - [0, 62, 105, 150, 70, 93]
      - [0, 480, 0, 0, 0, 0]
    k-means:
      ACC: 0.2575
      training ACC: 0.23791666666666667
      NMI: 0.2900915076801645
      ARI: 0.07857296097098612
      detection_rate: 0.155
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 108, 87, 30, 138, 117]
      - [0, 480, 0, 0, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: d05c6fb6e156
- arguments:
    faults: [4, 9, 11, 13, 15]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.245
      training ACC: 0.2891666666666667
      NMI: 0.4053769829681092
      ARI: 0.13484553815819064
      detection_rate: 0.20208333333333334
      confusion:
      - [0, 479, 0, 0, 1, 0]
      - [0, 478, 0, 0, 2, 0]
      - [0, 476, 0, 0, 4, 0]
      - [0, 2, 117, 90, 109, 162]
      - [0, 480, 0, 0, 0, 0]
    autoencoder + k-means:
      ACC: 0.22916666666666666
      training ACC: 0.28708333333333336
      NMI: 0.3315417949151852
      ARI: 0.09993417071638944
      detection_rate: 0.175
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 478, 0, 0, 2, 0]
      - [0, 62, 105, 150, 70, 93]
      - [0, 480, 0, 0, 0, 0]
    k-means:
      ACC: 0.2575
      training ACC: 0.23791666666666667
      NMI: 0.2900915076801645
      ARI: 0.07857296097098612
      detection_rate: 0.155
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 108, 87, 30, 138, 117]
      - [0, 480, 0, 0, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 3c614a0ea193
- arguments:
    faults: [4, 9, 12, 14, 15]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.42583333333333334
      training ACC: 0.4175
      NMI: 0.5542356165566249
      ARI: 0.3262580051327108
      detection_rate: 0.39625
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 4, 131, 136, 186, 23]
      - [0, 5, 0, 0, 406, 69]
      - [0, 480, 0, 0, 0, 0]
    autoencoder + k-means:
      ACC: 0.2704166666666667
      training ACC: 0.24666666666666667
      NMI: 0.3484790396079634
      ARI: 0.10808303636513554
      detection_rate: 0.17916666666666667
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 50, 92, 169, 114, 55]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
    k-means:
      ACC: 0.25916666666666666
      training ACC: 0.27625
      NMI: 0.1692512841780706
      ARI: 0.0450380609133645
      detection_rate: 0.53125
      confusion:
      - [0, 229, 0, 0, 0, 251]
      - [0, 229, 0, 0, 0, 251]
      - [0, 117, 90, 130, 61, 82]
      - [0, 202, 0, 0, 0, 278]
      - [0, 217, 0, 0, 0, 263]
  twin: a8669302
  origin: a184c9e6
  checksum: f8bd9855457b
- arguments:
    faults: [4, 9, 12, 14, 15]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.2608333333333333
      training ACC: 0.2725
      NMI: 0.14558514322633023
      ARI: 0.04963051721563425
      detection_rate: 0.6795833333333333
      confusion:
      - [0, 190, 130, 0, 0, 160]
      - [0, 184, 157, 0, 0, 139]
      - [0, 67, 67, 142, 130, 74]
      - [0, 149, 190, 0, 0, 141]
      - [0, 179, 163, 1, 0, 137]
    autoencoder + k-means:
      ACC: 0.23666666666666666
      training ACC: 0.265
      NMI: 0.13400471366110284
      ARI: 0.04136014575544974
      detection_rate: 0.6779166666666666
      confusion:
      - [0, 0, 177, 0, 181, 122]
      - [0, 0, 150, 0, 166, 164]
      - [0, 114, 107, 135, 68, 56]
      - [0, 0, 175, 0, 141, 164]
      - [0, 0, 164, 0, 174, 142]
    k-means:
      ACC: 0.25416666666666665
      training ACC: 0.2658333333333333
      NMI: 0.16769332956425062
      ARI: 0.04323884805684726
      detection_rate: 0.5479166666666667
      confusion:
      - [0, 240, 0, 0, 0, 240]
      - [0, 238, 0, 0, 0, 242]
      - [0, 90, 92, 131, 59, 108]
      - [0, 224, 0, 0, 0, 256]
      - [0, 241, 0, 0, 0, 239]
  twin: a8669302
  origin: a184c9e6
  checksum: bc82de4b8637
- arguments:
    faults: [4, 9, 12, 14, 15]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.2425
      training ACC: 0.27541666666666664
      NMI: 0.07396998580056191
      ARI: 0.012652894087421335
      detection_rate: 0.6558333333333334
      confusion:
      - [0, 157, 150, 0, 0, 173]
      - [0, 159, 163, 0, 0, 158]
      - [0, 109, 96, 80, 66, 129]
      - [0, 148, 148, 0, 0, 184]
      - [0, 143, 155, 0, 0, 182]
    autoencoder + k-means:
      ACC: 0.21541666666666667
      training ACC: 0.265
      NMI: 0.07098276335987577
      ARI: 0.014916006120679896
      detection_rate: 0.66625
      confusion:
      - [0, 0, 183, 0, 201, 96]
      - [0, 0, 148, 0, 151, 181]
      - [0, 63, 130, 66, 131, 90]
      - [0, 0, 159, 0, 160, 161]
      - [0, 0, 181, 0, 156, 143]
    k-means:
      ACC: 0.23791666666666667
      training ACC: 0.2658333333333333
      NMI: 0.09223817820386206
      ARI: 0.013720088804316839
      detection_rate: 0.52125
      confusion:
      - [0, 237, 0, 0, 0, 243]
      - [0, 255, 0, 0, 0, 225]
      - [0, 162, 34, 68, 57, 159]
      - [0, 224, 0, 0, 0, 256]
      - [0, 214, 0, 0, 0, 266]
  twin: a8669302
  origin: a184c9e6
  checksum: 5377deb64426
- arguments:
    faults: [4, 9, 12, 14, 15]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.22875
      training ACC: 0.28
      NMI: 0.10569907939005659
      ARI: 0.027119709710693298
      detection_rate: 0.6170833333333333
      confusion:
      - [0, 0, 159, 0, 230, 91]
      - [0, 0, 128, 0, 192, 160]
      - [0, 94, 110, 102, 115, 59]
      - [0, 0, 155, 0, 193, 132]
      - [0, 0, 165, 0, 189, 126]
    autoencoder + k-means:
      ACC: 0.21541666666666667
      training ACC: 0.265
      NMI: 0.07098276335987577
      ARI: 0.014916006120679896
      detection_rate: 0.66625
      confusion:
      - [0, 0, 183, 0, 201, 96]
      - [0, 0, 148, 0, 151, 181]
      - [0, 63, 130, 66, 131, 90]
      - [0, 0, 159, 0, 160, 161]
      - [0, 0, 181, 0, 156, 143]
    k-means:
      ACC: 0.23791666666666667
      training ACC: 0.2658333333333333
      NMI: 0.09223817820386206
      ARI: 0.013720088804316839
      detection_rate: 0.52125
      confusion:
      - [0, 237, 0, 0, 0, 243]
      - [0, 255, 0, 0, 0, 225]
      - [0, 162, 34, 68, 57, 159]
      - [0, 224, 0, 0, 0, 256]
      - [0, 214, 0, 0, 0, 266]
  twin: a8669302
  origin: a184c9e6
  checksum: 4f6cc46c41af
- arguments:
    faults: [4, 9, 12, 14, 15]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.29041666666666666
      training ACC: 0.3175
      NMI: 0.1707263321288913
      ARI: 0.05891911637768176
      detection_rate: 0.4970833333333333
      confusion:
      - [0, 338, 0, 0, 142, 0]
      - [0, 308, 0, 0, 172, 0]
      - [0, 43, 48, 110, 206, 73]
      - [0, 231, 0, 0, 249, 0]
      - [0, 287, 0, 0, 193, 0]
    autoencoder + k-means:
      ACC: 0.275
      training ACC: 0.29875
      NMI: 0.12547102970401744
      ARI: 0.04087830589467629
      detection_rate: 0.4675
      confusion:
      - [0, 349, 0, 0, 131, 0]
      - [0, 309, 0, 0, 171, 0]
      - [0, 93, 18, 72, 215, 82]
      - [0, 241, 0, 0, 239, 0]
      - [0, 286, 0, 0, 194, 0]
    k-means:
      ACC: 0.24625
      training ACC: 0.27625
      NMI: 0.09516845527103965
      ARI: 0.015696796059948535
      detection_rate: 0.5195833333333333
      confusion:
      - [0, 256, 0, 0, 0, 224]
      - [0, 214, 0, 0, 0, 266]
      - [0, 179, 35, 66, 60, 140]
      - [0, 226, 0, 0, 0, 254]
      - [0, 211, 0, 0, 0, 269]
  twin: a8669302
  origin: a184c9e6
  checksum: 92a89db4ad2b
- arguments:
    faults: [5, 6, 12, 14, 19]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.41333333333333333
      training ACC: 0.44708333333333333
      NMI: 0.30665396947911183
      ARI: 0.17867171188582062
      detection_rate: 0.6225
      confusion:
      - [0, 28, 0, 44, 212, 196]
      - [0, 0, 408, 0, 19, 53]
      - [0, 61, 0, 79, 176, 164]
      - [0, 0, 0, 2, 231, 247]
      - [0, 0, 0, 0, 234, 246]
    autoencoder + k-means:
      ACC: 0.4041666666666667
      training ACC: 0.4379166666666667
      NMI: 0.297487972014875
      ARI: 0.1688566096684784
      detection_rate: 0.61375
      confusion:
      - [0, 31, 0, 37, 209, 203]
      - [0, 0, 398, 0, 19, 63]
      - [0, 65, 0, 69, 183, 163]
      - [0, 0, 0, 2, 226, 252]
      - [0, 0, 0, 0, 234, 246]
    k-means:
      ACC: 0.38458333333333333
      training ACC: 0.4058333333333333
      NMI: 0.3847249579179421
      ARI: 0.1524176903781399
      detection_rate: 0.29
      confusion:
      - [0, 32, 0, 58, 390, 0]
      - [0, 0, 312, 1, 51, 116]
      - [0, 78, 0, 99, 303, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: e17b618ba3d2
- arguments:
    faults: [5, 6, 12, 14, 19]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.46041666666666664
      training ACC: 0.4825
      NMI: 0.4149699406467554
      ARI: 0.20803196919798408
      detection_rate: 0.43583333333333335
      confusion:
      - [0, 0, 0, 57, 73, 350]
      - [0, 136, 326, 0, 0, 18]
      - [0, 0, 0, 99, 153, 228]
      - [0, 0, 0, 0, 201, 279]
      - [0, 0, 0, 0, 1, 479]
    autoencoder + k-means:
      ACC: 0.38125
      training ACC: 0.4091666666666667
      NMI: 0.3951369555515567
      ARI: 0.15649453652278728
      detection_rate: 0.285
      confusion:
      - [0, 35, 0, 41, 0, 404]
      - [0, 0, 308, 0, 134, 38]
      - [0, 73, 0, 92, 0, 315]
      - [0, 0, 0, 1, 0, 479]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.38458333333333333
      training ACC: 0.4058333333333333
      NMI: 0.3847249579179421
      ARI: 0.1524176903781399
      detection_rate: 0.29
      confusion:
      - [0, 32, 0, 58, 390, 0]
      - [0, 0, 312, 1, 51, 116]
      - [0, 78, 0, 99, 303, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 77ea4b678c73
- arguments:
    faults: [5, 6, 13, 17, 20]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.01, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.38
      training ACC: 0.4195833333333333
      NMI: 0.5275137718339353
      ARI: 0.22596125779994944
      detection_rate: 0.31916666666666665
      confusion:
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 246, 0, 0, 234]
      - [0, 100, 0, 186, 194, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    autoencoder + k-means:
      ACC: 0.4508333333333333
      training ACC: 0.4083333333333333
      NMI: 0.5744419685736091
      ARI: 0.3032863450073185
      detection_rate: 0.33416666666666667
      confusion:
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 200, 0, 122, 158, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    k-means:
      ACC: 0.4845833333333333
      training ACC: 0.4191666666666667
      NMI: 0.5580911109261584
      ARI: 0.2859490369267564
      detection_rate: 0.31958333333333333
      confusion:
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 84, 0, 203, 193, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: eb7ab5500421
- arguments:
    faults: [5, 6, 13, 17, 20]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.4625
      training ACC: 0.47833333333333333
      NMI: 0.5094588976772687
      ARI: 0.28125115884372737
      detection_rate: 0.41833333333333333
      confusion:
      - [0, 50, 0, 103, 327, 0]
      - [0, 8, 322, 0, 0, 150]
      - [0, 113, 0, 258, 109, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    autoencoder + k-means:
      ACC: 0.345
      training ACC: 0.40541666666666665
      NMI: 0.3788233630142381
      ARI: 0.13973748900651706
      detection_rate: 0.22708333333333333
      confusion:
      - [0, 0, 0, 38, 442, 0]
      - [0, 130, 308, 0, 42, 0]
      - [0, 2, 0, 40, 411, 27]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    k-means:
      ACC: 0.35333333333333333
      training ACC: 0.4191666666666667
      NMI: 0.38452496861445873
      ARI: 0.1435968167128196
      detection_rate: 0.22458333333333333
      confusion:
      - [0, 0, 0, 28, 452, 0]
      - [0, 0, 328, 0, 42, 110]
      - [0, 33, 0, 40, 407, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: da0404be51f5
- arguments:
    faults: [5, 6, 13, 17, 20]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.3458333333333333
      training ACC: 0.40708333333333335
      NMI: 0.3784614736608808
      ARI: 0.13993387320738
      detection_rate: 0.22625
      confusion:
      - [0, 0, 0, 38, 442, 0]
      - [0, 128, 310, 0, 42, 0]
      - [0, 2, 0, 40, 413, 25]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    autoencoder + k-means:
      ACC: 0.345
      training ACC: 0.40541666666666665
      NMI: 0.3788233630142381
      ARI: 0.13973748900651706
      detection_rate: 0.22708333333333333
      confusion:
      - [0, 0, 0, 38, 442, 0]
      - [0, 130, 308, 0, 42, 0]
      - [0, 2, 0, 40, 411, 27]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
    k-means:
      ACC: 0.35333333333333333
      training ACC: 0.4191666666666667
      NMI: 0.38452496861445873
      ARI: 0.1435968167128196
      detection_rate: 0.22458333333333333
      confusion:
      - [0, 0, 0, 28, 452, 0]
      - [0, 0, 328, 0, 42, 110]
      - [0, 33, 0, 40, 407, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 7fdcfd846e4d
- arguments:
    faults: [5, 6, 13, 17, 20]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.41291666666666665
      training ACC: 0.4608333333333333
      NMI: 0.2939887116878929
      ARI: 0.16340688767265604
      detection_rate: 0.5670833333333334
      confusion:
      - [0, 33, 0, 1, 256, 190]
      - [0, 1, 393, 0, 18, 68]
      - [0, 51, 0, 40, 246, 143]
      - [0, 0, 0, 0, 282, 198]
      - [0, 0, 0, 0, 237, 243]
    autoencoder + k-means:
      ACC: 0.41333333333333333
      training ACC: 0.45
      NMI: 0.28564040850357675
      ARI: 0.1602146516181028
      detection_rate: 0.5595833333333333
      confusion:
      - [0, 41, 0, 2, 245, 192]
      - [0, 11, 380, 0, 20, 69]
      - [0, 57, 0, 36, 271, 116]
      - [0, 0, 0, 0, 288, 192]
      - [0, 0, 0, 0, 233, 247]
    k-means:
      ACC: 0.3575
      training ACC: 0.42291666666666666
      NMI: 0.2930133866177729
      ARI: 0.15761608666068347
      detection_rate: 0.58125
      confusion:
      - [0, 192, 0, 19, 269, 0]
      - [0, 27, 369, 0, 25, 59]
      - [0, 203, 0, 37, 201, 39]
      - [0, 220, 0, 0, 260, 0]
      - [0, 230, 0, 0, 250, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 5286f65cac05
- arguments:
    faults: [5, 6, 9, 12, 19]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.43125
      training ACC: 0.39791666666666664
      NMI: 0.3643510349169052
      ARI: 0.26185305370291795
      detection_rate: 0.75375
      confusion:
      - [0, 203, 0, 190, 87, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 208, 0, 168, 104, 0]
      - [0, 253, 0, 43, 184, 0]
      - [0, 204, 0, 190, 86, 0]
    autoencoder + k-means:
      ACC: 0.46541666666666665
      training ACC: 0.43166666666666664
      NMI: 0.550342964879555
      ARI: 0.2768314227295994
      detection_rate: 0.3145833333333333
      confusion:
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 118, 0, 205, 157, 0]
      - [0, 0, 0, 480, 0, 0]
    k-means:
      ACC: 0.455
      training ACC: 0.3829166666666667
      NMI: 0.4139881274427545
      ARI: 0.2541865212434385
      detection_rate: 0.61625
      confusion:
      - [0, 226, 0, 0, 0, 254]
      - [0, 0, 480, 0, 0, 0]
      - [0, 212, 0, 0, 0, 268]
      - [0, 223, 0, 0, 122, 135]
      - [0, 216, 0, 0, 0, 264]
  twin: a8669302
  origin: a184c9e6
  checksum: 98e4ed12a0f7
- arguments:
    faults: [5, 6, 9, 12, 19]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.42083333333333334
      training ACC: 0.4425
      NMI: 0.433625184989644
      ARI: 0.2014977605298595
      detection_rate: 0.34291666666666665
      confusion:
      - [0, 38, 0, 0, 81, 361]
      - [0, 0, 352, 110, 0, 18]
      - [0, 0, 0, 0, 6, 474]
      - [0, 96, 0, 0, 140, 244]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.4033333333333333
      training ACC: 0.43166666666666664
      NMI: 0.4130022302163348
      ARI: 0.17380254897527628
      detection_rate: 0.29875
      confusion:
      - [0, 36, 0, 390, 54, 0]
      - [0, 0, 342, 27, 0, 111]
      - [0, 0, 0, 480, 0, 0]
      - [0, 64, 0, 306, 110, 0]
      - [0, 0, 0, 480, 0, 0]
    k-means:
      ACC: 0.3670833333333333
      training ACC: 0.3829166666666667
      NMI: 0.3092923526973976
      ARI: 0.14738507956924116
      detection_rate: 0.5941666666666666
      confusion:
      - [0, 218, 0, 0, 36, 226]
      - [0, 22, 326, 110, 0, 22]
      - [0, 236, 0, 0, 0, 244]
      - [0, 207, 0, 0, 64, 209]
      - [0, 207, 0, 0, 0, 273]
  twin: a8669302
  origin: a184c9e6
  checksum: ec4e20510656
- arguments:
    faults: [5, 6, 9, 12, 19]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.46541666666666665
      training ACC: 0.45666666666666667
      NMI: 0.4715547785107246
      ARI: 0.29926312228128393
      detection_rate: 0.6170833333333333
      confusion:
      - [0, 0, 0, 201, 0, 279]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 208, 0, 272]
      - [0, 128, 0, 87, 163, 102]
      - [0, 0, 0, 214, 0, 266]
    autoencoder + k-means:
      ACC: 0.46541666666666665
      training ACC: 0.445
      NMI: 0.4633649597909184
      ARI: 0.2970075648366877
      detection_rate: 0.6541666666666667
      confusion:
      - [0, 0, 0, 254, 1, 225]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 242, 0, 238]
      - [0, 129, 0, 94, 158, 99]
      - [0, 1, 0, 240, 2, 237]
    k-means:
      ACC: 0.46208333333333335
      training ACC: 0.4058333333333333
      NMI: 0.5524774657334375
      ARI: 0.2790093195710104
      detection_rate: 0.31666666666666665
      confusion:
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 131, 0, 200, 149, 0]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: c12c30ce670c
- arguments:
    faults: [5, 6, 9, 12, 19]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.4795833333333333
      training ACC: 0.4725
      NMI: 0.46493009125191
      ARI: 0.3255017720216913
      detection_rate: 0.6179166666666667
      confusion:
      - [0, 1, 0, 284, 13, 182]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 287, 14, 179]
      - [0, 150, 0, 71, 203, 56]
      - [0, 3, 0, 275, 22, 180]
    autoencoder + k-means:
      ACC: 0.46541666666666665
      training ACC: 0.445
      NMI: 0.4633649597909184
      ARI: 0.2970075648366877
      detection_rate: 0.6541666666666667
      confusion:
      - [0, 0, 0, 254, 1, 225]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 242, 0, 238]
      - [0, 129, 0, 94, 158, 99]
      - [0, 1, 0, 240, 2, 237]
    k-means:
      ACC: 0.46208333333333335
      training ACC: 0.4058333333333333
      NMI: 0.5524774657334375
      ARI: 0.2790093195710104
      detection_rate: 0.31666666666666665
      confusion:
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 131, 0, 200, 149, 0]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 2715c4a0246b
- arguments:
    faults: [5, 6, 9, 13, 19]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.49833333333333335
      training ACC: 0.4841666666666667
      NMI: 0.5153469111296869
      ARI: 0.3456872407259028
      detection_rate: 0.6929166666666666
      confusion:
      - [0, 0, 0, 230, 0, 250]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 225, 0, 255]
      - [0, 124, 0, 47, 246, 63]
      - [0, 0, 0, 235, 0, 245]
    autoencoder + k-means:
      ACC: 0.5020833333333333
      training ACC: 0.46
      NMI: 0.5217415172610986
      ARI: 0.35229506729186105
      detection_rate: 0.6766666666666666
      confusion:
      - [0, 0, 0, 253, 0, 227]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 238, 0, 242]
      - [0, 126, 0, 39, 253, 62]
      - [0, 0, 0, 246, 0, 234]
    k-means:
      ACC: 0.4725
      training ACC: 0.4216666666666667
      NMI: 0.47250326171517104
      ARI: 0.3013762581751419
      detection_rate: 0.6525
      confusion:
      - [0, 0, 0, 263, 0, 217]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 248, 0, 232]
      - [0, 121, 0, 78, 171, 110]
      - [0, 0, 0, 245, 0, 235]
  twin: a8669302
  origin: a184c9e6
  checksum: 722eed95f917
- arguments:
    faults: [5, 6, 9, 13, 19]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.38958333333333334
      training ACC: 0.4554166666666667
      NMI: 0.38172663152704006
      ARI: 0.178272970053116
      detection_rate: 0.30541666666666667
      confusion:
      - [0, 41, 0, 389, 30, 20]
      - [0, 0, 362, 23, 0, 95]
      - [0, 0, 0, 480, 0, 0]
      - [0, 51, 0, 295, 52, 82]
      - [0, 0, 0, 480, 0, 0]
    autoencoder + k-means:
      ACC: 0.38
      training ACC: 0.43375
      NMI: 0.3909703063585509
      ARI: 0.1648078157561092
      detection_rate: 0.26458333333333334
      confusion:
      - [0, 52, 0, 0, 8, 420]
      - [0, 0, 352, 105, 0, 23]
      - [0, 0, 0, 0, 0, 480]
      - [0, 61, 0, 27, 29, 363]
      - [0, 1, 0, 0, 0, 479]
    k-means:
      ACC: 0.3804166666666667
      training ACC: 0.4216666666666667
      NMI: 0.2920199825559579
      ARI: 0.15652073886914591
      detection_rate: 0.5729166666666666
      confusion:
      - [0, 0, 0, 253, 20, 207]
      - [0, 58, 369, 26, 0, 27]
      - [0, 0, 0, 276, 0, 204]
      - [0, 40, 0, 220, 38, 182]
      - [0, 0, 0, 250, 0, 230]
  twin: a8669302
  origin: a184c9e6
  checksum: 8b64d3eab546
- arguments:
    faults: [5, 6, 9, 13, 19]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.37166666666666665
      training ACC: 0.4558333333333333
      NMI: 0.3769809250433663
      ARI: 0.18206076998369097
      detection_rate: 0.31708333333333333
      confusion:
      - [0, 26, 0, 389, 27, 38]
      - [0, 0, 356, 27, 0, 97]
      - [0, 0, 0, 480, 0, 0]
      - [0, 52, 0, 263, 30, 135]
      - [0, 0, 0, 480, 0, 0]
    autoencoder + k-means:
      ACC: 0.37833333333333335
      training ACC: 0.44666666666666666
      NMI: 0.378642670816341
      ARI: 0.15917992072463952
      detection_rate: 0.27125
      confusion:
      - [0, 55, 0, 399, 26, 0]
      - [0, 0, 346, 32, 0, 102]
      - [0, 0, 0, 480, 0, 0]
      - [0, 60, 0, 358, 27, 35]
      - [0, 0, 0, 480, 0, 0]
    k-means:
      ACC: 0.35375
      training ACC: 0.41541666666666666
      NMI: 0.3829845735223082
      ARI: 0.14313480888998334
      detection_rate: 0.22208333333333333
      confusion:
      - [0, 0, 0, 454, 26, 0]
      - [0, 107, 330, 43, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 410, 39, 31]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 20cff4941356
- arguments:
    faults: [5, 6, 9, 13, 19]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.2625
      training ACC: 0.475
      NMI: 0.5594369698667153
      ARI: 0.3320013008666676
      detection_rate: 0.3975
      confusion:
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 0, 108, 372]
      - [0, 0, 0, 480, 0, 0]
      - [0, 214, 0, 6, 150, 110]
      - [0, 0, 0, 480, 0, 0]
    autoencoder + k-means:
      ACC: 0.47791666666666666
      training ACC: 0.4220833333333333
      NMI: 0.5578829966607529
      ARI: 0.285282650436716
      detection_rate: 0.3204166666666667
      confusion:
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 191, 187, 102]
      - [0, 0, 0, 480, 0, 0]
    k-means:
      ACC: 0.48375
      training ACC: 0.41541666666666666
      NMI: 0.5601317910872956
      ARI: 0.28804599882690374
      detection_rate: 0.32166666666666666
      confusion:
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 188, 201, 91]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 057cf50f7c72
- arguments:
    faults: [5, 6, 9, 13, 19]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.38208333333333333
      training ACC: 0.45666666666666667
      NMI: 0.3777783465055846
      ARI: 0.1634384498749874
      detection_rate: 0.2675
      confusion:
      - [0, 42, 0, 412, 26, 0]
      - [0, 0, 369, 35, 0, 76]
      - [0, 0, 0, 480, 0, 0]
      - [0, 49, 0, 351, 26, 54]
      - [0, 0, 0, 480, 0, 0]
    autoencoder + k-means:
      ACC: 0.37833333333333335
      training ACC: 0.44666666666666666
      NMI: 0.378642670816341
      ARI: 0.15917992072463952
      detection_rate: 0.27125
      confusion:
      - [0, 55, 0, 399, 26, 0]
      - [0, 0, 346, 32, 0, 102]
      - [0, 0, 0, 480, 0, 0]
      - [0, 60, 0, 358, 27, 35]
      - [0, 0, 0, 480, 0, 0]
    k-means:
      ACC: 0.35375
      training ACC: 0.41541666666666666
      NMI: 0.3829845735223082
      ARI: 0.14313480888998334
      detection_rate: 0.22208333333333333
      confusion:
      - [0, 0, 0, 454, 26, 0]
      - [0, 107, 330, 43, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 410, 39, 31]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 2a64eb6818f3
- arguments:
    faults: [5, 6, 9, 13, 19]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.4766666666666667
      training ACC: 0.44333333333333336
      NMI: 0.5897576938444954
      ARI: 0.32392106943760807
      detection_rate: 0.35291666666666666
      confusion:
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 0, 0, 480]
      - [0, 134, 0, 49, 184, 113]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.47291666666666665
      training ACC: 0.43375
      NMI: 0.5823173034983492
      ARI: 0.31512844706798004
      detection_rate: 0.3458333333333333
      confusion:
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 0, 0, 480]
      - [0, 148, 0, 27, 175, 130]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.4725
      training ACC: 0.4216666666666667
      NMI: 0.47250326171517104
      ARI: 0.3013762581751419
      detection_rate: 0.6525
      confusion:
      - [0, 0, 0, 263, 0, 217]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 248, 0, 232]
      - [0, 121, 0, 78, 171, 110]
      - [0, 0, 0, 245, 0, 235]
  twin: a8669302
  origin: a184c9e6
  checksum: ba32908061a2
- arguments:
    faults: [5, 7, 12, 17, 20]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.42
      training ACC: 0.3695833333333333
      NMI: 0.21942349170744807
      ARI: 0.11611063709340746
      detection_rate: 0.45666666666666667
      confusion:
      - [0, 21, 25, 108, 0, 326]
      - [0, 51, 85, 143, 0, 201]
      - [0, 15, 54, 332, 0, 79]
      - [0, 0, 0, 34, 159, 287]
      - [0, 0, 0, 69, 0, 411]
    autoencoder + k-means:
      ACC: 0.42083333333333334
      training ACC: 0.38416666666666666
      NMI: 0.22006888361209678
      ARI: 0.0979509375941597
      detection_rate: 0.38708333333333333
      confusion:
      - [0, 19, 16, 97, 0, 348]
      - [0, 41, 73, 121, 0, 245]
      - [0, 3, 35, 302, 1, 139]
      - [0, 0, 0, 17, 170, 293]
      - [0, 0, 0, 34, 0, 446]
    k-means:
      ACC: 0.2791666666666667
      training ACC: 0.295
      NMI: 0.1265561110026302
      ARI: 0.04049686330424232
      detection_rate: 0.24541666666666667
      confusion:
      - [0, 29, 43, 32, 347, 29]
      - [0, 38, 83, 73, 252, 34]
      - [0, 31, 72, 78, 256, 43]
      - [0, 0, 0, 0, 480, 0]
      - [0, 4, 0, 0, 476, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 1a50a3200396
- arguments:
    faults: [5, 7, 12, 17, 20]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.3754166666666667
      training ACC: 0.42041666666666666
      NMI: 0.3068283672961879
      ARI: 0.18855567776228288
      detection_rate: 0.5891666666666666
      confusion:
      - [0, 42, 95, 29, 0, 314]
      - [0, 108, 283, 88, 0, 1]
      - [0, 62, 333, 43, 0, 42]
      - [0, 0, 30, 0, 177, 273]
      - [0, 3, 121, 0, 0, 356]
    autoencoder + k-means:
      ACC: 0.425
      training ACC: 0.37083333333333335
      NMI: 0.23568970260930397
      ARI: 0.12286367082604609
      detection_rate: 0.44458333333333333
      confusion:
      - [0, 21, 14, 113, 0, 332]
      - [0, 63, 73, 155, 0, 189]
      - [0, 10, 41, 337, 0, 92]
      - [0, 0, 0, 19, 165, 296]
      - [0, 0, 0, 56, 0, 424]
    k-means:
      ACC: 0.2791666666666667
      training ACC: 0.295
      NMI: 0.1265561110026302
      ARI: 0.04049686330424232
      detection_rate: 0.24541666666666667
      confusion:
      - [0, 29, 43, 32, 347, 29]
      - [0, 38, 83, 73, 252, 34]
      - [0, 31, 72, 78, 256, 43]
      - [0, 0, 0, 0, 480, 0]
      - [0, 4, 0, 0, 476, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 5713e9ce5570
- arguments:
    faults: [5, 7, 13, 17, 20]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.2
      training ACC: 0.2
      NMI: 0.0
      ARI: 0.0
      detection_rate: 0.0
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
    autoencoder + k-means:
      ACC: 0.34375
      training ACC: 0.37166666666666665
      NMI: 0.23647482157115757
      ARI: 0.07608004837661092
      detection_rate: 0.31875
      confusion:
      - [0, 45, 34, 0, 0, 401]
      - [0, 104, 91, 0, 0, 285]
      - [0, 178, 89, 50, 0, 163]
      - [0, 1, 0, 0, 166, 313]
      - [0, 7, 0, 0, 0, 473]
    k-means:
      ACC: 0.25625
      training ACC: 0.3125
      NMI: 0.1333247898120978
      ARI: 0.0358767660770382
      detection_rate: 0.22416666666666665
      confusion:
      - [0, 54, 38, 24, 364, 0]
      - [0, 89, 60, 56, 275, 0]
      - [0, 88, 76, 21, 264, 31]
      - [0, 0, 0, 0, 480, 0]
      - [0, 1, 0, 0, 479, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 62e4d5f7b828
- arguments:
    faults: [5, 7, 13, 17, 20]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.3754166666666667
      training ACC: 0.4066666666666667
      NMI: 0.2465332360777073
      ARI: 0.1340665501607721
      detection_rate: 0.6579166666666667
      confusion:
      - [0, 244, 0, 0, 143, 93]
      - [0, 220, 6, 0, 210, 44]
      - [0, 24, 189, 157, 23, 87]
      - [0, 184, 3, 0, 242, 51]
      - [0, 149, 0, 0, 79, 252]
    autoencoder + k-means:
      ACC: 0.24
      training ACC: 0.3145833333333333
      NMI: 0.3453904276083393
      ARI: 0.11030624030784744
      detection_rate: 0.1825
      confusion:
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 3, 0, 477, 0]
      - [0, 164, 136, 93, 47, 40]
      - [0, 0, 0, 0, 480, 0]
      - [0, 2, 0, 0, 478, 0]
    k-means:
      ACC: 0.24125
      training ACC: 0.32083333333333336
      NMI: 0.33595982174979994
      ARI: 0.10337223889348122
      detection_rate: 0.17625
      confusion:
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 2, 0, 478, 0]
      - [0, 142, 145, 97, 59, 37]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: c63b01ef7dfe
- arguments:
    faults: [5, 7, 13, 17, 20]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.3358333333333333
      training ACC: 0.3933333333333333
      NMI: 0.44379658023409624
      ARI: 0.16318392080239635
      detection_rate: 0.27125
      confusion:
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 0, 480]
      - [0, 131, 174, 168, 0, 7]
      - [0, 0, 10, 0, 163, 307]
      - [0, 0, 5, 0, 0, 475]
    autoencoder + k-means:
      ACC: 0.30291666666666667
      training ACC: 0.37166666666666665
      NMI: 0.43676694529176213
      ARI: 0.1591528273008623
      detection_rate: 0.265
      confusion:
      - [0, 0, 0, 0, 0, 480]
      - [0, 1, 1, 0, 0, 478]
      - [0, 200, 177, 88, 0, 15]
      - [0, 1, 0, 0, 163, 316]
      - [0, 5, 0, 0, 0, 475]
    k-means:
      ACC: 0.24
      training ACC: 0.3125
      NMI: 0.3565282558846826
      ARI: 0.11251270385089814
      detection_rate: 0.18166666666666667
      confusion:
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 155, 149, 96, 44, 36]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 8764e87cd042
- arguments:
    faults: [5, 8, 9, 13, 19]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.25958333333333333
      training ACC: 0.35083333333333333
      NMI: 0.19395388485871418
      ARI: 0.09767501353863714
      detection_rate: 0.6645833333333333
      confusion:
      - [0, 10, 1, 180, 0, 289]
      - [0, 115, 113, 128, 0, 124]
      - [0, 14, 1, 213, 0, 252]
      - [0, 135, 197, 62, 40, 46]
      - [0, 10, 1, 222, 0, 247]
    autoencoder + k-means:
      ACC: 0.2654166666666667
      training ACC: 0.32916666666666666
      NMI: 0.23950891340459204
      ARI: 0.1094431760905541
      detection_rate: 0.5870833333333333
      confusion:
      - [0, 0, 0, 330, 0, 150]
      - [0, 103, 88, 124, 1, 164]
      - [0, 0, 0, 276, 0, 204]
      - [0, 164, 161, 7, 47, 101]
      - [0, 0, 0, 254, 0, 226]
    k-means:
      ACC: 0.30625
      training ACC: 0.33625
      NMI: 0.3496983668275874
      ARI: 0.1675708142169218
      detection_rate: 0.31708333333333333
      confusion:
      - [0, 0, 0, 480, 0, 0]
      - [0, 120, 132, 169, 59, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 136, 158, 30, 123, 33]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 31d3aef3a45f
- arguments:
    faults: [5, 8, 9, 13, 19]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.01, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.2975
      training ACC: 0.3233333333333333
      NMI: 0.11253973848032223
      ARI: 0.0676428498850378
      detection_rate: 0.7270833333333333
      confusion:
      - [0, 0, 89, 173, 23, 195]
      - [0, 0, 138, 111, 122, 109]
      - [0, 0, 82, 161, 25, 212]
      - [0, 48, 129, 30, 219, 54]
      - [0, 0, 80, 180, 24, 196]
    autoencoder + k-means:
      ACC: 0.2654166666666667
      training ACC: 0.32916666666666666
      NMI: 0.23950891340459204
      ARI: 0.1094431760905541
      detection_rate: 0.5870833333333333
      confusion:
      - [0, 0, 0, 330, 0, 150]
      - [0, 103, 88, 124, 1, 164]
      - [0, 0, 0, 276, 0, 204]
      - [0, 164, 161, 7, 47, 101]
      - [0, 0, 0, 254, 0, 226]
    k-means:
      ACC: 0.30625
      training ACC: 0.33625
      NMI: 0.3496983668275874
      ARI: 0.1675708142169218
      detection_rate: 0.31708333333333333
      confusion:
      - [0, 0, 0, 480, 0, 0]
      - [0, 120, 132, 169, 59, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 136, 158, 30, 123, 33]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: e2f84d1a4cbd
- arguments:
    faults: [5, 8, 9, 13, 19]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.2679166666666667
      training ACC: 0.3491666666666667
      NMI: 0.04882602568731038
      ARI: 0.019520366758346574
      detection_rate: 0.6125
      confusion:
      - [0, 169, 26, 172, 11, 102]
      - [0, 171, 30, 104, 46, 129]
      - [0, 119, 0, 249, 0, 112]
      - [0, 155, 19, 172, 50, 84]
      - [0, 102, 0, 233, 0, 145]
    autoencoder + k-means:
      ACC: 0.27708333333333335
      training ACC: 0.32666666666666666
      NMI: 0.1831567229686068
      ARI: 0.07417339996529078
      detection_rate: 0.27166666666666667
      confusion:
      - [0, 37, 37, 376, 30, 0]
      - [0, 144, 124, 143, 69, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 87, 92, 269, 24, 8]
      - [0, 0, 0, 480, 0, 0]
    k-means:
      ACC: 0.29291666666666666
      training ACC: 0.33625
      NMI: 0.18839020183719182
      ARI: 0.07541239734824692
      detection_rate: 0.28
      confusion:
      - [0, 63, 38, 369, 10, 0]
      - [0, 117, 128, 146, 89, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 75, 105, 253, 32, 15]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 81f24747fb4a
- arguments:
    faults: [5, 8, 9, 13, 19]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.2791666666666667
      training ACC: 0.32666666666666666
      NMI: 0.18520514128002044
      ARI: 0.07623094328710714
      detection_rate: 0.27541666666666664
      confusion:
      - [0, 40, 36, 374, 30, 0]
      - [0, 146, 126, 140, 68, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 91, 92, 265, 24, 8]
      - [0, 0, 0, 480, 0, 0]
    autoencoder + k-means:
      ACC: 0.27708333333333335
      training ACC: 0.32666666666666666
      NMI: 0.1831567229686068
      ARI: 0.07417339996529078
      detection_rate: 0.27166666666666667
      confusion:
      - [0, 37, 37, 376, 30, 0]
      - [0, 144, 124, 143, 69, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 87, 92, 269, 24, 8]
      - [0, 0, 0, 480, 0, 0]
    k-means:
      ACC: 0.29291666666666666
      training ACC: 0.33625
      NMI: 0.18839020183719182
      ARI: 0.07541239734824692
      detection_rate: 0.28
      confusion:
      - [0, 63, 38, 369, 10, 0]
      - [0, 117, 128, 146, 89, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 75, 105, 253, 32, 15]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 29833dff9edb
- arguments:
    faults: [5, 8, 9, 13, 19]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.3204166666666667
      training ACC: 0.3645833333333333
      NMI: 0.20219382736648253
      ARI: 0.11847938846215486
      detection_rate: 0.5466666666666666
      confusion:
      - [0, 231, 24, 225, 0, 0]
      - [0, 236, 120, 32, 15, 77]
      - [0, 107, 0, 373, 0, 0]
      - [0, 264, 85, 80, 45, 6]
      - [0, 102, 0, 378, 0, 0]
    autoencoder + k-means:
      ACC: 0.30625
      training ACC: 0.35291666666666666
      NMI: 0.19477378044154012
      ARI: 0.10866106105044795
      detection_rate: 0.3825
      confusion:
      - [0, 161, 8, 311, 0, 0]
      - [0, 240, 90, 92, 11, 47]
      - [0, 35, 0, 445, 0, 0]
      - [0, 208, 52, 180, 39, 1]
      - [0, 26, 0, 454, 0, 0]
    k-means:
      ACC: 0.28
      training ACC: 0.31
      NMI: 0.1808664135476595
      ARI: 0.06574623138200776
      detection_rate: 0.2629166666666667
      confusion:
      - [0, 55, 10, 377, 0, 38]
      - [0, 125, 86, 154, 29, 86]
      - [0, 0, 0, 480, 0, 0]
      - [0, 92, 23, 278, 51, 36]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 51ca5f6048f4
- arguments:
    faults: [5, 8, 9, 13, 19]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.32125
      training ACC: 0.35291666666666666
      NMI: 0.31223169082655844
      ARI: 0.1954163747097009
      detection_rate: 0.4195833333333333
      confusion:
      - [0, 136, 20, 324, 0, 0]
      - [0, 240, 108, 39, 30, 63]
      - [0, 5, 0, 475, 0, 0]
      - [0, 249, 95, 76, 52, 8]
      - [0, 1, 0, 479, 0, 0]
    autoencoder + k-means:
      ACC: 0.33958333333333335
      training ACC: 0.355
      NMI: 0.2865635048882354
      ARI: 0.17304067324445196
      detection_rate: 0.3908333333333333
      confusion:
      - [0, 9, 134, 337, 0, 0]
      - [0, 72, 295, 61, 1, 51]
      - [0, 0, 8, 472, 0, 0]
      - [0, 63, 259, 113, 39, 6]
      - [0, 0, 1, 479, 0, 0]
    k-means:
      ACC: 0.28
      training ACC: 0.31
      NMI: 0.1808664135476595
      ARI: 0.06574623138200776
      detection_rate: 0.2629166666666667
      confusion:
      - [0, 55, 10, 377, 0, 38]
      - [0, 125, 86, 154, 29, 86]
      - [0, 0, 0, 480, 0, 0]
      - [0, 92, 23, 278, 51, 36]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 525e16df832d
- arguments:
    faults: [5, 8, 9, 15, 16]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.2520833333333333
      training ACC: 0.28375
      NMI: 0.1293518593107047
      ARI: 0.03706056341693706
      detection_rate: 0.6091666666666666
      confusion:
      - [0, 40, 29, 210, 15, 186]
      - [0, 133, 78, 129, 52, 88]
      - [0, 4, 0, 269, 0, 207]
      - [0, 0, 0, 241, 0, 239]
      - [0, 0, 0, 262, 0, 218]
    autoencoder + k-means:
      ACC: 0.25
      training ACC: 0.275
      NMI: 0.12927462033378354
      ARI: 0.03404773166898335
      detection_rate: 0.5870833333333333
      confusion:
      - [0, 30, 31, 210, 184, 25]
      - [0, 103, 85, 118, 105, 69]
      - [0, 0, 0, 241, 239, 0]
      - [0, 0, 0, 236, 244, 0]
      - [0, 0, 0, 261, 219, 0]
    k-means:
      ACC: 0.27166666666666667
      training ACC: 0.28
      NMI: 0.14129032378763737
      ARI: 0.04093565377762552
      detection_rate: 0.565
      confusion:
      - [0, 28, 43, 183, 196, 30]
      - [0, 77, 107, 128, 78, 90]
      - [0, 0, 0, 266, 214, 0]
      - [0, 0, 0, 229, 251, 0]
      - [0, 0, 0, 238, 242, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: fb9f7ec523c0
- arguments:
    faults: [5, 8, 9, 15, 16]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.26875
      training ACC: 0.28875
      NMI: 0.13619086113493328
      ARI: 0.054484654288867555
      detection_rate: 0.6666666666666666
      confusion:
      - [0, 33, 44, 161, 90, 152]
      - [0, 165, 112, 71, 91, 41]
      - [0, 0, 0, 210, 98, 172]
      - [0, 0, 0, 185, 103, 192]
      - [0, 0, 0, 173, 120, 187]
    autoencoder + k-means:
      ACC: 0.25166666666666665
      training ACC: 0.28583333333333333
      NMI: 0.1366429421960884
      ARI: 0.037574980498134854
      detection_rate: 0.56125
      confusion:
      - [0, 27, 33, 212, 182, 26]
      - [0, 88, 99, 131, 81, 81]
      - [0, 0, 0, 240, 240, 0]
      - [0, 0, 0, 242, 238, 0]
      - [0, 0, 0, 228, 252, 0]
    k-means:
      ACC: 0.27166666666666667
      training ACC: 0.28
      NMI: 0.14129032378763737
      ARI: 0.04093565377762552
      detection_rate: 0.565
      confusion:
      - [0, 28, 43, 183, 196, 30]
      - [0, 77, 107, 128, 78, 90]
      - [0, 0, 0, 266, 214, 0]
      - [0, 0, 0, 229, 251, 0]
      - [0, 0, 0, 238, 242, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: f58a3f77caa9
- arguments:
    faults: [5, 8, 9, 15, 16]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.23541666666666666
      training ACC: 0.2995833333333333
      NMI: 0.1482252346134342
      ARI: 0.05979190315514497
      detection_rate: 0.6541666666666667
      confusion:
      - [0, 0, 0, 72, 200, 208]
      - [0, 154, 120, 106, 38, 62]
      - [0, 0, 0, 81, 214, 185]
      - [0, 0, 0, 107, 198, 175]
      - [0, 18, 8, 108, 180, 166]
    autoencoder + k-means:
      ACC: 0.23625
      training ACC: 0.28583333333333333
      NMI: 0.14467627825588958
      ARI: 0.03451624991759146
      detection_rate: 0.5358333333333334
      confusion:
      - [0, 0, 0, 263, 217, 0]
      - [0, 65, 116, 129, 98, 72]
      - [0, 0, 0, 226, 254, 0]
      - [0, 0, 0, 255, 225, 0]
      - [0, 0, 6, 241, 233, 0]
    k-means:
      ACC: 0.24041666666666667
      training ACC: 0.28
      NMI: 0.14288888870468786
      ARI: 0.033124039616630296
      detection_rate: 0.5295833333333333
      confusion:
      - [0, 0, 0, 236, 244, 0]
      - [0, 80, 105, 130, 97, 68]
      - [0, 0, 0, 252, 228, 0]
      - [0, 0, 0, 260, 220, 0]
      - [0, 0, 9, 251, 220, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: e8acbfbe5971
- arguments:
    faults: [5, 8, 9, 15, 16]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.24166666666666667
      training ACC: 0.27208333333333334
      NMI: 0.167431714360027
      ARI: 0.05873158725382236
      detection_rate: 0.37083333333333335
      confusion:
      - [0, 0, 0, 106, 374, 0]
      - [0, 117, 100, 166, 82, 15]
      - [0, 0, 0, 119, 361, 0]
      - [0, 0, 0, 119, 361, 0]
      - [0, 0, 0, 148, 332, 0]
    autoencoder + k-means:
      ACC: 0.26375
      training ACC: 0.29875
      NMI: 0.23407365048180903
      ARI: 0.08159366992043154
      detection_rate: 0.5795833333333333
      confusion:
      - [0, 0, 0, 212, 268, 0]
      - [0, 160, 168, 103, 19, 30]
      - [0, 0, 0, 228, 252, 0]
      - [0, 0, 0, 243, 237, 0]
      - [0, 0, 0, 247, 233, 0]
    k-means:
      ACC: 0.2125
      training ACC: 0.2625
      NMI: 0.19398950159341555
      ARI: 0.038340475313809796
      detection_rate: 0.11708333333333333
      confusion:
      - [0, 0, 0, 480, 0, 0]
      - [0, 102, 27, 209, 71, 71]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 7, 0, 470, 0, 3]
  twin: a8669302
  origin: a184c9e6
  checksum: 643459ba5977
- arguments:
    faults: [5, 8, 9, 15, 16]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.2825
      training ACC: 0.2841666666666667
      NMI: 0.21014312939299243
      ARI: 0.08757121658934008
      detection_rate: 0.41875
      confusion:
      - [0, 25, 36, 147, 272, 0]
      - [0, 153, 156, 85, 45, 41]
      - [0, 0, 0, 130, 350, 0]
      - [0, 0, 0, 113, 367, 0]
      - [0, 0, 0, 119, 361, 0]
    autoencoder + k-means:
      ACC: 0.2891666666666667
      training ACC: 0.30375
      NMI: 0.21897202094917143
      ARI: 0.08379016831475325
      detection_rate: 0.60625
      confusion:
      - [0, 51, 43, 0, 176, 210]
      - [0, 164, 149, 68, 19, 80]
      - [0, 0, 0, 0, 246, 234]
      - [0, 0, 0, 0, 259, 221]
      - [0, 0, 0, 0, 245, 235]
    k-means:
      ACC: 0.2575
      training ACC: 0.2625
      NMI: 0.22878979083462916
      ARI: 0.06379623159762386
      detection_rate: 0.18416666666666667
      confusion:
      - [0, 49, 0, 381, 24, 26]
      - [0, 102, 89, 137, 77, 75]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 913947f62d42
- arguments:
    faults: [5, 8, 9, 15, 16]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.2
      training ACC: 0.2
      NMI: 0.0008318736358028198
      ARI: 0.0
      detection_rate: 0.0004166666666666667
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
    autoencoder + k-means:
      ACC: 0.29833333333333334
      training ACC: 0.30375
      NMI: 0.2487101323778749
      ARI: 0.09076407976273464
      detection_rate: 0.5983333333333334
      confusion:
      - [0, 0, 0, 0, 250, 230]
      - [0, 103, 226, 48, 12, 91]
      - [0, 0, 0, 0, 242, 238]
      - [0, 0, 0, 0, 235, 245]
      - [0, 0, 0, 0, 225, 255]
    k-means:
      ACC: 0.2125
      training ACC: 0.2625
      NMI: 0.19398950159341555
      ARI: 0.038340475313809796
      detection_rate: 0.11708333333333333
      confusion:
      - [0, 0, 0, 480, 0, 0]
      - [0, 102, 27, 209, 71, 71]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 7, 0, 470, 0, 3]
  twin: a8669302
  origin: a184c9e6
  checksum: de4d1284009b
- arguments:
    faults: [5, 8, 9, 15, 16]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.2520833333333333
      training ACC: 0.2758333333333333
      NMI: 0.14067657937343092
      ARI: 0.03524290190521014
      detection_rate: 0.4841666666666667
      confusion:
      - [0, 0, 0, 212, 268, 0]
      - [0, 66, 113, 85, 132, 84]
      - [0, 0, 0, 200, 280, 0]
      - [0, 0, 1, 193, 285, 1]
      - [0, 0, 13, 187, 273, 7]
    autoencoder + k-means:
      ACC: 0.24083333333333334
      training ACC: 0.275
      NMI: 0.1361696186883507
      ARI: 0.02966619729278952
      detection_rate: 0.5695833333333333
      confusion:
      - [0, 0, 0, 255, 225, 0]
      - [0, 77, 98, 128, 110, 67]
      - [0, 0, 0, 246, 234, 0]
      - [0, 0, 0, 246, 234, 0]
      - [0, 0, 7, 243, 230, 0]
    k-means:
      ACC: 0.24041666666666667
      training ACC: 0.28
      NMI: 0.14288888870468786
      ARI: 0.033124039616630296
      detection_rate: 0.5295833333333333
      confusion:
      - [0, 0, 0, 236, 244, 0]
      - [0, 80, 105, 130, 97, 68]
      - [0, 0, 0, 252, 228, 0]
      - [0, 0, 0, 260, 220, 0]
      - [0, 0, 9, 251, 220, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 902bb08dab31
- arguments:
    faults: [5, 8, 9, 19, 20]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.2733333333333333
      training ACC: 0.30916666666666665
      NMI: 0.1055120338891148
      ARI: 0.039826645496352245
      detection_rate: 0.6683333333333333
      confusion:
      - [0, 13, 0, 180, 190, 97]
      - [0, 107, 121, 97, 44, 111]
      - [0, 6, 1, 179, 186, 108]
      - [0, 5, 1, 192, 185, 97]
      - [0, 12, 1, 148, 161, 158]
    autoencoder + k-means:
      ACC: 0.2679166666666667
      training ACC: 0.29375
      NMI: 0.16997810187457088
      ARI: 0.04494567944921141
      detection_rate: 0.5379166666666667
      confusion:
      - [0, 0, 0, 258, 0, 222]
      - [0, 67, 134, 88, 83, 108]
      - [0, 0, 0, 267, 0, 213]
      - [0, 0, 0, 258, 0, 222]
      - [0, 0, 0, 238, 0, 242]
    k-means:
      ACC: 0.22958333333333333
      training ACC: 0.2629166666666667
      NMI: 0.2113600870481234
      ARI: 0.04139331890781399
      detection_rate: 0.11666666666666667
      confusion:
      - [0, 0, 0, 480, 0, 0]
      - [0, 98, 71, 200, 31, 80]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 6b065476b5fb
- arguments:
    faults: [5, 8, 9, 19, 20]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.28041666666666665
      training ACC: 0.2975
      NMI: 0.1714438625184767
      ARI: 0.05912795783919152
      detection_rate: 0.5954166666666667
      confusion:
      - [0, 36, 54, 181, 25, 184]
      - [0, 127, 129, 67, 71, 86]
      - [0, 0, 0, 251, 0, 229]
      - [0, 0, 0, 249, 0, 231]
      - [0, 0, 0, 223, 0, 257]
    autoencoder + k-means:
      ACC: 0.2808333333333333
      training ACC: 0.29375
      NMI: 0.15395175222364715
      ARI: 0.04918582928063512
      detection_rate: 0.55875
      confusion:
      - [0, 24, 40, 203, 26, 187]
      - [0, 67, 131, 89, 100, 93]
      - [0, 0, 0, 266, 0, 214]
      - [0, 0, 0, 274, 0, 206]
      - [0, 0, 0, 227, 0, 253]
    k-means:
      ACC: 0.24833333333333332
      training ACC: 0.2629166666666667
      NMI: 0.23136697711798293
      ARI: 0.06502468547293529
      detection_rate: 0.185
      confusion:
      - [0, 48, 22, 382, 0, 28]
      - [0, 100, 68, 134, 93, 85]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 0eb735fe022c
- arguments:
    faults: [5, 8, 9, 19, 20]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.28583333333333333
      training ACC: 0.3229166666666667
      NMI: 0.3480097668177943
      ARI: 0.13917263628215237
      detection_rate: 0.2675
      confusion:
      - [0, 0, 0, 464, 0, 16]
      - [0, 166, 110, 0, 22, 182]
      - [0, 0, 0, 464, 0, 16]
      - [0, 0, 0, 463, 0, 17]
      - [0, 1, 0, 367, 0, 112]
    autoencoder + k-means:
      ACC: 0.31625
      training ACC: 0.2991666666666667
      NMI: 0.3626535176519013
      ARI: 0.1312980942316534
      detection_rate: 0.18916666666666668
      confusion:
      - [0, 0, 1, 479, 0, 0]
      - [0, 117, 279, 36, 15, 33]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 9, 471, 0, 0]
    k-means:
      ACC: 0.21166666666666667
      training ACC: 0.26375
      NMI: 0.20913956682468543
      ARI: 0.04059531389278724
      detection_rate: 0.11541666666666667
      confusion:
      - [0, 0, 0, 480, 0, 0]
      - [0, 101, 28, 203, 75, 73]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 363bd27d61d9
- arguments:
    faults: [5, 8, 9, 19, 20]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.2608333333333333
      training ACC: 0.30625
      NMI: 0.34128410233952977
      ARI: 0.13870909611545518
      detection_rate: 0.24916666666666668
      confusion:
      - [0, 0, 0, 468, 0, 12]
      - [0, 130, 86, 2, 16, 246]
      - [0, 0, 0, 469, 0, 11]
      - [0, 0, 0, 454, 0, 26]
      - [0, 0, 0, 409, 0, 71]
    autoencoder + k-means:
      ACC: 0.31625
      training ACC: 0.2991666666666667
      NMI: 0.3626535176519013
      ARI: 0.1312980942316534
      detection_rate: 0.18916666666666668
      confusion:
      - [0, 0, 1, 479, 0, 0]
      - [0, 117, 279, 36, 15, 33]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 9, 471, 0, 0]
    k-means:
      ACC: 0.21166666666666667
      training ACC: 0.26375
      NMI: 0.20913956682468543
      ARI: 0.04059531389278724
      detection_rate: 0.11541666666666667
      confusion:
      - [0, 0, 0, 480, 0, 0]
      - [0, 101, 28, 203, 75, 73]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 0a2654ad50ea
- arguments:
    faults: [5, 9, 10, 12, 16]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.23541666666666666
      training ACC: 0.3304166666666667
      NMI: 0.11292384029396338
      ARI: 0.05687928632237788
      detection_rate: 0.6570833333333334
      confusion:
      - [0, 0, 235, 25, 44, 176]
      - [0, 0, 203, 33, 78, 166]
      - [0, 0, 171, 81, 80, 148]
      - [0, 131, 33, 108, 155, 53]
      - [0, 3, 181, 82, 88, 126]
    autoencoder + k-means:
      ACC: 0.25708333333333333
      training ACC: 0.275
      NMI: 0.17371201832302152
      ARI: 0.055385859566891855
      detection_rate: 0.54375
      confusion:
      - [0, 0, 202, 0, 0, 278]
      - [0, 0, 236, 0, 0, 244]
      - [0, 7, 223, 2, 5, 243]
      - [0, 74, 78, 115, 131, 82]
      - [0, 5, 222, 1, 4, 248]
    k-means:
      ACC: 0.2625
      training ACC: 0.27291666666666664
      NMI: 0.1637821686619347
      ARI: 0.048505504514406675
      detection_rate: 0.5783333333333334
      confusion:
      - [0, 0, 229, 0, 0, 251]
      - [0, 0, 247, 0, 0, 233]
      - [0, 4, 219, 1, 8, 248]
      - [0, 66, 89, 99, 136, 90]
      - [0, 2, 228, 0, 4, 246]
  twin: a8669302
  origin: a184c9e6
  checksum: df08cec00835
- arguments:
    faults: [5, 9, 10, 12, 16]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.24083333333333334
      training ACC: 0.26916666666666667
      NMI: 0.1877573500633195
      ARI: 0.04762542435646407
      detection_rate: 0.17041666666666666
      confusion:
      - [0, 53, 352, 14, 24, 37]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 136, 199, 0, 45, 100]
      - [0, 0, 480, 0, 0, 0]
    autoencoder + k-means:
      ACC: 0.24375
      training ACC: 0.2708333333333333
      NMI: 0.22013896798051233
      ARI: 0.0673512687121732
      detection_rate: 0.19541666666666666
      confusion:
      - [0, 57, 341, 18, 26, 38]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 157, 150, 3, 48, 122]
      - [0, 0, 480, 0, 0, 0]
    k-means:
      ACC: 0.24958333333333332
      training ACC: 0.26708333333333334
      NMI: 0.156282817239678
      ARI: 0.0326994974496288
      detection_rate: 0.15458333333333332
      confusion:
      - [0, 36, 349, 29, 35, 31]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 72, 240, 49, 83, 36]
      - [0, 0, 480, 0, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: b73e85de0108
- arguments:
    faults: [5, 9, 10, 12, 16]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.25166666666666665
      training ACC: 0.295
      NMI: 0.14743958319853406
      ARI: 0.06182682692986252
      detection_rate: 0.5516666666666666
      confusion:
      - [0, 1, 195, 0, 0, 284]
      - [0, 0, 222, 0, 0, 258]
      - [0, 34, 163, 3, 53, 227]
      - [0, 162, 69, 20, 150, 79]
      - [0, 28, 196, 0, 28, 228]
    autoencoder + k-means:
      ACC: 0.24208333333333334
      training ACC: 0.28625
      NMI: 0.1636081437811781
      ARI: 0.05781276287875305
      detection_rate: 0.6033333333333334
      confusion:
      - [0, 0, 0, 166, 0, 314]
      - [0, 0, 0, 253, 0, 227]
      - [0, 2, 4, 212, 17, 245]
      - [0, 63, 105, 85, 141, 86]
      - [0, 3, 3, 236, 10, 228]
    k-means:
      ACC: 0.2625
      training ACC: 0.27291666666666664
      NMI: 0.1637821686619347
      ARI: 0.048505504514406675
      detection_rate: 0.5783333333333334
      confusion:
      - [0, 0, 229, 0, 0, 251]
      - [0, 0, 247, 0, 0, 233]
      - [0, 4, 219, 1, 8, 248]
      - [0, 66, 89, 99, 136, 90]
      - [0, 2, 228, 0, 4, 246]
  twin: a8669302
  origin: a184c9e6
  checksum: fabb5b78f552
- arguments:
    faults: [5, 9, 10, 19, 20]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.28708333333333336
      training ACC: 0.4
      NMI: 0.08123025389225036
      ARI: 0.037989642671725755
      detection_rate: 0.6525
      confusion:
      - [0, 0, 225, 0, 228, 27]
      - [0, 0, 221, 18, 207, 34]
      - [0, 0, 156, 89, 112, 123]
      - [0, 0, 246, 10, 201, 23]
      - [0, 2, 199, 15, 86, 178]
    autoencoder + k-means:
      ACC: 0.2966666666666667
      training ACC: 0.2920833333333333
      NMI: 0.07943118191399584
      ARI: 0.03905590843568988
      detection_rate: 0.42583333333333334
      confusion:
      - [0, 0, 359, 0, 0, 121]
      - [0, 0, 341, 0, 0, 139]
      - [0, 15, 200, 59, 0, 206]
      - [0, 0, 312, 0, 0, 168]
      - [0, 2, 166, 0, 0, 312]
    k-means:
      ACC: 0.23666666666666666
      training ACC: 0.2825
      NMI: 0.021673703301937162
      ARI: 0.007504039480942759
      detection_rate: 0.4475
      confusion:
      - [0, 0, 0, 0, 282, 198]
      - [0, 0, 0, 0, 300, 180]
      - [0, 18, 0, 5, 251, 206]
      - [0, 0, 0, 0, 288, 192]
      - [0, 0, 0, 0, 205, 275]
  twin: a8669302
  origin: a184c9e6
  checksum: 683d5750693d
- arguments:
    faults: [5, 9, 10, 19, 20]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.1825
      training ACC: 0.2375
      NMI: 0.008169894329044991
      ARI: 0.004852745667702403
      detection_rate: 0.7754166666666666
      confusion:
      - [0, 66, 82, 107, 114, 111]
      - [0, 83, 61, 110, 128, 98]
      - [0, 133, 53, 79, 78, 137]
      - [0, 86, 56, 104, 120, 114]
      - [0, 99, 71, 99, 99, 112]
    autoencoder + k-means:
      ACC: 0.1825
      training ACC: 0.2575
      NMI: 0.022441831462503305
      ARI: 0.00598616338598837
      detection_rate: 0.6683333333333333
      confusion:
      - [0, 0, 139, 154, 156, 31]
      - [0, 0, 113, 197, 128, 42]
      - [0, 25, 119, 140, 112, 84]
      - [0, 0, 139, 170, 147, 24]
      - [0, 0, 148, 135, 159, 38]
    k-means:
      ACC: 0.21416666666666667
      training ACC: 0.24916666666666668
      NMI: 0.015337348031510472
      ARI: 0.0020815232457907303
      detection_rate: 0.6733333333333333
      confusion:
      - [0, 0, 156, 0, 178, 146]
      - [0, 0, 158, 0, 163, 159]
      - [0, 20, 141, 5, 183, 131]
      - [0, 0, 151, 0, 166, 163]
      - [0, 0, 161, 0, 134, 185]
  twin: a8669302
  origin: a184c9e6
  checksum: 4ec76da43ad8
- arguments:
    faults: [5, 9, 10, 19, 20]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.23666666666666666
      training ACC: 0.23708333333333334
      NMI: 0.012007874411198495
      ARI: 0.007672491710035759
      detection_rate: 0.79625
      confusion:
      - [0, 128, 74, 56, 79, 143]
      - [0, 50, 111, 76, 125, 118]
      - [0, 104, 89, 77, 90, 120]
      - [0, 78, 121, 64, 121, 96]
      - [0, 103, 100, 72, 74, 131]
    autoencoder + k-means:
      ACC: 0.22708333333333333
      training ACC: 0.2575
      NMI: 0.03543008062692119
      ARI: 0.012155574188601274
      detection_rate: 0.6783333333333333
      confusion:
      - [0, 37, 88, 122, 119, 114]
      - [0, 0, 112, 192, 122, 54]
      - [0, 0, 117, 174, 124, 65]
      - [0, 0, 140, 173, 148, 19]
      - [0, 0, 142, 111, 153, 74]
    k-means:
      ACC: 0.23
      training ACC: 0.24916666666666668
      NMI: 0.044655613503831716
      ARI: 0.007637049908724742
      detection_rate: 0.6729166666666667
      confusion:
      - [0, 54, 110, 37, 171, 108]
      - [0, 0, 147, 0, 141, 192]
      - [0, 3, 159, 0, 168, 150]
      - [0, 0, 154, 0, 171, 155]
      - [0, 4, 147, 0, 149, 180]
  twin: a8669302
  origin: a184c9e6
  checksum: c9047d48ea86
- arguments:
    faults: [5, 9, 10, 19, 20]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.24666666666666667
      training ACC: 0.25333333333333335
      NMI: 0.025745762657147467
      ARI: 0.011883441139831474
      detection_rate: 0.6870833333333334
      confusion:
      - [0, 68, 117, 79, 55, 161]
      - [0, 2, 188, 103, 70, 117]
      - [0, 27, 147, 106, 76, 124]
      - [0, 7, 180, 125, 94, 74]
      - [0, 29, 119, 118, 78, 136]
    autoencoder + k-means:
      ACC: 0.22708333333333333
      training ACC: 0.2575
      NMI: 0.03543008062692119
      ARI: 0.012155574188601274
      detection_rate: 0.6783333333333333
      confusion:
      - [0, 37, 88, 122, 119, 114]
      - [0, 0, 112, 192, 122, 54]
      - [0, 0, 117, 174, 124, 65]
      - [0, 0, 140, 173, 148, 19]
      - [0, 0, 142, 111, 153, 74]
    k-means:
      ACC: 0.23
      training ACC: 0.24916666666666668
      NMI: 0.044655613503831716
      ARI: 0.007637049908724742
      detection_rate: 0.6729166666666667
      confusion:
      - [0, 54, 110, 37, 171, 108]
      - [0, 0, 147, 0, 141, 192]
      - [0, 3, 159, 0, 168, 150]
      - [0, 0, 154, 0, 171, 155]
      - [0, 4, 147, 0, 149, 180]
  twin: a8669302
  origin: a184c9e6
  checksum: 687ffba82631
- arguments:
    faults: [5, 9, 10, 19, 20]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.31125
      training ACC: 0.3491666666666667
      NMI: 0.13430781990263016
      ARI: 0.04187888817204336
      detection_rate: 0.465
      confusion:
      - [0, 69, 46, 147, 207, 11]
      - [0, 0, 0, 131, 342, 7]
      - [0, 10, 0, 190, 264, 16]
      - [0, 0, 0, 180, 299, 1]
      - [0, 2, 0, 117, 172, 189]
    autoencoder + k-means:
      ACC: 0.29875
      training ACC: 0.30583333333333335
      NMI: 0.1251238196552957
      ARI: 0.024803072910842227
      detection_rate: 0.495
      confusion:
      - [0, 60, 203, 177, 39, 1]
      - [0, 0, 301, 178, 0, 1]
      - [0, 2, 265, 211, 0, 2]
      - [0, 0, 261, 219, 0, 0]
      - [0, 0, 182, 153, 0, 145]
    k-means:
      ACC: 0.25875
      training ACC: 0.2825
      NMI: 0.06627209048340742
      ARI: 0.011312687456512578
      detection_rate: 0.5083333333333333
      confusion:
      - [0, 49, 26, 33, 194, 178]
      - [0, 0, 0, 0, 243, 237]
      - [0, 1, 0, 0, 245, 234]
      - [0, 0, 0, 0, 295, 185]
      - [0, 0, 0, 0, 203, 277]
  twin: a8669302
  origin: a184c9e6
  checksum: 74822f8f00ef
- arguments:
    faults: [5, 9, 12, 14, 15]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.22416666666666665
      training ACC: 0.29791666666666666
      NMI: 0.06654313406443965
      ARI: 0.047425893199343226
      detection_rate: 0.67125
      confusion:
      - [0, 33, 94, 42, 107, 204]
      - [0, 52, 75, 51, 124, 178]
      - [0, 179, 28, 165, 40, 68]
      - [0, 29, 69, 62, 123, 197]
      - [0, 46, 98, 61, 133, 142]
    autoencoder + k-means:
      ACC: 0.23166666666666666
      training ACC: 0.28958333333333336
      NMI: 0.13953970479453126
      ARI: 0.04765120915042839
      detection_rate: 0.6004166666666667
      confusion:
      - [0, 0, 178, 0, 70, 232]
      - [0, 0, 132, 0, 125, 223]
      - [0, 116, 91, 132, 67, 74]
      - [0, 0, 124, 0, 109, 247]
      - [0, 0, 171, 0, 126, 183]
    k-means:
      ACC: 0.24875
      training ACC: 0.2925
      NMI: 0.17584655309019
      ARI: 0.04742610916181504
      detection_rate: 0.5425
      confusion:
      - [0, 0, 0, 0, 231, 249]
      - [0, 0, 0, 0, 240, 240]
      - [0, 62, 97, 135, 89, 97]
      - [0, 0, 0, 0, 215, 265]
      - [0, 0, 0, 0, 233, 247]
  twin: a8669302
  origin: a184c9e6
  checksum: 772ccd4422c5
- arguments:
    faults: [5, 9, 12, 14, 15]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.2775
      training ACC: 0.26416666666666666
      NMI: 0.154026013405526
      ARI: 0.03173733323110317
      detection_rate: 0.13583333333333333
      confusion:
      - [0, 32, 380, 39, 14, 15]
      - [0, 0, 480, 0, 0, 0]
      - [0, 41, 254, 154, 1, 30]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
    autoencoder + k-means:
      ACC: 0.23708333333333334
      training ACC: 0.27208333333333334
      NMI: 0.21233387770389298
      ARI: 0.06577647711234998
      detection_rate: 0.18541666666666667
      confusion:
      - [0, 56, 353, 20, 20, 31]
      - [0, 0, 480, 0, 0, 0]
      - [0, 212, 163, 33, 3, 69]
      - [0, 1, 479, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
    k-means:
      ACC: 0.2520833333333333
      training ACC: 0.2708333333333333
      NMI: 0.15602726273174378
      ARI: 0.032595194847621446
      detection_rate: 0.15541666666666668
      confusion:
      - [0, 43, 345, 32, 31, 29]
      - [0, 0, 480, 0, 0, 0]
      - [0, 71, 242, 82, 38, 47]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: e4aae69ff7f9
- arguments:
    faults: [5, 9, 12, 14, 15]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.25583333333333336
      training ACC: 0.2916666666666667
      NMI: 0.19036954180405544
      ARI: 0.06653960494923777
      detection_rate: 0.4766666666666667
      confusion:
      - [0, 2, 0, 0, 187, 291]
      - [0, 2, 0, 1, 205, 272]
      - [0, 156, 26, 156, 40, 102]
      - [0, 1, 0, 0, 172, 307]
      - [0, 8, 0, 8, 180, 284]
    autoencoder + k-means:
      ACC: 0.2529166666666667
      training ACC: 0.28791666666666665
      NMI: 0.1830983246358956
      ARI: 0.050700998336910205
      detection_rate: 0.5558333333333333
      confusion:
      - [0, 0, 0, 0, 225, 255]
      - [0, 0, 0, 0, 256, 224]
      - [0, 73, 98, 133, 77, 99]
      - [0, 0, 0, 0, 233, 247]
      - [0, 0, 0, 0, 239, 241]
    k-means:
      ACC: 0.24875
      training ACC: 0.2925
      NMI: 0.17584655309019
      ARI: 0.04742610916181504
      detection_rate: 0.5425
      confusion:
      - [0, 0, 0, 0, 231, 249]
      - [0, 0, 0, 0, 240, 240]
      - [0, 62, 97, 135, 89, 97]
      - [0, 0, 0, 0, 215, 265]
      - [0, 0, 0, 0, 233, 247]
  twin: a8669302
  origin: a184c9e6
  checksum: cf32d3b47432
- arguments:
    faults: [5, 9, 12, 17, 20]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.28958333333333336
      training ACC: 0.30291666666666667
      NMI: 0.08085883953246407
      ARI: 0.04862826551834525
      detection_rate: 0.645
      confusion:
      - [0, 88, 208, 16, 5, 163]
      - [0, 83, 218, 26, 19, 134]
      - [0, 127, 44, 144, 93, 72]
      - [0, 43, 218, 30, 95, 94]
      - [0, 102, 164, 32, 32, 150]
    autoencoder + k-means:
      ACC: 0.2504166666666667
      training ACC: 0.27375
      NMI: 0.20364014520457518
      ARI: 0.062233445691677214
      detection_rate: 0.5716666666666667
      confusion:
      - [0, 0, 0, 0, 216, 264]
      - [0, 0, 0, 0, 235, 245]
      - [0, 86, 117, 131, 66, 80]
      - [0, 0, 0, 0, 251, 229]
      - [0, 1, 0, 0, 260, 219]
    k-means:
      ACC: 0.27958333333333335
      training ACC: 0.29541666666666666
      NMI: 0.18164044293187012
      ARI: 0.05415668166440078
      detection_rate: 0.5645833333333333
      confusion:
      - [0, 0, 0, 0, 206, 274]
      - [0, 0, 0, 0, 248, 232]
      - [0, 67, 97, 134, 74, 108]
      - [0, 2, 0, 0, 287, 191]
      - [0, 0, 0, 0, 230, 250]
  twin: a8669302
  origin: a184c9e6
  checksum: 41dcefe6c218
- arguments:
    faults: [5, 9, 12, 17, 20]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.2608333333333333
      training ACC: 0.2841666666666667
      NMI: 0.10904600229613098
      ARI: 0.02924787959297585
      detection_rate: 0.53625
      confusion:
      - [0, 43, 210, 39, 159, 29]
      - [0, 0, 259, 0, 221, 0]
      - [0, 99, 144, 104, 101, 32]
      - [0, 0, 261, 0, 219, 0]
      - [0, 21, 239, 1, 218, 1]
    autoencoder + k-means:
      ACC: 0.24333333333333335
      training ACC: 0.27375
      NMI: 0.08796813475850412
      ARI: 0.0169387274063559
      detection_rate: 0.5641666666666667
      confusion:
      - [0, 34, 32, 31, 182, 201]
      - [0, 0, 0, 0, 240, 240]
      - [0, 37, 60, 81, 140, 162]
      - [0, 0, 0, 0, 239, 241]
      - [0, 2, 0, 3, 245, 230]
    k-means:
      ACC: 0.26708333333333334
      training ACC: 0.29541666666666666
      NMI: 0.09609189337060653
      ARI: 0.021077263408226778
      detection_rate: 0.5570833333333334
      confusion:
      - [0, 40, 32, 34, 179, 195]
      - [0, 0, 0, 0, 250, 230]
      - [0, 67, 42, 82, 143, 146]
      - [0, 2, 0, 0, 266, 212]
      - [0, 0, 0, 2, 225, 253]
  twin: a8669302
  origin: a184c9e6
  checksum: effe4948aa3e
- arguments:
    faults: [5, 9, 12, 17, 20]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.37041666666666667
      training ACC: 0.3775
      NMI: 0.3818633838035448
      ARI: 0.15652660237854782
      detection_rate: 0.3333333333333333
      confusion:
      - [0, 0, 461, 0, 0, 19]
      - [0, 0, 458, 0, 0, 22]
      - [0, 159, 6, 176, 0, 139]
      - [0, 0, 291, 0, 160, 29]
      - [0, 0, 384, 1, 0, 95]
    autoencoder + k-means:
      ACC: 0.32708333333333334
      training ACC: 0.3616666666666667
      NMI: 0.3908611715281274
      ARI: 0.1487852116043939
      detection_rate: 0.28708333333333336
      confusion:
      - [0, 8, 472, 0, 0, 0]
      - [0, 9, 471, 0, 0, 0]
      - [0, 192, 20, 143, 0, 125]
      - [0, 6, 311, 0, 163, 0]
      - [0, 43, 437, 0, 0, 0]
    k-means:
      ACC: 0.25166666666666665
      training ACC: 0.2725
      NMI: 0.2858105863264551
      ARI: 0.07600813717114561
      detection_rate: 0.155
      confusion:
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 67, 82, 124, 109, 98]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 1, 0, 479, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 8bac5ea671e1
- arguments:
    faults: [5, 9, 12, 17, 20]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.34833333333333333
      training ACC: 0.36583333333333334
      NMI: 0.4026216235116552
      ARI: 0.15782369800575247
      detection_rate: 0.3020833333333333
      confusion:
      - [0, 0, 467, 0, 0, 13]
      - [0, 0, 470, 0, 0, 10]
      - [0, 170, 7, 150, 0, 153]
      - [0, 0, 302, 0, 165, 13]
      - [0, 0, 429, 0, 0, 51]
    autoencoder + k-means:
      ACC: 0.32708333333333334
      training ACC: 0.3616666666666667
      NMI: 0.3908611715281274
      ARI: 0.1487852116043939
      detection_rate: 0.28708333333333336
      confusion:
      - [0, 8, 472, 0, 0, 0]
      - [0, 9, 471, 0, 0, 0]
      - [0, 192, 20, 143, 0, 125]
      - [0, 6, 311, 0, 163, 0]
      - [0, 43, 437, 0, 0, 0]
    k-means:
      ACC: 0.25166666666666665
      training ACC: 0.2725
      NMI: 0.2858105863264551
      ARI: 0.07600813717114561
      detection_rate: 0.155
      confusion:
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 67, 82, 124, 109, 98]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 1, 0, 479, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: c8ecb92f7146
- arguments:
    faults: [5, 9, 13, 17, 20]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.435
      training ACC: 0.44375
      NMI: 0.39339098905233544
      ARI: 0.22085243670935725
      detection_rate: 0.6383333333333333
      confusion:
      - [0, 0, 260, 0, 0, 220]
      - [0, 0, 258, 0, 0, 222]
      - [0, 86, 0, 394, 0, 0]
      - [0, 15, 149, 0, 168, 148]
      - [0, 55, 201, 0, 0, 224]
    autoencoder + k-means:
      ACC: 0.4225
      training ACC: 0.41625
      NMI: 0.39828894564870837
      ARI: 0.20693518841219655
      detection_rate: 0.6425
      confusion:
      - [0, 0, 231, 0, 0, 249]
      - [0, 1, 246, 0, 0, 233]
      - [0, 102, 0, 378, 0, 0]
      - [0, 0, 147, 0, 153, 180]
      - [0, 9, 234, 0, 0, 237]
    k-means:
      ACC: 0.3329166666666667
      training ACC: 0.35625
      NMI: 0.36577006104971826
      ARI: 0.10964621337318302
      detection_rate: 0.22958333333333333
      confusion:
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 158, 98, 150, 0, 74]
      - [0, 0, 311, 0, 169, 0]
      - [0, 0, 480, 0, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 96b3a56e57a9
- arguments:
    faults: [5, 9, 13, 17, 20]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.2575
      training ACC: 0.30916666666666665
      NMI: 0.1549507411280505
      ARI: 0.050032543296655616
      detection_rate: 0.5579166666666666
      confusion:
      - [0, 14, 0, 0, 187, 279]
      - [0, 9, 0, 0, 226, 245]
      - [0, 83, 83, 133, 122, 59]
      - [0, 19, 0, 0, 227, 234]
      - [0, 15, 0, 0, 221, 244]
    autoencoder + k-means:
      ACC: 0.2995833333333333
      training ACC: 0.33541666666666664
      NMI: 0.2396931112518907
      ARI: 0.09024808753376726
      detection_rate: 0.5525
      confusion:
      - [0, 0, 0, 0, 175, 305]
      - [0, 1, 0, 0, 190, 289]
      - [0, 143, 61, 147, 111, 18]
      - [0, 0, 0, 0, 295, 185]
      - [0, 0, 0, 0, 203, 277]
    k-means:
      ACC: 0.3283333333333333
      training ACC: 0.36916666666666664
      NMI: 0.3490077847311179
      ARI: 0.09888130250703785
      detection_rate: 0.22041666666666668
      confusion:
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 151, 117, 142, 0, 70]
      - [0, 0, 314, 0, 166, 0]
      - [0, 0, 480, 0, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 2bbf6bfcba51
- arguments:
    faults: [5, 9, 13, 17, 20]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.20666666666666667
      training ACC: 0.305
      NMI: 0.02817013271622312
      ARI: 0.002688404598857577
      detection_rate: 0.5233333333333333
      confusion:
      - [0, 28, 0, 7, 226, 219]
      - [0, 11, 0, 0, 238, 231]
      - [0, 47, 24, 15, 220, 174]
      - [0, 17, 0, 0, 222, 241]
      - [0, 11, 0, 0, 238, 231]
    autoencoder + k-means:
      ACC: 0.2604166666666667
      training ACC: 0.33541666666666664
      NMI: 0.07573762395775768
      ARI: 0.018464634645522813
      detection_rate: 0.5283333333333333
      confusion:
      - [0, 45, 0, 28, 192, 215]
      - [0, 1, 0, 0, 192, 287]
      - [0, 54, 32, 26, 234, 134]
      - [0, 0, 0, 0, 269, 211]
      - [0, 0, 0, 0, 195, 285]
    k-means:
      ACC: 0.30083333333333334
      training ACC: 0.36916666666666664
      NMI: 0.19854265833455106
      ARI: 0.029632006349865108
      detection_rate: 0.16333333333333333
      confusion:
      - [0, 49, 390, 41, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 70, 348, 23, 0, 39]
      - [0, 0, 310, 0, 170, 0]
      - [0, 0, 480, 0, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 1387a7395c3a
- arguments:
    faults: [5, 9, 13, 17, 20]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.21583333333333332
      training ACC: 0.3075
      NMI: 0.05362281235072829
      ARI: 0.009521668108644831
      detection_rate: 0.5166666666666667
      confusion:
      - [0, 33, 0, 16, 225, 206]
      - [0, 0, 0, 0, 233, 247]
      - [0, 50, 18, 20, 254, 138]
      - [0, 0, 0, 0, 217, 263]
      - [0, 1, 0, 0, 231, 248]
    autoencoder + k-means:
      ACC: 0.2604166666666667
      training ACC: 0.33541666666666664
      NMI: 0.07573762395775768
      ARI: 0.018464634645522813
      detection_rate: 0.5283333333333333
      confusion:
      - [0, 45, 0, 28, 192, 215]
      - [0, 1, 0, 0, 192, 287]
      - [0, 54, 32, 26, 234, 134]
      - [0, 0, 0, 0, 269, 211]
      - [0, 0, 0, 0, 195, 285]
    k-means:
      ACC: 0.30083333333333334
      training ACC: 0.36916666666666664
      NMI: 0.19854265833455106
      ARI: 0.029632006349865108
      detection_rate: 0.16333333333333333
      confusion:
      - [0, 49, 390, 41, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 70, 348, 23, 0, 39]
      - [0, 0, 310, 0, 170, 0]
      - [0, 0, 480, 0, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 51726405361a
- arguments:
    faults: [5, 9, 13, 17, 20]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.3425
      training ACC: 0.37583333333333335
      NMI: 0.29612790831503627
      ARI: 0.1300595246591467
      detection_rate: 0.35625
      confusion:
      - [0, 132, 319, 0, 0, 29]
      - [0, 4, 476, 0, 0, 0]
      - [0, 284, 56, 48, 0, 92]
      - [0, 15, 299, 0, 166, 0]
      - [0, 85, 395, 0, 0, 0]
    autoencoder + k-means:
      ACC: 0.33666666666666667
      training ACC: 0.3729166666666667
      NMI: 0.2871069102032705
      ARI: 0.12424860202162584
      detection_rate: 0.32
      confusion:
      - [0, 126, 331, 0, 0, 23]
      - [0, 6, 474, 0, 0, 0]
      - [0, 300, 82, 45, 0, 53]
      - [0, 16, 301, 0, 163, 0]
      - [0, 36, 444, 0, 0, 0]
    k-means:
      ACC: 0.305
      training ACC: 0.35625
      NMI: 0.2079941693812621
      ARI: 0.03274001814023162
      detection_rate: 0.17791666666666667
      confusion:
      - [0, 56, 371, 53, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 73, 333, 26, 0, 48]
      - [0, 0, 310, 0, 170, 0]
      - [0, 1, 479, 0, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 91255c95f881
- arguments:
    faults: [5, 9, 14, 19, 21]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 4
  result:
    DEC:
      ACC: 0.21666666666666667
      training ACC: 0.2525
      NMI: 0.02065861721005991
      ARI: 0.013526489641577901
      detection_rate: 0.7625
      confusion:
      - [0, 117, 84, 71, 71, 137]
      - [0, 92, 118, 87, 118, 65]
      - [0, 69, 95, 124, 116, 76]
      - [0, 48, 120, 92, 124, 96]
      - [0, 101, 122, 79, 141, 37]
    autoencoder + k-means:
      ACC: 0.22583333333333333
      training ACC: 0.26208333333333333
      NMI: 0.06259876730070836
      ARI: 0.0187984433274559
      detection_rate: 0.7083333333333334
      confusion:
      - [0, 62, 111, 111, 37, 159]
      - [0, 0, 215, 151, 0, 114]
      - [0, 0, 168, 163, 0, 149]
      - [0, 0, 184, 163, 0, 133]
      - [0, 0, 266, 112, 0, 102]
    k-means:
      ACC: 0.21958333333333332
      training ACC: 0.24416666666666667
      NMI: 0.04984611811846728
      ARI: 0.006862595524058957
      detection_rate: 0.6545833333333333
      confusion:
      - [0, 58, 38, 115, 141, 128]
      - [0, 0, 0, 202, 140, 138]
      - [0, 0, 0, 163, 161, 156]
      - [0, 0, 0, 168, 164, 148]
      - [0, 0, 0, 181, 157, 142]
  twin: a8669302
  origin: a184c9e6
  checksum: 8bb670bde712
- arguments:
    faults: [6, 8, 9, 13, 19]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.29041666666666666
      training ACC: 0.4816666666666667
      NMI: 0.367531071284689
      ARI: 0.18695306351587027
      detection_rate: 0.33916666666666667
      confusion:
      - [0, 90, 0, 14, 0, 376]
      - [0, 0, 122, 261, 39, 58]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 44, 351, 5, 80]
      - [0, 0, 0, 480, 0, 0]
    autoencoder + k-means:
      ACC: 0.4008333333333333
      training ACC: 0.46041666666666664
      NMI: 0.3966996992654442
      ARI: 0.15544286941281918
      detection_rate: 0.27166666666666667
      confusion:
      - [0, 327, 0, 38, 0, 115]
      - [0, 0, 106, 357, 17, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 38, 393, 49, 0]
      - [0, 0, 0, 480, 0, 0]
    k-means:
      ACC: 0.39708333333333334
      training ACC: 0.43125
      NMI: 0.37735680381651915
      ARI: 0.15273088312655805
      detection_rate: 0.27708333333333335
      confusion:
      - [0, 317, 0, 33, 37, 93]
      - [0, 0, 103, 357, 20, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 42, 385, 53, 0]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: b87d66a04450
- arguments:
    faults: [6, 8, 9, 13, 19]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.30333333333333334
      training ACC: 0.53125
      NMI: 0.49115221935491415
      ARI: 0.2985786316881212
      detection_rate: 0.41583333333333333
      confusion:
      - [0, 0, 0, 14, 0, 466]
      - [0, 0, 178, 215, 87, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 197, 213, 70, 0]
      - [0, 0, 0, 480, 0, 0]
    autoencoder + k-means:
      ACC: 0.42333333333333334
      training ACC: 0.45375
      NMI: 0.4064448062134239
      ARI: 0.16995914135376727
      detection_rate: 0.3025
      confusion:
      - [0, 344, 0, 36, 0, 100]
      - [0, 0, 125, 330, 25, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 65, 348, 67, 0]
      - [0, 0, 0, 480, 0, 0]
    k-means:
      ACC: 0.39708333333333334
      training ACC: 0.43125
      NMI: 0.37735680381651915
      ARI: 0.15273088312655805
      detection_rate: 0.27708333333333335
      confusion:
      - [0, 317, 0, 33, 37, 93]
      - [0, 0, 103, 357, 20, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 42, 385, 53, 0]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: a0dd4c56e795
- arguments:
    faults: [6, 8, 9, 13, 19]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.3145833333333333
      training ACC: 0.4579166666666667
      NMI: 0.4252705931297256
      ARI: 0.33952200616262024
      detection_rate: 0.7008333333333333
      confusion:
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 123, 285, 72]
      - [0, 0, 0, 176, 44, 260]
      - [0, 0, 0, 121, 276, 83]
      - [0, 0, 0, 131, 46, 303]
    autoencoder + k-means:
      ACC: 0.4820833333333333
      training ACC: 0.45375
      NMI: 0.5135466560288722
      ARI: 0.29579094119941296
      detection_rate: 0.38083333333333336
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 56, 355, 69, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 168, 171, 141, 0]
      - [0, 0, 0, 480, 0, 0]
    k-means:
      ACC: 0.4791666666666667
      training ACC: 0.43125
      NMI: 0.5191018944428045
      ARI: 0.29540151968320294
      detection_rate: 0.37083333333333335
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 70, 381, 29, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 191, 169, 120, 0]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 65578b6ddf99
- arguments:
    faults: [6, 8, 9, 13, 19]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.4741666666666667
      training ACC: 0.4320833333333333
      NMI: 0.5074089050954245
      ARI: 0.2871745372649389
      detection_rate: 0.3754166666666667
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 41, 348, 91, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 152, 191, 137, 0]
      - [0, 0, 0, 480, 0, 0]
    autoencoder + k-means:
      ACC: 0.4845833333333333
      training ACC: 0.43916666666666665
      NMI: 0.5140098572218821
      ARI: 0.30180458511081937
      detection_rate: 0.39625
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 51, 318, 111, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 157, 171, 152, 0]
      - [0, 0, 0, 480, 0, 0]
    k-means:
      ACC: 0.5083333333333333
      training ACC: 0.45958333333333334
      NMI: 0.5303741038783915
      ARI: 0.3454353926249234
      detection_rate: 0.4475
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 106, 270, 65, 39]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 133, 96, 154, 97]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: a4f4f2c3b091
- arguments:
    faults: [6, 8, 9, 13, 19]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.34625
      training ACC: 0.4325
      NMI: 0.30498930890672094
      ARI: 0.13938275003365344
      detection_rate: 0.6195833333333334
      confusion:
      - [0, 297, 122, 47, 0, 14]
      - [0, 0, 0, 170, 107, 203]
      - [0, 0, 0, 248, 1, 231]
      - [0, 0, 0, 189, 65, 226]
      - [0, 0, 0, 259, 0, 221]
    autoencoder + k-means:
      ACC: 0.345
      training ACC: 0.4275
      NMI: 0.3059545458965887
      ARI: 0.1412636502463092
      detection_rate: 0.6395833333333333
      confusion:
      - [0, 301, 120, 45, 0, 14]
      - [0, 0, 0, 162, 100, 218]
      - [0, 0, 0, 238, 1, 241]
      - [0, 0, 0, 172, 57, 251]
      - [0, 0, 0, 248, 0, 232]
    k-means:
      ACC: 0.42583333333333334
      training ACC: 0.45958333333333334
      NMI: 0.39560630235071104
      ARI: 0.19756692276895854
      detection_rate: 0.33791666666666664
      confusion:
      - [0, 384, 2, 38, 0, 56]
      - [0, 0, 129, 242, 86, 23]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 49, 349, 29, 53]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 44fc3c77079a
- arguments:
    faults: [6, 8, 9, 13, 19]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.40041666666666664
      training ACC: 0.33916666666666667
      NMI: 0.47305720236081505
      ARI: 0.21088679117986098
      detection_rate: 0.20666666666666667
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 1, 479, 0, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 15, 465, 0, 0]
      - [0, 0, 0, 480, 0, 0]
    autoencoder + k-means:
      ACC: 0.5145833333333333
      training ACC: 0.4275
      NMI: 0.4448225252267069
      ARI: 0.3110461208111112
      detection_rate: 0.6845833333333333
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 0, 179, 80, 221]
      - [0, 0, 0, 244, 1, 235]
      - [0, 0, 0, 91, 274, 115]
      - [0, 0, 0, 243, 0, 237]
    k-means:
      ACC: 0.5083333333333333
      training ACC: 0.45958333333333334
      NMI: 0.5303741038783915
      ARI: 0.3454353926249234
      detection_rate: 0.4475
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 106, 270, 65, 39]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 133, 96, 154, 97]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: e4e61b10ac0d
- arguments:
    faults: [6, 8, 9, 13, 19]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.515
      training ACC: 0.48291666666666666
      NMI: 0.5256000881741003
      ARI: 0.32549384311462126
      detection_rate: 0.4225
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 64, 285, 131, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 126, 141, 212, 1]
      - [0, 0, 0, 480, 0, 0]
    autoencoder + k-means:
      ACC: 0.49375
      training ACC: 0.46041666666666664
      NMI: 0.5308972921259639
      ARI: 0.3100642327118518
      detection_rate: 0.38333333333333336
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 70, 378, 32, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 183, 142, 155, 0]
      - [0, 0, 0, 480, 0, 0]
    k-means:
      ACC: 0.4791666666666667
      training ACC: 0.43125
      NMI: 0.5191018944428045
      ARI: 0.29540151968320294
      detection_rate: 0.37083333333333335
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 70, 381, 29, 0]
      - [0, 0, 0, 480, 0, 0]
      - [0, 0, 191, 169, 120, 0]
      - [0, 0, 0, 480, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: d21a5d010ce9
- arguments:
    faults: [6, 9, 10, 19, 20]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.4220833333333333
      training ACC: 0.3275
      NMI: 0.37809779078768846
      ARI: 0.23310007321869997
      detection_rate: 0.5920833333333333
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 0, 0, 250, 230]
      - [0, 0, 0, 0, 260, 220]
      - [0, 0, 0, 0, 261, 219]
      - [0, 0, 0, 0, 208, 272]
    autoencoder + k-means:
      ACC: 0.2833333333333333
      training ACC: 0.3225
      NMI: 0.3610461688697208
      ARI: 0.16988939542454234
      detection_rate: 0.595
      confusion:
      - [0, 156, 324, 0, 0, 0]
      - [0, 0, 0, 0, 266, 214]
      - [0, 0, 0, 0, 248, 232]
      - [0, 0, 0, 0, 251, 229]
      - [0, 0, 0, 0, 207, 273]
    k-means:
      ACC: 0.4041666666666667
      training ACC: 0.33541666666666664
      NMI: 0.3757204880825019
      ARI: 0.23005930909038194
      detection_rate: 0.5920833333333333
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 0, 243, 237, 0]
      - [0, 0, 0, 250, 230, 0]
      - [0, 0, 0, 240, 240, 0]
      - [0, 0, 0, 246, 234, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 8a4edb886e85
- arguments:
    faults: [6, 9, 10, 19, 20]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.34458333333333335
      training ACC: 0.36375
      NMI: 0.2515602823271289
      ARI: 0.13354861538162885
      detection_rate: 0.6345833333333334
      confusion:
      - [0, 309, 16, 101, 20, 34]
      - [0, 0, 217, 0, 147, 116]
      - [0, 0, 203, 0, 150, 127]
      - [0, 0, 242, 0, 154, 84]
      - [0, 0, 199, 0, 134, 147]
    autoencoder + k-means:
      ACC: 0.3358333333333333
      training ACC: 0.3541666666666667
      NMI: 0.24814936174135946
      ARI: 0.1278848758135889
      detection_rate: 0.7229166666666667
      confusion:
      - [0, 294, 14, 116, 22, 34]
      - [0, 0, 151, 0, 144, 185]
      - [0, 0, 153, 0, 139, 188]
      - [0, 0, 186, 0, 168, 126]
      - [0, 0, 161, 0, 126, 193]
    k-means:
      ACC: 0.34875
      training ACC: 0.3620833333333333
      NMI: 0.2642150547436878
      ARI: 0.15402108022382385
      detection_rate: 0.7283333333333334
      confusion:
      - [0, 355, 17, 75, 16, 17]
      - [0, 0, 150, 0, 146, 184]
      - [0, 0, 163, 0, 162, 155]
      - [0, 0, 155, 0, 172, 153]
      - [0, 0, 167, 0, 153, 160]
  twin: a8669302
  origin: a184c9e6
  checksum: 4bc98730bb08
- arguments:
    faults: [6, 9, 10, 19, 20]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.40541666666666665
      training ACC: 0.30791666666666667
      NMI: 0.3764933005946605
      ARI: 0.2298503088904614
      detection_rate: 0.5558333333333333
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 276, 0, 204, 0]
      - [0, 0, 266, 0, 214, 0]
      - [0, 0, 263, 0, 217, 0]
      - [0, 0, 261, 0, 219, 0]
    autoencoder + k-means:
      ACC: 0.20166666666666666
      training ACC: 0.30041666666666667
      NMI: 0.3758645279980476
      ARI: 0.23021474687341084
      detection_rate: 0.5895833333333333
      confusion:
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 242, 238, 0]
      - [0, 0, 0, 236, 244, 0]
      - [0, 0, 0, 232, 248, 0]
      - [0, 0, 0, 225, 255, 0]
    k-means:
      ACC: 0.4041666666666667
      training ACC: 0.33541666666666664
      NMI: 0.3757204880825019
      ARI: 0.23005930909038194
      detection_rate: 0.5920833333333333
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 0, 243, 237, 0]
      - [0, 0, 0, 250, 230, 0]
      - [0, 0, 0, 240, 240, 0]
      - [0, 0, 0, 246, 234, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 2fac6530ad3a
- arguments:
    faults: [6, 9, 12, 18, 21]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 3
  result:
    DEC:
      ACC: 0.5466666666666666
      training ACC: 0.5504166666666667
      NMI: 0.540663258739007
      ARI: 0.36063868684336875
      detection_rate: 0.47541666666666665
      confusion:
      - [0, 426, 51, 0, 0, 3]
      - [0, 0, 14, 1, 0, 465]
      - [0, 0, 158, 113, 0, 209]
      - [0, 0, 20, 77, 280, 103]
      - [0, 0, 0, 1, 0, 479]
    autoencoder + k-means:
      ACC: 0.4866666666666667
      training ACC: 0.5
      NMI: 0.4826123114622257
      ARI: 0.2623479038149668
      detection_rate: 0.355
      confusion:
      - [0, 397, 34, 0, 0, 49]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 422, 41, 0, 17]
      - [0, 0, 132, 59, 250, 39]
      - [0, 0, 480, 0, 0, 0]
    k-means:
      ACC: 0.4895833333333333
      training ACC: 0.4995833333333333
      NMI: 0.4853728468792095
      ARI: 0.2642915133860571
      detection_rate: 0.35
      confusion:
      - [0, 408, 42, 0, 0, 30]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 431, 37, 0, 12]
      - [0, 0, 127, 59, 250, 44]
      - [0, 0, 480, 0, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: a90d7e3e78f2
- arguments:
    faults: [6, 9, 13, 17, 20]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.4895833333333333
      training ACC: 0.45375
      NMI: 0.6105326185058432
      ARI: 0.34249973328379785
      detection_rate: 0.3595833333333333
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 97, 215, 0, 168]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
    autoencoder + k-means:
      ACC: 0.48583333333333334
      training ACC: 0.4241666666666667
      NMI: 0.5626517349769374
      ARI: 0.2913583534135753
      detection_rate: 0.325
      confusion:
      - [0, 477, 0, 0, 3, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 180, 209, 0, 91]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
    k-means:
      ACC: 0.48291666666666666
      training ACC: 0.42833333333333334
      NMI: 0.551477957793296
      ARI: 0.2788717848911326
      detection_rate: 0.31333333333333335
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 208, 199, 73, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: a8969dfb6f1c
- arguments:
    faults: [6, 9, 13, 17, 20]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.4370833333333333
      training ACC: 0.47791666666666666
      NMI: 0.32043655428778284
      ARI: 0.1743097930099374
      detection_rate: 0.46708333333333335
      confusion:
      - [0, 394, 0, 2, 2, 82]
      - [0, 0, 0, 0, 125, 355]
      - [0, 0, 33, 39, 198, 210]
      - [0, 0, 0, 0, 232, 248]
      - [0, 0, 0, 0, 96, 384]
    autoencoder + k-means:
      ACC: 0.42041666666666666
      training ACC: 0.47375
      NMI: 0.31910978283184926
      ARI: 0.17969218632598233
      detection_rate: 0.55625
      confusion:
      - [0, 393, 83, 2, 2, 0]
      - [0, 0, 291, 0, 189, 0]
      - [0, 0, 156, 46, 243, 35]
      - [0, 0, 200, 1, 279, 0]
      - [0, 0, 335, 0, 145, 0]
    k-means:
      ACC: 0.3675
      training ACC: 0.42291666666666666
      NMI: 0.2980699508817903
      ARI: 0.1582254979876457
      detection_rate: 0.6225
      confusion:
      - [0, 372, 28, 0, 25, 55]
      - [0, 0, 217, 0, 263, 0]
      - [0, 0, 191, 38, 209, 42]
      - [0, 0, 225, 0, 255, 0]
      - [0, 0, 245, 0, 235, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 68127e5a076a
- arguments:
    faults: [6, 9, 13, 17, 20]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.46875
      training ACC: 0.43333333333333335
      NMI: 0.5550779134132592
      ARI: 0.2858068658006141
      detection_rate: 0.32458333333333333
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 32, 165, 102, 181]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.4725
      training ACC: 0.42
      NMI: 0.5834668409782128
      ARI: 0.3170822294973427
      detection_rate: 0.3491666666666667
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 58, 174, 126, 122]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.48291666666666666
      training ACC: 0.42833333333333334
      NMI: 0.551477957793296
      ARI: 0.2788717848911326
      detection_rate: 0.31333333333333335
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 208, 199, 73, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 9fcd292156cb
- arguments:
    faults: [7, 11, 14, 17, 18]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.34791666666666665
      training ACC: 0.3325
      NMI: 0.23471519052885553
      ARI: 0.09946939092715291
      detection_rate: 0.5895833333333333
      confusion:
      - [0, 94, 116, 208, 62, 0]
      - [0, 0, 249, 231, 0, 0]
      - [0, 0, 244, 236, 0, 0]
      - [0, 0, 242, 238, 0, 0]
      - [0, 58, 58, 72, 36, 256]
    autoencoder + k-means:
      ACC: 0.31666666666666665
      training ACC: 0.30791666666666667
      NMI: 0.19646041205031578
      ARI: 0.07609969954432327
      detection_rate: 0.6083333333333333
      confusion:
      - [0, 41, 29, 147, 263, 0]
      - [0, 0, 0, 256, 224, 0]
      - [0, 0, 0, 236, 244, 0]
      - [0, 0, 0, 232, 248, 0]
      - [0, 34, 52, 69, 90, 235]
    k-means:
      ACC: 0.31625
      training ACC: 0.31
      NMI: 0.20608643382726366
      ARI: 0.08088583274781061
      detection_rate: 0.5929166666666666
      confusion:
      - [0, 48, 221, 29, 182, 0]
      - [0, 0, 235, 0, 245, 0]
      - [0, 0, 229, 0, 251, 0]
      - [0, 0, 246, 0, 234, 0]
      - [0, 55, 72, 46, 65, 242]
  twin: a8669302
  origin: a184c9e6
  checksum: 918f9c450e0b
- arguments:
    faults: [7, 11, 14, 17, 18]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.40208333333333335
      training ACC: 0.3754166666666667
      NMI: 0.2774157947944406
      ARI: 0.1301822337839558
      detection_rate: 0.57875
      confusion:
      - [0, 188, 169, 66, 57, 0]
      - [0, 0, 264, 0, 216, 0]
      - [0, 0, 276, 0, 204, 0]
      - [0, 0, 219, 0, 261, 0]
      - [0, 62, 83, 39, 44, 252]
    autoencoder + k-means:
      ACC: 0.33958333333333335
      training ACC: 0.32666666666666666
      NMI: 0.2061334639389914
      ARI: 0.08032324602945501
      detection_rate: 0.57625
      confusion:
      - [0, 58, 218, 27, 177, 0]
      - [0, 0, 246, 0, 234, 0]
      - [0, 0, 261, 0, 219, 0]
      - [0, 0, 199, 0, 281, 0]
      - [0, 53, 93, 53, 51, 230]
    k-means:
      ACC: 0.31625
      training ACC: 0.31
      NMI: 0.20608643382726366
      ARI: 0.08088583274781061
      detection_rate: 0.5929166666666666
      confusion:
      - [0, 48, 221, 29, 182, 0]
      - [0, 0, 235, 0, 245, 0]
      - [0, 0, 229, 0, 251, 0]
      - [0, 0, 246, 0, 234, 0]
      - [0, 55, 72, 46, 65, 242]
  twin: a8669302
  origin: a184c9e6
  checksum: 65cd80c3a683
- arguments:
    faults: [7, 11, 14, 17, 18]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.01, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.40958333333333335
      training ACC: 0.3325
      NMI: 0.37618745765429956
      ARI: 0.23063875661624456
      detection_rate: 0.6095833333333334
      confusion:
      - [0, 0, 236, 0, 244, 0]
      - [0, 0, 259, 0, 221, 0]
      - [0, 0, 252, 0, 228, 0]
      - [0, 0, 236, 0, 244, 0]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.43166666666666664
      training ACC: 0.32666666666666666
      NMI: 0.3805298091482297
      ARI: 0.23619170580675428
      detection_rate: 0.5916666666666667
      confusion:
      - [0, 0, 267, 0, 213, 0]
      - [0, 0, 270, 0, 210, 0]
      - [0, 0, 249, 0, 231, 0]
      - [0, 0, 194, 0, 286, 0]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.40708333333333335
      training ACC: 0.31
      NMI: 0.37676418677349927
      ARI: 0.23129811807739864
      detection_rate: 0.6145833333333334
      confusion:
      - [0, 0, 269, 0, 211, 0]
      - [0, 0, 255, 0, 225, 0]
      - [0, 0, 233, 0, 247, 0]
      - [0, 0, 238, 0, 242, 0]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: ac9a8c2e8b85
- arguments:
    faults: [7, 11, 14, 17, 18]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.3466666666666667
      training ACC: 0.33791666666666664
      NMI: 0.24299272008354209
      ARI: 0.10357967749697897
      detection_rate: 0.5991666666666666
      confusion:
      - [0, 100, 146, 79, 155, 0]
      - [0, 0, 230, 0, 250, 0]
      - [0, 0, 231, 0, 249, 0]
      - [0, 0, 233, 0, 247, 0]
      - [0, 73, 59, 32, 61, 255]
    autoencoder + k-means:
      ACC: 0.31666666666666665
      training ACC: 0.30791666666666667
      NMI: 0.19646041205031578
      ARI: 0.07609969954432327
      detection_rate: 0.6083333333333333
      confusion:
      - [0, 41, 29, 147, 263, 0]
      - [0, 0, 0, 256, 224, 0]
      - [0, 0, 0, 236, 244, 0]
      - [0, 0, 0, 232, 248, 0]
      - [0, 34, 52, 69, 90, 235]
    k-means:
      ACC: 0.31625
      training ACC: 0.31
      NMI: 0.20608643382726366
      ARI: 0.08088583274781061
      detection_rate: 0.5929166666666666
      confusion:
      - [0, 48, 221, 29, 182, 0]
      - [0, 0, 235, 0, 245, 0]
      - [0, 0, 229, 0, 251, 0]
      - [0, 0, 246, 0, 234, 0]
      - [0, 55, 72, 46, 65, 242]
  twin: a8669302
  origin: a184c9e6
  checksum: c0ca09eaef23
- arguments:
    faults: [7, 11, 14, 17, 18]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.32125
      training ACC: 0.3120833333333333
      NMI: 0.19986452069567232
      ARI: 0.07675162478132903
      detection_rate: 0.5366666666666666
      confusion:
      - [0, 48, 29, 138, 265, 0]
      - [0, 0, 0, 233, 247, 0]
      - [0, 0, 0, 229, 251, 0]
      - [0, 0, 0, 223, 257, 0]
      - [0, 40, 49, 62, 92, 237]
    autoencoder + k-means:
      ACC: 0.31666666666666665
      training ACC: 0.30791666666666667
      NMI: 0.19646041205031578
      ARI: 0.07609969954432327
      detection_rate: 0.6083333333333333
      confusion:
      - [0, 41, 29, 147, 263, 0]
      - [0, 0, 0, 256, 224, 0]
      - [0, 0, 0, 236, 244, 0]
      - [0, 0, 0, 232, 248, 0]
      - [0, 34, 52, 69, 90, 235]
    k-means:
      ACC: 0.31625
      training ACC: 0.31
      NMI: 0.20608643382726366
      ARI: 0.08088583274781061
      detection_rate: 0.5929166666666666
      confusion:
      - [0, 48, 221, 29, 182, 0]
      - [0, 0, 235, 0, 245, 0]
      - [0, 0, 229, 0, 251, 0]
      - [0, 0, 246, 0, 234, 0]
      - [0, 55, 72, 46, 65, 242]
  twin: a8669302
  origin: a184c9e6
  checksum: 0224ff8666a4
- arguments:
    faults: [7, 11, 14, 17, 18]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.4025
      training ACC: 0.3304166666666667
      NMI: 0.4599473203608862
      ARI: 0.21126143426042604
      detection_rate: 0.21416666666666667
      confusion:
      - [0, 10, 0, 0, 470, 0]
      - [0, 13, 0, 0, 467, 0]
      - [0, 7, 0, 0, 473, 0]
      - [0, 4, 0, 0, 476, 0]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.4
      training ACC: 0.3175
      NMI: 0.47342799412647213
      ARI: 0.21030646418833585
      detection_rate: 0.20083333333333334
      confusion:
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 1, 479, 0, 0, 0]
      - [0, 1, 479, 0, 0, 0]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.39708333333333334
      training ACC: 0.31833333333333336
      NMI: 0.3761784675595361
      ARI: 0.23012964676692968
      detection_rate: 0.6295833333333334
      confusion:
      - [0, 0, 0, 212, 268, 0]
      - [0, 0, 0, 222, 258, 0]
      - [0, 0, 0, 224, 256, 0]
      - [0, 0, 0, 231, 249, 0]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: 55bed4920651
- arguments:
    faults: [7, 11, 14, 17, 18]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.4
      training ACC: 0.30125
      NMI: 0.4743509876140318
      ARI: 0.2102490946998793
      detection_rate: 0.2
      confusion:
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.4
      training ACC: 0.3283333333333333
      NMI: 0.47409740683659135
      ARI: 0.2102780610427855
      detection_rate: 0.20041666666666666
      confusion:
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 1, 479, 0, 0, 0]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.39708333333333334
      training ACC: 0.31833333333333336
      NMI: 0.3761784675595361
      ARI: 0.23012964676692968
      detection_rate: 0.6295833333333334
      confusion:
      - [0, 0, 0, 212, 268, 0]
      - [0, 0, 0, 222, 258, 0]
      - [0, 0, 0, 224, 256, 0]
      - [0, 0, 0, 231, 249, 0]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: af278593b598
- arguments:
    faults: [7, 11, 14, 17, 18]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.33875
      training ACC: 0.3329166666666667
      NMI: 0.2181135044615453
      ARI: 0.09731541390345423
      detection_rate: 0.38416666666666666
      confusion:
      - [0, 175, 252, 23, 30, 0]
      - [0, 96, 384, 0, 0, 0]
      - [0, 87, 393, 0, 0, 0]
      - [0, 110, 370, 0, 0, 0]
      - [0, 78, 79, 39, 30, 254]
    autoencoder + k-means:
      ACC: 0.34125
      training ACC: 0.3283333333333333
      NMI: 0.28290390897335416
      ARI: 0.09163435379073324
      detection_rate: 0.2025
      confusion:
      - [0, 89, 355, 0, 36, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 1, 479, 0, 0, 0]
      - [0, 48, 120, 25, 37, 250]
    k-means:
      ACC: 0.3279166666666667
      training ACC: 0.31833333333333336
      NMI: 0.2123524041958716
      ARI: 0.08582863108916536
      detection_rate: 0.6233333333333333
      confusion:
      - [0, 50, 35, 172, 223, 0]
      - [0, 0, 0, 228, 252, 0]
      - [0, 0, 0, 224, 256, 0]
      - [0, 0, 0, 223, 257, 0]
      - [0, 60, 31, 57, 76, 256]
  twin: a8669302
  origin: a184c9e6
  checksum: 1ef110cacb01
- arguments:
    faults: [7, 12, 14, 19, 21]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.3025
      training ACC: 0.3225
      NMI: 0.17106849584083178
      ARI: 0.0788191141895439
      detection_rate: 0.6225
      confusion:
      - [0, 97, 94, 124, 86, 79]
      - [0, 79, 141, 79, 91, 90]
      - [0, 0, 4, 32, 235, 209]
      - [0, 0, 3, 29, 235, 213]
      - [0, 0, 0, 0, 259, 221]
    autoencoder + k-means:
      ACC: 0.25833333333333336
      training ACC: 0.2966666666666667
      NMI: 0.12802522673505226
      ARI: 0.035884514507067485
      detection_rate: 0.5679166666666666
      confusion:
      - [0, 94, 89, 129, 33, 135]
      - [0, 79, 82, 152, 16, 151]
      - [0, 0, 0, 238, 0, 242]
      - [0, 0, 0, 244, 0, 236]
      - [0, 0, 0, 274, 0, 206]
    k-means:
      ACC: 0.2704166666666667
      training ACC: 0.29625
      NMI: 0.11876238493573923
      ARI: 0.029577647289345543
      detection_rate: 0.5754166666666667
      confusion:
      - [0, 87, 83, 138, 35, 137]
      - [0, 59, 80, 162, 26, 153]
      - [0, 0, 0, 243, 0, 237]
      - [0, 0, 0, 235, 0, 245]
      - [0, 0, 0, 241, 0, 239]
  twin: a8669302
  origin: a184c9e6
  checksum: f61738debb0c
- arguments:
    faults: [7, 12, 14, 19, 21]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.26625
      training ACC: 0.3179166666666667
      NMI: 0.10982290681135054
      ARI: 0.03823557766784852
      detection_rate: 0.6983333333333334
      confusion:
      - [0, 102, 82, 88, 71, 137]
      - [0, 92, 81, 74, 98, 135]
      - [0, 0, 0, 156, 179, 145]
      - [0, 1, 0, 162, 181, 136]
      - [0, 0, 0, 166, 195, 119]
    autoencoder + k-means:
      ACC: 0.26458333333333334
      training ACC: 0.2925
      NMI: 0.11937059412095997
      ARI: 0.02990538999676756
      detection_rate: 0.5683333333333334
      confusion:
      - [0, 83, 81, 36, 130, 150]
      - [0, 56, 81, 35, 153, 155]
      - [0, 0, 0, 0, 250, 230]
      - [0, 0, 0, 0, 247, 233]
      - [0, 0, 0, 0, 256, 224]
    k-means:
      ACC: 0.2704166666666667
      training ACC: 0.29625
      NMI: 0.11876238493573923
      ARI: 0.029577647289345543
      detection_rate: 0.5754166666666667
      confusion:
      - [0, 87, 83, 138, 35, 137]
      - [0, 59, 80, 162, 26, 153]
      - [0, 0, 0, 243, 0, 237]
      - [0, 0, 0, 235, 0, 245]
      - [0, 0, 0, 241, 0, 239]
  twin: a8669302
  origin: a184c9e6
  checksum: 12e9314b73ad
- arguments:
    faults: [7, 12, 14, 19, 21]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.01, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.25166666666666665
      training ACC: 0.32125
      NMI: 0.15530014742153417
      ARI: 0.06163437745628357
      detection_rate: 0.5745833333333333
      confusion:
      - [0, 6, 11, 193, 2, 268]
      - [0, 142, 165, 77, 12, 84]
      - [0, 0, 11, 227, 0, 242]
      - [0, 0, 4, 253, 1, 222]
      - [0, 0, 30, 245, 0, 205]
    autoencoder + k-means:
      ACC: 0.24916666666666668
      training ACC: 0.2925
      NMI: 0.17455551269540076
      ARI: 0.04805868504553851
      detection_rate: 0.5429166666666667
      confusion:
      - [0, 1, 0, 0, 267, 212]
      - [0, 61, 138, 93, 81, 107]
      - [0, 0, 0, 0, 254, 226]
      - [0, 0, 0, 0, 237, 243]
      - [0, 0, 0, 0, 258, 222]
    k-means:
      ACC: 0.26458333333333334
      training ACC: 0.29625
      NMI: 0.17096152622503427
      ARI: 0.04661385104514663
      detection_rate: 0.5804166666666667
      confusion:
      - [0, 1, 0, 205, 0, 274]
      - [0, 57, 140, 89, 90, 104]
      - [0, 0, 0, 240, 0, 240]
      - [0, 0, 0, 247, 0, 233]
      - [0, 0, 0, 226, 0, 254]
  twin: a8669302
  origin: a184c9e6
  checksum: e444101702ae
- arguments:
    faults: [7, 12, 14, 19, 21]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.3283333333333333
      training ACC: 0.36083333333333334
      NMI: 0.15852785445940534
      ARI: 0.09992125603004949
      detection_rate: 0.69
      confusion:
      - [0, 184, 107, 136, 49, 4]
      - [0, 124, 173, 53, 88, 42]
      - [0, 10, 67, 48, 197, 158]
      - [0, 5, 46, 71, 193, 165]
      - [0, 0, 47, 26, 217, 190]
    autoencoder + k-means:
      ACC: 0.25833333333333336
      training ACC: 0.2966666666666667
      NMI: 0.12802522673505226
      ARI: 0.035884514507067485
      detection_rate: 0.5679166666666666
      confusion:
      - [0, 94, 89, 129, 33, 135]
      - [0, 79, 82, 152, 16, 151]
      - [0, 0, 0, 238, 0, 242]
      - [0, 0, 0, 244, 0, 236]
      - [0, 0, 0, 274, 0, 206]
    k-means:
      ACC: 0.2704166666666667
      training ACC: 0.29625
      NMI: 0.11876238493573923
      ARI: 0.029577647289345543
      detection_rate: 0.5754166666666667
      confusion:
      - [0, 87, 83, 138, 35, 137]
      - [0, 59, 80, 162, 26, 153]
      - [0, 0, 0, 243, 0, 237]
      - [0, 0, 0, 235, 0, 245]
      - [0, 0, 0, 241, 0, 239]
  twin: a8669302
  origin: a184c9e6
  checksum: 3adcb7281fab
- arguments:
    faults: [7, 12, 14, 19, 21]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.2608333333333333
      training ACC: 0.2975
      NMI: 0.13043687683012523
      ARI: 0.03703403349954409
      detection_rate: 0.5783333333333334
      confusion:
      - [0, 92, 92, 126, 35, 135]
      - [0, 72, 88, 144, 23, 153]
      - [0, 0, 0, 235, 0, 245]
      - [0, 0, 0, 238, 0, 242]
      - [0, 0, 0, 269, 0, 211]
    autoencoder + k-means:
      ACC: 0.25833333333333336
      training ACC: 0.2966666666666667
      NMI: 0.12802522673505226
      ARI: 0.035884514507067485
      detection_rate: 0.5679166666666666
      confusion:
      - [0, 94, 89, 129, 33, 135]
      - [0, 79, 82, 152, 16, 151]
      - [0, 0, 0, 238, 0, 242]
      - [0, 0, 0, 244, 0, 236]
      - [0, 0, 0, 274, 0, 206]
    k-means:
      ACC: 0.2704166666666667
      training ACC: 0.29625
      NMI: 0.11876238493573923
      ARI: 0.029577647289345543
      detection_rate: 0.5754166666666667
      confusion:
      - [0, 87, 83, 138, 35, 137]
      - [0, 59, 80, 162, 26, 153]
      - [0, 0, 0, 243, 0, 237]
      - [0, 0, 0, 235, 0, 245]
      - [0, 0, 0, 241, 0, 239]
  twin: a8669302
  origin: a184c9e6
  checksum: 1afa10761ae9
- arguments:
    faults: [7, 12, 14, 19, 21]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.22083333333333333
      training ACC: 0.2891666666666667
      NMI: 0.2732411874190408
      ARI: 0.1001768190673247
      detection_rate: 0.25333333333333335
      confusion:
      - [0, 0, 0, 10, 0, 470]
      - [0, 65, 121, 162, 72, 60]
      - [0, 0, 0, 52, 0, 428]
      - [0, 0, 0, 3, 0, 477]
      - [0, 0, 0, 123, 0, 357]
    autoencoder + k-means:
      ACC: 0.2025
      training ACC: 0.34875
      NMI: 0.24464379254288363
      ARI: 0.10963509506364202
      detection_rate: 0.5525
      confusion:
      - [0, 0, 0, 229, 0, 251]
      - [0, 69, 143, 164, 92, 12]
      - [0, 0, 0, 198, 0, 282]
      - [0, 0, 0, 96, 0, 384]
      - [0, 4, 0, 331, 0, 145]
    k-means:
      ACC: 0.24875
      training ACC: 0.27416666666666667
      NMI: 0.2600129121942819
      ARI: 0.0627268600118173
      detection_rate: 0.14166666666666666
      confusion:
      - [0, 0, 0, 0, 480, 0]
      - [0, 60, 117, 89, 140, 74]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: a4cac4e348c6
- arguments:
    faults: [7, 12, 14, 19, 21]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.2
      training ACC: 0.2
      NMI: 0.00496173622173341
      ARI: 2.0920359714340596e-05
      detection_rate: 0.0025
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
    autoencoder + k-means:
      ACC: 0.22208333333333333
      training ACC: 0.32708333333333334
      NMI: 0.22336050537929927
      ARI: 0.0834726101389462
      detection_rate: 0.6029166666666667
      confusion:
      - [0, 0, 0, 267, 0, 213]
      - [0, 94, 140, 128, 93, 25]
      - [0, 0, 0, 240, 0, 240]
      - [0, 0, 0, 158, 0, 322]
      - [0, 4, 0, 323, 0, 153]
    k-means:
      ACC: 0.24875
      training ACC: 0.27416666666666667
      NMI: 0.2600129121942819
      ARI: 0.0627268600118173
      detection_rate: 0.14166666666666666
      confusion:
      - [0, 0, 0, 0, 480, 0]
      - [0, 60, 117, 89, 140, 74]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 8f06c1bbf324
- arguments:
    faults: [7, 12, 14, 19, 21]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.29625
      training ACC: 0.34
      NMI: 0.1968899992166287
      ARI: 0.09373472501667417
      detection_rate: 0.5775
      confusion:
      - [0, 63, 79, 226, 41, 71]
      - [0, 140, 75, 226, 2, 37]
      - [0, 0, 0, 242, 0, 238]
      - [0, 0, 0, 143, 0, 337]
      - [0, 0, 0, 149, 0, 331]
    autoencoder + k-means:
      ACC: 0.2791666666666667
      training ACC: 0.32708333333333334
      NMI: 0.16553015148086078
      ARI: 0.07411630367872642
      detection_rate: 0.56375
      confusion:
      - [0, 66, 68, 230, 36, 80]
      - [0, 118, 48, 249, 0, 65]
      - [0, 0, 0, 232, 0, 248]
      - [0, 0, 0, 150, 0, 330]
      - [0, 0, 0, 156, 0, 324]
    k-means:
      ACC: 0.26
      training ACC: 0.27416666666666667
      NMI: 0.16092536163287263
      ARI: 0.035915648907028294
      detection_rate: 0.17
      confusion:
      - [0, 74, 69, 34, 262, 41]
      - [0, 62, 70, 31, 290, 27]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 8202097a865d
- arguments:
    faults: [8, 11, 14, 17, 18]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.3695833333333333
      training ACC: 0.36791666666666667
      NMI: 0.2162284872074844
      ARI: 0.10438768851793746
      detection_rate: 0.5854166666666667
      confusion:
      - [0, 158, 154, 41, 127, 0]
      - [0, 22, 265, 0, 193, 0]
      - [0, 21, 255, 0, 204, 0]
      - [0, 23, 252, 0, 205, 0]
      - [0, 27, 69, 62, 63, 259]
    autoencoder + k-means:
      ACC: 0.345
      training ACC: 0.3625
      NMI: 0.21194930637449108
      ARI: 0.082061679198031
      detection_rate: 0.55125
      confusion:
      - [0, 99, 193, 0, 188, 0]
      - [0, 0, 267, 0, 213, 0]
      - [0, 0, 255, 0, 225, 0]
      - [0, 0, 272, 0, 208, 0]
      - [0, 38, 90, 27, 71, 254]
    k-means:
      ACC: 0.3425
      training ACC: 0.34875
      NMI: 0.21085406658339065
      ARI: 0.07939805161931465
      detection_rate: 0.5733333333333334
      confusion:
      - [0, 87, 207, 186, 0, 0]
      - [0, 0, 232, 248, 0, 0]
      - [0, 0, 233, 247, 0, 0]
      - [0, 0, 216, 264, 0, 0]
      - [0, 16, 92, 79, 37, 256]
  twin: a8669302
  origin: a184c9e6
  checksum: 317503999d71
- arguments:
    faults: [8, 11, 14, 17, 18]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.4575
      training ACC: 0.38125
      NMI: 0.38703264358631567
      ARI: 0.2687376715989063
      detection_rate: 0.605
      confusion:
      - [0, 82, 132, 130, 136, 0]
      - [0, 0, 292, 65, 123, 0]
      - [0, 0, 296, 40, 144, 0]
      - [0, 0, 228, 48, 204, 0]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.4220833333333333
      training ACC: 0.3283333333333333
      NMI: 0.4841442104619243
      ARI: 0.21845910041823163
      detection_rate: 0.23833333333333334
      confusion:
      - [0, 53, 388, 10, 29, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 480, 0, 0, 0]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.40166666666666667
      training ACC: 0.31666666666666665
      NMI: 0.3802436474482381
      ARI: 0.23178235904168668
      detection_rate: 0.6095833333333334
      confusion:
      - [0, 18, 14, 225, 223, 0]
      - [0, 0, 0, 236, 244, 0]
      - [0, 0, 0, 231, 249, 0]
      - [0, 0, 0, 245, 235, 0]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: 3ccaf281533e
- arguments:
    faults: [8, 11, 14, 17, 18]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.4766666666666667
      training ACC: 0.36625
      NMI: 0.42628631515024723
      ARI: 0.2688555403012035
      detection_rate: 0.6279166666666667
      confusion:
      - [0, 158, 105, 1, 216, 0]
      - [0, 1, 282, 0, 197, 0]
      - [0, 1, 251, 0, 228, 0]
      - [0, 1, 255, 0, 224, 0]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.43833333333333335
      training ACC: 0.3625
      NMI: 0.4001684708983963
      ARI: 0.24564794899124645
      detection_rate: 0.595
      confusion:
      - [0, 77, 158, 0, 245, 0]
      - [0, 0, 284, 0, 196, 0]
      - [0, 0, 261, 0, 219, 0]
      - [0, 0, 269, 0, 211, 0]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.42125
      training ACC: 0.34875
      NMI: 0.38336682763844493
      ARI: 0.23321482528945361
      detection_rate: 0.59125
      confusion:
      - [0, 37, 229, 214, 0, 0]
      - [0, 0, 233, 247, 0, 0]
      - [0, 0, 219, 261, 0, 0]
      - [0, 0, 221, 259, 0, 0]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: c5dfd5b396b4
- arguments:
    faults: [8, 12, 14, 19, 21]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.2
      training ACC: 0.2
      NMI: 0.0
      ARI: 0.0
      detection_rate: 0.0
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
    autoencoder + k-means:
      ACC: 0.31916666666666665
      training ACC: 0.34958333333333336
      NMI: 0.30958644618242764
      ARI: 0.19053470557131072
      detection_rate: 0.42916666666666664
      confusion:
      - [0, 112, 95, 158, 79, 36]
      - [0, 8, 44, 320, 23, 85]
      - [0, 0, 0, 148, 0, 332]
      - [0, 0, 0, 25, 0, 455]
      - [0, 0, 0, 18, 0, 462]
    k-means:
      ACC: 0.2725
      training ACC: 0.2925
      NMI: 0.23907282863743257
      ARI: 0.07874566549366856
      detection_rate: 0.22625
      confusion:
      - [0, 98, 100, 76, 128, 78]
      - [0, 18, 76, 71, 289, 26]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 1eedb938ffd6
- arguments:
    faults: [8, 12, 14, 19, 21]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.2991666666666667
      training ACC: 0.34958333333333336
      NMI: 0.27736019702176307
      ARI: 0.15175898138411759
      detection_rate: 0.6616666666666666
      confusion:
      - [0, 104, 101, 211, 25, 39]
      - [0, 132, 143, 80, 43, 82]
      - [0, 0, 0, 5, 235, 240]
      - [0, 0, 0, 6, 251, 223]
      - [0, 0, 0, 7, 258, 215]
    autoencoder + k-means:
      ACC: 0.2604166666666667
      training ACC: 0.30833333333333335
      NMI: 0.17770514810731652
      ARI: 0.06616325994105803
      detection_rate: 0.6454166666666666
      confusion:
      - [0, 84, 62, 95, 132, 107]
      - [0, 119, 110, 48, 105, 98]
      - [0, 0, 0, 0, 235, 245]
      - [0, 0, 0, 0, 255, 225]
      - [0, 0, 0, 0, 304, 176]
    k-means:
      ACC: 0.27458333333333335
      training ACC: 0.2941666666666667
      NMI: 0.24864757756341638
      ARI: 0.09454708373800862
      detection_rate: 0.25708333333333333
      confusion:
      - [0, 47, 101, 70, 186, 76]
      - [0, 39, 132, 45, 157, 107]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 4e1895fe9462
- arguments:
    faults: [8, 12, 14, 19, 21]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.27958333333333335
      training ACC: 0.38416666666666666
      NMI: 0.34222219055181424
      ARI: 0.20344560254224237
      detection_rate: 0.5529166666666666
      confusion:
      - [0, 122, 61, 195, 102, 0]
      - [0, 152, 117, 158, 47, 6]
      - [0, 0, 0, 151, 0, 329]
      - [0, 0, 0, 23, 0, 457]
      - [0, 0, 0, 199, 0, 281]
    autoencoder + k-means:
      ACC: 0.29375
      training ACC: 0.34958333333333336
      NMI: 0.29318675365448743
      ARI: 0.17257343505491632
      detection_rate: 0.5345833333333333
      confusion:
      - [0, 124, 53, 238, 39, 26]
      - [0, 30, 130, 183, 111, 26]
      - [0, 0, 0, 158, 0, 322]
      - [0, 0, 0, 30, 0, 450]
      - [0, 0, 0, 187, 0, 293]
    k-means:
      ACC: 0.26958333333333334
      training ACC: 0.2925
      NMI: 0.24916689618532464
      ARI: 0.09482174674348355
      detection_rate: 0.25708333333333333
      confusion:
      - [0, 41, 97, 68, 200, 74]
      - [0, 42, 126, 107, 143, 62]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 481068b2c883
- arguments:
    faults: [9, 10, 13, 17, 18]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.3458333333333333
      training ACC: 0.3925
      NMI: 0.2521711895855703
      ARI: 0.0943112065463744
      detection_rate: 0.24583333333333332
      confusion:
      - [0, 466, 0, 14, 0, 0]
      - [0, 463, 0, 17, 0, 0]
      - [0, 319, 45, 116, 0, 0]
      - [0, 449, 0, 31, 0, 0]
      - [0, 113, 30, 61, 28, 248]
    autoencoder + k-means:
      ACC: 0.3304166666666667
      training ACC: 0.375
      NMI: 0.2763552629007836
      ARI: 0.08863607198919778
      detection_rate: 0.19875
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 364, 51, 65, 0, 0]
      - [0, 477, 0, 3, 0, 0]
      - [0, 122, 30, 52, 28, 248]
    k-means:
      ACC: 0.32
      training ACC: 0.39
      NMI: 0.2687627291114954
      ARI: 0.08011031019546612
      detection_rate: 0.17625
      confusion:
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 51, 0, 33, 396, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 31, 38, 15, 141, 255]
  twin: a8669302
  origin: a184c9e6
  checksum: 565b55b19e15
- arguments:
    faults: [9, 10, 13, 17, 18]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.32416666666666666
      training ACC: 0.3875
      NMI: 0.2167193002720483
      ARI: 0.09039702443196168
      detection_rate: 0.535
      confusion:
      - [0, 288, 192, 0, 0, 0]
      - [0, 292, 187, 1, 0, 0]
      - [0, 188, 180, 61, 51, 0]
      - [0, 295, 184, 1, 0, 0]
      - [0, 53, 79, 64, 42, 242]
    autoencoder + k-means:
      ACC: 0.3358333333333333
      training ACC: 0.395
      NMI: 0.26308513060469413
      ARI: 0.09104891894391903
      detection_rate: 0.21583333333333332
      confusion:
      - [0, 0, 0, 6, 474, 0]
      - [0, 0, 0, 11, 469, 0]
      - [0, 46, 1, 86, 347, 0]
      - [0, 0, 0, 4, 476, 0]
      - [0, 40, 26, 54, 116, 244]
    k-means:
      ACC: 0.32
      training ACC: 0.39
      NMI: 0.2687627291114954
      ARI: 0.08011031019546612
      detection_rate: 0.17625
      confusion:
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 51, 0, 33, 396, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 31, 38, 15, 141, 255]
  twin: a8669302
  origin: a184c9e6
  checksum: 5ae5c9a97ef0
- arguments:
    faults: [9, 10, 13, 17, 18]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.49916666666666665
      training ACC: 0.4375
      NMI: 0.5361552476483828
      ARI: 0.3695805169470364
      detection_rate: 0.5658333333333333
      confusion:
      - [0, 426, 54, 0, 0, 0]
      - [0, 353, 127, 0, 0, 0]
      - [0, 15, 176, 162, 127, 0]
      - [0, 248, 229, 0, 3, 0]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.4625
      training ACC: 0.4141666666666667
      NMI: 0.5448638685087648
      ARI: 0.2753620741907042
      detection_rate: 0.31708333333333333
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 199, 58, 150, 73, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.4625
      training ACC: 0.405
      NMI: 0.572420117893235
      ARI: 0.3049188849474973
      detection_rate: 0.3416666666666667
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 140, 66, 150, 124, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: aa257ca76bfd
- arguments:
    faults: [9, 10, 13, 17, 18]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.3070833333333333
      training ACC: 0.42125
      NMI: 0.25001444189372896
      ARI: 0.07467812131488204
      detection_rate: 0.16666666666666666
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 479, 0, 1, 0, 0]
      - [0, 418, 15, 18, 29, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 143, 42, 8, 48, 239]
    autoencoder + k-means:
      ACC: 0.30125
      training ACC: 0.4141666666666667
      NMI: 0.23940781365114558
      ARI: 0.06368600961184533
      detection_rate: 0.14208333333333334
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 452, 0, 17, 11, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 167, 51, 10, 26, 226]
    k-means:
      ACC: 0.31375
      training ACC: 0.405
      NMI: 0.2544341724345466
      ARI: 0.0764938697895415
      detection_rate: 0.16958333333333334
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 408, 11, 23, 38, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 145, 37, 12, 36, 250]
  twin: a8669302
  origin: a184c9e6
  checksum: bc97a9c04eef
- arguments:
    faults: [9, 10, 13, 17, 18]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.4825
      training ACC: 0.39708333333333334
      NMI: 0.5495895165399468
      ARI: 0.3212854815520615
      detection_rate: 0.3729166666666667
      confusion:
      - [0, 474, 0, 6, 0, 0]
      - [0, 466, 0, 14, 0, 0]
      - [0, 111, 111, 204, 54, 0]
      - [0, 454, 0, 26, 0, 0]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.4583333333333333
      training ACC: 0.375
      NMI: 0.5550614537860197
      ARI: 0.29215366039982893
      detection_rate: 0.3333333333333333
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 478, 0, 2, 0, 0]
      - [0, 164, 128, 140, 48, 0]
      - [0, 478, 0, 2, 0, 0]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.46166666666666667
      training ACC: 0.39
      NMI: 0.5723088544063505
      ARI: 0.30475492141839183
      detection_rate: 0.34125
      confusion:
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 132, 59, 148, 141, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: 4a9f83cef934
- arguments:
    faults: [9, 10, 13, 17, 18]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.475
      training ACC: 0.3904166666666667
      NMI: 0.572213107748157
      ARI: 0.3291024243162767
      detection_rate: 0.3745833333333333
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
      - [0, 101, 151, 180, 48, 0]
      - [0, 440, 0, 40, 0, 0]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.4583333333333333
      training ACC: 0.375
      NMI: 0.5550614537860197
      ARI: 0.29215366039982893
      detection_rate: 0.3333333333333333
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 478, 0, 2, 0, 0]
      - [0, 164, 128, 140, 48, 0]
      - [0, 478, 0, 2, 0, 0]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.46166666666666667
      training ACC: 0.39
      NMI: 0.5723088544063505
      ARI: 0.30475492141839183
      detection_rate: 0.34125
      confusion:
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 132, 59, 148, 141, 0]
      - [0, 0, 0, 0, 480, 0]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: a528c5d52908
- arguments:
    faults: [9, 11, 13, 19, 21]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.33875
      training ACC: 0.295
      NMI: 0.22310682300073445
      ARI: 0.09520733153171786
      detection_rate: 0.5879166666666666
      confusion:
      - [0, 0, 218, 0, 0, 262]
      - [0, 0, 275, 9, 0, 196]
      - [0, 43, 96, 271, 40, 30]
      - [0, 0, 246, 0, 0, 234]
      - [0, 0, 213, 0, 0, 267]
    autoencoder + k-means:
      ACC: 0.31666666666666665
      training ACC: 0.29083333333333333
      NMI: 0.1971625406496736
      ARI: 0.07707121223725495
      detection_rate: 0.54375
      confusion:
      - [0, 0, 0, 0, 202, 278]
      - [0, 0, 0, 5, 247, 228]
      - [0, 35, 40, 240, 118, 47]
      - [0, 0, 0, 0, 229, 251]
      - [0, 0, 0, 0, 189, 291]
    k-means:
      ACC: 0.20875
      training ACC: 0.23916666666666667
      NMI: 0.09405132210813814
      ARI: 0.007599529353899199
      detection_rate: 0.050833333333333335
      confusion:
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 0, 480]
      - [0, 44, 0, 21, 57, 358]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: 59271329fcbe
- arguments:
    faults: [9, 11, 13, 19, 21]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.26916666666666667
      training ACC: 0.26416666666666666
      NMI: 0.11389268837433977
      ARI: 0.049133244205242295
      detection_rate: 0.42375
      confusion:
      - [0, 0, 145, 0, 0, 335]
      - [0, 0, 222, 0, 0, 258]
      - [0, 38, 270, 70, 10, 92]
      - [0, 0, 136, 0, 0, 344]
      - [0, 0, 126, 0, 0, 354]
    autoencoder + k-means:
      ACC: 0.29625
      training ACC: 0.28833333333333333
      NMI: 0.23650011368080545
      ARI: 0.06539799298240787
      detection_rate: 0.13416666666666666
      confusion:
      - [0, 479, 0, 1, 0, 0]
      - [0, 477, 0, 3, 0, 0]
      - [0, 164, 44, 232, 30, 10]
      - [0, 479, 0, 1, 0, 0]
      - [0, 479, 0, 1, 0, 0]
    k-means:
      ACC: 0.20875
      training ACC: 0.23916666666666667
      NMI: 0.09405132210813814
      ARI: 0.007599529353899199
      detection_rate: 0.050833333333333335
      confusion:
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 0, 480]
      - [0, 44, 0, 21, 57, 358]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: e3645c9835fe
- arguments:
    faults: [9, 11, 13, 19, 21]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.23916666666666667
      training ACC: 0.28708333333333336
      NMI: 0.22931394039970132
      ARI: 0.07575525620396914
      detection_rate: 0.5525
      confusion:
      - [0, 0, 0, 0, 240, 240]
      - [0, 0, 0, 0, 207, 273]
      - [0, 111, 104, 141, 96, 28]
      - [0, 0, 0, 0, 242, 238]
      - [0, 0, 0, 0, 289, 191]
    autoencoder + k-means:
      ACC: 0.26625
      training ACC: 0.26416666666666666
      NMI: 0.1892433866292257
      ARI: 0.05343510284139111
      detection_rate: 0.5679166666666666
      confusion:
      - [0, 0, 0, 0, 240, 240]
      - [0, 0, 0, 0, 236, 244]
      - [0, 99, 91, 122, 98, 70]
      - [0, 0, 0, 0, 250, 230]
      - [0, 0, 0, 0, 213, 267]
    k-means:
      ACC: 0.2529166666666667
      training ACC: 0.2683333333333333
      NMI: 0.21554581611408968
      ARI: 0.06938333973806632
      detection_rate: 0.5579166666666666
      confusion:
      - [0, 250, 0, 0, 0, 230]
      - [0, 229, 0, 0, 0, 251]
      - [0, 68, 71, 152, 125, 64]
      - [0, 239, 0, 0, 0, 241]
      - [0, 275, 0, 0, 0, 205]
  twin: a8669302
  origin: a184c9e6
  checksum: 66d6493f42d1
- arguments:
    faults: [9, 11, 13, 19, 21]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.21666666666666667
      training ACC: 0.27166666666666667
      NMI: 0.03946380040242116
      ARI: 0.002868815090187307
      detection_rate: 0.4625
      confusion:
      - [0, 0, 0, 0, 253, 227]
      - [0, 0, 0, 0, 254, 226]
      - [0, 34, 6, 26, 255, 159]
      - [0, 0, 0, 0, 271, 209]
      - [0, 0, 0, 0, 257, 223]
    autoencoder + k-means:
      ACC: 0.2125
      training ACC: 0.26416666666666666
      NMI: 0.03740536177762452
      ARI: 0.0023992334840732027
      detection_rate: 0.5091666666666667
      confusion:
      - [0, 0, 0, 0, 236, 244]
      - [0, 0, 0, 0, 230, 250]
      - [0, 42, 6, 16, 226, 190]
      - [0, 0, 0, 0, 250, 230]
      - [0, 0, 0, 0, 236, 244]
    k-means:
      ACC: 0.22625
      training ACC: 0.2683333333333333
      NMI: 0.061795192924096506
      ARI: 0.006423095026703249
      detection_rate: 0.4820833333333333
      confusion:
      - [0, 267, 0, 0, 0, 213]
      - [0, 242, 0, 0, 0, 238]
      - [0, 220, 37, 60, 9, 154]
      - [0, 250, 0, 0, 0, 230]
      - [0, 264, 0, 0, 0, 216]
  twin: a8669302
  origin: a184c9e6
  checksum: 8a992411100d
- arguments:
    faults: [9, 11, 13, 19, 21]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.20375
      training ACC: 0.29583333333333334
      NMI: 0.33825601213419076
      ARI: 0.1475359896833208
      detection_rate: 0.6725
      confusion:
      - [0, 0, 251, 1, 0, 228]
      - [0, 0, 261, 5, 0, 214]
      - [0, 136, 0, 93, 251, 0]
      - [0, 0, 269, 2, 0, 209]
      - [0, 0, 324, 21, 0, 135]
    autoencoder + k-means:
      ACC: 0.23
      training ACC: 0.29083333333333333
      NMI: 0.338387707692116
      ARI: 0.13518760193412466
      detection_rate: 0.5991666666666666
      confusion:
      - [0, 0, 0, 0, 221, 259]
      - [0, 0, 0, 0, 232, 248]
      - [0, 186, 187, 104, 3, 0]
      - [0, 0, 0, 1, 236, 243]
      - [0, 0, 0, 4, 264, 212]
    k-means:
      ACC: 0.25458333333333333
      training ACC: 0.23916666666666667
      NMI: 0.2962552081928913
      ARI: 0.08201621646422426
      detection_rate: 0.1575
      confusion:
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 0, 480]
      - [0, 84, 25, 131, 138, 102]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: c2f6587439a8
- arguments:
    faults: [9, 11, 13, 19, 21]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.21583333333333332
      training ACC: 0.30791666666666667
      NMI: 0.3437806589500606
      ARI: 0.1534283781790838
      detection_rate: 0.5883333333333334
      confusion:
      - [0, 0, 184, 0, 0, 296]
      - [0, 0, 231, 3, 0, 246]
      - [0, 109, 0, 98, 273, 0]
      - [0, 0, 221, 2, 0, 257]
      - [0, 0, 280, 11, 0, 189]
    autoencoder + k-means:
      ACC: 0.23
      training ACC: 0.29083333333333333
      NMI: 0.338387707692116
      ARI: 0.13518760193412466
      detection_rate: 0.5991666666666666
      confusion:
      - [0, 0, 0, 0, 221, 259]
      - [0, 0, 0, 0, 232, 248]
      - [0, 186, 187, 104, 3, 0]
      - [0, 0, 0, 1, 236, 243]
      - [0, 0, 0, 4, 264, 212]
    k-means:
      ACC: 0.25458333333333333
      training ACC: 0.23916666666666667
      NMI: 0.2962552081928913
      ARI: 0.08201621646422426
      detection_rate: 0.1575
      confusion:
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 0, 480]
      - [0, 84, 25, 131, 138, 102]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: b47b0e37d432
- arguments:
    faults: [9, 11, 14, 17, 18]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.33208333333333334
      training ACC: 0.30916666666666665
      NMI: 0.3595297115255662
      ARI: 0.16319058432658848
      detection_rate: 0.5958333333333333
      confusion:
      - [0, 244, 0, 0, 236, 0]
      - [0, 271, 0, 0, 209, 0]
      - [0, 240, 0, 0, 240, 0]
      - [0, 215, 0, 0, 265, 0]
      - [0, 0, 0, 192, 0, 288]
    autoencoder + k-means:
      ACC: 0.41833333333333333
      training ACC: 0.31416666666666665
      NMI: 0.3812712309066646
      ARI: 0.23013640146387382
      detection_rate: 0.49625
      confusion:
      - [0, 0, 317, 0, 163, 0]
      - [0, 0, 319, 0, 161, 0]
      - [0, 0, 298, 0, 182, 0]
      - [0, 0, 275, 0, 205, 0]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.40375
      training ACC: 0.3104166666666667
      NMI: 0.37660122743937463
      ARI: 0.23122208793885937
      detection_rate: 0.5970833333333333
      confusion:
      - [0, 233, 0, 0, 247, 0]
      - [0, 256, 0, 0, 224, 0]
      - [0, 254, 0, 0, 226, 0]
      - [0, 224, 0, 0, 256, 0]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: 28140a6b8c57
- arguments:
    faults: [9, 11, 14, 17, 18]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.39375
      training ACC: 0.29791666666666666
      NMI: 0.3758992193036003
      ARI: 0.23031215635333777
      detection_rate: 0.595
      confusion:
      - [0, 226, 0, 254, 0, 0]
      - [0, 245, 0, 235, 0, 0]
      - [0, 241, 0, 239, 0, 0]
      - [0, 236, 0, 244, 0, 0]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.39625
      training ACC: 0.29333333333333333
      NMI: 0.3757301924453752
      ARI: 0.23011044955051543
      detection_rate: 0.60125
      confusion:
      - [0, 0, 0, 242, 238, 0]
      - [0, 0, 0, 234, 246, 0]
      - [0, 0, 0, 236, 244, 0]
      - [0, 0, 0, 245, 235, 0]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.38875
      training ACC: 0.28625
      NMI: 0.3762762743836706
      ARI: 0.23059636704941297
      detection_rate: 0.6183333333333333
      confusion:
      - [0, 238, 0, 242, 0, 0]
      - [0, 255, 0, 225, 0, 0]
      - [0, 265, 0, 215, 0, 0]
      - [0, 246, 0, 234, 0, 0]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: c905b60b64d2
- arguments:
    faults: [9, 11, 14, 17, 18]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.28583333333333333
      training ACC: 0.2966666666666667
      NMI: 0.2039040130776059
      ARI: 0.0771865837860749
      detection_rate: 0.5579166666666666
      confusion:
      - [0, 209, 0, 271, 0, 0]
      - [0, 240, 0, 240, 0, 0]
      - [0, 251, 0, 229, 0, 0]
      - [0, 241, 0, 239, 0, 0]
      - [0, 70, 40, 82, 40, 248]
    autoencoder + k-means:
      ACC: 0.295
      training ACC: 0.29333333333333333
      NMI: 0.1858220466949947
      ARI: 0.06499903666459987
      detection_rate: 0.5658333333333333
      confusion:
      - [0, 0, 0, 257, 223, 0]
      - [0, 0, 0, 241, 239, 0]
      - [0, 0, 0, 235, 245, 0]
      - [0, 0, 0, 237, 243, 0]
      - [0, 46, 27, 72, 105, 230]
    k-means:
      ACC: 0.27875
      training ACC: 0.28625
      NMI: 0.19414997957237407
      ARI: 0.06810060781157824
      detection_rate: 0.5741666666666667
      confusion:
      - [0, 224, 0, 256, 0, 0]
      - [0, 255, 0, 225, 0, 0]
      - [0, 261, 0, 219, 0, 0]
      - [0, 239, 0, 241, 0, 0]
      - [0, 83, 37, 81, 53, 226]
  twin: a8669302
  origin: a184c9e6
  checksum: 076eb45bf208
- arguments:
    faults: [9, 11, 14, 17, 18]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.4216666666666667
      training ACC: 0.31
      NMI: 0.3423623758306786
      ARI: 0.24178596167452762
      detection_rate: 0.6341666666666667
      confusion:
      - [0, 0, 156, 242, 82, 0]
      - [0, 0, 178, 218, 84, 0]
      - [0, 0, 154, 225, 101, 0]
      - [0, 0, 158, 193, 129, 0]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.39625
      training ACC: 0.29333333333333333
      NMI: 0.3757301924453752
      ARI: 0.23011044955051543
      detection_rate: 0.60125
      confusion:
      - [0, 0, 0, 242, 238, 0]
      - [0, 0, 0, 234, 246, 0]
      - [0, 0, 0, 236, 244, 0]
      - [0, 0, 0, 245, 235, 0]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.38875
      training ACC: 0.28625
      NMI: 0.3762762743836706
      ARI: 0.23059636704941297
      detection_rate: 0.6183333333333333
      confusion:
      - [0, 238, 0, 242, 0, 0]
      - [0, 255, 0, 225, 0, 0]
      - [0, 265, 0, 215, 0, 0]
      - [0, 246, 0, 234, 0, 0]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: d9b14aeaea01
- arguments:
    faults: [9, 11, 14, 17, 18]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.3104166666666667
      training ACC: 0.31375
      NMI: 0.20015131195439903
      ARI: 0.07142112403792175
      detection_rate: 0.5554166666666667
      confusion:
      - [0, 276, 0, 0, 204, 0]
      - [0, 254, 0, 0, 226, 0]
      - [0, 252, 0, 0, 228, 0]
      - [0, 237, 0, 0, 243, 0]
      - [0, 48, 59, 32, 115, 226]
    autoencoder + k-means:
      ACC: 0.3120833333333333
      training ACC: 0.31416666666666665
      NMI: 0.20561326768339455
      ARI: 0.07799315647207701
      detection_rate: 0.4658333333333333
      confusion:
      - [0, 0, 332, 0, 148, 0]
      - [0, 0, 313, 0, 167, 0]
      - [0, 0, 304, 0, 176, 0]
      - [0, 0, 271, 0, 209, 0]
      - [0, 32, 62, 60, 99, 227]
    k-means:
      ACC: 0.3045833333333333
      training ACC: 0.3104166666666667
      NMI: 0.20313070137209358
      ARI: 0.07790212730908842
      detection_rate: 0.5770833333333333
      confusion:
      - [0, 231, 0, 0, 249, 0]
      - [0, 232, 0, 0, 248, 0]
      - [0, 241, 0, 0, 239, 0]
      - [0, 236, 0, 0, 244, 0]
      - [0, 75, 42, 30, 77, 256]
  twin: a8669302
  origin: a184c9e6
  checksum: 1dc41a1f78fe
- arguments:
    faults: [9, 11, 14, 17, 18]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.3016666666666667
      training ACC: 0.29833333333333334
      NMI: 0.20896077836993063
      ARI: 0.07958944217911174
      detection_rate: 0.5658333333333333
      confusion:
      - [0, 0, 0, 270, 210, 0]
      - [0, 0, 0, 240, 240, 0]
      - [0, 0, 0, 227, 253, 0]
      - [0, 0, 0, 231, 249, 0]
      - [0, 40, 47, 74, 71, 248]
    autoencoder + k-means:
      ACC: 0.295
      training ACC: 0.29333333333333333
      NMI: 0.1858220466949947
      ARI: 0.06499903666459987
      detection_rate: 0.5658333333333333
      confusion:
      - [0, 0, 0, 257, 223, 0]
      - [0, 0, 0, 241, 239, 0]
      - [0, 0, 0, 235, 245, 0]
      - [0, 0, 0, 237, 243, 0]
      - [0, 46, 27, 72, 105, 230]
    k-means:
      ACC: 0.27875
      training ACC: 0.28625
      NMI: 0.19414997957237407
      ARI: 0.06810060781157824
      detection_rate: 0.5741666666666667
      confusion:
      - [0, 224, 0, 256, 0, 0]
      - [0, 255, 0, 225, 0, 0]
      - [0, 261, 0, 219, 0, 0]
      - [0, 239, 0, 241, 0, 0]
      - [0, 83, 37, 81, 53, 226]
  twin: a8669302
  origin: a184c9e6
  checksum: 8a8f4f8a6766
- arguments:
    faults: [9, 11, 14, 17, 18]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.29375
      training ACC: 0.2995833333333333
      NMI: 0.3648201395643815
      ARI: 0.15849700192798158
      detection_rate: 0.4483333333333333
      confusion:
      - [0, 147, 0, 0, 333, 0]
      - [0, 151, 0, 0, 329, 0]
      - [0, 152, 0, 0, 328, 0]
      - [0, 146, 0, 0, 334, 0]
      - [0, 0, 0, 256, 0, 224]
    autoencoder + k-means:
      ACC: 0.4125
      training ACC: 0.30125
      NMI: 0.37720788247224263
      ARI: 0.23200233072590726
      detection_rate: 0.6004166666666667
      confusion:
      - [0, 241, 0, 0, 239, 0]
      - [0, 252, 0, 0, 228, 0]
      - [0, 255, 0, 0, 225, 0]
      - [0, 211, 0, 0, 269, 0]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.38875
      training ACC: 0.28625
      NMI: 0.3762762743836706
      ARI: 0.23059636704941297
      detection_rate: 0.6183333333333333
      confusion:
      - [0, 238, 0, 242, 0, 0]
      - [0, 255, 0, 225, 0, 0]
      - [0, 265, 0, 215, 0, 0]
      - [0, 246, 0, 234, 0, 0]
      - [0, 0, 0, 0, 0, 480]
  twin: a8669302
  origin: a184c9e6
  checksum: fe6c001de313
- arguments:
    faults: [9, 11, 14, 17, 18]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 1
  result:
    DEC:
      ACC: 0.3104166666666667
      training ACC: 0.3154166666666667
      NMI: 0.19720200882230063
      ARI: 0.07519304501485806
      detection_rate: 0.5979166666666667
      confusion:
      - [0, 234, 0, 0, 246, 0]
      - [0, 224, 0, 0, 256, 0]
      - [0, 219, 0, 0, 261, 0]
      - [0, 226, 0, 0, 254, 0]
      - [0, 62, 35, 26, 100, 257]
    autoencoder + k-means:
      ACC: 0.30916666666666665
      training ACC: 0.3154166666666667
      NMI: 0.19780970809700457
      ARI: 0.07774642193727446
      detection_rate: 0.495
      confusion:
      - [0, 287, 0, 0, 193, 0]
      - [0, 289, 0, 0, 191, 0]
      - [0, 288, 0, 0, 192, 0]
      - [0, 281, 0, 0, 199, 0]
      - [0, 67, 28, 30, 99, 256]
    k-means:
      ACC: 0.3045833333333333
      training ACC: 0.3104166666666667
      NMI: 0.20313070137209358
      ARI: 0.07790212730908842
      detection_rate: 0.5770833333333333
      confusion:
      - [0, 231, 0, 0, 249, 0]
      - [0, 232, 0, 0, 248, 0]
      - [0, 241, 0, 0, 239, 0]
      - [0, 236, 0, 0, 244, 0]
      - [0, 75, 42, 30, 77, 256]
  twin: a8669302
  origin: a184c9e6
  checksum: 5b0ba3debb10
- arguments:
    faults: [9, 12, 14, 19, 21]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.33416666666666667
      training ACC: 0.34708333333333335
      NMI: 0.22894361856817916
      ARI: 0.11737891680822585
      detection_rate: 0.7483333333333333
      confusion:
      - [0, 0, 0, 49, 217, 214]
      - [0, 148, 174, 139, 0, 19]
      - [0, 5, 19, 210, 121, 125]
      - [0, 0, 0, 71, 194, 215]
      - [0, 0, 10, 174, 72, 224]
    autoencoder + k-means:
      ACC: 0.3179166666666667
      training ACC: 0.325
      NMI: 0.2832048111972787
      ARI: 0.12817445665742386
      detection_rate: 0.6279166666666667
      confusion:
      - [0, 302, 1, 177, 0, 0]
      - [0, 7, 191, 49, 132, 101]
      - [0, 207, 3, 270, 0, 0]
      - [0, 258, 1, 221, 0, 0]
      - [0, 119, 26, 335, 0, 0]
    k-means:
      ACC: 0.20916666666666667
      training ACC: 0.26916666666666667
      NMI: 0.18249656422728397
      ARI: 0.05984222271098384
      detection_rate: 0.5983333333333334
      confusion:
      - [0, 0, 0, 247, 0, 233]
      - [0, 90, 131, 84, 62, 113]
      - [0, 0, 0, 241, 0, 239]
      - [0, 0, 0, 231, 0, 249]
      - [0, 0, 0, 350, 0, 130]
  twin: a8669302
  origin: a184c9e6
  checksum: 03b6de62b502
- arguments:
    faults: [9, 12, 14, 19, 21]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.22958333333333333
      training ACC: 0.28041666666666665
      NMI: 0.16167295362818632
      ARI: 0.06056371948715033
      detection_rate: 0.6345833333333334
      confusion:
      - [0, 129, 1, 187, 0, 163]
      - [0, 59, 147, 79, 150, 45]
      - [0, 145, 0, 184, 0, 151]
      - [0, 151, 0, 187, 0, 142]
      - [0, 147, 0, 240, 2, 91]
    autoencoder + k-means:
      ACC: 0.24791666666666667
      training ACC: 0.265
      NMI: 0.13464564534280307
      ARI: 0.04139363217323118
      detection_rate: 0.71375
      confusion:
      - [0, 172, 0, 0, 156, 152]
      - [0, 86, 134, 120, 59, 81]
      - [0, 159, 0, 0, 157, 164]
      - [0, 176, 0, 0, 159, 145]
      - [0, 194, 0, 0, 156, 130]
    k-means:
      ACC: 0.23833333333333334
      training ACC: 0.2608333333333333
      NMI: 0.1367875156225493
      ARI: 0.04396550676969706
      detection_rate: 0.7058333333333333
      confusion:
      - [0, 0, 0, 175, 157, 148]
      - [0, 116, 138, 75, 60, 91]
      - [0, 0, 0, 146, 165, 169]
      - [0, 0, 0, 158, 156, 166]
      - [0, 0, 0, 210, 138, 132]
  twin: a8669302
  origin: a184c9e6
  checksum: eced389892cf
- arguments:
    faults: [9, 12, 14, 19, 21]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.22916666666666666
      training ACC: 0.28041666666666665
      NMI: 0.10761941880759994
      ARI: 0.027830513703508062
      detection_rate: 0.6420833333333333
      confusion:
      - [0, 118, 0, 204, 0, 158]
      - [0, 81, 113, 93, 93, 100]
      - [0, 147, 0, 182, 0, 151]
      - [0, 142, 0, 174, 0, 164]
      - [0, 137, 0, 206, 0, 137]
    autoencoder + k-means:
      ACC: 0.2375
      training ACC: 0.265
      NMI: 0.0640650032070253
      ARI: 0.010148930776309762
      detection_rate: 0.70875
      confusion:
      - [0, 203, 0, 0, 135, 142]
      - [0, 139, 63, 61, 90, 127]
      - [0, 163, 0, 0, 158, 159]
      - [0, 170, 0, 0, 162, 148]
      - [0, 184, 0, 0, 154, 142]
    k-means:
      ACC: 0.2125
      training ACC: 0.2608333333333333
      NMI: 0.06322155850766956
      ARI: 0.009920421469847885
      detection_rate: 0.6779166666666666
      confusion:
      - [0, 0, 0, 171, 157, 152]
      - [0, 53, 70, 111, 103, 143]
      - [0, 0, 0, 153, 161, 166]
      - [0, 0, 0, 163, 146, 171]
      - [0, 0, 0, 183, 156, 141]
  twin: a8669302
  origin: a184c9e6
  checksum: a2994df59fe8
- arguments:
    faults: [9, 12, 14, 19, 21]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.26
      training ACC: 0.26708333333333334
      NMI: 0.0714588427723099
      ARI: 0.04402941448188696
      detection_rate: 0.6691666666666667
      confusion:
      - [0, 121, 33, 38, 173, 115]
      - [0, 80, 181, 124, 69, 26]
      - [0, 95, 28, 41, 189, 127]
      - [0, 114, 32, 41, 187, 106]
      - [0, 148, 9, 53, 176, 94]
    autoencoder + k-means:
      ACC: 0.24791666666666667
      training ACC: 0.265
      NMI: 0.13464564534280307
      ARI: 0.04139363217323118
      detection_rate: 0.71375
      confusion:
      - [0, 172, 0, 0, 156, 152]
      - [0, 86, 134, 120, 59, 81]
      - [0, 159, 0, 0, 157, 164]
      - [0, 176, 0, 0, 159, 145]
      - [0, 194, 0, 0, 156, 130]
    k-means:
      ACC: 0.23833333333333334
      training ACC: 0.2608333333333333
      NMI: 0.1367875156225493
      ARI: 0.04396550676969706
      detection_rate: 0.7058333333333333
      confusion:
      - [0, 0, 0, 175, 157, 148]
      - [0, 116, 138, 75, 60, 91]
      - [0, 0, 0, 146, 165, 169]
      - [0, 0, 0, 158, 156, 166]
      - [0, 0, 0, 210, 138, 132]
  twin: a8669302
  origin: a184c9e6
  checksum: 47590fc582a5
- arguments:
    faults: [9, 12, 14, 19, 21]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.29083333333333333
      training ACC: 0.30083333333333334
      NMI: 0.22029902655668915
      ARI: 0.09103048106840256
      detection_rate: 0.24416666666666667
      confusion:
      - [0, 455, 0, 25, 0, 0]
      - [0, 85, 138, 230, 27, 0]
      - [0, 375, 0, 105, 0, 0]
      - [0, 436, 0, 44, 0, 0]
      - [0, 463, 0, 17, 0, 0]
    autoencoder + k-means:
      ACC: 0.35041666666666665
      training ACC: 0.325
      NMI: 0.21903131737207468
      ARI: 0.10159558154408758
      detection_rate: 0.5079166666666667
      confusion:
      - [0, 315, 0, 165, 0, 0]
      - [0, 25, 267, 155, 33, 0]
      - [0, 220, 1, 259, 0, 0]
      - [0, 284, 0, 196, 0, 0]
      - [0, 337, 0, 143, 0, 0]
    k-means:
      ACC: 0.21083333333333334
      training ACC: 0.26916666666666667
      NMI: 0.09466324371471473
      ARI: 0.015464929500920118
      detection_rate: 0.5483333333333333
      confusion:
      - [0, 0, 0, 265, 0, 215]
      - [0, 33, 66, 161, 62, 158]
      - [0, 0, 0, 234, 0, 246]
      - [0, 0, 0, 221, 0, 259]
      - [0, 0, 0, 274, 0, 206]
  twin: a8669302
  origin: a184c9e6
  checksum: 98edb47fa3e0
- arguments:
    faults: [9, 12, 14, 19, 21]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.23916666666666667
      training ACC: 0.29041666666666666
      NMI: 0.1364557769251602
      ARI: 0.0416734807738184
      detection_rate: 0.5866666666666667
      confusion:
      - [0, 0, 0, 239, 91, 150]
      - [0, 122, 133, 107, 40, 78]
      - [0, 0, 0, 203, 122, 155]
      - [0, 0, 1, 211, 113, 155]
      - [0, 0, 0, 232, 123, 125]
    autoencoder + k-means:
      ACC: 0.2375
      training ACC: 0.265
      NMI: 0.0640650032070253
      ARI: 0.010148930776309762
      detection_rate: 0.70875
      confusion:
      - [0, 203, 0, 0, 135, 142]
      - [0, 139, 63, 61, 90, 127]
      - [0, 163, 0, 0, 158, 159]
      - [0, 170, 0, 0, 162, 148]
      - [0, 184, 0, 0, 154, 142]
    k-means:
      ACC: 0.2125
      training ACC: 0.2608333333333333
      NMI: 0.06322155850766956
      ARI: 0.009920421469847885
      detection_rate: 0.6779166666666666
      confusion:
      - [0, 0, 0, 171, 157, 152]
      - [0, 53, 70, 111, 103, 143]
      - [0, 0, 0, 153, 161, 166]
      - [0, 0, 0, 163, 146, 171]
      - [0, 0, 0, 183, 156, 141]
  twin: a8669302
  origin: a184c9e6
  checksum: b5bc1eef9279
- arguments:
    faults: [9, 12, 14, 19, 21]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.27166666666666667
      training ACC: 0.26708333333333334
      NMI: 0.1738381294669798
      ARI: 0.055348178009721194
      detection_rate: 0.55625
      confusion:
      - [0, 257, 0, 1, 222, 0]
      - [0, 91, 148, 137, 82, 22]
      - [0, 245, 3, 0, 232, 0]
      - [0, 233, 0, 0, 247, 0]
      - [0, 239, 10, 0, 231, 0]
    autoencoder + k-means:
      ACC: 0.24
      training ACC: 0.255
      NMI: 0.1738553385436409
      ARI: 0.04770323548038318
      detection_rate: 0.54375
      confusion:
      - [0, 252, 0, 0, 0, 228]
      - [0, 80, 129, 96, 62, 113]
      - [0, 239, 0, 0, 0, 241]
      - [0, 239, 0, 0, 0, 241]
      - [0, 285, 0, 0, 0, 195]
    k-means:
      ACC: 0.23833333333333334
      training ACC: 0.2608333333333333
      NMI: 0.1367875156225493
      ARI: 0.04396550676969706
      detection_rate: 0.7058333333333333
      confusion:
      - [0, 0, 0, 175, 157, 148]
      - [0, 116, 138, 75, 60, 91]
      - [0, 0, 0, 146, 165, 169]
      - [0, 0, 0, 158, 156, 166]
      - [0, 0, 0, 210, 138, 132]
  twin: a8669302
  origin: a184c9e6
  checksum: d21bb13bb0fd
- arguments:
    faults: [9, 12, 14, 19, 21]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 2
  result:
    DEC:
      ACC: 0.24416666666666667
      training ACC: 0.31166666666666665
      NMI: 0.20925325700765146
      ARI: 0.0882355876778065
      detection_rate: 0.3933333333333333
      confusion:
      - [0, 0, 0, 97, 0, 383]
      - [0, 102, 80, 242, 38, 18]
      - [0, 0, 0, 147, 0, 333]
      - [0, 0, 0, 117, 0, 363]
      - [0, 0, 0, 121, 0, 359]
    autoencoder + k-means:
      ACC: 0.2425
      training ACC: 0.29791666666666666
      NMI: 0.1569808821620545
      ARI: 0.06757656692073881
      detection_rate: 0.47208333333333335
      confusion:
      - [0, 0, 0, 155, 0, 325]
      - [0, 86, 53, 307, 10, 24]
      - [0, 0, 0, 202, 0, 278]
      - [0, 0, 0, 167, 0, 313]
      - [0, 0, 0, 153, 0, 327]
    k-means:
      ACC: 0.21083333333333334
      training ACC: 0.26916666666666667
      NMI: 0.09466324371471473
      ARI: 0.015464929500920118
      detection_rate: 0.5483333333333333
      confusion:
      - [0, 0, 0, 265, 0, 215]
      - [0, 33, 66, 161, 62, 158]
      - [0, 0, 0, 234, 0, 246]
      - [0, 0, 0, 221, 0, 259]
      - [0, 0, 0, 274, 0, 206]
  twin: a8669302
  origin: a184c9e6
  checksum: 36569476244b
- arguments:
    faults: [9, 12, 16, 17, 21]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.2891666666666667
      training ACC: 0.37
      NMI: 0.16785863619543318
      ARI: 0.08437360862800361
      detection_rate: 0.6629166666666667
      confusion:
      - [0, 181, 1, 0, 49, 249]
      - [0, 49, 135, 165, 72, 59]
      - [0, 169, 23, 5, 83, 200]
      - [0, 99, 3, 8, 221, 149]
      - [0, 175, 0, 0, 153, 152]
    autoencoder + k-means:
      ACC: 0.32083333333333336
      training ACC: 0.3308333333333333
      NMI: 0.1986125402924703
      ARI: 0.06887448065365004
      detection_rate: 0.59125
      confusion:
      - [0, 243, 0, 237, 0, 0]
      - [0, 110, 121, 74, 36, 139]
      - [0, 230, 0, 243, 1, 6]
      - [0, 146, 0, 172, 162, 0]
      - [0, 252, 0, 205, 22, 1]
    k-means:
      ACC: 0.31125
      training ACC: 0.32458333333333333
      NMI: 0.21682446573416955
      ARI: 0.06403001353222644
      detection_rate: 0.6104166666666667
      confusion:
      - [0, 257, 0, 0, 0, 223]
      - [0, 107, 138, 117, 0, 118]
      - [0, 249, 3, 0, 0, 228]
      - [0, 152, 0, 0, 157, 171]
      - [0, 285, 0, 0, 0, 195]
  twin: a8669302
  origin: a184c9e6
  checksum: f844efb41230
- arguments:
    faults: [9, 12, 16, 17, 21]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.30625
      training ACC: 0.34041666666666665
      NMI: 0.1750163420797342
      ARI: 0.050385704461709604
      detection_rate: 0.5475
      confusion:
      - [0, 253, 0, 0, 3, 224]
      - [0, 141, 86, 94, 24, 135]
      - [0, 282, 0, 0, 2, 196]
      - [0, 146, 0, 0, 180, 154]
      - [0, 264, 0, 0, 0, 216]
    autoencoder + k-means:
      ACC: 0.2925
      training ACC: 0.3308333333333333
      NMI: 0.15283829927728707
      ARI: 0.03676706439727264
      detection_rate: 0.5520833333333334
      confusion:
      - [0, 250, 0, 230, 0, 0]
      - [0, 158, 75, 142, 30, 75]
      - [0, 262, 0, 217, 1, 0]
      - [0, 156, 0, 164, 160, 0]
      - [0, 249, 0, 231, 0, 0]
    k-means:
      ACC: 0.30416666666666664
      training ACC: 0.32458333333333333
      NMI: 0.15404245421872084
      ARI: 0.03338513675729424
      detection_rate: 0.5775
      confusion:
      - [0, 271, 0, 0, 0, 209]
      - [0, 185, 70, 52, 0, 173]
      - [0, 236, 0, 0, 0, 244]
      - [0, 149, 0, 0, 166, 165]
      - [0, 257, 0, 0, 0, 223]
  twin: a8669302
  origin: a184c9e6
  checksum: 505a161d7c20
- arguments:
    faults: [9, 12, 16, 17, 21]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.25583333333333336
      training ACC: 0.36666666666666664
      NMI: 0.3284771894052442
      ARI: 0.17676809305534227
      detection_rate: 0.5408333333333334
      confusion:
      - [0, 0, 0, 0, 48, 432]
      - [0, 163, 174, 62, 79, 2]
      - [0, 0, 0, 0, 161, 319]
      - [0, 0, 0, 5, 283, 192]
      - [0, 0, 6, 0, 317, 157]
    autoencoder + k-means:
      ACC: 0.26
      training ACC: 0.32
      NMI: 0.3113956985726795
      ARI: 0.13580959432127396
      detection_rate: 0.35791666666666666
      confusion:
      - [0, 0, 0, 0, 1, 479]
      - [0, 52, 134, 99, 186, 9]
      - [0, 0, 0, 0, 41, 439]
      - [0, 0, 0, 0, 178, 302]
      - [0, 0, 0, 0, 168, 312]
    k-means:
      ACC: 0.31916666666666665
      training ACC: 0.3120833333333333
      NMI: 0.29664813555869346
      ARI: 0.08631671847527665
      detection_rate: 0.21791666666666668
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 125, 124, 109, 44, 78]
      - [0, 474, 4, 0, 2, 0]
      - [0, 318, 0, 0, 162, 0]
      - [0, 480, 0, 0, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: cd2aa847727d
- arguments:
    faults: [9, 12, 16, 17, 21]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.2866666666666667
      training ACC: 0.3591666666666667
      NMI: 0.3111017537075276
      ARI: 0.15594570136721134
      detection_rate: 0.5070833333333333
      confusion:
      - [0, 0, 0, 0, 49, 431]
      - [0, 58, 191, 119, 110, 2]
      - [0, 0, 0, 0, 135, 345]
      - [0, 0, 0, 0, 286, 194]
      - [0, 0, 2, 0, 267, 211]
    autoencoder + k-means:
      ACC: 0.26
      training ACC: 0.32
      NMI: 0.3113956985726795
      ARI: 0.13580959432127396
      detection_rate: 0.35791666666666666
      confusion:
      - [0, 0, 0, 0, 1, 479]
      - [0, 52, 134, 99, 186, 9]
      - [0, 0, 0, 0, 41, 439]
      - [0, 0, 0, 0, 178, 302]
      - [0, 0, 0, 0, 168, 312]
    k-means:
      ACC: 0.31916666666666665
      training ACC: 0.3120833333333333
      NMI: 0.29664813555869346
      ARI: 0.08631671847527665
      detection_rate: 0.21791666666666668
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 125, 124, 109, 44, 78]
      - [0, 474, 4, 0, 2, 0]
      - [0, 318, 0, 0, 162, 0]
      - [0, 480, 0, 0, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 020a731b4a90
- arguments:
    faults: [9, 13, 16, 17, 21]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.24541666666666667
      training ACC: 0.3304166666666667
      NMI: 0.3473709121617366
      ARI: 0.18360858749895217
      detection_rate: 0.4475
      confusion:
      - [0, 0, 0, 0, 7, 473]
      - [0, 128, 98, 175, 79, 0]
      - [0, 0, 0, 0, 66, 414]
      - [0, 0, 35, 21, 238, 186]
      - [0, 0, 0, 0, 227, 253]
    autoencoder + k-means:
      ACC: 0.32458333333333333
      training ACC: 0.2941666666666667
      NMI: 0.3713608506208615
      ARI: 0.13952993619888077
      detection_rate: 0.2658333333333333
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 6, 164, 78, 111, 121]
      - [0, 475, 0, 0, 5, 0]
      - [0, 345, 0, 0, 135, 0]
      - [0, 456, 0, 0, 24, 0]
    k-means:
      ACC: 0.32916666666666666
      training ACC: 0.32083333333333336
      NMI: 0.34429820193839233
      ARI: 0.099490569175645
      detection_rate: 0.22458333333333333
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 116, 141, 73, 0, 150]
      - [0, 474, 0, 0, 0, 6]
      - [0, 311, 0, 0, 169, 0]
      - [0, 480, 0, 0, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: 49a314761416
- arguments:
    faults: [9, 13, 16, 17, 21]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.3308333333333333
      training ACC: 0.38958333333333334
      NMI: 0.28151307121273117
      ARI: 0.11118740911707573
      detection_rate: 0.5304166666666666
      confusion:
      - [0, 253, 0, 0, 0, 227]
      - [0, 128, 184, 113, 0, 55]
      - [0, 249, 2, 0, 0, 229]
      - [0, 153, 0, 0, 221, 106]
      - [0, 344, 0, 0, 0, 136]
    autoencoder + k-means:
      ACC: 0.30083333333333334
      training ACC: 0.34833333333333333
      NMI: 0.22009690037006036
      ARI: 0.06306285697985355
      detection_rate: 0.54375
      confusion:
      - [0, 237, 0, 0, 0, 243]
      - [0, 127, 109, 140, 0, 104]
      - [0, 260, 0, 0, 0, 220]
      - [0, 204, 0, 0, 163, 113]
      - [0, 267, 0, 0, 0, 213]
    k-means:
      ACC: 0.2525
      training ACC: 0.28875
      NMI: 0.2190649110399606
      ARI: 0.07438916510309733
      detection_rate: 0.53375
      confusion:
      - [0, 0, 0, 0, 247, 233]
      - [0, 124, 156, 67, 45, 88]
      - [0, 0, 1, 0, 245, 234]
      - [0, 0, 0, 0, 276, 204]
      - [0, 0, 0, 0, 306, 174]
  twin: a8669302
  origin: a184c9e6
  checksum: 5bbbe8702734
- arguments:
    faults: [9, 13, 16, 17, 21]
    test_from: 8
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 0.1, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.29791666666666666
      training ACC: 0.39458333333333334
      NMI: 0.16080597598551036
      ARI: 0.056590508676989185
      detection_rate: 0.5175
      confusion:
      - [0, 241, 0, 0, 0, 239]
      - [0, 298, 37, 16, 2, 127]
      - [0, 213, 3, 0, 0, 264]
      - [0, 140, 0, 0, 223, 117]
      - [0, 266, 0, 0, 0, 214]
    autoencoder + k-means:
      ACC: 0.2675
      training ACC: 0.34833333333333333
      NMI: 0.10665256537287564
      ARI: 0.027552650517849022
      detection_rate: 0.52375
      confusion:
      - [0, 224, 0, 0, 0, 256]
      - [0, 281, 17, 2, 0, 180]
      - [0, 213, 0, 0, 0, 267]
      - [0, 189, 0, 0, 157, 134]
      - [0, 236, 0, 0, 0, 244]
    k-means:
      ACC: 0.2275
      training ACC: 0.28875
      NMI: 0.06163923137800085
      ARI: 0.007425025669278805
      detection_rate: 0.47708333333333336
      confusion:
      - [0, 0, 0, 0, 273, 207]
      - [0, 11, 60, 36, 190, 183]
      - [0, 0, 1, 0, 240, 239]
      - [0, 0, 0, 0, 279, 201]
      - [0, 0, 0, 0, 273, 207]
  twin: a8669302
  origin: a184c9e6
  checksum: e82d77c5be70
- arguments:
    faults: [9, 13, 16, 17, 21]
    test_from: 24
    settings: {batch_size: 128, epochs: 150, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 6, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.41458333333333336
      training ACC: 0.43125
      NMI: 0.34205547009779436
      ARI: 0.18454570380931926
      detection_rate: 0.6841666666666667
      confusion:
      - [0, 222, 0, 0, 0, 258]
      - [0, 19, 223, 162, 40, 36]
      - [0, 223, 1, 4, 2, 250]
      - [0, 95, 0, 0, 281, 104]
      - [0, 199, 0, 0, 16, 265]
    autoencoder + k-means:
      ACC: 0.30083333333333334
      training ACC: 0.34833333333333333
      NMI: 0.22009690037006036
      ARI: 0.06306285697985355
      detection_rate: 0.54375
      confusion:
      - [0, 237, 0, 0, 0, 243]
      - [0, 127, 109, 140, 0, 104]
      - [0, 260, 0, 0, 0, 220]
      - [0, 204, 0, 0, 163, 113]
      - [0, 267, 0, 0, 0, 213]
    k-means:
      ACC: 0.2525
      training ACC: 0.28875
      NMI: 0.2190649110399606
      ARI: 0.07438916510309733
      detection_rate: 0.53375
      confusion:
      - [0, 0, 0, 0, 247, 233]
      - [0, 124, 156, 67, 45, 88]
      - [0, 0, 1, 0, 245, 234]
      - [0, 0, 0, 0, 276, 204]
      - [0, 0, 0, 0, 306, 174]
  twin: a8669302
  origin: a184c9e6
  checksum: 3f0f54d6fe02
- arguments:
    faults: [9, 13, 16, 17, 21]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 0.1, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: z-score, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.23083333333333333
      training ACC: 0.2575
      NMI: 0.10139615049265302
      ARI: 0.010223880081078038
      detection_rate: 0.08
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 343, 74, 30, 0, 33]
      - [0, 480, 0, 0, 0, 0]
      - [0, 425, 55, 0, 0, 0]
      - [0, 480, 0, 0, 0, 0]
    autoencoder + k-means:
      ACC: 0.28375
      training ACC: 0.2941666666666667
      NMI: 0.22576177915397536
      ARI: 0.06991475745988594
      detection_rate: 0.19291666666666665
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 166, 54, 0, 214, 46]
      - [0, 478, 0, 0, 2, 0]
      - [0, 333, 0, 0, 147, 0]
      - [0, 480, 0, 0, 0, 0]
    k-means:
      ACC: 0.2783333333333333
      training ACC: 0.32083333333333336
      NMI: 0.18878987670477473
      ARI: 0.029008671300984314
      detection_rate: 0.12708333333333333
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 345, 18, 46, 12, 59]
      - [0, 480, 0, 0, 0, 0]
      - [0, 310, 0, 0, 170, 0]
      - [0, 480, 0, 0, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: cc1db360db2e
- arguments:
    faults: [9, 13, 16, 17, 21]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.01, momentum: 0.99,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: true,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.26958333333333334
      training ACC: 0.3695833333333333
      NMI: 0.11445240468720952
      ARI: 0.029960417201688815
      detection_rate: 0.5058333333333334
      confusion:
      - [0, 235, 0, 0, 0, 245]
      - [0, 296, 15, 11, 0, 158]
      - [0, 228, 0, 0, 0, 252]
      - [0, 179, 0, 0, 165, 136]
      - [0, 248, 0, 0, 0, 232]
    autoencoder + k-means:
      ACC: 0.2675
      training ACC: 0.34833333333333333
      NMI: 0.10665256537287564
      ARI: 0.027552650517849022
      detection_rate: 0.52375
      confusion:
      - [0, 224, 0, 0, 0, 256]
      - [0, 281, 17, 2, 0, 180]
      - [0, 213, 0, 0, 0, 267]
      - [0, 189, 0, 0, 157, 134]
      - [0, 236, 0, 0, 0, 244]
    k-means:
      ACC: 0.2275
      training ACC: 0.28875
      NMI: 0.06163923137800085
      ARI: 0.007425025669278805
      detection_rate: 0.47708333333333336
      confusion:
      - [0, 0, 0, 0, 273, 207]
      - [0, 11, 60, 36, 190, 183]
      - [0, 0, 1, 0, 240, 239]
      - [0, 0, 0, 0, 279, 201]
      - [0, 0, 0, 0, 273, 207]
  twin: a8669302
  origin: a184c9e6
  checksum: 2b6802d7f0c1
- arguments:
    faults: [9, 13, 16, 17, 21]
    test_from: 24
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: min-max, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.23125
      training ACC: 0.3829166666666667
      NMI: 0.23578225333443975
      ARI: 0.12138090167796801
      detection_rate: 0.5433333333333333
      confusion:
      - [0, 0, 0, 7, 138, 335]
      - [0, 66, 147, 108, 55, 104]
      - [0, 0, 0, 15, 119, 346]
      - [0, 0, 0, 0, 281, 199]
      - [0, 0, 0, 0, 368, 112]
    autoencoder + k-means:
      ACC: 0.3416666666666667
      training ACC: 0.34375
      NMI: 0.30721940287185645
      ARI: 0.08915697441898504
      detection_rate: 0.22666666666666666
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 143, 159, 45, 7, 126]
      - [0, 478, 2, 0, 0, 0]
      - [0, 299, 0, 0, 181, 0]
      - [0, 456, 0, 0, 24, 0]
    k-means:
      ACC: 0.2525
      training ACC: 0.28875
      NMI: 0.2190649110399606
      ARI: 0.07438916510309733
      detection_rate: 0.53375
      confusion:
      - [0, 0, 0, 0, 247, 233]
      - [0, 124, 156, 67, 45, 88]
      - [0, 0, 1, 0, 245, 234]
      - [0, 0, 0, 0, 276, 204]
      - [0, 0, 0, 0, 306, 174]
  twin: a8669302
  origin: a184c9e6
  checksum: ad61a7420527
- arguments:
    faults: [9, 13, 16, 17, 21]
    test_from: 8
    settings: {batch_size: 128, epochs: 7, filters: 8, gamma: 1.0, learning_rate: 0.1, momentum: 0.9,
      n_clusters: 5, n_components: 29, pretraining_epochs: 50, refresh_every: 1, relu_features: false,
      scaling: z-score, weight_decay: 0.0002}
    seed: 0
  result:
    DEC:
      ACC: 0.2825
      training ACC: 0.32208333333333333
      NMI: 0.20851808091491572
      ARI: 0.0482591910752646
      detection_rate: 0.17375
      confusion:
      - [0, 0, 0, 0, 0, 480]
      - [0, 67, 18, 51, 101, 243]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 180, 300]
      - [0, 0, 0, 0, 0, 480]
    autoencoder + k-means:
      ACC: 0.29541666666666666
      training ACC: 0.30916666666666665
      NMI: 0.17754847996995116
      ARI: 0.027086592676320118
      detection_rate: 0.12458333333333334
      confusion:
      - [0, 0, 0, 0, 0, 480]
      - [0, 43, 67, 6, 21, 343]
      - [0, 0, 0, 0, 0, 480]
      - [0, 0, 0, 0, 162, 318]
      - [0, 0, 0, 0, 0, 480]
    k-means:
      ACC: 0.2783333333333333
      training ACC: 0.32083333333333336
      NMI: 0.18878987670477473
      ARI: 0.029008671300984314
      detection_rate: 0.12708333333333333
      confusion:
      - [0, 480, 0, 0, 0, 0]
      - [0, 345, 18, 46, 12, 59]
      - [0, 480, 0, 0, 0, 0]
      - [0, 310, 0, 0, 170, 0]
      - [0, 480, 0, 0, 0, 0]
  twin: a8669302
  origin: a184c9e6
  checksum: bfe0939dcd78
twins:
  a8669302:
    settings:
      revision: 1
      step between rows: 1
      batch_size: 128
      epochs: [150, 7]
      filters: 8
      gamma: [0.1, 1.0]
      learning_rate: [0.1, 0.01]
      momentum: [0.99, 0.9]
      n_clusters: 5
      n_components: 29
      pretraining_epochs: 50
      random_state: 0
      refresh_every: [6, 1]
      relu_features: [true, false]
      scaling: [min-max, z-score]
      weight_decay: 0.0002
    scores: {}
    observed:
      readings: {size: 722.2427663439953, spread: 14.029677900898331, tolerance: 1.0e-06}
      loss: {size: 0.30385753683453237, spread: 0.0, tolerance: 0.005}
      clustering loss: {size: 0.05776853673160076, spread: 0.0, tolerance: 0.02}
      features: {size: 2.7753638345302614, spread: 0.9860596429184442, tolerance: 0.02}
      scores of k-means: {size: 0.5803789236554338, spread: 0.21681550763296092, tolerance: 1.0e-06}
origins:
  a184c9e6:
    date: '2027-01-05'
    commit: b88445e6a9
    versions: {python: 3.15.1, tepbook: 0.1.0, numba: 0.68.1, numpy: 2.5.5, pandas: 3.1.2, scikit-learn: 1.10.0,
      scipy: 1.18.1, torch: 2.16.0}
    hardware: 2 cores of AMD EPYC, Linux

calls:
- arguments: {plant: batadal, method: Boosting}
  result: {}
  twin: bb78c840
  origin: efac9714
  checksum: 44136fa355b3
- arguments: {plant: cranfield, method: Boosting}
  result: {false_alarms: 0.14536928487690504, detection: 0.5550964839631943, naming: 0.5550964839631943,
    useful_detection: 0.0, useful_naming: 0.0, seconds: 5.808375847999969}
  twin: bb78c840
  origin: efac9714
  checksum: 062a08695675
- arguments: {plant: etch, method: Boosting}
  result: {}
  twin: bb78c840
  origin: efac9714
  checksum: 44136fa355b3
- arguments: {plant: skab, method: Boosting}
  result: {false_alarms: 0.021035357302700283, detection: 0.8673648517805697, naming: 0.8673648517805697,
    useful_detection: 0.7570112787535668, useful_naming: 0.7570112787535668, seconds: 0.4317382539999812}
  twin: bb78c840
  origin: efac9714
  checksum: 866ce8d4ac75
- arguments: {plant: te_modes, method: Boosting}
  result: {false_alarms: 0.03194444444444444, detection: 0.9917658730158729, naming: 0.9905092592592594,
    useful_detection: 0.7723214285714286, useful_naming: 0.7710648148148149, seconds: 8.189959525999996}
  twin: bb78c840
  origin: efac9714
  checksum: 375e8dba824d
- arguments: {plant: wells_3w, method: Boosting}
  result: {false_alarms: 0.21759005302614737, detection: 0.9988684125444552, naming: 0.9930488199159393,
    useful_detection: 0.0, useful_naming: 0.0, seconds: 0.3971707250000236}
  twin: bb78c840
  origin: efac9714
  checksum: dd960a5f46c5
- arguments: {plant: batadal, method: CVA}
  result: {false_alarms: 0.9718557607739666, detection: 0.996662958843159, naming: null, useful_detection: 0.0,
    useful_naming: null, seconds: 0.2199519850000229}
  twin: 9b9aca59
  origin: efac9714
  checksum: 6778e1342f9b
- arguments: {plant: cranfield, method: CVA}
  result: {false_alarms: 0.0002512142019762184, detection: 0.23550105086860873, naming: 0.0, useful_detection: 0.23550105086860873,
    useful_naming: 0.0, seconds: 0.2779506260000062}
  twin: 9b9aca59
  origin: efac9714
  checksum: 8813f276232d
- arguments: {plant: etch, method: CVA}
  result: {false_alarms: 0.008762322015334063, detection: 0.10199125789218066, naming: null, useful_detection: 0.10199125789218066,
    useful_naming: null, seconds: 0.07635026600001993}
  twin: 9b9aca59
  origin: efac9714
  checksum: 03f2bb334088
- arguments: {plant: skab, method: CVA}
  result: {false_alarms: 0.0011934954497985976, detection: 0.5370989222919968, naming: 0.0, useful_detection: 0.5370989222919968,
    useful_naming: 0.0, seconds: 0.03855614800005469}
  twin: 9b9aca59
  origin: efac9714
  checksum: 63e381f41927
- arguments: {plant: te_modes, method: CVA}
  result: {false_alarms: 0.0, detection: 0.14246031746031745, naming: 0.0, useful_detection: 0.14246031746031745,
    useful_naming: 0.0, seconds: 0.3469543840000142}
  twin: 9b9aca59
  origin: efac9714
  checksum: 0a5caa20798c
- arguments: {plant: wells_3w, method: CVA}
  result: {false_alarms: 0.21411592612909125, detection: 0.11008729388942774, naming: 0.0, useful_detection: 0.0,
    useful_naming: 0.0, seconds: 0.025980705999984366}
  twin: 9b9aca59
  origin: efac9714
  checksum: 454c631b7b9a
- arguments: {plant: batadal, method: DEC}
  result: {}
  twin: 5128e668
  origin: f295ba3e
  checksum: 44136fa355b3
- arguments: {plant: cranfield, method: DEC}
  result: {false_alarms: 0.5401105342488696, detection: 0.7090898820357957, naming: 0.4172222182889544,
    useful_detection: 0.0, useful_naming: 0.0, seconds: 24.905402513}
  twin: 5128e668
  origin: f295ba3e
  checksum: bb0f354cc3e7
- arguments: {plant: etch, method: DEC}
  result: {}
  twin: 5128e668
  origin: f295ba3e
  checksum: 44136fa355b3
- arguments: {plant: skab, method: DEC}
  result: {false_alarms: 0.8609577800984634, detection: 0.7763151238751644, naming: 0.6067865569066975,
    useful_detection: 0.0, useful_naming: 0.0, seconds: 23.071317221999998}
  twin: 5128e668
  origin: f295ba3e
  checksum: 4a41a93cac99
- arguments: {plant: te_modes, method: DEC}
  result: {false_alarms: 1.0, detection: 0.9714285714285714, naming: 0.25238095238095243, useful_detection: 0.0,
    useful_naming: 0.0, seconds: 27.999049004}
  twin: 5128e668
  origin: f295ba3e
  checksum: a28516ec5b3d
- arguments: {plant: wells_3w, method: DEC}
  result: {false_alarms: 0.3810568659718413, detection: 0.9017135467183963, naming: 0.7000484966052376,
    useful_detection: 0.0, useful_naming: 0.0, seconds: 22.491224996}
  twin: 5128e668
  origin: f295ba3e
  checksum: c0ee256a6b09
- arguments: {plant: batadal, method: Diagnoser}
  result: {false_alarms: 0.004837291116974494, detection: 0.9187986651835373, naming: null, useful_detection: 0.9187986651835373,
    useful_naming: null, seconds: 1.539802868}
  twin: 7947b1a9
  origin: 6674e885
  checksum: 7a236772afca
- arguments: {plant: cranfield, method: Diagnoser}
  result: {false_alarms: 0.019008541282867192, detection: 0.6319164875898473, naming: 0.6298889489190485,
    useful_detection: 0.5418310747611754, useful_naming: 0.5398035360903766, seconds: 6.626896100000001}
  twin: 7947b1a9
  origin: 6674e885
  checksum: 9c8d0f4c0fec
- arguments: {plant: etch, method: Diagnoser}
  result: {false_alarms: 0.004381161007667032, detection: 0.41185041282175816, naming: null, useful_detection: 0.41185041282175816,
    useful_naming: null, seconds: 0.5737381310000003}
  twin: 7947b1a9
  origin: 6674e885
  checksum: dc4c0b2196ea
- arguments: {plant: skab, method: Diagnoser}
  result: {false_alarms: 0.006116664180217813, detection: 0.8725927433537388, naming: 0.5791178760418437,
    useful_detection: 0.8725927433537388, useful_naming: 0.5791178760418437, seconds: 1.756598598}
  twin: 7947b1a9
  origin: 6674e885
  checksum: 848eff91de77
- arguments: {plant: te_modes, method: Diagnoser}
  result: {false_alarms: 0.0006944444444444445, detection: 0.999537037037037, naming: 0.9946362433862433,
    useful_detection: 0.999537037037037, useful_naming: 0.9946362433862433, seconds: 8.848462109}
  twin: 7947b1a9
  origin: 6674e885
  checksum: 26742f200c08
- arguments: {plant: wells_3w, method: Diagnoser}
  result: {false_alarms: 0.029072956664838178, detection: 0.9913514387326221, naming: 0.936226964112512,
    useful_detection: 0.8006218720842403, useful_naming: 0.7454973974641302, seconds: 1.0567195110000007}
  twin: 7947b1a9
  origin: 6674e885
  checksum: 764695dc0dc7
- arguments: {plant: batadal, method: Forest}
  result: {}
  twin: 13a0f079
  origin: efac9714
  checksum: 44136fa355b3
- arguments: {plant: cranfield, method: Forest}
  result: {false_alarms: 0.035002512142019764, detection: 0.347380643184991, naming: 0.34722923126887323,
    useful_detection: 0.0973555217647934, useful_naming: 0.09720410984867561, seconds: 16.875608784000008}
  twin: 13a0f079
  origin: efac9714
  checksum: 855bc4c2bf31
- arguments: {plant: etch, method: Forest}
  result: {}
  twin: 13a0f079
  origin: efac9714
  checksum: 44136fa355b3
- arguments: {plant: skab, method: Forest}
  result: {false_alarms: 0.008503655079815008, detection: 0.8525551599173243, naming: 0.5842129807103309,
    useful_detection: 0.8525551599173243, useful_naming: 0.5842129807103309, seconds: 1.6648225139999795}
  twin: 13a0f079
  origin: efac9714
  checksum: 01df4ae687d9
- arguments: {plant: te_modes, method: Forest}
  result: {false_alarms: 0.049074074074074076, detection: 0.9946759259259259, naming: 0.9928571428571429,
    useful_detection: 0.6039351851851852, useful_naming: 0.6021164021164022, seconds: 19.660755947999974}
  twin: 13a0f079
  origin: efac9714
  checksum: 4b01967c0acb
- arguments: {plant: wells_3w, method: Forest}
  result: {false_alarms: 0.36569756811117204, detection: 0.9992725509214355, naming: 0.9951503394762367,
    useful_detection: 0.0, useful_naming: 0.0, seconds: 0.5944632270000056}
  twin: 13a0f079
  origin: efac9714
  checksum: e5f780f5c1a4
- arguments: {plant: batadal, method: GA-LVW}
  result: {}
  twin: e5fa7374
  origin: efac9714
  checksum: 44136fa355b3
- arguments: {plant: cranfield, method: GA-LVW}
  result: {false_alarms: 0.15407804387874727, detection: 0.6264352959979611, naming: 0.35619338702875586,
    useful_detection: 0.0, useful_naming: 0.0, seconds: 0.7401781820000002}
  twin: e5fa7374
  origin: f295ba3e
  checksum: 40a4b06a3f93
- arguments: {plant: etch, method: GA-LVW}
  result: {}
  twin: e5fa7374
  origin: f295ba3e
  checksum: 44136fa355b3
- arguments: {plant: skab, method: GA-LVW}
  result: {false_alarms: 0.040131284499477844, detection: 0.8399309191936357, naming: 0.3365154107897264,
    useful_detection: 0.5386180741988573, useful_naming: 0.035202565794948015, seconds: 0.22955003200000013}
  twin: e5fa7374
  origin: f295ba3e
  checksum: 2d1c3324a11d
- arguments: {plant: te_modes, method: GA-LVW}
  result: {false_alarms: 0.506712962962963, detection: 0.7615079365079366, naming: 0.5038822751322751,
    useful_detection: 0.0, useful_naming: 0.0, seconds: 0.9221468710000003}
  twin: e5fa7374
  origin: f295ba3e
  checksum: 537a21c5e318
- arguments: {plant: wells_3w, method: GA-LVW}
  result: {false_alarms: 0.1164746754434083, detection: 0.7050392381624195, naming: 0.7050392381624195,
    useful_detection: 0.0, useful_naming: 0.0, seconds: 0.12155807200000002}
  twin: e5fa7374
  origin: f295ba3e
  checksum: 2ceaa4f2b584
- arguments: {plant: batadal, method: LDA-SVM}
  result: {}
  twin: ca76e5e9
  origin: efac9714
  checksum: 44136fa355b3
- arguments: {plant: cranfield, method: LDA-SVM}
  result: {false_alarms: 0.0003349522693016245, detection: 0.29365448498741126, naming: 0.29365448498741126,
    useful_detection: 0.29365448498741126, useful_naming: 0.29365448498741126, seconds: 0.8237818660000471}
  twin: ca76e5e9
  origin: efac9714
  checksum: 549538d25c36
- arguments: {plant: etch, method: LDA-SVM}
  result: {}
  twin: ca76e5e9
  origin: efac9714
  checksum: 44136fa355b3
- arguments: {plant: skab, method: LDA-SVM}
  result: {false_alarms: 0.038490228256004774, detection: 0.8410406383256204, naming: 0.7985804447570908,
    useful_detection: 0.5561383557655726, useful_naming: 0.513678162197043, seconds: 0.998494930999982}
  twin: ca76e5e9
  origin: efac9714
  checksum: d8d22a49e8a5
- arguments: {plant: te_modes, method: LDA-SVM}
  result: {false_alarms: 0.3902777777777778, detection: 0.8869378306878305, naming: 0.8081018518518519,
    useful_detection: 0.0, useful_naming: 0.0, seconds: 1.9012957529999994}
  twin: ca76e5e9
  origin: efac9714
  checksum: 4c364d239292
- arguments: {plant: wells_3w, method: LDA-SVM}
  result: {false_alarms: 0.3483269336258914, detection: 0.9512682597066691, naming: 0.7405505099491521,
    useful_detection: 0.0, useful_naming: 0.0, seconds: 0.2289504450000095}
  twin: ca76e5e9
  origin: efac9714
  checksum: 7beaffc58809
- arguments: {plant: batadal, method: LRPD-MKSVM}
  result: {}
  twin: 1f04888a
  origin: efac9714
  checksum: 44136fa355b3
- arguments: {plant: cranfield, method: LRPD-MKSVM}
  result: {false_alarms: 0.967844582147044, detection: 0.9997659176029963, naming: 0.0, useful_detection: 0.0,
    useful_naming: 0.0, seconds: 4.423548209000046}
  twin: 1f04888a
  origin: efac9714
  checksum: 9c9e00f1f52f
- arguments: {plant: etch, method: LRPD-MKSVM}
  result: {}
  twin: 1f04888a
  origin: efac9714
  checksum: 44136fa355b3
- arguments: {plant: skab, method: LRPD-MKSVM}
  result: {false_alarms: 0.405937639862748, detection: 0.7683641127582133, naming: 0.0, useful_detection: 0.0,
    useful_naming: 0.0, seconds: 2.347925465000003}
  twin: 1f04888a
  origin: efac9714
  checksum: 293f6160602e
- arguments: {plant: te_modes, method: LRPD-MKSVM}
  result: {false_alarms: 0.40879629629629627, detection: 0.9862433862433864, naming: 0.0, useful_detection: 0.0,
    useful_naming: 0.0, seconds: 5.010146611}
  twin: 1f04888a
  origin: f295ba3e
  checksum: 762ec87b0fa8
- arguments: {plant: wells_3w, method: LRPD-MKSVM}
  result: {false_alarms: 0.9926860486377765, detection: 0.9992725509214355, naming: 0.0, useful_detection: 0.0,
    useful_naming: 0.0, seconds: 1.4555521999999996}
  twin: 1f04888a
  origin: efac9714
  checksum: edb1dee89069
- arguments: {plant: batadal, method: Nearest neighbours}
  result: {false_alarms: 0.010334212840809147, detection: 0.2413793103448276, naming: null, useful_detection: 0.23803718193673612,
    useful_naming: null, seconds: 0.2027627079999661}
  twin: 014d7a4e
  origin: efac9714
  checksum: 4ac70b4173e0
- arguments: {plant: cranfield, method: Nearest neighbours}
  result: {false_alarms: 0.005275498241500586, detection: 0.242240638958068, naming: 0.0, useful_detection: 0.242240638958068,
    useful_naming: 0.0, seconds: 0.6561434120000058}
  twin: 014d7a4e
  origin: efac9714
  checksum: 6b55b39ba574
- arguments: {plant: etch, method: Nearest neighbours}
  result: {false_alarms: 0.007119386637458927, detection: 0.16610004856726565, naming: null, useful_detection: 0.16610004856726565,
    useful_naming: null, seconds: 0.11314010000000962}
  twin: 014d7a4e
  origin: efac9714
  checksum: 7bf9b89b5766
- arguments: {plant: skab, method: Nearest neighbours}
  result: {false_alarms: 0.0013426823810234224, detection: 0.541622766630967, naming: 0.0, useful_detection: 0.541622766630967,
    useful_naming: 0.0, seconds: 0.21914724200001956}
  twin: 014d7a4e
  origin: efac9714
  checksum: 93714e38e94d
- arguments: {plant: te_modes, method: Nearest neighbours}
  result: {false_alarms: 0.0, detection: 0.1124867724867725, naming: 0.0, useful_detection: 0.1124867724867725,
    useful_naming: 0.0, seconds: 0.7990983749999714}
  twin: 014d7a4e
  origin: efac9714
  checksum: c355db8e4646
- arguments: {plant: wells_3w, method: Nearest neighbours}
  result: {false_alarms: 0.3141342110074968, detection: 0.33883549363665755, naming: 0.0, useful_detection: 0.0,
    useful_naming: 0.0, seconds: 0.059417553000002954}
  twin: 014d7a4e
  origin: efac9714
  checksum: e5389056e9e4
- arguments: {plant: batadal, method: PCA}
  result: {false_alarms: 0.007695690413368514, detection: 0.22914349276974416, naming: null, useful_detection: 0.22914349276974416,
    useful_naming: null, seconds: 0.06009716800002707}
  twin: ef80766a
  origin: efac9714
  checksum: 114f031631c6
- arguments: {plant: cranfield, method: PCA}
  result: {false_alarms: 0.0022609278177859655, detection: 0.2729874670347816, naming: 0.0, useful_detection: 0.2729874670347816,
    useful_naming: 0.0, seconds: 0.13175581999996666}
  twin: ef80766a
  origin: efac9714
  checksum: 04f9fd9a8187
- arguments: {plant: etch, method: PCA}
  result: {false_alarms: 0.004928806133625411, detection: 0.17047110247693054, naming: null, useful_detection: 0.17047110247693054,
    useful_naming: null, seconds: 0.03333348400002478}
  twin: ef80766a
  origin: efac9714
  checksum: 38ab2a8ddac4
- arguments: {plant: skab, method: PCA}
  result: {false_alarms: 0.009249589735939132, detection: 0.663571730616471, naming: 0.0, useful_detection: 0.663571730616471,
    useful_naming: 0.0, seconds: 0.027528048000021954}
  twin: ef80766a
  origin: efac9714
  checksum: 7265c2e366fc
- arguments: {plant: te_modes, method: PCA}
  result: {false_alarms: 0.001851851851851852, detection: 0.19678571428571429, naming: 0.0, useful_detection: 0.19678571428571429,
    useful_naming: 0.0, seconds: 0.1516999730000066}
  twin: ef80766a
  origin: efac9714
  checksum: 1ded984046c9
- arguments: {plant: wells_3w, method: PCA}
  result: {false_alarms: 0.35417809471567013, detection: 0.9093921758810217, naming: 0.0, useful_detection: 0.0,
    useful_naming: 0.0, seconds: 0.01942059599997492}
  twin: ef80766a
  origin: efac9714
  checksum: 8751e4e1b9d7
- arguments: {plant: batadal, method: PLSTM-CNN}
  result: {}
  twin: 2037d4ed
  origin: f295ba3e
  checksum: 44136fa355b3
- arguments: {plant: cranfield, method: PLSTM-CNN}
  result: {false_alarms: 0.2608440797186401, detection: 0.42592455769007814, naming: 0.40860764294789703,
    useful_detection: 0.0, useful_naming: 0.0, seconds: 19.523163587}
  twin: 2037d4ed
  origin: f295ba3e
  checksum: d4ac41e9ea19
- arguments: {plant: etch, method: PLSTM-CNN}
  result: {}
  twin: 2037d4ed
  origin: f295ba3e
  checksum: 44136fa355b3
- arguments: {plant: skab, method: PLSTM-CNN}
  result: {false_alarms: 0.1479934357750261, detection: 0.7843961555029502, naming: 0.5539871639325473,
    useful_detection: 0.0, useful_naming: 0.0, seconds: 12.323533528}
  twin: 2037d4ed
  origin: f295ba3e
  checksum: bcf46a6afac4
- arguments: {plant: te_modes, method: PLSTM-CNN}
  result: {false_alarms: 0.22175925925925927, detection: 0.925132275132275, naming: 0.8572751322751323,
    useful_detection: 0.0, useful_naming: 0.0, seconds: 32.080812572999996}
  twin: 2037d4ed
  origin: f295ba3e
  checksum: ccc2910af90c
- arguments: {plant: wells_3w, method: PLSTM-CNN}
  result: {false_alarms: 0.36332053391844943, detection: 0.9659715486582605, naming: 0.7596993210475267,
    useful_detection: 0.0, useful_naming: 0.0, seconds: 11.535674002}
  twin: 2037d4ed
  origin: f295ba3e
  checksum: 7d4b5acecf0d
- arguments: {plant: batadal, method: QDA}
  result: {}
  twin: 729fee25
  origin: efac9714
  checksum: 44136fa355b3
- arguments: {plant: cranfield, method: QDA}
  result: {false_alarms: 0.0, detection: 0.35473667965787387, naming: 0.32800213362059966, useful_detection: 0.35473667965787387,
    useful_naming: 0.32800213362059966, seconds: 0.17761026599998786}
  twin: 729fee25
  origin: efac9714
  checksum: 8b796ba47c7b
- arguments: {plant: etch, method: QDA}
  result: {}
  twin: 729fee25
  origin: efac9714
  checksum: 44136fa355b3
- arguments: {plant: skab, method: QDA}
  result: {false_alarms: 0.019543487990452038, detection: 0.6900753644723894, naming: 0.4748854910546679,
    useful_detection: 0.594640484567869, useful_naming: 0.3794506111501475, seconds: 0.029416269000023476}
  twin: 729fee25
  origin: efac9714
  checksum: 9fabf13633f6
- arguments: {plant: te_modes, method: QDA}
  result: {false_alarms: 0.044444444444444446, detection: 0.9858465608465607, naming: 0.9721230158730159,
    useful_detection: 0.6414021164021163, useful_naming: 0.6276785714285714, seconds: 0.322435970000015}
  twin: 729fee25
  origin: efac9714
  checksum: e1c71b7c68c7
- arguments: {plant: wells_3w, method: QDA}
  result: {false_alarms: 0.8412872554397514, detection: 0.9645974781765276, naming: 0.7841901066925315,
    useful_detection: 0.0, useful_naming: 0.0, seconds: 0.025762197000005926}
  twin: 729fee25
  origin: efac9714
  checksum: f24bd5599552
twins:
  bb78c840:
    settings:
      revision: 1
      hours and onset: [20, 4]
      test runs: 6
      memory: null
      verbose: false
      window: 20
      categorical_features: from_dtype
      class_weight: null
      early_stopping: false
      interaction_cst: null
      l2_regularization: 1
      learning_rate: 0.15
      loss: log_loss
      max_bins: 63
      max_depth: null
      max_features: 0.3
      max_iter: 60
      max_leaf_nodes: 12
      min_samples_leaf: 20
      monotonic_cst: null
      n_iter_no_change: 10
      random_state: 0
      scoring: loss
      tol: 1.0e-07
      validation_fraction: 0.1
      warm_start: false
    scores: {false_alarms: 0.0, detection: 0.866667, naming: 0.866667, useful_detection: 0.866667, useful_naming: 0.866667}
    observed:
      readings: {size: 706.4344602382441, spread: 3.8862355307109953, tolerance: 1.0e-06}
  9b9aca59:
    settings:
      revision: 1
      hours and onset: [20, 4]
      test runs: 6
      false_alarm_rate: 0.01
      lags: 3
      limits: held out
      n_states: 50
      ridge: 1.0e-06
    scores: {false_alarms: 0.0, detection: 0.983333, naming: 0.0, useful_detection: 0.983333, useful_naming: 0.0}
    observed:
      readings: {size: 706.4344602382441, spread: 3.8862355307109953, tolerance: 1.0e-06}
  5128e668:
    settings:
      revision: 1
      hours and onset: [20, 4]
      test runs: 6
      batch_size: 128
      epochs: 150
      filters: 8
      gamma: 0.1
      learning_rate: 0.1
      momentum: 0.9
      n_clusters: 3
      n_components: 29
      pretraining_epochs: 50
      random_state: [null, 0]
      refresh_every: 1
      relu_features: true
      scaling: min-max
      weight_decay: 0.0002
      rows clustered: 5000
    scores: {}
    observed:
      readings: {size: 706.4344602382441, spread: 3.8862355307109953, tolerance: 1.0e-06}
      loss: {size: 0.05457440694173177, spread: 0.0, tolerance: 0.25}
      clustering loss: {size: 0.006088052876293659, spread: 0.0, tolerance: 0.25}
  7947b1a9:
    settings:
      revision: 1
      hours and onset: [20, 4]
      test runs: 6
    scores: {false_alarms: 0.0, detection: 0.966667, naming: 0.966667, useful_detection: 0.966667, useful_naming: 0.966667}
    observed:
      calls on pulses: {size: 0.3944898865628625, spread: 0.31355882367040094, tolerance: 0.005}
      readings: {size: 706.4344602382441, spread: 3.8862355307109953, tolerance: 1.0e-06}
  13a0f079:
    settings:
      revision: 1
      hours and onset: [20, 4]
      test runs: 6
      memory: null
      verbose: false
      window: 20
      bootstrap: true
      categorical_features: null
      ccp_alpha: 0.0
      class_weight: null
      criterion: gini
      max_depth: null
      max_features: sqrt
      max_leaf_nodes: null
      max_samples: null
      min_impurity_decrease: 0.0
      min_samples_leaf: 3
      min_samples_split: 2
      min_weight_fraction_leaf: 0.0
      monotonic_cst: null
      n_estimators: 60
      oob_score: false
      random_state: 0
      warm_start: false
    scores: {false_alarms: 0.0, detection: 0.983333, naming: 0.983333, useful_detection: 0.983333, useful_naming: 0.983333}
    observed:
      readings: {size: 706.4344602382441, spread: 3.8862355307109953, tolerance: 1.0e-06}
  e5fa7374:
    settings:
      revision: 1
      hours and onset: [20, 4]
      test runs: 6
      memory: null
      verbose: false
      copy: true
      with_mean: true
      with_std: true
      crossover: tails
      crossover_rate: 0.8
      elitism: 0
      priors: null
      var_smoothing: 1.0e-09
      mutation_rate: 0.1
      n_iter: 50
      population: 10
      random_state: 0
      restart_after: null
      scoring: null
      rows searched: 4000
    scores: {false_alarms: 0.0, detection: 0.966667, naming: 0.966667, useful_detection: 0.966667, useful_naming: 0.966667}
    observed:
      readings: {size: 706.4344602382441, spread: 3.8862355307109953, tolerance: 1.0e-06}
  ca76e5e9:
    settings:
      revision: 1
      hours and onset: [20, 4]
      test runs: 6
      C: 4.7
      coef0: 0.0
      degree: 3
      gamma: auto
      kernel: rbf
      length: within
      max_samples: 8000
      n_components: null
      random_state: 0
    scores: {false_alarms: 0.0, detection: 0.983333, naming: 0.983333, useful_detection: 0.983333, useful_naming: 0.983333}
    observed:
      readings: {size: 706.4344602382441, spread: 3.8862355307109953, tolerance: 1.0e-06}
  1f04888a:
    settings:
      revision: 1
      hours and onset: [20, 4]
      test runs: 6
      memory: null
      verbose: false
      formula: relative
      max_samples: [5000, 4000]
      n_neighbors: 30
      normal: 0
      random_state: 0
      copy: true
      with_mean: true
      with_std: true
      C: 1.0
      coef0: 1.0
      degree: 1
      gamma: null
      r: 0.5
    scores: {false_alarms: 0.0, detection: 0.983333, naming: 0.0, useful_detection: 0.983333, useful_naming: 0.0}
    observed:
      readings: {size: 706.4344602382441, spread: 3.8862355307109953, tolerance: 1.0e-06}
  014d7a4e:
    settings:
      revision: 1
      hours and onset: [20, 4]
      test runs: 6
    scores: {false_alarms: 0.0, detection: 0.983333, naming: 0.0, useful_detection: 0.983333, useful_naming: 0.0}
    observed:
      readings: {size: 706.4344602382441, spread: 3.8862355307109953, tolerance: 1.0e-06}
  ef80766a:
    settings:
      revision: 1
      hours and onset: [20, 4]
      test runs: 6
      false_alarm_rate: 0.01
      lags: 0
      limits: held out
      n_components: 0.9
    scores: {false_alarms: 0.016667, detection: 0.983333, naming: 0.0, useful_detection: 0.916667, useful_naming: 0.0}
    observed:
      readings: {size: 706.4344602382441, spread: 3.8862355307109953, tolerance: 1.0e-06}
  2037d4ed:
    settings:
      revision: 1
      hours and onset: [20, 4]
      test runs: 6
      rows for the network: 4000
      memory: null
      verbose: false
      max_samples: 1000
      random_state: 0
      start: 0
      batch_size: 256
      depth: 2
      dropout: 0.8
      epochs: 100
      filters: 32
      learning_rate: 0.002
      pooling: true
      residual: true
      scale: true
      stepwise: false
      units: 16
    scores: {}
    observed:
      readings: {size: 706.4344602382441, spread: 3.8862355307109953, tolerance: 1.0e-06}
  729fee25:
    settings:
      revision: 1
      hours and onset: [20, 4]
      test runs: 6
      memory: null
      verbose: false
      copy: true
      with_mean: true
      with_std: true
      covariance_estimator: null
      priors: null
      reg_param: 0.0001
      shrinkage: null
      solver: svd
      store_covariance: false
      tol: 0
    scores: {false_alarms: 0.0, detection: 0.966667, naming: 0.966667, useful_detection: 0.966667, useful_naming: 0.966667}
    observed:
      readings: {size: 706.4344602382441, spread: 3.8862355307109953, tolerance: 1.0e-06}
origins:
  efac9714:
    date: '2027-01-08'
    commit: 1c7b2d8c9f
    versions: {python: 3.15.1, tepbook: 0.1.0, numba: 0.68.1, numpy: 2.5.5, pandas: 3.1.2, scikit-learn: 1.10.0,
      scipy: 1.18.1, torch: 2.16.0}
    hardware: 2 cores of AMD EPYC, Linux
  f295ba3e:
    date: '2027-01-08'
    commit: 24d992e46c
    versions: {python: 3.15.1, tepbook: 0.1.0, numba: 0.68.1, numpy: 2.5.5, pandas: 3.1.2, scikit-learn: 1.10.0,
      scipy: 1.18.1, torch: 2.16.0}
    hardware: 2 cores of AMD EPYC, Linux
  6674e885:
    date: '2027-01-08'
    commit: 6193b9d986
    versions: {python: 3.15.1, tepbook: 0.1.0, numba: 0.68.1, numpy: 2.5.5, pandas: 3.1.2, scikit-learn: 1.10.0,
      scipy: 1.18.1, torch: 2.16.0}
    hardware: 2 cores of AMD EPYC, Linux

calls:
- arguments: {method: 2-D CNN, track: diagnosis}
  result:
    setting: {normal__whiten: true, net__window: 32, net__epochs: 8, net__learning_rate: 0.003, net__filters: 64}
    trials:
    - setting: {normal__whiten: true, net__window: 16, net__epochs: 8, net__learning_rate: 0.003, net__filters: 32}
      worth: 0.7669
    - setting: {normal__whiten: false, net__window: 16, net__epochs: 8, net__learning_rate: 0.003, net__filters: 32}
      worth: 0.7444
    - setting: {normal__whiten: true, net__window: 32, net__epochs: 8, net__learning_rate: 0.003, net__filters: 32}
      worth: 0.779
    - setting: {normal__whiten: true, net__window: 64, net__epochs: 8, net__learning_rate: 0.003, net__filters: 32}
      worth: 0.7621
    - setting: {normal__whiten: true, net__window: 32, net__epochs: 16, net__learning_rate: 0.003, net__filters: 32}
      worth: 0.7754
    - setting: {normal__whiten: true, net__window: 32, net__epochs: 4, net__learning_rate: 0.003, net__filters: 32}
      worth: 0.7788
    - setting: {normal__whiten: true, net__window: 32, net__epochs: 8, net__learning_rate: 0.01, net__filters: 32}
      worth: 0.7795
    - setting: {normal__whiten: true, net__window: 32, net__epochs: 8, net__learning_rate: 0.001, net__filters: 32}
      worth: 0.771
    - setting: {normal__whiten: true, net__window: 32, net__epochs: 8, net__learning_rate: 0.003, net__filters: 64}
      worth: 0.7845
    - setting: {normal__whiten: true, net__window: 32, net__epochs: 8, net__learning_rate: 0.003, net__filters: 128}
      worth: 0.7743
  twin: 5e60e133
  origin: 3b043d9b
  checksum: ce65252abf08
- arguments: {method: Always normal, track: diagnosis}
  result:
    setting: {}
    trials: []
  twin: 1555cc07
  origin: 3b043d9b
  checksum: 59ef851bc7ba
- arguments: {method: Autoencoder, track: detection}
  result:
    setting: {normal__whiten: true, net__window: 1, net__epochs: 4, net__bottleneck: 8}
    trials:
    - setting: {normal__whiten: true, net__window: 2, net__epochs: 16, net__bottleneck: 8}
      worth: 0.7882
    - setting: {normal__whiten: false, net__window: 2, net__epochs: 16, net__bottleneck: 8}
      worth: 0.7363
    - setting: {normal__whiten: true, net__window: 4, net__epochs: 16, net__bottleneck: 8}
      worth: 0.7838
    - setting: {normal__whiten: true, net__window: 1, net__epochs: 16, net__bottleneck: 8}
      worth: 0.8131
    - setting: {normal__whiten: true, net__window: 1, net__epochs: 32, net__bottleneck: 8}
      worth: 0.8129
    - setting: {normal__whiten: true, net__window: 1, net__epochs: 8, net__bottleneck: 8}
      worth: 0.8163
    - setting: {normal__whiten: true, net__window: 1, net__epochs: 4, net__bottleneck: 8}
      worth: 0.8191
    - setting: {normal__whiten: true, net__window: 1, net__epochs: 2, net__bottleneck: 8}
      worth: 0.8163
    - setting: {normal__whiten: true, net__window: 1, net__epochs: 4, net__bottleneck: 16}
      worth: 0.7998
    - setting: {normal__whiten: true, net__window: 1, net__epochs: 4, net__bottleneck: 4}
      worth: 0.8198
  twin: da6dd68b
  origin: 3b043d9b
  checksum: 3e6f21792b18
- arguments: {method: Boosting, track: diagnosis}
  result:
    setting: {normal__whiten: true, windows__window: 64, trees__max_leaf_nodes: 12, trees__max_iter: 30}
    trials:
    - setting: {normal__whiten: true, windows__window: 32, trees__max_leaf_nodes: 12, trees__max_iter: 60}
      worth: 0.7877
    - setting: {normal__whiten: false, windows__window: 32, trees__max_leaf_nodes: 12, trees__max_iter: 60}
      worth: 0.7563
    - setting: {normal__whiten: true, windows__window: 64, trees__max_leaf_nodes: 12, trees__max_iter: 60}
      worth: 0.7926
    - setting: {normal__whiten: true, windows__window: 128, trees__max_leaf_nodes: 12, trees__max_iter: 60}
      worth: 0.7481
    - setting: {normal__whiten: true, windows__window: 64, trees__max_leaf_nodes: 24, trees__max_iter: 60}
      worth: 0.7786
    - setting: {normal__whiten: true, windows__window: 64, trees__max_leaf_nodes: 6, trees__max_iter: 60}
      worth: 0.7701
    - setting: {normal__whiten: true, windows__window: 64, trees__max_leaf_nodes: 12, trees__max_iter: 120}
      worth: 0.7782
    - setting: {normal__whiten: true, windows__window: 64, trees__max_leaf_nodes: 12, trees__max_iter: 30}
      worth: 0.795
    - setting: {normal__whiten: true, windows__window: 64, trees__max_leaf_nodes: 12, trees__max_iter: 15}
      worth: 0.7895
  twin: '74720073'
  origin: 1fd4b237
  checksum: 9535d58ad8b6
- arguments: {method: CVA, track: detection}
  result:
    setting: {lags: 3, n_states: 45}
    trials:
    - setting: {lags: 3, n_states: 30}
      worth: 0.804
    - setting: {lags: 5, n_states: 30}
      worth: 0.804
    - setting: {lags: 2, n_states: 30}
      worth: 0.8054
    - setting: {lags: 3, n_states: 45}
      worth: 0.8061
    - setting: {lags: 3, n_states: 90}
      worth: 0.8039
  twin: b7fa341f
  origin: 3b043d9b
  checksum: 7044e8bef6c1
- arguments: {method: DEC, track: diagnosis}
  result:
    setting: {normal__whiten: true, named__estimator__n_clusters: 58}
    trials:
    - setting: {normal__whiten: true, named__estimator__n_clusters: 29}
      worth: 0.5619
    - setting: {normal__whiten: false, named__estimator__n_clusters: 29}
      worth: 0.5492
    - setting: {normal__whiten: true, named__estimator__n_clusters: 58}
      worth: 0.6596
    - setting: {normal__whiten: true, named__estimator__n_clusters: 116}
      worth: 0.5892
  twin: e5be8e22
  origin: 3b043d9b
  checksum: 99575c8e4875
- arguments: {method: Dynamic PCA, track: detection}
  result:
    setting: {n_components: 0.9999, lags: 2}
    trials:
    - setting: {n_components: 0.9, lags: 2}
      worth: 0.7585
    - setting: {n_components: 0.97, lags: 2}
      worth: 0.7942
    - setting: {n_components: 0.99, lags: 2}
      worth: 0.8026
    - setting: {n_components: 0.999, lags: 2}
      worth: 0.8137
    - setting: {n_components: 0.9999, lags: 2}
      worth: 0.8232
    - setting: {n_components: 0.99999, lags: 2}
      worth: 0.8101
    - setting: {n_components: 0.9999, lags: 3}
      worth: 0.8169
    - setting: {n_components: 0.9999, lags: 1}
      worth: 0.8164
  twin: 0a0a0f42
  origin: '16615221'
  checksum: 1f5c92feab3f
- arguments: {method: GA-LVW, track: diagnosis}
  result:
    setting: {search__classifier: SVM, normal__whiten: true, search__n_iter: 135}
    trials:
    - setting: {search__classifier: SVM, normal__whiten: true, search__n_iter: 15}
      worth: 0.7945
    - setting: {search__classifier: k-NN, normal__whiten: true, search__n_iter: 15}
      worth: 0.6647
    - setting: {search__classifier: naive Bayes, normal__whiten: true, search__n_iter: 15}
      worth: 0.7104
    - setting: {search__classifier: SVM, normal__whiten: false, search__n_iter: 15}
      worth: 0.7532
    - setting: {search__classifier: SVM, normal__whiten: true, search__n_iter: 45}
      worth: 0.797
    - setting: {search__classifier: SVM, normal__whiten: true, search__n_iter: 135}
      worth: 0.8074
    - setting: {search__classifier: SVM, normal__whiten: true, search__n_iter: 405}
      worth: 0.803
  twin: 096ada7a
  origin: 724fd958
  checksum: 233d6afcab0d
- arguments: {method: Isolation forest, track: detection}
  result:
    setting: {normal__whiten: true, windows__window: 8, forest__max_samples: 8000}
    trials:
    - setting: {normal__whiten: true, windows__window: 8, forest__max_samples: 1024}
      worth: 0.7784
    - setting: {normal__whiten: false, windows__window: 8, forest__max_samples: 1024}
      worth: 0.6392
    - setting: {normal__whiten: true, windows__window: 16, forest__max_samples: 1024}
      worth: 0.764
    - setting: {normal__whiten: true, windows__window: 4, forest__max_samples: 1024}
      worth: 0.7765
    - setting: {normal__whiten: true, windows__window: 8, forest__max_samples: 4096}
      worth: 0.8025
    - setting: {normal__whiten: true, windows__window: 8, forest__max_samples: 8000}
      worth: 0.8153
  twin: 3f929186
  origin: 3b043d9b
  checksum: c1dca014be5b
- arguments: {method: LDA-SVM, track: diagnosis}
  result:
    setting: {svm__C: 100, svm__gamma: 0.03}
    trials:
    - setting: {svm__C: 10, svm__gamma: 0.01}
      worth: 0.7541
    - setting: {svm__C: 100, svm__gamma: 0.01}
      worth: 0.7671
    - setting: {svm__C: 1000.0, svm__gamma: 0.01}
      worth: 0.7688
    - setting: {svm__C: 100, svm__gamma: 0.03}
      worth: 0.7733
    - setting: {svm__C: 100, svm__gamma: 0.1}
      worth: 0.7428
  twin: 85cfbe51
  origin: 3b043d9b
  checksum: 40932442ec6f
- arguments: {method: LRPD-MKSVM, track: diagnosis}
  result:
    setting: {lrpd__formula: relative, svm__C: 0.1, svm__r: 0.5}
    trials:
    - setting: {lrpd__formula: relative, svm__C: 10, svm__r: 0.5}
      worth: 0.721
    - setting: {lrpd__formula: density, svm__C: 10, svm__r: 0.5}
      worth: 0.7124
    - setting: {lrpd__formula: z-score, svm__C: 10, svm__r: 0.5}
      worth: 0.0
    - setting: {lrpd__formula: relative, svm__C: 100, svm__r: 0.5}
      worth: 0.7134
    - setting: {lrpd__formula: relative, svm__C: 1, svm__r: 0.5}
      worth: 0.7361
    - setting: {lrpd__formula: relative, svm__C: 0.1, svm__r: 0.5}
      worth: 0.7475
    - setting: {lrpd__formula: relative, svm__C: 0.01, svm__r: 0.5}
      worth: 0.7487
    - setting: {lrpd__formula: relative, svm__C: 0.1, svm__r: 0.9}
      worth: 0.7431
    - setting: {lrpd__formula: relative, svm__C: 0.1, svm__r: 0.1}
      worth: 0.7485
  twin: 2c7c851b
  origin: 3b043d9b
  checksum: 5a99c23f720d
- arguments: {method: LSTM-FCN, track: diagnosis}
  result:
    setting: {normal__whiten: false, net__window: 8, net__epochs: 8, net__learning_rate: 0.003, net__filters: 32}
    trials:
    - setting: {normal__whiten: true, net__window: 16, net__epochs: 8, net__learning_rate: 0.003, net__filters: 32}
      worth: 0.7657
    - setting: {normal__whiten: false, net__window: 16, net__epochs: 8, net__learning_rate: 0.003, net__filters: 32}
      worth: 0.7783
    - setting: {normal__whiten: false, net__window: 32, net__epochs: 8, net__learning_rate: 0.003, net__filters: 32}
      worth: 0.7661
    - setting: {normal__whiten: false, net__window: 8, net__epochs: 8, net__learning_rate: 0.003, net__filters: 32}
      worth: 0.7978
    - setting: {normal__whiten: false, net__window: 4, net__epochs: 8, net__learning_rate: 0.003, net__filters: 32}
      worth: 0.77
    - setting: {normal__whiten: false, net__window: 8, net__epochs: 16, net__learning_rate: 0.003, net__filters: 32}
      worth: 0.7932
    - setting: {normal__whiten: false, net__window: 8, net__epochs: 4, net__learning_rate: 0.003, net__filters: 32}
      worth: 0.7953
    - setting: {normal__whiten: false, net__window: 8, net__epochs: 8, net__learning_rate: 0.01, net__filters: 32}
      worth: 0.7836
    - setting: {normal__whiten: false, net__window: 8, net__epochs: 8, net__learning_rate: 0.001, net__filters: 32}
      worth: 0.7887
    - setting: {normal__whiten: false, net__window: 8, net__epochs: 8, net__learning_rate: 0.003, net__filters: 64}
      worth: 0.796
    - setting: {normal__whiten: false, net__window: 8, net__epochs: 8, net__learning_rate: 0.003, net__filters: 16}
      worth: 0.7721
  twin: f9e98196
  origin: 1fd4b237
  checksum: b29849ff46a5
- arguments: {method: PCA, track: detection}
  result:
    setting: {n_components: 0.999}
    trials:
    - setting: {n_components: 0.9}
      worth: 0.7717
    - setting: {n_components: 0.97}
      worth: 0.7964
    - setting: {n_components: 0.99}
      worth: 0.8248
    - setting: {n_components: 0.999}
      worth: 0.8441
    - setting: {n_components: 0.9999}
      worth: 0.8278
  twin: 70088cb1
  origin: '16615221'
  checksum: c6f0019ea8c3
- arguments: {method: PLSTM-CNN, track: diagnosis}
  result:
    setting: {normal__whiten: true, net__epochs: 32, net__learning_rate: 0.003, net__dropout: 0.97}
    trials:
    - setting: {normal__whiten: true, net__epochs: 16, net__learning_rate: 0.003, net__dropout: 0.8}
      worth: 0.7425
    - setting: {normal__whiten: false, net__epochs: 16, net__learning_rate: 0.003, net__dropout: 0.8}
      worth: 0.7374
    - setting: {normal__whiten: true, net__epochs: 32, net__learning_rate: 0.003, net__dropout: 0.8}
      worth: 0.746
    - setting: {normal__whiten: true, net__epochs: 64, net__learning_rate: 0.003, net__dropout: 0.8}
      worth: 0.7458
    - setting: {normal__whiten: true, net__epochs: 32, net__learning_rate: 0.01, net__dropout: 0.8}
      worth: 0.7451
    - setting: {normal__whiten: true, net__epochs: 32, net__learning_rate: 0.001, net__dropout: 0.8}
      worth: 0.7419
    - setting: {normal__whiten: true, net__epochs: 32, net__learning_rate: 0.003, net__dropout: 0.9}
      worth: 0.762
    - setting: {normal__whiten: true, net__epochs: 32, net__learning_rate: 0.003, net__dropout: 0.97}
      worth: 0.7646
    - setting: {normal__whiten: true, net__epochs: 32, net__learning_rate: 0.003, net__dropout: 1.0}
      worth: 0.7645
  twin: d8d2f785
  origin: 724fd958
  checksum: 9c9314af1cb4
- arguments: {method: QDA, track: diagnosis}
  result:
    setting: {qda__reg_param: 1.0e-06}
    trials:
    - setting: {qda__reg_param: 1.0e-06}
      worth: 0.7419
    - setting: {qda__reg_param: 1.0e-05}
      worth: 0.7419
    - setting: {qda__reg_param: 1.0e-07}
      worth: 0.742
  twin: 8369b55f
  origin: 3b043d9b
  checksum: 779dff055dc2
- arguments: {method: TCN, track: diagnosis}
  result:
    setting: {normal__whiten: false, net__window: 8, net__epochs: 8, net__learning_rate: 0.003, net__filters: 64}
    trials:
    - setting: {normal__whiten: true, net__window: 16, net__epochs: 8, net__learning_rate: 0.003, net__filters: 64}
      worth: 0.7763
    - setting: {normal__whiten: false, net__window: 16, net__epochs: 8, net__learning_rate: 0.003, net__filters: 64}
      worth: 0.78
    - setting: {normal__whiten: false, net__window: 32, net__epochs: 8, net__learning_rate: 0.003, net__filters: 64}
      worth: 0.7806
    - setting: {normal__whiten: false, net__window: 8, net__epochs: 8, net__learning_rate: 0.003, net__filters: 64}
      worth: 0.7909
    - setting: {normal__whiten: false, net__window: 4, net__epochs: 8, net__learning_rate: 0.003, net__filters: 64}
      worth: 0.7602
    - setting: {normal__whiten: false, net__window: 8, net__epochs: 16, net__learning_rate: 0.003, net__filters: 64}
      worth: 0.7803
    - setting: {normal__whiten: false, net__window: 8, net__epochs: 4, net__learning_rate: 0.003, net__filters: 64}
      worth: 0.751
    - setting: {normal__whiten: false, net__window: 8, net__epochs: 8, net__learning_rate: 0.01, net__filters: 64}
      worth: 0.7928
    - setting: {normal__whiten: false, net__window: 8, net__epochs: 8, net__learning_rate: 0.001, net__filters: 64}
      worth: 0.7592
    - setting: {normal__whiten: false, net__window: 8, net__epochs: 8, net__learning_rate: 0.003, net__filters: 128}
      worth: 0.7829
    - setting: {normal__whiten: false, net__window: 8, net__epochs: 8, net__learning_rate: 0.003, net__filters: 32}
      worth: 0.7617
  twin: 8b85334f
  origin: 1fd4b237
  checksum: 05cc4438b914
twins:
  5e60e133:
    settings:
      revision: 1
      training runs: 4
      faults: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
        25, 26, 27, 28]
      hours and onsets: [20, 2, 8]
      ladder of normal__whiten: [false, true]
      ladder of net__window: [2, 4, 8, 16, 32, 64, 128, 256]
      ladder of net__epochs: [1, 2, 4, 8, 16, 32, 64, 128]
      ladder of net__learning_rate: [0.0001, 0.0003, 0.001, 0.003, 0.01, 0.03]
      ladder of net__filters: [8, 16, 32, 64, 128, 256, 512]
      memory: null
      verbose: false
      normal: 0
      whiten: true
      anneal: true
      batch_size: 256
      dropout: 0.2
      epochs: 8
      filters: 32
      learning_rate: 0.003
      random_state: 0
      scale: false
      window: 16
    scores: {}
    observed:
      readings: {size: 706.9585408606308, spread: 2.64789003239402, tolerance: 1.0e-06}
      probabilities: {size: 0.2504903506903151, spread: 0.10619572198887617, tolerance: 0.02}
  1555cc07:
    settings:
      revision: 1
      training runs: 4
      faults: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
        25, 26, 27, 28]
    scores: {}
    observed: {}
  da6dd68b:
    settings:
      revision: 1
      training runs: 4
      faults: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
        25, 26, 27, 28]
      hours and onsets: [20, 2, 8]
      ladder of normal__whiten: [false, true]
      ladder of net__window: [1, 2, 4, 8, 16, 32, 64, 128, 256]
      ladder of net__epochs: [1, 2, 4, 8, 16, 32, 64, 128]
      ladder of net__bottleneck: [1, 2, 4, 8, 16, 32, 64]
      memory: null
      verbose: false
      normal: 0
      whiten: true
      bottleneck: 8
      epochs: 16
      false_alarm_rate: 0.01
      hidden: 64
      learning_rate: 0.003
      random_state: 0
      window: 2
    scores: {}
    observed:
      readings: {size: 706.8123755853405, spread: 2.180532413697073, tolerance: 1.0e-06}
      scores: {size: 5.408697058785392, spread: 5.437592949064087, tolerance: 0.02}
  '74720073':
    settings:
      revision: 1
      training runs: 4
      faults: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
        25, 26, 27, 28]
      hours and onsets: [20, 2, 8]
      ladder of normal__whiten: [false, true]
      ladder of windows__window: [2, 4, 8, 16, 32, 64, 128, 256]
      ladder of trees__max_leaf_nodes: [2, 3, 6, 12, 24, 48]
      ladder of trees__max_iter: [15, 30, 60, 120, 240]
      memory: null
      verbose: false
      normal: 0
      whiten: true
      window: 32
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
    scores: {setting / normal__whiten: 1.0, setting / windows__window: 32.0, setting / trees__max_leaf_nodes: 12.0,
      setting / trees__max_iter: 60.0, trials / setting / normal__whiten: 1.0, trials / setting / windows__window: 32.0,
      trials / setting / trees__max_leaf_nodes: 12.0, trials / setting / trees__max_iter: 60.0, trials / worth: 0.585}
    observed:
      readings: {size: 706.9585408606308, spread: 2.64789003239402, tolerance: 1.0e-06}
      probabilities: {size: 0.2501823340812559, spread: 0.09811164839193755, tolerance: 0.02}
  b7fa341f:
    settings:
      revision: 1
      training runs: 4
      faults: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
        25, 26, 27, 28]
      hours and onsets: [20, 2, 8]
      ladder of lags: [1, 2, 3, 5, 8, 13, 21]
      ladder of n_states: [2, 5, 15, 30, 45, 90]
      false_alarm_rate: 0.01
      lags: 3
      limits: held out
      n_states: 30
      ridge: 1.0e-06
    scores: {setting / lags: 3.0, setting / n_states: 30.0, trials / setting / lags: 3.0, trials / setting / n_states: 30.0,
      trials / worth: 0.9707}
    observed:
      readings: {size: 706.8123755853405, spread: 2.180532413697073, tolerance: 1.0e-06}
      scores: {size: 26.79050970815238, spread: 36.33801730294036, tolerance: 0.02}
  e5be8e22:
    settings:
      revision: 1
      training runs: 4
      faults: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
        25, 26, 27, 28]
      hours and onsets: [20, 2, 8]
      ladder of normal__whiten: [false, true]
      ladder of named__estimator__n_clusters: [29, 58, 116, 232, 464]
      memory: null
      verbose: false
      normal: 0
      whiten: true
      batch_size: 128
      epochs: 150
      filters: 8
      gamma: 0.1
      learning_rate: 0.1
      momentum: 0.9
      n_clusters: 29
      n_components: 29
      pretraining_epochs: 50
      random_state: [null, 0]
      refresh_every: 1
      relu_features: true
      scaling: z-score
      weight_decay: 0.0002
      rows clustered: 5000
    scores: {}
    observed:
      readings: {size: 706.9585408606308, spread: 2.64789003239402, tolerance: 1.0e-06}
      loss: {size: 0.5676604167069539, spread: 0.0, tolerance: 0.25}
      clustering loss: {size: 0.020065750926733017, spread: 0.0, tolerance: 0.25}
  0a0a0f42:
    settings:
      revision: 1
      training runs: 4
      faults: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
        25, 26, 27, 28]
      hours and onsets: [20, 2, 8]
      ladder of n_components: [0.1, 0.3, 0.5, 0.7, 0.9, 0.97, 0.99, 0.999, 0.9999, 0.99999, 0.999999,
        0.9999999, 0.99999999, 0.999999999]
      ladder of lags: [1, 2, 3, 5, 8, 13, 21]
      false_alarm_rate: 0.01
      lags: 2
      limits: held out
      n_components: 0.9
    scores: {setting / n_components: 0.9, setting / lags: 2.0, trials / setting / n_components: 0.9, trials / setting / lags: 2.0,
      trials / worth: 0.9737}
    observed:
      readings: {size: 706.8123755853405, spread: 2.180532413697073, tolerance: 1.0e-06}
      scores: {size: 22.87104963325351, spread: 27.460648272239556, tolerance: 0.02}
  096ada7a:
    settings:
      revision: 1
      training runs: 4
      faults: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
        25, 26, 27, 28]
      hours and onsets: [20, 2, 8]
      ladder of search__classifier: [SVM, k-NN, naive Bayes]
      ladder of normal__whiten: [false, true]
      ladder of search__n_iter: [2, 5, 15, 45, 135, 405]
      memory: null
      verbose: false
      normal: 0
      whiten: true
      classifier: SVM
      n_iter: 15
      SVM rows: [1500, 8000]
      rows searched: 4000
    scores: {setting / normal__whiten: 1.0, setting / search__n_iter: 15.0, trials / setting / normal__whiten: 1.0,
      trials / setting / search__n_iter: 15.0, trials / worth: 0.907, setting / search__classifier (words): 8a04738dd446,
      trials / setting / search__classifier (words): 8a04738dd446}
    observed:
      readings: {size: 706.9585408606308, spread: 2.64789003239402, tolerance: 1.0e-06}
  3f929186:
    settings:
      revision: 1
      training runs: 4
      faults: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
        25, 26, 27, 28]
      hours and onsets: [20, 2, 8]
      ladder of normal__whiten: [false, true]
      ladder of windows__window: [2, 4, 8, 16, 32, 64, 128, 256]
      ladder of forest__max_samples: [64, 256, 1024, 4096, 8000]
      memory: null
      verbose: false
      normal: 0
      whiten: true
      window: 8
      bootstrap: false
      contamination: auto
      max_features: 1.0
      max_samples: 1024
      n_estimators: 100
      random_state: 0
      warm_start: false
    scores: {setting / normal__whiten: 1.0, setting / windows__window: 8.0, setting / forest__max_samples: 1024.0,
      trials / setting / normal__whiten: 1.0, trials / setting / windows__window: 8.0, trials / setting / forest__max_samples: 1024.0,
      trials / worth: 0.9211}
    observed:
      readings: {size: 706.8123755853405, spread: 2.180532413697073, tolerance: 1.0e-06}
      scores: {size: 0.5127067120891422, spread: 0.039611508159328436, tolerance: 0.02}
  85cfbe51:
    settings:
      revision: 1
      training runs: 4
      faults: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
        25, 26, 27, 28]
      hours and onsets: [20, 2, 8]
      ladder of svm__C: [0.01, 0.1, 1, 10, 100, 1000.0, 10000.0]
      ladder of svm__gamma: [0.0001, 0.0003, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1.0]
      memory: null
      verbose: false
      normal: 0
      whiten: true
      C: 10
      coef0: 0.0
      degree: 3
      gamma: 0.01
      kernel: rbf
      length: within
      max_samples: 8000
      n_components: null
      random_state: 0
    scores: {setting / svm__C: 10.0, setting / svm__gamma: 0.01, trials / setting / svm__C: 10.0, trials / setting / svm__gamma: 0.01,
      trials / worth: 0.5998}
    observed:
      readings: {size: 706.9585408606308, spread: 2.64789003239402, tolerance: 1.0e-06}
  2c7c851b:
    settings:
      revision: 1
      training runs: 4
      faults: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
        25, 26, 27, 28]
      hours and onsets: [20, 2, 8]
      ladder of lrpd__formula: [relative, density, z-score]
      ladder of svm__C: [0.01, 0.1, 1, 10, 100, 1000.0, 10000.0]
      ladder of svm__r: [0.0, 0.1, 0.5, 0.9, 1.0]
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
      C: 10
      coef0: 1.0
      degree: 1
      gamma: null
      r: 0.5
    scores: {setting / svm__C: 10.0, setting / svm__r: 0.5, trials / setting / svm__C: 10.0, trials / setting / svm__r: 0.5,
      trials / worth: 0.8669, setting / lrpd__formula (words): b3e2c5e999dc, trials / setting / lrpd__formula (words): b3e2c5e999dc}
    observed:
      readings: {size: 706.9585408606308, spread: 2.64789003239402, tolerance: 1.0e-06}
  f9e98196:
    settings:
      revision: 1
      training runs: 4
      faults: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
        25, 26, 27, 28]
      hours and onsets: [20, 2, 8]
      ladder of normal__whiten: [false, true]
      ladder of net__window: [2, 4, 8, 16, 32, 64, 128, 256]
      ladder of net__epochs: [1, 2, 4, 8, 16, 32, 64, 128]
      ladder of net__learning_rate: [0.0001, 0.0003, 0.001, 0.003, 0.01, 0.03]
      ladder of net__filters: [8, 16, 32, 64, 128, 256, 512]
      memory: null
      verbose: false
      normal: 0
      whiten: true
      anneal: true
      batch_size: 256
      dropout: 0.2
      epochs: 8
      filters: 32
      learning_rate: 0.003
      random_state: 0
      scale: false
      units: 32
      window: 16
    scores: {}
    observed:
      readings: {size: 706.9585408606308, spread: 2.64789003239402, tolerance: 1.0e-06}
      probabilities: {size: 0.2500311557544486, spread: 0.05127488554090139, tolerance: 0.02}
  70088cb1:
    settings:
      revision: 1
      training runs: 4
      faults: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
        25, 26, 27, 28]
      hours and onsets: [20, 2, 8]
      ladder of n_components: [0.1, 0.3, 0.5, 0.7, 0.9, 0.97, 0.99, 0.999, 0.9999, 0.99999, 0.999999,
        0.9999999, 0.99999999, 0.999999999]
      false_alarm_rate: 0.01
      lags: 0
      limits: held out
      n_components: 0.9
    scores: {setting / n_components: 0.9, trials / setting / n_components: 0.9, trials / worth: 0.9707}
    observed:
      readings: {size: 706.8123755853405, spread: 2.180532413697073, tolerance: 1.0e-06}
      scores: {size: 22.21141447059863, spread: 27.806348932421905, tolerance: 0.02}
  d8d2f785:
    settings:
      revision: 1
      training runs: 4
      faults: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
        25, 26, 27, 28]
      hours and onsets: [20, 2, 8]
      ladder of normal__whiten: [false, true]
      ladder of net__epochs: [1, 2, 4, 8, 16, 32, 64, 128]
      ladder of net__learning_rate: [0.0001, 0.0003, 0.001, 0.003, 0.01, 0.03]
      ladder of net__dropout: [0.0, 0.2, 0.5, 0.8, 0.9, 0.97, 1.0]
      memory: null
      verbose: false
      normal: 0
      whiten: true
      max_samples: 1000
      random_state: 0
      start: 0
      anneal: true
      batch_size: 256
      depth: 2
      dropout: 0.8
      epochs: 16
      filters: 32
      learning_rate: 0.003
      pooling: true
      residual: true
      scale: false
      stepwise: false
      units: 16
    scores: {}
    observed:
      readings: {size: 706.9585408606308, spread: 2.64789003239402, tolerance: 1.0e-06}
      probabilities: {size: 0.2500636330094534, spread: 0.04030298331430346, tolerance: 0.02}
  8369b55f:
    settings:
      revision: 1
      training runs: 4
      faults: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
        25, 26, 27, 28]
      hours and onsets: [20, 2, 8]
      ladder of qda__reg_param: [1.0e-12, 1.0e-11, 1.0e-10, 1.0e-09, 1.0e-08, 1.0e-07, 1.0e-06, 1.0e-05,
        0.0001, 0.001, 0.01, 0.1]
      memory: null
      verbose: false
      copy: true
      with_mean: true
      with_std: true
      covariance_estimator: null
      priors: null
      reg_param: 1.0e-06
      shrinkage: null
      solver: svd
      store_covariance: false
      tol: 0
    scores: {setting / qda__reg_param: 1.0e-06, trials / setting / qda__reg_param: 1.0e-06, trials / worth: 0.9431}
    observed:
      readings: {size: 706.9585408606308, spread: 2.64789003239402, tolerance: 1.0e-06}
      probabilities: {size: 0.24979671580861867, spread: 0.3103883631464952, tolerance: 0.02}
  8b85334f:
    settings:
      revision: 1
      training runs: 4
      faults: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
        25, 26, 27, 28]
      hours and onsets: [20, 2, 8]
      ladder of normal__whiten: [false, true]
      ladder of net__window: [2, 4, 8, 16, 32, 64, 128, 256]
      ladder of net__epochs: [1, 2, 4, 8, 16, 32, 64, 128]
      ladder of net__learning_rate: [0.0001, 0.0003, 0.001, 0.003, 0.01, 0.03]
      ladder of net__filters: [8, 16, 32, 64, 128, 256, 512]
      memory: null
      verbose: false
      normal: 0
      whiten: true
      anneal: true
      batch_size: 256
      dropout: 0.2
      epochs: 8
      filters: 64
      learning_rate: 0.003
      random_state: 0
      scale: false
      window: 16
    scores: {}
    observed:
      readings: {size: 706.9585408606308, spread: 2.64789003239402, tolerance: 1.0e-06}
      probabilities: {size: 0.2501669462844501, spread: 0.1195476957092118, tolerance: 0.02}
origins:
  3b043d9b:
    date: '2027-01-09'
    commit: 6bd28d9f38
    versions: {python: 3.15.1, tepbook: 0.1.0, numba: 0.68.1, numpy: 2.5.5, pandas: 3.1.2, scikit-learn: 1.10.0,
      scipy: 1.18.1, torch: 2.16.0}
    hardware: 2 cores of AMD EPYC, Linux
  1fd4b237:
    date: '2027-01-08'
    commit: c1eec554e1
    versions: {python: 3.15.1, tepbook: 0.1.0, numba: 0.68.1, numpy: 2.5.5, pandas: 3.1.2, scikit-learn: 1.10.0,
      scipy: 1.18.1, torch: 2.16.0}
    hardware: 2 cores of AMD EPYC, Linux
  '16615221':
    date: '2027-01-09'
    commit: ed4d20bc80
    versions: {python: 3.15.1, tepbook: 0.1.0, numba: 0.68.1, numpy: 2.5.5, pandas: 3.1.2, scikit-learn: 1.10.0,
      scipy: 1.18.1, torch: 2.16.0}
    hardware: 2 cores of AMD EPYC, Linux
  724fd958:
    date: '2027-01-09'
    commit: f20f63c897
    versions: {python: 3.15.1, tepbook: 0.1.0, numba: 0.68.1, numpy: 2.5.5, pandas: 3.1.2, scikit-learn: 1.10.0,
      scipy: 1.18.1, torch: 2.16.0}
    hardware: 2 cores of AMD EPYC, Linux

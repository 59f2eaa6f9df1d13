calls:
- arguments: {protocol: one seed, seed: 0, mic_rows: 1000}
  result:
    order: [xmeas_9, xmeas_19, xmeas_32, xmeas_26, xmeas_35, xmeas_11, xmeas_22, xmeas_20, xmeas_6, xmeas_5,
      xmeas_29, xmeas_23, xmeas_37, xmeas_40, xmeas_41, xmeas_38, xmeas_39, xmv_3, xmeas_1, xmv_4, xmeas_4,
      xmeas_33, xmeas_27, xmeas_15, xmv_2, xmv_1, xmeas_28, xmeas_34, xmeas_24, xmeas_30, xmv_6, xmeas_10,
      xmv_7, xmv_8, xmeas_14, xmeas_12, xmeas_2, xmeas_25, xmeas_31, xmeas_36, xmeas_18, xmeas_21, xmv_10,
      xmeas_8, xmeas_17, xmeas_3, xmv_11, xmeas_16, xmeas_13, xmeas_7]
    links: [0.239, 0.348, 0.304, 0.302, 0.324, 0.392, 0.335, 0.367, 0.333, 0.292, 0.349, 0.322, 0.576,
      0.377, 0.34, 0.343, 0.327, 0.918, 0.344, 0.338, 0.272, 0.333, 0.275, 0.309, 0.559, 0.294, 0.454,
      0.375, 0.345, 0.282, 0.982, 0.284, 0.3, 0.206, 0.257, 0.193, 0.214, 0.33, 0.242, 0.276, 0.237, 0.396,
      0.19, 0.21, 0.244, 0.184, 0.172, 0.781, 0.723]
  twin: 01528e0f
  origin: 3bf03120
  checksum: 7bb251883ac4
- arguments: {protocol: rows at random, seed: 0, mic_rows: 1000}
  result:
    order: [xmeas_9, xmv_10, xmeas_21, xmeas_20, xmeas_6, xmeas_5, xmeas_11, xmeas_18, xmeas_22, xmeas_13,
      xmeas_16, xmeas_7, xmv_6, xmeas_10, xmeas_28, xmeas_34, xmv_3, xmeas_1, xmv_4, xmeas_4, xmeas_25,
      xmeas_31, xmeas_29, xmeas_23, xmeas_36, xmeas_35, xmeas_27, xmeas_33, xmeas_38, xmeas_15, xmeas_30,
      xmeas_24, xmv_8, xmv_7, xmeas_12, xmeas_14, xmeas_39, xmv_2, xmv_1, xmeas_2, xmeas_3, xmeas_40,
      xmeas_26, xmeas_41, xmv_11, xmeas_32, xmeas_17, xmeas_19, xmeas_37, xmeas_8]
    links: [0.18, 0.365, 0.24, 0.403, 0.379, 0.302, 0.419, 0.288, 0.261, 0.754, 0.693, 0.21, 0.941, 0.368,
      0.479, 0.4, 0.911, 0.322, 0.355, 0.27, 0.343, 0.317, 0.353, 0.247, 0.233, 0.246, 0.36, 0.32, 0.262,
      0.297, 0.367, 0.29, 0.3, 0.275, 0.218, 0.167, 0.221, 0.562, 0.223, 0.157, 0.167, 0.157, 0.171, 0.162,
      0.155, 0.153, 0.154, 0.149, 0.136]
  twin: 7692fcf7
  origin: 3bf03120
  checksum: dc3fc25c3d58
- arguments: {protocol: runs held out, seed: 0, mic_rows: 1000}
  result:
    order: [xmeas_9, xmv_10, xmeas_21, xmeas_10, xmv_6, xmeas_34, xmeas_28, xmeas_24, xmeas_30, xmv_3,
      xmeas_1, xmv_4, xmeas_4, xmeas_38, xmeas_33, xmeas_27, xmeas_15, xmv_2, xmv_1, xmeas_2, xmeas_13,
      xmeas_16, xmeas_7, xmeas_11, xmeas_18, xmeas_22, xmeas_20, xmeas_6, xmeas_5, xmeas_31, xmeas_25,
      xmeas_29, xmeas_23, xmeas_36, xmeas_35, xmeas_39, xmv_7, xmv_8, xmeas_40, xmeas_26, xmeas_8, xmeas_3,
      xmeas_41, xmeas_14, xmeas_12, xmv_11, xmeas_37, xmeas_19, xmeas_17, xmeas_32]
    links: [0.195, 0.37, 0.24, 0.952, 0.364, 0.452, 0.378, 0.338, 0.307, 0.903, 0.333, 0.319, 0.261, 0.308,
      0.328, 0.272, 0.303, 0.64, 0.223, 0.165, 0.831, 0.73, 0.246, 0.438, 0.301, 0.368, 0.393, 0.341,
      0.275, 0.373, 0.293, 0.353, 0.234, 0.231, 0.191, 0.185, 0.306, 0.177, 0.17, 0.166, 0.165, 0.169,
      0.172, 0.222, 0.149, 0.154, 0.146, 0.144, 0.166]
  twin: bc06655b
  origin: 3bf03120
  checksum: 6ce5fcd9f2d6
- arguments: {protocol: shared noise, seed: 0, mic_rows: 1000}
  result:
    order: [xmeas_9, xmv_10, xmeas_21, xmv_1, xmv_2, xmv_3, xmeas_1, xmv_4, xmeas_4, xmeas_31, xmeas_25,
      xmeas_20, xmeas_5, xmeas_6, xmeas_11, xmeas_18, xmeas_22, xmeas_35, xmeas_27, xmeas_33, xmeas_15,
      xmeas_30, xmeas_24, xmeas_28, xmeas_34, xmv_6, xmeas_10, xmv_8, xmv_7, xmeas_14, xmeas_38, xmeas_29,
      xmeas_23, xmeas_36, xmeas_26, xmeas_8, xmeas_39, xmeas_37, xmeas_41, xmeas_3, xmeas_40, xmeas_17,
      xmeas_13, xmeas_16, xmeas_7, xmeas_2, xmeas_32, xmeas_12, xmv_11, xmeas_19]
    links: [0.198, 0.341, 0.234, 0.625, 0.308, 0.919, 0.31, 0.313, 0.255, 0.329, 0.26, 0.389, 0.316, 0.271,
      0.403, 0.27, 0.232, 0.249, 0.334, 0.304, 0.286, 0.354, 0.321, 0.422, 0.352, 0.965, 0.286, 0.307,
      0.256, 0.228, 0.221, 0.308, 0.203, 0.212, 0.174, 0.167, 0.189, 0.195, 0.174, 0.178, 0.158, 0.162,
      0.805, 0.722, 0.156, 0.152, 0.164, 0.158, 0.146]
  twin: a0107713
  origin: 3bf03120
  checksum: 6be5cccfb8fe
twins:
  01528e0f:
    settings:
      revision: 1
      onset, normal hours and repeats: [10, 500, 10]
      hours before a start: 24
      max_samples: 1000
      random_state: 0
      start: xmeas_9
    scores: {links: 0.738522, order (words): dcf4d988ab6a}
    observed:
      readings: {size: 368.8039263801555, spread: 0.7889473353816999, tolerance: 1.0e-06}
  7692fcf7:
    settings:
      revision: 1
      onset, normal hours and repeats: [10, 500, 10]
      hours before a start: 24
      max_samples: 1000
      random_state: 0
      start: xmeas_9
    scores: {links: 0.430096, order (words): cb90a4f1dad2}
    observed:
      readings: {size: 368.75153555877785, spread: 1.033692048770804, tolerance: 1.0e-06}
  bc06655b:
    settings:
      revision: 1
      onset, normal hours and repeats: [10, 500, 10]
      hours before a start: 24
      max_samples: 1000
      random_state: 0
      start: xmeas_9
    scores: {links: 0.418158, order (words): 5b13de0f3854}
    observed:
      readings: {size: 368.75153555877785, spread: 1.033692048770804, tolerance: 1.0e-06}
  a0107713:
    settings:
      revision: 1
      onset, normal hours and repeats: [10, 500, 10]
      hours before a start: 24
      max_samples: 1000
      random_state: 0
      start: xmeas_9
    scores: {links: 0.46848, order (words): daf0ddf6e747}
    observed:
      readings: {size: 368.76814124343707, spread: 1.0386059394113027, tolerance: 1.0e-06}
origins:
  3bf03120:
    date: '2027-01-04'
    commit: 65b734f3a5
    versions: {python: 3.11.7, tepbook: 0.1.0, numba: 0.68.1, numpy: 2.4.6, pandas: 3.1.2, scikit-learn: 1.9.1,
      scipy: 1.17.1, torch: 2.13.0+cpu}
    hardware: 2 cores of AMD EPYC, Linux

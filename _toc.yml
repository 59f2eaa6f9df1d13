# Pages are named as in the chapters folder. Those in manual/ come from the docs folder.
format: jb-book
root: index
parts:
  - caption: Results
    chapters:
      - file: scoreboard
  - caption: The process
    numbered: 1
    chapters:
      - file: plant
      - file: atlas
      - file: monitoring
  - caption: The papers
    numbered: 1
    chapters:
      - file: lda_svm
      - file: lrpd_mksvm
      - file: ga_lvw
      - file: plstm_cnn
      - file: dec
  - caption: Beyond the papers
    numbered: 1
    chapters:
      - file: diagnoser
      - file: real_plants
      - file: head_to_head
      - file: your_data
  - caption: Teaching
    chapters:
      - file: teaching
      - file: lab
  - caption: Manual
    chapters:
      - file: manual/install
      - file: manual/your-data
      - file: manual/tables
      - file: manual/diagnoser
      - file: manual/monitoring
      - file: manual/methods
      - file: manual/contest
      - file: manual/simulator
      - file: manual/data
      - file: manual/book
      - file: manual/sweeps
      - file: manual/teaching
      - file: manual/publishing
      - file: manual/performance
      - file: manual/development
  - caption: Reference
    chapters:
      - file: glossary
      - file: bibliography
      - file: api
      - file: build_record

# Pages are named as in the chapters folder.
format: jb-book
root: index
parts:
  - caption: The process
    numbered: 1
    chapters:
      - file: plant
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
  - caption: Reference
    chapters:
      - file: glossary
      - file: bibliography
      - file: api
      - file: build_record

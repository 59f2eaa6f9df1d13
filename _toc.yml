# Pages are named as in the chapters folder.
format: jb-book
root: index
parts:
  - caption: The process
    chapters:
      - file: plant
  - caption: The papers
    chapters:
      - file: lda_svm

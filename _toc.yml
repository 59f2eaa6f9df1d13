# Pages are named as in the chapters folder.
format: jb-book
root: index
defaults:
  numbered: 1
parts:
  - caption: The process
    chapters:
      - file: plant
  - caption: The papers
    chapters:
      - file: lda_svm

"""Ji, Yu and Zhang's LDA-SVM paper."""

lazy from tepbook.papers.lda_svm.claims import accuracies as accuracies
lazy from tepbook.papers.lda_svm.claims import against_constant as against_constant
lazy from tepbook.papers.lda_svm.claims import comparison as comparison
lazy from tepbook.papers.lda_svm.claims import constant_answers as constant_answers
lazy from tepbook.papers.lda_svm.claims import findings as findings
lazy from tepbook.papers.lda_svm.trials import CURVE as CURVE
lazy from tepbook.papers.lda_svm.trials import OURS as OURS
lazy from tepbook.papers.lda_svm.trials import PAPER as PAPER
lazy from tepbook.papers.lda_svm.trials import STUDIES as STUDIES
lazy from tepbook.papers.lda_svm.trials import fresh_split as fresh_split
lazy from tepbook.papers.lda_svm.trials import grid_search as grid_search
lazy from tepbook.papers.lda_svm.trials import outcome as outcome
lazy from tepbook.papers.lda_svm.trials import plan as plan
lazy from tepbook.papers.lda_svm.trials import published_split as published_split
lazy from tepbook.papers.lda_svm.trials import splits as splits
lazy from tepbook.papers.lda_svm.trials import trial as trial

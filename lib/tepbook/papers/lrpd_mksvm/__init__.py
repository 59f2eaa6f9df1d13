"""Li and Li's LRPD-MKSVM paper."""

lazy from tepbook.papers.lrpd_mksvm.claims import against_constant as against_constant
lazy from tepbook.papers.lrpd_mksvm.claims import constant_answers as constant_answers
lazy from tepbook.papers.lrpd_mksvm.claims import findings as findings
lazy from tepbook.papers.lrpd_mksvm.claims import findings_of_rates as findings_of_rates
lazy from tepbook.papers.lrpd_mksvm.claims import rates_of as rates_of
lazy from tepbook.papers.lrpd_mksvm.trials import CURVE as CURVE
lazy from tepbook.papers.lrpd_mksvm.trials import PAPER as PAPER
lazy from tepbook.papers.lrpd_mksvm.trials import STUDIES as STUDIES
lazy from tepbook.papers.lrpd_mksvm.trials import Reading as Reading
lazy from tepbook.papers.lrpd_mksvm.trials import best as best
lazy from tepbook.papers.lrpd_mksvm.trials import is_faulty as is_faulty
lazy from tepbook.papers.lrpd_mksvm.trials import plan as plan
lazy from tepbook.papers.lrpd_mksvm.trials import score as score
lazy from tepbook.papers.lrpd_mksvm.trials import search as search
lazy from tepbook.papers.lrpd_mksvm.trials import splits as splits
lazy from tepbook.papers.lrpd_mksvm.trials import transfer as transfer
lazy from tepbook.papers.lrpd_mksvm.trials import trial as trial

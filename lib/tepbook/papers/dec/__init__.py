"""Guo, Wang and Li's DEC paper."""

lazy from tepbook.papers.dec.claims import against_constant as against_constant
lazy from tepbook.papers.dec.claims import constant_answers as constant_answers
lazy from tepbook.papers.dec.claims import fault_rates as fault_rates
lazy from tepbook.papers.dec.claims import findings as findings
lazy from tepbook.papers.dec.claims import score_table as score_table
lazy from tepbook.papers.dec.trials import BASELINE as BASELINE
lazy from tepbook.papers.dec.trials import CURVE as CURVE
lazy from tepbook.papers.dec.trials import METHODS as METHODS
lazy from tepbook.papers.dec.trials import OURS as OURS
lazy from tepbook.papers.dec.trials import PAPER as PAPER
lazy from tepbook.papers.dec.trials import PLAIN as PLAIN
lazy from tepbook.papers.dec.trials import STUDIES as STUDIES
lazy from tepbook.papers.dec.trials import diagnoses as diagnoses
lazy from tepbook.papers.dec.trials import k_means as k_means
lazy from tepbook.papers.dec.trials import other_groups as other_groups
lazy from tepbook.papers.dec.trials import plan as plan
lazy from tepbook.papers.dec.trials import published_split as published_split
lazy from tepbook.papers.dec.trials import scores as scores
lazy from tepbook.papers.dec.trials import splits as splits
lazy from tepbook.papers.dec.trials import trial as trial

"""Xiao and Gu's PLSTM-CNN paper."""

lazy from tepbook.papers.plstm_cnn.claims import against_constant as against_constant
lazy from tepbook.papers.plstm_cnn.claims import by_class as by_class
lazy from tepbook.papers.plstm_cnn.claims import class_rates as class_rates
lazy from tepbook.papers.plstm_cnn.claims import constant_answers as constant_answers
lazy from tepbook.papers.plstm_cnn.claims import findings as findings
lazy from tepbook.papers.plstm_cnn.claims import hard_fault_errors as hard_fault_errors
lazy from tepbook.papers.plstm_cnn.claims import mean_rates as mean_rates
lazy from tepbook.papers.plstm_cnn.data import experiment as experiment
lazy from tepbook.papers.plstm_cnn.data import information_with_normal as information_with_normal
lazy from tepbook.papers.plstm_cnn.data import preparation as preparation
lazy from tepbook.papers.plstm_cnn.data import splits as splits
lazy from tepbook.papers.plstm_cnn.trials import CURVE as CURVE
lazy from tepbook.papers.plstm_cnn.trials import NETWORKS as NETWORKS
lazy from tepbook.papers.plstm_cnn.trials import OURS as OURS
lazy from tepbook.papers.plstm_cnn.trials import PAPER as PAPER
lazy from tepbook.papers.plstm_cnn.trials import STUDIES as STUDIES
lazy from tepbook.papers.plstm_cnn.trials import data_facts as data_facts
lazy from tepbook.papers.plstm_cnn.trials import feature_maps as feature_maps
lazy from tepbook.papers.plstm_cnn.trials import network as network
lazy from tepbook.papers.plstm_cnn.trials import outcome as outcome
lazy from tepbook.papers.plstm_cnn.trials import plan as plan
lazy from tepbook.papers.plstm_cnn.trials import trained as trained
lazy from tepbook.papers.plstm_cnn.trials import trial as trial

"""Metrics and repeated trials."""

lazy from tepbook.evaluation.fddbenchmark import fddbenchmark_metrics as fddbenchmark_metrics
lazy from tepbook.evaluation.following import times_to_follow as times_to_follow
lazy from tepbook.evaluation.leaderboard import Leaderboard as Leaderboard
lazy from tepbook.evaluation.metrics import Evaluation as Evaluation
lazy from tepbook.evaluation.metrics import evaluate as evaluate
lazy from tepbook.evaluation.metrics import evaluate_predictions as evaluate_predictions
lazy from tepbook.evaluation.trials import compare as compare
lazy from tepbook.evaluation.trials import rates_by_fault as rates_by_fault
lazy from tepbook.evaluation.trials import summarise as summarise
lazy from tepbook.evaluation.usefulness import useful_scores as useful_scores
lazy from tepbook.evaluation.visibility import departures as departures
lazy from tepbook.evaluation.visibility import response_times as response_times

__all__ = [name for name in dir() if not name.startswith("_")]

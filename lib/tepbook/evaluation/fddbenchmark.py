"""The metrics of the fddbenchmark package, under its names."""

import numpy as np

from tepbook.evaluation.metrics import Evaluation


def fddbenchmark_metrics(evaluation: Evaluation, normal: object = 0) -> dict[str, float]:
    """Scores to set beside results that were published with fddbenchmark.

    ``TPR`` and ``FPR`` are the shares of faulty and of normal rows with an alarm. ``CDR_total`` is
    the share of the *detected* faulty rows that got the right fault. ``ADD_samples`` is their
    average detection delay, over the *detected* runs, and ``ADD`` is the same in hours. It counts
    from the first faulty sample, so it is one sample shorter than our delay from the onset. Both
    flatter a model that detects little, so ``undetected_runs`` comes with them.
    """
    faults = evaluation.per_fault
    rows = evaluation.confusion.drop(normal, errors="ignore").sum(axis=1)
    detected, right = (faults[rate] @ rows for rate in ("detection_rate", "diagnosis_rate"))
    return {
        "TPR": _ratio(detected, rows.sum()),
        "FPR": evaluation.false_alarm_rate,
        "CDR_total": _ratio(right, detected),
        "ADD": float(evaluation.waits["hours"].mean()),
        "ADD_samples": float(evaluation.waits["samples"].mean()),
        "undetected_runs": int(faults["undetected_runs"].sum()),
    }


def _ratio(part: float, whole: float) -> float:
    return float(part / whole) if whole else np.nan

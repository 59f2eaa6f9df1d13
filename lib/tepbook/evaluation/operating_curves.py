"""What a score is worth under every limit, and not only under the one that was chosen."""

import numpy as np
import pandas as pd
from sklearn.metrics import average_precision_score, roc_auc_score

from tepbook.runs import Runs

RATES = (0.0, 0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.5, 0.7, 0.9, 1.0)


def operating_curve(scores: np.ndarray, names: np.ndarray, runs: Runs) -> pd.DataFrame:
    """By the share of false alarms allowed: the ROC curve, the precision and the diagnosis rate.

    A row alarms if its score is above the limit, and then gets its entry of ``names``. ``recall``
    pools the faulty rows, and the two rates are means over the faults.
    """
    truth = runs.y.to_numpy()
    faulty, rows = truth != 0, {}
    for rate in RATES:
        limit = np.quantile(scores[~faulty], 1 - rate, method="higher") if rate < 1 else -np.inf
        alarm = scores > limit
        counts = pd.DataFrame({"detection_rate": alarm, "diagnosis_rate": alarm & (names == truth)})
        rows[rate] = counts[faulty].groupby(truth[faulty]).mean().mean().to_dict() | {
            "recall": alarm[faulty].mean(),
            "precision": faulty[alarm].mean() if alarm.any() else 1.0,
        }
    return pd.DataFrame(rows).T.rename_axis("false_alarm_rate")


def ranking_areas(scores: np.ndarray, runs: Runs) -> dict[str, float]:
    """The areas under the ROC curve and under the curve of precision against recall."""
    faulty = runs.y != 0
    return {
        "ROC area": roc_auc_score(faulty, scores),
        "average precision": average_precision_score(faulty, scores),
    }

"""The order of the variables in the PLSTM-CNN chapter."""

from typing import Any

from tepbook.methods.selection.mic_order import MICOrder
from tepbook.papers.plstm_data import experiment, seen_before_training
from tepbook.support.twins import shrunk, slow_step


@slow_step("variable_order", twin={"seed": 0})
def variable_order(protocol: str, seed: int, mic_rows: int) -> dict[str, Any]:
    """The chain of variables from the reactor temperature, and the MIC of each link."""
    runs, part = experiment(protocol, seed)
    chain = shrunk(MICOrder(start="xmeas_9", max_samples=mic_rows, random_state=seed))
    chain.fit(runs.X[seen_before_training(protocol, part)])
    return {"order": chain.get_feature_names_out().tolist(), "links": chain.links_.round(3)}

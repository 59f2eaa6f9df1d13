"""What marking runs inside a student's kernel."""

import json
import pickle
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from tepbook.book.checks.calling import Raised, Unanswered, Wrong, outcome
from tepbook.book.checks.checker import Checker

CALL, RESULT, FAILURE = "call.pickle", "result.npy", "failure.json"


def skip_own_checks() -> None:
    """They count for nothing, and a function that loops would use up their time too."""
    Checker.check = lambda *_: None  # type: ignore[method-assign]


def serve(variables: Mapping[str, Any], folder: str) -> None:
    """Make the call that the marker left in ``folder``. Only plain numbers and text go back."""
    call = pickle.loads(Path(folder, CALL).read_bytes())
    try:
        np.save(Path(folder, RESULT), outcome(variables.get(call.name), call), allow_pickle=False)
    except (Raised, Unanswered, Wrong) as failure:
        Path(folder, FAILURE).write_text(json.dumps([type(failure).__name__, str(failure)]))

"""How a chapter hands values to its own prose, to the ledger and to the build."""

import html
from collections.abc import Mapping
from typing import Any

import numpy as np
from IPython.display import display

_KEY = "tepbook"
_GLUE_PREFIX = "application/papermill.record/"  # how MyST-NB marks a value that is not shown
IN_BUILD = "TEPBOOK_IN_BUILD"  # set in the environment of the kernels that tepbook starts
FAILED_EXPECTATION, OBSERVED = "failed_expectation", "observed_by_ledger"


def record(**values: Any) -> None:
    """Keep values in the notebook. Prose shows one with ``{glue:text}`name:format```.

    A value is anything that JSON can hold, a NumPy number or array, or an HTML fragment, which
    the ``{glue}`` role shows.
    """
    for name, value in values.items():
        if hasattr(value, "_repr_html_"):
            bundle = {"text/html": value._repr_html_()}
            value = None
        else:
            value = value.tolist() if isinstance(value, np.generic | np.ndarray) else value
            bundle = {"text/plain": str(value)}
        display(
            {_GLUE_PREFIX + kind: content for kind, content in bundle.items()},
            raw=True,
            metadata={
                "scrapbook": {"name": name, "mime_prefix": _GLUE_PREFIX},
                _KEY: {"name": name, "value": value},
            },
        )


def unseen(output: Mapping[str, Any]) -> dict[str, Any]:
    """A recorded value's output for JupyterLab, which would complain that it cannot show one."""
    own = output["metadata"].get(_KEY)
    return {"data": {"text/html": ""}, "metadata": {_KEY: own} if own else {}}


def expect(holds: Any, statement: str) -> None:
    """Guard prose that depends on a result: if it does not hold, the page and the build say so."""
    if not holds:
        warning = (
            '<div class="admonition warning failed-expectation"><p>We expected that '
            f"{html.escape(statement)}. In this run that does not hold.</p></div>"
        )
        metadata = {_KEY: {"name": FAILED_EXPECTATION, "value": statement}}
        display({"text/html": warning}, raw=True, metadata=metadata)


def recorded(notebook: Mapping[str, Any], name: str) -> list[Any]:
    """Every value that an executed notebook recorded under ``name``."""
    outputs = [output for cell in notebook["cells"] for output in cell.get("outputs", [])]
    entries = [output.get("metadata", {}).get(_KEY, {}) for output in outputs]
    return [entry["value"] for entry in entries if entry.get("name") == name]


def claims_in(notebook: Mapping[str, Any]) -> list[Mapping[str, Any]]:
    """The records of every ledger that an executed notebook closed."""
    return [entry for entries in recorded(notebook, "claims") for entry in entries]

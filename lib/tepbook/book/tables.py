"""Tables for chapters, with their numbers formatted."""

import re

import pandas as pd
from IPython.display import HTML

from tepbook.evaluation.trials import mean_and_spread


def table(frame: pd.DataFrame, **formats: str) -> HTML:
    """Show ``frame`` under one header row. Give formats by column, as in ``accuracy=".1%"``.

    A cell that holds a list shows its mean and standard deviation.
    """
    shown = frame.reset_index(drop=frame.index.names == [None])
    for column, spec in formats.items():
        shown[column] = [
            "–" if pd.Series(cell).isna().all() else mean_and_spread(cell, spec)
            for cell in shown[column]
        ]
    shown.columns = [re.sub(r"_(?!\d)", " ", str(name)) for name in shown.columns]  # keeps xmeas_1
    text = [column for column in shown if shown[column].astype(str).str.contains("[a-z]{3}").any()]
    left = "".join(f" text-{shown.columns.get_loc(column) + 1}" for column in text)
    return HTML(shown.to_html(index=False, border=0, na_rep="–", classes=f"results{left}"))

from pathlib import Path

import jupytext
import pytest

CHAPTER = Path(__file__).parents[2] / "chapters" / "your_data.py"


@pytest.mark.parametrize("has_labels", [True, False])
def test_it_runs_on_a_readers_file(history, file_of, capsys, has_labels):
    """The book's own build covers the example. This runs the cells without a kernel."""
    frame = history[:1200] if has_labels else history[:150].drop(columns="label")
    notebook, names = jupytext.read(CHAPTER), {}
    parameters, *cells = (cell.source for cell in notebook.cells if cell.cell_type == "code")
    exec(parameters, names)
    names |= notebook.metadata["tepbook"]["profiles"]["smoke"] | {"data": str(file_of(frame))}
    for cell in cells:
        exec(cell, names)
    assert "failed-expectation" not in capsys.readouterr().out
    assert (names["named"].model.faults == ["leak", "valve stuck"]) == has_labels
    assert names["scores"].at["LDA-SVM", "diagnosis_rate"] > 0.5

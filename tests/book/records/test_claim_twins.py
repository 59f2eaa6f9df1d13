"""What outdates a chapter's recorded table of claims."""

import pytest
from nbformat.v4 import new_notebook

from tepbook.book.notebooks.chapter import Chapter
from tepbook.book.records import claims
from tepbook.book.records.behaviour import changes


@pytest.mark.parametrize("tolerance", [0, 0.05])
def test_a_new_reported_figure_outdates_the_table(monkeypatch, tolerance):
    def twin(reported):
        claim = {"claim": "rate", "protocol": "published", "reading": "", "timed": False}
        claim |= {"ours": 0.5, "reported": reported, "tolerance": tolerance}
        monkeypatch.setattr(claims, "claims_in", lambda _: [claim])
        return claims.twin_output(Chapter.find("ga_lvw"), new_notebook())

    assert not changes(twin(0.5), twin(0.5))
    assert changes(twin(0.5), twin(0.6))

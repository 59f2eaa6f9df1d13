from contextlib import nullcontext
from pathlib import Path

import pytest

from tepbook import InputError
from tepbook.support.cache import cache_entry
from tepbook.support.files import atomic_write


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path):
    (file := tmp_path / "a.csv").write_text("old")
    with pytest.raises(KeyboardInterrupt), atomic_write(file) as partial:
        partial.write_text("half")
        raise KeyboardInterrupt
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"a.csv": "old"}


def test_a_cache_entry_is_kept_only_as_a_finished_block_left_it(tmp_path):
    def contents():
        with cache_entry(tmp_path / "entry") as entry:
            return [file.read_text() for file in entry.iterdir()]

    with pytest.raises(KeyboardInterrupt), cache_entry(tmp_path / "entry") as entry:
        (entry / "value").write_text("half")
        raise KeyboardInterrupt
    assert contents() == []
    with cache_entry(tmp_path / "entry") as entry:
        (entry / "value").write_text("whole")
    assert contents() == ["whole"]
    (entry / "value").write_text("wholf")
    assert contents() == []


@pytest.mark.parametrize("refusals", [2, 99])
def test_a_file_that_another_program_holds_is_waited_for(tmp_path, monkeypatch, refusals):
    """As on Windows."""
    (file := tmp_path / "calls.csv").write_text("old")
    replace, left = Path.replace, iter(range(refusals))

    def held(self, target):
        if next(left, None) is not None:
            raise PermissionError(13, "Access is denied")
        return replace(self, target)

    monkeypatch.setattr(Path, "replace", held)
    monkeypatch.setattr("time.sleep", lambda _: None)
    outcome = nullcontext() if refusals == 2 else pytest.raises(InputError, match="close any")
    with outcome, atomic_write(file) as partial:
        partial.write_text("new")
    assert file.read_text() == ("new" if refusals == 2 else "old")
    assert list(tmp_path.iterdir()) == [file]

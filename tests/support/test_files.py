import pytest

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

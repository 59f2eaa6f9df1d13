import io
import json
import pickle
import zipfile
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tepbook import InputError
from tepbook.diagnosis import load_model, save_model
from tepbook.diagnosis.model_file import FORMAT_VERSION

STORED = Path(__file__).with_name("formats")


def rewritten(source, target, change):
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(target, "w") as new:
        members = {name: old.read(name) for name in old.namelist()}
        for name, content in (members | change(json.loads(members["model.json"]))).items():
            new.writestr(name, content if isinstance(content, bytes) else json.dumps(content))
    return target


def test_a_model_comes_back_whole(model, model_file, diagnose, today, tmp_path):
    opened = load_model(model_file)
    pd.testing.assert_frame_equal(diagnose(today, opened).calls, diagnose(today).calls)
    assert (repr(opened), opened.findings) == (repr(model), model.findings)
    save_model(opened, tmp_path / "again")
    assert (tmp_path / "again").read_bytes() == model_file.read_bytes()


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_a_file_of_every_format_still_opens(version, diagnose, today):
    """These files were fitted to the history in conftest.py. They are never made again."""
    calls = diagnose(today, load_model(STORED / f"{version}.model")).calls
    assert (calls["predicted"].to_numpy() == today["label"]).mean() > 0.9
    assert calls["tag_1"].iloc[[130, 310]].tolist() == ["flow", "pressure"]


def test_newer_and_foreign_files_are_refused_by_name(model_file, today, tmp_path):
    newer = {"format": FORMAT_VERSION + 1, "diagnoser": "changed"}
    rewritten(model_file, tmp_path / "newer", lambda old: {"model.json": old | newer})
    today.to_csv(tmp_path / "table")
    today.to_excel(tmp_path / "book.xlsx")
    (tmp_path / "pickled").write_bytes(pickle.dumps([1]))
    (tmp_path / "empty").touch()
    foreign = dict.fromkeys(["table", "book.xlsx", "pickled", "empty"], "is not a model")
    for name, problem in (foreign | {"newer": "newer tepbook", "absent": "No such"}).items():
        with pytest.raises(InputError, match=f"{name}.*{problem}"):
            load_model(tmp_path / name)


def test_an_array_of_objects_is_not_unpickled(model_file, tmp_path):
    np.save(content := io.BytesIO(), np.array([{}], dtype=object))
    rewritten(model_file, tmp_path / "odd", lambda _: {"usual.npy": content.getvalue()})
    with pytest.raises(InputError, match=r"odd is damaged.*allow_pickle"):
        load_model(tmp_path / "odd")


@given(place=st.floats(0, 1, exclude_max=True), is_cut=st.booleans())
def test_damage_is_refused_or_harmless(model_file, place, is_cut):
    content, copy = bytearray(model_file.read_bytes()), model_file.with_name("copy")
    position = int(place * len(content))
    content[position] ^= 0x41
    copy.write_bytes(content[:position] if is_cut else content)
    try:
        save_model(load_model(copy), copy)
    except InputError as error:
        assert "copy" in str(error)
    else:
        assert copy.read_bytes() == model_file.read_bytes()


def test_a_model_of_the_first_release_makes_the_calls_that_it_made_then(diagnose, today, tmp_path):
    """The detector reads a drifting tag as changes. Release 0.1 wrote both it and its calls."""
    expected = pd.read_csv(STORED / "1-calls.csv")
    rows = today.assign(level=today["level"] + 0.02 * np.arange(len(today)))
    for name, calls in expected.items():
        save_model(old := load_model(STORED / f"{name}.model"), tmp_path / "again")
        for model in (old, load_model(tmp_path / "again")):
            assert diagnose(rows, model).calls["predicted"].tolist() == calls.tolist()
    assert old.diagnoser.drifting_tags_ == ["level"]


def test_a_caveat_is_hidden_by_its_kind_however_it_is_worded(model_file, tmp_path):
    def described(file, caveats):
        def change(description):
            description["diagnoser"].pop("caveat_kinds", None)
            description["diagnoser"] |= caveats
            return {"model.json": description}

        return repr(load_model(rewritten(file, tmp_path / "changed", change)))

    kinds = ["upsets", "too little data"]
    text = described(model_file, {"caveats_": ["Reworded.", "Few rows."], "caveat_kinds": kinds})
    assert "Few rows." in text and "Reworded." not in text
    # The first release stored no kinds.
    texts = ["Held-out normal rows raised more alarms.", "Few rows."]
    text = described(STORED / "1.model", {"caveats_": texts})
    assert "Few rows." in text and "raised more alarms" not in text

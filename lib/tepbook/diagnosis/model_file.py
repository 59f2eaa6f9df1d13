"""A model as a zip file of JSON and plain arrays. Opening one runs no code."""

import io
import json
import os
import zipfile
import zlib
from dataclasses import asdict
from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from tepbook.datasets.findings import Finding
from tepbook.datasets.reader.habits import Habits
from tepbook.diagnosis.checks.holdout import HeldOut
from tepbook.diagnosis.checks.sensitivity import StepTest
from tepbook.diagnosis.knowledge import USUAL
from tepbook.diagnosis.model import PlantModel
from tepbook.methods.diagnoser.estimator import Diagnoser
from tepbook.support.errors import InputError
from tepbook.support.files import atomic_write

FORMAT_VERSION = 2
_KIND, _DESCRIPTION = "tepbook model", "model.json"
_MOST_BYTES = 4_000_000_000  # unzipped; far above the largest model that can be fitted
# What the zip, JSON and array parsers raise, and what follows from parts that do not fit.
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, OverflowError)
_MISFIT = (LookupError, TypeError, ValueError, AttributeError)


def save_model(model: PlantModel, path: str | os.PathLike[str]) -> None:
    """The same model always gives the same bytes."""
    arrays, values = model.diagnoser.export()
    description = {
        "kind": _KIND,
        "format": FORMAT_VERSION,
        "written_by": f"tepbook {version('tepbook')}",
        "trained_on": model.trained_on,
        "period_seconds": model.period and model.period.total_seconds(),
        "date_order": model.date_order,
        "units": dict(model.units),
        "held_out": asdict(model.held_out),
        "step_test": model.step_test._asdict(),
        "findings": [asdict(finding) for finding in model.findings],
        "habits": asdict(model.habits),
        "stopped": dict(model.stopped),
        "diagnoser": values,
    }
    members = {"usual": np.ascontiguousarray(model.usual)} | {
        f"diagnoser/{n}": a for n, a in arrays.items()
    }
    with atomic_write(path) as partial, zipfile.ZipFile(partial, "w") as archive:
        text = json.dumps(description, ensure_ascii=False, indent=1)
        archive.writestr(zipfile.ZipInfo(_DESCRIPTION), text.encode(errors="backslashreplace"))
        for name, array in members.items():
            np.save(content := io.BytesIO(), array, allow_pickle=False)
            archive.writestr(zipfile.ZipInfo(f"{name}.npy"), content.getvalue())


def load_model(path: str | os.PathLike[str]) -> PlantModel:
    """Open a file of this format or of any earlier one."""
    try:
        file = Path(path).expanduser().open("rb")
    except OSError as error:
        raise InputError(f"cannot read the model {path}: {error.strerror}") from error
    foreign = InputError(f"{path} is not a model; make one with `tepbook fit`")
    with file:
        if file.read(2) != b"PK":
            raise foreign
        try:
            with zipfile.ZipFile(file) as archive:
                if sum(member.file_size for member in archive.infolist()) > _MOST_BYTES:
                    raise ValueError("it is larger than any model")
                is_ours = _DESCRIPTION in archive.namelist()
                description = json.loads(archive.read(_DESCRIPTION)) if is_ours else {}
                is_ours = description.get("kind") == _KIND
                if is_ours and description["format"] <= FORMAT_VERSION:
                    return _model(description, archive)
        except _DAMAGE + _MISFIT as error:
            raise InputError(f"the model {path} is damaged ({error}); fit it again") from error
    if not is_ours:
        raise foreign
    raise InputError(
        f"the model {path} has format {description['format']}, from a newer tepbook; this one "
        f"reads up to {FORMAT_VERSION}, so upgrade it"
    )


def _model(description: dict[str, Any], archive: zipfile.ZipFile) -> PlantModel:
    arrays = {
        name.removeprefix("diagnoser/").removesuffix(".npy"): np.load(
            io.BytesIO(archive.read(name)),  # reading a member whole verifies its checksum
            allow_pickle=False,
        )
        for name in archive.namelist()
        if name.endswith(".npy")
    }
    usual = arrays.pop("usual")
    diagnoser = Diagnoser.from_export(arrays, description["diagnoser"])
    held_out, seconds = description["held_out"], description["period_seconds"]
    return PlantModel(
        diagnoser=diagnoser,
        period=pd.Timedelta(seconds=seconds) if seconds else None,
        units=dict(description["units"]),
        usual=pd.DataFrame(usual, diagnoser.tags_, USUAL, dtype=float),
        held_out=HeldOut(**held_out | {"scores": list(map(tuple, held_out["scores"]))}),
        step_test=StepTest(**description["step_test"]),
        trained_on=description["trained_on"],
        date_order=description["date_order"],
        habits=Habits(**description.get("habits", {})),  # format 1 has neither
        stopped=dict(description.get("stopped", {})),
        findings=tuple(
            Finding(**finding | {"columns": tuple(finding["columns"])})
            for finding in description["findings"]
        ),
    )

"""The files and folders that a notebook's parameters name."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from tepbook.datasets.reader.layouts.public_layouts import all_files_of
from tepbook.support.errors import InputError
from tepbook.support.files import checksum_of

MOST_FILES = 100_000
_GENERATED = ("_build", "__pycache__")


def map_texts(function: Callable[[str], Any], value: Any) -> Any:
    """``value`` with ``function`` applied to each text, inside lists and dictionaries too."""
    if isinstance(value, list | tuple):
        return [map_texts(function, item) for item in value]
    if isinstance(value, dict):
        return {name: map_texts(function, item) for name, item in value.items()}
    return function(value) if isinstance(value, str) else value


def paths_in(value: Any) -> dict[str, Path]:
    """The texts in ``value`` that name a file or a folder, relative to the working folder."""
    texts: list[str] = []
    map_texts(texts.append, value)
    paths = {}
    for text in texts:
        with suppress(OSError, ValueError, RuntimeError):  # text that no path could be
            path = Path(text).expanduser()
            if text.strip("/\\ ") and (path.is_file() or path.is_dir()):
                paths[text] = path
    return paths


def files_under(path: Path) -> list[Path]:
    """A file and those that are read with it, or a folder's files except hidden and built ones."""
    if path.is_file():
        return list(filter(Path.is_file, all_files_of(path)))
    files: list[Path] = []
    for folder, subfolders, names in os.walk(path, followlinks=True):
        subfolders[:] = [name for name in subfolders if name[0] != "." and name not in _GENERATED]
        files += [Path(folder, name) for name in names if not name.startswith(".")]
        if len(files) > MOST_FILES:
            raise InputError(f"a parameter names {path}, which holds over {MOST_FILES:,} files")
    return sorted(filter(Path.is_file, files))


def checksum(path: Path) -> str:
    """Of the names and contents of ``files_under(path)``."""
    return checksum_of(path, files_under(path))

"""Keys for cached results, made from the source of the tepbook modules that they depend on.

Numba and joblib notice an edit only in the file of the cached function. These keys follow
imports name by name, so that editing one method reruns what uses that method and nothing else.
"""

import ast
import hashlib
import json
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

PACKAGE = Path(__file__).parents[1]
EVERYTHING = f"from {PACKAGE.name} import *"
_DATA_SUFFIXES = {".toml", ".csv", ".mplstyle", ".html", ".css", ".js"}


def digest(value: Any, length: int = 12) -> str:
    """A short hash of anything that JSON can hold."""
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:length]


def fingerprint(source: str, *extras: Any, package: Path = PACKAGE) -> str:
    """A short hash of ``source``, of all in ``package`` that it uses, and of ``extras``."""
    # Read as text, so that the key is the same under any system's line endings.
    files = [(file.name, file.read_text("utf-8")) for file in files_used(source, package)]
    return digest([source, extras, files], 20)


def using(module: str) -> str:
    """Source that uses the whole of a module, for :func:`fingerprint`."""
    return f"import {module}\n{module}"


def files_used(source: str, package: Path = PACKAGE) -> list[Path]:
    """The modules that ``source`` uses, directly or not, and the data files in their folders."""
    modules: set[Path] = set()
    pending = list(names_used(source))
    if f"{package.name}.*" in pending:  # no module can add to that, so none need be parsed
        modules, pending = set(package.rglob("*.py")), []
    while pending:
        for module in set(_defining(pending.pop(), package)) - modules:
            modules.add(module)
            pending += names_used(module.read_text("utf-8"))
    beside = {file for folder in {m.parent for m in modules} for file in folder.iterdir()}
    return sorted(modules | {file for file in beside if file.suffix in _DATA_SUFFIXES})


def _defining(name: str, package: Path) -> Iterable[Path]:
    """The module that defines a dotted name, or every module below it if it names a package."""
    root, *parts = name.removesuffix(".*").split(".")
    if root != package.name:
        return []
    folder = package
    for part in parts:
        if (module := folder / f"{part}.py").is_file():
            return [module]
        if not (folder / part / "__init__.py").is_file():
            origin = imports((folder / "__init__.py").read_text("utf-8")).get(part, "")
            return _defining(origin, package) or [folder / "__init__.py"]
        folder /= part
    return list(folder.rglob("*.py"))


@cache
def imports(source: str) -> frozendict[str, str]:
    """For each name that ``source`` imports, the full dotted name of the thing."""
    imported: dict[str, str] = {}
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.ImportFrom):
            for alias in node.names:
                full = f"{node.module}.{alias.name}"
                imported[alias.asname or (full if alias.name == "*" else alias.name)] = full
        elif isinstance(node, ast.Import):
            for alias in node.names:
                top = alias.name.partition(".")[0]
                imported[alias.asname or top] = alias.name if alias.asname else top
    return frozendict(imported)


@cache
def names_used(source: str) -> frozenset[str]:
    """The imported things that ``source`` refers to, as full dotted names."""
    nodes, imported = list(ast.walk(ast.parse(source))), imports(source)
    inner = {node.value for node in nodes if isinstance(node, ast.Attribute)}
    names = {name for name in imported.values() if name.endswith("*")}
    for node in nodes:
        if isinstance(node, ast.Name | ast.Attribute) and node not in inner:
            attributes: list[str] = []
            while isinstance(node, ast.Attribute):
                attributes.insert(0, node.attr)
                node = node.value
            if isinstance(node, ast.Name) and node.id in imported:
                names.add(".".join([imported[node.id], *attributes]))
    return frozenset(names)

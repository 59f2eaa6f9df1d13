"""Keys for cached results, made from the source of the tepbook modules that they depend on.

Numba and joblib notice an edit only in the file of the cached function. These keys follow
imports, by name through the packages' stubs, so that editing one method outdates what uses that
method and nothing else.
"""

import ast
import hashlib
import json
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

PACKAGE = Path(__file__).parents[1]


def fingerprint(source: str, *extras: Any, package: Path = PACKAGE) -> str:
    """A short hash of ``source``, of all in ``package`` that it uses, and of ``extras``."""
    digest = hashlib.sha256(json.dumps([source, extras], sort_keys=True).encode())
    for file in files_used(source, package):
        # Read as text, so that the key is the same under any system's line endings.
        digest.update(file.name.encode() + file.read_text(encoding="utf-8").encode())
    return digest.hexdigest()[:20]


def files_used(source: str, package: Path = PACKAGE) -> list[Path]:
    """The modules that ``source`` uses, directly or not, and the data files named after them."""
    modules: set[Path] = set()
    pending = list(_names_used(source))
    while pending:
        root, *parts = pending.pop().split(".")
        if root == package.name:
            for module in set(_resolve(package, parts)) - modules:
                modules.add(module)
                pending += _names_used(module.read_text(encoding="utf-8"))
    return sorted(
        file
        for module in modules
        for file in module.parent.glob(f"{module.stem}.*")
        if file.suffix in {".py", ".toml", ".csv", ".mplstyle"}
    )


def _resolve(folder: Path, parts: list[str]) -> Iterator[Path]:
    """The module that defines a dotted name; every module below it if the name is a package."""
    if not parts or parts[0] == "*":
        yield from folder.rglob("*.py")
    elif (module := folder / f"{parts[0]}.py").is_file():
        yield module
    elif (folder / parts[0]).is_dir():
        yield from _resolve(folder / parts[0], parts[1:])
    elif (stub := folder / "__init__.pyi").is_file():
        for node in ast.parse(stub.read_text(encoding="utf-8")).body:
            if isinstance(node, ast.ImportFrom) and node.module and node.names[0].name == parts[0]:
                yield from _resolve(folder, node.module.split("."))


@cache
def _names_used(source: str) -> frozenset[str]:
    """The imported things that ``source`` refers to, as full dotted names."""
    nodes = list(ast.walk(ast.parse(source)))
    imported: dict[str, str] = {}
    for node in nodes:
        if isinstance(node, ast.ImportFrom):
            imported |= {a.asname or a.name: f"{node.module}.{a.name}" for a in node.names}
        elif isinstance(node, ast.Import):
            for alias in node.names:
                top = alias.name.partition(".")[0]
                imported[alias.asname or top] = alias.name if alias.asname else top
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

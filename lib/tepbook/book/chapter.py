"""A chapter's source, its parameters and the key under which its results are cached."""

import ast
import difflib
import hashlib
import json
import sys
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from typing import Any, Self

import jsonschema
import jupytext
from IPython.core.inputtransformer2 import TransformerManager
from nbformat import NotebookNode

from tepbook.book.sources import Sources
from tepbook.support.errors import InputError, one_of
from tepbook.support.fingerprint import fingerprint

PROFILES = ("smoke", "standard", "paper")
_LIBRARIES = ("matplotlib", "numba", "numpy", "pandas", "scikit-learn", "scipy")
_JSON_TYPES = {bool: "boolean", int: "integer", float: "number", str: "string"}
_KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}


@dataclass(frozen=True)
class Chapter:
    """A notebook with a cell tagged ``parameters``.

    Its metadata may hold, under ``tepbook``: ``profiles``, the values that each profile changes,
    and ``allowed``, a JSON Schema for each parameter. Types follow from the defaults.
    """

    name: str
    path: Path
    notebook: NotebookNode

    @classmethod
    def read(cls, path: Path, name: str | None = None) -> Self:
        try:
            text = path.read_text(encoding="utf-8-sig")
            notebook = jupytext.reads(text, "ipynb" if path.suffix == ".ipynb" else "py:percent")
        except Exception as error:  # from the JSON, YAML and notebook parsers alike
            raise InputError(f"cannot read {path} as a notebook: {error}") from error
        notebook.metadata["kernelspec"] = _KERNEL
        notebook.cells = [
            cell for cell in notebook.cells if not tagged(cell, "injected-parameters")
        ]
        return cls(name or path.stem, path, notebook)

    @property
    def title(self) -> str:
        prose = "\n".join(c.source for c in self.notebook.cells if c.cell_type == "markdown")
        return next((line[2:] for line in prose.splitlines() if line.startswith("# ")), self.name)

    @property
    def code_cells(self) -> list[NotebookNode]:
        return [cell for cell in self.notebook.cells if cell.cell_type == "code"]

    def defaults(self) -> dict[str, Any]:
        """The parameters cell, read without running it. A default that is no literal is None."""
        defaults: dict[str, Any] = {}
        for cell in self.code_cells:
            for line in self._parse(cell).body if tagged(cell, "parameters") else []:
                match line:
                    case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(
                        ast.Name(name), _, value
                    ):
                        defaults[name] = None
                        with suppress(ValueError):
                            defaults[name] = ast.literal_eval(value or "None")
        return defaults

    def parameters(self, profile: str, given: Mapping[str, str]) -> dict[str, Any]:
        """The checked values to inject, for a profile and for values typed as text."""
        defaults, settings = self.defaults(), self.notebook.metadata.get("tepbook", {})
        profile = one_of("the profile", given.get("profile", profile), PROFILES)
        values = dict(settings.get("profiles", {}).get(profile, {}))
        if "profile" in defaults:
            values["profile"] = profile
        values |= {name: _literal(text, defaults.get(name)) for name, text in given.items()}
        for name, value in (defaults | values).items():
            if name not in defaults:
                close = difflib.get_close_matches(name, defaults, n=1)
                hint = (
                    f"did you mean {close[0]}?"
                    if close
                    else f"it has {', '.join(defaults) or 'none'}"
                )
                raise InputError(f"{self.name} has no parameter {name}; {hint}")
            schema = _schema_of(defaults[name])
            self._check(name, value, schema, settings.get("allowed", {}).get(name, {}))
        return json.loads(json.dumps(values))

    def _check(self, name: str, value: Any, inferred: dict[str, Any], allowed: Any) -> None:
        try:
            plain = json.loads(json.dumps(value, allow_nan=False))
            for schema in (allowed,) if "type" in allowed else (inferred, allowed):
                jsonschema.validate(plain, schema, _Validator)
        except (jsonschema.ValidationError, TypeError, ValueError) as error:
            problem = getattr(error, "message", error)
            raise InputError(f"{self.name}: bad value for {name}: {problem}") from error

    def key(self, parameters: Mapping[str, Any]) -> str:
        """Changes with the code cells, the parameters, and the library code and records in use."""
        code = "\n".join(ast.unparse(self._parse(cell)) for cell in self.code_cells)
        cells = [(cell.source, tagged(cell, "parameters")) for cell in self.code_cells]
        files = Sources.find().recorded(self.name).values()
        recorded = [hashlib.sha256(file.read_bytes()).hexdigest() for file in files]
        libraries = sys.version, list(map(version, _LIBRARIES))
        return fingerprint(code, cells, parameters, recorded, libraries)

    def _parse(self, cell: NotebookNode) -> ast.Module:
        try:
            return ast.parse(TransformerManager().transform_cell(cell.source))
        except SyntaxError as error:
            line = (error.text or "").strip()
            raise InputError(
                f"chapter {self.name} has a syntax error, {error.msg}: {line}"
            ) from error


def tagged(cell: NotebookNode, tag: str) -> bool:
    return tag in cell.metadata.get("tags", [])


def _literal(text: str, default: Any) -> Any:
    """Lists and numbers arrive as such. Text stays text where text is expected."""
    if isinstance(default, str):
        return text
    try:
        return ast.literal_eval({"true": "True", "false": "False"}.get(text, text))
    except (ValueError, SyntaxError):
        return text


def _schema_of(default: Any) -> dict[str, Any]:
    if isinstance(default, list | tuple):
        kinds = {type(item) for item in default}
        example = 0.0 if kinds == {int, float} else default[0] if len(kinds) == 1 else None
        return {"type": "array", "items": _schema_of(example)}
    return {"type": _JSON_TYPES[type(default)]} if type(default) in _JSON_TYPES else {}


# JSON Schema takes 3.0 for an integer, and range() does not.
_Validator = jsonschema.validators.extend(
    jsonschema.Draft202012Validator,
    type_checker=jsonschema.Draft202012Validator.TYPE_CHECKER.redefine(
        "integer", lambda _, value: type(value) is int
    ),
)

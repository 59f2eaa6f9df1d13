"""A chapter's source, its parameters and the key under which its results are cached."""

import ast
import difflib
import json
import re
import sys
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Self

import jsonschema
import jupytext
from IPython.core.inputtransformer2 import TransformerManager
from nbformat import NotebookNode

from tepbook.book.notebooks.inputs import checksum, paths_in
from tepbook.book.sources import NOTEBOOK_SUFFIXES, Sources
from tepbook.extras import NUMERICAL_LIBRARIES, MissingExtra, how_to_install, installed
from tepbook.support.errors import InputError, one_of
from tepbook.support.fingerprint import EVERYTHING, digest, files_used, fingerprint, imports

PROFILES = ("smoke", "standard", "paper")
_LIBRARIES = ("matplotlib", *NUMERICAL_LIBRARIES)
_PACKAGES = {"tepbook", "IPython", "matplotlib", "numpy", "pandas", "scipy", "sklearn", "torch"}
_JSON_TYPES = {bool: "boolean", int: "integer", float: "number", str: "string"}
KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}


@dataclass(frozen=True)
class Chapter:
    """A notebook with a cell tagged ``parameters``.

    Its metadata may hold, under ``tepbook``: ``profiles``, the values that each profile changes;
    ``allowed``, a JSON Schema for each parameter, whose types follow from the defaults; ``result``,
    which says what a sweep should compare; and ``revision``.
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
        notebook.metadata["kernelspec"] = KERNEL
        notebook.cells = [
            cell for cell in notebook.cells if not tagged(cell, "injected-parameters")
        ]
        return cls(name or path.stem, path, notebook)

    @classmethod
    def find(cls, name: str) -> Self:
        """A chapter of the book by its name, or a reader's notebook by its path."""
        if name in (known := Sources.find().chapters()):
            return cls.read(known[name])
        if Path(name).suffix in NOTEBOOK_SUFFIXES and Path(name).is_file():
            return cls.read(Path(name))
        raise InputError(f"{name} is neither a notebook file nor a chapter: {', '.join(known)}")

    @property
    def title(self) -> str:
        lines = "\n".join(self.prose).splitlines()
        return next((line[2:] for line in lines if line.startswith("# ")), self.name)

    @property
    def prose(self) -> list[str]:
        return [cell.source for cell in self.notebook.cells if cell.cell_type == "markdown"]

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
        defaults, settings = self.defaults(), self._settings
        profile = one_of("the profile", given.get("profile", profile), PROFILES)
        values = dict(settings.get("profiles", {}).get(profile, {}))
        if "profile" in defaults:
            values["profile"] = profile
        values |= {name: literal(text, defaults.get(name)) for name, text in given.items()}
        self.check_names(values)
        for name, value in (defaults | values).items():
            schema = _schema_of(defaults[name])
            self._check(name, value, schema, settings.get("allowed", {}).get(name, {}))
        return json.loads(json.dumps(values))

    def check_names(self, names: Iterable[str]) -> None:
        defaults = self.defaults()
        for name in names:
            if name not in defaults:
                close = difflib.get_close_matches(name, defaults, n=1)
                listed = ", ".join(defaults) or "none"
                hint = f"did you mean {close[0]}?" if close else f"it has {listed}"
                raise InputError(f"{self.name} has no parameter {name}; {hint}")

    def _check(self, name: str, value: Any, inferred: dict[str, Any], allowed: Any) -> None:
        try:
            plain = json.loads(json.dumps(value, allow_nan=False))
            for schema in (allowed,) if "type" in allowed else (inferred, allowed):
                jsonschema.validate(plain, schema, _Validator)
        except (jsonschema.ValidationError, TypeError, ValueError) as error:
            problem = getattr(error, "message", error)
            raise InputError(f"{self.name}: bad value for {name}: {problem}") from error

    def named_paths(self, parameters: Mapping[str, Any]) -> dict[str, Path]:
        """The files and folders that the parameters name, by the text that names them."""
        defaults, allowed = self.defaults(), self._settings.get("allowed", {})
        return paths_in(
            [
                value
                for name, value in (defaults | dict(parameters)).items()
                # Choices, and marks such as a decimal point, match a path only by accident.
                if name != "profile"
                and "enum" not in allowed.get(name, {})
                and not (isinstance(defaults[name], str) and re.fullmatch(r"\W", defaults[name]))
            ]
        )

    def key(self, parameters: Mapping[str, Any]) -> str:
        """Changes with all that ``code_key`` covers, and with the files that parameters name."""
        named = {text: checksum(path) for text, path in self.named_paths(parameters).items()}
        return digest([self.code_key, parameters, named], 20)

    @cached_property
    def code_key(self) -> str:
        """Changes with the code cells, and with the library code and the records in use."""
        cells = [(cell.source, tagged(cell, "parameters")) for cell in self.code_cells]
        sources, owners = Sources.find(), {self.name, *re.findall(r"Recording\('(\w+)'", self.code)}
        recorded = [checksum(f) for own in sorted(owners) for f in sources.recorded(own).values()]
        libraries = list(map(installed, _LIBRARIES))
        return fingerprint(self.reach, cells, recorded, sys.version, libraries)

    @property
    def reach(self) -> str:
        """Source that uses all of tepbook that the chapter may, through a helper module too."""
        return self.code if self.is_self_contained else f"{self.code}\n{EVERYTHING}"

    @cached_property
    def is_self_contained(self) -> bool:
        """Whether ``key`` covers all that it reads, which is known only of the book's own chapters.

        In a clone those can be edited, so one that has come to import another module or to name a
        file no longer counts.
        """
        shipped = Sources.find(local=False)
        if self.name not in shipped.listed("self_contained"):
            return False
        packages = {name.partition(".")[0] for name in imports(self.code).values()}
        texts = [n.value for n in ast.walk(ast.parse(self.code)) if isinstance(n, ast.Constant)]
        return (
            self.code == Chapter.read(shipped.chapters()[self.name]).code
            and packages <= _PACKAGES | sys.stdlib_module_names
            and not any(path.is_file() for path in paths_in(texts).values())
        )

    @property
    def result(self) -> Mapping[str, Any]:
        """The ``name`` of its main result, and perhaps its ``label``, ``format`` and ``best``."""
        return self._settings.get("result", {})

    @property
    def revision(self) -> int:
        """Raised to outdate the recorded claims, after a change that shows only at full size."""
        return self._settings.get("revision", 1)

    @cached_property
    def code(self) -> str:
        """All the code cells as plain Python."""
        return "\n".join(ast.unparse(self._parse(cell)) for cell in self.code_cells)

    @cached_property
    def needs_torch(self) -> bool:
        modules = [
            file.read_text("utf-8") for file in files_used(self.code) if file.suffix == ".py"
        ]
        names = (name for text in (self.code, *modules) for name in imports(text).values())
        return any(name.partition(".")[0] == "torch" for name in names)

    def check_installed(self) -> None:
        if not installed("torch") and self.needs_torch:
            raise MissingExtra(f"{self.name} uses PyTorch. {how_to_install('torch')}")

    @property
    def _settings(self) -> dict[str, Any]:
        return self.notebook.metadata.get("tepbook", {})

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


def first_line(source: str) -> str:
    """By which a message names a cell."""
    return next((line for line in source.splitlines() if line.strip()), "")


def literal(text: str, default: Any) -> Any:
    """Lists and numbers arrive as such. Text stays text where text is expected."""
    if isinstance(default, str):
        return text
    try:
        return ast.literal_eval({"true": "True", "false": "False"}.get(text, text))
    except ValueError, SyntaxError:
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

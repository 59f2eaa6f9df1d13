"""A Sphinx extension that fits the library's docstrings for the API reference."""

import re
from typing import Any

_MARKUP = re.compile(r"(?P<literal>``.+?``)(?P<touching>(?=\w))?|`[^`]+`|(?<=[a-z])(?P<end>_)\b")


def setup(app: Any) -> dict[str, Any]:
    app.connect("autodoc-process-docstring", _escape, priority=900)  # after Napoleon
    app.connect("autodoc-skip-member", _skip)
    return {"parallel_read_safe": True}


def _escape(_app: Any, _what: str, _name: str, _obj: Any, _options: Any, lines: list[str]) -> None:
    """reStructuredText takes ``classes_`` for a link, and cannot end a literal inside a word."""

    def escaped(found: re.Match[str]) -> str:
        return "\\_" if found["end"] else found[0] + "\\ " * (found["touching"] is not None)

    in_example = False
    for number, line in enumerate(lines):
        in_example = bool(line.strip()) and (in_example or line.lstrip().startswith(">>>"))
        if not in_example:
            lines[number] = _MARKUP.sub(escaped, line)


def _skip(_app: Any, what: str, name: str, member: Any, _: Any, options: Any) -> bool | None:
    """Show every public name, and none of what scikit-learn or a named tuple adds to a class."""
    if what == "module":
        return name in (options.exclude_members or ())
    is_field = str(member.__doc__).startswith("Alias for field number")
    return True if is_field or re.fullmatch(r"set_\w+_request", name) else None

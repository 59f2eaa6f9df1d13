"""The API reference: a section for each package with public names, which Sphinx fills in."""

import re

from tepbook.support.fingerprint import EVERYTHING, PACKAGE, fingerprint, imports


def public_names() -> dict[str, dict[str, str]]:
    """For each package that offers public names, the place where each is defined."""
    return {
        ".".join(file.parent.relative_to(PACKAGE.parent).parts): {
            name: origin
            for name, origin in imports(file.read_text("utf-8")).items()
            if not (file.parent / name).is_dir()
        }
        for file in (PACKAGE / "__init__.py", *sorted(PACKAGE.glob("*/__init__.py")))
        if "__all__" in file.read_text("utf-8")
    }


def api_reference() -> str:
    sections: list[str] = []
    described: set[str] = set()
    text = "".join(file.read_text("utf-8") for file in PACKAGE.rglob("*.py"))
    for package, origins in public_names().items():
        lines = [f".. automodule:: {package}"]
        # The site's default for `members` overrules a list of them, so the others are left out.
        if repeated := [name for name in origins if origins[name] in described]:
            lines.append(f"   :exclude-members: {', '.join(repeated)}")
        described |= set(origins.values())
        if package != PACKAGE.name:  # also the classes to whose parameters the public ones refer
            cited = set(re.findall(rf":class:`~({package}\.[\w.]+\.\w+)`", text)) - described
            lines += [f"\n.. autoclass:: {name}" for name in sorted(cited)]
        sections.append("\n".join([f"## {package}\n", "```{eval-rst}", *lines, "```"]))
    # The site is rebuilt when its sources change, and docstrings are among them.
    return "\n\n".join([*sections, f"% {fingerprint(EVERYTHING)}"])

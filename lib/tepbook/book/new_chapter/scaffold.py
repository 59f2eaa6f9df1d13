"""Write a new paper's chapter, claims and method, and enter the chapter in the contents."""

import re
from pathlib import Path
from string import Template

import yaml

from tepbook.book.sources import Sources
from tepbook.support.errors import InputError
from tepbook.support.files import atomic_write

_PART = "The papers"


def new_chapter(name: str) -> list[Path]:
    """Write into the working folder's ``chapters``, and return the files. None is overwritten."""
    if not re.fullmatch(r"[a-z][a-z0-9_]{0,39}", name):
        raise InputError(
            f"a chapter's name is up to 40 small letters, digits and underscores, and begins with "
            f"a letter, such as deep_cva; not {name!r}"
        )
    sources, folder = Sources.find(), Path("chapters", name)
    if folder.exists() or any(re.match(f"{name}[./]", place.lower()) for place in sources.files):
        raise InputError(f"there is already a page or a folder named {name}; choose another name")
    title = name.replace("_", " ").title()
    words = {"name": name, "title": title, "Method": title.replace(" ", "") + "Classifier"}
    places = {
        "method.py": folder / "method.py",
        "claims.toml": folder / "claims.toml",
        "chapter.py": folder.with_suffix(".py"),
    }
    texts = {
        file: Template(Path(__file__).with_name(f"{kind}.txt").read_text("utf-8")).substitute(words)
        for kind, file in places.items()
    }
    texts[Path("_toc.yml")] = _with_page(sources, name)
    folder.mkdir(parents=True)
    for file, text in texts.items():
        with atomic_write(file) as partial:
            partial.write_text(text, encoding="utf-8")
    return list(texts)


def _with_page(sources: Sources, name: str) -> str:
    """The contents with one more line after the papers, or else at the end. Comments stay."""
    if name in sources.pages():
        raise InputError(f"the contents already list {name}; choose another name")
    text = sources.files["_toc.yml"].read_text("utf-8-sig").rstrip("\n") + "\n"

    def fields(node: yaml.Node) -> dict[str, yaml.Node]:
        return {key.value: value for key, value in node.value}

    top = fields(yaml.compose(text))
    parts = [fields(part) for part in top["parts"].value] if "parts" in top else [top]
    papers = [part for part in parts if getattr(part.get("caption"), "value", "") == _PART]
    if (pages := (papers or parts)[-1].get("chapters")) is None:
        return f'{text}chapters:\n  - file: "{name}"\n'
    if pages.flow_style:
        raise InputError("_toc.yml lists its chapters in brackets; give each a line of its own")
    lines, last = text.splitlines(keepends=True), pages.value[-1]
    indent = lines[last.start_mark.line].index("-") * " "
    lines.insert(last.end_mark.line, f'{indent}- file: "{name}"\n')
    return "".join(lines)

"""Where the book's files are: in the package, unless the working folder has its own."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

from sphinx_external_toc.parsing import MalformedError, parse_toc_yaml
from yaml import YAMLError, safe_load

from tepbook.support.errors import InputError
from tepbook.support.fingerprint import PACKAGE

# A wheel carries the book inside the package; a checkout has it two folders up.
_SHIPPED = PACKAGE / "_book" if (PACKAGE / "_book").is_dir() else PACKAGE.parents[1]
NOTEBOOK_SUFFIXES = (".py", ".ipynb")
RECORDED, MANUAL = "recorded", "manual"


@dataclass(frozen=True)
class Sources:
    files: dict[str, Path]  # by their place in the site's source folder

    @classmethod
    def find(cls, local: bool = True) -> Self:
        """The shipped book, overlaid file by file with any ``local`` chapters folder."""
        files = {f"{MANUAL}/{page.name}": page for page in sorted(_SHIPPED.glob("docs/*.md"))}
        for root in (_SHIPPED, Path.cwd()) if local else (_SHIPPED,):
            if (folder := root / "chapters").is_dir():
                for file in filter(Path.is_file, sorted(folder.rglob("*"))):
                    place = file.relative_to(folder)
                    if not any(part.startswith((".", "__")) for part in place.parts):
                        files[place.as_posix()] = file
                files |= {n: root / n for n in ("_config.yml", "_toc.yml") if (root / n).is_file()}
        return cls(files)

    def recorded(self, chapter: str) -> dict[str, Path]:
        """A chapter's recorded results, by file name."""
        folder = f"{RECORDED}/{chapter}/"
        return {file.name: file for place, file in self.files.items() if place.startswith(folder)}

    def pages(self) -> list[str]:
        """The names in the table of contents."""
        toc = self.files["_toc.yml"]
        try:
            return [Path(name).with_suffix("").as_posix() for name in parse_toc_yaml(toc)]
        except (MalformedError, YAMLError) as error:
            raise InputError(f"cannot read {toc}: {error}") from error

    def listed(self, setting: str) -> list[str]:
        """The chapters that the configuration lists under ``tepbook`` and then ``setting``."""
        config = self.files["_config.yml"]
        try:
            return list(safe_load(config.read_bytes()).get("tepbook", {}).get(setting, []))
        except (YAMLError, AttributeError, TypeError) as error:
            raise InputError(f"cannot read {config}: {error}") from error

    def chapters(self) -> dict[str, Path]:
        """The pages that are executed."""
        return {
            page: self.files[page + suffix]
            for page in self.pages()
            for suffix in NOTEBOOK_SUFFIXES[::-1]
            if page + suffix in self.files
        }

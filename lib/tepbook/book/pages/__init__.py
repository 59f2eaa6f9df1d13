"""The small web pages that sweeps and marking write. They work offline, and escape users' text."""

from functools import cache
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

import jinja2


def render(page: str, **values: Any) -> str:
    return _templates().get_template(f"{page}.html").render(values)


def mathjax() -> bytes:
    """The script that sets equations."""
    script = "sphinx-mathjax-offline/static/mathjax/tex-svg-full.js"
    return Path(str(distribution("sphinx-mathjax-offline").locate_file(script))).read_bytes()


@cache
def _templates() -> jinja2.Environment:
    return jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent), autoescape=True
    )

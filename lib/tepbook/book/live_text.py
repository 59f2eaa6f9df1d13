"""Prose that quotes results, in a notebook that runs outside the book's build."""

import os
import re
from typing import Any

from IPython.core.getipython import get_ipython
from IPython.display import DisplayHandle, Markdown, display

from tepbook.book.values import IN_BUILD, recorded

SLOT = re.compile(r"«(?P<name>[^»:]+)(?::(?P<format>[^»]*))?»")


class LiveText:
    """Shows Markdown with recorded values in it, and keeps it current as more are recorded.

    ``parameters`` names the variables whose values serve until the notebook records them.
    """

    def __init__(self, *parameters: str) -> None:
        self._values: dict[str, Any] = {}
        self._shown: dict[str, DisplayHandle] = {}
        shell: Any = get_ipython()
        self._parameters, self._variables = parameters, shell.user_ns
        if earlier := getattr(shell, "live_text", None):  # the cell runs again
            shell.display_pub.unregister_hook(earlier._overhear)
        shell.live_text = self
        shell.display_pub.register_hook(self._overhear)

    def __call__(self, text: str) -> None:
        self._shown[text] = display(self._filled(text), display_id=True)

    def _filled(self, text: str) -> Markdown:
        known = {
            name: self._variables[name] for name in self._parameters if name in self._variables
        }
        known |= self._values

        def value(slot: re.Match[str]) -> str:
            if slot["name"] in known:
                return format(known[slot["name"]], slot["format"] or "")
            return "*A later cell fills in what goes here.*" if slot[0] in text.split("\n") else "…"

        return Markdown(SLOT.sub(value, text))

    def _overhear(self, message: dict[str, Any]) -> dict[str, Any] | None:
        output = message["content"]
        if not (glue := output.get("metadata", {}).get("scrapbook")):
            return message
        name, (shown, *_) = glue["name"], output["data"].values()
        *_, value = None, *recorded({"cells": [{"outputs": [output]}]}, name)
        # The book's style sheet gives these remarks a line of their own.
        self._values[name] = (
            re.sub('(?=<small class="evidence">)', "<br>", str(shown)) if value is None else value
        )
        for text, handle in self._shown.items():
            if any(slot["name"] == name for slot in SLOT.finditer(text)):
                handle.update(self._filled(text))
        # JupyterLab would complain that it cannot show a recorded value.
        return message if IN_BUILD in os.environ else None

"""Prose that quotes results or depends on parameters, in a notebook that a person runs."""

import os
import re
from collections.abc import Iterable, Mapping
from typing import Any

from IPython.core.getipython import get_ipython
from IPython.display import DisplayHandle, Markdown, display

from tepbook.book.values import IN_BUILD, recorded, unseen

SLOT = re.compile(r"«(?P<name>[^»:]+)(?::(?P<format>[^»]*))?»")
EVERY_DEFAULT = "defaults"  # what a text may assume, in place of the names of some parameters


class LiveText:
    """Shows Markdown with recorded values in it, and keeps it current as more are recorded.

    ``parameters`` names the variables whose values serve until the notebook records them.
    ``usual`` holds the values of the parameters for which the text was written.
    """

    def __init__(self, *parameters: str, usual: Mapping[str, Any] = frozendict()) -> None:
        self._values: dict[str, Any] = {}
        self._shown: dict[str, DisplayHandle] = {}
        shell: Any = get_ipython()
        self._parameters, self._usual, self._variables = parameters, usual, shell.user_ns
        self._given: dict[str, Any] = {}
        if earlier := getattr(shell, "live_text", None):  # the cell runs again
            shell.display_pub.unregister_hook(earlier._overhear)
        shell.live_text = self
        shell.display_pub.register_hook(self._overhear)

    def __call__(self, text: str, assumes: str = "") -> None:
        if still_holds(assumes, changed(self._usual, self._given)):
            self._shown[text] = display(self._filled(text), display_id=True)

    def take_parameters(self) -> None:
        """Note the parameters as they are now, since later cells may reuse their names."""
        self._given = {name: self._variables.get(name, v) for name, v in self._usual.items()}
        if changes := changed(self._usual, self._given):
            display(Markdown(notice_of(changes)))

    def _filled(self, text: str) -> Markdown:
        known = {n: self._variables[n] for n in self._parameters if n in self._variables}
        return Markdown(filled(text, known | self._values))

    def _overhear(self, message: dict[str, Any]) -> dict[str, Any] | None:
        for name, value in (values := quoted(output := message["content"])).items():
            self._values[name] = value
            for text, handle in self._shown.items():
                if any(slot["name"] == name for slot in SLOT.finditer(text)):
                    handle.update(self._filled(text))
        if values and IN_BUILD not in os.environ:
            output.update(unseen(output))
        return message


def quoted(output: Mapping[str, Any]) -> dict[str, Any]:
    """What an output recorded, by name and as the text will quote it."""
    if not (glue := output.get("metadata", {}).get("scrapbook")):
        return {}
    name, (shown, *_) = glue["name"], output["data"].values()
    *_, value = None, *recorded({"cells": [{"outputs": [output]}]}, name)
    # The book's style sheet gives these remarks a line of their own.
    shown = re.sub('(?=<small class="evidence">)', "<br>", str(shown))
    return {name: shown if value is None else value}


def filled(text: str, known: Mapping[str, Any]) -> str:
    def value(slot: re.Match[str]) -> str:
        if slot["name"] not in known:
            return "*A later cell fills in what goes here.*" if slot[0] in text.split("\n") else "…"
        own = known[slot["name"]]
        # A kernel sends NaN and infinity as text.
        return own if isinstance(own, str) else format(own, slot["format"] or "")

    return SLOT.sub(value, text)


def changed(usual: Mapping[str, Any], given: Mapping[str, Any]) -> dict[str, Any]:
    def plain(value: Any) -> Any:
        value = value.tolist() if hasattr(value, "tolist") else value
        return list(value) if isinstance(value, tuple | range) else value

    return {n: given[n] for n in usual if n in given and plain(given[n]) != plain(usual[n])}


def still_holds(assumes: str, changes: Iterable[str]) -> bool:
    """Whether a text that ``assumes`` the defaults of some parameters, or of all, may be shown."""
    return not any(assumes == EVERY_DEFAULT or name in assumes.split() for name in changes)


def notice_of(changes: Mapping[str, Any]) -> str:
    settings = (f"{name} = {value!r}".replace("`", "'") for name, value in changes.items())
    return (
        f"> **This is not the book's own run.** It has {', '.join(map('`{}`'.format, settings))}. "
        "The paragraphs that hold only for the book's parameters are left out, so read the figures "
        "and tables for yourself."
    )

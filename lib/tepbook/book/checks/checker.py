"""Judging a set of exercises, with hints for the usual mistakes."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from html import escape
from itertools import product
from typing import Any

import numpy as np
import pandas as pd
from IPython.display import HTML, display

from tepbook.book.checks.calling import Call, Raised, Unanswered, Wrong, outcome

RIGHT, WRONG, OPEN = "✓", "✗", "○"
_COLOURS = {RIGHT: "#009E73", WRONG: "#D55E00", OPEN: "#999999"}

type Answer = Callable[..., np.ndarray]  # the student's function, wherever it runs
type Check = Callable[[Answer], str | None]  # raises Wrong, or may return a remark


@dataclass(frozen=True)
class Verdict:
    mark: str
    text: str
    example: Mapping[str, Any] = frozendict()

    def html(self) -> str:
        style = (
            f"border-left: 4px solid {_COLOURS[self.mark]}; padding: 0.3em 0.7em; margin: 0.3em 0"
        )
        parts = [f"{name}:\n{_as_text(value)}" for name, value in self.example.items()]
        example = f"<pre>{escape('\n\n'.join(parts))}</pre>" if parts else ""
        return (
            f'<div class="lab-check" style="{style}">{self.mark} {escape(self.text)}{example}</div>'
        )


@dataclass(frozen=True)
class Formula:
    """The check of a function whose every value is known.

    ``mistakes`` are plausible wrong functions, by their hints. ``example`` holds arguments that are
    small enough to follow by hand, by their names, and is shown if no hint fits.
    """

    right: Callable[..., Any]
    cases: Callable[[], Iterable[Sequence[Any]]]
    example: Mapping[str, Any]
    mistakes: Mapping[str, Callable[..., Any]] = frozendict()
    tolerance: float = 1e-4
    most_bytes: int | None = None

    def __call__(self, answer: Answer) -> None:
        for case in self.cases():
            got, right = answer(*case, most_bytes=self.most_bytes), np.asarray(self.right(*case))
            if self._agree(got, right):
                continue
            for hint, mistake in self.mistakes.items():
                if self._agree(got, np.asarray(mistake(*case))):
                    raise Wrong(hint)
            hint = "The numbers are not right."
            if got.shape != right.shape:
                hint = f"The result should have the shape {right.shape}, not {got.shape}."
            raise Wrong(hint, self.shown(answer, case, got, right))

    def shown(
        self, answer: Answer, case: Any, got: np.ndarray, right: np.ndarray
    ) -> dict[str, Any]:
        """The small example, unless the answer happens to get that right."""
        small = list(self.example.values())
        try:
            if (own := answer(*small)).shape != np.shape(
                expected := self.right(*small)
            ) or not np.allclose(own, expected, atol=1e-9):
                return {**self.example, "expected": expected, "got": own}
        except Raised, Unanswered:
            pass
        return {**dict(zip(self.example, case, strict=True)), "expected": right, "got": got}

    def _agree(self, got: np.ndarray, other: np.ndarray) -> bool:
        return got.shape == other.shape and np.allclose(got, other, self.tolerance, 1e-9)


class Checker:
    """``check(function)`` judges an answer by its name.

    An answer may be written for pandas objects or for arrays. It may call the student's other
    answers, and if those are unfinished, the checker lends it ``own`` ones.
    """

    def __init__(self, checks: Mapping[str, Check], own: Mapping[str, Callable[..., Any]]) -> None:
        self.checks, self._own = checks, own
        self.passed: dict[str, Callable[..., Any]] = {}

    def check(self, answer: Callable[..., Any]) -> None:
        """Show whether ``answer`` is right, and a hint if it is not."""
        if (name := getattr(answer, "__name__", "")) not in self.checks:
            names = ", ".join(self.checks)
            return _show(Verdict(WRONG, f"Pass the function itself, named one of: {names}."))
        self.passed.pop(name, None)
        verdict, working = self.judged(name, partial(outcome, answer))
        if working:
            self.passed[name] = working
        _show(verdict)

    def progress(self) -> None:
        left = [name for name in self.checks if name not in self.passed]
        text = f"{len(self.passed)} of {len(self.checks)} exercises are right."
        _show(
            Verdict(OPEN if left else RIGHT, text + f" Still open: {', '.join(left)}." * bool(left))
        )

    def judged(
        self, name: str, make: Callable[[Call], np.ndarray]
    ) -> tuple[Verdict, Answer | None]:
        """The verdict on the function that ``make`` calls, and that function if it is right."""
        others, failures = {n: own for n, own in self._own.items() if n != name}, []
        for lent, as_arrays in product([{}, others] if others else [{}], (False, True)):
            answer = partial(_answer, make, Call(name, (), as_arrays, lent))
            try:
                return Verdict(RIGHT, f"Right. {self.checks[name](answer) or ''}".strip()), answer
            except (Wrong, Raised, Unanswered) as failure:
                failures.append((not isinstance(failure, Wrong), not lent, as_arrays, failure))
        # The best hint comes from a call that gave numbers, with the other answers right.
        match min(failures, key=lambda failure: failure[:3])[-1]:
            case Wrong() as hint:
                return Verdict(WRONG, f"Not yet. {hint}", hint.example), None
            case Raised() as error:
                return Verdict(WRONG, f"Not yet. {name} raised {error}"), None
        return Verdict(OPEN, f"Not answered yet: {name} returns nothing."), None


def _answer(make: Any, call: Call, *arguments: Any, most_bytes: int | None = None) -> np.ndarray:
    return make(call._replace(arguments=arguments, most_bytes=most_bytes))


def _as_text(value: Any) -> str:
    if isinstance(value, pd.DataFrame) and value.index.nlevels > 1:
        return value.round(3).to_string(max_rows=8, max_cols=6)
    return np.array2string(
        np.asarray(value), precision=3, suppress_small=True, threshold=40, edgeitems=2
    )


def _show(verdict: Verdict) -> None:
    display(HTML(verdict.html()))

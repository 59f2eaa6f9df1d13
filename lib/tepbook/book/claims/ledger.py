"""The ledger of claims: a chapter's values beside its paper's, and the verdicts."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from typing import Any

import numpy as np
from IPython.core.getipython import get_ipython
from IPython.display import HTML

from tepbook.book.claims import tables
from tepbook.book.claims.tables import AS_PUBLISHED, DECLARED, NOT_JUDGED, SOUND
from tepbook.book.values import OBSERVED, record
from tepbook.papers.paper import (
    NOT_REPRODUCED,
    REPRODUCED,
    SEEDS_PER_READING,
    UNDER_ANOTHER_READING,
    Finding,
    Paper,
)
from tepbook.papers.protocol import Experiment
from tepbook.support.errors import InputError, one_of
from tepbook.support.twins import DOUBLE, summary


class Ledger:
    """Collects a chapter's value for each of its paper's claims.

    ``parameters`` holds the chapter's parameters, ``profile`` among them. Verdicts are given only
    if they equal the experiment that the paper's data file declares, however they were set.
    """

    def __init__(self, paper: Paper, parameters: Mapping[str, Any]) -> None:
        self.paper, self.profile = paper, parameters["profile"]
        self._records: dict[tuple[str, str, str], dict[str, Any]] = {}
        self._observed: dict[str, dict[str, float]] = {}
        self._reached: defaultdict[str, list[bool]] = defaultdict(list)  # by the other readings
        self._earned_by_constant: set[str] = set()
        declared = paper.experiments.get(self.profile, {})
        changed = [
            name for name in declared if not np.array_equal(parameters[name], declared[name])
        ]
        self.why_not_judged = ""
        if not declared:
            self.why_not_judged = f"the {self.profile} profile only checks that the code runs"
        elif changed:
            self.why_not_judged = (
                f"this is not the paper's experiment: {', '.join(changed)} changed"
            )

    def add(
        self,
        claim: str,
        *values: Any,
        evidence: str = "",
        reading: str = DECLARED,
        sound: bool = False,
        recorded: bool = False,
    ) -> None:
        """Enter our value for a claim, one for each seed.

        ``evidence`` gives the figures behind a statement. ``reading`` names another reading of the
        text than the declared one, which then counts towards the claim's share. ``sound`` marks a
        value from the sound protocol, which is not judged. ``recorded`` marks a value that the
        paper profile computed.
        """
        stated = self.paper.claims[one_of("the claim", claim, self.paper.claims)]
        if not values or not np.isfinite(values).all():
            raise InputError(f"the claim {claim} needs finite values, not {values}")
        ours = np.mean(values, axis=0).tolist()
        protocol = SOUND if sound else AS_PUBLISHED
        excuse = self.why_not_judged or ("the paper did not use this protocol" if sound else "")
        self._records[claim, protocol, reading] = {
            "paper": self.paper.name,
            "claim": claim,
            "text": stated.text,
            "section": stated.section,
            "reported": stated.reported,
            "tolerance": stated.tolerance,
            "format": stated.format,
            "timed": stated.timed,
            "headline": claim == self.paper.headline,
            "rests_on": stated.rests_on,
            "part_of": stated.part_of,
            "ours": ours,
            "this_run": None if recorded else ours,
            "spread": np.std(values, axis=0, ddof=1).tolist() if len(values) > 1 else None,
            "seeds": len(values),
            "evidence": evidence,
            "verdict": NOT_JUDGED if excuse else stated.verdict(values),
            "reason": excuse or stated.not_comparable,
            "protocol": protocol,
            "reading": reading,
            "profile": "paper" if recorded else self.profile,
            "cell": _running_cell(),
        }

    def add_all(self, findings: Mapping[str, Finding], **how: Any) -> None:
        """:meth:`add` for several claims."""
        for claim, (values, evidence) in findings.items():
            self.add(claim, *values, evidence=evidence, **how)

    def add_declared(self, experiment: Experiment) -> None:
        """Judge by the declared reading's recorded trials, which are the largest run that we have.

        What this run computed is kept as ``this_run``. Call this after entering those values.
        """
        self._earned_by_constant = experiment.earned_by_constant()
        for claim, (values, evidence) in {} if self.why_not_judged else experiment.findings.items():
            live = self._records.get(key := (claim, AS_PUBLISHED, DECLARED), {})
            self.add(claim, *values, evidence=evidence, recorded=True)
            self._records[key]["this_run"] = live.get("this_run")
            if len(values) < SEEDS_PER_READING:
                self._records[key] |= {"verdict": NOT_JUDGED, "reason": "it has too few seeds"}

    def add_others(self, *experiments: Experiment, only: Collection[str] | None = None) -> None:
        """Count other readings of the text towards the share of each claim, or of ``only`` some."""
        for experiment in experiments:
            for claim in experiment.findings if only is None else only:
                self._reached[claim].append(experiment.reaches(claim))

    def readings(self, *claims: str) -> HTML:
        """A table of some claims under every reading entered so far."""
        return HTML(tables.readings([r for r in self._in_order() if r["claim"] in claims]))

    def observe(self, name: str, values: Any, tolerance: float = DOUBLE) -> None:
        """Name numbers that outdate the recorded claims if they move under the smoke profile."""
        self._observed[name] = summary(values) | {"tolerance": tolerance}

    def close(self) -> None:
        """Record the claims for the build, and their table as ``claims_table``."""
        missing = [c for c in self.paper.claims if (c, AS_PUBLISHED, DECLARED) not in self._records]
        if missing and not self.why_not_judged:
            raise InputError(f"no value was entered for the claims {', '.join(missing)}")
        records = [entry | self._weighed(entry) for entry in self._in_order()]
        record(**{OBSERVED: self._observed})
        record(claims=records, claims_table=HTML(tables.claims(records, self.why_not_judged)))

    def _weighed(self, entry: Mapping[str, Any]) -> dict[str, Any]:
        """What the other readings, a constant answer and the other claims add to a verdict."""
        claim, verdict = entry["claim"], entry["verdict"]
        if entry["reading"] != DECLARED or verdict not in (REPRODUCED, NOT_REPRODUCED):
            return {"share": None, "readings": None}
        entered = [
            own["verdict"] == REPRODUCED
            for key, own in self._records.items()
            if key[:2] == (claim, AS_PUBLISHED)
        ]
        reached = entered + self._reached[claim]
        weighed: dict[str, Any] = {"share": sum(reached) / len(reached), "readings": len(reached)}
        if entry["part_of"]:
            weighed |= {"verdict": NOT_JUDGED, "reason": "it is part of the claim above"}
        elif claim in self._earned_by_constant:
            weighed |= {"verdict": NOT_JUDGED, "reason": "a constant answer would earn it too"}
        elif verdict == NOT_REPRODUCED and any(reached):
            weighed["verdict"] = UNDER_ANOTHER_READING
        return weighed

    def _in_order(self) -> list[dict[str, Any]]:
        """The order of the paper's data file, except that a part follows its whole."""
        place = list(self.paper.claims).index

        def rank(entry: Mapping[str, Any]) -> tuple[int, bool, int]:
            claim, whole = entry["claim"], entry["part_of"]
            return place(whole or claim), bool(whole), place(claim)

        return sorted(self._records.values(), key=rank)


def _running_cell() -> int | None:
    """The number that the notebook shows beside it."""
    shell = get_ipython()
    return shell.displayhook.prompt_count if shell else None

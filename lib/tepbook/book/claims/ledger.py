"""The ledger of claims: a chapter's values beside its paper's, and the verdicts."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from IPython.display import HTML

from tepbook.book.claims import tables
from tepbook.book.claims.tables import AS_PUBLISHED, DECLARED, NOT_JUDGED, SOUND
from tepbook.book.values import OBSERVED, record
from tepbook.papers.paper import Finding, Paper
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
        text than the declared one, and ``sound`` marks a value from the sound protocol. Neither
        reaches the scoreboard. ``recorded`` marks a value that the paper profile computed.
        """
        stated = self.paper.claims[one_of("the claim", claim, self.paper.claims)]
        if not values or not np.isfinite(values).all():
            raise InputError(f"the claim {claim} needs finite values, not {values}")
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
            "ours": np.mean(values, axis=0).tolist(),
            "spread": np.std(values, axis=0, ddof=1).tolist() if len(values) > 1 else None,
            "seeds": len(values),
            "evidence": evidence,
            "verdict": NOT_JUDGED if excuse else stated.verdict(values),
            "reason": excuse or stated.not_comparable,
            "protocol": protocol,
            "reading": reading,
            "profile": "paper" if recorded else self.profile,
        }

    def add_all(self, findings: Mapping[str, Finding], **how: Any) -> None:
        """:meth:`add` for several claims."""
        for claim, (values, evidence) in findings.items():
            self.add(claim, *values, evidence=evidence, **how)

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
        records = self._in_order()
        record(**{OBSERVED: self._observed})
        record(claims=records, claims_table=HTML(tables.claims(records, self.why_not_judged)))

    def _in_order(self) -> list[dict[str, Any]]:
        order = list(self.paper.claims)
        return sorted(self._records.values(), key=lambda entry: order.index(entry["claim"]))

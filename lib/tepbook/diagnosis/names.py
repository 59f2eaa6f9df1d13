"""Tags, faults and readings in words, as far as the file or this package knows them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from tepbook.datasets.notation.names import match
from tepbook.datasets.reader.table import Table
from tepbook.diagnosis.knowledge import Knowledge
from tepbook.plant.catalogue import FAULTS, fault_name, variable_table
from tepbook.support.errors import InputError
from tepbook.support.states import state_code

_TENNESSEE_TAGS = 10  # with so many of its names, a file is taken to be of that plant


@dataclass(frozen=True)
class Names:
    descriptions: Mapping[str, str]
    units: Mapping[str, str]
    states: Mapping[str, list[str]]
    control: str | None  # of the Tennessee Eastman plant, whose faults then have names

    @classmethod
    def of(cls, model: Knowledge, table: Table) -> Names:
        variables, control = variable_table(), None
        known = match(model.tags, variables.index.tolist())
        if len(known) < _TENNESSEE_TAGS:
            known = {}
        else:
            is_ricker = "xmv_12" in known.values() or set(model.faults) & set(
                FAULTS["ricker"]
            ) - set(FAULTS["classic"])
            control = "ricker" if is_ricker else "classic"
        descriptions, units = (
            {tag: variables.at[n, part] for tag, n in known.items()} for part in ("name", "unit")
        )
        states = {
            tag: [*words, *table.habits.states.get(tag, [])]
            for tag, words in model.habits.states.items()
        }
        descriptions |= model.habits.descriptions | table.habits.descriptions
        return cls(descriptions, {**units, **model.units, **table.units}, states, control)

    def call(self, label: Any) -> str:
        if isinstance(label, str) or not label:
            return str(label)
        try:
            return f"fault {label}" + (
                f", {fault_name(label, self.control)}" if self.control else ""
            )
        except InputError:
            return f"fault {label}"

    def tag(self, tag: str) -> str:
        return f"{tag} ({self.descriptions[tag]})" if tag in self.descriptions else tag

    def amount(self, tag: str, value: float, digits: int = 4, with_unit: bool = True) -> str:
        if words := self.states.get(tag):
            return min(words, key=lambda word: abs(state_code(word) - value))
        text = f"{value:.{digits}g}" if abs(value) < 10**digits else f"{value:,.0f}"
        return f"{text} {self.units.get(tag, '') * with_unit}".strip()

"""The creatures of the 3.5 System Reference Document. Each is read when it is first asked for.

`creatures.csv` has their stat blocks. `creature-attacks.csv` and `creature-powers.csv` have the figures that
the document gives only in its text, and are model-labelled.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from rules.core.values import name_key
from rules.elric.bestiary.lines import plain
from rules.elric.bestiary.reader import read_lines
from rules.elric.combat.creatures import ElricCreature
from rules.elric.data import read_rows

CREDIT = (
    "The built-in creatures' figures are from the 3.5 System Reference Document, published by Wizards of the "
    "Coast. Those of their special attacks and spells are model-labelled from its text."
)
LABELS = {
    "name": "Name",
    "challenge_rating": "Challenge Rating",
    "size_and_type": "Size/Type",
    "hit_dice": "Hit Dice",
    "initiative": "Initiative",
    "speed": "Speed",
    "armor_class": "Armor Class",
    "base_attack_grapple": "Base Attack/Grapple",
    "full_attack": "Full Attack",
    "special_attacks": "Special Attacks",
    "special_qualities": "Special Qualities",
    "saves": "Saves",
    "abilities": "Abilities",
    "skills": "Skills",
    "alignment": "Alignment",
}
LIST_SEPARATOR = "; "
# A level would tell the players one of its numbers, and a form changes.
LEFT_OUT_IN_PLAY = re.compile(r", \d+\w\w-Level .*|,? (?:Dire |Hybrid )?\w+ Form$| \(.*\)")


class BuiltInCreature(ElricCreature):
    @property
    def name_in_play(self) -> str:
        """As it is spoken: "Bear, Brown" is a Brown Bear."""
        return " ".join(reversed(LEFT_OUT_IN_PLAY.sub("", self.name).split(", ")))


class BuiltInCreatures(Mapping[str, ElricCreature]):
    def __init__(self) -> None:
        self._rows = {name_key(row["name"]): row for row in read_rows("creatures.csv")}
        self._powers = {row.pop("creature"): row for row in read_rows("creature-powers.csv")}
        self._attacks = defaultdict(list)
        for row in read_rows("creature-attacks.csv"):
            self._attacks[row.pop("creature")].append(row)
        self._read: dict[str, ElricCreature] = {}

    def __getitem__(self, key: str) -> ElricCreature:
        if key not in self._read:
            self._read[key] = self._creature(self._rows[key])
        return self._read[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._rows)

    def __len__(self) -> int:
        return len(self._rows)

    def _creature(self, row: dict[str, str]) -> ElricCreature:
        reading = read_lines({LABELS[column]: plain(cell) for column, cell in row.items()})
        from_text = map(_nested, self._attacks.get(row["name"], ()))
        specials = {each["name"]: each for each in (*reading.fields.get("special_attacks", ()), *from_text)}
        fields = reading.fields | _nested(self._powers.get(row["name"], {}))
        return BuiltInCreature.model_validate(
            fields | {"special_attacks": list(specials.values()), "notes": reading.notes}
        )


def _nested(row: Mapping[str, str]) -> dict[str, Any]:
    """A column is named for its field, such as `later.condition`."""
    fields: dict[str, Any] = {}
    for column, cell in row.items():
        group, _, name = column.rpartition(".")
        holder = fields.setdefault(group, {}) if group else fields
        holder[name] = cell.split(LIST_SEPARATOR) if name in ("kinds", "spells", "vulnerabilities") else cell
    return fields


@cache
def built_in_creatures() -> BuiltInCreatures:
    return BuiltInCreatures()

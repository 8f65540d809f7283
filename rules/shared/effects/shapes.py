"""How every game's shape 1, in which a condition was only a name, gains effects, hazards and the clock."""

from rules.core.changes import Tree
from rules.core.shapes import add_field, move_collection


def _as_effect(name: str) -> Tree:
    return {
        "name": name,
        "source": "",
        "bonuses": [],
        "restrictions": [],
        "conditions": [],
        "ends_on": [],
        "fades": False,
        "seen": True,
    }


SHEET_GAINS_EFFECTS = [move_collection("conditions", "effects", _as_effect)]
TABLE_GAINS_EFFECTS = [
    add_field(("hour",), 8),
    add_field(("round_of_hour",), 0),
    add_field(("kept_effects",), {}),
    add_field(("due_saves",), {}),
    add_field(("secret_saves",), {}),
    add_field(("secret_dcs",), {}),
    add_field(("recent_hazards",), []),
    add_field(("former_places",), {}),
]

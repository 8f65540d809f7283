"""The stored shapes of this game's sheet and table. Never edit the blanks, or an upgrade that is released."""

import json
from importlib.resources import files

from rules.core.shapes import Shapes, Upgrade, add_field
from rules.shared.effects.shapes import SHEET_GAINS_EFFECTS, TABLE_GAINS_EFFECTS
from rules.shared.gear.shapes import TABLE_GAINS_GEAR

FIRST_BLANKS = json.loads(files("rules.elric").joinpath("first_blanks.json").read_bytes())

CREATURE_TRAITS: dict[str, object] = {
    "subtypes": [],
    "speed": "",
    "natural_armor": 0,
    "skills": {},
    "spell_resistance": 0,
    "resistances": {},
    "immunities": [],
    "vulnerabilities": [],
    "damage_reduction": 0,
    "reduction_overcome_by": "",
    "regeneration": 0,
    "regeneration_overcome_by": "",
    "fast_healing": 0,
    "special_attacks": [],
    "spells": [],
    "lasting_damage": 0,
}

TO_SHAPE_2 = Upgrade(
    sheet=[
        *SHEET_GAINS_EFFECTS,
        add_field(("last_attack", "modifier"), 0),
        add_field(("last_attack", "tactics"), []),
        add_field(("former_items",), {}),
        add_field(("companion",), False),
        add_field(("life_from_effects",), 0),
        *(add_field(("statblock", name), value) for name, value in CREATURE_TRAITS.items()),
    ],
    table=[
        *TABLE_GAINS_EFFECTS,
        *TABLE_GAINS_GEAR,
        add_field(("due",), {}),
        add_field(("unseen_due",), {}),
        add_field(("holding",), {}),
        add_field(("second_saves",), {}),
        add_field(("house", "natural_armor"), "half"),
        add_field(("prepared_wares",), {}),
        add_field(("prepared_encounters",), {}),
        add_field(("brought_in",), {}),
        add_field(("rewarded_quests",), {}),
    ],
)

SHAPES = Shapes(FIRST_BLANKS["sheet"], FIRST_BLANKS["table"], upgrades=[TO_SHAPE_2])

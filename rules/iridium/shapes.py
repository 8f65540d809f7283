"""The stored shapes of this game's sheet and table. Never edit the blanks, or an upgrade that is released."""

import json
from importlib.resources import files

from rules.core.shapes import Shapes, Upgrade, add_field
from rules.shared.effects.shapes import SHEET_GAINS_EFFECTS, TABLE_GAINS_EFFECTS
from rules.shared.gear.shapes import TABLE_GAINS_GEAR

FIRST_BLANKS = json.loads(files("rules.iridium").joinpath("first_blanks.json").read_bytes())

TO_SHAPE_2 = Upgrade(
    sheet=[
        *SHEET_GAINS_EFFECTS,
        add_field(("last_attack", "modifier"), 0),
        add_field(("former_items",), {}),
        add_field(("companion",), False),
    ],
    table=[
        *TABLE_GAINS_EFFECTS,
        *TABLE_GAINS_GEAR,
        add_field(("due",), {}),
        add_field(("unseen_due",), {}),
        add_field(("holding",), {}),
        add_field(("prepared_wares",), {}),
        add_field(("prepared_encounters",), {}),
        add_field(("brought_in",), {}),
        add_field(("rewarded_quests",), {}),
    ],
)

SHAPES = Shapes(FIRST_BLANKS["sheet"], FIRST_BLANKS["table"], upgrades=[TO_SHAPE_2])

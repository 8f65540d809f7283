"""The form for typing in a paper sheet."""

from rules.core.view import Choice, Form
from rules.iridium.creation.description import DESCRIPTION_FIELDS
from rules.iridium.data.equipment import WareType
from rules.iridium.data.occupations import OCCUPATIONS
from rules.iridium.table import IridiumTable
from rules.shared.gear.paper import UNTYPED_FIELDS


def paper_form(table: IridiumTable) -> Form:
    granted = sorted({name for career in OCCUPATIONS.values() for name in career.skills})
    wares = table.catalog.values()
    return Form(
        choices={"description": [Choice(key, label) for key, label in DESCRIPTION_FIELDS.items()]},
        suggestions={
            "skills.name": granted,
            "items.name": [ware.name for ware in wares],
            "weapon_experience.weapon": [ware.name for ware in wares if ware.use == WareType.WEAPON],
        },
        initial={"equip_gear": True},
        hide=["blocks_with", "in_sunlight", "items.number", *UNTYPED_FIELDS],
        more=[
            "suboccupation",
            "experience",
            "advancements",
            "pool",
            "weapon_experience",
            "morality",
            "alignment_points",
            "quest",
            "description",
            "skills.related",
            "items.note",
            "items.wear",
        ],
    )

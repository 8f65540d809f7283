"""The players' characters, as inputs name them and forms offer them."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from rules.core.sheet import Sheet, Status
from rules.core.values import Id
from rules.core.view import Choice
from rules.errors import Refusal
from rules.shared.support.scene import AnyScene

MAX_CHOSEN = 50
Characters = Annotated[list[Id], Field(min_length=1, max_length=MAX_CHOSEN)]


def can_act(sheet: Sheet) -> bool:
    return sheet.conscious


def chosen_party(scene: AnyScene, ids: Iterable[str], field: str = "characters") -> list[Sheet]:
    """The players' characters that an input names, each once."""
    sheets: list[Sheet] = [scene.sheet(id, field) for id in dict.fromkeys(ids)]
    for sheet in sheets:
        if sheet.monster:
            raise Refusal(f"{sheet.name} is a monster. Choose players' characters.", field)
    return sheets


def chosen_person(scene: AnyScene, id: str, field: str = "character") -> Sheet:
    sheet: Sheet = scene.sheet(id, field)
    if not sheet.is_person:
        raise Refusal(f"{sheet.name} is not one of the GM's people.", field)
    return sheet


def party_choices(scene: AnyScene) -> list[Choice]:
    return [Choice(s.id, s.name, hint="" if s.status == Status.OK else s.status.label) for s in scene.party()]


def living_party(scene: AnyScene) -> list[str]:
    return [sheet.id for sheet in scene.party() if sheet.status != Status.DEAD]


def living_choices(scene: AnyScene) -> list[Choice]:
    """The party, and the monsters that the actor can see."""
    monsters = scene.monsters()
    return [
        Choice(
            sheet.id,
            f"{sheet.name} (hidden)" if sheet.hidden else sheet.name,
            group=("Monsters" if sheet.monster else "The party") if monsters else "",
        )
        for sheet in (*scene.party(), *monsters)
        if sheet.status != Status.DEAD
    ]

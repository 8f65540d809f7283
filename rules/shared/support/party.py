"""The players' characters, as inputs name them and forms offer them."""

from collections.abc import Collection, Iterable
from typing import Annotated

from pydantic import Field

from rules.core.sheet import Sheet, Stage, Status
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


def chosen_holder(
    scene: AnyScene, id: str, field: str = "character", stages: Collection[Stage] = (Stage.ACTIVE,)
) -> Sheet:
    """One who keeps gold, gear and skills: a member of the party or, for a GM, one of their people."""
    sheet: Sheet = scene.sheet(id, field, stages)
    if sheet.monster and not (sheet.is_person and scene.actor.gm):
        raise Refusal(f"{sheet.name} is a monster. Choose players' characters.", field)
    return sheet


def chosen_person(
    scene: AnyScene, id: str, field: str = "character", stages: Collection[Stage] = (Stage.ACTIVE,)
) -> Sheet:
    sheet: Sheet = scene.sheet(id, field, stages)
    if not sheet.is_person:
        raise Refusal(f"{sheet.name} is not one of the GM's people.", field)
    return sheet


def party_choices(scene: AnyScene) -> list[Choice]:
    return [Choice(s.id, s.name, hint="" if s.status == Status.OK else s.status.label) for s in scene.party()]


def living_party(scene: AnyScene) -> list[str]:
    return [sheet.id for sheet in scene.party() if sheet.status != Status.DEAD]


def living_heroes(scene: AnyScene) -> list[str]:
    """Who gets an award unless the GM chooses otherwise."""
    return [sheet.id for sheet in scene.heroes() if sheet.status != Status.DEAD]


def living_choices(scene: AnyScene) -> list[Choice]:
    """The party, and the monsters and people that the actor can see."""
    groups: dict[str, list[Sheet]] = {"The party": [], "Monsters": [], "Your people": []}
    for sheet in scene.everyone():
        if sheet.is_person and scene.actor.gm:
            groups["Your people"].append(sheet)
        else:
            groups["Monsters" if sheet.monster else "The party"].append(sheet)
    return [
        Choice(sheet.id, f"{sheet.name} (hidden)" if sheet.hidden else sheet.name, group=group)
        for group, sheets in groups.items()
        for sheet in sheets
        if sheet.status != Status.DEAD
    ]


def has_other_player(scene: AnyScene, sheet: Sheet) -> bool:
    """Whether a member other than the actor rolls for it."""
    return not sheet.monster and sheet.owner != scene.actor.id and sheet.owner in scene.outside.players()

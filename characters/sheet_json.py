"""A sheet as the API shows it: as on paper, less what the caller may not know."""

from typing import Any, Literal
from uuid import UUID

from pydantic import BaseModel, Field

from characters.visibility import veiled
from rules.core.scene import Scene
from rules.core.sheet import Sheet
from rules.shared.effects.display import effects_json

# Types that differ from game to game. `iridium_site.api.schema` fills them in.
PAPER, SHEET, CREATURE = ({"$ref": f"#/components/schemas/{name}"} for name in ("Paper", "Sheet", "Creature"))


class EffectJson(BaseModel):
    name: str
    rounds_left: int | None = Field(description="Null if it has no time limit.")


class ShownSheet(BaseModel, extra="allow"):
    """These, all the fields of the game's paper sheet, and what the game derives, such as `status`.

    Only its player and the GMs get `alignment_points`. Of a monster, a player gets the first four,
    and any `effects` that they saw it gain.
    """

    id: UUID
    name: str
    monster: bool
    state: str = Field(description="Such as Unhurt, Badly hurt or Dead.")
    stage: Literal["creating", "pending", "active", "retired"] = "active"
    hidden: bool = False
    person: bool = Field(default=False, description="One of the GM's people: a monster with a full sheet.")
    companion: bool = Field(default=False, description="Lent by the GM to its `owner`.")
    owner: str | None = Field(default=None, description="The player's name.")
    summary: str = ""
    effects: list[EffectJson] = []


def show_sheet(scene: Scene[Any, Any], sheet: Sheet, *, secrets: bool) -> dict[str, Any]:
    """`secrets` is whether the caller controls the sheet now, even if this is how it once stood."""
    game = scene.game
    frame = {"id": sheet.id, "name": sheet.name, "monster": sheet.monster, "state": sheet.rough_state}
    effects = effects_json(scene, sheet)
    if secrets:
        paper = game.to_paper(sheet, scene.table) | {"champion": sheet.alignment.champion}
    elif sheet.monster:
        return {**frame, "effects": effects} if effects else frame
    else:
        paper = game.to_paper(veiled(sheet), scene.table)
        paper |= {"alignment_points": None, "champion": sheet.alignment.announced}
    owner = scene.outside.players().get(sheet.owner) if sheet.owner else None
    added = {"stage": sheet.stage, "hidden": sheet.hidden, "owner": owner, "summary": game.summary(sheet)}
    added |= {"person": sheet.is_person, "companion": sheet.companion}
    return {**paper, **frame, **added, "effects": effects}

"""Giving a player a companion to run, and taking it back.

A companion is no monster: it is of the party, and the table reads its numbers as it does any character's.
"""

from dataclasses import replace

from pydantic import Field

from rules.core.action import ForCharacter
from rules.core.outcome import Outcome
from rules.core.sheet import Sheet, Stage
from rules.core.table import Table
from rules.core.values import Frozen, Id, Name, Reason, name_key
from rules.errors import Refusal
from rules.shared.encounter.combatants import check_room, free_name, show
from rules.shared.encounter.finding import find_creature
from rules.shared.roster.file_checks import texts
from rules.shared.roster.stages import find_player
from rules.shared.support.scene import AnyScene


class GiveCompanion(Frozen):
    owner: Reason = Field(title="Player")
    character: Id | None = Field(default=None, title="One of your people, or a monster in play")
    creature: Name | None = Field(
        default=None, title="A creature from the bestiary", description="Such as: wolf."
    )
    name: Name | None = Field(default=None, description="Leave it empty to keep its own.")


def give_companion(scene: AnyScene, inputs: GiveCompanion) -> Outcome:
    """Give an `owner` a companion: a `character` of the GM's, or a new `creature`, which rolls its life.

    From then on the whole table can read its sheet. The result has its id, as `companion`.
    """
    owner, player = find_player(scene, inputs.owner)
    if bool(inputs.character) == bool(inputs.creature):
        raise Refusal("Choose either one of your own, or a creature from the bestiary.", "creature")
    arrival = _brought_over(scene, inputs.character) if inputs.character else _spawned(scene, inputs)
    sheet, *renumbered = arrival.sheets
    companion = sheet.but(
        name=inputs.name or sheet.name,
        owner=owner,
        monster=False,
        companion=True,
        effects={key: effect.but(seen=True) for key, effect in sheet.effects.items()},
        # Between fights a place in the order is only for monsters that lie in wait.
        seat=sheet.seat if scene.table.encounter else None,
    )
    return replace(
        arrival,
        text=f"{companion.name} joins the party as a companion, run by {player}.",
        sheets=[companion, *renumbered],
        table=_with_its_things_known(scene.table, companion),
        about=[companion.id],
        result={"companion": companion.id},
    )


def _brought_over(scene: AnyScene, id: str) -> Outcome:
    sheet = scene.sheet(id)
    if sheet.companion:
        raise Refusal(f"{sheet.name} is already a companion. Change its player on its sheet.", "character")
    if not sheet.monster:
        raise Refusal(f"{sheet.name} is a player's character.", "character")
    return show(scene, ForCharacter(character=id)) if sheet.hidden else Outcome(text="", sheets=[sheet])


def _spawned(scene: AnyScene, inputs: GiveCompanion) -> Outcome:
    creature, count = find_creature(scene, inputs.creature or "")
    if count not in (None, 1):
        raise Refusal("Give companions one at a time.", "creature")
    check_room(scene, 1, "creature")
    in_sight = [sheet for sheet in scene.sheets.values() if not sheet.hidden]
    name = inputs.name or free_name(creature.name_in_play, in_sight, numbered=False)
    spawned = scene.game.spawn(scene, scene.blank().but(name=name, stage=Stage.ACTIVE), creature)
    return Outcome(text="", sheets=[spawned.sheet], steps=[*spawned.steps, *spawned.gm_steps])


def _with_its_things_known(table: Table, sheet: Sheet) -> Table:
    """Its player must be able to use the items and spells that the GM had only prepared."""
    words = {name_key(text) for text in texts(sheet.tree())}
    for shelf, key in list(table.prepared()):
        if key in words or sheet.id in texts(getattr(table, shelf)[key].tree()):
            table = table.with_prepared(shelf, key, prepared=False)
    return table


def take_back(scene: AnyScene, inputs: ForCharacter) -> Outcome:
    """Take a companion back. In a fight it stays as a monster.

    Otherwise one with a full sheet is one of the GM's people again, and a creature leaves play.
    """
    sheet = scene.sheet(inputs.character)
    if not sheet.companion:
        raise Refusal(f"{sheet.name} is not a companion.", "character")
    back = sheet.but(owner=None, monster=True, companion=False)
    if sheet.seat is None:
        back = back.but(stage=Stage.GONE) if sheet.is_creature else back.but(hidden=True)
    text = f"{sheet.name} is no longer a companion."
    return Outcome(text=text, sheets=[back], announcement=text)

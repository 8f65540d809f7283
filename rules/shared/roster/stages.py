"""Who is in the campaign: sheets typed in, approved, discarded, retired and handed on."""

from typing import Any

from pydantic import Field

from rules.core.action import ForCharacter, MaybePerson
from rules.core.game import Game, Paper
from rules.core.outcome import Outcome
from rules.core.sheet import Sheet, Stage
from rules.core.table import Table
from rules.core.values import Line, Reason, name_key
from rules.errors import Forbidden, Refusal
from rules.shared.gear.paper import unknown_gear
from rules.shared.roster.travel import unpack
from rules.shared.support.nested_errors import errors_under
from rules.shared.support.scene import AnyScene
from rules.shared.support.wording import entry_news, sentence

EVERY_STAGE = (Stage.CREATING, Stage.PENDING, Stage.ACTIVE, Stage.RETIRED)


class Enter(MaybePerson):
    sheet: Paper
    owner: Line = Field(default="", title="Player", description="Whoever types it in, if none is chosen.")


class WithReason(ForCharacter):
    reason: Line = ""


class Reassign(ForCharacter):
    owner: Reason = Field(title="Player")


def find_player(scene: AnyScene, wanted: str) -> tuple[str, str]:
    """A member's key and name, from either."""
    players = scene.outside.players()
    if wanted.lower() in players:
        return wanted.lower(), players[wanted.lower()]
    for key, name in players.items():
        if name_key(name) == name_key(wanted):
            return key, name
    raise Refusal("There is no such player in this campaign.", "owner")


def _character(scene: AnyScene, id: str) -> Sheet:
    sheet: Sheet = scene.sheet(id, stages=EVERY_STAGE)
    if sheet.monster:
        raise Refusal(f"{sheet.name} is a monster, not a player's character.", "character")
    return sheet


def enter(scene: AnyScene, inputs: Enter) -> Outcome:
    """Type in a paper `sheet`, taking its numbers as final. A player's waits for the GM's approval."""
    owner, player = find_player(scene, inputs.owner) if inputs.owner else (scene.actor.id, scene.actor.name)
    if owner != scene.actor.id and not scene.actor.gm:
        raise Forbidden("Only a GM can enter a character for someone else.", "owner")
    if inputs.person and inputs.owner:
        raise Refusal("One of the GM's people has no player. Give it to one afterwards.", "owner")
    blank = scene.blank_person() if inputs.person else scene.blank().but(owner=owner)
    blank = blank.but(name=inputs.sheet.name, stage=Stage.ACTIVE if scene.actor.gm else Stage.PENDING)
    with errors_under("sheet"):
        sheet = scene.game.from_paper(blank, inputs.sheet, scene.table)
    news = entry_news(sheet) if scene.actor.gm else "waits for the GM's approval"
    whose = "" if inputs.person else f" for {player}"
    text = f"{sheet.name}, typed in from paper{whose}, {news}."
    return Outcome(text=text, sheets=[sheet], about=[sheet.id], result={"character": sheet.id})


def doubts(game: Game[Any, Any], sheet: Sheet, table: Table) -> list[str]:
    """For whoever types a sheet in, and the GM who approves it. None of them stops it from being saved."""
    breaches = (limit.breach for limit in sheet.limits() if limit.breach)
    return list(
        dict.fromkeys([*breaches, *game.doubts(sheet, table), *unknown_gear(sheet, game.wares(table))])
    )


def approve(scene: AnyScene, inputs: ForCharacter) -> Outcome:
    """Let a waiting character into play."""
    sheet, table = unpack(scene, _character(scene, inputs.character))
    text = f"{sheet.name} is approved, and joins the party."
    return Outcome(text=text, sheets=[sheet.but(stage=Stage.ACTIVE)], table=table)


def discard(scene: AnyScene, inputs: WithReason) -> Outcome:
    """Throw away a character who is unfinished or not yet approved. Their rolls stay in the log."""
    sheet = _character(scene, inputs.character)
    return Outcome(
        text=sentence(f"{sheet.name} is discarded", inputs.reason), sheets=[sheet.but(stage=Stage.GONE)]
    )


def retire(scene: AnyScene, inputs: WithReason) -> Outcome:
    """Take a character out of play. The sheet stays readable."""
    sheet = _character(scene, inputs.character)
    if sheet.companion:
        raise Refusal(f"{sheet.name} is a companion. Take it back instead.", "character")
    if sheet.seat:
        raise Refusal(f"Take {sheet.name} out of the encounter first.", "character")
    return Outcome(
        text=sentence(f"{sheet.name} retires", inputs.reason), sheets=[sheet.but(stage=Stage.RETIRED)]
    )


def unretire(scene: AnyScene, inputs: ForCharacter) -> Outcome:
    """Bring a retired character back into play."""
    sheet = _character(scene, inputs.character)
    back = sheet.but(stage=Stage.ACTIVE, moved_away=False)
    return Outcome(text=f"{sheet.name} comes out of retirement.", sheets=[back])


def reassign(scene: AnyScene, inputs: Reassign) -> Outcome:
    """Hand a character to another member, named by key or username."""
    sheet = _character(scene, inputs.character)
    owner, player = find_player(scene, inputs.owner)
    if owner == sheet.owner:
        raise Refusal(f"{player} already plays {sheet.name}.", "owner")
    return Outcome(text=f"{sheet.name} is now played by {player}.", sheets=[sheet.but(owner=owner)])

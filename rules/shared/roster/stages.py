"""Who is in the campaign: sheets typed in, approved, discarded, retired and handed on."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from pydantic import Field, create_model

from rules.core.action import Action, ForCharacter, Who
from rules.core.game import Game, Paper
from rules.core.outcome import Outcome
from rules.core.sheet import Sheet, Stage
from rules.core.table import Table
from rules.core.values import Frozen, Line, Reason, name_key
from rules.core.view import Button, Choice, Form, Waiting
from rules.errors import Forbidden, Refusal
from rules.shared.gear.paper import unknown_gear
from rules.shared.roster.travel import brings, unpack
from rules.shared.support.common import AnyScene, listed, sentence, within

EVERY_STAGE = (Stage.CREATING, Stage.PENDING, Stage.ACTIVE, Stage.RETIRED)


class Enter(Frozen):
    sheet: Paper
    owner: Line = Field(default="", title="Player", description="Whoever types it in, if none is chosen.")


class WithReason(ForCharacter):
    reason: Line = ""


class Reassign(ForCharacter):
    owner: Reason = Field(title="Player")


def _player(scene: AnyScene, wanted: str) -> tuple[str, str]:
    """A member's key and name, from either."""
    players = scene.outside.players()
    if wanted.lower() in players:
        return wanted.lower(), players[wanted.lower()]
    for key, name in players.items():
        if name_key(name) == name_key(wanted):
            return key, name
    raise Refusal("There is no such player in this campaign.", "owner")


def _player_choices(scene: AnyScene) -> list[Choice]:
    return [Choice(key, name) for key, name in scene.outside.players().items()]


def _character(scene: AnyScene, id: str) -> Sheet:
    sheet: Sheet = scene.sheet(id, stages=EVERY_STAGE)
    if sheet.monster:
        raise Refusal(f"{sheet.name} is a monster, not a player's character.", "character")
    return sheet


def enter(scene: AnyScene, inputs: Enter) -> Outcome:
    """Type in a paper `sheet`, taking its numbers as final. A player's waits for the GM's approval."""
    owner, player = _player(scene, inputs.owner) if inputs.owner else (scene.actor.id, scene.actor.name)
    if owner != scene.actor.id and not scene.actor.gm:
        raise Forbidden("Only a GM can enter a character for someone else.", "owner")
    stage = Stage.ACTIVE if scene.actor.gm else Stage.PENDING
    blank = scene.blank().but(name=inputs.sheet.name, owner=owner, stage=stage)
    with within("sheet"):
        sheet = scene.game.from_paper(blank, inputs.sheet, scene.table)
    news = "joins the party" if scene.actor.gm else "waits for the GM's approval"
    text = f"{sheet.name}, typed in from paper for {player}, {news}."
    return Outcome(text=text, sheets=[sheet], about=[sheet.id], result={"character": sheet.id})


def doubts(game: Game[Any, Any], sheet: Sheet, table: Table) -> list[str]:
    """For whoever types a sheet in, and the GM who approves it. None of them stops it from being saved."""
    breaches = (limit.breach for limit in sheet.limits() if limit.breach)
    return list(
        dict.fromkeys([*breaches, *game.doubts(sheet, table), *unknown_gear(sheet, game.wares(table))])
    )


def enter_preview(scene: AnyScene, inputs: Enter) -> list[str]:
    blank = scene.game.sheet_type(id="paper", name=inputs.sheet.name, stage=Stage.PENDING)
    with within("sheet"):
        sheet: Sheet = scene.game.from_paper(blank, inputs.sheet, scene.table)
    lines = [f"Check: {doubt}" for doubt in doubts(scene.game, sheet, scene.table)]
    if equipped := [item.name for item in sheet.items.values() if item.equipped]:
        lines.append(f"Starts with {listed(equipped)} equipped.")
    return lines


def enter_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    paper = scene.game.paper_form(scene.table)

    def nested(fields: Mapping[str, Any]) -> dict[str, Any]:
        return {f"sheet.{name}": value for name, value in fields.items()}

    return replace(
        paper,
        intro=paper.intro or "Copy the numbers as they stand. Whatever you leave empty takes a default.",
        submit="Add the character",
        choices={**nested(paper.choices), "owner": _player_choices(scene)},
        suggestions=nested(paper.suggestions),
        initial=nested(paper.initial),
        hide=[*(f"sheet.{name}" for name in paper.hide), *([] if scene.actor.gm else ["owner"])],
        more=[f"sheet.{name}" for name in paper.more],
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
    owner, player = _player(scene, inputs.owner)
    if owner == sheet.owner:
        raise Refusal(f"{player} already plays {sheet.name}.", "owner")
    return Outcome(text=f"{sheet.name} is now played by {player}.", sheets=[sheet.but(owner=owner)])


def reassign_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    return Form(submit="Hand over", choices={"owner": _player_choices(scene)})


def waiting_sheets(scene: AnyScene) -> Iterator[Waiting]:
    for sheet in scene.sheets.values():
        if sheet.stage == Stage.PENDING:
            own = {"character": sheet.id}
            buttons = [Button("Approve", "approve", own), Button("Discard", "discard", own, ask=True)]
            text = f"{sheet.name} is waiting for your approval.{brings(sheet)}"
            if scene.actor.gm and (found := doubts(scene.game, *unpack(scene, sheet))):
                text += f" Check: {' '.join(found)}"
            yield Waiting(text, buttons, sheet.id, for_gm=True)


def roster_buttons(sheet: Sheet) -> list[Button]:
    """What a GM can do with the sheet as a whole. Pages drop those that its stage rules out."""
    own = {"character": sheet.id}
    if sheet.monster:
        return []
    return [
        Button("Approve", "approve", own),
        Button("Discard", "discard", own, ask=True),
        Button("Change player", "reassign", own, ask=True),
        Button("Retire", "retire", own, ask=True),
        Button("Return to play", "unretire", own),
    ]


def actions(game: Game[Any, Any]) -> list[Action[Any]]:
    # The sheet holds alignment totals, so it stays out of the log's inputs.
    paper = (game.paper_type, Field(exclude=True, title="Character"))
    return [
        Action(
            name="enter-character",
            title="Type in a paper character",
            inputs=create_model(f"Enter{game.key.title()}Character", __base__=Enter, sheet=paper),
            who=Who.PLAYER,
            run=enter,
            form=enter_form,
            preview=enter_preview,
            absolute=True,
        ),
        Action(
            name="approve",
            title="Approve",
            inputs=ForCharacter,
            who=Who.GM,
            run=approve,
            stages=[Stage.PENDING],
        ),
        Action(
            name="discard",
            title="Discard the character",
            inputs=WithReason,
            who=Who.GM,
            run=discard,
            stages=[Stage.CREATING, Stage.PENDING],
        ),
        # Were players free to retire a character, starting another would be a free reroll.
        Action(name="retire", title="Retire the character", inputs=WithReason, who=Who.GM, run=retire),
        Action(
            name="unretire",
            title="Return to play",
            inputs=ForCharacter,
            who=Who.GM,
            run=unretire,
            stages=[Stage.RETIRED],
        ),
        Action(
            name="reassign",
            title="Change the player",
            inputs=Reassign,
            who=Who.GM,
            run=reassign,
            form=reassign_form,
            stages=EVERY_STAGE,
        ),
    ]

"""The actions that add, retire, move, describe and edit characters."""

from typing import Any

from pydantic import Field, create_model

from rules.core.action import Action, ForCharacter, Who
from rules.core.game import Game
from rules.core.sheet import Stage
from rules.shared.roster.description import Describe, describe
from rules.shared.roster.editor import EDITABLE_STAGES, Edit, edit
from rules.shared.roster.forms import describe_form, edit_form, enter_form, preview_enter, reassign_form
from rules.shared.roster.stages import (
    EVERY_STAGE,
    Enter,
    Reassign,
    WithReason,
    approve,
    discard,
    enter,
    reassign,
    retire,
    unretire,
)
from rules.shared.roster.travel import arrival_type, arrive, move_away


def roster_actions(game: Game[Any, Any]) -> list[Action[Any]]:
    """A function, as some of the inputs take the game's own types."""
    # A sheet holds alignment totals, so typed in or imported it stays out of the log's inputs.
    paper = (game.paper_type, Field(exclude=True, title="Character"))
    return [
        Action(
            name="enter-character",
            title="Type in a paper character",
            inputs=create_model(f"Enter{game.key.title()}Character", __base__=Enter, sheet=paper),
            who=Who.PLAYER,
            run=enter,
            form=enter_form,
            preview=preview_enter,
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
        Action(
            name="import-character",
            title="Import a character",
            inputs=arrival_type(game),
            who=Who.PLAYER,
            run=arrive,
            absolute=True,
        ),
        Action(
            name="move-away",
            title="Leave for another campaign",
            inputs=ForCharacter,
            who=Who.OWNER,
            run=move_away,
        ),
        Action(
            name="describe",
            title="Name and description",
            inputs=Describe,
            who=Who.OWNER,
            run=describe,
            form=describe_form,
            stages=EVERY_STAGE,
        ),
        Action(
            name="edit",
            title="Edit the sheet",
            inputs=Edit,
            who=Who.GM,
            run=edit,
            form=edit_form,
            stages=EDITABLE_STAGES,
            absolute=True,
        ),
    ]

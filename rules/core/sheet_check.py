"""Whether a game can show a sheet. One from a file, or from an imported log, may hold anything."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from rules.core.scene import Scene
from rules.core.sheet import Sheet, Stage
from rules.errors import Refusal


@contextmanager
def blaming_sheet(scene: Scene[Any, Any], sheet: Sheet) -> Iterator[None]:
    """Blame the sheet for whatever goes wrong. Only the game knows which fields must agree."""
    try:
        yield
    except Exception as error:
        cause = _cause(error)
        raise Refusal(f"{sheet.name}'s sheet is not one that {scene.game.name} can use: {cause}.") from None


def _cause(error: Exception) -> str:
    if isinstance(error, KeyError):
        return f"“{error.args[0]}” is missing or unknown"
    if isinstance(error, Refusal):
        return error.message.rstrip(".")
    return "some of its parts don't fit together"


def check_displayable(scene: Scene[Any, Any], sheet: Sheet) -> None:
    """`scene` has it among its sheets."""
    game = scene.game
    with blaming_sheet(scene, sheet):
        game.summary(sheet)
        game.to_paper(sheet, scene.table)
        (game.creation if sheet.stage == Stage.CREATING else game.sections)(scene, sheet)

"""Checks on a sheet that came from a file, and so may hold what no action would have written."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from rules.core.action import ForCharacter
from rules.core.play import may_use
from rules.core.sheet import Sheet, Stage
from rules.core.sheet_check import blaming_sheet, check_displayable
from rules.core.values import UNPRINTABLE, name_key
from rules.dice.source import TypedDice
from rules.errors import Refusal
from rules.shared.support.scene import AnyScene

# Folding can make a name's key 33 bytes a letter. PostgreSQL indexes up to about 2,700.
MAX_KEY_BYTES = 2000


def texts(tree: Any) -> Iterator[str]:
    """Every key and every text in plain data."""
    if isinstance(tree, str):
        yield tree
    elif isinstance(tree, dict):
        yield from tree
        yield from texts(list(tree.values()))
    elif isinstance(tree, list):
        for value in tree:
            yield from texts(value)


def check_keys(tree: dict[str, Any], where: str = "") -> None:
    """Types limit values. This does as much for the keys of collections."""
    for key, value in tree.items():
        if UNPRINTABLE.search(key) or len(key.encode()) > MAX_KEY_BYTES:
            raise Refusal(f"A key in {where or 'the file'} is too long or holds a control character.")
        if isinstance(value, dict):
            check_keys(value, f"{where}.{key}".lstrip("."))


def check_sheet(scene: AnyScene, sheet: Sheet) -> None:
    """Refuse a sheet that the game could not show or play. `scene` has it among its sheets."""
    check_keys(sheet.tree(), "sheet")
    things = [(key, skill.name) for key, skill in sheet.skills.items()]
    things += [(key, item.label) for key, item in sheet.items.items()]
    things += [(key, effect.name) for key, effect in sheet.effects.items()]
    for key, name in things:
        if key != name_key(name):
            raise Refusal(f"{sheet.name}'s {name} must have the key “{name_key(name)}”.")
    if fault := next(sheet.faults(), None):
        raise Refusal(fault.message)
    as_gm = replace(scene, actor=scene.actor._replace(gm=True), dice=TypedDice([]))
    check_displayable(as_gm, sheet)
    if sheet.stage != Stage.CREATING:
        with blaming_sheet(as_gm, sheet):
            _rehearse(as_gm, sheet)


def _rehearse(scene: AnyScene, sheet: Sheet) -> None:
    """Ask the game all else that the table's pages will ask."""
    game = scene.game
    sheet.settled()
    game.fight_buttons(scene, sheet)
    if not sheet.monster:
        game.glance(scene, sheet)
    list(game.waiting(scene))
    own = {"character": sheet.id}
    for action in game.actions.values():
        if issubclass(action.inputs, ForCharacter) and may_use(scene, action.name, own):
            with suppress(Refusal):
                action.form(scene, own)

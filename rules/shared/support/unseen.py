"""What happens in passing to a hidden monster, kept out of the entry of the action that brought it on."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from rules.core.game import SheetUpdate
from rules.core.outcome import Consequence
from rules.core.sheet import Sheet
from rules.core.table import Visibility
from rules.shared.support.scene import AnyScene

Hook = Callable[[AnyScene, Any], SheetUpdate[Any]]


def update_in_passing(scene: AnyScene, sheet: Sheet, hook: Hook, *, secret: bool = False) -> SheetUpdate[Any]:
    """Run a hook, such as `Game.new_round`, on a sheet that the action doesn't name.

    A hidden monster's steps and dice go in a consequence, with a key of its own. So the action's entry is
    the same with and without the monster, down to the faces that everyone else rolls.
    `secret` does the same for what happens unseen to a monster in plain sight.
    """
    if not (sheet.hidden or secret):
        return hook(scene, sheet)
    dice = scene.dice.apart(scene.outside.new_key())
    update = hook(replace(scene, dice=dice), sheet)
    steps = [*update.steps, *update.gm_steps]
    consequences = [each._replace(visibility=Visibility.GM) for each in update.consequences]
    if not steps:
        return update._replace(consequences=consequences)
    if not consequences or consequences[0].sheet.id != sheet.id:
        consequences.insert(
            0, Consequence(" ".join(step.text for step in steps), update.sheet, visibility=Visibility.GM)
        )
    first, *others = consequences
    first = first._replace(steps=[*steps, *first.steps], dice=dice)
    return SheetUpdate(update.sheet, consequences=[first, *others])

"""What a GM is told of a fight before it begins. It is only ever a preview, so it holds no lock."""

from collections.abc import Sequence
from typing import Any

from rules.core.sheet import Sheet
from rules.shared.difficulty.simulation import (
    FEWEST_FIGHTS,
    MOST_COMBATANTS,
    Simulation,
    newcomers,
    on_throwaway_dice,
)
from rules.shared.difficulty.wording import fights_text
from rules.shared.support.party import can_act
from rules.shared.support.scene import AnyScene
from rules.shared.support.wording import counted


def difficulty_lines(
    scene: AnyScene, party: Sequence[Sheet], creatures: Sequence[Any] = (), *, try_out: bool
) -> list[str]:
    """For the `party` against the monsters in the order, hidden ones too, and one of each of `creatures`."""
    party = list(filter(can_act, party))
    present = [sheet for sheet in scene.monsters() if sheet.seat and can_act(sheet)]
    monsters = [*present, *newcomers(on_throwaway_dice(scene), creatures)]
    if not (party and monsters):
        return []
    sides = f"{counted(len(party), 'character')} against {counted(len(monsters), 'monster')}."
    lines = [f"{sides} {scene.game.challenge(party, monsters)}".strip()]
    if not try_out:
        return lines
    if len(party) + len(monsters) > MOST_COMBATANTS:
        return [*lines, f"A fight of more than {MOST_COMBATANTS} is too large to try out."]
    fights = Simulation(scene, [*party, *present], creatures).run()
    if len(fights) < FEWEST_FIGHTS:
        return [*lines, "This fight is too long to try out often enough to tell."]
    return [*lines, fights_text(fights), f"Left out: {scene.game.simulation_omits}."]

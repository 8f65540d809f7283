"""The GM's hazard: a trap, a fall or a wall of fire, against any who are ticked."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.core.harm import Harm
from rules.core.outcome import Outcome, Step
from rules.core.sheet import Sheet
from rules.core.table import MAX_RECENT_HAZARDS, Table
from rules.dice.expression import Expression
from rules.errors import Refusal
from rules.shared.hazards.harm import check_harm, deal_harm, left_to_players, living_targets
from rules.shared.hazards.inputs import Hazard, read_hazard
from rules.shared.hazards.wording import titled
from rules.shared.support.party import MAX_CHOSEN
from rules.shared.support.scene import AnyScene
from rules.shared.support.wording import sentence


class PlannedHazard(NamedTuple):
    targets: Sequence[Sheet]
    dice: Expression | None
    harm: Harm  # without its damage
    awaited: Sequence[Sheet]


def hazard(scene: AnyScene, inputs: Hazard) -> Outcome:
    """Roll `dice` once, then each target's save in the order given, and deal the damage. Armor stops none.

    `dice` may say it all: `6d6 fire, Reflex 15 for half`. Half rounds down. With `players_roll`, each
    player's save waits for `roll-save`. That is the default where players may type in real dice, unless you
    send `faces`. The result has `total`, `targets` and `awaited`, and never names a hidden monster beside
    one who is seen.
    """
    targets, dice, harm, awaited = plan_hazard(scene, inputs)
    steps = []
    if dice:
        rolled = dice.roll(scene.dice, "damage")
        harm = harm.but(damage=max(0, rolled.total))
        steps = [Step(text=f"Damage, {dice.text}: {rolled.working}", faces=rolled.faces, total=rolled.total)]
    dealt = deal_harm(scene, targets, harm, awaited)
    if not all(sheet.hidden for sheet in targets):
        dealt = dealt._replace(table=_remembering(dealt.table, inputs))
    return dealt.outcome(sentence(titled(harm, harm.damage)), steps)


def plan_hazard(scene: AnyScene, inputs: Hazard) -> PlannedHazard:
    if len(inputs.targets) > MAX_CHOSEN:
        raise Refusal(f"A hazard can have at most {MAX_CHOSEN} targets.", "targets")
    targets = living_targets(scene, inputs.targets)
    dice, harm = read_hazard(scene, inputs)
    awaited = left_to_players(scene, targets, harm, inputs.players_roll)
    check_harm(scene, targets, harm)
    return PlannedHazard(targets, dice, harm, awaited)


def _remembering(table: Table, inputs: Hazard) -> Table:
    """The newest first. These inputs are in a public entry already."""
    used = inputs.model_dump(mode="json", exclude_defaults=True, exclude={"players_roll"})
    others = [earlier for earlier in table.recent_hazards if earlier != used]
    return table.but(recent_hazards=(used, *others)[:MAX_RECENT_HAZARDS])

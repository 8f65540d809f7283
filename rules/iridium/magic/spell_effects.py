"""The effect that a GM writes for a spell to leave."""

from typing import Any

from rules.core.effects import Effect
from rules.core.values import LONGEST_NAME
from rules.iridium.sheet import IridiumSheet
from rules.iridium.table import IridiumScene
from rules.shared.effects.writing import EVENTS, EffectInputs, Until, written_effect
from rules.shared.support.nested_errors import errors_under


def possible_targets(scene: IridiumScene) -> list[IridiumSheet]:
    """Whose skills an effect may name. The blank sheet stands for those still to come."""
    return [scene.game.blank_sheet("anyone"), *scene.party(), *scene.monsters()]


def spell_effect(scene: IridiumScene, inputs: EffectInputs, spell_name: str) -> Effect:
    """With no name of its own, it takes the spell's."""
    if not (inputs.name or inputs.condition):
        inputs = inputs.but(name=spell_name[:LONGEST_NAME].strip())
    with errors_under("leaves"):
        return written_effect(scene, inputs, possible_targets(scene))


def as_written(effect: Effect) -> dict[str, Any]:
    """The `EffectInputs` that make this effect, for a form to start from."""
    untils = {event: until.value for until, event in EVENTS.items()}
    until = next((untils[event] for event in effect.ends_on if event in untils), None)
    return {
        "name": effect.name,
        "condition": effect.conditions[0].capitalize() if effect.conditions else None,
        "rounds": effect.rounds,
        "until": Until.REST.value if effect.rest_hours else until,
        "next_roll": next((event for event in effect.ends_on if event not in untils), None),
        "bonuses": [{"to": b.to, "amount": b.amount, "type": b.type or None} for b in effect.bonuses],
        "restrictions": list(effect.restrictions),
        "each_round": effect.each_round.tree() if effect.each_round else None,
        "source": effect.source,
    }

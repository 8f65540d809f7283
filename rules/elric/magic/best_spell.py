"""The spell that a caster repeats in a simulated fight."""

from typing import NamedTuple

from rules.core.game import PlainMove
from rules.dice.notation import parse
from rules.elric.data.formulas import at_level, number_at
from rules.elric.data.spell_parts import HURTING, Aim
from rules.elric.data.spells import Spell, cost
from rules.elric.magic.aiming import most_targets
from rules.elric.magic.casters import can_affect, caster_level, is_hostile, known_spells, within
from rules.elric.magic.casting import spell_of
from rules.elric.sheet import ElricSheet
from rules.elric.table import ElricScene

MOST_CAUGHT = 2
CASTINGS_OF_A_CREATURE = 3  # it has no magic points to run out of


class WeighedSpell(NamedTuple):
    damage: float
    move: PlainMove


def middle(dice: str) -> float:
    expression = parse(dice)
    return (expression.minimum + expression.maximum) / 2


def best_spell(scene: ElricScene, caster: ElricSheet, foe: ElricSheet) -> WeighedSpell | None:
    """The one that deals most. A character keeps a magic point back, so as not to faint."""
    level, weighed = caster_level(caster), []
    for known in known_spells(caster, scene.table).values():
        spell = spell_of(known, scene.table)
        uses = CASTINGS_OF_A_CREATURE if caster.is_creature else (caster.magic - 1) // cost(known.level)
        if uses > 0 and (damage := _damage(spell, level, foe)):
            caught = 1 if spell.shots else min(MOST_CAUGHT, most_targets(spell, level))
            move = PlainMove("cast", {"spell": known.name}, caught, uses)
            weighed.append(WeighedSpell(damage * caught, move))
    return max(weighed, key=lambda each: each.damage, default=None)


def _damage(spell: Spell, level: int, foe: ElricSheet) -> float:
    """To one foe who fails any save, if half of all touches hit."""
    parts = [part for part in spell.all_parts if part.option in (None, *spell.options[:1])]
    if not (is_hostile(spell) and can_affect(spell, parts, foe)):
        return 0
    hurting = [part for part in parts if part.does in HURTING and part.applies(False) and within(part, foe)]
    damage = sum(middle(at_level(part.amount or "0", level)) for part in hurting)
    if spell.shots:
        damage *= max(1, number_at(spell.shots, level))
    return damage / 2 if spell.aim in (Aim.TOUCH, Aim.RANGED_TOUCH) else damage

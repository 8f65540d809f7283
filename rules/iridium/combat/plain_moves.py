"""What a combatant does in a simulated fight: whatever deals the most damage, on average."""

from collections.abc import Iterator
from fractions import Fraction

from rules.core.game import PlainMove
from rules.dice.notation import parse
from rules.iridium.checks.percentile import chance_of_all
from rules.iridium.combat import gear
from rules.iridium.combat.damage_text import damage_dice
from rules.iridium.combat.foes import foes
from rules.iridium.combat.planned_attack import PlannedAttack
from rules.iridium.data.names import Difficulty
from rules.iridium.magic.casters import known_spells, metal_in_the_way, spell_targets
from rules.iridium.sheet import IridiumSheet
from rules.iridium.table import IridiumScene

OMITS = "range, surprise, retreat, items, special abilities, and spells that deal no damage"
MOST_WEIGHED = 10  # of its weapons, and of its spells
MOST_MOVES = 3

Weighed = tuple[Fraction, PlainMove]


def plain_moves(scene: IridiumScene, sheet: IridiumSheet, foe: IridiumSheet) -> list[PlainMove]:
    """Only its best spell, so that one who is silenced falls back on a weapon."""
    spells = sorted(_spells(scene, sheet), key=_worth, reverse=True)[:1]
    weighed = sorted([*spells, *_attacks(scene, sheet, foe)], key=_worth, reverse=True)
    return [move for _, move in weighed[:MOST_MOVES]]


def _worth(weighed: Weighed) -> Fraction:
    return weighed[0]


def _middle(dice: str) -> int:
    expression = parse(damage_dice(dice))
    return (expression.minimum + expression.maximum + 1) // 2


def _attacks(scene: IridiumScene, sheet: IridiumSheet, foe: IridiumSheet) -> Iterator[Weighed]:
    """Each weapon with its best maneuver."""
    for weapon in gear.weapons(sheet, scene.table)[:MOST_WEIGHED]:
        maneuvers = []
        for maneuver in Difficulty:
            plan = PlannedAttack(scene, sheet, foe, weapon, maneuver)
            worth = plan.chance_to_get_through * plan.maneuver_rules.damage(_middle(weapon.damage))
            maneuvers.append((worth, PlainMove("attack", {"weapon": weapon.label, "maneuver": maneuver})))
        yield max(maneuvers, key=_worth)


def _spells(scene: IridiumScene, sheet: IridiumSheet) -> Iterator[Weighed]:
    """A spell with no stated limit is taken to have one target."""
    if metal_in_the_way(scene, sheet):
        return
    harmful = [spell for spell in known_spells(scene, sheet) if spell.damage and not spell.prepared]
    for spell in harmful[-MOST_WEIGHED:]:
        if spell.difficulty:
            targets = min(spell.targets or 1, len(foes(scene, sheet)))
            chance = chance_of_all(spell_targets(scene, sheet, spell.field, spell.difficulty))
            yield chance * _middle(spell.damage) * targets, PlainMove("cast", {"spell": spell.name}, targets)

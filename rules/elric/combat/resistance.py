"""What lessens damage besides armor: resistances, immunities and damage reduction."""

import re
from collections.abc import Collection

from rules.core.modifiers import effect_total
from rules.core.outcome import Term
from rules.core.values import name_key, snake
from rules.elric.combat.strike import Strike
from rules.elric.data import conditions, immunities
from rules.elric.data.weapon_qualities import ALIGNMENTS, BY_WORD, EPIC, EPIC_FROM, MAGIC
from rules.elric.sheet import ElricSheet
from rules.elric.sheet_parts import Nature

RESISTANCE = "resistance"  # what an effect's bonus is to, with the energy as its `when`
TYPES_BY_NATURE = {Nature.DEMON: "outsider", Nature.ELEMENTAL: "elemental", Nature.UNDEAD: "undead"}


def creature_type(sheet: ElricSheet) -> str | None:
    """None for an ordinary creature whose type the GM has not given."""
    if sheet.statblock is None:
        return "humanoid"
    if sheet.statblock.type:
        return sheet.statblock.type.label.lower()
    return TYPES_BY_NATURE.get(sheet.statblock.nature)


def immune(sheet: ElricSheet, *kinds: str) -> bool:
    """A creature that the GM wrote in may have a type, without that type's immunities listed."""
    if any(kind in immunities.BY_TYPE.get(creature_type(sheet) or "", ()) for kind in kinds):
        return True
    if sheet.statblock and sheet.statblock.immune_to(*kinds):
        return True
    return sheet.restricted_by(*(f"immune to {kind}" for kind in kinds)) is not None


def immune_to_condition(sheet: ElricSheet, key: str) -> bool:
    return immune(sheet, *immunities.AGAINST_CONDITION.get(key, ()))


def resisted(sheet: ElricSheet, points: int, energy: str, *, area: bool = False) -> int:
    """Resistances don't add up. Each vulnerability adds half of what is left."""
    if energy:
        if immune(sheet, energy):
            return 0
        own = sheet.statblock.resistances.get(energy, 0) if sheet.statblock else 0
        points = max(0, points - max(own, effect_total(sheet, RESISTANCE, when=[energy])))
    kinds = {energy, immunities.AREA_DAMAGE} if area else {energy}
    return points + points * len(kinds & vulnerabilities(sheet)) // 2


def vulnerabilities(sheet: ElricSheet) -> set[str]:
    return set(sheet.statblock.vulnerabilities) if sheet.statblock else set()


def energy_of(dice: str) -> str:
    """Of damage such as "1d6 fire". Mixed kinds count as the weapon's own."""
    named = {word for word in snake(dice).split("_") if word in immunities.ENERGIES}
    return named.pop() if len(named) == 1 else ""


def qualities(attacker: ElricSheet, strike: Strike) -> set[str]:
    """What a weapon counts as, such as slashing, silver or magic. Most of it is in its name."""
    line = attacker.items.get(name_key(strike.name))
    called = f"{strike.name} {line.base}" if line and line.base else strike.name
    name = f" {snake(called).replace('_', ' ')} "
    found = {quality for quality, pattern in BY_WORD.items() if pattern.search(name)}
    pluses = [int(plus) for plus in re.findall(r"\+(\d+)(?! str)", name_key(strike.name))]
    labels = {term.label for term in strike.damage}
    pluses += [
        bonus.amount
        for effect in attacker.effects_in_force(line.wielded_effects if line else ())
        for bonus in effect.bonuses
        if effect.name in labels and bonus.to == conditions.DAMAGE and bonus.type == "enhancement"
    ]
    if block := attacker.statblock:
        found.update(each for each in block.subtypes if each in ALIGNMENTS)
        found.update(each for each in (MAGIC, EPIC) if each in block.reduction_overcome_by)
        if "incorporeal" in block.subtypes:
            found.add(MAGIC)
    if max(pluses, default=0) >= EPIC_FROM:
        found.add(EPIC)
    if max(pluses, default=0) > 0 or EPIC in found:
        found.add(MAGIC)
    return found


def overcomes(needed: str, has: Collection[str]) -> bool:
    """`needed` is such as "silver or good" or "cold iron and magic". Nothing overcomes an empty one."""
    return bool(needed) and any(
        all(quality in has for quality in alternative.split(" and "))
        for alternative in re.split(",? or |, ", needed)
    )


def reduction_terms(sheet: ElricSheet, has: Collection[str], points: int) -> list[Term]:
    """What comes off a weapon's damage after armor."""
    if immune(sheet, immunities.WEAPON_DAMAGE):
        return [Term("Immune to weapons", points)]
    if MAGIC not in has and immune(sheet, immunities.NONMAGICAL_WEAPONS):
        return [Term("Immune to weapons that are not magic", points)]
    block = sheet.statblock
    if block and block.damage_reduction and not overcomes(block.reduction_overcome_by, has):
        return [Term("Damage reduction", block.damage_reduction)]
    return []


def lasting(sheet: ElricSheet, points: int, has: Collection[str]) -> int:
    """How much of this damage regeneration can't heal."""
    block = sheet.statblock
    return points if block and block.regeneration and overcomes(block.regeneration_overcome_by, has) else 0

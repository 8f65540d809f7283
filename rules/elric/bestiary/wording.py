"""A creature's traits in words, for the GM."""

from rules.core.numbers import fraction_text
from rules.core.view import Row
from rules.elric.creature_traits import Affliction, CreatureTraits, SpecialAttack
from rules.elric.sheet_parts import AttackKind, CreatureAttack
from rules.shared.support.wording import counted, listed, signed


def attack_text(attack: CreatureAttack) -> str:
    bonuses = "/".join(signed(attack.bonus + penalty) for penalty in dict.fromkeys(attack.penalties))
    times = f"{attack.times} × " if attack.times > 1 else ""
    kind = f" {attack.kind.label.lower()}" if attack.kind and attack.kind != AttackKind.MELEE else ""
    return f"{times}{attack.name} {bonuses}{kind} ({attack.damage})"


def special_attack_text(special: SpecialAttack) -> str:
    harm = [" ".join(filter(None, [special.damage, special.energy, "damage"]))] if special.damage else []
    harm += _affliction(special.at_once)
    sentences = [listed(harm)] if harm else []
    if later := _affliction(special.later):
        sentences.append(f"A minute later, {listed(later)}")
    if special.save:
        sentences.append(
            f"{special.save.label} DC {special.dc} {'for half' if special.half else 'avoids it'}"
        )
    if special.recharge:
        sentences.append(f"Again after {_rounds(special.recharge)}")
    return " ".join([*(f"{sentence}." for sentence in sentences), special.note]).strip()


def _affliction(affliction: Affliction) -> list[str]:
    parts = [f"{affliction.ability_damage} damage"] if affliction.ability_damage else []
    if affliction.negative_levels:
        parts.append(counted(affliction.negative_levels, "negative level"))
    if affliction.condition:
        weak = f" (Panicked up to level {affliction.panics_up_to})" if affliction.panics_up_to else ""
        parts.append(
            affliction.condition + weak + (f" for {_rounds(affliction.rounds)}" if affliction.rounds else "")
        )
    if affliction.deadly:
        parts.append("death")
    return parts


def _rounds(dice: str) -> str:
    return "1 round" if dice == "1" else f"{dice} rounds"


def kind_text(traits: CreatureTraits) -> str:
    words = [word.label for word in (traits.size, traits.type) if word]
    if traits.subtypes:
        words.append(f"({', '.join(traits.subtypes)})")
    return " ".join(words)


def trait_rows(traits: CreatureTraits) -> list[Row]:
    """Only those that it has."""
    reduction = f"{traits.damage_reduction}/{traits.reduction_overcome_by or '–'}"
    regeneration = f"{traits.regeneration}, overcome by {traits.regeneration_overcome_by or 'nothing'}"
    values = {
        "Size and type": kind_text(traits),
        "Alignment": traits.alignment,
        "Hit Dice": traits.hit_dice and fraction_text(traits.hit_dice),
        "Speed": traits.speed,
        "Damage reduction": traits.damage_reduction and reduction,
        "Regeneration": traits.regeneration and regeneration,
        "Fast healing": traits.fast_healing,
        "Spell resistance": traits.spell_resistance,
        "Resistances": ", ".join(f"{energy} {points}" for energy, points in traits.resistances.items()),
        "Immunities": ", ".join(traits.immunities),
        "Vulnerabilities": ", ".join(traits.vulnerabilities),
    }
    return [Row(label, str(value)) for label, value in values.items() if value]

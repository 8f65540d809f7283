"""An attack in words: its odds beforehand, and what came of it."""

from collections.abc import Mapping
from fractions import Fraction

from rules.iridium.combat.gear import Weapon
from rules.iridium.combat.planned_attack import Ending, PlannedAttack
from rules.iridium.sheet import IridiumSheet
from rules.shared.support.wording import percent

ENDINGS: dict[Ending, str] = {
    "miss": "and misses",
    "blocked": "but {defender} blocks",
    "deflected": "but the armor turns the blow",
    "through": "and deals {damage} damage",
}


def attack_text(plan: PlannedAttack, ending: Ending, damage: int) -> str:
    result = ENDINGS[ending].format(defender=plan.defender.name, damage=damage)
    how = f"{plan.weapon.label}, {plan.maneuver.label}"
    return f"{plan.attacker.name} attacks {plan.defender.name} ({how}) {result}."


def unseen_attack_text(
    plan: PlannedAttack, ending: Ending, damage: int, news: Mapping[str, list[str]]
) -> str:
    """What the players are told when just one of the two is hidden. `news` is by sheet."""
    attacker, defender = plan.attacker, plan.defender
    if attacker.hidden == defender.hidden:
        return ""
    if attacker.hidden:
        result = ENDINGS[ending].format(defender=defender.name, damage=damage)
        return " ".join([f"Something unseen attacks {defender.name} {result}.", *news[defender.id]])
    result = ENDINGS[ending].format(defender="it", damage=damage)
    return " ".join([f"{attacker.name} attacks something unseen {result}.", *news[attacker.id]])


def hit_purpose(plan: PlannedAttack) -> str:
    return f"{plan.attacker.name}'s attack"


def breach_purpose(plan: PlannedAttack) -> str:
    return f"breaching {plan.defender.name}'s armor" if plan.defense_is_known else "breaching any armor"


def level_purpose(sheet: IridiumSheet, weapon: Weapon) -> str:
    return f"{sheet.name}'s new level with {weapon.name}"


def forecast(plan: PlannedAttack) -> str:
    """The odds, as far as the actor may know them."""
    mean = plan.mean_damage
    if plan.defense_is_known:
        chance = plan.chance_to_get_through
        text = f"{percent(chance)} to get through"
        if mean is not None:
            text += f", {_rounded(chance * mean)} damage expected"
    else:
        text = f"{percent(plan.hit_target.chance)} to hit"
        if mean is not None:
            text += f", {_rounded(mean)} damage on average if it gets through"
    return text


def _rounded(damage: Fraction) -> str:
    return "under 0.01" if 0 < damage < Fraction(1, 100) else f"{round(float(damage), 2):g}"

"""What effects put in a caster's way: a Concentration check, and then a chance of failure."""

from fractions import Fraction

from rules.core.modifiers import effect_terms
from rules.core.outcome import Term
from rules.elric.checks.bonuses import highest, skill_kinds, skill_terms, total
from rules.elric.checks.d20 import chance, escapes_failure, roll_against
from rules.elric.data.conditions import MUST_CONCENTRATE, SPELL_FAILURE
from rules.elric.magic.casting_state import Casting
from rules.elric.sheet import ElricSheet
from rules.elric.table import ElricTable
from rules.shared.effects.applying import used_up

CONCENTRATION = "Concentration"
CONCENTRATION_DC = 15  # plus the spell's level


def goes_off(casting: Casting) -> bool:
    scene, recorder, caster = casting.scene, casting.recorder, casting.caster
    if effect := caster.restricted_by(MUST_CONCENTRATE):
        what, dc = f"{CONCENTRATION} check ({effect.name})", CONCENTRATION_DC + casting.level
        step = roll_against(scene, recorder, caster, what, _concentration_terms(caster, scene.table), dc)
        casting.put(used_up(caster, *skill_kinds(CONCENTRATION)))
        if not step.success:
            return False
    risk = _failure(caster)
    if risk is None:
        return True
    casting.put(used_up(casting.caster, SPELL_FAILURE))
    return escapes_failure(scene, recorder, caster, "chance of spell failure", risk, secret=caster.monster)


def hindrances(caster: ElricSheet) -> list[str]:
    """The names of the effects that can cost this caster a spell."""
    effect, risk = caster.restricted_by(MUST_CONCENTRATE), _failure(caster)
    names = [effect.name] if effect else []
    if risk and risk.label not in names:
        names.append(risk.label)
    return names


def chance_to_go_off(caster: ElricSheet, table: ElricTable, level: int) -> Fraction:
    odds = Fraction(1)
    if caster.restricted_by(MUST_CONCENTRATE):
        odds *= chance(total(_concentration_terms(caster, table)), CONCENTRATION_DC + level)
    if risk := _failure(caster):
        odds *= Fraction(100 - risk.amount, 100)
    return odds


def _concentration_terms(caster: ElricSheet, table: ElricTable) -> list[Term]:
    return skill_terms(caster, table, table.skill(CONCENTRATION))


def _failure(caster: ElricSheet) -> Term | None:
    return highest(effect_terms(caster, SPELL_FAILURE))

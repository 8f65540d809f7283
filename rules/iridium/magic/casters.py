"""Who can cast, against what target, and what a failure does."""

from fractions import Fraction
from math import ceil, inf
from typing import NamedTuple

from rules.core.outcome import Term
from rules.core.values import name_key
from rules.iridium.checks.percentile import Target, modifier_term, target_for
from rules.iridium.combat import gear
from rules.iridium.data.difficulties import DIFFICULTIES
from rules.iridium.data.names import Difficulty, Suboccupation
from rules.iridium.data.occupations import ARCANE_KNOWLEDGE, MAGIC_USE
from rules.iridium.data.races import is_dwarf
from rules.iridium.data.skills import IridiumSkill
from rules.iridium.sheet import IridiumSheet
from rules.iridium.table import IridiumScene, Spell
from rules.shared.support.wording import listed

FEEDBACK_YARDS = "3d20"


class Knowledge(NamedTuple):
    up_to: float
    modifier: int


class Backfire(NamedTuple):
    up_to: float  # missed by
    share: Fraction  # of the spell's effect
    words: str

    def damage(self, rolled: int) -> int:
        return ceil(max(0, rolled) * self.share)


KNOWLEDGE_TABLE = (
    Knowledge(20, -20),
    Knowledge(40, -10),
    Knowledge(60, 0),
    Knowledge(80, +10),
    Knowledge(99, +20),
    Knowledge(inf, +30),
)
FADES = Backfire(30, Fraction(0), "the energy fades")
FEEDBACK = Backfire(inf, Fraction(4), "feedback brings four times its effect on everything nearby")
FAILURE_TABLE = (
    FADES,
    Backfire(50, Fraction(1, 4), "a quarter of its effect strikes the caster"),
    Backfire(60, Fraction(1, 2), "half of its effect strikes the caster"),
    Backfire(70, Fraction(1), "its full effect strikes the caster"),
    FEEDBACK,
)


def knowledge_modifier(arcane_knowledge: int) -> int:
    return next(row.modifier for row in KNOWLEDGE_TABLE if arcane_knowledge <= row.up_to)


def failure_effect(missed_by: int) -> Backfire:
    """What tapped energy does when the spell itself fails."""
    return next(row for row in FAILURE_TABLE if missed_by <= row.up_to)


def field_of(skill: IridiumSkill) -> str:
    """`Magic Use: Pyromancy` is of Pyromancy, and plain `Magic Use` of no field."""
    return " ".join(skill.name.replace(":", " ").split()[2:])


def best(sheet: IridiumSheet, family: str, field: str = "") -> IridiumSkill | None:
    """The highest Magic Use or Arcane Knowledge that serves for a field. No field matches any."""
    skills = [
        skill
        for skill in sheet.skills.values()
        if skill.is_a(family) and (not field or name_key(field_of(skill)) in ("", name_key(field)))
    ]
    return max(skills, key=lambda skill: skill.value, default=None)


def no_magic(sheet: IridiumSheet) -> str:
    """Why this character casts no spell at all, or "" if they are a caster."""
    if is_dwarf(sheet.race):
        return "Dwarves can never use magic."
    return "" if best(sheet, MAGIC_USE) else f"{sheet.name} has no {MAGIC_USE} skill."


def beyond(sheet: IridiumSheet, spell: Spell) -> str:
    """Why this character can never cast this spell, or "" if they can."""
    if reason := no_magic(sheet):
        return reason
    if not best(sheet, MAGIC_USE, spell.field):
        return f"{sheet.name} has no {MAGIC_USE} in {spell.field}."
    if sheet.suboccupation == Suboccupation.SHAMAN and spell.damage:
        return "A Shaman can only talk with the dead, so their spells deal no damage."
    return ""


def hindrance(scene: IridiumScene, sheet: IridiumSheet) -> str:
    """What metal keeps a caster from casting just now, or "" if nothing does."""
    metal = gear.metal_in_use(sheet, scene.table)
    return (
        f"Nobody can cast while wearing or wielding metal. Put away {listed(metal)} first." if metal else ""
    )


def spell_targets(
    scene: IridiumScene, sheet: IridiumSheet, field: str, difficulty: Difficulty, modifier: int = 0
) -> tuple[Target, Target]:
    """The targets to tap and to cast, for a caster of the field."""
    use = best(sheet, MAGIC_USE, field)
    assert use
    knowledge = best(sheet, ARCANE_KNOWLEDGE, field or field_of(use))
    known = knowledge.value if knowledge else 0
    base, house = Term(use.name, use.value), scene.table.house
    return target_for(sheet, house, base, modifier_term(modifier)), target_for(
        sheet,
        house,
        base,
        Term(f"{difficulty.label} spell", DIFFICULTIES[difficulty].spell_modifier),
        Term(f"{ARCANE_KNOWLEDGE} {known}", knowledge_modifier(known)),
        modifier_term(modifier),
    )


def mishap_chances(tap: Target, cast: Target) -> tuple[Fraction, Fraction]:
    """The chances of a backfire on the caster alone, and of feedback."""
    effects = [failure_effect(face - cast.number) for face in range(1, 101) if face > cast.highest_success]
    feedback = effects.count(FEEDBACK)
    backfire = len(effects) - effects.count(FADES) - feedback
    return tap.chance * backfire / 100, tap.chance * feedback / 100

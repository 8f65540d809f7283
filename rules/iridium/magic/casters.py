"""Who can cast, against what target, and what a failure does."""

from fractions import Fraction
from math import inf
from typing import NamedTuple

from rules.core.modifiers import effect_total
from rules.core.outcome import Term
from rules.core.values import name_key
from rules.iridium.checks.percentile import Target, modifier_term, target_for
from rules.iridium.combat import gear
from rules.iridium.data.difficulties import DIFFICULTIES
from rules.iridium.data.effects import SPELLS
from rules.iridium.data.names import Difficulty, Suboccupation
from rules.iridium.data.occupations import ARCANE_KNOWLEDGE, MAGIC_USE
from rules.iridium.data.races import is_dwarf
from rules.iridium.data.skills import IridiumSkill
from rules.iridium.sheet import IridiumSheet
from rules.iridium.spell import Spell
from rules.iridium.table import IridiumScene
from rules.shared.support.wording import listed

FEEDBACK_YARDS = "3d20"


class KnowledgeRow(NamedTuple):
    up_to: float
    modifier: int


class Backfire(NamedTuple):
    up_to: float  # missed by
    share: Fraction  # of the spell's effect
    words: str


KNOWLEDGE_TABLE = (
    KnowledgeRow(20, -20),
    KnowledgeRow(40, -10),
    KnowledgeRow(60, 0),
    KnowledgeRow(80, +10),
    KnowledgeRow(99, +20),
    KnowledgeRow(inf, +30),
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


def backfire_for(missed_by: int) -> Backfire:
    """What tapped energy does when the spell itself fails."""
    return next(row for row in FAILURE_TABLE if missed_by <= row.up_to)


def field_of(skill: IridiumSkill) -> str:
    """`Magic Use: Pyromancy` is of Pyromancy, and plain `Magic Use` of no field."""
    return " ".join(skill.name.replace(":", " ").split()[2:])


def best_skill(sheet: IridiumSheet, family: str, field: str = "") -> IridiumSkill | None:
    """The highest Magic Use or Arcane Knowledge that serves for a field. No field matches any."""
    skills = [
        skill
        for skill in sheet.skills.values()
        if skill.is_a(family) and (not field or name_key(field_of(skill)) in ("", name_key(field)))
    ]
    return max(skills, key=lambda skill: skill.value, default=None)


def why_no_magic(sheet: IridiumSheet) -> str:
    """Why this character casts no spell at all, or "" if they are a caster."""
    if is_dwarf(sheet.race):
        return "Dwarves can never use magic."
    return "" if best_skill(sheet, MAGIC_USE) else f"{sheet.name} has no {MAGIC_USE} skill."


def why_spell_is_closed(sheet: IridiumSheet, spell: Spell) -> str:
    """Why this character can never cast this spell, or "" if they can."""
    if reason := why_no_magic(sheet):
        return reason
    if not best_skill(sheet, MAGIC_USE, spell.field):
        return f"{sheet.name} has no {MAGIC_USE} in {spell.field}."
    if sheet.suboccupation == Suboccupation.SHAMAN and spell.damage:
        return "A Shaman can only talk with the dead, so their spells deal no damage."
    return ""


def metal_in_the_way(scene: IridiumScene, sheet: IridiumSheet) -> str:
    """What metal keeps a caster from casting just now, or "" if nothing does."""
    metal = gear.metal_in_use(sheet, scene.table)
    return (
        f"Nobody can cast while wearing or wielding metal. Put away {listed(metal)} first." if metal else ""
    )


def spell_targets(
    scene: IridiumScene, sheet: IridiumSheet, field: str, difficulty: Difficulty, modifier: int = 0
) -> tuple[Target, Target]:
    """The targets to tap and to cast, for a caster of the field."""
    magic_use = best_skill(sheet, MAGIC_USE, field)
    assert magic_use
    knowledge_skill = best_skill(sheet, ARCANE_KNOWLEDGE, field or field_of(magic_use))
    knowledge = (
        max(0, knowledge_skill.value + effect_total(sheet, knowledge_skill.name)) if knowledge_skill else 0
    )
    base = Term(magic_use.name, magic_use.value)
    kinds = (SPELLS, magic_use.name)
    tap = target_for(sheet, scene.table.house, base, modifier_term(modifier), kinds=kinds)
    cast = target_for(
        sheet,
        scene.table.house,
        base,
        Term(f"{difficulty.label} spell", DIFFICULTIES[difficulty].spell_modifier),
        Term(f"{ARCANE_KNOWLEDGE} {knowledge}", knowledge_modifier(knowledge)),
        modifier_term(modifier),
        kinds=kinds,
    )
    return tap, cast


def mishap_chances(tap: Target, cast: Target) -> tuple[Fraction, Fraction]:
    """The chances of a backfire on the caster alone, and of feedback."""
    backfires = [backfire_for(face - cast.number) for face in range(1, 101) if face > cast.highest_success]
    feedback = backfires.count(FEEDBACK)
    backfire = len(backfires) - backfires.count(FADES) - feedback
    return tap.chance * backfire / 100, tap.chance * feedback / 100


def known_spells(scene: IridiumScene, sheet: IridiumSheet) -> list[Spell]:
    """The rated spells that this caster can use, and their own that wait. A monster may bring its own."""
    if sheet.own_spells:
        return list(sheet.own_spells.values())
    spells = scene.table.spells.values()
    return [
        s for s in spells if not why_spell_is_closed(sheet, s) and (s.difficulty or s.proposer == sheet.id)
    ]

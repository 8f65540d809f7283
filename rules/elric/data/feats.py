"""Feats. Each is a name, a note and bonuses to rolls, so that a group can enter any."""

from typing import Annotated

from pydantic import Field

from rules.core.values import Frozen, Line, Name, name_key, snake
from rules.elric.data.equipment import Group
from rules.elric.data.skills import split_subject

# What a bonus can go to, besides an ability, a save, a skill or attacks with one weapon, each by its name.
ATTACKS = "attacks"
PARRIES = "parries"
DAMAGE = "damage"
INITIATIVE = "initiative"
HIT_POINTS = "hit points"

Bonuses = Annotated[dict[Name, Annotated[int, Field(ge=-100, le=100)]], Field(max_length=100)]


class Feat(Frozen):
    name: Name
    note: Line = ""
    bonuses: Bonuses = {}  # by the `name_key` of what each goes to


BRAWL_DAMAGE = "1d6"
BRAWL = Feat(name="Brawl", note="Unarmed strikes get +1 to hit and deal 1d6.", bonuses={"unarmed strike": 1})
FINESSE = Feat(
    name="Weapon Finesse",
    note="Dexterity, if it is better, to hit with a light weapon, rapier, whip or spiked chain.",
)
FINESSE_WEAPONS = ("rapier", "whip", "spiked chain")  # besides the light ones
TWO_WEAPONS = Feat(
    name="Two-Weapon Fighting", note="With two weapons, −4 on each, or −2 if the second is light."
)
TOUGHNESS = Feat(name="Toughness", note="+3 hit points. It can be taken again.", bonuses={HIT_POINTS: 3})
PLAIN_FEATS = {
    name_key(feat.name): feat
    for feat in (
        BRAWL,
        FINESSE,
        Feat(name="Improved Initiative", note="+4 on initiative.", bonuses={INITIATIVE: 4}),
        Feat(name="Great Fortitude", note="+2 on Fortitude saves.", bonuses={"fortitude": 2}),
        Feat(name="Lightning Reflexes", note="+2 on Reflex saves.", bonuses={"reflex": 2}),
        Feat(name="Iron Will", note="+2 on Will saves.", bonuses={"will": 2}),
        TOUGHNESS,
        TWO_WEAPONS,
    )
}
# These three name a subject in brackets.
PROFICIENCY = "Weapon Proficiency"
WEAPON_FOCUS = "Weapon Focus"
SKILL_FOCUS = "Skill Focus"
SUBJECT_NOTES = {
    PROFICIENCY: "No −4 to attack or parry with {}.",
    WEAPON_FOCUS: "+1 to attack and parry with {}.",
    SKILL_FOCUS: "+3 on {}.",
}


def _with_subject(family: str, subject: str, bonus: int) -> Feat:
    return Feat.model_construct(
        name=f"{family} ({subject})",
        note=SUBJECT_NOTES[family].format(subject if family == SKILL_FOCUS else subject.lower()),
        bonuses={name_key(subject): bonus} if bonus else {},
    )


def proficiency(group: Group) -> Feat:
    return _with_subject(PROFICIENCY, group.label, 0)


def weapon_focus(weapon: str) -> Feat:
    return _with_subject(WEAPON_FOCUS, weapon, 1)


def skill_focus(skill: str) -> Feat:
    return _with_subject(SKILL_FOCUS, skill, 3)


PROFICIENCY_KEYS = {group: name_key(proficiency(group).name) for group in Group}


def built_in(name: str) -> Feat | None:
    """The feat that a name on a paper sheet stands for."""
    family, subject = split_subject(name)
    if subject and name_key(family) == name_key(PROFICIENCY) and snake(subject) in tuple(Group):
        return proficiency(Group(subject))
    if subject and name_key(family) == name_key(WEAPON_FOCUS):
        return weapon_focus(subject)
    if subject and name_key(family) == name_key(SKILL_FOCUS):
        return skill_focus(subject)
    if subject.isdigit() and name_key(family) == name_key(TOUGHNESS.name):
        return TOUGHNESS.but(name=f"{TOUGHNESS.name} ({subject})")
    return PLAIN_FEATS.get(name_key(name))


def is_toughness(feat: Feat) -> bool:
    """The one feat that can be taken again. Each further one is numbered."""
    return name_key(split_subject(feat.name)[0]) == name_key(TOUGHNESS.name)

"""The list of skills."""

import re
from collections.abc import Mapping
from typing import Annotated

from pydantic import Field

from rules.core.values import Frozen, Name, name_key
from rules.elric.data.levels import Ability
from rules.elric.data.origins import OTHER_LANGUAGE
from rules.shared.support.naming import named

# A star for each time that a skill takes the armor check penalty.
LIST = {
    Ability.STRENGTH: "Climb*, Jump*, Swim**",
    Ability.DEXTERITY: "Balance*, Conceal Object, Dodge*, Escape Artist*, Hide*, Move Quietly*, Pick Lock, "
    "Pick Pocket*, Ride, Tumble*, Use Rope",
    Ability.CONSTITUTION: "Concentration",
    Ability.INTELLIGENCE: "Craft, Decipher Script, Evaluate, Forgery, Knowledge (Natural World), "
    "Knowledge (Physical Sciences), Million Spheres, Navigation, Own Language, Scribe, Search, Spellcraft, "
    "Trap",
    Ability.POWER: "Heal, Insight, Listen, Profession, Sailing, Spot, Survival",
    Ability.CHARISMA: "Art, Bargain, Diplomacy, Disguise, Fast Talk, Gather Information, Handle Animal, "
    "Intimidate, Oratory, Perform, Use Magic Device",
}
FAMILIES = {name_key(family): family for family in ("Knowledge", OTHER_LANGUAGE)}
WITH_SUBJECT = re.compile(r"([^()]+?) ?\( ?(.+?) ?\)")


class SkillDefinition(Frozen):
    name: Name
    ability: Ability
    armor_penalties: Annotated[int, Field(ge=0, le=2)] = 0


SKILLS = {
    name_key(entry.rstrip("*")): SkillDefinition(
        name=entry.rstrip("*"), ability=ability, armor_penalties=entry.count("*")
    )
    for ability, entries in LIST.items()
    for entry in entries.split(", ")
}


def split_subject(name: str) -> tuple[str, str]:
    """ "Knowledge (Dragons)" is Knowledge, of the subject Dragons."""
    found = WITH_SUBJECT.fullmatch(name)
    return (found[1], found[2]) if found else (name, "")


def find_skill(name: str, added: Mapping[str, SkillDefinition]) -> SkillDefinition | None:
    """A skill from the list, one that the campaign added, or any field of Knowledge or Other Language."""
    family, subject = split_subject(name)
    if name_key(family) in FAMILIES:
        name = FAMILIES[name_key(family)] + (f" ({subject})" if subject else "")
    listed = added.get(name_key(name)) or named(SKILLS, name) or named(added, name)
    if listed:
        return listed
    if name_key(family) in FAMILIES:
        return SkillDefinition.model_construct(name=name, ability=Ability.INTELLIGENCE)
    return None

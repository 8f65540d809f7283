"""Races and personalities."""

from collections.abc import Mapping
from enum import auto
from typing import NamedTuple

from rules.core.values import Word
from rules.elric.data.levels import Ability

PERSONALITY_BONUS = 4
OTHER_LANGUAGE = "Other Language"


class Race(Word):
    HUMAN = auto()
    MELNIBONEAN = auto()

    @property
    def label(self) -> str:
        return RACES[self].name


class Personality(Word):
    TOUGH = auto()
    EXPERIENCED = auto()
    QUICK_WITTED = auto()
    EDUCATED = auto()

    @property
    def label(self) -> str:
        return self.value.replace("_", "-").capitalize()


class Calling(Word):
    """With one of these, a character may start with spells without favoring Chaos."""

    DAITYAN_WIZARD = auto()
    PALADIN = auto()
    CLERIC = auto()


class RaceTraits(NamedTuple):
    name: str
    adjustments: Mapping[Ability, int]
    bonus_feats: int
    traits: str


class PersonalityTraits(NamedTuple):
    skills: tuple[str, ...]
    brawl: bool = False
    other_language: bool = False


RACES = {
    Race.HUMAN: RaceTraits("Human", {}, 1, "A bonus feat."),
    Race.MELNIBONEAN: RaceTraits(
        "Melnibonéan",
        {Ability.INTELLIGENCE: 2, Ability.POWER: 2, Ability.CONSTITUTION: -4},
        0,
        "Intelligence +2, Power +2, Constitution −4. Deep Sight: sees 30 ft in the dark.",
    ),
}


def _skills(names: str) -> tuple[str, ...]:
    return tuple(names.split(", "))


PERSONALITIES = {
    Personality.TOUGH: PersonalityTraits(
        _skills("Climb, Dodge, Insight, Jump, Listen, Move Quietly, Ride, Sailing, Swim"), brawl=True
    ),
    Personality.EXPERIENCED: PersonalityTraits(
        _skills(
            "Craft, Disguise, Dodge, Evaluate, Knowledge (Natural World), Knowledge (Physical Sciences), "
            "Navigation, Pick Pocket, Ride, Sailing, Scribe, Trap"
        )
    ),
    Personality.QUICK_WITTED: PersonalityTraits(
        _skills(
            "Conceal Object, Disguise, Evaluate, Fast Talk, Hide, Insight, Knowledge (Natural World), "
            "Oratory, Own Language, Pick Lock, Search"
        ),
        brawl=True,
    ),
    Personality.EDUCATED: PersonalityTraits(
        _skills("Art, Bargain, Disguise, Evaluate, Fast Talk, Insight, Oratory, Own Language, Ride, Search"),
        other_language=True,
    ),
}


def adjusted(scores: Mapping[str, int], race: Race) -> dict[str, int]:
    """Scores with the race's adjustments. None falls below 1."""
    adjustments = RACES[race].adjustments
    return {ability.value: max(1, scores[ability] + adjustments.get(ability, 0)) for ability in Ability}


def favored_skills(personality: Personality, language: str) -> tuple[str, ...]:
    traits = PERSONALITIES[personality]
    spoken = [f"{OTHER_LANGUAGE} ({language})"] if traits.other_language and language else []
    return (*traits.skills, *spoken)

"""The game's closed lists of names, and the small types of its inputs."""

from enum import auto
from typing import Annotated

from pydantic import Field

from rules.core.values import Word

MAX_PERCENT = 100


class Attribute(Word):
    """In the order that they are rolled."""

    INTELLIGENCE = auto()
    MANUAL_DEXTERITY = auto()
    PHYSICAL_STRENGTH = auto()
    WILLPOWER = auto()
    ENDURANCE = auto()
    PHYSICAL_BEAUTY = auto()
    CHARISMA = auto()
    AGILITY = auto()
    PERCEPTION = auto()
    SPEED = auto()
    BRAVERY = auto()
    MAGICAL_APTITUDE = auto()


class Difficulty(Word):
    VERY_EASY = auto()
    EASY = auto()
    AVERAGE = auto()
    HARD = auto()
    VERY_HARD = auto()
    HEROIC = auto()


class Category(Word):
    """The six kinds of task experience, and spell experience."""

    WISDOM = auto()
    PROBLEM_SOLVING = auto()
    EDUCATION = auto()
    MANUAL_WORK = auto()
    MUSCLE_DEVELOPMENT = auto()
    REFLEXES = auto()
    SPELL = auto()


TASK_CATEGORIES = tuple(category for category in Category if category != Category.SPELL)


class Race(Word):
    HUMAN = auto()
    NOBLE_ELF = auto()
    WOOD_ELF = auto()
    SAND_ELF = auto()
    DARK_ELF = auto()
    MOUNTAIN_DWARF = auto()
    PLAINS_DWARF = auto()
    SHADOW_DWARF = auto()


class Occupation(Word):
    KNIGHT = auto()
    MERCENARY = auto()
    WARDEN = auto()
    ADVENTURER = auto()
    TERRAMANCER = auto()
    VENTIMANCER = auto()
    PYROMANCER = auto()
    HYDROMANCER = auto()
    NECROMANCER = auto()
    THIEF = auto()
    BARD = auto()


class Suboccupation(Word):
    REGULAR = auto()
    QUESTING = auto()
    ROGUE = auto()
    SOLDIER = auto()
    BOUNTY_HUNTER = auto()
    SHAMAN = auto()
    ROAMING = auto()
    STATIONARY = auto()


class Morality(Word):
    """The game's own alignment, which is apart from Law, Chaos and Neutral points."""

    GOOD = auto()
    NEUTRAL = auto()
    EVIL = auto()


Percent = Annotated[int, Field(ge=1, le=MAX_PERCENT)]


def with_article(noun: str) -> str:
    return f"{'an' if noun[0] in 'AEIOUaeiou' else 'a'} {noun}"

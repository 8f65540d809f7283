"""Skills, and the categories of experience that they are related to."""

from typing import Annotated

from pydantic import Field

from rules.core.sheet import Skill
from rules.core.values import name_key
from rules.iridium.data.names import Category, Percent
from rules.iridium.data.occupations import ARCANE_KNOWLEDGE, MAGIC_USE

Related = Annotated[tuple[Category, ...], Field(max_length=len(Category))]

RELATED = {
    "Swordplay": (Category.REFLEXES, Category.MUSCLE_DEVELOPMENT),
    "Jousting": (Category.REFLEXES, Category.MUSCLE_DEVELOPMENT),
    "Tracking": (Category.WISDOM, Category.PROBLEM_SOLVING),
    "Bartering": (Category.WISDOM, Category.PROBLEM_SOLVING),
    "Move Silently": (Category.REFLEXES,),
    "Hide in Shadows": (Category.REFLEXES,),
    "Invisibility": (Category.REFLEXES,),
    "Robbery": (Category.REFLEXES, Category.MANUAL_WORK),
    "Forest Knowledge": (Category.EDUCATION, Category.WISDOM),
    ARCANE_KNOWLEDGE: (Category.EDUCATION, Category.WISDOM),
    MAGIC_USE: (Category.WISDOM,),
    "Nightvision": (Category.WISDOM,),
    "Sing": (Category.EDUCATION,),
    "Play Instrument": (Category.MANUAL_WORK, Category.EDUCATION),
    "Craft": (Category.MANUAL_WORK,),
}


class IridiumSkill(Skill):
    value: Percent
    related: Related = ()

    def is_a(self, family: str) -> bool:
        return in_family(self.name, family)

    def raised_by(self, category: Category) -> bool:
        """Whether an advancement in this category can be spent on the skill."""
        if category == Category.SPELL:
            return self.is_a(ARCANE_KNOWLEDGE) or self.is_a(MAGIC_USE)
        return category in self.related or not self.related  # or nothing could ever raise it


def in_family(name: str, family: str) -> bool:
    """`Move Silently: Woods` is a Move Silently, and `Craft Armor` a Craft."""
    return f"{name_key(name).replace(':', ' ')} ".startswith(f"{name_key(family)} ")


def usual_categories(name: str) -> tuple[Category, ...]:
    return next((related for family, related in RELATED.items() if in_family(name, family)), ())

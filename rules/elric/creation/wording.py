"""Paths and personalities in words."""

from rules.elric.data.levels import ODD_SAVE_IS_GOOD, Path, Save
from rules.elric.data.origins import PERSONALITIES, Personality
from rules.shared.support.wording import listed


def saves_text(path: Path, odd_save: Save) -> str:
    odd, usual = ("good", "poor") if ODD_SAVE_IS_GOOD[path] else ("poor", "good")
    return f"{odd} {odd_save.label}, {usual} {listed(save.label for save in Save if save != odd_save)}"


def personality_hint(personality: Personality) -> str:
    traits = PERSONALITIES[personality]
    skills = list(traits.skills)
    if traits.other_language:
        skills.append("one Other Language")
    hint = f"+4 on {listed(skills)}."
    return f"{hint} The Brawl feat." if traits.brawl else hint

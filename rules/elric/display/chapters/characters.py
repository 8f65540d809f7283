"""The rules pages on making a character, and levels."""

from rules.core.alignment import Side
from rules.core.view import Chapter, Grid, Heading, Ruling
from rules.elric.creation.wording import personality_hint
from rules.elric.data import levels
from rules.elric.data.levels import Path
from rules.elric.data.origins import RACES, Personality
from rules.elric.growth.wording import BUYS
from rules.shared.support.wording import signed

CREDIT = (
    "D20 Elric is a fan conversion of the Elric game, which is set in Michael Moorcock's stories, to the d20 "
    "3.5 rules. Its six Melnibonéan spells come from Shannon Appelcline's grimoire. The base rules and the "
    "tables of weapons, armor and arcane spells come from the 3.5 System Reference Document, by Wizards of "
    "the Coast."
)

CHARACTERS = Chapter(
    "characters",
    "Making a character",
    [
        CREDIT,
        "Roll four d6 six times, dropping the lowest die each time, and share the six totals out as you like "
        "among Strength, Dexterity, Constitution, Intelligence, Power and Charisma. An ability's modifier is "
        "half its distance from 10, rounded down.",
        Ruling("Power takes the place of Wisdom everywhere, and no score goes below 1."),
        "You have as many hit points as Constitution, whatever your level, and as many magic points as "
        "Power. When either ability changes, so does its maximum.",
        Ruling("A rise adds to the present points as well. A fall takes only the points that no longer fit."),
        Heading("Races"),
        Grid(["Race", "Traits"], [[race.name, race.traits] for race in RACES.values()]),
        Ruling("Both races get the human's extra skill points: 4 at level 1, and 1 at each level after."),
        Heading("Personalities"),
        "Each also gives proficiency with one group of weapons.",
        Grid(["Personality", "Gives"], [[each.label, personality_hint(each)] for each in Personality]),
        Ruling("Every listed skill gets the +4, which doesn't count toward the rank limit."),
        Heading("Path, alignment and gold"),
        "Instead of a class, choose the path of Defense or of Offense, and decide once which save gets each "
        "of its progressions. You may then favor Law, Chaos or Neutral, and start with 1d3 points of it and "
        "their benefits. To start with spells you must favor Chaos, or be marked by the GM as a Daityan "
        "Wizard, Paladin or Cleric.",
        Ruling("Starting gold is 4d4 × 10."),
    ],
)


def level_grid(path: Path) -> Grid:
    rows = []
    for level in levels.LEVELS:
        base = levels.base_attack(path, level)
        saves = sorted(levels.base_saves(path, levels.Save.WILL, level).values())
        gains = []
        if levels.brings_feat(level):
            gains.append("feat")
        if levels.brings_ability(level):
            gains.append("ability +1")
        attacks = "/".join(signed(base + penalty) for penalty in levels.attack_penalties(base))
        rows.append(
            [
                str(level),
                f"{levels.experience_for(level):,}",
                attacks,
                "/".join(map(str, saves)),
                ", ".join(gains),
            ]
        )
    return Grid(["Level", "Experience", "Base attack", "Saves", "Also"], rows)


LEVELS = Chapter(
    "levels",
    "Levels and benefits",
    [
        "The GM awards experience, and you take each level when you have enough. A level brings skill "
        "points: "
        f"{levels.SKILL_POINTS[Path.DEFENSE]} on Defense or {levels.SKILL_POINTS[Path.OFFENSE]} on Offense, "
        "plus your Intelligence modifier, plus 1. Points already gained stay if Intelligence changes "
        "later.",
        Ruling("Level 1 gives four times as many."),
        Ruling(
            "A fight's spoils suggest experience, which the GM can change. A defeated creature whose "
            "challenge rating is the party's average level is worth 300 times that level, split among the "
            "characters who live. Its worth doubles with every two ratings, and below 2 is in proportion "
            "to its rating."
        ),
        Ruling(
            "An increase of Intelligence counts toward the skill points of the level that earned it, and "
            "of those after, however late you choose it."
        ),
        *(block for path in Path for block in (Heading(f"The path of {path.label}"), level_grid(path))),
        Heading("What alignment points buy"),
        Grid(["Each point of", "Buys"], [[side.label, BUYS[side]] for side in Side]),
        "A benefit waits until you spend it, and spending it doesn't lower the total. If several abilities "
        "tie for lowest, you choose.",
        Ruling("Ranks from Law may pass the rank limit, and don't count toward it."),
        Ruling(
            "A total earns a benefit only by reaching a new high. A point that is lost and won back pays "
            "once, and a penalty takes no benefit away."
        ),
        Ruling("A GM who corrects a total downward in the editor may take back the benefits not yet spent."),
        Ruling(
            "Chaos that comes from learning or casting spells earns nothing, or each spell would pay for the "
            "next for ever. The high is measured without it."
        ),
        Ruling(
            "A paper character's points count as already spent, unless the sheet lists benefits still "
            "waiting."
        ),
    ],
)

"""The rules pages on checks and experience."""

from rules.core.view import Chapter, Grid, Heading, HouseRule, Ruling
from rules.iridium.checks.planned import MONSTERS_ATTRIBUTE
from rules.iridium.combat.weapon_experience import LEVEL_BONUS
from rules.iridium.data.difficulties import DIFFICULTIES
from rules.iridium.data.names import TASK_CATEGORIES
from rules.iridium.data.skills import RELATED
from rules.iridium.growth.advancement import GAIN
from rules.iridium.sheet import POINTS_PER_ADVANCEMENT
from rules.iridium.sheet_parts import USES_PER_LEVEL
from rules.shared.support.wording import listed

CHECKS = Chapter(
    "checks",
    "Checks and tasks",
    [
        "To try something, roll percentile dice and hope to come in under an attribute or a skill. That "
        "number is the target. One d10 gives the tens and another the units, and 00 with 0 is 100. When you "
        "fail, the GM says what it costs you.",
        Ruling(
            "Rolling the target exactly is a failure, as in the game's example, where 25% calls for a 24. "
            "A target of 1 is still made by 01, or a Heroic maneuver could never work."
        ),
        HouseRule("ties_succeed"),
        "Circumstances can add to a target or take from it, even past 100 or below 0. The percentage on a "
        "button is your real chance, so a target of 40 shows 39% where ties fail.",
        Ruling("Where a rule gives a plain chance, such as 40%, a roll of that number or less meets it."),
        Heading("Tasks"),
        "For a task, the GM names one or more checks and a difficulty, and you must make every check. "
        "A harder task is worth more experience; its targets stay the same.",
        Heading("Opposed checks and saves"),
        Ruling(
            "In an opposed check, whoever rolls further below their target, or less far above it, wins. "
            "A tie goes to the higher target."
        ),
        Ruling("A save against a hazard is a check on an attribute. The unconscious get none."),
        Ruling(f"In these checks a monster has {MONSTERS_ATTRIBUTE} in any attribute that it was not given."),
    ],
)

EXPERIENCE = Chapter(
    "experience",
    "Experience",
    [
        f"Tasks teach in six categories. The intellectual ones are "
        f"{listed([c.label for c in TASK_CATEGORIES[:3]])}, and the physical ones "
        f"{listed([c.label for c in TASK_CATEGORIES[3:]])}. The GM awards the points below, or any other "
        "number, and either names the category or lets the player share them out.",
        Grid(
            ["Difficulty", "For a task", "For a spell"],
            [
                [d.label, str(grade.task_experience), str(grade.spell_experience)]
                for d, grade in DIFFICULTIES.items()
            ],
        ),
        Heading("Advancements"),
        f"At {POINTS_PER_ADVANCEMENT} points a category starts again from 0, and you have an advancement to "
        f"spend whenever you like. It buys {GAIN} more in a skill related to that category, or a new related "
        f"skill at a percentage that the GM sets, or {GAIN} more LFP, both maximum and current.",
        Ruling(f"Points past {POINTS_PER_ADVANCEMENT} carry over, so 5 on top of 98 leaves 3."),
        HouseRule("surplus_stays"),
        Ruling(
            "The skills that races and occupations grant are related as below. A GM can change any skill's."
        ),
        Ruling("A skill with no related category, as from a paper sheet, can be raised from any of the six."),
        Grid(
            ["Skill", "Related categories"],
            [[name, ", ".join(category.label for category in related)] for name, related in RELATED.items()],
        ),
        Heading("Weapons"),
        "Each kind of weapon has its own count, and begins at level 1 with no bonus. After "
        f"{USES_PER_LEVEL} uses the count starts again, the level goes up by one, and {LEVEL_BONUS} is added "
        "to the bonus.",
        Ruling("Every attack and every block counts as a use, whether or not it works."),
        Heading("Spells"),
        "Spells that succeed fill a seventh category, which earns advancements in the same way.",
        Ruling(
            f"A spell advancement buys one thing: {GAIN} more Arcane Knowledge or Magic Use, a new skill "
            f"in the caster's field, or {GAIN} more LFP."
        ),
        "Law, Chaos and Neutral points are counted too. They have nothing to do with being Good or Evil.",
    ],
)

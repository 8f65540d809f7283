"""The rules pages on making a character."""

from rules.core.view import Chapter, Grid, Heading, HouseRule, Ruling
from rules.iridium.creation.description import SANE_CHANCE
from rules.iridium.creation.finish import OUTLOOKS, PARENTS
from rules.iridium.data.names import MAX_PERCENT, Attribute
from rules.iridium.data.occupations import FIELDS, GOOD_NECROMANCER_CHANCE, OCCUPATIONS, SUBOCCUPATION_NOTES
from rules.iridium.data.races import RACES
from rules.iridium.data.wording import gear_words, race_traits, skill_words
from rules.shared.support.wording import listed

CREATION = Chapter(
    "creation",
    "Making a character",
    [
        "The site takes you through these steps, and logs every die. You can stop and come back later. "
        "“Roll me a character” goes through the same steps at once, and lets dice make the choices.",
        Heading("Attributes"),
        f"A character has twelve, each a d100: {listed([attribute.label for attribute in Attribute])}.",
        HouseRule("arrange_freely"),
        Ruling(
            "Roughly one set in five leaves a human with no occupation to choose. Its player may throw all "
            "twelve again; where rolls can be arranged, only if no arrangement helps. For any other new set, "
            "ask the GM. Old sets remain in the log."
        ),
        Heading("Race and occupation"),
        "Pick a race first, since its modifiers count toward an occupation's minimums. You can change your "
        "mind about both until you roll for life and gold.",
        Ruling(
            f"No modifier takes an attribute below 1 or above {MAX_PERCENT}. The one exception is a dwarf's "
            "Magical Aptitude of 0."
        ),
        Heading("Life Force Points"),
        "Roll a d20 and take Endurance as a percentage of it. A dwarf adds a d4. Multiply by the "
        "occupation's figure to get your Life Force Points (LFP).",
        Ruling("Fractions are kept exactly until the last step, and then rounded up."),
        Ruling(
            "The game's sample Knight is said to have Endurance 67, but his 14 LFP are worked out from 57. "
            "The formula stands, and with 67 he would have 17."
        ),
        Heading("Gold, gear and skills"),
        "The occupation supplies all three, and the race may add skills. You may then invent one skill for "
        "every 5 points of Intelligence, rounded up, and the GM gives each a percentage. Skills learned "
        "in play have no such limit.",
        Ruling(
            "Only invented skills count against that number. If race and occupation give the same skill, "
            f"the better figure holds. Every skill is between 1 and {MAX_PERCENT}."
        ),
        Ruling(
            "A player whose invented skill is declined may name another, and one who had the dice make "
            "their character may invent skills afterwards."
        ),
        Heading("Description"),
        "Note sex, height, weight, the color of hair, eyes and skin, looks and disposition. Choose an "
        f"outlook ({', '.join(OUTLOOKS)}), an alignment (Good, Neutral, Evil) and what became of the "
        f"character's parents ({', '.join(PARENTS).lower()}). If you like, roll for insanity: "
        f"{SANE_CHANCE}% of characters are free of it.",
    ],
)

RACE_CHAPTER = Chapter(
    "races",
    "Races",
    [
        "Every elf and every dwarf belongs to a subspecies. Each row has all that applies to it.",
        Grid(
            ["Race", "Gifts and flaws", "Typical build"],
            [
                [
                    race.label,
                    "; ".join(race_traits(race)) or "None",
                    f"{kind.height or kind.people.height}, {kind.people.weight}",
                ]
                for race, kind in RACES.items()
            ],
        ),
        "A trait with a percentage can be rolled from the sheet. A Dark Elf's sheet has a switch for "
        "sunlight, which the player or the GM can throw.",
        Ruling(
            "A Wood Elf Warden's extra point comes with task experience alone, never with weapons or spells. "
            "The game promises it to scouts as well, but a scout is not among its occupations."
        ),
    ],
)

OCCUPATION_CHAPTER = Chapter(
    "occupations",
    "Occupations",
    [
        Heading("Who can be what"),
        Grid(
            ["Occupation", "Group", "Minimums", "Races"],
            [
                [
                    occupation.label,
                    career.group,
                    ", ".join(f"{attribute.label} {least}" for attribute, least in career.minimums.items()),
                    career.races.words,
                ]
                for occupation, career in OCCUPATIONS.items()
            ],
        ),
        "Whatever the table says, a Noble Elf is never a Warrior.",
        Ruling("The game asks a Warden for Intuition. No attribute has that name, so Intelligence serves."),
        Ruling(
            "A human who becomes a Regular Necromancer is Evil. The player may try once, at "
            f"{GOOD_NECROMANCER_CHANCE}%, for a Good one instead. A human Shaman chooses freely, and a Dark "
            "Elf is Evil whatever the calling."
        ),
        Heading("What each starts with"),
        Grid(
            ["Occupation", "LFP", "Gold", "Skills", "Gear"],
            [
                [
                    occupation.label,
                    f"×{float(career.life_multiplier):g}",
                    career.gold,
                    skill_words(career) or "None",
                    gear_words(career),
                ]
                for occupation, career in OCCUPATIONS.items()
            ],
        ),
        " ".join(f"{o.label}: {career.note}." for o, career in OCCUPATIONS.items() if career.note),
        f"Each wizard works in one field: {listed([f'{name} ({what})' for name, what in FIELDS.items()])}.",
        Heading("Suboccupations"),
        "An occupation that is missing here has only the Regular kind.",
        Grid(
            ["Occupation", "Kind", "What it means"],
            [
                [occupation.label, kind.label, SUBOCCUPATION_NOTES.get(kind, "")]
                for occupation, career in OCCUPATIONS.items()
                for kind in career.suboccupations
                if len(career.suboccupations) > 1
            ],
        ),
        Ruling(
            "A Soldier can be made only while every living character in the party is a Soldier. Whether "
            "someone else may join such a party later is left to the GM."
        ),
    ],
)

"""The rules page on magic."""

from collections.abc import Sequence
from itertools import pairwise
from math import inf

from rules.core.view import Chapter, Grid, Heading, Ruling
from rules.iridium.data.difficulties import DIFFICULTIES
from rules.iridium.magic.casters import FAILURE_TABLE, FEEDBACK_YARDS, KNOWLEDGE_TABLE


def _bands(tops: Sequence[float]) -> list[str]:
    """Each row's range of numbers, from the highest number of each."""
    bands = [f"up to {tops[0]}"]
    for below, top in pairwise(tops):
        bands.append(f"{below + 1} or more" if top == inf else f"{below + 1}–{top}")
    return bands


MAGIC = Chapter(
    "magic",
    "Magic",
    [
        "There is no list of spells. Say what you want one to do, and the GM rates its difficulty. No dwarf "
        "can cast, and neither can anyone who wears or wields metal, though metal in a pack does no harm.",
        Ruling(
            "The GM rates a spell before any die is rolled, where the game does so after the tap. A rated "
            "spell stays in the campaign for every caster of its field."
        ),
        Ruling("Anyone with Magic Use can cast, but for dwarves. A Shaman's spells never deal damage."),
        Ruling(
            "Two fields can each have a spell of one name. The later is listed with its field, as Shield "
            "(Hydromancy), and its casters can use either name."
        ),
        Heading("Tap, then cast"),
        "First check Magic Use to tap the energy; if that fails, nothing comes of the spell. Then check "
        "it again to cast, this time with a modifier from each table. Sunlight and any modifier for "
        "circumstances count in both checks.",
        Grid(
            ["Difficulty", "Modifier"],
            [[d.label, f"{grade.spell_modifier:+}"] for d, grade in DIFFICULTIES.items()],
        ),
        Grid(
            ["Arcane Knowledge", "Modifier"],
            [
                [band, f"{row.modifier:+}"]
                for band, row in zip(
                    _bands([row.up_to for row in KNOWLEDGE_TABLE]), KNOWLEDGE_TABLE, strict=True
                )
            ],
        ),
        Ruling(
            "The game's example mentions only Arcane Knowledge. As its rule says, the roll is on Magic Use."
        ),
        Heading("What a spell does"),
        Ruling(
            "The GM may give a spell a limit on its targets, dice for damage or healing, and an effect that "
            "it leaves. The dice are rolled once for all its targets, who get no block or save. A spell "
            "that both harms and heals harms its targets and heals its caster."
        ),
        Heading("When a spell fails"),
        "A spell that works earns spell experience. For one that doesn't, subtract the target from the roll.",
        Grid(
            ["Missed by", "What happens"],
            [
                [band, row.words.capitalize()]
                for band, row in zip(_bands([row.up_to for row in FAILURE_TABLE]), FAILURE_TABLE, strict=True)
            ],
        ),
        f"Feedback reaches {FEEDBACK_YARDS} yards, and doesn't spare the caster.",
        Ruling(
            "A spell can have damage dice, which armor does nothing against. When it backfires they are "
            "rolled, multiplied as the table says, and rounded up. The GM picks who else feedback hits, "
            "with dice or without."
        ),
        Ruling(
            "A backfire multiplies healing, and the time of an effect, in the same way. An effect with no "
            "time is left only by a full backfire or feedback. A spell that harms heals nobody when it fails."
        ),
    ],
)

"""The rules page on hazards and checks of many."""

from rules.core.view import Chapter, Heading, Ruling
from rules.shared.checks.opposed import MAX_REROLLS
from rules.shared.support.party import MAX_CHOSEN

MANY_CHAPTER = Chapter(
    "many",
    "Hazards, and checks of many",
    [
        Heading("Hazards"),
        f"A hazard's damage is rolled once, for up to {MAX_CHOSEN} targets. Each then rolls any save, and "
        "one who makes it takes half, rounded down, or none, as the hazard says.",
        Ruling(
            "Armor stops none of a hazard's damage. Its condition falls only on those who don't save, and "
            "who live through it."
        ),
        Ruling("A save comes before any resistance to the kind of damage."),
        Heading("Group, secret and opposed checks"),
        "In a group check everyone rolls for themselves, and the log says who passed. A secret check is the "
        "same, but only the GMs learn of it.",
        Ruling(
            "A secret check, or one that a hidden monster takes part in, uses up no effect that lasts until "
            "the next roll, since its player would see it go."
        ),
        Ruling(
            "In an opposed check, the one who tries rolls once, and is compared with each opponent. A pair "
            f"that is tied in every way rolls again. After {MAX_REROLLS} more ties, the opponent wins."
        ),
    ],
)

"""The rules page on alignment."""

from rules.core.alignment import CHAMPION_LEAD, Side
from rules.core.view import Chapter, Grid, Heading, Ruling
from rules.shared.alignment.deeds import ALL_DEEDS, signed_amount

ALIGNMENT_CHAPTER = Chapter(
    "alignment",
    "Law, Chaos and the Balance",
    [
        "Every character keeps three totals: Law, Chaos and Neutral. They come from D20 Elric, and count in "
        "every game. Only the character's player and the GMs can see the totals.",
        "The GM awards a deed to one character or several, as many times as it happened, or awards any "
        "amount with a reason. Where a deed has more than one column, the GM may leave some out. Dice are "
        "rolled afresh for each time and each character. CR is the challenge rating of the creature killed.",
        Ruling(
            "No total goes below 0. The table reads the loss that was asked. How much of it was applied "
            "is for the character's player and the GMs."
        ),
        Heading("Allegiance"),
        "The highest total makes a character Lawful, Chaotic or Neutral.",
        Ruling("In a tie, the allegiance stays as it was. A character with no points has none."),
        Heading("Champions"),
        f"A Champion is a character with one total that beats the sum of the other two by {CHAMPION_LEAD} or "
        "more. The log tells when someone becomes a Champion, and when they stop being one.",
        Ruling("The source ends before it says what a Champion gains, so the GM writes a boon on the sheet."),
        Heading("Deeds"),
        Grid(
            ["Deed", *(side.label for side in Side)],
            [
                [d.name, *(signed_amount(d.amounts[side]) if side in d.amounts else "" for side in Side)]
                for d in ALL_DEEDS
            ],
        ),
        Ruling("The source gives two Law rewards for killing an elemental. The GM picks one."),
        Ruling(
            "In D20 Elric a skill's percentage is five times its total bonus. The source's 8 points for 80% "
            "are taken to mean 80% in both Insight and Million Spheres. The last two deeds are counted from "
            "the sheet, and the GM is offered whatever has not yet been awarded."
        ),
    ],
)

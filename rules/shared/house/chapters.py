"""The rules pages for what every game does alike, apart from alignment."""

from rules.core.view import Chapter, Grid, Heading, HouseRule, Ruling
from rules.dice.expression import MAX_EXTRA_DICE
from rules.shared.gear.shop import RESALE

DICE_CHAPTER = Chapter(
    "dice",
    "Dice",
    [
        "Type any of these into the dice box. Letter case doesn't matter, and terms may have spaces between.",
        Grid(
            ["Type", "To roll"],
            [
                ["2d6 + 3", "two six-sided dice, plus 3"],
                ["d%", "percentile dice, from 1 to 100"],
                ["1d10 x 100", "a d10, times 100"],
                ["(1d6 + 1) / 2", "a sum, halved and rounded down"],
                ["4d6kh3", "four dice, keeping the highest three; kl keeps the lowest"],
                ["4d6dl", "four dice, dropping the lowest; dh drops the highest"],
                ["3d6!", f"another die for every 6, up to {MAX_EXTRA_DICE} extra dice"],
                ["2d6ro<3", "each 1 or 2 again, once"],
                ["1d20 # swim", "a d20, with a label"],
                ["3#1d20 + 5", "three separate rolls; 1d20, 1d8 makes two different ones"],
                ["1d20 + 5 vs 15", "a roll that succeeds on 15 or more"],
            ],
        ),
        Heading("Real dice"),
        "Type each face as the page asks for it. On percentile dice, 00 and 2 make 2, and 00 and 0 make 100.",
        "A player types their own character's dice, and the site draws everyone else's and any blind roll. "
        "An attack asks first for every die that it could need, and drops those that it doesn't.",
        HouseRule("real_dice"),
    ],
)

TABLE_CHAPTER = Chapter(
    "table",
    "The party, encounters and trade",
    [
        Heading("Joining the party"),
        Ruling(
            "A player's first character goes straight into play. A later one waits for the GM's approval, "
            "even after a death, as does one that was typed in or imported."
        ),
        Ruling(
            "A paper sheet is taken as it stands. What the rules forbid, and what will have no effect, is"
            " pointed out to whoever types it in and to the GM who approves it. If none of its gear is "
            "marked, the best is worn and wielded, except metal by an Iridium Fantasy caster."
        ),
        Heading("The fallen"),
        Ruling(
            "The unconscious make no checks, attacks or spells, and spend nothing on growth until they "
            "wake, though in D20 Elric they still save. The dead do none of these, and are asked for no "
            "rolls."
        ),
        Heading("The turn order"),
        "Everyone in an encounter has one turn a round. The GM can add, move, hide or remove a combatant, "
        "and a player can join late and end their own turn.",
        Ruling("Combatants who are still tied each keep a turn: players first, in the order they were made."),
        Ruling(
            "A move costs nobody a turn and gives nobody two: next is the first in the order who has yet to "
            "act this round. A newcomer whose place has gone by waits for the next round."
        ),
        "On your turn you can delay, and go later, after anyone's turn. Or you can ready an action, and "
        "interrupt someone with it. Either way you keep the new place in the order.",
        Ruling(
            "A delayed turn or a readied action is lost when your next turn comes. If you take it early in "
            "the next round, it is your turn for that round."
        ),
        Ruling("When monsters attack as a group on the turn of one of them, the rest have had their turns."),
        Ruling("The dead, the dying and the unconscious keep their places, but their turns are passed over."),
        "Players see a monster's name and roughly how hurt it is, and nothing at all of a hidden one.",
        Heading("Buying and selling"),
        Ruling(
            f"An item sells for {RESALE:.0%} of the shop's price. While a character is being made, "
            "anything but the starting gear goes back at its full price. "
            "For any one deal, a GM may name a price."
        ),
        "Items and gold can be given to any member of the party. The GM can add items to the shop, "
        "and change any item's figures.",
        Ruling("Only a GM can give, sell or drop what a dead or unconscious character carries."),
    ],
)

"""The rules page for money, the stash and items with powers."""

from rules.core.view import Chapter, Heading, Ruling

GEAR_CHAPTER = Chapter(
    "treasure",
    "Treasure",
    [
        Heading("Money"),
        "A purse is counted in gold, to the hundredth. D20 Elric also reads coins: 100 cp or 10 sp make "
        "1 gp, and 10 gp make 1 pp.",
        Ruling("When a sum is split, the odd hundredths go one each to the first named, so none is lost."),
        Ruling(
            "Players note their own spending, earnings and ordinary finds, and anyone can reach the "
            "party's stash. All of it is in the log."
        ),
        Heading("Items with powers"),
        "An item's bonuses count while it is equipped. A weapon's bonuses to attack, damage and defense "
        "count only on rolls made with it. A use takes a charge, or else the item itself.",
        Ruling(
            "A weapon can be +1 to +5. In D20 Elric the plus is an enhancement bonus to its attack, parry "
            "and damage. In Iridium Fantasy each plus gives 5 on its attack chance and block, and 1 on "
            "damage. On armor or a shield, each plus adds 1 to armor."
        ),
        Ruling(
            "An unidentified item works as the ordinary thing that it looks like. Its powers wake when the "
            "GM reveals it, since any roll that they changed would give them away."
        ),
    ],
)

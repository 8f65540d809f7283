"""The deeds that earn Law, Chaos and Neutral points."""

from typing import NamedTuple

from rules.core.alignment import Side
from rules.core.values import snake
from rules.errors import Refusal

CR = "CR"  # the challenge rating of the creature killed

Amount = int | str  # points, dice, or CR


class Deed(NamedTuple):
    name: str
    law: Amount = 0
    chaos: Amount = 0
    neutral: Amount = 0

    @property
    def key(self) -> str:
        return snake(self.name)

    @property
    def amounts(self) -> dict[Side, Amount]:
        columns = {Side.LAW: self.law, Side.CHAOS: self.chaos, Side.NEUTRAL: self.neutral}
        return {side: amount for side, amount in columns.items() if amount}

    @property
    def figures(self) -> str:
        return ", ".join(f"{side.label} {signed_amount(amount)}" for side, amount in self.amounts.items())


def signed_amount(amount: Amount) -> str:
    return f"{amount:+}" if isinstance(amount, int) else f"+{amount}"


ALL_DEEDS = (
    Deed("Converted a Chaotic human to Law", law=3),
    Deed("Converted a Lawful human to Chaos", chaos=3),
    Deed("Converted a Lawful or Chaotic human to the Balance", neutral=3),
    Deed("Pilgrimage to Kaneloon", law=20),
    Deed("Pilgrimage to Hwaamgaal in Pan Tang", chaos=10),
    Deed("Pilgrimage to Tanelorn", neutral=20),
    Deed("Met Myshella, Empress of the Dawn", law=15),
    Deed("Met the Theocrat of Chaos", chaos=6),
    Deed("Met a Grey Lord", neutral=15),
    Deed("Went to war against a realm of Chaos", law="1d10"),
    Deed("Went to war against a realm of Law", chaos="1d10"),
    Deed("Founded a shrine of Law", law="1d6"),
    Deed("Founded a shrine of Chaos", chaos="1d6"),
    Deed("Founded a temple of Law", law="2d6"),
    Deed("Founded a temple of Chaos", chaos="2d6"),
    Deed("Invoked a Lord of Law", law=5),
    Deed("Invoked a Lord of Chaos", chaos=2),
    Deed("Slew a Chaotic human", law=1),
    Deed("Slew a Chaotic priest", law=3),
    Deed("Slew a Chaotic Agent", law=5),
    Deed("Slew a Chaotic Champion", law=10),
    Deed("Slew a Lawful priest", chaos=2),
    Deed("Slew a Lawful Agent", chaos=4),
    Deed("Slew a Lawful Champion", chaos=8),
    Deed("Slew an elemental priest", law=2, chaos=2),
    Deed("Killed an elemental", law=CR, chaos=CR),
    Deed("Slew an elemental, flat rate", law=1),
    Deed("Killed a demon", law=CR),
    Deed("Slew a human and gave the soul to a patron Lord", chaos=1),
    Deed("Summoned a demon", law=-5, chaos=1),
    Deed("Bound a demon", chaos=1),
    Deed("Bound an elemental into an object", neutral=-5),
    Deed("Owns an Item of Virtue", law=1),
    Deed("Destroyed an Item of Virtue", chaos=1),
    Deed("Sacrificed an ability point to Chaos", chaos=2),
    Deed("Let chance decide the next move", chaos="1d4"),
    Deed("Learned magic, per spell level", chaos=1),
    Deed("Restored a life by invocation", law=1, chaos=2, neutral=-2),
    Deed("Spoke with the dead", chaos=1, neutral=-1),
    Deed("Rescued someone from danger", law=1, chaos=1, neutral=2),
    Deed("Freed someone", chaos=1, neutral=1),
    Deed("Imprisoned someone", neutral=1),
    Deed("Gave charity", law=1, neutral=1),
    Deed("Cured a deadly illness", neutral=1),
    Deed("Loves another", neutral=3),
    Deed("Created a singular work of beauty", neutral=1),
    Deed("Told a truth that mattered", neutral=1),
    Deed("Told a lie that mattered", law=-1, chaos=1),
    Deed("Murdered", chaos=1),
    Deed("Wounded someone", chaos=1),
    Deed("Stole something important", chaos=1),
    Deed("Took advantage", chaos=1),
    Deed("Took revenge", chaos=1),
    Deed("Has a skill over 100%, per skill", law=1),
    Deed("Insight and Million Spheres, per full 20% of each", neutral=1),
)
DEEDS = {deed.key: deed for deed in ALL_DEEDS}

KILLED_A_DEMON = "killed_a_demon"
KILLED_AN_ELEMENTAL = "killed_an_elemental"
LEARNED_MAGIC = "learned_magic_per_spell_level"
# The two that a game can count from the sheet.
SKILL_OVER_100 = "has_a_skill_over_100_per_skill"
INSIGHT_AND_MILLION_SPHERES = "insight_and_million_spheres_per_full_20_of_each"

_BY_SHORT_NAME = {snake(deed.name.partition(",")[0]): deed for deed in ALL_DEEDS}


def find_deed(name: str) -> Deed:
    """A deed by its key or name, in any letter case, with or without what follows a comma."""
    deed = DEEDS.get(snake(name)) or _BY_SHORT_NAME.get(snake(name))
    if deed is None:
        raise Refusal(f"There is no deed called “{name}”.", "deed")
    return deed

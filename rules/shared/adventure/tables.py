"""Random tables. The rows stay out of the log, so that it holds only the one that was drawn."""

import re
from collections.abc import Sequence
from itertools import islice
from typing import Annotated, NamedTuple

from pydantic import BeforeValidator, Field, StringConstraints

from rules.core.outcome import Outcome, Step
from rules.core.values import Frozen, Line, clean_line
from rules.dice.expression import Expression
from rules.dice.notation import MAX_SIDES, parse
from rules.errors import Refusal
from rules.shared.adventure.dice_in_text import dice_in
from rules.shared.adventure.marks import MARK_IN_TEXT, Kind, read_mark
from rules.shared.support.dice_text import MOST_DICE, DiceText
from rules.shared.support.scene import AnyScene
from rules.shared.support.wording import sentence

MAX_ROWS = 1000
LONGEST_ROW = 1000
MOST_ROLLS_IN_A_ROW = 10

RANGE = re.compile(
    r"(?P<low>\d{1,5})(?: ?(?:[-–—−]|to) ?(?P<high>\d{1,5})|(?P<up>\+| or (?:more|higher))"
    r"|(?P<down> or (?:less|lower)))?(?P<stop>[:.)](?!\d)| [-–—](?= ))?(?:(?(stop) ?| )|$)"
)
WEIGHT = re.compile(r"\(weight:? ?(\d{1,5})\)", re.IGNORECASE)

RowText = Annotated[str, StringConstraints(min_length=1, max_length=LONGEST_ROW), BeforeValidator(clean_line)]


class RollTable(Frozen):
    rows: list[RowText] = Field(
        min_length=1,
        max_length=MAX_ROWS,
        exclude=True,
        description="Such as: Wolves; or Wolves (weight 3); or 1-3 Wolves.",
    )
    dice: DiceText = Field(default="", description="Such as 2d6. With none, one die that fits the rows.")
    name: Line = Field(default="", description="What the log calls the table.")


class TableRow(NamedTuple):
    low: int
    high: int
    text: str


class RandomTable(NamedTuple):
    dice: Expression
    rows: Sequence[TableRow]


def read_table(inputs: RollTable) -> RandomTable:
    """Every total of the dice has one row, and every row can come up."""
    dice = parse(inputs.dice) if inputs.dice else None
    if numbered(inputs.rows, with_dice=bool(dice)):
        rows = [_numbered_row(text, dice) for text in inputs.rows]
    else:
        rows = _weighted_rows(inputs.rows, first=dice.minimum if dice else 1)
    rows.sort()
    if dice is None:
        if rows[0].low != 1:
            raise Refusal("These rows don't begin at 1, so name their dice, as in “table: 2d6”.", "rows")
        if rows[-1].high > MAX_SIDES:
            raise Refusal(f"A table's die has at most {MAX_SIDES:,} sides.", "rows")
        dice = parse(f"1d{rows[-1].high}")
    _check_cover(dice, rows)
    return RandomTable(dice, rows)


def numbered(rows: Sequence[str], *, with_dice: bool) -> bool:
    """Whether rows begin with what must be rolled. In "3 wolves" alone, the number is part of the result."""
    found = [start for row in rows if (start := RANGE.match(row))]
    if len(found) * 2 <= len(rows):
        return False
    return with_dice or any(start["high"] or start["stop"] for start in found)


def _numbered_row(row: str, dice: Expression | None) -> TableRow:
    found = RANGE.match(row)
    if found is None:
        raise Refusal(f"“{row[:40]}” has no number, as the other rows do. Begin it with one, or 1-3.", "rows")
    if WEIGHT.search(row):
        raise Refusal("Give a table's rows either numbers or weights, not both.", "rows")
    low, high = (100 if face == "00" else int(face) for face in (found["low"], found["high"] or found["low"]))
    if low > high:
        raise Refusal(f"“{found[0].strip(' :')}” runs backwards.", "rows")
    if found["up"] and dice:
        high = max(high, dice.maximum)
    if found["down"]:
        low = min(low, dice.minimum if dice else 1)
    return TableRow(low, high, row[found.end() :].strip())


def _weighted_rows(texts: Sequence[str], first: int) -> list[TableRow]:
    rows = []
    for text in texts:
        found = WEIGHT.search(text)
        weight = int(found[1]) if found else 1
        if weight == 0:
            raise Refusal("A weight must be at least 1.", "rows")
        rows.append(TableRow(first, first + weight - 1, " ".join(WEIGHT.sub("", text).split())))
        first += weight
    return rows


def _check_cover(dice: Expression, rows: Sequence[TableRow]) -> None:
    if rows[0].low < dice.minimum or rows[-1].high > dice.maximum:
        raise Refusal(
            f"{dice.text} gives {dice.minimum} to {dice.maximum}, "
            f"but the rows run from {rows[0].low} to {rows[-1].high}.",
            "rows",
        )
    wanted = dice.minimum
    for row in rows:
        if row.low < wanted:
            raise Refusal(f"Two rows are for a roll of {row.low}.", "rows")
        if row.low > wanted:
            break
        wanted = row.high + 1
    if wanted <= dice.maximum:
        raise Refusal(f"No row is for a roll of {wanted} on {dice.text}.", "rows")


def _without_marks(text: str) -> str:
    """Blanks, in place, the marks whose dice are rolled later, as a hazard's are."""

    def blanked(code: re.Match[str]) -> str:
        mark = read_mark(code[1])
        return " " * len(code[0]) if mark and mark.kind not in (Kind.ROLL, Kind.MONSTERS) else code[0]

    return MARK_IN_TEXT.sub(blanked, text)


def _roll_inside(scene: AnyScene, text: str) -> tuple[str, list[Step]]:
    """The row with totals in place of its dice."""
    rollable = (found for found in dice_in(_without_marks(text)) if found.dice.root.dice() <= MOST_DICE)
    told, steps, done = "", [], 0
    for start, end, dice in islice(rollable, MOST_ROLLS_IN_A_ROW):
        rolled = dice.roll(scene.dice, f"the {dice.text} in the result")
        steps.append(Step(text=f"{dice.text}: {rolled.working}", faces=rolled.faces, total=rolled.total))
        told, done = f"{told}{text[done:start]}{rolled.total}", end
    return told + text[done:], steps


def _in_words(row: str) -> str:
    def words(code: re.Match[str]) -> str:
        mark = read_mark(code[1])
        return mark.line if mark else code[1]

    return MARK_IN_TEXT.sub(words, row) or "nothing"


def roll_table(scene: AnyScene, inputs: RollTable) -> Outcome:
    """Draw one of `rows`, and roll the dice in it. The result has the `row`, and the table's `total`."""
    table = read_table(inputs)
    if len(table.rows) == 1:
        row, steps = _roll_inside(scene, table.rows[0].text)
        text = sentence(f"{scene.actor.name} rolls for {inputs.name or 'a result'}", _in_words(row))
        return Outcome(text=text, steps=steps, result={"row": row})
    rolled = table.dice.roll(scene.dice, "the table")
    drawn = next(row for row in table.rows if rolled.total <= row.high)
    row, steps = _roll_inside(scene, drawn.text)
    first = Step(text=f"{table.dice.text}: {rolled.working}", faces=rolled.faces, total=rolled.total)
    return Outcome(
        text=sentence(
            f"{scene.actor.name} rolls {rolled.total} on {inputs.name or 'a table'}", _in_words(row)
        ),
        steps=[first, *steps],
        result={"total": rolled.total, "row": row},
    )

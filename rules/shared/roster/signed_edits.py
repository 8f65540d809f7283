"""In the sheet editor, a number with a sign moves the one that is there: +50 over 100 is 150."""

from rules.core.changes import write
from rules.core.numbers import plain_digits, read_number
from rules.core.sheet import Sheet
from rules.core.validation import BadInput, validate
from rules.errors import Refusal
from rules.shared.roster.editor_fields import SheetField, key_of

ADJUSTMENT_HELP = "Type +5 or -5 to move a number, and =-5 to set one below zero."


def is_adjustment(field: SheetField, text: str) -> bool:
    return field.number and plain_digits(text).startswith(("+", "-"))


def adjusted(sheet: Sheet, field: SheetField, text: str) -> str:
    """The number that an adjustment leads to. Where the sign may be the number's own, it asks."""
    where = f"values.{key_of(field.path)}"
    try:
        amount = read_number(text)
    except ValueError as error:
        raise Refusal(str(error), where) from None
    present = read_number(field.text or "0")
    # A bonus is written "+2", but nobody writes life so.
    healing = field.path == ("life",) and amount > 0
    if present and not healing and _may_be_negative(sheet, field):
        raise Refusal(
            f"“{text}” can be read in two ways here. Type ={amount} to make it {amount}, "
            f"or ={present + amount} to move it from {present}.",
            where,
        )
    return str(present + amount)


def _may_be_negative(sheet: Sheet, field: SheetField) -> bool:
    try:
        validate(type(sheet), write(sheet.tree(), field.path, -1))
    except BadInput:
        return False
    return True

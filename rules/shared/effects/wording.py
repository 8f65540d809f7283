"""The sentences for damage and healing."""

from rules.core.sheet import Sheet, Status
from rules.shared.support.wording import sentence


def status_sentence(sheet: Sheet) -> str:
    if sheet.status == Status.OK:
        return f"{sheet.name} is back on their feet."
    return f"{sheet.name} is {sheet.status}."


def healing_sentence(sheet: Sheet, points: int, gained: int, reason: str) -> str:
    text = f"{sheet.name} is healed for {points}"
    # How much of it a monster needed would tell the players its wounds to the point.
    if gained < points and not sheet.monster:
        text += f", and regains {gained} to reach the maximum" if gained else ", but was unhurt"
    return sentence(text, reason)

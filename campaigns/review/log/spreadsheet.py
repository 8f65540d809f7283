"""The log as CSV for Excel and its kin."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from typing import Any

from django.utils import timezone

from campaigns.log.export import walk
from campaigns.log.reading import Seen, see
from campaigns.models import Member
from rules.core.change_wording import change_lines
from rules.core.game import Game

# A spreadsheet that parts cells with ; or a tab ignores our quotes, so a cell may also begin after one
# of those, or on a new line.
FORMULA_START = re.compile(r"""(^|[;\t\r\n])(?=(?:[^\S\t\r\n]|")*[-=+@＝＋－＠])""")
MAX_CELL = 32_000  # Excel's limit is 32,767 characters
OUTCOMES = {True: "success", False: "failure"}


def log_csv(reader: Member) -> Iterator[bytes]:
    """Times are in the active zone. Without the byte order mark, Excel would not read it as UTF-8."""
    zone = timezone.get_current_timezone_name()
    header = ["Entry", f"Time ({zone})", "Player", "Characters", "Action", "Visibility", "Text", "Outcome"]
    header += ["Total", "Dice", "Real dice", "Changes", "Undone by", "Revealed by"]
    yield _line(header).encode("utf-8-sig")
    for batch in walk(reader):
        yield from (_line(_row(see(reader, entry), reader.campaign.game)).encode() for entry in batch)


def as_text(text: str) -> str:
    """A leading apostrophe keeps a spreadsheet from running text as a formula."""
    return FORMULA_START.sub(r"\1'", text)[:MAX_CELL]


def _row(seen: Seen, game: Game[Any, Any]) -> list[object]:
    body = seen.body
    if body is None:
        return [seen.seq, "", "", "", "", "hidden", "", "", "", "", "", "", "", ""]
    success, total = body.result.get("success"), body.result.get("total")
    return [
        seen.seq,
        timezone.localtime(body.at).strftime("%Y-%m-%d %H:%M:%S"),
        as_text(body.who.name if body.who else ""),
        as_text(", ".join(character.name for character in body.characters)),
        as_text(body.action),
        body.visibility.value,
        as_text(body.text),
        OUTCOMES[success] if isinstance(success, bool) else "",
        total if isinstance(total, int) else "",
        # Each face comes with its die, or "3, 4" would be read as a number or a date.
        as_text(", ".join(f"d{die.sides}: {die.face}" for die in body.dice)),
        "yes" if any(die.entered for die in body.dice) else "",
        as_text(
            "\n".join(
                f"{whose}: {words}"
                for whose, words in change_lines(body.upgraded_changes(game), body.names, game)
            )
        ),
        seen.undone_by or "",
        seen.revealed_by or "",
    ]


def _line(row: Sequence[object]) -> str:
    buffer = io.StringIO()
    csv.writer(buffer, quoting=csv.QUOTE_NONNUMERIC).writerow(row)
    return buffer.getvalue()

"""From a Markdown list or table to the inputs of `roll-table`."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from markdown_it.token import Token

from rules.dice.expression import Expression
from rules.errors import Refusal
from rules.shared.adventure.dice_in_text import dice_in, only_dice
from rules.shared.adventure.tables import WEIGHT, numbered

HEADER_FILLER = re.compile(r"\b(?:roll|die|dice)\b|[():]")
# A heading is repeated in every row.
LONGEST_HEADING = 30
NO_ROWS = "A list or a table must follow this mark, after an empty line."


def header_dice(cell: str) -> Expression | None:
    """Such as "d6", "D20" or "Roll (2d6)"."""
    text = HEADER_FILLER.sub(" ", cell.lower()).strip()
    return only_dice(f"1{text}" if text.startswith("d") else text)


def table_inputs(tokens: Sequence[Token], start: int, line: str = "") -> dict[str, Any]:
    """For the block that opens at `start`. `line` is from its mark, and may give a name and dice."""
    found = next(dice_in(line), None)
    dice = found.dice if found else None
    name = f"{line[: found.start].rstrip(' (,')} {line[found.end :].lstrip(' ),')}" if found else line
    opening = tokens[start].type if start < len(tokens) else ""
    if opening == "table_open":
        header, *body = ([_words(cell) for cell in row] for row in _parts(tokens, start, "tr_open"))
        own_dice = header_dice(header[0])
        if dice and own_dice and dice.text != own_dice.text:
            raise Refusal(f"The dice are given twice, as {dice.text} and as {own_dice.text}.")
        dice = dice or own_dice
        rows = _table_rows(header, body, has_numbers=bool(own_dice))
        if len(header) == 2 and own_dice:
            name = name or header[1]
    elif opening in ("bullet_list_open", "ordered_list_open"):
        rows = _list_rows(tokens, start)
    else:
        raise Refusal(NO_ROWS)
    if len(rows) < 2:
        raise Refusal("A random table needs at least two rows.")
    return {"rows": rows, "dice": dice.formula if dice else "", "name": name.strip()}


def _table_rows(header: list[str], body: list[list[str]], *, has_numbers: bool) -> list[str]:
    firsts = [cells[0] for cells in body]
    if not has_numbers and (len(header) == 1 or not numbered(firsts, with_dice=True)):
        return [_result(header, cells) for cells in body]
    return [f"{cells[0].rstrip('.:')}: {_result(header[1:], cells[1:])}" for cells in body]


def _result(header: list[str], cells: list[str]) -> str:
    """The first cell, and then the others under their headings."""
    later = (
        f"{title[:LONGEST_HEADING]}: {cell}" if title else cell
        for title, cell in zip(header[1:], cells[1:], strict=True)
        if cell
    )
    return "; ".join(filter(None, [*cells[:1], *later])) or "nothing"


def _list_rows(tokens: Sequence[Token], start: int) -> list[str]:
    rows = []
    for item in _parts(tokens, start, "list_item_open", also="ordered_list_open"):
        # Markdown reads "- 4. Wolves" as a list inside the item.
        number = f"{item[0].attrs.get('start', 1)}: " if item and item[0].type != "inline" else ""
        rows.append(number + ("; ".join(filter(None, map(_words, item))) or "nothing"))
    if tokens[start].type == "bullet_list_open" or any(map(WEIGHT.search, rows)):
        return rows
    first = int(tokens[start].attrs.get("start", 1))
    return [f"{number}: {row}" for number, row in enumerate(rows, first)]


def _parts(tokens: Sequence[Token], start: int, opener: str, also: str = "") -> Iterator[list[Token]]:
    """The inline tokens, and any of the type `also`, of each row or item in the block at `start`."""
    part: list[Token] | None = None
    level = None
    for index in range(start + 1, len(tokens)):
        token = tokens[index]
        if token.level <= tokens[start].level:
            return
        if part is None and token.type == opener:
            part, level = [], token.level
        elif part is not None and token.level == level:
            yield part
            part = None
        elif part is not None and token.type in ("inline", also):
            part.append(token)


def _words(inline: Token) -> str:
    """As any reader sees it, so a link's words and not its target. Code keeps its marks."""
    words = []
    for token in inline.children or ():
        if token.type == "code_inline":
            words.append(f"`{token.content}`")
        elif token.type in ("softbreak", "hardbreak"):
            words.append(" ")
        else:
            words.append(token.meta.get("words") or token.content)
    return "".join(words).strip()

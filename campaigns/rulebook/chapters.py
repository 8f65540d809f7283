"""A game's chapters, made ready to draw, and searched."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from rules.core.searching import Search
from rules.core.table import HouseRules
from rules.core.values import snake
from rules.core.view import Chapter, Grid, Heading, HouseRule, Ruling
from rules.shared.support.stale_edits import as_text

# A cell longer than this is a sentence, and several columns of sentences don't fit a phone.
LONG_CELL = 32


@dataclass(frozen=True, slots=True)
class Block:
    kind: str  # paragraph, heading, ruling, house or grid
    text: str  # of a grid, the heading that it stands under
    note: str = ""
    choice: str = ""
    changed: bool = False  # the campaign's choice is not the default
    head: Sequence[str] = ()
    rows: Sequence[Sequence[str]] = ()

    @property
    def anchor(self) -> str:
        return f"on-{snake(self.text)}"

    @property
    def wordy(self) -> bool:
        return len(self.head) > 2 and any(len(cell) > LONG_CELL for row in self.rows for cell in row[1:])

    @property
    def labelled_rows(self) -> Iterator[tuple[str, list[tuple[str, str]]]]:
        for first, *cells in self.rows:
            yield first, list(zip(self.head[1:], cells, strict=True))


class SearchHit(NamedTuple):
    chapter: Chapter
    heading: Block | None
    blocks: list[Block]


def house_rule(house: HouseRules, name: str) -> Block:
    field, value = type(house).model_fields[name], getattr(house, name)
    choice = getattr(value, "label", as_text(value).capitalize())
    return Block("house", field.title or name, field.description or "", choice, value != field.default)


def blocks_of(chapter: Chapter, house: HouseRules) -> Iterator[Block]:
    under = chapter.title
    for block in chapter.blocks:
        match block:
            case Heading(text):
                yield Block("heading", under := text)
            case Ruling(text):
                yield Block("ruling", text)
            case HouseRule(field):
                yield house_rule(house, field)
            case Grid(head, rows):
                yield Block("grid", under, head=head, rows=rows)
            case _:
                yield Block("paragraph", block)


def search(chapters: Sequence[Chapter], house: HouseRules, query: str) -> list[SearchHit]:
    """The paragraphs and table rows that hold every word, themselves or in their heading."""
    matches = Search(query).finds
    findings = []
    for chapter in chapters:
        findings.append(SearchHit(chapter, None, []))
        under = ""
        for block in blocks_of(chapter, house):
            if block.kind == "heading":
                under = block.text
                findings.append(SearchHit(chapter, block, []))
            elif rows := [row for row in block.rows if matches(under, *row)]:
                findings[-1].blocks.append(replace(block, rows=rows))
            elif block.kind != "grid" and matches(under, block.text, block.note):
                findings[-1].blocks.append(block)
    return [finding for finding in findings if finding.blocks]

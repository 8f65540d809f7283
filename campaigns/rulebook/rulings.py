"""Writes docs/rulings.md from the rules pages: `python -m campaigns.rulebook.rulings docs/rulings.md`."""

import sys
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

from campaigns.rulebook.chapters import Block, blocks_of
from rules.core.table import HouseRules
from rules.core.view import Chapter
from rules.games import GAMES
from rules.shared import shared_chapters

INTRODUCTION = """\
# Rulings

Where a published game is silent or contradicts itself, this site makes a ruling. Each bullet below is one,
under the rule that it settles. A house rule is a ruling that a GM can change for one campaign. A campaign's
Rules pages show them all in place, with that table's choices.

This page is made from those pages. To change a ruling, edit its chapter under `rules/`, then run:

    uv run python -m campaigns.rulebook.rulings docs/rulings.md
"""


def _passages(chapter: Chapter, house: HouseRules) -> Iterator[str]:
    """Each run of rulings, under the heading and the paragraph that it follows."""
    heading = paragraph = ""
    for settles, blocks in groupby(blocks_of(chapter, house), lambda b: b.kind in ("ruling", "house")):
        if settles:
            yield f"{(heading + paragraph).strip()}\n\n".lstrip() + "".join(map(_item, blocks))
            heading = paragraph = ""
            continue
        for block in blocks:
            if block.kind == "heading":
                heading = f"**{block.text}.** "
            paragraph = block.text if block.kind == "paragraph" else ""


def _item(block: Block) -> str:
    if block.kind == "house":
        return f"- House rule: *{block.text}* (by default: {block.choice}). {block.note}\n"
    return f"- {block.text}\n"


def _part(title: str, credit: str, chapters: Sequence[Chapter], house: HouseRules) -> Iterator[str]:
    yield f"## {title}\n\n{credit}\n"
    for chapter in chapters:
        if passages := list(_passages(chapter, house)):
            yield from [f"### {chapter.title}\n", *passages]


def rulings_page() -> str:
    shared = shared_chapters()
    parts = [INTRODUCTION]
    for game in GAMES.values():
        table = game.table_type()
        own = [chapter for chapter in game.chapters(table) if chapter not in shared]
        parts += _part(game.name, game.credit, own, table.house)
    parts += _part("Every game", "Alignment comes from D20 Elric.", shared, HouseRules())
    return "\n".join(parts)


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(rulings_page(), encoding="utf-8")

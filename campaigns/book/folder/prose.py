"""Finding and replacing things in Markdown, while its code stays as it was written."""

import re
from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import accumulate

from markdown_it import MarkdownIt

BLOCKS = MarkdownIt("commonmark", {"html": False}).enable("table").disable("inline")
# An escaped mark, or code between backticks.
LITERAL = re.compile(r"\\[\\`\[!<]|(?<!`)(`{1,8})(?!`).+?(?<!`)\1(?!`)", re.DOTALL)
# No stored text holds this character.
BLOT = "\0"


class Prose:
    def __init__(self, text: str) -> None:
        self.text = text

    def find(self, pattern: re.Pattern[str]) -> Iterator[re.Match[str]]:
        """The matches that begin outside code."""
        at = 0
        while found := pattern.search(self.text, at):
            if self._blotted[found.start()] == BLOT:
                at = found.start() + 1
            else:
                yield found
                at = found.end()

    def replace(self, pattern: re.Pattern[str], new: Callable[[re.Match[str]], str]) -> str:
        pieces, at = [], 0
        for found in self.find(pattern):
            pieces += [self.text[at : found.start()], new(found)]
            at = found.end()
        return "".join(pieces) + self.text[at:]

    def bar(self, at: int) -> str:
        """What parts a link's label from its words here. In a table, a bare bar would end the cell."""
        if "|" in self.text and any(start <= at < end for start, end in self._spans["table_open"]):
            return "\\|"
        return "|"

    @cached_property
    def _spans(self) -> dict[str, set[tuple[int, int]]]:
        starts = [0, *accumulate(len(line) + 1 for line in self.text.split("\n"))]
        spans: dict[str, set[tuple[int, int]]] = {
            kind: set() for kind in ("fence", "code_block", "inline", "table_open")
        }
        for token in BLOCKS.parse(self.text):
            if token.map and token.type in spans:
                spans[token.type].add((starts[token.map[0]], starts[token.map[1]]))
        return spans

    @cached_property
    def _blotted(self) -> list[str]:
        letters = list(self.text + "\n")
        code = self._spans["fence"] | self._spans["code_block"]
        for start, end in self._spans["inline"]:
            code.update(found.span() for found in LITERAL.finditer(self.text, start, end))
        for start, end in code:
            letters[start:end] = BLOT * (end - start)
        return letters

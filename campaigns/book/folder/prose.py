"""Replacing things in Markdown, while its code stays as it was written."""

import re
from collections.abc import Callable
from functools import cached_property
from itertools import accumulate

from markdown_it import MarkdownIt

BLOCKS = MarkdownIt("commonmark", {"html": False}).enable("table").disable("inline")
# An escaped mark, or code between backticks.
LITERAL = re.compile(r"\\[\\`\[!<]|(?<!`)(`{1,8})(?!`).+?(?<!`)\1(?!`)", re.DOTALL)


class Prose:
    def __init__(self, text: str) -> None:
        self.text = text

    def replace(
        self,
        pattern: re.Pattern[str],
        new: Callable[[re.Match[str]], str],
        opener: re.Pattern[str] | None = None,
    ) -> str:
        """Replace each match that begins outside code.

        If a match can run to the end of the text, give its `opener`, so that none in code is read that far.
        """
        pieces, copied, at = [], 0, 0
        while opening := (opener or pattern).search(self.text, at):
            start = opening.start()
            at = start + 1
            if not self._in_code[start] and (found := pattern.match(self.text, start)):
                pieces += [self.text[copied:start], new(found)]
                copied = at = found.end()
        return "".join(pieces) + self.text[copied:]

    def bar(self, at: int) -> str:
        """What parts a link's label from its words here. In a table, a bare bar would end the cell."""
        return "\\|" if self._in_table[at] else "|"

    @cached_property
    def _in_table(self) -> bytearray:
        return self._marks(self._spans["table_open"])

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
    def _in_code(self) -> bytearray:
        code = self._spans["fence"] | self._spans["code_block"]
        for start, end in self._spans["inline"]:
            code.update(found.span() for found in LITERAL.finditer(self.text, start, end))
        return self._marks(code)

    def _marks(self, spans: set[tuple[int, int]]) -> bytearray:
        """A byte for each character, which is 1 inside these spans."""
        marks = bytearray(len(self.text) + 1)
        for start, end in spans:
            marks[start:end] = b"\1" * (end - start)
        return marks

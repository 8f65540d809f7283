"""Markdown as tokens, and what they hold. HTML in it stays text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from uuid import UUID

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from rules.errors import Refusal

MAX_LINKS = 2000
MAX_NESTING = 40
LONGEST_ADDRESS = 2000
DEEPEST_BRACKETS = 6
# A cell is three tokens, and takes at least its bar to write.
TOKENS_A_CHARACTER = 3
SPARE_TOKENS = 3000

# The bar may have a backslash before it, as Obsidian writes it in a table.
WIKI_LINK = re.compile(r"\[\[(?P<label>[^\[\]|\n]{1,200}?)(?:\\?\|(?P<words>[^\[\]\n]{1,200}))?\]\]")
BARE_BAR = re.compile(r"\\?\|")
PICTURE = re.compile(r"picture:([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})", re.IGNORECASE)
TIMES = re.compile(r"(?<=[0-9)])\*(?=[0-9])")
# The web, mail, or this site. Any other link stays text.
ADDRESS = re.compile(r"https?://|mailto:|/(?!/)|#", re.IGNORECASE)


class PageMarkdown(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return len(url) <= LONGEST_ADDRESS and bool(ADDRESS.match(url) or PICTURE.fullmatch(url))


def link_label(link: re.Match[str]) -> str:
    return " ".join(link["label"].split())


def _wiki_link(state: StateInline, silent: bool) -> bool:
    found = WIKI_LINK.match(state.src, state.pos, state.posMax)
    if not found or not found["label"].strip():
        return False
    if not silent:
        token = state.push("wiki_link", "", 0)
        token.content = link_label(found)
        token.meta["words"] = (found["words"] or "").strip()
    state.pos = found.end()
    return True


def _times_sign(state: StateInline, silent: bool) -> bool:
    """The stars in "2d6*10 or 3d6*10" multiply, and are no italics."""
    if not TIMES.match(state.src, state.pos, state.posMax):
        return False
    if not silent:
        state.pending += "*"
    state.pos += 1
    return True


def _deep_brackets(state: StateInline, silent: bool) -> bool:
    """Give up looking for a link's end this deep, since each level reads the paragraph once more."""
    if not silent or state.level <= DEEPEST_BRACKETS:
        return False
    state.pos = state.posMax
    return True


def _unwritten_cells(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Asked at each row. The parser fills up short rows, so a small text could make millions of cells."""
    if len(state.tokens) > TOKENS_A_CHARACTER * state.bMarks[start] + SPARE_TOKENS:
        message = "A table's rows have far fewer cells than its heading. Write their bars, or split it."
        raise Refusal(message, state.env["field"])
    return False


def _with_bars_escaped(line: str) -> str:
    """In a table, a link's bare bar would end the cell, and show the title that its words are to hide."""
    if "[[" not in line or "|" not in WIKI_LINK.sub("", line):
        return line
    return WIKI_LINK.sub(lambda link: BARE_BAR.sub(r"\\|", link[0], count=1), line)


# The parser drops whatever lies deeper than `maxNesting`, so `parse` refuses a text before that.
MARKDOWN = PageMarkdown("commonmark", {"html": False, "breaks": True, "maxNesting": MAX_NESTING + 2})
MARKDOWN.enable(["table", "strikethrough"])
MARKDOWN.inline.ruler.before("link", "wiki_link", _wiki_link)
MARKDOWN.inline.ruler.before("link", "deep_brackets", _deep_brackets)
MARKDOWN.block.ruler.before("table", "unwritten_cells", _unwritten_cells, {"alt": ["blockquote"]})
MARKDOWN.inline.ruler.before("emphasis", "times_sign", _times_sign)


def picture_key(token: Token) -> UUID | None:
    found = PICTURE.fullmatch(str(token.attrs.get("src", "")))
    return UUID(found[1]) if found else None


@dataclass(frozen=True)
class Parsed:
    tokens: list[Token]

    def inline(self) -> Iterator[Token]:
        for token in self.tokens:
            yield from token.children or ()

    @property
    def labels(self) -> list[str]:
        """Of its `[[links]]`, once each."""
        return list(dict.fromkeys(token.content for token in self.inline() if token.type == "wiki_link"))

    @property
    def pictures(self) -> set[UUID]:
        return {key for token in self.inline() if (key := picture_key(token))}

    @property
    def plain_text(self) -> str:
        """What a reader sees, without the marks and addresses."""
        return "\n".join(block for block in map(shown_text, self.tokens) if block)


def shown_text(block: Token) -> str:
    return "".join(map(_shown, block.children or [block]))


def _shown(token: Token) -> str:
    if token.type in ("softbreak", "hardbreak"):
        return "\n"
    if token.type == "image":
        return "".join(map(_shown, token.children or ()))
    return token.meta.get("words") or token.content


def parse(text: str, field: str = "text") -> Parsed:
    source = "\n".join(map(_with_bars_escaped, text.split("\n")))
    parsed = Parsed(MARKDOWN.parse(source, {"field": field}))
    if any(token.level > MAX_NESTING for token in parsed.tokens):
        raise Refusal(f"Lists can nest {MAX_NESTING // 2} deep, and quotes {MAX_NESTING - 1}.", field)
    if sum(token.type in ("wiki_link", "link_open", "image") for token in parsed.inline()) > MAX_LINKS:
        raise Refusal(f"A page can hold at most {MAX_LINKS:,} links and pictures. Split it in two.", field)
    return parsed

"""Parsed Markdown as HTML, for one reader."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple
from urllib.parse import unquote, urlencode
from uuid import UUID

from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token
from markdown_it.utils import EnvType, OptionsDict

from campaigns.book.markup.parsing import MARKDOWN, Parsed, picture_key, shown_text
from campaigns.book.pictures.html import linked_picture, picture_img
from campaigns.models import Picture
from rules.core.searching import fold


class Destination(NamedTuple):
    """Where a `[[link]]` leads."""

    key: UUID  # of the page, or the sheet
    title: str
    url: str
    renamed: bool = False  # since the link was written


@dataclass(frozen=True)
class Surroundings:
    """What this reader may know of the things that a text names."""

    links: Mapping[str, Destination]  # by label
    pictures: Mapping[UUID, Picture]
    new_page_url: str = ""  # for one who is offered to write the pages that its links lack
    taken_anchors: frozenset[str] = frozenset()  # by the headings of a text above this one


class PageRenderer(RendererHTML):
    """Each method draws the kind of token that it is named for."""

    def __init__(self, around: Surroundings) -> None:
        super().__init__()
        self._around = around
        self._open_headings: list[str] = []
        self._anchors = set(around.taken_anchors)
        self._in_link = False

    def wiki_link(self, tokens: Sequence[Token], idx: int, options: OptionsDict, env: EnvType) -> str:
        label, words = tokens[idx].content, tokens[idx].meta["words"]
        goal = self._around.links.get(label)
        title, _, heading = label.partition("#")
        if heading and not title and (goal is None or goal.title != label):
            return format_html('<a href="#{}">{}</a>', _anchor(heading), words or heading)
        if goal is None:
            # The same whether the page is hidden or was never written.
            return self._unwritten(label, words or label)
        url = f"{goal.url}#{_anchor(heading)}" if heading and fold(goal.title) != fold(label) else goal.url
        return format_html('<a href="{}">{}</a>', url, words or (goal.title if goal.renamed else label))

    def _unwritten(self, label: str, words: str) -> str:
        if self._in_link or not self._around.new_page_url:
            return escape(words)
        # “Room #3” is a title, but “Inn#Cellar” is a heading of the page “Inn”.
        title = label if " #" in label else label.partition("#")[0]
        url = f"{self._around.new_page_url}?{urlencode({'title': title})}"
        return format_html('<a class="unwritten" href="{}" title="Write this page">{}</a>', url, words)

    def link_open(self, tokens: Sequence[Token], idx: int, options: OptionsDict, env: EnvType) -> str:
        self._in_link = True
        address = str(tokens[idx].attrs["href"])
        if address.startswith("#"):
            return format_html('<a href="#{}">', _anchor(unquote(address)))
        return format_html('<a href="{}" rel="noreferrer">', address)

    def link_close(self, tokens: Sequence[Token], idx: int, options: OptionsDict, env: EnvType) -> str:
        self._in_link = False
        return "</a>"

    def image(self, tokens: Sequence[Token], idx: int, options: OptionsDict, env: EnvType) -> str:
        token = tokens[idx]
        words = self.renderInlineAsText(token.children, options, env)
        key = picture_key(token)
        if key is None:
            # Fetching an outside picture would tell its site who is reading.
            return format_html('<a href="{}" rel="noreferrer">{}</a>', token.attrs["src"], words or "Picture")
        picture = self._around.pictures.get(key)
        if picture is None:
            # The same whether the picture is hidden, deleted or was never there.
            return escape(words)
        return picture_img(picture, words) if self._in_link else linked_picture(picture, words)

    def heading_open(self, tokens: Sequence[Token], idx: int, options: OptionsDict, env: EnvType) -> str:
        """The page's title is the only h1, and no level is skipped, whatever the writer chose."""
        written = tokens[idx].tag
        self._open_headings = [*(tag for tag in self._open_headings if tag < written), written]
        anchor = _anchor(shown_text(tokens[idx + 1]))
        if anchor in self._anchors:
            return f"<{self._heading_tag()}>"
        self._anchors.add(anchor)
        return format_html('<{} id="{}">', self._heading_tag(), anchor)

    def heading_close(self, tokens: Sequence[Token], idx: int, options: OptionsDict, env: EnvType) -> str:
        return f"</{self._heading_tag()}>\n"

    def table_open(self, tokens: Sequence[Token], idx: int, options: OptionsDict, env: EnvType) -> str:
        return '<div class="wide" tabindex="0"><table>\n'

    def table_close(self, tokens: Sequence[Token], idx: int, options: OptionsDict, env: EnvType) -> str:
        return "</table></div>\n"

    def th_open(self, tokens: Sequence[Token], idx: int, options: OptionsDict, env: EnvType) -> str:
        return _cell(tokens[idx])

    def td_open(self, tokens: Sequence[Token], idx: int, options: OptionsDict, env: EnvType) -> str:
        return _cell(tokens[idx])

    def _heading_tag(self) -> str:
        return f"h{min(len(self._open_headings) + 1, 6)}"


def _anchor(heading: str) -> str:
    """With a prefix, so that no heading can take the id of a part of the site."""
    return "-".join(["heading", *fold(heading).split()])


def anchors_of(parsed: Parsed) -> frozenset[str]:
    pairs = pairwise(parsed.tokens)
    return frozenset(_anchor(shown_text(words)) for token, words in pairs if token.type == "heading_open")


def _cell(token: Token) -> str:
    """Aligned by a class, since the content security policy allows no inline style."""
    side = str(token.attrs.get("style", "")).removeprefix("text-align:")
    return f'<{token.tag} class="to-{side}">' if side else f"<{token.tag}>"


def to_html(parsed: Parsed, around: Surroundings) -> SafeString:
    return mark_safe(PageRenderer(around).render(parsed.tokens, MARKDOWN.options, {}))

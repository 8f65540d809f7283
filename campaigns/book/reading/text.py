"""A page's text as one member may have it: as HTML, or as Markdown."""

import re

from django.urls import reverse
from django.utils.safestring import SafeString

from campaigns.book.access import owns
from campaigns.book.links import destinations
from campaigns.book.markup.html import Surroundings, anchors_of, to_html
from campaigns.book.markup.parsing import WIKI_LINK, link_label, parse
from campaigns.book.pictures.access import readable_pictures
from campaigns.book.running.buttons import PageButtons
from campaigns.models import Member, Page, Writing


def render_text(
    reader: Member, page: Page | None, text: str, *, below: str = "", offer_to_write: bool = False
) -> SafeString:
    """`text` is a part of the page or of a version, which the reader may read, or is a preview.

    `offer_to_write` shows the labels of links that lead nowhere, so it is only for one who may edit the text.
    `below` is the text that a secret part stands under, whose headings keep their ids.
    """
    parsed = parse(text)
    pictures = {picture.key: picture for picture in readable_pictures(reader).filter(key__in=parsed.pictures)}
    around = Surroundings(
        links=destinations(reader, page, parsed.labels),
        pictures=pictures,
        new_page_url=reverse("book-new", args=[reader.campaign_id]) if offer_to_write else "",
        taken_anchors=anchors_of(parse(below)) if text and below else frozenset(),
    )
    return to_html(PageButtons(reader, page, text, around.links).placed_in(parsed), around)


def source_text(reader: Member, page: Page, version: Writing | None = None) -> str:
    """The Markdown. To one who only reads, `[[Hidden title|a stranger]]` is “a stranger”, as in the HTML.

    So it is in a version from before they could edit the page.
    """
    writing = version or page
    text = writing.text
    if owns(reader, page) or (page.shared and writing.shared):
        return text
    known = destinations(reader, page, {link_label(link) for link in WIKI_LINK.finditer(text)})

    def veil(link: re.Match[str]) -> str:
        return link["words"] if link["words"] and link_label(link) not in known else link[0]

    return WIKI_LINK.sub(veil, text)

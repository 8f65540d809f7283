"""A recap's written part. It is a page of the book, so it has readers, versions and links like any other."""

from typing import NamedTuple
from uuid import UUID

from django.db.models import QuerySet
from django.utils.safestring import SafeString

from campaigns.access import Visitor
from campaigns.book.access import may_edit, readable_pages
from campaigns.book.reading.text import render_text
from campaigns.book.service import as_writer, save_version
from campaigns.models import Member, Page, PageWords
from campaigns.review.nights.finding import Night, get_night


class Story(NamedTuple):
    page: Page
    html: SafeString
    editable: bool


def _pages(reader: Member, night: Night) -> QuerySet[Page]:
    return readable_pages(reader).filter(night=night.seq).order_by("pk")


def stories(reader: Member, night: Night) -> list[Story]:
    """Usually one. Whoever can't read the first may begin another."""
    return [
        Story(page, render_text(reader, page, page.text), may_edit(reader, page))
        for page in _pages(reader, night)
    ]


def public_paragraphs(reader: Member, night: Night) -> list[str]:
    """As plain text, of the stories that the whole table may read."""
    words = PageWords.objects.filter(page__in=_pages(reader, night).filter(for_everyone=True))
    return [
        line for text in words.order_by("page").values_list("text", flat=True) for line in text.splitlines()
    ]


def begin_story(*, user: Visitor, campaign_id: UUID, seq: int) -> Page:
    """The night's page, which is made for the whole table to read and edit if there is none yet."""
    with as_writer(user, campaign_id) as member:
        night = get_night(member, seq)
        if page := _pages(member, night).first():
            return page
        page = Page(
            campaign_id=campaign_id, title=night.name, night=night.seq, for_everyone=True, shared=True
        )
        page.owner = None if member.is_gm else member
        save_version(member, page, {})
    return page

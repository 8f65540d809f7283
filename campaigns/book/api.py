"""The book's pages, and their versions."""

from collections.abc import Sequence
from datetime import datetime
from typing import Annotated, Literal
from uuid import UUID

from django.urls import reverse
from pydantic import BaseModel, Field
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import access_campaign
from campaigns.api.base import Results, body, documented, next_page, query
from campaigns.book import access, service
from campaigns.book.inputs import AnyCaseKind, NewPage, PageChange
from campaigns.book.links import pages_linking_to
from campaigns.book.page_name import PageNameJson
from campaigns.book.reading.text import render_text, source_text
from campaigns.book.versions.known import access_version, known_versions, versions_by_page
from campaigns.models import Kind, Member, Page, PageVersion, Writing
from campaigns.play.actions.api import ONCE, request_token
from rules.core.values import Frozen

PAGES_LISTED = 200


class PageLineJson(PageNameJson):
    kind: Kind
    state: str | None = Field(description="A quest's: open, done or failed.")
    readers: Literal["gms", "everyone"] | list[str]
    shared: bool
    version: int = Field(description="It counts only the changes that the caller can see.")
    updated: datetime
    editable: bool
    url: str


class PageList(BaseModel):
    results: list[PageLineJson]
    next: str | None


class TextsJson(BaseModel):
    text: str
    html: str
    secret: str | None = Field(default=None, description="For GMs only.")
    secret_html: str | None = None


class PageJson(TextsJson, PageLineJson):
    linked_from: list[PageNameJson]


class VersionLineJson(BaseModel):
    version: int
    title: str
    editor: str
    at: datetime


class VersionJson(TextsJson, VersionLineJson):
    pass


class PageFilter(Frozen):
    kind: AnyCaseKind | None = None
    deleted: bool = Field(default=False, description="Those that the caller can bring back.")
    offset: Annotated[int, Field(ge=0, le=1_000_000)] = 0


def _line(reader: Member, page: Page, versions: Sequence[PageVersion]) -> PageLineJson:
    return PageLineJson.model_validate(
        {
            "id": page.key,
            "title": page.title,
            "kind": page.kind,
            "state": page.state or None,
            "readers": access.readers_as_known(reader, page),
            "shared": page.shared,
            "version": len(versions),
            "updated": versions[-1].at,
            "editable": access.may_edit(reader, page),
            "url": reverse("book-page", args=[page.campaign_id, page.key]),
        }
    )


def _texts(reader: Member, page: Page, writing: Writing) -> TextsJson:
    texts = TextsJson(text=source_text(reader, page, writing), html=render_text(reader, page, writing.text))
    if reader.is_gm:
        texts.secret = writing.secret
        texts.secret_html = render_text(reader, page, writing.secret, below=writing.text)
    return texts


def _only_what_is_set(reply: BaseModel, status: int = 200) -> Response:
    """A player's reply has no `secret` at all."""
    return Response(reply.model_dump(mode="json", exclude_unset=True), status)


def page_reply(reader: Member, page: Page, status: int = 200) -> Response:
    whole = PageJson(
        **_line(reader, page, known_versions(reader, page)).model_dump(),
        **_texts(reader, page, page).model_dump(exclude_unset=True),
        linked_from=[PageNameJson.of(each) for each in pages_linking_to(reader, page)],
    )
    return _only_what_is_set(whole, status)


def _version_line(number: int, version: PageVersion) -> VersionLineJson:
    return VersionLineJson(version=number, title=version.title, editor=version.editor.name, at=version.at)


class PagesView(APIView):
    @documented(PageList, query=PageFilter)
    def get(self, request: Request, campaign_id: UUID) -> Response:
        """The pages that the caller may read, by title."""
        member = access_campaign(request.user, campaign_id)
        wanted = query(request, PageFilter)
        pages = access.deleted_pages(member) if wanted.deleted else access.readable_pages(member)
        if wanted.kind:
            pages = pages.filter(kind=wanted.kind)
        end = wanted.offset + PAGES_LISTED
        found = list(pages.defer(*access.LONG_COLUMNS).order_by("title_key", "pk")[wanted.offset : end + 1])
        versions = versions_by_page(member, found)
        lines = [_line(member, page, versions[page.pk]) for page in found[:PAGES_LISTED]]
        following = next_page(request, "offset", end if len(found) > PAGES_LISTED else None)
        return Response(PageList(results=lines, next=following))

    @documented(PageJson, request=NewPage, status=201, headers=[ONCE])
    def post(self, request: Request, campaign_id: UUID) -> Response:
        """Write a page."""
        member = access_campaign(request.user, campaign_id)
        page = service.create_page(
            user=request.user, campaign_id=campaign_id, data=body(request), token=request_token(request)
        )
        return page_reply(member, page, 201)


class PageView(APIView):
    @documented(PageJson)
    def get(self, request: Request, campaign_id: UUID, page_id: UUID) -> Response:
        """A page, with its HTML."""
        member = access_campaign(request.user, campaign_id)
        return page_reply(member, access.access_page(member, page_id))

    @documented(PageJson, request=PageChange)
    def patch(self, request: Request, campaign_id: UUID, page_id: UUID) -> Response:
        """Change a page. Replies 409 if it has changed since `version`."""
        member = access_campaign(request.user, campaign_id)
        page = service.change_page(
            user=request.user, campaign_id=campaign_id, key=page_id, data=body(request)
        )
        return page_reply(member, page)

    @documented(status=204)
    def delete(self, request: Request, campaign_id: UUID, page_id: UUID) -> Response:
        """Delete a page. It can be brought back."""
        service.delete_page(user=request.user, campaign_id=campaign_id, key=page_id)
        return Response(status=204)


class RestorePageView(APIView):
    @documented(PageJson)
    def post(self, request: Request, campaign_id: UUID, page_id: UUID) -> Response:
        """Bring back a deleted page."""
        page = service.restore_page(user=request.user, campaign_id=campaign_id, key=page_id)
        return page_reply(access_campaign(request.user, campaign_id), page)


class VersionsView(APIView):
    @documented(Results[VersionLineJson])
    def get(self, request: Request, campaign_id: UUID, page_id: UUID) -> Response:
        """A page's versions, oldest first."""
        member = access_campaign(request.user, campaign_id)
        versions = known_versions(member, access.access_page(member, page_id))
        lines = [_version_line(number, version) for number, version in enumerate(versions, 1)]
        return Response(Results(results=lines))


class VersionView(APIView):
    @documented(VersionJson)
    def get(self, request: Request, campaign_id: UUID, page_id: UUID, number: int) -> Response:
        """A page as it was."""
        member = access_campaign(request.user, campaign_id)
        page = access.access_page(member, page_id)
        version = access_version(member, page, number)
        texts = _texts(member, page, version).model_dump(exclude_unset=True)
        return _only_what_is_set(VersionJson(**_version_line(number, version).model_dump(), **texts))

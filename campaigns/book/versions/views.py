"""A page's versions: the list, and one with what it changed."""

from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaigns.access import access_campaign
from campaigns.book import access
from campaigns.book.reading.text import render_text, source_text
from campaigns.book.versions.known import access_version, known_versions, readers_differ
from campaigns.book.versions.passages import changed_passages
from campaigns.models import Member, Page, PageVersion
from campaigns.pages import campaign_page

VERSIONS_LISTED = 100


@require_safe
@login_required
def versions(request: HttpRequest, campaign_id: UUID, page_id: UUID) -> HttpResponse:
    member = access_campaign(request.user, campaign_id)
    page = access.access_page(member, page_id)
    newest_first = list(enumerate(known_versions(member, page), 1))[::-1]
    leaf = Paginator(newest_first, VERSIONS_LISTED).get_page(request.GET.get("page"))
    return campaign_page(request, member, "campaigns/book/versions.html", page=page, leaf=leaf)


@require_safe
@login_required
def version(request: HttpRequest, campaign_id: UUID, page_id: UUID, number: int) -> HttpResponse:
    member = access_campaign(request.user, campaign_id)
    page = access.access_page(member, page_id)
    shown = access_version(member, page, number)
    changes: dict[str, object] = {}
    if number > 1:
        before = access_version(member, page, number - 1)
        texts = (source_text(member, page, each) for each in (before, shown))
        changes = {
            "facts": _changed_facts(member, page, before, shown),
            "text": changed_passages(*texts),
            "secret": changed_passages(before.secret, shown.secret) if member.is_gm else [],
        }
    return campaign_page(
        request,
        member,
        "campaigns/book/version.html",
        page=page,
        version=shown,
        number=number,
        newest=len(known_versions(member, page)),
        changes=changes,
        html=render_text(member, page, shown.text),
        secret_html=render_text(member, page, shown.secret, below=shown.text) if member.is_gm else "",
        edits=access.may_edit(member, page),
    )


def _changed_facts(member: Member, page: Page, before: PageVersion, after: PageVersion) -> list[str]:
    facts = [
        f"The {name} was “{getattr(before, name)}”, and became “{getattr(after, name)}”."
        for name in ("title", "kind", "state")
        if getattr(before, name) and getattr(after, name) and getattr(before, name) != getattr(after, name)
    ]
    if before.shared != after.shared:
        facts.append("The party could now edit it." if after.shared else "The party could no longer edit it.")
    knew_readers = all(access.knows_readers(member, page, each) for each in (before, after))
    if knew_readers and readers_differ(before, after):
        facts.append(_new_readers(page, after))
    return facts


def _new_readers(page: Page, version: PageVersion) -> str:
    if version.for_everyone:
        return "It was opened to everyone."
    chosen = Member.objects.filter(campaign_id=page.campaign_id, key__in=version.audience.split())
    if names := sorted(each.name for each in chosen):
        return f"Its chosen readers became: {', '.join(names)}."
    return "It was made private."

"""The editor. Whatever stops a save, the reply still holds all that was typed."""

import re
from contextlib import suppress
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import reverse
from django.utils.crypto import salted_hmac
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from campaigns.access import access_campaign
from campaigns.book import access, service
from campaigns.book.editor.form import PageForm
from campaigns.book.editor.saving import (
    EditClash,
    Values,
    choosable_readers,
    has_more_readers,
    save_edit,
    stamp,
    values_of,
)
from campaigns.book.inputs import PageInputs
from campaigns.book.reading.text import render_text, source_text
from campaigns.book.versions.known import access_version, known_versions
from campaigns.errors import Clash
from campaigns.models import Kind, Member, Page
from campaigns.pages import campaign_page, form_page
from rules.core.validation import validate
from rules.errors import ARCHIVED, Forbidden, Refusal

PARTY_NOTES = {"title": "The party's notes", "kind": Kind.NOTE, "readers": "everyone", "shared": True}
DRAFT_SALT = "book drafts"
DRAFT_ID = re.compile(r"[0-9a-f]{1,32}")
GONE = "This page was deleted or closed to you while you wrote."
SAVED_BEFORE = "A page was already saved from this draft. Look in the book, or save again to make another."
NOT_A_GM = "You are no longer a GM, so you can't write a secret part. Copy yours from below, then save again."


@form_page
@login_required
@never_cache
def new(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    member = access_campaign(request.user, campaign_id)
    if request.method != "POST":
        if why_not := _why_not_editable(member, None):
            raise PermissionDenied(why_not)
        return _editor(request, member, None, PageForm(member, None, values=_start(request, member)))
    form = PageForm(member, None, request.POST)
    if why_not := _why_not_editable(member, None):
        return _editor(request, member, None, form, status=403, stranded=why_not)
    token = request.POST.get("_new", "")
    with form.showing_refusal():
        if "preview" in request.POST:
            return _editor(request, member, None, form, preview=_preview(request, member, None))
        if form.is_valid():
            data = _typed(form)
            # Text that is rescued from a closed or deleted page must not be opened again.
            if "rescue" in request.POST or "readers" not in data:
                data |= {"readers": "gms", "shared": False}
            try:
                page = service.create_page(user=request.user, campaign_id=campaign_id, data=data, token=token)
            except (Clash, Http404):
                # The token's page has other words, or is in the bin.
                token = ""
                raise Clash(SAVED_BEFORE) from None
            return _saved(request, page)
    return _editor(request, member, None, form, status=max(form.status, 400), new_token=token)


@form_page
@login_required
@never_cache
def edit(request: HttpRequest, campaign_id: UUID, page_id: UUID) -> HttpResponse:
    member = access_campaign(request.user, campaign_id)
    if request.method != "POST":
        return _begin_editing(request, member, _editable_page(member, page_id))
    try:
        return _save(request, member, _editable_page(member, page_id))
    except Http404:
        status, why_not = 404, GONE
    except PermissionDenied as denial:
        status, why_not = 403, str(denial)
    form = PageForm(member, None, request.POST)
    return _editor(request, member, None, form, status=status, stranded=why_not, page_key=page_id)


@require_POST
@login_required
def preview(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    member = access_campaign(request.user, campaign_id)
    if why_not := _why_not_editable(member, None):
        raise PermissionDenied(why_not)
    page = None
    # A page that is new, or gone, has no links to remember.
    with suppress(ValueError, Http404, PermissionDenied):
        page = _editable_page(member, UUID(request.POST.get("page", "")))
    try:
        shown = _preview(request, member, page)
    except Refusal as refusal:
        shown = {"refusal": refusal.message}
    return campaign_page(request, member, "campaigns/book/preview.html", preview=shown)


@require_safe
@login_required
@never_cache
def drafts(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    member = access_campaign(request.user, campaign_id)
    return campaign_page(request, member, "campaigns/book/drafts.html", draft_key=_draft_key(member))


def _why_not_editable(member: Member, page: Page | None) -> str:
    if member.campaign.archived:
        return ARCHIVED
    if not access.may_write(member):
        return access.NOT_A_WRITER
    if page and not access.may_edit(member, page):
        return access.NOT_AN_EDITOR
    return ""


def _editable_page(member: Member, key: UUID) -> Page:
    page = access.access_page(member, key)
    if why_not := _why_not_editable(member, page):
        raise PermissionDenied(why_not)
    return page


def _start(request: HttpRequest, member: Member) -> Values:
    kind = request.GET.get("kind")
    if kind == "party":
        return PARTY_NOTES
    # A title comes from a link, perhaps in a page that few may read.
    title = request.GET.get("title", "")
    return {
        "title": title,
        "kind": kind if kind in Kind.values else Kind.NOTE,
        "readers": "gms" if member.is_gm or title else "everyone",
    }


def _begin_editing(request: HttpRequest, member: Member, page: Page) -> HttpResponse:
    """With `?from=2`, the form holds that version's words, and the page's present readers."""
    latest = known_versions(member, page)[-1]
    choosable = choosable_readers(member, page)
    values = values_of(latest, choosable)
    going_back = {}
    if number := request.GET.get("from"):
        version = access_version(member, page, int(number) if re.fullmatch("[0-9]{1,9}", number) else 0)
        then = values_of(version, choosable)
        going_back = {"number": number, "opened": has_more_readers(values["readers"], than=then["readers"])}
        values = then | {"readers": values["readers"], "shared": values["shared"]}
        values["text"] = source_text(member, page, version)
    form = PageForm(member, page, values=values)
    return _editor(request, member, page, form, base=stamp(latest), going_back=going_back)


def _save(request: HttpRequest, member: Member, page: Page) -> HttpResponse:
    form = PageForm(member, page, request.POST)
    try:
        with form.showing_refusal():
            if "preview" in request.POST:
                return _editor(request, member, page, form, preview=_preview(request, member, page))
            if form.is_valid():
                if save_edit(request.user, member, page, request.POST.get("_base", ""), _typed(form)):
                    messages.success(request, "Saved, together with what was changed while you wrote.")
                return _saved(request, page)
    except EditClash as clash:
        form = PageForm(member, page, values=clash.values)
        return _editor(request, member, page, form, status=409, base=stamp(clash.latest), clash=clash)
    return _editor(request, member, page, form, status=max(form.status, 400))


def _typed(form: PageForm) -> Values:
    if form.stray_secret:
        raise Forbidden(NOT_A_GM)
    return form.values()


def _preview(request: HttpRequest, member: Member, page: Page | None) -> dict[str, str]:
    texts = validate(PageInputs, {name: request.POST.get(name, "") for name in ("text", "secret")})
    shown: dict[str, str] = {"html": render_text(member, page, texts.text or "", offer_to_write=True)}
    if member.is_gm:
        shown["secret_html"] = render_text(
            member, page, texts.secret or "", below=texts.text or "", offer_to_write=True
        )
    return shown


def _saved(request: HttpRequest, page: Page) -> HttpResponse:
    """The fragment tells the browser which of its drafts it can now drop."""
    address = reverse("book-page", args=[page.campaign_id, page.key])
    draft = request.POST.get("_draft", "")
    return HttpResponseRedirect(f"{address}#saved-{draft}" if DRAFT_ID.fullmatch(draft) else address)


def _draft_key(member: Member) -> str:
    """Drafts are sealed with it, so the next person at the same browser can't read them."""
    # The ids keep keys apart where an upgrade gave every member the same secret.
    owner = f"{member.campaign_id} {member.user_id}"
    return salted_hmac(DRAFT_SALT, owner, member.draft_secret.bytes, algorithm="sha256").hexdigest()


def _editor(
    request: HttpRequest, member: Member, page: Page | None, form: PageForm, status: int = 200, **more: Any
) -> HttpResponse:
    context = {
        "page": page,
        "page_key": page.key if page else "",
        "form": form,
        "base": request.POST.get("_base", ""),
        "draft": request.POST.get("_draft", ""),
        "new_token": request.POST.get("_new", ""),
        "draft_key": _draft_key(member),
        "writes": access.may_write(member),
    }
    return campaign_page(request, member, "campaigns/book/editor.html", status=status, **context | more)

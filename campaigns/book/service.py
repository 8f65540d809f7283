"""Writing, deleting and bringing back pages. Each raises a `Refusal` and changes nothing, or does it all."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from uuid import UUID, uuid5

from django.http import Http404
from django.utils import timezone

from campaigns.access import Visitor, access_campaign
from campaigns.acting import Acting, as_member
from campaigns.book import access
from campaigns.book.indexing import Contents, index_part, read_contents
from campaigns.book.inputs import NewPage, PageChange, PageInputs
from campaigns.book.links import keep_links_to
from campaigns.book.quest_entries import log_state
from campaigns.book.quota import check_quota
from campaigns.book.reading.unread import mark_read
from campaigns.book.versions.known import WRITING_FIELDS, known_versions, snapshot
from campaigns.errors import Clash
from campaigns.log.repeats import TOKEN_REUSED, Repeatable
from campaigns.models import Kind, Member, Page, PageWords, QuestState, Role, Writing
from rules.core.searching import fold_name
from rules.core.validation import validate
from rules.errors import Forbidden, Refusal


@contextmanager
def acting_as_writer(user: Visitor, campaign_id: UUID) -> Iterator[Acting]:
    with as_member(user, campaign_id) as acting:
        _check_writer(acting.member)
        acting.refuse_if_archived()
        yield acting


@contextmanager
def as_writer(user: Visitor, campaign_id: UUID) -> Iterator[Member]:
    with acting_as_writer(user, campaign_id) as acting:
        yield acting.member


def _check_writer(member: Member) -> None:
    if member.role == Role.SPECTATOR:
        raise Forbidden(access.NOT_A_WRITER)


def create_page(*, user: Visitor, campaign_id: UUID, data: object, token: str = "") -> Page:
    """Sending a `token` again returns the page that it made, as that now stands."""
    _check_writer(access_campaign(user, campaign_id))
    validate(Repeatable, {"token": token})
    inputs = validate(NewPage, data)
    parts = _read_parts(inputs)
    with as_writer(user, campaign_id) as member:
        page = Page(campaign_id=campaign_id, title=inputs.title)
        if not member.is_gm:
            page.owner, page.for_everyone = member, True
        _apply(member, page, inputs)
        if token:
            # The key is the only record of the token.
            page.key = uuid5(member.key, token)
            if earlier := Page.objects.filter(campaign_id=campaign_id, key=page.key).first():
                if _writing(earlier.versions.get(number=1)) != _writing(page):
                    raise Clash(TOKEN_REUSED)
                return access.access_page(member, page.key)
        save_version(member, page, parts)
    return page


def change_page(*, user: Visitor, campaign_id: UUID, key: UUID, data: object) -> Page:
    """Raises `Clash` if the page has changed, in a way that this member can see, since `version`."""
    editable_page(access_campaign(user, campaign_id), key)
    inputs = validate(PageChange, data)
    parts = _read_parts(inputs)
    with acting_as_writer(user, campaign_id) as (log, member):
        page = editable_page(member, key)
        versions = known_versions(member, page)
        if inputs.version != len(versions):
            raise Clash(
                f"This page is now at version {len(versions)}, saved by {versions[-1].editor.name}, "
                f"and you were changing version {inputs.version}.",
                "version",
            )
        before, state_before = _writing(page), page.state
        if inputs.title is not None and inputs.title != page.title:
            keep_links_to(page)
            page.title = inputs.title
        _apply(member, page, inputs)
        if _writing(page) != before:
            save_version(member, page, parts)
        if state_before and page.state and page.state != state_before:
            log_state(log, member, page)
    return page


def delete_page(*, user: Visitor, campaign_id: UUID, key: UUID) -> Page:
    with as_writer(user, campaign_id) as member:
        page = access.access_page(member, key)
        if not access.may_manage(member, page):
            raise Forbidden("Only a GM, or the player who began a page, can delete it.")
        page.deleted = timezone.now()
        page.save(update_fields=["deleted"])
    return page


def restore_page(*, user: Visitor, campaign_id: UUID, key: UUID) -> Page:
    with as_writer(user, campaign_id) as member:
        page = access.deleted_pages(member).filter(key=key).first()
        if page is None:
            raise Http404("There is no such page among those that you can bring back.")
        page.deleted = None
        page.save(update_fields=["deleted"])
    return page


def save_version(editor: Member, page: Page, parts: Mapping[str, Contents]) -> None:
    """Store the page as it now stands, with the campaign locked. `parts` are the texts that changed."""
    page.title_key = fold_name(page.title)
    page.save()
    version = snapshot(page, editor, page.versions.count() + 1)
    check_quota(editor, version.known_size)
    version.save()
    mark_read(editor, page)
    if version.number == 1:
        PageWords.objects.create(page_id=page.pk)
    for field, contents in parts.items():
        index_part(page, editor, field, contents)


def editable_page(member: Member, key: UUID) -> Page:
    """An archived campaign is left for `as_writer` to refuse."""
    page = access.access_page(member, key)
    _check_writer(member)
    if not member.campaign.archived and not access.may_edit(member, page):
        raise Forbidden(access.NOT_AN_EDITOR)
    return page


def _read_parts(inputs: PageInputs) -> dict[str, Contents]:
    texts = {"text": inputs.text, "secret": inputs.secret}
    return {field: read_contents(text, field) for field, text in texts.items() if text is not None}


def _writing(page: Writing) -> list[object]:
    return [getattr(page, name) for name in WRITING_FIELDS]


def _apply(member: Member, page: Page, inputs: PageInputs) -> None:
    if inputs.text is not None:
        page.text = inputs.text
    if inputs.secret is not None:
        if not member.is_gm:
            raise Forbidden("Only a GM can write a page's secret part.", "secret")
        page.secret = inputs.secret
    page.kind = inputs.kind or page.kind
    if page.kind == Kind.QUEST:
        page.state = inputs.state or page.state or QuestState.OPEN
    elif inputs.state:
        raise Refusal("Only a quest has a state.", "state")
    else:
        page.state = ""
    _choose_readers(member, page, inputs)


def _choose_readers(member: Member, page: Page, inputs: PageInputs) -> None:
    before = (page.for_everyone, page.audience, page.shared)
    if inputs.readers is not None:
        page.for_everyone = inputs.readers == "everyone"
        page.audience = _audience(page, inputs.readers) if isinstance(inputs.readers, list) else ""
    if inputs.shared is not None:
        page.shared = inputs.shared
    if (page.for_everyone, page.audience, page.shared) != before and not access.may_manage(member, page):
        raise Forbidden(
            "Only a GM, or the player who began a page, chooses who reads and edits it.", "readers"
        )


def _audience(page: Page, keys: list[str]) -> str:
    present = Member.objects.filter(campaign_id=page.campaign_id, active=True).values_list("key", flat=True)
    # A reader who has since left may stay in the list, so that a page can be sent back as it was read.
    known = {*map(str, present), *page.audience.split()}
    if not known.issuperset(keys):
        raise Refusal("One of these readers is not a member of this campaign.", "readers")
    return " ".join(sorted(set(keys)))

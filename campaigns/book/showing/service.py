"""Showing a page or a picture to the table. Those who are shown it become its readers, and it is logged."""

from collections.abc import Callable, Sequence
from typing import Annotated, Literal
from uuid import UUID

from pydantic import Field

from campaigns.access import Visitor
from campaigns.acting import Acting, as_gm
from campaigns.book.access import access_page, may_read, readable_pages
from campaigns.book.indexing import read_contents
from campaigns.book.inputs import Title, word_or_keys
from campaigns.book.pictures.access import access_picture
from campaigns.book.service import save_version
from campaigns.log.reading import Seen, see, see_new
from campaigns.log.repeats import Repeatable, earlier_try, fingerprint_of
from campaigns.members.roles import present_members
from campaigns.models import Kind, Member, Page, Role
from rules.core.drafts import Draft
from rules.core.table import Visibility
from rules.core.validation import validate
from rules.core.values import Frozen
from rules.errors import Refusal
from rules.shared.support.wording import listed
from rules.shared.talk.wording import read_by_text

SHOW = "show"  # the entry's action
TO_HELP = "Give everyone, or a list of members' keys."


class ShowPage(Frozen):
    to: Annotated[Literal["everyone"] | list[str], word_or_keys("everyone", refusal=TO_HELP)] = Field(
        description="everyone, or a list of members' keys."
    )


class ShowPicture(ShowPage):
    title: Title = Field(default="A picture", description="Of the handout that holds it.")


def show_page(*, user: Visitor, campaign_id: UUID, key: UUID, data: object, token: str = "") -> Seen:
    """Sending a `token` again returns the same entry."""
    with as_gm(user, campaign_id) as acting:
        inputs = validate(ShowPage, data)
        return _show_once(acting, key, inputs, token, lambda: access_page(acting.member, key))


def show_picture(*, user: Visitor, campaign_id: UUID, key: UUID, data: object, token: str = "") -> Seen:
    """The picture gets a handout of its own, so that it is found again and its page stays as it was."""
    with as_gm(user, campaign_id) as acting:
        inputs = validate(ShowPicture, data)
        return _show_once(acting, key, inputs, token, lambda: _handout(acting.member, inputs.title, key))


def _show_once(acting: Acting, key: UUID, inputs: ShowPage, token: str, page: Callable[[], Page]) -> Seen:
    gm = acting.member
    validate(Repeatable, {"token": token})
    asked = fingerprint_of(SHOW, key, inputs.tree())
    if earlier := earlier_try(gm, token, asked):
        return see(gm, earlier)
    acting.refuse_if_archived()
    draft = _show(gm, page(), inputs)
    return see_new(gm, acting.log.append(draft, gm, token=token, fingerprint=asked))


def _handout(gm: Member, title: str, picture: UUID) -> Page:
    text = f"![](picture:{access_picture(gm, picture).key})"
    for page in readable_pages(gm).filter(title=title, text=text, owner=None, shared=False):
        return page
    page = Page(campaign_id=gm.campaign_id, title=title, text=text, kind=Kind.HANDOUT)
    save_version(gm, page, {"text": read_contents(text, "text")})
    return page


def _show(gm: Member, page: Page, inputs: ShowPage) -> Draft:
    """Open the page to the viewers. Returns the entry that says so."""
    draft = Draft(Visibility.PUBLIC, "", action=SHOW, inputs=inputs.tree())
    result = {"page": str(page.key)}
    if inputs.to == "everyone":
        viewers = possible_viewers(gm)
        whom = "the table"
        if not page.for_everyone:
            page.for_everyone, page.audience = True, ""
            save_version(gm, page, {})
    else:
        viewers = _chosen(gm, inputs.to)
        whom = listed(member.name for member in viewers)
        if newcomers := {str(member.key) for member in viewers if not may_read(member, page)}:
            page.audience = " ".join(sorted(newcomers.union(page.audience.split())))
            save_version(gm, page, {})
        draft.visibility = Visibility.PRIVATE
        draft.audience = {str(member.key) for member in viewers}
        result["read_by"] = read_by_text([member.actor for member in viewers])
    draft.text = f"{gm.name} shows “{page.title}” to {whom}."
    draft.result = result
    draft.addressees = {str(member.key) for member in viewers}
    return draft


def possible_viewers(gm: Member) -> list[Member]:
    """An imported seat that nobody has claimed has no screen."""
    return list(present_members(gm.campaign).exclude(role=Role.GM))


def _chosen(gm: Member, keys: Sequence[str]) -> list[Member]:
    present = {str(member.key): member for member in present_members(gm.campaign)}
    if not keys:
        raise Refusal("Choose at least one member. Nothing was shown.", "to")
    if any(key not in present for key in keys):
        raise Refusal("One of those you chose is not in this campaign, or has left. Nothing was shown.", "to")
    return [present[key] for key in dict.fromkeys(keys)]

"""A quest's state, and its reward."""

from typing import Any
from uuid import UUID

from campaigns.access import Visitor
from campaigns.book import access
from campaigns.book.markup.parsing import parse
from campaigns.book.quest_entries import log_state
from campaigns.book.running.buttons import marks_among
from campaigns.book.service import acting_as_writer, editable_page, save_version
from campaigns.models import Kind, Member, Page, QuestState
from rules.core.table import Table
from rules.errors import Refusal
from rules.shared.adventure import marks


def written_reward(page: Page) -> str:
    """All its `reward:` marks as one line, with those of the secret part. So it is for GMs."""
    tokens = (token for text in (page.text, page.secret) for token in parse(text).inline())
    return "; ".join(mark.line.rstrip(".") for mark in marks_among(tokens) if mark.kind == marks.Kind.REWARD)


def award_inputs(page: Page) -> dict[str, Any]:
    """For `award-quest`, whose entry is public. It names the quest only if everyone may read its page."""
    inputs = {"quest": str(page.key), "reward": written_reward(page)}
    return {**inputs, "name": page.title} if page.for_everyone else inputs


def set_state(*, user: Visitor, campaign_id: UUID, key: UUID, state: QuestState) -> Page:
    """It needs no version, as it overwrites nobody's writing."""
    with acting_as_writer(user, campaign_id) as (log, member):
        page = editable_page(member, key)
        if page.kind != Kind.QUEST:
            raise Refusal("Only a quest has a state.", "state")
        if page.state != state:
            _save_state(member, page, state)
            log_state(log, member, page)
    return page


def follow_rewards(member: Member, before: Table, after: Table) -> None:
    """In an action's own transaction: an award marks its quest done, and an undo opens it again."""
    changed = before.rewarded_quests.keys() ^ after.rewarded_quests.keys()
    if not changed:
        return
    pages = Page.objects.filter(campaign_id=member.campaign_id, kind=Kind.QUEST)
    quests = {str(page.key): page for page in pages.defer(*access.LONG_COLUMNS)}
    for key in changed:
        page = quests.get(key)
        if key in after.rewarded_quests:
            if page is None:
                raise Refusal("There is no such quest in this campaign's book.", "quest")
            _save_state(member, page, QuestState.DONE)
        elif page and page.state == QuestState.DONE:
            _save_state(member, page, QuestState.OPEN)


def _save_state(member: Member, page: Page, state: QuestState) -> None:
    if page.state != state:
        page.state = state
        save_version(member, page, {})

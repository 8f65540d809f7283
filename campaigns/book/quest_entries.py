"""The log's entries for a quest whose state was changed by hand."""

from campaigns.log.writer import Log
from campaigns.members.roles import present_members
from campaigns.models import Member, Page, Role
from rules.core.drafts import Draft
from rules.core.table import Visibility
from rules.shared.talk.wording import read_by_text

QUEST_STATE = "quest-state"  # the entry's action


def log_state(log: Log, editor: Member, page: Page) -> None:
    """For those who may read the page."""
    text = f"{editor.name} marks the quest “{page.title}” {page.state}."
    if page.for_everyone:
        log.announce(QUEST_STATE, text, editor)
        return
    for readers in _circles(editor, page):
        draft = Draft(Visibility.PRIVATE if readers else Visibility.GM, text, action=QUEST_STATE)
        if readers:
            draft.audience = {str(reader.key) for reader in readers}
            draft.result = {"read_by": read_by_text([member.actor for member in (*readers, editor)])}
        log.append(draft, editor)


def _circles(editor: Member, page: Page) -> list[list[Member]]:
    """An entry names its audience, so readers who aren't told of each other get one each."""
    players = present_members(editor.campaign).exclude(role=Role.GM)
    readers = [each for each in players if each.pk == page.owner_id or str(each.key) in page.audience]
    if page.shared or not readers:
        return [readers]
    return [[reader] for reader in readers]

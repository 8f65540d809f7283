"""How every service begins: lock the campaign, then check who is asking."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple
from uuid import UUID

from campaigns.access import Visitor, access_campaign
from campaigns.log.writer import Log, locked
from campaigns.models import Entry, Member
from campaigns.rate_limit import count_action
from rules.errors import ARCHIVED, Forbidden, Refusal


class Acting(NamedTuple):
    log: Log
    member: Member

    def tell(self, action: str, text: str, **inputs: Any) -> Entry:
        """Log it for all to read."""
        return self.log.announce(action, text, self.member, **inputs)

    def refuse_if_archived(self) -> None:
        if self.member.campaign.archived:
            raise Refusal(ARCHIVED)


@contextmanager
def as_member(user: Visitor, campaign_id: UUID) -> Iterator[Acting]:
    with locked(campaign_id) as log:
        member = access_campaign(user, campaign_id)
        count_action(member.user_id)
        yield Acting(log, member)


@contextmanager
def as_gm(user: Visitor, campaign_id: UUID) -> Iterator[Acting]:
    with as_member(user, campaign_id) as acting:
        if not acting.member.is_gm:
            raise Forbidden("Only a GM can do this.")
        yield acting

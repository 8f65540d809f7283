"""Filters as they are written in a URL."""

from datetime import date, datetime, time, timedelta
from typing import Annotated, Literal
from uuid import UUID

from django.http import Http404
from django.utils import timezone
from pydantic import BaseModel, Field

from campaigns.models import Member
from campaigns.review.log.search import END, Filters
from campaigns.review.nights.finding import get_night
from rules.core.values import Line
from rules.errors import Refusal

Seq = Annotated[int, Field(ge=1, le=10**15)]
Day = Annotated[date, Field(ge=date(1970, 1, 2), le=date(9000, 1, 1))]

# What the log holds besides a game's own actions.
SITE_ACTIONS = {
    "create-campaign": "Campaign begun",
    "rename-campaign": "Campaign renamed",
    "archive-campaign": "Campaign archived",
    "reopen-campaign": "Campaign reopened",
    "imported": "Campaign imported",
    "restored": "Campaign restored",
    "start-night": "Game night begun",
    "end-night": "Game night ended",
    "create-invite": "Invite made",
    "revoke-invite": "Invite revoked",
    "join": "Member joined",
    "leave": "Member left",
    "remove-member": "Member removed",
    "close-account": "Account closed",
    "change-role": "Role changed",
    "hand-over": "Campaign handed over",
    "connect-discord": "Discord connected",
    "disconnect-discord": "Discord disconnected",
    "show": "Shown to the table",
    "failed": "Action failed",
}


class LogQuery(BaseModel):
    q: Line = Field(default="", description="Words that the entry's sentence must all hold.")
    player: UUID | None = Field(default=None, description="A member's key.")
    character: UUID | None = None
    kind: Line = Field(default="", description="An action's name.")
    outcome: Literal["success", "failure"] | None = None
    night: Seq | None = Field(default=None, description="The entry that began a game night.")
    since: Day | None = Field(default=None, description="The first day.")
    until: Day | None = Field(default=None, description="The last day.")
    readable: bool = Field(default=False, description="Leave out the entries that are hidden from you.")
    before: Seq | None = Field(default=None, description="Only entries before this one.")

    def filters(self, reader: Member) -> Filters:
        """Days are those of the active time zone."""
        player = reader.campaign.members.filter(key=self.player).first() if self.player else None
        if self.player and player is None:
            raise Refusal("This campaign has no such player.", "player")
        if self.since and self.until and self.since > self.until:
            raise Refusal("The last day comes before the first.", "until")
        try:
            night = get_night(reader, self.night) if self.night else None
        except Http404 as error:
            raise Refusal(str(error), "night") from None
        return Filters(
            player=player,
            character=str(self.character or ""),
            kind=self.kind.lower(),
            success=None if self.outcome is None else self.outcome == "success",
            text=self.q,
            readable=self.readable,
            since=_midnight(self.since) if self.since else None,
            until=_midnight(self.until + timedelta(days=1)) if self.until else None,
            first=night.seq if night else 1,
            last=(night and night.last) or END,
        )


def _midnight(day: date) -> datetime:
    return datetime.combine(day, time(), timezone.get_current_timezone())

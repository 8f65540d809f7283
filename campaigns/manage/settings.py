"""The campaign's name, and whether it is archived."""

from uuid import UUID

from campaigns.access import Visitor
from campaigns.acting import as_gm
from campaigns.models import Campaign
from rules.core.validation import validate
from rules.core.values import Frozen, Name
from rules.errors import Refusal


class NewName(Frozen):
    name: Name


def rename_campaign(*, user: Visitor, campaign_id: UUID, name: object, seen: str = "") -> Campaign:
    """`seen` is the name that the caller's page showed, if there was a page."""
    with as_gm(user, campaign_id) as acting:
        campaign = acting.member.campaign
        old, campaign.name = campaign.name, validate(NewName, {"name": name}).name
        if seen and old not in (seen, campaign.name):
            raise Refusal(
                f"Someone changed this to “{old}” while you were editing. Send yours again to use it.", "name"
            )
        if campaign.name != old:
            campaign.save(update_fields=["name"])
            text = f"{acting.member.name} renames {old} to {campaign.name}."
            acting.tell("rename-campaign", text, name=campaign.name)
    return campaign


def set_archived(*, user: Visitor, campaign_id: UUID, archived: bool) -> Campaign:
    """An archived campaign can be read and exported, but not played or joined."""
    with as_gm(user, campaign_id) as acting:
        campaign = acting.member.campaign
        if campaign.archived != archived:
            campaign.archived = archived
            campaign.save(update_fields=["archived"])
            verb = "archive" if archived else "reopen"
            acting.tell(f"{verb}-campaign", f"{acting.member.name} {verb}s the campaign.")
    return campaign

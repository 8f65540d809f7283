"""Moving a character to another campaign, as a character file that never leaves the site."""

from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet

from campaigns.book.pictures.portraits import copy_portrait, portrait_of
from campaigns.log.writer import lock_head, write_turn
from campaigns.models import Member, Role
from campaigns.play.perform import perform
from campaigns.play.scenes import make_scene
from campaigns.play.state import read_state
from campaigns.sheets.access import own_sheet
from campaigns.sheets.files import bring_in
from characters.files.character_file import CharacterFile, to_file
from characters.notes import read_notes
from rules.core.sheet import Sheet
from rules.dice.source import TypedDice
from rules.errors import Refusal


def destinations(member: Member) -> QuerySet[Member]:
    """The user's memberships in the other campaigns that a character of this one could join."""
    memberships = Member.objects.filter(
        user=member.user_id, active=True, campaign__system=member.campaign.system, campaign__archived=False
    )
    others = memberships.exclude(pk=member.pk).exclude(role=Role.SPECTATOR)
    return others.select_related("campaign").order_by("campaign__name")


def move_character(member: Member, id: UUID, to: UUID, token: str = "") -> tuple[Member, UUID]:
    """Retire a character here and bring it in there, or do neither. Returns the member and the id there."""
    own_sheet(member, id)
    there = destinations(member).filter(campaign=to).first()
    if there is None or member.user is None:
        raise Refusal("Choose another campaign of the same game, in which you play.", "campaign")
    with write_turn(), transaction.atomic():
        # Always in one order, or two moves in opposite directions could wait for each other.
        for campaign_id in sorted([member.campaign_id, to]):
            lock_head(campaign_id)
        sheet = own_sheet(member, id)
        file = _file_for(there, member, sheet)
        leaving = {"character": sheet.id}
        perform(
            user=member.user, campaign_id=member.campaign_id, action="move-away", inputs=leaving, token=token
        )
        new_id = bring_in(there, file, token)
        _keep_player(member, sheet, there, new_id, token)
        if portrait := portrait_of(member.campaign_id, sheet.id):
            copy_portrait(portrait, there, new_id)
    return there, new_id


def _file_for(there: Member, member: Member, sheet: Sheet) -> CharacterFile:
    """What an unidentified item is goes along, so a player may take one only to GMs who know it already."""
    whole = make_scene(member, read_state(member.campaign), TypedDice([]))
    file = to_file(whole, sheet, read_notes(member, sheet.id), secrets=True)
    if file.true_items and not member.is_gm and not _gms(there) <= _gms(member):
        raise Refusal(
            f"{sheet.name} carries something unidentified, and {there.campaign.name} has another GM. "
            "Ask your GM to reveal it first, or leave it behind.",
            "campaign",
        )
    return file


def _gms(member: Member) -> set[int | None]:
    return set(member.campaign.members.filter(role=Role.GM, active=True).values_list("user", flat=True))


def _keep_player(member: Member, sheet: Sheet, there: Member, id: UUID, token: str) -> None:
    """When a GM moves a player's character to a campaign that both are in, it stays that player's."""
    users = member.campaign.members.filter(key=sheet.owner or member.key).exclude(pk=member.pk).values("user")
    player = there.campaign.members.filter(user__in=users, active=True).exclude(role=Role.SPECTATOR).first()
    if player and there.is_gm and there.user:
        inputs = {"character": str(id), "owner": str(player.key)}
        again = token and f"player:{token}"[:100]
        perform(user=there.user, campaign_id=there.campaign_id, action="reassign", inputs=inputs, token=again)

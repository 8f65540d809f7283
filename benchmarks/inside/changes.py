"""A sheet with a long history."""

from uuid import UUID

from benchmarks.inside.history import repeat
from campaigns.models import Member, Role
from campaigns.play.perform import perform
from campaigns.review.luck.tallies import update_tallies

# They cancel out, so that copies of them leave the sheet as it is stored.
AMOUNTS = [7, -3, 2, -6] * 5


def award_often(histories: list[tuple[str, str, int]]) -> list[tuple[int, int]]:
    """Takes campaigns, each with a character and a count. Gives each one's first award and last entry."""
    return [_award_often(UUID(campaign), character, count) for campaign, character, count in histories]


def _award_often(campaign_id: UUID, character: str, count: int) -> tuple[int, int]:
    user = Member.objects.get(campaign_id=campaign_id, role=Role.GM).user
    assert user

    def award(gold: int) -> int:
        inputs = {"characters": [character], "gold": gold}
        return perform(user=user, campaign_id=campaign_id, action="award-gold", inputs=inputs).seq

    first = award(10)
    last = max(map(award, AMOUNTS))
    update_tallies(campaign_id)
    copies = count // len(AMOUNTS) - 1
    repeat(campaign_id, last - first, copies)
    return first, last + copies * (last - first)

"""Each player's and character's luck, from the rolls that the reader may see."""

from typing import NamedTuple

from campaigns.models import Member
from campaigns.review.luck.fairness import Verdict, judge
from campaigns.review.luck.ledger import MONSTERS, Tally
from campaigns.review.luck.tallies import update_tallies


class Luck(NamedTuple):
    id: str  # a member's key, a sheet's id, or "monsters"
    kind: str  # "player", "character" or "monsters"
    name: str
    tally: Tally
    verdict: Verdict


def statistics(reader: Member) -> list[Luck]:
    """Everyone who has rolled: players, then characters, then the monsters as one."""
    ledger = update_tallies(reader.campaign_id)
    totals = ledger.totals_for(reader)
    members = reader.campaign.members.order_by("pk").values_list("key", "name")
    rollers = [
        *((str(key), "player", name) for key, name in members),
        *((id, "character", figure.name) for id, figure in ledger.characters.items()),
        (MONSTERS, "monsters", "The monsters"),
    ]
    return [
        Luck(id, kind, name, totals[id], judge(totals[id]))
        for id, kind, name in rollers
        if id in totals and (totals[id].dice or totals[id].checks)
    ]


def known_characters(reader: Member) -> dict[str, str]:
    """The name, by id, of every player character that the log tells of."""
    return {id: figure.name for id, figure in update_tallies(reader.campaign_id).characters.items()}

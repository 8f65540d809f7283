"""Starting and ending game nights. Each is an entry, and nothing else is stored."""

from uuid import UUID

from campaigns.access import Visitor
from campaigns.acting import as_gm
from campaigns.review.nights.finding import END_NIGHT, START_NIGHT, Night, count_nights, current_night
from rules.core.validation import validate
from rules.core.values import Frozen, Name
from rules.errors import Refusal


class NewNight(Frozen):
    name: Name | None = None


def start_night(*, user: Visitor, campaign_id: UUID, name: object = None) -> Night:
    """With no name, nights are numbered."""
    with as_gm(user, campaign_id) as acting:
        acting.refuse_if_archived()
        gm = acting.member
        blank = isinstance(name, str) and not name.strip()
        title = validate(NewNight, {"name": None if blank else name}).name or f"Night {count_nights(gm) + 1}"
        if night := current_night(gm):
            raise Refusal(f"{night.name} is still under way. End it first.")
        entry = acting.tell(START_NIGHT, f"A game night begins: {title}.", name=title)
    return Night(entry.seq, title, entry.at)


def end_night(*, user: Visitor, campaign_id: UUID, meant: str | None = None) -> Night:
    """`meant` is the number of the first entry of the night that the GM's page showed."""
    with as_gm(user, campaign_id) as acting:
        night = current_night(acting.member)
        if night is None:
            raise Refusal("No game night is under way.")
        if meant not in (None, str(night.seq)):
            raise Refusal(f"That night has already ended. {night.name} is under way now.")
        entry = acting.tell(END_NIGHT, f"The game night ends: {night.name}.", name=night.name)
    return night._replace(last=entry.seq, ended=entry.at)

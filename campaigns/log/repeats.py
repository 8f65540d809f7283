"""A request that is sent again with the same token writes nothing more."""

import json
from hashlib import sha256
from typing import Annotated

from pydantic import StringConstraints

from campaigns.errors import Clash
from campaigns.log.reading import entries_of
from campaigns.models import Entry, Member
from rules.core.values import Frozen

TOKEN_REUSED = "This request token was already used for something else."
# The condition lets the database use the partial index.
TOKENS_USED = Entry.objects.filter(token__gt="").values_list("seq", "fingerprint")


class Repeatable(Frozen):
    token: Annotated[str, StringConstraints(max_length=100, pattern=r"^[^\x00-\x1f\x7f]*$")] = ""


def fingerprint_of(*asked: object) -> str:
    return sha256(json.dumps(asked, sort_keys=True, default=str).encode()).hexdigest()


def earlier_try(member: Member, token: str, fingerprint: str) -> Entry | None:
    """The entry that this request has already written, if it has."""
    if not token:
        return None
    for seq, asked_before in TOKENS_USED.filter(actor_id=member.pk, token=token):
        if asked_before != fingerprint:
            raise Clash(TOKEN_REUSED)
        return entries_of(member).get(seq=seq)
    return None

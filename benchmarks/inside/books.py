"""Books of any size, written through the real service."""

import random
from uuid import UUID

from django.db import transaction

from campaigns.book.service import create_page
from campaigns.models import Kind, Member, Role

WORDS = ["the", "old", "mill", "stands", "by", "a", "slow", "river", "where", "reeds", "hide", "boats"]
LINKS = 5


def write_book(campaign: str, pages: int, words: int) -> str:
    """Each page links to the five before it, and every other one is open to the players.

    Returns the id of an open page from the middle.
    """
    gm = Member.objects.get(campaign_id=campaign, role=Role.GM)
    assert gm.user
    chance, keys = random.Random(1), []
    with transaction.atomic():
        for number in range(pages):
            links = " ".join(f"[[Page {earlier}]]" for earlier in range(max(number - LINKS, 0), number))
            data = {
                "title": f"Page {number}",
                "kind": chance.choice(Kind.values),
                "text": f"# Part one\n\n{' '.join(chance.choices(WORDS, k=words))}\n\nRoll 2d6. {links}",
                "secret": "The miller lies.",
                "readers": "gms" if number % 2 else "everyone",
            }
            keys.append(create_page(user=gm.user, campaign_id=UUID(campaign), data=data).key)
    return str(keys[pages // 4 * 2])

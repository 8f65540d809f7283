"""What a GM writes in secret changes nothing in a player's contents, editor, versions or bin."""

import re

import pytest

from campaigns.book.service import delete_page
from tests.support.book import change, write
from tests.support.cast import Cast
from tests.support.world import rolled_back

CSRF_TOKEN = re.compile(r'name="csrfmiddlewaretoken" value="\w+"')


def hide_things(cast, notes):
    write(cast.gm, "The Cult", "[[Notes]] [[Ash]]", kind="person")
    binned = write(cast.gm, "Binned", readers="everyone")
    delete_page(user=cast.gm.user, campaign_id=cast.campaign.id, key=binned.key)
    change(cast.gm, notes, secret="[[The Cult]] lies")


@pytest.mark.parametrize("who", ["alice", "gm"])
def test_only_a_gm_can_tell_a_book_with_secrets_from_one_without(db, who):
    cast = Cast()
    ash = cast.add(name="Ash")
    notes = write(cast.bob, "Notes", "Who are [[The Cult]]?", shared=True)
    client, site, page = (
        cast.client(getattr(cast, who)),
        f"/campaigns/{cast.campaign.pk}/",
        f"book/{notes.key}/",
    )
    paths = ["book/", "book/bin/", "book/names/?q=c", f"characters/{ash}/mentions/", page]
    paths += [page + part for part in ("edit/", "edit/?from=2", "versions/", "versions/1/", "versions/2/")]

    def seen():
        replies = [client.get(site + path) for path in paths]
        replies.append(client.post(f"{site}book/preview/", {"text": "[[The Cult]]", "page": notes.key}))
        return [CSRF_TOKEN.sub("", reply.text) for reply in replies]

    without = seen()
    with rolled_back():
        hide_things(cast, notes)
        differs = {before != after for before, after in zip(without, seen(), strict=True)}
    assert differs == {who == "gm"}

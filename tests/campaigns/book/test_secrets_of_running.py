"""Two worlds that differ only in what a GM has hidden in the book look the same to the others."""

import re

import pytest

from tests.support.api_client import Api, ok
from tests.support.book import change, write
from tests.support.cast import Cast
from tests.support.world import rolled_back

# Hashes and tokens, and times.
RANDOM = re.compile(r"[0-9A-Za-z]{64}|\b[0-9a-f]{32}\b|\d\d:\d\d(?::[\d.]+)?")
OPEN = "1d6 `encounter: Ambush` `monsters: 2 Wolf` `check: Charisma` `reward: 5 gold`"


def play(cast, quest, word, dice):
    """The same things happen in view of the players, for different hidden reasons."""
    cast.do("prepare-encounter", name=word, creatures=[{"creature": "Wolf"}])
    change(cast.gm, quest, secret=f"{dice} `hazard: {word}`\n\n`table: {word}`\n- Rain\n- {word} {dice}")
    hidden = write(cast.gm, word, f"{word} `reward: 7 gold`", kind="quest")
    gm = Api(cast.gm)
    table = ok(gm.get(f"pages/{quest.key}/buttons/"))["results"][-2]
    ok(gm.act(table["action"], **table["inputs"] | {"visibility": "public"}, faces=[1]))
    ok(gm.act(table["action"], **table["inputs"]))
    ok(gm.post(f"pages/{hidden.key}/award/"))


def known(cast, reader, quest):
    api, site = Api(reader), f"/campaigns/{cast.campaign.pk}/"
    replies = [api.get(path) for path in (f"pages/{quest.key}/", f"pages/{quest.key}/buttons/", "log/")]
    replies += [api.post(f"pages/{quest.key}/award/"), cast.client(reader).get(f"{site}book/{quest.key}/")]
    replies.append(cast.client(reader).post(f"{site}book/preview/", {"text": OPEN}))
    return [(reply.status_code, RANDOM.sub("", reply.text)) for reply in replies]


@pytest.mark.parametrize("who", ["alice", "spectator", "gm"])
def test_secret_marks_rows_and_quests_show_only_to_a_gm(db, who):
    cast = Cast()
    cast.add(name="Ash")
    quest = write(cast.gm, "The Bell", OPEN, kind="quest", readers="everyone", shared=True)
    worlds = []
    for word, dice in (("Ambush", "1d4"), ("Dragon", "9d8")):
        with rolled_back():
            play(cast, quest, word, dice)
            worlds.append(known(cast, getattr(cast, who), quest))
    assert (worlds[0] == worlds[1]) == (who != "gm")

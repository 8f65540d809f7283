"""The statements on the way from a tap to the other screens."""

from types import SimpleNamespace

from campaigns.access import access_before_lock
from campaigns.live import queries as news
from campaigns.live.credentials import Token
from campaigns.live.readers import Reader
from campaigns.live.views import for_page
from campaigns.play.perform import perform
from tests.support.open_board import OpenBoard, deliver
from tests.support.world import World

# A savepoint and its release stand for the transaction. Within it: the lock, the member, the request token,
# the rate limit, the entry, and the log's new head.
ROLL = 2 + 6


def test_a_roll_and_a_check(cast, django_assert_num_queries):
    character = cast.add(name="Brand")
    with django_assert_num_queries(ROLL):
        cast.do("roll", by=cast.alice, token="one", expression="1d20")
    # The one more notes whom the entry concerns.
    with django_assert_num_queries(ROLL + 1):
        cast.do("check", by=cast.alice, token="two", character=character, attribute="agility")


def test_a_page_finds_its_member_only_once(cast, django_assert_num_queries):
    user, id = cast.alice.user, cast.campaign.id
    cast.do("roll", expression="1d20")
    with django_assert_num_queries(ROLL):
        member = access_before_lock(user, id)
        perform(
            user=user, campaign_id=id, action="roll", inputs={"expression": "d6"}, token="one", member=member
        )


def test_patching_a_whole_tables_boards(db, django_assert_num_queries):
    world = World()
    pages = [OpenBoard(world, member) for member in (world.gm, world.alice, world.bob)]
    # The first change draws each board whole, notes and all.
    world.do("damage", character=world.ash, points=1)
    deliver(pages)
    world.do("damage", character=world.ash, points=1)
    # The entries, and the members with the stamp of the sheets.
    with django_assert_num_queries(2):
        deliver(pages)


def test_those_who_acted_share_the_cost_of_the_boards(db, monkeypatch):
    world = World()
    readers = [OpenBoard(world, member).reader for member in (world.gm, world.alice, world.bob)]
    world.do("damage", character=world.ash, points=1)
    world.do("damage", by=world.bob, character=world.birch, points=1)
    monkeypatch.setattr(news, "time", SimpleNamespace(thread_time=iter([10, 13]).__next__))
    assert news.gather(readers).costs == {world.gm.user_id: 1.5, world.bob.user_id: 1.5}


def test_telling_a_whole_table(cast, django_assert_num_queries):
    [first] = cast.log()
    members = [cast.gm, cast.alice, cast.bob, cast.spectator]
    readers = [Reader(member, Token(""), for_page, seq=first.seq, hash=first.hash) for member in members]
    for visibility in ("public", "private", "blind"):
        cast.do("roll", by=cast.alice, expression="1d20", visibility=visibility)
    # The entries and the members.
    with django_assert_num_queries(2):
        told = news.gather(readers).news
    assert [told[reader].events.count(b"event: entry") for reader in readers] == [3] * 4

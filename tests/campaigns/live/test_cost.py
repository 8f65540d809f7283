"""The statements on the way from a tap to the other screens."""

from campaigns.live import queries as news
from campaigns.live.credentials import Token
from campaigns.live.readers import Reader
from campaigns.live.views import for_page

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


def test_telling_a_whole_table(cast, django_assert_num_queries):
    [first] = cast.log()
    members = [cast.gm, cast.alice, cast.bob, cast.spectator]
    readers = [Reader(member, Token(""), for_page, seq=first.seq, hash=first.hash) for member in members]
    for visibility in ("public", "private", "blind"):
        cast.do("roll", by=cast.alice, expression="1d20", visibility=visibility)
    # The entries and the members.
    with django_assert_num_queries(2):
        told, _ = news.gather(readers)
    assert [told[reader].events.count(b"event: entry") for reader in readers] == [3] * 4

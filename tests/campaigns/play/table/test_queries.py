"""A page's queries don't grow with the party."""

import pytest

from tests.support.page_reading import Reader

# Every page: the session, the user, the seat, and the stamp that says the kept sheets are current.
EVERY_PAGE = 4
PLAYERS = NOTES = LOG = LAST_SEEN = 1


@pytest.mark.parametrize("size", [2, 20])
def test_query_counts(any_cast, size, django_assert_num_queries):
    first, *_ = [any_cast.add(name=f"Hero {number}") for number in range(size)]
    any_cast.do("add-monsters", written={"name": "Orc"}, count=size)
    any_cast.do("start-encounter")
    gm, alice = Reader(any_cast, any_cast.gm), Reader(any_cast, any_cast.alice)
    gm.table()

    with django_assert_num_queries(EVERY_PAGE + PLAYERS + LOG + LAST_SEEN):
        gm.table()
    with django_assert_num_queries(EVERY_PAGE + PLAYERS + NOTES + LOG + LAST_SEEN):
        alice.table(first)
    with django_assert_num_queries(EVERY_PAGE):
        gm.open("award-experience")

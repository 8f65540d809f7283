"""The experience that a fight's spoils suggest."""

import pytest

from rules.core.table import Visibility


def won(table, levels, ratings, standing=()):
    for number, level in enumerate(levels):
        table.add(name=f"Hero {number}", level=level)
    for number, rating in enumerate([*ratings, *standing]):
        written = {"name": f"Foe {number}", "hit_points": "5", "challenge_rating": rating}
        table.do("add-monsters", written=written)
    table.do("start-encounter")
    for foe in table.scene().monsters()[: len(ratings)]:
        table.do("damage", character=foe.id, points=30)
    return table.do("end-encounter")


@pytest.mark.parametrize(
    ("levels", "ratings", "each"),
    [
        ([1, 1, 1, 1], [1], 75),
        ([1, 1, 1], [0.5, 0.5, 0.5, 0.5], 200),
        ([5, 5, 5, 5], [5], 375),
        ([4, 6], [7], 1500),
        ([5, 5, 5], [3, 3], 500),
        ([1], [], None),
    ],
)
def test_the_form_suggests_it_for_the_defeated(table, levels, ratings, each):
    won(table, levels, ratings, standing=[9])
    assert table.form("share-spoils", fight="1").initial["experience"] == each


def test_it_tells_the_players_no_challenge_rating(table):
    entries = won(table, [1], [7])
    public = [change for entry in entries if entry.visibility != Visibility.GM for change in entry.changes]
    assert public
    assert [change for change in public if change.path[0] == "spoils"] == []

"""Who may read an entry."""

import pytest

from campaigns.log.reading import Seen, entries_of, readable
from rules.errors import Refusal

EVERYONE = {"gm", "alice", "bob", "spectator"}


def readers(cast, seq):
    """By the rule, and by its filter for queries, which must agree."""
    seats = {name: getattr(cast, name) for name in EVERYONE}
    shown = {name for name, seat in seats.items() if cast.log(seat)[seq - 1].body}
    found = {name for name, seat in seats.items() if entries_of(seat).filter(readable(seat), seq=seq)}
    assert shown == found
    return shown


@pytest.mark.parametrize(
    ("roller", "visibility", "expected"),
    [
        ("alice", "public", EVERYONE),
        ("alice", "private", {"gm", "alice"}),
        ("alice", "blind", {"gm"}),
        ("alice", "gm", {"gm"}),
        ("gm", "private", {"gm"}),
        ("gm", "gm", {"gm"}),
    ],
)
def test_the_four_visibilities_and_reveal(cast, roller, visibility, expected):
    seq = cast.do("roll", by=getattr(cast, roller), expression="1d6", visibility=visibility).seq
    assert readers(cast, seq) == expected
    if expected != EVERYONE:
        cast.do("reveal", seq=seq)
        assert readers(cast, seq) == EVERYONE
    with pytest.raises(Refusal, match="already read"):
        cast.do("reveal", seq=seq)


def test_a_private_entry_reaches_the_owner_of_its_character(cast):
    hero = cast.add(cast.bob, name="Ysolde")
    seq = cast.do("check", character=hero, attribute="agility", visibility="private").seq
    assert readers(cast, seq) == {"gm", "bob"}


def test_a_hidden_entry_shows_only_its_place(cast):
    rolled = cast.do("roll", expression="9d6", visibility="gm")
    assert cast.log(cast.alice)[-1] == Seen(rolled.seq, rolled.hash)


def test_what_changes_a_sheet_can_not_be_hidden(cast):
    hero = cast.add(name="Brannoc")
    with pytest.raises(Refusal, match="only be public"):
        cast.do("damage", by=cast.alice, character=hero, points=1, visibility="private")


def test_no_entry_holds_an_alignment_total(cast):
    hero = cast.add(name="Brannoc")
    for law in (700, 41):
        cast.do("award-alignment", characters=[hero], law=law, reason="A deed")
    last = cast.log(cast.bob)[-1].body
    assert [(c.before, c.after, c.delta) for c in last.changes] == [(None, None, 41)]
    assert "741" not in last.text

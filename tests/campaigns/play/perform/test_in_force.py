"""After any chain of undos, every part of the site agrees on what is in force."""

import csv
from importlib import import_module
from io import BytesIO

import pytest
from django.apps import apps

from campaigns.archive.exporting import archive_chunks
from campaigns.archive.importing import import_archive
from campaigns.log.entry_html import render_entry
from campaigns.models import Undo
from campaigns.review.log.spreadsheet import log_csv
from rules.core.past import struck_out
from rules.errors import Refusal


@pytest.fixture
def hero(any_cast):
    return any_cast.add(name="Brannoc")


def undo(cast, seq, **more):
    return cast.do("undo", seq=seq, reason="A slip", **more).seq


def chain(cast, hero, undos):
    """An award of 10 gold, its undo, the undo of that, and so on."""
    seqs = [cast.do("award-gold", characters=[hero], gold=10).seq]
    for _ in range(undos):
        seqs.append(undo(cast, seqs[-1]))
    return seqs


def undone(cast, reader=None):
    return {seen.seq: seen.undone_by for seen in cast.log(reader) if seen.undone_by}


@pytest.mark.parametrize(
    ("undoes", "expected"),
    [
        ({2: 1}, {1: 2}),
        ({2: 1, 3: 2}, {2: 3}),
        ({2: 1, 3: 2, 4: 3}, {1: 2, 3: 4}),
        ({2: 1, 3: 2, 4: 1}, {1: 4, 2: 3}),
    ],
)
def test_what_is_struck_out(undoes, expected):
    assert struck_out(undoes) == expected


def test_an_entry_whose_undo_is_undone_is_in_force_and_can_be_undone_anew(any_cast, hero):
    cast = any_cast
    award, first, second = chain(cast, hero, 2)
    assert (undone(cast), cast.sheet(hero).gold) == ({first: second}, 10)
    shown = render_entry(cast.log()[award - 1], cast.gm, with_details=True)
    assert ("Undone" in shown, "entry-undo" in shown) == (False, True)
    rows = list(csv.DictReader(b"".join(log_csv(cast.gm)).decode("utf-8-sig").splitlines(keepends=True)))
    assert [row["Undone by"] for row in rows[award - 1 :]] == ["", str(second), ""]

    anew = undo(cast, award)
    assert (undone(cast), cast.sheet(hero).gold) == ({award: anew, first: second}, 0)
    cast.do("award-gold", characters=[hero], gold=50)
    with pytest.raises(Refusal, match=f"would undo entry {award}, which has already been undone"):
        undo(cast, second)

    arrived = import_archive(cast.outsider, BytesIO(b"".join(archive_chunks(cast.gm))))
    assert undone(cast, arrived) == {award: anew, first: second}


def test_a_third_undo_strikes_the_entry_out_again(any_cast, hero):
    award, first, second, third = chain(any_cast, hero, 3)
    assert (undone(any_cast), any_cast.sheet(hero).gold) == ({award: first, second: third}, 0)


def test_a_dependent_that_was_brought_back_is_named_as_itself(any_cast, hero):
    friend = any_cast.add(any_cast.bob, name="Ysolde")
    [award] = chain(any_cast, hero, 0)
    gift = any_cast.do("give-gold", character=hero, to=friend, gold=8).seq
    undo(any_cast, undo(any_cast, award, with_dependents=True))
    with pytest.raises(Refusal, match=f"with it. Entry {gift}: “Brannoc gives 8 gold to Ysolde.”$"):
        undo(any_cast, award)
    undo(any_cast, award, with_dependents=True)
    assert (any_cast.sheet(hero).gold, any_cast.sheet(friend).gold) == (0, 0)


def test_the_upgrade_drops_the_marks_that_outlasted_their_undos(any_cast, hero):
    back, gone = chain(any_cast, hero, 2), chain(any_cast, hero, 3)
    for seq, by_seq in (back[:2], gone[1:3]):
        Undo.objects.create(entry=any_cast.campaign.entries.get(seq=seq), by_seq=by_seq)
    import_module("campaigns.migrations.0003_in_force").drop_lapsed_undos(apps, None)
    assert undone(any_cast) == {back[1]: back[2], gone[0]: gone[1], gone[2]: gone[3]}


def told(cast, after):
    return [(seen.body.text, seen.body.amends) for seen in cast.log(cast.bob)[after:] if seen.body]


def test_the_table_is_told_when_a_revealed_roll_is_undone_or_brought_back(cast):
    roll = cast.do("roll", expression="1d20", visibility="gm", faces=[17])
    reveal = cast.do("reveal", seq=roll.seq)
    first = undo(cast, roll.seq)
    assert told(cast, reveal.seq) == [(f"morgan undoes entry {roll.seq}: “{roll.body.text}”", roll.seq)]

    undo(cast, first)
    assert [seen.body.undoes for seen in cast.log(cast.bob)[first + 1 :] if seen.body] == [first + 1]
    assert undone(cast, cast.bob) == {first + 1: first + 2}


def test_the_table_is_told_when_a_roll_that_was_revealed_while_undone_comes_back(cast):
    roll = cast.do("roll", expression="1d20", visibility="gm", faces=[17])
    first = undo(cast, roll.seq)
    reveal = cast.do("reveal", seq=roll.seq)
    undo(cast, first)
    assert told(cast, reveal.seq) == [(f"morgan brings back entry {roll.seq}: “{roll.body.text}”", roll.seq)]

"""Bleeding is a consequence of the turn, and rests on the blow that began it."""

from io import BytesIO

import pytest

from campaigns.archive.exporting import archive_chunks
from campaigns.archive.importing import import_archive
from campaigns.log.reading import entries_of, export_line
from campaigns.log.verify import Chain, ExportLine
from campaigns.play.scenes import scene_for
from campaigns.play.state import load_state
from rules.core.sheet import Status
from rules.errors import Refusal
from rules.games import GAMES
from tests.rules.elric.young_kingdoms import BEAST
from tests.rules.playing import ALICE, Playing
from tests.support.cast import Cast

FAILS, STABILIZES = 50, 5


@pytest.fixture
def cast(db):
    return Cast("elric")


@pytest.fixture
def hero(cast):
    """With 11 hit points, in a fight beside a friend who goes first."""
    cast.add(cast.bob, name="Moonglum")
    id = cast.add(name="Rackhir", life={"current": 11, "max": 11})
    cast.do("start-encounter", faces=[20, 1])
    return id


def undo(cast, entry, **inputs):
    return cast.do("undo", seq=entry.seq, reason="A slip", **inputs)


def new_round(cast, face=FAILS):
    """Returns the turn's entry, and that of the bleeding."""
    turn = cast.do("next-turn", faces=[face])
    return turn, next(seen for seen in cast.log() if seen.body.follows == turn.seq)


def undo_intro(cast, entry):
    return cast.campaign.game.actions["undo"].form(scene_for(cast.gm), {"seq": entry.seq}).intro


def test_a_death_by_bleeding_is_undone_alone(cast, hero):
    cast.do("damage", character=hero, points=20)
    turn, death = new_round(cast)
    assert (turn.body.text, turn.body.tags) == ("Round 2 begins. It is Moonglum's turn.", [])
    assert (death.body.text, death.body.tags) == ("Rackhir bleeds, down to -10. Rackhir is dead.", ["death"])
    cast.do("next-turn")
    cast.do("end-encounter")
    cast.do("start-encounter", faces=[10])
    table = cast.state().table

    undo(cast, death)
    assert (cast.sheet(hero).life, cast.sheet(hero).status, cast.state().table) == (-9, Status.DYING, table)


def test_the_bleeding_is_named_and_goes_with_the_blow_that_began_it(cast, hero):
    blow = cast.do("damage", character=hero, points=12)
    bled = [new_round(cast, face)[1] for face in (FAILS, FAILS, STABILIZES)]
    named = ".*".join(f"Entry {entry.seq}: “Rackhir" for entry in bled)
    with pytest.raises(Refusal, match=named):
        undo(cast, blow)

    undo(cast, blow, with_dependents=True)
    sheet = cast.sheet(hero)
    assert (sheet.life, sheet.stable, cast.state().table.encounter.round) == (11, False, 4)


@pytest.mark.parametrize(
    ("blows", "undone", "life"),
    [
        ((5, 8), 0, 3),  # without the scratch, the second blow would not have felled him
        ((1, 11), 0, 0),  # at 0 he is disabled, so neither round's bleeding happens
        ((1, 13), 0, -4),  # he falls either way: 11 - 13 - 2
        ((12, 3), 1, -3),  # he was dying already: 11 - 12 - 2
    ],
)
def test_bleeding_goes_only_if_it_would_not_have_happened(cast, hero, blows, undone, life):
    entries = [cast.do("damage", character=hero, points=points) for points in blows]
    new_round(cast), new_round(cast)
    undo(cast, entries[undone], with_dependents=True)
    assert cast.sheet(hero).life == life


def test_two_blows_undone_one_after_the_other_take_the_bleeding_with_the_second(cast, hero):
    first, second = (cast.do("damage", character=hero, points=points) for points in (3, 12))
    new_round(cast)
    undo(cast, first)
    assert cast.sheet(hero).life == -2
    undo(cast, second, with_dependents=True)
    assert cast.sheet(hero).life == 11


def test_a_roll_to_stabilize_outside_a_fight_goes_with_the_blow(cast):
    id = cast.add(name="Rackhir", life={"current": 11, "max": 11})
    blow = cast.do("damage", character=id, points=12)
    cast.do("stabilize", character=id, faces=[FAILS])
    undo(cast, blow, with_dependents=True)
    assert cast.sheet(id).life == 11


def test_a_turn_takes_its_bleeding_with_it_and_brings_it_back(cast, hero):
    cast.do("damage", character=hero, points=12)
    before = cast.state()
    turn, bled = new_round(cast)
    after = cast.state()
    assert f"goes too:\nEntry {bled.seq}: " in undo_intro(cast, turn)
    taken_back = undo(cast, turn)
    assert cast.state() == before
    undo(cast, taken_back)
    assert cast.state() == after


def test_bleeding_that_is_already_undone_is_not_undone_again_with_its_turn(cast, hero):
    cast.do("damage", character=hero, points=12)
    turn, bled = new_round(cast)
    undo(cast, bled)
    undo(cast, turn)
    assert (cast.sheet(hero).life, cast.state().table.encounter.round) == (-1, 1)


def test_a_demon_that_bleeds_to_death_offers_its_deed_and_keeps_its_numbers_secret(cast):
    cast.add(name="Rackhir")
    demon = cast.spawn(written=BEAST | {"name": "Imp", "nature": "demon", "hit_points": 1})
    cast.do("damage", character=demon, points=10)
    cast.do("start-encounter")
    _, death = new_round(cast)
    assert (death.body.text, death.body.changes) == ("Imp bleeds. Imp is dead.", [])
    assert cast.log(cast.alice)[-1].body is None
    assert [offer.deed for offer in cast.state().table.offers.values()] == ["killed_a_demon"]

    undo(cast, death)
    assert (cast.sheet(demon).life, cast.state().table.offers) == (-9, {})


def test_an_imported_campaign_knows_what_its_bleeding_followed_from(cast, hero):
    blow = cast.do("damage", character=hero, points=12)
    new_round(cast)
    gm = import_archive(cast.outsider, BytesIO(b"".join(archive_chunks(cast.gm))))
    cast.campaign = gm.campaign
    undo(cast, blow, by=gm, with_dependents=True)
    assert load_state(gm.campaign).sheets[hero].life == 11


def hide_a_dying_shade(table, **options):
    table.do("add-monsters", written=BEAST | {"name": "Shade", "hit_points": 1}, hidden=True, **options)


@pytest.mark.parametrize("faces", [None, [FAILS]])
def test_a_players_turn_ends_alike_with_and_without_a_hidden_monster_bleeding(faces):
    def read_by_players(*, haunted):
        table = Playing(GAMES["elric"], real_dice=True)
        table.add(name="Moonglum")
        fallen = table.add(name="Rackhir", life={"current": -1, "max": 11})
        table.do("start-encounter", faces=[20, 1])
        if haunted:
            hide_a_dying_shade(table, initiative=50)
            table.do("damage", character=list(table.sheets)[-1], points=2)
        table.log.clear()  # the same nonce for both
        drafts = table.do("next-turn", by=ALICE, faces=faces, typed=bool(faces))
        assert [step.by for step in drafts[0].steps] == [fallen]
        assert any(draft.dice for draft in drafts) == haunted
        return table.dice.drawn, drafts[0], [draft for draft in drafts if draft.visibility == "public"]

    assert read_by_players(haunted=True) == read_by_players(haunted=False)


@pytest.mark.parametrize("faces", [None, [FAILS, FAILS, STABILIZES]])
def test_each_hidden_monsters_die_is_in_its_own_entry_and_verifies(cast, hero, faces):
    hide_a_dying_shade(cast, count=2, initiative=-5)
    for sheet in cast.state().sheets.values():
        if sheet.name != "Moonglum":
            cast.do("damage", character=sheet.id, points=sheet.life + 1)
    turn = cast.do("next-turn", faces=faces)
    unseen = [seen.body for seen in cast.log() if seen.body.follows == turn.seq and seen.body.dice]
    assert (turn.body.visibility, len(turn.body.dice)) == ("public", 1)
    assert [(body.visibility, len(body.dice), len(body.steps)) for body in unseen] == [("gm", 1, 1)] * 2
    if faces:
        assert [body.dice[0].face for body in unseen] == [FAILS, STABILIZES]
    chain = Chain()
    for entry in entries_of(cast.gm).order_by("seq"):
        chain.add(ExportLine(**export_line(cast.gm, entry)))
    assert chain.typed == (5 if faces else 2)


def test_an_undo_of_several_entries_shows_the_net_change_and_answers_for_the_one_named(cast, hero):
    blow = cast.do("damage", character=hero, points=12)
    new_round(cast), new_round(cast)
    intro = undo_intro(cast, blow)
    assert [line for line in intro.splitlines() if "→" in line] == ["Rackhir: hit points -3 → 11 (+14)"]
    first, again = (undo(cast, blow, with_dependents=True, token="once") for _ in range(2))
    assert (first.body.undoes, again.seq) == (blow.seq, first.seq)


def test_an_undo_of_an_undo_says_what_stands(cast, hero):
    blow = cast.do("damage", character=hero, points=2)
    back = undo(cast, undo(cast, blow))
    assert back.body.text == f"morgan brings back entry {blow.seq} (A slip): “{blow.body.text}”"
    assert undo(cast, back).body.text == f"morgan undoes entry {blow.seq} (A slip): “{blow.body.text}”"

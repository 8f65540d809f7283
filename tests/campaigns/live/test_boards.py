"""Open table pages are sent the parts of their board that have changed, and nothing else."""

import random
from contextlib import suppress

import pytest

from campaigns.live import boards
from campaigns.log.export import last_seq
from campaigns.play.scenes import scene_for
from campaigns.play.table.board import draw_board
from characters.notes import save_notes
from rules.errors import Refusal
from tests.rules.random_play import RandomPlay
from tests.support.open_board import OpenBoard, deliver
from tests.support.world import World

MOVES = 40


@pytest.fixture
def world(db):
    return World()


def sent(page):
    """The ids of the parts that the page has been sent since this was last asked."""
    ids = {id for patch in page.patches for id in patch}
    page.patches.clear()
    return ids


@pytest.mark.parametrize("system", ["elric", pytest.param("iridium", marks=pytest.mark.slow)])
def test_after_any_action_a_patched_board_equals_a_fresh_one(db, seeded, settings, system):
    settings.ACTIONS_PER_MINUTE = 10_000
    world = World(system)
    members = {str(member.key): member for member in (world.gm, world.alice, world.bob)}
    actors = [member.actor for member in members.values()]
    moves = RandomPlay(random.Random(1), lambda actor: scene_for(members[actor.id]), actors)
    readers = [(world.gm, ""), (world.alice, ""), (world.bob, world.ash), (world.spectator, "")]
    pages = [OpenBoard(world, member, sheet) for member, sheet in readers]
    made = 0
    while made < MOVES:
        actor, action, inputs, visibility = moves.next(last_seq(world.gm))
        with suppress(Refusal):
            world.do(action, by=members[actor.id], visibility=visibility, token=f"move {made}", **inputs)
            made += 1
            deliver(pages)
            for page, (member, sheet) in zip(pages, readers, strict=True):
                assert page.html == draw_board(member, scene_for(member), sheet).html(), (action, member)
    assert all(page.patches for page in pages)
    assert pages[1].html == pages[1].fresh()


def test_damage_sends_each_reader_only_what_shows_it(world):
    pages = gm, alice, bob = [OpenBoard(world, member) for member in (world.gm, world.alice, world.bob)]
    world.do("damage", character=world.ash, points=3)
    deliver(pages)
    everyones = {f"card-{world.ash}", f"seat-{world.ash}"}
    assert [sent(gm), sent(bob), sent(alice)] == [everyones, everyones, {*everyones, "section-life"}]
    assert all(page.html == page.fresh() for page in pages)


def test_a_hidden_change_sends_a_player_nothing(world):
    gm, bob, *others = pages = [
        OpenBoard(world, m) for m in (world.gm, world.bob, world.alice, world.spectator)
    ]
    others.append(OpenBoard(world, world.alice, world.birch))
    pages.append(others[-1])

    lurker = world.spawn(written={"name": "Lurker", "life": "50"}, hidden=True)
    deliver(pages)
    assert f"seat-{lurker}" in sent(gm)
    for action, inputs in (
        ("damage", {"character": lurker, "points": 30}),
        ("add-condition", {"character": lurker, "condition": "Prone"}),
        ("move-combatant", {"character": lurker, "direction": "first"}),
        ("note", {"text": "Soon", "visibility": "gm"}),
        (
            "award-alignment",
            {"characters": [world.birch], "law": 3, "reason": "Oath", "visibility": "private"},
        ),
    ):
        world.do(action, **inputs)
        deliver(pages)
    assert sent(gm)
    assert sent(bob) == {"section-alignment"}
    assert [page.patches for page in others] == [[], [], []]


def test_an_owners_drawing_is_not_taken_for_any_player_who_is_drawn_later(world):
    readers = (world.alice, world.bob, world.alice, world.bob)
    pages = [OpenBoard(world, member, world.birch) for member in readers]
    for points in (731_904, 862_015):
        world.do("edit", character=world.birch, values={"alignment/points/law": points}, reason="From paper")
        deliver(pages)
        assert [str(points) in page.html for page in pages] == [False, True, False, True]
    assert all(page.html == page.fresh() for page in pages)


def test_players_who_share_drawings_keep_their_own_secrets(world):
    save_notes(world.bob, world.birch, "xbobdiary")
    readers = (world.bob, world.alice, world.gm, world.spectator)
    pages = [OpenBoard(world, member, world.birch) for member in readers]
    world.do("edit", character=world.birch, values={"alignment/points/law": 731_904}, reason="From paper")
    deliver(pages)
    assert ["731904" in page.html for page in pages] == [True, False, True, False]
    assert ["xbobdiary" in page.html for page in pages] == [True, False, False, False]
    assert all(page.html == page.fresh() for page in pages)


def test_a_page_that_comes_back_is_sent_what_it_missed(world):
    page = OpenBoard(world, world.bob)
    assert page.patches == []
    world.do("damage", character=world.ash, points=3)
    page.connect()
    assert sent(page) == {f"card-{world.ash}", f"seat-{world.ash}"}
    assert page.html == page.fresh()


def test_another_worker_can_take_a_page_over(world):
    page = OpenBoard(world, world.bob)
    boards._last.clear()
    page.connect()
    assert page.patches == []

    world.do("damage", character=world.ash, points=3)
    boards._last.clear()
    page.connect()
    assert "board" in sent(page)
    assert page.html == page.fresh()


def test_a_page_that_has_lost_its_board_is_sent_all_of_it(world):
    page = OpenBoard(world, world.alice)
    page.html = '<div id="board"></div>'
    page.connect(board="")
    assert page.html == page.fresh()


def test_a_page_goes_on_when_its_sheet_is_gone(world):
    page = OpenBoard(world, world.gm, world.orc)
    assert f'id="sheet-{world.orc}"' in page.html
    world.do("remove-combatant", character=world.orc)
    deliver([page])
    assert page.html == OpenBoard(world, world.gm).html


def test_a_stream_cant_name_its_way_to_a_monsters_sheet(world):
    page = OpenBoard(world, world.alice)
    page.connect(board="", sheet=world.orc)
    assert "board" in sent(page)
    assert page.html == page.fresh()


def test_a_board_at_rest_gives_up_its_drawing_and_still_follows(world, monkeypatch):
    page = OpenBoard(world, world.bob)
    assert page.reader.board.drawing is None
    world.do("damage", character=world.ash, points=3)
    deliver([page])
    assert page.reader.board.rested().drawing
    monkeypatch.setattr(boards, "REST_SECONDS", -1)
    page.reader.board = page.reader.board.rested()
    assert page.reader.board.drawing is None

    sent(page)
    world.do("heal", character=world.ash, points=1)
    deliver([page])
    assert sent(page) == {f"card-{world.ash}", f"seat-{world.ash}"}


def test_a_combatants_moves_are_fetched_by_those_who_play_it(world):
    def moves(member, id):
        browser = OpenBoard(world, member).browser
        return browser.client.get(browser.url("character-moves", id)).text

    assert "Attack Orc" in moves(world.alice, world.ash)
    assert "Attack Ash" in moves(world.gm, world.orc)
    assert "<button" not in moves(world.bob, world.ash) + moves(world.alice, world.orc)


def test_the_gms_people_and_prepared_encounters_are_fetched_and_not_on_the_board(world):
    gm = OpenBoard(world, world.gm)
    world.do("quick-character", name="Vane the Grim", person=True)
    world.do("prepare-encounter", name="Ford ambush", creatures=[{"creature": "Goblin"}])
    deliver([gm])
    assert sent(gm) == {"prepared", "fight"}
    assert "Vane the Grim" not in gm.html
    assert "Ford ambush" not in gm.html
    assert "Vane the Grim" in gm.browser.client.get(gm.browser.url("table-people")).text
    assert "Ford ambush" in gm.browser.client.get(gm.browser.url("table-prepared")).text


def test_with_no_stream_to_hold_a_page_is_patched_as_it_polls(world):
    """As under `manage.py runserver`."""
    page = OpenBoard(world, world.bob)
    world.do("damage", character=world.ash, points=3)
    for expected in ({f"card-{world.ash}", f"seat-{world.ash}"}, set()):
        page.take(page.browser.client.get(page.browser.url("stream"), page.cursor).content)
        assert sent(page) == expected
    assert page.html == page.fresh()

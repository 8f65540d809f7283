"""Characters typed in, approved, retired, handed on and brought from elsewhere."""

import pytest

from rules.core.sheet import Stage
from rules.core.table import Visibility
from rules.errors import Forbidden
from rules.shared.roster.travel import definitions_for
from tests.rules.playing import ALICE, BOB
from tests.rules.remembering import Remembering
from tests.rules.shared.helpers import monster, public, refused


def made(drafts):
    return drafts[0].result["character"]


def file_of(table, id):
    return {"sheet": table.sheets[id].tree(), "definitions": definitions_for(table.sheets[id], table.table)}


def test_a_players_paper_character_does_nothing_until_approved(table, brom):
    ayla = made(table.do("enter-character", by=ALICE, sheet={"name": "Ayla", "gold": 1000}))
    moves = {"give-gold": {"to": brom, "gold": 1}, "buy": {"item": "Dagger"}, "roll": {"expression": "d6"}}
    for action, inputs in moves.items():
        with refused(table, "Ayla is waiting for the GM's approval."):
            table.do(action, by=ALICE, character=ayla, **inputs)
    approve = table.waiting("your approval")[0].buttons[0]
    with refused(table, "Only a GM", kind=Forbidden):
        table.press(approve, by=ALICE)
    table.press(approve)
    assert (table.sheets[ayla].stage, table.sheets[ayla].owner) == (Stage.ACTIVE, ALICE.id)


def test_only_a_gm_enters_a_character_for_someone_else(table):
    brom = made(table.do("enter-character", sheet={"name": "Brom"}, owner=" BOB "))
    assert (table.sheets[brom].stage, table.sheets[brom].owner) == (Stage.ACTIVE, BOB.id)
    with refused(table, "Only a GM", "owner", Forbidden):
        table.do("enter-character", by=ALICE, sheet={"name": "Brom"}, owner="Bob")
    with refused(table, "no such player", "owner"):
        table.do("enter-character", sheet={"name": "Brom"}, owner="Olive")


def test_alignment_totals_from_paper_or_a_file_go_in_a_private_entry(table):
    typed = table.do(
        "enter-character", owner="Alice", sheet={"name": "Ayla", "alignment_points": {"law": 4321}}
    )
    for drafts in (typed, table.do("import-character", by=ALICE, **file_of(table, made(typed)))):
        assert "4321" not in public(drafts)
        assert "Champion" not in public(drafts)
        assert (drafts[1].visibility, drafts[1].audience) == (Visibility.PRIVATE, {ALICE.id})


@pytest.mark.parametrize("name", ["Źdźbło 龍", "O'Brien <b>", "=1+1", "@everyone"])
def test_a_name_stays_as_it_was_typed(table, name):
    first = made(table.do("enter-character", sheet={"name": name}))
    copy = made(table.do("import-character", **file_of(table, first)))
    assert table.sheets[copy].name == name


def test_a_player_cannot_be_rid_of_a_character_to_roll_another(table, ayla):
    unfinished = made(table.do("start-character", by=ALICE, name="Second"))
    for action, character in (("retire", ayla), ("discard", unfinished)):
        with refused(table, "Only a GM", kind=Forbidden):
            table.do(action, by=ALICE, character=character)
    with refused(table, "Finish Second first"):
        table.do("quick-character", by=ALICE, name="Third")
    table.do("discard", character=unfinished)
    table.do("move-away", by=ALICE, character=ayla)
    third = made(table.do("quick-character", by=ALICE, name="Third"))
    assert table.sheets[third].stage == Stage.PENDING


def test_dying_is_no_way_to_roll_another(table, ayla):
    table.do("damage", by=ALICE, character=ayla, points=1000)
    second = made(table.do("quick-character", by=ALICE, name="Second"))
    assert table.sheets[second].stage == Stage.PENDING


def test_a_retired_character_rests_until_brought_back(table, ayla):
    table.do("retire", character=ayla)
    with refused(table, "Ayla has retired."):
        table.do("damage", by=ALICE, character=ayla, points=1)
    table.do("unretire", character=ayla)
    table.do("start-encounter")
    for action in ("retire", "move-away"):
        with refused(table, "encounter", "character"):
            table.do(action, character=ayla)


def test_a_character_in_play_cannot_be_discarded(table, ayla):
    with refused(table, "Ayla is already in play."):
        table.do("discard", character=ayla)


def test_a_reassigned_character_answers_to_its_new_player(table, ayla):
    table.do("reassign", character=ayla, owner="bob")
    table.do("damage", by=BOB, character=ayla, points=1)
    with refused(table, "Ayla is not your character", kind=Forbidden):
        table.do("damage", by=ALICE, character=ayla, points=1)
    orc = monster(table)
    with refused(table, "Orc is a monster"):
        table.do("reassign", character=orc, owner="bob")


def test_one_file_imported_twice_makes_two_characters(table, ayla):
    first, second = (made(table.do("import-character", **file_of(table, ayla))) for _ in range(2))
    table.do("damage", character=first, points=3)
    assert [table.sheets[id].life for id in (ayla, first, second)] == [12, 9, 12]


def test_a_players_file_changes_the_shop_only_once_approved_and_never_a_known_item(table, ayla):
    for name in ("Moonwine", "Dagger"):
        table.do("set-ware", ware={"name": name, "price": 5000})
        table.do("grant-item", character=ayla, item=name)
    elsewhere = Remembering(table.game)
    arrived = made(elsewhere.do("import-character", by=BOB, **file_of(table, ayla)))
    assert (elsewhere.table.wares, elsewhere.sheets[arrived].owner) == ({}, BOB.id)
    (item,) = elsewhere.waiting("New to this campaign: Moonwine.")
    elsewhere.press(item.buttons[0])
    assert list(elsewhere.table.wares) == ["moonwine"]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"monster": True}, "Only a player's finished character"),
        ({"stage": "creating"}, "Only a player's finished character"),
        ({"life": 13}, "can't pass its maximum"),
        ({"scores": {}}, "Ayla's sheet has no"),
        ({"items": {"rope": {"name": "Crown"}}}, "must have the key “crown”"),
        ({"effects": {"cursed": {"name": "Prone"}}}, "must have the key “prone”"),
        ({"description": {"a\x00b": "x"}}, "control character"),
    ],
)
def test_a_file_that_no_play_could_have_made_is_refused(table, ayla, change, words):
    with refused(table, words):
        table.do("import-character", by=ALICE, sheet=table.sheets[ayla].tree() | change)

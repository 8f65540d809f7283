"""The GM's people: monsters with full sheets."""

import pytest

from rules.core.sheet import Stage
from rules.core.table import Visibility
from rules.errors import Forbidden
from rules.shared.encounter import turns
from tests.rules.playing import ALICE
from tests.rules.shared.helpers import monster, person, public, refused


def readers(drafts):
    return {draft.visibility for draft in drafts}


def test_every_way_of_making_one_is_for_gms_only(table, ayla):
    made = [
        table.do("start-character", name="Una", person=True),
        table.do("start-character", name="Vic", person=True),
        table.do("quick-character", name="Wren", person=True),
        table.do("enter-character", sheet={"name": "Yew"}, person=True),
        table.do("import-character", sheet=table[ayla].tree(), person=True),
    ]
    sheets = [table[drafts[0].result["character"]] for drafts in made]
    assert readers(table.log) == {Visibility.GM}
    assert {(sheet.is_person, sheet.hidden, sheet.owner) for sheet in sheets} == {(True, True, None)}
    assert [sheet.stage for sheet in sheets] == [Stage.CREATING] * 2 + [Stage.ACTIVE] * 3
    assert ([sheet.id for sheet in table.scene().party()], table.scene().monsters()) == ([ayla], [])
    with pytest.raises(Forbidden):
        table.do("quick-character", by=ALICE, name="Spy", person=True)


def test_one_has_a_characters_sections_and_gets_no_award(table, ayla):
    vane = person(table)
    keys = [[section.key for section in table.game.sections(table.scene(), table[id])] for id in (vane, ayla)]
    assert keys[0] == keys[1]
    with refused(table, "Choose players' characters"):
        table.do("award-experience", characters=[vane], points=5)


def test_in_plain_sight_their_speech_is_public_and_their_paperwork_is_not(table):
    vane = person(table, gold=500)
    table.do("show-combatant", character=vane)
    assert "Vane (Morgan): Kneel" in public(table.do("note", character=vane, text="Kneel"))
    paperwork = [
        *table.do("buy", character=vane, item="Dagger"),
        *table.do("equip", character=vane, item="Dagger"),
        *table.do("spend-gold", character=vane, gold=1),
        *table.do("grant-item", character=vane, item="Wand", looks_like="Stick"),
        *table.do("describe", character=vane, description={"appearance": "A mask"}),
    ]
    assert readers(paperwork) == {Visibility.GM}


@pytest.mark.parametrize("leaving", ["end-encounter", "remove-combatant"])
def test_after_a_fight_they_go_off_stage_with_their_wounds(table, ayla, leaving):
    vane = person(table)
    table.do("add-person", character=vane, initiative=900)
    table.do("start-encounter")
    table.do("damage", character=vane, points=3)
    seq = len(table.past) + 1
    drafts = table.do(leaving, **({"character": vane} if leaving == "remove-combatant" else {}))
    assert (table[vane].off_stage, table[vane].life, drafts[0].visibility) == (True, 27, Visibility.PUBLIC)
    if leaving == "remove-combatant":
        assert drafts[0].text == "Vane leaves the encounter. It is Ayla's turn."
    table.do("undo", seq=seq, reason="Slip")
    assert turns.whose_turn(table.scene(ALICE)).id == vane


def test_a_prepared_encounter_brings_those_who_can_still_come(table, ayla):
    vane, wren, yew = (person(table, name) for name in ("Vane", "Wren", "Yew"))
    people = [{"character": vane}, {"character": wren, "hidden": True}, {"character": yew}]
    table.do("prepare-encounter", name="Hall", people=people)
    table.do("delete-person", character=yew)
    lineup, left_out, difficulty = table.preview("start-prepared", name="Hall")
    assert (lineup, left_out[:15]) == ("Vane; Wren (hidden)", "It leaves out 1")
    assert difficulty.startswith("1 character against 2 monsters.")
    assert "Played" in table.preview("start-prepared", name="Hall", try_out=True)[3]
    assert "Wren" not in public(table.do("start-prepared", name="Hall"))
    assert {sheet.id for sheet in turns.turn_order(table.scene(ALICE))} == {ayla, vane}


def test_off_stage_their_effects_run_out_unheard(table):
    vane = person(table)
    table.do("add-condition", character=vane, condition="Blessed", rounds=3)
    assert "Vane" not in public(table.do("advance-clock", hours=1))
    assert table[vane].effects == {}


def test_prepared_armor_stays_secret_and_still_stops_a_players_blow(iridium):
    iridium.do("set-ware", like="Leather", ware={"name": "Moonmail", "price": None, "points": 50})
    vane = person(iridium)
    iridium.do("grant-item", character=vane, item="Moonmail")
    iridium.do("equip", character=vane, item="Moonmail")
    iridium.do("add-person", character=vane)
    # A hit, the armor breached, and a damage die.
    iridium.do("set-block", character=vane, blocks=False)
    drafts = iridium.do("attack", by=ALICE, character=iridium.ayla, target=vane, faces=[1, 1, 2])
    assert (iridium[vane].life, "Moonmail" in public(drafts)) == (30, False)
    assert iridium[vane].items["moonmail"].wear == drafts[0].result["damage"] > 0
    assert iridium.scene(ALICE).as_known().table.wares == {}
    iridium.do("give", character=vane, item="Moonmail", to=iridium.ayla)
    assert list(iridium.scene(ALICE).as_known().table.wares) == ["moonmail"]


def test_a_spell_of_theirs_is_only_prepared(iridium):
    vane = person(iridium, occupation="pyromancer", skills=[{"name": "Magic Use", "percent": 30}])
    iridium.do("propose-spell", character=vane, spell="Pyre", effect="It burns.")
    assert readers(iridium.do("rate-spell", spell="Pyre", difficulty="easy")) == {Visibility.GM}
    assert iridium.scene(ALICE).as_known().table.spells == {}


def test_a_sorcerer_pays_for_a_spell_and_the_table_hears_no_price(elric):
    vane = person(elric, abilities={"intelligence": 18, "power": 18}, spells=["Magic Missile"])
    elric.do("add-person", character=vane)
    drafts = elric.do("cast", character=vane, spell="Magic Missile", target=elric.ayla)
    assert elric[vane].magic == 18 - 1
    assert drafts[0].text.startswith("Vane casts Magic Missile on Ayla. ")


def test_a_sorcerers_luck_roll_does_not_tell_their_power(elric):
    call = "Grome's Call to the Dead"
    vane = person(elric, abilities={"intelligence": 18, "power": 19}, spells=[call])
    elric.do("add-person", character=vane)
    told, behind = elric.do("cast", character=vane, spell=call, faces=[99])
    assert [draft.steps[0].target for draft in (told, behind)] == [None, 19 * 5]


def test_a_hazard_lists_people_apart_from_monsters(table):
    person(table)
    monster(table)
    form = table.game.actions["hazard"].form(table.scene(), {})
    assert [(choice.group, choice.label) for choice in form.choices["targets"]] == [
        ("Monsters", "Orc"),
        ("Your people", "Vane (hidden)"),
    ]

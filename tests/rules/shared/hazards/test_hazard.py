"""Hazards, with every figure worked by hand."""

import pytest

from rules.core.sheet import Status
from rules.core.table import Visibility
from tests.rules.playing import ALICE, BOB, GM
from tests.rules.shared.helpers import kill, monster, public, refused

FIRE = "2d6 fire, Reflex 15 for half"


def lives(table):
    return [table[id].life for id in (table.ayla, table.brom, table.ogre)]


def test_damage_is_rolled_once_and_then_each_save_in_the_order_given(elric):
    first, _ = elric.do(
        "hazard",
        targets=[elric.ogre, elric.ayla, elric.brom],
        dice="2d6",
        reason="A fire trap",
        save="reflex",
        dc=15,
        on_save="half",
        energy="fire",
        faces=[5, 6, 11, 10, 13],  # 11 damage; saves of 15, 15 and 14
    )
    assert lives(elric) == [25, 19, 35]
    assert first.text == (
        "A fire trap: 11 fire damage, Reflex DC 15 for half. "
        "Ogre saves. Ayla saves and takes 5. Brom fails and takes 11."
    )
    assert first.result["targets"] == [
        {"character": elric.ogre, "saved": True},
        {"character": elric.ayla, "saved": True, "damage": 5},
        {"character": elric.brom, "saved": False, "damage": 11},
    ]


def test_a_save_may_avoid_it_all_and_naturals_count(elric):
    elric.do("hazard", targets=[elric.brom], dice="9, Reflex 40 negates", faces=[20])
    elric.do("hazard", targets=[elric.ayla], dice="9, Reflex 2 negates", faces=[1])
    assert lives(elric) == [21, 30, 40]


def test_with_no_save_everyone_takes_it_all_once(table, ayla, brom):
    [entry] = table.do("hazard", targets=[ayla, brom, ayla], dice="1d6 falling", faces=[4])
    assert entry.text == "4 falling damage. Ayla takes 4. Brom takes 4."
    assert (table[ayla].life, table[brom].life) == (8, 8)


def test_in_iridium_the_save_is_an_attribute_and_a_monster_has_50(iridium):
    targets = [iridium.ayla, iridium.brom, iridium.ogre]
    iridium.do("hazard", targets=targets, dice="1d8", attribute="agility", faces=[7, 59, 30, 49])
    assert lives(iridium) == [27, 23, 37]
    iridium.do("hazard", targets=targets, dice="4 cold, Agility -10 negates", faces=[50, 19, 40])
    assert lives(iridium) == [23, 23, 33]


def test_the_unconscious_save_in_elric_but_not_in_iridium(elric, iridium):
    for table in (elric, iridium):
        table.do("damage", character=table.ayla, points=31)
    elric.do("hazard", targets=[elric.ayla], dice="4, Reflex 15", faces=[20])
    [entry] = iridium.do("hazard", targets=[iridium.ayla], dice="4, Agility", faces=[])
    assert elric[elric.ayla].life == -3
    assert entry.text == "4 damage, Agility for half. Ayla gets no save and takes 4. Ayla is dead."


def test_massive_damage_is_rolled_after_every_save_and_dying_follows(elric):
    elric.do("edit", character=elric.ayla, values={"life_max": 90, "life": 90}, reason="Tough")
    # Ayla fails, Brom saves and takes 31, and then Ayla's Fortitude comes to 14.
    elric.do("hazard", targets=[elric.ayla, elric.brom], dice="63, Reflex 15", faces=[2, 14, 14])
    assert (elric[elric.ayla].life, elric[elric.ayla].status) == (27, Status.DEAD)
    assert (elric[elric.brom].life, elric[elric.brom].status) == (-1, Status.DYING)


def test_a_condition_falls_on_those_who_fail_and_one_undo_takes_it_all_back(elric):
    before, seq = (elric.sheets, elric.table), len(elric.past) + 1
    targets = [elric.ayla, elric.brom, elric.ogre]
    elric.do("hazard", targets=targets, dice=FIRE, condition="Singed", rounds=3, faces=[1, 1, 19, 2, 2])
    assert [[(e.name, e.rounds) for e in elric[id].effects.values()] for id in targets] == [
        [],
        [("Singed", 3)],
        [("Singed", 3)],
    ]
    elric.do("undo", seq=seq, reason="Slip")
    assert (elric.sheets, elric.table) == before


def test_resistance_comes_off_after_the_save_and_a_monsters_stays_secret(elric, monkeypatch):
    def resisted(self, sheet, points, energy, area=False):
        return max(0, points - 5) if energy == "fire" else points

    monkeypatch.setattr(type(elric.game), "resisted", resisted)
    drafts = elric.do("hazard", targets=[elric.ayla, elric.ogre], dice="24 Fire, Reflex 15", faces=[19, 2])
    assert lives(elric) == [23, 30, 21]
    assert drafts[0].text.endswith("Ayla saves and takes 7. Ogre fails.")
    assert "Ogre takes" not in public(drafts)
    assert drafts[1].steps[-1].text == "Ogre takes 19, after resistance to the 24."


def test_the_preview_says_how_it_was_read_and_gives_the_odds(elric):
    assert elric.preview("hazard", targets=[elric.ayla, elric.ogre], dice="6d6 lightning ref 15") == [
        "6d6 electricity damage, Reflex DC 15 for half.",
        "Chance to save: Ayla 55%, Ogre 50%.",
    ]


def test_the_latest_five_hazards_are_offered_again(table, ayla):
    for points in (1, 2, 3, 4, 5, 6, 4):
        table.do("hazard", targets=[ayla], dice=f"{points} - {points}", reason="Dust")
    [section] = [s for s in table.game.gm_sections(table.scene()) if s.key == "many"]
    again = [button.label for button in section.buttons if button.label.startswith("Again")]
    assert again == [f"Again: Dust, {points} - {points}" for points in (4, 6, 5, 3, 2)]


@pytest.mark.parametrize(
    ("inputs", "words", "field"),
    [
        (
            {"save": "luck", "dc": 9},
            "There is no save called “luck”. Choose Fortitude, Reflex or Will.",
            "save",
        ),
        ({"save": "will"}, "Give the DC of the Will save.", "dc"),
        ({"dc": 12}, "Name the save too", "dice"),
        ({"dice": FIRE, "dc": 12}, "This is given twice, as 12 and as 15.", "dc"),
        ({"dice": FIRE, "save": "will"}, "as Will and as Reflex", "save"),
        ({"rounds": 2}, "Name the condition", "condition"),
        ({"dice": "101d6"}, "The limit here is 100 dice.", "dice"),
        ({"dice": "10001"}, "the limit of 10,000 points", "dice"),
        ({"dice": "1d6, Will 5000"}, "The most allowed is 1,000.", "dice"),
        ({"dice": "Will 12"}, "Begin with the damage", "dice"),
        ({"dice": "1d6 fire and cold"}, "“cold” is neither a standard condition", "dice"),
        ({"targets": [str(n) for n in range(51)]}, "at most 50 targets", "targets"),
        ({"targets": ["nobody"]}, "no such character", "targets"),
    ],
)
def test_refusals_come_before_any_die(elric, inputs, words, field):
    with refused(elric, words, field):
        elric.do("hazard", **{"targets": [elric.ayla], "dice": "2d6", **inputs})


def test_a_save_in_iridium_has_no_dc(iridium):
    with refused(iridium, "has no DC. Give a modifier with its sign, such as Agility -10.", "dice"):
        iridium.do("hazard", targets=[iridium.ayla], dice="2d6, Agility 15")


def test_the_dead_the_overloaded_and_a_player_are_refused(table, ayla, brom):
    with refused(table, "Only a GM"):
        table.do("hazard", by=ALICE, targets=[brom], dice="1d6")
    for number in range(20):
        table.do("add-condition", character=ayla, condition=f"Curse {number}")
    with refused(table, "Ayla has 20 effects", "targets"):
        table.do("hazard", targets=[ayla], dice="1d6", condition="Singed")
    kill(table, brom)
    with refused(table, "Brom is dead.", "targets"):
        table.do("hazard", targets=[ayla, brom], dice="1d6")


def a_save(table):
    return table.game.hazard_example.replace("6d6", "1d6").replace("3d6", "1d6")


@pytest.mark.parametrize("seed", range(5))
def test_a_hidden_target_changes_nothing_that_players_read(table, ayla, brom, seed):
    lurker = monster(table, "Lurker", hidden=True)
    table.log += [None] * seed  # the log's length seeds the dice
    start = table.sheets, table.table, list(table.log)
    drafts = table.do("hazard", targets=[ayla, lurker, brom], dice=a_save(table), condition="Singed")
    dice = table.dice.drawn
    assert drafts[-1].visibility == Visibility.GM
    assert drafts[-1].text.startswith(("Lurker saves", "Lurker fails"))
    assert len(drafts[-1].dice) == 1

    table.sheets, table.table, table.log = start
    twin = table.do("hazard", targets=[ayla, brom], dice=a_save(table), condition="Singed")
    assert (public(drafts), dice) == (public(twin), table.dice.drawn)


def test_a_hidden_target_takes_its_real_die_in_order_and_is_undone_with_the_rest(elric):
    elric.do("hide-combatant", character=elric.ogre)
    seq = len(elric.past) + 1
    elric.do("hazard", targets=[elric.ogre, elric.ayla], dice=FIRE, faces=[3, 4, 2, 19], typed=True)
    assert lives(elric) == [27, 30, 33]
    elric.do("undo", seq=seq, reason="Slip")
    assert lives(elric) == [30, 30, 40]


def test_a_hazard_on_the_hidden_alone_is_for_gms_and_is_not_remembered(table):
    drafts = table.do("hazard", targets=[monster(table, hidden=True)], dice="1d6")
    assert [draft.visibility for draft in drafts] == [Visibility.GM]
    assert table.table.recent_hazards == ()


@pytest.fixture
def waiting(elric):
    """7 damage, against which the Ogre has failed. Returns the hazard's entry number."""
    elric.do("set-house-rules", real_dice=True)
    seq = len(elric.past) + 1
    elric.do("hazard", targets=[elric.ayla, elric.brom, elric.ogre], dice=FIRE, faces=[3, 4, 2])
    return seq


def save(table, name, by, face):
    [item] = table.waiting(f"{name} must save")
    return table.press(item.buttons[0], by=by, faces=[face], typed=True)


def test_players_on_real_dice_roll_their_own_saves(elric, waiting):
    assert elric.past[waiting - 1].text.endswith("Ogre fails. Ayla and Brom have yet to save.")
    assert lives(elric) == [30, 30, 33]
    [entry] = save(elric, "Ayla", ALICE, 10)
    save(elric, "Brom", BOB, 13)
    assert entry.text == "7 fire damage, Reflex DC 15 for half. Ayla saves and takes 3."
    assert (lives(elric), elric.waiting("must save")) == ([27, 23, 33], [])


def test_one_undo_takes_back_the_saves_that_were_made_and_those_that_wait(elric, waiting):
    save(elric, "Ayla", ALICE, 1)
    elric.do("damage", character=elric.ayla, points=2)
    undo = len(elric.past) + 1
    elric.do("undo", seq=waiting, reason="Slip")
    assert (lives(elric), elric.waiting("must save")) == ([28, 30, 40], [])

    elric.do("undo", seq=undo, reason="It stands")
    save(elric, "Brom", BOB, 1)
    assert lives(elric) == [21, 23, 33]
    elric.do("undo", seq=waiting, reason="Slip after all")
    assert lives(elric) == [28, 30, 40]


def test_a_save_that_is_undone_alone_waits_again(elric, waiting):
    seq = len(elric.past) + 1
    save(elric, "Ayla", ALICE, 1)
    elric.do("undo", seq=seq, reason="Misread")
    save(elric, "Ayla", ALICE, 19)
    assert lives(elric) == [27, 30, 33]
    elric.do("undo", seq=waiting, reason="Slip")
    assert lives(elric) == [30, 30, 40]


def test_a_save_is_rolled_once_by_its_own_player_or_dismissed(elric, waiting):
    roll, dismiss = elric.waiting("Ayla must save")[0].buttons
    with refused(elric, "Ayla is not your character."):
        elric.press(roll, by=BOB)
    with refused(elric, "That save is another character's."):
        elric.do("roll-save", by=BOB, character=elric.brom, due=roll.inputs["due"])
    elric.press(dismiss, by=GM)
    with refused(elric, "already been rolled or dismissed"):
        elric.press(roll, by=ALICE)
    assert lives(elric) == [30, 30, 33]


def test_a_gm_who_types_the_dice_types_them_all_unless_players_are_to_roll(elric):
    elric.do("set-house-rules", real_dice=True)
    elric.do("hazard", targets=[elric.ayla], dice=FIRE, faces=[1, 1, 2], typed=True)
    elric.do("hazard", targets=[elric.brom], dice=FIRE, faces=[1, 1], typed=True, players_roll=True)
    assert (lives(elric), len(elric.waiting("must save"))) == ([28, 30, 40], 1)


def test_a_standard_condition_in_the_line_needs_no_damage_and_changes_the_next_save(elric):
    line = "Reflex DC 15 or be shaken for 2 rounds"
    [entry] = elric.do("hazard", targets=[elric.ayla], dice=line, faces=[9])
    assert entry.text == "Shaken for 2 rounds, Reflex DC 15 to avoid it. Ayla fails and gains Shaken."
    elric.do("hazard", targets=[elric.ayla], dice="8, Reflex 15", faces=[11])  # 11 + 5 - 2
    assert lives(elric) == [22, 30, 40]


def test_damage_each_round_meets_the_same_resistance(elric, monkeypatch):
    def resisted(self, sheet, points, energy, area=False):
        return points - 4 if energy == "fire" else points

    monkeypatch.setattr(type(elric.game), "resisted", resisted)
    burning = {"damage": "6", "energy": "fire"}
    elric.do("add-condition", character=elric.ayla, condition="Burning", each_round=burning)
    elric.do("advance-clock", rounds=1)
    assert lives(elric) == [28, 30, 40]


@pytest.mark.parametrize(
    ("dice", "words"),
    [
        ("1d6 Wis drain, Will 14", "name the ability alone, as in “1d6 Power”"),
        ("1d6 Strength drain, Fort 14", "name the ability alone, as in “1d6 Strength”"),
        ("1d6 intel, Will 14", "“intel” is no kind of damage to hit points"),
        ("2d6 prone, Reflex 15", "Put the condition last"),
    ],
)
def test_an_ability_or_a_condition_is_no_kind_of_damage(elric, dice, words):
    elric.refuses(words, "hazard", targets=[elric.ayla], dice=dice)


def test_hazards_lead_the_tools_of_the_gm_screen(table):
    assert table.game.gm_sections(table.scene())[0].title == "One roll for many"


def test_in_iridium_a_line_takes_the_conditions_that_the_forms_offer(iridium):
    line = "Agility or poisoned for 3 rounds"
    iridium.do("hazard", targets=[iridium.ayla, iridium.brom], dice=line, faces=[59, 30])
    assert list(iridium[iridium.ayla].effects.values()) == []
    assert [(each.name, each.rounds) for each in iridium[iridium.brom].effects.values()] == [("Poisoned", 3)]

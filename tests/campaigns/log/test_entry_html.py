import re

import pytest
from django.utils.html import strip_tags

from campaigns.demo import create_demo
from campaigns.log.reading import entries_of, see
from campaigns.models import Member
from characters.percent import percent
from rules.core.change_wording import change_lines
from tests.support.campaign_pages import get, one_line
from tests.support.cast import Cast


def shown(cast, who, seen):
    return get(cast, who, "entry-html", seen.seq).text


def changes(cast, seen):
    return [" ".join(line) for line in change_lines(seen.body.changes, seen.body.names, cast.campaign.game)]


def test_an_entry_opens_to_its_dice_modifiers_and_target(cast):
    brann = cast.add(name="Brann", attributes={"agility": 60})
    entry = shown(
        cast, cast.bob, cast.do("check", character=brann, attribute="agility", modifier=-15, faces=[7])
    )
    assert 'aria-label="d100: 7, typed in"' in entry
    for words in ("Rolled 7 Target 45 (Agility 60, Modifier -15) Chance 44%", "Success", "Real dice"):
        assert words in one_line(strip_tags(entry))


def test_a_monsters_roll_is_told_to_the_gm_apart_from_its_target(cast):
    brann = cast.add(name="Brann")
    orc = {"name": "Orc", "life": "9", "weapon_bonus": 5, "attacks": [{"name": "Club", "damage": "1d4"}]}
    orc = cast.spawn(written=orc)
    attack = cast.do("attack", character=orc, target=brann, maneuver="easy", faces=[90])
    behind = get(cast, cast.gm, "entry-html", attack.seq + 1).text
    assert "Rolled 90 Target 60 (Easy maneuver 55, Club bonus +5)" in one_line(strip_tags(behind))
    assert ">Miss<" in shown(cast, cast.alice, attack)
    assert "Target" not in shown(cast, cast.alice, attack)


def test_changes_are_told_in_the_games_words(cast):
    brann = cast.add(name="Brann", life={"current": 12, "max": 12})
    assert changes(cast, cast.do("damage", character=brann, points=3)) == ["Brann LFP 12 → 9 (-3)"]
    award = cast.do("award-alignment", characters=[brann], law=5, reason="An oath kept")
    assert changes(cast, award) == ["Brann Law points +5"]
    award = cast.do("award-experience", characters=[brann], points=20, category="wisdom", reason="A riddle")
    assert changes(cast, award) == ["Brann wisdom experience 0 → 20 (+20)"]
    assert changes(cast, cast.do("set-house-rules", real_dice=True)) == [
        "The table “Players may type in real dice” no → yes"
    ]


def test_placeholders_look_alike(cast):
    one, nine = (cast.do("roll", expression=dice, visibility="gm") for dice in ("1d6", "9d6"))
    note = cast.do("note", by=cast.bob, text="A dagger", visibility="private")
    first, *others = (shown(cast, cast.alice, seen).replace(str(seen.seq), "N") for seen in (one, nine, note))
    assert others == [first, first]
    assert "behind the screen" in first


def test_a_page_that_starts_afresh_is_told_its_newest_entrys_hash(cast):
    hidden = cast.do("roll", expression="1d6", visibility="gm")
    reply = cast.client(cast.alice).get(f"/campaigns/{cast.campaign.id}/log/", headers={"HX-Request": "true"})
    assert reply["Iridium-Newest-Hash"] == hidden.hash


def test_a_private_roll_is_for_its_roller_and_the_gms_until_revealed(cast):
    roll = cast.do("roll", by=cast.alice, expression="1d6 # sneak", visibility="private")

    def readers():
        everyone = (cast.gm, cast.alice, cast.bob, cast.spectator)
        return [who.name for who in everyone if "sneak" in get(cast, who, "entry", roll.seq).text]

    assert readers() == ["morgan", "alice"]
    assert roll.body.key not in get(cast, cast.bob, "entry", roll.seq).text
    cast.do("reveal", seq=roll.seq)
    assert readers() == ["morgan", "alice", "bob", "sam"]


def test_only_a_gm_is_offered_undo_and_reveal_and_each_only_once(cast):
    roll = cast.do("roll", by=cast.alice, expression="1d6", visibility="private")

    def offers(who):
        return re.findall(rf'/(\w+)/\?seq={roll.seq}"', shown(cast, who, roll))

    assert offers(cast.alice) == []
    assert offers(cast.gm) == ["reveal", "undo"]
    cast.do("reveal", seq=roll.seq)
    cast.do("undo", seq=roll.seq, reason="Cocked die")
    assert offers(cast.gm) == []
    assert "Undone by 4" in shown(cast, cast.alice, roll)


def test_names_stay_text(cast):
    entry = shown(cast, cast.bob, cast.do("note", text="O'Brien <b> Źdźbło 龍"))
    assert "O&#x27;Brien &lt;b&gt; Źdźbło 龍" in entry


def test_a_list_shortens_a_great_roll_and_its_own_page_shows_every_die(cast):
    roll = cast.do("roll", expression="100d6")
    assert "and 76 more" in shown(cast, cast.bob, roll)
    assert get(cast, cast.bob, "entry", roll.seq).text.count('class="die d6') == 6 + 100


@pytest.mark.parametrize("seq", [0, 2, 10**30])
def test_an_entry_that_is_not_there(cast, seq):
    assert get(cast, cast.alice, "entry", seq).status_code == 404
    assert get(cast, cast.alice, "entry-hash", seq).json() == {"hash": None}


def test_a_chance_is_never_rounded_to_a_certainty():
    assert [percent(p, whole=True) for p in (0, 0.001, 0.5, 0.999, 1)] == [
        "0%",
        "under 1%",
        "50%",
        "over 99%",
        "100%",
    ]


def test_every_change_in_the_demos_is_told_without_an_id_or_a_field_name(db):
    create_demo()
    for gm in Member.objects.filter(role="gm"):
        bodies = [see(gm, entry).body for entry in entries_of(gm)]
        told = [
            words for body in bodies for _, words in change_lines(body.changes, body.names, gm.campaign.game)
        ]
        assert any(words.startswith("gains ") for words in told)
        assert [words for words in told if re.search(r"[_{›]|[0-9a-f]{8}|None", words)] == []


def test_a_list_leaves_an_entrys_details_until_it_is_opened(cast):
    brann = cast.add(name="Brann", attributes={"agility": 60})
    seen = cast.do("check", character=brann, attribute="agility", modifier=-15, faces=[7])
    listed = get(cast, cast.bob, "log").text
    assert f'/log/{seen.seq}/">Entry {seen.seq}</a>' in listed
    assert "entry-steps" not in listed
    assert "entry-steps" in shown(cast, cast.bob, seen)


def test_only_a_turn_that_says_nothing_else_is_folded_away(cast):
    for name, initiative in (("Orc", 20), ("Troll", 10)):
        cast.spawn(written={"name": name}, initiative=initiative)
    cast.do("start-encounter")
    to_troll, new_round = cast.do("next-turn"), cast.do("next-turn")
    assert new_round.body.text == "Round 2 begins. It is Orc's turn."
    assert ["bare-turn" in shown(cast, cast.bob, seen) for seen in (to_troll, new_round)] == [True, False]


@pytest.mark.parametrize(
    ("faces", "verdict"), [([19, 2], "Miss"), ([2, 15, 1], "Hit"), ([2, 15, 4], "2 damage")]
)
def test_an_elric_attack_is_called_a_hit_or_a_miss(db, faces, verdict):
    cast = Cast("elric")
    club = {"name": "Club", "damage": "1d4"}
    orc = cast.spawn(written={"name": "Orc", "hit_points": "9", "attacks": [club]})
    troll = cast.spawn(written={"name": "Troll", "hit_points": "9", "armor": 2, "attacks": [club]})
    entry = shown(cast, cast.gm, cast.do("attack", character=orc, target=troll, faces=faces))
    assert f">{verdict}<" in entry
    parries = re.findall(r'opposing"\s+role="img"\s+aria-label="d20: (\d+)', entry)
    assert set(parries) == {str(faces[0])}

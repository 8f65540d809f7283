"""Iridium Fantasy's spells and starter monsters, through pages and the API."""

from campaigns.models import Entry, Head
from characters.bestiary import details_of, save_creature
from characters.models import Creature
from rules.iridium.game import IRIDIUM
from tests.support.api_client import Api, ok
from tests.support.page_reading import HTMX, Page, Reader


def test_a_spells_effect_survives_its_form_and_can_be_emptied(cast):
    gm = Reader(cast, cast.gm)
    leaves = {"rounds": 3, "bonuses": [{"to": "armor", "amount": 5}], "restrictions": ["no block"]}
    leaves |= {"name": "Bark", "condition": "Entangled"}
    cast.do("rate-spell", spell="Bark", difficulty="easy", healing="1d4", targets=2, leaves=leaves)
    [before] = cast.state().table.spells.values()
    gm.send("rate-spell", gm.open("rate-spell", spell="Bark", was="Bark"), {"difficulty": "hard"})
    assert list(cast.state().table.spells.values()) == [before.but(difficulty="hard")]
    form = gm.open("rate-spell", spell="Bark", was="Bark")
    typed = [name for name in form.fields if name.startswith("leaves.") and ":" not in name]
    gm.send("rate-spell", form, dict.fromkeys([*typed, "healing", "targets"], ""))
    [after] = cast.state().table.spells.values()
    assert (after.leaves, after.healing, after.targets) == (None, None, None)


def test_trying_a_fight_out_writes_nothing_and_is_for_gms(cast):
    cast.do("quick-character", name="Bran")
    before = (Entry.objects.count(), list(Head.objects.values()))
    reply = ok(Api(cast.gm).post("actions/add-monsters/preview/", {"creature": "rat", "try_out": True}))
    assert any(line.startswith("Played ") for line in reply["lines"])
    assert (Entry.objects.count(), list(Head.objects.values())) == before
    assert Api(cast.alice).post("actions/add-monsters/preview/", {"creature": "rat"}).status_code == 403


def test_the_bestiary_finds_a_starter_monster_and_says_whose_it_is(cast):
    gm = Reader(cast, cast.gm)
    page = gm.client.get(gm.url("bestiary"), {"q": "hexer"}).content.decode()
    assert "Goblin Hexer" in page
    assert "Wyvern" not in page
    assert "written for this site" in page


def test_a_creatures_attributes_skills_and_spells_survive_its_form(cast):
    gm, dragon = Reader(cast, cast.gm), IRIDIUM.built_in_creatures()["dragon"]
    url = gm.url("creature-copy", save_creature(gm=cast.gm, data=dragon.tree()).id)
    form = Page(gm.client.get(url, headers=HTMX))
    gm.client.post(url, {**form.fields, "name": "Wyrm"}, headers=HTMX)
    assert details_of(cast.gm, Creature.objects.get(key="wyrm")) == dragon.but(name="Wyrm")


def test_a_monsters_sheet_has_its_rolls_and_spells(cast):
    gm = Reader(cast, cast.gm)
    [dragon] = ok(Api(cast.gm).act("add-monsters", creature="dragon"))["result"]["characters"]
    page = gm.client.get(gm.url("character", dragon)).content.decode()
    assert all(words in page for words in ("Willpower", "Bartering", "Hard, up to 4 targets, 3d6 damage"))

"""An edit changes only what was changed, whatever else its form holds, and however old the form is."""

import pytest

from characters.bestiary import details_of, save_creature
from characters.models import Creature
from tests.support.api_client import Api, ok
from tests.support.cast import Cast
from tests.support.page_reading import HTMX, Page, Reader


def chain_mail(cast):
    ware = cast.state().table.catalog["chain mail"]
    return ware.price, ware.points, ware.metal, ware.use


@pytest.fixture
def elric(db):
    return Cast("elric")


@pytest.mark.parametrize("chosen", [{"like": "Chain Mail"}, {"ware.name": "chain mail"}])
def test_a_new_price_leaves_chain_mail_metal(cast, gm, chosen):
    form = gm.redraw("set-ware", gm.open("set-ware"), chosen)
    assert (form.fields["ware.metal"][-1], form.fields["ware.points"]) == ("true", ["20"])
    gm.send("set-ware", form, {"ware.price": "60"})
    assert chain_mail(cast) == (60, 20, True, "body_armor")


def test_so_does_a_form_that_is_sent_before_it_is_redrawn(cast, gm):
    gm.send("set-ware", gm.open("set-ware"), {"ware.name": "Chain Mail", "ware.price": "60"})
    assert chain_mail(cast) == (60, 20, True, "body_armor")


def test_a_box_can_be_unticked_and_a_price_cleared(cast, gm):
    form = gm.redraw("set-ware", gm.open("set-ware", like="Chain Mail"), {"ware.price": ""})
    gm.send("set-ware", form, {"ware.metal": "false"})
    assert chain_mail(cast) == (None, 20, False, "body_armor")


def test_two_screens_change_one_ware(cast, gm):
    first, second, third = (gm.open("set-ware", like="Chain Mail") for _ in range(3))
    gm.send("set-ware", first, {"ware.price": "60"})
    gm.send("set-ware", gm.redraw("set-ware", second, {"ware.points": "25"}))
    assert chain_mail(cast) == (60, 25, True, "body_armor")
    clash = gm.send("set-ware", third, {"ware.price": "70"})
    assert "Someone changed this to “60”" in clash.errors["ware.price"]
    gm.send("set-ware", clash, {"overwrite": "true"})
    assert chain_mail(cast) == (70, 25, True, "body_armor")


def test_a_copy_has_the_figures_that_are_left_out(cast):
    cast.do("set-ware", like="Chain Mail", ware={"name": "Elven Mail", "metal": False})
    copy = cast.state().table.catalog["elven mail"]
    assert (copy.price, copy.points, copy.metal) == (50, 20, False)


def test_a_stale_skill_form_keeps_the_newer_percentage(cast, gm, brin):
    form = gm.open("set-skill", character=brin, skill="Juggling")
    cast.do("set-skill", character=brin, skill="Juggling", percent=50)
    gm.send("set-skill", form, {"related": ["spell"]})
    skill = cast.sheet(brin).skills["juggling"]
    assert (skill.value, skill.related) == (50, ("spell",))


def test_a_spell_keeps_what_is_left_out_or_left_alone(elric):
    gm = Reader(elric, elric.gm)
    elric.do("write-spell", name="Ember", level=3, dice="2d6", dice_use="damage")
    form = gm.open("write-spell", name="Ember")
    elric.do("write-spell", name="Ember", dice="3d6")
    gm.send("write-spell", form, {"range": "30 ft"})
    spell = elric.state().table.spells["ember"]
    assert (spell.level, spell.dice, spell.dice_use, spell.range) == (3, "3d6", "damage", "30 ft")


def test_a_feat_keeps_its_bonuses_when_its_note_is_changed(elric):
    gm = Reader(elric, elric.gm)
    elric.do("write-feat", name="Keen", bonuses=[{"to": "attacks", "amount": 2}])
    form = gm.open("write-feat", name="Keen")
    elric.do("write-feat", name="Keen", bonuses=[{"to": "attacks", "amount": 3}])
    gm.send("write-feat", form, {"note": "Sharp eyes"})
    feat = elric.state().table.feats["keen"]
    assert (feat.note, feat.bonuses) == ("Sharp eyes", {"attacks": 3})


def test_two_screens_pick_spells(elric):
    gm = Reader(elric, elric.gm)
    elric.do("choose-spells", spells=["Fireball", "Sleep"])
    form = gm.open("choose-spells")
    elric.do("choose-spells", spells=["Fireball", "Sleep", "Fly"])
    gm.send("choose-spells", form, {"spells": ["Sleep", "Web"]})
    assert set(elric.state().table.chosen_spells) == {"sleep", "fly", "web"}


def test_a_creature_is_changed_from_a_stale_page_and_through_the_api(elric):
    gm = Reader(elric, elric.gm)
    bite = {"name": "Bite", "damage": "1d6"}
    wolf = save_creature(gm=elric.gm, data={"name": "Wolf", "armor": 2, "attacks": [bite]})
    url = gm.url("creature-change", wolf.id)
    form = Page(gm.client.get(url, headers=HTMX))
    change = {"abilities": {"strength": 15}, "hit_points": "2d8"}
    assert ok(Api(elric.gm).send("PATCH", f"bestiary/{wolf.id}/", change))["armor"] == 2
    typed = {"challenge_rating": "1/3", "abilities.dexterity": "14", "armor": ""}
    gm.client.post(url, {**form.fields, **typed}, headers=HTMX)
    saved = details_of(elric.gm, Creature.objects.get())
    assert saved.figures == "CR 1/3, 2d8 hit points, armor 0, Bite +0 (1d6)"
    assert (saved.abilities.strength, saved.abilities.dexterity) == (15, 14)
    clash = Page(gm.client.post(url, {**form.fields, "hit_points": "9"}, headers=HTMX))
    assert "Someone changed this to “2d8”" in clash.errors["hit_points"]


def test_a_stale_rating_keeps_a_spells_newer_damage(cast, gm):
    cast.do("rate-spell", spell="Spark", difficulty="easy", damage="1d4")
    form = gm.open("rate-spell", spell="Spark", was="Spark")
    cast.do("rate-spell", spell="Spark", difficulty="easy", damage="2d4")
    gm.send("rate-spell", form, {"difficulty": "hard"})
    (spell,) = cast.state().table.spells.values()
    assert (spell.difficulty, spell.damage) == ("hard", "2d4")


def test_a_quest_is_not_written_over_unseen(cast, gm, brin):
    form = gm.open("set-quest", character=brin)
    cast.do("set-quest", character=brin, quest="Find the grail")
    assert "Find the grail" in gm.send("set-quest", form, {"quest": "Slay it"}).errors["quest"]


def test_an_added_skill_keeps_its_armor_penalty(elric):
    elric.do("add-skill", name="Juggling", ability="dexterity", armor_penalty=True)
    elric.do("add-skill", name="Juggling", ability="strength")
    assert elric.state().table.skills["juggling"].armor_penalties == 1


def test_two_screens_change_one_prepared_encounter(cast, gm):
    cast.do("prepare-encounter", name="Ford", creatures=[{"creature": "Wolf"}])
    first, second, third = (gm.open("prepare-encounter", replacing="Ford") for _ in range(3))
    [count] = [name for name in first.fields if name.endswith(".count")]

    def ford():
        kept = cast.state().table.prepared_encounters["ford"]
        return kept.title, kept.creatures[0].count

    gm.send("prepare-encounter", first, {count: "3"})
    gm.send("prepare-encounter", gm.redraw("prepare-encounter", second, {"title": "Howls"}))
    assert ford() == ("Howls", 3)
    clash = gm.send("prepare-encounter", third, {count: "5"})
    assert "Someone changed this to “3 × Wolf”" in clash.errors["creatures"]
    assert ford() == ("Howls", 3)
    gm.send("prepare-encounter", clash, {"overwrite": "true"})
    assert ford() == ("Howls", 5)

"""What a GM prepares, a boon, and how much of a loss was applied: no page, reply or file gives them away."""

import pytest

from tests.support.api_client import Api, ok
from tests.test_secrets import Secrets


def sources(world, member, word):
    return [source for source, reply in world.fetched(member) if word.encode() in reply.getvalue().lower()]


def heard(cast, member):
    return repr([seen.body for seen in cast.log(member) if seen.body])


def shop(member):
    return [ware["name"] for ware in ok(Api(member).get("shop/"))["results"]]


def spell_figures(cast, effect):
    if cast.campaign.system == "elric":
        return "write-spell", {"name": "Xsecret Word", "note": effect}
    return "rate-spell", {"spell": "Xsecret Word", "difficulty": "easy", "effect": effect}


@pytest.mark.parametrize("system", ["elric", "iridium"])
def test_no_address_shows_a_prepared_item_or_spell_or_anothers_boon(db, system):
    world = Secrets(system)
    world.do("set-ware", ware={"name": "Xsecret Ring", "note": "xsecret servant of Mabelode"})
    action, inputs = spell_figures(world, "xsecret doom")
    world.do(action, **inputs)
    world.do("edit", character=world.birch, values={"boon": "xsecret boon", "gold": 3}, reason="Chosen")
    world.do("describe", by=world.alice, character=world.ash, name="Ashen")
    world.planted, world.sheets = [len(world.log())], [world.ash, world.birch]
    assert sources(world, world.alice, "xsecret") == []
    assert "xsecret boon" in heard(world, world.bob)
    assert heard(world, world.gm).count("xsecret doom") > 0


def test_a_price_offers_an_item_without_what_it_said_before(any_cast):
    cast = any_cast
    cast.do("set-ware", ware={"name": "Ring", "note": "Serves Mabelode"})
    assert ("Ring" in shop(cast.gm), "Ring" in shop(cast.alice)) == (True, False)
    cast.do("set-ware", ware={"name": "Ring", "note": "Plain gold", "price": 5})
    assert "Ring" in shop(cast.alice)
    assert "The shop now has Ring: 5 gold" in heard(cast, cast.alice)
    assert "Mabelode" not in heard(cast, cast.alice)


def test_a_gift_makes_an_item_known_and_a_removal_does_not(any_cast):
    cast, ash = any_cast, any_cast.add(name="Ash")
    for name in ("Black Ring", "Black Crown"):
        cast.do("set-ware", ware={"name": name})
    refusal = Api(cast.alice).act("buy", character=ash, item="Black Crown")
    assert "The shop has no Black Crown" in refusal.content.decode()
    cast.do("remove-ware", item="Black Crown")
    cast.do("grant-item", character=ash, item="Black Ring")
    assert "Black Ring" in shop(cast.alice)
    assert "Black Crown" not in heard(cast, cast.alice)


def test_a_spell_is_announced_when_it_is_offered_and_stays_offered(any_cast):
    cast = any_cast
    for effect, offer in (("Serves Mabelode", False), ("A light", True), ("A bright light", False)):
        action, inputs = spell_figures(cast, effect)
        cast.do(action, **inputs, offer=offer)
        assert ("Xsecret Word" in heard(cast, cast.alice)) == (effect != "Serves Mabelode")
    assert "Mabelode" not in heard(cast, cast.alice)
    assert list(cast.state().table.prepared()) == []


def test_the_table_learns_only_the_loss_that_was_asked(any_cast):
    cast = any_cast

    def told(total):
        id = cast.add(name="Ash", alignment_points={"chaos": total})
        first = cast.do("award-alignment", characters=[id], chaos=-3, reason="Penance").seq
        public, hidden = cast.log(cast.bob)[first - 1 :]
        assert (hidden.body, public.body.changes) == (None, [])
        return public.body.text, public.body.tags, cast.log(cast.alice)[-1].body.text

    public = ("Ash gets -3 Chaos: Penance.", ["award", "alignment"])
    assert told(0) == (*public, "Ash's totals move by 0 Chaos.")
    assert told(2) == (*public, "Ash's totals move by -2 Chaos.")
    assert told(9) == (*public, "Ash's totals move by -3 Chaos.")


def test_the_table_hears_when_a_loss_unmakes_a_champion(any_cast):
    id = any_cast.add(name="Ash")
    any_cast.do("award-alignment", characters=[id], law=100, reason="Saintly")
    entry = any_cast.do("award-alignment", characters=[id], law=-1, reason="A lie")
    assert entry.body.text == "Ash gets -1 Law: A lie. Ash is no longer a Champion of Law."


def test_a_printed_item_taken_off_sale_is_off_sale_for_players(any_cast):
    any_cast.do("set-ware", ware={"name": "Dagger", "price": None})
    wares = ok(Api(any_cast.alice).get("shop/"))["results"]
    assert [ware["price"] for ware in wares if ware["name"] == "Dagger"] == [None]

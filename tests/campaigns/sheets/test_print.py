import pytest

from campaigns.demo.elric import SORCERESS
from characters.notes import save_notes
from tests.support.campaign_pages import get
from tests.support.cast import Cast
from tests.support.reference_pages import NAMES, words


@pytest.mark.parametrize("name", NAMES)
def test_a_name_is_printed_as_text(any_cast, name):
    hero = any_cast.add(name=name, life={"current": 7, "max": 12}, items=[{"name": f"Ring of {name}"}])
    page = words(get(any_cast, any_cast.alice, "character-print", hero))
    for part in (f"Print {name}", f"Ring of {name}", "7 / 12", "Played by alice", "The Vale"):
        assert part in page


def test_secrets_and_notes_are_printed_only_for_their_reader_and_on_request(any_cast):
    cast = any_cast
    hero = cast.add(name="Ash", alignment_points={"chaos": 777})
    save_notes(cast.alice, hero, "The duke lies.")

    def printed(reader, **options):
        page = words(get(cast, reader, "character-print", hero, **options))
        return "777" in page, "The duke lies." in page

    assert printed(cast.alice) == (False, False)
    assert printed(cast.alice, secrets="on", notes="on") == (True, True)
    assert printed(cast.gm, secrets="on", notes="on") == (True, False)
    assert printed(cast.bob, secrets="on", notes="on") == (False, False)


def test_effects_and_an_items_powers_are_spelled_out(any_cast):
    cast = any_cast
    hero = cast.add(name="Ash")
    cast.do("add-condition", character=hero, condition="Gagged", restrictions=["no spells"], rounds=3)
    cast.do("grant-item", character=hero, item="Green wand", healing="1d8", charges=7)
    page = words(get(cast, cast.alice, "character-print", hero))
    assert "Effects and conditions Gagged no spells 3 rounds" in page
    assert page.count("Gagged") == 1
    assert "Green wand heals 1d8 · 7 charges" in page


@pytest.mark.django_db
def test_an_elric_sheet_has_its_spells_figures_and_its_afflictions():
    cast = Cast("elric")
    mage = cast.add(**SORCERESS | {"level": 6, "experience": 15000, "spells": ["Fireball", "False Life"]})
    cast.do("drain-levels", character=mage, levels=1)
    cast.do("damage-ability", character=mage, ability="strength", points=3)
    page = words(get(cast, cast.alice, "character-print", mage))
    # Level 6, less one negative level. The DC is 10, + 3 for the spell, + 4 for Intelligence 18.
    assert "Grimoire, at caster level 5" in page
    assert "5d6 fire damage" in page
    assert "Reflex DC 17" in page
    assert "Tallies Negative levels 1" in page
    assert "Strength damage strength −3" in page
    assert "Weapon Finesse" in page

    # False Life gives 1d10, + 1 for each caster level.
    cast.do("cast", character=mage, spell="False Life", faces=[2])
    assert "Temporary hit points 7" in words(get(cast, cast.alice, "character-print", mage))


def test_a_figure_that_an_effect_has_moved_says_what_it_usually_is(cast):
    hero = cast.add(name="Ash", skills=[{"name": "Juggling", "percent": 35}])
    bonuses = [{"to": "Juggling", "amount": 10}]
    cast.do("add-condition", character=hero, condition="Inspired", bonuses=bonuses, rounds=3)
    assert "usually 35 45" in words(get(cast, cast.alice, "character-print", hero))

"""Forms whose rules show only once they are drawn, filled in and sent."""

from campaigns.play.scenes import scene_for
from tests.support.cast import Cast
from tests.support.page_reading import Reader


def test_a_paper_sheet_is_flagged_before_it_is_saved(alice):
    typed = {"sheet.name": "Wren", "sheet.race": "plains_dwarf", "sheet.occupation": "pyromancer"}
    page = alice.redraw("enter-character", alice.open("enter-character"), typed)
    assert "Check: A dwarf can't be a Pyromancer." in page.text


def test_the_buttons_of_the_unconscious_say_why_they_are_closed(cast, alice, brin):
    cast.do("damage", character=brin, points=12)
    page = alice.table(brin)
    assert 'data-closed="Brin is unconscious."' in page.html
    assert not any("/actions/check/" in url for url in page.taps)


def test_an_elric_spell_keeps_its_figures_when_its_name_is_corrected(db):
    cast = Cast("elric")
    gm = Reader(cast, cast.gm)
    cast.do("write-spell", name="Firbal", level=3, dice="2d6")
    form = gm.open("write-spell", name="Firbal", was="Firbal")
    form = gm.redraw("write-spell", form, {"name": "Firebolt"})
    assert gm.send("write-spell", form).kind == "done"
    assert [(s.name, s.level, s.dice) for s in scene_for(cast.gm).table.spells.values()] == [
        ("Firebolt", 3, "2d6")
    ]

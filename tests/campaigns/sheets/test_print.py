import pytest

from characters.notes import save_notes
from tests.support.campaign_pages import get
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

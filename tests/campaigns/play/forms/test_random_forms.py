"""Over random play, a form that is opened with a move's inputs gives the same inputs back."""

import random

import pytest
from pydantic_core import to_jsonable_python

from campaigns.play.forms.field_specs import spec_of
from campaigns.play.forms.values import Reading, query
from campaigns.play.scenes import scene_for
from rules.core.validation import validate
from rules.errors import Refusal
from tests.rules.random_play import RandomPlay
from tests.support.page_reading import HTMX, Page, Reader

MOVES = 80


def plain(value):
    """Without what a form can't tell apart: the order of ticks, "4" from 4, and a blank from nothing."""
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items() if item != ""}
    return sorted(str(plain(item)) for item in value) if isinstance(value, list) else str(value)


@pytest.mark.slow
def test_forms_over_random_play(seeded, any_cast):
    seats = {str(seat.key): seat for seat in (any_cast.gm, any_cast.alice)}
    readers = {key: Reader(any_cast, seat) for key, seat in seats.items()}
    moves = RandomPlay(random.Random(1), lambda a: scene_for(seats[a.id]), [s.actor for s in seats.values()])
    last = 1
    for _ in range(MOVES):
        actor, name, inputs, visibility = moves.next(last)
        reader, model = readers[actor.id], any_cast.campaign.game.actions[name].inputs
        opened = reader.client.get(f"{reader.url('action', name)}?{query(inputs)}", headers=HTMX)
        try:
            last = any_cast.do(name, by=seats[actor.id], visibility=visibility, **inputs).seq
        except Refusal:
            continue
        # A character file comes in by a page of its own.
        if name != "import-character":
            given = validate(model, Reading(spec_of(model), Page(opened).fields).inputs)
            meant = validate(model, inputs)
            for field in inputs:
                got, wanted = (plain(to_jsonable_python(getattr(each, field))) for each in (given, meant))
                if field == "ware" and inputs.get("like"):
                    # The form fills in what was left out from the item that it starts from.
                    got, wanted = ({key: ware.get(key) for key in inputs[field]} for ware in (got, wanted))
                if name == "enter-character" and field == "sheet" and "equip_gear" not in inputs[field]:
                    # This box starts ticked.
                    wanted["equip_gear"] = "True"
                assert got == wanted, (name, field)

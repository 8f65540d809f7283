"""Planning an undo reads each later entry a fixed number of times, however many dependents it tries."""

from dataclasses import replace

from rules.games import GAMES
from tests.rules.remembering import Remembering


class Counted(list):
    reads = 0

    def __iter__(self):
        Counted.reads += 1
        return super().__iter__()


def test_an_entry_that_is_in_nobodys_way_is_read_once():
    table = Remembering(GAMES["iridium"])
    giver, friend = table.add(name="Ash"), table.add(name="Elm")
    table.do("award-gold", characters=[giver], gold=20)
    for _ in range(20):
        table.do("give-gold", character=giver, to=friend, gold=1)
    table.do("add-condition", character=giver, condition="Prone")
    table.past[-1] = replace(table.past[-1], changes=Counted(table.past[-1].changes))

    Counted.reads = 0
    undone = table.do("undo", seq=1, reason="A slip", with_dependents=True)
    assert (len(undone), table[friend].gold) == (21, 0)
    assert Counted.reads <= 3  # the stand-in's search for each sheet's entries, and the planner's one reading

"""The book of The Drowned Tower."""

from campaigns.demo.party import Party

TOWER = """
A lighthouse that sank to its shoulders in one night. Its lamp still burns, green, and ships that steer by it
are not seen again. [[Captain Oshel]] will wait off the boathouse for two tides.
"""
OSHEL = """
Master of the *Patient Gull*. She lost a brother to [[The tower]], and charges nothing for the passage.
"""
OSHEL_SECRET = """
Her brother is the priest who tends the lamp, and she knows it. `check: Listen DC 18` overhears her
speaking of him as if he lived. She wants him back, whatever he has become: see [[Below the stair]].
"""
QUEST = "The harbor guild wants the false light in [[The tower]] put out for good."
QUEST_SECRET = (
    "It burns as long as the well in [[Below the stair]] is open. `reward: 600 xp, 200 gold, 2 Law`"
)
BELOW = """
# The library

> The shelves go down into black water. The books on the lowest dry one are turning their own pages.

`check: Search DC 15` finds the rite that seals the well. Each search also turns up something else:

| d6 | Among the shelves |
|---|---|
| 1-3 | Pulp |
| 4-5 | A purse of 2d6*10 gold |
| 6 | `monsters: 1d3 Dire Rat` |

# The well

A rune on the last step wakes at any warm foot: `hazard: 2d6 cold, Reflex DC 14 half`.
Then the keepers of the lamp rise from the water: `encounter: The keepers`.
"""
NOTES = """
- The demon won't leave the water. Fall back up the stair if it goes badly.
- Ask [[Captain Oshel]] how she knew where the door was.
"""


def write(party: Party) -> None:
    gm, keepers = party.gm, [{"creature": "Ghoul", "count": 2}, {"creature": "Shadow", "hidden": True}]
    party.do(gm, "prepare-encounter", name="The keepers", creatures=keepers)
    party.write(gm, "Below the stair", BELOW, kind="place")
    party.write(gm, "The tower", TOWER, kind="place", readers="everyone")
    party.write(gm, "Captain Oshel", OSHEL, secret=OSHEL_SECRET, kind="person", readers="everyone")
    party.write(gm, "Put out the lamp", QUEST, secret=QUEST_SECRET, kind="quest", readers="everyone")
    party.write(party.players[1], "The party's notes", NOTES, shared=True)
    drawing = party.picture("elric.png", "A tower half under the sea, with a stair down to a well")
    party.write(gm, "The captain's sketch", f"{drawing}\n\nTwo tides.", kind="handout", readers="everyone")

"""The book of The Ford of Ashes."""

from campaigns.demo.party import Party

HARROWMERE = """
Forty houses, one well and an empty belfry. The bell warned the charcoal burners when the river rose, and
since it was taken three of them have drowned.

[[Old Perrin]] keeps the ferry. The road east crosses the river at the ford, and ends at
[[The burnt chapel|a ruin]] that nobody here will name.
"""
PERRIN = """
The ferryman, whom [[Sir Drygar]] pulled out of the river. He talks to his pole more than to his passengers.
"""
PERRIN_SECRET = """
He rowed the bell across himself, for 2d6 gold, and is sick with shame. `check: Perception -10` notices fresh
gouges in his boat. Treated kindly, he tells of the loose floor at [[The burnt chapel]].
"""
QUEST = "The reeve of [[Harrowmere]] will pay to have the bell hung again before the autumn rains."
QUEST_SECRET = "It is in the crypt of [[The burnt chapel]]. `reward: 120 gold, Healing potion, 2 Law`"
CHAPEL = """
# The way there

`table: On the east road`
- Nothing but crows (weight 3)
- A pedlar, who has 1d4 torches to sell
- `monsters: 1d4 wolves`

# The nave

> Rain falls through the rafters. Something heavy has been dragged through the ash, and the track ends in the
> middle of the floor.

`check: Perception` sees that the boards there are new. Whoever walks on them drops into the crypt:
`hazard: 2d6, Agility half`.

# The crypt

The bell stands upside down over a fire, full of stew. Its cooks object to visitors: `encounter: The cooks`.
Their hoard is 3d6*10 gold, in a boot.
"""
NOTES = """
- [[Old Perrin]] wouldn't look at us when we spoke of the bell.
- [[Isaura]] owes the smith 4 gold.
"""


def write(party: Party) -> None:
    gm, cooks = party.gm, [{"creature": "Ogre"}, {"creature": "Goblin", "count": 3}]
    party.do(gm, "prepare-encounter", name="The cooks", creatures=cooks)
    party.write(gm, "The burnt chapel", CHAPEL, kind="place")
    party.write(gm, "Harrowmere", HARROWMERE, kind="place", readers="everyone")
    party.write(gm, "Old Perrin", PERRIN, secret=PERRIN_SECRET, kind="person", readers="everyone")
    party.write(gm, "Bring the bell home", QUEST, secret=QUEST_SECRET, kind="quest", readers="everyone")
    party.write(party.players[1], "The party's notes", NOTES, shared=True)
    drawing = party.picture("iridium.png", "A road runs east from Harrowmere, over a ford, to a chapel")
    party.write(gm, "The reeve's map", f"{drawing}\n\nCross by daylight.", kind="handout", readers="everyone")

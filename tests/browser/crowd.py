"""A crowded table in either game: eight players' characters with long names, and fifteen monsters."""

LONG = "Wolfeschlegelsteinhausenbergerdorff the Unready of Źdźbło 龍"


def crowd(table, party=8, monsters=15):
    """Returns the id of Alice's character, whose turn it is."""
    hero = table.do("quick-character", by="alice", name=LONG)["result"]["character"]
    for number in range(1, party):
        table.add_character(name=f"Companion {number}", owner="bob")
    table.do(
        "add-monsters", written={"name": "Skeleton of the drowned legion"}, count=monsters - 1, initiative=-99
    )
    table.do("add-monsters", written={"name": "Lurker"}, hidden=True, initiative=-99)
    table.do("start-encounter", name="The ambush at the ford")
    while f"It is {LONG}'s turn" not in table.do("next-turn")["text"]:
        pass
    table.do("add-condition", character=hero, condition="Poisoned")
    table.do("ask", characters=[hero], expression="1d6", reason="To see who keeps watch")
    table.roll("4d6kh3 + 1d20")
    return hero

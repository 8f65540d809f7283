import pytest

from rules.core.searching import Search
from rules.core.values import name_key

# What is typed, a text, and whether it is found. The browser's search is held to these too.
CASES = [
    ("melnibonean", "Ayla is a Melnibonéan.", True),
    ("MELNIBONE\u0301AN", "melnibonean", True),
    ("zdzblo strasse aesir", "Źdźbło, Straße, Æsir", True),
    ("2d6+3", "Ayla rolls 2d6 + 3: 9.", True),
    ("2D6 +3", "Ayla rolls 2d6 + 3: 9.", True),
    ("2d6-3", "Ayla rolls 2d6 + 3: 9.", False),
    ("2d6-3", "Ayla rolls 2d6 − 3: 3.", True),
    ("3d6*10", "3d6 × 10", True),
    ("1d6x2", "1d6 × 2", True),
    ("d%", "rolls 1d100", True),
    ("1000", "gets 1,000 gold", True),
    ("١٢", "takes 12 damage", True),
    ("gromes call", "Grome’s Call to the Dead", True),
    ("Grome’s call?", "Grome's Call to the Dead", True),
    ("fast talk", "Fast-Talk", True),
    ("fasttalk", "Fast-Talk", True),
    ("longsword", "a Long Sword", True),
    ("long-sword", "a Longsword", True),
    ("tor", "to roll", False),
    ("orc-2", "Orc 2 falls", True),
    ("“red door”", "The red door opens", True),
    ('"red door"', "The door is red", False),
    ('"red door', "The door is red", True),
    ("(orc), gob*", "A goblin and an orc", True),
    ("orc -goblin", "A goblin and an orc", False),
    ("orc -goblin", "An orc", True),
    ("troll OR orc", "An orc", True),
    ("troll orc", "An orc", False),
    ("\u200b龍", "赤い龍", True),
    ("дракон", "ДРАКОН", True),
    ("🐉", "An orc", False),
    ("??", "Who??", True),
    ("??", "An orc", False),
    (" ", "An orc", True),
]


@pytest.mark.parametrize(("typed", "text", "found"), CASES)
def test_what_a_search_finds(typed, text, found):
    assert Search(typed).finds(text) == found
    # The log and the bestiary search what was stored by `name_key`.
    assert Search(typed).finds(name_key(text)) == found

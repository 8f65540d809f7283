"""What a weapon counts as against damage reduction, by the words in its name."""

import re

MAGIC, EPIC = "magic", "epic"
EPIC_FROM = 6  # a weapon's plus
ALIGNMENTS = ("good", "evil", "lawful", "chaotic")

_WORDS = {
    "bludgeoning": "bite|morningstar|.*club|.*mace|.*hammer|.*staff|.*flail|sap|sling|nunchaku|unarmed strike"
    "|gauntlet|slam|slap|tentacle|wing|hoof|rock|fist|ram|butt|stamp",
    "piercing": "bite|claw|talon|gore|sting|horn|morningstar|dagger|.*spear|.*bow|javelin|dart|lance|.*pick"
    "|rapier|short sword|trident|ranseur|halberd|scythe|spiked|spike",
    "slashing": "bite|claw|talon|dagger|.*axe|(?<!short )[a-z]*sword|scimitar|falchion|glaive|guisarme"
    "|halberd|scythe|sickle|kukri|kama|whip",
    "silver": "silver|silvered",
    "cold iron": "cold iron",
    "adamantine": "adamantine",
    MAGIC: "magic|magical|enchanted",
    "good": "holy",
    "evil": "unholy",
    "lawful": "axiomatic",
    "chaotic": "anarchic",
}
# Each is searched for in a name that has a space before and after it.
BY_WORD = {quality: re.compile(rf" (?:{words})s? ") for quality, words in _WORDS.items()}

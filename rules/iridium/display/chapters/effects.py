"""The rules page for what effects do in this game."""

from rules.core.view import Chapter, Ruling

EFFECTS = Chapter(
    "conditions",
    "Conditions",
    [
        "The game has no list of conditions, so a name alone, such as Prone, changes no roll. The GM writes "
        "effects, and can keep them for reuse. Sunlight on a Dark Elf is one too.",
        Ruling(
            "An effect can add to the attack chance, the block, weapon damage, Armor Points, all checks, "
            "tapping and casting, every target, an attribute or a skill."
        ),
        Ruling("What it adds to weapon damage counts before the maneuver's change."),
        Ruling(
            "Armor Points from an effect must be breached like any others. They take damage first, and never "
            "wear out. A penalty sets that many of the worn points aside."
        ),
        Ruling(
            "Whoever can take no actions can't attack, block, cast or use a skill. They still roll "
            "attributes, since that is how harm is resisted."
        ),
        Ruling("Rest ends the effects that wait for it, but gives back no LFP."),
    ],
)

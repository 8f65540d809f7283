"""The rules page for effects and the clock."""

from rules.core.effects import MAX_EFFECTS
from rules.core.view import Chapter, Heading, Ruling
from rules.shared.effects.clock import MAX_TICKS, NIGHT

EFFECTS_CHAPTER = Chapter(
    "effects",
    "Effects and time",
    [
        Heading("Effects"),
        "A condition, a spell or a poison is an effect. It may add to rolls, forbid things, and do something "
        "each round. It shows by name in every roll that it changes, and the numbers underneath stay as they "
        f"are. A creature can be under at most {MAX_EFFECTS} effects.",
        Ruling(
            "Of the bonuses of one type only the best counts, and of the penalties only the worst. Dodge, "
            "circumstance and untyped ones all count."
        ),
        Ruling(
            "An effect doesn't stack with itself. When a spell or a hazard brings it again, it takes the new "
            "figures and the longer of the two times. Given again by hand, it takes the new time."
        ),
        Ruling(
            "A player can end or extend an effect that they added by hand, or a spell that their "
            "character cast to help itself. One who can act can also stand up, or pick up a weapon. Only a "
            "GM ends any other effect early."
        ),
        Ruling("A GM can overrule what an effect forbids, one action at a time. The log says so."),
        Ruling(
            "Players know of an effect on a monster only if they saw it begin, and never know its figures."
        ),
        Heading("When an effect acts and ends"),
        Ruling(
            "An effect of so many rounds ends just before the place in the turn order where it began, even "
            "if whoever had that place has moved or gone. One from outside an encounter ends as a round "
            "begins."
        ),
        Ruling(
            "Bleeding, burning, regeneration and repeated saves come as each round begins. The save comes "
            "first, and one that succeeds ends the effect before that round's damage. Armor stops none of it."
        ),
        Ruling(
            "Where players may type in real dice, a character's repeated save waits for its player, and that "
            "round's damage with it. While one waits, the site rolls those of later rounds, as it does when "
            "the clock is moved."
        ),
        Ruling("Undoing an effect's ending brings it back with the time that it then had left."),
        Heading("The clock"),
        "A round is 6 seconds, and an encounter's rounds move the clock. The GM moves it otherwise.",
        Ruling(
            f"A night's rest is {NIGHT} hours, and each further day of it counts as another night. Monsters "
            "take no part in the party's rest."
        ),
        Ruling(
            f"One step of the clock plays out up to {MAX_TICKS} rounds of damage and saves, and is refused "
            "if there would be more. Regeneration with nothing else to roll gives the least that its dice "
            "can."
        ),
    ],
)

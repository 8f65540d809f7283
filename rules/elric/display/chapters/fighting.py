"""The rules pages on combat, weapons and armor."""

from collections.abc import Iterable

from rules.core.view import Chapter, Grid, Heading, Ruling
from rules.elric.data.equipment import ElricWare, Kind
from rules.elric.table import ElricTable

COMBAT = Chapter(
    "combat",
    "Combat",
    [
        "Initiative is a d20 plus the Dexterity modifier, and the higher modifier wins a tie. Your attack "
        "bonus is your base attack, plus Strength (Dexterity for a shot or a throw), plus feats. A weapon "
        "outside your groups is at −4. From base attack +6, +11 and +16 you have further attacks, at −5, −10 "
        "and −15.",
        Heading("Parry and attack"),
        "Nobody has an armor class. The defender rolls a parry first: a d20, plus the attack bonus of their "
        "chosen weapon, plus their Dexterity modifier. An attack that equals or beats the parry hits.",
        Ruling(
            "Every attack meets a parry of its own, and armor's maximum Dexterity bonus limits that parry."
        ),
        Ruling(
            "A helpless defender doesn't parry, and only a natural 1 misses. That means anyone unconscious, "
            "or with the condition Helpless, Paralyzed, Bound or Asleep."
        ),
        "A hit whose die is in the weapon's threat range is critical if a second attack roll hits too. The "
        "damage, with its bonuses, is then rolled as many times as the weapon's multiplier.",
        Ruling("The second roll is made against the same parry."),
        Heading("Damage and armor"),
        "Add your Strength modifier to damage. With two hands a bonus counts half as much again, rounded "
        "down. A bow takes only a penalty, and a crossbow ignores Strength. A hit deals at least 1, and then "
        "armor is taken off, which can leave 0.",
        Ruling("Armor takes off its armor bonus, and a shield's adds to that. Ammunition is not counted."),
        Ruling("Attacking with a two-handed weapon, a bow or a crossbow puts away any shield but a buckler."),
        Heading("Dying"),
        "At 0 hit points you are disabled: you can make one attack or cast one spell, and then lose a point. "
        "From −1 to −9 you are dying. Each round you have a 10% chance to stabilize, and otherwise lose a "
        "point. A Heal check against DC 15, or any healing, stabilizes you. At −10 you are dead.",
        "If one blow deals 50 or more, make a Fortitude save against DC 15 or die. A night's rest heals 1 "
        "point for each level.",
        Ruling("The clock waits while one of the party is dying, since those rounds decide it first."),
        Ruling("A creature that is left dying is dead by the time the clock has moved."),
        Ruling(
            "Killing a demon or an elemental offers the GM its deed, with a fractional challenge rating "
            "rounded up. One that is still dying when the encounter ends counts as killed."
        ),
    ],
)


def gear_chapter(table: ElricTable) -> Chapter:
    wares = table.catalog.values()

    def rows(wanted: Iterable[ElricWare]) -> list[list[str]]:
        return [[w.name, w.shelf, "" if w.price is None else f"{w.price:g}", w.figures] for w in wanted]

    return Chapter(
        "gear",
        "Weapons and armor",
        [
            "The figures are those of the 3.5 System Reference Document, with any changes made for this "
            "campaign. An unarmed strike deals 1d3, and needs no proficiency.",
            "A tower shield gives −2 on attacks, and a buckler −1 when you wield a melee weapon in both "
            "hands. With Weapon Finesse, a shield's check penalty comes off your attacks, so Strength is "
            "used where that is better. A composite bow is at −2 for anyone with a Strength penalty. A "
            "crossbow, a sling or a thrown two-handed weapon attacks once a round.",
            Ruling("No shield's penalty to attacks lowers a parry, and a buckler always counts as armor."),
            Ruling(
                "The GM gives any modifier for range, reach or a mount, and keeps count of the round that a "
                "heavy crossbow takes to load. An unarmed strike's damage is like any other."
            ),
            Grid(["Weapon", "Group", "Gold", "Figures"], rows(w for w in wares if w.kind == Kind.WEAPON)),
            Grid(["Item", "Kind", "Gold", "Figures"], rows(w for w in wares if w.kind != Kind.WEAPON)),
        ],
    )

"""The rules page on tactics, and on the moves that take the place of an attack."""

from rules.core.view import Chapter, Grid, Heading, Ruling
from rules.elric.combat.moves.contests import TRIPPING_WEAPONS
from rules.elric.data.tactics import TWO_WEAPON_PENALTIES
from rules.shared.support.wording import listed, signed

TACTICS = Chapter(
    "tactics",
    "Tactics",
    [
        "The figures are those of the 3.5 System Reference Document, with a parry in place of armor class.",
        Grid(
            ["Tactic", "Does"],
            [
                ["Flanking", "+2 on a melee attack"],
                ["Higher ground", "+1 on a melee attack"],
                ["Charging", "+2 on a single melee attack, and parry −2 until your next turn"],
                ["Cover", "the defender's parry +4"],
                ["Concealment", "a hit misses after all on 1 to 20 of a d100"],
                ["Shooting into a melee", "−4 on a shot or a throw"],
                ["Fighting defensively", "attacks −4 and parry +2, until your next turn"],
                ["Total defense", "no attack and parry +4, until your next turn"],
            ],
        ),
        Ruling("Nobody can charge and fight defensively at once, or go on total defense after either."),
        Ruling("There is no map, so the table judges who flanks, and who gets an attack of opportunity."),
        Heading("Two weapons"),
        "Make all your attacks with one weapon, and then one with a light or one-handed weapon in the other "
        "hand, which adds half of a Strength bonus to its damage.",
        Grid(
            ["Two-Weapon Fighting feat", "Light off hand", "Main hand", "Off hand"],
            [
                ["Yes" if feat else "No", "Yes" if light else "No", signed(main), signed(off)]
                for (feat, light), (main, off) in TWO_WEAPON_PENALTIES.items()
            ],
        ),
        Ruling(
            "Two weapons are for melee, with no shield but a buckler. Their penalties leave the parry alone."
        ),
        Heading("Aid another"),
        "A melee attack roll of 10 or more gives an ally +2 on their next attack on that foe, or on their "
        "next parry against it, before your next turn. Several helpers' bonuses add up.",
        Ruling("The foe doesn't parry the roll to aid."),
        Heading("Trip and disarm"),
        "To trip, make a touch attack, and then a Strength check against the better of the foe's Strength "
        f"and Dexterity. If you win, the foe is Prone. These can trip: {listed(TRIPPING_WEAPONS)}.",
        "To disarm, win opposed attack rolls. A two-handed weapon adds 4, and a light or missile weapon "
        "takes off 4. A flail or a ranseur adds 2.",
        "The higher bonus wins a tied opposed roll, and otherwise both roll again. A foe who wins tries the "
        "same in return.",
        Ruling("The attempt in return is rolled at once. The helpless lose every opposed roll."),
        Ruling(
            "Nobody attacks or parries with a dropped weapon until its Disarmed effect is ended, or the "
            "encounter is. One who disarms with bare hands may be given the weapon."
        ),
        "In a trip, each size above Medium adds 4, and each below takes off 4. In a disarm, the larger adds "
        "4 for each size between the two. Nobody trips, or gets a hold on, a foe two or more sizes larger.",
        Ruling(
            "A character is Medium, and so is a creature that was given no size. Extra legs are a modifier "
            "that the GM gives. It goes to the opposed roll."
        ),
        Heading("Grapple"),
        "Make a touch attack, unless the foe is already grappling, and then win opposed grapple checks: a "
        "d20, plus base attack and Strength. You are both Grappling, and you deal an unarmed strike's "
        "damage. From then on, a won check can deal that damage again, pin the foe for a round, or free "
        "you. You escape a pin first, and then the grapple. Escape Artist is used to escape where it is "
        "better.",
        Ruling(
            "A creature with no grapple bonus uses that of its first melee attack, with size as in a trip."
        ),
        Ruling(
            "An escape breaks one foe's hold. Armor comes off a grapple's damage. The GM gives the −4 for "
            "using a light weapon in a grapple."
        ),
        Heading("Coup de grace"),
        "Against a helpless foe, a melee weapon, a bow or a crossbow makes a critical hit with no roll. One "
        "who survives it makes a Fortitude save, against DC 10 plus the damage, or dies.",
        Ruling("Armor comes off that damage first."),
    ],
)

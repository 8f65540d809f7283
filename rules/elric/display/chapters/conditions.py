"""The rules page on conditions and other effects."""

from rules.core.view import Chapter, Grid, Heading, Ruling
from rules.elric.afflictions.confusion import BEHAVIORS
from rules.elric.data.conditions import STANDARD

_HELPLESS = "No parry and no actions."
_NO_FIGHT = "No attacks or spells."
_OFF_GUARD = "No actions. Parry −2, with no Dexterity."
_FEAR = "−2 on attacks, saves and checks. Fears don't add up."
WHAT_EACH_DOES = {
    "Asleep": f"{_HELPLESS} Damage ends it, though not the Runesleep.",
    "Blinded": "Parry −2, with no Dexterity. Half its hits miss. −4 on Search and on Strength and Dexterity "
    "skills. Fails Spot.",
    "Bound": _HELPLESS,
    "Confused": "Rolls for what it does each turn.",
    "Cowering": _OFF_GUARD,
    "Dazed": _NO_FIGHT,
    "Dazzled": "−1 on attacks, Search and Spot.",
    "Deafened": "−4 on initiative. Fails Listen. 20% of its spells fail.",
    "Entangled": "Attacks −2 and Dexterity −4. Casting takes Concentration, DC 15 + the spell's level.",
    "Exhausted": "Strength and Dexterity −6. An hour's rest leaves it Fatigued.",
    "Fascinated": _NO_FIGHT,
    "Fatigued": "Strength and Dexterity −2, until it has rested for eight hours. "
    "Fatigued again, it is Exhausted, though not by Touch of Fatigue or Waves of Fatigue.",
    "Flat-footed": "Parries with no Dexterity.",
    "Frightened": _FEAR,
    "Grappling": "Parries those outside the grapple with no Dexterity.",
    "Helpless": _HELPLESS,
    "Invisible": "Attacks +2, against a parry with no Dexterity. Half the hits on it miss.",
    "Nauseated": _NO_FIGHT,
    "Panicked": f"No attacks. {_FEAR}",
    "Paralyzed": _HELPLESS,
    "Petrified": _HELPLESS,
    "Pinned": f"{_NO_FIGHT} Parries those outside the grapple at −4, with no Dexterity.",
    "Prone": "Melee attacks −4, and no bow. Parry −4 against melee, and +4 against missiles.",
    "Shaken": _FEAR,
    "Sickened": "−2 on attacks, saves, checks and weapon damage.",
    "Stunned": _OFF_GUARD,
}

CONDITIONS = Chapter(
    "conditions",
    "Conditions",
    [
        "A condition, a feat or any other effect shows by name among a roll's terms, and counts in its odds. "
        "The numbers underneath never change. Of bonuses of one type only the best counts, but dodge, "
        "circumstance and untyped ones add up. No effect stacks with itself.",
        Grid(["Condition", "What it does"], [[each.name, WHAT_EACH_DOES[each.name]] for each in STANDARD]),
        Ruling(
            "Armor, shield and natural armor bonuses add to armor, and worn armor is such a bonus. Any other "
            "bonus to armor class goes to the parry. A touch attack meets a parry, and ignores armor."
        ),
        Ruling(
            "To lose Dexterity is to parry without a positive Dexterity modifier. Nobody is flat-footed "
            "unless the GM says so. A grappler keeps Dexterity against anyone else who is grappling."
        ),
        Ruling("An effect on attack rolls leaves the parry as it is, but a change of ability moves both."),
        Ruling(
            "A miss chance is a d100 after a hit, and misses at or below the percentage. Only the highest "
            "counts. Spell failure is rolled likewise, after any Concentration check, and a lost spell is "
            "still paid for."
        ),
        Heading("Changed abilities"),
        "At Constitution 0 you are dead. With any other ability at 0 you are helpless. Ability damage adds "
        "up, and each night's rest heals 1 point of each ability.",
        Ruling("A save against a hazard's ability damage avoids all of it, unless the hazard says half."),
        Ruling(
            "An effect on Constitution moves present and maximum hit points alike, point for point and both "
            "ways, so its end can fell you. An effect on Power leaves magic points as they are."
        ),
        Ruling(
            "A change of Strength moves a creature's melee attacks and damage, and a change of Dexterity its "
            "missile attacks. An ability that it lacks can't be changed."
        ),
        Heading("Negative levels"),
        "Each gives −1 on attacks, saves and checks, and takes 5 hit points. A character with as many as "
        "they have levels is dead. After a day, each calls for a Fortitude save.",
        Ruling(
            "A failed save leaves a lost level: the −1 stays, without the loss of hit points, until the GM "
            "ends it. Experience, ranks and feats are kept."
        ),
        Heading("Confusion"),
        "Roll as each turn begins. Whoever has just been attacked strikes back instead.",
        Grid(["d100, up to", "The creature"], [[str(each.up_to), each.does] for each in BEHAVIORS]),
    ],
)

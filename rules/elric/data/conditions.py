"""The standard conditions, and the words in which this game's effects are written."""

from rules.core.effects import HURT, NO_ACTIONS, NO_ATTACKS, NO_SPELLS, Bonus, Effect
from rules.elric.data.levels import Ability

# What a bonus can go to, besides an ability's score, a save, a skill or one weapon, each by its name.
ATTACK = "attack"  # attack rolls alone
ATTACK_BONUS = "attack bonus"  # attack rolls, and the parry that is made with the weapon
PARRY = "parry"
ARMOR = "armor"
ARMOR_CLASS = "armor class"  # goes to armor if it is of one of `ARMOR_TYPES`, and otherwise to the parry
DAMAGE = "damage"
SAVES = "saves"
CHECKS = "checks"  # of skills and of abilities
SKILL_CHECKS = "skills"
ABILITY_CHECKS = "ability checks"
INITIATIVE = "initiative"
HIT_POINTS = "hit points"
TEMPORARY_HIT_POINTS = "temporary hit points"  # damage uses these up first
LEVEL = "level"
# These three are percentages, of which only the highest counts.
MISS_CHANCE = "miss chance"  # of its own attacks
CONCEALMENT = "concealment"  # the miss chance of attacks on it
SPELL_FAILURE = "spell failure"

GENERAL_TARGETS = (
    *(ATTACK, PARRY, DAMAGE, ARMOR, ARMOR_CLASS, SAVES, CHECKS, SKILL_CHECKS, ABILITY_CHECKS, INITIATIVE),
    *(HIT_POINTS, MISS_CHANCE, CONCEALMENT, SPELL_FAILURE),
)
ARMOR_TYPES = {"armor": "armor", "shield": "shield", "natural": "natural", "natural armor": "natural"}

# When a bonus can count, besides on the checks of one ability.
MELEE = "melee"
MISSILE = "missile"
OUTSIDER = "outsider"  # against an attacker who is not grappling
SOLID = "solid"  # against a weapon of one who has a body, unless it is a ghost touch one

NO_PARRY = "no parry"
NO_DEXTERITY = "no dexterity"
NO_DEXTERITY_TO_OUTSIDERS = "no dexterity against others"
NO_BOW = "no bow"
FAILS_SPOT = "fails spot"
FAILS_LISTEN = "fails listen"
MUST_CONCENTRATE = "must concentrate"
UNSEEN = "unseen by its foes"  # they parry it with no Dexterity
RESTRICTIONS = (NO_PARRY, NO_DEXTERITY, NO_BOW, FAILS_SPOT, FAILS_LISTEN, MUST_CONCENTRATE, UNSEEN)


def skill_target(key: str) -> str:
    """What a bonus to a skill goes to. A campaign's skill called Parry is not the parry."""
    return f"{key} skill" if key in (*GENERAL_TARGETS, ATTACK_BONUS, LEVEL) else key


def _each(amount: int, *targets: str, type: str = "") -> tuple[Bonus, ...]:
    return tuple(Bonus(to=target, amount=amount, type=type) for target in targets)


_FEAR = _each(-2, ATTACK, SAVES, CHECKS, type="fear")
_HELPLESS = (NO_PARRY, NO_ACTIONS)

ASLEEP = Effect(name="Asleep", restrictions=_HELPLESS, ends_on=(HURT,))
CONFUSED = Effect(name="Confused")
FLAT_FOOTED = Effect(name="Flat-footed", restrictions=(NO_DEXTERITY,))
GRAPPLING = Effect(name="Grappling", restrictions=(NO_DEXTERITY_TO_OUTSIDERS,))
HELPLESS = Effect(name="Helpless", restrictions=_HELPLESS)
PARALYZED = Effect(name="Paralyzed", restrictions=_HELPLESS)

STANDARD = (
    ASLEEP,
    Effect(
        name="Blinded",
        bonuses=(
            Bonus(to=PARRY, amount=-2),
            Bonus(to=MISS_CHANCE, amount=50),
            Bonus(to="search", amount=-4),
            Bonus(to=SKILL_CHECKS, amount=-4, when=Ability.STRENGTH),
            Bonus(to=SKILL_CHECKS, amount=-4, when=Ability.DEXTERITY),
        ),
        restrictions=(NO_DEXTERITY, FAILS_SPOT),
    ),
    Effect(name="Bound", restrictions=_HELPLESS),
    CONFUSED,
    Effect(name="Cowering", bonuses=_each(-2, PARRY), restrictions=(NO_ACTIONS, NO_DEXTERITY)),
    Effect(name="Dazed", restrictions=(NO_ATTACKS, NO_SPELLS)),
    Effect(name="Dazzled", bonuses=_each(-1, ATTACK, "search", "spot")),
    Effect(
        name="Deafened",
        bonuses=(Bonus(to=INITIATIVE, amount=-4), Bonus(to=SPELL_FAILURE, amount=20)),
        restrictions=(FAILS_LISTEN,),
    ),
    Effect(
        name="Entangled",
        bonuses=(Bonus(to=ATTACK, amount=-2), Bonus(to=Ability.DEXTERITY, amount=-4)),
        restrictions=(MUST_CONCENTRATE,),
    ),
    Effect(
        name="Exhausted",
        bonuses=_each(-6, Ability.STRENGTH, Ability.DEXTERITY, type="fatigue"),
        rest_hours=1,
        then="Fatigued",
    ),
    Effect(name="Fascinated", restrictions=(NO_ATTACKS, NO_SPELLS)),
    Effect(
        name="Fatigued", bonuses=_each(-2, Ability.STRENGTH, Ability.DEXTERITY, type="fatigue"), rest_hours=8
    ),
    FLAT_FOOTED,
    Effect(name="Frightened", bonuses=_FEAR),
    GRAPPLING,
    HELPLESS,
    Effect(
        name="Invisible",
        bonuses=(Bonus(to=ATTACK, amount=2), Bonus(to=CONCEALMENT, amount=50)),
        restrictions=(UNSEEN,),
    ),
    Effect(name="Nauseated", restrictions=(NO_ATTACKS, NO_SPELLS)),
    Effect(name="Panicked", bonuses=_FEAR, restrictions=(NO_ATTACKS,)),
    PARALYZED,
    Effect(name="Petrified", restrictions=_HELPLESS),
    Effect(
        name="Pinned",
        bonuses=(Bonus(to=PARRY, amount=-4, when=OUTSIDER),),
        restrictions=(NO_ATTACKS, NO_SPELLS),
        conditions=(GRAPPLING.key,),
    ),
    Effect(
        name="Prone",
        bonuses=(
            Bonus(to=ATTACK, amount=-4, when=MELEE),
            Bonus(to=PARRY, amount=-4, when=MELEE),
            Bonus(to=PARRY, amount=4, when=MISSILE),
        ),
        restrictions=(NO_BOW,),
    ),
    Effect(name="Shaken", bonuses=_FEAR),
    Effect(name="Sickened", bonuses=_each(-2, ATTACK, SAVES, CHECKS, DAMAGE)),
    Effect(name="Stunned", bonuses=_each(-2, PARRY), restrictions=(NO_ACTIONS, NO_DEXTERITY)),
)

WORSENS = {"fatigued": "Exhausted"}
# Spells, by `name_key`, that do nothing to one who has any of these conditions already.
POINTLESS_ON = {
    **dict.fromkeys(("touch of fatigue", "waves of fatigue"), ("fatigued", "exhausted")),
    **dict.fromkeys(("ray of exhaustion", "waves of exhaustion"), ("exhausted",)),
}

_OTHER_NAMES = {
    "sleeping": ASLEEP,
    "magical sleep": ASLEEP,
    "unconscious": HELPLESS,
    "paralysed": PARALYZED,
    "flat footed": FLAT_FOOTED,
    "flatfooted": FLAT_FOOTED,
    "grappled": GRAPPLING,
}
CONDITIONS = {**{condition.key: condition for condition in STANDARD}, **_OTHER_NAMES}

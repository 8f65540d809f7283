"""What a creature can be immune to, and what each type of creature is immune to by nature."""

ENERGIES = ("acid", "cold", "electricity", "fire", "sonic")

ABILITY_DAMAGE = "ability damage"
AREA_DAMAGE = "area damage"
CRITICAL_HITS = "critical hits"
DEATH = "death"
ENERGY_DRAIN = "energy drain"
FEAR = "fear"
MIND_AFFECTING = "mind-affecting"
NONMAGICAL_WEAPONS = "nonmagical weapons"
POISON = "poison"
TARGETED_SPELLS = "targeted spells"
WEAPON_DAMAGE = "weapon damage"
OTHERS = (
    *(ABILITY_DAMAGE, CRITICAL_HITS, DEATH, ENERGY_DRAIN, FEAR, MIND_AFFECTING, NONMAGICAL_WEAPONS, POISON),
    *(WEAPON_DAMAGE, "charm", "disease", "magic", "paralysis", "petrification", "sleep", "stunning"),
)

_NO_VITALS = (POISON, "sleep", "paralysis", "stunning", CRITICAL_HITS)
_LIFELESS = (*_NO_VITALS, MIND_AFFECTING, "disease", DEATH, ABILITY_DAMAGE, ENERGY_DRAIN)
# By type or subtype.
BY_TYPE = {
    "construct": _LIFELESS,
    "dragon": ("sleep", "paralysis"),
    "elemental": _NO_VITALS,
    "ooze": (*_NO_VITALS, MIND_AFFECTING),
    "plant": (*_NO_VITALS, MIND_AFFECTING),
    "undead": _LIFELESS,
    "vermin": (MIND_AFFECTING,),
    "cold": ("cold",),
    "elf": ("sleep",),
    "fire": ("fire",),
    "incorporeal": (NONMAGICAL_WEAPONS,),
    "swarm": (CRITICAL_HITS, TARGETED_SPELLS),
}
WEAK_TO = {"cold": "fire", "fire": "cold", "swarm": AREA_DAMAGE}
# The immunities that keep off a condition, by its `name_key`.
AGAINST_CONDITION = {
    "asleep": ("sleep",),
    "charmed": ("charm", MIND_AFFECTING),
    "paralyzed": ("paralysis",),
    "petrified": ("petrification",),
    "stunned": ("stunning",),
    **dict.fromkeys(("cowering", "frightened", "panicked", "shaken"), (FEAR, MIND_AFFECTING)),
}

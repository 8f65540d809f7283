"""The opposed rolls of a trip, a disarm and a grapple: each side's terms, who wins, and the odds."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from rules.core.modifiers import effect_terms
from rules.core.outcome import Step, Term
from rules.core.values import name_key, snake
from rules.elric.checks import bonuses
from rules.elric.checks.bonuses import total, unless_zero
from rules.elric.checks.d20 import FACES, StepRecorder, roll_total
from rules.elric.combat import weapons
from rules.elric.combat.defense import helpless
from rules.elric.combat.strike import Strike
from rules.elric.creature_traits import Size
from rules.elric.data import conditions
from rules.elric.data.equipment import UNARMED, ElricWare, Use
from rules.elric.data.levels import Ability, base_attack
from rules.elric.sheet import ElricSheet
from rules.elric.table import ElricScene, ElricTable

TRIPPING_WEAPONS = ("Flail", "Guisarme", "Halberd", "Heavy flail", "Scythe", "Sickle", UNARMED.name)
DISARMING_WEAPONS = {"Flail": 2, "Heavy flail": 2, "Ranseur": 2}
PER_SIZE = 4
DISARM_BY_USE = {Use.TWO_HANDED: 4, Use.LIGHT: -4, Use.RANGED: -4}
# A creature's attack with one of these words in its name is a part of its body.
NATURAL_WEAPONS = frozenset(
    {"bite", "butt", "claw", "fist", "gore", "hoof", "hoove", "horn", "rake", "ram", "slam", "sting"}
    | {"stamp", "swarm", "tail", "talon", "tentacle", "touch", "unarmed", "wing"}
)


class ContestRoll(NamedTuple):
    """One side of an opposed roll."""

    what: str  # such as "grapple check"
    terms: Sequence[Term]
    kinds: Sequence[str]  # what it is, to the effects that one roll uses up


def wins(
    scene: ElricScene,
    recorder: StepRecorder,
    sheet: ElricSheet,
    own: ContestRoll,
    foe: ElricSheet,
    other: ContestRoll,
) -> bool:
    """The higher total wins, then the higher bonus, and otherwise both roll again. The helpless lose."""
    if helpless(foe):
        recorder.add(Step(text=f"{foe.name} is helpless, and can't resist."))
        return True
    while True:
        ours = roll_total(scene, recorder, sheet, own.what, own.terms), total(own.terms)
        theirs = roll_total(scene, recorder, foe, other.what, other.terms), total(other.terms)
        if ours != theirs:
            return ours > theirs
        recorder.add(Step(text="It is a tie, so both roll again."))


def chance_to_win(own: ContestRoll, foe: ElricSheet, other: ContestRoll) -> Fraction:
    if helpless(foe):
        return Fraction(1)
    lead = total(own.terms) - total(other.terms)
    if lead == 0:
        return Fraction(1, 2)
    won = sum((ours + lead, lead) > (theirs, 0) for ours in FACES for theirs in FACES)
    return Fraction(won, len(FACES) ** 2)


def size_steps(sheet: ElricSheet) -> int:
    """Above Medium, which is the size of a character, and of a creature that was given none."""
    sizes = list(Size)
    size = sheet.statblock.size if sheet.statblock else None
    return sizes.index(size or Size.MEDIUM) - sizes.index(Size.MEDIUM)


def too_big(foe: ElricSheet, sheet: ElricSheet) -> bool:
    """For the sheet to trip, or to get a hold on."""
    return size_steps(foe) - size_steps(sheet) > 1


def _size_terms(sheet: ElricSheet) -> list[Term]:
    return unless_zero("Size", PER_SIZE * size_steps(sheet))


def tripping(sheet: ElricSheet) -> ContestRoll:
    terms = [*bonuses.ability_check_terms(sheet, Ability.STRENGTH), *_size_terms(sheet)]
    return ContestRoll("Strength check to trip", terms, bonuses.ABILITY_CHECK_KINDS)


def staying_up(sheet: ElricSheet) -> ContestRoll:
    """With the better of Strength and Dexterity. Its name doesn't say which, as that would rank them."""
    checks = [bonuses.ability_check_terms(sheet, each) for each in (Ability.STRENGTH, Ability.DEXTERITY)]
    terms = [*max(checks, key=total), *_size_terms(sheet)]
    return ContestRoll("check to stay up", terms, bonuses.ABILITY_CHECK_KINDS)


def disarming(
    sheet: ElricSheet, foe: ElricSheet, table: ElricTable, strike: Strike, terms: Sequence[Term], what: str
) -> ContestRoll:
    """An attack roll, with what the kind of weapon adds, and size for the larger of the two."""
    terms = [*terms, *unless_zero("Size", PER_SIZE * max(0, size_steps(sheet) - size_steps(foe)))]
    if ware := ware_of(sheet, table, strike):
        terms += unless_zero(f"{ware.use.label} weapon", DISARM_BY_USE.get(ware.use, 0))
        terms += unless_zero(f"{ware.name}, to disarm", DISARMING_WEAPONS.get(ware.name, 0))
    return ContestRoll(what, terms, [conditions.ATTACK])


def grappling(sheet: ElricSheet, table: ElricTable) -> ContestRoll:
    """Base attack and Strength. A creature's grapple bonus has its size in it; a melee attack has not."""
    if sheet.statblock and sheet.statblock.grapple is not None:
        terms = [
            Term("Grapple", sheet.statblock.grapple),
            *bonuses.ability_changes(sheet, Ability.STRENGTH),
            *effect_terms(sheet, conditions.ATTACK, when=[conditions.MELEE]),
        ]
    elif sheet.statblock:
        terms = [*melee_strike(sheet, table).attack, *_size_terms(sheet)]
    else:
        terms = [
            Term("Base attack", base_attack(sheet.path, sheet.level)),
            *bonuses.ability_terms(sheet, Ability.STRENGTH),
            *effect_terms(sheet, conditions.ATTACK, when=[conditions.MELEE]),
        ]
    return ContestRoll("grapple check", terms, [conditions.ATTACK])


def escaping(sheet: ElricSheet, table: ElricTable) -> ContestRoll:
    """A grapple check, or Escape Artist if that is better."""
    skill = table.skill("Escape Artist")
    artist = ContestRoll(
        "check to escape", bonuses.skill_terms(sheet, table, skill), bonuses.skill_kinds(skill.name)
    )
    struggle = grappling(sheet, table)._replace(what=artist.what)
    return max(struggle, artist, key=lambda side: total(side.terms))


def ware_of(sheet: ElricSheet, table: ElricTable, strike: Strike) -> ElricWare | None:
    key = name_key(strike.name)
    return weapons.carried_weapons(sheet, table).get(key) or table.ware(key)


def melee_strike(sheet: ElricSheet, table: ElricTable) -> Strike:
    known = weapons.strikes(sheet, table).values()
    return next((strike for strike in known if strike.reach == conditions.MELEE), bare_hands(sheet, table))


def bare_hands(sheet: ElricSheet, table: ElricTable) -> Strike:
    return weapons.wielded(sheet, table, UNARMED, None)


def can_be_dropped(sheet: ElricSheet, strike: Strike) -> bool:
    if not sheet.statblock:
        return name_key(strike.name) in sheet.items
    words = {word.removesuffix("s") for word in snake(strike.name).split("_")}
    return not strike.touch and NATURAL_WEAPONS.isdisjoint(words)


def weapon_in_hand(sheet: ElricSheet, table: ElricTable) -> Strike | None:
    """What a disarm goes for: the weapon that is parried with, or else the first that is held."""
    for strike in (weapons.parrying_strike(sheet, table), *weapons.strikes(sheet, table).values()):
        item = sheet.items.get(name_key(strike.name))
        stowed = item is not None and not item.equipped and strike.name != sheet.parries_with
        if can_be_dropped(sheet, strike) and not stowed:
            return strike
    return None

"""The tactics of an attack, and what each one does."""

from enum import auto
from typing import Annotated, Self

from pydantic import Field

from rules.core.effects import ENCOUNTER_ENDS, NO_ATTACKS, Bonus, Effect
from rules.core.values import Word, sentence_case, snake
from rules.elric.data.conditions import ATTACK, CONCEALMENT, PARRY

OTHER_NAMES = {
    "shooting_into_melee": "shooting_into_a_melee",
    "two_weapon_fighting": "two_weapons",
    "total_defence": "total_defense",
}


class Tactic(Word):
    FLANKING = auto()
    HIGHER_GROUND = auto()
    CHARGING = auto()
    COVER = auto()
    CONCEALMENT = auto()
    SHOOTING_INTO_A_MELEE = auto()
    FIGHTING_DEFENSIVELY = auto()
    TOTAL_DEFENSE = auto()
    TWO_WEAPONS = auto()

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        return super()._missing_(OTHER_NAMES.get(snake(value), value) if isinstance(value, str) else value)

    @property
    def label(self) -> str:
        return sentence_case(self.value)


Tactics = Annotated[list[Tactic], Field(max_length=20)]

MELEE_ONLY = (Tactic.FLANKING, Tactic.HIGHER_GROUND, Tactic.CHARGING)
MISSILE_ONLY = (Tactic.SHOOTING_INTO_A_MELEE,)

# Added to this attack alone.
TO_HIT = {Tactic.FLANKING: 2, Tactic.HIGHER_GROUND: 1, Tactic.CHARGING: 2, Tactic.SHOOTING_INTO_A_MELEE: -4}

# The defender's, against this attack alone.
DEFENDERS = {
    Tactic.COVER: Effect(name="Cover", bonuses=(Bonus(to=PARRY, amount=4, type="cover"),)),
    Tactic.CONCEALMENT: Effect(name="Concealment", bonuses=(Bonus(to=CONCEALMENT, amount=20),)),
}


def _until_next_turn(tactic: Tactic, *bonuses: Bonus, restrictions: tuple[str, ...] = ()) -> Effect:
    return Effect(
        name=tactic.label, bonuses=bonuses, restrictions=restrictions, rounds=1, ends_on=(ENCOUNTER_ENDS,)
    )


# Put on whoever uses the tactic.
LASTING = {
    Tactic.CHARGING: _until_next_turn(Tactic.CHARGING, Bonus(to=PARRY, amount=-2)),
    Tactic.FIGHTING_DEFENSIVELY: _until_next_turn(
        Tactic.FIGHTING_DEFENSIVELY, Bonus(to=ATTACK, amount=-4), Bonus(to=PARRY, amount=2, type="dodge")
    ),
    Tactic.TOTAL_DEFENSE: _until_next_turn(
        Tactic.TOTAL_DEFENSE, Bonus(to=PARRY, amount=4, type="dodge"), restrictions=(NO_ATTACKS,)
    ),
}

# For the main hand and the off hand, by whether the attacker has the feat and the off hand is light.
TWO_WEAPON_PENALTIES = {
    (False, False): (-6, -10),
    (False, True): (-4, -8),
    (True, False): (-4, -4),
    (True, True): (-2, -2),
}


def attack_on(name: str) -> str:
    """What a bonus goes to if it is for attacks on one foe. The end of a name holds its number."""
    return f"attack on {name[-40:]}"


def parry_of(name: str) -> str:
    return f"parry against {name[-40:]}"


DISARMED = "Disarmed: "  # begins the name of the effect, which the weapon's ends


def dropped(weapon: str) -> str:
    """The restriction of someone who has been disarmed."""
    return f"dropped {weapon[-40:]}"

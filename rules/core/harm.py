"""Harm that is dealt to many at once, as data that the table can keep while a save is awaited."""

from enum import auto
from typing import Any

from rules.core.effects import Effect, Keys, OptionalKey
from rules.core.values import Count, Frozen, Id, Line, Modifier, Name, Word

MAX_DUE_SAVES = 200


class OnSave(Word):
    """How much of the damage is taken by one who saves."""

    HALF = auto()
    NONE = auto()


class SavingThrow(Frozen):
    name: Name  # the label of one of `Game.saves`
    dc: Modifier | None = None
    modifier: Modifier = 0
    on_save: OnSave = OnSave.HALF
    against: Keys | None = None  # as in `CheckCall`
    secret: bool | None = None  # the DC is one of a monster's numbers


class Harm(Frozen):
    source: Line = ""  # in words that everyone may read
    damage: Count | None = None  # already rolled, once for all
    energy: OptionalKey = ""  # such as "fire"
    area: bool | None = None  # it fills an area, and is not aimed at each target
    ability: Name | None = None  # the label of a score that the damage comes off, in place of life
    save: SavingThrow | None = None
    effect: Effect | None = None  # left on those who don't save


class DueSave(Frozen):
    """Harm that waits for a player to roll their own save."""

    character: Id
    harm: Harm
    # An effect that the save would end. Its round is then played in place of the `harm`, which only names it.
    ends: Effect | None = None


class SecretSave(Frozen):
    """A save against a monster's power that waits for a player. Only GMs may read its `cause`."""

    character: Id
    source: Name
    save: Name
    cause: dict[str, Any]  # whatever `Game.finish_save` needs, even once the monster has gone

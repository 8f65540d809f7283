"""What an action gives back: words and dice to show, and the sheets as they now stand."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from rules.core.sheet import Sheet
from rules.core.table import Table, Visibility
from rules.core.values import Frozen
from rules.dice.expression import Face
from rules.dice.source import Dice


class Term(NamedTuple):
    """One part of a sum, such as ("Weapon bonus", 12)."""

    label: str
    amount: int


class Step(Frozen):
    """One line of an opened entry. Every die drawn appears in exactly one step."""

    text: str
    by: str | None = None  # the sheet whose dice these are; statistics count them for it
    faces: tuple[Face, ...] = ()
    terms: tuple[Term, ...] = ()  # what the target or the bonus is made of
    target: int | None = None
    under: bool = False  # the roll must come under the target, and the terms make up the target
    total: int | None = None
    success: bool | None = None
    chance: float | None = None  # of success, before the roll; None where it would give a secret away


class Consequence(NamedTuple):
    """Something that an action brings on one sheet, such as a round's bleeding, as an entry of its own.

    It can be undone alone, and goes whenever its action does. Its dice are among the action's steps, unless
    the action's readers must not know of them: see `rules.shared.support.unseen`.
    """

    text: str
    sheet: Sheet  # as it stands after the action, the consequences before this one, and this one
    ground: str | None = None  # as in `Outcome`
    visibility: Visibility = Visibility.PUBLIC  # a hidden monster's is for GMs, whatever this says
    steps: Sequence[Step] = ()
    dice: Dice | None = None  # from `Dice.apart`, if its steps have any


@dataclass(frozen=True, slots=True, kw_only=True)
class Outcome:
    """The words and steps must hold no monster's numbers and no alignment total.

    `play` finds the changes by comparing sheets, and gives each to an entry with the right readers.
    """

    text: str  # the entry as one sentence
    steps: Sequence[Step] = ()
    # `success` and `total`, where there are any, are shown beside the button. `character` names a new sheet.
    result: Mapping[str, Any] = field(default_factory=dict)
    sheets: Sequence[Sheet] = ()  # those that changed or are new
    table: Table | None = None
    about: Sequence[str] = ()  # sheets concerned, beyond the changed ones and the `character` input
    gm_steps: Sequence[Step] = ()  # a monster's targets and bonuses, for the GMs' entry
    gm_dice: Dice | None = None  # from `Dice.apart`, if `gm_steps` have dice that players must not know of
    visibility: Visibility | None = None  # where the rule decides it, not the actor
    # The members whom it is whispered to. It is then private, to them in place of its sheets' owners.
    addressees: Sequence[str] = ()
    announcement: str = ""  # what everyone is told, if the entry itself is hidden
    # By sheet, what only its player and the GMs are told. Its alignment changes go in that entry too.
    asides: Mapping[str, str] = field(default_factory=dict)
    # Moments for a night's recap: "award", "advancement", "fall", "death", "alignment".
    # `play` adds the last three.
    tags: Sequence[str] = ()
    # One of `Sheet.states`, if this happens only because the changed sheet is in it. An undo of whatever
    # put the sheet in that state takes this with it.
    ground: str | None = None
    consequences: Sequence[Consequence] = ()

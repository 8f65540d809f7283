"""How a game describes its sheets, forms and rules. The site draws these the same way for every game."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum, auto
from fractions import Fraction
from typing import Any, Literal

from rules.core.outcome import Term


@dataclass(frozen=True, slots=True)
class Button:
    """An action with some of its inputs filled in. Pages show it only to those who may use it."""

    label: str
    action: str
    inputs: Mapping[str, Any] = field(default_factory=dict)
    ask: bool = False  # open the action's form, instead of acting on one tap
    odds: Fraction | None = None
    closed: str = ""  # why it can't be used now


@dataclass(frozen=True, slots=True)
class Row:
    label: str
    value: str = ""
    note: str = ""
    explain: Sequence[Term] = ()  # where a derived number comes from
    roll: Button | None = None  # what a tap on the row does
    buttons: Sequence[Button] = ()
    meter: tuple[int, int] | None = None  # so much, out of so much
    folded: bool = False  # the note and the buttons show on a tap on the label


@dataclass(frozen=True, slots=True)
class Section:
    key: str
    title: str
    rows: Sequence[Row] = ()
    # tiles: a grid of big numbers. rows: a list with buttons. facts: labels and text.
    layout: Literal["tiles", "rows", "facts"] = "rows"
    tab: Literal["top", "rolls", "combat", "magic", "gear", "growth", "story"] = "rolls"  # top: on every tab
    buttons: Sequence[Button] = ()
    empty: str = ""  # what to do next, when there are no rows
    secret: bool = False  # for the owner and the GMs only


class Urgency(IntEnum):
    NOW = auto()  # play stops until it is answered, so it is never folded away
    SOON = auto()
    LATER = auto()  # an award that can wait for a lull
    WHENEVER = auto()  # nothing at the table led to it, so it starts folded away


@dataclass(frozen=True, slots=True)
class Waiting:
    """Something that waits for a decision: the GM's if `for_gm`, else that of the character's owner."""

    text: str
    buttons: Sequence[Button]
    character: str | None = None
    for_gm: bool = False
    urgency: Urgency = Urgency.SOON


@dataclass(frozen=True, slots=True)
class CreationStep:
    """One page of guided creation. It shows the forms of its buttons' actions."""

    key: str
    title: str
    state: Literal["done", "current", "later"]
    summary: str = ""  # what was chosen or rolled
    buttons: Sequence[Button] = ()  # a step that is done has some only while it can still be changed


@dataclass(frozen=True, slots=True)
class Choice:
    value: str
    label: str
    hint: str = ""
    closed: str = ""  # why it can't be chosen
    group: str = ""


@dataclass(frozen=True, slots=True)
class Form:
    """What an action's form needs beyond the types, titles and limits of its inputs.

    Keys are field names, dotted for nested inputs (`sheet.race`). Choices make a text field pick one, a
    list field pick many, and a dict field show one input for each choice. An enum needs none.
    """

    intro: str = ""  # may be several lines
    submit: str = ""
    choices: Mapping[str, Sequence[Choice]] = field(default_factory=dict)
    suggestions: Mapping[str, Sequence[str]] = field(default_factory=dict)  # offered, but any text will do
    initial: Mapping[str, Any] = field(default_factory=dict)
    hide: Collection[str] = ()
    more: Collection[str] = ()  # rarely needed, so folded away


@dataclass(frozen=True, slots=True)
class Grid:
    head: Sequence[str]
    rows: Sequence[Sequence[str]]


@dataclass(frozen=True, slots=True)
class Ruling:
    """Where the published game is silent or contradicts itself, and what we do there."""

    text: str


@dataclass(frozen=True, slots=True)
class HouseRule:
    """Shows a field of the house rules, with the campaign's present choice."""

    field: str


@dataclass(frozen=True, slots=True)
class Heading:
    text: str


@dataclass(frozen=True, slots=True)
class Chapter:
    key: str
    title: str
    blocks: Sequence[str | Heading | Grid | Ruling | HouseRule]  # a str is a paragraph


@dataclass(frozen=True, slots=True)
class ListedSpell:
    """A spell as it is looked up."""

    name: str
    level: int
    school: str
    description: str
    facts: Mapping[str, str]  # by label
    resolves: bool  # casting plays all of it, and leaves nothing to the GM
    learnable: bool

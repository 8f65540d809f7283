"""Awards of Law, Chaos and Neutral points."""

from collections.abc import Iterable, Mapping
from decimal import Decimal
from math import ceil
from typing import Annotated, Any, NamedTuple

from pydantic import BeforeValidator, Field

from rules.core.action import Action, Who
from rules.core.outcome import Outcome, Step
from rules.core.sheet import Sheet, Side
from rules.core.table import Visibility
from rules.core.values import Frozen, Id, Line, Modifier
from rules.core.view import Choice, Form
from rules.dice.notation import parse
from rules.errors import Refusal
from rules.shared.alignment.deeds import CR, DEEDS, Amount, Deed, find_deed
from rules.shared.support.common import AnyScene, Characters, chosen_party, listed, party_choices, sentence
from rules.shared.support.waiting import key_from

MAX_COUNT = 100
MAX_ROLLS = 1000


def _rounded_up(rating: object) -> object:
    return ceil(rating) if isinstance(rating, float | Decimal) and 0 < rating < 1 else rating


class Award(Frozen):
    characters: Characters
    deed: Line = Field(default="", description="Or leave it empty, and give any amounts.")
    count: Annotated[int, Field(ge=1, le=MAX_COUNT)] | None = Field(default=None, title="How many times")
    cr: Annotated[int, Field(ge=0, le=1000), BeforeValidator(_rounded_up)] | None = Field(
        default=None, title="Challenge rating"
    )
    with_law: bool = Field(default=True, title="Give its Law points")
    with_chaos: bool = Field(default=True, title="Give its Chaos points")
    with_neutral: bool = Field(default=True, title="Give its Neutral points")
    law: Modifier | None = None
    chaos: Modifier | None = None
    neutral: Modifier | None = None
    reason: Line = ""
    offer: Id | None = Field(default=None, description="The waiting offer that this award settles.")


def owed(scene: AnyScene, sheet: Sheet) -> dict[str, int]:
    """For each deed that is counted from the sheet, how many times it is earned and not yet awarded."""
    earned = scene.game.counted_deeds(sheet, scene.table)
    return {key: max(0, times - sheet.alignment.counted.get(key, 0)) for key, times in earned.items()}


class Earned(NamedTuple):
    """A deed that is counted from a sheet, and how many times it is still owed."""

    sheet: Sheet
    deed: str
    times: int


def earned_deeds(scene: AnyScene) -> dict[str, Earned]:
    """By the key that an award or a dismissal gives as its `offer`."""
    return {
        key_from(sheet.id, deed, sheet.alignment.counted.get(deed, 0), times): Earned(sheet, deed, times)
        for sheet in scene.party()
        for deed, times in owed(scene, sheet).items()
        if times
    }


def settled(sheet: Sheet, deed: str, times: int) -> Sheet:
    """With a counted deed owed so many times less."""
    counted = {**sheet.alignment.counted, deed: sheet.alignment.counted.get(deed, 0) + times}
    return sheet.but(alignment=sheet.alignment.but(counted=counted))


def _amounts(inputs: Award, deed: Deed | None) -> dict[Side, Amount]:
    free: dict[Side, Amount] = {side: points for side in Side if (points := getattr(inputs, side))}
    if deed is None:
        if not free:
            raise Refusal("Choose a deed, or give points of Law, Chaos or Neutral.", "deed")
        if not inputs.reason:
            raise Refusal("Say what the points are for.", "reason")
        if inputs.count not in (None, 1):
            raise Refusal("A count goes with a deed. Without one, give the whole amount.", "count")
        return free
    if free:
        raise Refusal("Give either a deed or amounts of your own, not both.", next(iter(free)))
    ticked = {side: amount for side, amount in deed.amounts.items() if getattr(inputs, f"with_{side}")}
    if not ticked:
        raise Refusal("Leave at least one of the deed's columns ticked.", "deed")
    if CR in ticked.values() and inputs.cr is None:
        raise Refusal("Give the creature's challenge rating.", "cr")
    return {side: (inputs.cr or 0) if amount == CR else amount for side, amount in ticked.items()}


def _plan(scene: AnyScene, inputs: Award) -> tuple[Deed | None, dict[Side, Amount], list[tuple[Sheet, int]]]:
    """The deed, what it gives each time, and how many times it goes to each character."""
    if inputs.offer and inputs.offer not in {*scene.table.offers, *earned_deeds(scene)}:
        raise Refusal("That deed has already been awarded or dismissed.")
    party = chosen_party(scene, inputs.characters)
    deed = find_deed(inputs.deed) if inputs.deed else None
    amounts = _amounts(inputs, deed)
    counts = [(s, inputs.count or (owed(scene, s).get(deed.key, 1) if deed else 1)) for s in party]
    if not any(count for _, count in counts):
        raise Refusal("The sheet has earned no more of this deed. Give a count to award it anyway.", "count")
    if any(isinstance(a, str) for a in amounts.values()) and sum(n for _, n in counts) > MAX_ROLLS:
        raise Refusal(f"One award can make at most {MAX_ROLLS:,} rolls.", "count")
    return deed, amounts, [(sheet, count) for sheet, count in counts if count]


def _asked(scene: AnyScene, sheet: Sheet, side: Side, amount: Amount, count: int) -> tuple[int, list[Step]]:
    """Dice are rolled once for each count and character."""
    if isinstance(amount, int):
        return amount * count, []
    purpose = f"{sheet.name}'s {side.label} points"
    rolls = [parse(amount).roll(scene.dice, purpose) for _ in range(count)]
    steps = [Step(text=f"{purpose}, {amount}: {r.working}", faces=r.faces, total=r.total) for r in rolls]
    return sum(rolled.total for rolled in rolls), steps


def _gain(sheet: Sheet, side: Side, asked: int) -> Sheet:
    """A total never falls below 0."""
    applied = max(asked, -sheet.alignment.points[side])
    return sheet.but(alignment=sheet.alignment.but(points=sheet.alignment.points.plus(side, applied)))


def _points(side: Side, points: int) -> str:
    return f"{points:+} {side.label}" if points else f"0 {side.label}"


def _applied(before: Sheet, after: Sheet, sides: Iterable[Side]) -> str:
    """How much of a loss was applied tells how much there was to lose, so the table isn't told."""
    moved = [_points(side, after.alignment.points[side] - before.alignment.points[side]) for side in sides]
    return f"{after.name}'s totals move by {listed(moved)}."


def _cause(deed: Deed | None, inputs: Award) -> str:
    if deed is None:
        return inputs.reason
    times = f", {inputs.count} times" if inputs.count and inputs.count > 1 else ""
    return f"{deed.name}{times} ({inputs.reason})" if inputs.reason else f"{deed.name}{times}"


def award(scene: AnyScene, inputs: Award) -> Outcome:
    """Award a `deed` (with `count` and `cr`), or any `law`, `chaos` and `neutral` with a `reason`."""
    deed, amounts, counts = _plan(scene, inputs)
    sheets: list[Sheet] = []
    steps: list[Step] = []
    alike: dict[str, list[str]] = {}
    loss = any(isinstance(amount, int) and amount < 0 for amount in amounts.values())
    for sheet, count in counts:
        gains = []
        for side, amount in amounts.items():
            asked, rolls = _asked(scene, sheet, side, amount, count)
            sheet = _gain(sheet, side, asked)
            steps += rolls
            gains.append(_points(side, asked))
        if deed and deed.key in owed(scene, sheet):
            sheet = settled(sheet, deed.key, count)
        sheets.append(sheet)
        alike.setdefault(listed(gains), []).append(sheet.name)
    told = [
        f"{listed(who)} {'gets' if len(who) == 1 else 'each get'} {gains}" for gains, who in alike.items()
    ]
    offers = {key: offer for key, offer in scene.table.offers.items() if key != inputs.offer}
    return Outcome(
        text=sentence("; ".join(told), _cause(deed, inputs)),
        steps=steps,
        sheets=sheets,
        about=[sheet.id for sheet in sheets],
        table=scene.table.but(offers=offers),
        asides={s.id: _applied(scene.sheets[s.id], s, amounts) for s in sheets if loss},
        tags=["award", "alignment"] if loss else ["award"],
    )


def preview(scene: AnyScene, inputs: Award) -> list[str]:
    _, amounts, counts = _plan(scene, inputs)
    lines = []
    for before, count in counts:
        sheet, parts = before, []
        for side, amount in amounts.items():
            if isinstance(amount, str):
                times = f", {count} times" if count > 1 else ""
                parts.append(f"{side.label} {sheet.alignment.points[side]} + {amount}{times}")
            else:
                sheet = _gain(sheet, side, amount * count)
                parts.append(f"{side.label} {before.alignment.points[side]} → {sheet.alignment.points[side]}")
        was, now = before.alignment.champion, sheet.alignment.champion
        if was != now:
            parts.append(f"becomes a Champion of {now.label}" if now else "is no longer a Champion")
        lines.append(f"{sheet.name}: {', '.join(parts)}")
    return lines


def award_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    deed = DEEDS.get(str(known.get("deed")))
    columns = deed.amounts if deed else {}
    hide = ["offer", *(f"with_{side}" for side in Side if side not in columns or len(columns) == 1)]
    hide += [side.value for side in Side] if deed else ["count"]
    if CR not in columns.values():
        hide.append("cr")
    deeds = [Choice(key, each.name, hint=each.figures) for key, each in DEEDS.items()]
    return Form(submit="Award", choices={"characters": party_choices(scene), "deed": deeds}, hide=hide)


ACTIONS: list[Action[Any]] = [
    Action(
        name="award-alignment",
        title="Award alignment points",
        inputs=Award,
        who=Who.GM,
        run=award,
        form=award_form,
        preview=preview,
        rolls=True,
        visibilities=(Visibility.PUBLIC, Visibility.PRIVATE),
    )
]

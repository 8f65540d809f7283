"""Awards of Law, Chaos and Neutral points."""

from decimal import Decimal
from math import ceil
from typing import Annotated

from pydantic import BeforeValidator, Field

from rules.core.alignment import Side
from rules.core.outcome import Outcome, Step
from rules.core.sheet import Sheet
from rules.core.values import Frozen, Id, Line, Modifier
from rules.dice.notation import parse
from rules.errors import Refusal
from rules.shared.alignment.counted_deeds import earned_deeds, mark_awarded, owed
from rules.shared.alignment.deeds import CR, Amount, Deed, find_deed
from rules.shared.alignment.wording import applied_sentence, award_sentence, points_text
from rules.shared.support.party import Characters, chosen_party
from rules.shared.support.scene import AnyScene
from rules.shared.support.wording import listed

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


def _amounts(inputs: Award, deed: Deed | None) -> dict[Side, Amount]:
    free: dict[Side, Amount] = {side: getattr(inputs, side) for side in Side if getattr(inputs, side)}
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


def _times(scene: AnyScene, sheet: Sheet, deed: Deed | None, count: int | None) -> int:
    """With no count given, a counted deed goes as often as it is owed, and anything else once."""
    if count:
        return count
    if deed is None:
        return 1
    return owed(scene, sheet).get(deed.key, 1)


def plan_award(
    scene: AnyScene, inputs: Award
) -> tuple[Deed | None, dict[Side, Amount], list[tuple[Sheet, int]]]:
    """The deed, what it gives each time, and how many times it goes to each character."""
    if inputs.offer and inputs.offer not in {*scene.table.offers, *earned_deeds(scene)}:
        raise Refusal("That deed has already been awarded or dismissed.")
    party = chosen_party(scene, inputs.characters)
    deed = find_deed(inputs.deed) if inputs.deed else None
    amounts = _amounts(inputs, deed)
    counts = [(sheet, _times(scene, sheet, deed, inputs.count)) for sheet in party]
    if not any(count for _, count in counts):
        raise Refusal("The sheet has earned no more of this deed. Give a count to award it anyway.", "count")
    if any(isinstance(a, str) for a in amounts.values()) and sum(n for _, n in counts) > MAX_ROLLS:
        raise Refusal(f"One award can make at most {MAX_ROLLS:,} rolls.", "count")
    return deed, amounts, [(sheet, count) for sheet, count in counts if count]


def _roll_amount(
    scene: AnyScene, sheet: Sheet, side: Side, amount: Amount, count: int
) -> tuple[int, list[Step]]:
    """Dice are rolled once for each count and character."""
    if isinstance(amount, int):
        return amount * count, []
    purpose = f"{sheet.name}'s {side.label} points"
    rolls = [parse(amount).roll(scene.dice, purpose) for _ in range(count)]
    steps = [Step(text=f"{purpose}, {amount}: {r.working}", faces=r.faces, total=r.total) for r in rolls]
    return sum(rolled.total for rolled in rolls), steps


def with_points(sheet: Sheet, side: Side, asked: int) -> Sheet:
    """A total never falls below 0."""
    applied = max(asked, -sheet.alignment.points[side])
    return sheet.but(alignment=sheet.alignment.but(points=sheet.alignment.points.plus(side, applied)))


def award(scene: AnyScene, inputs: Award) -> Outcome:
    """Award a `deed` (with `count` and `cr`), or any `law`, `chaos` and `neutral` with a `reason`."""
    deed, amounts, counts = plan_award(scene, inputs)
    sheets: list[Sheet] = []
    steps: list[Step] = []
    names_by_gain: dict[str, list[str]] = {}
    loss = any(isinstance(amount, int) and amount < 0 for amount in amounts.values())
    for sheet, count in counts:
        gains = []
        for side, amount in amounts.items():
            asked, rolls = _roll_amount(scene, sheet, side, amount, count)
            sheet = with_points(sheet, side, asked)
            steps += rolls
            gains.append(points_text(side, asked))
        if deed and deed.key in owed(scene, sheet):
            sheet = mark_awarded(sheet, deed.key, count)
        sheets.append(sheet)
        names_by_gain.setdefault(listed(gains), []).append(sheet.name)
    offers = {key: offer for key, offer in scene.table.offers.items() if key != inputs.offer}
    return Outcome(
        text=award_sentence(names_by_gain, deed, inputs.count, inputs.reason),
        steps=steps,
        sheets=sheets,
        about=[sheet.id for sheet in sheets],
        table=scene.table.but(offers=offers),
        asides={s.id: applied_sentence(scene.sheets[s.id], s, amounts) for s in sheets if loss},
        tags=["award", "alignment"] if loss else ["award"],
    )

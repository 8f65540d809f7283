"""The parts of an award that is made in one entry, and how they are joined."""

from dataclasses import replace

from pydantic import Field

from rules.core.outcome import Outcome
from rules.core.validation import validate
from rules.core.values import Frozen, Name
from rules.errors import Refusal
from rules.shared.gear.finding import item_called
from rules.shared.gear.granting import Grant, disguised, written_item
from rules.shared.gear.items import Quantity
from rules.shared.gear.stash import stash_of, with_stash
from rules.shared.gear.wording import item_count
from rules.shared.support.scene import AnyScene
from rules.shared.support.wording import listed

MAX_LINES = 50


class Loot(Frozen):
    item: Name
    quantity: Quantity = 1
    looks_like: Name | None = Field(default=None, title="Unidentified, and looks like")


def experience_for(scene: AnyScene, characters: list[str], points: int) -> Outcome:
    action = scene.game.actions["award-experience"]
    try:
        given = validate(action.inputs, {"characters": characters, "points": points})
    except Refusal as refusal:
        raise Refusal(refusal.message, "experience") from None
    outcome = action.run(scene, given)
    assert isinstance(outcome, Outcome)
    return outcome


def loot_for_stash(scene: AnyScene, loot: list[Loot]) -> Outcome:
    found = []
    for line in loot:
        stash = stash_of(scene)
        if line.looks_like:
            gift = Grant(character=stash.id, **dict(line))
            item, table = disguised(scene, written_item(scene, stash, gift), gift)
        else:
            item = item_called(scene, line.item, line.quantity)
            table = scene.table.with_ware_known(item.ware_key)
        scene = replace(scene, table=with_stash(table, stash.plus_item(item)))
        found.append(item_count(item.quantity, item.name) + (" (unidentified)" if line.looks_like else ""))
    return Outcome(text=f"The party's stash gets {listed(found)}.", table=scene.table)


def after(scene: AnyScene, outcome: Outcome) -> AnyScene:
    return replace(scene.with_sheets(outcome.sheets), table=outcome.table)


def joined(first: Outcome, then: Outcome) -> Outcome:
    asides = dict(first.asides)
    for id, aside in then.asides.items():
        asides[id] = f"{asides.get(id, '')} {aside}".strip()
    return Outcome(
        text=f"{first.text} {then.text}",
        steps=[*first.steps, *then.steps],
        sheets=list({sheet.id: sheet for sheet in (*first.sheets, *then.sheets)}.values()),
        table=then.table or first.table,
        about=[*first.about, *then.about],
        asides=asides,
        tags=[*first.tags, *then.tags],
    )

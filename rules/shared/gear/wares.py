"""The GM's own items and prices."""

from pydantic import Field

from rules.core.outcome import Outcome
from rules.core.table import Ware
from rules.core.validation import validate
from rules.core.values import Frozen, Name, name_key
from rules.errors import Refusal
from rules.shared.gear.wording import ware_sentence
from rules.shared.support.nested_errors import errors_under
from rules.shared.support.prepared import discreet, is_prepared
from rules.shared.support.scene import AnyScene
from rules.shared.support.stale_edits import FromPage, revised


class SetWare(FromPage):
    like: Name | None = Field(default=None, title="Start from", description="Keep its name to change it.")
    ware: Ware
    offer: bool = Field(
        default=False,
        title="Let the players know of it, even with no price",
        description="Tick this to give figures to something that a character already carries.",
    )


class RemoveWare(Frozen):
    item: Name


def set_ware(scene: AnyScene, inputs: SetWare) -> Outcome:
    """Add a `ware` to this campaign's shop. If the shop has its name, only the figures given are changed.

    A new one with no price is known to GMs alone until it gets one, is sent with `offer`, or a GM gives it.
    """
    key = name_key(inputs.ware.name)
    wares = scene.game.wares(scene.table)
    start = name_key(inputs.like or key)
    if inputs.like and start not in wares:
        raise Refusal(f"The shop has no {inputs.like}.", "like")
    given = inputs.ware.model_dump(exclude_unset=True)
    if start in wares:
        name = inputs.ware.name if inputs.like else wares[key].name
        given = revised(inputs, inputs.ware, wares[start], start, "ware.") | {"name": name}
    with errors_under("ware"):
        ware = validate(scene.game.ware_type, given)
    known_before = key in wares and not is_prepared(scene, "wares", key)
    withheld = ware.price is None and not inputs.offer
    if known_before and withheld and ware.note not in ("", wares[key].note):
        raise Refusal(
            f"The players know of {ware.name}, so they would read this note. "
            "Let them know of it, or give the item a name of its own to keep it secret.",
            "offer",
        )
    prepared = withheld and not known_before
    if ware == wares.get(key) and prepared == is_prepared(scene, "wares", key):
        raise Refusal("Nothing was changed.")
    table = scene.table.with_ware_known(key).but(wares={**scene.table.wares, key: ware})
    if prepared:
        table = table.but(prepared_wares={**table.prepared_wares, key: True})
    text = ware_sentence(ware, prepared=prepared, known_before=known_before)
    return discreet(scene, Outcome(text=text, table=table))


def remove_ware(scene: AnyScene, inputs: RemoveWare) -> Outcome:
    """Take the GM's own item out of the shop, or put one of the game's back to its printed figures."""
    wares = dict(scene.table.wares)
    ware = wares.pop(name_key(inputs.item), None)
    if ware is None:
        raise Refusal(f"This campaign has no figures of its own for {inputs.item}.", "item")
    table = scene.table.with_ware_known(name_key(inputs.item)).but(wares=wares)
    printed = name_key(inputs.item) in scene.game.wares(table)
    text = f"{ware.name} has its usual figures again." if printed else f"The shop no longer has {ware.name}."
    return discreet(scene, Outcome(text=text, table=table))

"""The GM's own items and prices."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from pydantic import Field, create_model

from rules.core.action import Action, Who
from rules.core.changes import read
from rules.core.game import Game
from rules.core.outcome import Outcome
from rules.core.table import Ware
from rules.core.validation import validate
from rules.core.values import Frozen, Name, name_key
from rules.core.view import Button, Choice, Form, Row, Section
from rules.errors import Refusal
from rules.shared.gear.shop import price_tag
from rules.shared.support.common import AnyScene, sentence, within
from rules.shared.support.prepared import discreet, is_prepared
from rules.shared.support.stale_edits import FromPage, named_page_fields, revised


class SetWare(FromPage):
    like: Name | None = Field(default=None, title="Start from", description="Keep its name to change it.")
    ware: Ware


class RemoveWare(Frozen):
    item: Name


def set_ware(scene: AnyScene, inputs: SetWare) -> Outcome:
    """Add a `ware` to this campaign's shop. If the shop has its name, only the figures given are changed.

    One with no price is known to GMs alone until it gets one, or a character is given it.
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
    with within("ware"):
        ware = validate(scene.game.ware_type, given)
    if ware == wares.get(key):
        raise Refusal("Nothing was changed.")
    figures = ", ".join(filter(None, [price_tag(ware).lower(), ware.figures]))
    table = scene.table.but(wares={**scene.table.wares, key: ware})
    if is_prepared(replace(scene, table=table), "wares", key):
        text = f"{ware.name} is prepared, and the players don't know of it"
    elif key in wares and not is_prepared(scene, "wares", key):
        text = f"The shop's {ware.name} is changed"
    else:
        text = f"The shop now has {ware.name}"
    return discreet(scene, Outcome(text=sentence(text, figures), table=table))


def ware_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    wares = scene.game.wares(scene.table)
    like = wares.get(name_key(str(known.get("like") or "")))
    typed = name_key(str(read(known.get("ware"), ("name",)) or ""))
    start = like or wares.get(typed)
    initial, hide = named_page_fields(known, scene.game.ware_type, start)
    if start:
        initial |= {
            f"ware.{field}": value for field, value in start.tree().items() if like or field != "name"
        }
    return Form(
        submit="Save",
        choices={"like": [Choice(ware.name, ware.name, group=ware.shelf) for ware in wares.values()]},
        initial=initial,
        hide=hide,
    )


def remove_ware(scene: AnyScene, inputs: RemoveWare) -> Outcome:
    """Take the GM's own item out of the shop, or put one of the game's back to its printed figures."""
    wares = dict(scene.table.wares)
    ware = wares.pop(name_key(inputs.item), None)
    if ware is None:
        raise Refusal(f"This campaign has no figures of its own for {inputs.item}.", "item")
    table = scene.table.but(wares=wares)
    printed = name_key(inputs.item) in scene.game.wares(table)
    text = f"{ware.name} has its usual figures again." if printed else f"The shop no longer has {ware.name}."
    return discreet(scene, Outcome(text=text, table=table))


def remove_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    return Form(
        submit="Remove", choices={"item": [Choice(w.name, w.name) for w in scene.table.wares.values()]}
    )


def shop_section(scene: AnyScene) -> Section:
    """For the GM screen."""
    rows = [
        Row(
            ware.name,
            "Only GMs know of it" if is_prepared(scene, "wares", key) else price_tag(ware),
            note=ware.figures,
            buttons=[
                Button("Change", "set-ware", {"like": ware.name}, ask=True),
                Button("Remove", "remove-ware", {"item": ware.name}),
            ],
        )
        for key, ware in scene.table.wares.items()
    ]
    return Section(
        "shop",
        "Your items and prices",
        rows,
        tab="gear",
        buttons=[Button("Add or change an item", "set-ware", ask=True)],
        empty="The shop has the game's items and prices. You can add items and change any figure.",
    )


def actions(game: Game[Any, Any]) -> list[Action[Any]]:
    # The game's fields without its checks across them, which apply once the other figures are filled in.
    figures: dict[str, Any] = {name: (f.annotation, f) for name, f in game.ware_type.model_fields.items()}
    ware = (create_model(f"{game.key.title()}WareFigures", __base__=Ware, **figures), Field(title="Item"))
    return [
        Action(
            name="set-ware",
            title="Add or change an item",
            inputs=create_model(f"Set{game.key.title()}Ware", __base__=SetWare, ware=ware),
            who=Who.GM,
            run=set_ware,
            form=ware_form,
        ),
        Action(
            name="remove-ware",
            title="Remove an item from the shop",
            inputs=RemoveWare,
            who=Who.GM,
            run=remove_ware,
            form=remove_form,
        ),
    ]

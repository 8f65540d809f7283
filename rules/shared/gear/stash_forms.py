"""The forms for the party's stash."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rules.core.view import Choice, Form
from rules.shared.gear.forms import carried_form
from rules.shared.gear.wording import item_count
from rules.shared.support.party import living_heroes, party_choices
from rules.shared.support.scene import AnyScene
from rules.shared.support.wording import coins


def _holds(scene: AnyScene) -> str:
    return f"The stash has {coins(scene.table.stash_gold)} gold."


def put_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    return replace(carried_form(scene, known), intro=_holds(scene), submit="Put in")


def take_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    items = [Choice(i.label, item_count(i.quantity, i.label)) for i in scene.table.stash.values()]
    hide = [] if items else ["item", "quantity"]
    return Form(intro=_holds(scene), submit="Take", choices={"item": items}, hide=hide)


def share_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    return Form(
        intro=_holds(scene),
        submit="Split",
        choices={"characters": party_choices(scene)},
        initial={"characters": living_heroes(scene)},
    )

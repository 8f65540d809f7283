"""The form for the house rules."""

from collections.abc import Mapping
from typing import Any

from rules.core.values import Word
from rules.core.view import Choice, Form
from rules.shared.house.house_rules import house_texts
from rules.shared.support.scene import AnyScene
from rules.shared.support.stale_edits import page_fields


def house_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    initial, hide = page_fields(known, house_texts(scene.table.house))
    choices = {
        name: [Choice(option, option.label) for option in type(value)]
        for name, value in scene.table.house
        if isinstance(value, Word)
    }
    return Form(submit="Save", choices=choices, initial={**initial, **scene.table.house.tree()}, hide=hide)

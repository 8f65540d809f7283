"""Life and effects, as a sheet shows them."""

from typing import Any

from rules.core.effects import Effect
from rules.core.sheet import Sheet, Status
from rules.core.view import Button, Row, Section
from rules.shared.effects.conditions import may_change, why_not_end
from rules.shared.effects.durations import rough_time
from rules.shared.effects.timing import rounds_left
from rules.shared.effects.wording import doings_text, ends_text, events_text, figures_text
from rules.shared.support.scene import AnyScene


def life_section(scene: AnyScene, sheet: Sheet) -> Section:
    own = {"character": sheet.id}
    life = Row(
        scene.game.life_name[:1].upper() + scene.game.life_name[1:],
        f"{sheet.life} / {sheet.life_max}",
        note="" if sheet.status == Status.OK else sheet.status.label,
        meter=(max(0, sheet.life), sheet.life_max),
    )
    conditions = [_effect_row(scene, sheet, effect) for effect in known_effects(scene, sheet)]
    dead = "The dead can't be healed." if sheet.status == Status.DEAD else ""
    buttons = [
        Button("Damage", "damage", own, ask=True),
        Button("Heal", "heal", own, ask=True, closed=dead),
        Button("Condition", "add-condition", own, ask=True),
    ]
    return Section("life", "Life", [life, *conditions], tab="top", buttons=buttons)


def known_effects(scene: AnyScene, sheet: Sheet) -> list[Effect]:
    """The one place that says which of a sheet's effects the reader may know of."""
    return [effect for effect in sheet.effects.values() if effect.seen or scene.actor.gm]


def time_left(scene: AnyScene, effect: Effect) -> str:
    left = rounds_left(scene, effect)
    if left is None:
        return next(iter(events_text(effect)), "")
    return rough_time(left) if left else "ending"


def chips(scene: AnyScene, sheet: Sheet) -> list[str]:
    """Such as "Bless · 3 rounds"."""
    return [
        " · ".join(filter(None, (effect.name, time_left(scene, effect), "" if effect.seen else "unseen")))
        for effect in known_effects(scene, sheet)
    ]


def effects_json(scene: AnyScene, sheet: Sheet) -> list[dict[str, Any]]:
    return [
        {"name": each.name, "rounds_left": rounds_left(scene, each)} for each in known_effects(scene, sheet)
    ]


def _effect_row(scene: AnyScene, sheet: Sheet, effect: Effect) -> Row:
    named = {"character": sheet.id, "condition": effect.name}
    buttons = []
    if effect.rounds and may_change(scene, effect):
        buttons.append(Button("Extend", "extend-condition", named, ask=True))
    if not why_not_end(scene, sheet, effect):
        buttons.append(Button("End", "remove-condition", named))
    note = " · ".join(filter(None, (doings_text(sheet, effect), effect.source)))
    label = " · ".join(filter(None, (effect.name, time_left(scene, effect))))
    return Row(label, note=note, buttons=buttons, folded=True)


def printed_effects_section(scene: AnyScene, sheet: Sheet) -> Section:
    rows = []
    for effect in known_effects(scene, sheet):
        note = " · ".join(filter(None, (doings_text(sheet, effect), effect.source)))
        rows.append(Row(effect.name, time_left(scene, effect), note))
    return Section("effects", "Effects and conditions", rows, tab="top")


def kept_effects_section(scene: AnyScene) -> Section:
    rows = [
        Row(
            effect.name,
            note=", ".join(filter(None, (figures_text(effect), ends_text(effect)))),
            buttons=[
                Button("Apply", "add-condition", {"condition": effect.name}, ask=True),
                Button("Forget", "forget-condition", {"condition": effect.name}),
            ],
        )
        for effect in scene.table.kept_effects.values()
    ]
    return Section("kept-effects", "Effects kept for reuse", rows)

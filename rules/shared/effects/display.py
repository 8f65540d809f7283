"""Life and conditions, as a sheet shows them."""

from rules.core.sheet import Sheet, Status
from rules.core.view import Button, Row, Section
from rules.shared.support.scene import AnyScene


def life_section(scene: AnyScene, sheet: Sheet) -> Section:
    own = {"character": sheet.id}
    life = Row(
        scene.game.life_name[:1].upper() + scene.game.life_name[1:],
        f"{sheet.life} / {sheet.life_max}",
        note="" if sheet.status == Status.OK else sheet.status.label,
        meter=(max(0, sheet.life), sheet.life_max),
    )
    conditions = [
        Row(name, buttons=[Button("End", "remove-condition", {**own, "condition": name})])
        for name in sheet.conditions.values()
    ]
    dead = "The dead can't be healed." if sheet.status == Status.DEAD else ""
    buttons = [
        Button("Damage", "damage", own, ask=True),
        Button("Heal", "heal", own, ask=True, closed=dead),
        Button("Condition", "add-condition", own, ask=True),
    ]
    return Section("life", "Life", [life, *conditions], tab="top", buttons=buttons)

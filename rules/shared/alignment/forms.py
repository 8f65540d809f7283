"""The form and preview for an award of alignment points."""

from collections.abc import Mapping
from typing import Any

from rules.core.alignment import Side
from rules.core.view import Choice, Form
from rules.shared.alignment.awards import Award, plan_award, with_points
from rules.shared.alignment.deeds import CR, DEEDS
from rules.shared.support.party import party_choices
from rules.shared.support.scene import AnyScene


def award_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    deed = DEEDS.get(str(known.get("deed")))
    columns = deed.amounts if deed else {}
    hide = ["offer", *(f"with_{side}" for side in Side if side not in columns or len(columns) == 1)]
    if deed:
        hide += [side.value for side in Side]
    else:
        hide.append("count")
    if CR not in columns.values():
        hide.append("cr")
    deeds = [Choice(key, each.name, hint=each.figures) for key, each in DEEDS.items()]
    return Form(submit="Award", choices={"characters": party_choices(scene), "deed": deeds}, hide=hide)


def preview_award(scene: AnyScene, inputs: Award) -> list[str]:
    _, amounts, counts = plan_award(scene, inputs)
    lines = []
    for before, count in counts:
        sheet, parts = before, []
        for side, amount in amounts.items():
            if isinstance(amount, str):
                times = f", {count} times" if count > 1 else ""
                parts.append(f"{side.label} {sheet.alignment.points[side]} + {amount}{times}")
            else:
                sheet = with_points(sheet, side, amount * count)
                parts.append(f"{side.label} {before.alignment.points[side]} → {sheet.alignment.points[side]}")
        was, now = before.alignment.champion, sheet.alignment.champion
        if was != now:
            parts.append(f"becomes a Champion of {now.label}" if now else "is no longer a Champion")
        lines.append(f"{sheet.name}: {', '.join(parts)}")
    return lines

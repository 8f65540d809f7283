"""Buttons for one character's actions. `tap` acts at once, and `ask` opens the form."""

from typing import Any

from rules.core.view import Button
from rules.elric.sheet import ElricSheet


def tap(sheet: ElricSheet, label: str, action: str, /, closed: str = "", **inputs: Any) -> Button:
    return Button(label, action, {"character": sheet.id, **inputs}, closed=closed)


def ask(sheet: ElricSheet, label: str, action: str, /, closed: str = "", **inputs: Any) -> Button:
    return Button(label, action, {"character": sheet.id, **inputs}, ask=True, closed=closed)

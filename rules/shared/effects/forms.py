"""The forms for damage, healing and conditions."""

from collections.abc import Mapping
from typing import Any

from rules.core.view import Form
from rules.shared.support.scene import AnyScene

COMMON_CONDITIONS = (
    "Blinded",
    "Bound",
    "Confused",
    "Deafened",
    "Entangled",
    "Exhausted",
    "Frightened",
    "Grappled",
    "Invisible",
    "Paralyzed",
    "Poisoned",
    "Prone",
    "Stunned",
)


def points_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    return Form(more=["dice", "reason"])


def condition_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    return Form(suggestions={"condition": COMMON_CONDITIONS})

"""An action's form: its own fields, and its preview, visibility and real dice."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from django.urls import reverse

from campaigns.models import Member
from campaigns.play.actions.real_dice import RealDice
from campaigns.play.actions.roll_choice import RollChoice, takes_any
from campaigns.play.forms.field_specs import spec_of
from campaigns.play.forms.filling import Filling
from campaigns.play.forms.values import Flat, Reading
from characters.element_ids import short_id
from rules.core.action import Action, ForCharacter
from rules.core.play import check_able, may_use, overruled_effect, read_inputs
from rules.core.scene import Scene
from rules.core.table import Visibility
from rules.core.validation import BadInput
from rules.core.view import Choice, Form
from rules.errors import Refusal


@dataclass(slots=True)
class ActionForm:
    member: Member
    scene: Scene[Any, Any]
    action: Action[Any]
    visibility: str = ""
    choice: RollChoice | None = None  # None for a form that is part of a page
    dice: RealDice | None = None
    adjusting: bool = False  # it stands for a one-tap roll, so what is rolled has been chosen
    errors: Mapping[str, str] = field(default_factory=dict)

    def opened(self, presets: Mapping[str, Any]) -> dict[str, Any]:
        """The context for `campaigns/play/forms/form.html`, before anything is typed."""
        filling = Filling.opened(spec_of(self.action.inputs), self._describe, presets)
        return self._context(short_id(self.action.name, presets), filling)

    def sent(self, flat: Flat) -> dict[str, Any]:
        return self._context(
            flat.get("_form", [self.action.name])[-1],
            Filling.sent(spec_of(self.action.inputs), self._describe, flat),
        )

    def _describe(self, known: Mapping[str, Any]) -> Form:
        for_character = issubclass(self.action.inputs, ForCharacter)
        if for_character and known.get("character"):
            check_able(self.scene, self.action, known)
        form = self.action.form(self.scene, known)
        if for_character and known.get("character"):
            form = replace(form, hide={*form.hide, "character"})
        elif for_character and "character" not in form.choices:
            form = replace(form, choices={**form.choices, "character": self._characters()})
        if for_character:
            # Its button says whether a restriction is overruled.
            form = replace(form, hide={*form.hide, "overrule"})
        if effect := overruled_effect(self.scene, self.action, known):
            form = replace(
                form, intro=f"You overrule {effect.name}, and the log will say so.\n{form.intro}".strip()
            )
        if self.adjusting and self.dice and self.dice.asked:
            # The roll is under way, so all that is left to give is the die.
            form = replace(form, more={*spec_of(self.action.inputs).parts})
        elif self.adjusting:
            parts = spec_of(self.action.inputs).parts
            picked = [
                n for n, part in parts.items() if part.options or n in form.choices or part.kind == "text"
            ]
            numbers = [name for name, part in parts.items() if part.kind == "integer"]
            form = replace(form, more={*form.more, *picked} - {*numbers})
        return form

    def _characters(self) -> list[Choice]:
        sheets = self.scene.sheets.values()
        return [
            Choice(s.id, s.name) for s in sheets if may_use(self.scene, self.action.name, {"character": s.id})
        ]

    def _context(self, form_id: str, filling: Filling) -> dict[str, Any]:
        errors = dict(self.errors)
        if self.dice and "faces" in errors:
            self.dice.error = errors.pop("faces")
        fields, problems = filling.draw(form_id, errors)
        inputs = Reading(filling.spec, filling.flat).inputs
        sheet = self.scene.sheets.get(str(inputs.get("character")))
        choice = self.choice or RollChoice(self.member)
        visibilities = choice.offered_by(self.action)
        settled = self.action.seen_by(self.scene, inputs) if self.action.seen_by else None
        visibility = self.visibility or choice.nearest(self.action)
        # One that a button has set, as on a private page, must not follow the standing choice back to public.
        standing = takes_any(self.action) and visibility == choice.nearest(self.action)
        address = [self.member.campaign_id, self.action.name]
        return {
            "id": form_id,
            "url": reverse("action-send", args=address),
            "redraw_url": reverse("action-redraw", args=address),
            "restart_dice_url": reverse("action-restart-dice", args=address),
            "title": self.action.title,
            "subject": sheet.name if sheet and self.scene.sees(sheet) else "",
            "intro": filling.form.intro,
            "submit": filling.form.submit or self.action.title,
            "fields": fields,
            "problems": problems,
            **({} if self.errors else self._preview(inputs)),
            "visibilities": visibilities if len(visibilities) > 1 else [],
            "visibility": visibility,
            "visibility_cookie": choice.visibility_cookie if standing else "",
            "overruled": choice.label if choice.overruled_by(self.action, settled) else "",
            "readers": "you and the GMs" if settled == Visibility.PRIVATE else "the whole table",
            "offers_dice": self.action.rolls and self.scene.may_type_dice,
            "dice": self.dice,
            "adjusting": self.adjusting,
        }

    def _preview(self, inputs: Mapping[str, Any]) -> dict[str, Any]:
        if self.action.preview is None:
            return {}
        try:
            return {"preview": self.action.preview(self.scene, read_inputs(self.scene, self.action, inputs))}
        except BadInput:
            return {}
        except Refusal as refusal:
            return {"hint": refusal.message}

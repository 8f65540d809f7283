"""A form as it is filled in: opened with presets, redrawn as choices change, and sent."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Self

from django.http import QueryDict
from pydantic_core import to_jsonable_python

from campaigns.play.forms.field_specs import FieldSpec
from campaigns.play.forms.values import JSON, Flat, Reading, as_json, flatten, read_json
from campaigns.play.forms.widgets import Builder, Widget
from rules.core.view import Form

Describe = Callable[[Mapping[str, Any]], Form]


def flat_fields(data: QueryDict) -> Flat:
    return dict(data.lists())


def _inside(inputs: Any, path: str) -> Any:
    for name in path.split("."):
        inputs = inputs.get(name) if isinstance(inputs, dict) else None
    return inputs


def _by_path(spec: FieldSpec, inputs: Mapping[str, Any]) -> dict[str, Any]:
    """With a group's fields named one by one, so that those left out keep their starting values."""
    paths: dict[str, Any] = {}
    for name, value in inputs.items():
        part = spec.at(name)
        if part and part.kind == "object" and isinstance(value, dict):
            paths |= {f"{name}.{path}": inner for path, inner in _by_path(part, value).items()}
        else:
            paths[name] = value
    return paths


@dataclass(slots=True)
class Filling:
    spec: FieldSpec
    form: Form
    flat: Flat

    @classmethod
    def opened(cls, spec: FieldSpec, describe: Describe, presets: Mapping[str, Any]) -> Self:
        presets = to_jsonable_python(presets)
        first = describe(presets)
        initial = to_jsonable_python(first.initial)
        # What a form offers may depend on its own starting values.
        filling = cls(spec, describe({**initial, **presets}) if initial else first, {})
        for path, value in {**initial, **filling.form.initial, **_by_path(spec, presets)}.items():
            filling._set(path, value)
        return filling

    @classmethod
    def sent(cls, spec: FieldSpec, describe: Describe, flat: Flat) -> Self:
        """The form for what it now holds. Starting values follow a changed choice, unless typed over."""
        known = Reading(spec, flat).inputs
        filling = cls(spec, describe(known), dict(flat))
        before = describe(read_json(spec, flat.get("_basis", ["{}"])[-1]) or {})
        old, new = to_jsonable_python(before.initial), to_jsonable_python(filling.form.initial)
        hide = filling.form.hide
        for path in {*hide} - {*before.hide}:
            part = spec.at(path)
            filling._set(path, _inside(known, path) if part and part.required else new.get(path))
        for path in {*before.hide} - {*hide}:
            filling._set(path, new.get(path, _inside(known, path)))
        for path in {*old, *new}:
            # A field with no starting value was drawn with its default: a box unticked, or a choice made.
            part = spec.at(path)
            drawn = old.get(path, part.default if part else None)
            untouched = path in hide or _inside(known, path) in (None, drawn)
            if untouched and old.get(path) != new.get(path):
                filling._set(path, new.get(path))
        return filling

    def _set(self, path: str, value: Any) -> None:
        part = self.spec.at(path)
        if part is None:
            return
        for name in [n for n in self.flat if n == path or n.startswith((f"{path}.", f"{path}:"))]:
            del self.flat[name]
        if value is None:
            return
        value = to_jsonable_python(value)
        if path in self.form.hide or part.kind == "any":
            self.flat[path + JSON] = [as_json(value)]
        elif part.kind == "object":
            for name, inner in value.items():
                self._set(f"{path}.{name}", inner)
        else:
            self.flat.update(flatten(part, value, path))

    def draw(self, form_id: str, errors: Mapping[str, str]) -> tuple[Widget, list[str]]:
        """The fields, and the messages that belong to none of them. `errors` are by place in the inputs."""
        reading = Reading(self.spec, self.flat)
        by_name: dict[str, str] = {}
        for place, message in errors.items():
            while place not in reading.names:
                place = place.rpartition(".")[0]
            by_name.setdefault(reading.names[place], message)
        builder = Builder(form_id, self.form, self.flat, by_name)
        fields = builder.build(self.spec)
        basis = {name: value for name, value in reading.inputs.items() if len(as_json(value)) < 500}
        fields.hidden += [("_form", form_id), ("_basis", as_json(basis))]
        return fields, list(builder.errors.values())

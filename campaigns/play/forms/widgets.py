"""Choose how each field is drawn, and fill it with what was typed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from campaigns.play.forms.field_specs import FieldSpec
from campaigns.play.forms.values import JSON, Flat, as_json, join, row_ids
from characters.element_ids import short_id
from rules.core.values import name_key, sentence_case
from rules.core.view import Choice, Form

LONG_LIST = 12
LONG_TEXT = 300
YES_OR_NO = (Choice("true", "Yes"), Choice("false", "No"))


@dataclass(slots=True)
class Widget:
    """One field, for the template `characters/form/<template>.html`."""

    template: str
    id: str
    name: str
    spec: FieldSpec
    label: str
    help: str = ""
    error: str = ""
    value: str = ""
    closed: str = ""
    placeholder: str = ""
    suggestions: Sequence[str] = ()
    choices: Sequence[tuple[Choice, bool]] = ()
    children: Sequence["Widget"] = ()
    more: Sequence["Widget"] = ()  # folded away
    blank: "Widget | None" = None  # the row that "Add" copies
    hidden: list[tuple[str, str]] = field(default_factory=list)

    @property
    def path(self) -> str:
        return f"campaigns/play/forms/{self.template}.html"

    @property
    def searchable(self) -> bool:
        return len(self.choices or self.children) > LONG_LIST

    @property
    def all_closed(self) -> bool:
        """Then nothing in its list takes the focus, so the list must, to be scrolled by keyboard."""
        return all(choice.closed for choice, _ in self.choices)

    @property
    def has_hints(self) -> bool:
        return any(choice.hint or choice.closed for choice, _ in self.choices)

    @property
    def inputmode(self) -> str:
        """A phone's number pad has no minus sign."""
        if self.spec.kind == "text" or self.spec.least is None or self.spec.least < 0:
            return "text"
        return "numeric" if self.spec.kind == "integer" else "decimal"

    @property
    def folded_labels(self) -> str:
        return ", ".join(child.label for child in self.more)

    @property
    def at_fault(self) -> bool:
        return bool(self.error) or any(child.at_fault for child in (*self.children, *self.more))

    @property
    def unfolded(self) -> bool:
        return any(child.at_fault for child in self.more)


class Builder:
    """`name` is a field's name in the request; `key` is its name in a `Form`, which has no row ids."""

    def __init__(self, form_id: str, form: Form, flat: Flat, errors: Mapping[str, str]) -> None:
        self.form_id = form_id
        self.form = form
        self.flat = flat
        self.errors = dict(errors)  # each is taken out as a field shows it

    def build(self, spec: FieldSpec, name: str = "", key: str = "") -> Widget:
        value = (self.flat.get(name) or [""])[-1]
        error = self.errors.pop(name, "") if name else ""
        widget = Widget("input", f"{self.form_id}-{name}", name, spec, spec.title, spec.help, error, value)
        choices = self.form.choices.get(key)
        if choices is None and spec.options:
            choices = [Choice(option, sentence_case(option).title()) for option in spec.options]
        if spec.kind == "object":
            self._object(widget, key)
        elif spec.kind == "dict" and choices is not None:
            self._one_for_each(widget, key, choices)
        elif choices is not None:
            self._pick(widget, key, choices)
        elif spec.kind in ("array", "dict"):
            self._rows(widget, key)
        elif spec.kind == "boolean":
            self._boolean(widget, key)
        else:
            self._text(widget, key)
        if widget.template in ("input", "rows") or spec.kind == "array":
            self._allow_emptying(widget)
        return widget

    def _object(self, widget: Widget, key: str) -> None:
        widget.template = "group"
        shown: list[Widget] = []
        more: list[Widget] = []
        for part_name, part in widget.spec.parts.items():
            name, part_key = join(widget.name, part_name), join(key, part_name)
            if part_key in self.form.hide or part.kind == "any":
                widget.hidden += [(name + JSON, text) for text in self.flat.get(name + JSON, ())]
            else:
                child = self.build(part, name, part_key)
                self._allow_resetting(child)
                (more if part_key in self.form.more else shown).append(child)
        widget.children, widget.more = shown, more

    def _text(self, widget: Widget, key: str) -> None:
        widget.suggestions = self.form.suggestions.get(key, ())
        # As a placeholder, a default leaves an untouched row or group blank.
        widget.placeholder = "" if widget.spec.default is None else str(widget.spec.default)
        long = (widget.spec.most or 0) > LONG_TEXT or "\n" in widget.value
        if widget.spec.kind == "text" and long and not widget.suggestions:
            widget.template = "paragraph"
            self._allow_emptying(widget)

    def _allow_emptying(self, widget: Widget) -> None:
        """A blank field is left out of the inputs, but one that has been cleared means "nothing"."""
        empty = {"text": '""', "array": "[]", "dict": "{}"}.get(widget.spec.kind)
        filled = widget.value or row_ids(self.flat, widget.name) or widget.name + JSON in self.flat
        if empty and filled and not widget.spec.least:
            widget.hidden.append((widget.name + JSON, empty))

    def _allow_resetting(self, widget: Widget) -> None:
        """A number or a choice that has been cleared goes back to its default, which may be "none"."""
        spec, name = widget.spec, widget.name + JSON
        clearable = spec.kind in ("integer", "number") or (spec.kind == "text" and widget.choices)
        if clearable and not spec.required and (widget.value or name in self.flat):
            widget.hidden.append((name, as_json(spec.default)))

    def _boolean(self, widget: Widget, key: str) -> None:
        if widget.spec.default is None and not widget.spec.required and not widget.value:
            self._pick(widget, key, YES_OR_NO)
        else:
            widget.template = "checkbox"
            widget.value = widget.value or ("true" if widget.spec.default else "false")

    def _pick(self, widget: Widget, key: str, choices: Sequence[Choice]) -> None:
        spec = widget.spec
        many, nested = spec.kind == "array", "." in key
        chosen = {name_key(value) for value in self.flat.get(widget.name, ()) if value}
        available = [choice for choice in choices if not choice.closed]
        if not chosen and not nested and not many:
            if spec.default not in (None, ""):
                chosen = {name_key(str(spec.default))}
            elif spec.required and len(available) == 1:
                chosen = {name_key(available[0].value)}
        widget.template = "select" if nested and not many else "choices"
        groups = list(dict.fromkeys(choice.group for choice in choices))
        grouped = sorted(choices, key=lambda choice: groups.index(choice.group))
        widget.choices = [(c, not c.closed and name_key(c.value) in chosen) for c in grouped]
        widget.value = next((choice.value for choice, ticked in widget.choices if ticked), "")
        usual = (str(spec.default), None if nested else self.form.initial.get(key))
        widget.placeholder = next((c.label for c in choices if c.value in usual), "")

    def _one_for_each(self, widget: Widget, key: str, choices: Sequence[Choice]) -> None:
        widget.template = "each"
        children = []
        for choice in choices:
            id = short_id(str(choice.value))
            row = f"{widget.name}.{id}"
            own_key = f"{key}.{choice.value}"
            value_key = own_key if own_key in self.form.choices else f"{key}.value"
            child = self.build(widget.spec.parts["value"], f"{row}.value", value_key)
            child.label, child.help, child.closed = choice.label, choice.hint, choice.closed
            child.hidden += [(f"{widget.name}:rows", id), (f"{row}.key", choice.value)]
            children.append(child)
        widget.children = children

    def _rows(self, widget: Widget, key: str) -> None:
        widget.template = "rows"
        widget.children = [self._row(widget, key, id) for id in row_ids(self.flat, widget.name)]
        # The page's script replaces this id in each copy. It differs for rows within rows.
        widget.placeholder = f"new{key.count('.')}row"
        widget.blank = self._row(widget, key, widget.placeholder)

    def _row(self, rows: Widget, key: str, id: str) -> Widget:
        name = f"{rows.name}.{id}"
        if rows.spec.kind == "dict":
            row = self.build(FieldSpec("object", parts=rows.spec.parts), name, key)
            row.children[0].suggestions = self.form.suggestions.get(key, ())
        else:
            row = self.build(replace(rows.spec.parts["item"], title=rows.label), name, key)
        row.hidden.append((f"{rows.name}:rows", id))
        return row

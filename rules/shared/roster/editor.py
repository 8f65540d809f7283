"""The GM sets any number or choice on a sheet, with a reason."""

from collections.abc import Collection, Mapping
from typing import Annotated, Any

from pydantic import Field

from rules.core.action import ForCharacter
from rules.core.changes import write
from rules.core.outcome import Outcome, Step
from rules.core.sheet import Sheet, Stage
from rules.core.table import Visibility
from rules.core.validation import BadInput, validate
from rules.core.values import Line, Reason
from rules.errors import Refusal
from rules.shared.roster.editor_fields import BASICS, SheetField, key_of, removable, sheet_fields
from rules.shared.roster.file_checks import check_sheet
from rules.shared.roster.signed_edits import adjusted, is_adjustment
from rules.shared.roster.wording import change_text
from rules.shared.support.scene import AnyScene
from rules.shared.support.stale_edits import FromPage, Texts, as_text, edited
from rules.shared.support.wording import listed, sentence

EDITABLE_STAGES = (Stage.PENDING, Stage.ACTIVE, Stage.RETIRED)
MOST_CHANGES_LISTED = 5


class Edit(FromPage, ForCharacter):
    part: Line = Field(
        default=BASICS, title="Part of the sheet", description="Save before you go to another."
    )
    # These may hold alignment totals, so they stay out of the log's inputs.
    values: Annotated[dict[Line, Any], Field(max_length=2000)] = Field(default={}, exclude=True)
    remove: Annotated[list[Line], Field(max_length=400)] = Field(default=[], title="Take off the sheet")
    take_back: bool = Field(
        default=False,
        title="Take back the benefits of any points removed",
        description="Only those that have not been spent.",
    )
    reason: Reason


class _Typed(FromPage):
    values: Texts


def _applied(
    sheet: Sheet, fields: Mapping[str, SheetField], changed: Mapping[str, str], gone: list[Any]
) -> Sheet:
    tree = sheet.tree()
    for key, text in changed.items():
        tree = write(tree, fields[key].path, fields[key].value(text))
    for path in gone:
        tree = write(tree, path, None)
    try:
        return validate(type(sheet), tree)
    except BadInput as error:
        inputs = {".".join(fields[key].path): f"values.{key}" for key in changed}
        errors: dict[str, str] = {}
        # A field that may be either of two types is refused twice, and the first names its real choices.
        for where, message in error.errors.items():
            name = next((name for at, name in inputs.items() if f"{where}.".startswith(f"{at}.")), "")
            errors.setdefault(name, message)
        raise BadInput(errors) from None


def _changes(
    inputs: Edit, sheet: Sheet, fields: Mapping[str, SheetField], typed: Mapping[str, str]
) -> dict[str, str]:
    """An adjustment moves whatever is there by now, so it can't clash. A number in JSON is never one."""
    moved = {
        key: adjusted(sheet, fields[key], text)
        for key, text in typed.items()
        if isinstance(inputs.values.get(key), str)
        and is_adjustment(fields[key], text)
        and text != fields[key].text
    }
    others = {key: text for key, text in typed.items() if key not in moved}
    return edited(inputs, others, {key: field.text for key, field in fields.items()}, "values.") | moved


def _check_limits(sheet: Sheet, changed: Collection[str]) -> None:
    """Only what was changed is checked, so that a sheet with one odd number can still be edited."""
    limits = (limit for limit in sheet.limits() if key_of(limit.path) in changed)
    if breaches := {f"values.{key_of(limit.path)}": limit.breach for limit in limits if limit.breach}:
        raise BadInput(breaches)


def edit(scene: AnyScene, inputs: Edit) -> Outcome:
    """Set `values` by path, such as `alignment/points/law`, and `remove` entries such as `skills/jump`.

    With `seen`, a value left as it was seen is not written, and one that someone else has changed is refused.
    A text with a sign, such as "+50", moves a number.
    With `take_back`, a lowered alignment total takes its unspent benefits with it.
    """
    sheet = scene.sheet(inputs.character, stages=EDITABLE_STAGES)
    fields, entries = sheet_fields(sheet), removable(sheet)
    typed = validate(_Typed, {"values": {key: as_text(value) for key, value in inputs.values.items()}}).values
    typed = {key: text for key, text in typed.items() if text != inputs.seen.get(key)}
    unknown = [key for key in typed if key not in fields]
    unknown += [key for key in inputs.remove if key not in entries]
    if unknown:
        raise Refusal(f"{sheet.name}'s sheet has no “{unknown[0]}”.")
    changed = _changes(inputs, sheet, fields, typed)
    gone = [entries[key] for key in dict.fromkeys(inputs.remove)]
    after = _applied(sheet, fields, changed, [path for path, _ in gone])
    if after == sheet:
        raise Refusal("Nothing was changed.")
    _check_limits(after, changed)
    if inputs.take_back:
        after = after.but(alignment=after.alignment.taking_back(sheet.alignment))
    check_sheet(scene.with_sheets([after]), after.settled())
    return _edit_outcome(scene, sheet, after, changed, [name for _, name in gone], inputs.reason)


def _edit_outcome(
    scene: AnyScene, sheet: Sheet, after: Sheet, changed: Collection[str], removed: list[str], reason: str
) -> Outcome:
    """The entry names each change, but alignment totals never reach the other players."""
    fields, now = sheet_fields(sheet), sheet_fields(after)
    told = {
        key: change_text(fields[key], now[key])
        for key in (*changed, *now)
        if key in fields and key in now and now[key].text != fields[key].text
    }
    secret = {key for key in told if fields[key].part == "alignment"}
    visibility = Visibility.PUBLIC
    if sheet.monster:
        visibility = Visibility.GM
    elif len(secret) == len(told) and not removed:
        visibility = Visibility.PRIVATE
    lines = [line for key, line in told.items() if key not in secret or visibility != Visibility.PUBLIC]
    lines += [f"{name} removed" for name in removed]
    brief = listed(lines) if len(lines) <= MOST_CHANGES_LISTED else f"{len(lines)} changes"
    return Outcome(
        text=sentence(f"{scene.actor.name} edits {sheet.name} ({brief})", reason),
        steps=[Step(text=line) for line in lines] if len(lines) > MOST_CHANGES_LISTED else [],
        sheets=[after],
        visibility=visibility,
    )

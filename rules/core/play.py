"""Run one action: check who may, run its rule, and work out what changed."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, TypeVar

from rules.core.action import Action, ForCharacter, Overrulable, Who
from rules.core.changes import TABLE, differences
from rules.core.drafts import Pair, Played, alignment_visibility, settle, share_out
from rules.core.effects import Effect
from rules.core.outcome import Consequence, Outcome
from rules.core.scene import Scene
from rules.core.sheet import Sheet
from rules.core.table import Visibility
from rules.core.validation import JUST_TYPED, BadInput, validate
from rules.core.values import Frozen
from rules.core.view import Button
from rules.dice.source import TypedDice
from rules.errors import ARCHIVED, Forbidden, Refusal

F = TypeVar("F", bound=Frozen)

TYPED_BLIND = "A blind roll can't be typed in: you would know the result."


def find_action(scene: Scene[Any, Any], name: str) -> Action[Any]:
    """The action of this name, if the actor may use it in this campaign."""
    action = scene.game.actions.get(name)
    if action is None:
        raise Refusal(f"{scene.game.name} has no such action.")
    if scene.actor.spectator:
        raise Forbidden("Spectators can watch, but not act.")
    if action.who == Who.GM and not scene.actor.gm:
        raise Forbidden("Only a GM can do this.")
    if scene.actor.archived:
        raise Refusal(ARCHIVED)
    return action


def check_character(scene: Scene[Any, Any], action: Action[Any], character: str) -> None:
    """Refuse unless the actor may use the action for this character now."""
    sheet = scene.sheets.get(character)
    if action.who == Who.OWNER and sheet and scene.sees(sheet) and not scene.controls(sheet):
        raise Forbidden(f"{sheet.name} is not your character.", "character")
    sheet = scene.sheet(character, stages=action.stages)
    if action.growth and sheet.companion and sheet.is_creature:
        raise Refusal(f"{sheet.name} is a creature, whose figures only a GM's edit changes.", "character")


def may_use(scene: Scene[Any, Any], name: str, inputs: Mapping[str, Any]) -> bool:
    """Whether to show the actor a button for this action."""
    try:
        action = find_action(scene, name)
        if "character" in inputs and issubclass(action.inputs, ForCharacter):
            check_character(scene, action, inputs["character"])
    except Refusal:
        return False
    return True


def why_unable(scene: Scene[Any, Any], action: Action[Any], known: Mapping[str, Any]) -> str:
    """Why the `character` among these inputs is in no state for the action, or "" if they are."""
    sheet: Sheet | None = scene.sheets.get(str(known.get("character")))
    if sheet is None:
        return ""
    overruled = scene.actor.gm and known.get("overrule") is True
    return sheet.why_not(action.need(scene, known), gm=scene.actor.gm, overruled=overruled)


def overruled_effect(scene: Scene[Any, Any], action: Action[Any], known: Mapping[str, Any]) -> Effect | None:
    """The effect that these inputs set aside, if they do."""
    sheet: Sheet | None = scene.sheets.get(str(known.get("character")))
    return sheet.forbidden_by(action.need(scene, known)) if sheet and known.get("overrule") else None


def overruling_text(sheet: Sheet, effect: Effect) -> str:
    # An unseen effect may be at the root of it.
    seen = all(each.seen for each in sheet.effects.values())
    return f"The GM overrules {effect.name if seen else 'an effect'}."


def check_able(scene: Scene[Any, Any], action: Action[Any], known: Mapping[str, Any]) -> None:
    """Refuse unless the actor may use the action for the `character` input, who is in a state for it."""
    check_character(scene, action, str(known["character"]))
    if reason := why_unable(scene, action, known):
        raise Refusal(reason, "character")


def as_offered(scene: Scene[Any, Any], button: Button | None) -> Button | None:
    """A button as the actor gets it: none if it isn't theirs, and closed if its character is unable."""
    if button is None or not may_use(scene, button.action, button.inputs):
        return None
    action = scene.game.actions[button.action]
    reason = why_unable(scene, action, button.inputs)
    if not reason:
        return button
    overruling = {**button.inputs, "overrule": True}
    if issubclass(action.inputs, Overrulable) and not why_unable(scene, action, overruling):
        return replace(button, label=f"{button.label} (overrule)", inputs=overruling, ask=True)
    return replace(button, closed=reason)


def read_inputs(scene: Scene[Any, Any], action: Action[F], data: object) -> F:
    inputs = validate(action.inputs, data, JUST_TYPED)
    if isinstance(inputs, Overrulable) and inputs.overrule and not scene.actor.gm:
        raise Forbidden("Only a GM can overrule a restriction.", "overrule")
    if isinstance(inputs, ForCharacter):
        check_able(scene, action, dict(inputs))
    return inputs


def play(scene: Scene[Any, Any], action: Action[F], inputs: F, asked: Visibility | None = None) -> Played:
    """Run an action whose inputs `read_inputs` has accepted."""
    visibility = choose_visibility(scene, action, asked)
    if scene.dice.entered and not scene.may_type_dice:
        raise Forbidden("In this campaign only a GM may type in real dice.", "faces")
    if visibility == Visibility.BLIND:
        scene = _rolled_blind(scene)
    outcome = action.run(scene.facing(_named_by(inputs)), inputs)
    if isinstance(scene.dice, TypedDice) and not _count_is_secret(scene, outcome):
        scene.dice.check_all_used()
    if isinstance(outcome, Played):
        return outcome
    if outcome.table and not scene.actor.gm:
        outcome = replace(outcome, table=outcome.table.with_prepared_from(scene.table))
    if effect := overruled_effect(scene, action, dict(inputs)):
        overruling = overruling_text(scene.sheets[dict(inputs)["character"]], effect)
        outcome = replace(outcome, text=f"{outcome.text} {overruling}")
    outcome = scene.game.aftermath(scene, outcome, inputs)
    if outcome.visibility and outcome.visibility.secrecy >= visibility.secrecy:
        visibility = outcome.visibility
    if outcome.addressees:
        if asked not in (None, Visibility.PRIVATE):
            raise Refusal(
                f"A whisper is private, so it can't also be {asked}. Nothing was sent.", "visibility"
            )
        visibility = Visibility.PRIVATE
    if visibility == Visibility.BLIND and any(die.entered for die in scene.dice.drawn):
        raise Refusal(TYPED_BLIND, "faces")

    named = [inputs.character] if isinstance(inputs, ForCharacter) else []
    changed = {sheet.id: sheet for sheet in outcome.sheets}
    concerned = [changed.get(id) or scene.sheets[id] for id in dict.fromkeys([*named, *outcome.about])]
    if any(sheet.hidden for sheet in concerned):
        visibility = Visibility.GM
    touched = [*concerned, *outcome.sheets]
    if action.paperwork and touched and all(sheet.is_person for sheet in touched):
        table = outcome.table and outcome.table.with_nothing_told(scene.table)
        outcome, visibility = replace(outcome, table=table, announcement=""), Visibility.GM
    played = _conclude(scene, outcome, visibility, concerned, absolute=action.absolute)
    for consequence in outcome.consequences:
        played = _with_consequence(scene, played, consequence)
    return played


def _named_by(inputs: Frozen) -> Iterator[object]:
    """The value of each input, with lists taken apart. Any sheet that the action names is among them."""
    for _, value in inputs:
        yield from value if isinstance(value, list) else [value]


def _with_consequence(before: Scene[Any, Any], played: Played, consequence: Consequence) -> Played:
    """All that has been played so far, and then this."""
    scene = replace(before.with_sheets(played.sheets), table=played.table or before.table)
    sheet = consequence.sheet
    outcome = Outcome(
        text=consequence.text, steps=consequence.steps, sheets=[sheet], ground=consequence.ground
    )
    outcome = scene.game.aftermath(scene, outcome, None)
    visibility = Visibility.GM if sheet.hidden else consequence.visibility
    added = _conclude(scene, outcome, visibility, [sheet], absolute=False)
    first = added.drafts[0]
    first.begins_consequence = True
    if consequence.dice:
        first.dice, first.key = consequence.dice.drawn, consequence.dice.key
    sheets = {changed.id: changed for changed in (*played.sheets, *added.sheets)}
    return Played([*played.drafts, *added.drafts], list(sheets.values()), added.table or played.table)


def choose_visibility(scene: Scene[Any, Any], action: Action[Any], asked: Visibility | None) -> Visibility:
    visibility = asked or action.visibilities[0]
    if visibility not in action.visibilities:
        raise Refusal(f"This can only be {' or '.join(action.visibilities)}.", "visibility")
    return Visibility.BLIND if visibility == Visibility.GM and not scene.actor.gm else visibility


def _rolled_blind(scene: Scene[Any, Any]) -> Scene[Any, Any]:
    """The site draws a blind roll, even for someone who rolls real dice."""
    if isinstance(scene.dice, TypedDice) and scene.dice.entered and scene.dice.faces:
        raise Refusal(TYPED_BLIND, "faces")
    return replace(scene, dice=scene.dice.site)


def _count_is_secret(scene: Scene[Any, Any], outcome: Outcome | Played) -> bool:
    """Whether "too many faces" could tell a player of a monster, such as that it died before its save."""
    return scene.dice.entered and not scene.actor.gm and any(sheet.monster for sheet in outcome.sheets)


def _conclude(
    scene: Scene[Any, Any],
    outcome: Outcome,
    visibility: Visibility,
    concerned: list[Sheet],
    *,
    absolute: bool,
) -> Played:
    heard = alignment_visibility(visibility, absolute=absolute) == Visibility.PUBLIC
    pairs: dict[str, Pair] = {}
    for sheet in outcome.sheets:
        before = scene.sheets.get(sheet.id) or scene.game.blank_sheet(sheet.id)
        after = settle(before, sheet, heard=heard)
        # Most rolls give their sheet back as it was.
        after = before if after == before else _within_limits(after, sheet.name)
        if fault := after.new_fault(before):
            raise Refusal(fault.message)
        pairs[sheet.id] = before, after
    changes = [
        change
        for id, (before, after) in pairs.items()
        if after is not before
        for change in differences(id, before.tree(), after.tree(), absolute=absolute)
    ]
    table = None
    if outcome.table is not None and outcome.table != scene.table:
        table = _within_limits(outcome.table, "the campaign")
        changes += differences(TABLE, scene.table.tree(), table.tree())
    drafts = share_out(
        outcome,
        visibility,
        concerned=concerned,
        pairs=pairs,
        changes=changes,
        table=scene.table,
        absolute=absolute,
    )
    return Played(drafts, [after for before, after in pairs.values() if before != after], table)


def _within_limits(value: F, name: str) -> F:
    """The value as it will be when read back, with a plain `Item` turned into the game's own, say."""
    try:
        return validate(type(value), value.model_dump(serialize_as_any=True, warnings=False))
    except BadInput as error:
        field, *within = (error.field or "").replace("_", " ").split(".")
        what = f"{name}'s {field}" if field else name
        if within:
            what += f" ({', '.join(within)})"
        raise Refusal(f"That would take {what} past the limit. {error.message}") from None

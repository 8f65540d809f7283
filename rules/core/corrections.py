"""The GM's actions on the log itself. Each is a new entry; none alters an old one."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Annotated, Any

from pydantic import Field

from rules.core.action import Action, Who
from rules.core.drafts import Draft, Played, add_news
from rules.core.drawable import check_drawable
from rules.core.rewind import PastAction, Reversal, Rewinder
from rules.core.scene import Scene
from rules.core.sheet import Stage
from rules.core.table import Visibility
from rules.core.telling import change_lines
from rules.core.values import Frozen, Reason
from rules.core.view import Form
from rules.errors import Refusal

QUOTED_LENGTH = 500


class EntryInputs(Frozen):
    seq: Annotated[int, Field(ge=1, le=10**15, title="Entry number")]


class UndoInputs(EntryInputs):
    reason: Reason = Field(title="Reason")
    with_dependents: bool = Field(default=False, title="Also undo the later entries that depend on it")


def undo(scene: Scene[Any, Any], inputs: UndoInputs) -> Played:
    """Reverse an entry, and the others that its action wrote. Unrelated later changes stay."""
    rewound, dependents = Rewinder(scene, _undoable(scene, inputs.seq)).plan()
    if dependents and not inputs.with_dependents:
        named = " ".join(_quote(action) for action in dependents)
        raise Refusal(
            f"Later entries depend on this one, and must be undone with it. {named}", "with_dependents"
        )
    back = [sheet for sheet in rewound.sheets.values() if sheet.stage != Stage.GONE]
    for sheet in back:
        check_drawable(replace(scene.with_sheets(back), table=rewound.table), sheet)
    drafts = [_undo_draft(scene, reversal, inputs.reason) for reversal in rewound.reversals]
    table = rewound.table if rewound.table != scene.table else None
    return Played(drafts, list(rewound.sheets.values()), table)


def _undoable(scene: Scene[Any, Any], seq: int) -> PastAction:
    action = _action_at(scene, seq)
    if action[0].undone:
        raise Refusal(f"Entry {seq} has already been undone.", "seq")
    if action[0].action == REVEAL.name:
        raise Refusal("What has been revealed can't be hidden again.", "seq")
    if action[0].action not in scene.game.actions:
        raise Refusal(
            "This entry records something that was not a move in the game, so there is nothing to reverse. "
            "Members, nights and the campaign's name are changed on their own pages.",
            "seq",
        )
    return action


def _action_at(scene: Scene[Any, Any], seq: int) -> PastAction:
    action = scene.outside.action_at(seq)
    if not action:
        raise Refusal(f"The log has no entry {seq}.", "seq")
    return action


def _undo_draft(scene: Scene[Any, Any], reversal: Reversal, reason: str) -> Draft:
    entry = reversal.entry
    draft = Draft(
        entry.visibility,
        f"{scene.actor.name} undoes entry {entry.seq} ({reason}): “{_shortened(entry.text)}”",
        changes=list(reversal.changes),
        characters=dict(entry.characters),
        audience=set(entry.audience),
        undoes=entry.seq,
    )
    add_news(draft, reversal.pairs)
    return draft


def _shortened(text: str) -> str:
    return text if len(text) <= QUOTED_LENGTH else text[:QUOTED_LENGTH] + "…"


def _quote(action: PastAction) -> str:
    return f"Entry {action[0].seq}: “{_shortened(action[0].text)}”"


def undo_form(scene: Scene[Any, Any], known: Mapping[str, Any]) -> Form:
    """The preview is in the form's own text, so that it shows before a reason is typed."""
    seq = str(known.get("seq", ""))
    if not (seq.isdecimal() and len(seq) <= 15):
        return Form(submit="Undo", hide=["with_dependents"])
    target = _undoable(scene, int(seq))
    rewound, dependents = Rewinder(scene, target).plan()
    lines = [_quote(target)]
    if dependents:
        lines += ["These later entries depend on it:", *map(_quote, dependents)]
    effects = [line for reversal in rewound.reversals for line in _effects(scene, reversal)]
    lines += (
        ["Undoing changes:", *effects] if effects else ["It changed nothing, and will be struck through."]
    )
    return Form(
        intro="\n".join(lines), submit="Undo", hide=["seq"] if dependents else ["seq", "with_dependents"]
    )


def _effects(scene: Scene[Any, Any], reversal: Reversal) -> Sequence[str]:
    names = {id: before.name for id, (before, _) in reversal.pairs.items()}
    return [f"{whose}: {words}" for whose, words in change_lines(reversal.changes, names, scene.game)]


def reveal(scene: Scene[Any, Any], inputs: EntryInputs) -> Played:
    """Let everyone at the table read a hidden entry."""
    entry = next(entry for entry in _action_at(scene, inputs.seq) if entry.seq == inputs.seq)
    if entry.visibility == Visibility.PUBLIC or entry.revealed:
        raise Refusal(f"Everyone can already read entry {entry.seq}.", "seq")
    text = f"{scene.actor.name} reveals entry {entry.seq}: “{_shortened(entry.text)}”"
    return Played([Draft(Visibility.PUBLIC, text, characters=dict(entry.characters), reveals=entry.seq)])


UNDO = Action(name="undo", title="Undo", inputs=UndoInputs, who=Who.GM, run=undo, form=undo_form)
REVEAL = Action(name="reveal", title="Reveal", inputs=EntryInputs, who=Who.GM, run=reveal)

"""The GM's actions on the log itself. Each is a new entry; none alters an old one."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial, update_wrapper
from typing import Annotated, Any

from pydantic import Field

from rules.core.action import Action, Who
from rules.core.change_wording import change_lines
from rules.core.changes import TABLE, differences
from rules.core.drafts import Draft, Played, add_news
from rules.core.past import PastAction, PastEntry
from rules.core.scene import Scene
from rules.core.sheet import Stage
from rules.core.sheet_check import check_displayable
from rules.core.table import Visibility
from rules.core.undo.rewind import Resume, Reversal, Rewinder, Rewound, UndoPlan
from rules.core.values import Frozen, Reason
from rules.core.view import Form
from rules.errors import Refusal

UNDO = "undo"  # the action's name
QUOTED_LENGTH = 500
REASON_READERS = {
    Visibility.PUBLIC: "Everyone will read your reason.",
    Visibility.PRIVATE: "Only GMs and the players in this private entry will read your reason.",
    Visibility.BLIND: "Only GMs will read your reason.",
    Visibility.GM: "Only GMs will read your reason.",
}


class EntryInputs(Frozen):
    seq: Annotated[int, Field(ge=1, le=10**15, title="Entry number")]


class UndoInputs(EntryInputs):
    reason: Reason = Field(title="Reason", description="An undo needs one, and the log keeps it.")
    with_dependents: bool = Field(default=False, title="Also undo the later entries that depend on it")


def undo(scene: Scene[Any, Any], inputs: UndoInputs, resume: Resume) -> Played:
    """Reverse an entry, the others that its action wrote, and its consequences. Unrelated changes stay.

    Only those who could read the named entry when it was written can read the `reason`.
    """
    plan = _plan(scene, inputs.seq, resume)
    if plan.dependents and not inputs.with_dependents:
        quoted = " ".join(_quote(action[0]) for action in plan.dependents)
        raise Refusal(
            f"Later entries depend on this one, and must be undone with it. {quoted}", "with_dependents"
        )
    rewound = plan.rewound
    back = [sheet for sheet in rewound.sheets.values() if sheet.stage != Stage.GONE]
    for sheet in back:
        check_displayable(replace(scene.with_sheets(back), table=rewound.table), sheet)
    named = _entry_at(scene, inputs.seq)
    entries = [reversal.entry for reversal in rewound.reversals]
    drafts = [
        _undo_draft(scene, reversal, inputs.reason if _as_secret(reversal.entry, named) else "")
        for reversal in rewound.reversals
    ]
    return Played(
        [*drafts, *_notices(scene, entries)],
        list(rewound.sheets.values()),
        rewound.table if rewound.table != scene.table else None,
        inputs_at=entries.index(named),
    )


def _plan(scene: Scene[Any, Any], seq: int, resume: Resume) -> UndoPlan:
    plan = Rewinder(scene, _undoable(scene, seq), resume).plan()
    _refuse_undoing_twice(scene, [reversal.entry for reversal in plan.rewound.reversals])
    return plan


def _refuse_undoing_twice(scene: Scene[Any, Any], entries: Sequence[PastEntry]) -> None:
    """Undoing an undo of an undo strikes the first entry out again, so that must still be in force."""
    in_force: dict[int, bool] = {}
    for entry in entries:
        for depth, link in enumerate(_chain(scene, entry)):
            comes_back = depth % 2 == 1
            if not comes_back and not in_force.get(link.seq, link.undone_by is None):
                raise Refusal(f"This would undo entry {link.seq}, which has already been undone.", "seq")
            in_force[link.seq] = comes_back


def _chain(scene: Scene[Any, Any], entry: PastEntry) -> list[PastEntry]:
    """An entry, what it undoes, what that undoes, and so on. Undoing it strikes out every other one."""
    chain = [entry]
    while earlier := chain[-1].undoes:
        chain.append(_entry_at(scene, earlier))
    return chain


def _notices(scene: Scene[Any, Any], entries: Sequence[PastEntry]) -> Iterator[Draft]:
    """The undo of a revealed entry may hold numbers that were not revealed, so the table is told apart."""
    chains = [_chain(scene, entry) for entry in entries]
    # Where an earlier notice is being undone, its own undo tells the table.
    told = {link.amends for chain in chains for link in chain}
    for chain in chains:
        for depth, link in enumerate(chain):
            if link.revealed and link.seq not in told:
                text = f"{scene.actor.name} {_verb(depth)} entry {link.seq}: “{_shortened(link.text)}”"
                yield Draft(Visibility.PUBLIC, text, characters=dict(link.characters), amends=link.seq)


def _as_secret(entry: PastEntry, named: PastEntry) -> bool:
    """Whether all who were meant to read `entry` were meant to read `named` too."""
    if named.visibility == Visibility.PUBLIC or entry.visibility in (Visibility.GM, Visibility.BLIND):
        return True
    both_private = entry.visibility == named.visibility == Visibility.PRIVATE
    return both_private and set(entry.audience) <= set(named.audience)


def _undoable(scene: Scene[Any, Any], seq: int) -> PastAction:
    action = _action_at(scene, seq)
    if action[0].undone_by:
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


def _entry_at(scene: Scene[Any, Any], seq: int) -> PastEntry:
    return next(entry for entry in _action_at(scene, seq) if entry.seq == seq)


def _undo_draft(scene: Scene[Any, Any], reversal: Reversal, reason: str) -> Draft:
    entry = reversal.entry
    why = f" ({reason})" if reason else ""
    # An undo of an undo speaks of the entry that they began with, so that nobody has to count negatives.
    *undos, origin = _chain(scene, entry)
    draft = Draft(
        entry.visibility,
        f"{scene.actor.name} {_verb(len(undos))} entry {origin.seq}{why}: “{_shortened(origin.text)}”",
        changes=list(reversal.changes),
        characters=dict(entry.characters),
        audience=set(entry.audience),
        undoes=entry.seq,
    )
    add_news(draft, reversal.pairs)
    return draft


def _verb(depth: int) -> str:
    """What an undo does to the entry at this depth of its chain."""
    return "brings back" if depth % 2 else "undoes"


def _shortened(text: str) -> str:
    return text if len(text) <= QUOTED_LENGTH else text[:QUOTED_LENGTH] + "…"


def _quote(entry: PastEntry) -> str:
    return f"Entry {entry.seq}: “{_shortened(entry.text)}”"


def _known_seq(known: Mapping[str, Any]) -> int | None:
    seq = str(known.get("seq", ""))
    return int(seq) if seq.isdecimal() and len(seq) <= 15 else None


def undo_form(scene: Scene[Any, Any], known: Mapping[str, Any], resume: Resume) -> Form:
    """The preview is in the form's own text, so that it shows before a reason is typed."""
    seq = _known_seq(known)
    if seq is None:
        return Form(submit="Undo", hide=["with_dependents"])
    plan, named = _plan(scene, seq, resume), _entry_at(scene, seq)
    lines = [_quote(named)]
    if plan.consequences:
        lines += ["What it brought about goes too:", *(_quote(action[0]) for action in plan.consequences)]
    if plan.dependents:
        lines += ["These later entries depend on it:", *(_quote(action[0]) for action in plan.dependents)]
    effects = _net_effects(scene, plan.rewound)
    lines += (
        ["Undoing changes:", *effects] if effects else ["It changed nothing, and will be struck through."]
    )
    lines.append(REASON_READERS[named.visibility])
    hidden = ["seq"] if plan.dependents else ["seq", "with_dependents"]
    return Form(intro="\n".join(lines), submit="Undo", hide=hidden)


def _net_effects(scene: Scene[Any, Any], rewound: Rewound) -> Sequence[str]:
    """From how things stand to how they will, however many entries go."""
    present = {
        id: before for reversal in reversed(rewound.reversals) for id, (before, _) in reversal.pairs.items()
    }
    changes = [
        change
        for id, sheet in rewound.sheets.items()
        for change in differences(id, present[id].tree(), sheet.tree())
    ]
    changes += differences(TABLE, scene.table.tree(), rewound.table.tree())
    names = {id: sheet.name for id, sheet in present.items()}
    return [f"{whose}: {words}" for whose, words in change_lines(changes, names, scene.game)]


def _revealable(scene: Scene[Any, Any], seq: int) -> PastEntry:
    entry = _entry_at(scene, seq)
    if entry.visibility == Visibility.PUBLIC or entry.revealed:
        raise Refusal(f"Everyone can already read entry {entry.seq}.", "seq")
    # An undo quotes the entry that its chain began with.
    if _chain(scene, entry)[-1].whispered_by not in (None, scene.actor.id):
        raise Refusal("Its writer was told who would read this whisper, so nobody else can reveal it.", "seq")
    return entry


def reveal(scene: Scene[Any, Any], inputs: EntryInputs) -> Played:
    """Let everyone at the table read a hidden entry, unless it is someone else's whisper."""
    entry = _revealable(scene, inputs.seq)
    text = f"{scene.actor.name} reveals entry {entry.seq}: “{_shortened(entry.text)}”"
    return Played([Draft(Visibility.PUBLIC, text, characters=dict(entry.characters), reveals=entry.seq)])


def reveal_form(scene: Scene[Any, Any], known: Mapping[str, Any]) -> Form:
    seq = _known_seq(known)
    if seq is None:
        return Form(submit="Reveal")
    entry = _revealable(scene, seq)
    changes = change_lines(entry.changes, entry.characters, scene.game)
    lines = [
        f"Entry {entry.seq}: “{entry.text}”",
        *entry.steps,
        *(f"{whose}: {words}" for whose, words in changes),
        "Everyone at the table will be able to read all of this entry. That can't be taken back.",
    ]
    return Form(intro="\n".join(lines), submit="Reveal", hide=["seq"])


def undo_action(resume: Resume) -> Action[UndoInputs]:
    return Action(
        name=UNDO,
        title="Undo",
        inputs=UndoInputs,
        who=Who.GM,
        run=update_wrapper(partial(undo, resume=resume), undo),
        form=partial(undo_form, resume=resume),
        reads_history=True,
    )


REVEAL = Action(name="reveal", title="Reveal", inputs=EntryInputs, who=Who.GM, run=reveal, form=reveal_form)

"""Reverse a past action while later ones stay, or find the later ones that stand in the way."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from pydantic import ValidationError

from rules.core.changes import TABLE, Change, Conflict, Tree, apply, differences
from rules.core.drafts import Pair, settle
from rules.core.drawable import trying
from rules.core.past import PastEntry
from rules.core.scene import Scene
from rules.core.sheet import Path, Sheet, Stage
from rules.core.table import Table, Visibility
from rules.errors import Refusal

MAX_DEPENDENTS = 100

PastAction = Sequence[PastEntry]


@dataclass(frozen=True, slots=True)
class Reversal:
    """What undoing one entry does."""

    entry: PastEntry
    changes: Sequence[Change]
    pairs: dict[str, Pair]


@dataclass(slots=True)
class Rewound:
    table: Table
    sheets: dict[str, Sheet] = field(default_factory=dict)
    reversals: list[Reversal] = field(default_factory=list)


class Blocked(Exception):
    def __init__(self, entry: PastEntry, conflict: Conflict) -> None:
        self.entry = entry
        self.conflict = conflict


class Rewinder:
    """Plans the undoing of one action."""

    def __init__(self, scene: Scene[Any, Any], target: PastAction) -> None:
        self._scene = scene
        self._start = target[0].seq
        self._actions = {self._start: target}
        self._later: dict[str, Sequence[PastEntry]] = {}
        self._gone: dict[str, Sheet] = {}

    def plan(self) -> tuple[Rewound, list[PastAction]]:
        """The result, and the later actions that must be undone with the target, oldest first."""
        chosen, certain = {self._start}, {self._start}
        while isinstance(rewound := self._attempt(chosen), Blocked):
            certain |= self._resting_on_target(rewound, chosen)
            chosen |= certain - chosen or {self._blocker(rewound, chosen)}
            if len(chosen) > MAX_DEPENDENTS:
                raise Refusal("Too much has followed from this entry to undo it. Edit the sheet instead.")
            for first_seq in chosen - self._actions.keys():
                self._actions[first_seq] = self._scene.outside.action_at(first_seq)
        # Taking the newest first can sweep up entries that were only in between.
        for first_seq in sorted(chosen - certain):
            if isinstance(without := self._attempt(chosen - {first_seq}), Rewound):
                chosen.remove(first_seq)
                rewound = without
        return rewound, [self._actions[first_seq] for first_seq in sorted(chosen - {self._start})]

    def _resting_on_target(self, blocked: Blocked, chosen: set[int]) -> set[int]:
        """If the target is groundwork, all of a sheet's later actions. Finding each by trial is slow."""
        if blocked.entry.first_seq != self._start or blocked.conflict.paths != ((),):
            return set()
        return {
            entry.first_seq for entry, _ in self._staying(blocked.entry, blocked.conflict.subject, chosen)
        }

    def _blocker(self, blocked: Blocked, chosen: set[int]) -> int:
        """The newest action that changed what is in conflict."""
        subject, paths = blocked.conflict.subject, blocked.conflict.paths
        culprits = [
            (entry.first_seq, change)
            for entry, change in self._staying(blocked.entry, subject, chosen)
            if any(change.touches(subject, path) for path in paths)
        ]
        if not culprits:
            raise Refusal(
                f"Entry {blocked.entry.seq} no longer fits what has followed. Edit the sheet instead."
            )
        # A counter that would leave its range can only be helped by a change that went the other way.
        own = {change.path: change.delta for change in blocked.entry.changes if change.subject == subject}
        opposed = [c for c in culprits if (c[1].delta or 0) * (own.get(c[1].path) or 0) <= 0]
        return (opposed or culprits)[-1][0]

    def _staying(self, entry: PastEntry, subject: str, chosen: set[int]) -> list[tuple[PastEntry, Change]]:
        """The changes to a subject, after an entry, that are in force and are not being undone."""
        if subject not in self._later:
            self._later[subject] = self._scene.outside.changes_since(self._start, subject)
        return [
            (later, change)
            for later in _in_force(e for e in self._later[subject] if e.seq > entry.seq)
            if later.first_seq not in chosen
            for change in later.changes
            if change.subject == subject
        ]

    def _attempt(self, chosen: set[int]) -> Rewound | Blocked:
        rewound = Rewound(self._scene.table)
        for first_seq in sorted(chosen, reverse=True):
            entries = self._actions[first_seq]
            # An action's entries change separate things, but an undo's may follow from one another.
            for entry in reversed(entries) if entries[0].undoes else entries:
                try:
                    self._reverse(entry, rewound, chosen)
                except Conflict as conflict:
                    return Blocked(entry, conflict)
        return rewound

    def _reverse(self, entry: PastEntry, rewound: Rewound, chosen: set[int]) -> None:
        changes: list[Change] = []
        pairs = {}
        for subject in dict.fromkeys(change.subject for change in entry.changes):
            own = [change for change in entry.changes if change.subject == subject]
            staying = [change for _, change in self._staying(entry, subject, chosen)]
            if subject == TABLE:
                old_table, rewound.table = rewound.table, _reversed(rewound.table, subject, own, staying)
                changes += differences(TABLE, old_table.tree(), rewound.table.tree())
                continue
            before = rewound.sheets.get(subject) or self._stored(subject)
            if staying and _is_groundwork(before, own, staying):
                raise Conflict(subject, ())
            after: Sheet = _reversed(before, subject, own, staying)
            # With nothing after it, the reversal has already put back exactly what the table had heard.
            heard = entry.visibility == Visibility.PUBLIC and any(change.of_alignment for change in staying)
            with trying(self._scene, after):
                after = settle(before, after, heard=heard)
            if staying and (fault := after.new_fault(before)):
                raise Conflict(subject, *fault.paths)
            changes += differences(subject, before.tree(), after.tree())
            rewound.sheets[subject] = after
            pairs[subject] = before, after
        rewound.reversals.append(Reversal(entry, changes, pairs))

    def _stored(self, id: str) -> Sheet:
        sheet: Sheet | None = self._scene.sheets.get(id) or self._gone.get(id)
        if sheet is None:
            sheet = self._gone[id] = self._scene.outside.gone_sheet(id) or self._scene.game.sheet_type(id=id)
        return sheet


def _in_force(entries: Iterable[PastEntry]) -> list[PastEntry]:
    """Leave out the entries that cancel each other: one and its undo, but not an undo of that undo."""
    standing: dict[int, PastEntry] = {}
    for entry in entries:
        if entry.undoes in standing:
            del standing[entry.undoes]
        else:
            standing[entry.seq] = entry
    return list(standing.values())


def _is_groundwork(sheet: Sheet, own: Sequence[Change], staying: Sequence[Change]) -> bool:
    """Whether all that came after rests on this entry: it made the sheet, or was a step of its creation."""
    left = {change.before for change in staying if change.path == ("stage",)}
    arrived = any(change.path == ("stage",) and change.before == Stage.GONE for change in own)
    return arrived or Stage.CREATING in {sheet.stage, *left}


def _reversed(value: Any, subject: str, own: Sequence[Change], staying: Sequence[Change]) -> Any:
    """A sheet or the table, without some of its changes."""
    tree: Tree = value.tree()
    for change in reversed(own):
        back = change.reversed().as_counter()
        try:
            if back.delta and any(c.delta is None and c.touches(subject, back.path) for c in staying):
                raise Conflict(subject, back.path)  # the number has since been set outright
            tree = apply(tree, back)
        except Conflict:
            if not any(change.touches(subject, path) for path in value.INCIDENTAL):
                raise
    try:
        return type(value).model_validate(tree)
    except ValidationError as error:
        where: Path = tuple(map(str, error.errors()[0]["loc"]))
        raise Conflict(subject, where) from None

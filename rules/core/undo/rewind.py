"""Reverse a past action while later ones stay, or find the later ones that stand in the direction."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from pydantic import ValidationError

from rules.core.changes import TABLE, Change, Conflict, Tree, apply, differences, read, write
from rules.core.drafts import Pair, settle
from rules.core.effects import Effect
from rules.core.past import PastAction, PastEntry
from rules.core.scene import Scene
from rules.core.sheet import Path, Sheet, Stage
from rules.core.sheet_check import blaming_sheet
from rules.core.table import Table, Visibility
from rules.core.undo.later_changes import Direction, LaterChanges, Staying
from rules.core.undo.preconditions import groundless
from rules.errors import Refusal

# Given the scene when an effect ended and the present one, the effect with the time that it had left.
Resume = Callable[[Scene[Any, Any], Scene[Any, Any], Effect], Effect]

MAX_DEPENDENTS = 100
CLOCK_FIELDS = ("hour", "round_of_hour", "encounter")
OPPOSED = {
    Direction.UP: (Direction.DOWN, Direction.SET),
    Direction.DOWN: (Direction.UP, Direction.SET),
    Direction.SET: tuple(Direction),
}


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


class Blocked(NamedTuple):
    entry: PastEntry
    conflict: Conflict
    staying: Staying


class UndoPlan(NamedTuple):
    """What undoing an action does, and what goes with it, oldest first."""

    rewound: Rewound
    consequences: Sequence[PastAction]
    dependents: Sequence[PastAction]


class Rewinder:
    """Plans the undoing of one action. Actions are named by their first entry's number.

    Its consequences always go with it. Its dependents are the later actions that can't stay without it.
    """

    def __init__(self, scene: Scene[Any, Any], target: PastAction, resume: Resume) -> None:
        self._resume = resume
        self._scene = scene
        self._start = target[0].seq
        self._actions = {self._start: target}
        self._consequences: dict[int, list[int]] = {}
        self._later: dict[str, LaterChanges] = {}
        self._gone: dict[str, Sheet] = {}

    def plan(self) -> UndoPlan:
        certain = {self._start}
        while True:
            chosen, rewound = self._clear_the_way(certain)
            groundless = self._groundless(rewound, self._with_consequences(chosen))
            if not groundless:
                break
            certain |= groundless
        consequences = self._with_consequences({self._start}) - {self._start}
        dependents = self._with_consequences(chosen) - consequences - {self._start}
        return UndoPlan(rewound, self._listed(consequences), self._listed(dependents))

    def _clear_the_way(self, certain: set[int]) -> tuple[set[int], Rewound]:
        """These actions, with as few others as it takes to undo them."""
        chosen, certain = set(certain), set(certain)
        while isinstance(rewound := self._attempt(chosen), Blocked):
            certain |= self._resting_on_target(rewound)
            chosen |= certain - chosen or {self._blocker(rewound)}
        # Taking the newest first can sweep up entries that were only in between.
        for first_seq in sorted(chosen - certain):
            if isinstance(without := self._attempt(chosen - {first_seq}), Rewound):
                chosen.remove(first_seq)
                rewound = without
        return chosen, rewound

    def _groundless(self, rewound: Rewound, going: set[int]) -> set[int]:
        found: set[int] = set()
        for id, sheet in rewound.sheets.items():
            staying = [entry for entry in self._later[id].entries if entry.first_seq not in going]
            found.update(entry.first_seq for entry in groundless(sheet, staying))
        return found

    def _resting_on_target(self, blocked: Blocked) -> set[int]:
        """If the target is groundwork, all of a sheet's later actions. Finding each by trial is slow."""
        if blocked.entry.first_seq != self._start or blocked.conflict.paths != ((),):
            return set()
        return {later.entry.first_seq for later in blocked.staying.touching()}

    def _blocker(self, blocked: Blocked) -> int:
        """The newest action that changed what is in conflict."""
        subject, paths, staying = blocked.conflict.subject, blocked.conflict.paths, blocked.staying
        # A counter that would leave its range can only be helped by a change that went the other way.
        own = {
            change.path: Direction.of(change) for change in blocked.entry.changes if change.subject == subject
        }
        opposed = [staying.newest(path, OPPOSED[own.get(path, Direction.SET)]) for path in paths]
        culprits = opposed if any(opposed) else [staying.newest(path) for path in paths]
        if not any(culprits):
            raise Refusal(
                f"Entry {blocked.entry.seq} no longer fits what has followed. Edit the sheet instead."
            )
        return max(later.entry.first_seq for later in culprits if later)

    def _action(self, first_seq: int) -> PastAction:
        if first_seq not in self._actions:
            self._actions[first_seq] = self._scene.outside.action_at(first_seq)
        return self._actions[first_seq]

    def _listed(self, actions: set[int]) -> list[PastAction]:
        return [self._action(first_seq) for first_seq in sorted(actions)]

    def _with_consequences(self, chosen: set[int]) -> set[int]:
        for first_seq in chosen - self._consequences.keys():
            self._consequences[first_seq] = list(self._consequences_of(first_seq))
        return chosen.union(*(self._consequences[first_seq] for first_seq in chosen))

    def _consequences_of(self, first_seq: int) -> Iterator[int]:
        """Those that are in force. They stand right after their action in the log, or else finish it."""
        for later in self._finishing(first_seq):
            yield later
            yield from self._consequences_of(later)
        action = self._action(first_seq)
        while (action := self._action(action[-1].seq + 1)) and action[0].follows == first_seq:
            if not action[0].undone_by:
                yield action[0].seq

    def _finishing(self, first_seq: int) -> set[int]:
        """The later actions that did what this one left waiting, such as the saves against a hazard."""
        unfinished = self._scene.table.UNFINISHED
        return {
            later.entry.first_seq
            for entry in self._action(first_seq)
            for change in entry.changes
            if change.subject == TABLE and change.path[0] in unfinished and change.before is None
            for later in self._staying(entry, TABLE, {first_seq}).touching(change.path)
        }

    def _staying(self, entry: PastEntry, subject: str, going: set[int]) -> Staying:
        if subject not in self._later:
            entries = self._scene.outside.changes_since(self._start, subject)
            self._later[subject] = LaterChanges(subject, self._start, entries)
        return Staying(self._later[subject], entry.seq, going)

    def _attempt(self, chosen: set[int]) -> Rewound | Blocked:
        if len(chosen) > MAX_DEPENDENTS:
            raise Refusal("Too much has followed from this entry to undo it. Edit the sheet instead.")
        rewound = Rewound(self._scene.table)
        going = self._with_consequences(chosen)
        for entries in reversed(self._listed(going)):
            # An action's entries change separate things, but an undo's may follow from one another.
            for entry in reversed(entries) if entries[0].undoes else entries:
                try:
                    self._reverse(entry, rewound, going)
                except Conflict as conflict:
                    return Blocked(entry, conflict, self._staying(entry, conflict.subject, going))
        return rewound

    def _reverse(self, entry: PastEntry, rewound: Rewound, going: set[int]) -> None:
        changes: list[Change] = []
        pairs = {}
        for subject in dict.fromkeys(change.subject for change in entry.changes):
            own = [change for change in entry.changes if change.subject == subject]
            staying = self._staying(entry, subject, going)
            if subject == TABLE:
                old_table, rewound.table = rewound.table, _reversed(rewound.table, subject, own, staying)
                changes += differences(TABLE, old_table.tree(), rewound.table.tree())
                continue
            before = rewound.sheets.get(subject) or self._stored(subject)
            changed_since = staying.newest() is not None
            if changed_since and _is_groundwork(before, own, staying):
                raise Conflict(subject, ())
            after: Sheet = _reversed(before, subject, own, staying)
            after = self._with_time_given_back(before, after, entry, rewound.table, going)
            # With nothing after it, the reversal has already put back exactly what the table had heard.
            heard = entry.visibility == Visibility.PUBLIC and staying.newest(("alignment",)) is not None
            with blaming_sheet(self._scene, after):
                after = settle(before, after, heard=heard)
            if changed_since and (fault := after.new_fault(before)):
                raise Conflict(subject, *fault.paths)
            changes += differences(subject, before.tree(), after.tree())
            rewound.sheets[subject] = after
            pairs[subject] = before, after
        rewound.reversals.append(Reversal(entry, changes, pairs))

    def _with_time_given_back(
        self, before: Sheet, after: Sheet, entry: PastEntry, table: Table, going: set[int]
    ) -> Sheet:
        """An effect that comes back has not been running down meanwhile."""
        back = [each for key, each in after.effects.items() if each.since and key not in before.effects]
        if not back:
            return after
        present = replace(self._scene, table=table)
        then = replace(self._scene, table=_with_clock_put_back(table, self._staying(entry, TABLE, going)))
        resumed = {effect.key: self._resume(then, present, effect) for effect in back}
        return after.but(effects=after.effects | resumed)

    def _stored(self, id: str) -> Sheet:
        sheet: Sheet | None = self._scene.sheets.get(id) or self._gone.get(id)
        if sheet is None:
            sheet = self._gone[id] = self._scene.outside.gone_sheet(id) or self._scene.game.blank_sheet(id)
        return sheet


def _is_groundwork(sheet: Sheet, own: Sequence[Change], staying: Staying) -> bool:
    """Whether all that came after rests on this entry: it made the sheet, or was a step of its creation."""
    left = {later.change.before for later in staying.touching(("stage",))}
    arrived = any(change.path == ("stage",) and change.before == Stage.GONE for change in own)
    return arrived or Stage.CREATING in {sheet.stage, *left}


def _with_clock_put_back(table: Table, staying: Staying) -> Table:
    tree = table.tree()
    for name in CLOCK_FIELDS:
        for later in staying.touching((name,)):
            tree = write(tree, later.change.path, later.change.before)
    return type(table).model_validate(tree)


def _whenever_begun(tree: Tree, back: Change) -> Change:
    """An effect that was ended and brought back is still the same one, though it counts from later."""
    if back.path[:-1] != ("effects",) or not back.before or not (present := read(tree, back.path)):
        return back
    same = {**present, "since": None} == {**back.before, "since": None}
    return back.but(before=present) if same else back


def _reversed(value: Any, subject: str, own: Sequence[Change], staying: Staying) -> Any:
    """A sheet or the table, without some of its changes."""
    tree: Tree = value.tree()
    for change in reversed(own):
        back = _whenever_begun(tree, change.reversed().as_counter())
        try:
            if back.delta and staying.newest(back.path, [Direction.SET]):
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

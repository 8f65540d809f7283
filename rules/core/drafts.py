"""Share an outcome out among log entries, so that each change reaches only those who may read it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from rules.core.changes import TABLE, Change
from rules.core.outcome import Outcome, Step
from rules.core.sheet import Sheet, Stage, Status
from rules.core.table import Table, Visibility
from rules.dice.source import Die

Pair = tuple[Sheet, Sheet]  # a sheet before and after
ANNOUNCED = ("alignment", "announced")


@dataclass(slots=True)
class Draft:
    """An entry before it has a place in the log."""

    visibility: Visibility
    text: str
    steps: list[Step] = field(default_factory=list)
    result: Mapping[str, Any] = field(default_factory=dict)
    changes: list[Change] = field(default_factory=list)
    characters: dict[str, str] = field(default_factory=dict)  # names by id
    audience: set[str] = field(default_factory=set)  # their owners, who may read it if it is private
    addressees: set[str] = field(default_factory=set)  # the members who are called to read it
    tags: list[str] = field(default_factory=list)
    ground: str | None = None
    undoes: int | None = None
    reveals: int | None = None
    amends: int | None = None
    begins_consequence: bool = False
    dice: Sequence[Die] = ()  # a later entry's own; `Played.ready_for_log` gives the action's
    key: bytes | None = None  # that a later entry's dice came from, which the entry before must promise
    # The rules leave these to `Played.ready_for_log`.
    action: str = ""
    inputs: Mapping[str, Any] = field(default_factory=dict)
    part_of: int | None = None
    follows: int | None = None

    def concerns(self, sheet: Sheet) -> None:
        self.characters[sheet.id] = sheet.name
        if sheet.owner:
            self.audience.add(sheet.owner)


@dataclass(frozen=True, slots=True)
class Played:
    """All that an action writes."""

    drafts: Sequence[Draft]
    sheets: Sequence[Sheet] = ()  # those that changed
    table: Table | None = None  # if it changed
    inputs_at: int = 0  # which draft keeps the action's inputs; the first keeps its dice

    def ready_for_log(
        self, action: str, inputs: Mapping[str, Any], dice: Sequence[Die], first_seq: int
    ) -> list[Draft]:
        """The drafts with their action, inputs, dice and links, if the first will be entry `first_seq`."""
        drafts = [replace(draft, action=action) for draft in self.drafts]
        drafts[0].dice = dice
        drafts[self.inputs_at].inputs = inputs
        whole = first_seq
        for seq, draft in enumerate(drafts[1:], first_seq + 1):
            if draft.begins_consequence:
                whole = seq
                draft.follows = first_seq
            else:
                draft.part_of = whole
        return drafts


def settle(before: Sheet, after: Sheet, *, heard: bool) -> Sheet:
    """Finish a changed sheet. `heard` says whether the whole table learns of its alignment changes."""
    after = after.settled()
    if heard and before.alignment.champion != after.alignment.champion:
        return after.but(alignment=after.alignment.but(announced=after.alignment.champion))
    return after


def alignment_visibility(first: Visibility, *, absolute: bool) -> Visibility:
    """Points gained or lost may be public. Numbers set outright would give the totals away."""
    return Visibility.PUBLIC if first == Visibility.PUBLIC and not absolute else Visibility.PRIVATE


def share_out(
    outcome: Outcome,
    visibility: Visibility,
    *,
    concerned: Sequence[Sheet],
    pairs: Mapping[str, Pair],
    changes: Sequence[Change],
    table: Table,
    absolute: bool,
) -> list[Draft]:
    """The action's own entry first, then one for each other set of readers that its changes need."""
    first = Draft(visibility, outcome.text, list(outcome.steps), outcome.result, tags=list(outcome.tags))
    for sheet in concerned:
        first.concerns(sheet)
    if outcome.addressees:
        first.audience, first.addressees = set(outcome.addressees), set(outcome.addressees)
    drafts: dict[object, Draft] = {visibility: first}

    def draft_for(readers: Visibility, sheet: Sheet | None = None) -> Draft:
        if readers == Visibility.PRIVATE and readers != visibility and sheet:
            text = outcome.asides.get(sheet.id, f"The private part of {sheet.name}'s sheet is set.")
            return drafts.setdefault(sheet.id, Draft(readers, text))
        if readers == Visibility.PUBLIC:
            return drafts.setdefault(readers, Draft(readers, outcome.announcement or "A sheet changes."))
        return drafts.setdefault(readers, Draft(readers, f"Behind the screen: {outcome.text}"))

    if outcome.announcement:
        draft_for(Visibility.PUBLIC)
    if outcome.gm_steps:
        draft_for(Visibility.GM).steps += outcome.gm_steps
    if outcome.gm_dice:
        behind = draft_for(Visibility.GM)
        behind.dice, behind.key = outcome.gm_dice.drawn, outcome.gm_dice.key
    for sheet in concerned:
        # Even with no change to hold: a missing entry would tell the table that nothing had changed.
        if aside := outcome.asides.get(sheet.id):
            draft = draft_for(Visibility.PRIVATE, sheet)
            draft.concerns(sheet)
            if draft is first:
                draft.steps.append(Step(text=aside))
    for change in changes:
        if change.subject == TABLE:
            (draft_for(Visibility.GM) if change.path[0] in table.GM_ONLY else first).changes.append(change)
            continue
        before, after = pairs[change.subject]
        # The table is told who runs a companion, and nothing of what it was behind the screen.
        lent = before.companion != after.companion and change.path in (("owner",), ("companion",))
        if (before.monster or after.monster) and not lent:
            draft = draft_for(Visibility.GM)
        elif change.path == ("boon",) or (after.id in outcome.asides and _tells_total(change)):
            draft = draft_for(Visibility.PRIVATE, after)
        elif change.of_alignment:
            draft = draft_for(alignment_visibility(visibility, absolute=absolute), after)
        else:
            draft = draft_for(Visibility.PUBLIC)
        draft.changes.append(change)
        draft.concerns(after)
        draft.ground = outcome.ground
    for draft in drafts.values():
        add_news(draft, pairs)
    return list(drafts.values())


def _tells_total(change: Change) -> bool:
    return change.of_alignment and change.path != ANNOUNCED


def add_news(draft: Draft, pairs: Mapping[str, Pair]) -> None:
    """Tag falls and shifts for the recap, and announce a Champion in the entry that made or unmade one."""
    for subject in dict.fromkeys(change.subject for change in draft.changes if change.subject != TABLE):
        before, after = pairs[subject]
        paths = [change.path for change in draft.changes if change.subject == subject]
        if any(path[:2] in (("alignment", "points"), ANNOUNCED) for path in paths):
            # A new character's starting points are no shift.
            if before.stage not in (Stage.GONE, Stage.CREATING):
                draft.tags.append("alignment")
            was, now = before.alignment.champion, after.alignment.champion
            if was and was != now:
                draft.text += f" {after.name} is no longer a Champion of {was.label}."
            if now and was != now:
                draft.text += f" {after.name} is now a Champion of {now.label}!"
        if draft.visibility == Visibility.PUBLIC and before.stage == after.stage:
            if after.status == Status.DEAD != before.status:
                draft.tags.append("death")
            elif before.status == Status.OK != after.status:
                draft.tags.append("fall")
    draft.tags = list(dict.fromkeys(draft.tags))

"""Adding monsters, and moving, hiding and removing combatants."""

import itertools
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from enum import auto
from typing import Annotated, Any, NamedTuple

from pydantic import Field

from rules.core.action import ForCharacter
from rules.core.game import Creature
from rules.core.outcome import Consequence, Outcome, Step
from rules.core.scene import MAX_SHEETS
from rules.core.sheet import Sheet, Stage
from rules.core.table import Visibility
from rules.core.values import Frozen, Id, Modifier, Name, Word, name_key
from rules.errors import Refusal
from rules.shared.difficulty.inputs import TryOut
from rules.shared.encounter import turns
from rules.shared.encounter.finding import find_creature
from rules.shared.encounter.tracker import cleared_away, turn_outcome
from rules.shared.encounter.wording import arrival_text
from rules.shared.support.scene import AnyScene
from rules.shared.support.wording import names

NUMBER = re.compile(r" [0-9]{1,3}$")
MOST_AT_ONCE = 20
LONGEST_STEM = 56  # of a name's 60 characters, leaving room for a number


class AddMonsters(Frozen):
    creature: Name | None = Field(
        default=None, title="From the bestiary", description="Its name, or such as: three wolves."
    )
    count: Annotated[int, Field(ge=1, le=MOST_AT_ONCE)] = Field(default=1, title="How many")
    hidden: bool = Field(default=False, title="Hidden from the players")
    written: Creature | None = None
    initiative: Modifier | None = Field(default=None, description="Leave it empty to go by the rules.")
    try_out: TryOut = False


class Direction(Word):
    UP = auto()
    DOWN = auto()
    FIRST = auto()
    LAST = auto()


class Move(ForCharacter):
    direction: Direction | None = None
    # It may name a hidden combatant.
    before: Id | None = Field(default=None, exclude=True, title="Or just before")


def free_name(stem: str, taken: Iterable[Sheet], *, numbered: bool) -> str:
    used = {name_key(sheet.name) for sheet in taken}
    stems = used | {NUMBER.sub("", name) for name in used}
    if not numbered and name_key(stem) not in stems:
        return stem
    first = 2 if name_key(stem) in used else 1
    candidates = (f"{stem[:LONGEST_STEM]} {n}" for n in itertools.count(first))
    return next(name for name in candidates if name_key(name) not in used)


def _renumber_hidden_namesakes(scene: AnyScene, shown: Sequence[Sheet]) -> list[Sheet]:
    """The hidden namesakes of those who come into view, renumbered so that a GM can tell them apart."""
    everyone = dict(scene.with_sheets(shown).sheets)
    wanted = {name_key(sheet.name) for sheet in shown}
    namesakes = [s for s in everyone.values() if s.hidden and s.is_creature and name_key(s.name) in wanted]
    for sheet in namesakes:
        name = free_name(NUMBER.sub("", sheet.name), everyone.values(), numbered=True)
        everyone[sheet.id] = sheet.but(name=name)
    return [everyone[sheet.id] for sheet in namesakes]


def chosen_creature(scene: AnyScene, inputs: AddMonsters, *, suggest: bool = True) -> tuple[Any, int]:
    """The creature, and how many of it."""
    if inputs.written and not inputs.creature:
        return inputs.written, inputs.count
    if inputs.written or not inputs.creature:
        raise Refusal("Either choose a creature from your bestiary or write one in.", "creature")
    creature, count = find_creature(scene, inputs.creature, suggest=suggest)
    if count is None:
        return creature, inputs.count
    if inputs.count not in (1, count):
        raise Refusal(f"How many is given twice, as {count} and as {inputs.count}.", "count")
    if not 1 <= count <= MOST_AT_ONCE:
        raise Refusal(f"Add from 1 to {MOST_AT_ONCE} at a time.", "creature")
    return creature, count


def check_room(scene: AnyScene, count: int, field: str) -> None:
    if len(scene.sheets) + count > MAX_SHEETS:
        raise Refusal(f"A campaign holds at most {MAX_SHEETS} characters and monsters. Remove some.", field)


class Spawned(NamedTuple):
    monsters: list[Sheet]
    renumbered: list[Sheet]  # their hidden namesakes
    steps: list[Step]


def spawn_monsters(
    scene: AnyScene, creature: Any, count: int, *, hidden: bool, initiative: int | None = None
) -> Spawned:
    # Were the visible numbered around the hidden, "Orc 4" would give three others away.
    taken = [sheet for sheet in scene.sheets.values() if hidden or not sheet.hidden]
    monsters: list[Sheet] = []
    steps: list[Step] = []
    for _ in range(count):
        name = free_name(creature.name_in_play, [*taken, *monsters], numbered=count > 1)
        blank = scene.blank().but(name=name, monster=True, hidden=hidden, stage=Stage.ACTIVE)
        spawned = scene.game.spawn(scene, blank, creature)
        # Monsters take their places now, behind the screen, so that the party's initiative can be public.
        monster, rolled = turns.take_seat(scene, spawned.sheet, initiative)
        monsters.append(monster)
        steps += [*spawned.steps, *spawned.gm_steps, *rolled]
    return Spawned(monsters, [] if hidden else _renumber_hidden_namesakes(scene, monsters), steps)


def add_monsters(scene: AnyScene, inputs: AddMonsters) -> Outcome:
    """Bring in `count` of a `creature`, or of one `written` in place. Each rolls its own life.

    `creature` names one of the GM's, or else a built-in one. It may say how many too: `Three ogres`.
    """
    creature, count = chosen_creature(scene, inputs)
    check_room(scene, count, "count")
    monsters, renumbered, steps = spawn_monsters(
        scene, creature, count, hidden=inputs.hidden, initiative=inputs.initiative
    )
    return Outcome(
        text=f"Hidden from the players: {names(monsters)}." if inputs.hidden else arrival_text(monsters),
        steps=steps,
        sheets=[*monsters, *renumbered],
        table=turns.after_joining(scene, monsters),
        result={"characters": [monster.id for monster in monsters]},
        visibility=Visibility.GM,
        announcement="" if inputs.hidden else arrival_text(monsters),
    )


def _combatant(scene: AnyScene, id: str, field: str = "character") -> Sheet:
    sheet: Sheet = scene.sheet(id, field)
    if sheet.seat is None:
        raise Refusal(f"{sheet.name} is not in the turn order.", field)
    return sheet


def move(scene: AnyScene, inputs: Move) -> Outcome:
    """Move a combatant in a `direction`, or to just `before` another."""
    sheet = _combatant(scene, inputs.character)
    others = turns.full_order(scene)
    present = others.index(sheet)
    del others[present]
    if inputs.before and inputs.before != sheet.id:
        index = others.index(_combatant(scene, inputs.before, "before"))
    elif inputs.direction:
        index = {"up": present - 1, "down": present + 1, "first": 0, "last": len(others)}[inputs.direction]
    else:
        raise Refusal("Say where in the order to go.", "direction")
    if index == present or not 0 <= index <= len(others):
        raise Refusal(f"{sheet.name} is already there, or can go no further.", "direction")
    passed = others[min(index, present) : max(index, present)]
    return Outcome(
        text=f"{sheet.name} moves in the turn order.",
        table=turns.reseat(turns.with_turns_fixed(scene), others, sheet, index),
        # A move that the players can't see would tell them of someone whom they can't see.
        visibility=Visibility.GM if all(other.hidden for other in passed) else None,
    )


def hide(scene: AnyScene, inputs: ForCharacter) -> Outcome:
    """Hide a monster from the players. It keeps its place in the order, and its turn if that has come."""
    sheet = scene.sheet(inputs.character)
    if not sheet.monster:
        raise Refusal("Only a monster can be hidden.", "character")
    if sheet.hidden:
        raise Refusal(f"{sheet.name} is already hidden.", "character")
    unseen, table = sheet.but(hidden=True), turns.with_turns_fixed(scene)
    if sheet.id in table.due:
        table = turns.with_due(scene.with_sheets([unseen]), table, {sheet.id: table.due[sheet.id]})
    text = f"{sheet.name} is hidden from the players."
    if table.encounter and sheet is turns.announced_combatant(scene):
        return _hidden_on_its_turn(replace(scene.with_sheets([unseen]), table=table), unseen, text)
    return Outcome(text=text, sheets=[unseen], table=table)


def _hidden_on_its_turn(scene: AnyScene, unseen: Sheet, text: str) -> Outcome:
    """The players hear the turn pass, as if the monster had left. For GMs it is still the monster's."""
    turn = turns.pass_turn(scene)
    turn = turn._replace(due={**turn.due, unseen.id: turns.due_rounds(scene)[unseen.id]})
    passed = turn_outcome(scene, turn, f"{unseen.name} is out of sight.")
    hiding = Consequence(text, scene.with_sheets(passed.sheets).sheets[unseen.id])
    return replace(
        passed,
        sheets=[sheet for sheet in passed.sheets if sheet.id != unseen.id],
        visibility=None,
        announcement="",
        consequences=[hiding, *passed.consequences],
    )


def show(scene: AnyScene, inputs: ForCharacter) -> Outcome:
    """Show a hidden monster to the players. It takes the lowest free number, so as not to count the rest."""
    sheet = scene.sheet(inputs.character)
    if not sheet.hidden:
        raise Refusal(f"{sheet.name} is not hidden.", "character")
    stem = NUMBER.sub("", sheet.name)
    kin = [s for s in scene.monsters() if s is not sheet and NUMBER.sub("", s.name) == stem]
    name = sheet.name
    if kin and sheet.is_creature:
        name = free_name(stem, [s for s in kin if not s.hidden], numbered=False)
    shown = sheet.but(hidden=False, name=name)
    return Outcome(text=f"{name} appears.", sheets=[shown, *_renumber_hidden_namesakes(scene, [shown])])


def remove(scene: AnyScene, inputs: ForCharacter) -> Outcome:
    """Take a combatant out of the order, and a creature out of play. If it is their turn, that passes."""
    sheet: Sheet = scene.sheet(inputs.character)
    if sheet.monster and sheet.is_creature:
        return _leave_order(scene, sheet, cleared_away(sheet))
    left = _leave_order(scene, sheet, _combatant(scene, sheet.id).but(seat=None))
    if sheet.hidden or not sheet.is_person:
        return left
    # The players hear one of the GM's people leave as any monster does. Only then do they go off stage.
    latest = scene.with_sheets([*left.sheets, *(each.sheet for each in left.consequences)]).sheets[sheet.id]
    hiding = Consequence(f"{sheet.name} is hidden from the players.", cleared_away(latest))
    return replace(left, consequences=[*left.consequences, hiding])


def _leave_order(scene: AnyScene, sheet: Sheet, gone: Sheet) -> Outcome:
    text = f"{sheet.name} leaves the encounter."
    if scene.table.encounter is None or sheet is not turns.announced_combatant(scene):
        return Outcome(text=text, sheets=[gone], table=turns.unseat(turns.with_places_kept(scene), [gone]))
    turn = turns.pass_turn(scene, leaving=sheet)
    if not sheet.hidden:
        return turn_outcome(scene, turn, text, gone)
    passed = turn_outcome(scene, turn, gone=gone)
    return replace(passed, text=f"{text} {passed.text}", announcement=passed.announcement or passed.text)

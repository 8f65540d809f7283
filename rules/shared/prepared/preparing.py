"""Preparing, changing and deleting an encounter. All of it is logged for GMs only."""

from typing import Annotated, Any

from pydantic import Field

from rules.core.outcome import Outcome
from rules.core.sheet import Sheet
from rules.core.table import (
    MAX_PREPARED,
    MAX_PREPARED_LINES,
    PreparedCreature,
    PreparedEncounter,
    PreparedPerson,
)
from rules.core.validation import validate
from rules.core.values import Frozen, Line, Name, name_key
from rules.errors import Refusal
from rules.shared.difficulty.inputs import TryOut
from rules.shared.encounter.combatants import MOST_AT_ONCE, AddMonsters, chosen_creature
from rules.shared.prepared.wording import lineup_text
from rules.shared.support.naming import named, without
from rules.shared.support.nested_errors import errors_under
from rules.shared.support.party import chosen_person
from rules.shared.support.scene import AnyScene
from rules.shared.support.stale_edits import FromPage, edited

MOST_CREATURES = 100


class CreatureLine(Frozen):
    creature: Name = Field(description="Its name, or such as: three wolves.")
    count: Annotated[int, Field(ge=1, le=MOST_AT_ONCE)] = Field(default=1, title="How many")
    hidden: bool = Field(default=False, title="Starts hidden")


class Prepare(FromPage):
    name: Name = Field(description="Only GMs see it.")
    creatures: Annotated[list[CreatureLine], Field(max_length=MAX_PREPARED_LINES)] = []
    people: Annotated[list[PreparedPerson], Field(max_length=MAX_PREPARED_LINES)] = Field(
        default=[], title="The GM's people"
    )
    title: Line = Field(default="", title="What the players see it called")
    replacing: Name | None = Field(default=None, description="The prepared encounter to rewrite.")
    try_out: TryOut = False


class Forget(Frozen):
    name: Name = Field(title="Encounter")


def find_prepared(scene: AnyScene, name: str, field: str = "name") -> PreparedEncounter:
    found: PreparedEncounter | None = named(scene.table.prepared_encounters, name)
    if found is None:
        raise Refusal(f"No prepared encounter is called “{name}”.", field)
    return found


def creature_of(scene: AnyScene, line: PreparedCreature) -> Any:
    """As it now stands in the bestiary, for the GM whose creature it is. Any other GM gets the copy."""
    key = name_key(line.name)
    if line.copied_from == scene.actor.id and key in scene.outside.bestiary():
        return scene.outside.bestiary()[key]
    if line.details is not None:
        return validate(scene.game.creature_type, line.details)
    if key not in scene.game.built_in_creatures():
        raise Refusal(f"{scene.game.name} has no built-in “{line.name}”. Edit the encounter.")
    return scene.game.built_in_creatures()[key]


def people_of(scene: AnyScene, encounter: PreparedEncounter) -> list[tuple[Sheet, bool]]:
    """Those who are still the GM's people, and whether each starts hidden."""
    people = {sheet.id: sheet for sheet in scene.people()}
    return [(people[line.character], line.hidden) for line in encounter.people if line.character in people]


def _kept_line(scene: AnyScene, line: CreatureLine, earlier: PreparedEncounter | None) -> PreparedCreature:
    """A creature that the encounter already has stays that one, though this GM's bestiary may lack it."""
    for kept in earlier.creatures if earlier else ():
        if name_key(kept.name) == name_key(line.creature):
            details = creature_of(scene, kept).tree() if kept.details else None
            return kept.but(count=line.count, hidden=line.hidden, details=details)
    creature, count = chosen_creature(scene, AddMonsters(creature=line.creature, count=line.count))
    kept = PreparedCreature(name=creature.name, count=count, hidden=line.hidden)
    if name_key(creature.name) in scene.outside.bestiary():
        return kept.but(details=creature.tree(), copied_from=scene.actor.id)
    return kept


def encounter_texts(scene: AnyScene, encounter: PreparedEncounter) -> dict[str, str]:
    """Its fields as an editor sees them, to tell whether someone else has changed one."""
    return {
        "name": encounter.name,
        "title": encounter.title,
        "creatures": lineup_text(encounter.creatures, []),
        "people": lineup_text([], people_of(scene, encounter)),
    }


def _with_newer_changes(
    scene: AnyScene, inputs: Prepare, sent: PreparedEncounter, present: PreparedEncounter
) -> PreparedEncounter:
    """A field that this editor left alone keeps what another has made of it."""
    typed, now = encounter_texts(scene, sent), encounter_texts(scene, present)
    changed = edited(inputs, typed, now, "")
    newer = [field for field in typed if field not in changed and typed[field] != now[field]]
    return sent.but(**{field: getattr(present, field) for field in newer})


def planned(scene: AnyScene, inputs: Prepare) -> PreparedEncounter:
    """The encounter as it would be kept. Every refusal comes here."""
    earlier = find_prepared(scene, inputs.replacing, "replacing") if inputs.replacing else None
    namesake = named(scene.table.prepared_encounters, inputs.name)
    if namesake and namesake != earlier:
        raise Refusal(f"“{namesake.name}” is already prepared. Edit it, or choose another name.", "name")
    if not earlier and len(scene.table.prepared_encounters) >= MAX_PREPARED:
        raise Refusal(f"A campaign holds at most {MAX_PREPARED} prepared encounters. Delete some.")
    creatures = []
    for index, line in enumerate(inputs.creatures):
        with errors_under(f"creatures.{index}"):
            creatures.append(_kept_line(scene, line, earlier))
    if sum(line.count for line in creatures) > MOST_CREATURES:
        raise Refusal(f"An encounter holds at most {MOST_CREATURES} creatures.", "creatures")
    ids = [person.character for person in inputs.people]
    for index, id in enumerate(ids):
        sheet = chosen_person(scene, id, f"people.{index}.character")
        if id in ids[:index]:
            raise Refusal(f"{sheet.name} is listed twice.", f"people.{index}.character")
    encounter = PreparedEncounter(
        name=inputs.name, title=inputs.title, creatures=tuple(creatures), people=tuple(inputs.people)
    )
    if earlier:
        encounter = _with_newer_changes(scene, inputs, encounter, earlier)
    if not (encounter.creatures or encounter.people):
        raise Refusal("Add at least one creature, or one of the GM's people.", "creatures")
    return encounter


def prepare(scene: AnyScene, inputs: Prepare) -> Outcome:
    """Keep an encounter under a `name`, for `start-prepared`. With `replacing`, rewrite that one whole.

    It keeps a copy of each of the GM's own `creatures`, so that any GM can start it, on any site.
    """
    encounter, kept = planned(scene, inputs), scene.table.prepared_encounters
    key = name_key(encounter.name)
    if inputs.replacing:
        former_key = name_key(find_prepared(scene, inputs.replacing).name)
        kept = kept if former_key == key else without(kept, former_key)
    lineup = lineup_text(encounter.creatures, people_of(scene, encounter))
    verb = "changes" if inputs.replacing else "prepares"
    return Outcome(
        text=f"{scene.actor.name} {verb} “{encounter.name}”: {lineup}.",
        table=scene.table.but(prepared_encounters={**kept, key: encounter}),
    )


def forget(scene: AnyScene, inputs: Forget) -> Outcome:
    """Delete a prepared encounter. Monsters that it has already brought in stay."""
    name = find_prepared(scene, inputs.name).name
    return Outcome(
        text=f"{scene.actor.name} deletes the prepared encounter “{name}”.",
        table=scene.table.but(prepared_encounters=without(scene.table.prepared_encounters, name_key(name))),
    )

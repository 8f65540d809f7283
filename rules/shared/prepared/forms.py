"""The forms and previews of prepared encounters, and their list on the GM screen."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from rules.core.sheet import Seat, Sheet
from rules.core.table import PreparedEncounter
from rules.core.values import name_key
from rules.core.view import Button, Choice, Form, Row, Section
from rules.shared.difficulty.estimate import difficulty_lines
from rules.shared.encounter.finding import suggested_creatures
from rules.shared.prepared.preparing import Prepare, encounter_texts, people_of, planned
from rules.shared.prepared.starting import Lineup, StartPrepared, checked_lineup, lineup_of
from rules.shared.prepared.wording import left_out_text, lineup_text
from rules.shared.support.naming import named
from rules.shared.support.party import chosen_party, living_party, party_choices
from rules.shared.support.scene import AnyScene
from rules.shared.support.stale_edits import page_fields


def _lineup(scene: AnyScene, encounter: PreparedEncounter) -> str:
    return lineup_text(encounter.creatures, people_of(scene, encounter))


def _by_name(scene: AnyScene) -> list[PreparedEncounter]:
    return [encounter for _, encounter in sorted(scene.table.prepared_encounters.items())]


def _encounter_choices(scene: AnyScene) -> list[Choice]:
    return [Choice(each.name, each.name, hint=_lineup(scene, each)) for each in _by_name(scene)]


def _typed_creatures(lines: object) -> list[str]:
    if not isinstance(lines, list):
        return []
    return [str(line.get("creature") or "") for line in lines if isinstance(line, dict)]


def as_inputs(scene: AnyScene, encounter: PreparedEncounter) -> dict[str, Any]:
    return {
        "name": encounter.name,
        "title": encounter.title,
        "creatures": [
            {"creature": line.name, "count": line.count, "hidden": line.hidden}
            for line in encounter.creatures
        ],
        "people": [
            {"character": sheet.id, "hidden": hidden} for sheet, hidden in people_of(scene, encounter)
        ],
    }


def prepare_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    earlier = named(scene.table.prepared_encounters, str(known.get("replacing") or ""))
    people = [Choice(sheet.id, sheet.name) for sheet in scene.people()]
    seen, hide = page_fields(known, encounter_texts(scene, earlier) if earlier else {})
    return Form(
        intro="The players learn nothing of it until you start it.",
        submit="Save",
        choices={"people.character": people},
        suggestions={
            "creatures.creature": suggested_creatures(scene, _typed_creatures(known.get("creatures")))
        },
        initial=seen | (as_inputs(scene, earlier) if earlier else {"creatures": [{"creature": ""}]}),
        hide=[*hide, "replacing"] if people else [*hide, "replacing", "people"],
    )


def _difficulty(scene: AnyScene, party: Sequence[Sheet], lineup: Lineup, *, try_out: bool) -> list[str]:
    people = [sheet.but(seat=Seat(place=0)) for sheet, _ in lineup.people]
    creatures = [creature for creature, count, _ in lineup.creatures for _ in range(count)]
    lines = [lineup_text(lineup.encounter.creatures, lineup.people)]
    if lineup.left_out:
        lines.append(left_out_text(lineup.left_out))
    return [*lines, *difficulty_lines(scene.with_sheets(people), party, creatures, try_out=try_out)]


def prepare_preview(scene: AnyScene, inputs: Prepare) -> list[str]:
    """It is for another day, so whoever is fighting now doesn't count."""
    encounter = planned(scene, inputs)
    calm = replace(scene, sheets={id: sheet.but(seat=None) for id, sheet in scene.sheets.items()})
    return _difficulty(calm, calm.party(), lineup_of(calm, encounter), try_out=inputs.try_out)


def start_prepared_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    chosen = named(scene.table.prepared_encounters, str(known.get("name") or ""))
    hide = [] if chosen and name_key(chosen.name) in scene.table.brought_in else ["again"]
    choices = {"name": _encounter_choices(scene), "characters": party_choices(scene)}
    # A sole choice is filled in, so that its difficulty shows at once.
    initial: dict[str, Any] = {"name": choices["name"][0].value} if len(choices["name"]) == 1 else {}
    if scene.table.encounter:
        return Form(submit="Bring it in", choices=choices, initial=initial, hide=[*hide, "characters"])
    initial["characters"] = living_party(scene)
    return Form(submit="Start", choices=choices, initial=initial, hide=hide, more=["characters"])


def start_prepared_preview(scene: AnyScene, inputs: StartPrepared) -> list[str]:
    lineup = checked_lineup(scene, inputs)
    party = chosen_party(scene, inputs.characters or living_party(scene))
    fighting = [sheet for sheet in party if sheet.seat or not scene.table.encounter]
    return _difficulty(scene, fighting, lineup, try_out=inputs.try_out)


def forget_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    return Form(submit="Delete", choices={"name": _encounter_choices(scene)})


def prepared_buttons(scene: AnyScene) -> list[Button]:
    """For the tracker."""
    if not (scene.actor.gm and scene.table.prepared_encounters):
        return []
    label = "Bring in a prepared one" if scene.table.encounter else "Start a prepared one"
    return [Button(label, "start-prepared", ask=True)]


def prepared_section(scene: AnyScene) -> Section:
    """Apart from a game's `gm_sections`, since a GM may have many and a page fetches them when asked."""
    rows = [
        Row(
            encounter.name,
            note=_lineup(scene, encounter),
            buttons=[Button("Edit", "prepare-encounter", {"replacing": encounter.name}, ask=True)],
        )
        for encounter in _by_name(scene)
    ]
    return Section("prepared", "Prepared encounters", rows, buttons=prepared_tools(scene))


def prepared_tools(scene: AnyScene) -> list[Button]:
    buttons = [Button("Prepare an encounter", "prepare-encounter", ask=True)]
    if scene.table.prepared_encounters:
        buttons += [
            Button("Start one", "start-prepared", ask=True),
            Button("Delete one", "delete-prepared", ask=True),
        ]
    return buttons

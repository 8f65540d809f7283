"""Characters who come from another campaign, or leave for one.

A sheet knows some things only by name, such as a weapon that its GM made up. Those definitions travel with
it, and wait on the sheet until it is approved, so that no player's file changes a campaign on its own.
"""

from dataclasses import replace
from typing import Any

from pydantic import Field, create_model, model_validator

from rules.core.action import ForCharacter, MaybePerson
from rules.core.game import Game
from rules.core.items import MAX_ITEMS, TrueItem
from rules.core.outcome import Outcome
from rules.core.shapes import shape_of
from rules.core.sheet import Definitions, Sheet, Stage
from rules.core.table import Table
from rules.core.validation import validate
from rules.core.values import Id, name_key
from rules.errors import Refusal
from rules.shared.roster.file_checks import check_keys, check_sheet, texts
from rules.shared.roster.wording import brought_sentence
from rules.shared.support.scene import AnyScene
from rules.shared.support.wording import entry_news, listed


class Arrival(MaybePerson):
    sheet: Sheet
    definitions: Definitions = Field(default={}, exclude=True)
    true_items: dict[Id, TrueItem] = Field(default={}, max_length=MAX_ITEMS, exclude=True)


def arrival_type(game: Game[Any, Any]) -> type[Arrival]:
    """An `Arrival` with the game's own sheet, which may come in any shape that the game has had."""

    def upgrade(data: Any) -> Any:
        if not isinstance(data, dict) or not isinstance(data.get("sheet"), dict):
            return data
        upgraded = {**data, "sheet": game.shapes.sheet(data["sheet"])}
        if isinstance(data.get("definitions"), dict):
            shape = shape_of(data["sheet"])
            upgraded["definitions"] = game.shapes.definitions(data["definitions"], shape)
        return upgraded

    validators: dict[str, Any] = {"upgrade": model_validator(mode="before")(upgrade)}
    return create_model(
        f"Import{game.key.title()}Character",
        __base__=Arrival,
        __validators__=validators,
        # The sheet holds alignment totals, so it stays out of the log's inputs.
        sheet=(game.sheet_type, Field(exclude=True)),
    )


def definitions_for(sheet: Sheet, table: Table) -> Definitions:
    """The campaign's own definitions that the sheet names, or that name the sheet."""
    words = {name_key(text) for text in texts(sheet.tree())}
    tree = (table if sheet.monster else table.as_players_know()).tree()
    needed: Definitions = {}
    for shelf in table.DEFINITIONS:
        own = {key: value for key, value in tree[shelf].items() if key in words or sheet.id in texts(value)}
        if found := (sheet.brought or {}).get(shelf, {}) | own:
            needed[shelf] = found
    return needed


def true_items_of(sheet: Sheet, table: Table) -> dict[str, TrueItem]:
    """What its unidentified items really are. No player may read this."""
    truths = {}
    for item in sheet.items.values():
        if item.unidentified and (true := table.true_items.get(item.unidentified)):
            ware = table.wares.get(true.ware_key)
            truths[item.unidentified] = true.but(ware=ware.tree()) if ware else true
    return truths


def _with_true_items(table: Table, inputs: Arrival) -> Table:
    """They do nothing until a GM reveals them, so they need no approval. A truth that is here stands."""
    marks = {item.unidentified for item in inputs.sheet.items.values()}
    truths = {mark: true for mark, true in inputs.true_items.items() if mark in marks}
    for true in truths.values():
        if true.ware:
            check_keys(true.ware, "true_items")
            [ware] = validate(type(table), {"wares": {true.ware_key: true.ware}}).wares.values()
            if name_key(ware.name) != true.ware_key:
                raise Refusal(f"{true.name} doesn't have the figures of {ware.name}.", "true_items")
    return table.but(true_items=truths | table.true_items)


def unpack(scene: AnyScene, sheet: Sheet) -> tuple[Sheet, Table]:
    """Move what a sheet has brought into the table."""
    if not sheet.brought:
        return sheet, scene.table
    tree = scene.table.tree()
    for shelf, definitions in _new_here(scene, sheet.brought).items():
        tree[shelf] |= definitions
    return sheet.but(brought=None), validate(type(scene.table), tree)


def _new_here(scene: AnyScene, definitions: Definitions) -> Definitions:
    """Where this campaign already has a thing of the same name, its own figures stand."""
    definitions = scene.game.name_imports(scene.table, definitions)
    known = scene.table.tree() | {"wares": scene.game.wares(scene.table)}
    new = {
        shelf: {key: value for key, value in definitions.get(shelf, {}).items() if key not in known[shelf]}
        for shelf in scene.table.DEFINITIONS
    }
    return {shelf: found for shelf, found in new.items() if found}


def _read_definitions(scene: AnyScene, inputs: Arrival, new_id: str) -> Definitions:
    check_keys(inputs.definitions, "definitions")
    if unknown := inputs.definitions.keys() - set(scene.table.DEFINITIONS):
        raise Refusal(f"{scene.game.name} has no definitions called “{min(unknown)}”.", "definitions")
    tree = validate(type(scene.table), inputs.definitions).tree()
    for shelf in inputs.definitions:
        for key, definition in tree[shelf].items():
            if key != name_key(definition["name"]):
                raise Refusal(f"{definition['name']} must have the key “{name_key(definition['name'])}”.")
            definition |= {field: new_id for field, value in definition.items() if value == inputs.sheet.id}
    return _new_here(scene, tree)


def arrive(scene: AnyScene, inputs: Arrival) -> Outcome:
    """Add the `sheet`, `definitions` and `true_items` of a character file. A player's waits for approval."""
    finished = inputs.sheet.stage in (Stage.PENDING, Stage.ACTIVE, Stage.RETIRED)
    if inputs.sheet.monster or inputs.sheet.is_creature or not finished:
        raise Refusal("Only a player's finished character can be imported.", "sheet")
    game = scene.game
    blank = scene.blank_person() if inputs.person else scene.blank().but(owner=scene.actor.id)
    usual = game.from_paper(blank, game.paper_type(name=inputs.sheet.name), scene.table)
    if missing := [score for score in usual.scores if score not in inputs.sheet.scores]:
        raise Refusal(f"{inputs.sheet.name}'s sheet has no {listed(missing, 'or')}.", "sheet")
    id = blank.id
    brought = _read_definitions(scene, inputs, id)
    waiting = inputs.sheet.but(
        id=id,
        owner=blank.owner,
        stage=Stage.PENDING,
        monster=blank.monster,
        hidden=blank.hidden,
        companion=False,
        seat=None,
        moved_away=False,
        brought=brought or None,
    )
    playing, table = unpack(scene, waiting.but(stage=Stage.ACTIVE))
    check_sheet(replace(scene, table=table).with_sheets([playing]), playing)
    if scene.actor.gm:
        sheet, news = playing, entry_news(playing)
    else:
        check_sheet(scene.with_sheets([waiting]), waiting)
        sheet, table, news = waiting, scene.table, "waits for the GM's approval"
    text = f"{sheet.name}, brought in by {scene.actor.name}, {news}.{brought_sentence(waiting)}"
    table = _with_true_items(table, inputs)
    return Outcome(text=text, sheets=[sheet], table=table, about=[id], result={"character": id})


def move_away(scene: AnyScene, inputs: ForCharacter) -> Outcome:
    """Retire a character who goes on in another campaign. A GM can bring them back with `unretire`."""
    sheet = scene.sheet(inputs.character)
    if sheet.monster:
        raise Refusal(f"{sheet.name} is a monster, not a player's character.", "character")
    if sheet.companion:
        raise Refusal(f"{sheet.name} is a companion, and stays in this campaign.", "character")
    if sheet.seat:
        raise Refusal(f"{sheet.name} can't leave in the middle of an encounter.", "character")
    gone = sheet.but(stage=Stage.RETIRED, moved_away=True)
    return Outcome(text=f"{sheet.name} leaves for another campaign.", sheets=[gone])

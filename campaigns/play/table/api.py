"""What the table's pages show: sheets with their odds, the encounter, the queue and the GM screen."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal
from uuid import UUID

from pydantic import BaseModel, Field
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import access_as_gm, access_campaign
from campaigns.api.base import Results, documented
from campaigns.play.scenes import scene_for
from campaigns.play.table.fight_pane import moves_of
from campaigns.play.table.json_types import ButtonJson, RowJson, SectionJson, as_buttons, as_rows, as_sections
from campaigns.play.table.waiting import waiting_for
from campaigns.sheets.access import open_sheet
from characters.presenter import Presenter
from characters.sheet_json import EffectJson
from characters.visibility import readable_sections
from rules.core.scene import Scene
from rules.core.sheet import Sheet, Stage
from rules.core.table import PreparedPerson
from rules.shared.effects.display import effects_json, known_effects
from rules.shared.encounter.turns import present_round, turn_order, whose_turn
from rules.shared.prepared.forms import as_inputs, prepared_section
from rules.shared.prepared.preparing import CreatureLine


class CreationStepJson(BaseModel):
    key: str
    title: str
    state: Literal["done", "current", "later"]
    summary: str
    buttons: Sequence[ButtonJson]


class DrawnSheet(BaseModel):
    sections: Sequence[SectionJson] = ()
    creation: Sequence[CreationStepJson] = Field(default=(), description="While the character is unfinished.")


class CombatantJson(BaseModel):
    id: str
    name: str
    monster: bool
    hidden: bool
    state: str
    conditions: Sequence[str]
    effects: Sequence[EffectJson]
    buttons: Sequence[ButtonJson]


class EncounterJson(BaseModel):
    name: str
    round: int
    turn: str | None = Field(description="Whose turn it is, if the caller can see them.")
    order: Sequence[CombatantJson]


class TableStateJson(BaseModel):
    house_rules: Mapping[str, Any] = Field(description="The inputs of `set-house-rules`.")
    line: str = Field(description="The game's own word on the table, such as the time of day.")
    encounter: EncounterJson | None


class WaitingJson(BaseModel):
    text: str
    character: str | None
    for_gm: bool
    buttons: Sequence[ButtonJson]


class Glance(BaseModel):
    id: str
    name: str
    rows: Sequence[RowJson]


class PreparedJson(BaseModel):
    """With a `replacing` added, this is what `prepare-encounter` takes to change it."""

    name: str
    title: str
    creatures: Sequence[CreatureLine]
    people: Sequence[PreparedPerson]


class GmScreen(BaseModel):
    party: Sequence[Glance]
    prepared_encounters: Sequence[PreparedJson]
    sections: Sequence[SectionJson]


class SectionsView(APIView):
    @documented(DrawnSheet)
    def get(self, request: Request, campaign_id: UUID, character_id: UUID) -> Response:
        """A sheet as its page draws it, with the odds of each roll and the parts of each number."""
        _, scene, sheet = open_sheet(request.user, campaign_id, character_id)
        presenter = Presenter(scene)
        if sheet.stage == Stage.CREATING:
            steps = [
                CreationStepJson(
                    key=step.key,
                    title=step.title,
                    state=step.state,
                    summary=step.summary,
                    buttons=as_buttons(presenter.buttons(step.buttons)),
                )
                for step in scene.game.creation(scene, sheet)
            ]
            return Response(DrawnSheet(creation=steps))
        shown = readable_sections(scene, sheet, secrets=scene.controls(sheet))
        return Response(DrawnSheet(sections=as_sections(presenter, shown)))


class TableView(APIView):
    @documented(TableStateJson)
    def get(self, request: Request, campaign_id: UUID) -> Response:
        """The house rules, and the encounter under way."""
        scene = scene_for(access_campaign(request.user, campaign_id))
        line = scene.game.table_line(scene.table)
        return Response(
            TableStateJson(house_rules=scene.table.house.tree(), line=line, encounter=_fight(scene))
        )


class QueueView(APIView):
    @documented(Results[WaitingJson])
    def get(self, request: Request, campaign_id: UUID) -> Response:
        """What waits for the caller, the most urgent first. A GM also sees what waits for the players."""
        scene = scene_for(access_campaign(request.user, campaign_id))
        presenter = Presenter(scene)
        results = [
            WaitingJson(
                text=item.text,
                character=item.character,
                for_gm=item.for_gm,
                buttons=as_buttons(presenter.buttons(item.buttons)),
            )
            for item in waiting_for(scene)
        ]
        return Response({"results": results})


class ScreenView(APIView):
    @documented(GmScreen)
    def get(self, request: Request, campaign_id: UUID) -> Response:
        """The GM screen. It has the party at a glance, and the game's own tools. For GMs."""
        scene = scene_for(access_as_gm(request.user, campaign_id))
        presenter = Presenter(scene)
        party = [
            Glance(
                id=sheet.id,
                name=sheet.name,
                rows=as_rows(presenter.rows(scene.game.glance(scene, sheet), sheet.id)),
            )
            for sheet in scene.party()
        ]
        prepared = [
            PreparedJson(**as_inputs(scene, each)) for each in scene.table.prepared_encounters.values()
        ]
        sections = as_sections(presenter, [*scene.game.gm_sections(scene), prepared_section(scene)])
        return Response(GmScreen(party=party, prepared_encounters=prepared, sections=sections))


def _fight(scene: Scene[Any, Any]) -> EncounterJson | None:
    if (encounter := scene.table.encounter) is None:
        return None
    up = whose_turn(scene)
    order = [_combatant(scene, sheet) for sheet in turn_order(scene)]
    return EncounterJson(
        name=encounter.name, round=present_round(scene), turn=up.id if up else None, order=order
    )


def _combatant(scene: Scene[Any, Any], sheet: Sheet) -> CombatantJson:
    return CombatantJson(
        id=sheet.id,
        name=sheet.name,
        monster=sheet.monster,
        hidden=sheet.hidden,
        state=sheet.rough_state,
        conditions=[effect.name for effect in known_effects(scene, sheet)],
        effects=effects_json(scene, sheet),
        buttons=as_buttons(Presenter(scene).buttons(moves_of(scene, sheet))),
    )

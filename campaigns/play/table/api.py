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
from characters import presenter_json as drawn
from characters.sheet_json import open_sheet
from characters.visibility import readable_sections
from rules.core.scene import Scene
from rules.core.sheet import Sheet, Stage
from rules.core.view import Waiting as GameWaiting
from rules.shared.encounter.turns import present_round, turn_order, whose_turn
from rules.shared.support.waiting import by_urgency


class CreationStep(BaseModel):
    key: str
    title: str
    state: Literal["done", "current", "later"]
    summary: str
    buttons: Sequence[drawn.Button]


class DrawnSheet(BaseModel):
    sections: Sequence[drawn.Section] = ()
    creation: Sequence[CreationStep] = Field(default=(), description="While the character is unfinished.")


class Combatant(BaseModel):
    id: str
    name: str
    monster: bool
    hidden: bool
    state: str
    conditions: Sequence[str]
    buttons: Sequence[drawn.Button]


class Encounter(BaseModel):
    name: str
    round: int
    turn: str | None = Field(description="Whose turn it is, if the caller can see them.")
    order: Sequence[Combatant]


class TableState(BaseModel):
    house_rules: Mapping[str, Any] = Field(description="The inputs of `set-house-rules`.")
    line: str = Field(description="The game's own word on the table, such as the time of day.")
    encounter: Encounter | None


class Waiting(BaseModel):
    text: str
    character: str | None
    for_gm: bool
    buttons: Sequence[drawn.Button]


class Glance(BaseModel):
    id: str
    name: str
    rows: Sequence[drawn.Row]


class GmScreen(BaseModel):
    party: Sequence[Glance]
    sections: Sequence[drawn.Section]


class Sections(APIView):
    @documented(DrawnSheet)
    def get(self, request: Request, campaign_id: UUID, character_id: UUID) -> Response:
        """A sheet as its page draws it, with the odds of each roll and the parts of each number."""
        _, scene, sheet = open_sheet(request.user, campaign_id, character_id)
        if sheet.stage == Stage.CREATING:
            steps = [
                CreationStep(
                    key=step.key,
                    title=step.title,
                    state=step.state,
                    summary=step.summary,
                    buttons=drawn.buttons(scene, step.buttons),
                )
                for step in scene.game.creation(scene, sheet)
            ]
            return Response(DrawnSheet(creation=steps))
        shown = readable_sections(scene, sheet, secrets=scene.controls(sheet))
        return Response(DrawnSheet(sections=drawn.sections(scene, shown)))


class Table(APIView):
    @documented(TableState)
    def get(self, request: Request, campaign_id: UUID) -> Response:
        """The house rules, and the encounter under way."""
        scene = scene_for(access_campaign(request.user, campaign_id))
        line = scene.game.table_line(scene.table)
        return Response(TableState(house_rules=scene.table.house.tree(), line=line, encounter=_fight(scene)))


class Queue(APIView):
    @documented(Results[Waiting])
    def get(self, request: Request, campaign_id: UUID) -> Response:
        """What waits for the caller, the most urgent first. A GM also sees what waits for the players."""
        scene = scene_for(access_campaign(request.user, campaign_id))
        results = [
            Waiting(
                text=item.text,
                character=item.character,
                for_gm=item.for_gm,
                buttons=drawn.buttons(scene, item.buttons),
            )
            for item in by_urgency(scene)
            if _concerns_actor(scene, item)
        ]
        return Response({"results": results})


class Screen(APIView):
    @documented(GmScreen)
    def get(self, request: Request, campaign_id: UUID) -> Response:
        """The GM screen. It has the party at a glance, and the game's own tools. For GMs."""
        scene = scene_for(access_as_gm(request.user, campaign_id))
        party = [
            Glance(id=sheet.id, name=sheet.name, rows=drawn.rows(scene, scene.game.glance(scene, sheet)))
            for sheet in scene.party()
        ]
        return Response(GmScreen(party=party, sections=drawn.sections(scene, scene.game.gm_sections(scene))))


def _concerns_actor(scene: Scene[Any, Any], item: GameWaiting) -> bool:
    sheet = scene.sheets.get(item.character or "")
    return scene.actor.gm or (not item.for_gm and sheet is not None and scene.controls(sheet))


def _fight(scene: Scene[Any, Any]) -> Encounter | None:
    if (encounter := scene.table.encounter) is None:
        return None
    up = whose_turn(scene)
    order = [_combatant(scene, sheet) for sheet in turn_order(scene)]
    return Encounter(name=encounter.name, round=present_round(scene), turn=up.id if up else None, order=order)


def _combatant(scene: Scene[Any, Any], sheet: Sheet) -> Combatant:
    return Combatant(
        id=sheet.id,
        name=sheet.name,
        monster=sheet.monster,
        hidden=sheet.hidden,
        state=sheet.rough_state,
        conditions=list(sheet.conditions.values()),
        buttons=drawn.buttons(scene, scene.game.fight_buttons(scene, sheet) if scene.controls(sheet) else ()),
    )

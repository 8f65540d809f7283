"""Things to look up: the games, their rules and shops, and the odds of a roll."""

from collections.abc import Sequence
from typing import Any, Literal
from uuid import UUID

from pydantic import BaseModel, Field
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import access_campaign
from campaigns.api.base import Results, Shown, documented, query
from campaigns.play.scenes import scene_for
from rules.core import view
from rules.core.table import HouseRules
from rules.core.values import Gold, Reason
from rules.dice.odds import odds
from rules.games import GAMES
from rules.shared.support.dice_text import read_dice


class GameJson(Shown):
    key: str = Field(description="A campaign's `system`.")
    name: str
    blurb: str
    credit: str


class BlockJson(BaseModel):
    kind: Literal["paragraph", "heading", "ruling", "grid", "house_rule"]
    text: str = ""
    rows: Sequence[Sequence[str]] = Field(default=(), description="A grid's, with its headings first.")
    field: str | None = Field(default=None, description="A house rule's input in `set-house-rules`.")
    value: Any = Field(default=None, description="A house rule's setting in this campaign.")


class ChapterJson(BaseModel):
    key: str
    title: str
    blocks: Sequence[BlockJson]


class WareJson(Shown):
    name: str
    shelf: str
    price: Gold | None = Field(description="Null if it is not for sale.")
    bundle: int
    figures: str


class OddsQuery(BaseModel):
    expression: Reason


class Total(BaseModel):
    total: int
    chance: float
    exactly: str = Field(description="The chance as a fraction, such as 1/36.")


class Spread(BaseModel):
    expression: str
    minimum: int
    maximum: int
    totals: Sequence[Total] | None = Field(description="Null for exploding dice, or too many to count.")


class GamesView(APIView):
    @documented(Results[GameJson])
    def get(self, request: Request) -> Response:
        """The games that this site has."""
        return Response({"results": [GameJson.model_validate(game) for game in GAMES.values()]})


class RulesView(APIView):
    @documented(Results[ChapterJson])
    def get(self, request: Request, campaign_id: UUID) -> Response:
        """The game's rules, with each ruling and the campaign's house rules."""
        scene = scene_for(access_campaign(request.user, campaign_id))
        chapters = [
            ChapterJson(key=c.key, title=c.title, blocks=[_block(b, scene.table.house) for b in c.blocks])
            for c in scene.game.chapters(scene.table)
        ]
        return Response({"results": chapters})


class ShopView(APIView):
    @documented(Results[WareJson])
    def get(self, request: Request, campaign_id: UUID) -> Response:
        """The game's items and the GM's own, at this campaign's prices."""
        scene = scene_for(access_campaign(request.user, campaign_id))
        return Response(
            {"results": [WareJson.model_validate(w) for w in scene.game.wares(scene.table).values()]}
        )


class OddsView(APIView):
    @documented(Spread, query=OddsQuery)
    def get(self, request: Request) -> Response:
        """The exact chance of each total of a roll. In an address, `+` is written `%2B`."""
        roll = read_dice(query(request, OddsQuery).expression, "expression")
        chances = odds(roll)
        totals = (
            [Total(total=total, chance=float(p), exactly=str(p)) for total, p in chances.items()]
            if chances
            else None
        )
        return Response(
            Spread(expression=roll.text, minimum=roll.minimum, maximum=roll.maximum, totals=totals)
        )


def _block(
    block: str | view.Heading | view.Grid | view.Ruling | view.HouseRule, house: HouseRules
) -> BlockJson:
    match block:
        case view.Heading():
            return BlockJson(kind="heading", text=block.text)
        case view.Ruling():
            return BlockJson(kind="ruling", text=block.text)
        case view.Grid():
            return BlockJson(kind="grid", rows=[block.head, *block.rows])
        case view.HouseRule(field=name):
            about = type(house).model_fields[name]
            text = f"{about.title}. {about.description}"
            return BlockJson(kind="house_rule", text=text, field=name, value=getattr(house, name))
    return BlockJson(kind="paragraph", text=block)

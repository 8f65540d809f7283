"""A GM's creatures, which all of their campaigns of one game share."""

from typing import Any
from uuid import UUID

from pydantic import BaseModel, Field
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import access_as_gm
from campaigns.api.base import OBJECT, body, documented, list_of, query
from campaigns.bestiary.browsing import CreatureSearch
from campaigns.log.writer import write_turn
from campaigns.models import Member
from characters.bestiary import access_creature, change_creature, creatures_of, details_of, save_creature
from characters.models import Creature
from characters.sheet_json import CREATURE
from rules.core.validation import validate
from rules.core.values import Frozen


def _show(gm: Member, creature: Creature) -> dict[str, Any]:
    return {"id": creature.id, **details_of(gm, creature).tree()}


def _sent(request: Request) -> dict[str, Any]:
    """A creature can be sent back as it was shown."""
    return {name: value for name, value in body(request).items() if name != "id"}


class BestiaryView(APIView):
    @documented(list_of(CREATURE))
    def get(self, request: Request, campaign_id: UUID) -> Response:
        """The caller's creatures for this campaign's game, by name. For GMs."""
        gm = access_as_gm(request.user, campaign_id)
        return Response({"results": [_show(gm, creature) for creature in creatures_of(gm)]})

    @documented(CREATURE, request=CREATURE, status=201)
    def post(self, request: Request, campaign_id: UUID) -> Response:
        """Add a creature. For GMs."""
        gm = access_as_gm(request.user, campaign_id)
        return Response(_show(gm, save_creature(gm=gm, data=_sent(request))), 201)


class BuiltInView(APIView):
    @documented(list_of(CREATURE), query=CreatureSearch)
    def get(self, request: Request, campaign_id: UUID) -> Response:
        """The creatures that come with the game, by name. To copy one, POST it to `bestiary/`. For GMs."""
        gm = access_as_gm(request.user, campaign_id)
        found = query(request, CreatureSearch).among(gm.campaign.game.built_in_creatures().values())
        return Response({"results": [creature.tree() for creature in found]})


class Pasted(Frozen):
    text: str = Field(description="One creature's stat block, as it is printed.")


class ReadCreature(BaseModel):
    creature: dict[str, Any] = Field(description="To correct, and then POST to `bestiary/`.")
    not_understood: list[str]


class ReadView(APIView):
    @documented(ReadCreature, request=Pasted)
    def post(self, request: Request, campaign_id: UUID) -> Response:
        """Read a printed stat block, and save nothing. For GMs."""
        gm = access_as_gm(request.user, campaign_id)
        reading = gm.campaign.game.read_creature(validate(Pasted, body(request)).text)
        return Response({"creature": reading.fields, "not_understood": reading.not_understood})


class OneCreatureView(APIView):
    @documented(CREATURE)
    def get(self, request: Request, campaign_id: UUID, creature_id: UUID) -> Response:
        """A creature. For GMs."""
        gm = access_as_gm(request.user, campaign_id)
        return Response(_show(gm, access_creature(gm, creature_id)))

    @documented(CREATURE, request=CREATURE)
    def put(self, request: Request, campaign_id: UUID, creature_id: UUID) -> Response:
        """Rewrite a creature. Monsters already in play keep their numbers. For GMs."""
        gm = access_as_gm(request.user, campaign_id)
        creature = access_creature(gm, creature_id)
        return Response(_show(gm, save_creature(gm=gm, data=_sent(request), creature=creature)))

    @documented(CREATURE, request=OBJECT)
    def patch(self, request: Request, campaign_id: UUID, creature_id: UUID) -> Response:
        """Change the fields of a creature that are given, and leave the others. For GMs."""
        gm = access_as_gm(request.user, campaign_id)
        data = _sent(request)
        with write_turn():
            creature = change_creature(gm=gm, creature_id=creature_id, data=data)
        return Response(_show(gm, creature))

    @documented(status=204)
    def delete(self, request: Request, campaign_id: UUID, creature_id: UUID) -> Response:
        """Remove a creature. For GMs."""
        access_creature(access_as_gm(request.user, campaign_id), creature_id).delete()
        return Response(status=204)

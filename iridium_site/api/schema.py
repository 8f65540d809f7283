"""The OpenAPI schema, with each game's own types and actions, and the page that shows it."""

import json
import re
from collections import defaultdict
from functools import cache
from inspect import getdoc
from typing import Any

from django.core.serializers.json import DjangoJSONEncoder
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe
from drf_spectacular.generators import SchemaGenerator
from pydantic.json_schema import models_json_schema

from campaigns.play.perform import Sending
from characters.sheet_json import ShownSheet
from rules.core.action import Action, Who
from rules.core.game import Game
from rules.games import GAMES

Schema = dict[str, Any]

COMPONENTS = "#/components/schemas/"
ACTION_PATH = "/api/v1/campaigns/{campaign_id}/actions/{action}/"
WHO = {Who.PLAYER: "any player or GM", Who.OWNER: "the character's player, or a GM", Who.GM: "GMs only"}
OWNER = {"type": "string", "description": "A username. Only a GM may name someone else."}
PERSON = {"type": "boolean", "description": "A GM may make it one of their people, whom only GMs see."}
SHOWN_ID = {"type": "string", "format": "uuid", "readOnly": True}


@require_safe
def schema(request: HttpRequest) -> JsonResponse:
    return JsonResponse(whole_schema())


@require_safe
def docs(request: HttpRequest) -> HttpResponse:
    return render(request, "api/docs.html")


@cache
def whole_schema() -> Schema:
    """Made once, since it is slow to make and anyone may ask for it."""
    made: Schema = SchemaGenerator().get_schema(public=True)  # type: ignore[no-untyped-call]
    return made


def add_games(result: Schema, **kwargs: Any) -> Schema:
    """Give each action its own path, and fill in the types that differ from game to game."""
    schemas = result["components"]["schemas"]
    by_game: dict[str, list[Schema]] = defaultdict(list)
    variants: dict[str, list[tuple[Action[Any], Schema]]] = defaultdict(list)
    for game in GAMES.values():
        types = _add_types(game, schemas)
        by_game["Paper"].append(_with(types[game.paper_type], owner=OWNER, person=PERSON))
        by_game["Creature"].append(_with(types[game.creature_type], id=SHOWN_ID))
        for action in game.actions.values():
            variants[action.name].append((action, _action_body(game, action, types[action.inputs])))
    schemas |= {name: {"anyOf": options} for name, options in by_game.items()}
    schemas["Sheet"] = ShownSheet.model_json_schema()
    previewed = result["paths"][f"{ACTION_PATH}preview/"]["post"]["parameters"]
    next(each for each in previewed if each["name"] == "action")["schema"] = {"enum": sorted(variants)}
    general = result["paths"].pop(ACTION_PATH)["post"]
    for name, declared in sorted(variants.items()):
        result["paths"][ACTION_PATH.replace("{action}", name)] = {"post": _operation(general, declared)}
    return _without_suffixes(result)


def _without_suffixes(schema: Schema) -> Schema:
    """In code, `CampaignJson` is told from the model `Campaign`. The schema has only the one."""
    text = json.dumps(schema, cls=DjangoJSONEncoder)
    for name in schema["components"]["schemas"]:
        if name.endswith("Json"):
            text = re.sub(rf'\b{name}"', name.removesuffix("Json") + '"', text)
    renamed: Schema = json.loads(text)
    return renamed


def _add_types(game: Game[Any, Any], schemas: Schema) -> dict[Any, Schema]:
    """Each game's types go under its key, since two games may use one name."""
    models = [game.paper_type, game.creature_type]
    models += [action.inputs for action in game.actions.values()]
    refs, found = models_json_schema(
        [(model, "validation") for model in models], ref_template=f"{COMPONENTS}{game.key}.{{model}}"
    )
    schemas |= {f"{game.key}.{name}": schema for name, schema in found["$defs"].items()}
    return {
        model: {**schemas[ref["$ref"].removeprefix(COMPONENTS)], "title": game.name}
        for (model, _), ref in refs.items()
    }


def _with(schema: Schema, **properties: Schema) -> Schema:
    return {**schema, "properties": {**schema["properties"], **properties}}


def _action_body(game: Game[Any, Any], action: Action[Any], inputs: Schema) -> Schema:
    extra: Schema = {"visibility": {"enum": list(action.visibilities), "default": action.visibilities[0]}}
    if action.rolls:
        faces = Sending.model_json_schema()["properties"]["faces"]
        extra["faces"] = {**faces, "description": "Real dice, in the order that the rules draw them."}
    description = f"{getdoc(action.run) or action.title} For {WHO[action.who]}."
    return _with(inputs, **extra) | {"description": description}


def _operation(general: Schema, declared: list[tuple[Action[Any], Schema]]) -> Schema:
    action = declared[0][0]
    bodies = [body for _, body in declared]
    return {
        **general,
        "operationId": f"act{action.name.title().replace('-', '')}",
        "summary": action.title,
        "description": "\n\n".join(f"**{body['title']}.** {body['description']}" for body in bodies),
        "parameters": [parameter for parameter in general["parameters"] if parameter["name"] != "action"],
        "requestBody": {"required": True, "content": {"application/json": {"schema": {"anyOf": bodies}}}},
    }

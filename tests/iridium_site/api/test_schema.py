"""The OpenAPI schema, and requests that schemathesis makes up from it."""

import os
import random

import pytest
import requests
import schemathesis
from django.test import Client
from drf_spectacular.drainage import GENERATOR_STATS
from drf_spectacular.validation import validate_schema
from hypothesis import HealthCheck, Phase, given, seed, settings
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance

from iridium_site.api.schema import whole_schema
from rules.games import GAMES
from tests.support.api_client import Api, ok
from tests.support.world import World, rolled_back

# Requests for each operation. For a longer search, run this file with FUZZ=100.
FUZZ = int(os.environ.get("FUZZ", 2))
CHECKS = [not_a_server_error, status_code_conformance, response_schema_conformance]


def test_the_schema_is_valid_and_has_every_action(db):
    GENERATOR_STATS.reset()
    whole_schema.cache_clear()
    schema = ok(Client().get("/api/v1/schema/"))
    assert not GENERATOR_STATS, "An endpoint is not described."
    validate_schema(schema)
    actions = {name for game in GAMES.values() for name in game.actions}
    assert {f"/api/v1/campaigns/{{campaign_id}}/actions/{name}/" for name in actions} <= schema[
        "paths"
    ].keys()


def grounded(value, ids, rng):
    """Made-up ids would get no further than "no such character"."""
    if not isinstance(value, dict):
        return value
    real = {"character": rng.choice(ids), "target": rng.choice(ids), "characters": ids[:2]}
    return {name: real[name] if name in real and rng.random() < 0.9 else value[name] for name in value}


@pytest.mark.slow
@pytest.mark.parametrize("system", sorted(GAMES))
def test_made_up_requests_get_the_replies_that_the_schema_describes(db, system):
    world, rng = World(system), random.Random(1)
    api, known = Api(world.gm), world.parameters
    document = ok(api.get("/schema/"))
    for path, methods in list(document["paths"].items()):
        if "/actions/" in path and not path.endswith(("/actions/", "/preview/")):
            options = methods["post"]["requestBody"]["content"]["application/json"]["schema"]["anyOf"]
            options[:] = [option for option in options if option["title"] == GAMES[system].name]
            if not options:
                del document["paths"][path]
    statuses = set()

    def attempt(case):
        case.path_parameters |= {
            name: str(known[name]) for name in known.keys() & case.path_parameters.keys()
        }
        case.body = grounded(case.body, [world.ash, world.birch, world.orc], rng)
        request = requests.Request(**case.as_transport_kwargs(base_url="http://testserver")).prepare()
        with rolled_back():
            reply = api.client.generic(
                request.method, request.path_url, request.body or b"", request.headers.get("Content-Type", "")
            )
            content = reply.getvalue()
        statuses.add(reply.status_code)
        headers = {name: [value] for name, value in reply.items()}
        seen = schemathesis.Response(reply.status_code, headers, content, request, 0, verify=False)
        case.validate_response(seen, checks=CHECKS)

    limits = settings(
        max_examples=FUZZ,
        deadline=None,
        database=None,
        phases=[Phase.generate],
        suppress_health_check=HealthCheck,
    )
    for result in schemathesis.openapi.from_dict(document).get_all_operations():
        operation = result.ok()
        cases = operation.as_strategy() | operation.as_strategy(schemathesis.GenerationMode.NEGATIVE)
        seed(FUZZ)(limits(given(cases)(attempt)))()
    assert statuses >= {200, 201, 204, 400}

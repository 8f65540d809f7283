"""The monsters that come with the site. They are this project's own: the published game has none."""

import json
from collections.abc import Mapping
from functools import cache
from importlib.resources import files

from rules.core.values import name_key
from rules.iridium.combat.creatures import IridiumCreature

CREDIT = "The built-in monsters were written for this site. They are not Ben Overmyer's, or part of his game."


@cache
def starter_monsters() -> Mapping[str, IridiumCreature]:
    """By `name_key`, weakest first."""
    written = json.loads(files("rules.iridium.data").joinpath("monsters.json").read_bytes())
    creatures = map(IridiumCreature.model_validate, written)
    return {name_key(creature.name): creature for creature in creatures}

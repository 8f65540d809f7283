"""The games that the site knows."""

from collections.abc import Mapping
from typing import Any

from rules.core.game import Game
from rules.elric.game import ELRIC
from rules.iridium.game import IRIDIUM

_ALL: list[Game[Any, Any]] = [IRIDIUM, ELRIC]

GAMES: Mapping[str, Game[Any, Any]] = {game.key: game for game in _ALL}

"""The games that the site knows."""

from collections.abc import Mapping
from typing import Any

from rules.core.game import Game

_ALL: list[Game[Any, Any]] = []

GAMES: Mapping[str, Game[Any, Any]] = {game.key: game for game in _ALL}

"""The site with dice that fall the same way in every run. Its log does not verify."""

import random

from iridium_site.settings import *  # noqa: F403
from rules.dice import source
from rules.shared.difficulty.simulation import THROWAWAY_KEY

_chance = random.Random(1)
_true_face = source.committed_face


def _seeded_face(key, nonce, index, sides):
    """A form tries a fight out at each redraw, and how many of those there are depends on timing."""
    return _true_face(key, nonce, index, sides) if key == THROWAWAY_KEY else _chance.randint(1, sides)


source.committed_face = _seeded_face

"""The site with dice that fall the same way in every run. Its log does not verify."""

import random

from iridium_site.settings import *  # noqa: F403
from rules.dice import source

_chance = random.Random(1)
source.committed_face = lambda key, nonce, index, sides: _chance.randint(1, sides)

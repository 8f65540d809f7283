"""The site's own settings, with the floor's two addresses added."""

from iridium_site.settings import *  # noqa: F403

ROOT_URLCONF = "benchmarks.inside.floor"

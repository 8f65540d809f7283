"""The site with two seconds of patience for a silent client."""

from iridium_site.serving import connections
from iridium_site.settings import *  # noqa: F403

connections.PATIENCE_SECONDS = 2

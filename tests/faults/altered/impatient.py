"""The site with two seconds of patience for a silent client."""

from iridium_site.hosting import serving
from iridium_site.settings import *  # noqa: F403

serving.PATIENCE_SECONDS = 2

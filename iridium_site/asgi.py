"""The application that `iridium serve` runs. Views are ordinary sync ones, on a pool of threads."""

import gc
import os
from typing import cast

import django
from a2wsgi import WSGIMiddleware
from django.urls import reverse

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "iridium_site.settings")
django.setup(set_prefix=False)

from campaigns.discord.posting import start_posting  # noqa: E402
from campaigns.live.asgi import Streams  # noqa: E402
from campaigns.live.asgi_types import App  # noqa: E402
from campaigns.live.hub import hub  # noqa: E402
from iridium_site.hosting.serving import THREADS  # noqa: E402
from iridium_site.hosting.serving.bodies import WholeBodies  # noqa: E402
from iridium_site.hosting.serving.fair_share import FairShare  # noqa: E402
from iridium_site.hosting.serving.handler import Handler  # noqa: E402
from iridium_site.hosting.serving.lifespan import Lifespan  # noqa: E402
from iridium_site.hosting.serving.replies import WatchedReplies  # noqa: E402

# Django's own ASGI handler starts a thread, and so opens a database connection, for every request.
views = cast(App, WSGIMiddleware(Handler(), workers=THREADS))
shared = FairShare(views)
hub.charge = shared.charge
application = Lifespan(WholeBodies(WatchedReplies(Streams(shared))))

# Load every view now, so that the first request doesn't wait for it.
reverse("home")

# A full collection stops every table while it goes through all that is in memory, and open boards keep much
# there. So it comes far less often than Python would have it.
# The collections of young objects stay frequent, which keeps each one short.
young, middle, _ = gc.get_threshold()
gc.set_threshold(young, middle, 300)

start_posting()

"""The site with no lock on a campaign."""

from contextlib import nullcontext

from django.core.signals import request_started

from iridium_site.settings import *  # noqa: F403
from iridium_site.settings import DATABASES

DATABASES["default"]["OPTIONS"].pop("transaction_mode", None)


def remove_the_lock(**kwargs):
    from campaigns.log import writer
    from campaigns.models import Head

    writer.write_turn = nullcontext
    writer.lock_head = lambda campaign_id: Head.objects.get(campaign_id=campaign_id)


request_started.connect(remove_the_lock)

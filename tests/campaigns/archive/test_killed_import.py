"""An import whose process dies has no chance to tidy up, so the next start does."""

from datetime import timedelta

import pytest
from django.utils import timezone

from campaigns.archive import importing
from campaigns.manage.erasing import delete_unfinished_imports
from campaigns.models import Campaign
from tests.support.files import archive, upload


class Killed(BaseException):
    """Passes every `except Exception`."""


def die(*args):
    raise Killed


@pytest.mark.parametrize("step", ["_copy_entries", "_open_to"])
def test_its_remnant_goes_and_campaigns_with_no_accounts_stay(cast, monkeypatch, step):
    text = archive(cast.gm)
    whole = importing.import_archive(cast.outsider, upload(text)).campaign
    monkeypatch.setattr(importing, step, die)
    with pytest.raises(Killed):
        importing.import_archive(cast.outsider, upload(text))
    for campaign in (cast.campaign, whole):
        campaign.members.update(user=None)

    delete_unfinished_imports(begun_before=timezone.now() - timedelta(hours=1))
    assert Campaign.objects.count() == 3
    delete_unfinished_imports()
    assert set(Campaign.objects.all()) == {cast.campaign, whole}

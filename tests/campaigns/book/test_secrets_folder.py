"""Whatever the GMs keep to themselves, a player downloads the same folder."""

import pytest

from campaigns.book.service import delete_page
from campaigns.models import Picture
from tests.support.book import change, write
from tests.support.folders import download, picture, unzipped
from tests.support.pictures import BLUE, GREEN


def a_secret_part(cast, inn):
    change(cast.gm, inn, secret=f"[[Mill]] ![](picture:{picture(cast.gm, BLUE).key})")


def a_page_in_a_link(cast, inn):
    write(cast.gm, "Stranger", f"![](picture:{picture(cast.gm, BLUE).key})")


def a_renamed_target(cast, inn):
    change(cast.gm, cast.campaign.pages.get(title="Lord Vex"), title="The king")


def a_page_with_the_same_title(cast, inn):
    change(cast.gm, cast.campaign.pages.get(title="Lord Vex"), title="Mill")


def another_reader(cast, inn):
    change(cast.gm, inn, readers=[str(cast.alice.key), str(cast.bob.key), str(cast.spectator.key)])


def a_pictures_name(cast, inn):
    Picture.objects.update(name="The traitor.png")


def bobs_own(cast, inn):
    write(cast.bob, "Diary", f"![](picture:{picture(cast.bob, GREEN).key})", readers="gms")


def a_deleted_page(cast, inn):
    delete_page(
        user=cast.gm.user, campaign_id=cast.campaign.id, key=write(cast.gm, "Old", readers="everyone").key
    )


@pytest.mark.parametrize(
    "secret",
    [
        a_secret_part,
        a_page_in_a_link,
        a_renamed_target,
        a_page_with_the_same_title,
        another_reader,
        a_pictures_name,
        bobs_own,
        a_deleted_page,
    ],
)
def test_only_the_gms_folder_changes(cast, secret):
    write(cast.gm, "Lord Vex")
    write(cast.gm, "Mill", readers="everyone")
    text = f"[[Lord Vex|A hood]], [[Stranger]], [[Mill]] ![Sign](picture:{picture(cast.gm).key})"
    inn = write(cast.gm, "Inn", text, readers=[str(cast.alice.key), str(cast.spectator.key)])

    def folders():
        return [unzipped(download(member)) for member in (cast.alice, cast.spectator, cast.gm)]

    *before, gms_before = folders()
    secret(cast, inn)
    *after, gms_after = folders()
    assert after == before
    assert (gms_after == gms_before) == (secret is a_deleted_page)
    assert len(before[0]) == 3
    assert "\nA hood, [[Stranger]], [[Mill]] ![Sign](Pictures/Picture%20" in before[0]["Inn.md"]

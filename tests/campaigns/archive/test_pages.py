"""The pages for importing, exporting and moving."""

from django.urls import reverse
from django.utils.html import escape

from campaigns.models import Member
from tests.support.cast import Cast
from tests.support.factories import MemberFactory
from tests.support.files import archive, character_file, upload


def test_a_double_tap_imports_one_character(cast):
    file = character_file(cast.gm, cast.add(name="O'Brien <b>"))
    client, url = cast.client(cast.bob), reverse("character-import", args=[cast.campaign.id])
    token = client.get(url).context["token"]
    for _ in range(2):
        page = client.post(url, {"file": upload(file), "token": token}, follow=True).text
    assert len(cast.state().sheets) == 2
    assert escape("O'Brien <b>") in page
    assert escape("waits for the GM's approval") in page


def test_a_bad_file_gets_its_reason_beside_the_field(cast):
    client = cast.client(cast.gm)
    for url in (reverse("character-import", args=[cast.campaign.id]), reverse("campaign-import")):
        response = client.post(url, {"file": upload(b"<html>")})
        assert response.status_code == 400
        assert "not valid JSON" in response.context["form"].errors["file"][0]


def test_the_old_seat_is_taken_only_when_the_box_is_ticked(cast):
    client, url = cast.client(cast.outsider), reverse("campaign-import")
    for ticked in ({}, {"take_seat": "on"}):
        assert client.post(url, {"file": upload(archive(cast.gm)), **ticked}).status_code == 302
    seats = Member.objects.filter(user=cast.outsider).order_by("pk")
    assert [seat.key == cast.gm.key for seat in seats] == [False, True]


def test_the_move_page_offers_only_campaigns_that_could_take_the_character(cast):
    client, id = cast.client(cast.alice), cast.add(name="Ash")
    url = reverse("character-move", args=[cast.campaign.id, id])
    MemberFactory(campaign=Cast("elric", "2").campaign, user=cast.alice.user)
    assert "You play in no other Iridium Fantasy campaign" in client.get(url).text
    there = Cast("iridium", "3")
    MemberFactory(campaign=there.campaign, user=cast.alice.user)
    assert client.get(url).context["form"].choices == [(there.campaign.id, "The Vale")]
    arrived = client.post(url, {"campaign": there.campaign.id})
    assert arrived.url == reverse("character", args=[there.campaign.id, *there.state().sheets])

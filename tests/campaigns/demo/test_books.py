import re
from importlib import import_module

from campaigns.book.access import readable_pages
from campaigns.book.reading.text import render_text
from campaigns.demo.party import Party
from campaigns.models import Kind, PageLink
from tests.support.factories import MemberFactory


def test_each_demo_has_a_book_whose_links_and_buttons_all_work(any_cast):
    cast = any_cast
    players = [cast.alice.user, cast.bob.user, MemberFactory(campaign=cast.campaign).user]
    import_module(f"campaigns.demo.{cast.campaign.system}").play(Party(cast.campaign, cast.gm.user, players))

    pages = list(readable_pages(cast.gm))
    assert {page.kind for page in pages} == set(Kind.values)
    assert readable_pages(cast.alice).count() == len(pages) - 1
    html = "".join(render_text(cast.gm, page, f"{page.text}\n\n{page.secret}") for page in pages)
    assert "unread-mark" not in html
    assert (
        len(re.findall(r'<a href="/campaigns/[^"]*/(?:book|characters)/', html)) == PageLink.objects.count()
    )
    assert html.count("<img") == 1

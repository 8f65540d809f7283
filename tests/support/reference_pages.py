"""Reading pages as a person would."""

from html import unescape

from django.utils.html import strip_tags

NAMES = ("Źdźbło 龍", "O'Brien <b>", "=1+1", "@everyone")


def words(reply):
    """The text of a page's main part, with single spaces."""
    assert reply.status_code == 200
    main = reply.text.partition("<main")[2].partition(">")[2].partition("</main>")[0]
    return " ".join(unescape(strip_tags(main.replace("<", " <"))).split())

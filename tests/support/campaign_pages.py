"""Short ways to open a campaign's pages."""

from django.urls import reverse

# Made up, and only ever handed to a mock transport.
WEBHOOK = "https://discord.com/api/webhooks/000000000000000001/made-up-token-for-the-tests"


def url(cast, page, *args):
    return reverse(page, args=[cast.campaign.id, *args])


def get(cast, who, page, /, *args, **query):
    return cast.client(who).get(url(cast, page, *args), query)


def post(cast, who, page, /, *args, **typed):
    return cast.client(who).post(url(cast, page, *args), typed, follow=True)


def one_line(html):
    """With each run of white space as one space, as a browser shows it."""
    return " ".join(html.split())


def last_text(cast):
    return cast.log()[-1].body.text

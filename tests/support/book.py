"""Short ways to write in a campaign's book, through the real service."""

from campaigns.book.service import change_page, create_page
from campaigns.book.versions.known import known_versions


def write(member, title, text="", **more):
    data = {"title": title, "text": text, **more}
    return create_page(user=member.user, campaign_id=member.campaign_id, data=data)


def change(member, page, **data):
    """Change the page as it now stands."""
    data = {"version": len(known_versions(member, page)), **data}
    return change_page(user=member.user, campaign_id=member.campaign_id, key=page.key, data=data)

"""Every feature's addresses. Each has a `urls.py`, with its `page_urls` and its `api_urls`."""

import campaigns.archive.urls
import campaigns.bestiary.urls
import campaigns.book.folder.urls
import campaigns.book.pictures.urls
import campaigns.book.urls
import campaigns.discord.urls
import campaigns.live.urls
import campaigns.manage.urls
import campaigns.members.urls
import campaigns.play.actions.urls
import campaigns.play.table.urls
import campaigns.review.history.urls
import campaigns.review.log.urls
import campaigns.review.luck.urls
import campaigns.review.nights.urls
import campaigns.rulebook.urls
import campaigns.search.urls
import campaigns.sheets.urls
import campaigns.talk.urls

# Django tries them in order, so the busiest come first.
FEATURES = (
    campaigns.play.actions.urls,
    campaigns.play.table.urls,
    campaigns.live.urls,
    campaigns.talk.urls,
    campaigns.sheets.urls,
    campaigns.book.pictures.urls,
    campaigns.book.urls,
    campaigns.review.log.urls,
    campaigns.review.history.urls,
    campaigns.review.nights.urls,
    campaigns.review.luck.urls,
    campaigns.search.urls,
    campaigns.rulebook.urls,
    campaigns.bestiary.urls,
    campaigns.members.urls,
    campaigns.manage.urls,
    campaigns.discord.urls,
    campaigns.archive.urls,
    campaigns.book.folder.urls,
)

urlpatterns = [route for feature in FEATURES for route in feature.page_urls]
api_urls = [route for feature in FEATURES for route in feature.api_urls]

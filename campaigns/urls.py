from django.urls import include, path

from campaigns.live.views import stream
from campaigns.views import log

in_campaign = [
    path("stream/", stream, name="stream"),
    path("log/", log.log, name="log"),
    path("log/<int:seq>/", log.entry, name="entry"),
    path("log/<int:seq>/html/", log.entry_html, name="entry-html"),
]

urlpatterns = [
    path("campaigns/<uuid:campaign_id>/", include(in_campaign)),
]

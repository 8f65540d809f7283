"""Every address of the API."""

from django.urls import include, path, re_path
from drf_spectacular.views import SpectacularJSONAPIView

from campaigns.api import campaigns, errors, log
from campaigns.live.views import ApiStream
from characters.api import actions, characters

app_name = "api"

in_campaign = [
    path("actions/<slug:action>/", actions.Act.as_view(), name="action"),
    path("", campaigns.OneCampaign.as_view(), name="campaign"),
    path("characters/", characters.Characters.as_view(), name="characters"),
    path("characters/<uuid:character_id>/", characters.OneCharacter.as_view(), name="character"),
    path("log/", log.Log.as_view(), name="log"),
    path("log/stream/", ApiStream.as_view(), name="log-stream"),
    path("log/export/", log.Export.as_view(), name="log-export"),
]

urlpatterns = [
    path("campaigns/<uuid:campaign_id>/", include(in_campaign)),
    path("campaigns/", campaigns.Campaigns.as_view(), name="campaigns"),
    path("characters/<uuid:character_id>/", characters.AnyCharacter.as_view(), name="any-character"),
    path("schema/", SpectacularJSONAPIView.as_view(), name="schema"),
    re_path("", errors.no_such_address, name="unknown"),
]

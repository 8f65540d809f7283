from django.urls import include, path

from characters.views.actions import action
from characters.views.notes import private_notes
from characters.views.odds import odds_chart
from characters.views.table import table, turn

in_campaign = [
    path("", table, name="table"),
    path("actions/<slug:name>/", action, name="action"),
    path("turn/", turn, name="turn"),
    path("odds/", odds_chart, name="odds"),
    path("characters/<uuid:character_id>/", table, name="character"),
    path("characters/<uuid:character_id>/notes/", private_notes, name="character-notes"),
]

urlpatterns = [
    path("campaigns/<uuid:campaign_id>/", include(in_campaign)),
]

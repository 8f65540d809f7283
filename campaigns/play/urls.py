from django.urls import include, path

from campaigns.play.actions.views import action
from campaigns.play.table.odds import odds_chart
from campaigns.play.table.views import table, turn
from campaigns.sheets.notes_page import private_notes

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

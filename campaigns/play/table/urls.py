from django.urls import path

from campaigns.play.table import api, gm_folds, odds, views
from campaigns.routing import Routes, in_campaign

page_urls: Routes = [
    in_campaign(
        path("", views.table, name="table"),
        path("turn/", views.turn, name="turn"),
        path("prepared/", gm_folds.prepared_list, name="table-prepared"),
        path("people/", gm_folds.people_list, name="table-people"),
        path("odds/", odds.odds_chart, name="odds"),
        path("characters/<uuid:character_id>/", views.table, name="character"),
        path("characters/<uuid:character_id>/moves/", views.moves, name="character-moves"),
    ),
]

api_urls: Routes = [
    in_campaign(
        path("table/", api.TableView.as_view(), name="table"),
        path("waiting/", api.QueueView.as_view(), name="waiting"),
        path("screen/", api.ScreenView.as_view(), name="screen"),
        path(
            "characters/<uuid:character_id>/sections/", api.SectionsView.as_view(), name="character-sections"
        ),
    ),
]

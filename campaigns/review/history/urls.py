from django.urls import path

from campaigns.review.history import alignment_page, api, pages
from campaigns.routing import Routes, in_campaign

page_urls: Routes = [
    in_campaign(
        path("characters/<uuid:character_id>/history/", pages.history, name="character-history"),
        path("characters/<uuid:character_id>/history/<int:seq>/", pages.sheet_then, name="character-then"),
        path(
            "characters/<uuid:character_id>/alignment/", alignment_page.chart_page, name="character-alignment"
        ),
    ),
]

api_urls: Routes = [
    in_campaign(
        path("characters/<uuid:character_id>/history/", api.HistoryView.as_view(), name="character-history"),
        path(
            "characters/<uuid:character_id>/history/<int:seq>/",
            api.SheetAtView.as_view(),
            name="character-at",
        ),
        path(
            "characters/<uuid:character_id>/alignment/",
            api.AlignmentView.as_view(),
            name="character-alignment",
        ),
    ),
]

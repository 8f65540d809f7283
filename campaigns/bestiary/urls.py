from django.urls import path

from campaigns.bestiary import api, pages
from campaigns.routing import Routes, in_campaign

page_urls: Routes = [
    in_campaign(
        path("bestiary/", pages.bestiary, name="bestiary"),
        path("bestiary/new/", pages.add, name="creature-add"),
        path("bestiary/<uuid:creature_id>/", pages.change, name="creature-change"),
        path("bestiary/<uuid:creature_id>/copy/", pages.copy, name="creature-copy"),
        path("bestiary/<uuid:creature_id>/delete/", pages.delete, name="creature-delete"),
    ),
]

api_urls: Routes = [
    in_campaign(
        path("bestiary/", api.BestiaryView.as_view(), name="bestiary"),
        path("bestiary/<uuid:creature_id>/", api.OneCreatureView.as_view(), name="creature"),
    ),
]

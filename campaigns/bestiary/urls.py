from django.urls import path

from campaigns.bestiary import api, pages
from campaigns.routing import Routes, in_campaign

page_urls: Routes = [
    in_campaign(
        path("bestiary/", pages.bestiary, name="bestiary"),
        path("bestiary/new/", pages.add, name="creature-add"),
        path("bestiary/<uuid:creature_id>/", pages.change, name="creature-change"),
        path("bestiary/paste/", pages.paste, name="creature-paste"),
        path("bestiary/built-in/", pages.show_built_in, name="built-in-creature"),
        path("bestiary/<uuid:creature_id>/stat-block/", pages.show, name="creature-show"),
        path("bestiary/<uuid:creature_id>/copy/", pages.copy, name="creature-copy"),
        path("bestiary/<uuid:creature_id>/delete/", pages.delete, name="creature-delete"),
    ),
]

api_urls: Routes = [
    in_campaign(
        path("bestiary/", api.BestiaryView.as_view(), name="bestiary"),
        path("bestiary/built-in/", api.BuiltInView.as_view(), name="built-in-creatures"),
        path("bestiary/read/", api.ReadView.as_view(), name="creature-read"),
        path("bestiary/<uuid:creature_id>/", api.OneCreatureView.as_view(), name="creature"),
    ),
]
